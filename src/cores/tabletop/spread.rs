//! What a game lays out on a phone. It gives looks and words; what a tap does comes from its spots.

use serde::Serialize;

use super::{Cell, Popup, palette};
use crate::formats::colour::Colour;
use crate::language::Message;

/// A spot that has no tile here, and is not on the map, gets a plain one.
#[derive(Default)]
pub(crate) struct Spread {
    /// What is to be chosen now.
    pub(crate) task: Option<Message>,
    /// What the player must bear in mind, beside their hand.
    pub(crate) gauges: Vec<Chip>,
    /// One for each seat. The kit gives each its name, face and colours.
    pub(crate) seats: Vec<Tile>,
    /// A grid of the glass. It is shown as the game draws it, with every grid that lies exactly over or under it.
    pub(crate) map: Option<&'static str>,
    pub(crate) groups: Vec<Group>,
    /// The spot that is chosen as soon as the last pick is made.
    pub(crate) usual: Option<Cell>,
}

pub(crate) struct Group {
    pub(crate) form: Form,
    pub(crate) title: Message,
    pub(crate) tiles: Vec<Tile>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Form {
    /// Upright, with the picture over the name.
    Cards,
    /// Wide, with room for a note.
    Rows,
    /// Small, for what is held and not wanted now.
    Pills,
    /// In the corner, for ending the turn.
    Keys,
    /// On the table and not in the hand, with room for many chips.
    Pieces,
}

pub(crate) struct Tile {
    /// That of its spot. One that has no spot needs a cell of its own all the same.
    pub(crate) cell: Cell,
    pub(crate) name: Message,
    pub(crate) note: Message,
    /// Back to front.
    pub(crate) picture: Vec<Icon>,
    /// The other half of a card that is one thing or another.
    pub(crate) other_face: Option<Chip>,
    pub(crate) chips: Vec<Chip>,
    pub(crate) ink: Colour,
    pub(crate) pale: Colour,
    /// Whether picking it leads to no legal move.
    pub(crate) is_a_dead_end: bool,
    /// For while it has no spot to say so.
    pub(crate) about: Option<Message>,
    pub(crate) popup: Option<Popup>,
}

/// An icon with a number or a word or two.
pub(crate) struct Chip {
    pub(crate) icon: Icon,
    pub(crate) text: Message,
    /// What is said in its place to one who cannot see the icon.
    pub(crate) in_full: Option<Message>,
}

#[derive(Clone, Serialize)]
pub(crate) struct Icon {
    /// `GRID/GLYPH`, or `figure/NAME`.
    pub(super) path: String,
    pub(super) ink: Colour,
    pub(super) quarter_turns: u8,
}

impl Spread {
    /// A group with no tiles is not shown.
    pub(crate) fn add(&mut self, form: Form, title: Message, tiles: impl IntoIterator<Item = Tile>) {
        self.groups.push(Group { form, title, tiles: tiles.into_iter().collect() });
    }
}

impl Tile {
    pub(crate) fn new(cell: Cell, name: Message, picture: impl IntoIterator<Item = Icon>) -> Self {
        Self {
            cell,
            name,
            note: Message::default(),
            picture: picture.into_iter().collect(),
            other_face: None,
            chips: Vec::new(),
            ink: palette::INK,
            pale: palette::PLATE,
            is_a_dead_end: false,
            about: None,
            popup: None,
        }
    }

    pub(crate) fn of_a_seat(seat: usize) -> Self {
        Self::new(Cell::new("seat", 0, seat), Message::default(), [])
    }
}

impl Chip {
    pub(crate) fn new(icon: Icon, text: Message) -> Self {
        Self { icon, text, in_full: None }
    }

    /// The icon, with at most a number.
    pub(crate) fn brief(icon: Icon, number: impl ToString, in_full: Message) -> Self {
        Self { icon, text: Message::verbatim(number.to_string()), in_full: Some(in_full) }
    }
}

impl Icon {
    /// In a path, it takes the place of a grid.
    pub(crate) const FIGURE: &str = "figure";

    /// One of the drawings that the cells of that grid can show.
    pub(crate) fn glyph(grid: &str, glyph: &str, ink: Colour) -> Self {
        Self { path: format!("{grid}/{glyph}"), ink, quarter_turns: 0 }
    }

    /// One of those that can be stamped.
    pub(crate) fn figure(name: &str, ink: Colour) -> Self {
        Self::glyph(Self::FIGURE, name, ink)
    }
}
