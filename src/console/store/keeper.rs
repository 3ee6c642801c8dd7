//! Writes files on other threads, so that a slow disk never stalls play, and tells what came of it.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use crate::diagnostics::{Fault, terminal};

/// What the player should be told of their files.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Notice {
    Trouble(Fault),
    Done(String),
}

#[derive(Clone)]
pub(super) struct Notifier {
    notices: Sender<Notice>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Notifier {
    pub(super) fn new(wake: impl Fn() + Send + Sync + 'static) -> (Self, Receiver<Notice>) {
        let (notices, receiver) = mpsc::channel();
        (Self { notices, wake: Arc::new(wake) }, receiver)
    }

    pub(super) fn tell(&self, notice: Notice) {
        if let Notice::Trouble(fault) = &notice {
            terminal::tell(fault);
        }
        let _ = self.notices.send(notice);
        (self.wake)();
    }
}

struct Chore {
    /// Of several that wait with one subject, only the last is done.
    subject: Option<String>,
    work: Box<dyn FnOnce() -> Result<(), Fault> + Send>,
}

/// Finishes its work when dropped.
pub(super) struct Keeper {
    notifier: Notifier,
    /// Started for the first chore.
    worker: Option<(Sender<Chore>, JoinHandle<()>)>,
    errand: Option<JoinHandle<()>>,
}

impl Keeper {
    pub(super) fn new(notifier: Notifier) -> Self {
        Self { notifier, worker: None, errand: None }
    }

    pub(super) fn keep(&mut self, subject: Option<String>, work: impl FnOnce() -> Result<(), Fault> + Send + 'static) {
        let (chores, _) = self.worker.get_or_insert_with(|| {
            let ((sender, chores), notifier) = (mpsc::channel(), self.notifier.clone());
            (sender, thread::spawn(move || work_through(&chores, &notifier)))
        });
        let _ = chores.send(Chore { subject, work: Box::new(work) });
    }

    /// Waits for the chores so far, so that what is read next is what was kept last.
    pub(super) fn catch_up(&mut self) {
        if self.worker.is_some() {
            let (working, finished) = mpsc::channel();
            self.keep(None, move || working.send(()).map_err(Fault::new));
            let _ = finished.recv();
        }
    }

    /// Does one long job beside the chores. Says whether it could, or is still busy with the last.
    pub(super) fn run_errand(&mut self, work: impl FnOnce() -> Result<String, Fault> + Send + 'static) -> bool {
        let (is_free, notifier) = (self.errand.as_ref().is_none_or(JoinHandle::is_finished), self.notifier.clone());
        if is_free {
            self.errand = Some(thread::spawn(move || notifier.tell(work().map_or_else(Notice::Trouble, Notice::Done))));
        }
        is_free
    }
}

fn work_through(chores: &Receiver<Chore>, notifier: &Notifier) {
    let mut told: Vec<Fault> = Vec::new();
    for first in chores {
        let mut waiting: Vec<Chore> = vec![first];
        for chore in chores.try_iter() {
            waiting.retain(|earlier| earlier.subject.is_none() || earlier.subject != chore.subject);
            waiting.push(chore);
        }
        for fault in waiting.into_iter().filter_map(|chore| (chore.work)().err()) {
            // A full disk fails at every point scored; once is enough to say so.
            if !told.contains(&fault) {
                told.push(fault.clone());
                notifier.tell(Notice::Trouble(fault));
            }
        }
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        let worker = self.worker.take().map(|(_, thread)| thread);
        worker.into_iter().chain(self.errand.take()).for_each(|thread| drop(thread.join()));
    }
}
