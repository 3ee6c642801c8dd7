//! The handheld with nothing in its glass.

use crate::cartridge::{Layout, Shape};
use crate::display::geometry::{Frame, Rect};
use crate::display::look::Arrangement;
use crate::display::raster::{self, Canvas, Sprite};

/// Around screens that have no shell.
const SURROUND: u32 = 0xFF10_1614;

pub(super) fn empty_handheld(
    body: &[Shape],
    layout: &Layout,
    arrangement: &Arrangement,
    frame: Frame,
    all: Rect,
) -> Vec<u32> {
    let draw = |frame: Frame, area: Rect| {
        raster::rasterise(body, |shape| frame.view(shape.page()), area, layout.table.opaque())
    };
    if arrangement.has_shell {
        return draw(frame, all);
    }
    let mut pixels = vec![SURROUND; all.area()];
    let mut canvas = Canvas { pixels: &mut pixels, bounds: all, clip: all };
    // The empty glass is part of the shell's drawing.
    for (&area, place) in arrangement.screens.iter().zip(&layout.screens) {
        if let Some(screen) = frame.part(arrangement.size, area) {
            Sprite { area: screen.clip, pixels: draw(screen.whole(layout.size, place.area), screen.clip) }
                .paint(&mut canvas);
        }
    }
    pixels
}
