//! What scripts may use: the size of their values, and the steps, memory and work of one tick.

use std::cell::{Cell, RefCell};

use rhai::{EvalAltResult, Position};

use crate::limits::meter;

/// Rhai counts all the strings in an array together, and one may hold every segment's name.
pub(crate) const LONGEST_TEXT: usize = 256 << 10;
pub(crate) const LONGEST_ARRAY: usize = 16_384;
pub(crate) const DEEPEST_CALL: usize = 32;
pub(crate) const DEEPEST_EXPRESSION: usize = 64;
const STEPS: u32 = 500_000;
const MEMORY_MIB: isize = 32;
/// One step can sort or copy thousands of values, so steps alone do not bound the time.
const WORK: u64 = meter::SECOND;
const WORK_OF_A_STEP: u64 = 32;

#[derive(Default)]
pub(crate) struct Budget {
    steps_left: Cell<u32>,
    memory_at_first: Cell<isize>,
    work_at_first: Cell<u64>,
    overrun: RefCell<Option<String>>,
    /// Whether `print` is dropped, as it is while a press is only tried out.
    pub(crate) is_silent: Cell<bool>,
}

impl Budget {
    pub(crate) fn refill(&self) {
        self.steps_left.set(STEPS);
        self.memory_at_first.set(meter::balance());
        self.work_at_first.set(meter::work());
        self.overrun.take();
    }

    #[inline]
    pub(crate) fn charge(&self, steps: u32) -> Result<(), String> {
        let (work, balance) = meter::add_work(WORK_OF_A_STEP * u64::from(steps));
        let left = self.steps_left.get().checked_sub(steps);
        self.steps_left.set(left.unwrap_or(0));
        let cause = if left.is_none() {
            format!("more than {STEPS} steps in one tick; is a loop, or a round of messages, endless?")
        } else if balance.wrapping_sub(self.memory_at_first.get()) > MEMORY_MIB << 20 {
            format!("more than {MEMORY_MIB} MiB of memory in one tick; does something grow without end?")
        } else if work - self.work_at_first.get() > WORK {
            "too much copying, sorting or searching in one tick; is a loop endless?".to_owned()
        } else {
            return Ok(());
        };
        self.overrun.replace(Some(cause.clone()));
        Err(cause)
    }

    /// The steps and the work since it was refilled.
    pub(crate) fn spent(&self) -> (u32, u64) {
        (STEPS - self.steps_left.get(), meter::work() - self.work_at_first.get())
    }

    /// Some of Rhai's functions call a script's, and swallow the error that stopped it.
    pub(crate) fn overrun(&self) -> Option<String> {
        self.overrun.borrow().clone()
    }
}

/// An error that a script's `try` cannot catch.
pub(crate) fn stop(cause: String) -> Box<EvalAltResult> {
    EvalAltResult::ErrorTerminated(cause.into(), Position::NONE).into()
}
