//! The layout of the shelf, which follows `sprites/console/shelf.svg`.

use super::model::{CartridgeView, RowValue, SHELF_COLUMNS, SHELF_PLACES, ShelfView, Target};
use super::page::hint;
use super::painter::{CASE, CREAM, FAINT, INK, Masks, OCHRE, Painter, Panel, RED};
use crate::cartridge::Shape;
use crate::display::geometry::Frame;
use crate::display::raster::Sprite;

const ART: &str = include_str!("../../../sprites/console/shelf.svg");
const WIDTH: f32 = 292.0;
/// The drawing's units to one of the layout's.
const ART_UNITS: f32 = 4.0;
const SMALL: f32 = 0.75;
const FEW_BUTTONS: usize = 3;
const ROOM_FOR_A_HINT: f32 = 72.0;

/// The shelf's print, and the parts of a cartridge.
pub(super) struct Drawings {
    art: Shape,
    body: Shape,
    detail: Shape,
}

pub(super) struct ShelfArt {
    screen: Frame,
    backdrop: Sprite,
    drawings: Drawings,
}

impl ShelfArt {
    pub(super) fn new(screen: Frame, is_high_contrast: bool) -> Option<Self> {
        let (drawings, mut backdrop) = (Drawings::read()?, Sprite::blank(screen.clip));
        let opacity = if is_high_contrast { 110 } else { 235 };
        Sprite::of(&drawings.art.find("backdrop")?, screen)?.paint_faintly(&mut backdrop.canvas(), opacity);
        Some(Self { screen, backdrop, drawings })
    }

    pub(super) fn draw(&self, view: &ShelfView, masks: &mut Masks) -> Panel {
        let mut painter = Painter::new(self.backdrop.clone(), self.screen.width() / WIDTH, masks);
        for place in 0..SHELF_PLACES {
            let (left, entry) = (17.0 + 66.0 * place as f32, view.first + place);
            let cartridge = view.cartridges.get(place);
            let is_chosen = cartridge.is_some() && entry == view.chosen;
            let top = if is_chosen { 21.0 } else { 25.0 };
            if is_chosen {
                painter.plate([left - 2.5, top - 2.5, 65.0, 77.5], 6.0, INK);
                painter.plate([left - 1.5, top - 1.5, 63.0, 75.5], 5.0, OCHRE);
            }
            self.drawings.cartridge(&mut painter, cartridge, [left, top]);
            cartridge.iter().for_each(|_| painter.target([left, 21.0, 60.0, 77.0], Target::Entry(entry)));
        }
        let more = [(false, view.first > 0, 2.5), (true, view.first + SHELF_PLACES < view.total, 277.5)];
        for (forward, _, left) in more.into_iter().filter(|&(_, is_more, _)| is_more) {
            painter.icon(left, 55.0, 12.0, if forward { "right" } else { "left" }, INK);
            painter.target([left - 2.5, 21.0, 17.0, 77.0], Target::Scroll { forward });
        }
        painter.text(284.0 - painter.width_of(&view.counter, 1.0), 5.0, &view.counter, 1.0, INK);
        player(&mut painter, view);
        label(&mut painter, view);
        buttons(&mut painter, view);
        painter.finish()
    }
}

impl Drawings {
    pub(super) fn read() -> Option<Self> {
        let art = Shape::trusted(ART)?;
        Some(Self { body: art.find("cartridge-body")?, detail: art.find("cartridge-detail")?, art })
    }

    /// One part of the print, whose corner is at that place.
    pub(super) fn print(&self, painter: &mut Painter<'_>, id: &str, [left, top]: [f32; 2]) {
        self.art.find(id).iter().for_each(|part| painter.drawing(part, painter.view(left, top, ART_UNITS)));
    }

    /// With none, the shadow of an empty place.
    pub(super) fn cartridge(&self, painter: &mut Painter<'_>, view: Option<&CartridgeView>, [left, top]: [f32; 2]) {
        let Some(view) = view else {
            return painter.silhouette(self.body.clone(), painter.view(left, top, ART_UNITS), INK, 7);
        };
        painter.silhouette(self.body.clone(), painter.view(left + 0.8, top + 1.0, ART_UNITS), INK, 22);
        painter.silhouette(self.body.clone(), painter.view(left, top, ART_UNITS), view.plastic, 100);
        painter.drawing(&self.detail, painter.view(left, top, ART_UNITS));
        let title = painter.clipped(&view.title, 20);
        painter.heading([left + 5.0, top + 5.5, 50.0, 11.5], 0.5, &title, INK);
        let window = [left + 4.0, top + 17.5, 52.0, 32.5];
        match &view.picture {
            Some(picture) => painter.photograph(window, picture),
            None => {
                painter.wash(window, 0.0, view.plastic, 25);
                painter.icon(left + 20.0, top + 24.0, 20.0, view.icon, view.plastic);
            }
        }
        if let Some(ribbon) = &view.ribbon {
            let ribbon = painter.clipped(ribbon, 11);
            painter.plate([left + 4.0, top + 40.5, 52.0, 9.5], 0.0, RED);
            painter.centred_text(left + 30.5, top + 40.7, &ribbon, SMALL, CREAM);
        }
        let (line, best) = (top + 51.8, painter.clipped(&view.best, 8 - view.players.chars().count().min(3)));
        if !view.players.is_empty() {
            painter.icon(left + 4.5, line + 1.3, 7.0, "person", INK);
            painter.text(left + 13.0, line, &view.players, SMALL, INK);
        }
        if !best.is_empty() {
            let start = left + 56.0 - painter.width_of(&best, SMALL);
            painter.icon(start - 8.0, line + 1.3, 7.0, "trophy", INK);
            painter.text(start, line, &best, SMALL, INK);
        }
    }
}

