//! Messages about names that do not exist.

const MOST_LISTED: usize = 12;
const LONGEST_QUOTED: usize = 60;

/// Says that there is no `what` called `name`, and offers the nearest name or all of a few.
pub(crate) fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let name: String = name.chars().take(LONGEST_QUOTED).collect();
    let known: Vec<&str> = known.into_iter().collect();
    let nearest = known
        .iter()
        .map(|candidate| (strsim::damerau_levenshtein(&name, candidate), candidate))
        .min()
        .filter(|(distance, _)| distance * 3 <= name.len() + 1);
    let advice = match nearest {
        Some((_, candidate)) => format!("; did you mean `{candidate}`?"),
        None if (1..=MOST_LISTED).contains(&known.len()) => format!("; choose from {}", known.join(", ")),
        None => String::new(),
    };
    format!("there is no {what} `{}`{advice}", name.escape_debug())
}
