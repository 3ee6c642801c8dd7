//! Rules of thumb for feeding, attacking and defending.

use crate::cores::games::evolution::rules::{Action, Animal, AnimalId, Defence, Held, Move, Position, Question, Trait};

const BLUNDER: i32 = -20;

pub(super) fn appeal(position: &Position, chosen: Move) -> i32 {
    let of = |id: AnimalId, rate: &dyn Fn(&Animal) -> i32| position.herd.animal(id).map_or(0, rate);
    match (chosen, position.question()) {
        (Move::Act(id, action), _) => {
            position.herd.animal(id).map_or(0, |animal| of_an_action(position, animal, action))
        }
        (Move::Ambush(Some(id)), Question::Ambush { eater }) => of(id, &|hunter| of_an_attack(position, hunter, eater)),
        (Move::Defend(defence), Question::Defence(attack)) => {
            of(attack.target, &|it| of_a_defence(position, it, defence))
        }
        (Move::Spring(Some(_)), _) => 20,
        (Move::Ignore(Some(held)), _) => match held.face() {
            Trait::Poisonous => 45,
            Trait::TailLoss | Trait::Symbiosis | Trait::Camouflage | Trait::HighBodyWeight | Trait::Swimming => 40,
            Trait::Running | Trait::InkCloud | Trait::Shell | Trait::Mimicry | Trait::Flight | Trait::Burrowing => 30,
            _ => BLUNDER,
        },
        (Move::Share(trigger), _) if !position.gives_food(trigger) => BLUNDER,
        (Move::Share(trigger), _) => of(trigger.to, &of_a_token) + 5 * i32::from(trigger.face == Trait::Communication),
        (Move::Scavenge(id), _) => of(id, &of_a_token),
        _ => 0,
    }
}

fn of_a_token(animal: &Animal) -> i32 {
    match animal.shortfall() {
        _ if animal.is_poisoned => 5,
        0 => 20,
        shortfall => 36 + 5 * animal.worth() / i32::from(shortfall),
    }
}

fn of_an_action(position: &Position, animal: &Animal, action: Action) -> i32 {
    let (bank, shortfall) = (position.bank, animal.shortfall());
    let is_lost_without_it = shortfall > bank && !animal.is_poisoned;
    match action {
        Action::Feed => of_feeding(position, animal),
        Action::Attack(target) => of_an_attack(position, animal, target),
        Action::Burn(fat) if fat == shortfall && !animal.is_poisoned => 18,
        Action::Morph(held) if is_lost_without_it && shortfall == 1 => 12 + of_losing(held),
        Action::Specialize => 19,
        Action::TakeAShell => 22,
        Action::Graze => {
            let own = position.herd.animals_of(animal.id.seat()).iter();
            let wanted: usize = own.filter(|it| !it.is_fed()).map(|it| usize::from(it.shortfall())).sum();
            if usize::from(bank) > wanted * position.players.len() { 16 } else { BLUNDER }
        }
        Action::Rob(victim) if victim.seat() != animal.id.seat() => 90,
        Action::Hibernate if is_lost_without_it => 15,
        _ => BLUNDER,
    }
}

fn of_feeding(position: &Position, animal: &Animal) -> i32 {
    let (shortfall, hunts) = (animal.shortfall(), animal.has_unused(Trait::Carnivorous));
    let can_sleep = animal.has_unused(Trait::Hibernation) && !animal.slept_last_round && !position.deck.is_empty();
    let has_another_way = can_sleep || animal.fat >= shortfall || animal.has_unused(animal.letter());
    let is_hopeless = shortfall > position.bank.saturating_add(animal.fat).saturating_add(2 * u8::from(hunts));
    let partners = position.herd.links.iter().filter_map(|link| {
        let partner = position.herd.animal(link.partner_of(animal.id)?).ok()?;
        match link.face {
            Trait::Cooperation | Trait::Communication if position.herd.can_eat(partner) => {
                Some(of_a_token(partner) / 3)
            }
            Trait::Symbiosis if link.from == animal.id && shortfall > 0 => Some(2 * partner.worth()),
            _ => None,
        }
    });
    let own = if shortfall > 0 && (has_another_way || is_hopeless) { 24 } else { of_a_token(animal) };
    own + partners.sum::<i32>() - if hunts { 14 } else { 0 }
}

fn of_an_attack(position: &Position, attacker: &Animal, target: AnimalId) -> i32 {
    let Ok(prey) = position.herd.animal(target) else { return 0 };
    let is_doomed = prey.is_poisoned || (!prey.is_fed() && prey.shortfall() > position.bank.saturating_add(prey.fat));
    let is_fatal = prey.has(Trait::Poisonous) && !attacker.is_poisoned && !attacker.has_unused(Trait::Intellect);
    if target.seat() == attacker.id.seat() {
        let saves_it = position.bank == 0 && (1..=2).contains(&attacker.shortfall().saturating_sub(attacker.fat));
        let is_worth_it =
            saves_it && !is_fatal && !attacker.is_poisoned && (is_doomed || prey.worth() < attacker.worth());
        return if is_worth_it { 12 - prey.worth() / 2 + 4 * i32::from(is_doomed) } else { BLUNDER };
    }
    let defences = [Trait::Running, Trait::TailLoss, Trait::Mimicry, Trait::InkCloud, Trait::Shell];
    let odds = 1 + defences.into_iter().filter(|&face| prey.has_unused(face)).count() as i32;
    let loss = if is_fatal && (attacker.is_fed() || position.bank > 0) { 9 * attacker.worth() } else { 0 };
    18 + (if is_doomed { 4 } else { 5 * prey.worth() } + if attacker.is_fed() { 4 } else { 12 }) / odds - loss
}

fn of_a_defence(position: &Position, target: &Animal, defence: Defence) -> i32 {
    match defence {
        Defence::Run => 50,
        Defence::Ink => 55,
        Defence::Mimic(other) => {
            position.herd.animal(other).map_or(0, |other| 18 + 2 * (target.worth() - other.worth()))
        }
        Defence::Drop(held) if held.face() == Trait::Parasite && !target.is_fed() => 70,
        Defence::Drop(held) => 30 + of_losing(held),
        Defence::CloseTheShell if target.is_fed() => 65,
        Defence::CloseTheShell => 10,
        Defence::GiveUp => 0,
    }
}

fn of_losing(held: Held) -> i32 {
    match held.face() {
        _ if held == Held::FullFatTissue => -5,
        Trait::FatTissue | Trait::Grazing | Trait::SharpVision | Trait::Ambush => 0,
        Trait::TailLoss | Trait::Carnivorous | Trait::Cooperation | Trait::Hibernation | Trait::Metamorphosis => -8,
        _ => -4,
    }
}
