//! One animal's pen: its picture, name, traits and food, and what part it has in what is going on.

use super::{Drawing, looks, narration, stamp_an_icon};
use crate::cores::games::evolution::presentation::creature::{self, Creature};
use crate::cores::games::evolution::presentation::layout;
use crate::cores::games::evolution::presentation::offers::Choosing;
use crate::cores::games::evolution::presentation::shapes::{self, Area};
use crate::cores::games::evolution::rules::{Animal, AnimalId, Event, Link, Phase, Question, Trait};
use crate::cores::tabletop::{Cell, Pen, palette};
use crate::formats::colour::Colour;
use crate::language::{Message, message};

const AT_REST: Colour = Colour(0xEA_E8D6);
const READY: Colour = Colour(0xFF_FDF4);
const ATTACKING: Colour = Colour(0xF8_C8B4);
const APPLE: Colour = Colour(0xD8_2A1E);
const SCENERY: [i16; 2] = [162, 86];
const SCENES_OF_A_SEAT: usize = 3;
const MARK: Area = [4, 4, 20, 20];
/// Of the traits that share the last line of a full list, or the tokens of food.
const MOST_ICONS: usize = 9;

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

    pub(super) fn draw_an_empty_pen(&self, spot: Cell, place: [usize; 2], pen: &mut Pen<'_>) {
        let (pens, content) = (self.layout.pens_of(spot.row), &self.position.content);
        let (corner, ground) = (self.layout.rows.corner(pens, place), content.grounds[spot.row]);
        let middle =
            |side: i16| shapes::moved([(pens.width() - side) / 2, (pens.height - side) / 2, side, side], corner);
        let scene = format!("scenery.{}.{}", content.badges[spot.row].symbol, place[0] % SCENES_OF_A_SEAT);
        if self.is_lit(&spot) {
            let plate = if self.cursor() == Some(&spot) { palette::LIT_PLATE } else { READY };
            pen.put(&pens.cell("plate", place), "plate", plate);
            pen.put(&pens.cell("rim", place), "vacant", palette::MUTED);
            pen.line(&pens.block("name", place[1]), place[0], &message!("evolution-vacant"), palette::MUTED);
            stamp_an_icon("icons", "plus", middle(40), palette::MUTED, pen);
        } else if pen.has_a_figure(&scene) {
            let (foot, scale) = shapes::fitted(SCENERY, shapes::moved([0, 4, pens.width(), pens.height - 8], corner));
            pen.stamp(&scene, foot, scale, ground);
        }
    }

    pub(super) fn draw_a_pen(&self, animal: &Animal, place: [usize; 2], unnamed: &[Link], pen: &mut Pen<'_>) {
        let (position, id, pens) = (self.position, animal.id, self.layout.pens_of(animal.id.seat()));
        let (corner, spot, [hunter, quarry]) =
            (self.layout.rows.corner(pens, place), layout::pen_of(position, id), self.hunt());
        let is_in_the_event = self.event().is_some_and(|event| narration::cast(event).contains(&Some(id)));
        let is_a_target = quarry == Some(id) || self.is_aimed_at(&spot);
        let plate = match () {
            () if self.cursor() == Some(&spot) => palette::LIT_PLATE,
            () if hunter == Some(id) => ATTACKING,
            () if is_in_the_event || self.picked().contains(&spot) => palette::LIT_PLATE,
            () if is_a_target || self.is_lit(&spot) => READY,
            () => AT_REST,
        };
        pen.put(&pens.cell("plate", place), "plate", plate);
        let (own, is_hunted) = (position.content.badges[id.seat()].ink, is_a_target && hunter.or(quarry).is_some());
        let rim = if hunter == Some(id) || is_hunted { looks::RED } else { own };
        pen.put(&pens.cell("rim", place), if plate == AT_REST { "rim" } else { "bold" }, rim);
        pen.line(&pens.block("name", place[1]), place[0], &id.name(), own.halfway_to(palette::INK));

        let lines = self.list_the_traits(animal, place, unnamed, pen);
        let picture = pens.pictures(lines).max_by_key(|&area| shapes::fitted(creature::SIZE, area).1);
        let picture = shapes::moved(picture.unwrap_or_default(), corner);
        match self.event().and_then(|event| stamp(event, id)) {
            Some((stamp, ink)) => stamp_an_icon("events", stamp, picture, ink, pen),
            None => Creature::of(position, animal).draw(picture, pen),
        }
        let is_barred = hunter.is_some() && quarry.is_none() && position.phase == Phase::Feeding;
        let mark = match () {
            () if hunter == Some(id) => Some(("attacker", looks::RED)),
            () if is_a_target => Some(("target", rim)),
            () if is_barred => Some(("barred", palette::MUTED)),
            () => animal.is_poisoned.then_some(("poisoned", looks::HARM)),
        };
        let mark_area = shapes::moved(MARK, [corner[0], corner[1] + pens.mark_top()]);
        mark.into_iter().for_each(|(mark, ink)| stamp_an_icon("icons", mark, mark_area, ink, pen));

        let ink = match position.phase {
            _ if animal.is_fed() => looks::FED,
            Phase::Feeding | Phase::Extinction => looks::RED,
            _ => palette::MUTED,
        };
        let (food, need) = (animal.food().min(99), animal.tally.need.min(99));
        pen.line(&pens.block("food", place[1]), place[0], &format!("{food}/{need}"), ink);
        draw_the_food(animal, shapes::moved(pens.food, corner), pen);
    }

    /// A line for each, with its icon and name. If they are too many, the last line has the icons of the rest. Gives
    /// the count of lines.
    fn list_the_traits(&self, animal: &Animal, place: [usize; 2], unnamed: &[Link], pen: &mut Pen<'_>) -> usize {
        let pens = self.layout.pens_of(animal.id.seat());
        let (corner, block) =
            (self.layout.rows.corner(pens, place), pens.block(&format!("traits-{}", place[0]), place[1]));
        let mut faces = looks::faces_of(self.position, animal);
        faces.extend(unnamed.iter().filter(|link| link.partner_of(animal.id).is_some()).map(|link| link.face));
        if faces.is_empty() && !pens.is_stacked && !animal.tally.traits.iter().any(Trait::is_a_pair) {
            pen.line(&block, 0, &message!("evolution-plain"), palette::FAINT);
        }
        let lines = faces.len().min(pens.lines);
        let named = if faces.len() > lines { lines - 1 } else { lines };
        for (index, face) in faces.into_iter().take(named + MOST_ICONS).enumerate() {
            let is_spent = animal.used.has(face) && !matches!(face, Trait::Shell | Trait::Hibernation);
            let ink = if is_spent { palette::FAINT } else { looks::ink_of(face) };
            let line = pens.first_line(lines) + index.min(named);
            let icon = shapes::moved(pens.icon(line), corner);
            let along = (icon[2] + 2) * index.saturating_sub(named) as i16;
            stamp_an_icon("traits", face.id(), shapes::moved(icon, [along, 0]), ink, pen);
            if index < named {
                pen.line(&block, line, &name_in_a_pen(animal, face), ink);
            }
        }
        lines
    }
}

