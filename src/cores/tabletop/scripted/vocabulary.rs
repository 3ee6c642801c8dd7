//! Tells a mistyped move from a forbidden one. A script lists only the legal moves, so its other words are looked for.

use std::collections::BTreeSet;

use super::interpreter::effort;
use super::moves::Legal;
use super::position::Position;
use crate::cores::tabletop::{Dice, Rules};
use crate::diagnostics::{case, spelling};

const GAMES: u64 = 100;
/// Of the script, in all the games.
const STEPS: u64 = 1_000_000;

/// Says which word of `text`, which is in lower case, the game has no use for.
pub(super) fn unknown_word(position: &Position, text: &str) -> Option<String> {
    let mut known = words_at_hand(position);
    let stranger =
        |known: &BTreeSet<String>| text.split(' ').find(|&word| word.parse::<i64>().is_err() && !known.contains(word));
    let until = effort() + STEPS;
    for seed in (0..GAMES).take_while(|_| effort() < until) {
        stranger(&known)?;
        known.extend(words_of_a_random_game(position, Dice::new(seed, 0), until));
    }
    let word = stranger(&known)?;
    let nearest = spelling::nearest(word, known.iter().map(String::as_str));
    let advice = nearest.map(|nearest| format!(" (did you mean `{nearest}`?)")).unwrap_or_default();
    Some(format!("this game has no word `{}`{advice}", spelling::quotable(word)))
}

/// Those that stand alone between quotes in the script or in `this`, the ids on the table, and those of the moves.
fn words_at_hand(position: &Position) -> BTreeSet<String> {
    let state = serde_json::to_string(&position.record.state).unwrap_or_default();
    let quoted = [&position.script.file.text, &state].into_iter().flat_map(|text| text.split(['"', '`']));
    let mut words = BTreeSet::from_iter(quoted.filter(|piece| !piece.contains(char::is_whitespace)).map(case::fold));
    if let Ok(scene) = position.seen_by(Some(position.to_move())).scene() {
        let tiles = scene.tiles.iter().map(|(_, tile)| tile).chain(&scene.buttons);
        words.extend(tiles.filter_map(|tile| tile.id.clone()));
    }
    words.extend(words_of_the_moves(position));
    words
}

fn words_of_a_random_game(like: &Position, mut dice: Dice, until: u64) -> BTreeSet<String> {
    let mut words = BTreeSet::new();
    let dealt = Position::dealt(&like.script, like.seats(), like.record.options.clone(), dice.entropy());
    let Ok(mut position) = dealt else { return words };
    position.begin(&mut |_, _| {});
    loop {
        words.extend(words_of_the_moves(&position));
        let chosen = dice.one_of(&position.moves()).filter(|_| effort() < until);
        if chosen.is_none_or(|chosen| position.play(&chosen).is_err()) {
            return words;
        }
    }
}

fn words_of_the_moves(position: &Position) -> impl Iterator<Item = String> {
    position.legal.iter().flat_map(Legal::words).map(str::to_owned)
}
