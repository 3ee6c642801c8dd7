//! `game.toml`: the deck, the seats' colours and what is said of each trait.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use super::card::Card;
use super::traits::Trait;
use crate::cartridge::Cartridge;
use crate::cores::tabletop::{Badge, MOST_SEATS};
use crate::diagnostics::Findings;
use crate::formats::colour::Colour;
use crate::formats::toml_file::{self, TomlFile};

const FILE: &str = "game.toml";
const FORMAT: u32 = 1;
/// In the base deck and the expansion together. It bounds every count in a game.
pub(crate) const MOST_CARDS: usize = 252;
const MOST_SEATS_OF_THE_BASE_GAME: usize = 4;

#[derive(Clone, Default)]
pub(crate) struct Content {
    base: Vec<(Card, usize)>,
    time_to_fly: Vec<(Card, usize)>,
    pub(super) badges: Vec<Badge>,
    /// Of each seat's row.
    pub(super) grounds: Vec<Colour>,
    words: BTreeMap<Trait, Words>,
}

/// Which cards a game is played with.
#[derive(Clone, Copy)]
pub(super) struct Edition {
    pub(super) has_time_to_fly: bool,
    pub(super) is_halved: bool,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct Words {
    brief: String,
    text: String,
}

type DeckList = BTreeMap<String, Spanned<u16>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct GameFile {
    #[serde(default, rename = "format")]
    _format: IgnoredAny,
    base: Spanned<DeckList>,
    #[serde(default)]
    time_to_fly: DeckList,
    players: Spanned<Vec<PlayerEntry>>,
    #[serde(default)]
    traits: BTreeMap<String, Spanned<Words>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlayerEntry {
    #[serde(deserialize_with = "toml_file::name")]
    name: String,
    symbol: Spanned<String>,
    ink: Colour,
    pale: Colour,
    ground: Colour,
}

impl Content {
    pub(super) fn read(cartridge: &Cartridge, findings: &mut Findings) -> Option<Self> {
        let faults_before = findings.faults.len();
        let (file, written): (_, GameFile) = cartridge.read_toml(FILE, FORMAT, findings)?;
        let [base, time_to_fly] =
            [written.base.get_ref(), &written.time_to_fly].map(|list| read_a_deck(&file, list, findings));
        let mut content = Self { base, time_to_fly, ..Self::default() };
        let cards: usize = content.base.iter().chain(&content.time_to_fly).map(|(_, copies)| copies).sum();
        if cards > MOST_CARDS {
            findings.fault(file.fault(&written.base, format!("there are {cards} cards; the limit is {MOST_CARDS}")));
        }
        if !(2..=MOST_SEATS).contains(&written.players.get_ref().len()) {
            findings.fault(file.fault(&written.players, format!("there must be 2 to {MOST_SEATS} `[[players]]`")));
        }
        for PlayerEntry { name, symbol, ink, pale, ground } in written.players.into_inner() {
            let needed = [("log-symbol", "*"), ("notice-face", "*"), ("notice-face", "*.won")];
            let found = cartridge.catalogue.cells.check_glyphs(symbol.get_ref(), &needed);
            findings.keep(found.map_err(|cause| file.fault(&symbol, cause)));
            content.badges.push(Badge { name, symbol: symbol.into_inner(), ink, pale });
            content.grounds.push(ground);
        }
        for (id, words) in written.traits {
            let known = findings.keep(id.parse().map_err(|cause| file.fault(&words, cause)));
            content.words.extend(known.map(|known| (known, words.into_inner())));
        }
        (findings.faults.len() == faults_before).then_some(content)
    }

    /// Sorted.
    pub(super) fn deck(&self, edition: Edition) -> Vec<Card> {
        let kinds = self.base.iter().chain(self.time_to_fly.iter().filter(|_| edition.has_time_to_fly));
        let share = if edition.is_halved { 2 } else { 1 };
        let mut cards =
            Vec::from_iter(kinds.flat_map(|&(card, copies)| std::iter::repeat_n(card, copies.div_ceil(share))));
        cards.sort_unstable();
        cards
    }

    pub(super) fn check_the_seats(&self, edition: Edition, seats: usize) -> Result<(), String> {
        let most = self.badges.len();
        match seats {
            _ if !(2..=most).contains(&seats) => Err(format!("the game is for 2 to {most} players, not {seats}")),
            _ if seats > MOST_SEATS_OF_THE_BASE_GAME && !edition.has_time_to_fly => Err(format!(
                "the base game is for 2 to {MOST_SEATS_OF_THE_BASE_GAME} players; {seats} need expansion=time-to-fly"
            )),
            _ => Ok(()),
        }
    }

    pub(super) fn brief(&self, of: Trait) -> &str {
        self.words.get(&of).map_or("", |words| &words.brief)
    }

    pub(super) fn text(&self, of: Trait) -> &str {
        self.words.get(&of).map_or("", |words| &words.text)
    }
}

fn read_a_deck(file: &TomlFile, list: &DeckList, findings: &mut Findings) -> Vec<(Card, usize)> {
    let mut kinds: Vec<(Card, usize)> = Vec::new();
    for (name, copies) in list {
        match name.parse() {
            Ok(card) if kinds.iter().any(|&(listed, _)| listed == card) => {
                findings.fault(file.fault(copies, format!("`{card}` is listed twice")));
            }
            Ok(card) => kinds.push((card, usize::from(*copies.get_ref()))),
            Err(cause) => findings.fault(file.fault(copies, cause)),
        }
    }
    kinds.sort_unstable();
    kinds
}
