//! The cartridge that is in the handheld: changing it, and surviving its faults.

mod watching;

use std::mem;
use std::path::PathBuf;
use std::rc::Rc;

use super::keeping::Keeping;
use super::shelf::{self, Shelf};
use super::{Change, Console, Game, KeysCard, Reach, Request};
use crate::cartridge::{Cartridge, Origin};
use crate::cores::Setup;
use crate::diagnostics::{Fault, terminal};
use crate::display::Alert;
use crate::host::Disk;
use crate::machine::{Battery, Button, Options, TimeOfDay};

pub(super) struct Slot {
    /// How the machine was switched on.
    setup: Setup,
    pub(super) clock: TimeOfDay,
    /// Whether each new game has the same seed, as it must if one was asked for.
    keeps_its_seed: bool,
    /// Where to load the cartridge again from when its files change.
    watched: Option<Origin>,
    /// The presses that the last edit failed on, for the next to play.
    unplayed: Option<String>,
    trouble: Option<Trouble>,
    is_on_trial: bool,
}

enum Trouble {
    /// Its files no longer load.
    Edited(Fault),
    /// Its rules failed in the middle of a tick.
    Failed(Fault),
}

impl Slot {
    pub(super) fn new(setup: Setup) -> Self {
        Self {
            clock: setup.clock,
            setup,
            keeps_its_seed: true,
            watched: None,
            unplayed: None,
            trouble: None,
            is_on_trial: false,
        }
    }

    /// Whether nothing can be played until a fault is mended or the game is started again.
    pub(super) fn is_halted(&self) -> bool {
        self.trouble.is_some()
    }

    pub(super) fn is_on_trial(&self) -> bool {
        self.is_on_trial
    }

    pub(super) fn fail(&mut self, fault: Fault) {
        self.trouble = Some(Trouble::Failed(fault));
    }

    pub(super) fn forget_failure(&mut self) {
        self.trouble.take_if(|trouble| matches!(trouble, Trouble::Failed(_)));
        self.unplayed = None;
    }

    /// Those that the machine was switched on with.
    pub(super) fn options(&self, cartridge: &Cartridge) -> Options {
        self.setup.resolve_options(cartridge).unwrap_or_default()
    }

    fn next_setup(&self, battery: Battery) -> Setup {
        let mut setup = self.setup.clone();
        (setup.seed, setup.clock) = (setup.seed.wrapping_add(u64::from(!self.keeps_its_seed)), self.clock);
        setup.battery = battery;
        setup
    }
}

impl Console {
    /// The cartridge of the empty handheld that the shelf is drawn on.
    pub(crate) fn shelf_cartridge() -> Result<Rc<Cartridge>, Fault> {
        Cartridge::load(Origin::template("shelf")).map(Rc::new)
    }

    pub(crate) fn vary_the_seed(&mut self) {
        self.slot.keeps_its_seed = false;
    }

    pub(crate) fn clock(&self) -> TimeOfDay {
        self.slot.clock
    }

    /// Call once, unless the game is watched or a replay: it offers the game that was left, and greets a new player.
    pub(crate) fn welcome(&mut self) {
        // The card says to press 1, which another cartridge may not want, and on its own bezel may hide the game.
        let is_new = !self.settings.keys_seen && self.store.keeps_anything();
        if is_new && self.cartridge().origin.path().is_none() {
            self.keys_card = KeysCard::FOR_A_NEW_PLAYER;
            self.change_settings(|settings| settings.keys_seen = true);
        }
        self.offer_to_resume();
        let origin = self.cartridge().origin.clone();
        self.store.claim(&self.keeping.name, &origin);
        self.keep_on_the_shelf(&origin);
        if let Some(name) = shelf::name_in_settings(&origin) {
            self.change_settings(move |settings| settings.last_played.clone_from(&name));
        }
    }

    /// Puts in another cartridge. If that does not load, all stays as it was.
    pub(super) fn insert(&mut self, origin: Origin) {
        match Cartridge::load(origin.clone()).and_then(|cartridge| self.switch_to(Rc::new(cartridge))) {
            Ok(()) if self.slot.watched.is_some() && origin.path().is_some() => self.watch(origin),
            Ok(()) => {
                self.slot.watched = None;
                self.welcome();
                self.tell_how_to_start();
            }
            Err(fault) => self.refuse(fault),
        }
    }

