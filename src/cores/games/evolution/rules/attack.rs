//! An attack up to the defences: barriers, the Anglerfish and Intellect.

use super::{
    Animal, AnimalId, Attack, AttackKind, AttackPhase, Defence, Event, Held, Herd, Position, Refusal, Resolver, Step,
    Trait, Traits,
};

/// All that may keep an attacker off.
const BARRIERS: Traits = Traits::of(&[
    Trait::Swimming,
    Trait::HighBodyWeight,
    Trait::Camouflage,
    Trait::Burrowing,
    Trait::Flight,
    Trait::Shell,
    Trait::Symbiosis,
]);

impl Position {
    /// The latest that is under way.
    pub(crate) fn current_attack(&self) -> Option<Attack> {
        self.steps.iter().rev().find_map(|step| if let Step::Attack(attack) = step { Some(*attack) } else { None })
    }

    pub(super) fn check_a_spring(&self, attack: Attack, fish: Option<AnimalId>) -> Result<(), Refusal> {
        let target = self.herd.animal(attack.target)?;
        let can_spring = |animal: &Animal| animal.is_a_hidden_anglerfish() && animal.tally.traits.is_empty();
        match fish {
            _ if can_spring(target) && fish != Some(target.id) => Err(Refusal::MustSpring),
            Some(fish) if !(can_spring(self.own(fish)?) && target.tally.traits.is_empty()) => {
                Err(Refusal::CannotSpring(fish))
            }
            _ => Ok(()),
        }
    }

    /// For all that a watching rival can tell, the prey's owner may have an Anglerfish to spring for it.
    pub(super) fn seems_able_to_spring(&self) -> bool {
        let Some(Attack { target, .. }) = self.current_attack() else { return false };
        let plain = || self.herd.animals_of(target.seat()).iter().filter(|animal| animal.tally.traits.is_empty());
        self.players[target.seat()].is_watched && plain().any(|animal| animal.id == target) && plain().count() > 1
    }
}

impl Herd {
    pub(crate) fn check_a_hunter(&self, attacker: &Animal) -> Result<(), Refusal> {
        match (attacker.has(Trait::Carnivorous), attacker.used.has(Trait::Carnivorous)) {
            (false, _) => Err(Refusal::NoTeeth(attacker.id)),
            (true, true) => Err(Refusal::HasAttacked(attacker.id)),
            (true, false) => self.check_eating(attacker),
        }
    }

    pub(super) fn check_an_attack(&self, attacker: &Animal, target: &Animal, kind: AttackKind) -> Result<(), Refusal> {
        self.check_a_hunter(attacker)?;
        self.check_the_way(attacker, target, kind, attacker.has_unused(Trait::Intellect))
    }

    pub(crate) fn check_the_way(
        &self,
        attacker: &Animal,
        target: &Animal,
        kind: AttackKind,
        may_lift_one: bool,
    ) -> Result<(), Refusal> {
        if attacker.id == target.id {
            return Err(Refusal::Itself);
        }
        if attacker.has(Trait::Swimming) && !target.has(Trait::Swimming) {
            return Err(Refusal::HuntsOnlySwimmers);
        }
        if target.tally.traits.among(BARRIERS).is_empty() {
            return Ok(());
        }
        match self.two_barriers(attacker, target, kind) {
            [Some(one), _] if !may_lift_one => Err(Refusal::Barred(target.id, one.face())),
            [Some(one), Some(other)] => Err(Refusal::BarredTwice(target.id, one.face(), other.face())),
            _ => Ok(()),
        }
    }

    /// The first two of the target's cards that keep this attacker off.
    fn two_barriers(&self, attacker: &Animal, target: &Animal, kind: AttackKind) -> [Option<Held>; 2] {
        let (mut found, mut count) = ([None; 2], 0);
        let mut note = |held: Held| {
            if count < found.len() && attacker.ignoring != Some((target.id, held)) {
                found[count] = Some(held);
                count += 1;
            }
        };
        for (barrier, applies) in [
            (Trait::Swimming, !attacker.has(Trait::Swimming)),
            (Trait::HighBodyWeight, !attacker.has(Trait::HighBodyWeight)),
            (Trait::Camouflage, !attacker.has(Trait::SharpVision)),
            (Trait::Burrowing, target.is_fed() && kind != AttackKind::Ambush),
            (Trait::Flight, attacker.tally.trait_cards >= target.tally.trait_cards),
            (Trait::Shell, target.is_closed()),
        ] {
            if applies && target.has(barrier) {
                note(Held::Single(barrier));
            }
        }
        self.protectors_of(target).for_each(|protector| note(Held::Pair(Trait::Symbiosis, protector)));
        found
    }

