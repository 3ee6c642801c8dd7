//! Cartridges: a manifest, art, sounds and rules. Bundled ones load the same way as any other.

mod allowance;
mod art;
mod bitmap;
mod bitmap_rows;
pub(crate) mod bundled;
mod circuit;
mod colour_profile;
mod fonts;
mod geometry;
mod load;
mod mame;
mod manifest;
mod messages;
mod options;
mod origin;
mod parallel;
mod pcm;
mod reader;
mod sound;
mod source;
mod svg;

pub(crate) use self::geometry::{Area, enclosing, fit};
pub use self::load::Cartridge;
pub(crate) use self::origin::{Origin, THUMBNAIL_SIZE, decode_thumbnail};
use self::reader::Reader;

pub(crate) use self::art::{
    Art, Bezel, ButtonPlace, Figure, Glass, Glyphs, Grid, Layout, Placing, ROOM, ScreenPlace, Segment, SetArt, Stage,
    Stencil, Tracing, coverage_of, coverage_of_a_picture, lettering, typeset,
};
pub(crate) use self::bitmap::decode_in_grey;
pub(crate) use self::bitmap_rows::Rows;
pub(crate) use self::circuit::{Circuit, ClockCells, Contact, Decay, Drive, InputPin, MELODY_BYTES, Model, OutputPin};
pub(crate) use self::mame::artwork::{self, Artwork};
#[cfg(browser)]
pub(crate) use self::mame::is_artwork;
pub(crate) use self::mame::{Handheld, PackedSet, is_a_dump, is_an_archive, sets_in};
pub(crate) use self::manifest::{DeclaredOption, LONGEST_ID, Manifest, is_id_letter};
pub(crate) use self::messages::{Messages, reference};
pub(crate) use self::options::{Choices, LANGUAGE, MENUS};
pub(crate) use self::parallel::in_parallel;
pub(crate) use self::pcm::Pcm;
pub(crate) use self::sound::{Signal, Sound, Tone};
pub(crate) use self::source::{FileKind, FileSystem, Listing, MANIFEST, OpenFile, Source, beside, is_clutter};
pub(crate) use self::svg::{Shape, segments_pattern};
