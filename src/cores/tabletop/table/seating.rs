//! Who can be given a seat in the set-up menu, and who has won once the game is over.

use super::Table;
use crate::cores::tabletop::names::{self, NAMES};
use crate::cores::tabletop::settings::{PlayerKind, SEATS, Settings, set_option};
use crate::cores::tabletop::view::Mode;
use crate::cores::tabletop::{Level, Presentation, Rules};
use crate::machine::{GameResult, Options, Standing};

/// A kind of player, and a person's name if they have one.
pub(super) type Sitter = (PlayerKind, Option<String>);

pub(super) fn sitters(settings: &Settings) -> Vec<Sitter> {
    settings.seats.iter().copied().zip(settings.names.iter().cloned()).collect()
}

/// In the order that a row goes through them. The console's own player comes last of those with names, so that a
/// class of them never lies between that one and the bots.
pub(super) fn candidates(seat: usize, sitters: &[Sitter], roster: &[String], levels: &[Level]) -> Vec<Sitter> {
    let holder = |name: &String| sitters.iter().position(|(_, sitting)| sitting.as_ref() == Some(name));
    let known = roster.iter().skip(1).chain(roster.first()).filter(|name| holder(name).is_none_or(|it| it == seat));
    let stranger = sitters.get(seat).and_then(|(_, name)| name.as_ref()).filter(|name| !roster.contains(name));
    let people = known.chain(stranger).cloned().map(Some).chain([None]).map(|name| (PlayerKind::Person, name));
    let mut levels = levels.to_vec();
    levels.sort_by_key(|level| matches!(level, Level::Random | Level::Baseline));
    people.chain(levels.into_iter().map(|level| (PlayerKind::Bot(level), None))).collect()
}

pub(super) fn write(sitters: &[Sitter], roster: &[String], options: &mut Options) {
    set_option(options, SEATS, &Vec::from_iter(sitters.iter().map(|(kind, _)| kind.name())).join(","));
    let people = sitters.iter().filter(|(kind, _)| *kind == PlayerKind::Person).map(|(_, name)| name.as_deref());
    let has_names = !roster.is_empty() || people.clone().any(|name| name.is_some());
    set_option(options, NAMES, &if has_names { names::written(people) } else { String::new() });
}

/// `None` until the game is over, and for a lesson or a table that was arranged.
pub(super) fn result<G: Presentation>(table: &Table<G>) -> Option<GameResult> {
    let Table { game, options, content, arranged, .. } = table;
    let outcome = game.position().outcome().filter(|_| table.mode() == Some(Mode::Over))?;
    if game.coach.is_some() || arranged.is_some() || content.game.fixed_seats(options).is_some() {
        return None;
    }
    let standing = |seat: usize| match outcome.winners().any(|winner| winner == seat) {
        true if outcome.sole_winner().is_some() => Standing::Won,
        true => Standing::Drawn,
        false => Standing::Lost,
    };
    let seated = sitters(&game.settings).into_iter().map(|(kind, name)| name.unwrap_or(kind.name().to_owned()));
    let id = format!("{:016x}{:08x}", game.seed, crc32fast::hash(Vec::from_iter(seated).join(",").as_bytes()));
    let people = game.settings.people().map(|seat| (game.settings.names[seat].clone(), standing(seat)));
    Some(GameResult { id, people: people.collect() })
}
