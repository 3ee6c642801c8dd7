//! A position as it is written.

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

pub(super) type Word = Spanned<String>;
pub(super) type Number = Spanned<i64>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PositionFile {
    #[serde(default, rename = "format")]
    _format: IgnoredAny,
    #[serde(default)]
    pub(super) about: String,
    pub(super) expansion: Option<Word>,
    pub(super) phase: Option<Word>,
    pub(super) round: Option<Number>,
    pub(super) first: Option<Number>,
    pub(super) turn: Option<Number>,
    pub(super) bank: Option<Number>,
    #[serde(default)]
    pub(super) dice: Vec<Number>,
    pub(super) deck: Option<Vec<Word>>,
    pub(super) shells: Option<Number>,
    pub(super) players: Spanned<Vec<PlayerEntry>>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct PlayerEntry {
    pub(super) hand: Vec<Word>,
    pub(super) discards: Vec<Word>,
    pub(super) out: bool,
    pub(super) animals: Vec<Spanned<AnimalEntry>>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct AnimalEntry {
    pub(super) traits: Vec<Word>,
    pub(super) red: Option<Number>,
    pub(super) blue: Option<Number>,
    pub(super) fat: Option<Number>,
    pub(super) anglerfish: Option<Word>,
    pub(super) used: Vec<Word>,
    pub(super) poisoned: bool,
    pub(super) slept: bool,
}
