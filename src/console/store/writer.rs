//! Writes files in order, as a job, so that a slow disk never stalls play.

use std::cell::Cell;
use std::collections::VecDeque;
use std::mem;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::file::PlayerFiles;
use crate::diagnostics::Fault;
use crate::host::{Job, Jobs};

type Write = Box<dyn FnOnce(&PlayerFiles) -> Result<(), Fault> + Send>;

#[derive(Default)]
struct Queue {
    waiting: VecDeque<(Option<PathBuf>, Write)>,
    has_a_job: bool,
    /// A full disk fails at every point scored; once is enough to say so.
    reported: Vec<Fault>,
}

/// Finishes its work when dropped.
pub(super) struct Writer {
    files: PlayerFiles,
    jobs: Rc<dyn Jobs>,
    queue: Arc<Mutex<Queue>>,
    job: Cell<Option<Job<()>>>,
}

impl Writer {
    pub(super) fn new(files: PlayerFiles, jobs: Rc<dyn Jobs>) -> Self {
        Self { files, jobs, queue: Arc::default(), job: Cell::default() }
    }

    /// Of several writes that wait with one `subject`, only the last is done.
    pub(super) fn queue(
        &self,
        subject: Option<PathBuf>,
        write: impl FnOnce(&PlayerFiles) -> Result<(), Fault> + Send + 'static,
    ) {
        let mut queue = lock(&self.queue);
        queue.waiting.retain(|(earlier, _)| earlier.is_none() || *earlier != subject);
        queue.waiting.push_back((subject, Box::new(write)));
        if !mem::replace(&mut queue.has_a_job, true) {
            let (queue, files) = (Arc::clone(&self.queue), self.files.clone());
            self.job.set(Some(Job::in_slices(&self.jobs, || Ok(move || Ok(write_the_next(&queue, &files))))));
        }
    }

    /// Waits for the writes so far, so that what is read next is what was kept last.
    pub(super) fn flush(&self) {
        self.job.take().map(Job::wait);
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
    }
}

/// Gives `Some` when there is none left.
fn write_the_next(shared: &Mutex<Queue>, files: &PlayerFiles) -> Option<()> {
    let mut queue = lock(shared);
    let Some((_, write)) = queue.waiting.pop_front() else {
        queue.has_a_job = false;
        return Some(());
    };
    drop(queue);
    let fault = Fault::contain(|| write(files)).err()?;
    let reported = &mut lock(shared).reported;
    if !reported.contains(&fault) {
        reported.push(fault.clone());
        files.report(fault);
    }
    None
}

pub(super) fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
