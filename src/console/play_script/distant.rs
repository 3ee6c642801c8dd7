//! A play script at a distant table, which waits for the server where a window would go on.

use super::command::Command;
use super::runner::Runner;
use super::step::Step;
use crate::console::game::Change;
use crate::diagnostics::Fault;

impl Runner<'_> {
    /// Refuses what only the server could do, and brings the table up to date for what depends on it.
    pub(super) fn prepare_for(&mut self, command: &Command<'_>) -> Result<(), Fault> {
        let verb = match command {
            Command::Await
            | Command::Look
            | Command::ExpectSegment { .. }
            | Command::ExpectState { .. }
            | Command::Move(_)
            | Command::Refuse { .. } => {
                self.console.online.sync();
                return self.catch_up();
            }
            Command::Save(_) => "save",
            Command::Load(_) => "load",
            Command::Gif(_) => "make a GIF",
            Command::Step(Step::Rewind(_)) => "rewind",
            Command::Step(Step::Change(Change::Action(_))) => "play a replay",
            Command::Step(Step::Change(_) | Step::Wait(_)) => return Ok(()),
            Command::Step(_) => "play a replay",
            _ => return Ok(()),
        };
        Err(Fault::new(format!("cannot {verb} at a distant table, since the server alone holds the game")))
    }

    /// Until all that has been asked is answered. A move that is refused fails the run.
    pub(super) fn wait_for_the_server(&mut self) -> Result<(), Fault> {
        loop {
            self.console.update();
            self.follow_the_console();
            if let Some(why) = self.console.online.take_the_failure() {
                return Err(Fault::new(self.console.running.language().text(&why)));
            }
            if !self.console.online.is_busy() {
                return Ok(());
            }
            self.console.online.wait();
        }
    }

    /// Shows all that the server has sent.
    pub(super) fn catch_up(&mut self) -> Result<(), Fault> {
        self.wait_for_the_server()?;
        self.run_until_a_person_must_act()?;
        // Showing it took the game's time, but none of the server's.
        self.console.online.tell_the_time(&mut self.console.running);
        self.run_until_a_person_must_act()
    }

    pub(super) fn await_the_turn(&mut self) -> Result<(), Fault> {
        while !self.console.online.is_your_turn() && self.console.online.seat().is_some_and(|it| it.to_move().is_some())
        {
            self.console.online.wait();
            self.wait_for_the_server()?;
            self.run_until_a_person_must_act()?;
        }
        self.catch_up()
    }
}
