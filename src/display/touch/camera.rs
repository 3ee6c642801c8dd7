//! Which part of the glass is in the window, and how large. Lengths are in pixels.

use crate::display::geometry::{Rect, Size};

/// Left, top, right and bottom, as shares of the glass's width and height.
pub(super) type Share = [f32; 4];

/// Of the window, kept around what needs attention where there is room.
const MARGIN: f32 = 0.3;
/// Times the window's height.
const NEARLY_FITS: f32 = 1.6;
/// Of the window, that a tap on an edge's tab moves it by.
const PAGE: f32 = 0.8;
/// A glide covers most of the way in this time.
const GLIDE_SECONDS: f32 = 0.09;
/// In windows a second, so that a glide ends.
const SLOWEST_GLIDE: f32 = 0.5;
/// Times the first width.
const CLOSEST: f32 = 2.0;

pub(super) struct Camera {
    pub(super) window: Rect,
    /// The glass's height over its width.
    pub(super) shape: f32,
    width: f32,
    /// The width that the player last chose, to which it returns after having had to show more.
    own_width: f32,
    widest: f32,
    /// How far the window's corner is from the glass's.
    corner: [f32; 2],
    goal: Option<[f32; 2]>,
}

impl Camera {
    pub(super) fn new(window: Rect, shape: f32, width: f32) -> Self {
        let mut camera =
            Self { window, shape, width, own_width: width, widest: CLOSEST * width, corner: [0.0; 2], goal: None };
        camera.corner = camera.confined(camera.corner);
        camera
    }

    /// One whose window has the top left of a glass of that width.
    pub(super) fn on_the_corner(&self, window: Rect, width: f32) -> Self {
        Self { window, width, corner: [0.0; 2], goal: None, ..*self }
    }

    fn room(&self) -> [f32; 2] {
        [self.window.width() as f32, self.window.height() as f32]
    }

    fn sides(&self) -> [f32; 2] {
        [self.width.round().max(1.0), (self.width * self.shape).round().max(1.0)]
    }

    /// All the glass, in the picture's pixels.
    pub(super) fn glass(&self) -> Rect {
        let ([width, height], [x, y]) = (self.sides(), self.corner.map(|length| length.round() as i32));
        Rect::sized(self.window.left - x, self.window.top - y, width as i32, height as i32)
    }

    /// That to draw the glass at, if it may have so many pixels.
    pub(super) fn size_within(&self, pixels: f32) -> Size {
        let [width, height] = self.sides();
        let scale = (pixels / (width * height)).sqrt().min(1.0);
        Size::clamped((width * scale) as u32, (height * scale) as u32)
    }

    /// A side that fits is in the middle.
    fn confined(&self, corner: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| match self.sides()[axis] - self.room()[axis] {
            spare @ ..0.0 => spare / 2.0,
            spare => corner[axis].clamp(0.0, spare),
        })
    }

    pub(super) fn pan(&mut self, by: [f32; 2]) {
        (self.corner, self.goal) = (self.confined([0, 1].map(|axis| self.corner[axis] - by[axis])), None);
    }

    /// What is at `about` stays there.
    pub(super) fn zoom(&mut self, factor: f32, about: [f32; 2]) {
        self.resize(self.width * factor, [about[0] - self.window.left as f32, about[1] - self.window.top as f32]);
        self.own_width = self.width;
    }

    fn resize(&mut self, width: f32, about: [f32; 2]) {
        let whole = self.room()[0].min(self.room()[1] / self.shape);
        let width = width.min(self.widest).max(whole);
        let corner = [0, 1].map(|axis| (self.corner[axis] + about[axis]) * width / self.width - about[axis]);
        (self.width, self.goal) = (width, None);
        self.corner = self.confined(corner);
    }

    /// Sets off to bring the first box into sight, and as many of the others as fit with it.
    pub(super) fn attend_to(&mut self, boxes: &[Share], needs_all: bool) {
        let (room, before) = (self.room(), self.width);
        let widest_for = |it: Share| (room[0] / (it[2] - it[0])).min(room[1] / (it[3] - it[1]) / self.shape);
        let joined = |one: Share, other: &Share| {
            [0, 1, 2, 3].map(|at| if at < 2 { one[at].min(other[at]) } else { one[at].max(other[at]) })
        };
        let grown = |kept: Share, next| {
            Some(joined(kept, next)).filter(|&it| needs_all || widest_for(it) >= self.own_width).unwrap_or(kept)
        };
        let wanted = boxes.first().map(|&first| boxes.iter().fold(first, grown));
        let width = wanted.filter(|_| needs_all).map_or(self.own_width, |it| self.own_width.min(0.97 * widest_for(it)));
        self.resize(width, room.map(|side| side / 2.0));
        let Some(wanted) = wanted else { return };
        self.goal = Some(self.confined([0, 1].map(|axis| {
            let [from, to] = [wanted[axis], wanted[axis + 2]].map(|share| share * self.sides()[axis]);
            let margin = ((room[axis] - (to - from)) / 2.0).min(MARGIN * room[axis]);
            // The foot of a table has its line of help or of dialogue, so as much of that is shown as can be.
            if axis == 1 && !needs_all && margin >= 0.0 && self.sides()[1] < NEARLY_FITS * room[1] {
                return from;
            }
            self.corner[axis].max(to + margin - room[axis]).min(from - margin)
        })));
        if self.width != before {
            self.arrive();
        }
    }

    /// Sets off for the next windowful, in quarter turns from the top.
    pub(super) fn leaf(&mut self, way: usize) {
        let by = [[0.0, -PAGE], [PAGE, 0.0], [0.0, PAGE], [-PAGE, 0.0]][way % 4];
        self.goal = Some(self.confined([0, 1].map(|axis| self.corner[axis] + by[axis] * self.room()[axis])));
    }

    pub(super) fn is_gliding(&self) -> bool {
        self.goal.is_some_and(|goal| goal != self.corner)
    }

    pub(super) fn glide(&mut self, seconds: f32) {
        let Some(goal) = self.goal else { return };
        let far = (goal[0] - self.corner[0]).hypot(goal[1] - self.corner[1]);
        let step = (far * (1.0 - (-seconds / GLIDE_SECONDS).exp())).max(SLOWEST_GLIDE * self.room()[0] * seconds);
        match step < far {
            true => self.corner = [0, 1].map(|axis| self.corner[axis] + (goal[axis] - self.corner[axis]) * step / far),
            false => self.arrive(),
        }
    }

    pub(super) fn arrive(&mut self) {
        self.corner = self.goal.take().unwrap_or(self.corner);
    }
}
