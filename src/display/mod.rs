//! Turns lit segments into pixels: the glass, and the bezel around it. Nothing else draws.

mod backing;
mod bezel;
mod blending;
mod cells;
mod fade;
mod geometry;
mod glass;
mod ink;
mod key_caps;
mod look;
mod naming;
mod notes;
pub(crate) mod overlay;
mod picture;
mod proof;
mod raster;
mod shadow;
mod stage;
mod stretch;

pub(crate) use self::fade::Fade;
pub(crate) use self::geometry::{Rect, Size};
pub(crate) use self::look::{Effects, Look, View};
use self::naming::AsWritten;
pub(crate) use self::naming::ButtonNames;
pub(crate) use self::notes::{Alert, INSPECTOR_COLUMNS, Inspection, Line, Notes, inspector_width};
pub use self::picture::Picture;
pub(crate) use self::proof::{is_ink_on_dark, proofread};
pub(crate) use self::stretch::Stretch;
use crate::machine::{Buttons, Fitting};

/// What can fill a window.
pub(crate) trait Paint {
    fn size(&self) -> Size;
    /// Paints one box of `pixels`, which hold the whole picture as `0xFFRRGGBB`.
    fn paint(&self, area: Rect, pixels: &mut [u32]);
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

/// What a new picture will show first, as far as that is known, so that it can be drawn along with the rest.
#[derive(Default)]
pub(crate) struct Opening {
    pub(crate) fitting: Fitting,
    pub(crate) shell: Shell,
}

/// The state of the shell: its buttons, and the card that lies on it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Shell {
    pub(crate) sunk: Buttons,
    pub(crate) keys_card: bool,
}
