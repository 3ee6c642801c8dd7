//! Sizes and boxes in pixels, and fitting a page into them.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use resvg::tiny_skia::{self, Transform};
use serde::{Deserialize, Serialize};

use crate::cartridge::{Area, fit};
use crate::diagnostics::Fault;
use crate::formats::text::string_conversions;

const LONGEST_SIDE: u32 = 8192;
/// An edge that falls this little short of a pixel was meant to reach it.
const ROUNDING: f32 = 0.01;

/// A picture's size, from 1x1 to 8192x8192. It parses from, and prints as, `WxH`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Size {
    pub(crate) width: u32,
    pub(crate) height: u32,
}

impl Size {
    pub(crate) fn new(width: u32, height: u32) -> Result<Self, Fault> {
        let size = Self::clamped(width, height);
        if size != (Self { width, height }) {
            return Err(Fault::new(format!("each side must be from 1 to {LONGEST_SIDE} pixels")));
        }
        Ok(size)
    }

    pub(crate) fn clamped(width: u32, height: u32) -> Self {
        Self { width: width.clamp(1, LONGEST_SIDE), height: height.clamp(1, LONGEST_SIDE) }
    }

    /// The largest size of another's shape that fits into this one.
    pub(crate) fn shaped_like(self, page: Self) -> Self {
        let frame = Frame::centred(self, [page.width as u16, page.height as u16]);
        Self::clamped(frame.width.round() as u32, frame.height.round() as u32)
    }

    pub(crate) fn rect(self) -> Rect {
        Rect { left: 0, top: 0, right: self.width as i32, bottom: self.height as i32 }
    }
}

impl From<[u16; 2]> for Size {
    fn from([width, height]: [u16; 2]) -> Self {
        Self::clamped(width.into(), height.into())
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}

string_conversions!(Size);

impl FromStr for Size {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let sides = text.split_once(['x', 'X', '×']);
        let sides = sides.and_then(|(width, height)| width.trim().parse().ok().zip(height.trim().parse().ok()));
        let (width, height) = sides.ok_or_else(|| Fault::new("write width and height in pixels, like 820x1100"))?;
        Self::new(width, height)
    }
}

/// A box of pixels. `right` and `bottom` are just outside it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Rect {
    pub(crate) left: i32,
    pub(crate) top: i32,
    pub(crate) right: i32,
    pub(crate) bottom: i32,
}

