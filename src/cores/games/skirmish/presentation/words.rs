//! Heroes, abilities, cards, moves and events in words. They are made from the data, so they cannot be out of date.

use crate::cores::games::skirmish::content::{Ability, Card, Effect, Hero, Trigger};
use crate::cores::games::skirmish::rules::{Cause, Event, Gait, Move, Position};
use crate::cores::tabletop::Narration;
use crate::language::{Argument, Joint, Message, message};

const ROOM_IN_A_ROW: usize = 29;

pub(super) fn about_a_hero(hero: &Hero) -> Message {
    let abilities = Argument::from_iter(hero.abilities.iter().map(|it| &it.name));
    if hero.about.is_empty() { message!("skirmish-abilities", abilities) } else { Message::verbatim(&hero.about) }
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
    if position.is_out(seat) {
        return message!("skirmish-is-out", name);
    }
    let cards = Argument::from_iter(cat.hand.iter().map(|&card| &position.card(card).name));
    let states = [
        Some(message!("skirmish-has-health", health = cat.health, most = position.hero(seat).health)),
        (cat.shield > 0).then(|| message!("skirmish-has-a-shield", amount = cat.shield)),
        (cat.stun > 0).then(|| message!("skirmish-stun", amount = cat.stun)),
        cat.sits_out.then(|| message!("skirmish-must-sit-out")),
    ];
    let cards = match position.scenario.covers_the_hand[seat] {
        true => message!("phones-cards", count = cat.hand.len()),
        false => message!("table-cards", count = cat.hand.len(), cards),
    };
    message!("skirmish-cat", name, states = Argument::from_iter(states.into_iter().flatten()), cards)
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

pub(super) fn narrate(position: &Position, event: &Event) -> Narration {
    let seat = event.seat().unwrap_or(position.on_turn);
    let (name, named) = (position.name(seat), |card: u8| &position.card(card).name);
    let told = |line: Message, sound: &'static str, length: u32| (Some(line), sound, length);
    let (line, sound, length) = match *event {
        Event::Chooses(_) if position.scenario.named[seat].is_some() => {
            told(message!("players-log-chooses", person = name, hero = &position.hero(seat).badge.name), "meow", 12)
        }
        Event::Chooses(_) => told(message!("skirmish-log-chooses", number = seat + 1, name), "meow", 12),
        Event::HandsAreDealt => told(message!("skirmish-log-dealt"), "draw", 3),
        Event::TurnBegins => (None, "turn", 4),
        Event::SitsOut(_) => told(message!("skirmish-log-sits-out", name), "sleep", 12),
        Event::RainBegins => told(message!("skirmish-log-rain"), "rain", 20),
        Event::RainEnds => told(message!("skirmish-log-rain-stops"), "", 8),
        Event::Steps { ref route, taken, gait, .. } => {
            let cells = route.len();
            let (line, sound, length) = match gait {
                Gait::Walk => told(message!("skirmish-log-walks", name, cells), "step", 3),
                Gait::Leap => (None, "leap", 2),
                Gait::Pushed => told(message!("skirmish-log-pushed", name, cells), "shove", 3),
                Gait::Pulled => told(message!("skirmish-log-pulled", name, cells), "shove", 3),
                Gait::Retreat => told(message!("skirmish-log-retreats", name, cells), "leap", 2),
            };
            (line.filter(|_| taken == 1), sound, length)
        }
        Event::Uses { slot, .. } if let Some(ability) = position.ability(slot) => {
            let sound = match ability.effects.iter().any(|effect| matches!(effect, Effect::Damage(_))) {
                false => "spell",
                true if ability.area > 0 => "blast",
                true => "swipe",
            };
            let length = if ability.is_an_attack() { 8 } else { 5 };
            told(message!("skirmish-log-uses", name, ability = &ability.name), sound, length)
        }
        Event::Uses { .. } => (None, "", 1),
        Event::MayReact(_) => (None, "alert", 4),
        Event::Reacts { card, .. } => told(message!("skirmish-log-reacts", name, card = named(card)), "hiss", 12),
        Event::IsHurt { lost: 0, blocked, .. } => told(message!("skirmish-log-blocks", name, blocked), "block", 8),
        Event::IsHurt { lost, cause: Cause::Blow, .. } => told(message!("skirmish-log-hurt", name, lost), "hurt", 8),
        Event::IsHurt { lost, cause: Cause::Bump, .. } => told(message!("skirmish-log-bumped", name, lost), "hurt", 8),
        Event::IsHurt { lost, cause: Cause::Rain, .. } => told(message!("skirmish-log-soaked", name, lost), "hurt", 8),
        Event::IsStunned { paws, .. } => told(message!("skirmish-log-stunned", name, paws), "stun", 8),
        Event::Heals { health, .. } => told(message!("skirmish-log-heals", name, health), "heal", 8),
        Event::IsShielded { shield, .. } => told(message!("skirmish-log-shielded", name, shield), "block", 6),
        Event::IsMissed => told(message!("skirmish-log-misses"), "whiff", 10),
        Event::IsDefeated { by, .. } => {
            told(message!("skirmish-log-defeat", by = position.name(by), name), "defeat", 18)
        }
        Event::GoesHome(_) if position.is_out(seat) => told(message!("skirmish-is-out", name), "", 10),
        Event::GoesHome(_) => told(message!("skirmish-log-goes-home", name), "", 8),
        Event::Draws { .. } if position.scenario.covers_the_hand[seat] => {
            told(message!("phones-log-draws", name, count = 1), "draw", 7)
        }
        Event::Draws { card, .. } => told(message!("skirmish-log-draws", name, card = named(card)), "draw", 7),
    };
    let is_about_everyone = matches!(event, Event::HandsAreDealt | Event::RainBegins | Event::RainEnds);
    Narration { line, seat: (!is_about_everyone).then_some(seat), sound: sound.into(), length }
}
