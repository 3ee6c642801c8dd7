//! The files that people keep for MAME, read as a cartridge. A *set* is one handheld's files: a program, perhaps a
//! melody, and a drawing of each screen. Nothing in a set says which chip it is for, so a table does.

pub(crate) mod artwork;
mod collection;
mod handheld;
mod identify;
mod manifest;
mod packing;
mod set;
mod shell;

pub(crate) use self::collection::sets_in;
pub(crate) use self::handheld::Handheld;
pub(crate) use self::packing::{PackedSet, is_a_dump};
pub(super) use self::set::cartridge_or_set;
pub(crate) use self::set::{is_an_archive, is_artwork};
