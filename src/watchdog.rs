//! The last defence against a file that makes another crate's parser panic, hang or fill the
//! memory. A parser cannot be interrupted, so an overrun ends the whole process with a message.

use std::cell::{Cell, RefCell};
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{process, thread};

use crate::{Fault, meter};

/// For all of a cartridge's drawings. Those at the limit of their size need about two thirds of it.
const TIME: Duration = Duration::from_millis(1500);
/// Time is counted in naps, so that a computer that sleeps loses only one.
const NAP: Duration = Duration::from_millis(50);
const MEMORY_MB: isize = 190;

thread_local! {
    static IS_ARMED: Cell<bool> = const { Cell::new(false) };
    static TIME_LEFT: Cell<Duration> = const { Cell::new(TIME) };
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

pub(crate) fn begin_a_cartridge() {
    TIME_LEFT.set(TIME);
}

/// Runs a parser within the memory, and turns its panic into a fault.
pub(crate) fn confine<T>(file: &str, parse: impl FnOnce() -> T) -> Result<T, Fault> {
    WATCHED.set(Some(file.to_owned()));
    meter::set_ceiling(IS_ARMED.get().then_some(MEMORY_MB * 1_000_000));
    let outcome = panic::catch_unwind(AssertUnwindSafe(parse));
    meter::set_ceiling(None);
    WATCHED.set(None);
    outcome.map_err(|_| Fault::in_file(file, "it is damaged, and cannot be read"))
}

/// The same, and within the time too.
pub(crate) fn confine_and_time<T>(file: &str, parse: impl FnOnce() -> T) -> Result<T, Fault> {
    if !IS_ARMED.get() {
        return confine(file, parse);
    }
    let (start, allowed) = (Instant::now(), TIME_LEFT.get());
    let (working, finished) = mpsc::channel::<()>();
    thread::scope(|scope| {
        let dog = scope.spawn(move || {
            let mut waited = NAP;
            while finished.recv_timeout(NAP) == Err(RecvTimeoutError::Timeout) {
                if waited >= allowed {
                    give_up(file, &format!("the drawings take more than the limit of {TIME:?} to read"));
                }
                waited += NAP;
            }
            waited
        });
        let outcome = confine(file, parse);
        drop(working);
        TIME_LEFT.set(allowed.saturating_sub(start.elapsed().min(dog.join().unwrap_or(NAP))));
        outcome
    })
}

/// For the allocator to call when it reaches the ceiling.
pub(crate) fn out_of_memory() -> ! {
    give_up(&WATCHED.take().unwrap_or_default(), &format!("reading it takes more than the limit of {MEMORY_MB} MB"))
}

fn give_up(file: &str, cause: &str) -> ! {
    let _ = writeln!(io::stderr(), "glasshouse: {}", Fault::in_file(file, cause));
    process::exit(1)
}
