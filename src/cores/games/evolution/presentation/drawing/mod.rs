//! Drawing the table: the top band, a row for each seat, and the hand.

mod animal;
mod hand;
mod links;
mod row;
mod status;

use super::creature::Creature;
use super::layout::{Layout, PASS};
use super::offers::Offers;
use super::popup::Subject;
use super::shapes::{self, Area, CARDS_IN_A_ROW, HAND, WIDTH};
use super::{looks, narration};
use crate::cores::games::evolution::rules::{AnimalId, Event, Position, Trait, Traits};
use crate::cores::tabletop::{Cell, Focus, Page, Pen, Rules, Ui, palette};
use crate::formats::colour::Colour;
use crate::language::message;

const ICON: [i16; 2] = [64, 64];
const ARROW: [i16; 2] = [36, 36];
const ENLARGED: Area = [34, 110, 270, 221];
/// The first of the animals that stand under the result, and of those in the set-up menu.
const PARADE: Area = [0, 424, 116, 95];
const PARADE_MIDDLE: i16 = 747;
const MOST_IN_THE_PARADE: usize = 6;
const SAMPLE: Area = [22, 280, 132, 108];
const SAMPLES_IN_A_ROW: usize = 15;

struct Drawing<'a> {
    position: &'a Position,
    ui: &'a Ui<'a, Position>,
    layout: Layout<'a>,
    /// While there is a cursor.
    offers: Option<Offers<'a>>,
}

pub(super) fn draw(position: &Position, ui: &Ui<'_, Position>, pen: &mut Pen<'_>) {
    let offers = if let Focus::Cursor { picked, .. } = ui.focus { Some(Offers::after(position, picked)) } else { None };
    let drawing = Drawing { position, ui, layout: Layout::new(position, ui.scroll), offers };
    drawing.layout.rows.backdrop().into_iter().for_each(|name| pen.swap_backdrop(name));
    drawing.draw_the_status(pen);
    let cards = drawing.draw_the_hand(pen);
    match ui.page {
        Some(Page::Popup) => drawing.draw_what_is_read(pen),
        Some(Page::Log) => {}
        None if ui.is_covered => drawing.draw_the_winners_animals(pen),
        None => {
            position.clockwise(0).for_each(|seat| drawing.draw_a_row(seat, pen));
            drawing.draw_the_hidden_rivals(pen);
        }
    }
    let place = |cell: &Cell| {
        let is_hidden = match &*cell.grid {
            "pen" | "seat" => ui.is_covered,
            "hand" => drawing.offers.as_ref().is_some_and(|offers| offers.tiles().next().is_some()),
            _ => false,
        };
        drawing.layout.place(cell, cards).filter(|_| !is_hidden)
    };
    drawing.cursor().and_then(place).into_iter().for_each(|cell| pen.put(&cell, "cursor", palette::INK));
    if let Some((spot, frame)) = ui.mark.as_ref().and_then(|spot| Some((spot, place(spot)?))) {
        pen.put(&frame, "mark", palette::WARNING);
        drawing.point_at(spot, &frame, pen);
    }
}

/// Some animals that the game's cards could make, every trait, and the size of the game.
pub(super) fn draw_the_preview(position: &Position, pen: &mut Pen<'_>) {
    let faces = position.faces_in_the_game();
    let samples = [
        Traits::of(&[Trait::Running, Trait::Mimicry, Trait::Flight]),
        Traits::of(&[Trait::Swimming, Trait::Poisonous, Trait::InkCloud]),
        Traits::of(&[Trait::HighBodyWeight, Trait::Grazing, Trait::Shell]),
        Traits::of(&[Trait::Carnivorous, Trait::Camouflage, Trait::Ambush]),
    ];
    for (index, traits) in (0..).zip(samples) {
        let creature = Creature::with(AnimalId::new(0, index + 1), traits.among(faces.clone().into()));
        creature.draw(shapes::moved(SAMPLE, [138 * i16::from(index), 0]), pen);
    }
    for (index, face) in faces.into_iter().enumerate() {
        let cell = Cell::new("sample", index % SAMPLES_IN_A_ROW, index / SAMPLES_IN_A_ROW);
        pen.put(&cell, face.id(), looks::ink_of(face));
    }
    let ((dice, bonus), cards, players) =
        (position.dice_of_the_bank(), position.every_card().count(), position.seats());
    let [least, most] = [dice, 6 * dice].map(|rolled| rolled + usize::from(bonus));
    pen.write("preview", &message!("evolution-preview", cards, players, least, most), palette::INK);
    pen.line("menu-title", 0, &message!("evolution-new-game"), palette::LIT_PLATE);
}

