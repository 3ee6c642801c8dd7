//! Carries out a play script's commands on a console.

use std::io::{ErrorKind, Write};
use std::mem;

use super::command::{Command, parse, without_comment};
use super::expect;
use super::files::{Files, Output};
use super::heard::Heard;
use super::lines::Line;
use super::look::{LookLine, Menu};
use super::step::Step;
use crate::audio::WavRecorder;
use crate::console::capture::{self, Capture, Clip, GIF_ROOM};
use crate::console::command::{Keystroke, Navigation};
use crate::console::dispatch::{Console, Mode};
use crate::console::game::{Bots, Change};
use crate::console::notices::Notice;
use crate::diagnostics::{Fault, terminal};
use crate::display::overlay::Target;
use crate::display::{Notes, Picture};
use crate::language::message;
use crate::limits::meter;
use crate::machine::Seat;

/// Nearly a day of play.
const MOST_TICKS_IN_A_TEST: u64 = 5_000_000;
const MOST_WORK_IN_A_TEST: u64 = 20 * meter::SECOND;
/// Changes of input that no tick has seen yet.
const MOST_WAITING: usize = 65_536;

pub(crate) struct Runner<'a> {
    pub(crate) console: Console,
    files: Files<'a>,
    pub(crate) wav: Option<&'a mut WavRecorder>,
    ticks: u64,
    /// How many have been begun.
    commands: u64,
    work_at_first: u64,
    /// Of the cartridge that the picture and the sounds belong to.
    generation: u32,
    /// Made for the first screenshot; most scripts take none.
    picture: Option<Picture>,
    heard: Heard,
    /// The row of a menu that the pointer is on.
    target: Option<Target>,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(console: Console, files: Files<'a>) -> Self {
        let (work_at_first, generation) = (meter::work(), console.running.generation);
        Self {
            console,
            files,
            wav: None,
            ticks: 0,
            commands: 0,
            work_at_first,
            generation,
            picture: None,
            heard: Heard::default(),
            target: None,
        }
    }

    /// Obeys each line as it arrives, so that a program can play through a pipe.
    pub(crate) fn play(
        &mut self,
        name: &str,
        lines: impl Iterator<Item = Result<Line, Fault>>,
        output: &mut impl Write,
    ) -> Result<(), Fault> {
        self.reach_the_first_decision()?;
        for line in lines {
            let (number, line) = line?;
            let look = parse(&line).and_then(|command| command.map_or(Ok(None), |command| self.obey(command)));
            let Some(look) = look.map_err(|fault| fault.on_line(name, number, without_comment(&line)))? else {
                continue;
            };
            match writeln!(output, "{}", terminal::escape_json(&look)).and_then(|()| output.flush()) {
                Err(error) if error.kind() == ErrorKind::BrokenPipe => return Ok(()),
                written => written.map_err(|error| Fault::in_file("standard output", error))?,
            }
        }
        Ok(())
    }

    /// Gives the line to print, if the command has one.
    fn obey(&mut self, command: Command<'_>) -> Result<Option<String>, Fault> {
        self.check_the_work()?;
        self.commands += 1;
        let command = command.checked(&self.console.cartridge().catalogue)?;
        if self.console.running.is_distant() {
            self.prepare_for(&command)?;
        }
        match command {
            Command::Await if self.console.running.is_distant() => self.await_the_turn()?,
            Command::Await => self.run_until_a_person_must_act()?,
            Command::Look => {
                let look = LookLine::at(&self.console, self.heard.take_all().into_iter())?;
                return serde_json::to_string(&look).map(Some).map_err(Fault::new);
            }
            Command::Press(seat, button) => {
                for held in [true, false] {
                    self.take(Step::Change(Change::Button { seat, button, held }))?;
                    self.wait(1)?;
                }
            }
            Command::Control { control, .. } if !self.console.has_menus() => {
                return Err(Fault::new(format!("there is no button `{}` without `--console`", control.name())));
            }
            Command::Control { control, held: Some(held) } => self.console.use_control(Seat::FIRST, control, held),
            Command::Control { control, held: None } => {
                for held in [true, false] {
                    self.console.use_control(Seat::FIRST, control, held);
                    self.wait(1)?;
                }
            }
            Command::Step(step) => self.take(step)?,
            Command::Type(_) if !self.console.menus.is_typing() => {
                return Err(Fault::new("there is nothing to type; `type` is for a name or an option, in the menus"));
            }
            Command::Type(text) => {
                [Keystroke::Text(text.to_owned()), Keystroke::Enter].into_iter().for_each(|it| self.console.strike(it))
            }
            Command::ClockOn(minutes) => {
                let later = self.console.running.game.coming_input().local_time().later_by(minutes);
                let later = later.ok_or_else(|| Fault::new("the calendar ends with the year 9999"))?;
                self.take(Step::Change(Change::Clock(Some(later.date), later.time)))?;
            }
            Command::Move(text) => self.play_a_move(text)?,
            Command::Refuse { text, reason } => self.expect_a_refusal(text, reason)?,
            Command::ExpectSegment { name, lit } => expect::segment(&self.console, name, lit)?,
            Command::ExpectState { key, value } => expect::value(&self.console, &mut self.heard, key, value)?,
            Command::Save(path) => self.files.save(path, &self.console.running.game.snapshot())?,
            Command::Load(path) => {
                let snapshot = self.files.load(path)?;
                self.console.running.game.restore(&snapshot).map_err(|fault| Fault::in_file(path.display(), fault))?;
            }
            Command::Screenshot(path) => {
                self.files.write_picture(path, Output::Png, || screenshot(&mut self.console, &mut self.picture))?;
            }
            Command::Gif(_) if self.console.has_menus() && !self.console.running.may_look_back() => {
                return Err(Fault::new("cannot make a GIF: off while cards are secret"));
            }
            Command::Gif(path) => self.files.write_picture(path, Output::Gif, || {
                let (game, look) = (&self.console.running.game, self.console.look().for_a_capture());
                let size = self.console.picture_size.unwrap_or(GIF_ROOM.shaped_like(self.console.natural_size()));
                Clip::of(game, Capture::Gif, size, look).begin(game.cartridge.clone())?.finish()
            })?,
        }
        if self.console.online.is_offered() {
            self.wait_for_the_server()?;
        }
        self.console.board.show(&self.console.running.game);
        Ok(None)
    }

    /// What sounds on the way is no part of the script.
    fn reach_the_first_decision(&mut self) -> Result<(), Fault> {
        self.run_until_a_person_must_act().map(|()| self.heard = Heard::default())
    }

    fn take(&mut self, step: Step) -> Result<(), Fault> {
        let console = &mut self.console;
        match step {
            Step::Wait(ticks) => return self.wait(ticks),
            Step::Change(Change::PointAt(Some(name))) if console.is_in_a_menu() => {
                self.target = Menu::of(console).map(|menu| menu.target(&name)).transpose()?;
                self.target.into_iter().for_each(|target| console.navigate(Navigation::Point(target)));
            }
            Step::Change(Change::PointerDown(true)) if console.is_in_a_menu() => {
                self.target.take().into_iter().for_each(|target| console.click_on(target));
            }
            Step::Change(_) if console.running.game.waiting() >= MOST_WAITING => {
                return Err(Fault::new(format!("over {MOST_WAITING} changes of input are waiting; add a `wait`")));
            }
            Step::Change(change) => {
                // An old replay names the cells that its own release had.
                if let Change::PointAt(Some(name)) = &change
                    && !console.running.game.is_converting()
                {
                    console.cartridge().catalogue.thing(name).map_err(Fault::new)?;
                }
                console.push(change);
            }
            Step::Rewind(_) if console.has_menus() && !console.running.may_look_back() => {
                return Err(Fault::new("cannot rewind: off while cards are secret"));
            }
            Step::Rewind(_) if console.has_menus() && console.running.game.is_shared() => {
                return Err(Fault::new("cannot rewind: off while several people play"));
            }
            Step::Rewind(ticks) if console.has_menus() && ticks > console.running.game.reach() => {
                let reach = console.running.game.reach();
                return Err(Fault::new(format!("cannot rewind {ticks} ticks; the record goes back {reach}")));
            }
            // A replay holds what the game was given, which the menus have been through already.
            Step::Replay { .. } => {
                (console.mode, console.running.bots) = (Mode::NoMenus, Bots::AreRecorded);
                // The way to the first decision is part of the replay's game, so it is gone again as a replay.
                let starts_again = self.commands == 1 && console.running.game.machine().turns().is_some();
                if starts_again {
                    console.running.game.start_again()?;
                }
                console.running.game.obey(step)?;
                if starts_again {
                    self.reach_the_first_decision()?;
                }
            }
            _ => console.running.game.obey(step)?,
        }
        self.follow_the_console();
        Ok(())
    }

    pub(super) fn follow_the_console(&mut self) {
        if mem::take(&mut self.console.wants_to_quit) {
            self.console.tell(Notice::Toast("quit", message!("console-no-window")));
        }
        if self.generation != self.console.running.generation {
            (self.generation, self.picture, self.heard) = (self.console.running.generation, None, Heard::default());
            self.wav.iter_mut().for_each(|wav| wav.change_sounds(self.console.cartridge().sounds.clone()));
        }
    }

    pub(super) fn wait(&mut self, ticks: u64) -> Result<(), Fault> {
        self.wav.as_ref().map_or(Ok(()), |wav| wav.check_room(ticks))?;
        self.ticks += ticks;
        if self.files.is_sealed() && self.ticks > MOST_TICKS_IN_A_TEST {
            return Err(Fault::new(format!("a test runs for at most {MOST_TICKS_IN_A_TEST} ticks")));
        }
        for _ in 0..ticks {
            self.check_the_work()?;
            self.console.tick()?;
            self.console.board.show(&self.console.running.game);
            let audio = &self.console.running.audio;
            self.heard.add(&audio.cues);
            if let Some(wav) = &mut self.wav {
                wav.record_tick(audio)?;
            }
        }
        Ok(())
    }

    fn check_the_work(&self) -> Result<(), Fault> {
        if self.files.is_sealed() && meter::work() - self.work_at_first > MOST_WORK_IN_A_TEST {
            return Err(Fault::new("this test is over the limit on work; split it into shorter ones"));
        }
        Ok(())
    }
}

fn screenshot(console: &mut Console, picture: &mut Option<Picture>) -> Result<Vec<u8>, Fault> {
    console.shelf.iter_mut().for_each(|shelf| shelf.update(&console.settings, true));
    let (size, look) = (console.picture_size.unwrap_or(console.natural_size()), console.look());
    picture.take_if(|picture| picture.look() != look);
    let picture =
        picture.get_or_insert_with(|| Picture::with_look(console.cartridge(), size, look, &console.first_frame()));
    console.show_on(picture);
    picture.annotate(&Notes { alert: console.alert(), inspection: None });
    capture::png(picture)
}
