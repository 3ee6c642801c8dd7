//! Heroes, abilities, cards and moves in a line or two. They are made from the data, so they cannot be out of date.

use crate::cores::games::skirmish::content::{Ability, Card, Effect, Hero, Trigger};
use crate::cores::games::skirmish::rules::{Event, Gait, Move, Position};
use crate::language::{Argument, Joint, Message, message};

const ROOM_IN_A_ROW: usize = 29;

pub(super) fn about_a_hero(hero: &Hero) -> Message {
    match hero.about.is_empty() {
        true => {
            message!("skirmish-abilities", abilities = Argument::from_iter(hero.abilities.iter().map(|it| &it.name)))
        }
        false => Message::verbatim(&hero.about),
    }
}

fn effect(effect: &Effect) -> Message {
    match *effect {
        Effect::Damage(amount) => message!("skirmish-damage", amount),
        Effect::Push(amount) => message!("skirmish-push", amount),
        Effect::Pull(amount) => message!("skirmish-pull", amount),
        Effect::Stun(amount) => message!("skirmish-stun", amount),
        Effect::Heal(amount) => message!("skirmish-heal", amount),
        Effect::Shield(amount) => message!("skirmish-shield", amount),
        Effect::Retreat(amount) => message!("skirmish-retreat", amount),
        Effect::Leap => message!("skirmish-leap"),
    }
}

/// It leaves effects out, last first, until it fits a row.
fn briefly_with(effects: &[Effect], tail: Option<Message>) -> Message {
    let choices = (0..=effects.len()).rev().map(|shown| {
        let gap = (shown < effects.len()).then(|| Message::verbatim("..."));
        Message::list(Joint::Comma, effects[..shown].iter().map(effect).chain(gap).chain(tail.clone()))
    });
    Message::fitting(ROOM_IN_A_ROW, choices)
}

pub(super) fn effects_briefly(effects: &[Effect]) -> Message {
    briefly_with(effects, None)
}

fn range(ability: &Ability) -> String {
    match ability.range {
        [0 | 1, most] => most.to_string(),
        [least, most] => format!("{least}-{most}"),
    }
}

pub(super) fn briefly(ability: &Ability) -> Message {
    let reach = match (ability.is_aimed(), ability.area, range(ability)) {
        (true, area @ 1.., range) if !ability.is_a_leap() => Some(message!("skirmish-range-and-area", range, area)),
        (true, _, range) => Some(message!("skirmish-range", range)),
        (_, area, _) => (area > 0).then(|| message!("skirmish-around")),
    };
    briefly_with(&ability.effects, reach)
}

pub(super) fn about_an_ability(ability: &Ability) -> Message {
    let others = || ability.effects.iter().filter(|&&it| it != Effect::Leap);
    let (effects, range, area) = (Message::list(Joint::And, others().map(effect)), range(ability), ability.area);
    let does = match (ability.is_a_leap(), ability.is_aimed(), ability.is_an_attack()) {
        (true, ..) if others().next().is_none() => message!("skirmish-does-leap", range),
        (true, _, true) => message!("skirmish-does-leap-and-attack", range, effects, area),
        (true, ..) => message!("skirmish-does-leap-and-more", range, effects),
        (_, true, _) if area > 0 => message!("skirmish-does-to-an-area", effects, area, range),
        (_, true, _) => message!("skirmish-does-at-range", effects, range),
        (.., true) => message!("skirmish-does-around", effects, area),
        _ => effects,
    };
    Message::sentences([
        Some(message!("skirmish-ability", ability = &ability.name, does, over_obstacles = ability.over_obstacles)),
        (ability.cooldown > 0).then(|| message!("skirmish-cooldown", rounds = ability.cooldown)),
    ])
}

