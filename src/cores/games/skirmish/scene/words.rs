//! Heroes, abilities, cards and moves in a line or two. They are made from the data, so they cannot be out of date.

use crate::cores::games::skirmish::content::{Ability, Card, Effect, Hero, Trigger};
use crate::cores::games::skirmish::rules::{Event, Gait, Move, Position};
use crate::language::phrase::{count, list, sentence};

const ROOM_IN_A_ROW: usize = 29;

pub(super) fn about_a_hero(hero: &Hero) -> String {
    if hero.about.is_empty() {
        sentence(&list(hero.abilities.iter().map(|it| it.name.clone())))
    } else {
        hero.about.clone()
    }
}

fn effect(effect: Effect) -> String {
    match effect {
        Effect::Damage(damage) => format!("{damage} damage"),
        Effect::Push(cells) => format!("push {cells}"),
        Effect::Pull(cells) => format!("pull {cells}"),
        Effect::Stun(paws) => format!("stun {paws}"),
        Effect::Heal(health) => format!("heal {health}"),
        Effect::Shield(shield) => format!("shield {shield}"),
        Effect::Retreat(cells) => format!("retreat {cells}"),
        Effect::Leap => "move".to_owned(),
    }
}

/// It leaves effects out, last first, until it fits a row.
fn briefly_with(effects: &[Effect], tail: &str) -> String {
    let with = |shown: usize| {
        let words =
            effects[..shown].iter().map(|&it| effect(it)).chain((shown < effects.len()).then(|| "...".to_owned()));
        [&Vec::from_iter(words).join(", "), tail].concat()
    };
    (1..=effects.len()).rev().map(with).find(|words| words.len() <= ROOM_IN_A_ROW).unwrap_or_else(|| with(0))
}

pub(super) fn effects_briefly(effects: &[Effect]) -> String {
    briefly_with(effects, "")
}

fn range(ability: &Ability) -> String {
    match ability.range {
        [0 | 1, most] => most.to_string(),
        [least, most] => format!("{least}-{most}"),
    }
}

pub(super) fn briefly(ability: &Ability) -> String {
    let reach = match (ability.is_aimed(), ability.area) {
        (true, area @ 1..) if !ability.is_a_leap() => format!(", range {}, area {area}", range(ability)),
        (true, _) => format!(", range {}", range(ability)),
        (_, 0) => String::new(),
        _ => ", around".to_owned(),
    };
    briefly_with(&ability.effects, &reach)
}

pub(super) fn about_an_ability(ability: &Ability) -> String {
    let effects = list(ability.effects.iter().filter(|&&it| it != Effect::Leap).map(|&it| effect(it)));
    let (range, area) = (range(ability), ability.area);
    let deed = match (ability.is_a_leap(), ability.is_aimed(), ability.is_an_attack()) {
        (true, ..) if effects.is_empty() => format!("move up to {range} cells"),
        (true, _, true) => format!("move up to {range} cells, then {effects} to all within {area}"),
        (true, ..) => format!("move up to {range} cells, then {effects}"),
        (_, true, _) if area > 0 => format!("{effects} to all within {area} of a cell at range {range}"),
        (_, true, _) => format!("{effects} at range {range}"),
        (.., true) => format!("{effects}, reaching all within {area}"),
        _ => effects,
    };
    let over = if ability.over_obstacles { ", past obstacles" } else { "" };
    let again = match ability.cooldown {
        0 => String::new(),
        1 => " Once a turn.".to_owned(),
        rounds => format!(" Every {rounds} rounds."),
    };
    format!("{}: {deed}{over}.{again}", ability.name)
}