/// `sheet` is `icons`, `traits` or `events`.
fn stamp_an_icon(sheet: &str, name: &str, area: Area, tint: Colour, pen: &mut Pen<'_>) {
    let (foot, scale) = shapes::fitted(ICON, area);
    pen.stamp(&format!("{sheet}.{name}"), foot, scale, tint);
}

impl Drawing<'_> {
    fn cursor(&self) -> Option<&Cell> {
        if let Focus::Cursor { on, .. } = self.ui.focus { Some(&on.cell) } else { None }
    }

    fn picked(&self) -> &[Cell] {
        if let Focus::Cursor { picked, .. } = self.ui.focus { picked } else { &[] }
    }

    fn event(&self) -> Option<Event> {
        if let Focus::Event(&event) = self.ui.focus { Some(event) } else { None }
    }

    /// The coach's arrow, whose tip is on the top edge of the frame.
    fn point_at(&self, spot: &Cell, frame: &Cell, pen: &mut Pen<'_>) {
        let card = WIDTH / CARDS_IN_A_ROW as i16;
        let [across, down] = match &*spot.grid {
            "pen" => {
                let pens = self.layout.pens_of(spot.row);
                let [left, top] = self.layout.rows.corner(pens, [frame.column, frame.row]);
                [left + pens.width() - 64, top + 18]
            }
            "hand" | "choice" => {
                [HAND[0] + card * frame.column as i16 + card / 2, HAND[1] + hand::ROW * frame.row as i16]
            }
            _ if *spot == PASS => [HAND[0] / 2, HAND[1]],
            _ => return,
        };
        let (foot, scale) = shapes::fitted(ARROW, [across - 20, down - 34, 40, 40]);
        pen.stamp("scenery.arrow.1", foot, scale, palette::PLATE);
        pen.stamp("scenery.arrow.2", foot, scale, palette::WARNING);
    }

    /// An animal, or one that has the traits of a card.
    fn draw_what_is_read(&self, pen: &mut Pen<'_>) {
        let sample = |faces: Vec<Trait>| Creature::with(AnimalId::new(0, 1), faces.into());
        let creature = match self.offers.as_ref().zip(self.cursor()).and_then(|(offers, on)| offers.at(on)?.subject) {
            Some(Subject::Animal(id)) if let Ok(animal) = self.position.herd.animal(id) => {
                Creature::of(self.position, animal)
            }
            Some(Subject::Card(card)) => sample(card.faces().collect()),
            Some(Subject::Trait(face)) => sample(vec![face]),
            _ => return,
        };
        creature.draw(ENLARGED, pen);
    }

    fn draw_the_winners_animals(&self, pen: &mut Pen<'_>) {
        let mut animals =
            Vec::from_iter(self.ui.winner.into_iter().flat_map(|seat| self.position.herd.animals_of(seat)));
        animals.sort_by_key(|animal| -animal.worth());
        animals.truncate(MOST_IN_THE_PARADE);
        let left = PARADE_MIDDLE - PARADE[2] * animals.len() as i16 / 2;
        for (index, animal) in (0..).zip(animals) {
            Creature::of(self.position, animal).draw(shapes::moved(PARADE, [left + PARADE[2] * index, 0]), pen);
        }
    }
}
