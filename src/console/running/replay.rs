//! Watching a replay, with the player's own game put aside.

use std::mem;
use std::rc::Rc;

use super::RunningGame;
use crate::console::game::Game;
use crate::console::play_script::Playback;
use crate::cores::Setup;
use crate::diagnostics::Fault;

/// A replay that is being watched. It has a battery of its own, and nothing of it is stored.
pub(super) struct Replay {
    pub(super) playback: Playback,
    setup: Setup,
    /// The player's own game.
    pub(super) put_aside: Game,
    pub(super) is_over: bool,
}

impl RunningGame {
    /// `setup` is for a script that does not switch the machine on itself.
    pub(crate) fn start_a_replay(&mut self, name: &str, script: &str, setup: Setup) -> Result<(), Fault> {
        self.stop_the_replay();
        let game = Game::new(Rc::clone(&self.game.cartridge), &setup)?;
        let playback = Playback::of_a_file(name, script, &game)?;
        let put_aside = mem::replace(&mut self.game, game);
        self.replay = Some(Replay { playback, setup, put_aside, is_over: false });
        Ok(())
    }

    pub(crate) fn restart_the_replay(&mut self) {
        if let Some(replay) = &mut self.replay
            && let Ok(game) = Game::new(Rc::clone(&self.game.cartridge), &replay.setup)
        {
            replay.playback.start_again();
            (self.game, replay.is_over) = (game, false);
            self.forget_failure();
        }
    }

    pub(crate) fn stop_the_replay(&mut self) {
        if let Some(replay) = self.replay.take() {
            self.game = replay.put_aside;
            self.forget_failure();
            self.return_to_the_present();
        }
    }

    pub(crate) fn is_a_replay(&self) -> bool {
        self.replay.is_some()
    }

    pub(crate) fn is_at_the_end_of_a_replay(&self) -> bool {
        self.replay.as_ref().is_some_and(|replay| replay.is_over)
    }
}
