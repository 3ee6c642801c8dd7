//! Play scripts: one small language for tests, cartridge authors, bug reports and other programs.

mod command;
mod distant;
mod expect;
mod files;
mod flags;
mod heard;
mod lines;
pub(super) mod look;
mod moves;
mod playback;
mod runner;
mod step;

pub(crate) use self::command::parse_step;
pub(crate) use self::files::{Files, Output};
pub(crate) use self::flags::{Choices, PictureFlags, TestFlags, key_and_value};
pub(crate) use self::lines::{Line, is_a_recording, is_idle, limit_a_replay, lines, proofread, run_flags};
pub(crate) use self::playback::Playback;
pub(crate) use self::runner::Runner;
pub(crate) use self::step::{Step, unbroken};

/// The script that writes a picture of a cartridge's first seconds to that file, for the shelf.
#[cfg(any(feature = "desktop", browser))]
pub(crate) fn taking_a_thumbnail(file: &str) -> String {
    let (width, height) = crate::cartridge::THUMBNAIL_SIZE;
    format!("# run: --view screens --size {width}x{height}\npress game-a\nwait 200\nscreenshot {file}\n")
}
