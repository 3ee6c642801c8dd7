//! The link to a light-up board over a serial port, and an emulated board.
//! `docs/modders/board-link.md` has the protocol.

mod conversation;
#[cfg(unix)]
pub(crate) mod emulator;
#[cfg(all(unix, any(fuzzing, test)))]
pub(crate) mod fuzzing;
mod link;
mod plan;
mod wire;

pub(crate) use self::link::Link;
