//! What the kit needs in order to show a game. It is only ever given what the viewer may see.

use std::borrow::Cow;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[cfg(feature = "net")]
use super::spread::Spread;
use super::{Badge, Cell, Choice, Game, Hand, Move, Page, Pen, Popup, Rules, Seen, Spot};
use crate::cores::Mirror;
use crate::formats::colour::Colour;
use crate::language::Message;
use crate::machine::Options;

/// The log begins under the second seat, and each further seat covers this many of its rows.
const ROWS_UNDER_A_SEAT: usize = 3;

pub(crate) trait Presentation: Game {
    fn style(&self) -> Style;

    /// The game's part of `state`. The kit adds to the entries of its list `players`.
    fn report(&self, seen: &Seen<Self::Position>) -> Map<String, Value>;

    fn round(&self, seen: &Seen<Self::Position>) -> u32;

    /// With the name that [`Rules::name_the_seat`] has given it, if any.
    fn badge<'a>(&'a self, seen: &'a Seen<Self::Position>, seat: usize) -> Option<&'a Badge>;

    /// The lines of the turn screen, which a game with secret hands does not have.
    fn briefing(&self, _seen: &Seen<Self::Position>) -> Vec<Message> {
        Vec::new()
    }

    /// The lines of the result screen.
    fn summary(&self, seen: &Seen<Self::Position>) -> Vec<Message>;

    /// A name for the value that one of the game's options has here, and what it means.
    fn describe(&self, seen: &Seen<Self::Position>, option: &str) -> [Message; 2];

    /// The last rows of the set-up menu. Changing one does not deal the game anew.
    fn house_rules(&self, _seen: &Seen<Self::Position>, _options: &Options) -> Vec<HouseRule> {
        Vec::new()
    }

    /// What the set-up menu says of a player whom [`Game::deal`] has no room for.
    fn no_room_for(&self, name: &str) -> Message;

    fn narrate(&self, seen: &Seen<Self::Position>, event: &<Self::Position as Rules>::Event) -> Narration;

    /// How many drawings, one after another, share the time of that event.
    fn poses_in(&self, _seen: &Seen<Self::Position>, _event: &<Self::Position as Rules>::Event) -> u32 {
        1
    }

    /// Where the cursor can be once those cells have been picked. It starts on the first.
    fn spots(&self, seen: &Seen<Self::Position>, picked: &[Cell]) -> Vec<Spot<Move<Self>>>;

    /// The spot as it is when the D-pad has come to it by those cells, since the last pick.
    fn along(&self, _seen: &Seen<Self::Position>, spot: Spot<Move<Self>>, _trail: &[Cell]) -> Spot<Move<Self>> {
        spot
    }

    /// Roughly where a cell is on the glass, for the D-pad. The kit's own are asked for too.
    fn locate(&self, seen: &Seen<Self::Position>, cell: &Cell, scroll: &Scroll) -> [i32; 2];

