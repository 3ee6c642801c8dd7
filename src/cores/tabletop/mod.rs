//! The kit that the board games share. A game gives it [`Rules`], a little [`Knowledge`] for the
//! bots and a [`Scene`]; the kit gives the menus, seats, cursor, log, timer, undo, hints and bots.

mod bot;
mod contest;
mod dice;
mod lesson;
mod log;
mod pen;
mod rules;
mod scene;
mod search;
mod settings;
mod sitting;
mod spot;
mod table;

use serde_json::Value;

pub(super) use self::bot::Knowledge;
pub(crate) use self::bot::Level;
pub(super) use self::contest::contest;
pub(crate) use self::contest::{Contest, Played};
pub(super) use self::dice::Dice;
pub(super) use self::pen::{Pen, palette};
pub(super) use self::rules::{MOST_SEATS, Outcome, Rules};
pub(super) use self::scene::{Badge, Beat, Focus, Moment, Scene};
pub(super) use self::settings::{number_option, text_option};
pub(super) use self::spot::{Cell, Deed, Spot};
#[cfg(test)]
pub(super) use self::table::conformance::Census;
pub(super) use self::table::{check, load};
use crate::findings::Findings;
use crate::machine::Options;
use crate::{Cartridge, Fault};

/// A board game in its box: the cartridge's content, from which positions are dealt.
pub(super) trait Game: Sized + Send + Sync + 'static {
    type Position: Knowledge + Scene;

    fn read(cartridge: &Cartridge, findings: &mut Findings) -> Option<Self>;

    /// One for each seat that the game has.
    fn badges(&self) -> &[Badge];

    /// Its own rows of the set-up menu.
    fn choices(&self) -> Vec<Choice>;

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