impl Rect {
    pub(super) fn sized(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    /// The pixels that `exact` touches.
    pub(super) fn around(exact: tiny_skia::Rect) -> Self {
        Self {
            left: exact.left().floor() as i32,
            top: exact.top().floor() as i32,
            right: exact.right().ceil() as i32,
            bottom: exact.bottom().ceil() as i32,
        }
    }

    pub(crate) fn width(self) -> usize {
        (self.right - self.left) as usize
    }

    pub(crate) fn height(self) -> usize {
        (self.bottom - self.top) as usize
    }

    pub(crate) fn area(self) -> usize {
        self.width() * self.height()
    }

    pub(crate) fn contains(self, x: i32, y: i32) -> bool {
        (self.left..self.right).contains(&x) && (self.top..self.bottom).contains(&y)
    }

    /// How far a pixel is from its nearest one.
    pub(crate) fn distance_to(self, x: i32, y: i32) -> f32 {
        let beyond = |at: i32, from: i32, to: i32| (from as f32 - at as f32).max(at as f32 + 1.0 - to as f32).max(0.0);
        beyond(x, self.left, self.right).hypot(beyond(y, self.top, self.bottom))
    }

    pub(crate) fn intersect(self, other: Self) -> Option<Self> {
        let shared = Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        (shared.left < shared.right && shared.top < shared.bottom).then_some(shared)
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub(crate) fn grown(self, by: i32) -> Self {
        Self {
            left: self.left.saturating_sub(by),
            top: self.top.saturating_sub(by),
            right: self.right.saturating_add(by),
            bottom: self.bottom.saturating_add(by),
        }
    }

    pub(super) fn moved(self, (x, y): (i32, i32)) -> Self {
        Self { left: self.left + x, top: self.top + y, right: self.right + x, bottom: self.bottom + y }
    }

    /// Where all the rows that `part` is in lie in a buffer that holds this box.
    pub(super) fn whole_rows_of(self, part: Self) -> Range<usize> {
        (part.top - self.top) as usize * self.width()..(part.bottom - self.top) as usize * self.width()
    }

    /// From the top down, in bands of that many rows.
    pub(crate) fn bands(self, rows: usize) -> impl Iterator<Item = Self> {
        let band = move |top: i32| Self { top, bottom: self.bottom.min(top + rows as i32), ..self };
        (self.top..self.bottom).step_by(rows).map(band)
    }

    /// Where each row of `part` lies in a buffer that holds this box.
    pub(crate) fn rows_of(self, part: Self) -> impl Iterator<Item = Range<usize>> {
        (part.top..part.bottom).map(move |y| {
            let start = (y - self.top) as usize * self.width() + (part.left - self.left) as usize;
            start..start + part.width()
        })
    }
}

/// A place in the picture, exact to fractions of a pixel, and the pixels that it may draw on.
#[derive(Debug, Clone, Copy)]
pub(super) struct Frame {
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    pub(super) clip: Rect,
}

impl Frame {
    /// The largest frame of the page's shape in the middle of a picture, starting on a whole pixel.
    pub(super) fn centred(size: Size, page: [u16; 2]) -> Self {
        let (room_x, room_y) = (size.width as f32, size.height as f32);
        let [page_x, page_y] = page.map(f32::from);
        let scale = (room_x / page_x).min(room_y / page_y);
        let (width, height) = (page_x * scale, page_y * scale);
        let margin = |spare: f32| (spare / 2.0).floor().max(0.0);
        Self { x: margin(room_x - width), y: margin(room_y - height), width, height, clip: size.rect() }
    }

    /// The frame of an area on the page that fills this frame; `None` if it covers no pixel.
    pub(super) fn part(self, page: [u16; 2], area: Area) -> Option<Self> {
        let scale = self.width / f32::from(page[0]);
        let [left, top, width, height] = area.map(|length| f32::from(length) * scale);
        self.inner(self.x + left, self.y + top, width, height)
    }

    /// The reverse of `part`: the frame of a page whose `area` is this one. It draws only on that.
    pub(super) fn whole(self, page: [u16; 2], area: Area) -> Self {
        let scale = self.width / f32::from(area[2]);
        let [left, top, width, height] = [area[0], area[1], page[0], page[1]].map(|length| f32::from(length) * scale);
        Self { x: self.x - left, y: self.y - top, width, height, clip: self.clip }
    }

    /// The frame of a page that is fitted into this one.
    pub(super) fn fitted(self, page: tiny_skia::Size) -> Option<Self> {
        let view = self.view(page);
        let (width, height) = (page.width() * view.sx, page.height() * view.sy);
        // Rounding must not cost a page that fills the frame its last row.
        let fills = self.width - width < 1.0 && self.height - height < 1.0;
        if fills { Some(self) } else { self.inner(view.tx, view.ty, width, height) }
    }

    fn inner(self, x: f32, y: f32, width: f32, height: f32) -> Option<Self> {
        // Whole pixels only: one that is partly outside would show print on the screen's surround.
        let inside = Rect {
            left: x.ceil() as i32,
            top: y.ceil() as i32,
            right: (x + width + ROUNDING) as i32,
            bottom: (y + height + ROUNDING) as i32,
        };
        let clip = inside.intersect(self.clip)?;
        Some(Self { x, y, width, height, clip })
    }

    /// The pixels that it touches.
    pub(super) fn around(self) -> Rect {
        let (right, bottom) = ((self.x + self.width).ceil() as i32, (self.y + self.height).ceil() as i32);
        Rect { left: self.x as i32, top: self.y as i32, right, bottom }
    }

    pub(super) fn width(self) -> f32 {
        self.width
    }

    /// Maps a page to the middle of the frame, keeping its shape.
    pub(super) fn view(self, page: tiny_skia::Size) -> Transform {
        let room = tiny_skia::Size::from_wh(self.width, self.height);
        fit(page, room.unwrap_or(page)).post_translate(self.x, self.y)
    }
}
