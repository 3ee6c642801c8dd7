//! Drawing the map, its layers and its figures.

use super::layers::Layers;
use super::{poses, spots};
use crate::cores::games::skirmish::rules::{Event, Gait, Position};
use crate::cores::grid::Place;
use crate::cores::tabletop::{Cell, Pen, Rules, palette};
use crate::formats::colour::Colour;

const OBSTACLE: Colour = Colour(0xD2_3F31);
const REACH: Colour = Colour(0x9C_CBE6);
const AREA: Colour = Colour(0xF2_8A1E);
const ROUTE: Colour = Colour(0xE0_A000);
const RAIN: Colour = Colour(0x3F_6FB5);
pub(super) const HEALING: Colour = Colour(0x1C_7A36);
pub(super) const SHIELD: Colour = Colour(0x14_549C);
const LAYERS: [&str; 14] = [
    "floor", "paving", "back", "piece", "reach", "rain", "ring", "halo", "figure", "trough", "bar", "bubble", "number",
    "",
];
/// Those that a small map has too.
const GROUND: usize = 4;

/// One set of the layers' grids, such as `hex-floor` and `hex-piece`.
struct Sheet<'a, 'b> {
    position: &'a Position,
    set: &'static str,
    pen: &'a mut Pen<'b>,
}

impl Sheet<'_, '_> {
    fn grid(&self, layer: &str) -> String {
        if layer.is_empty() { self.set.to_owned() } else { format!("{}-{layer}", self.set) }
    }

    fn fit(&mut self, layers: &[&str]) {
        let grid = &self.position.map().grid;
        layers.iter().for_each(|layer| self.pen.resize(&self.grid(layer), [grid.columns, grid.rows]));
    }

    fn put(&mut self, layer: &str, place: Place, glyph: &str, tint: Colour) {
        let [column, row] = self.position.map().grid.column_and_row(place);
        self.pen.put(&Cell { grid: self.grid(layer).into(), column, row }, glyph, tint);
    }
}

pub(super) fn draw_the_ground(position: &Position, set: &'static str, pen: &mut Pen<'_>) {
    let (map, mut sheet) = (position.map(), Sheet { position, set, pen });
    sheet.fit(&LAYERS[..GROUND]);
    for place in map.cells().iter() {
        let [column, row] = map.grid.column_and_row(place);
        let colour = map.colours[(column + row + column * row / 3) % map.colours.len()];
        match (map.homes.iter().position(|&home| home == place), map.obstacle_at(place)) {
            (Some(seat), _) if seat < position.seats() => {
                let badge = position.badge_of(seat);
                sheet.put("floor", place, "floor", badge.pale);
                if !position.is_home(seat) || position.turns == 0 || set.starts_with("small") {
                    sheet.put("piece", place, &format!("home.{}", badge.symbol), badge.ink);
                }
            }
            (Some(_), _) => {
                sheet.put("floor", place, "floor", palette::DULL_PLATE);
                sheet.put("piece", place, "home.nobody", palette::FAINT);
            }
            (_, Some(kind)) => {
                let terrain = &position.content().terrain[kind];
                sheet.put("floor", place, "floor", OBSTACLE);
                sheet.put("back", place, &format!("{}.back", terrain.glyph), terrain.pale);
                sheet.put("piece", place, &terrain.glyph, terrain.ink);
            }
            _ => {
                sheet.put("floor", place, "floor", colour);
                if (2 * column + 3 * row) % 5 == 0 {
                    sheet.put("paving", place, "paving", colour.halfway_to(colour.halfway_to(palette::DULL_PLATE)));
                }
            }
        }
    }
}

