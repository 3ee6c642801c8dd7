//! What the menus and the shelf are told, and what they ask the console to do.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use super::capture::Capture;
use super::input::{Control, Device};
use super::notices::Beep;
use super::online::{OnlineCommand, OnlinePage};
use super::phones::Order;
use super::store::wins::Tally;
use super::store::{Folder, PlayerId, Save, SaveFile, Setting};
use crate::cartridge::{Handheld, Origin};
use crate::diagnostics::Fault;
use crate::display::overlay::Target;
use crate::language::{Language, Message};
use crate::machine::{Button, Label};

/// Input for the front page, or else for the shelf.
#[derive(Clone, Copy)]
pub(crate) enum Navigation {
    Press(Button),
    /// A direction is still held. A long list goes by more `places` at a time the longer it is.
    Repeat {
        button: Button,
        places: usize,
    },
    Wheel {
        forward: bool,
    },
    /// By a screenful.
    Scroll {
        forward: bool,
    },
    /// Brings that entry to the top of a list that is laid out for fingers.
    ScrollTo(usize),
    Point(Target),
}

/// What a keyboard gives the page that is being typed on.
pub(crate) enum Keystroke {
    Text(String),
    /// What an input method has so far, which is shown but is not yet part of the text.
    Composing(String),
    Erase,
    Enter,
}

/// What comes of a [`Navigation`].
#[derive(Default)]
pub(crate) struct Response {
    pub(super) beep: Option<Beep>,
    pub(super) command: Option<Command>,
}

#[derive(Clone)]
pub(crate) enum Command {
    Open(Page),
    /// In the front page's place.
    TurnTo(Page),
    /// The same, with the cursor where it is.
    Change(Page),
    GoBack,
    /// Closes every page.
    PlayOn,
    /// Closes a question, and does what it asked about.
    Confirm(Box<Command>),
    Set(Setting),
    /// `None` follows the system.
    Speak(Option<Language>),
    /// Closes every page, and shows the strip of keys until they have been used again.
    ShowTheKeys,
    Browse,
    LookIn {
        folder: PathBuf,
        came_from: Option<PathBuf>,
    },
    /// Puts a folder's MAME sets on the shelf, or takes them off.
    Shelve {
        folder: PathBuf,
        is_wanted: bool,
    },
    ShowTheCopies,
    /// Takes the host's copy of a cartridge off the shelf.
    Discard(PathBuf),
    Start(Origin),
    Leave(Exit),
    Restart,
    /// In place of the game that was offered.
    NewGame,
    ChooseSlot(Purpose),
    Save(u32),
    SaveToAFile,
    ChooseASaveFile,
    Load(Rc<Save>),
    /// By so many ticks.
    Rewind(u64),
    Capture(Capture),
    /// Closes the menus, and presses one of the handheld's buttons.
    Press(Button),
    /// `text` is as `--set` takes it.
    SetOption {
        name: String,
        text: String,
    },
    /// Opens the host's file picker, over the page that waits for the file.
    PickAFileFor(Page),
    ShowPlayers,
    PlayAs(PlayerId),
    NextPlayer {
        forward: bool,
    },
    ChangePlayers(PlayerChange),
    Phones(Order),
    ShowWins,
    OpenReplay(PathBuf),
    RestartReplay,
    StopReplay,
    Online(OnlineCommand),
}

/// What a game is left for.
#[derive(Clone)]
pub(crate) enum Exit {
    Shelf,
    /// With the save to load in it, if that is what was opened.
    Cartridge(Origin, Option<Arc<SaveFile>>),
    Quit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Save,
    Load,
}

/// `None` for an empty slot.
pub(super) type SlotContent = Option<Result<Rc<Save>, Fault>>;

