//! A shell while it is being drawn, and the boxes that it is laid out in.

use crate::cartridge::{Area, ButtonPlace};

pub(super) type Point = [f32; 2];

/// Its layers are SVG, back to front.
#[derive(Default)]
pub(super) struct Drawing {
    pub(super) body: String,
    /// A group for each look of each button.
    pub(super) looks: String,
    /// What lies over the glass.
    pub(super) cover: String,
    pub(super) places: Vec<ButtonPlace>,
}

#[derive(Clone, Copy)]
pub(super) struct Rect {
    pub(super) x: f32,
    pub(super) y: f32,
    pub(super) width: f32,
    pub(super) height: f32,
}

impl Rect {
    pub(super) fn new([x, y]: Point, [width, height]: [f32; 2]) -> Self {
        Self { x, y, width, height }
    }

    pub(super) fn around([x, y]: Point, [width, height]: [f32; 2]) -> Self {
        Self { x: x - width / 2.0, y: y - height / 2.0, width, height }
    }

    pub(super) fn right(self) -> f32 {
        self.x + self.width
    }

    pub(super) fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub(super) fn middle(self) -> Point {
        [self.x + self.width / 2.0, self.y + self.height / 2.0]
    }

    pub(super) fn grown(self, by: f32) -> Self {
        Self::around(self.middle(), [self.width + 2.0 * by, self.height + 2.0 * by])
    }

    pub(super) fn moved(self, [across, down]: Point) -> Self {
        Self { x: self.x + across, y: self.y + down, ..self }
    }

    pub(super) fn area(self) -> Area {
        [self.x, self.y, self.width, self.height].map(|length| length.round() as u16)
    }

    /// As the `d` of a path.
    pub(super) fn square(self) -> String {
        let Self { x, y, width, height } = self;
        format!("M{x} {y}h{width}v{height}H{x}z")
    }

    pub(super) fn rounded(self, radius: f32) -> String {
        let (Self { x, y, .. }, right, bottom) = (self, self.right(), self.bottom());
        let arc = |x: f32, y: f32| format!("A{radius} {radius} 0 0 1 {x} {y}");
        format!(
            "M{} {y}H{}{}V{}{}H{}{}V{}{}z",
            x + radius,
            right - radius,
            arc(right, y + radius),
            bottom - radius,
            arc(right - radius, bottom),
            x + radius,
            arc(x, bottom - radius),
            y + radius,
            arc(x + radius, y)
        )
    }
}

/// An outline inside another is a hole in it.
pub(super) fn path(attributes: &str, outlines: &str) -> String {
    format!("<path fill-rule='evenodd' {attributes} d='{outlines}'/>")
}

/// One of the ready-made parts.
pub(super) fn part(id: &str, [x, y]: Point, scale: f32) -> String {
    format!("<use href='#{id}' transform='translate({x} {y}) scale({scale})'/>")
}
