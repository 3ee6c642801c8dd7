//! Changing the cartridge that is in the handheld.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use super::{Console, Mode, player_setup};
use crate::cartridge::{Cartridge, Origin, sets_in};
use crate::console::command::{Command, Exit, Page};
use crate::console::input::KeyHints;
use crate::console::notices::Notice;
use crate::console::running::PlayerSetup;
use crate::console::saves::Saves;
use crate::console::shelf::{self, Shelf};
use crate::console::store::{SaveFile, Setting, Store};
use crate::cores::Setup;
use crate::cores::tabletop::news::Arrival;
use crate::diagnostics::{Fault, terminal};
use crate::host::Job;
use crate::language::{Language, Message, message};

impl Console {
    pub(crate) fn on_the_shelf(setup: Setup, store: Store, language: Language) -> Result<Self, Fault> {
        let mut console =
            Self::new(Cartridge::load_in(language, Origin::template("shelf"))?.into(), setup, Mode::Full, store)?;
        console.show_the_shelf();
        Ok(console)
    }

    /// One that loads a cartridge again whenever it is told to. If it does not load at first, an
    /// empty handheld shows why until it does.
    pub(crate) fn watching(origin: Origin, setup: Setup, store: Store, language: Language) -> Result<Self, Fault> {
        let blank = Cartridge::load_in(language, Origin::template("blank"))?.into();
        let mut console = Self::new(blank, setup.clone().without_options(), Mode::Full, store)?;
        console.running.wait_for(origin, setup);
        console.reload();
        Ok(console)
    }

    /// Loads the watched cartridge again, and says whether the game goes on.
    pub(crate) fn reload(&mut self) -> bool {
        let Some(origin) = self.running.watched.clone() else { return false };
        let outcome = Cartridge::load_in(self.running.language(), origin.clone()).map(Rc::new).and_then(|cartridge| {
            // One that never loaded, or has a new id, has other scores, and no game to go on with.
            if self.cartridge().origin.path().is_none() || cartridge.catalogue.id != self.cartridge().catalogue.id {
                return self.switch_to(cartridge, None).map(|()| self.running.watch(origin.clone()));
            }
            self.running.apply_an_edit(cartridge).map(|notice| self.tell(notice))
        });
        match outcome {
            Ok(()) => {
                self.menus.close_all();
                self.store.claim(&self.saves.name, &origin);
            }
            Err(fault) => self.running.refuse_an_edit(fault),
        }
        !self.running.is_halted()
    }

    /// Call once, unless the game is watched or a replay: it offers the game that was left, and greets a new player.
    pub(crate) fn welcome(&mut self) {
        let (origin, is_a_chip) = (self.cartridge().origin.clone(), self.cartridge().manifest.is_a_chip());
        if self.settings.show_keys && self.store.keeps_anything() {
            self.keys = KeyHints::for_one_who_knows(&self.store.learned_keys(&self.saves.name));
        }
        let (label, notice) = self.saves.resume(&mut self.running);
        self.tell(notice);
        match label {
            // A real handheld was never off, and a new game in its place would forget the best scores.
            Some(_) if is_a_chip => {}
            Some(_) if !self.cartridge().manifest.ask_to_resume => self.play_on(),
            Some(label) => {
                // Going back from the offer must not start the game.
                self.menus.open(Page::Pause);
                self.menus.open(Page::Offer(label));
            }
            None if is_a_chip => self.tell_how_to_start(),
            None => {}
        }
        self.cartridge().source.notes.iter().for_each(terminal::tell);
        self.store.claim(&self.saves.name, &origin);
        shelf::remembering(&origin, &self.store.host.storage, &self.settings)
            .into_iter()
            .for_each(|setting| self.set(setting));
    }

    /// Starts a cartridge, once it is known not to take the console down. A save is loaded in its own cartridge.
    pub(crate) fn start(&mut self, origin: Origin) {
        if let Some(command) = origin.path().and_then(|path| self.menus.take_a_file(path)) {
            return self.request(command);
        }
        let (origin, save) = match SaveFile::chosen(&origin).map(|save| self.follow_a_save(save?)) {
            None => (origin, None),
            Some(Ok(Some((origin, save)))) => (origin, Some(Arc::new(save))),
            Some(Ok(None)) => return,
            Some(Err(cause)) => return self.menus.refuse_a_save(cause),
        };
        if let Some(folder) = origin.path().filter(|_| origin.is_a_collection()) {
            return self.shelve(folder, true);
        }
        let (path, exit) = (origin.path().map(ToOwned::to_owned), Exit::Cartridge(origin, save));
        match (path, self.store.host.sandbox) {
            (Some(_), _) if self.trial.is_some() => {}
            (Some(path), Some(sandbox)) => {
                let try_out = move || (sandbox.try_out)(&path).map(|()| exit.clone());
                self.trial = Some(Job::whole(&self.store.host.jobs, try_out));
            }
            _ => self.request(Command::Leave(exit)),
        }
    }

