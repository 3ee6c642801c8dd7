//! A replay, played one tick at a time.

use super::command::{Command, parse};
use super::files::NO_FILES;
use super::lines::{ReplayLength, lines};
use super::step::Step;
use crate::console::game::{Change, Game};
use crate::diagnostics::Fault;
use crate::machine::{Button, Seat};

#[derive(Default)]
pub(crate) struct Playback {
    name: String,
    /// Each with the number of its line.
    script: Vec<(usize, Action)>,
    next: usize,
    ticks_to_wait: u64,
    /// The second half of a `press`.
    release: Option<Change>,
}

/// A line that does something to the game.
#[derive(Clone)]
enum Action {
    Step(Step),
    Press(Seat, Button),
}

impl Playback {
    /// For a script that the console has written itself.
    pub(crate) fn of_a_record(name: &str, script: &str, game: &Game) -> Result<Self, Fault> {
        let mut playback = Self { name: name.to_owned(), ..Self::default() };
        (1..).zip(script.lines()).try_for_each(|(number, line)| playback.add(number, parse(line), game))?;
        Ok(playback)
    }

    /// Refuses at once a file that is too long, or has a line that could not be played.
    pub(crate) fn of_a_file(name: &str, script: &str, game: &Game) -> Result<Self, Fault> {
        let (mut playback, mut length) = (Self { name: name.to_owned(), ..Self::default() }, ReplayLength::default());
        for line in lines(name, script.as_bytes()) {
            let (number, line) = line?;
            let command = parse(&line).and_then(|command| length.add(&line, command.as_ref()).map(|()| command));
            playback.add(number, command, game)?;
        }
        Ok(playback)
    }

    fn add(&mut self, line: usize, command: Result<Option<Command<'_>>, Fault>, game: &Game) -> Result<(), Fault> {
        let command = command.and_then(|command| command.map(|it| it.checked(&game.cartridge.catalogue)).transpose());
        let action = command.and_then(|command| match command {
            Some(Command::Step(step)) => game.check_head(&step).map(|()| Some(Action::Step(step))),
            Some(Command::Press(seat, button)) => Ok(Some(Action::Press(seat, button))),
            Some(Command::Save(_) | Command::Load(_) | Command::Screenshot(_) | Command::Gif(_)) => {
                Err(Fault::new(NO_FILES))
            }
            Some(Command::Move(_)) => Err(Fault::new("a replay has no `move`; make one with `run --record`")),
            Some(Command::Control { .. }) => Err(Fault::new("a replay cannot do this")),
            // What only looks at the game has nobody to tell.
            _ => Ok(None),
        });
        self.script
            .extend(action.map_err(|fault| Fault::at_line(&self.name, line, fault))?.map(|action| (line, action)));
        Ok(())
    }

    pub(crate) fn start_again(&mut self) {
        (self.next, self.ticks_to_wait, self.release) = (0, 0, None);
    }

    /// Runs one tick of the game, or one jump in time; false if the replay is over.
    pub(crate) fn tick(&mut self, game: &mut Game) -> Result<bool, Fault> {
        while self.ticks_to_wait == 0 {
            if let Some(release) = self.release.take() {
                game.push(release);
                self.ticks_to_wait = 1;
                break;
            }
            let Some((line, action)) = self.script.get(self.next).cloned() else { return Ok(false) };
            self.next += 1;
            match action {
                Action::Step(Step::Wait(ticks)) => self.ticks_to_wait = ticks,
                Action::Step(step) => {
                    let is_a_jump = step.is_a_jump();
                    game.obey(step).map_err(|fault| Fault::at_line(&self.name, line, fault))?;
                    // A file of nothing but jumps must not hold the window up.
                    if is_a_jump {
                        return Ok(true);
                    }
                }
                Action::Press(seat, button) => {
                    game.push(Change::Button { seat, button, held: true });
                    (self.ticks_to_wait, self.release) = (1, Some(Change::Button { seat, button, held: false }));
                }
            }
        }
        self.ticks_to_wait -= 1;
        game.tick().map(|()| true)
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::cartridge::Cartridge;
    use crate::cores::Setup;

    #[test]
    fn a_replay_of_the_first_release_is_converted_as_it_is_watched() {
        let mut game = Game::new(Rc::new(Cartridge::bundled("buzios").unwrap()), &Setup::default()).unwrap();
        let replay = include_str!("../../../tests/fixtures/replay-1-story-buttons.play");
        let mut playback = Playback::of_a_file("", replay, &game).unwrap();
        while playback.tick(&mut game).unwrap() {}
        assert!(game.is_converting() && game.machine().state().unwrap()["scene"] == "square");
    }

    #[test]
    fn a_replay_of_nothing_but_jumps_is_played_one_jump_at_a_time() {
        let mut game = Game::new(Rc::new(Cartridge::bundled("green-house").unwrap()), &Setup::default()).unwrap();
        let mut playback = Playback::of_a_file("", &"power-on 1 12:00\nrewind 0\n".repeat(2), &game).unwrap();
        assert_eq!([(); 5].map(|()| playback.tick(&mut game).unwrap()), [true, true, true, true, false]);
    }
}
