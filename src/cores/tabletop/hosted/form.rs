//! A game's set-up menu as a form, for whoever opens a table from a page.

use serde::Serialize;

use crate::cores::tabletop::settings::{FEWEST_SEATS, PlayerKind, Settings, set_option};
use crate::cores::tabletop::{Choice, Presentation, Seen};
use crate::diagnostics::{Fault, case};
use crate::language::{Language, message};
use crate::machine::Options;

/// Its words are in the reader's language, and fit the options that were asked about.
#[derive(Serialize)]
pub(crate) struct Form {
    /// The kinds of player, as the option `seats` takes them.
    players: Vec<Value>,
    /// For each seat that the game has, why it cannot be filled, if it cannot.
    no_room: Vec<Option<String>>,
    rows: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    option: String,
    label: String,
    chosen: String,
    values: Vec<Value>,
}

#[derive(Serialize)]
struct Value {
    value: String,
    name: String,
    about: String,
}

impl Form {
    pub(super) fn of<G: Presentation>(game: &G, options: &Options, language: Language) -> Result<Self, Fault> {
        let (wanted, badges) = (Settings::read(options, game)?.seats.len(), game.badges());
        let (_, seen) = preview(game, options, wanted, 0)?;
        let (room, _) = preview(game, options, badges.len(), 0)?;
        let no_room = |seat: usize| (seat >= room).then(|| language.text(&game.no_room_for(&badges[seat].name)));
        let player = |kind: PlayerKind| Value {
            value: kind.name().to_owned(),
            name: language.text(&message!("set-up-player", kind = kind.name())),
            about: String::new(),
        };
        let kinds = [PlayerKind::Person].into_iter().chain(game.levels().iter().copied().map(PlayerKind::Bot));
        let house_rules = game.house_rules(&seen, options).into_iter().map(|rule| rule.choice);
        let rows = game.choices().into_iter().chain(house_rules).filter_map(|Choice { option, label, values }| {
            let chosen = options.get(&option)?.to_string();
            let chosen = case::find(&chosen, &values).cloned().unwrap_or(chosen);
            let values = values.into_iter().filter_map(|it| Value::of(game, options, wanted, &option, it, language));
            let row = Row { values: values.collect(), option, label: language.text(&label), chosen };
            (row.values.len() > 1).then_some(row)
        });
        let no_room = (0..badges.len()).map(no_room).collect();
        Ok(Self { players: kinds.map(player).collect(), no_room, rows: rows.collect() })
    }
}

impl Value {
    /// `None` for one that a server refuses.
    fn of<G: Presentation>(
        game: &G,
        options: &Options,
        seats: usize,
        option: &str,
        value: String,
        language: Language,
    ) -> Option<Self> {
        let mut options = options.clone();
        set_option(&mut options, option, &value);
        if game.option_that_fixes_cards(&options).is_some() {
            return None;
        }
        let words = |seed| {
            let (_, seen) = preview(game, &options, seats, seed).ok()?;
            let rule = game.house_rules(&seen, &options).into_iter().find(|rule| rule.choice.option == option);
            let words = rule.map_or_else(|| game.describe(&seen, option), |rule| [rule.value, rule.about]);
            Some(words.map(|message| language.text(&message)))
        };
        // What is said of one deal alone, such as a random kit's upgrades, would not be true of the table's.
        let ([name, about], [_, again]) = (words(0)?, words(1)?);
        Some(Self { value, name, about: if about == again { about } else { String::new() } })
    }
}

/// A deal for as many of those seats as have room. Its seed has nothing to do with any table's.
fn preview<G: Presentation>(
    game: &G,
    options: &Options,
    seats: usize,
    seed: u64,
) -> Result<(usize, Seen<G::Position>), Fault> {
    match game.deal(options, seats, seed) {
        Err(_) if seats > FEWEST_SEATS => preview(game, options, seats - 1, seed),
        dealt => dealt.map(|position| (seats, Seen::by(None, &position))),
    }
}
