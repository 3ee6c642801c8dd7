//! Draws a scene on the glass of `sprites/board`.

use super::layout::{self, Area};
use super::offer::Offer;
use super::position::Position;
use super::scene::Scene;
use super::tile::Tile;
use crate::cores::tabletop::{COVER, Cell, Focus, Hand, Pen, SidePanel, Ui, palette};
use crate::formats::colour::Colour;
use crate::language::message;

const FELT: Colour = Colour(0x1F_6B55);
const WHITE: Colour = Colour(0xFF_FFFF);
const TARGET: Colour = Colour(0x0B_8A3C);
const LIT: Colour = Colour(0xF5_A800);
const LETTERS_BESIDE_A_PICTURE: usize = 6;
const LAYERS: [&str; 6] = ["ground", "trim", "picture", "corner", "first", "second"];

struct Painter<'a, 'p> {
    pen: &'a mut Pen<'p>,
    picked: &'a [Cell],
    /// Empty unless someone is choosing.
    offer: &'a Offer<'a>,
}

pub(super) fn all(position: &Position, scene: &Scene, ui: &Ui<'_, Position>, pen: &mut Pen<'_>) {
    let (picked, offer) = match ui.focus {
        Focus::Cursor { picked, .. } => (picked, Offer::after(picked, position, scene)),
        _ => (&[][..], Offer::default()),
    };
    let felt = scene.felt.unwrap_or(FELT);
    // The result lies where a hand would.
    let room = match scene.table {
        Some((area, _)) if area.grid == layout::BOARD.grid && ui.is_covered => &layout::SHORT_BOARD,
        Some((area, _)) => area,
        None => &layout::CARDS,
    };
    let is_tall = room.grid == layout::BOARD.grid;
    if !is_tall {
        pen.swap_backdrop(room.grid);
    }
    pen.put(&Cell::new(if is_tall { "tall-felt" } else { "felt" }, 0, 0), "plate", felt);
    pen.decorate(&Cell::new("scenery", 0, 0), "scenery", felt.halfway_to(WHITE));
    let is_brief = scene.says.chars().count() <= pen.size_of("says")[0] && !scene.says.contains('\n');
    pen.write(if is_brief { "says-briefly" } else { "says" }, &scene.says, palette::INK);
    scene.notes.iter().enumerate().for_each(|(seat, note)| pen.line("seat-note", seat, note, palette::INK));

    let mut painter = Painter { pen, picked, offer: &offer };
    scene.table.into_iter().for_each(|(area, size)| painter.area(scene, area, room, size));
    if !is_tall && !ui.is_covered {
        painter.tray(scene, ui.hand);
    }
    offer.buttons.iter().for_each(|(cell, tile)| painter.button(cell, tile));
    let score =
        &|seat: usize| scene.scores.as_ref().and_then(|it| it.get(seat)).map(i64::to_string).unwrap_or_default();
    SidePanel { banner: None, score, cursor: palette::CURSOR }.draw(ui, pen);
}

/// The glyphs of the two layers of letters. Beside a picture they are small, and in the corner.
pub(super) fn letters(tile: &Tile) -> impl Iterator<Item = (&'static str, String)> {
    let places = match (tile.picture.is_some(), tile.text.len()) {
        (true, _) => ["small", "small"],
        (false, 1) => ["alone", "alone"],
        (false, _) => ["large", "large"],
    };
    let glyphs = places.into_iter().zip(tile.text.bytes()).map(|(place, letter)| format!("{place}-{letter}"));
    ["first", "second"].into_iter().zip(glyphs)
}

impl Painter<'_, '_> {
    fn is_open(&self, tile: &Tile) -> bool {
        self.offer.leads_on(tile).is_some()
    }

    /// Draws the tiles of `area` in the grids of `room`.
    fn area(&mut self, scene: &Scene, area: &Area, room: &Area, size: [usize; 2]) {
        let layer = |name: &str| format!("{}-{name}", room.grid);
        self.pen.resize(room.grid, size);
        LAYERS.into_iter().for_each(|it| self.pen.resize(&layer(it), size));
        let tiles = || scene.tiles_in(area.grid);
        let (open, is_the_hand) =
            (tiles().filter(|(_, tile)| self.is_open(tile)).count(), area.grid == layout::HAND.grid);
        // Where nearly anything can be chosen, marks would only be in the way.
        let marks_the_open = !self.picked.is_empty() || !is_the_hand && 2 * open <= tiles().count();
        for (cell, tile) in tiles() {
            let at = |name: &str| Cell { grid: layer(name).into(), ..*cell };
            let is_shut = is_the_hand && self.picked.is_empty() && !self.offer.next.is_empty() && !self.is_open(tile);
            let ground = if is_shut { tile.ground.halfway_to(palette::FAINT) } else { tile.ground };
            self.pen.put(&at("ground"), "plate", ground);
            match tile {
                Tile { is_lit: true, .. } => self.pen.put(&at("trim"), "lit", LIT),
                Tile { is_face_down: true, .. } => self.pen.put(&at("trim"), "back", tile.ground.halfway_to(WHITE)),
                _ => self.pen.decorate(&at("trim"), "trim", tile.ground.halfway_to(tile.ink)),
            }
            tile.picture.iter().for_each(|picture| self.pen.put(&at("picture"), picture, tile.ink));
            // The letters have the picture's ink, and would merge with it.
            if tile.picture.is_some() && !tile.text.is_empty() {
                self.pen.put(&at("corner"), &format!("corner-{}", tile.text.len()), ground);
            }
            letters(tile).for_each(|(layer, glyph)| self.pen.put(&at(layer), &glyph, tile.ink));
            if self.picked.contains(cell) {
                self.pen.put(cell, "cursor", LIT);
            } else if marks_the_open && self.is_open(tile) {
                self.pen.put(cell, "target", TARGET);
            }
        }
    }

    fn tray(&mut self, scene: &Scene, hand: Option<Hand>) {
        if scene.cards_in_hand > 0 {
            self.area(scene, &layout::HAND, &layout::HAND, layout::size_of_a_hand(scene.cards_in_hand));
        }
        let Some(hand) = hand else { return };
        let plate = if hand == Hand::Shown { palette::PLATE } else { palette::LIT_PLATE };
        self.pen.put(&Cell::new("cover-plate", 0, 0), "plate", plate);
        self.pen.put(&Cell::new("cover-icon", 0, 0), if hand == Hand::Shown { "hide" } else { "look" }, palette::INK);
        if hand != Hand::Shown {
            self.pen.put(&Cell::new("tray", 0, 0), "plate", palette::LIT_PLATE);
            self.pen.line("tray-says", 0, &message!("hands-show"), palette::INK);
        }
        if hand == Hand::Wanted {
            self.pen.put(&COVER, "cursor", palette::CURSOR);
        }
    }

    fn button(&mut self, cell: &Cell, tile: &Tile) {
        let plate = if tile.ground == palette::PLATE { palette::LIT_PLATE } else { tile.ground };
        let (at, name) =
            (|grid: &'static str| Cell::new(grid, cell.column, cell.row), tile.name.as_deref().unwrap_or_default());
        self.pen.put(&at("choice-plate"), "plate", plate);
        self.pen.line(&format!("choice-name-{}", cell.column), cell.row, name, tile.ink);
        let picture = tile.picture.iter().filter(|_| name.chars().count() <= LETTERS_BESIDE_A_PICTURE);
        picture.for_each(|picture| self.pen.put(&at("choice-picture"), picture, tile.ink));
    }
}
