//! `glasshouse solve`

use std::path::PathBuf;

use clap::Args;

use super::flags::installed;
use super::printing::say;
use crate::cartridge::Cartridge;
use crate::cores::{self, MOST_STATES, Solution, Verdict};
use crate::diagnostics::Fault;
use crate::diagnostics::spelling::count;

#[derive(Args)]
#[command(after_help = "\
It prints a play script: the shortest that finishes the story or, if there is a dead end, the shortest way into it.
It searches up to 200,000 states, or fewer if each is slow to try, and fails if the story has more.

Example:
  glasshouse solve buzios | glasshouse run buzios")]
pub(super) struct Solve {
    /// An adventure: an id, a folder or a zip
    #[arg(value_name = "CART")]
    cartridge: PathBuf,
}

impl Solve {
    pub(super) fn execute(self) -> Result<(), Fault> {
        let cartridge = Cartridge::load(installed().locate(&self.cartridge)?)?;
        let Solution { verdict, moves, states } = cores::solve(&cartridge)?;
        moves.iter().for_each(|one| say(format_args!("move {one}")));
        let (length, searched) = (count(moves.len(), "move"), count(states, "state"));
        let cause = match verdict {
            Verdict::AlwaysFinishes => {
                eprintln!("It is finished in {length}. There is no dead end in its {searched}.");
                return Ok(());
            }
            Verdict::DeadEnd(scene) => format!(
                "there is a dead end: after the {length} printed, in the scene `{scene}`, the story cannot be finished"
            ),
            Verdict::NeverFinishes => {
                format!("it is a dead end from the start: no `<fim>` is reached in its {searched}")
            }
            Verdict::TooLarge(variable) => format!(
                "the search stopped at {searched}, as its limit is {MOST_STATES} states, or fewer if each is slow; \
                 {}{}",
                if moves.is_empty() {
                    "it found no end"
                } else {
                    "the moves printed finish it, but it may have a dead end"
                },
                variable.map(|name| format!(". Of its variables, `{name}` has the most values")).unwrap_or_default()
            ),
        };
        Err(Fault::in_file(self.cartridge.display(), cause))
    }
}
