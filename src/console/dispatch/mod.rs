//! The console itself. It owns the parts, gives input to one of them, and carries out the commands that come back.

mod cartridges;
mod commands;
mod input;
mod online;
mod players;
mod questions;
mod view;

use std::mem;
use std::rc::Rc;

use super::board_mirror::BoardMirror;
use super::capture::Camera;
use super::chosen_options::ChosenOptions;
use super::command::{Exit, Navigation};
use super::input::{Devices, Held, KeyHints};
use super::menu::Menus;
use super::notices::{Notice, Notices};
use super::online::{Online, OnlineCommand};
use super::phones::Phones;
use super::players::Players;
use super::players::tally::Scorekeeper;
use super::running::{PlayerSetup, RunningGame};
use super::saves::Saves;
use super::shelf::Shelf;
use super::store::{Setting, Settings, Store};
use crate::cartridge::Cartridge;
use crate::cores::Setup;
use crate::diagnostics::Fault;
use crate::display::Size;
use crate::host::Job;
use crate::language::{Message, message};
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
    pub(crate) devices: Devices,
    pub(crate) board: BoardMirror,
    pub(crate) online: Online,
    pub(crate) phones: Phones,
    /// Of screenshots; the picture's own size if `None`.
    pub(crate) picture_size: Option<Size>,
    /// Set once the player has asked to, and the game is safe.
    pub(crate) wants_to_quit: bool,
    pub(super) mode: Mode,
    pub(super) keys: KeyHints,
    /// While this shows, the game is an empty handheld.
    pub(crate) shelf: Option<Shelf>,
    pub(crate) store: Rc<Store>,
    pub(super) players: Players,
    scorekeeper: Scorekeeper,
    options: ChosenOptions,
    pub(crate) menus: Menus,
    pub(crate) notices: Notices,
    camera: Camera,
    held: Held,
    /// A stranger's cartridge that is being tried in the host's sandbox.
    trial: Option<Job<Exit>>,
}

impl Console {
    pub(crate) fn new(cartridge: Rc<Cartridge>, setup: Setup, mode: Mode, store: Store) -> Result<Self, Fault> {
        let (settings, store) = (store.read_settings(), Rc::new(store));
        let players = Players::open(Rc::clone(&store), settings.player);
        let saves = Saves::open(Rc::clone(&store), &cartridge);
        let setup = Setup { offers_phones: store.host.lobby.is_some(), ..setup };
        Ok(Self {
            online: Online::new(Rc::clone(&store), cartridge.catalogue.language),
            running: RunningGame::new(cartridge, setup, player_setup(&saves, &players, false))?,
            saves,
            settings,
            devices: Devices::default(),
            board: BoardMirror::default(),
            phones: Phones::default(),
            picture_size: None,
            wants_to_quit: false,
            mode,
            keys: KeyHints::default(),
            shelf: None,
            store,
            players,
            scorekeeper: Scorekeeper::default(),
            options: ChosenOptions::default(),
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
            return self.running.tick_plainly().map(|()| self.online.follow_the_machine(&self.running, false));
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
        self.online.follow_the_machine(&self.running, true);
        if mem::take(&mut self.running.game.asks_to_go_online) {
            self.request(OnlineCommand::Draft.into());
        }
        let is_played = self.is_running() && self.running.is_played_forwards();
        self.options.follow(is_played, &mut self.running, &self.saves);
        let wins = is_played.then(|| self.scorekeeper.follow(&self.running, &self.players, &self.saves.name));
        self.tell(wins.flatten());
        Ok(())
    }

    /// Stores what is due, and takes up what jobs have finished. Call after any ticks or input, and when a job ends.
    pub(crate) fn update(&mut self) {
        self.saves.save_what_is_due(&mut self.running);
        self.follow_the_trial();
        self.follow_the_network();
        self.shelf.iter_mut().for_each(|shelf| shelf.update(&self.settings, false));
        let news = self.phones.follow(&mut self.running, &mut self.menus, &self.store.host);
        self.tell(news);
        let news = self.board.show(&self.running.game).filter(|_| self.has_menus());
        self.tell(news.map(|news| Notice::Toast("warning", news)));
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

    /// How many of the coming ticks will show and sound nothing new, unless there is input.
    /// `None` means all of them.
    pub(crate) fn quiet_ticks(&self) -> Option<u32> {
        let game = self.is_running().then(|| self.running.quiet_ticks(self.settings.speed));
        let parts = [game, self.held.quiet_ticks(), self.menus.quiet_ticks(), self.notices.quiet_ticks()];
        parts.into_iter().chain([self.online.quiet_ticks()]).flatten().min()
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
        notice.into().into_iter().for_each(|notice| self.notices.show(notice, self.running.language()));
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

/// An author who is watching a cartridge must see its own defaults, so no option is remembered then.
fn player_setup(saves: &Saves, players: &Players, is_watched: bool) -> PlayerSetup {
    let options = if is_watched { Default::default() } else { ChosenOptions::remembered(saves, players) };
    let offers_online = saves.store.host.network.is_some() && !is_watched;
    PlayerSetup { battery: saves.battery(), roster: players.roster(), options, offers_online, arrival: None }
}
