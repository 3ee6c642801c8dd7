//! Who can be given a seat in the set-up menu.

use crate::cores::tabletop::Level;
use crate::cores::tabletop::names::{self, NAMES};
use crate::cores::tabletop::settings::{PlayerKind, SEATS, Settings, set_option};
use crate::machine::Options;

/// A kind of player, and a person's name if they have one.
pub(super) type Sitter = (PlayerKind, Option<String>);

pub(super) fn sitters(settings: &Settings) -> Vec<Sitter> {
    settings.seats.iter().copied().zip(settings.names.iter().cloned()).collect()
}

/// In the order that a row goes through them. The console's own player comes last of those with names, so that a
/// class of them never lies between that one and the bots.
pub(super) fn candidates(
    seat: usize,
    sitters: &[Sitter],
    roster: &[String],
    levels: &[Level],
    offers_phones: bool,
) -> Vec<Sitter> {
    let on_a_phone = sitters.get(seat).filter(|(kind, _)| *kind == PlayerKind::Phone);
    let holder = |name: &String| sitters.iter().position(|(_, sitting)| sitting.as_ref() == Some(name));
    let known = roster.iter().skip(1).chain(roster.first()).filter(|name| holder(name).is_none_or(|it| it == seat));
    let stranger = sitters
        .get(seat)
        .and_then(|(_, name)| name.as_ref())
        .filter(|name| !roster.contains(name) && on_a_phone.is_none());
    let phone = on_a_phone.cloned().or(offers_phones.then_some((PlayerKind::Phone, None)));
    let people = known.chain(stranger).cloned().map(Some).chain([None]).map(|name| (PlayerKind::Person, name));
    let mut levels = levels.to_vec();
    levels.sort_by_key(|level| matches!(level, Level::Random | Level::Baseline));
    people.chain(phone).chain(levels.into_iter().map(|level| (PlayerKind::Bot(level), None))).collect()
}

pub(super) fn write(sitters: &[Sitter], roster: &[String], options: &mut Options) {
    set_option(options, SEATS, &Vec::from_iter(sitters.iter().map(|(kind, _)| kind.name())).join(","));
    let people = sitters.iter().filter(|(kind, _)| kind.is_human()).map(|(_, name)| name.as_deref());
    let has_names = !roster.is_empty() || people.clone().any(|name| name.is_some());
    set_option(options, NAMES, &if has_names { names::written(people) } else { String::new() });
}