/// One page of the menus. Its rows are made anew from the console's state whenever they are needed.
#[derive(Clone)]
pub(crate) enum Page {
    Pause,
    /// The offer to resume a game.
    Offer(Label),
    /// Each with its number.
    Slots(Purpose, Vec<(u32, SlotContent)>),
    /// Numbered from 0.
    Help(usize),
    Extras,
    Options,
    Players,
    /// The players, for one to be picked.
    Whom(PlayerAction),
    Typing(Typing),
    Wins(Vec<(Message, Tally)>),
    /// One that has opened by itself closes once every seat is taken.
    Phones {
        is_an_invitation: bool,
    },
    /// One seat's.
    Phone(usize),
    BestGames,
    Settings,
    Effects,
    Artwork,
    Devices,
    Bindings(Device),
    SecondKeys,
    /// Waits for the next key or pad button.
    NewBinding {
        device: Device,
        control: Control,
        ticks_left: u32,
    },
    Folder(Rc<Folder>),
    SaveFiles(Rc<[SaveFile]>),
    /// The host's copies of cartridges, each with its title.
    Copies(Vec<(String, PathBuf)>),
    /// While it is in front, a file that is opened is that option's value.
    FileFor {
        option: String,
    },
    Find(Search),
    Online(OnlinePage),
    Question(Question, Box<Command>),
    /// A title, and why something was not done.
    Refusal(Message, Message),
}

#[derive(Clone)]
pub(crate) enum PlayerChange {
    Add(String),
    Rename(PlayerId, String),
    Remove(PlayerId),
    BringBack(PlayerId),
}

#[derive(Clone, Copy)]
pub(crate) enum PlayerAction {
    Rename,
    Remove,
    BringBack,
}

/// A line that is being typed, and the keyboard on the screen.
#[derive(Clone)]
pub(crate) struct Typing {
    pub(super) subject: Subject,
    pub(super) text: String,
    pub(super) composing: String,
    pub(super) alphabet: usize,
    /// For the next letter only.
    pub(super) flips_the_case: bool,
    /// The key that it is on, once it has been moved.
    pub(super) cursor: Option<usize>,
    /// Whether the arrows were used last, so that Enter presses that key.
    pub(super) is_picking: bool,
}

/// What is being typed.
#[derive(Clone)]
pub(crate) enum Subject {
    NewPlayer,
    Player(PlayerId),
    Option { name: String, label: Message },
    Server,
    Link,
}

/// The handhelds on the shelf, and which of them to show.
#[derive(Clone)]
pub(crate) struct Search {
    pub(super) sets: Rc<[(Origin, &'static Handheld)]>,
    pub(super) maker: Option<&'static str>,
    pub(super) letter: Option<char>,
}

/// Put before a command that would lose something.
#[derive(Clone)]
pub(crate) struct Question {
    pub(super) title: Message,
    pub(super) text: Message,
    pub(super) yes: Message,
}

impl Navigation {
    /// A list stays where a finger has left it, until keys or a wheel send the cursor along it.
    pub(super) fn scroll(self, scrolled_to: &mut Option<usize>, runs_along: [Button; 2]) {
        match self {
            Self::ScrollTo(first) => *scrolled_to = Some(first),
            Self::Press(button) | Self::Repeat { button, .. } if !runs_along.contains(&button) => {}
            Self::Point(_) => {}
            _ => *scrolled_to = None,
        }
    }
}

impl Response {
    pub(super) fn moved(has_moved: bool) -> Self {
        Self { beep: has_moved.then_some(Beep::Move), command: None }
    }

    /// With no command there is no beep either.
    pub(super) fn doing(beep: Beep, command: Option<Command>) -> Self {
        Self { beep: command.is_some().then_some(beep), command }
    }
}

/// The place that is some `places` on from `at`, among `count`.
pub(super) fn stepped(at: usize, count: usize, forward: bool, places: usize, wraps: bool) -> usize {
    let last = count.saturating_sub(1);
    match forward {
        true if at >= last && wraps => 0,
        false if at == 0 && wraps => last,
        true => (at + places).min(last),
        false => at.saturating_sub(places),
    }
}
