//! Shapes turned into pixels, and blending those onto a picture.

use resvg::tiny_skia::{PixmapMut, Transform};

use super::blending::{self, Rows, scale};
use super::geometry::{Frame, Rect, Size};
use crate::cartridge::Shape;

/// Pixels being painted, as `0xAARRGGBB`. Only those inside `clip` change.
pub(super) struct Canvas<'a> {
    pub(super) pixels: &'a mut [u32],
    pub(super) bounds: Rect,
    pub(super) clip: Rect,
}

impl Canvas<'_> {
    pub(super) fn copy_from(&mut self, whole: &[u32]) {
        for row in self.bounds.rows_of(self.clip) {
            self.pixels[row.clone()].copy_from_slice(&whole[row]);
        }
    }

    pub(super) fn copy_of(&self, area: Rect) -> Option<Sprite> {
        let area = area.intersect(self.bounds)?;
        let mut pixels = Vec::with_capacity(area.area());
        self.bounds.rows_of(area).for_each(|row| pixels.extend_from_slice(&self.pixels[row]));
        Some(Sprite { area, pixels })
    }

    /// The same pixels, of which only those that are also inside `clip` change.
    pub(super) fn within(&mut self, clip: Rect) -> Canvas<'_> {
        let clip = self.clip.intersect(clip).unwrap_or(Rect { right: clip.left, ..clip });
        Canvas { pixels: self.pixels, bounds: self.bounds, clip }
    }

    pub(super) fn fill(&mut self, area: Rect, colour: u32) {
        let Some(part) = area.intersect(self.clip) else { return };
        // Copying is quick however the program was compiled.
        let mut rows = self.bounds.rows_of(part);
        let Some(first) = rows.next() else { return };
        self.pixels[first.clone()].fill(colour);
        rows.for_each(|row| self.pixels.copy_within(first.clone(), row.start));
    }

    /// Lays one premultiplied colour over all the pixels.
    pub(super) fn veil(&mut self, colour: u32) {
        if let Some(rows) = self.rows_under(self.clip) {
            let line = vec![colour; rows.width];
            blending::lay_pixels(self.pixels, &line, Rows { strides: [rows.strides[0], 0], ..rows }, u8::MAX);
        }
    }

    /// Those that a layer which covers `area` may change.
    fn rows_under(&self, area: Rect) -> Option<Rows> {
        let part = area.intersect(self.clip)?;
        let start = |of: Rect| (part.top - of.top) as usize * of.width() + (part.left - of.left) as usize;
        let (starts, strides) = ([start(self.bounds), start(area)], [self.bounds.width(), area.width()]);
        Some(Rows { starts, strides, width: part.width(), count: part.height() })
    }
}

/// A shape in its own colours, premultiplied and cropped to its box.
#[derive(Clone)]
pub(super) struct Sprite {
    pub(super) area: Rect,
    pub(super) pixels: Vec<u32>,
}

impl Sprite {
    pub(super) fn blank(area: Rect) -> Self {
        Self { area, pixels: vec![0; area.area()] }
    }

    pub(super) fn canvas(&mut self) -> Canvas<'_> {
        Canvas { pixels: &mut self.pixels, bounds: self.area, clip: self.area }
    }

    /// `None` if the shape covers no pixel of the frame.
    pub(super) fn of(shape: &Shape, frame: Frame) -> Option<Self> {
        Self::within(shape, frame.view(shape.page()), frame.clip)
    }

    pub(super) fn within(shape: &Shape, view: Transform, clip: Rect) -> Option<Self> {
        let area = Rect::around(shape.bounds(view)?).grown(1).intersect(clip)?;
        Some(Self { area, pixels: rasterise([shape], |_| view, area, 0) })
    }

    /// Keeps as much of each pixel as another sprite of the same area covers.
    pub(super) fn cut_to(mut self, shape: &Self) -> Self {
        for (pixel, cover) in self.pixels.iter_mut().zip(&shape.pixels) {
            *pixel = scale(*pixel, cover >> 24);
        }
        self
    }

    pub(super) fn paint(&self, canvas: &mut Canvas<'_>) {
        self.paint_moved(canvas, (0, 0), u8::MAX);
    }

    pub(super) fn paint_moved(&self, canvas: &mut Canvas<'_>, by: (i32, i32), opacity: u8) {
        if let Some(rows) = canvas.rows_under(self.area.moved(by)) {
            blending::lay_pixels(canvas.pixels, &self.pixels, rows, opacity);
        }
    }

    pub(super) fn paint_faintly(&self, canvas: &mut Canvas<'_>, opacity: u8) {
        self.paint_moved(canvas, (0, 0), opacity);
    }
}

/// How much of each pixel a shape covers.
pub(super) struct Mask {
    pub(super) area: Rect,
    pub(super) coverage: Vec<u8>,
}

impl Mask {
    pub(super) fn paint(&self, canvas: &mut Canvas<'_>, moved_by: (i32, i32), colour: u32, opacity: u8) {
        if let Some(rows) = canvas.rows_under(self.area.moved(moved_by)) {
            blending::lay_ink(canvas.pixels, &self.coverage, rows, scale(colour, opacity.into()));
        }
    }
}

/// The pixels of a box of one colour.
pub(super) fn filled(area: Rect, colour: u32) -> Vec<u32> {
    if colour == 0 { vec![0; area.area()] } else { [colour].repeat(area.area()) }
}

/// The pixels of `area` after drawing shapes in order on a `background` colour.
pub(super) fn rasterise<'a>(
    shapes: impl IntoIterator<Item = &'a Shape>,
    view: impl Fn(&Shape) -> Transform,
    area: Rect,
    background: u32,
) -> Vec<u32> {
    let [a, r, g, b] = background.to_be_bytes();
    let mut pixels = filled(area, u32::from_ne_bytes([r, g, b, a]));
    let bytes = bytemuck::cast_slice_mut(&mut pixels);
    if let Some(mut pixmap) = PixmapMut::from_bytes(bytes, area.width() as u32, area.height() as u32) {
        for shape in shapes {
            shape.draw(view(shape).post_translate(-area.left as f32, -area.top as f32), &mut pixmap);
        }
    }
    blending::swap_red_and_blue(&mut pixels);
    pixels
}

/// What can fill a window.
pub(crate) trait Paint {
    fn size(&self) -> Size;

    /// Paints one box. `rows` hold the whole of each row that it is in, as `0xFFRRGGBB`.
    fn paint_rows(&self, area: Rect, rows: &mut [u32]);

    /// The same, in the `pixels` of the whole picture.
    fn paint(&self, area: Rect, pixels: &mut [u32]) {
        self.paint_rows(area, &mut pixels[self.size().rect().whole_rows_of(area)]);
    }
}
