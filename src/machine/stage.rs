//! The stage of an adventure: a printed set, and figures that can be stamped at any place on it.

use serde::{Deserialize, Serialize};

use crate::formats::colour::Colour;

/// Five hundred things, each with a marker, and the panel.
pub(crate) const MOST_STAMPS: usize = 2048;
pub(crate) const MOST_SCENERY: usize = 32;

/// A figure that is lit at one place. They sort from back to front. `S` is a segment's number or name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stamp<S = usize> {
    /// How far down the screen it stands. `None` is on the panel, over the cells.
    pub(crate) depth: Option<i16>,
    /// The middle of its foot.
    pub(crate) at: [i16; 2],
    pub(crate) segment: S,
    /// In thousandths.
    pub(crate) scale: u16,
    pub(crate) mirrored: bool,
    pub(crate) tint: Option<Colour>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Set {
    /// The drawing's path, in lower case.
    pub(crate) print: String,
    /// The ids of its parts that hide what is behind them, each with its depth.
    pub(crate) scenery: Vec<(String, i16)>,
}

impl<S> Stamp<S> {
    pub(crate) fn of<T>(&self, segment: T) -> Stamp<T> {
        let Self { depth, at, scale, mirrored, tint, .. } = *self;
        Stamp { depth, at, segment, scale, mirrored, tint }
    }
}
