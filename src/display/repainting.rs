//! Painting only the boxes that have changed.

use std::sync::Mutex;

use super::geometry::{Rect, Size};
use super::raster::Canvas;
use crate::cartridge::in_parallel;

/// This many pixels stay in the processor's cache while all the layers are laid on them.
const PIXELS_IN_A_BAND: usize = 1 << 17;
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

/// Paints one box of `pixels` a band of rows at a time. `paint` is given each with the same rows of `base`.
pub(super) fn in_bands(
    size: Size,
    area: Rect,
    pixels: &mut [u32],
    base: &[u32],
    paint: impl Fn(&mut Canvas<'_>, &[u32]) + Sync,
) {
    let (whole, rows) = (size.rect(), (PIXELS_IN_A_BAND / area.width().max(1)).max(1));
    let (touched, band) =
        (area.top as usize * whole.width()..area.bottom as usize * whole.width(), rows * whole.width());
    let bands = pixels[touched.clone()].chunks_mut(band).zip(base[touched].chunks(band));
    let waiting = Mutex::new(bands.zip((area.top..area.bottom).step_by(rows)));
    let next = || waiting.lock().ok()?.next();
    let paint_bands = || {
        while let Some(((pixels, base), top)) = next() {
            let bottom = area.bottom.min(top + rows as i32);
            paint(
                &mut Canvas { pixels, bounds: Rect { top, bottom, ..whole }, clip: Rect { top, bottom, ..area } },
                base,
            );
        }
    };
    if area.area() > PIXELS_FOR_ONE_THREAD {
        in_parallel(paint_bands, paint_bands);
    } else {
        paint_bands();
    }
}
