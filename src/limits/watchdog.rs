//! The last defence against a file that makes another crate's parser panic or fill the memory.
//! A parser cannot be interrupted, so an overrun ends the whole process with a message.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::process;

use crate::diagnostics::{Fault, terminal};
use crate::limits::meter;

const MEMORY_MB: isize = 190;

thread_local! {
    static IS_ARMED: Cell<bool> = const { Cell::new(false) };
    /// The file being parsed, if one is.
    static WATCHED: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Lets overruns on this thread end the process. Only a program with no game in progress should.
pub(crate) fn arm() {
    IS_ARMED.set(true);
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if WATCHED.with_borrow(Option::is_none) {
            usual(panic);
        }
    }));
}

pub(crate) fn disarm() {
    IS_ARMED.set(false);
}

/// The memory that some files may take together. It is counted from where they begin, so that
/// nothing else that the program holds changes their verdict.
pub(crate) struct Ceiling {
    balance: isize,
}

impl Ceiling {
    pub(crate) fn from_here() -> Self {
        Self { balance: meter::balance().saturating_add(MEMORY_MB * 1_000_000) }
    }

    /// Runs a parser within the memory, and turns its panic into a fault.
    pub(crate) fn confine<T>(&mut self, file: &str, parse: impl FnOnce() -> T) -> Result<T, Fault> {
        WATCHED.set(Some(file.to_owned()));
        meter::set_ceiling(IS_ARMED.get().then_some((self.balance, out_of_memory)));
        let outcome = panic::catch_unwind(AssertUnwindSafe(parse));
        meter::set_ceiling(None);
        WATCHED.set(None);
        outcome.map_err(|_| Fault::in_file(file, "it is damaged, and cannot be read"))
    }

    /// Does work whose memory is not the files' doing.
    pub(crate) fn excuse<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let before = meter::balance();
        let outcome = work();
        self.balance += meter::balance() - before;
        outcome
    }
}

/// For one file, with a ceiling of its own.
pub(crate) fn confine<T>(file: &str, parse: impl FnOnce() -> T) -> Result<T, Fault> {
    Ceiling::from_here().confine(file, parse)
}

/// For the allocator to call when it reaches the ceiling.
fn out_of_memory() -> ! {
    let cause = format!("reading it takes more than the limit of {MEMORY_MB} MB");
    terminal::tell_at_exit(&Fault::in_file(WATCHED.take().unwrap_or_default(), cause));
    process::exit(1)
}
