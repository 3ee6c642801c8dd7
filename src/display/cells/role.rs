//! What a grid is for, as far as the names of the player's keys bear on it.

use crate::display::geometry::Rect;
use crate::machine::{Align, Block, Button, Face, Holds};

/// The glyphs of a legend, each with its button and the letter that it shows.
pub(super) const ICONS: [(&str, Button, &str); 2] = [("key-a", Button::A, "A"), ("key-b", Button::B, "B")];

/// A board game's legend is the cells `key-icon`, and beside each a row of the text `keys` that says what it does.
#[derive(Clone, Copy)]
pub(super) enum Role {
    Text {
        align: Align,
        is_a_legend: bool,
    },
    /// With the number of each of the icons.
    LegendIcons([Option<usize>; 2]),
    Glyphs,
}

impl Role {
    pub(super) fn of(block: &Block) -> Self {
        match &block.holds {
            &Holds::Text(align) => Self::Text { align, is_a_legend: block.name == "keys" },
            Holds::Glyphs(glyphs) if block.name == "key-icon" => {
                Self::LegendIcons(ICONS.map(|(name, ..)| glyphs.index_of(name).ok()))
            }
            Holds::Glyphs(_) => Self::Glyphs,
        }
    }
}

/// What is drawn in place of a row. With no letters, it only hides the row.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Hint {
    pub(super) letters: Vec<Face>,
    pub(super) area: Rect,
}
