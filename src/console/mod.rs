//! The console: a second state machine around the first, with the shelf, menus, saves, rewind and
//! replays. It keeps no time of its own, and meets files only through `store` and `play_script`.

mod bindings;
mod capture;
mod controls;
mod game;
mod input;
mod inspector;
mod keeping;
mod keys_card;
mod labels;
mod menu;
mod mirroring;
mod notices;
mod outputs;
mod pace;
pub(crate) mod play_script;
mod shelf;
mod slot;
pub(crate) mod store;
#[cfg(test)]
mod survival;
mod viewing;

use std::collections::BTreeMap;
use std::mem;
use std::path::PathBuf;
use std::rc::Rc;

pub(crate) use self::bindings::{Control, Device, Source};
use self::game::Activity;
pub(crate) use self::game::{Bots, Change, Game};
use self::input::Hands;
pub(crate) use self::inspector::Inspector;
use self::keeping::Keeping;
pub(crate) use self::keys_card::KeysCard;
pub(crate) use self::labels::{KeyLetters, PadStyle};
use self::menu::Pages;
pub(crate) use self::notices::Beep;
use self::notices::Notices;
pub(crate) use self::outputs::{Output, Outputs};
use self::pace::Pace;
use self::shelf::Shelf;
use self::slot::Slot;
use self::store::{Settings, Store};
use self::viewing::Viewing;
use crate::cartridge::Cartridge;
use crate::cores::Setup;
use crate::diagnostics::Fault;
use crate::display::overlay::Overlay;
use crate::display::{Opening, Picture, Rect, Shell, Size};
use crate::machine::Machine;

/// How much of the console there is around a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    /// Every button goes straight to the cartridge.
    NoMenus,
    /// For a cartridge's own tests, which must not see the player's folders.
    Sealed,
    Everything,
}

/// What the console cannot do by itself.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Quit,
    /// Try a stranger's cartridge somewhere safe, then call [`Console::answer_trial`].
    Trial(PathBuf),
}

pub(crate) struct Console {
    pub(crate) game: Game,
    /// Goes up whenever the cartridge is another, or is loaded again.
    pub(crate) edition: u32,
    pub(crate) settings: Settings,
    pub(crate) keys_card: KeysCard,
    /// The models of the pads that are plugged in.
    pub(crate) pads: BTreeMap<String, PadStyle>,
    /// `None` with no window, where a game's hints stay as they were written.
    pub(crate) keyboard: Option<KeyLetters>,
    /// Raised when either of those, the device in use or the bindings change.
    revision: u32,
    /// Of screenshots; the picture's own size if `None`.
    pub(crate) picture_size: Option<Size>,
    pub(crate) bots: Bots,
    reach: Reach,
    slot: Slot,
    store: Store,
    keeping: Keeping,
    hands: Hands,
    pace: Pace,
    pages: Pages,
    notices: Notices,
    /// While this shows, the game is an empty handheld.
    shelf: Option<Shelf>,
    viewing: Option<Viewing>,
    requests: Vec<Request>,
    cues: Vec<usize>,
    board: Option<crate::light_board::Link>,
}

impl Console {
    /// One that stores nothing.
    pub(crate) fn new(cartridge: Rc<Cartridge>, setup: Setup, reach: Reach) -> Result<Self, Fault> {
        Self::with_store(cartridge, setup, reach, Store::of_nothing())
    }

    pub(crate) fn with_store(
        cartridge: Rc<Cartridge>,
        mut setup: Setup,
        reach: Reach,
        mut store: Store,
    ) -> Result<Self, Fault> {
        let (settings, keeping) = (store.read_settings(), Keeping::open(&mut store, &cartridge));
        setup.battery = keeping.battery();
        Ok(Self {
            game: Game::new(cartridge, &setup)?,
            edition: 0,
            settings,
            keys_card: KeysCard::Hidden,
            pads: BTreeMap::new(),
            keyboard: None,
            revision: 1,
            picture_size: None,
            bots: Bots::default(),
            reach,
            slot: Slot::new(setup),
            store,
            keeping,
            hands: Hands::default(),
            pace: Pace::default(),
            pages: Pages::default(),
            notices: Notices::default(),
            shelf: None,
            viewing: None,
            requests: Vec::new(),
            cues: Vec::new(),
            board: None,
        })
    }

