//! Going on with a game on a cartridge that is loaded again, since its author has saved it or the language has changed.

use std::rc::Rc;

use super::{Halt, RunningGame};
use crate::cartridge::{Cartridge, Origin};
use crate::console::game::{Game, Span};
use crate::console::notices::Notice;
use crate::console::play_script::Playback;
use crate::cores::Setup;
use crate::diagnostics::Fault;
use crate::language::{Language, message};
use crate::limits::meter;

/// A game too long to play again with this much work goes on from where that got to.
const MOST_CATCHING_UP: u64 = 3 * meter::SECOND;

impl RunningGame {
    pub(crate) fn watch(&mut self, origin: Origin) {
        (self.watched, self.game.record.span) = (Some(origin), Span::Whole);
    }

    /// For a cartridge that has not loaded yet. `setup` is for when it does.
    pub(crate) fn wait_for(&mut self, origin: Origin, setup: Setup) {
        self.setup = setup;
        self.watch(origin);
    }

    /// That of the cartridge, and of the console around it.
    pub(crate) fn language(&self) -> Language {
        self.game.cartridge.catalogue.language
    }

    /// If the cartridge does not load in that language, all stays as it was.
    pub(crate) fn translate(&mut self, language: Language) -> Result<(), Fault> {
        if self.language() == language {
            return Ok(());
        }
        let cartridge = Rc::new(Cartridge::load_in(language, self.game.cartridge.origin.clone())?);
        let put_aside = self.replay.as_mut().map(|replay| &mut replay.put_aside);
        put_aside.into_iter().chain([&mut self.game]).try_for_each(|game| game.move_to(Rc::clone(&cartridge)))?;
        self.generation += 1;
        Ok(())
    }

    pub(crate) fn refuse_an_edit(&mut self, fault: Fault) {
        self.halt(Halt::Edited(fault));
    }

    /// Plays the presses again from power-on. A snapshot would not do: it holds what the old rules
    /// did, and would hide the edit.
    pub(crate) fn apply_an_edit(&mut self, cartridge: Rc<Cartridge>) -> Result<Option<Notice>, Fault> {
        self.stop_the_replay();
        let mut game = Game::new(cartridge, &self.setup)?;
        game.record.span = Span::Whole;
        let presses = self.unplayed.take().unwrap_or_else(|| self.game.record.since_power_on());
        let (start, mut playback) = (meter::work(), Playback::of_a_record("the game so far", &presses, &game)?);
        let mut outcome = Ok(true);
        while outcome == Ok(true) && meter::work() - start < MOST_CATCHING_UP {
            outcome = playback.tick(&mut game);
        }
        // Scores that nobody played for are not kept.
        game.swap_battery(self.game.battery().clone());
        game.settle();
        (self.game, self.halted) = (game, None);
        self.generation += 1;
        self.return_to_the_present();
        let notice = (outcome == Ok(true)).then(|| Notice::Toast("warning", message!("console-too-long-to-replay")));
        if let Err(fault) = outcome {
            self.unplayed = Some(presses);
            self.halt(Halt::Failed(fault));
        }
        Ok(notice)
    }
}
