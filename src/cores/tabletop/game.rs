//! A board game in its box: the cartridge's content, from which positions are dealt.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Dice, Level, Outcome, Rules, Strategy};
use crate::cartridge::Cartridge;
use crate::diagnostics::{Fault, Findings};
use crate::formats::colour::Colour;
use crate::language::Message;
use crate::machine::Options;

pub(super) type Move<G> = <<G as Game>::Position as Rules>::Move;

pub(crate) trait Game: Sized + Send + Sync + 'static {
    type Position: Strategy;
    /// What can change of a position within a move. One is sent with each event, and none is ever stored.
    type Still: Serialize + DeserializeOwned;

    fn read(cartridge: &Cartridge, findings: &mut Findings) -> Option<Self>;

    /// For `check`: finds the faults of its own that show only in play.
    fn proofread(&self, _options: &Options, _findings: &mut Findings) {}

    /// One for each seat that the game has.
    fn badges(&self) -> &[Badge];

    /// The bots that can play it, in the order that they are listed in.
    fn levels(&self) -> &[Level] {
        &[Level::Random, Level::Easy, Level::Normal, Level::Hard, Level::Master]
    }

    /// The game's own rows of the set-up menu.
    fn choices(&self) -> Vec<Choice>;

    /// The number of seats, if the options fix it.
    fn fixed_seats(&self, _options: &Options) -> Option<usize> {
        None
    }

    /// A position that has not begun.
    fn deal(&self, options: &Options, seats: usize, seed: u64) -> Result<Self::Position, Fault>;

    /// Reads what [`Rules::save`] wrote, or says why no game could have reached it.
    fn restore(&self, saved: &Value) -> Result<Self::Position, String>;

    fn still(position: &Self::Position) -> Self::Still;

    /// The rest is as in a `later` position of the same game.
    fn position_in(still: Self::Still, later: &Self::Position) -> Self::Position;

    /// An option whose value would tell whoever chose it what is to be dealt or rolled.
    fn option_that_fixes_cards(&self, options: &Options) -> Option<&'static str>;

    /// Shuffles the deck and seeds the dice anew, so that nothing that is to come follows from what has been.
    fn stir(position: &mut Self::Position, dice: &mut Dice);

    /// Makes a position look like the end of a game, which people have resigned from. It is only ever shown.
    fn end_early(_position: &mut Self::Position, _outcome: Outcome) {}
}

/// How a seat is known: by name, symbol and colour.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Badge {
    #[serde(deserialize_with = "crate::formats::toml_file::name")]
    pub(crate) name: String,
    pub(crate) symbol: String,
    pub(crate) ink: Colour,
    pub(crate) pale: Colour,
}

/// An option that can be set in the set-up menu.
pub(crate) struct Choice {
    pub(crate) option: String,
    pub(crate) label: Message,
    pub(crate) values: Vec<String>,
}

impl Choice {
    pub(crate) fn new(option: &str, label: Message, values: impl IntoIterator<Item: ToString>) -> Self {
        Self { option: option.to_owned(), label, values: values.into_iter().map(|value| value.to_string()).collect() }
    }
}

/// The fault to report of a saved position, and the test that a sound one passes.
pub(crate) type Invariant<P> = (&'static str, fn(&P) -> bool);

/// Each test may rely on those before it having passed.
pub(crate) fn validate<P>(position: P, invariants: &[Invariant<P>]) -> Result<P, String> {
    invariants.iter().find(|(_, holds)| !holds(&position)).map_or(Ok(position), |&(cause, _)| Err(cause.to_owned()))
}
