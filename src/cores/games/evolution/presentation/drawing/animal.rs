//! One animal's pen: its body, traits and food, and what part it has in what is going on.

use super::row::counted;
use super::{Drawing, looks, narration};
use crate::cores::games::evolution::presentation::layout;
use crate::cores::games::evolution::presentation::offers::Choosing;
use crate::cores::games::evolution::rules::{Animal, AnimalId, Event, Link, Phase, Question, Trait};
use crate::cores::tabletop::{Cell, Pen, palette};
use crate::formats::colour::Colour;

const TRAIT_CELLS: [&str; 6] = ["trait-0", "trait-1", "trait-2", "trait-3", "trait-4", "trait-5"];
const FOOD_CELLS: [&str; 6] = ["food-0", "food-1", "food-2", "food-3", "food-4", "food-5"];
const AT_REST: Colour = Colour(0xD8_DCC6);
const ATTACKING: Colour = Colour(0xF2_AE98);

impl Drawing<'_> {
    /// Whether the choice that is open can end on that pen.
    pub(super) fn is_aimed_at(&self, cell: &Cell) -> bool {
        let is_aiming =
            !self.picked().is_empty() || matches!(self.position.question(), Question::Chain | Question::Scavenger);
        is_aiming && self.is_lit(cell)
    }

    fn is_lit(&self, cell: &Cell) -> bool {
        self.offers.as_ref().and_then(|offers| offers.at(cell)).is_some_and(|offer| offer.is_lit)
    }

    /// The one that attacks or robs, and the one that it is after.
    fn hunt(&self) -> [Option<AnimalId>; 2] {
        match (self.offers.as_ref().map(|offers| offers.choosing), self.position.question(), self.event()) {
            (_, _, Some(event @ (Event::Robs { .. } | Event::IsFoiled { .. }))) => narration::cast(event),
            (Some(Choosing::Prey(id) | Choosing::Victim(id)), ..) => [Some(id), None],
            (Some(_), Question::Ambush { eater }, _) => [None, Some(eater)],
            _ => self.position.current_attack().map_or([None; 2], |attack| [attack.attacker, attack.target].map(Some)),
        }
    }

    pub(super) fn draw_an_empty_pen(&self, spot: Cell, [column, row]: [usize; 2], pen: &mut Pen<'_>) {
        let (cell, seat) = (|grid: &'static str| Cell::new(grid, column, row), spot.row);
        if self.is_lit(&spot) {
            let plate = if self.cursor() == Some(&spot) { palette::LIT_PLATE } else { palette::PLATE };
            pen.put(&cell("pen-plate"), "plate", plate);
            pen.put(&cell("animal"), "plain", palette::DULL_PLATE);
            pen.put(&cell("pen-mark"), "plus", palette::INK);
        }
        pen.put(&cell("pen-rim"), "vacant", self.position.content.grounds[seat]);
    }

    pub(super) fn draw_a_pen(&self, animal: &Animal, [column, row]: [usize; 2], laneless: &[Link], pen: &mut Pen<'_>) {
        let (position, id, cell) = (self.position, animal.id, |grid: &'static str| Cell::new(grid, column, row));
        let (spot, [hunter, quarry]) = (layout::pen_of(position, id), self.hunt());
        let is_in_the_event = self.event().is_some_and(|event| narration::cast(event).contains(&Some(id)));
        let is_a_target = quarry == Some(id) || self.is_aimed_at(&spot);
        let is_held = self.picked().contains(&spot);
        let plate = match () {
            () if self.cursor() == Some(&spot) => palette::LIT_PLATE,
            () if hunter == Some(id) => ATTACKING,
            () if is_in_the_event || is_held => palette::LIT_PLATE,
            () if is_a_target || self.is_lit(&spot) => palette::PLATE,
            () => AT_REST,
        };
        pen.put(&cell("pen-plate"), "plate", plate);
        let ink = if hunter == Some(id) { looks::RED } else { position.content.badges[id.seat()].ink };
        pen.put(&cell("pen-rim"), if plate == AT_REST { "rim" } else { "bold" }, ink);
        match self.event().and_then(|event| stamp(event, id)) {
            Some((stamp, ink)) => pen.put(&cell("pen-stamp"), stamp, ink),
            None if animal.is_poisoned => pen.put(&cell("animal"), looks::body_of(animal), looks::HARM),
            None => pen.put(&cell("animal"), looks::body_of(animal), palette::INK),
        }
        let is_barred = hunter.is_some() && quarry.is_none() && position.phase == Phase::Feeding;
        let mark = match () {
            () if hunter == Some(id) => Some(("attacker", looks::RED)),
            () if is_a_target => Some(("target", if hunter.or(quarry).is_some() { looks::RED } else { ink })),
            () if is_barred => Some(("barred", palette::FAINT)),
            () => animal.is_poisoned.then_some(("poisoned", looks::HARM)),
        };
        mark.into_iter().for_each(|(mark, ink)| pen.put(&cell("pen-mark"), mark, ink));
        pen.line(&format!("pen-name-{row}"), column, &id.to_string(), palette::INK);

        let mut faces = looks::faces_of(position, animal);
        faces.extend(laneless.iter().filter(|link| link.partner_of(id).is_some()).map(|link| link.face));
        let copies = usize::from(animal.tally.fat_tissues).saturating_sub(1);
        faces.extend(std::iter::repeat_n(Trait::FatTissue, copies.min(TRAIT_CELLS.len().saturating_sub(faces.len()))));
        if faces.len() > TRAIT_CELLS.len() {
            let hidden = faces.split_off(TRAIT_CELLS.len() - 1).len();
            pen.line(&format!("pen-more-{row}"), column, &counted(hidden), palette::INK);
        }
        for (face, grid) in faces.into_iter().zip(TRAIT_CELLS) {
            let is_spent = animal.used.has(face) && !matches!(face, Trait::Shell | Trait::Hibernation);
            pen.put(&cell(grid), face.id(), if is_spent { palette::FAINT } else { looks::ink_of(face) });
        }
        draw_the_food(animal, [column, row], pen);
    }
}

fn stamp(event: Event, id: AnimalId) -> Option<(&'static str, Colour)> {
    let stamp = match event {
        Event::Kills { .. } => ("eaten", looks::RED),
        Event::Dies { of_poison, .. } => ("dead", if of_poison { looks::HARM } else { palette::INK }),
        Event::GivesBirth { .. } => ("born", palette::INK),
        Event::Runs { escapes: true, .. } | Event::Drops { by: Trait::TailLoss, .. } => ("fled", palette::INK),
        Event::Inks(_) => ("inked", palette::INK),
        _ => return None,
    };
    (narration::cast(event)[1] == Some(id)).then_some(stamp)
}

fn draw_the_food(animal: &Animal, [column, row]: [usize; 2], pen: &mut Pen<'_>) {
    let (need, tissues) = (animal.tally.need, animal.tally.fat_tissues);
    let kinds = [
        ("red", looks::RED, animal.red),
        ("blue", looks::BLUE, animal.blue),
        ("empty", if animal.is_asleep { palette::FAINT } else { palette::INK }, animal.shortfall()),
        ("fat", looks::FAT, animal.fat),
        ("empty-fat", looks::FAT, tissues - animal.fat),
    ];
    let mut put =
        |slot: usize, (icon, ink, _): (&str, Colour, u8)| pen.put(&Cell::new(FOOD_CELLS[slot], column, row), icon, ink);
    if usize::from(need) + usize::from(tissues) <= FOOD_CELLS.len() {
        let tokens = kinds.into_iter().flat_map(|kind| std::iter::repeat_n(kind, kind.2.into()));
        return tokens.enumerate().for_each(|(slot, kind)| put(slot, kind));
    }
    let is_fed = animal.shortfall() == 0;
    put(0, if is_fed { kinds[usize::from(animal.red == 0)] } else { kinds[2] });
    if tissues > 0 {
        put(3, kinds[if animal.fat > 0 { 3 } else { 4 }]);
        pen.line(&format!("pen-fat-{row}"), column, &fraction(animal.fat, tissues), palette::INK);
    }
    pen.line(&format!("pen-food-{row}"), column, &fraction(animal.food(), need), palette::INK);
}

/// In four letters.
fn fraction(part: u8, whole: u8) -> String {
    if part < 10 && whole < 100 { format!("{part}/{whole}") } else { part.to_string() }
}