pub(super) fn about_a_card(position: &Position, card: &Card) -> String {
    let deeds = card.effects.iter().map(|&it| match it {
        Effect::Damage(damage) => format!("do {damage} damage to the rival"),
        Effect::Push(cells) => format!("push the rival {}", count(cells.into(), "cell")),
        Effect::Pull(cells) => format!("pull the rival {}", count(cells.into(), "cell")),
        Effect::Stun(paws) => format!("take {} from the rival", count(paws.into(), "paw")),
        Effect::Shield(shield) => format!("block {shield} damage"),
        Effect::Retreat(cells) => format!("dart {} away", count(cells.into(), "cell")),
        _ => effect(it),
    });
    format!("{} {}: {}.", about_the_moment(position), card.name, list(deeds))
}

pub(super) fn about_the_moment(position: &Position) -> String {
    let rival = position.name(position.on_turn);
    match position.pending.map(|pending| (pending.when, pending.ability)) {
        Some((_, Some((slot, _)))) if let Some(ability) = position.ability(slot) => {
            format!("{rival}'s {} is coming: {}.", ability.name, effects_briefly(&ability.effects))
        }
        Some((Trigger::Approached, _)) => {
            format!("{rival} is beside you, with {} left.", count(position.paws.into(), "paw"))
        }
        _ => format!("{rival} has hurt you."),
    }
}

pub(super) fn about_ending(position: &Position) -> String {
    let card = match position.cats[position.on_turn].hand.is_full() {
        true => "Your hand is full, so you draw no card.",
        false => "You have a paw to spare, so you draw a reaction card.",
    };
    format!("Ends your turn. {card}{}", soaking(position.rain_on(position.here())))
}

pub(super) fn soaking(damage: u8) -> String {
    if damage > 0 { format!(" The rain here does {damage} damage.") } else { String::new() }
}

pub(super) fn about_a_cat(position: &Position, seat: usize) -> String {
    let (cat, name) = (&position.cats[seat], position.name(seat));
    let cards = list(cat.hand.iter().map(|&card| position.content().cards[usize::from(card)].name.clone()));
    let states = [
        Some(format!("has {} of {} health", cat.health, position.hero(seat).health)),
        (cat.shield > 0).then(|| format!("a shield of {}", cat.shield)),
        (cat.stun > 0).then(|| format!("stun {}", cat.stun)),
        cat.sits_out.then(|| "must sit out a round".to_owned()),
    ];
    match position.is_out(seat) {
        true => format!("{name} has no lives left."),
        false => format!(
            "{name} {}. Cards: {}.",
            list(states.into_iter().flatten()),
            if cards.is_empty() { "none" } else { &cards }
        ),
    }
}

/// Of a legal walk or ability.
pub(super) fn forecast(position: &Position, chosen: Move) -> String {
    let (events, name) = (position.foresee(chosen), |seat: usize| position.name(seat));
    let (at, deed, cost) = match chosen {
        Move::Walk { to, .. } => (to, format!("Walk {}", count(events.len(), "cell")), events.len() as u8),
        Move::Use { slot, at } if let Some(ability) = position.ability(slot) => {
            (at, ability.name.clone(), ability.cost)
        }
        _ => return String::new(),
    };
    let fates = position.rivals(position.on_turn).filter_map(|seat| {
        let own = || events.iter().map(|(_, event)| event).filter(move |event| event.seat() == Some(seat));
        let lost: u8 = own().map(|event| if let Event::IsHurt { lost, .. } = event { *lost } else { 0 }).sum();
        let fate = own().map(|event| match event {
            Event::IsDefeated { .. } => (3, format!("defeats {}", name(seat))),
            Event::IsHurt { .. } => (2, format!("hits {} for {lost}", name(seat))),
            Event::IsStunned { .. } => (1, format!("stuns {}", name(seat))),
            Event::Steps { gait: Gait::Pulled, .. } => (0, format!("pulls {}", name(seat))),
            _ => (0, format!("pushes {}", name(seat))),
        });
        fate.max().map(|(_, words)| words)
    });
    let (fates, left) = (list(fates), count((position.paws - cost).into(), "paw"));
    match fates.is_empty() {
        true => format!("{deed} to here. That leaves {left}.{}", soaking(position.rain_on(at))),
        false => format!("{deed} {fates}. That leaves {left}."),
    }
}
