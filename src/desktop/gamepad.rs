//! Gamepads through gilrs, on a thread that sleeps until one of them speaks.

use std::collections::BTreeMap;
use std::thread;

use gilrs::{Axis, EventType, GilrsBuilder};

use crate::Button;

// A stick must lean well over to press, and come well back to release, so it never chatters.
const PRESS_BEYOND: f32 = 0.55;
const RELEASE_WITHIN: f32 = 0.35;
/// How much further it must lean the other way to turn a corner.
const TURN_MARGIN: f32 = 0.25;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum PadControl {
    Button(gilrs::Button),
    Stick,
    /// One axis of a D-pad that reports as two.
    Hat(Axis),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum PadAction {
    Hold(PadControl, Button),
    Release(PadControl),
    Unplug,
}

#[derive(Debug)]
pub(super) struct PadEvent {
    pub(super) pad: usize,
    pub(super) action: PadAction,
}

/// Reports every pad's events until `send` says that nobody listens.
pub(super) fn listen(send: impl Fn(PadEvent) -> bool + Send + 'static) {
    thread::spawn(move || {
        // Force feedback has a thread that wakes twenty times a second, and nothing here rumbles.
        let mut gilrs = match GilrsBuilder::new().with_force_feedback(false).build() {
            Ok(gilrs) => gilrs,
            Err(error) => return eprintln!("glasshouse: gamepads are not available ({error})"),
        };
        let mut pads: BTreeMap<usize, Pad> = BTreeMap::new();
        loop {
            let Some(event) = gilrs.next_event_blocking(None) else { continue };
            let pad = event.id.into();
            if let Some(action) = pads.entry(pad).or_default().translate(event.event)
                && !send(PadEvent { pad, action })
            {
                return;
            }
        }
    });
}

#[derive(Default)]
struct Pad {
    x: f32,
    y: f32,
    leaning: Option<Button>,
}

impl Pad {
    fn translate(&mut self, event: EventType) -> Option<PadAction> {
        match event {
            EventType::ButtonPressed(button, _) => Some(PadAction::Hold(PadControl::Button(button), meaning(button)?)),
            EventType::ButtonReleased(button, _) => Some(PadAction::Release(PadControl::Button(button))),
            EventType::AxisChanged(axis, value, _) => self.move_axis(axis, value),
            EventType::Disconnected => {
                *self = Self::default();
                Some(PadAction::Unplug)
            }
            _ => None,
        }
    }

    fn move_axis(&mut self, axis: Axis, value: f32) -> Option<PadAction> {
        let hat = |negative: Button, positive: Button| match value {
            ..-0.5 => PadAction::Hold(PadControl::Hat(axis), negative),
            0.5.. => PadAction::Hold(PadControl::Hat(axis), positive),
            _ => PadAction::Release(PadControl::Hat(axis)),
        };
        match axis {
            Axis::DPadX => return Some(hat(Button::Left, Button::Right)),
            Axis::DPadY => return Some(hat(Button::Down, Button::Up)),
            Axis::LeftStickX => self.x = value,
            Axis::LeftStickY => self.y = value,
            _ => return None,
        }
        let before = self.leaning;
        self.leaning = self.direction();
        let action =
            self.leaning.map_or(PadAction::Release(PadControl::Stick), |way| PadAction::Hold(PadControl::Stick, way));
        (self.leaning != before).then_some(action)
    }

    /// One way at a time: a diagonal must not take two steps.
    fn direction(&self) -> Option<Button> {
        let leans = [(Button::Right, self.x), (Button::Left, -self.x), (Button::Up, self.y), (Button::Down, -self.y)];
        let (way, furthest) = leans.into_iter().max_by(|one, other| one.1.total_cmp(&other.1))?;
        let held = leans.into_iter().find(|&(way, lean)| Some(way) == self.leaning && lean > RELEASE_WITHIN);
        match held {
            Some((held, lean)) if furthest < lean + TURN_MARGIN => Some(held),
            _ => (furthest > PRESS_BEYOND).then_some(way),
        }
    }
}

fn meaning(button: gilrs::Button) -> Option<Button> {
    Some(match button {
        gilrs::Button::DPadUp => Button::Up,
        gilrs::Button::DPadDown => Button::Down,
        gilrs::Button::DPadLeft => Button::Left,
        gilrs::Button::DPadRight => Button::Right,
        gilrs::Button::South => Button::A,
        gilrs::Button::East => Button::B,
        gilrs::Button::Start => Button::GameA,
        gilrs::Button::North => Button::GameB,
        gilrs::Button::West => Button::Time,
        gilrs::Button::Select | gilrs::Button::Mode => Button::Menu,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::PadAction::{Hold, Release};
    use super::PadControl::{Hat, Stick};
    use super::*;

    const X: Axis = Axis::LeftStickX;
    const Y: Axis = Axis::LeftStickY;

    fn actions(moves: &[(Axis, f32)]) -> Vec<PadAction> {
        let mut pad = Pad::default();
        moves.iter().filter_map(|&(axis, value)| pad.move_axis(axis, value)).collect()
    }

    #[test]
    fn a_stick_that_drifts_inside_the_dead_zone_presses_nothing() {
        assert_eq!(actions(&[(X, 0.3), (Y, -0.5), (X, -0.5)]), []);
    }

    #[test]
    fn a_stick_that_trembles_at_the_edge_of_the_dead_zone_presses_once() {
        let moves = [0.6, 0.5, 0.6, 0.4, 0.6, 0.1].map(|lean| (X, lean));
        assert_eq!(actions(&moves), [Hold(Stick, Button::Right), Release(Stick)]);
    }

    #[test]
    fn a_diagonal_is_one_direction_until_the_stick_turns_the_corner() {
        assert_eq!(actions(&[(X, -0.7), (Y, 0.75)]), [Hold(Stick, Button::Left)]);
        assert_eq!(actions(&[(X, -0.7), (Y, 0.75), (X, -0.4)]), [Hold(Stick, Button::Left), Hold(Stick, Button::Up)]);
    }

    #[test]
    fn a_dpad_that_reports_as_axes_works_like_one_of_buttons() {
        let (x, y) = (Axis::DPadX, Axis::DPadY);
        let expected =
            [Hold(Hat(x), Button::Left), Hold(Hat(x), Button::Right), Release(Hat(x)), Hold(Hat(y), Button::Up)];
        assert_eq!(actions(&[(x, -1.0), (x, 1.0), (x, 0.0), (y, 1.0)]), expected);
    }
}