    fn barriers_of(&self, Attack { attacker, target, kind, .. }: Attack) -> [Option<Held>; 2] {
        let both = self.animal(attacker).ok().zip(self.animal(target).ok());
        both.map_or([None; 2], |(attacker, target)| self.two_barriers(attacker, target, kind))
    }

    fn has_a_card_worth_ignoring(&self, attack: Attack) -> bool {
        let mut defences = self.defences(attack).filter(|&defence| defence != Defence::GiveUp);
        self.check_it_works(attack, Trait::Poisonous).is_ok()
            || defences.any(|defence| self.check_a_defence(attack, defence).is_ok())
    }

    pub(super) fn check_ignoring(&self, attack: Attack, held: Option<Held>) -> Result<(), Refusal> {
        let (attacker, target) = (self.animal(attack.attacker)?, self.animal(attack.target)?);
        let may_outwit = || attacker.has_unused(Trait::Intellect) && self.has_a_card_worth_ignoring(attack);
        match (held, attack.stage == AttackPhase::Aim) {
            (None, true) => Err(Refusal::MustIgnore),
            (None, false) => Ok(()),
            (Some(_), false) if !may_outwit() => Err(Refusal::Used(attacker.id, Trait::Intellect)),
            (Some(held), _) => self.check_it_holds(target, held),
        }
    }
}

impl Resolver<'_> {
    pub(super) fn attack(&mut self, attacker: AnimalId, target: AnimalId, kind: AttackKind) {
        self.position.herd.change(attacker, |animal| animal.used.add(Trait::Carnivorous));
        self.position.herd.animals.iter_mut().for_each(|animal| animal.tried.remove(Trait::Running));
        let attack = Attack { attacker, target, kind, stage: AttackPhase::Lure };
        self.position.steps.push(Step::Attack(attack));
        self.tell(Event::Attacks { attacker, target, kind });
        if let [Some(barrier), _] = self.position.herd.barriers_of(attack) {
            self.outwit(attack, barrier);
        }
    }

    /// Takes the attack that is on top of the steps to that stage.
    pub(super) fn advance(&mut self, attack: Attack, stage: AttackPhase) {
        self.position.steps.pop();
        self.position.steps.push(Step::Attack(Attack { stage, ..attack }));
    }

    pub(super) fn end_the_attack(&mut self, attack: Attack) {
        self.position.steps.pop();
        if attack.kind == AttackKind::Counter {
            self.position.herd.change(attack.attacker, |fish| fish.ignoring = None);
        }
    }

    pub(super) fn spring(&mut self, fish: Option<AnimalId>) {
        let Some(attack) = self.position.current_attack() else { return };
        let Some(fish) = fish else { return self.advance(attack, AttackPhase::Outwit) };
        self.end_the_attack(attack);
        self.position.herd.change(fish, |fish| fish.is_revealed = true);
        self.position.herd.recount(fish);
        self.tell(Event::Springs(fish));
        let counter =
            Attack { attacker: fish, target: attack.attacker, kind: AttackKind::Counter, stage: AttackPhase::Aim };
        match self.position.herd.barriers_of(counter) {
            [Some(_), None] => self.position.steps.push(Step::Attack(counter)),
            [None, _] if self.position.herd.has_a_card_worth_ignoring(counter) => {
                self.position.steps.push(Step::Attack(counter))
            }
            _ => self.strike_back(counter),
        }
    }

    fn strike_back(&mut self, counter: Attack) {
        let Attack { attacker, target, .. } = counter;
        if self.position.herd.barriers_of(counter)[0].is_none() {
            return self.attack(attacker, target, AttackKind::Counter);
        }
        self.position.herd.change(attacker, |fish| fish.ignoring = None);
        self.tell(Event::IsFoiled { attacker, target });
    }

    pub(super) fn ignore(&mut self, held: Option<Held>) {
        let Some(attack) = self.position.current_attack() else { return };
        held.into_iter().for_each(|held| self.outwit(attack, held));
        if attack.stage == AttackPhase::Aim {
            self.position.steps.pop();
            self.strike_back(attack);
        } else {
            self.advance(attack, AttackPhase::Defend);
        }
    }

    fn outwit(&mut self, Attack { attacker, target, kind, .. }: Attack, held: Held) {
        self.position.herd.change(attacker, |animal| animal.ignoring = Some((target, held)));
        if kind != AttackKind::Counter {
            self.position.herd.change(attacker, |animal| animal.used.add(Trait::Intellect));
        }
        self.tell(Event::Ignores { attacker, target, face: held.face() });
    }
}
