//! Turns lit segments into pixels: the glass, and the bezel around it. Nothing else draws.

mod bezel;
mod cells;
mod fade;
mod geometry;
mod glass;
mod ink;
mod notes;
mod picture;
mod proof;
mod raster;
mod shadow;

use serde::{Deserialize, Serialize};

pub(crate) use self::fade::Fade;
pub(crate) use self::geometry::{Rect, Size};
pub(crate) use self::notes::{INSPECTOR_COLUMNS, Inspection, Line, Message, Notes, inspector_width};
pub use self::picture::Picture;
pub(crate) use self::proof::{is_ink_on_dark, proofread};
use crate::machine::Buttons;

/// The parts of the LCD look that can be turned off.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Effects {
    pub(crate) backdrop: bool,
    pub(crate) ghost: bool,
    pub(crate) shadow: bool,
    pub(crate) fade: bool,
}

impl Default for Effects {
    fn default() -> Self {
        Self { backdrop: true, ghost: true, shadow: true, fade: true }
    }
}

impl Effects {
    /// The effects that are on in both.
    pub(crate) fn and(self, other: Self) -> Self {
        Self {
            backdrop: self.backdrop && other.backdrop,
            ghost: self.ghost && other.ghost,
            shadow: self.shadow && other.shadow,
            fade: self.fade && other.fade,
        }
    }
}

/// How a picture reaches the window.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Renderer {
    /// A real GPU if there is one, otherwise software
    #[default]
    Auto,
    /// Any adapter, even an emulated one; software if there is none
    Gpu,
    /// No GPU
    Software,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Notice {
    Paused,
    Confirm,
}

/// The state of the shell: its buttons, and the cards that lie on it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Shell {
    pub(crate) sunk: Buttons,
    pub(crate) keys_card: bool,
    pub(crate) notice: Option<Notice>,
}
