//! A play script's `move` and `refuse`, for a game of turns.

use super::Runner;
use crate::console::game::{Bots, Change};
use crate::diagnostics::{Fault, case};
use crate::machine::BadMove;

impl Runner<'_> {
    pub(super) fn play_a_move(&mut self, text: &str) -> Result<(), Fault> {
        self.judge(text)?.map_err(Fault::new)?;
        self.console.running.game.push(Change::Move(text.to_owned()));
        self.run_until_a_person_must_act()?;
        if self.console.running.is_distant() { self.catch_up() } else { Ok(()) }
    }

    pub(super) fn expect_a_refusal(&mut self, text: &str, reason: &str) -> Result<(), Fault> {
        match self.judge(text)? {
            Ok(()) => Err(Fault::new(format!("expected `{text}` to be refused, but it is legal"))),
            Err(BadMove::Refused { rule, .. }) if case::fold(&rule).contains(&case::fold(reason)) => Ok(()),
            Err(BadMove::Refused { rule, .. }) => {
                Err(Fault::new(format!("expected a reason with `{reason}`, but it is that {rule}")))
            }
            // A slip in typing the move must not pass for a ruling.
            Err(BadMove::Unplayable(cause)) => Err(Fault::new(cause)),
        }
    }

    /// What the game says of a move, once a person must act.
    fn judge(&mut self, text: &str) -> Result<Result<(), BadMove>, Fault> {
        self.run_until_a_person_must_act()?;
        let Some(turns) = self.console.running.game.listener().turns() else {
            let title = &self.console.cartridge().manifest.title.get_ref();
            return Err(Fault::new(format!("`{text}` is not a move: {title} has none, and is played with `press`")));
        };
        if !self.is_played_forwards() {
            return Err(Fault::new(format!("cannot play `{text}` while the game is paused or being rewound")));
        }
        Ok(turns.check(text))
    }

    fn is_played_forwards(&self) -> bool {
        self.console.is_running() && self.console.running.is_played_forwards()
    }

    pub(super) fn run_until_a_person_must_act(&mut self) -> Result<(), Fault> {
        while self.is_played_forwards() && !self.console.running.game.waits_for_a_person() {
            self.console.running.game.ask_the_bots(&Bots::ThinkAtOnce)?;
            self.wait(1)?;
        }
        Ok(())
    }
}
