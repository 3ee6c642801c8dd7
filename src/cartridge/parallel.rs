//! Sharing a slow piece of loading or drawing between two threads.

use rayon_core::ThreadPoolBuilder;

/// Gives both results. Where no thread can be started, as in a browser, one is done after the other.
pub(crate) fn in_parallel<A: Send, B>(there: impl Fn() -> A + Sync, here: impl FnOnce() -> B) -> (A, B) {
    let mut done_there = None;
    // A pool that lasted would make the window wait behind a capture that is being drawn.
    let done_here = match ThreadPoolBuilder::new().num_threads(1).build() {
        Ok(pool) => pool.in_place_scope(|scope| {
            scope.spawn(|_| done_there = Some(there()));
            here()
        }),
        Err(_) => here(),
    };
    (done_there.unwrap_or_else(there), done_here)
}
