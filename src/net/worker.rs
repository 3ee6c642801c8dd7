//! A thread that owns something which is slow or cannot be shared, and does work with it in turn.

use std::sync::mpsc;
use std::thread;

use tokio::sync::oneshot;

use crate::diagnostics::Fault;
use crate::limits::STACK;

type Work<T> = Box<dyn FnOnce(&mut T) + Send>;

pub(super) struct Worker<T>(mpsc::Sender<Work<T>>);

impl<T: 'static> Worker<T> {
    /// The thread ends when this is dropped.
    pub(super) fn start(make: impl FnOnce() -> T + Send + 'static) -> Result<Self, Fault> {
        let (sender, queue) = mpsc::channel::<Work<T>>();
        let serve = move || {
            let mut owned = make();
            queue.into_iter().for_each(|work| work(&mut owned));
        };
        thread::Builder::new().stack_size(STACK).spawn(serve).map(|_| Self(sender)).map_err(Fault::new)
    }

    /// Work that nobody waits for any more is skipped.
    pub(super) async fn run<R: Send + 'static>(
        &self,
        work: impl FnOnce(&mut T) -> Result<R, Fault> + Send + 'static,
    ) -> Result<R, Fault> {
        let (sender, outcome) = oneshot::channel();
        let _ = self.0.send(Box::new(|owned| {
            if !sender.is_closed() {
                let _ = sender.send(Fault::contain(|| work(owned)));
            }
        }));
        outcome.await.map_err(Fault::new)?
    }
}
