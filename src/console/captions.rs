//! How the menus and the shelf write a score, a length of time and a save's date.

use jiff::civil::DateTime;

use crate::language::{Message, message};
use crate::machine::{Battery, Label, TICKS_PER_SECOND};

/// With a star if it had help.
pub(super) fn starred(score: i64, is_helped: bool) -> String {
    format!("{score}{}", if is_helped { "*" } else { "" })
}

pub(super) fn best(battery: &Battery, game: &str) -> String {
    starred(battery.best.get(game).copied().unwrap_or(0), battery.is_helped(game))
}

/// For under a picture of the game.
pub(super) fn score(score: Option<i64>, is_helped: bool) -> Message {
    score.map(|score| message!("console-score", score = starred(score, is_helped))).unwrap_or_default()
}

/// Such as `25 Dec 17:20` or, `in_full`, with the weekday and the year.
pub(super) fn date(label: &Label, in_full: bool) -> Option<Message> {
    let at: DateTime = label.at.as_ref()?.parse().ok()?;
    let [day, month, weekday] = [at.day(), at.month(), at.weekday().to_monday_one_offset()].map(i32::from);
    let (year, time) = (i32::from(at.year()), at.strftime("%H:%M").to_string());
    Some(match in_full {
        true => message!("console-date-in-full", weekday, day, month, year, time),
        false => message!("console-date", day, month, time),
    })
}

/// Such as `25 Dec 17:20, score 12`.
pub(super) fn date_and_score(label: &Label) -> Message {
    match (date(label, false), label.score.map(|score| starred(score, label.helped))) {
        (Some(date), Some(score)) => message!("console-date-and-score", date, score),
        (None, Some(score)) => message!("console-score-with-no-date", score),
        (date, None) => date.unwrap_or_default(),
    }
}

pub(super) fn minutes_and_seconds(ticks: u64) -> String {
    let seconds = ticks / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
