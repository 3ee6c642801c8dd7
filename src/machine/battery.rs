//! Battery memory: best scores and settings such as the alarm, which no snapshot takes back.

use std::collections::BTreeMap;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Battery {
    /// Numbers that only ever rise.
    pub(crate) best: BTreeMap<String, i64>,
    pub(crate) memory: BTreeMap<String, i64>,
}

impl Battery {
    pub(crate) fn offer_best(&mut self, game: &str, score: i64) {
        if self.best.get(game).is_none_or(|&best| score > best) {
            self.best.insert(game.to_owned(), score);
        }
    }
}