pub(super) fn about_a_card(position: &Position, card: &Card) -> Message {
    let does = Argument::from_iter(card.effects.iter().map(|it| match *it {
        Effect::Damage(amount) => message!("skirmish-card-damage", amount),
        Effect::Push(cells) => message!("skirmish-card-push", cells),
        Effect::Pull(cells) => message!("skirmish-card-pull", cells),
        Effect::Stun(paws) => message!("skirmish-card-stun", paws),
        Effect::Shield(amount) => message!("skirmish-card-shield", amount),
        Effect::Retreat(cells) => message!("skirmish-card-retreat", cells),
        _ => effect(it),
    }));
    message!("skirmish-card", moment = about_the_moment(position), card = &card.name, does)
}

pub(super) fn about_the_moment(position: &Position) -> Message {
    let name = position.name(position.on_turn);
    match position.pending.map(|pending| (pending.when, pending.ability)) {
        Some((_, Some((slot, _)))) if let Some(it) = position.ability(slot) => {
            message!("skirmish-is-coming", name, ability = &it.name, effects = effects_briefly(&it.effects))
        }
        Some((Trigger::Approached, _)) => message!("skirmish-is-beside-you", name, paws = position.paws),
        _ => message!("skirmish-has-hurt-you", name),
    }
}

pub(super) fn about_ending(position: &Position) -> Message {
    let ending = message!("skirmish-end-about", is_full = position.cats[position.on_turn].hand.is_full());
    Message::sentences([Some(ending), soaking(position.rain_on(position.here()))])
}

pub(super) fn soaking(damage: u8) -> Option<Message> {
    (damage > 0).then(|| message!("skirmish-soaking", damage))
}

pub(super) fn about_a_cat(position: &Position, seat: usize) -> Message {
    let (cat, name) = (&position.cats[seat], position.name(seat));
    let cards = Argument::from_iter(cat.hand.iter().map(|&card| &position.content().cards[usize::from(card)].name));
    let states = [
        Some(message!("skirmish-has-health", health = cat.health, most = position.hero(seat).health)),
        (cat.shield > 0).then(|| message!("skirmish-has-a-shield", amount = cat.shield)),
        (cat.stun > 0).then(|| message!("skirmish-stun", amount = cat.stun)),
        cat.sits_out.then(|| message!("skirmish-must-sit-out")),
    ];
    let (states, cards) =
        (Argument::from_iter(states.into_iter().flatten()), message!("table-cards", count = cat.hand.len(), cards));
    if position.is_out(seat) {
        message!("skirmish-is-out", name)
    } else {
        message!("skirmish-cat", name, states, cards)
    }
}

/// Of a legal walk or ability.
pub(super) fn forecast(position: &Position, chosen: Move) -> Message {
    let events = position.foresee(chosen);
    let (at, what, cost) = match chosen {
        Move::Walk { to, .. } => (to, message!("skirmish-walk-cells", cells = events.len()), events.len() as u8),
        Move::Use { slot, at } if let Some(it) = position.ability(slot) => (at, Message::verbatim(&it.name), it.cost),
        _ => return Message::default(),
    };
    let fates = Vec::from_iter(position.rivals(position.on_turn).filter_map(|seat| {
        let own = || events.iter().map(|(_, event)| event).filter(move |event| event.seat() == Some(seat));
        let lost: u8 = own().map(|event| if let Event::IsHurt { lost, .. } = event { *lost } else { 0 }).sum();
        let name = position.name(seat);
        let fates = own().map(|event| match event {
            Event::IsDefeated { .. } => (4, message!("skirmish-will-defeat", name)),
            Event::IsHurt { .. } => (3, message!("skirmish-will-hit", name, lost)),
            Event::IsStunned { .. } => (2, message!("skirmish-will-stun", name)),
            Event::Steps { gait: Gait::Pulled, .. } => (0, message!("skirmish-will-pull", name)),
            _ => (1, message!("skirmish-will-push", name)),
        });
        fates.max_by_key(|&(weight, _)| weight).map(|(_, fate)| fate)
    }));
    let paws = position.paws - cost;
    match fates.is_empty() {
        true => Message::sentences([Some(message!("skirmish-forecast", what, paws)), soaking(position.rain_on(at))]),
        false => message!("skirmish-forecast-of-harm", what, fates = Argument::from_iter(fates), paws),
    }
}
