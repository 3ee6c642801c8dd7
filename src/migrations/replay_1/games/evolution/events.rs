//! How long each event was shown, what it scrolled to, and its line in the log, whose length bore on the log's pages.

use crate::cores::games::evolution::rules::{AnimalId, AttackKind, Event, Held, Position, Source};
use crate::cores::games::evolution::traits::Trait;

pub(super) fn length(position: &Position, event: Event) -> u32 {
    match event {
        Event::Asks | Event::Edited(_) | Event::Draws { cards: 0, .. } => 0,
        Event::Passes { .. } | Event::Draws { .. } => 5,
        Event::RoundBegins if position.deck.is_empty() => 14,
        Event::Plays { face, .. } if face.goes_on_a_rival() => 14,
        Event::DeckRunsOut => 14,
        Event::RoundBegins | Event::ExtinctionBegins | Event::Makes(_) => 8,
        Event::Receives { source: Source::Trait(_), .. } | Event::Burns { .. } => 8,
        Event::Receives { .. } => 7,
        Event::Plays { .. } | Event::TakesAShell(_) | Event::Dies { .. } => 10,
        Event::Grazes(_) | Event::Sleeps(_) | Event::Ignores { .. } => 10,
        Event::Runs { .. } => 16,
        Event::BankIsRolled { .. } => 20,
        _ => 12,
    }
}

pub(super) fn cast(event: Event) -> Vec<AnimalId> {
    match event {
        Event::Plays { on, with, .. } => with.into_iter().chain([on]).collect(),
        Event::Robs { pirate: one, victim: other }
        | Event::GivesBirth { mother: one, young: other }
        | Event::Attacks { attacker: one, target: other, .. }
        | Event::IsFoiled { attacker: one, target: other }
        | Event::Ignores { attacker: one, target: other, .. }
        | Event::Mimics { from: one, to: other }
        | Event::Kills { attacker: one, prey: other } => vec![one, other],
        Event::Makes(id) | Event::Grazes(id) | Event::Sleeps(id) | Event::TakesAShell(id) => vec![id],
        Event::Springs(id) | Event::Closes(id) | Event::Inks(id) | Event::IsPoisoned(id) => vec![id],
        Event::Receives { animal, .. }
        | Event::Burns { animal, .. }
        | Event::Drops { animal, .. }
        | Event::Runs { animal, .. }
        | Event::Dies { animal, .. } => vec![animal],
        _ => Vec::new(),
    }
}