    pub(crate) fn machine(&self) -> &Machine {
        self.game.machine()
    }

    pub(crate) fn cartridge(&self) -> &Cartridge {
        &self.game.cartridge
    }

    /// Runs a sixtieth of a second. If the cartridge's rules fail, the game halts and the console goes on.
    pub(crate) fn tick(&mut self) -> Result<(), Fault> {
        self.cues.clear();
        if !self.has_menus() {
            self.game.ask_the_bots(self.bots)?;
            self.game.tick()?;
            self.cues.extend(&self.game.machine().world().cues);
            return Ok(());
        }
        self.notices.tick();
        self.tick_the_hands();
        if self.is_running() {
            return Fault::contain(|| self.run()).inspect_err(|fault| self.slot.fail(fault.clone()));
        }
        self.game.settle();
        Ok(())
    }

    /// The sounds that the last tick cued.
    pub(crate) fn cues(&self) -> &[usize] {
        &self.cues
    }

    /// Whether pads shake with a sound. Nobody is to blame in a replay, or behind a clock.
    pub(crate) fn rumbles_at(&self, sound: usize) -> bool {
        let is_played = self.viewing.is_none() && self.game.report().activity != Activity::Idle;
        self.settings.rumble && is_played && self.cartridge().sounds.get(sound).is_some_and(|sound| sound.rumbles)
    }

    /// How many of the coming ticks will show and sound nothing new, unless there is input.
    /// `None` means all of them.
    pub(crate) fn quiet_ticks(&self) -> Option<u32> {
        let game = self.is_running().then(|| self.quiet_ticks_of_the_game());
        [game, self.hands.quiet_ticks(), self.pages.quiet_ticks(), self.notices.quiet_ticks()]
            .into_iter()
            .flatten()
            .min()
    }

    pub(crate) fn has_menus(&self) -> bool {
        self.reach != Reach::NoMenus
    }

    pub(crate) fn is_viewing(&self) -> bool {
        self.viewing.is_some()
    }

    /// Whether game time passes.
    pub(crate) fn is_running(&self) -> bool {
        !self.is_in_a_menu() && !self.slot.is_halted() && !self.viewing.as_ref().is_some_and(Viewing::is_over)
    }

    pub(crate) fn is_in_a_menu(&self) -> bool {
        self.shelf.is_some() || !self.pages.is_empty()
    }

    /// Whether something would be missed if the game ran on unwatched. A clock must, or its alarm could not ring.
    pub(crate) fn needs_watching(&mut self) -> bool {
        self.viewing.is_some() || self.activity() != Activity::Idle
    }

    fn activity(&mut self) -> Activity {
        // A report that fails is told of by the tick that next reads it.
        let _ = self.game.read_the_report();
        self.game.report().activity
    }

    /// Brings a picture up to date, and gives the boxes that must be painted again.
    pub(crate) fn show_on(&self, picture: &mut Picture) -> Vec<Rect> {
        [picture.update_for(self, &self.game.fade, self.shell()), picture.overlay(self.overlay())].concat()
    }

    pub(crate) fn opening(&self) -> Opening {
        Opening { fitting: self.machine().lcd().fitting.clone(), shell: self.shell() }
    }

    fn shell(&self) -> Shell {
        let is_scripted = self.viewing.is_some() || !self.has_menus();
        let sunk = if is_scripted { self.game.input().held.by_anyone() } else { self.hands.held() };
        Shell { sunk, keys_card: self.keys_card != KeysCard::Hidden && !self.is_in_a_menu() }
    }

    pub(crate) fn overlay(&self) -> Overlay {
        let shelf = self.shelf.as_ref().map(|shelf| shelf.view(self));
        Overlay { shelf, page: self.page_view(), badge: self.badge() }
    }

    /// The size at which the handheld is drawn when nothing says otherwise.
    pub(crate) fn natural_size(&self) -> Size {
        self.settings.view.size(&self.cartridge().art)
    }

    pub(crate) fn take_requests(&mut self) -> Vec<Request> {
        mem::take(&mut self.requests)
    }

    /// Changes a setting now, and in the file.
    pub(crate) fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.relabel();
            self.store.change_settings(change);
        }
    }
}
