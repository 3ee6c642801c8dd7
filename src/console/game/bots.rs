//! Gets the machine the moves of its bots.

use std::rc::Rc;

use crate::diagnostics::Fault;
use crate::host::{Job, Jobs};
use crate::limits::meter;
use crate::machine::Machine;

/// Besides what its search allocates.
const WORK_OF_A_MOVE: u64 = meter::SECOND / 500;

#[derive(Clone, Default)]
pub(crate) enum Bots {
    /// Between two ticks, so that a script always gets the same game.
    #[default]
    ThinkAtOnce,
    /// While the ticks go on.
    ThinkInJobs(Rc<dyn Jobs>),
    /// A replay has their moves in it.
    AreRecorded,
}

/// The search that is under way, if one is. Dropping it stops it.
pub(super) type Search = Option<Job<String>>;

impl Bots {
    /// The move of the bot that the machine waits for, once there is one.
    pub(super) fn answer(&self, machine: &Machine, search: &mut Search) -> Result<Option<String>, Fault> {
        match (self, &*search) {
            (Self::AreRecorded, _) => Ok(None),
            (_, Some(job)) => job.poll().inspect(|_| *search = None).transpose(),
            (Self::ThinkInJobs(jobs), None) => {
                let thought = machine.turns().and_then(|turns| turns.bot_search());
                *search = thought.map(|mut think| Job::in_slices(jobs, || Ok(move || Ok(think()))));
                Ok(None)
            }
            (Self::ThinkAtOnce, None) => {
                meter::add_work(WORK_OF_A_MOVE);
                Fault::contain(|| Ok(machine.bot_move()))
            }
        }
    }
}