pub(super) fn line(position: &Position, event: Event) -> Option<String> {
    let (name, it) = (|seat: usize| position.name(seat), |id: AnimalId| format!("{}'s {id}", position.name(id.seat())));
    // A trait's id is as long as its name was, and has hyphens where that had spaces.
    let called = |face: Trait| face.id().replace('-', " ");
    let card = |held: Held| match held {
        Held::FullFatTissue => "a full Fat Tissue".to_owned(),
        Held::Single(Trait::FatTissue) => "an empty Fat Tissue".to_owned(),
        Held::Single(face) => called(face),
        Held::Pair(face, partner) => format!("{} with {partner}", called(face)),
    };
    Some(match event {
        Event::Asks | Event::Edited(_) | Event::Draws { cards: 0, .. } => return None,
        Event::RoundBegins => {
            let last = if position.deck.is_empty() { ", the last" } else { "" };
            format!("Round {}{last}. {} goes first.", position.round, name(position.first))
        }
        Event::Makes(id) => format!("{} makes a new animal, {id}.", name(id.seat())),
        Event::Plays { seat, face: Trait::Symbiosis, on, with: Some(ward) } => {
            format!("{} plays Symbiosis: {on} protects {ward}.", name(seat))
        }
        Event::Plays { seat, face, on, with } => {
            let host = if on.seat() == seat { on.to_string() } else { it(on) };
            let partner = with.map(|with| format!(" and {with}")).unwrap_or_default();
            format!("{} plays {} on {host}{partner}.", name(seat), called(face))
        }
        Event::Passes { seat } => format!("{} passes.", name(seat)),
        Event::BankIsRolled { dice, bonus } => {
            let terms = dice.into_iter().chain([bonus]).filter(|&term| term > 0).map(|term| term.to_string());
            format!("Feeding. The bank has {} = {} food.", Vec::from_iter(terms).join(" + "), position.bank)
        }
        Event::Receives { animal, source, tokens, of_them_fat } => {
            let meal = match source {
                Source::Bank => "eats".to_owned(),
                Source::Communication => "eats by Communication".to_owned(),
                Source::Trait(Trait::Carnivorous) => format!("gets {tokens} blue from the kill"),
                Source::Trait(Trait::Scavenger) => "scavenges 1 blue".to_owned(),
                Source::Trait(face) => format!("gets 1 blue by {}", called(face)),
            };
            let fat = if of_them_fat > 0 { format!(", storing {of_them_fat} fat") } else { String::new() };
            format!("{} {meal}{fat}.", it(animal))
        }
        Event::Burns { animal, fat } => format!("{} burns {fat} fat.", it(animal)),
        Event::Grazes(id) => format!("{} grazes 1 food away.", it(id)),
        Event::Robs { pirate, victim } => format!("{} robs {}.", it(pirate), it(victim)),
        Event::Sleeps(id) => format!("{} hibernates.", it(id)),
        Event::TakesAShell(id) => format!("{} takes a loose Shell.", it(id)),
        Event::Drops { animal, held, by: Trait::TailLoss } => format!("{} escapes, losing {}.", it(animal), card(held)),
        Event::Drops { animal, held, .. } => format!("{} sheds {}.", it(animal), card(held)),
        Event::GivesBirth { mother, young } => format!("{} gives birth to {young}.", it(mother)),
        Event::DeckRunsOut => "The deck is empty, so this is the last round. Nobody sleeps.".to_owned(),
        Event::Attacks { attacker, target, kind } => {
            let verb = match kind {
                AttackKind::Hunt => "attacks",
                AttackKind::Ambush => "ambushes",
                AttackKind::Counter => "strikes back at",
            };
            format!("{} {verb} {}.", it(attacker), it(target))
        }
        Event::Springs(id) => format!("{} is an Anglerfish! The attack fails.", it(id)),
        Event::IsFoiled { attacker, target } => format!("{} cannot get at {}.", it(attacker), it(target)),
        Event::Ignores { attacker, target, face } => {
            format!("{} ignores the {} of {target}.", it(attacker), called(face))
        }
        Event::Runs { animal, die, escapes: true } => format!("{} rolls {die}, and runs away.", it(animal)),
        Event::Runs { animal, die, .. } => format!("{} rolls {die}, and is too slow.", it(animal)),
        Event::Mimics { from, to } => format!("{} turns the attack on {to}.", it(from)),
        Event::Closes(id) => format!("{} closes its Shell.", it(id)),
        Event::Inks(id) => format!("{} escapes in an Ink Cloud.", it(id)),
        Event::Kills { attacker, prey } => format!("{} eats {}.", it(attacker), it(prey)),
        Event::IsPoisoned(id) => format!("{} is poisoned.", it(id)),
        Event::ExtinctionBegins
            if position.herd.animals.iter().all(|animal| animal.is_fed() && !animal.is_poisoned) =>
        {
            "Extinction. Every animal lives.".to_owned()
        }
        Event::ExtinctionBegins => "Extinction.".to_owned(),
        Event::Dies { animal, of_poison } => {
            format!("{} {}.", it(animal), if of_poison { "dies of poison" } else { "starves" })
        }
        Event::Draws { seat, cards } => {
            format!("{} draws {cards} card{}.", name(seat), if cards == 1 { "" } else { "s" })
        }
    })
}
