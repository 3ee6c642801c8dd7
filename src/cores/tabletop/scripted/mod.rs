//! The `board` core: a board game whose rules are a Rhai script. `docs/authors/board-games.md` is its reference.

mod api;
mod bots;
mod colours;
mod draw;
mod hiding;
mod interpreter;
mod layout;
mod leaks;
mod lint;
mod moves;
mod offer;
mod options;
mod position;
mod presentation;
mod proofread;
mod rules;
mod scene;
mod spots;
#[cfg(feature = "net")]
mod spread;
#[cfg(test)]
mod tests;
mod tile;
mod vocabulary;
mod words;

use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex, PoisonError};

use serde::Deserialize;
use serde_json::Value;

use self::interpreter::Script;
use self::options::OwnOption;
use self::position::{Position, Record};
use super::settings::{FEWEST_SEATS, MUSIC, PACE, PADS, SEATS, TIMER};
use super::{Badge, Choice, Dice, Game, names::NAMES};
use crate::cartridge::{Cartridge, MENUS};
use crate::diagnostics::{Fault, Findings};
use crate::language::{Language, message};
use crate::machine::Options;

pub(super) const FILE: &str = "rules.rhai";
/// The script sees all the others.
const OPTIONS_OF_THE_KIT: [&str; 7] = [SEATS, NAMES, TIMER, PACE, PADS, MUSIC, MENUS];

pub(crate) struct Scripted {
    script: Arc<Script>,
    seats: RangeInclusive<usize>,
    options: Vec<OwnOption>,
    title: String,
    /// For the set-up menu.
    introduction: String,
    /// The latest seats and options that were found to give no secret away.
    vetted: Mutex<Option<(usize, Options)>>,
}

impl Game for Scripted {
    type Position = Position;
    type Still = Record;

    fn read(cartridge: &Cartridge, findings: &mut Findings) -> Option<Self> {
        let (manifest, players) = (&cartridge.manifest, cartridge.manifest.players);
        let seats = usize::from(players.fewest.number()).max(FEWEST_SEATS)..=players.most.number().into();
        if seats.is_empty() {
            let cause = "a board game has 2 to 6 seats; say how many, like `players = 2` or `players = \"2-4\"`";
            findings.fault(manifest.fault(&manifest.core, cause));
        }
        let badges = badges(cartridge.catalogue.language).take(*seats.end()).collect();
        let script = Script::read(cartridge, badges, findings).filter(|_| !seats.is_empty())?;
        let introduction = [&manifest.how_to_play, &manifest.about].into_iter().find(|text| !text.is_empty());
        let (title, introduction) = (manifest.title.get_ref().clone(), introduction.cloned().unwrap_or_default());
        let options = OwnOption::all(cartridge, *seats.end());
        Some(Self { script, options, seats, title, introduction, vetted: Mutex::default() })
    }

    fn proofread(&self, options: &Options, findings: &mut Findings) {
        // A translation plays as the original does.
        if self.script.messages.language == Language::English {
            lint::warn_of_slips(&self.script, findings);
            proofread::by_playing(self, options, findings);
        }
    }

    fn badges(&self) -> &[Badge] {
        &self.script.badges
    }

    fn choices(&self) -> Vec<Choice> {
        self.options.iter().filter(|option| option.has_a_row).map(OwnOption::choice).collect()
    }

    fn deal(&self, options: &Options, seats: usize, seed: u64) -> Result<Position, Fault> {
        if !self.seats.contains(&seats) {
            let (fewest, most) = (*self.seats.start(), *self.seats.end());
            return Err(Fault::new(self.script.messages.language.text(&message!("scripted-seats", fewest, most))));
        }
        self.options.iter().try_for_each(|option| option.check(options))?;
        let mut options = options.clone();
        options.retain(|name, _| !OPTIONS_OF_THE_KIT.contains(&name.as_str()));
        let position = Position::dealt(&self.script, seats, options.clone(), Dice::new(seed, 0).entropy())?;
        let vetted = || self.vetted.lock().unwrap_or_else(PoisonError::into_inner);
        let set_up = Some((seats, options));
        if *vetted() != set_up {
            leaks::forbid(&position, None)?;
            *vetted() = set_up;
        }
        Ok(position)
    }

    fn restore(&self, saved: &Value) -> Result<Position, String> {
        let record = Record::deserialize(saved).map_err(|error| format!("in its position, {error}"))?;
        if !self.seats.contains(&record.seats) {
            return Err(format!("it has {} seats, which this game does not allow", record.seats));
        }
        Position::restored(&self.script, record)
    }

    fn still(position: &Position) -> Record {
        position.record.clone()
    }

    fn position_in(still: Record, later: &Position) -> Position {
        Position::new(
            &later.script,
            if still.fault_for(later.record.seats).is_none() { still } else { later.record.clone() },
        )
    }

    fn option_that_fixes_cards(&self, _: &Options) -> Option<&'static str> {
        None
    }

    /// The order of a deck stays, since the rules may have let someone see it.
    fn stir(position: &mut Position, dice: &mut Dice) {
        position.record.dice.iter_mut().for_each(|own| *own = dice.entropy());
    }
}

fn badges(language: Language) -> impl Iterator<Item = Badge> {
    colours::OF_SEATS.into_iter().map(move |(symbol, shades)| Badge {
        name: language.text(&message!("scripted-seat", symbol)),
        symbol: symbol.to_owned(),
        ink: shades.ink,
        pale: shades.pale,
    })
}
