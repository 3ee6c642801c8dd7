//! The manifest's tables, as they are written. `docs/authors/manifest.md` leads to each key.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use crate::formats::colour::Colour;
use crate::formats::keys::KeyName;
use crate::machine::Align;

/// The name of an entry.
pub(crate) type Key = Spanned<String>;
pub(crate) type Entries<T> = BTreeMap<Key, T>;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BezelEntry {
    pub(crate) name: Option<Spanned<String>>,
    /// The `bezel.toml` of the cartridge's own.
    pub(crate) layout: Option<Spanned<String>>,
    pub(crate) faceplate: Option<Spanned<String>>,
    pub(crate) title: Option<String>,
    pub(crate) plastic: Option<Colour>,
    pub(crate) plate: Option<Colour>,
    pub(crate) action: Option<Colour>,
    pub(crate) print: Option<Colour>,
    pub(crate) table: Option<Colour>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ScreenEntry {
    pub(crate) glass: Spanned<String>,
    pub(crate) segments: Option<Spanned<String>>,
    pub(crate) tint: Option<Colour>,
    #[serde(default)]
    pub(crate) backdrops: BTreeMap<String, Spanned<String>>,
    pub(crate) pointer: Option<Vec<Spanned<String>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StageEntry {
    pub(crate) figures: Vec<Spanned<String>>,
    #[serde(default, alias = "color")]
    pub(crate) colour: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct OverlaysEntry {
    pub(crate) folder: Spanned<String>,
    pub(crate) screen: Option<Spanned<String>>,
    /// Where each screen's top left corner is in a picture that spans several.
    #[serde(default)]
    pub(crate) offsets: Entries<[u16; 2]>,
    /// A word in a file's name, and the word that names its mirror image.
    #[serde(default)]
    pub(crate) mirror: Entries<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StampEntry {
    pub(crate) screen: Option<Spanned<String>>,
    pub(crate) art: Spanned<String>,
    /// One named drawing in that file, and not all of it.
    pub(crate) shape: Option<Spanned<String>>,
    pub(crate) tint: Option<Colour>,
    pub(crate) places: Vec<Placement>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Placement {
    /// Where the drawing's middle goes.
    pub(crate) at: Spanned<[Number; 2]>,
    pub(crate) name: Option<String>,
    pub(crate) scale: Option<Length>,
    /// Degrees clockwise.
    #[serde(default)]
    pub(crate) turn: Number,
    #[serde(default)]
    pub(crate) mirror: bool,
    pub(crate) tint: Option<Colour>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DigitsEntry {
    pub(crate) screen: Option<Spanned<String>>,
    pub(crate) at: [Number; 2],
    pub(crate) height: Length,
    pub(crate) places: u16,
    pub(crate) tint: Option<Colour>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CellsEntry {
    pub(crate) screen: Option<Spanned<String>>,
    #[serde(default)]
    pub(crate) on: Vec<Spanned<String>>,
    pub(crate) glyphs: Spanned<String>,
    pub(crate) set: Option<String>,
    pub(crate) at: [Number; 2],
    pub(crate) size: [Length; 2],
    pub(crate) step: Option<[Length; 2]>,
    pub(crate) fit: Option<[Length; 2]>,
    /// The share of a cell that each glyph fills, whatever its size beside the others.
    pub(crate) fill: Option<Length>,
    #[serde(default)]
    pub(crate) stagger: bool,
    #[serde(default = "one")]
    pub(crate) columns: Count,
    #[serde(default = "one")]
    pub(crate) rows: Count,
    pub(crate) ghost: Option<Spanned<String>>,
    pub(crate) tint: Option<Colour>,
    pub(crate) plate: Option<Colour>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TextEntry {
    pub(crate) screen: Option<Spanned<String>>,
    #[serde(default)]
    pub(crate) on: Vec<Spanned<String>>,
    pub(crate) at: [Number; 2],
    pub(crate) dot: Length,
    pub(crate) step: Option<[Number; 2]>,
    pub(crate) ghost: Option<bool>,
    pub(crate) columns: Count,
    #[serde(default = "one")]
    pub(crate) rows: Count,
    #[serde(default)]
    pub(crate) align: Align,
    pub(crate) tint: Option<Colour>,
    pub(crate) plate: Option<Colour>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ButtonEntry {
    pub(crate) label: Option<String>,
    #[serde(default, deserialize_with = "a_few")]
    pub(crate) keys: Vec<KeyName>,
}

fn a_few<'de, D: serde::Deserializer<'de>>(keys: D) -> Result<Vec<KeyName>, D::Error> {
    let keys = Vec::deserialize(keys)?;
    if keys.len() > 8 { Err(serde::de::Error::custom("a button has at most 8 `keys`")) } else { Ok(keys) }
}

/// Of columns or rows.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "i64")]
pub(crate) struct Count(pub(crate) u16);

impl TryFrom<i64> for Count {
    type Error = &'static str;

    fn try_from(count: i64) -> Result<Self, Self::Error> {
        if count < 1 {
            return Err("this must be at least 1");
        }
        count.try_into().map(Self).map_err(|_| "this must be at most 65535")
    }
}

fn one() -> Count {
    Count(1)
}

/// A place or an angle in the manifest.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(try_from = "f32")]
pub(crate) struct Number(pub(crate) f32);

impl TryFrom<f32> for Number {
    type Error = &'static str;

    fn try_from(number: f32) -> Result<Self, Self::Error> {
        (number.abs() <= 1e6).then_some(Self(number)).ok_or("a number here is from -1,000,000 to 1,000,000")
    }
}

/// A size or a scale in the manifest.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f32")]
pub(crate) struct Length(pub(crate) f32);

impl TryFrom<f32> for Length {
    type Error = &'static str;

    fn try_from(number: f32) -> Result<Self, Self::Error> {
        (1e-3..=1e6).contains(&number).then_some(Self(number)).ok_or("a size or scale is from 0.001 to 1,000,000")
    }
}
