//! The game as people see it.

mod board;
mod layers;
mod line_up;
mod panel;
mod poses;
mod spots;
#[cfg(feature = "net")]
mod spread;
mod words;

use serde_json::{Map, Value, json};

use self::layers::Layers;
use super::Skirmish;
use super::options::{LIVES, MAP, RAIN, WIN};
use super::rules::saved::SavedCat;
use super::rules::{Event, Move, Position};
use crate::cores::Mirror;
use crate::cores::grid::Shape;
#[cfg(feature = "net")]
use crate::cores::tabletop::spread::Spread;
use crate::cores::tabletop::{
    Badge, Cell, Choice, Focus, HouseRule, Narration, Pen, Presentation, Rules, Scroll, Seen, SidePanel, Spot, Style,
    Ui, palette,
};
use crate::diagnostics::case;
use crate::formats::json::object;
use crate::language::{Message, message};
use crate::machine::Options;

impl Presentation for Skirmish {
    fn style(&self) -> Style {
        Style::default()
    }

    fn report(&self, position: &Seen<Position>) -> Map<String, Value> {
        let (map, goal) = (position.map(), position.scenario.goal);
        let players = (0..position.seats()).map(|seat| {
            let mut entry = json!(SavedCat::of(position, seat));
            (entry["home"], entry["out"]) = (json!(map.grid.name(map.homes[seat])), json!(position.is_out(seat)));
            entry["lives"] = json!(goal.by_lives.then(|| goal.lives.saturating_sub(position.cats[seat].falls)));
            if position.scenario.covers_the_hand[seat] {
                (entry["hand"], entry["cards"]) = (Value::Null, json!(position.cats[seat].hand.len()));
            }
            entry
        });
        let asking = match (position.chooser(), position.pending) {
            _ if position.winner().is_some() => Value::Null,
            (Some(_), _) => json!("hero"),
            (_, Some(pending)) => json!(pending.when),
            _ => json!("turn"),
        };
        let (cells, columns, rows) = (map.grid.shape, map.grid.columns, map.grid.rows);
        let entries = [
            ("map", json!({ "name": self.titles.of(&map.name), "cells": cells, "columns": columns, "rows": rows })),
            ("asking", asking),
            ("paws", json!(position.paws)),
            ("rain", json!(position.rain())),
            ("deck", json!(position.deck.pile.len())),
            ("players", players.collect()),
        ];
        object(entries)
    }

    fn round(&self, position: &Seen<Position>) -> u32 {
        position.round
    }

    fn badge<'a>(&'a self, position: &'a Seen<Position>, seat: usize) -> Option<&'a Badge> {
        if seat < position.seats() { Some(position.badge_of(seat)) } else { self.content.seats.get(seat) }
    }

    fn briefing(&self, position: &Seen<Position>) -> Vec<Message> {
        let seat = position.to_move();
        let (hero, paws) = (position.hero(seat), position.hero(seat).paws - position.paws);
        let lines = [
            Some(message!("skirmish-health-of", health = position.cats[seat].health, most = hero.health)),
            (paws > 0).then(|| message!("skirmish-stunned", paws)),
            (position.rain_on(position.here()) > 0).then(|| message!("skirmish-in-the-rain")),
            position.is_home(seat).then(|| message!("skirmish-walk-out")),
        ];
        lines.into_iter().flatten().collect()
    }

    fn summary(&self, position: &Seen<Position>) -> Vec<Message> {
        let mut seats = Vec::from_iter(0..position.seats());
        seats.sort_by_key(|&seat| (Some(seat) != position.winner(), std::cmp::Reverse(position.cats[seat].defeats)));
        let rows = seats.into_iter().map(|seat| {
            let cat = &position.cats[seat];
            (position.name(seat), [cat.defeats.into(), cat.falls.into(), cat.damage_done])
        });
        let headings = [message!("skirmish-beaten"), message!("skirmish-falls"), message!("skirmish-damage-done")];
        self.scores.lines(headings, rows)
    }

    fn describe(&self, position: &Seen<Position>, option: &str) -> [Message; 2] {
        let (map, goal) = (position.map(), position.scenario.goal);
        let counted = |count: u8, is_used: bool| message!("skirmish-goal", count, is_used);
        match option {
            MAP => {
                let about = (!map.about.is_empty()).then(|| Message::verbatim(self.titles.of(&map.about).trim_start()));
                let homes = message!("skirmish-homes", homes = map.homes.len());
                [Message::verbatim(self.titles.of(&map.name)), Message::sentences([about, Some(homes)])]
            }
            WIN if goal.by_lives => [message!("skirmish-by-lives"), message!("skirmish-by-lives-about")],
            WIN => [message!("skirmish-by-defeats"), message!("skirmish-by-defeats-about")],
            LIVES => [counted(goal.lives, goal.by_lives), message!("skirmish-lives-about")],
            _ => [counted(goal.defeats, !goal.by_lives), message!("skirmish-defeats-about")],
        }
    }

    fn house_rules(&self, position: &Seen<Position>, _: &Options) -> Vec<HouseRule> {
        let (is_on, rounds) = (!position.scenario.is_dry, self.content.dry_rounds);
        vec![HouseRule {
            choice: Choice::new(RAIN, message!("skirmish-rain"), ["on", "off"]),
            value: message!("set-up-switch", is_on),
            about: message!("skirmish-rain-about", is_on, rounds),
        }]
    }

    fn no_room_for(&self, name: &str) -> Message {
        message!("skirmish-no-room", name)
    }

    fn narrate(&self, position: &Seen<Position>, event: &Event) -> Narration {
        words::narrate(position, event)
    }

