//! A replay, played one tick at a time.

use std::rc::Rc;

use super::command::Command;
use super::{NO_FILES, Step, parse};
use crate::console::{Change, Game};
use crate::diagnostics::Fault;

pub(crate) struct Playback {
    name: String,
    script: Rc<str>,
    /// Where the next line starts, and how many have been read.
    at: usize,
    line: usize,
    ticks_to_wait: u64,
    /// The second half of a `press`.
    release: Option<Change>,
}

impl Playback {
    /// Refuses at once a script with a line that could not be played.
    pub(crate) fn new(name: &str, script: Rc<str>, game: &Game) -> Result<Self, Fault> {
        for (number, line) in (1..).zip(script.lines()) {
            let outcome = parse(line).and_then(|command| match command {
                Some(Command::Step(head @ Step::Replay { .. })) => game.check_head(&head),
                Some(Command::Save(_) | Command::Load(_) | Command::Screenshot(_) | Command::Gif(_)) => {
                    Err(Fault::new(NO_FILES))
                }
                Some(Command::Move(_)) => Err(Fault::new("a replay has no `move`; make one with `run --record`")),
                Some(Command::Control { .. }) => Err(Fault::new("a replay cannot do this")),
                _ => Ok(()),
            });
            outcome.map_err(|fault| Fault::at_line(name, number, fault))?;
        }
        Ok(Self { name: name.to_owned(), script, at: 0, line: 0, ticks_to_wait: 0, release: None })
    }

    pub(crate) fn start_again(&mut self) {
        (self.at, self.line, self.ticks_to_wait, self.release) = (0, 0, 0, None);
    }

    /// Runs one tick of the game, or one jump in time; false if the replay is over.
    pub(crate) fn tick(&mut self, game: &mut Game) -> Result<bool, Fault> {
        while self.ticks_to_wait == 0 {
            if let Some(release) = self.release.take() {
                game.push(release);
                self.ticks_to_wait = 1;
            } else if self.at == self.script.len() {
                return Ok(false);
            } else if self.obey_a_line(game).map_err(|fault| Fault::at_line(&self.name, self.line, fault))? {
                return Ok(true);
            }
        }
        self.ticks_to_wait -= 1;
        game.tick().map(|()| true)
    }

    /// Says whether it was a jump. Those are slow, and a file of nothing else must not hold the window up.
    fn obey_a_line(&mut self, game: &mut Game) -> Result<bool, Fault> {
        let line = self.script[self.at..].split_inclusive('\n').next().unwrap_or_default();
        (self.at, self.line) = (self.at + line.len(), self.line + 1);
        match parse(line)? {
            Some(Command::Step(Step::Wait(ticks))) => self.ticks_to_wait = ticks,
            Some(Command::Step(jump @ (Step::PowerOn { .. } | Step::Restore | Step::Rewind(_)))) => {
                return game.obey(jump).map(|()| true);
            }
            Some(Command::Step(step)) => game.obey(step)?,
            Some(Command::Press(seat, button)) => {
                game.push(Change::Button { seat, button, held: true });
                (self.ticks_to_wait, self.release) = (1, Some(Change::Button { seat, button, held: false }));
            }
            // What only looks at the game has nobody to tell.
            _ => {}
        }
        Ok(false)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cartridge::Cartridge;
    use crate::cores::Setup;

    #[test]
    fn a_replay_of_nothing_but_jumps_is_played_one_jump_at_a_time() {
        let mut game = Game::new(Rc::new(Cartridge::bundled("green-house").unwrap()), &Setup::default()).unwrap();
        let mut playback = Playback::new("", "power-on 1 12:00\nrewind 0\n".repeat(2).into(), &game).unwrap();
        assert_eq!([(); 5].map(|()| playback.tick(&mut game).unwrap()), [true, true, true, true, false]);
    }
}
