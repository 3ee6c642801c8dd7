//! What scripts may use in one tick: steps, memory and, as a last resort, time.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use crate::meter;

const STEPS: u32 = 500_000;
const MEMORY_MIB: isize = 32;
/// One step can sort or copy thousands of values, so steps alone do not bound the time.
const TIME: Duration = Duration::from_secs(1);
const STEPS_BETWEEN_GLANCES: u32 = 32;
/// A longer gap may be the computer sleeping, which is no fault of the script's.
const LONGEST_GAP: Duration = Duration::from_millis(400);

#[derive(Default)]
pub(super) struct Budget {
    steps_left: Cell<u32>,
    memory_at_first: Cell<isize>,
    time_used: Cell<Duration>,
    last_glance: Cell<Option<Instant>>,
    overrun: RefCell<Option<String>>,
}

impl Budget {
    pub(super) fn refill(&self) {
        self.steps_left.set(STEPS);
        self.memory_at_first.set(meter::balance());
        self.time_used.set(Duration::ZERO);
        self.last_glance.set(None);
        self.overrun.take();
    }

    #[inline]
    pub(super) fn charge(&self, steps: u32) -> Result<(), String> {
        self.spend(steps).inspect_err(|cause| drop(self.overrun.replace(Some(cause.clone()))))
    }

    /// Some of Rhai's functions call a script's, and swallow the error that stopped it.
    pub(super) fn overrun(&self) -> Option<String> {
        self.overrun.borrow().clone()
    }

    #[inline]
    fn spend(&self, steps: u32) -> Result<(), String> {
        let before = self.steps_left.get();
        let Some(left) = before.checked_sub(steps) else {
            return Err(format!("more than {STEPS} steps in one tick; is a loop, or a round of messages, endless?"));
        };
        self.steps_left.set(left);
        if meter::balance().wrapping_sub(self.memory_at_first.get()) > MEMORY_MIB << 20 {
            return Err(format!("more than {MEMORY_MIB} MiB of memory in one tick; does something grow without end?"));
        }
        if before / STEPS_BETWEEN_GLANCES == left / STEPS_BETWEEN_GLANCES { Ok(()) } else { self.glance_at_the_clock() }
    }

    fn glance_at_the_clock(&self) -> Result<(), String> {
        let now = Instant::now();
        let gap = self.last_glance.replace(Some(now)).map_or(Duration::ZERO, |last| now - last);
        self.time_used.set(self.time_used.get() + gap.min(LONGEST_GAP));
        if self.time_used.get() > TIME {
            return Err(
                "more than a second of work in one tick; is a loop, or a round of messages, endless?".to_owned()
            );
        }
        Ok(())
    }
}
