//! Lays a picture's layers on its base, a band of rows at a time.

use std::sync::Mutex;

use super::Picture;
use crate::cartridge::side_by_side;
use crate::display::Paint;
use crate::display::geometry::{Rect, Size};
use crate::display::raster::Canvas;

/// This many pixels stay in the processor's cache while all the layers are laid on them.
const PIXELS_IN_A_BAND: usize = 1 << 17;
/// One thread paints this many pixels in under half a frame, so a second is not worth starting.
const PIXELS_FOR_ONE_THREAD: usize = 1920 * 1080;

impl Paint for Picture {
    fn size(&self) -> Size {
        self.size
    }

    fn paint(&self, area: Rect, pixels: &mut [u32]) {
        let (whole, rows) = (self.size.rect(), (PIXELS_IN_A_BAND / area.width().max(1)).max(1));
        let (touched, band) =
            (area.top as usize * whole.width()..area.bottom as usize * whole.width(), rows * whole.width());
        let bands = pixels[touched.clone()].chunks_mut(band).zip(self.base[touched].chunks(band));
        let waiting = Mutex::new(bands.zip((area.top..area.bottom).step_by(rows)));
        let next = || waiting.lock().ok()?.next();
        let Self { glasses, overlay, bezel, notes, .. } = self;
        let paint_bands = || {
            while let Some(((pixels, base), top)) = next() {
                let bottom = area.bottom.min(top + rows as i32);
                let mut canvas =
                    Canvas { pixels, bounds: Rect { top, bottom, ..whole }, clip: Rect { top, bottom, ..area } };
                canvas.copy_from(base);
                glasses.iter().for_each(|glass| glass.paint(&mut canvas));
                overlay.paint_on_the_glass(&mut canvas);
                bezel.iter().for_each(|bezel| bezel.paint(&mut canvas));
                overlay.paint_in_front(&mut canvas);
                notes.paint(&mut canvas);
            }
        };
        if area.area() > PIXELS_FOR_ONE_THREAD {
            side_by_side(paint_bands, paint_bands);
        } else {
            paint_bands();
        }
    }
}
