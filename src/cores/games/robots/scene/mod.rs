//! The game as people see it.

mod board;
mod panel;
mod preview;
mod spots;
mod words;

use serde_json::{Map, Value, json};

use super::rules::{Event, Position};
use super::saved::{self, SavedPlayer};
use super::{ARENA, RANDOM};
use crate::cores::tabletop::{Beat, Cell, Focus, Pen, Rules, Scene, Sight, Spot, Window};
use crate::language::phrase;

impl Scene for Position {
    fn save(&self) -> Value {
        saved::save(self)
    }

    fn report(&self) -> Map<String, Value> {
        let (setting, arena) = (&self.setting, &self.setting.arena);
        let players = self.players.iter().enumerate().map(|(seat, player)| {
            let mut entry = json!(SavedPlayer::of(player, setting));
            (entry["action_points"], entry["draw_points"]) =
                (self.action_points(seat).into(), self.draw_points(seat).into());
            entry
        });
        let [shape, tiles, rotation] = arena.grids(&setting.content);
        let prices = (0..).zip(setting.upgrades()).map(|(slot, upgrade)| (upgrade.id.clone(), json!(self.price(slot))));
        let floor = json!({
            "name": arena.name, "columns": arena.columns, "rows": arena.rows,
            "shape": shape, "tiles": tiles, "rotation": rotation,
        });
        let entries = [
            ("arena", floor),
            ("target", json!(arena.target)),
            ("kit", json!(setting.kit.id)),
            ("shop", Value::Object(prices.collect())),
            ("actions_left", json!(self.actions_left)),
            ("deck", json!(self.deck.top_first().len())),
            ("discards", json!(self.deck.discards.count())),
            ("players", players.collect()),
        ];
        entries.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
    }

    fn round(&self) -> u32 {
        self.turns.div_ceil(self.seats() as u32)
    }

    fn score(&self, seat: usize) -> String {
        format!("{}/{}", self.players[seat].points, self.setting.arena.target)
    }

    fn briefing(&self, seat: usize) -> Vec<String> {
        let player = &self.players[seat];
        let (to_go, behind) = (self.setting.arena.target - player.points, (self.leading_points() - player.points) / 2);
        let lines = [
            Some(format!("{} to win", phrase::count(to_go.into(), "more point"))),
            (behind > 0).then(|| format!("Behind: +{behind} energy")),
            player.is_damaged.then(|| "Hurt: -1 card, -1 action".to_owned()),
        ];
        lines.into_iter().flatten().collect()
    }

    fn summary(&self) -> Vec<String> {
        let mut seats = Vec::from_iter(0..self.seats());
        seats.sort_by_key(|&seat| std::cmp::Reverse(self.players[seat].points));
        let rows = seats.into_iter().map(|seat| {
            let (name, it) = (self.setting.name(seat), &self.players[seat]);
            format!("{name:<6.6}{:>4}{:>5}{:>5}{:>5}", it.points, it.goals, it.knock_offs, it.falls)
        });
        ["Robot  Pts Goal Push Fell".to_owned()].into_iter().chain(rows).collect()
    }

    fn describe(&self, option: &str) -> (String, String) {
        let (arena, kit) = (&self.setting.arena, &self.setting.kit);
        match option {
            ARENA => {
                let level = arena.difficulty.map(|difficulty| format!("{}. ", difficulty.name())).unwrap_or_default();
                let size =
                    format!("{} by {} tiles, for up to {} players.", arena.columns, arena.rows, arena.most_players);
                (arena.name.clone(), format!("{level}{}", if arena.about.is_empty() { &size } else { &arena.about }))
            }
            _ if kit.id == RANDOM => {
                (kit.name.clone(), phrase::list(self.setting.upgrades().map(|upgrade| upgrade.name.clone())) + ".")
            }
            _ => (kit.name.clone(), kit.about.clone()),
        }
    }

    fn narrate(&self, event: &Event) -> Beat {
        words::narrate(self, *event)
    }

    fn spots(&self, picked: &[Cell]) -> Vec<Spot<Self::Move>> {
        spots::open(self, picked)
    }

    fn locate(&self, cell: &Cell, _: &Window) -> [i32; 2] {
        spots::locate(self, cell)
    }

    fn draw_preview(&self, pen: &mut Pen<'_>) -> String {
        board::draw(self, &Focus::Nothing, pen);
        let (name, target) = (&self.setting.arena.name, self.setting.arena.target);
        // A long name is cut short in its row of the menu already.
        if name.chars().count() > 17 {
            format!("FIRST TO {target}")
        } else {
            format!("{name}: first to {target}").to_uppercase()
        }
    }

    fn draw(&self, sight: &Sight<'_, Self>, pen: &mut Pen<'_>) {
        board::draw(self, &sight.focus, pen);
        panel::draw(self, &sight.focus, pen);
    }
}
