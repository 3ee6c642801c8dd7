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
mod setting;

use std::sync::Arc;

use serde_json::Value;

use self::arena::Arena;
use self::content::Content;
use self::options::{ARENA, KIT, RANDOM};
use self::rules::Position;
use self::setting::Setting;
use crate::cartridge::Cartridge;
use crate::cores::tabletop::{
    Badge, Choice, Chosen, Dice, Game, choices_in, file_option, list_option, number_option, text_option,
};
use crate::diagnostics::{Fault, Findings};
use crate::language::message;
use crate::machine::Options;

const MOST_ENERGY_AT_THE_START: i64 = 99;

pub(crate) struct Robots {
    content: Arc<Content>,
    /// By their files' names, easiest first.
    arenas: Vec<(String, Arena)>,
}

impl Game for Robots {
    type Position = Position;

    fn read(cartridge: &Cartridge, findings: &mut Findings) -> Option<Self> {
        let (content, source) = (Content::read(cartridge, findings)?, &cartridge.source);
        let read = |file: &str| Arena::read(&source.label(file), &source.read_text(file)?, &content);
        let files = choices_in(cartridge, "arenas", findings).into_iter();
        let mut arenas =
            Vec::from_iter(files.filter_map(|(name, file)| Some((name.to_owned(), findings.keep(read(file))?))));
        arenas.sort_by_key(|(_, arena)| arena.difficulty);
        findings.faults.is_empty().then(|| Self { content: Arc::new(content), arenas })
    }

    fn badges(&self) -> &[Badge] {
        &self.content.badges
    }

    fn choices(&self) -> Vec<Choice> {
        let arenas = self.arenas.iter().map(|(name, _)| name.as_str());
        let kits = self.content.kits.iter().map(|kit| kit.id.as_str());
        vec![
            Choice::new(ARENA, message!("robots-arena"), arenas.chain([RANDOM])),
            Choice::new(KIT, message!("robots-upgrades"), kits.chain([RANDOM])),
        ]
    }

    fn deal(&self, options: &Options, seats: usize, seed: u64) -> Result<Position, Fault> {
        // Each has its own dice, so that the choice of one does not change another.
        let [mut for_the_arena, mut for_the_kit, mut for_the_deck] = [1, 2, 3].map(|part| Dice::new(seed, part << 32));
        let arena = self.arena(options, &mut for_the_arena)?;
        let most = arena.most_players.min(self.content.badges.len());
        if !(2..=most).contains(&seats) {
            let room = if most == 2 { "2".to_owned() } else { format!("2 to {most}") };
            return Err(Fault::new(format!("{} is for {room} players, not {seats}", arena.name)));
        }
        let kit = text_option(options, KIT);
        let kit = self
            .content
            .kit(kit, &mut for_the_kit)
            .map_err(|cause| Fault::new(format!("cannot set {KIT}={kit}: {cause}")))?;
        let on_top = list_option(options, "deck");
        let on_top: Result<Vec<u8>, _> = on_top.map(|name| self.content.card(name)).collect();
        let deck = on_top.and_then(|on_top| rules::Deck::shuffled(&self.content, &on_top, for_the_deck.seed()));
        let deck = deck.map_err(|cause| Fault::new(format!("cannot set deck: {cause}")))?;
        let energy = number_option(options, "energy", MOST_ENERGY_AT_THE_START)? as u16;
        Ok(Position::deal(Setting::new(&self.content, arena, kit), seats, deck, energy))
    }

    fn restore(&self, saved: &Value) -> Result<Position, String> {
        rules::saved::restore(&self.content, saved)
    }
}

impl Robots {
    fn arena(&self, options: &Options, dice: &mut Dice) -> Result<Arena, Fault> {
        match file_option(options, ARENA, &self.arenas) {
            Ok(Chosen::File { label, text }) => Arena::read(label, text, &self.content),
            Ok(Chosen::Bundled(arena)) => Ok(arena.clone()),
            Err(_) if text_option(options, ARENA) == RANDOM => Ok(Arena::random(&self.content, dice)),
            Err(fault) => Err(fault),
        }
    }
}
