//! The questions that come up in the course of a feeding turn, often to another player.

use super::{Choosing, Does, Offers, Picture, looks, words};
use crate::cores::games::evolution::rules::{AnimalId, Attack, Defence, Move, Question, Stage, Trigger};
use crate::cores::games::evolution::traits::Trait;
use crate::cores::tabletop::Rules;

impl Offers<'_> {
    pub(super) fn answers(&mut self, question: Question) {
        let position = self.position;
        let whose = |id| words::whose(position, id);
        let is_own = |id: AnimalId| id.seat() == position.to_move();
        let scene = match question {
            Question::Defence(attack) => return self.defences(attack),
            Question::Ambush { eater } if is_own(eater) => format!("Your own {eater} reaches for red food."),
            Question::Ambush { eater } => format!("{} reaches for red food.", whose(eater)),
            Question::Anglerfish(attack) => format!("{} attacks your {}.", whose(attack.attacker), attack.target),
            Question::Ignore(attack) if attack.stage == Stage::Aim => {
                format!("Your Anglerfish turns on {}.", whose(attack.target))
            }
            Question::Ignore(attack) => format!("Intellect can outwit one card of {}.", whose(attack.target)),
            _ => String::new(),
        };
        let mut moves = position.moves();
        if matches!(question, Question::Ambush { eater } if is_own(eater)) {
            // One press too many must not eat it.
            moves.rotate_right(1);
        }
        let is_forced = moves.len() == 1;
        for chosen in moves {
            let (face, words, deed) = match chosen {
                Move::Ambush(Some(id)) => (
                    Some(Trait::Ambush),
                    ["Ambush".to_owned(), format!("with {id}")],
                    format!("Attack it now with your {id}."),
                ),
                Move::Spring(Some(id)) => (
                    Some(Trait::Anglerfish),
                    ["Spring".to_owned(), id.to_string()],
                    format!("Reveal your Anglerfish {id}, to end the attack and strike back."),
                ),
                Move::Ambush(None) => (None, ["No".to_owned(), String::new()], "Let it eat.".to_owned()),
                Move::Spring(None) if is_forced => (
                    None,
                    ["Go on".to_owned(), String::new()],
                    "You have no Anglerfish to spring. You are asked all the same, so that nobody can tell.".to_owned(),
                ),
                Move::Spring(None) => (
                    None,
                    ["No".to_owned(), String::new()],
                    "Keep your Anglerfish hidden, and let the attack go on.".to_owned(),
                ),
                Move::Ignore(None) => (None, ["No".to_owned(), String::new()], "Keep Intellect for later.".to_owned()),
                Move::Ignore(Some(held)) => {
                    self.tile_of_a_card_held(held, Does::Play(chosen), &format!("{scene} Ignore"));
                    continue;
                }
                Move::Share(trigger) => self.link_of_a_chain(trigger),
                Move::Scavenge(id) if let Ok(animal) = position.animal(id) => {
                    self.pen(animal, "Feed it", Does::Play(chosen), "One Scavenger gets 1 blue food: this one?");
                    continue;
                }
                _ => continue,
            };
            let about = format!("{scene} {deed}").trim_start().to_owned();
            self.tile(
                face.map_or(Picture::Icon("no"), Picture::Trait),
                [&words[0], &words[1]],
                Does::Play(chosen),
                about,
            );
            if let Move::Share(Trigger { to, .. }) = chosen
                && let Ok(animal) = position.animal(to)
                && position.chain().filter(|other| other.to == to).count() == 1
            {
                self.pen(animal, "Feed it", Does::Play(chosen), "Pass the food on to this animal next.");
            }
        }
    }

    fn link_of_a_chain(&self, trigger: Trigger) -> (Option<Trait>, [String; 2], String) {
        let Trigger { face, from, to } = trigger;
        let gift = match face {
            _ if !self.position.gives_food(trigger) => "nothing, since its protector is still hungry",
            Trait::Communication => "1 red from the bank",
            _ => "1 blue",
        };
        let about =
            format!("Several pair cards are set off, and you choose the order. {face} with {from} gives {to} {gift}.");
        (Some(face), [looks::short_name(face).to_owned(), format!("{from} to {to}")], about)
    }

    fn defences(&mut self, attack: Attack) {
        let position = self.position;
        let scene = format!("{} attacks your {}.", words::whose(position, attack.attacker), attack.target);
        let defences = Vec::from_iter(position.defences(attack).filter(|&it| it != Defence::Mimic(attack.target)));
        for kind in defences.chunk_by(|one, other| one.face() == other.face()) {
            let (name, deed, next) = match kind[0] {
                Defence::Run => ("Run", "Roll a die: on a 4, 5 or 6 it gets away.", Choosing::Nothing),
                Defence::Mimic(_) => ("Mimic", "Send the attacker after another animal of yours.", Choosing::Decoy),
                Defence::Drop(_) => {
                    ("Lose a trait", "Escape by dropping a trait card. The attacker gets 1 blue.", Choosing::Tail)
                }
                Defence::CloseTheShell => {
                    ("Close up", "It will be safe for the round, but cannot eat.", Choosing::Nothing)
                }
                Defence::Ink => {
                    ("Ink Cloud", "End the attack. The carnivore may try again in a later turn.", Choosing::Nothing)
                }
                Defence::GiveUp => ("Give up", "Let it be eaten.", Choosing::Nothing),
            };
            let Some(does) = self.narrow(kind.iter().copied().map(Move::Defend), next) else { continue };
            let note = match does {
                Does::Play(only @ Move::Defend(Defence::Mimic(id))) if position.check(only).is_ok() => {
                    format!("to {id}")
                }
                Does::Play(Move::Defend(Defence::Drop(held))) => looks::short_name(held.face()).to_owned(),
                _ => String::new(),
            };
            self.tile(
                kind[0].face().map_or(Picture::Icon("give-up"), Picture::Trait),
                [name, &note],
                does,
                format!("{scene} {deed}"),
            );
        }
    }

    pub(super) fn decoys(&mut self) {
        let target = self.position.current_attack().map(|attack| attack.target);
        for animal in self.own().iter().filter(|animal| Some(animal.id) != target) {
            self.pen(animal, "Choose", Does::Play(Move::Defend(Defence::Mimic(animal.id))), "Send the attacker here.");
        }
    }

    pub(super) fn tails(&mut self) {
        let position = self.position;
        let target = position.current_attack().and_then(|attack| position.animal(attack.target).ok());
        for held in target.into_iter().flat_map(|target| position.cards_on(target)) {
            self.tile_of_a_card_held(held, Does::Play(Move::Defend(Defence::Drop(held))), "Escape by dropping");
        }
    }
}
