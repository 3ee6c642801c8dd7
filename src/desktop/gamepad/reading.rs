//! Turns one pad's events into presses and releases.

use gilrs::ev::Code;
use gilrs::{Axis, EventType, Gamepad};

use super::events::PadAction;
use super::sdl;
use crate::frontend::{PadControl, Stick};
use crate::machine::Button;

/// Each way of a D-pad, its opposite, their axis, and how that leans from its least value to its most.
const HALF_AXES: [(gilrs::Button, gilrs::Button, Axis, f32); 4] = {
    use gilrs::Button::{DPadDown, DPadLeft, DPadRight, DPadUp};
    [
        (DPadLeft, DPadRight, Axis::DPadX, 1.0),
        (DPadRight, DPadLeft, Axis::DPadX, 1.0),
        (DPadUp, DPadDown, Axis::DPadY, -1.0),
        (DPadDown, DPadUp, Axis::DPadY, -1.0),
    ]
};

#[derive(Default)]
pub(super) struct Pad {
    stick: Stick,
    /// Where the D-pad's two axes point: -1, 0 or 1.
    cross: [i8; 2],
    reversed: Vec<Axis>,
}

/// A mapping such as `dpup:-a1,dpdown:+a1` gives each way half of an axis. gilrs drops the signs, and takes the whole
/// axis for whichever way is written last, so the other is left with nothing.
fn half_axis(pad: &Gamepad<'_>, button: gilrs::Button, code: Code) -> Option<(Axis, f32)> {
    let &(_, opposite, axis, sign) = HALF_AXES.iter().find(|(way, ..)| *way == button)?;
    (pad.button_code(opposite).is_none() && pad.deadzone(code).is_some()).then_some((axis, sign))
}

impl Pad {
    pub(super) fn new(pad: &Gamepad<'_>) -> Self {
        Self { reversed: sdl::reversed_axes(pad.uuid()), ..Self::default() }
    }

    pub(super) fn translate(&mut self, pad: &Gamepad<'_>, event: EventType) -> Option<PadAction> {
        match event {
            EventType::ButtonChanged(button, value, code) => {
                let (axis, sign) = half_axis(pad, button, code)?;
                self.move_axis(axis, sign * (2.0 * value - 1.0))
            }
            EventType::ButtonPressed(button, code) | EventType::ButtonReleased(button, code)
                if half_axis(pad, button, code).is_some() =>
            {
                None
            }
            EventType::ButtonPressed(button, code) => {
                let (control, name) = identify(button, code);
                hold(control, name)
            }
            EventType::ButtonReleased(button, code) => Some(PadAction::Release(identify(button, code).0)),
            EventType::AxisChanged(axis, value, _) => self.move_axis(axis, value),
            _ => None,
        }
    }

    fn move_axis(&mut self, axis: Axis, value: f32) -> Option<PadAction> {
        let value = if self.reversed.contains(&axis) { -value } else { value };
        match axis {
            Axis::DPadX | Axis::DPadY => return self.move_cross(axis, value),
            Axis::LeftStickX => self.stick.x = value,
            Axis::LeftStickY => self.stick.y = value,
            _ => return None,
        }
        match self.stick.turned()? {
            Some(way) => hold(PadControl::Stick, format!("stick-{way}")),
            None => Some(PadAction::Release(PadControl::Stick)),
        }
    }

    fn move_cross(&mut self, axis: Axis, value: f32) -> Option<PadAction> {
        let (side, ways) = match axis {
            Axis::DPadX => (&mut self.cross[0], [Button::Left, Button::Right]),
            _ => (&mut self.cross[1], [Button::Down, Button::Up]),
        };
        let hat = PadControl::Hat { is_upright: axis == Axis::DPadY };
        match value.round() as i8 {
            now if now == std::mem::replace(side, now) => None,
            0 => Some(PadAction::Release(hat)),
            now => hold(hat, format!("dpad-{}", ways[usize::from(now > 0)])),
        }
    }
}

fn hold(control: PadControl, name: String) -> Option<PadAction> {
    Some(PadAction::Hold(control, name.try_into().ok()?))
}

fn identify(button: gilrs::Button, code: Code) -> (PadControl, String) {
    let name = match button {
        gilrs::Button::DPadUp => "dpad-up",
        gilrs::Button::DPadDown => "dpad-down",
        gilrs::Button::DPadLeft => "dpad-left",
        gilrs::Button::DPadRight => "dpad-right",
        gilrs::Button::South => "south",
        gilrs::Button::East => "east",
        gilrs::Button::North => "north",
        gilrs::Button::West => "west",
        gilrs::Button::LeftTrigger => "left-bumper",
        gilrs::Button::RightTrigger => "right-bumper",
        gilrs::Button::LeftTrigger2 => "left-trigger",
        gilrs::Button::RightTrigger2 => "right-trigger",
        gilrs::Button::LeftThumb => "left-click",
        gilrs::Button::RightThumb => "right-click",
        gilrs::Button::Start => "start",
        gilrs::Button::Select => "select",
        gilrs::Button::Mode => "guide",
        _ => return (PadControl::Button(code.into_u32()), format!("button-{}", code.into_u32())),
    };
    (PadControl::Button(code.into_u32()), name.to_owned())
}

#[cfg(test)]
mod tests {
    use super::PadAction::Release;
    use super::PadControl::{Hat, Stick};
    use super::*;

    const X: Axis = Axis::LeftStickX;
    const Y: Axis = Axis::LeftStickY;

    fn held(control: PadControl, name: &str) -> PadAction {
        hold(control, name.to_owned()).unwrap()
    }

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
        assert_eq!(actions(&moves), [held(Stick, "stick-right"), Release(Stick)]);
    }

    #[test]
    fn a_diagonal_is_one_direction_until_the_stick_turns_the_corner() {
        assert_eq!(actions(&[(X, -0.7), (Y, 0.75)]), [held(Stick, "stick-left")]);
        assert_eq!(actions(&[(X, -0.7), (Y, 0.75), (X, -0.4)]), [held(Stick, "stick-left"), held(Stick, "stick-up")]);
    }

    #[test]
    fn a_dpad_that_reports_as_axes_works_like_one_of_buttons() {
        let (x, y) = (Axis::DPadX, Axis::DPadY);
        let [across, upright] = [false, true].map(|is_upright| Hat { is_upright });
        let expected =
            [held(across, "dpad-left"), held(across, "dpad-right"), Release(across), held(upright, "dpad-up")];
        assert_eq!(actions(&[(x, -1.0), (x, -0.9), (x, 1.0), (x, 0.0), (x, 0.1), (y, 1.0)]), expected);
    }
}
