//! Turns lit segments into pixels: the glass, and the bezel around it. Nothing else draws.

mod arrangement;
mod artwork;
mod bezel;
mod blending;
mod button_names;
mod cells;
mod cover;
mod fade;
mod geometry;
mod glass;
mod halo;
mod handheld;
#[cfg(feature = "net")]
mod icon;
mod ink;
mod look;
mod notes;
pub(crate) mod overlay;
mod picture;
mod proof;
mod raster;
mod repainting;
mod stage;
mod stretch;
pub(crate) mod touch;
mod tracing;

pub(crate) use self::arrangement::View;
pub(crate) use self::artwork::ArtworkChoice;
pub(crate) use self::bezel::Shell;
#[cfg(browser)]
pub(crate) use self::blending::swap_red_and_blue;
use self::button_names::AsWritten;
pub(crate) use self::button_names::ButtonNames;
pub(crate) use self::fade::Fade;
pub(crate) use self::geometry::{Rect, Size};
pub(crate) use self::handheld::FirstFrame;
#[cfg(feature = "net")]
pub(crate) use self::icon::IconMask;
pub(crate) use self::look::{Density, Effects, FINGERTIP, Look, Renderer};
pub(crate) use self::notes::{Alert, INSPECTOR_COLUMNS, Inspection, Line, Notes, inspector_width};
pub use self::picture::Picture;
pub(crate) use self::proof::{is_ink_on_dark, proofread};
pub(crate) use self::raster::Paint;
#[cfg(browser)]
pub(crate) use self::repainting::PIXELS_IN_A_BAND;
pub(crate) use self::stretch::Stretch;
