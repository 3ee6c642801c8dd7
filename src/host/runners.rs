//! The two ways of running jobs.

use std::cell::{LazyCell, RefCell};
use std::collections::VecDeque;
use std::sync::Arc;
use std::thread;

use super::jobs::{Begin, Jobs, Slices};

/// Gives each job a thread, and calls the function when one ends.
pub(super) struct Threads(pub(super) Arc<dyn Fn() + Send + Sync>);

impl Jobs for Threads {
    fn start(&self, begin: Begin) {
        let wake = Arc::clone(&self.0);
        thread::spawn(move || {
            let mut slice = begin();
            while slice().is_continue() {}
            wake();
        });
    }

    fn run_a_slice(&self) -> bool {
        false
    }
}

/// Lets the jobs take turns on the caller's thread.
#[derive(Default)]
pub(super) struct OneThread(RefCell<VecDeque<Slices>>);

impl Jobs for OneThread {
    fn start(&self, begin: Begin) {
        // It is begun in its first turn, since that may be slow too.
        let mut slice = LazyCell::new(begin);
        self.0.borrow_mut().push_back(Box::new(move || (*slice)()));
    }

    fn run_a_slice(&self) -> bool {
        let Some(mut slice) = self.0.borrow_mut().pop_front() else { return false };
        if slice().is_continue() {
            self.0.borrow_mut().push_back(slice);
        }
        true
    }
}
