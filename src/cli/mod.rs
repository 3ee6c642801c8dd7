//! The command line, with one file for each command.

mod flags;
mod list;
mod play;
mod run;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  glasshouse                     open the handheld
  glasshouse play green-house    open it on that cartridge
  echo look | glasshouse run green-house

Scores and settings are kept in the platform's usual folders, or under GLASSHOUSE_HOME if it is set.
Exit status: 0 done, 1 refused or failed, 2 wrong usage.";

/// A virtual LCD handheld. With no command, it opens in a window.
#[derive(Parser)]
#[command(name = "glasshouse", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the handheld on a cartridge
    Play(play::Play),
    /// List the cartridges that it knows, one a line, id first
    List,
    /// Obey a play script, with no window or device
    Run(run::Run),
}

/// The whole `glasshouse` program. It is public only for the binary's sake.
pub fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        None => play::Play::default().on_the_first_cartridge(),
        Some(Command::Play(play)) => play.execute(),
        Some(Command::List) => list::execute(),
        Some(Command::Run(run)) => run.execute(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(fault) => {
            eprintln!("glasshouse: {fault}");
            ExitCode::FAILURE
        }
    }
}
