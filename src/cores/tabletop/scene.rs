//! What the kit needs in order to show a game. It calls these on what the viewer may see.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Cell, Pen, Rules, Spot};
use crate::colour::Colour;

pub(crate) trait Scene: Rules {
    /// Whole, with what is hidden, in the game's own terms.
    fn save(&self) -> Value;

    /// The game's part of `state`. The kit adds to the entries of its list `players`.
    fn report(&self) -> Map<String, Value>;

    fn round(&self) -> u32;

    /// For the score bar, in a few letters.
    fn score(&self, seat: usize) -> String;

    /// The lines of a seat's turn screen.
    fn briefing(&self, seat: usize) -> Vec<String>;

    /// The lines of the result screen.
    fn summary(&self) -> Vec<String>;

    /// A name for the value that one of the game's options has here, and what it means.
    fn describe(&self, option: &str) -> (String, String);

    fn narrate(&self, event: &Self::Event) -> Beat;

    /// Where the cursor can be once those cells have been picked. It starts on the first.
    fn spots(&self, picked: &[Cell]) -> Vec<Spot<Self::Move>>;

    /// Roughly where a cell is on the glass, for the D-pad. The kit's own are asked for too.
    fn locate(&self, cell: &Cell) -> [i32; 2];

    /// What the set-up menu shows of it, and its heading.
    fn draw_preview(&self, pen: &mut Pen<'_>) -> String;

    fn draw(&self, focus: &Focus<'_, Self>, pen: &mut Pen<'_>);
}

/// How a seat is known: by name, symbol and colour.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Badge {
    pub(crate) name: String,
    pub(crate) symbol: String,
    pub(crate) ink: Colour,
    pub(crate) pale: Colour,
}

/// How one event is played out.
pub(crate) struct Beat {
    pub(crate) moment: Moment,
    /// For the log, with whom it is about.
    pub(crate) line: Option<(usize, String)>,
    pub(crate) sound: &'static str,
    /// In quarters of the beat.
    pub(crate) length: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Moment {
    Plain,
    NewTurn,
    /// What was hidden has been seen, so nothing before it can be undone.
    Reveal,
}

/// What the table is attending to.
pub(crate) enum Focus<'a, P: Rules> {
    Nothing,
    Event(&'a P::Event),
    Cursor { picked: &'a [Cell], on: &'a Spot<P::Move> },
}
