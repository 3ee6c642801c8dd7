//! The threads that bots think on. Searches take turns a slice at a time, so a hard one holds no other up.

use std::collections::VecDeque;
use std::num::NonZero;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread;

use tokio::sync::oneshot;

use crate::diagnostics::Fault;
use crate::host::lock;
use crate::limits::STACK;
use crate::machine::BotSearch;

/// Dropping it stops the search.
pub(super) type Thought = oneshot::Receiver<Result<String, Fault>>;

type Search = (BotSearch, oneshot::Sender<Result<String, Fault>>);

#[derive(Default)]
pub(super) struct Bots {
    waiting: Mutex<VecDeque<Search>>,
    has_work: Condvar,
}

impl Bots {
    /// One core is left for the people's moves.
    pub(super) fn start() -> Result<Arc<Self>, Fault> {
        let bots = Arc::<Self>::default();
        for _ in 1..thread::available_parallelism().map_or(2, NonZero::get).max(2) {
            let bots = Arc::clone(&bots);
            thread::Builder::new().stack_size(STACK).spawn(move || bots.work()).map_err(Fault::new)?;
        }
        Ok(bots)
    }

    pub(super) fn think(&self, search: BotSearch) -> Thought {
        let (sender, thought) = oneshot::channel();
        // An easy bot needs only the one slice, so it need not wait behind the hard ones.
        lock(&self.waiting).push_front((search, sender));
        self.has_work.notify_one();
        thought
    }

    fn work(&self) {
        // On Linux this lowers only the calling thread. SAFETY: it takes no pointer.
        #[cfg(target_os = "linux")]
        unsafe {
            libc::nice(19);
        }
        loop {
            let waiting = self.has_work.wait_while(lock(&self.waiting), |waiting| waiting.is_empty());
            let next = waiting.unwrap_or_else(PoisonError::into_inner).pop_front();
            if let Some((mut search, sender)) = next.filter(|(_, sender)| !sender.is_closed()) {
                match Fault::contain(|| Ok(search())).transpose() {
                    Some(outcome) => drop(sender.send(outcome)),
                    None => lock(&self.waiting).push_back((search, sender)),
                }
            }
        }
    }
}
