//! How each event is told: its line in the log, its sound and its length.

use super::words::{name_of, whose};
use crate::cores::games::evolution::rules::{AnimalId, AttackKind, Event, Position, Source, Trait};
use crate::cores::tabletop::Narration;
use crate::language::{Message, message};

pub(super) fn narrate(position: &Position, event: Event) -> Narration {
    let (sound, length) = match event {
        Event::Asks => ("", 0),
        Event::Edited(_) => ("trait", 0),
        Event::RoundBegins if position.deck.is_empty() => ("last-round", 14),
        Event::RoundBegins | Event::ExtinctionBegins => ("phase", 8),
        Event::DeckRunsOut => ("last-round", 14),
        Event::Makes(_) => ("animal", 8),
        Event::Plays { face, .. } if face.goes_on_a_rival() => ("harm", 14),
        Event::Plays { .. } | Event::TakesAShell(_) => ("trait", 10),
        Event::Passes { .. } => ("pass", 5),
        Event::BankIsRolled { .. } => ("dice", 20),
        Event::Receives { source: Source::Trait(_), .. } | Event::Burns { .. } => ("blue", 8),
        Event::Receives { .. } => ("eat", 7),
        Event::Grazes(_) | Event::Sleeps(_) | Event::Ignores { .. } => ("use", 10),
        Event::Robs { .. } | Event::Drops { .. } | Event::IsPoisoned(_) => ("harm", 12),
        Event::GivesBirth { .. } => ("birth", 12),
        Event::Attacks { .. } | Event::Springs(_) => ("attack", 12),
        Event::Runs { escapes: false, .. } => ("dice", 16),
        Event::Runs { .. } => ("escape", 16),
        Event::IsFoiled { .. } | Event::Mimics { .. } | Event::Closes(_) | Event::Inks(_) => ("escape", 12),
        Event::Kills { .. } => ("kill", 12),
        Event::Dies { .. } => ("die", 10),
        Event::Draws { cards: 0, .. } => ("", 0),
        Event::Draws { .. } => ("draw", 5),
    };
    let seat = match (event, cast(event)) {
        (Event::Plays { seat, .. } | Event::Passes { seat } | Event::Draws { seat, .. }, _) => Some(seat),
        (_, [one, other]) => one.or(other).map(AnimalId::seat),
    };
    Narration { line: line(position, event), seat, sound: sound.into(), length }
}

