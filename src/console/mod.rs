//! The console: a second state machine around the first, with the shelf, menus, saves, rewind and replays.
//! Each part has its own state, and `dispatch` passes messages between them. Only the host reaches the world.

mod board_mirror;
mod captions;
mod capture;
mod chosen_options;
mod command;
mod dispatch;
mod game;
#[cfg(test)]
mod handheld_tests;
mod input;
mod inspector;
#[cfg(test)]
mod language_tests;
mod menu;
mod notices;
mod online;
mod option_words;
mod phones;
pub(crate) mod play_script;
mod players;
#[cfg_attr(not(browser), allow(dead_code))]
mod readout;
mod running;
#[cfg(test)]
mod save_file_tests;
mod saves;
mod shelf;
pub(crate) mod store;
#[cfg(test)]
mod tests;

pub(crate) use self::command::{Keystroke, Navigation};
pub(crate) use self::dispatch::{Console, Mode};
pub(crate) use self::game::{Bots, Change, Game};
pub(crate) use self::input::{Control, Device, KeyLetters, PadStyle};
pub(crate) use self::inspector::Inspector;
pub(crate) use self::notices::{Beep, Notice};
#[cfg(feature = "net")]
pub(crate) use self::online::Dialler;
pub(crate) use self::players::Players;
#[cfg(any(browser, test))]
pub(crate) use self::readout::Readout;
