//! Shapes turned into pixels, and blending those onto a picture.

use resvg::tiny_skia::PixmapMut;

use super::geometry::{Frame, Rect};
use crate::cartridge::Shape;

/// Pixels being painted, as `0xAARRGGBB`. Only those inside `clip` change.
pub(super) struct Canvas<'a> {
    pub(super) pixels: &'a mut [u32],
    pub(super) bounds: Rect,
    pub(super) clip: Rect,
}

impl Canvas<'_> {
    /// Combines each pixel of a layer that covers `area` with the pixel under it.
    pub(super) fn combine<T: Copy>(&mut self, area: Rect, layer: &[T], blend: impl Fn(u32, T) -> u32) {
        let Some(part) = area.intersect(self.clip) else { return };
        for (to, from) in self.bounds.rows_of(part).zip(area.rows_of(part)) {
            for (pixel, &above) in self.pixels[to].iter_mut().zip(&layer[from]) {
                *pixel = blend(*pixel, above);
            }
        }
    }
}

/// A shape in its own colours, premultiplied and cropped to its box.
pub(super) struct Sprite {
    pub(super) area: Rect,
    pixels: Vec<u32>,
}

impl Sprite {
    /// `None` if the shape covers no pixel of the frame.
    pub(super) fn of(shape: &Shape, frame: Frame) -> Option<Self> {
        let area = Rect::around(shape.bounds(frame.view(shape.page()))?).grown(1).intersect(frame.clip)?;
        Some(Self { area, pixels: rasterise([shape], frame, area, 0) })
    }

    pub(super) fn paint(&self, canvas: &mut Canvas<'_>) {
        canvas.combine(self.area, &self.pixels, over);
    }

    pub(super) fn paint_faintly(&self, canvas: &mut Canvas<'_>, opacity: u8) {
        canvas.combine(self.area, &self.pixels, |under, above| over(under, scale(above, opacity)));
    }

    pub(super) fn into_mask(self) -> Mask {
        Mask { area: self.area, coverage: self.pixels.iter().map(|&pixel| alpha(pixel)).collect() }
    }
}

/// How much of each pixel a shape covers.
pub(super) struct Mask {
    pub(super) area: Rect,
    pub(super) coverage: Vec<u8>,
}

impl Mask {
    pub(super) fn paint(&self, canvas: &mut Canvas<'_>, colour: u32, opacity: u8) {
        let ink = scale(colour, opacity);
        canvas.combine(self.area, &self.coverage, |under, coverage| over(under, scale(ink, coverage)));
    }
}

/// The pixels of `area` after drawing shapes in order on a `background` colour.
pub(super) fn rasterise<'a>(
    shapes: impl IntoIterator<Item = &'a Shape>,
    frame: Frame,
    area: Rect,
    background: u32,
) -> Vec<u32> {
    let [a, r, g, b] = background.to_be_bytes();
    let mut pixels = vec![u32::from_ne_bytes([r, g, b, a]); area.area()];
    let bytes = bytemuck::cast_slice_mut(&mut pixels);
    if let Some(mut pixmap) = PixmapMut::from_bytes(bytes, area.width() as u32, area.height() as u32) {
        for shape in shapes {
            shape.draw(frame.view(shape.page()).post_translate(-area.left as f32, -area.top as f32), &mut pixmap);
        }
    }
    for pixel in &mut pixels {
        let [r, g, b, a] = pixel.to_ne_bytes();
        *pixel = u32::from_be_bytes([a, r, g, b]);
    }
    pixels
}

fn alpha(pixel: u32) -> u8 {
    (pixel >> 24) as u8
}

fn over(under: u32, above: u32) -> u32 {
    above.wrapping_add(scale(under, !alpha(above)))
}

/// Multiplies all four channels by `by / 255`, rounded, two at a time.
fn scale(pixel: u32, by: u8) -> u32 {
    const LANES: u32 = 0x00FF_00FF;
    let pair = |lanes: u32| {
        let product = (lanes & LANES).wrapping_mul(by.into()).wrapping_add(0x0080_0080);
        product.wrapping_add(product >> 8 & LANES) >> 8 & LANES
    };
    pair(pixel) | pair(pixel >> 8) << 8
}