fn line(position: &Position, event: Event) -> Option<Message> {
    let it = |id: AnimalId| whose(position, id);
    Some(match event {
        Event::Asks | Event::Edited(_) | Event::Draws { cards: 0, .. } => return None,
        Event::RoundBegins => {
            let (name, is_the_last) = (position.name(position.first), position.deck.is_empty());
            message!("evolution-log-round", round = position.round, is_the_last, name)
        }
        Event::Makes(id) => message!("evolution-log-makes", name = position.name(id.seat()), animal = id),
        Event::Plays { seat, face, on, with } => {
            let (name, host) = (position.name(seat), if on.seat() == seat { on.name() } else { it(on) });
            match with {
                Some(ward) if face == Trait::Symbiosis => message!("evolution-log-symbiosis", name, host, ward),
                Some(partner) => message!("evolution-log-pair", name, face, host, partner),
                None => message!("evolution-log-plays", name, face, host),
            }
        }
        Event::Passes { seat } => message!("evolution-log-passes", name = position.name(seat)),
        Event::BankIsRolled { dice, bonus } => {
            let terms = dice.into_iter().chain([bonus]).filter(|&term| term > 0).map(|term| term.to_string());
            message!("evolution-log-bank", sum = Vec::from_iter(terms).join(" + "), food = position.bank)
        }
        Event::Receives { animal, source, tokens, of_them_fat: fat } => {
            let meal = match source {
                Source::Bank => message!("evolution-log-eats"),
                Source::Communication => message!("evolution-log-eats-by-communication"),
                Source::Trait(Trait::Carnivorous) => message!("evolution-log-eats-a-kill", tokens),
                Source::Trait(Trait::Scavenger) => message!("evolution-log-scavenges"),
                Source::Trait(face) => message!("evolution-log-eats-by-a-trait", face),
            };
            message!("evolution-log-meal", animal = it(animal), meal, fat)
        }
        Event::Burns { animal, fat } => message!("evolution-log-burns", animal = it(animal), fat),
        Event::Grazes(id) => message!("evolution-log-grazes", animal = it(id)),
        Event::Robs { pirate, victim } => message!("evolution-log-robs", animal = it(pirate), other = it(victim)),
        Event::Sleeps(id) => message!("evolution-log-hibernates", animal = it(id)),
        Event::TakesAShell(id) => message!("evolution-log-takes-a-shell", animal = it(id)),
        Event::Drops { animal, held, by } => {
            message!("evolution-log-drops", animal = it(animal), card = name_of(held), escapes = by == Trait::TailLoss)
        }
        Event::GivesBirth { mother, young } => message!("evolution-log-birth", animal = it(mother), young),
        Event::DeckRunsOut => message!("evolution-log-deck-runs-out"),
        Event::Attacks { attacker, target, kind } => match kind {
            AttackKind::Hunt => message!("evolution-log-attacks", animal = it(attacker), other = it(target)),
            AttackKind::Ambush => message!("evolution-log-ambushes", animal = it(attacker), other = it(target)),
            AttackKind::Counter => message!("evolution-log-strikes-back", animal = it(attacker), other = it(target)),
        },
        Event::Springs(id) => message!("evolution-log-springs", animal = it(id)),
        Event::IsFoiled { attacker, target } => {
            message!("evolution-log-foiled", animal = it(attacker), other = it(target))
        }
        Event::Ignores { attacker, target, face } => {
            message!("evolution-log-ignores", animal = it(attacker), face, target)
        }
        Event::Runs { animal, die, escapes } => message!("evolution-log-runs", animal = it(animal), die, escapes),
        Event::Mimics { from, to } => message!("evolution-log-mimics", animal = it(from), other = to),
        Event::Closes(id) => message!("evolution-log-closes", animal = it(id)),
        Event::Inks(id) => message!("evolution-log-inks", animal = it(id)),
        Event::Kills { attacker, prey } => message!("evolution-log-kills", animal = it(attacker), other = it(prey)),
        Event::IsPoisoned(id) => message!("evolution-log-poisoned", animal = it(id)),
        Event::ExtinctionBegins => {
            let all_live = position.herd.animals.iter().all(|animal| animal.is_fed() && !animal.is_poisoned);
            message!("evolution-log-extinction", all_live)
        }
        Event::Dies { animal, of_poison } => message!("evolution-log-dies", animal = it(animal), of_poison),
        Event::Draws { seat, cards } => message!("evolution-log-draws", name = position.name(seat), cards),
    })
}

/// The animal that acts, and the one that it acts on.
pub(super) fn cast(event: Event) -> [Option<AnimalId>; 2] {
    match event {
        Event::Plays { on, with, .. } => [with, Some(on)],
        Event::Robs { pirate: one, victim: other }
        | Event::GivesBirth { mother: one, young: other }
        | Event::Attacks { attacker: one, target: other, .. }
        | Event::IsFoiled { attacker: one, target: other }
        | Event::Ignores { attacker: one, target: other, .. }
        | Event::Mimics { from: one, to: other }
        | Event::Kills { attacker: one, prey: other } => [Some(one), Some(other)],
        Event::Makes(id) | Event::Grazes(id) | Event::Sleeps(id) | Event::TakesAShell(id) => [None, Some(id)],
        Event::Springs(id) | Event::Closes(id) | Event::Inks(id) | Event::IsPoisoned(id) => [None, Some(id)],
        Event::Receives { animal, .. }
        | Event::Burns { animal, .. }
        | Event::Drops { animal, .. }
        | Event::Runs { animal, .. }
        | Event::Dies { animal, .. } => [None, Some(animal)],
        _ => [None; 2],
    }
}
