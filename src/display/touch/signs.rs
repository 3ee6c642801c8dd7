//! The signs that there is more of a table than the window shows: a tab at each such edge, and scroll bars.

use super::shapes::{CREAM, Sheet, plate};
use crate::cartridge::Layout;
use crate::display::geometry::Rect;
use crate::display::raster::{Canvas, Sprite};

/// In points. Less than this is only the rim of the glass.
const WORTH_A_SIGN: f32 = 6.0;
const BAR: f32 = 4.0;

pub(super) struct Signs {
    window: Rect,
    /// Pixels to a point.
    point: f32,
    /// Clockwise from the top. They are drawn when one is first needed.
    tabs: Vec<Option<Sprite>>,
    has_more: [bool; 4],
    bars: Vec<Rect>,
}

impl Signs {
    pub(super) fn new(window: Rect, point: f32) -> Self {
        Self { window, point, tabs: Vec::new(), has_more: [false; 4], bars: Vec::new() }
    }

    /// They change only when the glass moves, and then all the window is painted anyway.
    pub(super) fn update(&mut self, glass: Rect) {
        let (window @ Rect { left, top, right, bottom }, thickness) = (self.window, (BAR * self.point) as i32);
        let beyond = [top - glass.top, glass.right - right, glass.bottom - bottom, left - glass.left];
        self.has_more = beyond.map(|length| length as f32 > WORTH_A_SIGN * self.point);
        if self.tabs.is_empty() && self.has_more.contains(&true) {
            let (sheet, x, y) = (Sheet::new(CREAM, CREAM), (left + right) / 2, (top + bottom) / 2);
            let places = (0_u8..).zip([[x, top], [right, y], [x, bottom], [left, y]]);
            let tab = |(way, at): (u8, [i32; 2])| {
                sheet.part("more", at.map(|it| it as f32), self.point, 90.0 * f32::from(way))
            };
            self.tabs = places.map(tab).collect();
        }
        let span = |start: i32, hidden: i32, seen: usize, all: usize| {
            [hidden, hidden + seen as i32].map(|end| start + (end as f32 * seen as f32 / all as f32) as i32)
        };
        let ([from, to], [high, low]) = (
            span(left, beyond[3], window.width(), glass.width()),
            span(top, beyond[0], window.height(), glass.height()),
        );
        let across = (self.has_more[1] || self.has_more[3]).then_some(Rect {
            left: from,
            right: to,
            top: bottom - thickness,
            bottom,
        });
        let down = (self.has_more[0] || self.has_more[2]).then_some(Rect {
            top: high,
            bottom: low,
            left: right - thickness,
            right,
        });
        self.bars = across.into_iter().chain(down).collect();
    }

    /// Those that are shown, each with its way.
    pub(super) fn tabs(&self) -> impl Iterator<Item = (usize, &Sprite)> {
        self.tabs.iter().enumerate().filter_map(|(way, tab)| Some((way, tab.as_ref().filter(|_| self.has_more[way])?)))
    }

    pub(super) fn paint(&self, canvas: &mut Canvas<'_>) {
        let canvas = &mut canvas.within(self.window);
        self.tabs().for_each(|(_, tab)| tab.paint(canvas));
        for &bar in &self.bars {
            plate(canvas, bar, BAR * self.point, Layout::SURROUND);
            plate(canvas, bar.grown(-(self.point as i32)), BAR * self.point, CREAM);
        }
    }
}
