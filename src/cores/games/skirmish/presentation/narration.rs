//! The words, sound and length of each event.

use crate::cores::games::skirmish::content::Effect;
use crate::cores::games::skirmish::rules::{Cause, Event, Gait, Position};
use crate::cores::tabletop::Narration;
use crate::language::{Message, message};

pub(super) fn narrate(position: &Position, event: &Event) -> Narration {
    let seat = event.seat().unwrap_or(position.on_turn);
    let (name, named) = (position.name(seat), |card: u8| &position.content().cards[usize::from(card)].name);
    let told = |line: Message, sound: &'static str, length: u32| (Some(line), sound, length);
    let (line, sound, length) = match *event {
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
        Event::Draws { card, .. } => told(message!("skirmish-log-draws", name, card = named(card)), "draw", 7),
    };
    let is_about_everyone = matches!(event, Event::HandsAreDealt | Event::RainBegins | Event::RainEnds);
    Narration { line, seat: (!is_about_everyone).then_some(seat), sound: sound.into(), length }
}