pub(super) fn draw(position: &Position, layers: &Layers, pose: u8, pen: &mut Pen<'_>) {
    let set = spots::board_of(position);
    if set == "hex" {
        pen.swap_backdrop(set);
    }
    draw_the_ground(position, set, pen);
    let mut sheet = Sheet { position, set, pen };
    sheet.fit(&LAYERS[GROUND..]);
    layers
        .reach
        .iter()
        .filter(|&place| position.map().obstacle_at(place).is_none())
        .for_each(|place| sheet.put("reach", place, "reach", REACH));
    for place in position.map().floor.iter().filter(|&place| position.rain_on(place) > 0) {
        sheet.put("rain", place, "rain", if position.rain_on(place) > 1 { SHIELD } else { RAIN });
    }
    if position.winner().is_none() {
        sheet.put("floor", position.here(), "floor", palette::LIT_PLATE);
    }
    layers.area.iter().for_each(|place| sheet.put("ring", place, "area", AREA));
    for &place in &layers.route {
        sheet.put("ring", place, "route", ROUTE);
        sheet.put("piece", place, "step", position.badge_of(position.on_turn).ink);
    }
    (0..position.seats()).for_each(|seat| draw_a_cat(&mut sheet, seat, layers, pose));
}

fn draw_a_cat(sheet: &mut Sheet<'_, '_>, seat: usize, layers: &Layers, pose: u8) {
    let position = sheet.position;
    let (cat, badge) = (&position.cats[seat], position.badge_of(seat));
    let own = || layers.happenings.iter().filter(|(_, event)| event.seat().unwrap_or(position.on_turn) == seat);
    let happening = own().next().filter(|_| !layers.is_a_forecast).map(|(_, event)| event);
    let figure = poses::glyph(position, seat, happening, pose, sheet.pen);
    let is_gone = position.is_out(seat) && position.is_home(seat);
    let halo = format!("{figure}.back");
    if sheet.pen.has("hex-halo", &halo) {
        sheet.put("halo", cat.at, &halo, palette::PLATE);
    }
    sheet.put("figure", cat.at, &figure, if is_gone { palette::MUTED } else { badge.ink });
    if !position.is_home(seat) && cat.health > 0 {
        let eighths = (8 * cat.health).div_ceil(position.hero(seat).health);
        sheet.put("trough", cat.at, "bar", palette::INK);
        sheet.put("bar", cat.at, &format!("bar-{eighths}"), Colour(if eighths > 3 { 0x7F_E08A } else { 0xFF_6A55 }));
    }
    let mut shoved =
        own().filter(|(_, it)| matches!(it, Event::Steps { gait: Gait::Pushed | Gait::Pulled | Gait::Retreat, .. }));
    if let Some(&(place, _)) = shoved.next_back().filter(|_| layers.is_a_forecast) {
        sheet.put("piece", place, "landing", badge.ink);
    }
    let standing = [(cat.stun > 0, "stun", palette::GOLD), (cat.shield > 0, "shield", SHIELD)];
    let standing = standing.into_iter().find(|it| it.0).map(|(_, glyph, tint)| (glyph.to_owned(), tint));
    if let Some((glyph, tint)) = bubble(own().map(|(_, event)| event)).or(standing) {
        sheet.put("bubble", cat.at, "bubble", tint);
        sheet.put("number", cat.at, &glyph, palette::PLATE);
    }
}

/// The weightiest of what happens to one cat.
fn bubble<'a>(events: impl Iterator<Item = &'a Event>) -> Option<(String, Colour)> {
    let (mut damage, mut other) = (None, None);
    for event in events {
        match *event {
            Event::IsDefeated { .. } => return Some(("defeat".to_owned(), palette::INK)),
            Event::IsHurt { lost, .. } => damage = Some(damage.unwrap_or(0) + lost),
            Event::Heals { health, .. } => other = Some((format!("plus-{health}"), HEALING)),
            Event::IsStunned { .. } => other = Some(("stun".to_owned(), palette::GOLD)),
            Event::IsShielded { .. } => other = Some(("shield".to_owned(), SHIELD)),
            Event::MayReact(_) | Event::Reacts { .. } => other = Some(("alert".to_owned(), palette::CURSOR)),
            _ => {}
        }
    }
    let hurt = damage.map(|lost| {
        if lost == 0 { ("nought".to_owned(), SHIELD) } else { (format!("minus-{}", lost.min(9)), palette::WARNING) }
    });
    hurt.or(other)
}
