//! The options that every board game has.

use std::mem;

use super::{Game, Level, Outcome, names};
use crate::cartridge::Cartridge;
use crate::diagnostics::{Fault, Findings, case, spelling};
use crate::machine::{OptionValue, Options};

pub(crate) const SEATS: &str = "seats";
pub(crate) const TIMER: &str = "timer";
pub(crate) const PACE: &str = "pace";
pub(crate) const PADS: &str = "pads";
pub(crate) const MUSIC: &str = "music";
pub(super) const HUMAN: &str = "human";
pub(crate) const PHONE: &str = "phone";
const LONGEST_TIMER: i64 = 599;
/// For a file that an option is set to. It is checked here, since a replay supplies the text with no file being read.
const LARGEST_FILE_KIB: usize = 32;
const MOST_FILES_IN_A_FOLDER: usize = 256;
pub(crate) const FEWEST_SEATS: usize = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PlayerKind {
    /// At this handheld.
    Person,
    /// A person in the same room, whose moves come as input.
    Phone,
    Bot(Level),
}

#[derive(Clone)]
pub(crate) struct Settings {
    pub(crate) seats: Vec<PlayerKind>,
    /// One for each seat.
    pub(crate) names: Vec<Option<String>>,
    /// Seconds for a turn; zero is no limit.
    pub(crate) timer: u32,
    /// In ticks.
    pub(crate) beat: u32,
    pub(crate) has_a_pad_each: bool,
    pub(crate) has_menus: bool,
}

impl PlayerKind {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Person => HUMAN,
            Self::Phone => PHONE,
            Self::Bot(level) => level.name(),
        }
    }

    pub(crate) fn is_human(self) -> bool {
        !matches!(self, Self::Bot(_))
    }

    pub(super) fn read(name: &str, game: &impl Game) -> Result<Self, String> {
        let all = || [Self::Person, Self::Phone].into_iter().chain(game.levels().iter().copied().map(Self::Bot));
        let found = all().find(|kind| case::same(kind.name(), name));
        found.ok_or_else(|| spelling::unknown("kind of player", name, all().map(Self::name)))
    }
}

impl Settings {
    pub(crate) fn read<G: Game>(options: &Options, game: &G) -> Result<Self, Fault> {
        let (written, most_seats) = (text_option(options, SEATS), game.badges().len());
        let refuse = |cause: String| Fault::new(format!("cannot set {SEATS}={written}: {cause}"));
        let kinds = list_option(options, SEATS);
        let mut seats: Vec<PlayerKind> =
            kinds.map(|name| PlayerKind::read(name, game)).collect::<Result<_, _>>().map_err(refuse)?;
        if let Some((&last, fixed)) = seats.last().zip(game.fixed_seats(options)) {
            seats.resize(fixed.min(most_seats).max(FEWEST_SEATS).max(seats.len()), last);
        }
        if !(FEWEST_SEATS..=most_seats).contains(&seats.len()) {
            return Err(refuse(format!("the game is for {FEWEST_SEATS} to {most_seats} players, like `human,hard`")));
        }
        Ok(Self {
            names: names::read(text_option(options, names::NAMES), seats.iter().map(|it| it.is_human())),
            seats,
            timer: number_option(options, TIMER, LONGEST_TIMER)? as u32,
            beat: match text_option(options, PACE) {
                "slow" => 26,
                "fast" => 7,
                _ => 15,
            },
            has_a_pad_each: text_option(options, PADS) == "each",
            has_menus: options.get(crate::cartridge::MENUS) == Some(&OptionValue::Switch(true)),
        })
    }

    pub(crate) fn is_a_person(&self, seat: usize) -> bool {
        self.seats.get(seat) == Some(&PlayerKind::Person)
    }

    pub(crate) fn people(&self) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|&seat| self.is_a_person(seat))
    }

    pub(crate) fn has_several_people(&self) -> bool {
        self.people().count() > 1
    }

    pub(crate) fn is_a_phone(&self, seat: usize) -> bool {
        self.seats.get(seat) == Some(&PlayerKind::Phone)
    }

    pub(crate) fn has_phones(&self) -> bool {
        self.seats.contains(&PlayerKind::Phone)
    }

    /// The people, and those with phones.
    pub(crate) fn humans(&self) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|&seat| self.seats[seat].is_human())
    }

    /// Whether the glass is for the whole room, and not for one person's eyes.
    pub(crate) fn is_public(&self) -> bool {
        self.has_several_people() || self.has_phones()
    }

    /// A game ends early once only one seat has not resigned, or no person is left.
    pub(crate) fn outcome_after(&self, resigned: &[usize]) -> Option<Outcome> {
        let left = Vec::from_iter((0..self.seats.len()).filter(|seat| !resigned.contains(seat)));
        let is_over = left.len() == 1 || !resigned.is_empty() && !left.iter().any(|&seat| self.is_a_person(seat));
        is_over.then(|| Outcome::won_by(left))
    }
}