    /// Scrolls to what is in focus.
    fn follow(&self, _seen: &Seen<Self::Position>, _focus: &Focus<'_, Self::Position>, _scroll: &mut Scroll) {}

    /// Maps a cell of the glass to the cell of the spot that is drawn there. They differ on a table that scrolls.
    fn shown_in(&self, _seen: &Seen<Self::Position>, glass: Cell, _picked: &[Cell], _scroll: &Scroll) -> Option<Cell> {
        Some(glass)
    }

    /// If that cell of the glass is a scroll mark, scrolls and says so.
    fn slide(&self, _seen: &Seen<Self::Position>, _glass: &Cell, _picked: &[Cell], _scroll: &mut Scroll) -> bool {
        false
    }

    /// The cells of the glass to keep in sight on a screen that cannot show it all, the most needed first.
    fn in_sight(&self, seen: &Seen<Self::Position>, focus: &Focus<'_, Self::Position>, scroll: &Scroll) -> Vec<Cell>;

    /// Buttons of its own that can be pressed now, with their names. A small screen shows them beside the help.
    fn buttons(&self, _seen: &Seen<Self::Position>, _picked: &[Cell]) -> Vec<(String, Cell)> {
        Vec::new()
    }

    /// Where a spot is drawn, which on a table that scrolls may be nowhere.
    fn drawn_in(&self, _seen: &Seen<Self::Position>, spot: &Cell, _scroll: &Scroll) -> Option<Cell> {
        Some(spot.clone())
    }

    /// The cell of the piece of the seat on turn, which can be dragged to where it is to go.
    fn piece(&self, _seen: &Seen<Self::Position>) -> Option<Cell> {
        None
    }

    /// What stands on a cell, whether or not the cursor can go there.
    fn standing_on(&self, _seen: &Seen<Self::Position>, _cell: &Cell) -> Option<Message> {
        None
    }

    /// What is on a spot, enlarged.
    fn popup(&self, _seen: &Seen<Self::Position>, _picked: &[Cell], _on: &Cell) -> Option<Popup> {
        None
    }

    /// Which of the log's rows the table leaves in sight.
    fn rows_of_the_log(&self, seen: &Seen<Self::Position>, rows: usize) -> Range<usize> {
        (ROWS_UNDER_A_SEAT * seen.seats().saturating_sub(2)).min(rows)..rows
    }

    /// What a phone shows to that seat, or else to a watcher. `picked` is `None` unless the seat must decide.
    #[cfg(feature = "net")]
    fn spread(&self, _seen: &Seen<Self::Position>, _viewer: Option<usize>, _picked: Option<&[Cell]>) -> Spread {
        Spread::default()
    }

    /// What a light-up board shows of it.
    fn mirror(&self, _seen: &Seen<Self::Position>, _focus: &Focus<'_, Self::Position>) -> Option<Mirror> {
        None
    }

    /// Draws what the set-up menu shows of it, and gives its heading.
    fn draw_preview(&self, seen: &Seen<Self::Position>, pen: &mut Pen<'_>) -> Message;

    /// Draws all but the log, the coach, notices, popups, the clocks and the help line.
    fn draw(&self, seen: &Seen<Self::Position>, ui: &Ui<'_, Self::Position>, pen: &mut Pen<'_>);
}

/// A row of the set-up menu, with a name for its present value and what that means.
pub(crate) struct HouseRule {
    pub(crate) choice: Choice,
    pub(crate) value: Message,
    pub(crate) about: Message,
}

/// How the buttons and the log behave in a game.
#[derive(Clone, Copy, Default)]
pub(crate) struct Style {
    pub(crate) d_pad: DPad,
    pub(crate) log: LogPlace,
    /// Whether `b` enlarges what is under the cursor. Otherwise it undoes.
    pub(crate) b_reads: bool,
    /// Whether a pick's choices take the place of the hand, which then comes back after each move or failed drop.
    pub(crate) choices_hide_the_hand: bool,
    /// Whether the cursor goes to the first spot after every move, and not only as a turn begins.
    pub(crate) restarts_the_cursor: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum DPad {
    /// It goes to the nearest spot.
    #[default]
    Free,
    /// Up and down also go in and out of a spot's choices, which are shown beside it.
    EntersChoices,
    /// Left and right never leave the row.
    KeepsToRows,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum LogPlace {
    /// Always in sight, with arrows that scroll it.
    #[default]
    Beside,
    /// Its last lines are always in sight. A button opens all of it, as pages.
    Paged,
}

/// What a view knows that a game may need in order to draw.
pub(crate) struct Ui<'a, P: Rules> {
    pub(crate) focus: Focus<'a, P>,
    /// Which drawing of the event is due, from 0. See [`Presentation::poses_in`].
    pub(crate) pose: u8,
    pub(crate) scroll: &'a Scroll,
    /// Each seat's badge, and a word for who plays it.
    pub(crate) seats: Vec<(&'a Badge, Message)>,
    /// `None` once the game is over.
    pub(crate) on_turn: Option<usize>,
    /// It is not the position's if people have resigned.
    pub(crate) winner: Option<usize>,
    pub(crate) keys: Vec<Key>,
    /// `None` while the timer is not shown.
    pub(crate) timer_tint: Option<Colour>,
    /// Where the coach is pointing.
    pub(crate) mark: Option<Cell>,
    /// Whether a notice or a popup covers the table.
    pub(crate) is_covered: bool,
    pub(crate) page: Option<Page>,
    /// `None` unless a person must act, and others can see the screen.
    pub(crate) hand: Option<Hand>,
}

/// One of the kit's own buttons.
pub(crate) struct Key {
    pub(crate) column: usize,
    pub(crate) icon: &'static str,
    pub(crate) name: Message,
    pub(crate) is_enabled: bool,
}

/// Which part of a large table is on the glass.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Scroll {
    /// The seat that is nearest the viewer.
    pub(crate) home: u8,
    /// The game says what each one scrolls.
    pub(crate) offsets: [u8; 8],
    /// Whether the table must leave room for the coach.
    #[serde(skip)]
    pub(crate) is_coached: bool,
}

/// How one event is played out.
pub(crate) struct Narration {
    /// For the log.
    pub(crate) line: Option<Message>,
    /// Whose symbol marks that line.
    pub(crate) seat: Option<usize>,
    pub(crate) sound: Cow<'static, str>,
    /// In quarters of the beat.
    pub(crate) length: u32,
}

/// The event or the spot that is highlighted.
pub(crate) enum Focus<'a, P: Rules> {
    Nothing,
    Event(&'a P::Event),
    Cursor { picked: &'a [Cell], on: &'a Spot<P::Move> },
}
