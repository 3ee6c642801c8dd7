//! Reading the command line. A program that was started by its icon on Windows has nowhere to print.

use std::env;
use std::path::Path;

use clap::Parser;

use crate::diagnostics::{Fault, terminal};

/// Ends the program if the usage is wrong, or if help is asked for.
pub(super) fn parse<Arguments: Parser>() -> Arguments {
    let mut words = Vec::from_iter(env::args_os());
    if !terminal::is_missing() {
        return Arguments::parse_from(words);
    }
    // A file that is dropped on the icon, or opened with the program, comes as its whole path.
    if matches!(&words[..], [_, file] if Path::new(file).is_absolute()) {
        words.insert(1, "play".into());
    }
    Arguments::try_parse_from(words).unwrap_or_else(|error| {
        if error.use_stderr() {
            terminal::tell_at_exit(&error.to_string());
        }
        error.exit()
    })
}

/// With nowhere to print, a panic would end the program without a word.
pub(super) fn guard(command: impl FnOnce() -> Result<(), Fault>) -> Result<(), Fault> {
    if terminal::is_missing() { Fault::contain(command) } else { command() }
}
