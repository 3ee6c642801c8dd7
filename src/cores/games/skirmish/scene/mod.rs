//! The game as people see it.

mod board;
mod layers;
mod line_up;
mod narration;
mod panel;
mod spots;
mod words;

use std::ops::Range;

use serde_json::{Map, Value, json};

use self::layers::Layers;
use super::rules::{Event, Move, Position};
use super::saved::{self, SavedCat};
use super::{LIVES, MAP, WIN};
use crate::cores::Mirror;
use crate::cores::grid::Shape;
use crate::cores::tabletop::{Badge, Beat, Cell, Focus, Pen, Rules, Scene, Sight, Spot, Window, palette};
use crate::formats::colour::Colour;
use crate::language::phrase::count;

impl Scene for Position {
    const OPENS_ONLY_WITH_A: bool = true;
    /// The kit's orange would be lost in an area.
    const CURSOR: Colour = palette::INK;

    fn save(&self) -> Value {
        saved::save(self)
    }

    fn report(&self) -> Map<String, Value> {
        let (map, goal) = (self.map(), self.setting.goal);
        let players = (0..self.seats()).map(|seat| {
            let mut entry = json!(SavedCat::of(self, seat));
            (entry["home"], entry["out"]) = (json!(map.grid.name(map.homes[seat])), json!(self.is_out(seat)));
            entry["lives"] = json!(goal.by_lives.then(|| goal.lives.saturating_sub(self.cats[seat].falls)));
            entry
        });
        let asking = match (self.chooser(), self.pending) {
            _ if self.winner().is_some() => Value::Null,
            (Some(_), _) => json!("hero"),
            (_, Some(pending)) => json!(pending.when),
            _ => json!("turn"),
        };
        let (cells, columns, rows) = (map.grid.shape, map.grid.columns, map.grid.rows);
        let entries = [
            ("map", json!({ "name": map.name, "cells": cells, "columns": columns, "rows": rows })),
            ("asking", asking),
            ("paws", json!(self.paws)),
            ("rain", json!(self.rain())),
            ("deck", json!(self.deck.pile.len())),
            ("players", players.collect()),
        ];
        entries.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
    }

    fn round(&self) -> u32 {
        self.round
    }

    fn badge(&self, seat: usize) -> Option<&Badge> {
        (seat < self.seats()).then(|| self.badge_of(seat))
    }

    fn task(&self) -> &'static str {
        match (self.chooser(), self.reactor()) {
            (Some(_), _) => "CHOOSES",
            (_, Some(_)) => "MAY REACT",
            _ => "TO PLAY",
        }
    }

    fn score(&self, seat: usize) -> String {
        let (goal, cat) = (self.setting.goal, &self.cats[seat]);
        if goal.by_lives {
            format!("x{}", goal.lives.saturating_sub(cat.falls))
        } else {
            format!("{}/{}", cat.defeats, goal.defeats)
        }
    }

    fn briefing(&self, seat: usize) -> Vec<String> {
        let (hero, lost) = (self.hero(seat), self.hero(seat).paws - self.paws);
        let lines = [
            Some(format!("{} of {} health", self.cats[seat].health, hero.health)),
            (lost > 0).then(|| format!("Stunned: -{}", count(lost.into(), "paw"))),
            (self.rain_on(self.here()) > 0).then(|| "Get out of the rain!".to_owned()),
            self.is_home(seat).then(|| "Walk out of your home".to_owned()),
        ];
        lines.into_iter().flatten().collect()
    }

    fn summary(&self) -> Vec<String> {
        let mut seats = Vec::from_iter(0..self.seats());
        seats.sort_by_key(|&seat| (Some(seat) != self.winner(), std::cmp::Reverse(self.cats[seat].defeats)));
        let rows = seats.into_iter().map(|seat| {
            let (name, cat) = (self.name(seat), &self.cats[seat]);
            format!("{name:<8}{:>5}{:>6}{:>7}", cat.defeats, cat.falls, cat.damage_done)
        });
        ["Hero     Beat  Fell Damage".to_owned()].into_iter().chain(rows).collect()
    }

    fn describe(&self, option: &str) -> (String, String) {
        let (map, goal) = (self.map(), self.setting.goal);
        let counted =
            |number: u8, is_used: bool| if is_used { number.to_string() } else { format!("({number}: unused)") };
        let (value, about) = match option {
            MAP => {
                return (
                    map.name.clone(),
                    format!("{} It has {} homes.", map.about, map.homes.len()).trim().to_owned(),
                );
            }
            WIN if goal.by_lives => ("Last cat standing".to_owned(), "The last hero with a life left wins."),
            WIN => {
                ("Race for defeats".to_owned(), "The first to defeat rivals so many times wins. Nobody is ever out.")
            }
            LIVES => (counted(goal.lives, goal.by_lives), "How many times a hero can fall, in Last cat standing."),
            _ => (counted(goal.defeats, !goal.by_lives), "How many defeats of rivals win, in Race for defeats."),
        };
        (value, about.to_owned())
    }

    fn narrate(&self, event: &Event) -> Beat {
        narration::narrate(self, event)
    }

    fn spots(&self, picked: &[Cell]) -> Vec<Spot<Move>> {
        spots::open(self, picked)
    }

    fn along(&self, spot: Spot<Move>, trail: &[Cell]) -> Spot<Move> {
        spots::along(self, spot, trail)
    }

    fn locate(&self, cell: &Cell, _: &Window) -> [i32; 2] {
        spots::locate(cell)
    }

    fn shown_in(&self, glass: Cell, _: &[Cell], _: &Window) -> Option<Cell> {
        let is_a_card = glass.grid == spots::ACT && self.reactor().is_some();
        Some(if is_a_card { Cell::new(spots::CARD, 0, glass.row) } else { glass })
    }

    fn rows_of_the_log(&self, rows: usize) -> Range<usize> {
        (3 * (self.seats() - 2)).min(rows)..rows
    }

    fn mirror(&self, focus: &Focus<'_, Self>) -> Option<Mirror> {
        Some(Layers::of(self, focus).mirror(self))
    }

    fn draw_preview(&self, pen: &mut Pen<'_>) -> String {
        board::draw_the_ground(
            self,
            if self.map().grid.shape == Shape::Hex { "small-hex" } else { "small-square" },
            pen,
        );
        self.map().name.to_uppercase()
    }

    fn draw(&self, sight: &Sight<'_, Self>, pen: &mut Pen<'_>) {
        match self.chooser().is_some() || matches!(sight.focus, Focus::Event(Event::Chooses(_))) {
            true => line_up::draw(self, &sight.focus, pen),
            false => board::draw(self, &Layers::of(self, &sight.focus), pen),
        }
        panel::draw(self, &sight.focus, pen);
    }
}
