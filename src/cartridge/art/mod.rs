//! All that a cartridge draws, at no particular size.

mod bezel;
mod cells;
mod figure;
mod glass;
mod layout;
mod load;
mod stage;
mod stencil;
mod title;
mod tracing;

use crate::cartridge::Artwork;
use crate::machine::Cells;

pub(crate) use self::bezel::Bezel;
pub(crate) use self::cells::{Glyphs, Grid, Placing};
pub(crate) use self::figure::Figure;
pub(crate) use self::glass::{Glass, Segment};
pub(crate) use self::layout::{ButtonPlace, Layout, ScreenPlace};
pub(crate) use self::stage::{ROOM, SetArt, Stage};
pub(crate) use self::stencil::{Stencil, coverage_of, coverage_of_a_picture};
pub(crate) use self::title::{lettering, typeset};
pub(crate) use self::tracing::Tracing;

pub(crate) struct Art {
    pub(crate) bezel: Bezel,
    /// One for each of the bezel's screens.
    pub(crate) glasses: Vec<Glass>,
    pub(crate) stage: Option<Stage>,
    /// Of a MAME set that has some.
    pub(crate) artwork: Option<Artwork>,
    /// False if a part failed to load, so that a name may be missing through no fault of its user's.
    pub(crate) is_whole: bool,
}

impl Art {
    pub(super) fn cells(&self) -> Cells {
        Cells::new(self.grids().map(|grid| grid.block.clone()))
    }

    /// Whether a game can swap a backdrop or size a grid.
    pub(crate) fn can_be_refitted(&self) -> bool {
        self.glasses.iter().any(|glass| !glass.other_backdrops.is_empty())
            || self.grids().any(|grid| grid.block.is_elastic)
    }

    pub(crate) fn grids(&self) -> impl Iterator<Item = &Grid> {
        self.glasses.iter().flat_map(|glass| &glass.grids)
    }
}
