//! What the console shows of itself, in words and names. Where it all goes is the layouts' business.

use std::sync::Arc;

use image::RgbImage;

use crate::display::Density;
use crate::formats::colour::Colour;
use crate::machine::{Button, Lcd, dot_matrix};

/// Letters on a line of a page.
pub(crate) const PAGE_COLUMNS: usize = 38;
/// Rows, or lines of text, on a page.
pub(crate) const PAGE_ROWS: usize = 9;
pub(crate) const ROWS_BESIDE_A_CODE: usize = 5;
pub(crate) const KEY_COLUMNS: usize = 13;
pub(crate) const SHELF_PLACES: usize = 4;
pub(crate) const MOST_ON_A_TOUCH_SHELF: usize = 12;
pub(super) const SHELF_COLUMNS: usize = 44;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Overlay {
    /// Fills the first screen.
    pub(crate) shelf: Option<ShelfView>,
    /// Floats over the whole handheld.
    pub(crate) page: Option<PageView>,
    pub(crate) badge: Option<Badge>,
    /// Under the handheld.
    pub(crate) keys: Option<Arc<KeysView>>,
    /// The screen's, while it is laid out for fingers. A page then has all its rows, and its texts in paragraphs.
    pub(crate) touch: Option<Density>,
    /// What a finger is on.
    pub(crate) pressed: Option<Target>,
}

/// A list that a finger can drag.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Scrolling {
    /// The first entry in sight, and the most that that can be.
    pub(crate) first: usize,
    pub(crate) last: usize,
    /// So many entries go by for so many pixels.
    pub(crate) step: usize,
    pub(crate) pitch: i32,
    pub(crate) is_horizontal: bool,
}

/// What the mouse or a finger can be on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Target {
    /// Counted from the very first row or cartridge, not from the first in sight.
    Entry(usize),
    Step {
        entry: usize,
        forward: bool,
    },
    Scroll {
        forward: bool,
    },
    /// Brings that entry to the top, and leaves the cursor where it is.
    ScrollTo(usize),
    Back,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct PageView {
    pub(crate) icon: &'static str,
    pub(crate) title: String,
    /// Above the rows.
    pub(crate) text: Vec<String>,
    /// The lines after those, for which there is no room.
    pub(crate) left_out: Vec<String>,
    /// A question or a notice, and not a page to be read: its text is centred, under its icon.
    pub(crate) is_brief: bool,
    /// Those in sight, of which the first is number `first` of `total`.
    pub(crate) rows: Vec<RowView>,
    pub(crate) first: usize,
    pub(crate) total: usize,
    pub(crate) chosen: usize,
    /// Where a finger has left its rows or its text.
    pub(crate) scrolled_to: Option<usize>,
    pub(crate) pane: Option<Pane>,
    /// In place of a pane, on a page with rows and no text.
    pub(crate) code: Option<CodeView>,
    /// Under the rows: more about the chosen one than a note can say.
    pub(crate) detail: Option<Vec<String>>,
    /// In place of the rows. Its keys are the entries.
    pub(crate) keyboard: Option<KeyboardView>,
    /// About the chosen row.
    pub(crate) note: String,
    pub(crate) hints: Vec<Hint>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct KeyboardView {
    /// What has been typed.
    pub(crate) text: String,
    pub(crate) keys: Vec<KeyView>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct KeyView {
    /// Shown in place of the label, unless it is empty.
    pub(crate) icon: &'static str,
    pub(crate) label: String,
    /// How many of the [`KEY_COLUMNS`] it takes.
    pub(crate) columns: usize,
}

/// A link for a phone's camera, beside the rows.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct CodeView {
    pub(crate) link: Option<String>,
    /// Shown while there is no link.
    pub(crate) icon: &'static str,
    /// Up to 18 letters over a link, and a few lines with none.
    pub(crate) caption: String,
}

/// A small picture of the game, beside the rows.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Pane {
    pub(crate) lcd: Option<Lcd>,
    pub(crate) caption: String,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct RowView {
    /// An id in `sprites/console/icons.svg`.
    pub(crate) icon: &'static str,
    pub(crate) label: String,
    pub(crate) value: RowValue,
    pub(crate) is_faint: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) enum RowValue {
    #[default]
    None,
    Text(String),
    Switch(bool),
    /// Changed by left and right.
    Stepper(String),
}

/// A key or pad button, and what it does here.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Hint {
    pub(crate) key: String,
    pub(crate) does: String,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct ShelfView {
    /// Those in sight, of which the first is number `first` of `total`.
    pub(crate) cartridges: Vec<CartridgeView>,
    pub(crate) first: usize,
    pub(crate) total: usize,
    /// The buttons are numbered on from the cartridges.
    pub(crate) buttons: Vec<RowView>,
    /// Its value is the name of the one who is playing, in up to ten letters. It is numbered after the buttons.
    pub(crate) player: RowView,
    pub(crate) chosen: usize,
    /// The one that was last chosen.
    pub(crate) cartridge: usize,
    /// Where a finger has left it.
    pub(crate) scrolled_to: Option<usize>,
    /// As in "2 of 6"; empty while a button is chosen.
    pub(crate) counter: String,
    pub(crate) heading: String,
    pub(crate) aside: String,
    pub(crate) about: String,
    pub(crate) footnote: RowView,
    pub(crate) hint: Hint,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct CartridgeView {
    pub(crate) title: String,
    pub(crate) plastic: Colour,
    pub(crate) picture: Option<Arc<RgbImage>>,
    /// Shown while there is no picture.
    pub(crate) icon: &'static str,
    pub(crate) players: String,
    pub(crate) best: String,
    /// Across the picture, if a game is waiting.
    pub(crate) ribbon: Option<String>,
}

/// What the keys of a keyboard, or the buttons of a pad, do in this game.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct KeysView {
    pub(crate) is_a_pad: bool,
    /// The most needed first, but the last is shown however little room there is.
    pub(crate) actions: Vec<ActionView>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct ActionView {
    pub(crate) buttons: Vec<Button>,
    /// One for each of the buttons.
    pub(crate) keys: Vec<String>,
    pub(crate) does: String,
    /// It begins a game, so it stands out.
    pub(crate) starts: bool,
    /// A game can be played without it.
    pub(crate) is_aside: bool,
}

/// A few words at the top of the window, which hold nothing up.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Badge {
    pub(crate) icon: &'static str,
    pub(crate) text: String,
}

impl ShelfView {
    pub(crate) fn lines_about(&self) -> Vec<String> {
        dot_matrix::wrap(&self.about, SHELF_COLUMNS)
    }
}

impl RowView {
    /// As `look` prints it.
    pub(crate) fn line(&self) -> String {
        match &self.value {
            RowValue::None => self.label.clone(),
            RowValue::Text(value) | RowValue::Stepper(value) => format!("{}: {value}", self.label),
            RowValue::Switch(on) => format!("{}: {}", self.label, if *on { "on" } else { "off" }),
        }
    }
}