/// A name tag, with arrows if there are others.
fn player(painter: &mut Painter<'_>, view: &ShelfView) {
    let (RowValue::Text(name) | RowValue::Stepper(name)) = &view.player.value else { return };
    let (entry, place @ [left, top, width, height]) = (view.total + view.buttons.len(), [125.0, 2.0, 98.0, 14.0]);
    let (plate, ink) = if entry == view.chosen { (INK, CREAM) } else { (CREAM, INK) };
    painter.plate([left - 0.75, top - 0.75, width + 1.5, height + 1.5], 4.75, CASE);
    painter.plate(place, 4.0, plate);
    painter.target(place, Target::Entry(entry));
    let start = left + (width - painter.width_of(name, 1.0) - 11.0) / 2.0;
    painter.icon(start, top + 2.5, 9.0, view.player.icon, ink);
    painter.text(start + 12.0, top + 2.3, name, 1.0, ink);
    if matches!(view.player.value, RowValue::Stepper(_)) {
        for (forward, icon, at) in [(false, "left", left), (true, "right", left + width - 14.0)] {
            painter.icon(at + 3.0, top + 3.0, 8.0, icon, ink);
            painter.target([at, top - 2.0, 14.0, height + 4.0], Target::Step { entry, forward });
        }
    }
}

fn label(painter: &mut Painter<'_>, view: &ShelfView) {
    let aside = 278.0 - painter.width_of(&view.aside, 1.0);
    let heading = painter.clipped(&view.heading, 40);
    painter.heading([14.0, 109.5, aside - 20.0, 14.0], 0.0, &heading, CASE);
    painter.text(aside, 111.5, &view.aside, 1.0, FAINT);
    let about = view.lines_about();
    for (number, line) in about.iter().take(2).enumerate() {
        painter.text(14.0, 122.5 + 10.0 * number as f32, line, 1.0, INK);
    }
    about.iter().skip(2).for_each(|line| painter.note_as_cut(line));
    let colour = if view.footnote.icon == "trophy" { CASE } else { RED };
    painter.icon(14.0, 143.3, 9.0, view.footnote.icon, colour);
    painter.line(26.0, 143.0, &view.footnote.label, SHELF_COLUMNS - 2, colour);
}

fn buttons(painter: &mut Painter<'_>, view: &ShelfView) {
    let (mut left, mut labels) = (8.0, Vec::from_iter(view.buttons.iter().map(|button| &*button.label)));
    // Where there are many, the last gives up its label for the hint, and others do if there is no room for them.
    for (dropped, last) in (0..labels.len()).rev().enumerate() {
        let room = WIDTH - left - if dropped == 0 && labels.len() > FEW_BUTTONS { ROOM_FOR_A_HINT } else { 0.0 };
        if labels.iter().map(|label| painter.width_of(label, 1.0) + 24.0).sum::<f32>() > room {
            labels[last] = "";
        }
    }
    for ((entry, button), label) in (view.total..).zip(&view.buttons).zip(labels) {
        let place = [left, 158.5, if label.is_empty() { 16.0 } else { painter.width_of(label, 1.0) + 20.0 }, 14.0];
        let colour = if entry == view.chosen { CREAM } else { INK };
        painter.wash(place, 4.0, INK, if entry == view.chosen { 100 } else { 12 });
        painter.icon(left + 3.0, 160.5, 10.0, button.icon, colour);
        painter.text(left + 16.0, 160.8, label, 1.0, colour);
        painter.target(place, Target::Entry(entry));
        left += place[2] + 4.0;
    }
    let width = painter.width_of(&format!("{:.12}{}", view.hint.key, view.hint.does), 1.0) + 9.0;
    // The buttons need the room more.
    if left <= 284.0 - width {
        hint(painter, 284.0 - width, 159.5, &view.hint, INK, CREAM);
    }
}
