//! The `skirmish` core, of Cat Arena: heroes who fight on a grid.

mod bots;
mod content;
#[cfg(test)]
mod laws;
mod map;
mod options;
mod presentation;
pub(crate) mod rules;

use std::sync::Arc;

use serde_json::Value;

use self::content::Content;
use self::map::Map;
use self::options::{DEFEATS, HEROES, HIGHEST_GOAL, LIVES, MAP, WIN};
use self::rules::{Goal, Position, Setting};
use crate::cartridge::Cartridge;
use crate::cores::tabletop::{
    Badge, Choice, Chosen, Game, choices_in, file_option, list_option, number_option, text_option,
};
use crate::diagnostics::{Fault, Findings};
use crate::language::{Language, message};
use crate::machine::Options;

pub(crate) struct Skirmish {
    content: Arc<Content>,
    /// By their files' names.
    maps: Vec<(String, Arc<Map>)>,
}

impl Game for Skirmish {
    type Position = Position;

    fn read(cartridge: &Cartridge, findings: &mut Findings) -> Option<Self> {
        let (content, source) = (Content::read(cartridge, findings)?, &cartridge.source);
        let mut maps = Vec::new();
        for (name, file) in choices_in(cartridge, "maps", findings) {
            let text = findings.keep(source.read_text(file));
            let map = text.and_then(|text| Map::read(&source.label(file), &text, &content, findings));
            maps.extend(map.map(|map| (name.to_owned(), Arc::new(map))));
        }
        findings.faults.is_empty().then(|| Self { content: Arc::new(content), maps })
    }

    fn badges(&self) -> &[Badge] {
        &self.content.seats
    }

    fn choices(&self) -> Vec<Choice> {
        vec![
            Choice::new(MAP, message!("skirmish-map"), self.maps.iter().map(|(name, _)| name)),
            Choice::new(WIN, message!("skirmish-win"), [LIVES, DEFEATS]),
            Choice::new(LIVES, message!("skirmish-lives"), 1..=5),
            Choice::new(DEFEATS, message!("skirmish-defeats"), 1..=5),
        ]
    }

    fn deal(&self, options: &Options, seats: usize, seed: u64) -> Result<Position, Fault> {
        let map = match file_option(options, MAP, &self.maps)? {
            Chosen::File { label, text } => {
                Arc::new(Findings::first_fault(|it| Map::read(label, text, &self.content, it))?)
            }
            Chosen::Bundled(map) => Arc::clone(map),
        };
        let most = map.homes.len().min(self.content.heroes.len());
        if !(2..=most).contains(&seats) {
            let room = if most == 2 { "2".to_owned() } else { format!("2 to {most}") };
            return Err(Fault::new(format!("{} has homes and heroes for {room} players, not {seats}", map.name)));
        }
        let count = |name: &str| match number_option(options, name, i64::MAX) {
            Ok(count) if (1..=HIGHEST_GOAL.into()).contains(&count) => Ok(count as u8),
            _ => Err(Fault::new(format!("cannot set {name}: it is from 1 to {HIGHEST_GOAL}"))),
        };
        let goal =
            Goal { by_lives: text_option(options, WIN) != DEFEATS, lives: count(LIVES)?, defeats: count(DEFEATS)? };
        let mut position = Position::deal(Setting { content: Arc::clone(&self.content), map, goal }, seats, seed);
        let written = text_option(options, HEROES);
        // A menu may have fewer seats than the command line named heroes for.
        for name in list_option(options, HEROES).take(seats) {
            let chosen = self
                .content
                .hero(name)
                .and_then(|hero| position.give_the_next_seat(hero).map_err(|it| Language::English.text(&it)));
            chosen.map_err(|cause| Fault::new(format!("cannot set {HEROES}={written}: {cause}")))?;
        }
        let on_top = list_option(options, "deck");
        let stacked =
            on_top.map(|name| self.content.card(name)).collect::<Result<Vec<u8>, String>>().and_then(|cards| {
                position.deck.stack(&cards).ok_or_else(|| "the deck has too few copies of a card".to_owned())
            });
        stacked.map(|()| position).map_err(|cause| Fault::new(format!("cannot set deck: {cause}")))
    }

    fn restore(&self, saved: &Value) -> Result<Position, String> {
        rules::saved::restore(&self.content, saved)
    }
}
