//! The questions that come up in the course of a feeding turn, often to another player.

use super::{Choosing, Does, Offers, Picture, in_a_tile, looks, words};
use crate::cores::games::evolution::rules::{AnimalId, Attack, AttackPhase, Defence, Move, Question, Trait, Trigger};
use crate::cores::tabletop::Rules;
use crate::language::{Message, message};

impl Offers<'_> {
    pub(super) fn answers(&mut self, question: Question) {
        let position = self.position;
        let whose = |id| words::whose(position, id);
        let is_own = |id: AnimalId| id.seat() == position.to_move();
        let why = match question {
            Question::Defence(attack) => return self.defences(attack),
            Question::Ambush { eater } if is_own(eater) => Some(message!("evolution-yours-reaches", animal = eater)),
            Question::Ambush { eater } => Some(message!("evolution-reaches", animal = whose(eater))),
            Question::Anglerfish(attack) => Some(self.about_an_attack(attack)),
            Question::Ignore(attack) if attack.stage == AttackPhase::Aim => {
                Some(message!("evolution-anglerfish-turns", animal = whose(attack.target)))
            }
            Question::Ignore(attack) => Some(message!("evolution-may-outwit", animal = whose(attack.target))),
            _ => None,
        };
        let mut moves = position.moves();
        if matches!(question, Question::Ambush { eater } if is_own(eater)) {
            // One press too many must not eat it.
            moves.rotate_right(1);
        }
        let (is_forced, no) = (moves.len() == 1, |about: Message| (None, message!("evolution-no"), None, about));
        for chosen in moves {
            let (face, name, note, about) = match chosen {
                Move::Ambush(Some(animal)) => {
                    let (note, about) =
                        (message!("evolution-note-with", animal), message!("evolution-ambush-about", animal));
                    (Some(Trait::Ambush), Trait::Ambush.name(), Some(note), about)
                }
                Move::Spring(Some(animal)) => {
                    let about = message!("evolution-spring-about", animal);
                    (Some(Trait::Anglerfish), message!("evolution-spring"), Some(animal.name()), about)
                }
                Move::Ambush(None) => no(message!("evolution-no-ambush-about")),
                Move::Spring(None) if is_forced => {
                    (None, message!("table-go-on"), None, message!("evolution-nothing-to-spring"))
                }
                Move::Spring(None) => no(message!("evolution-no-spring-about")),
                Move::Ignore(None) => no(message!("evolution-ignore-nothing-about")),
                Move::Ignore(Some(held)) => {
                    let ignore = message!("evolution-ignore", card = words::name_of(held));
                    self.tile_of_a_card_held(held, Does::Play(chosen), Message::sentences([why.clone(), Some(ignore)]));
                    continue;
                }
                Move::Share(trigger @ Trigger { face, from, to }) => {
                    let gift = if position.gives_food(trigger) { face.id() } else { "nothing" };
                    let about = message!("evolution-chain-about", face, from, to, gift);
                    (
                        Some(face),
                        looks::short_name(face),
                        Some(in_a_tile(message!("evolution-note-from-to", from, to), to.name())),
                        about,
                    )
                }
                Move::Scavenge(id) if let Ok(animal) = position.herd.animal(id) => {
                    let about = message!("evolution-scavenge-about");
                    self.pen(animal, message!("evolution-feed-it"), Does::Play(chosen), about);
                    continue;
                }
                _ => continue,
            };
            let (picture, about) = (face.map_or(Picture::Icon("no"), Picture::Trait), [why.clone(), Some(about)]);
            self.tile(picture, name, Does::Play(chosen), Message::sentences(about)).note(note);
            if let Move::Share(Trigger { to, .. }) = chosen
                && let Ok(animal) = position.herd.animal(to)
                && position.chain().filter(|other| other.to == to).count() == 1
            {
                self.pen(animal, message!("evolution-feed-it"), Does::Play(chosen), message!("evolution-share-about"));
            }
        }
    }

    fn about_an_attack(&self, Attack { attacker, target, .. }: Attack) -> Message {
        message!("evolution-attacks-yours", animal = words::whose(self.position, attacker), target)
    }

    fn defences(&mut self, attack: Attack) {
        let position = self.position;
        let defences = Vec::from_iter(position.herd.defences(attack).filter(|&it| it != Defence::Mimic(attack.target)));
        for kind in defences.chunk_by(|one, other| one.face() == other.face()) {
            let (name, about) = match kind[0] {
                Defence::Run => (message!("evolution-run"), message!("evolution-run-about")),
                Defence::Mimic(_) => (message!("evolution-mimic"), message!("evolution-mimic-about")),
                Defence::Drop(_) => (message!("evolution-lose-a-trait"), message!("evolution-lose-a-trait-about")),
                Defence::CloseTheShell => (message!("evolution-close-up"), message!("evolution-close-up-about")),
                Defence::Ink => (Trait::InkCloud.name(), message!("evolution-ink-about")),
                Defence::GiveUp => (message!("evolution-give-up"), message!("evolution-give-up-about")),
            };
            // No other defence has more than one move.
            let next = if let Defence::Mimic(_) = kind[0] { Choosing::Decoy } else { Choosing::Tail };
            let Some(does) = self.narrow(kind.iter().copied().map(Move::Defend), next) else { continue };
            let note = match does {
                Does::Play(only @ Move::Defend(Defence::Mimic(animal))) if position.check(only).is_ok() => {
                    Some(message!("evolution-note-to", animal))
                }
                Does::Play(Move::Defend(Defence::Drop(held))) => Some(looks::short_name(held.face())),
                _ => None,
            };
            let about = Message::sentences([Some(self.about_an_attack(attack)), Some(about)]);
            self.tile(kind[0].face().map_or(Picture::Icon("give-up"), Picture::Trait), name, does, about).note(note);
        }
    }

    pub(super) fn decoys(&mut self) {
        let target = self.position.current_attack().map(|attack| attack.target);
        for animal in self.own().iter().filter(|animal| Some(animal.id) != target) {
            let does = Does::Play(Move::Defend(Defence::Mimic(animal.id)));
            self.pen(animal, message!("table-choose"), does, message!("evolution-decoy-about"));
        }
    }

    pub(super) fn tails(&mut self) {
        let herd = &self.position.herd;
        let target = self.position.current_attack().and_then(|attack| herd.animal(attack.target).ok());
        for held in target.into_iter().flat_map(|target| herd.cards_on(target)) {
            let lead = message!("evolution-drop-to-escape", card = words::name_of(held));
            self.tile_of_a_card_held(held, Does::Play(Move::Defend(Defence::Drop(held))), lead);
        }
        self.tile_to_go_back();
    }
}
