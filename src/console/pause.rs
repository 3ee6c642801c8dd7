//! Pausing, and the question that keeps one stray press from throwing a game away.

use serde_json::Value;

use crate::display::Notice;
use crate::{Button, Fault, Machine};

/// What a cartridge's `state` says that it is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Activity {
    /// Showing a clock or a title: nothing is lost if it runs on unwatched.
    Idle,
    Playing,
    Over,
}

impl Activity {
    pub(super) fn of(machine: &Machine) -> Result<Self, Fault> {
        let state = machine.state()?;
        let flag = |key: &str| state.get(key).and_then(Value::as_bool);
        Ok(match (flag("playing"), flag("over")) {
            (Some(false), _) => Self::Idle,
            (_, Some(true)) => Self::Over,
            _ => Self::Playing,
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Pause {
    Running,
    Paused,
    /// This button would end the game, so it must be pressed once more.
    Confirming(Button),
}

impl Pause {
    /// Answers a press, and says whether the cartridge gets it too.
    pub(super) fn press(&mut self, button: Button, machine: &Machine) -> Result<bool, Fault> {
        let (next, passed_on) = match (*self, button) {
            (Self::Confirming(asked), _) if asked == button => (Self::Running, true),
            _ if button.leaves_the_game() => match Activity::of(machine)? {
                Activity::Playing => (Self::Confirming(button), false),
                Activity::Idle | Activity::Over => (Self::Running, true),
            },
            (Self::Running, Button::Menu) => (Self::Paused, false),
            (Self::Running, _) => (Self::Running, true),
            (Self::Paused | Self::Confirming(_), _) => (Self::Running, false),
        };
        *self = next;
        Ok(passed_on)
    }

    pub(super) fn notice(self) -> Option<Notice> {
        match self {
            Self::Running => None,
            Self::Paused => Some(Notice::Paused),
            Self::Confirming(_) => Some(Notice::Confirm),
        }
    }
}
