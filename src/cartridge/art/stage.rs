//! The stage of an adventure: the console's panel, and the cartridge's sets and figures.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use resvg::tiny_skia::{Rect, Transform};

use super::{Figure, Segment};
use crate::cartridge::{Shape, Sound, source};

/// Where a set lies on the panel's page: left, top, width and height.
pub(crate) const ROOM: [u16; 4] = [0, 40, 1168, 506];

#[derive(Default)]
pub(crate) struct Stage {
    /// By the name that it would have as one figure: each file of named figures, and one of those.
    pub(crate) sheets: BTreeMap<String, (String, String)>,
    /// By path, in lower case.
    pub(crate) sets: BTreeMap<String, SetArt>,
    /// Each with its box.
    pub(crate) figures: BTreeMap<String, (Arc<Figure>, Rect)>,
    /// The figures that keep their own colours.
    pub(crate) coloured: BTreeSet<String>,
    /// For a cartridge that has none of these names.
    pub(in crate::cartridge) sounds: Vec<(String, Sound)>,
}

pub(crate) struct SetArt {
    pub(crate) print: Shape,
    /// From the print to the page.
    pub(crate) placing: Transform,
    /// Only a minigame's has any.
    pub(crate) segments: Vec<Segment>,
}

impl Stage {
    pub(crate) fn set(&self, path: &str) -> Option<(&str, &SetArt)> {
        self.sets.get_key_value(&source::key(&source::tidy(path)?)).map(|(key, set)| (key.as_str(), set))
    }

    pub(in crate::cartridge) fn segment_names(&self) -> impl Iterator<Item = &String> {
        self.figures.keys().chain(self.sets.values().flat_map(|set| &set.segments).map(|segment| &segment.name))
    }
}
