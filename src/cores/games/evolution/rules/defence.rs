//! The end of an attack: the defences, and the kill.

use super::feeding::check_unused;
use super::{
    Animal, Attack, AttackKind, AttackPhase, Defence, Event, Held, Herd, Refusal, Resolver, Source, Step, Trait,
};

const LOWEST_ROLL_THAT_ESCAPES: u8 = 4;
const FOOD_OF_A_KILL: u8 = 2;

impl Defence {
    pub(crate) fn face(self) -> Option<Trait> {
        match self {
            Self::Run => Some(Trait::Running),
            Self::Mimic(_) => Some(Trait::Mimicry),
            Self::Drop(_) => Some(Trait::TailLoss),
            Self::CloseTheShell => Some(Trait::Shell),
            Self::Ink => Some(Trait::InkCloud),
            Self::GiveUp => None,
        }
    }
}

impl Herd {
    /// Those that the target has the traits for, legal or not, and last of all giving up.
    pub(crate) fn defences(&self, attack: Attack) -> impl Iterator<Item = Defence> {
        let target = self.animal(attack.target).ok();
        let with = move |face: Trait| target.filter(|target| target.has(face)).into_iter();
        let kin = with(Trait::Mimicry).flat_map(|target| self.animals_of(target.id.seat()));
        (with(Trait::Running).map(|_| Defence::Run))
            .chain(kin.map(|other| Defence::Mimic(other.id)))
            .chain(with(Trait::TailLoss).flat_map(|target| self.cards_on(target)).map(Defence::Drop))
            .chain(with(Trait::Shell).map(|_| Defence::CloseTheShell))
            .chain(with(Trait::InkCloud).map(|_| Defence::Ink))
            .chain([Defence::GiveUp])
    }

    /// Gives the target, if it has that trait, unused and not ignored.
    pub(super) fn check_it_works(&self, attack: Attack, face: Trait) -> Result<&Animal, Refusal> {
        let target = self.animal(attack.target)?;
        check_unused(target, face)?;
        let is_ignored = self.animal(attack.attacker)?.ignoring == Some((target.id, Held::Single(face)));
        if is_ignored { Err(Refusal::Ignored(face)) } else { Ok(target) }
    }

    pub(super) fn check_a_defence(&self, attack: Attack, defence: Defence) -> Result<(), Refusal> {
        let attacker = self.animal(attack.attacker)?;
        let Some(face) = defence.face() else {
            let must_be_tried = |other: &Defence| matches!(other, Defence::Run | Defence::Mimic(_) | Defence::Drop(_));
            let left = self.defences(attack).filter(must_be_tried).find(|&it| self.check_a_defence(attack, it).is_ok());
            return left.and_then(Defence::face).map_or(Ok(()), |face| Err(Refusal::MustDefend(face)));
        };
        let target = self.check_it_works(attack, face)?;
        match defence {
            Defence::Run if target.tried.has(face) => Err(Refusal::HasRun(target.id)),
            Defence::Mimic(other) if other == target.id => Err(Refusal::Itself),
            Defence::Mimic(other) if other.seat() != target.id.seat() => Err(Refusal::NotYours(other)),
            Defence::Mimic(other) => self.check_the_way(attacker, self.animal(other)?, attack.kind, false),
            Defence::Drop(held) if held.face() == Trait::Trematode => Err(Refusal::TrematodeStays),
            Defence::Drop(held) => self.check_it_holds(target, held),
            Defence::CloseTheShell if attack.kind == AttackKind::Ambush => Err(Refusal::TooSudden),
            _ => Ok(()),
        }
    }
}

impl Resolver<'_> {
    pub(super) fn defend(&mut self, defence: Defence) {
        let Some(attack @ Attack { attacker, target, .. }) = self.position.current_attack() else { return };
        match defence {
            Defence::Run => {
                self.position.herd.change(target, |animal| animal.tried.add(Trait::Running));
                let die = self.position.luck.roll();
                let escapes = die >= LOWEST_ROLL_THAT_ESCAPES;
                self.tell(Event::Runs { animal: target, die, escapes });
                if escapes {
                    self.end_the_attack(attack);
                }
            }
            Defence::Mimic(other) => {
                self.position.herd.change(target, |animal| animal.used.add(Trait::Mimicry));
                self.advance(Attack { target: other, ..attack }, AttackPhase::Lure);
                self.tell(Event::Mimics { from: target, to: other });
            }
            Defence::Drop(held) => {
                self.end_the_attack(attack);
                self.drop_a_card(target, held, Trait::TailLoss);
                self.receive(attacker, Source::Trait(Trait::TailLoss), 1);
            }
            Defence::CloseTheShell => {
                self.position.herd.change(target, |animal| animal.used.add(Trait::Shell));
                self.tell(Event::Closes(target));
                self.end_the_attack(attack);
            }
            Defence::Ink => {
                self.position.herd.change(target, |animal| animal.used.add(Trait::InkCloud));
                self.position.herd.change(attacker, |animal| animal.used.remove(Trait::Carnivorous));
                self.tell(Event::Inks(target));
                self.end_the_attack(attack);
            }
            Defence::GiveUp => self.kill(attack),
        }
    }

    fn kill(&mut self, attack: Attack) {
        let (attacker, is_poisonous) =
            (attack.attacker, self.position.herd.check_it_works(attack, Trait::Poisonous).is_ok());
        self.tell(Event::Kills { attacker, prey: attack.target });
        self.end_the_attack(attack);
        self.bury(attack.target);
        if is_poisonous {
            self.position.herd.change(attacker, |animal| animal.is_poisoned = true);
            self.tell(Event::IsPoisoned(attacker));
        }
        self.look_for_births();
        self.position.steps.push(Step::Carrion { killer: attacker });
        self.receive(attacker, Source::Trait(Trait::Carnivorous), FOOD_OF_A_KILL);
    }
}
