//! Whole nights of Night Ferry, played with buttons by a bot that sees only what the glass shows.

use glasshouse::{Button, Cartridge, Input, Machine, Seat, Setup};
use serde_json::Value;

/// Each lane's ship and its beats to a row, from the left.
const LANES: [(&str, i64); 5] = [("sloop", 4), ("whale", 5), ("steamer", 6), ("speedboat", 3), ("serpent", 5)];
const BEATS: [i64; 12] = [16, 14, 15, 13, 14, 12, 13, 11, 12, 10, 11, 10];
const STEP_TICKS: [i64; 4] = [6, 10, 14, 18];
const GLANCE_TICKS: i64 = 4;
const MARGIN_TICKS: i64 = 6;
const HALF_AN_HOUR: i64 = 108_000;

#[derive(Default)]
struct Ferryman {
    /// When each lane's nearest ship will cross.
    crossings: [Option<i64>; 5],
    busy_until: i64,
}

impl Ferryman {
    fn steer(&mut self, state: &Value, now: i64) -> Option<Button> {
        let number = |key: &str| state[key].as_i64().unwrap();
        let beat = BEATS[number("score").min(599) as usize / 50];
        for (crossing, (ship, pace)) in self.crossings.iter_mut().zip(LANES) {
            *crossing = (state["traffic"][ship][0] == 3).then(|| crossing.unwrap_or(now + pace * beat));
        }
        let (place, load) = (number("place"), number("load"));
        let (near, far, onward) = if state["from"] == "left" { ("left", "right", 1) } else { ("right", "left", -1) };
        let is_worth_waiting =
            load < 3 && (state["piers"][near]["waiting"] != 0 || state["piers"][far]["mood"] == "calm");
        if now < self.busy_until || place == 3 - 3 * onward && is_worth_waiting {
            return None;
        }
        let step = STEP_TICKS[load as usize] + GLANCE_TICKS;
        let way = [onward, 0, -onward]
            .into_iter()
            .find(|way| self.is_safe(place + way, now, step, 2))
            .filter(|&way| way != 0)?;
        self.busy_until = now + STEP_TICKS[load as usize];
        Some(if way > 0 { Button::Right } else { Button::Left })
    }

    /// Whether it can be at `place` from tick `from`, and still have some more steps to take.
    fn is_safe(&self, place: i64, from: i64, step: i64, more: u32) -> bool {
        let crossing = usize::try_from(place - 1).ok().and_then(|lane| *self.crossings.get(lane)?);
        let is_hit = crossing.is_some_and(|at| at - MARGIN_TICKS <= from + step && from <= at + MARGIN_TICKS);
        (0..=6).contains(&place)
            && !is_hit
            && (more == 0 || (-1..=1).any(|way| self.is_safe(place + way, from + step, step, more - 1)))
    }
}

/// The last state of a game, and its length in minutes.
fn night(game: Button, seed: u64, mut steer: impl FnMut(&Value, i64) -> Option<Button>) -> (Value, i64) {
    let mut machine =
        Machine::power_on(&Cartridge::bundled("night-ferry").unwrap(), &Setup::default().seed(seed)).unwrap();
    let mut button = Some(game);
    for now in (0..HALF_AN_HOUR).step_by(GLANCE_TICKS as usize) {
        for _ in 0..GLANCE_TICKS {
            let mut input = Input::default();
            button.take().into_iter().for_each(|button| input.set_button(Seat::FIRST, button, true));
            machine.tick(&input).unwrap();
        }
        let state = Value::from(machine.state().unwrap());
        if state["over"] == true {
            return (state, now / 3600);
        }
        button = steer(&state, now);
    }
    panic!("the night never ended");
}

#[test]
fn a_watchful_ferryman_sees_the_dawn_in_both_games_without_the_horn() {
    for (game, seed) in [(Button::GameA, 1), (Button::GameB, 2)] {
        let mut ferryman = Ferryman::default();
        let (state, minutes) = night(game, seed, |state, now| ferryman.steer(state, now));
        assert!(state["won"] == true && (8..20).contains(&minutes), "{minutes} minutes: {state}");
    }
}

#[test]
fn neither_standing_still_nor_charging_blindly_gets_far() {
    for seed in 0..3 {
        let (still, minutes) = night(Button::GameA, seed, |_, _| None);
        assert!(still["score"] == 0 && minutes < 2, "{still}");
        let (blind, _) = night(Button::GameA, seed, |state, now| {
            (now % 40 == 0).then(|| if state["from"] == "left" { Button::Right } else { Button::Left })
        });
        assert!(blind["score"].as_i64() < Some(100), "{blind}");
    }
}
