//! One line of a play script, parsed.

use std::path::Path;
use std::str::FromStr;

use super::expect;
use super::step::{Step, unword};
use crate::console::game::Change;
use crate::console::input::Control;
use crate::diagnostics::{Fault, case, spelling};
use crate::formats::text::pasted_trouble;
use crate::machine::{Button, Catalogue, Date, LocalTime, Seat};

const MOST_TICKS: u64 = 100_000_000;

const USAGES: [(&str, &str); 27] = [
    ("press", "press BUTTON [SEAT]"),
    ("hold", "hold BUTTON [SEAT]"),
    ("release", "release BUTTON [SEAT]"),
    ("point", "point [NAME]"),
    ("pointer", "pointer down|up"),
    ("clock", "clock [YYYY-MM-DD] HH:MM` or `clock +HOURS:MM"),
    ("switch", "switch NAME SETTING"),
    ("type", "type TEXT"),
    ("wait", "wait TICKS"),
    ("move", "move TEXT"),
    ("refuse", "refuse MOVE` or `refuse MOVE => WORDS"),
    ("await", "await"),
    ("look", "look"),
    ("expect", expect::USAGE),
    ("save", "save FILE"),
    ("load", "load FILE"),
    ("rewind", "rewind TICKS"),
    ("screenshot", "screenshot FILE.png"),
    ("gif", "gif FILE.gif"),
    ("replay", "replay FORMAT CARTRIDGE RULES"),
    ("choose", "choose MOVE"),
    ("act", "act ACTION"),
    ("best", "best GAME SCORE"),
    ("remember", "remember KEY JSON"),
    ("power-on", "power-on SEED [YYYY-MM-DD] HH:MM [KEY=VALUE ...]"),
    ("snapshot", "snapshot JSON"),
    ("restore", "restore"),
];

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Command<'a> {
    Press(Seat, Button),
    Step(Step),
    /// One of the console's own, which is pressed if it is neither held nor released.
    Control {
        control: Control,
        held: Option<bool>,
    },
    Move(&'a str),
    /// Puts the clock forward by so many minutes.
    ClockOn(u32),
    /// On the console's page for a name or an option, and then Enter.
    Type(&'a str),
    /// Expects the move not to be legal, for a reason that has those words.
    Refuse {
        text: &'a str,
        reason: &'a str,
    },
    Await,
    Look,
    ExpectSegment {
        name: &'a str,
        lit: bool,
    },
    /// Also a comparison, or a cell, text or sound: only the state of that moment tells which.
    ExpectState {
        key: &'a str,
        value: &'a str,
    },
    Save(&'a Path),
    Load(&'a Path),
    Screenshot(&'a Path),
    Gif(&'a Path),
}

impl<'a> Command<'a> {
    /// Any plain name parses as a button, since only the cartridge knows its own.
    pub(super) fn checked(self, catalogue: &Catalogue) -> Result<Self, Fault> {
        if let Self::Press(_, button) | Self::Step(Step::Change(Change::Button { button, .. })) = &self {
            catalogue.button(button.name())?;
        }
        if let Self::Step(Step::Change(Change::Switch(name, setting))) = &self {
            let (name, setting) = catalogue.switch(name, setting)?;
            return Ok(Self::Step(Step::Change(Change::Switch(name, setting.to_string()))));
        }
        Ok(self)
    }

    /// `line` is trimmed, has no comment and is not empty.
    fn parse(line: &'a str) -> Result<Self, Fault> {
        let (verb, rest) = first_word(line);
        let (word, tail) = first_word(rest);
        let verb = case::fold(verb);
        let words = rest.split_whitespace().count();
        let change = |change: Change| Self::Step(Step::Change(change));
        Ok(match (verb.as_str(), case::fold(word).as_str(), words) {
            ("press", _, 1 | 2) => button(word, seat(tail)?, None)?,
            ("hold", _, 1 | 2) => button(word, seat(tail)?, Some(true))?,
            ("release", _, 1 | 2) => button(word, seat(tail)?, Some(false))?,
            ("point", _, _) => {
                let name = || serde_json::from_str(rest).unwrap_or_else(|_| unquoted(rest).to_owned());
                change(Change::PointAt((words > 0).then(name)))
            }
            ("pointer", "down", 1) => change(Change::PointerDown(true)),
            ("pointer", "up", 1) => change(Change::PointerDown(false)),
            ("clock", _, 1) if let Some(span) = word.strip_prefix('+') => Self::ClockOn(minutes(span)?),
            ("clock", _, 1) if !word.contains('-') => change(Change::Clock(None, word.parse()?)),
            ("clock", _, 2) if word != "+" && !word.contains(':') => {
                change(Change::Clock(Some(word.parse()?), tail.parse()?))
            }
            ("switch", _, 2) => change(Change::Switch(unword(word)?, unword(tail)?)),
            ("wait", _, 1) => Self::Step(Step::Wait(ticks(word)?)),
            ("type", _, 1..) => Self::Type(unquoted(rest)),
            ("move", _, 1..) => Self::Move(unquoted(rest)),
            ("refuse", _, 1..) => {
                let (text, reason) = rest.split_once("=>").unwrap_or((rest, ""));
                Self::Refuse { text: unquoted(text.trim()), reason: unquoted(reason.trim()) }
            }
            ("choose", _, 1..) => change(Change::Move(rest.to_owned())),
            ("act", ..) => change(Change::Action(unword(rest)?)),
            ("await", _, 0) => Self::Await,
            ("look", _, 0) => Self::Look,
            ("expect", "lit", 2..) => Self::ExpectSegment { name: unquoted(tail), lit: true },
            ("expect", "dark", 2..) => Self::ExpectSegment { name: unquoted(tail), lit: false },
            ("expect", _, 2..) => Self::ExpectState { key: word, value: tail },
            ("save", _, 1..) => Self::Save(Path::new(unquoted(rest))),
            ("load", _, 1..) => Self::Load(Path::new(unquoted(rest))),
            ("rewind", _, 1) => Self::Step(Step::Rewind(ticks(word)?)),
            ("replay", _, 3..) => {
                let (cartridge, rules) = first_word(tail);
                let (format, rules) = (number(word)?, number(first_word(rules).0)?);
                Self::Step(Step::Replay { format, cartridge: case::fold(cartridge), rules })
            }
            ("best", _, 2) => Self::Step(Step::Best(unword(word)?, number(tail)?)),
            ("remember", _, 2..) => Self::Step(Step::Remember(unword(word)?, tail.parse()?)),
            ("power-on", _, 2..) => {
                let (clock, options) = local_time(tail)?;
                let options = options.split_whitespace().map(option).collect::<Result<_, _>>()?;
                Self::Step(Step::PowerOn { seed: number(word)?, clock, options })
            }
            ("snapshot", _, 1..) => Self::Step(Step::Snapshot(rest.to_owned())),
            ("restore", _, 0) => Self::Step(Step::Restore),
            ("gif", _, 1..) if case::fold(unquoted(rest)).ends_with(".gif") => Self::Gif(Path::new(unquoted(rest))),
            ("screenshot", _, 1..) if case::fold(unquoted(rest)).ends_with(".png") => {
                Self::Screenshot(Path::new(unquoted(rest)))
            }
            _ => {
                return Err(match USAGES.iter().find(|(known, _)| *known == verb) {
                    Some((_, usage)) => Fault::new(format!("write `{usage}`")),
                    None => Fault::new(spelling::unknown("command", &verb, USAGES.map(|it| it.0))).blaming(&verb),
                });
            }
        })
    }
}

/// A line that the console has written itself.
pub(crate) fn parse_step(line: &str) -> Result<Step, Fault> {
    match parse(line)? {
        Some(Command::Step(step)) => Ok(step),
        _ => Err(Fault::new(format!("`{line:.60}` is not a step of a replay"))),
    }
}

pub(super) fn parse(line: &str) -> Result<Option<Command<'_>>, Fault> {
    match without_comment(line).trim() {
        "" => Ok(None),
        code if code.starts_with(['`', '\u{1B}'])
            && let Some(cause) = pasted_trouble(code) =>
        {
            Err(Fault::new(cause))
        }
        code => Command::parse(code).map(Some),
    }
}

/// A `#` inside a file's name is part of that name, or the line would write some other file.
pub(super) fn without_comment(line: &str) -> &str {
    let verb = line.split_whitespace().next().unwrap_or_default();
    let names_a_file = case::find(verb, ["save", "load", "screenshot", "gif"]).is_some();
    let (mut quoted, mut before) = (false, ' ');
    let comment = line.find(|letter: char| {
        quoted ^= letter == '"';
        let in_a_name = names_a_file && (quoted || !std::mem::replace(&mut before, letter).is_whitespace());
        letter == '#' && !in_a_name
    });
    &line[..comment.unwrap_or(line.len())]
}

fn minutes(span: &str) -> Result<u32, Fault> {
    let parts = span.split_once(':').filter(|(_, minutes)| minutes.len() == 2);
    let total = parts.and_then(|(hours, minutes)| {
        hours.parse::<u32>().ok()?.checked_mul(60)?.checked_add(minutes.parse().ok().filter(|&minutes| minutes < 60)?)
    });
    total.ok_or_else(|| Fault::new(format!("`+{span:.40}` is not a length of time; write +HOURS:MM, like +48:00")))
}

fn number<T: FromStr>(text: &str) -> Result<T, Fault> {
    text.parse().map_err(|_| Fault::new(format!("`{text}` is not a whole number, or is out of range")))
}

/// The time that `text` starts with, after a date if it has one; and the rest.
fn local_time(text: &str) -> Result<(LocalTime, &str), Fault> {
    let (first, rest) = first_word(text);
    let (date, (time, rest)) =
        if first.contains('-') { (first.parse()?, first_word(rest)) } else { (Date::default(), (first, rest)) };
    Ok((LocalTime { date, time: time.parse()? }, rest))
}

fn option(word: &str) -> Result<(String, String), Fault> {
    let option = unword(word)?;
    let (key, value) = option.split_once('=').ok_or_else(|| Fault::new(format!("write KEY=VALUE, not `{word}`")))?;
    Ok((key.to_owned(), value.to_owned()))
}

fn button(name: &str, seat: Seat, held: Option<bool>) -> Result<Command<'static>, Fault> {
    let control = Button::fixed_or_own(name).map(Control::Button).or_else(|fault| name.parse().map_err(|_| fault))?;
    Ok(match (control, held) {
        (Control::Button(button), Some(held)) => Command::Step(Step::Change(Change::Button { seat, button, held })),
        (Control::Button(button), None) => Command::Press(seat, button),
        (control, held) => Command::Control { control, held },
    })
}

pub(super) fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

pub(super) fn unquoted(text: &str) -> &str {
    ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(text)
}

fn seat(text: &str) -> Result<Seat, Fault> {
    if text.is_empty() { Ok(Seat::FIRST) } else { text.parse::<u8>().map_err(|_| Seat::unknown(text))?.try_into() }
}

fn ticks(text: &str) -> Result<u64, Fault> {
    let count = text.parse().ok().filter(|&count| count <= MOST_TICKS);
    count.ok_or_else(|| {
        Fault::new(format!("`{text}` is not a whole number of ticks from 0 to {MOST_TICKS}")).blaming(text)
    })
}
