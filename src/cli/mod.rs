//! The command line, with one file for each command.

mod board;
mod cartridges_folder;
mod check;
mod editor_files;
mod export;
mod flags;
mod install;
#[cfg(feature = "net")]
mod invite;
mod launch;
mod link;
mod list;
mod manuals;
mod r#match;
mod new;
mod outputs;
mod pack;
mod pads;
mod parcel;
mod play;
mod printing;
mod run;
#[cfg(feature = "net")]
mod serve;
mod solve;
mod uninstall;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::diagnostics::{Fault, terminal};
use crate::host::Payload;

const EXAMPLES: &str = "\
Examples:
  glasshouse                     open the shelf
  glasshouse play green-house    open it on that cartridge
  glasshouse install game.zip    add a friend's game to the shelf
  glasshouse new my-game         start a game of your own
  echo look | glasshouse run green-house

Saves, scores and settings are kept in the platform's usual folders, or under GLASSHOUSE_HOME if it is set.
Exit status: 0 done, 1 refused or failed, 2 wrong usage.";

/// A virtual LCD handheld. With no command, it opens on its shelf of cartridges,
/// or on the game that it was exported with.
#[derive(Parser)]
#[command(name = "glasshouse", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    window: play::WindowFlags,
}

#[derive(Subcommand)]
enum Command {
    /// Open the handheld on a cartridge
    Play(play::Play),
    /// List the cartridges that it knows, one a line, id first
    List,
    /// Copy a cartridge or a MAME set into your own folder, so that it is on the shelf and its id plays
    Install(install::Install),
    /// Remove a cartridge that was installed, and keep its saves and scores
    Uninstall(uninstall::Uninstall),
    /// Obey a play script, with no window or device
    Run(run::Run),
    /// Make a small working cartridge, or a copy of one, to start from
    New(new::New),
    /// Write the files by which a text editor completes a cartridge's manifest and scripts
    EditorFiles(editor_files::EditorFiles),
    /// Report every fault in a cartridge, then run its own tests
    Check(check::Check),
    /// Make one file of a cartridge, to share
    Pack(pack::Pack),
    /// Make a web page, a site or a program that plays cartridges with nothing installed
    Export(export::Export),
    /// Let bots play a board game against each other, and report who wins
    Match(r#match::Match),
    /// Keep tables of board games, for people in other places to play at
    #[cfg(feature = "net")]
    Serve(serve::Serve),
    /// Open a table on a server, and print a link for each seat
    #[cfg(feature = "net")]
    Invite(invite::Invite),
    /// Prove that an adventure can always be finished, and print the way
    Solve(solve::Solve),
    /// Be a light-up board on a pseudo-terminal, for `--board`
    Board(board::Board),
    /// Show the gamepads that are connected, and what they send
    Pads(pads::Pads),
    /// Write the man pages and shell completions
    #[command(hide = true)]
    WriteManuals(manuals::Manuals),
}

/// The whole `glasshouse` program. It is public only for the binary's sake.
pub fn main() -> ExitCode {
    #[cfg(all(windows, feature = "desktop"))]
    crate::desktop::join_the_console();
    crate::limits::watchdog::arm();
    let arguments: Arguments = launch::parse();
    let takes_a_link = matches!(arguments.command, Some(Command::Play(_) | Command::Run(_)));
    match launch::refuse_stray_links(takes_a_link)
        .and_then(|()| Payload::load())
        .and_then(|()| launch::guard(|| execute(arguments)))
    {
        Ok(()) => ExitCode::SUCCESS,
        Err(fault) => {
            terminal::tell_at_exit(&fault);
            ExitCode::FAILURE
        }
    }
}

fn execute(arguments: Arguments) -> Result<(), Fault> {
    match arguments.command {
        None => arguments.window.execute(),
        Some(Command::Play(play)) => play.execute(),
        Some(Command::List) => list::execute(),
        Some(Command::Install(install)) => install.execute(),
        Some(Command::Uninstall(uninstall)) => uninstall.execute(),
        Some(Command::Run(run)) => run.execute(),
        Some(Command::New(new)) => new.execute(),
        Some(Command::EditorFiles(files)) => files.execute(),
        Some(Command::Check(check)) => check.execute(),
        Some(Command::Pack(pack)) => pack.execute(),
        Some(Command::Export(export)) => export.execute(),
        Some(Command::Match(contest)) => contest.execute(),
        #[cfg(feature = "net")]
        Some(Command::Serve(serve)) => serve.execute(),
        #[cfg(feature = "net")]
        Some(Command::Invite(invite)) => invite.execute(),
        Some(Command::Solve(solve)) => solve.execute(),
        Some(Command::Board(board)) => board.execute(),
        Some(Command::Pads(pads)) => pads.execute(),
        Some(Command::WriteManuals(manuals)) => manuals.execute(&Arguments::command()),
    }
}