    /// Starts a cartridge, once it is known not to take the console down.
    pub(crate) fn start(&mut self, origin: Origin) {
        match origin {
            Origin::Bundled(_) => self.insert(origin),
            Origin::Stored(_, path) if !mem::replace(&mut self.slot.is_on_trial, true) => {
                self.requests.push(Request::Trial(path));
            }
            Origin::Stored(..) => {}
        }
    }

    pub(crate) fn answer_trial(&mut self, path: PathBuf, outcome: Result<(), Fault>) {
        self.slot.is_on_trial = false;
        match outcome {
            Ok(()) => self.after_keeping_the_game("Open it", move |console| console.insert(Disk::origin(path.clone()))),
            Err(fault) => self.refuse(fault),
        }
    }

    pub(super) fn leave_for_the_shelf(&mut self) {
        self.after_keeping_the_game("Leave it", |console| {
            match Self::shelf_cartridge().and_then(|cartridge| console.switch_to(cartridge)) {
                Ok(()) => console.show_the_shelf(),
                Err(fault) => console.refuse(fault),
            }
        });
    }

    /// The game must be that of [`Self::shelf_cartridge`].
    pub(crate) fn show_the_shelf(&mut self) {
        self.slot.watched = None;
        self.shelf = Some(Shelf::find(&self.settings, self.reach == Reach::Everything));
        self.read_the_shelf();
    }

    fn switch_to(&mut self, cartridge: Rc<Cartridge>) -> Result<(), Fault> {
        self.put_away();
        let keeping = Keeping::open(&mut self.store, &cartridge);
        let mut setup = self.slot.next_setup(keeping.battery());
        // Options are kept only for the cartridge that is waited for, since another declares others.
        if self.slot.watched.as_ref().and_then(Origin::path).is_none_or(|path| Some(path) != cartridge.origin.path()) {
            setup = setup.without_options();
        }
        self.game = Game::new(cartridge, &setup)?;
        (self.keeping, self.shelf, self.viewing, self.keys_card) = (keeping, None, None, KeysCard::Hidden);
        (self.slot.setup, self.slot.trouble, self.slot.unplayed) = (setup, None, None);
        self.edition += 1;
        self.pages.close_all();
        Ok(())
    }

    /// Switches off and on again.
    pub(crate) fn restart(&mut self) {
        self.stop_viewing();
        self.keeping.note_a_change();
        self.slot.setup = self.slot.next_setup(self.game.battery().clone());
        self.pages.close_all();
        match self.game.power_on(&self.slot.setup) {
            Ok(()) => self.slot.forget_failure(),
            Err(fault) => self.halt(Trouble::Failed(fault)),
        }
    }

    pub(super) fn tell_how_to_start(&mut self) {
        let has_a_start = self.cartridge().manifest.controls.contains_key(&Button::GameA);
        if has_a_start && self.keys_card == KeysCard::Hidden && !self.is_in_a_menu() && !self.needs_watching() {
            self.toast("play", format!("Press {} to play", self.key_for(Button::GameA)));
        }
    }

    /// After a jump in time, the game gets the input and the time of day of the present.
    pub(super) fn return_to_the_present(&mut self) {
        self.game.release_everything();
        self.game.push(Change::Clock(self.clock()));
    }

    pub(crate) fn has_failed(&self) -> bool {
        matches!(self.slot.trouble, Some(Trouble::Failed(_)))
    }

    pub(super) fn trouble(&self) -> Option<Alert> {
        let (heading, fault, advice) = match self.slot.trouble.as_ref().filter(|_| self.pages.is_empty())? {
            Trouble::Edited(fault) => ("The cartridge has a fault", fault, "Mend it and save, and the game goes on."),
            Trouble::Failed(fault) if self.slot.watched.is_some() => {
                ("The game has stopped", fault, "Mend it and save, or press {game-a} to start again.")
            }
            Trouble::Failed(fault) => ("The game has stopped", fault, "Press {game-a} to switch it on again."),
        };
        let advice = crate::machine::button_marks::fill(advice, |_| Some(self.key_for(Button::GameA)));
        Some(Alert { heading: heading.to_owned(), text: fault.briefly(), advice })
    }

    fn halt(&mut self, trouble: Trouble) {
        let (Trouble::Edited(fault) | Trouble::Failed(fault)) = &trouble;
        terminal::tell(fault);
        self.slot.trouble = Some(trouble);
    }
}
