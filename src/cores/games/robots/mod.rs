//! The `robots` core: Robot Killer Arena, by Fabrício Caixeta Andriani and Victor Travassos Sarinho.

mod arena;
mod bots;
mod command;
mod content;
pub(crate) mod grid;
#[cfg(test)]
mod laws;
mod options;
mod presentation;
pub(crate) mod rules;
mod scenario;

use std::sync::Arc;

use serde_json::Value;

use self::arena::Arena;
use self::content::Content;
use self::options::{ARENA, DECK, KIT, RANDOM, TARGET};
use self::rules::Position;
use self::scenario::Scenario;
use crate::cartridge::Cartridge;
use crate::cores::tabletop::{
    Badge, Choice, Dice, FileOption, Game, Outcome, Rules, ScoreTable, Titles, list_option, number_option, text_option,
};
use crate::diagnostics::{Fault, Findings};
use crate::language::message;
use crate::machine::Options;

const MOST_ENERGY_AT_THE_START: i64 = 99;

pub(crate) struct Robots {
    content: Arc<Content>,
    /// Easiest first.
    arenas: FileOption<Arena>,
    titles: Titles,
    scores: ScoreTable,
}

impl Game for Robots {
    type Position = Position;
    type Still = rules::Still;

    fn read(cartridge: &Cartridge, findings: &mut Findings) -> Option<Self> {
        let content = Arc::new(Content::read(cartridge, findings)?);
        let mut arenas = FileOption::read(cartridge, "arenas", findings, |label, text, findings| {
            findings.keep(Arena::read(label, text, &content))
        })?;
        arenas.bundled.sort_by_key(|(_, arena)| arena.difficulty);
        let texts = arenas.bundled.iter().flat_map(|(_, arena)| [&arena.name, &arena.about]);
        let titles = Titles::read(cartridge, "arenas", texts, findings);
        Some(Self { content, arenas, titles, scores: ScoreTable::of(cartridge) })
    }

    fn badges(&self) -> &[Badge] {
        &self.content.badges
    }

    fn choices(&self) -> Vec<Choice> {
        let kits = self.content.kits.iter().map(|kit| kit.id.as_str());
        vec![
            Choice::new(ARENA, message!("robots-arena"), self.arenas.names().chain([RANDOM])),
            Choice::new(KIT, message!("robots-upgrades"), kits.chain([RANDOM])),
        ]
    }

    fn deal(&self, options: &Options, seats: usize, seed: u64) -> Result<Position, Fault> {
        // Each has its own dice, so that the choice of one does not change another.
        let [mut for_the_arena, mut for_the_kit, mut for_the_deck] = [1, 2, 3].map(|part| Dice::new(seed, part << 32));
        let arena = match self.arenas.get(options, ARENA, |label, text| Arena::read(label, text, &self.content)) {
            Err(_) if text_option(options, ARENA) == RANDOM => Arena::random(&self.content, &mut for_the_arena),
            arena => arena?,
        };
        let most = arena.most_players.min(self.content.badges.len());
        if !(2..=most).contains(&seats) {
            let room = if most == 2 { "2".to_owned() } else { format!("2 to {most}") };
            return Err(Fault::new(format!("{} is for {room} players, not {seats}", self.titles.of(&arena.name))));
        }
        let target = text_option(options, TARGET);
        let arena = arena.with_a_target(target, seats);
        let arena = arena.map_err(|cause| Fault::new(format!("cannot set {TARGET}={target}: {cause}")))?;
        let id = text_option(options, KIT);
        let kit = self.content.kit(id, &mut for_the_kit);
        let kit = kit.map_err(|cause| Fault::new(format!("cannot set {KIT}={id}: {cause}")))?;
        let on_top: Result<Vec<u8>, _> = list_option(options, DECK).map(|name| self.content.card(name)).collect();
        let deck = on_top.and_then(|on_top| rules::Deck::shuffled(&self.content, &on_top, for_the_deck.seed()));
        let deck = deck.map_err(|cause| Fault::new(format!("cannot set deck: {cause}")))?;
        let energy = number_option(options, "energy", MOST_ENERGY_AT_THE_START)? as u16;
        Ok(Position::deal(Scenario::new(&self.content, arena, kit), seats, deck, energy))
    }

    fn restore(&self, saved: &Value) -> Result<Position, String> {
        rules::saved::restore(&self.content, saved)
    }

    fn still(position: &Position) -> Self::Still {
        rules::Still::of(position)
    }

    fn position_in(still: Self::Still, later: &Position) -> Position {
        still.in_the_game_of(later)
    }

    fn option_that_fixes_cards(&self, options: &Options) -> Option<&'static str> {
        list_option(options, DECK).next().map(|_| DECK)
    }

    fn stir(position: &mut Position, dice: &mut Dice) {
        position.reshuffle(None, dice);
    }

    fn end_early(position: &mut Position, outcome: Outcome) {
        position.outcome = Some(outcome);
    }
}
