//! Watching a replay. It has a battery of its own, and nothing of it is stored.

use std::mem;
use std::path::Path;
use std::rc::Rc;

use super::play_script::{self, Playback};
use super::{Console, Game};
use crate::cartridge::FileSystem;
use crate::cores::Setup;
use crate::diagnostics::Fault;
use crate::host::Disk;

pub(super) struct Viewing {
    playback: Playback,
    setup: Setup,
    /// The player's own game.
    put_aside: Game,
    is_over: bool,
}

impl Viewing {
    pub(super) fn tick(&mut self, game: &mut Game) -> Result<(), Fault> {
        self.is_over = self.is_over || !self.playback.tick(game)?;
        Ok(())
    }

    pub(super) fn is_over(&self) -> bool {
        self.is_over
    }
}

impl Console {
    /// `setup` is for a script that does not switch the machine on itself.
    pub(crate) fn view(&mut self, replay: &Path, setup: Setup) -> Result<(), Fault> {
        self.stop_viewing();
        let game = Game::new(Rc::clone(&self.game.cartridge), &setup)?;
        let (name, script) = (replay.display().to_string(), Disk.read_text(replay)?);
        play_script::limit_a_replay(&name, play_script::lines(&name, script.as_bytes()))
            .try_for_each(|it| it.map(drop))?;
        let playback = Playback::new(&name, script.into(), &game)?;
        let put_aside = mem::replace(&mut self.game, game);
        self.viewing = Some(Viewing { playback, setup, put_aside, is_over: false });
        self.pages.close_all();
        Ok(())
    }

    pub(super) fn view_again(&mut self) {
        if let Some(viewing) = &mut self.viewing
            && let Ok(game) = Game::new(Rc::clone(&self.game.cartridge), &viewing.setup)
        {
            viewing.playback.start_again();
            (self.game, viewing.is_over) = (game, false);
            self.slot.forget_failure();
            self.pages.close_all();
        }
    }

    pub(super) fn stop_viewing(&mut self) {
        if let Some(viewing) = self.viewing.take() {
            self.game = viewing.put_aside;
            self.slot.forget_failure();
            self.return_to_the_present();
        }
    }
}
