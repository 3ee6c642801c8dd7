//! What the console reads in a cartridge's `state`.

use crate::diagnostics::Fault;
use crate::machine::{Machine, Status};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Activity {
    /// Showing a clock or a title: nothing is lost if it runs on unwatched.
    #[default]
    Idle,
    Playing,
    Over,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Report {
    pub(crate) activity: Activity,
    pub(crate) score: Option<i64>,
    /// Going back would show one person what only another may see.
    pub(crate) has_secrets: bool,
    /// Whether it has the key `secrets` at all.
    pub(super) may_have_secrets: bool,
    pub(super) is_over: bool,
}

impl Report {
    pub(super) fn of(machine: &Machine) -> Result<Self, Fault> {
        let Status { is_playing, is_over, score, has_secrets } = machine.status()?;
        let activity = match (is_playing, is_over) {
            (false, _) => Activity::Idle,
            (_, true) => Activity::Over,
            _ => Activity::Playing,
        };
        Ok(Self {
            activity,
            score,
            has_secrets: has_secrets == Some(true),
            may_have_secrets: has_secrets.is_some(),
            is_over,
        })
    }

    pub(crate) fn is_playing(self) -> bool {
        self.activity == Activity::Playing
    }

    /// One round may give way to the next with no rest between, and then only the score tells.
    pub(super) fn begins_a_round(self, before: Self, was_asked_to: bool) -> bool {
        self.is_playing() && (!before.is_playing() || self.score == Some(0) && (was_asked_to || before.score > Some(0)))
    }
}
