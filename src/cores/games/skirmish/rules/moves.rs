//! The moves: which are legal, and how each begins.

use super::refusal::Refusal;
use super::{Event, Gait, Move, Pending, Position, Resolver};
use crate::cores::games::skirmish::content::{Ability, Trigger};
use crate::cores::grid::Place;
use crate::language::Message;

impl Position {
    pub(super) fn list_moves(&self, moves: &mut Vec<Move>) {
        let is_legal = |chosen: &Move| self.check(*chosen).is_ok();
        if self.winner().is_some() {
            return;
        }
        if self.chooser().is_some() {
            moves.extend((0..self.content().heroes.len() as u8).map(Move::Choose).filter(is_legal));
        } else if let Some(seat) = self.reactor() {
            let kinds = self.cats[seat].hand.chunk_by(u8::eq).map(|copies| Move::React(copies[0]));
            moves.extend(kinds.filter(is_legal).chain([Move::Pass]));
        } else {
            moves.extend(self.walks().flat_map(|wave| wave.iter()).map(|to| Move::Walk { to, by: None }));
            for (slot, ability) in self.ready_abilities() {
                moves.extend(self.targets(ability).iter().map(|at| Move::Use { slot, at }));
            }
            moves.extend(Some(Move::EndTurn).filter(is_legal));
        }
    }

    pub(crate) fn ready_abilities(&self) -> impl Iterator<Item = (u8, &Ability)> {
        let slots = 0..self.hero(self.on_turn).abilities.len() as u8;
        slots.filter_map(|slot| Some((slot, self.check_it_is_ready(slot).ok()?)))
    }

    pub(crate) fn check(&self, chosen: Move) -> Result<(), Refusal> {
        match (chosen, self.chooser(), self.reactor()) {
            _ if self.winner().is_some() => Err(Refusal::Over),
            (Move::Choose(hero), Some(_), _) => self.check_it_is_free(hero),
            (Move::React(card), None, Some(seat)) => self.check_a_card(seat, card),
            (Move::Pass, None, Some(_)) => Ok(()),
            (Move::Walk { to, by }, None, None) => match self.route(to, by)?.len() {
                steps if steps > self.paws.into() => Err(Refusal::TooDear(steps)),
                _ => Ok(()),
            },
            (Move::Use { slot, at }, None, None) => self.check_the_aim(self.check_it_is_ready(slot)?, at),
            (Move::EndTurn, None, None) if self.is_home(self.on_turn) && self.walks().next().is_some() => {
                Err(Refusal::MustLeaveHome)
            }
            (Move::EndTurn, None, None) => Ok(()),
            _ => Err(Refusal::NotNow),
        }
    }

    fn check_it_is_free(&self, hero: u8) -> Result<(), Refusal> {
        if self.cats.iter().any(|cat| cat.hero == Some(hero)) { Err(Refusal::Taken(hero)) } else { Ok(()) }
    }

    pub(crate) fn give_the_next_seat(&mut self, hero: u8) -> Result<(), Message> {
        self.check_it_is_free(hero).map_err(|refusal| refusal.words(self))?;
        let health = self.content().heroes[usize::from(hero)].health;
        if let Some(seat) = self.chooser() {
            (self.cats[seat].hero, self.cats[seat].health) = (Some(hero), health);
        }
        Ok(())
    }

    /// What would come of a legal move if nobody reacted, short of the turn's end.
    pub(crate) fn foresee(&self, chosen: Move) -> Vec<(Place, Event)> {
        let (mut after, mut events) = (self.clone(), Vec::new());
        let listener = &mut |position: &Self, event| events.push((position.place_of(&event), event));
        let (mut resolver, lands) = (Resolver { position: &mut after, listener }, matches!(chosen, Move::Use { .. }));
        resolver.perform(chosen);
        if let Some(pending @ Pending { ability: Some(_), .. }) = resolver.position.pending.filter(|_| lands) {
            resolver.go_on(pending);
        }
        events
    }
}

impl Resolver<'_> {
    /// It must be legal.
    pub(super) fn perform(&mut self, chosen: Move) {
        match chosen {
            Move::Choose(hero) => {
                let seat = self.position.chooser().unwrap_or(0);
                self.position.give_the_next_seat(hero).into_iter().for_each(|()| self.tell(Event::Chooses(seat)));
                if self.position.chooser().is_none() {
                    self.start_the_fight();
                }
            }
            Move::Walk { to, by } => {
                let route = self.position.route(to, by).unwrap_or_default();
                self.position.paws -= route.len() as u8;
                self.travel(self.position.on_turn, route, Gait::Walk);
                self.position.pending =
                    Some(self.position.reaction(Trigger::Approached, None, self.position.map().grid.neighbours(to)));
            }
            Move::Use { slot, at } => self.use_an_ability(slot, at),
            Move::EndTurn => self.end_the_turn(),
            Move::React(card) => self.react(Some(card)),
            Move::Pass => self.react(None),
        }
    }

    fn use_an_ability(&mut self, slot: u8, at: Place) {
        let (scenario, seat) = (self.position.scenario.clone(), self.position.on_turn);
        let ability = &scenario.hero_of(&self.position.cats[seat]).abilities[usize::from(slot)];
        let area = self.position.area(ability, at);
        self.position.paws -= ability.cost;
        self.position.cats[seat].cooldowns[usize::from(slot)] = ability.cooldown;
        self.tell(Event::Uses { slot, area });
        if ability.is_a_leap() {
            self.travel(seat, self.position.route(at, None).unwrap_or_default(), Gait::Leap);
        }
        self.position.pending = Some(self.position.reaction(Trigger::Attacked, Some((slot, at)), area));
    }
}
