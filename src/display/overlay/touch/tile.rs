//! Pieces of a layout, each a list of marks. One that has been drawn is kept, and copied to wherever it is next.

use std::sync::Arc;

use super::plan::{LINE, Plan};
use crate::display::geometry::Rect;
use crate::display::overlay::code;
use crate::display::overlay::model::{CartridgeView, CodeView};
use crate::display::overlay::page::{self, Miniature};
use crate::display::overlay::painter::{Masks, Painter, Place};
use crate::display::overlay::shelf::Drawings;
use crate::display::raster::{Canvas, Sprite};
use crate::formats::colour::Colour;
use crate::machine::Lcd;

/// Beyond those in sight, for a finger that lifts or turns back.
const SPARE_PIXELS: usize = 1 << 20;

#[derive(Clone, PartialEq)]
pub(super) struct Tile {
    /// With none, what lies under it shows through.
    ground: Option<Colour>,
    /// Dots to a unit of its marks.
    scale: f32,
    marks: Vec<Mark>,
}

/// Places are from the tile's corner.
#[derive(Clone, PartialEq)]
pub(super) enum Mark {
    Wash {
        place: Place,
        radius: f32,
        colour: Colour,
        percent: u16,
    },
    /// `along` is 0 for a text that starts there, and 1 for one that ends there.
    Text {
        at: [f32; 2],
        along: f32,
        text: String,
        scale: f32,
        colour: Colour,
    },
    Icon {
        middle: [f32; 2],
        side: f32,
        name: &'static str,
        colour: Colour,
    },
    Heading {
        place: Place,
        text: String,
        colour: Colour,
    },
    /// A part of the shelf's print, and where the print's corner is.
    Print {
        id: &'static str,
        origin: [f32; 2],
    },
    /// With none, only its outline.
    Cartridge(Option<CartridgeView>),
    Screens(Lcd, Place),
    Code(CodeView, Place),
}

impl Tile {
    pub(super) fn on(ground: Colour) -> Self {
        Self { ground: Some(ground), ..Self::clear(1.0) }
    }

    pub(super) fn clear(scale: f32) -> Self {
        Self { ground: None, scale, marks: Vec::new() }
    }

    pub(super) fn with(mut self, mark: Mark) -> Self {
        self.marks.push(mark);
        self
    }

    pub(super) fn plate(&mut self, place: Place, radius: f32, colour: Colour) {
        self.wash(place, radius, colour, 100);
    }

    pub(super) fn wash(&mut self, place: Place, radius: f32, colour: Colour, percent: u16) {
        self.marks.push(Mark::Wash { place, radius, colour, percent });
    }

    pub(super) fn text(&mut self, at: [f32; 2], along: f32, text: &str, colour: Colour) {
        self.marks.push(Mark::Text { at, along, text: text.to_owned(), scale: 1.0, colour });
    }

    /// Gives the place under the last.
    pub(super) fn lines(&mut self, [left, top]: [f32; 2], lines: &[String], colour: Colour) -> f32 {
        lines.iter().fold(top, |top, line| {
            self.text([left, top], 0.0, line, colour);
            top + LINE
        })
    }

    pub(super) fn icon(&mut self, middle: [f32; 2], side: f32, name: &'static str, colour: Colour) {
        self.marks.push(Mark::Icon { middle, side, name, colour });
    }

    pub(super) fn heading(&mut self, place: Place, text: &str, colour: Colour) {
        self.marks.push(Mark::Heading { place, text: text.to_owned(), colour });
    }
}

/// A tile's pixels, with their corner at the origin.
struct Drawn {
    tile: Tile,
    area: Rect,
    /// `None` for a plain ground.
    sprite: Option<Sprite>,
}

#[derive(Default)]
pub(super) struct Tiles {
    shown: Vec<(Rect, Arc<Drawn>)>,
    /// The latest first.
    spare: Vec<Arc<Drawn>>,
    dot: f32,
    drawings: Option<Drawings>,
}

