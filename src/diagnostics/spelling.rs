//! Messages about names that do not exist, and plurals.

use crate::diagnostics::case;

const MOST_LISTED: usize = 12;
const LONGEST_QUOTED: usize = 60;

/// Says that there is no `what` called `name`, and offers the nearest name or all of a few.
pub(crate) fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    unknown_among(what, name, &Vec::from_iter(known))
}

/// This is compiled once, and not for each of the many kinds of list.
fn unknown_among(what: &str, name: &str, known: &[&str]) -> String {
    let name = quotable(name);
    let advice = match nearest(&name, known.iter().copied()) {
        Some(candidate) => format!("; did you mean `{candidate}`?"),
        None if (1..=MOST_LISTED).contains(&known.len()) => format!("; choose from {}", known.join(", ")),
        None => String::new(),
    };
    format!("there is no {what} `{}`{advice}", name.escape_debug())
}

/// As in "1 test" and "2 tests".
pub(crate) fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

/// Where `name` is among the `known`, in any letter case, or else [`unknown`]'s message.
pub(crate) fn position<'a>(
    what: &str,
    name: &str,
    known: impl IntoIterator<Item = &'a str> + Clone,
) -> Result<usize, String> {
    let found = known.clone().into_iter().position(|known| case::same(known, name.trim()));
    found.ok_or_else(|| unknown(what, name, known))
}

/// As much of it as a message should repeat.
pub(crate) fn quotable(text: &str) -> String {
    text.chars().take(LONGEST_QUOTED).collect()
}

/// The known name that `name` is most likely a slip for, if any is close.
pub(crate) fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = case::fold(name);
    let furthest = (name.len() + 1) / 3;
    let alike = known
        .into_iter()
        .filter(|known| name.len() <= 2 * LONGEST_QUOTED && known.len().abs_diff(name.len()) <= furthest);
    let (distance, nearest) = alike.map(|known| (strsim::osa_distance(&name, &case::fold(known)), known)).min()?;
    (distance <= furthest).then_some(nearest)
}
