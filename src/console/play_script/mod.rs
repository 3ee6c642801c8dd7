//! Play scripts: one small language for tests, cartridge authors, bug reports and other programs.

mod command;
mod files;
mod flags;
mod lines;
pub(super) mod look;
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