    /// Offers to load it if its cartridge is running, and otherwise gives the one to go to.
    fn follow_a_save(&mut self, save: SaveFile) -> Result<Option<(Origin, SaveFile)>, Message> {
        if self.shelf.is_some() || self.running.is_distant() || save.snapshot.cartridge != self.cartridge().catalogue.id
        {
            let (mut origins, sets) =
                shelf::cartridges(&self.store.host.storage, &self.settings, self.mode == Mode::Full);
            // A set's id is its name, so the others need not be opened.
            let wanted = sets.iter().filter(|(_, handheld)| handheld.set == save.snapshot.cartridge);
            origins.splice(origins.len() - sets.len().., wanted.map(|(origin, _)| origin.clone()));
            return Ok(Some((save.cartridge_among(origins)?, save)));
        }
        let save = save.tried_on(self.cartridge())?;
        self.running.stop_the_replay();
        self.request(Command::Load(save.into()));
        Ok(None)
    }

    /// Puts a folder's MAME sets on the shelf, or takes them off.
    pub(crate) fn shelve(&mut self, folder: &Path, is_wanted: bool) {
        let storage = Arc::clone(&self.store.host.storage);
        let Some(path) = storage.absolute(folder).and_then(|path| path.to_str().map(str::to_owned)) else {
            return self
                .refuse_a_cartridge(Fault::in_file(folder.display(), "this folder's name is not text; rename it"));
        };
        let sets = if is_wanted { sets_in(&(storage as _), Path::new(&path)) } else { Vec::new() };
        self.set(Setting::Folder { path, is_on_the_shelf: is_wanted });
        if let Some((first, _)) = sets.first() {
            self.set(Setting::LastPlayed(first.to_string_lossy().into_owned()));
            self.tell(Notice::Toast("shelf", message!("find-added", count = sets.len())));
        }
        if self.shelf.is_some() {
            self.menus.close_all();
            self.show_the_shelf();
        }
    }

    pub(super) fn follow_the_trial(&mut self) {
        let Some(outcome) = self.trial.as_ref().and_then(Job::poll) else { return };
        self.trial = None;
        match outcome {
            Ok(exit) => self.request(Command::Leave(exit)),
            Err(fault) => self.refuse_a_cartridge(fault),
        }
    }

    pub(crate) fn refuse_a_cartridge(&mut self, fault: Fault) {
        terminal::tell(&fault);
        self.tell(Notice::Alert(message!("console-cartridge-did-not-load"), fault));
    }

    /// If what the game is left for does not load, all stays as it was.
    pub(super) fn leave(&mut self, exit: Exit) {
        let (origin, save) = match &exit {
            Exit::Quit => return self.wants_to_quit = true,
            Exit::Shelf => (Origin::template("shelf"), None),
            Exit::Cartridge(origin, save) => (origin.clone(), save.as_ref()),
        };
        let cartridge = Cartridge::load_in(self.running.language(), origin.clone());
        let save = match save.zip(cartridge.as_ref().ok()).map(|(save, it)| save.tried_on(it)).transpose() {
            Ok(save) => save,
            Err(cause) => return self.menus.refuse_a_save(cause),
        };
        match (cartridge.and_then(|cartridge| self.switch_to(cartridge.into(), None)), exit) {
            (Err(fault), _) => return self.refuse_a_cartridge(fault),
            (_, Exit::Shelf) => self.show_the_shelf(),
            _ if self.running.watched.is_some() && origin.path().is_some() => self.running.watch(origin),
            _ => {
                self.running.watched = None;
                self.welcome();
                self.tell_how_to_start();
            }
        }
        save.into_iter().for_each(|save| self.request(Command::Load(save.into())));
    }

    pub(super) fn switch_to(&mut self, cartridge: Rc<Cartridge>, arrival: Option<Arrival>) -> Result<(), Fault> {
        self.saves.save_everything(&mut self.running);
        let saves = Saves::open(Rc::clone(&self.store), &cartridge);
        let mut setup = player_setup(&saves, &self.players, self.running.watched.is_some());
        if arrival.is_some() {
            setup.options.retain(|name, _| cartridge.catalogue.switches.contains_key(name));
            setup.options.extend(std::mem::take(&mut self.online.switches));
        }
        self.running.switch_to(cartridge, PlayerSetup { arrival, ..setup })?;
        (self.options, self.phones, self.online.visit) = Default::default();
        (self.saves, self.shelf, self.keys) = (saves, None, KeyHints::default());
        self.menus.close_all();
        Ok(())
    }

    fn show_the_shelf(&mut self) {
        (self.running.watched, self.notices.beep) = (None, None);
        self.players.read();
        self.shelf =
            Some(Shelf::find(Rc::clone(&self.store), &self.settings, self.running.language(), self.mode == Mode::Full));
    }

    /// A resumed game, or one with an alert over it, needs no introducing.
    pub(super) fn tell_how_to_start(&mut self) {
        let is_busy = match self.cartridge().manifest.is_a_chip() {
            true => self.running.has_been_played() || self.notices.alert().is_some(),
            false => self.is_in_a_menu() || self.running.needs_attention(),
        };
        let is_needed = !is_busy && !self.keys.are_shown(&self.devices);
        let hint = is_needed.then(|| self.labels().how_to_start(self.cartridge().manifest.start_button()));
        self.tell(hint.flatten().map(|hint| Notice::Toast("play", hint)));
    }
}
