//! `game.toml` and a hero's file, as they are written.

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use crate::formats::colour::Colour;

pub(super) type Word = Spanned<String>;
pub(super) type Number = Spanned<i64>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct GameFile {
    #[serde(default, rename = "format")]
    _format: IgnoredAny,
    pub(super) cards_at_start: Number,
    pub(super) bump: Number,
    pub(super) dry_rounds: Number,
    #[serde(default)]
    pub(super) cards: Vec<CardEntry>,
    #[serde(default)]
    pub(super) terrain: Vec<TerrainEntry>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Trigger {
    Attacked,
    Hurt,
    Approached,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CardEntry {
    pub(super) name: Word,
    pub(super) icon: Word,
    pub(super) copies: Number,
    pub(super) when: Word,
    pub(super) range: Option<Number>,
    pub(super) effects: Spanned<Vec<Word>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct TerrainEntry {
    pub(super) letter: Word,
    pub(super) name: Word,
    pub(super) glyph: Word,
    pub(super) ink: Colour,
    pub(super) pale: Colour,
    pub(super) blocks_sight: Option<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct HeroFile {
    #[serde(default, rename = "format")]
    _format: IgnoredAny,
    pub(super) name: Word,
    #[serde(default)]
    pub(super) title: String,
    #[serde(default)]
    pub(super) about: String,
    pub(super) look: Word,
    pub(super) ink: Colour,
    pub(super) pale: Colour,
    pub(super) light: Option<Colour>,
    pub(super) health: Number,
    pub(super) paws: Number,
    pub(super) abilities: Spanned<Vec<AbilityEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct AbilityEntry {
    pub(super) name: Word,
    pub(super) icon: Word,
    pub(super) cost: Number,
    pub(super) range: Option<Number>,
    pub(super) least_range: Option<Number>,
    pub(super) area: Option<Number>,
    pub(super) cooldown: Option<Number>,
    #[serde(default)]
    pub(super) over_obstacles: bool,
    pub(super) effects: Spanned<Vec<Word>>,
}
