//! The game as people see it.

mod glass;
mod layout;
mod leaflet;
mod looks;
mod narration;
mod offers;
mod report;
mod words;

use std::ops::Range;

use serde_json::{Map, Value, json};

use self::layout::Layout;
use self::offers::Offers;
use super::rules::{Event, Position, Question};
use super::traits::Trait;
use super::{DECK, EXPANSION};
use crate::cores::tabletop::{Beat, Cell, Focus, Leaflet, Pen, Rules, Scene, Sight, Spot, Window, palette};

const SAMPLES_IN_A_ROW: usize = 10;

impl Scene for Position {
    const FILLS_THE_GLASS: bool = true;

    fn save(&self) -> Value {
        json!(self)
    }

    fn report(&self) -> Map<String, Value> {
        report::report(self)
    }

    fn round(&self) -> u32 {
        self.round
    }

    fn score(&self, seat: usize) -> String {
        self.points(seat).total().to_string()
    }

    fn briefing(&self, seat: usize) -> Vec<String> {
        let task = match self.question() {
            Question::Development => "Development: play a card or pass".to_owned(),
            Question::Feeding => format!("Feeding: the bank has {}", self.bank),
            Question::Ambush { eater } => format!("Animal {eater} reaches for food"),
            Question::Anglerfish(attack) | Question::Defence(attack) => {
                format!("Your animal {} is attacked", attack.target)
            }
            Question::Ignore(attack) => format!("Your animal {} is attacking", attack.attacker),
            _ => "There is food to share out".to_owned(),
        };
        let secret = format!("Only {} may see the next screen", self.name(seat));
        vec![format!("Round {}", self.round), task, String::new(), secret]
    }

    fn summary(&self) -> Vec<String> {
        let mut seats = Vec::from_iter(self.clockwise(0));
        seats.sort_by_key(|&seat| std::cmp::Reverse(self.standing(seat)));
        let rows = seats.iter().map(|&seat| {
            let (name, it) = (self.name(seat), self.points(seat));
            format!("{name:<8.8}{:>7}{:>8}{:>6}{:>7}", it.animals, it.traits, it.food, it.total())
        });
        let [first, second] = [0, 1].map(|place| self.standing(seats[place]));
        let note = match first.0 == second.0 && self.outcome().is_some() {
            true => format!("Tied on points. Discards: {} to {}", first.1, second.1),
            false => "Each animal 2, trait 1, extra need 1".to_owned(),
        };
        ["Points: Animals  Traits Needs  Total".to_owned()]
            .into_iter()
            .chain(rows)
            .chain([String::new(), note])
            .collect()
    }

    fn describe(&self, option: &str) -> (String, String) {
        let (cards, has_time_to_fly) = (self.every_card().count(), self.faces_in_the_game().contains(&Trait::Flight));
        let whole = self.content.deck(super::content::Edition { has_time_to_fly, is_halved: false }).len();
        let (value, about) = match (option, &self.origin) {
            (EXPANSION, _) if has_time_to_fly => ("Time to Fly", "The expansion adds ten traits, and seats up to six."),
            (EXPANSION, _) => ("Base game", "The nineteen traits of the base game, for two to four players."),
            (DECK, _) if cards < whole => {
                return (format!("Half: {cards} cards"), "Half of each card, for a short game.".to_owned());
            }
            (DECK, _) => {
                return (format!("Full: {cards} cards"), "The game ends a round after the deck runs out.".to_owned());
            }
            (_, Some(origin)) => return (words::title(&origin.0), format!("A table to try traits on. {}", origin.1)),
            _ if self.is_being_arranged() => {
                ("Arrange a table", "Lay out any animals, traits, hands and dice, and play on from there.")
            }
            _ => ("Off", "An ordinary game. The sandbox starts from a table that you choose or arrange."),
        };
        (value.to_owned(), about.to_owned())
    }

    fn narrate(&self, event: &Event) -> Beat {
        narration::narrate(self, *event)
    }

    fn spots(&self, picked: &[Cell]) -> Vec<Spot<Self::Move>> {
        Offers::after(self, picked).into_spots()
    }

    fn locate(&self, cell: &Cell, window: &Window) -> [i32; 2] {
        Layout::new(self, window).locate(cell)
    }

    fn follow(&self, focus: &Focus<'_, Self>, window: &mut Window) {
        layout::follow(self, focus, window);
    }

    fn shown_in(&self, glass: Cell, picked: &[Cell], window: &Window) -> Option<Cell> {
        Layout::new(self, window).shown_in(glass, Offers::after(self, picked).tiles().count())
    }

    fn slide(&self, glass: &Cell, picked: &[Cell], window: &mut Window) -> bool {
        layout::slide(self, glass, picked, window)
    }

    fn leaflet(&self, picked: &[Cell], on: &Cell) -> Option<Leaflet> {
        leaflet::of(self, Offers::after(self, picked).at(on)?.subject?)
    }

    fn rows_of_the_log(&self, _: usize) -> Range<usize> {
        glass::free_rows(self)
    }

    fn draw_preview(&self, pen: &mut Pen<'_>) -> String {
        let faces = self.faces_in_the_game();
        for (index, &face) in faces.iter().enumerate() {
            pen.put(
                &Cell::new("sample", index % SAMPLES_IN_A_ROW, index / SAMPLES_IN_A_ROW),
                face.id(),
                looks::ink_of(face),
            );
        }
        let (dice, bonus) = self.dice_of_the_bank();
        let lines = [
            format!("{} cards for {} players", self.every_card().count(), self.seats()),
            format!("{} to {} food a round", dice + usize::from(bonus), 6 * dice + usize::from(bonus)),
        ];
        pen.write("preview", &lines.join("\n"), palette::INK);
        if self.origin.is_some() || self.is_being_arranged() { "THE SANDBOX" } else { "THE ORIGIN OF SPECIES" }
            .to_owned()
    }

    fn draw(&self, sight: &Sight<'_, Self>, pen: &mut Pen<'_>) {
        glass::draw(self, sight, pen);
    }
}
