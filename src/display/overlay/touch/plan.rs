//! Where everything goes in one window, before any of it is drawn. Places are in dots.

use super::tile::Tile;
use super::{page, shelf};
use crate::display::Density;
use crate::display::FINGERTIP;
use crate::display::geometry::Rect;
use crate::display::overlay::model::{Overlay, Scrolling, Target};
use crate::display::overlay::painter::{CREAM, FAINT, GLASS, INK, Place, dot_within};
use crate::formats::colour::Colour;
use crate::machine::dot_matrix;

/// In points.
const LARGEST_DOT_ON_A_PHONE: f32 = 2.0;
/// The dots along a window's shorter side.
const FEWEST_DOTS: f32 = 210.0;
const MOST_DOTS: f32 = 320.0;
pub(super) const LETTER: f32 = dot_matrix::WIDTH as f32;
pub(super) const LINE: f32 = 11.0;

/// The pixels of a dot of the letters.
pub(in crate::display) fn dot_in(room: Rect, density: Density) -> f32 {
    let side = room.width().min(room.height()) as f32;
    let on_a_phone = density.pixels(LARGEST_DOT_ON_A_PHONE).min(side / FEWEST_DOTS);
    dot_within(on_a_phone.max(side / MOST_DOTS)).max(0.25)
}

pub(super) fn columns_in(width: f32) -> usize {
    ((width / LETTER) as usize).max(1)
}

pub(super) fn width_of(text: &str) -> f32 {
    LETTER * text.chars().count() as f32
}

pub(super) struct Plan {
    room: Rect,
    pub(super) dot: f32,
    /// The least side of a target.
    pub(super) finger: f32,
    pub(super) glass: Colour,
    pub(super) faint: Colour,
    pub(super) pressed: Option<Target>,
    /// The page's, or else empty.
    title: String,
    /// Where this list stood when it was last laid out.
    was_at: usize,
    /// Later ones lie over earlier ones, here and in `targets`.
    pub(super) tiles: Vec<(Rect, Tile)>,
    pub(super) targets: Vec<(Rect, Target)>,
    pub(super) scrolling: Option<Scrolling>,
    /// The texts that were too long for their place, whole.
    pub(super) cut: Vec<String>,
}

/// Entries, of which only some may be in sight.
#[derive(Clone, Copy)]
pub(super) struct List {
    pub(super) total: usize,
    pub(super) in_sight: usize,
    /// How many move out of sight together.
    pub(super) step: usize,
    pub(super) pitch: f32,
    pub(super) is_horizontal: bool,
}

impl Plan {
    pub(super) fn of(overlay: &Overlay, room: Rect, is_high_contrast: bool, before: Option<&Self>) -> Option<Self> {
        let density = overlay.touch?;
        let (dot, title) =
            (dot_in(room, density), overlay.page.as_ref().map(|it| it.title.clone()).unwrap_or_default());
        let (glass, faint) = if is_high_contrast { (Colour(0xFF_FFFF), Colour(0x3A_443C)) } else { (GLASS, FAINT) };
        let mut plan = Self {
            room,
            dot,
            // Rounding its edges may cost a pixel, where a dot is not whole.
            finger: ((density.pixels(FINGERTIP).ceil() + dot.fract().ceil()) / dot).ceil(),
            glass,
            faint,
            pressed: overlay.pressed,
            was_at: before.filter(|it| it.title == title).and_then(|it| it.scrolling).map_or(0, |list| list.first),
            title,
            tiles: Vec::new(),
            targets: Vec::new(),
            scrolling: None,
            cut: Vec::new(),
        };
        match &overlay.page {
            Some(view) => page::lay_out(&mut plan, view),
            None => shelf::lay_out(&mut plan, overlay.shelf.as_ref()?),
        }
        Some(plan)
    }

    /// Fills the window, and gives its middle part that is at most `widest`.
    pub(super) fn begin(&mut self, ground: Colour, widest: f32) -> Space {
        self.tiles.push((self.room, Tile::on(ground)));
        let [width, height] = [self.room.width(), self.room.height()].map(|pixels| (pixels as f32 / self.dot).floor());
        Space([0.0, 0.0, width, height]).narrowed(widest)
    }

