//! How each game of a board game ended for one player.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::file::{self, Json};
use super::{PlayerId, Store};
use crate::machine::Standing;

const FORMAT: u32 = 1;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Results {
    format: u32,
    /// By the id of the game, so that none counts twice.
    games: BTreeMap<String, Standing>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) won: usize,
    pub(crate) drawn: usize,
    pub(crate) played: usize,
}

impl Results {
    /// A game's first ending stands. Says whether this was that.
    pub(crate) fn add(&mut self, game: &str, standing: Standing) -> bool {
        let is_new = !self.games.contains_key(game);
        self.games.entry(game.to_owned()).or_insert(standing);
        self.format = FORMAT;
        is_new
    }

    pub(crate) fn tally(&self) -> Tally {
        let count = |standing| self.games.values().filter(|&&it| it == standing).count();
        Tally { won: count(Standing::Won), drawn: count(Standing::Drawn), played: self.games.len() }
    }
}

impl Json for Results {
    const FORMAT: u32 = FORMAT;
}

impl Store {
    /// `name` is from [`Self::name_of`]. A damaged file is left to be set aside when a game is next added.
    pub(crate) fn read_results(&self, player: PlayerId, name: &str) -> Results {
        self.flush();
        file::peek(&*self.files.storage, &self.results_path(player, name)).unwrap_or_default()
    }

    pub(crate) fn queue_result(&self, player: PlayerId, name: &str, game: String, standing: Standing) {
        let path = self.results_path(player, name);
        self.queue(None, move |files| files.update(&path, |results: &mut Results| _ = results.add(&game, standing)));
    }

    fn results_path(&self, player: PlayerId, name: &str) -> PathBuf {
        self.folder_of(player).join("wins").join(format!("{name}.json"))
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::super::file::Stored;
    use super::*;

    #[test]
    fn a_file_of_wins_of_format_1_opens_whole_and_takes_no_game_twice() {
        let mut results = Results::parse(Path::new(""), include_str!("../../../tests/fixtures/wins-1.json")).unwrap();
        assert!(!results.add("9e3779b97f4a7c15c0ffee02", Standing::Won));
        assert_eq!(results.tally(), Tally { won: 2, drawn: 1, played: 4 });
    }
}
