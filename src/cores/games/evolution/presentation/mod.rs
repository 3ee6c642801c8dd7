//! The game as people see it.

mod drawing;
mod layout;
mod looks;
mod narration;
mod offers;
mod popup;
mod report;
mod words;

use std::ops::Range;

use serde_json::{Map, Value};

use self::layout::Layout;
use self::offers::Offers;
use super::Evolution;
use super::content::Edition;
use super::options::{DECK, EXPANSION};
use super::rules::{Event, Move, Position, Question};
use super::traits::Trait;
use crate::cores::tabletop::{
    Badge, Cell, DPad, Focus, LogPlace, Narration, Pen, Popup, Presentation, Rules, Scroll, Seen, Spot, Style, Ui,
    palette,
};
use crate::language::{Message, message};

const SAMPLES_IN_A_ROW: usize = 10;

impl Presentation for Evolution {
    fn style(&self) -> Style {
        Style { d_pad: DPad::KeepsToRows, log: LogPlace::Paged, b_reads: true, choices_hide_the_hand: true }
    }

    fn report(&self, position: &Seen<Position>) -> Map<String, Value> {
        report::report(position)
    }

    fn round(&self, position: &Seen<Position>) -> u32 {
        position.round
    }

    fn badge<'a>(&'a self, position: &'a Seen<Position>, seat: usize) -> Option<&'a Badge> {
        position.content.badges.get(seat)
    }

    fn briefing(&self, position: &Seen<Position>) -> Vec<Message> {
        let task = match position.question() {
            Question::Development => message!("evolution-task-development"),
            Question::Feeding => message!("evolution-task-feeding", food = position.bank),
            Question::Ambush { eater } => message!("evolution-task-ambush", animal = eater),
            Question::Anglerfish(it) | Question::Defence(it) => message!("evolution-task-defence", animal = it.target),
            Question::Ignore(attack) => message!("evolution-task-attack", animal = attack.attacker),
            _ => message!("evolution-task-sharing"),
        };
        let secret = message!("evolution-secret", name = position.name(position.to_move()));
        vec![message!("evolution-round", round = position.round), task, Message::default(), secret]
    }

    fn summary(&self, position: &Seen<Position>) -> Vec<Message> {
        let mut seats = Vec::from_iter(position.clockwise(0));
        seats.sort_by_key(|&seat| std::cmp::Reverse(position.standing(seat)));
        let rows = seats.iter().map(|&seat| {
            let (name, it) = (position.name(seat), position.herd.points(seat));
            Message::verbatim(format!("{name:<8.8}{:>7}{:>8}{:>6}{:>7}", it.animals, it.traits, it.food, it.total()))
        });
        let [first, second] = [0, 1].map(|place| position.standing(seats[place]));
        let note = match first.0 == second.0 && position.outcome().is_some() {
            true => message!("evolution-tie", first = first.1, second = second.1),
            false => message!("evolution-scoring"),
        };
        [message!("evolution-summary")].into_iter().chain(rows).chain([Message::default(), note]).collect()
    }

    fn describe(&self, position: &Seen<Position>, option: &str) -> [Message; 2] {
        let has_time_to_fly = position.faces_in_the_game().contains(&Trait::Flight);
        let (cards, whole) =
            (position.every_card().count(), self.content.deck(Edition { has_time_to_fly, is_halved: false }));
        match (option, &position.origin) {
            (EXPANSION, _) if has_time_to_fly => {
                [message!("evolution-time-to-fly"), message!("evolution-time-to-fly-about")]
            }
            (EXPANSION, _) => [message!("evolution-base-game"), message!("evolution-base-game-about")],
            (DECK, _) if cards < whole.len() => {
                [message!("evolution-half-deck", cards), message!("evolution-half-deck-about")]
            }
            (DECK, _) => [message!("evolution-full-deck", cards), message!("evolution-full-deck-about")],
            (_, Some((name, about))) => [
                message!("evolution-position", name = name.replace('-', " ")),
                message!("evolution-position-about", about),
            ],
            _ if position.is_being_arranged() => [message!("evolution-arrange"), message!("evolution-arrange-about")],
            _ => [message!("evolution-no-sandbox"), message!("evolution-no-sandbox-about")],
        }
    }

    fn no_room_for(&self, name: &str) -> Message {
        message!("evolution-no-seat", name)
    }

    fn narrate(&self, position: &Seen<Position>, event: &Event) -> Narration {
        narration::narrate(position, *event)
    }

    fn spots(&self, position: &Seen<Position>, picked: &[Cell]) -> Vec<Spot<Move>> {
        Offers::after(position, picked).into_spots()
    }

    fn locate(&self, position: &Seen<Position>, cell: &Cell, scroll: &Scroll) -> [i32; 2] {
        Layout::new(position, scroll).locate(cell)
    }

    fn follow(&self, position: &Seen<Position>, focus: &Focus<'_, Position>, scroll: &mut Scroll) {
        layout::follow(position, focus, scroll);
    }

    fn shown_in(&self, position: &Seen<Position>, glass: Cell, picked: &[Cell], scroll: &Scroll) -> Option<Cell> {
        Layout::new(position, scroll).shown_in(glass, Offers::after(position, picked).tiles().count())
    }

    fn slide(&self, position: &Seen<Position>, glass: &Cell, picked: &[Cell], scroll: &mut Scroll) -> bool {
        layout::slide(position, glass, || Offers::after(position, picked).cards_in_the_hands_cells(), scroll)
    }

    fn popup(&self, position: &Seen<Position>, picked: &[Cell], on: &Cell) -> Option<Popup> {
        popup::of(position, Offers::after(position, picked).at(on)?.subject?)
    }

    fn rows_of_the_log(&self, position: &Seen<Position>, _: usize) -> Range<usize> {
        layout::free_rows(position)
    }

    fn draw_preview(&self, position: &Seen<Position>, pen: &mut Pen<'_>) -> Message {
        for (index, face) in position.faces_in_the_game().into_iter().enumerate() {
            let cell = Cell::new("sample", index % SAMPLES_IN_A_ROW, index / SAMPLES_IN_A_ROW);
            pen.put(&cell, face.id(), looks::ink_of(face));
        }
        let ((dice, bonus), cards, players) =
            (position.dice_of_the_bank(), position.every_card().count(), position.seats());
        let [least, most] = [dice, 6 * dice].map(|rolled| rolled + usize::from(bonus));
        pen.write("preview", &message!("evolution-preview", cards, players, least, most), palette::INK);
        message!("evolution-heading", is_a_sandbox = position.origin.is_some() || position.is_being_arranged())
    }

    fn draw(&self, position: &Seen<Position>, ui: &Ui<'_, Position>, pen: &mut Pen<'_>) {
        drawing::draw(position, ui, pen);
    }
}
