//! Loading a cartridge again whenever its author saves it.

use std::rc::Rc;

use super::Trouble;
use crate::cartridge::{Cartridge, Origin};
use crate::console::game::Span;
use crate::console::play_script::Playback;
use crate::console::store::Store;
use crate::console::{Console, Game, Reach};
use crate::cores::Setup;
use crate::diagnostics::{Fault, terminal};
use crate::limits::meter;

/// A game too long to play again with this much work is taken up from where that got to.
const MOST_CATCHING_UP: u64 = 3 * meter::SECOND;

impl Console {
    pub(crate) fn watched(&self) -> Option<&Origin> {
        self.slot.watched.as_ref()
    }

    /// One that loads a cartridge again whenever it is told to. If it does not load at first, an
    /// empty handheld shows why until it does.
    pub(crate) fn watching(origin: Origin, setup: Setup, store: Store) -> Result<Self, Fault> {
        let blank = Rc::new(Cartridge::load(Origin::template("blank"))?);
        let mut console = Self::with_store(blank, setup.clone().without_options(), Reach::Everything, store)?;
        console.slot.setup = setup;
        console.watch(origin);
        console.load_the_watched();
        Ok(console)
    }

    pub(super) fn watch(&mut self, origin: Origin) {
        (self.slot.watched, self.game.record.span) = (Some(origin), Span::Whole);
    }

    pub(crate) fn reload(&mut self) {
        self.load_the_watched();
        if self.slot.watched.is_some() && !self.slot.is_halted() {
            terminal::tell(format_args!("reloaded {}", self.cartridge().catalogue.id));
        }
    }

    fn load_the_watched(&mut self) {
        let Some(origin) = self.slot.watched.clone() else { return };
        let outcome = Cartridge::load(origin.clone()).map(Rc::new).and_then(|cartridge| {
            // One that never loaded, or has a new id, has other scores and nothing to take up.
            if self.cartridge().origin.path().is_none() || cartridge.catalogue.id != self.cartridge().catalogue.id {
                return self.switch_to(cartridge).map(|()| self.watch(origin));
            }
            self.take_up(cartridge)
        });
        match outcome {
            Ok(()) => self.store.claim(&self.keeping.name, &self.game.cartridge.origin),
            Err(fault) => self.halt(Trouble::Edited(fault)),
        }
    }

    /// Plays the presses again from power-on. A snapshot would not do: it holds what the old rules
    /// did, and would hide the edit.
    fn take_up(&mut self, cartridge: Rc<Cartridge>) -> Result<(), Fault> {
        self.stop_viewing();
        let mut game = Game::new(cartridge, &self.slot.setup)?;
        game.record.span = Span::Whole;
        let presses = self.slot.unplayed.take().unwrap_or_else(|| self.game.record.since_power_on());
        let (start, mut playback) = (meter::work(), Playback::new("the game so far", presses.as_str().into(), &game)?);
        let mut outcome = Ok(true);
        while outcome == Ok(true) && meter::work() - start < MOST_CATCHING_UP {
            outcome = playback.tick(&mut game);
        }
        // Scores that nobody played for are not kept.
        game.swap_battery(self.game.battery().clone());
        game.settle();
        (self.game, self.slot.trouble) = (game, None);
        self.edition += 1;
        self.pages.close_all();
        self.return_to_the_present();
        if outcome == Ok(true) {
            self.toast("warning", "Too long to play again in full".to_owned());
        }
        if let Err(fault) = outcome {
            self.slot.unplayed = Some(presses);
            self.halt(Trouble::Failed(fault));
        }
        Ok(())
    }
}
