//! `game.toml`, as its author writes it.

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use crate::cores::games::robots::command::Commands;
use crate::cores::tabletop::Badge;
use crate::formats::colour::Colour;
use crate::formats::toml_file;

pub(super) type Word = Spanned<String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct GameFile {
    #[serde(default, rename = "format")]
    _format: IgnoredAny,
    pub(super) rules: Spanned<Numbers>,
    pub(super) robots: Spanned<Vec<Spanned<Badge>>>,
    pub(super) cards: Spanned<Vec<CardEntry>>,
    #[serde(default)]
    pub(super) tiles: Vec<TileEntry>,
    #[serde(default)]
    pub(super) upgrades: Vec<UpgradeEntry>,
    #[serde(default)]
    pub(super) kits: Vec<KitEntry>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Numbers {
    pub(crate) cards_at_start: u8,
    pub(crate) draw_points: u8,
    pub(crate) action_points: u8,
    pub(crate) hand_limit: u8,
    pub(crate) discard_energy: u8,
    pub(crate) last_round: u16,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CardEntry {
    pub(super) id: Word,
    #[serde(deserialize_with = "toml_file::name")]
    pub(super) name: String,
    pub(super) label: String,
    pub(super) icon: Option<Word>,
    pub(super) copies: u8,
    pub(super) ink: Colour,
    pub(super) pale: Colour,
    #[serde(default)]
    pub(super) options: Vec<Spanned<OptionEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct OptionEntry {
    pub(super) id: Option<Word>,
    pub(super) name: Option<String>,
    pub(super) label: Option<String>,
    pub(super) icon: Option<Word>,
    pub(super) does: Commands,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TileEntry {
    pub(super) id: Word,
    pub(super) letter: Word,
    #[serde(deserialize_with = "toml_file::name")]
    pub(super) name: String,
    pub(super) about: String,
    pub(super) kind: TileKind,
    pub(super) card: Option<Word>,
    pub(super) does: Option<Commands>,
    pub(super) label: Option<String>,
    pub(super) icon: Option<Word>,
    pub(super) ink: Colour,
    pub(super) pale: Colour,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum TileKind {
    Objective,
    Activation,
    Movement,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct UpgradeEntry {
    pub(super) id: Word,
    #[serde(deserialize_with = "toml_file::name")]
    pub(super) name: String,
    pub(super) about: String,
    #[serde(default)]
    pub(super) label: String,
    pub(super) icon: Option<Word>,
    pub(super) price: u8,
    pub(super) price_rise: Option<u8>,
    #[serde(default)]
    pub(super) action_points: u8,
    #[serde(default)]
    pub(super) draw_points: u8,
    pub(super) card: Option<Word>,
    #[serde(default)]
    pub(super) options: Vec<Spanned<OptionEntry>>,
    #[serde(default)]
    pub(super) at_turn_start: Commands,
    #[serde(default)]
    pub(super) at_turn_end: Commands,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct KitEntry {
    pub(super) id: Word,
    #[serde(deserialize_with = "toml_file::name")]
    pub(super) name: String,
    pub(super) about: String,
    pub(super) upgrades: Vec<Word>,
}
