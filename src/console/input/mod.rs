//! The player's keys and pads: what each does, which are held, and what they are called.

mod bindings;
mod devices;
mod game_keys;
mod held;
mod key_hints;
mod labels;
mod legend;
mod second_keys;
#[cfg(test)]
mod second_player_tests;
#[cfg(test)]
mod strip_tests;
#[cfg(test)]
mod tests;

pub(crate) use self::bindings::{Bindings, Control, Device, DeviceKind};
pub(crate) use self::devices::{Devices, KeyLetters, PadStyle};
pub(super) use self::game_keys::key_for_a_sign;
pub(super) use self::held::Held;
pub(super) use self::key_hints::KeyHints;
pub(crate) use self::labels::Labels;
pub(crate) use self::second_keys::SecondKeys;
