//! The console itself. It owns the parts, gives input to one of them, and carries out the commands that come back.

mod cartridges;
mod commands;
mod input;
mod players;
mod questions;
mod typing;
mod view;

use std::rc::Rc;

use super::capture::Camera;
use super::command::Navigation;
use super::input::{Devices, Held, KeyHints};
use super::menu::Menus;
use super::notices::{Notice, Notices};
use super::players::Players;
use super::players::tally::Scorekeeper;
use super::running::RunningGame;
use super::saves::Saves;
use super::shelf::Shelf;
use super::store::{Setting, Settings, Store};
use crate::cartridge::{Cartridge, Origin};
use crate::cores::{self, Setup};
use crate::diagnostics::Fault;
use crate::display::Size;
use crate::host::Job;
use crate::language::{Language, Message, message};
use crate::light_board::Link;
use crate::machine::Machine;

/// How much of the console there is around a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    /// Every button goes straight to the cartridge.
    NoMenus,
    /// For a cartridge's own tests, which must not see the player's folders.
    Sealed,
    Full,
}

pub(crate) struct Console {
    pub(crate) running: RunningGame,
    pub(crate) saves: Saves,
    pub(crate) settings: Settings,
    pub(crate) language: Language,
    pub(crate) devices: Devices,
    /// The light-up board that is plugged in.
    pub(crate) board: Option<Link>,
    /// Of screenshots; the picture's own size if `None`.
    pub(crate) picture_size: Option<Size>,
    /// Set once the player has asked to, and the game is safe.
    pub(crate) wants_to_quit: bool,
    pub(super) mode: Mode,
    pub(super) keys: KeyHints,
    /// While this shows, the game is an empty handheld.
    pub(super) shelf: Option<Shelf>,
    pub(crate) store: Rc<Store>,
    players: Players,
    scorekeeper: Scorekeeper,
    set_up: Option<players::SetUp>,
    pub(crate) menus: Menus,
    notices: Notices,
    camera: Camera,
    held: Held,
    /// A stranger's cartridge that is being tried in the host's sandbox.
    trial: Option<Job<Origin>>,
}

impl Console {
    pub(crate) fn new(cartridge: Rc<Cartridge>, setup: Setup, mode: Mode, store: Store) -> Result<Self, Fault> {
        let (settings, store) = (store.read_settings(), Rc::new(store));
        let players = Players::open(Rc::clone(&store), settings.player);
        let saves = Saves::open(Rc::clone(&store), &cartridge);
        Ok(Self {
            language: cartridge.catalogue.language,
            running: RunningGame::new(cartridge, setup, players::belongings(&saves, &players, false))?,
            saves,
            settings,
            devices: Devices::default(),
            board: None,
            picture_size: None,
            wants_to_quit: false,
            mode,
            keys: KeyHints::default(),
            shelf: None,
            store,
            players,
            scorekeeper: Scorekeeper::default(),
            set_up: None,
            menus: Menus::default(),
            notices: Notices::default(),
            camera: Camera::default(),
            held: Held::default(),
            trial: None,
        })
    }

    pub(crate) fn machine(&self) -> &Machine {
        self.running.game.machine()
    }

    pub(crate) fn cartridge(&self) -> &Cartridge {
        &self.running.game.cartridge
    }

    /// Runs a sixtieth of a second. If the cartridge's rules fail, the game halts and the console goes on.
    pub(crate) fn tick(&mut self) -> Result<(), Fault> {
        if !self.has_menus() {
            return self.running.tick_plainly();
        }
        self.notices.tick();
        self.menus.tick();
        if let Some((button, places)) = self.held.tick(self.is_in_a_menu()) {
            self.navigate(Navigation::Repeat { button, places });
        }
        self.keys.hold_the_room(&self.devices, self.is_running() && self.running.game.status.is_under_way());
        match self.is_running() {
            true => self.running.tick(self.settings.speed)?,
            false => self.running.rest(),
        }
        self.follow_the_table();
        Ok(())
    }

    /// Stores what is due, and takes up what jobs have finished. Call after any ticks or input, and when a job ends.
    pub(crate) fn update(&mut self) {
        self.saves.save_what_is_due(&mut self.running);
        self.follow_the_trial();
        self.shelf.iter_mut().for_each(|shelf| shelf.fetch_pictures(false));
        self.update_the_board();
        while let Some(outcome) = self.store.take_fault().map(Err).or_else(|| self.camera.poll()) {
            self.tell(match outcome {
                Ok(saved) => Notice::Toast("yes", saved),
                // An alert is large, and would hide what the player must see.
                Err(fault) if self.is_running() && self.running.game.status.is_under_way() => {
                    Notice::Toast("warning", Message::verbatim(fault.briefly()))
                }
                Err(fault) => Notice::Alert(message!("console-file-trouble"), fault),
            });
        }
    }

    /// `wake` is called when the board has news.
    pub(crate) fn connect_a_board(&mut self, port: &str, wake: fn()) -> Result<(), Fault> {
        let Some(mirror) = cores::mirror(self.machine()) else {
            let title = self.cartridge().manifest.title.get_ref();
            return Err(Fault::new(format!(
                "{title} has nothing to show on a board; `--board` is for games like Cat Arena"
            )));
        };
        self.board.insert(Link::open(port, wake)).show(Some(mirror));
        Ok(())
    }

    /// It never waits.
    pub(crate) fn update_the_board(&mut self) {
        let Some(board) = &mut self.board else { return };
        board.show(cores::mirror(self.running.game.machine()));
        if let Some(news) = board.take_news().filter(|_| self.has_menus()) {
            self.tell(Notice::Toast("warning", news));
        }
    }

    /// How many of the coming ticks will show and sound nothing new, unless there is input.
    /// `None` means all of them.
    pub(crate) fn quiet_ticks(&self) -> Option<u32> {
        let game = self.is_running().then(|| self.running.quiet_ticks(self.settings.speed));
        let parts = [game, self.held.quiet_ticks(), self.menus.quiet_ticks(), self.notices.quiet_ticks()];
        parts.into_iter().flatten().min()
    }

    pub(super) fn has_menus(&self) -> bool {
        self.mode != Mode::NoMenus
    }

    /// Whether game time passes.
    pub(crate) fn is_running(&self) -> bool {
        !self.is_in_a_menu() && self.running.can_run()
    }

    pub(crate) fn is_in_a_menu(&self) -> bool {
        self.shelf.is_some() || self.menus.front().is_some()
    }

    pub(crate) fn tell(&mut self, notice: impl Into<Option<Notice>>) {
        notice.into().into_iter().for_each(|notice| self.notices.show(notice, self.language));
    }

    /// Changes a setting now, and in the file.
    pub(crate) fn set(&mut self, setting: Setting) {
        let before = self.settings.clone();
        setting.clone().apply(&mut self.settings);
        if self.settings != before {
            self.devices.revise();
            self.store.queue_setting(setting);
        }
    }
}
