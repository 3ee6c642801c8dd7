//! Reading the command line. A program that was started by its icon on Windows has nowhere to print.

use std::env;
use std::ffi::OsStr;
use std::path::Path;

use clap::Parser;

use crate::diagnostics::{Fault, terminal};
use crate::protocol::Link;

/// Ends the program if the usage is wrong, or if help is asked for.
pub(super) fn parse<Arguments: Parser>() -> Arguments {
    let mut words = Vec::from_iter(env::args_os());
    if matches!(&words[..], [_, word] if is_a_link(word)) {
        words.insert(1, "play".into());
    }
    // Clap quotes the words that it cannot place.
    if words.iter().any(|word| has_a_secret(word)) && Arguments::try_parse_from(&words).is_err() {
        for word in words.iter_mut().filter(|word| has_a_secret(word)) {
            *word = word.to_string_lossy().split('#').next().unwrap_or_default().into();
        }
    }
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

fn is_a_link(word: &OsStr) -> bool {
    Link::is_meant_by(&word.to_string_lossy())
}

/// A link may follow a flag's `=`.
fn has_a_secret(word: &OsStr) -> bool {
    let text = word.to_string_lossy();
    text.contains('#') && (text.contains("://") || is_a_link(word))
}

/// A link that is taken for a cartridge or a file would be printed as its name.
pub(super) fn refuse_stray_links(takes_one: bool) -> Result<(), Fault> {
    let words = Vec::from_iter(env::args_os());
    let links = words.windows(2).filter(|pair| pair[0] != "--server" && is_a_link(&pair[1]) && has_a_secret(&pair[1]));
    match links.count() > usize::from(takes_one) {
        true => Err(Fault::new(
            "a link is not a cartridge or a file; take its seat with `glasshouse play LINK` or `run LINK`",
        )),
        false => Ok(()),
    }
}

/// With nowhere to print, a panic would end the program without a word.
pub(super) fn guard(command: impl FnOnce() -> Result<(), Fault>) -> Result<(), Fault> {
    if terminal::is_missing() { Fault::contain(command) } else { command() }
}
