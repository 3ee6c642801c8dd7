//! The `evolution` core: Evolution: The Origin of Species, by Dmitry Knorre with Sergey Machin.

mod bots;
pub(crate) mod card;
mod content;
#[cfg(test)]
mod laws;
mod options;
mod presentation;
pub(crate) mod rules;
mod sandbox;
#[cfg(test)]
mod tests;
pub(crate) mod traits;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

use self::content::{Content, Edition};
use self::options::{ARRANGE, DECK, EXPANSION, HALF, NONE, POSITION, TIME_TO_FLY};
use self::rules::{Luck, Phase, Position};
use self::sandbox::Sandbox;
use crate::cartridge::Cartridge;
use crate::cores::tabletop::{Badge, Choice, Dice, FileOption, Game, Level, Outcome, ScoreTable, text_option};
use crate::diagnostics::{Fault, Findings};
use crate::language::message;
use crate::machine::Options;

const FOOD_TO_ARRANGE_WITH: u8 = 4;

pub(crate) struct Evolution {
    content: Arc<Content>,
    positions: FileOption<Arc<Sandbox>>,
    /// The cartridge's messages `position-NAME` and `position-NAME-about`, for those positions that have them.
    titles: BTreeMap<String, [Option<String>; 2]>,
    scores: ScoreTable,
}

impl Game for Evolution {
    type Position = Position;
    type Still = Position;

    fn read(cartridge: &Cartridge, findings: &mut Findings) -> Option<Self> {
        let content = Arc::new(Content::read(cartridge, findings)?);
        let positions = FileOption::read(cartridge, "positions", findings, |label, text, findings| {
            let sandbox = findings.keep(Sandbox::read(label, text))?;
            let edition = Edition { has_time_to_fly: true, is_halved: false };
            findings.keep(sandbox.deal(&content, edition, sandbox.seats(), 0)).map(|_| Arc::new(sandbox))
        })?;
        let words =
            |name: &str| ["", "-about"].map(|end| cartridge.messages.named(&format!("position-{name}{end}")).ok());
        let titles = positions.names().map(|name| (name.to_owned(), words(name))).collect();
        Some(Self { content, positions, titles, scores: ScoreTable::of(cartridge) })
    }

    fn badges(&self) -> &[Badge] {
        &self.content.badges
    }

    fn levels(&self) -> &[Level] {
        &Level::ALL
    }

    fn choices(&self) -> Vec<Choice> {
        let files = self.positions.names();
        vec![
            Choice::new(EXPANSION, message!("evolution-expansion"), [NONE, TIME_TO_FLY]),
            Choice::new(DECK, message!("evolution-deck"), ["full", HALF]),
            Choice::new(POSITION, message!("evolution-sandbox"), [NONE, ARRANGE].into_iter().chain(files)),
        ]
    }

    fn fixed_seats(&self, options: &Options) -> Option<usize> {
        self.sandbox(options).ok().flatten().map(|sandbox| sandbox.seats())
    }

    fn deal(&self, options: &Options, seats: usize, seed: u64) -> Result<Position, Fault> {
        let edition = Edition {
            has_time_to_fly: text_option(options, EXPANSION) == TIME_TO_FLY,
            is_halved: text_option(options, DECK) == HALF,
        };
        if let Some(sandbox) = self.sandbox(options)? {
            return sandbox.deal(&self.content, edition, seats, seed);
        }
        self.content.check_the_seats(edition, seats).map_err(Fault::new)?;
        let (mut deck, mut dice) = (self.content.deck(edition), Dice::new(seed, 0));
        dice.shuffle(&mut deck);
        let mut position = Position::empty(&self.content, seats, deck, Luck { seed: dice.seed(), ..Luck::default() });
        if text_option(options, POSITION) == ARRANGE {
            (position.phase, position.bank) =
                (Phase::Arranging { begins_in_feeding: true, stacked: 0 }, FOOD_TO_ARRANGE_WITH);
        } else {
            position.first = dice.below(seats);
            position.turn = position.first;
            position.deal_the_first_hands();
        }
        Ok(position)
    }

    fn restore(&self, saved: &Value) -> Result<Position, String> {
        rules::saved::restore(&self.content, saved)
    }

    fn still(position: &Position) -> Position {
        position.clone()
    }

    fn position_in(still: Position, later: &Position) -> Position {
        rules::saved::complete(&later.content, still)
    }

    fn option_that_fixes_cards(&self, options: &Options) -> Option<&'static str> {
        (!["", NONE].contains(&text_option(options, POSITION))).then_some(POSITION)
    }

    fn stir(position: &mut Position, dice: &mut Dice) {
        dice.shuffle(&mut position.deck);
        position.luck.seed = dice.seed();
    }

    fn end_early(position: &mut Position, _: Outcome) {
        position.phase = Phase::Over;
    }
}

impl Evolution {
    fn sandbox(&self, options: &Options) -> Result<Option<Arc<Sandbox>>, Fault> {
        if ["", NONE, ARRANGE].contains(&text_option(options, POSITION)) {
            return Ok(None);
        }
        self.positions.get(options, POSITION, |label, text| Sandbox::read(label, text).map(Arc::new)).map(Some)
    }
}
