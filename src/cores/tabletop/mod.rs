//! The kit that the board games share. A game gives it [`Rules`], a little [`Knowledge`] for the
//! bots and a [`Scene`]; the kit gives the menus, seats, cursor, log, timer, undo, hints and bots.

pub(crate) mod action;
mod bookmark;
mod bot;
mod buttons;
mod contest;
mod dice;
mod leaflet;
mod lesson;
mod log;
mod notice;
mod rules;
mod scene;
mod search;
mod settings;
mod sitting;
mod spot;
mod table;

use serde_json::Value;

pub(crate) use self::bot::Level;
pub(super) use self::bot::{Knowledge, Policy};
pub(super) use self::contest::contest;
pub(crate) use self::contest::{Contest, Played};
pub(super) use self::dice::Dice;
pub(super) use self::leaflet::{Entry, Leaflet};
pub(super) use self::log::EVERYONE;
pub(super) use self::rules::{Clock, MOST_SEATS, Outcome, Rules};
pub(super) use self::scene::{Badge, Beat, Focus, Key, Moment, Scene, Sight, Window};
pub(super) use self::search::{Foresight, search_a_tree};
pub(super) use self::settings::{Chosen, choices_in, file_option, list_option, number_option, text_option};
pub(super) use self::spot::{Deed, Service, Spot};
#[cfg(test)]
pub(super) use self::table::conformance::Census;
pub(super) use self::table::{check, load, mirror};
pub(super) use super::cell::Cell;
pub(super) use super::pen::{Pen, palette};
use crate::cartridge::Cartridge;
use crate::diagnostics::{Fault, Findings};
use crate::machine::Options;

/// A board game in its box: the cartridge's content, from which positions are dealt.
pub(super) trait Game: Sized + Send + Sync + 'static {
    type Position: Knowledge + Scene;

    /// What the set-up menu says of a seat that [`Game::deal`] has no room for, after its name.
    const NO_ROOM: &str;

    fn read(cartridge: &Cartridge, findings: &mut Findings) -> Option<Self>;

    /// One for each seat that the game has.
    fn badges(&self) -> &[Badge];

    /// Its own rows of the set-up menu.
    fn choices(&self) -> Vec<Choice>;

    /// If the options leave no choice of how many there are.
    fn fixed_seats(&self, _options: &Options) -> Option<usize> {
        None
    }

    /// A position that has not begun.
    fn deal(&self, options: &Options, seats: usize, seed: u64) -> Result<Self::Position, Fault>;

    /// Takes up what [`Scene::save`] wrote, or says why no game could have reached it.
    fn restore(&self, saved: &Value) -> Result<Self::Position, String>;
}

/// An option that can be set in the set-up menu.
pub(super) struct Choice {
    pub(super) option: &'static str,
    pub(super) label: &'static str,
    pub(super) values: Vec<String>,
}

impl Choice {
    pub(super) fn new(option: &'static str, label: &'static str, values: impl IntoIterator<Item: ToString>) -> Self {
        Self { option, label, values: values.into_iter().map(|value| value.to_string()).collect() }
    }
}

/// Why a saved position could not have come about, and the test that it could.
pub(super) type Law<P> = (&'static str, fn(&P) -> bool);

/// Each law may count on those before it.
pub(super) fn if_lawful<P>(position: P, laws: &[Law<P>]) -> Result<P, String> {
    laws.iter().find(|(_, holds)| !holds(&position)).map_or(Ok(position), |&(cause, _)| Err(cause.to_owned()))
}
