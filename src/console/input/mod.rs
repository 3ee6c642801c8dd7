//! The player's keys and pads: what each does, which are held, and what they are called.

mod bindings;
mod game_keys;
mod held;
mod keys_card;
mod labels;
#[cfg(test)]
mod tests;

pub(crate) use self::bindings::{Bindings, Control, Device};
pub(super) use self::game_keys::key_for_a_sign;
pub(super) use self::held::Held;
pub(super) use self::keys_card::KeysCard;
pub(crate) use self::labels::{Devices, KeyLetters, Labels, PadStyle};
