//! The words, sound and length of each event.

use crate::cores::games::skirmish::content::Effect;
use crate::cores::games::skirmish::rules::{Cause, Event, Gait, Position};
use crate::cores::tabletop::{Beat, Moment};
use crate::language::phrase::count;

const NOBODY: usize = crate::cores::tabletop::MOST_SEATS;

pub(super) fn narrate(position: &Position, event: &Event) -> Beat {
    let seat = event.seat().unwrap_or(position.on_turn);
    let (name, card_name) = (position.name(seat), |card: u8| &position.content().cards[usize::from(card)].name);
    let (line, sound, length) = match *event {
        Event::Chooses(_) => (format!("Player {} chooses {name}.", seat + 1), "meow", 12),
        Event::HandsAreDealt => ("Reaction cards are dealt.".to_owned(), "draw", 3),
        Event::TurnBegins => (String::new(), "turn", 4),
        Event::SitsOut(_) => (format!("{name} sits this round out."), "sleep", 12),
        Event::RainBegins => ("Rain closes in from the edges!".to_owned(), "rain", 20),
        Event::RainEnds => ("The rain stops.".to_owned(), "", 8),
        Event::Steps { ref route, taken, gait, .. } => {
            let cells = count(route.len(), "cell");
            let (line, sound, length) = match gait {
                Gait::Walk => (format!("{name} walks {cells}."), "step", 3),
                Gait::Leap => (String::new(), "leap", 2),
                Gait::Pushed => (format!("{name} is pushed {cells}."), "shove", 3),
                Gait::Pulled => (format!("{name} is pulled {cells}."), "shove", 3),
                Gait::Retreat => (format!("{name} darts {cells} away."), "leap", 2),
            };
            (if taken == 1 { line } else { String::new() }, sound, length)
        }
        Event::Uses { slot, .. } if let Some(ability) = position.ability(slot) => {
            let hurts = ability.effects.iter().any(|effect| matches!(effect, Effect::Damage(_)));
            let sound = if !hurts {
                "spell"
            } else if ability.area > 0 {
                "blast"
            } else {
                "swipe"
            };
            (format!("{name} uses {}.", ability.name), sound, if ability.is_an_attack() { 8 } else { 5 })
        }
        Event::Uses { .. } => (String::new(), "", 1),
        Event::MayReact(_) => (String::new(), "alert", 4),
        Event::Reacts { card, .. } => (format!("{name} plays {}!", card_name(card)), "hiss", 12),
        Event::IsHurt { lost: 0, blocked, .. } => (format!("{name}'s shield takes all {blocked}."), "block", 8),
        Event::IsHurt { lost, cause, .. } => {
            let how = match cause {
                Cause::Blow => "loses",
                Cause::Bump => "is bumped, and loses",
                Cause::Rain => "is soaked, and loses",
            };
            (format!("{name} {how} {lost}."), "hurt", 8)
        }
        Event::IsStunned { paws, .. } => (format!("{name} is stunned: -{}.", count(paws.into(), "paw")), "stun", 8),
        Event::Heals { health, .. } => (format!("{name} heals {health}."), "heal", 8),
        Event::IsShielded { shield, .. } => (format!("{name} gets a shield of {shield}."), "block", 6),
        Event::IsMissed => ("It misses!".to_owned(), "whiff", 10),
        Event::IsDefeated { by, .. } => (format!("{} defeats {name}!", position.name(by)), "defeat", 18),
        Event::GoesHome(_) if position.is_out(seat) => (format!("{name} has no lives left."), "", 10),
        Event::GoesHome(_) => (format!("{name} goes home to rest."), "", 8),
        Event::Draws { card, .. } => (format!("{name} draws {}.", card_name(card)), "draw", 7),
    };
    let moment = match event {
        Event::TurnBegins => Moment::NewTurn,
        Event::Draws { .. } | Event::HandsAreDealt => Moment::Reveal,
        _ => Moment::Plain,
    };
    let about = if matches!(event, Event::HandsAreDealt | Event::RainBegins | Event::RainEnds) { NOBODY } else { seat };
    Beat { moment, line: (!line.is_empty()).then_some((about, line)), sound, length }
}