fn name_in_a_pen(animal: &Animal, face: Trait) -> Message {
    match animal.tally.fat_tissues {
        copies @ 2.. if face == Trait::FatTissue => message!("evolution-fat-tissues", copies),
        _ => looks::short_name(face),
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

/// A token for each food that it has or lacks, and for each Fat Tissue. They overlap if they must.
fn draw_the_food(animal: &Animal, [left, top, width, side]: Area, pen: &mut Pen<'_>) {
    let kinds = [
        ("red", APPLE, animal.red),
        ("blue", looks::BLUE, animal.blue),
        ("hungry", if animal.is_asleep { palette::FAINT } else { looks::RED }, animal.shortfall()),
        ("fat", looks::FAT, animal.fat),
        ("empty-fat", looks::FAT, animal.tally.fat_tissues - animal.fat),
    ];
    let tokens = kinds.into_iter().flat_map(|(icon, ink, count)| std::iter::repeat_n((icon, ink), count.into()));
    let tokens = Vec::from_iter(tokens.take(2 * MOST_ICONS));
    let step = ((width - side) / (tokens.len() as i16 - 1).max(1)).min(side + 1);
    for (index, (icon, ink)) in (0..).zip(tokens) {
        stamp_an_icon("icons", icon, [left + step * index, top, side, side], ink, pen);
    }
}
