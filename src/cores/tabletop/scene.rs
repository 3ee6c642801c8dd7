//! What the kit needs in order to show a game. It calls these on what the viewer may see.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Cell, Leaflet, Pen, Rules, Spot, palette};
use crate::cores::Mirror;
use crate::formats::colour::Colour;

/// The log begins under the second seat, and each further seat covers this many of its rows.
const ROWS_UNDER_A_SEAT: usize = 3;

pub(crate) trait Scene: Rules {
    /// Whether its table is rows that fill the glass and scroll. It then draws the seats, buttons and cursor itself,
    /// and `b` enlarges.
    const FILLS_THE_GLASS: bool = false;
    /// Otherwise a spot's choices are shown beside it, and the D-pad goes in and out of them.
    const OPENS_ONLY_WITH_A: bool = Self::FILLS_THE_GLASS;
    const CURSOR: Colour = palette::CURSOR;

    /// Whole, with what is hidden, in the game's own terms.
    fn save(&self) -> Value;

    /// The game's part of `state`. The kit adds to the entries of its list `players`.
    fn report(&self) -> Map<String, Value>;

    fn round(&self) -> u32;

    /// If it is not the seat's own.
    fn badge(&self, _seat: usize) -> Option<&Badge> {
        None
    }

    /// For the banner, after the name of the seat that must move.
    fn task(&self) -> &'static str {
        "TO PLAY"
    }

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

    /// The spot as it is when the D-pad has come to it by those cells, since the last pick.
    fn along(&self, spot: Spot<Self::Move>, _trail: &[Cell]) -> Spot<Self::Move> {
        spot
    }

    /// Roughly where a cell is on the glass, for the D-pad. The kit's own are asked for too.
    fn locate(&self, cell: &Cell, window: &Window) -> [i32; 2];

    /// Scrolls to what is being attended to.
    fn follow(&self, _focus: &Focus<'_, Self>, _window: &mut Window) {}

    /// The cell of a spot that is drawn in that cell of the glass.
    fn shown_in(&self, glass: Cell, _picked: &[Cell], _window: &Window) -> Option<Cell> {
        Some(glass)
    }

    /// If that cell of the glass is a scroll mark, scrolls and says so.
    fn slide(&self, _glass: &Cell, _picked: &[Cell], _window: &mut Window) -> bool {
        false
    }

    /// What is on a spot, enlarged.
    fn leaflet(&self, _picked: &[Cell], _on: &Cell) -> Option<Leaflet> {
        None
    }

    /// Which of the log's rows the table leaves in sight.
    fn rows_of_the_log(&self, rows: usize) -> Range<usize> {
        ROWS_UNDER_A_SEAT * self.seats().saturating_sub(2)..rows
    }

    /// What a light-up board shows of it.
    fn mirror(&self, _focus: &Focus<'_, Self>) -> Option<Mirror> {
        None
    }

    /// What the set-up menu shows of it, and its heading.
    fn draw_preview(&self, pen: &mut Pen<'_>) -> String;

    fn draw(&self, sight: &Sight<'_, Self>, pen: &mut Pen<'_>);
}

/// What the kit knows that a game may need in order to draw.
pub(crate) struct Sight<'a, P: Rules> {
    pub(crate) focus: Focus<'a, P>,
    pub(crate) window: &'a Window,
    /// Who plays each seat, in a word.
    pub(crate) holders: Vec<String>,
    pub(crate) keys: Vec<Key>,
    /// Where the coach is pointing.
    pub(crate) mark: Option<Cell>,
    pub(crate) is_coached: bool,
    /// By a notice or a leaflet.
    pub(crate) is_covered: bool,
}

/// One of the kit's own buttons.
pub(crate) struct Key {
    pub(crate) column: usize,
    pub(crate) icon: &'static str,
    pub(crate) name: &'static str,
    pub(crate) is_enabled: bool,
}

/// Which part of a large table is on the glass.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Window {
    /// The seat that is nearest the viewer.
    pub(crate) home: u8,
    /// The game says what each one scrolls.
    pub(crate) offsets: [u8; 8],
}

/// How a seat is known: by name, symbol and colour.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Badge {
    #[serde(deserialize_with = "crate::formats::toml_file::name")]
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
