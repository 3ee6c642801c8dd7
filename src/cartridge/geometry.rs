//! Sizes and areas on a page.

use resvg::tiny_skia::{IntSize, Rect, Size, Transform};

/// `[x, y, width, height]`, in the units of the bezel's `size`.
pub(crate) type Area = [u16; 4];

/// Maps a page to the middle of a frame, keeping its shape.
pub(crate) fn fit(page: Size, frame: Size) -> Transform {
    let scale = (frame.width() / page.width()).min(frame.height() / page.height());
    let (x, y) = ((frame.width() - page.width() * scale) / 2.0, (frame.height() - page.height() * scale) / 2.0);
    Transform::from_row(scale, 0.0, 0.0, scale, x, y)
}

/// The smallest box around them all.
pub(crate) fn enclosing(boxes: impl Iterator<Item = Rect>) -> Option<Rect> {
    boxes.reduce(|one, other| one.join(&other).unwrap_or(one))
}

/// A size from whole numbers, of which zero counts as one.
pub(super) fn size(width: u32, height: u32) -> Size {
    IntSize::from_wh(width.max(1), height.max(1)).expect("neither side is zero").to_size()
}
