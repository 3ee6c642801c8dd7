//! The console: a second pure state machine around the first, which pauses, guards and rewinds it.
//! Its `store` and `play_script` are where it meets files.

mod history;
mod input_log;
mod inspector;
mod journal;
mod keys_card;
mod latch;
mod pause;
pub(crate) mod play_script;
mod slot;
pub(crate) mod store;

use self::history::History;
pub(crate) use self::inspector::Inspector;
use self::journal::Journal;
pub(crate) use self::keys_card::KeysCard;
pub(crate) use self::latch::Change;
use self::latch::Latch;
use self::pause::{Activity, Pause};
pub(crate) use self::slot::Slot;
use crate::display::{Fade, Picture, Rect, Shell};
use crate::machine::{Battery, HeldButtons};
use crate::{Fault, Input, Machine, Snapshot};

pub(crate) struct Console {
    machine: Machine,
    latch: Latch,
    /// The player's input, less the presses that the console kept for itself.
    passed_on: Input,
    /// `None` hands every button straight to the cartridge.
    pause: Option<Pause>,
    pub(crate) keys_card: KeysCard,
    fade: Fade,
    history: History,
    /// Kept only while the cartridge's files are watched.
    pub(crate) journal: Option<Journal>,
}

impl Console {
    pub(crate) fn new(machine: Machine) -> Self {
        Self { pause: Some(Pause::Running), ..Self::without_menus(machine) }
    }

    pub(crate) fn without_menus(machine: Machine) -> Self {
        Self {
            latch: Latch::starting_from(machine.world().input.clone()),
            passed_on: machine.world().input.clone(),
            pause: None,
            keys_card: KeysCard::Hidden,
            fade: Fade::settled_on(machine.showing()),
            history: History::default(),
            journal: None,
            machine,
        }
    }

    pub(crate) fn machine(&self) -> &Machine {
        &self.machine
    }

    pub(crate) fn push(&mut self, change: Change) {
        self.latch.push(change);
    }

    /// Runs one tick, and gives the sounds that it cued.
    pub(crate) fn tick(&mut self) -> Result<&[usize], Fault> {
        if !self.latch.is_empty() {
            self.take_input()?;
        }
        let running = !self.is_paused();
        if running {
            self.history.record(&self.machine, &self.passed_on);
            self.journal.iter_mut().for_each(|journal| journal.record(&self.machine, &self.passed_on));
            self.machine.tick(&self.passed_on)?;
        }
        self.fade.tick(self.machine.showing());
        Ok(if running { &self.machine.world().cues } else { &[] })
    }

    /// Brings a picture up to date, and gives the boxes that must be painted again.
    pub(crate) fn show_on(&self, picture: &mut Picture) -> Vec<Rect> {
        let shell = Shell {
            sunk: self.latch.input().held.by_anyone(),
            keys_card: self.keys_card != KeysCard::Hidden,
            notice: self.pause.and_then(Pause::notice),
        };
        picture.update(&self.fade, shell)
    }

    /// Pauses a game. A clock runs on, or its alarm could never ring behind another window.
    pub(crate) fn look_away(&mut self) -> Result<(), Fault> {
        if self.pause.is_some() && Activity::of(&self.machine)? != Activity::Idle {
            self.pause = Some(Pause::Paused);
        }
        Ok(())
    }

    /// Whether a pad's start button should pause or play on, and not start a game.
    pub(crate) fn is_in_a_game(&self) -> Result<bool, Fault> {
        Ok(self.is_paused() || Activity::of(&self.machine)? == Activity::Playing)
    }

    pub(crate) fn play_on(&mut self) {
        self.pause = self.pause.map(|_| Pause::Running);
    }

    /// Ends the fade at once, for when time stands still.
    pub(crate) fn settle(&mut self) {
        if !self.fade.is_settled() {
            self.fade = Fade::settled_on(self.machine.showing());
        }
    }

    fn is_paused(&self) -> bool {
        self.pause.is_some_and(|pause| pause != Pause::Running)
    }

    /// How many of the coming ticks will show and sound nothing new, unless there is input.
    /// `None` means all of them.
    pub(crate) fn quiet_ticks(&self) -> Option<u32> {
        if !self.latch.is_empty() || !self.fade.is_settled() {
            return Some(0);
        }
        (!self.is_paused()).then(|| self.machine.world().alarms.quiet_ticks())
    }

    pub(crate) fn restore(&mut self, snapshot: &Snapshot) -> Result<(), Fault> {
        self.machine.restore(snapshot)?;
        self.history = History::default();
        self.follow_machine();
        Ok(())
    }

    pub(crate) fn rewind(&mut self, ticks: u64) -> Result<(), Fault> {
        self.history.rewind(&mut self.machine, ticks)?;
        self.follow_machine();
        Ok(())
    }

    /// Swaps in a machine that has just been switched on, and plays it up to where the old one was.
    fn take_over(&mut self, machine: Machine, battery: Battery) -> Result<(), Fault> {
        (self.machine, self.history) = (machine, History::default());
        let outcome = self.journal.as_mut().map_or(Ok(()), |journal| journal.play(&mut self.machine));
        // Scores that nobody played for are not kept.
        self.machine.swap_battery(battery);
        self.follow_machine();
        for (seat, button) in self.passed_on.held.beyond(HeldButtons::default()) {
            self.latch.push(Change::Button { seat, button, held: false });
        }
        outcome
    }

    /// After a jump in time, the input and the glass are what they were then.
    fn follow_machine(&mut self) {
        self.passed_on = self.machine.world().input.clone();
        self.latch = Latch::starting_from(self.passed_on.clone());
        self.fade = Fade::settled_on(self.machine.showing());
    }

    fn take_input(&mut self) -> Result<(), Fault> {
        let before = self.latch.input().held;
        self.latch.tick();
        let now = self.latch.input();
        self.passed_on = Input { held: self.passed_on.held, ..now.clone() };
        for (seat, button) in before.beyond(now.held) {
            self.passed_on.set_button(seat, button, false);
        }
        for (seat, button) in now.held.beyond(before) {
            let passed_on = self.pause.as_mut().map_or(Ok(true), |pause| pause.press(button, &self.machine))?;
            self.passed_on.set_button(seat, button, passed_on);
            self.keys_card.count_press();
        }
        Ok(())
    }
}
