//! Painting only the boxes that have changed.

use std::sync::Mutex;

use super::geometry::{Rect, Size};
use super::raster::Canvas;
use crate::cartridge::in_parallel;

/// This many pixels stay in the processor's cache while all the layers are laid on them.
pub(crate) const PIXELS_IN_A_BAND: usize = 1 << 17;
/// One thread paints this many pixels in under half a frame, so a second is not worth starting.
const PIXELS_FOR_ONE_THREAD: usize = 1920 * 1080;

/// Joins boxes wherever painting one is no more work than painting two.
pub(super) fn merge(boxes: Vec<Rect>) -> Vec<Rect> {
    let mut merged: Vec<Rect> = Vec::new();
    for next in boxes {
        match merged.iter_mut().find(|kept| kept.union(next).area() <= kept.area() + next.area()) {
            Some(kept) => *kept = kept.union(next),
            None => merged.push(next),
        }
    }
    merged
}

/// Paints one box a band at a time. `pixels` are the rows that it is in, and `base` is of the whole picture. `paint` is
/// given each band with the same rows of `base`.
pub(super) fn in_bands(
    size: Size,
    area: Rect,
    pixels: &mut [u32],
    base: &[u32],
    paint: impl Fn(&mut Canvas<'_>, &[u32]) + Sync,
) {
    let (whole, rows) = (size.rect(), (PIXELS_IN_A_BAND / area.width().max(1)).max(1));
    let band = rows * whole.width();
    let bands = pixels.chunks_mut(band).zip(base[whole.whole_rows_of(area)].chunks(band));
    let waiting = Mutex::new(bands.zip(area.bands(rows)));
    let next = || waiting.lock().ok()?.next();
    let paint_bands = || {
        while let Some(((pixels, base), clip)) = next() {
            paint(&mut Canvas { pixels, bounds: Rect { top: clip.top, bottom: clip.bottom, ..whole }, clip }, base);
        }
    };
    if area.area() > PIXELS_FOR_ONE_THREAD {
        in_parallel(paint_bands, paint_bands);
    } else {
        paint_bands();
    }
}