/// Does nothing if the cartridge does not declare it.
pub(crate) fn set_option(options: &mut Options, name: &str, text: &str) {
    match options.get_mut(name) {
        Some(OptionValue::Number(number)) => *number = text.parse().unwrap_or_default(),
        Some(OptionValue::Switch(on)) => *on = text == "on",
        Some(OptionValue::Choice(choice)) => text.clone_into(choice),
        None => {}
    }
}

/// Those that are `declared`, with the values of `saved` that fit. The cartridge may have gained or lost options since.
pub(crate) fn as_declared(saved: &Options, declared: &Options) -> Options {
    let options = declared.iter().map(|(name, given)| {
        let kept = saved.get(name).filter(|kept| mem::discriminant(*kept) == mem::discriminant(given));
        (name.clone(), kept.unwrap_or(given).clone())
    });
    options.collect()
}

/// Empty if the cartridge does not declare it as text.
pub(crate) fn text_option<'a>(options: &'a Options, name: &str) -> &'a str {
    match options.get(name) {
        Some(OptionValue::Choice(text)) => text,
        _ => "",
    }
}

/// The names in a text that has commas or spaces between them.
pub(crate) fn list_option<'a>(options: &'a Options, name: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    text_option(options, name).split([',', ' ']).filter(|name| !name.is_empty())
}

/// An option with `files`. Its value names a file in one of the cartridge's folders, or holds a file of the player's.
pub(crate) struct FileOption<T> {
    /// The cartridge's own, by their names.
    pub(crate) bundled: Vec<(String, T)>,
}

impl<T: Clone> FileOption<T> {
    /// `parse` is given each file's label and text.
    pub(crate) fn read(
        cartridge: &Cartridge,
        folder: &str,
        findings: &mut Findings,
        parse: impl Fn(&str, &str, &mut Findings) -> Option<T>,
    ) -> Option<Self> {
        let source = &cartridge.source;
        if cartridge.files_in(folder).nth(MOST_FILES_IN_A_FOLDER).is_some() {
            let cause = format!("it has more than the limit of {MOST_FILES_IN_A_FOLDER} files");
            return findings.keep(Err(Fault::in_file(source.label(folder), cause)));
        }
        let bundled = Vec::from_iter(cartridge.files_in(folder).filter_map(|(name, file)| {
            let text = findings.keep(source.read_text(file))?;
            Some((name.to_owned(), parse(&source.label(file), &text, findings)?))
        }));
        findings.faults.is_empty().then_some(Self { bundled })
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.bundled.iter().map(|(name, _)| name.as_str())
    }

    /// The file that the option `name` is set to.
    pub(crate) fn get(
        &self,
        options: &Options,
        name: &str,
        parse: impl Fn(&str, &str) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let value = text_option(options, name);
        match (value.split_once('\n'), self.bundled.iter().find(|(known, _)| case::same(known, value))) {
            (Some((label, text)), _) if text.len() > LARGEST_FILE_KIB << 10 => {
                let cause = format!("larger than the limit of {LARGEST_FILE_KIB} KiB");
                Err(Fault::in_file(spelling::quotable(label), cause))
            }
            (Some((label, text)), _) => parse(label, text),
            (None, Some((_, content))) => Ok(content.clone()),
            _ => Err(Fault::new(spelling::unknown(name, value, self.names()))),
        }
    }
}

/// Zero if the cartridge does not declare it as a number.
pub(crate) fn number_option(options: &Options, name: &str, most: i64) -> Result<i64, Fault> {
    match options.get(name) {
        Some(&OptionValue::Number(number)) if (0..=most).contains(&number) => Ok(number),
        Some(OptionValue::Number(number)) => {
            Err(Fault::new(format!("cannot set {name}={number}: it is from 0 to {most}")))
        }
        _ => Ok(0),
    }
}
