//! Work that must not hold up a tick. It is cut into slices, so that it can be stopped, and can share a thread.

use std::cell::{LazyCell, RefCell};
use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use crate::diagnostics::Fault;

/// Each call does a few milliseconds of a job.
type Slices = Box<dyn FnMut() -> ControlFlow<()>>;
/// Is called where the job will run, so that what the job keeps between slices need not cross threads.
type Begin = Box<dyn FnOnce() -> Slices + Send>;

pub(crate) trait Jobs {
    fn start(&self, begin: Begin);

    /// Does one slice of one job, and says whether there was any. A host with no threads calls this in its spare time.
    fn run_a_slice(&self) -> bool;
}

/// Work that is under way. Dropping this stops it after the slice that it is in.
pub(crate) struct Job<T> {
    jobs: Rc<dyn Jobs>,
    outcome: Receiver<Result<T, Fault>>,
    /// The job goes on only for as long as this lives.
    _interest: Arc<()>,
}

impl<T: Send + 'static> Job<T> {
    /// `begin` gives the function that does a slice, which is called until it gives a value. A panic becomes a fault.
    pub(crate) fn in_slices<Slice: FnMut() -> Result<Option<T>, Fault> + 'static>(
        jobs: &Rc<dyn Jobs>,
        begin: impl FnOnce() -> Result<Slice, Fault> + Send + 'static,
    ) -> Self {
        let ((sender, outcome), interest) = (mpsc::channel(), Arc::new(()));
        let wanted = Arc::downgrade(&interest);
        jobs.start(Box::new(move || {
            let mut begun = Fault::contain(begin);
            Box::new(move || {
                if wanted.strong_count() > 0 {
                    let slice = Fault::contain(|| begun.as_mut().map_err(|fault| fault.clone())?());
                    let Some(outcome) = slice.transpose() else { return ControlFlow::Continue(()) };
                    let _ = sender.send(outcome);
                }
                ControlFlow::Break(())
            })
        }));
        Self { jobs: Rc::clone(jobs), outcome, _interest: interest }
    }

    /// For work that cannot be cut up.
    pub(crate) fn whole(jobs: &Rc<dyn Jobs>, work: impl Fn() -> Result<T, Fault> + Send + 'static) -> Self {
        Self::in_slices(jobs, || Ok(move || work().map(Some)))
    }

    /// Gives the outcome once, when there is one. It never waits.
    pub(crate) fn poll(&self) -> Option<Result<T, Fault>> {
        self.outcome.try_recv().ok()
    }

    pub(crate) fn wait(self) -> Result<T, Fault> {
        loop {
            match self.poll() {
                Some(outcome) => return outcome,
                None if self.jobs.run_a_slice() => {}
                None => return self.outcome.recv().map_err(Fault::new)?,
            }
        }
    }
}

/// Gives each job a thread, and calls the function when one ends.
pub(super) struct Threads(pub(super) fn());

impl Jobs for Threads {
    fn start(&self, begin: Begin) {
        let wake = self.0;
        // If there is no thread to be had, the job is dropped, which whoever waits for it is told.
        let _ = thread::Builder::new().stack_size(crate::limits::STACK).spawn(move || {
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

/// For what is shared with a job or a thread. A panic there must not spread to the console.
pub(crate) fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::Host;

    fn hosts() -> [Host; 2] {
        [Host::desktop(|| ()), Host::in_memory()]
    }

    #[test]
    fn a_job_gives_its_value_or_its_panic_with_threads_or_without() {
        for Host { jobs, .. } in hosts() {
            let mut numbers = 1..;
            let counting = Job::in_slices(&jobs, || Ok(move || Ok(numbers.next().filter(|&number| number == 100))));
            let panicking = Job::<()>::whole(&jobs, || panic!("no idea"));
            assert!(panicking.wait().unwrap_err().to_string().ends_with("no idea"));
            assert_eq!(counting.wait(), Ok(100));
        }
    }

    #[test]
    fn a_job_that_is_dropped_stops() {
        for Host { jobs, .. } in hosts() {
            let (heartbeat, heard) = mpsc::sync_channel(1);
            let endless = move || Ok(heartbeat.try_send(()).ok().and(None::<()>));
            let job = Job::in_slices(&jobs, || Ok(endless));
            jobs.run_a_slice();
            assert_eq!(heard.recv(), Ok(()));
            drop(job);
            while jobs.run_a_slice() {}
            // The channel closes only once the job has let go of it.
            while heard.recv().is_ok() {}
        }
    }
}
