//! Counts the memory that each thread takes and the work that it does. Limits go by these and never by
//! the clock, so a cartridge gets the same verdict on a busy or sleeping computer.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

/// The work that takes about a second on a laptop. Its unit is the time to read or copy eight bytes.
pub(crate) const SECOND: u64 = 1_000_000_000;
const WORK_TO_ALLOCATE: u64 = 24;

thread_local! {
    static WORK: Cell<u64> = const { Cell::new(0) };
    static BALANCE: Cell<isize> = const { Cell::new(0) };
    static CEILING: Cell<isize> = const { Cell::new(isize::MAX) };
}

/// The system's allocator, counted. A program that runs strangers' cartridges should make it the
/// `#[global_allocator]`; without it, the memory that a script takes and copies within one tick is not limited.
pub struct MeteredAllocator;

/// Bytes that this thread has taken, less those that it has freed. Only differences mean anything.
pub(crate) fn balance() -> isize {
    BALANCE.get()
}

/// All that this thread has done. Only differences mean anything.
pub(crate) fn work() -> u64 {
    WORK.get()
}

#[inline]
pub(crate) fn add_work(work: u64) {
    WORK.set(WORK.get().saturating_add(work));
}

/// While there is one, a balance above it ends the process.
pub(crate) fn set_ceiling(bytes: Option<isize>) {
    CEILING.set(bytes.unwrap_or(isize::MAX));
}

fn count(bytes: isize) {
    if bytes > 0 {
        add_work(WORK_TO_ALLOCATE + bytes.unsigned_abs() as u64 / 8);
    }
    BALANCE.set(BALANCE.get().saturating_add(bytes));
    if BALANCE.get() > CEILING.get() {
        set_ceiling(None);
        crate::watchdog::out_of_memory();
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
