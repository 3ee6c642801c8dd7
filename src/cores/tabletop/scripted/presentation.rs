//! A scripted game as people see it. If its script fails it shows nothing, and the table stops with the cause.

use std::ops::Range;

use serde_json::{Map, Value, json};

use super::moves::Move;
use super::offer::Offer;
use super::position::Position;
use super::rules::Event;
use super::{Scripted, draw, layout, spots, words};
#[cfg(feature = "net")]
use crate::cores::tabletop::spread::Spread;
use crate::cores::tabletop::{
    Badge, COVER, Cell, Focus, Narration, OnPress, Pen, Presentation, Rules, Scroll, Seen, Spot, Style, Ui, palette,
};
use crate::formats::json::object;
use crate::language::{Joint, Message, message};

/// In quarters of the beat.
const A_LINE: u32 = 8;
const A_PAUSE: u32 = 16;
const SCORES_ON_A_LINE: usize = 3;

impl Presentation for Scripted {
    fn style(&self) -> Style {
        Style { restarts_the_cursor: self.script.has("hand"), ..Style::default() }
    }

    fn report(&self, position: &Seen<Position>) -> Map<String, Value> {
        let scene = position.scene().ok();
        let score = |seat: usize| json!({ "score": scene.and_then(|scene| scene.scores.as_ref()?.get(seat)) });
        let players = Value::from_iter((0..position.seats()).map(score));
        let entries =
            [("game", json!(position.record.state)), ("players", players), ("says", json!(scene.map(|it| &it.says)))];
        object(entries)
    }

    fn round(&self, position: &Seen<Position>) -> u32 {
        let own = position.record.state.get("round").and_then(|round| u32::try_from(round.as_u64()?).ok());
        own.unwrap_or(position.turns().div_ceil(position.seats() as u32))
    }

    fn badge<'a>(&'a self, position: &'a Seen<Position>, seat: usize) -> Option<&'a Badge> {
        position.badges().get(seat).filter(|_| seat < position.seats())
    }

    fn summary(&self, position: &Seen<Position>) -> Vec<Message> {
        let Ok(scene) = position.scene() else { return Vec::new() };
        let Some(scores) = &scene.scores else { return vec![Message::verbatim(&scene.says)] };
        let mut scores = Vec::from_iter(position.badges().iter().zip(scores));
        scores.sort_by_key(|&(_, score)| std::cmp::Reverse(score));
        let score = |&(badge, &score): &(&Badge, &i64)| message!("scripted-score", name = &badge.name, score);
        scores.chunks(SCORES_ON_A_LINE).map(|line| Message::list(Joint::Comma, line.iter().map(score))).collect()
    }

    fn describe(&self, position: &Seen<Position>, option: &str) -> [Message; 2] {
        let row = self.options.iter().find(|own| own.name == option);
        row.zip(position.record.options.get(option)).map(|(row, value)| row.describe(value)).unwrap_or_default()
    }

    fn no_room_for(&self, _: &str) -> Message {
        message!("scripted-seats", fewest = *self.seats.start(), most = *self.seats.end())
    }

    fn narrate(&self, position: &Seen<Position>, event: &Event) -> Narration {
        let name = |seat: usize| self.badge(position, seat).map_or("", |badge| &badge.name);
        let (line, seat, sound, length) = match event {
            Event::Beat { seat, line, sound, is_a_pause } => (
                line.as_ref().map(|line| Message::verbatim(words::read(line, &self.script, position.badges()))),
                line.as_deref().and_then(words::seat_in).or(*seat),
                sound.clone().unwrap_or(if line.is_some() { "play" } else { "" }.to_owned()),
                if *is_a_pause { A_PAUSE } else { A_LINE },
            ),
            &Event::Moved { seat, name: ref chosen } => {
                let plays = |chosen| message!("scripted-log-plays", name = name(seat), chosen);
                let line = chosen.as_ref().map_or_else(|| message!("scripted-log-moves", name = name(seat)), plays);
                (Some(line), Some(seat), "play".to_owned(), A_LINE)
            }
            Event::Settled { .. } | Event::NewTurn => (None, None, String::new(), 1),
        };
        Narration { line, seat, sound: sound.into(), length }
    }

    fn spots(&self, position: &Seen<Position>, picked: &[Cell]) -> Vec<Spot<Move>> {
        position.scene().map(|scene| spots::open(position, scene, picked)).unwrap_or_default()
    }

    fn locate(&self, position: &Seen<Position>, cell: &Cell, _: &Scroll) -> [i32; 2] {
        position.scene().map(|scene| layout::locate(scene, cell)).unwrap_or_default()
    }

    fn shown_in(&self, position: &Seen<Position>, glass: Cell, _: &[Cell], _: &Scroll) -> Option<Cell> {
        Some(if glass.grid == "tray" && position.record.viewer.is_none() { COVER } else { glass })
    }

    fn in_sight(&self, position: &Seen<Position>, focus: &Focus<'_, Position>, _: &Scroll) -> Vec<Cell> {
        let Ok(scene) = position.scene() else { return Vec::new() };
        let (on, picked) = match focus {
            Focus::Cursor { on, picked } => (Some(on.cell.clone()), *picked),
            _ => (None, &[][..]),
        };
        let open = spots::open(position, scene, picked).into_iter().filter(|spot| spot.on_press != OnPress::Nothing);
        let open = open.map(|spot| spot.cell).filter(|_| on.is_some());
        open.chain(on.clone()).chain(scene.tiles.iter().map(|(cell, _)| cell.clone())).collect()
    }

    fn buttons(&self, position: &Seen<Position>, picked: &[Cell]) -> Vec<(String, Cell)> {
        let Ok(scene) = position.scene() else { return Vec::new() };
        let buttons = Offer::after(picked, position, scene).buttons.into_iter();
        buttons.filter_map(|(cell, button)| Some((button.name.clone()?, cell))).collect()
    }

    fn standing_on(&self, position: &Seen<Position>, cell: &Cell) -> Option<Message> {
        position.scene().ok()?.tile_at(cell)?.description().map(Message::verbatim)
    }

    fn rows_of_the_log(&self, position: &Seen<Position>, rows: usize) -> Range<usize> {
        position.scene().map_or(0..0, |scene| layout::rows_of_the_log(scene, position.seats(), rows))
    }

    #[cfg(feature = "net")]
    fn spread(&self, position: &Seen<Position>, _: Option<usize>, picked: Option<&[Cell]>) -> Spread {
        position.scene().map(|scene| super::spread::of(position, scene, picked)).unwrap_or_default()
    }

    fn draw_preview(&self, _: &Seen<Position>, pen: &mut Pen<'_>) -> Message {
        pen.write("introduction", &self.introduction, palette::INK);
        Message::verbatim(self.title.to_uppercase())
    }

    fn draw(&self, position: &Seen<Position>, ui: &Ui<'_, Position>, pen: &mut Pen<'_>) {
        position.scene().into_iter().for_each(|scene| draw::all(position, scene, ui, pen));
    }
}
