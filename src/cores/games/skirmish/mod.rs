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
use self::options::{DECK, DEFEATS, HEROES, HIGHEST_GOAL, LIVES, MAP, RAIN, WIN};
use self::rules::{Goal, Position, Scenario};
use crate::cartridge::Cartridge;
use crate::cores::tabletop::{
    Badge, Choice, Dice, FileOption, Game, Rules, ScoreTable, Titles, list_option, number_option, text_option,
};
use crate::diagnostics::{Fault, Findings};
use crate::language::{Language, message};
use crate::machine::{OptionValue, Options};

pub(crate) struct Skirmish {
    content: Arc<Content>,
    maps: FileOption<Arc<Map>>,
    titles: Titles,
    scores: ScoreTable,
}

impl Game for Skirmish {
    type Position = Position;
    type Still = rules::Still;

    fn read(cartridge: &Cartridge, findings: &mut Findings) -> Option<Self> {
        let content = Arc::new(Content::read(cartridge, findings)?);
        let parse = |label: &str, text: &str, findings: &mut _| Map::read(label, text, &content, findings);
        let maps = FileOption::read(cartridge, "maps", findings, parse)?;
        let texts = maps.bundled.iter().flat_map(|(_, map)| [&map.name, &map.about]);
        let titles = Titles::read(cartridge, "maps", texts, findings);
        Some(Self { content, maps, titles, scores: ScoreTable::of(cartridge) })
    }

    fn badges(&self) -> &[Badge] {
        &self.content.seats
    }

    fn choices(&self) -> Vec<Choice> {
        vec![
            Choice::new(MAP, message!("skirmish-map"), self.maps.names()),
            Choice::new(WIN, message!("skirmish-win"), [LIVES, DEFEATS]),
            Choice::new(LIVES, message!("skirmish-lives"), 1..=5),
            Choice::new(DEFEATS, message!("skirmish-defeats"), 1..=5),
        ]
    }

    fn deal(&self, options: &Options, seats: usize, seed: u64) -> Result<Position, Fault> {
        let parse = |label: &str, text: &str| Findings::first_fault(|it| Map::read(label, text, &self.content, it));
        let map = self.maps.get(options, MAP, parse)?;
        let most = map.homes.len().min(self.content.heroes.len());
        if !(2..=most).contains(&seats) {
            let room = if most == 2 { "2".to_owned() } else { format!("2 to {most}") };
            let name = self.titles.of(&map.name);
            return Err(Fault::new(format!("{name} has homes and heroes for {room} players, not {seats}")));
        }
        let count = |name: &str| match number_option(options, name, i64::MAX) {
            Ok(count) if (1..=HIGHEST_GOAL.into()).contains(&count) => Ok(count as u8),
            _ => Err(Fault::new(format!("cannot set {name}: it is from 1 to {HIGHEST_GOAL}"))),
        };
        let goal =
            Goal { by_lives: text_option(options, WIN) != DEFEATS, lives: count(LIVES)?, defeats: count(DEFEATS)? };
        let is_dry = options.get(RAIN) == Some(&OptionValue::Switch(false));
        let scenario = Scenario {
            content: Arc::clone(&self.content),
            map,
            goal,
            is_dry,
            named: Default::default(),
            covers_the_hand: Default::default(),
        };
        let mut position = Position::deal(scenario, seats, seed);
        let written = text_option(options, HEROES);
        // A menu may have fewer seats than the command line named heroes for.
        for name in list_option(options, HEROES).take(seats) {
            let give = |hero| position.give_the_next_seat(hero).map_err(|it| Language::English.text(&it));
            let chosen = self.content.hero(name).and_then(give);
            chosen.map_err(|cause| Fault::new(format!("cannot set {HEROES}={written}: {cause}")))?;
        }
        let on_top: Result<Vec<u8>, _> = list_option(options, DECK).map(|name| self.content.card(name)).collect();
        let stacked = on_top.and_then(|cards| position.deck.stack(&cards));
        stacked.map(|()| position).map_err(|cause| Fault::new(format!("cannot set deck: {cause}")))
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
}
