//! The option `names`, which says who the people at the table are: one name for each person or phone, in order.

use super::settings::{HUMAN, PHONE, SEATS, list_option};
use crate::diagnostics::case;
use crate::machine::{OptionValue, Options, legible};

pub(crate) const NAMES: &str = "names";
/// What the narrowest place on the glass has room for.
pub(crate) const LONGEST_SEAT_NAME: usize = 10;
/// In the place of a person who has no name, and so goes by the seat's.
const GUEST: &str = "-";

/// A name as a seat shows it. It may come from a stranger's save.
pub(crate) fn seat_name(name: &str) -> Option<String> {
    let spelt = legible(&format!("{:.64}", name.trim()).replace(',', " "));
    let short = format!("{spelt:.LONGEST_SEAT_NAME$}").trim_end().to_owned();
    (!short.is_empty() && short != GUEST).then_some(short)
}

/// One for each of the seats, which are a person's or not.
pub(super) fn read(written: &str, are_people: impl Iterator<Item = bool>) -> Vec<Option<String>> {
    let mut written = written.split(',');
    are_people.map(|is_a_person| if is_a_person { seat_name(written.next()?) } else { None }).collect()
}

/// The option's text. It is never empty, since that would let the console seat its player.
pub(crate) fn written<'a>(people: impl IntoIterator<Item = Option<&'a str>>) -> String {
    let names = Vec::from_iter(people.into_iter().map(|name| name.unwrap_or(GUEST)));
    if names.is_empty() { GUEST.to_owned() } else { names.join(",") }
}

/// Gives the first person's seat to the first of the `roster`, unless the seats have names already.
pub(crate) fn seat_the_player(options: &mut Options, roster: &[String]) {
    let before = list_option(options, SEATS).take_while(|kind| !case::same(kind, HUMAN));
    let phones = before.filter(|kind| case::same(kind, PHONE)).count();
    if let (Some(OptionValue::Choice(names)), Some(name)) = (options.get_mut(NAMES), roster.first())
        && names.is_empty()
    {
        *names = written(std::iter::repeat_n(None, phones).chain([Some(name.as_str())]));
    }
}