    /// What lies within a dot of the window's edge goes up to it.
    fn pixels(&self, [left, top, width, height]: Place) -> Option<Rect> {
        let edge =
            |dots: f32, end: usize| if (dots + 1.0) * self.dot > end as f32 { end as f32 } else { dots * self.dot };
        let [right, bottom] = [edge(left + width, self.room.width()), edge(top + height, self.room.height())];
        let [left, top, right, bottom] = [left * self.dot, top * self.dot, right, bottom].map(|it| it.round() as i32);
        Rect { left, top, right, bottom }.moved((self.room.left, self.room.top)).intersect(self.room)
    }

    pub(super) fn put(&mut self, place: Place, tile: Tile) {
        self.tiles.extend(self.pixels(place).map(|area| (area, tile)));
    }

    /// Says whether a finger is on it.
    pub(super) fn target(&mut self, place: Place, target: Target) -> bool {
        self.targets.extend(self.pixels(place).map(|area| (area, target)));
        self.pressed == Some(target)
    }

    /// At most so many lines, of which the last says if there was more.
    pub(super) fn wrap(&mut self, text: &str, columns: usize, most: usize) -> Vec<String> {
        let mut lines = dot_matrix::wrap(text, columns);
        if lines.len() > most {
            self.cut.push(text.to_owned());
            lines.truncate(most);
            lines.last_mut().into_iter().for_each(|last| *last = format!("{last:.0$}..", columns.saturating_sub(2)));
        }
        lines
    }

    /// Gives the first entry in sight. Until a finger has moved the list, it follows the `cursor`.
    pub(super) fn scroll(&mut self, list: List, scrolled_to: Option<usize>, cursor: usize) -> usize {
        let List { total, in_sight, step, pitch, is_horizontal } = list;
        let (last, row) = (total.saturating_sub(in_sight).next_multiple_of(step), cursor / step * step);
        let followed = self.was_at.clamp((row + step).saturating_sub(in_sight), row);
        let first = (scrolled_to.unwrap_or(followed) / step * step).min(last);
        // A tall row must not keep a finger waiting.
        let pitch = ((pitch.min(1.5 * self.finger) * self.dot) as i32).max(1);
        self.scrolling = (last > 0).then_some(Scrolling { first, last, step, pitch, is_horizontal });
        first
    }

    /// The two arrows that move the list by all that is in sight. One that has no further to go is pale.
    pub(super) fn arrows(&mut self, places: [Place; 2], in_sight: usize, ground: Colour) {
        let Some(Scrolling { first, last, is_horizontal, .. }) = self.scrolling else { return };
        let icons = if is_horizontal { ["left", "right"] } else { ["up", "down"] };
        let goals = [first.saturating_sub(in_sight), last.min(first + in_sight)];
        for ((place, icon), goal) in places.into_iter().zip(icons).zip(goals) {
            let ([_, _, width, height], mut tile) = (place, Tile::on(ground));
            let is_pressed = goal != first && self.target(place, Target::ScrollTo(goal));
            let (shade, ink) = match is_pressed {
                true => (100, CREAM),
                false if goal == first => (4, Colour(0x9A_A591)),
                false => (14, INK),
            };
            tile.wash([1.0, 1.0, width - 2.0, height - 2.0], 5.0, INK, shade);
            tile.icon([width / 2.0, height / 2.0], 13.0, icon, ink);
            self.put(place, tile);
        }
    }
}

/// A place that parts are taken from.
#[derive(Clone, Copy)]
pub(super) struct Space(pub(super) Place);

impl Space {
    pub(super) fn width(self) -> f32 {
        self.0[2]
    }

    pub(super) fn height(self) -> f32 {
        self.0[3]
    }

    pub(super) fn take_top(&mut self, taken: f32) -> Place {
        let [left, top, width, height] = self.0;
        self.0 = [left, top + taken, width, height - taken];
        [left, top, width, taken]
    }

    pub(super) fn take_bottom(&mut self, taken: f32) -> Place {
        let [left, top, width, height] = self.0;
        self.0[3] -= taken;
        [left, top + height - taken, width, taken]
    }

    pub(super) fn take_left(&mut self, taken: f32) -> Place {
        let [left, top, width, height] = self.0;
        self.0 = [left + taken, top, width - taken, height];
        [left, top, taken, height]
    }

    pub(super) fn take_right(&mut self, taken: f32) -> Place {
        let [left, top, width, height] = self.0;
        self.0[2] -= taken;
        [left + width - taken, top, taken, height]
    }

    pub(super) fn narrowed(self, widest: f32) -> Self {
        let [left, top, width, height] = self.0;
        Self([left + ((width - widest).max(0.0) / 2.0).floor(), top, width.min(widest), height])
    }
}
