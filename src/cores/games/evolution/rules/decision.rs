//! Who must decide what, which moves they have, and where each is carried out.

use super::{Attack, AttackPhase, Move, Phase, Position, Question, Refusal, Resolver, Step};

impl Position {
    #[inline]
    pub(crate) fn question(&self) -> Question {
        match (self.steps.last(), self.phase) {
            (_, Phase::Extinction | Phase::Over) => Question::None,
            (_, Phase::Arranging { .. }) => Question::Arranging,
            (_, Phase::Development) => Question::Development,
            (None, _) => Question::Feeding,
            (Some(&Step::Reach { eater, .. }), _) => Question::Ambush { eater },
            (Some(&Step::Attack(attack)), _) => match attack.stage {
                AttackPhase::Lure => Question::Anglerfish(attack),
                AttackPhase::Aim | AttackPhase::Outwit => Question::Ignore(attack),
                AttackPhase::Defend => Question::Defence(attack),
            },
            (Some(Step::Trigger(_)), _) => Question::Chain,
            (Some(Step::Carrion { .. }), _) => Question::Scavenger,
        }
    }

    #[inline]
    pub(super) fn decider(&self) -> usize {
        match self.steps.last() {
            None => self.turn,
            Some(&Step::Reach { eater, declined, .. }) => (eater.seat() + usize::from(declined)) % self.players.len(),
            Some(Step::Attack(Attack { stage: AttackPhase::Aim | AttackPhase::Outwit, attacker, .. })) => {
                attacker.seat()
            }
            Some(Step::Attack(attack)) => attack.target.seat(),
            Some(Step::Trigger(trigger)) => trigger.from.seat(),
            Some(Step::Carrion { killer }) => self.first_to_scavenge(killer.seat()),
        }
    }

    pub(super) fn list_answers(&self, moves: &mut Vec<Move>) {
        let own = || self.herd.animals_of(self.decider()).iter().map(|animal| animal.id);
        let is_legal = |chosen: &Move| self.check(*chosen).is_ok();
        match self.question() {
            Question::None => {}
            Question::Arranging => moves.extend(self.edits().into_iter().map(Move::Edit).filter(is_legal)),
            Question::Development => self.list_plays(moves),
            Question::Feeding => self.list_actions(moves, usize::MAX),
            Question::Ambush { .. } => moves.extend(own().map(Some).chain([None]).map(Move::Ambush).filter(is_legal)),
            Question::Anglerfish(_) => moves.extend(own().map(Some).chain([None]).map(Move::Spring).filter(is_legal)),
            Question::Ignore(attack) => {
                let cards = self.herd.animal(attack.target).into_iter().flat_map(|target| self.herd.cards_on(target));
                moves.extend(cards.map(Some).chain([None]).map(Move::Ignore).filter(is_legal));
            }
            Question::Defence(attack) => moves.extend(self.herd.defences(attack).map(Move::Defend).filter(is_legal)),
            Question::Chain => moves.extend(self.chain().map(Move::Share).filter(is_legal)),
            Question::Scavenger => moves.extend(own().map(Move::Scavenge).filter(is_legal)),
        }
    }

    pub(crate) fn check(&self, chosen: Move) -> Result<(), Refusal> {
        match (self.question(), chosen) {
            (Question::None, _) => Err(Refusal::Over),
            (Question::Arranging, Move::Edit(edit)) => self.check_an_edit(edit),
            (Question::Development, Move::Animal(card)) => self.players[self.turn].check_the_hand(card),
            (Question::Development, Move::Play { card, face, on, with }) => self.check_a_play(card, face, on, with),
            (Question::Development, Move::Pass) => Ok(()),
            (Question::Feeding, Move::Act(id, action)) => self.check_an_action(self.own(id)?, action),
            (Question::Feeding, Move::Pass) if self.actions > 0 => Err(Refusal::HasActed),
            (Question::Feeding, Move::EndTurn) if self.actions == 0 => Err(Refusal::HasNotActed),
            (Question::Feeding, Move::Pass | Move::EndTurn) => self.check_stopping(),
            (Question::Ambush { eater }, Move::Ambush(attacker)) => self.check_an_ambush(attacker, eater),
            (Question::Anglerfish(attack), Move::Spring(fish)) => self.check_a_spring(attack, fish),
            (Question::Ignore(attack), Move::Ignore(held)) => self.herd.check_ignoring(attack, held),
            (Question::Defence(attack), Move::Defend(defence)) => self.herd.check_a_defence(attack, defence),
            (Question::Chain, Move::Share(trigger)) => self.check_a_trigger(trigger),
            (Question::Scavenger, Move::Scavenge(id)) => self.herd.check_a_scavenger(self.own(id)?),
            (question, _) => Err(Refusal::NotNow(question.into())),
        }
    }
}

impl Resolver<'_> {
    /// It must be legal.
    pub(super) fn perform(&mut self, chosen: Move) {
        match chosen {
            Move::Animal(card) => self.make_an_animal(card),
            Move::Play { card, face, on, with } => self.play_a_trait(card, face, on, with),
            Move::Pass => self.pass(),
            Move::EndTurn => self.next_turn(),
            Move::Act(id, action) => self.act(id, action),
            Move::Ambush(attacker) => self.answer_a_reach(attacker),
            Move::Spring(fish) => self.spring(fish),
            Move::Ignore(held) => self.ignore(held),
            Move::Defend(defence) => self.defend(defence),
            Move::Share(trigger) => self.fire(trigger),
            Move::Scavenge(id) => self.scavenge(id),
            Move::Edit(edit) => self.edit(edit),
        }
    }

    /// Makes every decision that has only one answer, unless that would tell of a hidden card.
    pub(super) fn settle(&mut self) {
        let mut answers = Vec::new();
        loop {
            match self.position.phase {
                Phase::Extinction => self.end_the_round(),
                Phase::Development if self.position.players[self.position.turn].hand.is_empty() => self.pass(),
                Phase::Feeding => {
                    answers.clear();
                    if self.position.steps.is_empty() {
                        self.position.list_actions(&mut answers, 2);
                    } else {
                        self.position.list_answers(&mut answers);
                    }
                    match answers[..] {
                        [Move::Spring(None)] if self.position.seems_able_to_spring() => return,
                        [only] => self.perform(only),
                        [first @ Move::Share(trigger), ..] if self.position.is_any_order_the_same(trigger) => {
                            self.perform(first);
                        }
                        [] if self.position.steps.pop().is_some() => {}
                        _ => return,
                    }
                }
                _ => return,
            }
        }
    }
}
