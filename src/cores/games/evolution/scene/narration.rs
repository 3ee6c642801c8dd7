//! How each event is told: its line in the log, its sound and its length.

use super::words::{name_of, whose};
use crate::cores::games::evolution::rules::{AnimalId, Edit, Event, Kind, Position, Source};
use crate::cores::games::evolution::traits::Trait;
use crate::cores::tabletop::{Beat, EVERYONE, Moment};
use crate::language::phrase::count;

pub(super) fn narrate(position: &Position, event: Event) -> Beat {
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
    let moment = match event {
        Event::Asks => Moment::NewTurn,
        Event::BankIsRolled { .. } | Event::Draws { .. } | Event::GivesBirth { .. } => Moment::Reveal,
        Event::Attacks { .. } | Event::Runs { .. } | Event::Edited(Edit::Begin) => Moment::Reveal,
        // What follows Mimicry shows whether the new prey is an Anglerfish.
        Event::Springs(id) | Event::Mimics { to: id, .. } if position.players[id.seat()].is_watched => Moment::Reveal,
        _ => Moment::Plain,
    };
    Beat { moment, line: line(position, event), sound, length }
}

fn line(position: &Position, event: Event) -> Option<(usize, String)> {
    let by = |seat: usize, deed: String| (seat, format!("{} {deed}.", position.name(seat)));
    let of = |id: AnimalId, deed: String| (id.seat(), format!("{} {deed}.", whose(position, id)));
    let it = |id: AnimalId| whose(position, id);
    Some(match event {
        Event::Asks | Event::Edited(_) | Event::Draws { cards: 0, .. } => return None,
        Event::RoundBegins => {
            let last = if position.deck.is_empty() { ", the last" } else { "" };
            (EVERYONE, format!("Round {}{last}. {} goes first.", position.round, position.name(position.first)))
        }
        Event::Makes(id) => by(id.seat(), format!("makes a new animal, {id}")),
        Event::Plays { seat, face: Trait::Symbiosis, on, with: Some(ward) } => {
            by(seat, format!("plays Symbiosis: {on} protects {ward}"))
        }
        Event::Plays { seat, face, on, with } => {
            let host = if on.seat() == seat { on.to_string() } else { it(on) };
            by(seat, format!("plays {face} on {host}{}", with.map(|with| format!(" and {with}")).unwrap_or_default()))
        }
        Event::Passes { seat } => by(seat, "passes".to_owned()),
        Event::BankIsRolled { dice, bonus } => {
            let terms = dice.into_iter().chain([bonus]).filter(|&term| term > 0).map(|term| term.to_string());
            (EVERYONE, format!("Feeding. The bank has {} = {} food.", Vec::from_iter(terms).join(" + "), position.bank))
        }
        Event::Receives { animal, source, tokens, of_them_fat } => {
            let meal = match source {
                Source::Bank => "eats".to_owned(),
                Source::Communication => "eats by Communication".to_owned(),
                Source::Trait(Trait::Carnivorous) => format!("gets {tokens} blue from the kill"),
                Source::Trait(Trait::Scavenger) => "scavenges 1 blue".to_owned(),
                Source::Trait(face) => format!("gets 1 blue by {face}"),
            };
            of(animal, if of_them_fat > 0 { format!("{meal}, storing {of_them_fat} fat") } else { meal })
        }
        Event::Burns { animal, fat } => of(animal, format!("burns {fat} fat")),
        Event::Grazes(id) => of(id, "grazes 1 food away".to_owned()),
        Event::Robs { pirate, victim } => of(pirate, format!("robs {}", it(victim))),
        Event::Sleeps(id) => of(id, "hibernates".to_owned()),
        Event::TakesAShell(id) => of(id, "takes a loose Shell".to_owned()),
        Event::Drops { animal, held, by: Trait::TailLoss } => of(animal, format!("escapes, losing {}", name_of(held))),
        Event::Drops { animal, held, .. } => of(animal, format!("sheds {}", name_of(held))),
        Event::GivesBirth { mother, young } => of(mother, format!("gives birth to {young}")),
        Event::DeckRunsOut => (EVERYONE, "The deck is empty, so this is the last round. Nobody sleeps.".to_owned()),
        Event::Attacks { attacker, target, kind } => {
            let verb = match kind {
                Kind::Hunt => "attacks",
                Kind::Ambush => "ambushes",
                Kind::Counter => "strikes back at",
            };
            of(attacker, format!("{verb} {}", it(target)))
        }
        Event::Springs(id) => of(id, "is an Anglerfish! The attack fails".to_owned()),
        Event::IsFoiled { attacker, target } => of(attacker, format!("cannot get at {}", it(target))),
        Event::Ignores { attacker, target, face } => of(attacker, format!("ignores the {face} of {target}")),
        Event::Runs { animal, die, escapes: true } => of(animal, format!("rolls {die}, and runs away")),
        Event::Runs { animal, die, .. } => of(animal, format!("rolls {die}, and is too slow")),
        Event::Mimics { from, to } => of(from, format!("turns the attack on {to}")),
        Event::Closes(id) => of(id, "closes its Shell".to_owned()),
        Event::Inks(id) => of(id, "escapes in an Ink Cloud".to_owned()),
        Event::Kills { attacker, prey } => of(attacker, format!("eats {}", it(prey))),
        Event::IsPoisoned(id) => of(id, "is poisoned".to_owned()),
        Event::ExtinctionBegins => {
            let all_live = position.animals.iter().all(|animal| animal.is_fed() && !animal.is_poisoned);
            (EVERYONE, if all_live { "Extinction. Every animal lives." } else { "Extinction." }.to_owned())
        }
        Event::Dies { animal, of_poison } => {
            of(animal, if of_poison { "dies of poison" } else { "starves" }.to_owned())
        }
        Event::Draws { seat, cards } => by(seat, format!("draws {}", count(cards, "card"))),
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
