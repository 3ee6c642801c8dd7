//! Gets the machine the moves of its bots.

use std::sync::mpsc::{self, Receiver};
use std::thread;

use super::{Change, Game, Report};
use crate::diagnostics::Fault;
use crate::limits::meter;
use crate::machine::Awaited;

/// Besides what its search allocates.
const WORK_OF_A_MOVE: u64 = meter::SECOND / 500;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Bots {
    /// Between two ticks, so that a script always gets the same game.
    #[default]
    ThinkAtOnce,
    /// On another thread, while the ticks go on.
    ThinkAside,
    /// A replay has their moves in it.
    AreRecorded,
}

/// A thought that is under way. Dropping this abandons it.
pub(super) type Thinking = Receiver<Result<String, Fault>>;

impl Game {
    pub(super) fn awaited(&self) -> Awaited {
        self.machine.turns().map_or(Awaited::Person, |turns| turns.awaited())
    }

    /// Whether nothing more will come of the input so far.
    pub(crate) fn waits_for_a_person(&self) -> bool {
        let is_free = || self.latch.is_empty() && !self.is_being_passed_on();
        self.machine.turns().is_none_or(|turns| turns.awaited() == Awaited::Person && is_free())
    }

    /// The screen before a secret hand takes no press at first.
    fn is_being_passed_on(&self) -> bool {
        let is_frozen = self.machine.world().alarms.frozen_for() > 0;
        is_frozen && Report::of(&self.machine).is_ok_and(|report| report.has_secrets)
    }

    /// Call just before a tick.
    pub(crate) fn ask_the_bots(&mut self, bots: Bots) -> Result<(), Fault> {
        let is_wanted = self.awaited() == Awaited::Bot && bots != Bots::AreRecorded && !self.latch.has_a_move();
        let Some(turns) = self.machine.turns().filter(|_| is_wanted) else {
            self.thinking = None;
            return Ok(());
        };
        let answer = match (&self.thinking, bots) {
            (Some(thinking), _) => thinking.try_recv().ok(),
            (None, Bots::ThinkAside) => {
                let ((sender, receiver), thought) = (mpsc::channel(), turns.thought());
                thread::spawn(move || {
                    thought.map(|think| {
                        sender.send(Fault::contain(|| {
                            Ok(std::iter::repeat_with(think).flatten().next().unwrap_or_default())
                        }))
                    })
                });
                self.thinking = Some(receiver);
                None
            }
            (None, _) => {
                meter::add_work(WORK_OF_A_MOVE);
                Fault::contain(|| Ok(self.machine.bot_move())).transpose()
            }
        };
        if let Some(answer) = answer {
            self.thinking = None;
            let answer = answer?;
            // The game may have become another in the meantime.
            if turns.check(&answer).is_ok() {
                self.latch.push_first(Change::Move(answer));
            }
        }
        Ok(())
    }
}
