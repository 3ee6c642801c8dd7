//! `glasshouse solve`

mod drawing;
mod map;

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

pub(super) use self::drawing::is_a_map;
use self::map::Map;
use super::flags::installed;
use super::outputs::{Force, Outputs};
use super::printing::say;
use crate::cartridge::Cartridge;
use crate::console::play_script::Output;
use crate::cores::{self, MOST_STATES, Solution, Verdict};
use crate::diagnostics::spelling::count;
use crate::diagnostics::{Fault, case};
use crate::host::{Disk, Storage};

#[derive(Args)]
#[command(after_help = "\
It prints a play script: the shortest that finishes the story or, if there is a dead end, the shortest way into it.
It searches up to 200,000 states, or fewer if each is slow to try, and fails if the story has more.

Examples:
  glasshouse solve buzios | glasshouse run buzios
  glasshouse solve buzios --map map.svg")]
pub(super) struct Solve {
    /// An adventure: an id, a folder or a zip
    #[arg(value_name = "CART")]
    cartridge: PathBuf,
    /// Also draw the story's scenes and goals, with its dead ends marked
    #[arg(long, value_name = "FILE.svg", value_parser = svg_name)]
    map: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

impl Solve {
    pub(super) fn execute(self) -> Result<(), Fault> {
        let cartridge = Cartridge::load(installed().locate(&self.cartridge)?)?;
        let story = cores::story_to_solve(&cartridge)?;
        // The search knows nothing of masks, so its verdict holds only if the hero can walk to everything.
        if let faults @ [_, ..] = &story.out_of_reach[..] {
            faults.iter().for_each(|fault| drop(writeln!(io::stderr(), "{}", fault.with_its_line())));
            let cause = format!("it cannot be solved, as the hero cannot walk to {}", count(faults.len(), "thing"));
            return Err(Fault::in_file(self.cartridge.display(), cause));
        }
        let Solution { verdict, moves, search } = cores::solve(story)?;
        if let Some(path) = &self.map {
            let mut outputs = Outputs::new(&self.force);
            outputs.protect(cartridge.source.inputs());
            outputs.allow(path, Output::Map)?;
            Disk.write(path, drawing::svg(&Map::of(&search, &verdict)).as_bytes())?;
        }
        moves.iter().for_each(|one| say(format_args!("move {one}")));
        let (length, searched) = (count(moves.len(), "move"), count(search.count(), "state"));
        let cause = match verdict {
            Verdict::AlwaysFinishes => {
                eprintln!("It is finished in {length}. There is no dead end in its {searched}.");
                return Ok(());
            }
            Verdict::DeadEnd(scene) => format!(
                "there is a dead end: after the {length} printed, in the scene `{scene}`, the story cannot be finished"
            ),
            Verdict::NeverFinishes => {
                let end = search.story.vocabulary.spell("end");
                format!("it is a dead end from the start: no `<{end}>` is reached in its {searched}")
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

fn svg_name(text: &str) -> Result<PathBuf, &'static str> {
    case::has_extension(text, "svg").then(|| text.into()).ok_or("the name must end in .svg")
}
