//! The two ways of running jobs.

use std::cell::RefCell;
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
pub(super) struct OneThread(RefCell<VecDeque<Begun>>);

/// A job is begun in its first turn, since that may be slow too.
enum Begun {
    No(Begin),
    Yes(Slices),
}

impl Jobs for OneThread {
    fn start(&self, begin: Begin) {
        self.0.borrow_mut().push_back(Begun::No(begin));
    }

    fn run_a_slice(&self) -> bool {
        let next = self.0.borrow_mut().pop_front();
        let mut slice = match next {
            Some(Begun::No(begin)) => begin(),
            Some(Begun::Yes(slice)) => slice,
            None => return false,
        };
        if slice().is_continue() {
            self.0.borrow_mut().push_back(Begun::Yes(slice));
        }
        true
    }
}
