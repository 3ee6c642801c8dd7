//! Battery memory: best scores and settings such as the alarm, which no snapshot takes back.

use std::collections::BTreeMap;

/// Of best scores, and again of other numbers.
pub(crate) const MOST_IN_BATTERY: usize = 256;

pub(crate) type Numbers = BTreeMap<String, i64>;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Battery {
    /// Numbers that only ever rise.
    pub(crate) best: Numbers,
    /// The same, of the games that had no help. Rules cannot read these.
    pub(crate) unaided: Numbers,
    pub(crate) memory: Numbers,
}

impl Battery {
    pub(crate) fn offer_best(&mut self, game: &str, score: i64, is_helped: bool) {
        raise(&mut self.best, game, score);
        if !is_helped {
            raise(&mut self.unaided, game, score);
        }
    }

    pub(crate) fn is_helped(&self, game: &str) -> bool {
        self.best.get(game) != self.unaided.get(game)
    }
}

fn raise(numbers: &mut Numbers, game: &str, score: i64) {
    if numbers.get(game).is_none_or(|&best| score > best) {
        numbers.insert(game.to_owned(), score);
    }
}
