//! The manifest's tables, as they are written. `docs/authors/manifest.md` describes each key.

use std::collections::BTreeMap;
use std::fmt;
use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use serde::Deserialize;
use toml::Spanned;

use crate::diagnostics::{case, spelling};
use crate::formats::colour::Colour;
use crate::formats::keys::KeyName;
use crate::machine::{Align, OptionValue, Seat};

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

/// An option. The type of its default says what it is: a switch, a whole number or text.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DeclaredOption {
    pub(crate) default: OptionValue,
    #[serde(default)]
    pub(crate) choices: Vec<String>,
    /// Whether any text will do, for the core to make sense of.
    #[serde(default)]
    any: bool,
    /// A folder whose files are choices too. So is any other file, whose name and text are then the value.
    pub(crate) files: Option<String>,
    pub(crate) about: Option<String>,
    /// Whether it can change while the game goes on.
    #[serde(default)]
    pub(crate) live: bool,
    /// Whether a score is as good with any of its values as with the default.
    #[serde(default)]
    pub(crate) fair: bool,
    /// What the menu offers of a number.
    min: Option<i64>,
    max: Option<i64>,
    step: Option<NonZeroU32>,
}

impl DeclaredOption {
    pub(super) fn check(&self) -> Result<(), &'static str> {
        let is_bounded = self.min.or(self.max).is_some() || self.step.is_some();
        match &self.default {
            OptionValue::Number(default) if !self.range().contains(default) => {
                Err("an option's default is from its `min` to its `max`")
            }
            OptionValue::Switch(_) | OptionValue::Choice(_) if is_bounded => {
                Err("only an option whose default is a number has `min`, `max` or `step`")
            }
            _ if self.live && (self.is_open() || matches!(self.default, OptionValue::Number(_))) => {
                Err("only a switch, or text with nothing but `choices`, can be `live`")
            }
            OptionValue::Choice(default) if self.choices.contains(default) || self.is_open() => Ok(()),
            OptionValue::Choice(_) => Err("an option whose default is text needs `choices` that include it"),
            _ if self.choices.is_empty() && !self.is_open() => Ok(()),
            _ => Err("only an option whose default is text has `choices`, `any` or `files`"),
        }
    }

    pub(crate) fn range(&self) -> RangeInclusive<i64> {
        self.min.unwrap_or(i64::MIN)..=self.max.unwrap_or(i64::MAX)
    }

    /// The next number up or down, within its range.
    pub(crate) fn stepped(&self, number: i64, is_more: bool) -> i64 {
        let step = self.step.map_or(1, |step| i64::from(step.get()));
        number.saturating_add(if is_more { step } else { -step }).min(*self.range().end()).max(*self.range().start())
    }

    pub(crate) fn is_open(&self) -> bool {
        self.any || self.files.is_some()
    }

    pub(crate) fn parse(&self, text: &str) -> Result<OptionValue, String> {
        match self.default {
            OptionValue::Switch(_) => match case::fold(text).as_str() {
                "on" | "true" | "yes" | "1" => Ok(OptionValue::Switch(true)),
                "off" | "false" | "no" | "0" => Ok(OptionValue::Switch(false)),
                _ => Err(format!("`{text}` is neither `on` nor `off`")),
            },
            OptionValue::Number(_) => {
                text.parse().map(OptionValue::Number).map_err(|_| format!("`{text}` is not a whole number"))
            }
            OptionValue::Choice(_) => match case::find(text, &self.choices) {
                Some(choice) => Ok(OptionValue::Choice(choice.clone())),
                None if self.is_open() => Ok(OptionValue::Choice(text.to_owned())),
                None => Err(spelling::unknown("choice", text, self.choices.iter().map(String::as_str))),
            },
        }
    }
}

/// How many people a cartridge is for, written as `2` or `"2-4"`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "OptionValue")]
pub(crate) struct Players {
    pub(crate) fewest: Seat,
    pub(crate) most: Seat,
}

impl Default for Players {
    fn default() -> Self {
        Self { fewest: Seat::FIRST, most: Seat::FIRST }
    }
}

impl TryFrom<OptionValue> for Players {
    type Error = &'static str;

    fn try_from(written: OptionValue) -> Result<Self, Self::Error> {
        let text = written.to_string();
        let (fewest, most) = text.split_once(['-', '–']).unwrap_or((&text, &text));
        let seat = |number: &str| Seat::try_from(number.trim().parse::<u8>().ok()?).ok();
        let range = seat(fewest).zip(seat(most)).filter(|(fewest, most)| fewest <= most);
        let (fewest, most) = range.ok_or("`players` is a number from 1 to 6, or a range like \"2-4\"")?;
        Ok(Self { fewest, most })
    }
}

impl fmt::Display for Players {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.fewest.number(), self.most.number()) {
            (fewest, most) if fewest == most => write!(formatter, "{most}"),
            (fewest, most) => write!(formatter, "{fewest}-{most}"),
        }
    }
}
