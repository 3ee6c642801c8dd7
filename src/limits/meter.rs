//! Counts the memory that each thread takes and the work that it does. Limits go by these and never by
//! the clock, so a cartridge gets the same verdict on a busy or sleeping computer.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

/// The work that takes about a second on a laptop. Its unit is the time to read or copy eight bytes.
pub(crate) const SECOND: u64 = 1_000_000_000;
const WORK_TO_ALLOCATE: u64 = 24;

/// It must not return, and must not unwind.
type Overrun = fn() -> !;

/// One for each thread. It is a single value, since it is read at every step of a script.
struct Meter {
    work: Cell<u64>,
    balance: Cell<isize>,
    ceiling: Cell<Option<(isize, Overrun)>>,
}

thread_local! {
    static METER: Meter = const { Meter { work: Cell::new(0), balance: Cell::new(0), ceiling: Cell::new(None) } };
}

/// The system's allocator, counted. A program that runs strangers' cartridges should make it the
/// `#[global_allocator]`; without it, the memory that a script takes and copies within one tick is not limited.
pub struct MeteredAllocator;

/// Bytes that this thread has taken, less those that it has freed. Only differences mean anything.
pub(crate) fn balance() -> isize {
    add_work(0).1
}

/// All that this thread has done. Only differences mean anything.
pub(crate) fn work() -> u64 {
    add_work(0).0
}

/// Gives the work and the balance as they then are.
#[inline]
pub(crate) fn add_work(work: u64) -> (u64, isize) {
    METER.with(|meter| {
        meter.work.set(meter.work.get().saturating_add(work));
        (meter.work.get(), meter.balance.get())
    })
}

/// While there is one, a balance above it calls the function, which ends the process.
pub(super) fn set_ceiling(ceiling: Option<(isize, Overrun)>) {
    METER.with(|meter| meter.ceiling.set(ceiling));
}

fn count(bytes: isize) {
    let passed = METER.with(|meter| {
        let work = if bytes > 0 { WORK_TO_ALLOCATE + bytes.unsigned_abs() as u64 / 8 } else { 0 };
        meter.work.set(meter.work.get().saturating_add(work));
        meter.balance.set(meter.balance.get().saturating_add(bytes));
        meter.ceiling.get().filter(|&(most, _)| meter.balance.get() > most)
    });
    if let Some((_, overrun)) = passed {
        set_ceiling(None);
        overrun();
    }
}

// SAFETY: every call goes to `System` unchanged, and counting never unwinds. It allocates only
// on its way out of the process, before `System` is entered and with the ceiling lifted.
unsafe impl GlobalAlloc for MeteredAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size().cast_signed());
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size().cast_signed());
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-layout.size().cast_signed());
        unsafe { System.dealloc(pointer, layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        count(new_size.cast_signed() - layout.size().cast_signed());
        unsafe { System.realloc(pointer, layout, new_size) }
    }
}
