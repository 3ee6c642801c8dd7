//! A board game as a server holds it: of any kind, on any thread, and with no glass.

mod form;
mod handset;
mod referee;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

pub(crate) use self::form::Form;
pub(crate) use self::handset::Handset;
use self::handset::{Atlas, Seated};
pub(crate) use self::referee::Referee;
use self::referee::Refereed;
use super::action::{Action, Deal};
use super::news::Sitter;
use super::settings::{PlayerKind, Settings};
use super::{Badge, Entropy, Presentation, Rules};
use crate::cartridge::Cartridge;
use crate::diagnostics::{Fault, Findings};
use crate::language::Language;
use crate::machine::Options;

pub(crate) trait HostedGame: Send + Sync {
    fn badges(&self) -> &[Badge];

    /// `language` is the one that the game was loaded in.
    fn form(&self, options: &Options, language: Language) -> Result<Form, Fault>;

    /// The seats that those options ask for. It refuses any that would tell their chooser a secret.
    fn seats(&self, options: &Options) -> Result<Vec<Sitter>, Fault>;

    /// `seed` chooses only what everyone will see. All that is face down comes from `shuffle`.
    fn deal(&self, options: &Options, seed: u64, shuffle: Entropy) -> Result<Entry, Fault>;

    /// Begins the game of an [`Entry::Deal`].
    fn referee(self: Arc<Self>, options: &Options, deal: &Entry) -> Result<Box<dyn Referee>, Fault>;

    /// For that seat, or else a watcher. It speaks the language that the cartridge was loaded in.
    fn handset(self: Arc<Self>, seat: Option<usize>) -> Box<dyn Handset>;
}

/// What is stored of each step of a game.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Entry {
    /// With the position as a save has it, so that the game outlives new cards and maps.
    Deal {
        seed: u64,
        shuffle: Entropy,
        position: Box<RawValue>,
    },
    Move {
        seat: usize,
        text: String,
        stir: Entropy,
        /// Whether it is the first that is made for a seat whose time has run out.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        is_late: bool,
    },
    Resignation {
        seat: usize,
    },
}

impl Entry {
    /// As a replay has it, at a table of so many seats.
    pub(crate) fn actions(&self, seats: usize) -> Vec<Action> {
        match self {
            &Self::Deal { seed, shuffle, .. } => {
                let deal = Deal { seed, shuffle: Some(shuffle), ..Deal::default() };
                vec![Action::Deal(deal), Action::Watch((1..=seats).collect())]
            }
            Self::Move { text, stir, .. } => vec![Action::Stir(*stir), Action::Move(text.clone())],
            Self::Resignation { seat } => vec![Action::Resign(seat + 1)],
        }
    }
}

struct Hosted<G>(G, Atlas);

pub(crate) fn host<G: Presentation>(cartridge: &Cartridge) -> Result<Arc<dyn HostedGame>, Fault> {
    Ok(Arc::new(Hosted(Findings::first_fault(|findings| G::read(cartridge, findings))?, Atlas::of(cartridge))))
}

impl<G: Presentation> HostedGame for Hosted<G> {
    fn badges(&self) -> &[Badge] {
        self.0.badges()
    }

    fn form(&self, options: &Options, language: Language) -> Result<Form, Fault> {
        Form::of(&self.0, options, language)
    }

    fn seats(&self, options: &Options) -> Result<Vec<Sitter>, Fault> {
        if let Some(option) = self.0.option_that_fixes_cards(options) {
            return Err(Fault::new(format!("cannot set {option}: at a server's table nobody may know the cards")));
        }
        let Settings { seats, names, .. } = Settings::read(options, &self.0)?;
        if seats.contains(&PlayerKind::Phone) {
            return Err(Fault::new("a server's table has no `phone` seats; use `human`, whose link opens on a phone"));
        }
        let sitters = seats.into_iter().zip(names).map(|(kind, name)| {
            let bot = if let PlayerKind::Bot(level) = kind { Some(level) } else { None };
            Sitter { bot, name, ..Sitter::default() }
        });
        Ok(sitters.collect())
    }

    fn deal(&self, options: &Options, seed: u64, shuffle: Entropy) -> Result<Entry, Fault> {
        let mut position = self.0.deal(options, self.seats(options)?.len(), seed)?;
        position.reshuffle(None, &mut shuffle.into());
        position.check_for_a_fault()?;
        Ok(Entry::Deal { seed, shuffle, position: to_raw_value(&position.save()).map_err(Fault::new)? })
    }

    fn referee(self: Arc<Self>, options: &Options, deal: &Entry) -> Result<Box<dyn Referee>, Fault> {
        let Entry::Deal { position, .. } = deal else { return Err(Fault::new("the game does not begin with a deal")) };
        let position =
            self.0.restore(&serde_json::from_str(position.get()).map_err(Fault::new)?).map_err(Fault::new)?;
        let settings = Settings::read(options, &self.0)?;
        Ok(Box::new(Refereed::begin(self, settings, position)))
    }

    fn handset(self: Arc<Self>, seat: Option<usize>) -> Box<dyn Handset> {
        Box::new(Seated::new(self, seat))
    }
}
