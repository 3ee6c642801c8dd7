//! The contract between the machine and a game's rules.

use std::any::Any;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Button, ObjectId, Options, Seat, World};
use crate::diagnostics::Fault;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Event<'a> {
    PowerOn,
    Press(Seat, Button),
    Release(Seat, Button),
    /// The pointer moved onto another thing, or off everything.
    Point,
    PointerDown,
    PointerUp,
    /// The time of day or the date changed.
    Minute,
    /// That option, which is one of the catalogue's `switches`, has a new value.
    Switch(&'a str),
    Alarm(ObjectId, &'a str),
    Move(&'a str),
    /// One from a [`World::journal`]. It cuts short whatever is being shown.
    Action(&'a str),
}

/// A game's rules. A core lights segments and cues sounds through the world; it never draws.
pub(crate) trait Core: Any {
    fn handle(&mut self, world: &mut World, event: Event<'_>) -> Result<(), Fault>;

    /// Whether it has work in the coming tick even if nothing happens, as a running chip has.
    fn wants_ticks(&self) -> bool {
        false
    }

    /// How many ticks of that work are sure to show and sound nothing new, unless there is input.
    fn quiet_ticks(&self, _: &World) -> u32 {
        0
    }

    /// That work. It comes after the tick's input and alarms.
    fn tick(&mut self, _: &mut World) -> Result<(), Fault> {
        Ok(())
    }

    /// What the player may know. Asking changes nothing.
    fn report(&self, world: &World) -> Result<Map<String, Value>, Fault>;

    fn status(&self, world: &World) -> Result<Status, Fault>;

    /// Whether a button that would end most games has a harmless use in this one.
    fn plays_on_after(&self, _: Button) -> bool {
        false
    }

    /// What the core keeps for one object.
    fn fields(&self, object: ObjectId) -> Map<String, Value>;

    /// What the inspector shows in place of alarms and objects, for a core whose state is not made of those.
    fn topics(&self) -> Vec<Topic> {
        Vec::new()
    }

    /// All that the core remembers beyond the world.
    fn save(&self) -> Value;

    /// The world and the save with every secret out of sight. `None` if none shows.
    fn save_covered(&self, _: &World) -> Result<Option<(World, Value)>, Fault> {
        Ok(None)
    }

    /// Takes up a saved state that goes with `world`, or says why not and stays as it was.
    fn load(&mut self, world: &mut World, saved: &Value) -> Result<(), String>;

    /// 1 if its replays are made of input, and 2 if they are made of its [`World::journal`].
    fn replay_format(&self) -> u32 {
        1
    }

    /// The code of the language that the game is speaking, if it says.
    fn language(&self) -> Option<&str> {
        None
    }

    /// `None` if the texts on the glass say it all as they stand.
    fn transcript(&self) -> Option<Transcript> {
        None
    }

    /// `None` unless the game is played in moves.
    fn turns(&self) -> Option<&dyn Turns> {
        None
    }
}

/// What the glass says, whole and in the order to read it, for one who cannot see it. Buttons are still marks.
#[derive(Default)]
pub(crate) struct Transcript {
    pub(crate) sentences: Vec<String>,
    /// What the cursor is on.
    pub(crate) cursor: Option<String>,
    /// Oldest first.
    pub(crate) log: Vec<String>,
}

/// A part of the inspector's panel.
pub(crate) struct Topic {
    pub(crate) heading: String,
    /// Each is cut short at the panel's edge.
    pub(crate) lines: Vec<String>,
    /// These follow, and are wrapped.
    pub(crate) words: String,
}

/// What every core tells the console of its game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Status {
    /// False while it shows a clock, a title or a menu.
    pub(crate) is_playing: bool,
    pub(crate) is_over: bool,
    pub(crate) score: Option<i64>,
    /// Whether going back would show one person what only another may see. `None` in a game that never has secrets.
    pub(crate) has_secrets: Option<bool>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Awaited {
    /// Nothing happens by itself, as is also so once the game is over.
    Person,
    Alarm,
    Bot,
}

/// A bot's search, which owns all that it may know.
/// Each call does a few milliseconds of it, and the last gives the move.
pub(crate) type BotSearch = Box<dyn FnMut() -> Option<String> + Send>;

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum BadMove {
    /// It was understood, and a rule forbids it.
    #[error("`{text}` is refused: {rule}")]
    Refused { text: String, rule: String },
    /// It names no move, or the game is not waiting for one.
    #[error("{0}")]
    Unplayable(String),
}

/// How a board game ended for the people in it.
pub(crate) struct GameResult {
    /// The same for one deal with the same players, however often it is played to its end.
    pub(crate) id: String,
    /// In the order of their seats, each with their name if they have one.
    pub(crate) people: Vec<(Option<String>, Standing)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Standing {
    Won,
    Drawn,
    Lost,
}

/// What a seat at a distant table asks for. It stands until the machine is told of the answer, so it can be sent again.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Wish {
    /// `after` is the number of the last step that the seat had seen.
    Move {
        after: u32,
        text: String,
    },
    Rematch,
    /// For the set-up menu of a game on this handheld.
    Leave,
}

/// What a turn-based core adds to the contract. Bots live outside the machine, which only says that
/// it waits for one; the move then comes as input, so replays and rewind never search.
pub(crate) trait Turns {
    fn awaited(&self) -> Awaited;

    /// Those of the person who must act now.
    fn moves(&self) -> Vec<String>;

    /// Says why a move would be refused now.
    fn check(&self, text: &str) -> Result<(), BadMove>;

    /// `None` unless a bot is awaited.
    fn bot_search(&self) -> Option<BotSearch>;

    /// Whether several people are playing it, so that going back could undo another's move.
    fn is_shared(&self) -> bool {
        false
    }

    /// The options as its own set-up menu has left them, if it has one.
    fn chosen_options(&self) -> Option<&Options> {
        None
    }

    /// Whether that menu has a row for an option.
    fn sets_up(&self, _option: &str) -> bool {
        false
    }

    /// `None` unless a game that counts is over.
    fn result(&self) -> Option<GameResult> {
        None
    }

    fn wish(&self) -> Option<&Wish> {
        None
    }
}
