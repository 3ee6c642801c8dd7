//! Gamepads through gilrs, which honours `SDL_GAMECONTROLLERCONFIG`.

use std::collections::BTreeMap;
use std::path::PathBuf;

#[cfg(target_os = "linux")]
use gilrs::LinuxGamepadExt;
use gilrs::ev::Code;
use gilrs::{Axis, EventType, GilrsBuilder, MappingSource};

use crate::console::Source;
use crate::text::one_line;
use crate::{Button, Fault};

// A stick must lean well over to press, and come well back to release, so it never chatters.
const PRESS_BEYOND: f32 = 0.55;
const RELEASE_WITHIN: f32 = 0.35;
/// How much further it must lean the other way to turn a corner.
const TURN_MARGIN: f32 = 0.25;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PadControl {
    Button(gilrs::Button),
    /// One that the pad's mapping does not name, by the system's number for it.
    Unmapped(u32),
    Stick,
    /// One axis of a D-pad that reports as two.
    Hat(Axis),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum PadAction {
    /// It was there at the start.
    Found(PadInfo),
    Plug(PadInfo),
    Hold(PadControl, Source),
    Release(PadControl),
    Unplug,
}

#[derive(Debug)]
pub(crate) struct PadEvent {
    pub(crate) pad: usize,
    pub(crate) action: PadAction,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct PadInfo {
    pub(crate) model: String,
    pub(crate) guid: [u8; 16],
    pub(crate) has_an_sdl_mapping: bool,
    pub(crate) can_rumble: bool,
    /// Tells two of one model apart, where the system has such a thing.
    node: Option<PathBuf>,
}

impl PadInfo {
    fn of(pad: &gilrs::Gamepad<'_>) -> Self {
        Self {
            model: one_line(pad.name()),
            guid: pad.uuid(),
            has_an_sdl_mapping: pad.mapping_source() == MappingSource::SdlMappings,
            can_rumble: pad.is_ff_supported(),
            node: node(pad),
        }
    }

    pub(super) fn is(&self, pad: &gilrs_core::Gamepad) -> bool {
        pad.uuid() == self.guid && node(pad) == self.node
    }
}

#[cfg(target_os = "linux")]
fn node(pad: &impl LinuxGamepadExt) -> Option<PathBuf> {
    Some(pad.devpath().to_owned())
}

#[cfg(not(target_os = "linux"))]
fn node<T>(_: &T) -> Option<PathBuf> {
    None
}

/// Reports the pads that are there, calls `ready`, then sleeps between events until `send` says
/// that nobody listens.
pub(crate) fn listen(mut send: impl FnMut(PadEvent) -> bool, ready: impl FnOnce()) -> Result<(), Fault> {
    let built = GilrsBuilder::new().with_force_feedback(false).build();
    let mut gilrs = built.map_err(|error| Fault::new(format!("gamepads are not available ({error})")))?;
    let mut pads: BTreeMap<usize, Pad> = BTreeMap::new();
    for (id, pad) in gilrs.gamepads() {
        pads.insert(id.into(), Pad::default());
        send(PadEvent { pad: id.into(), action: PadAction::Found(PadInfo::of(&pad)) });
    }
    ready();
    loop {
        let Some(event) = gilrs.next_event_blocking(None) else { continue };
        let pad = event.id.into();
        let action = match event.event {
            // Some systems announce the pads that were there at the start too.
            EventType::Connected => pads
                .insert(pad, Pad::default())
                .is_none()
                .then(|| PadAction::Plug(PadInfo::of(&gilrs.gamepad(event.id)))),
            EventType::Disconnected => pads.remove(&pad).map(|_| PadAction::Unplug),
            other => pads.get_mut(&pad).and_then(|pad| pad.translate(other)),
        };
        if action.is_some_and(|action| !send(PadEvent { pad, action })) {
            return Ok(());
        }
    }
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
        let hat = |negative: Button, positive: Button| match value {
            ..-0.5 => hold(PadControl::Hat(axis), format!("dpad-{negative}")),
            0.5.. => hold(PadControl::Hat(axis), format!("dpad-{positive}")),
            _ => Some(PadAction::Release(PadControl::Hat(axis))),
        };
        match axis {
            Axis::DPadX => return hat(Button::Left, Button::Right),
            Axis::DPadY => return hat(Button::Down, Button::Up),
            Axis::LeftStickX => self.x = value,
            Axis::LeftStickY => self.y = value,
            _ => return None,
        }
        let before = self.leaning;
        self.leaning = self.direction();
        match self.leaning {
            way if way == before => None,
            Some(way) => hold(PadControl::Stick, format!("stick-{way}")),
            None => Some(PadAction::Release(PadControl::Stick)),
        }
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
        _ => return (PadControl::Unmapped(code.into_u32()), format!("button-{}", code.into_u32())),
    };
    (PadControl::Button(button), name.to_owned())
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
        let expected =
            [held(Hat(x), "dpad-left"), held(Hat(x), "dpad-right"), Release(Hat(x)), held(Hat(y), "dpad-up")];
        assert_eq!(actions(&[(x, -1.0), (x, 1.0), (x, 0.0), (y, 1.0)]), expected);
    }
}