impl Tiles {
    /// Takes the plan's tiles, and draws those that are new.
    pub(super) fn show(
        &mut self,
        plan: Option<&mut Plan>,
        masks: &mut Masks,
        miniature: Miniature<'_>,
        damage: &mut Vec<Rect>,
    ) {
        let before = std::mem::take(&mut self.shown);
        self.spare.splice(..0, before.iter().map(|(_, drawn)| Arc::clone(drawn)));
        let (dot, tiles) = plan.map(|plan| (plan.dot, std::mem::take(&mut plan.tiles))).unwrap_or_default();
        if std::mem::replace(&mut self.dot, dot) != dot {
            self.spare.clear();
        }
        for (place, tile) in tiles {
            let area = place.moved((-place.left, -place.top));
            let mut known = self.shown.iter().map(|(_, drawn)| drawn).chain(&self.spare);
            let known = known.find(|drawn| drawn.area == area && drawn.tile == tile).cloned();
            let drawn = known.unwrap_or_else(|| {
                let sprite = (!tile.marks.is_empty()).then(|| self.draw(&tile, area, masks, miniature));
                Arc::new(Drawn { tile, area, sprite })
            });
            self.shown.push((place, drawn));
        }
        for (these, those) in [(&before, &self.shown), (&self.shown, &before)] {
            let stays =
                |(place, drawn): &&(Rect, _)| those.iter().any(|(at, it)| at == place && Arc::ptr_eq(it, drawn));
            damage.extend(these.iter().filter(|one| !stays(one)).map(|&(place, _)| place));
        }
        let mut pixels = 0;
        self.spare.retain(|drawn| drawn.sprite.is_some() && self.shown.iter().all(|(_, it)| !Arc::ptr_eq(it, drawn)));
        self.spare.retain(|drawn| {
            pixels += drawn.area.area();
            pixels <= SPARE_PIXELS
        });
    }

    fn draw(&mut self, tile: &Tile, area: Rect, masks: &mut Masks, miniature: Miniature<'_>) -> Sprite {
        let blank = Sprite { area, pixels: vec![tile.ground.map_or(0, Colour::opaque); area.area()] };
        let mut painter = Painter::new(blank, self.dot * tile.scale, masks);
        for mark in &tile.marks {
            if self.drawings.is_none() && matches!(mark, Mark::Print { .. } | Mark::Cartridge(_)) {
                self.drawings = Drawings::read();
            }
            match (mark, &self.drawings) {
                (&Mark::Wash { place, radius, colour, percent }, _) => painter.wash(place, radius, colour, percent),
                (&Mark::Text { at: [left, top], along, ref text, scale, colour }, _) => {
                    painter.text(left - along * painter.width_of(text, scale), top, text, scale, colour);
                }
                (&Mark::Icon { middle: [x, y], side, name, colour }, _) => {
                    painter.icon(x - side / 2.0, y - side / 2.0, side, name, colour);
                }
                (Mark::Heading { place, text, colour }, _) => painter.heading(*place, 0.0, text, *colour),
                (Mark::Screens(lcd, place), _) => page::screens(&mut painter, lcd, *place, miniature),
                (Mark::Code(view, place), _) => code::draw(&mut painter, view, *place),
                (Mark::Print { id, origin }, Some(drawings)) => drawings.print(&mut painter, id, *origin),
                (Mark::Cartridge(view), Some(drawings)) => drawings.cartridge(&mut painter, view.as_ref(), [0.0, 0.0]),
                (Mark::Print { .. } | Mark::Cartridge(_), None) => {}
            }
        }
        painter.finish().sprite
    }

    pub(super) fn paint(&self, canvas: &mut Canvas<'_>) {
        let hides_the_rest = |(place, drawn): &(Rect, Arc<Drawn>)| {
            drawn.tile.ground.is_some() && place.intersect(canvas.clip) == Some(canvas.clip)
        };
        for (place, drawn) in &self.shown[self.shown.iter().rposition(hides_the_rest).unwrap_or(0)..] {
            let Some(part) = place.intersect(canvas.clip) else { continue };
            match (&drawn.sprite, drawn.tile.ground) {
                (None, ground) => ground.into_iter().for_each(|ground| canvas.fill(part, ground.opaque())),
                (Some(sprite), Some(_)) => {
                    for (to, from) in canvas.bounds.rows_of(part).zip(place.rows_of(part)) {
                        canvas.pixels[to].copy_from_slice(&sprite.pixels[from]);
                    }
                }
                (Some(sprite), None) => {
                    let [bounds, clip] = [canvas.bounds, part].map(|area| area.moved((-place.left, -place.top)));
                    sprite.paint(&mut Canvas { pixels: canvas.pixels, bounds, clip });
                }
            }
        }
    }
}