    fn poses_in(&self, position: &Seen<Position>, event: &Event) -> u32 {
        poses::of_an_event(position, event).len() as u32
    }

    fn spots(&self, position: &Seen<Position>, picked: &[Cell]) -> Vec<Spot<Move>> {
        spots::open(position, picked)
    }

    fn along(&self, position: &Seen<Position>, spot: Spot<Move>, trail: &[Cell]) -> Spot<Move> {
        spots::along(position, spot, trail)
    }

    fn in_sight(&self, position: &Seen<Position>, focus: &Focus<'_, Position>, _: &Scroll) -> Vec<Cell> {
        let cat = |seat: usize| (!position.is_out(seat)).then(|| spots::cell_of(position, position.cats[seat].at));
        match focus {
            Focus::Cursor { on, .. } if position.winner().is_some() => vec![on.cell.clone()],
            _ if position.chooser().is_some() => vec![Cell::new(spots::PICK, 0, 0), Cell::new(spots::PICK, 0, 1)],
            Focus::Event(Event::Chooses(_)) => Vec::new(),
            Focus::Cursor { .. } if position.reactor().is_some() => vec![Cell::new(spots::ACT, 0, 0)],
            Focus::Cursor { picked: [_, ..], on } => {
                cat(position.on_turn).into_iter().chain([on.cell.clone()]).collect()
            }
            Focus::Event(Event::Steps { seat, .. } | Event::IsHurt { seat, .. }) => Vec::from_iter(cat(*seat)),
            _ => {
                let (own, rivals) = (cat(position.on_turn), position.rivals(position.on_turn).filter_map(cat));
                own.into_iter().chain([Cell::new(spots::ACT, 0, 0)]).chain(rivals).collect()
            }
        }
    }

    fn drawn_in(&self, _: &Seen<Position>, spot: &Cell, _: &Scroll) -> Option<Cell> {
        Some(if spot.grid == spots::CARD { Cell::new(spots::ACT, 0, spot.row) } else { spot.clone() })
    }

    fn piece(&self, position: &Seen<Position>) -> Option<Cell> {
        (position.chooser().is_none() && position.reactor().is_none())
            .then(|| spots::cell_of(position, position.here()))
    }

    fn standing_on(&self, position: &Seen<Position>, cell: &Cell) -> Option<Message> {
        let place = spots::place_of(position, cell).filter(|_| position.chooser().is_none())?;
        let obstacle = position.map().obstacle_at(place).map(|kind| &position.content().terrain[kind].name);
        position
            .cat_at(place)
            .map(|seat| words::about_a_cat(position, seat))
            .or(obstacle.map(|name| Message::verbatim(case::capitalised(name))))
    }

    fn locate(&self, _: &Seen<Position>, cell: &Cell, _: &Scroll) -> [i32; 2] {
        spots::locate(cell)
    }

    fn shown_in(&self, position: &Seen<Position>, glass: Cell, _: &[Cell], _: &Scroll) -> Option<Cell> {
        let is_a_card = glass.grid == spots::ACT && position.reactor().is_some();
        Some(if is_a_card { Cell::new(spots::CARD, 0, glass.row) } else { glass })
    }

    fn mirror(&self, position: &Seen<Position>, focus: &Focus<'_, Position>) -> Option<Mirror> {
        Some(Layers::of(position, focus).mirror(position))
    }

    #[cfg(feature = "net")]
    fn spread(&self, position: &Seen<Position>, viewer: Option<usize>, picked: Option<&[Cell]>) -> Spread {
        spread::of(position, viewer, picked)
    }

    fn draw_preview(&self, position: &Seen<Position>, pen: &mut Pen<'_>) -> Message {
        let set = if position.map().grid.shape == Shape::Hex { "small-hex" } else { "small-square" };
        board::draw_the_ground(position, set, pen);
        Message::verbatim(self.titles.of(&position.map().name).to_uppercase())
    }

    fn draw(&self, position: &Seen<Position>, ui: &Ui<'_, Position>, pen: &mut Pen<'_>) {
        // The winner stays in the panel, wherever the cursor goes.
        let focus = if ui.on_turn.is_none() { &Focus::Nothing } else { &ui.focus };
        match position.chooser().is_some() || matches!(focus, Focus::Event(Event::Chooses(_))) {
            // Their names would show through the result of a game that was resigned so early.
            true if ui.is_covered && ui.on_turn.is_none() => pen.swap_backdrop("heroes"),
            true => line_up::draw(position, focus, pen),
            false => board::draw(position, &Layers::of(position, focus), ui.pose, pen),
        }
        panel::draw(position, focus, ui.on_turn.is_none(), pen);
        let (name, goal) = (position.name(position.to_move()), position.scenario.goal);
        let chooses = position.chooser().map(|_| message!("skirmish-banner-chooses", name));
        let banner = chooses.or_else(|| position.reactor().map(|_| message!("skirmish-banner-reacts", name)));
        let score = &|seat: usize| match (&position.cats[seat], goal.by_lives) {
            (cat, true) => format!("x{}", goal.lives.saturating_sub(cat.falls)),
            (cat, false) => format!("{}/{}", cat.defeats, goal.defeats),
        };
        // The usual orange would be lost in an area.
        let is_on_the_map =
            matches!(ui.focus, Focus::Cursor { on, .. } if spots::place_of(position, &on.cell).is_some());
        let cursor = if is_on_the_map { palette::INK } else { palette::CURSOR };
        SidePanel { banner, score, cursor }.draw(ui, pen);
    }
}
