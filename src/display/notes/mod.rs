//! What the console writes for authors and players: a fault's message, and the inspector.

mod plan;

use super::Density;
use super::geometry::{Rect, Size};
use super::overlay::dot_in;
use super::raster::Canvas;
use crate::cores::adventure::ScenePlan;
use crate::machine::Thing;
use crate::machine::dot_matrix::{self, HEIGHT, WIDTH};

/// The inspector's panel, in letters.
pub(crate) const INSPECTOR_COLUMNS: usize = 38;
const MOST_ALERT_COLUMNS: usize = 72;
const MOST_ALERT_LINES: usize = 9;
/// Dots between one line's letters and the next's.
const LEADING: i32 = 2;

const CASE: u32 = 0xFF22_2826;
const GLASS: u32 = 0xFFC9_D1BB;
const INK: u32 = 0xFF17_1C1A;
const FAINT: u32 = 0xFF4B_5A50;
const RED: u32 = 0xFFB3_201A;
const PAPER: u32 = 0xFFFF_FDF6;
const YELLOW: u32 = 0xFFF4_D35E;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    pub(crate) alert: Option<Alert>,
    pub(crate) inspection: Option<Inspection>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Alert {
    pub(crate) heading: String,
    pub(crate) text: String,
    pub(crate) advice: String,
    /// The screen's, while it is laid out for fingers.
    pub(crate) touch: Option<Density>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Inspection {
    pub(crate) head: Vec<Line>,
    /// The part that scrolls.
    pub(crate) body: Vec<Line>,
    pub(crate) scroll: usize,
    /// The first is under the pointer, if `is_pointing`.
    pub(crate) labels: Vec<(Thing, String)>,
    pub(crate) is_pointing: bool,
    pub(crate) plan: Option<ScenePlan>,
    /// In pixels.
    pub(crate) mouse: Option<(i32, i32)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Line {
    Heading(String),
    Plain(String),
    Faint(String),
}

enum Item {
    Box(Rect, u32),
    /// A premultiplied colour, through which the picture shows.
    Veil(Rect, u32),
    Text {
        left: i32,
        top: i32,
        dot: i32,
        text: String,
        colour: u32,
    },
}

/// Notes laid out at one size, as boxes and text to be painted in order.
#[derive(Default)]
pub(super) struct NotesLayer {
    notes: Notes,
    items: Vec<Item>,
    /// The boxes that the items are in.
    areas: Vec<Rect>,
    alert_area: Option<Rect>,
}

/// How wide the inspector's panel is in a picture of this size.
pub(crate) fn inspector_width(size: Size) -> u32 {
    ((INSPECTOR_COLUMNS as u32 + 2) * WIDTH * inspector_dot(size) as u32).min(size.width.saturating_sub(1))
}

/// Dots are whole pixels, so that they are sharp.
fn inspector_dot(size: Size) -> i32 {
    ((size.height + 200) / 380).min(size.width / 480).clamp(1, (size.height / 540).max(2)) as i32
}

impl NotesLayer {
    /// `handheld` is the part of the picture that the inspector leaves, and `scene` the box of a story's scene.
    pub(super) fn update(
        &mut self,
        notes: &Notes,
        size: Size,
        handheld: Rect,
        scene: Option<Rect>,
        box_of: impl Fn(Thing) -> Vec<Rect>,
        damage: &mut Vec<Rect>,
    ) {
        if *notes == self.notes {
            return;
        }
        damage.append(&mut self.areas);
        *self = Self { notes: notes.clone(), ..Self::default() };
        if let Some(inspection) = &notes.inspection {
            self.lay_out_labels(inspection, (size.height as i32 / 600).max(1), handheld, box_of);
            if let Some((plan, scene)) = inspection.plan.as_ref().zip(scene) {
                self.lay_out_plan(plan, scene, inspection.mouse, inspector_dot(size));
            }
            self.lay_out_panel(inspection, inspector_dot(size), Rect { left: handheld.right, ..size.rect() });
        }
        if let Some(alert) = &notes.alert {
            self.lay_out_alert(alert, handheld);
        }
        self.areas = self.areas.iter().filter_map(|area| area.intersect(size.rect())).collect();
        damage.extend(&self.areas);
    }

    pub(super) fn paint(&self, canvas: &mut Canvas<'_>) {
        for item in &self.items {
            match item {
                Item::Box(area, colour) => canvas.fill(*area, *colour),
                Item::Veil(area, colour) => canvas.within(*area).veil(*colour),
                &Item::Text { left, top, dot, ref text, colour }
                    if canvas.clip.intersect(text_box(left, top, dot, text)).is_some() =>
                {
                    for (left, letter) in (left..).step_by(WIDTH as usize * dot as usize).zip(text.chars()) {
                        for (x, y) in dot_matrix::dots(letter) {
                            canvas.fill(Rect::sized(left + x as i32 * dot, top + y as i32 * dot, dot, dot), colour);
                        }
                    }
                }
                Item::Text { .. } => {}
            }
        }
    }

    pub(super) fn is_alert_at(&self, x: i32, y: i32) -> bool {
        self.alert_area.is_some_and(|area| area.contains(x, y))
    }

    /// A strip of LCD across the top, where it hides the least of a game. For fingers it is across the middle, clear of
    /// the ways to and from the menu.
    fn lay_out_alert(&mut self, alert: &Alert, room: Rect) {
        let usual =
            (room.width() as i32 / 240).min(room.height() as i32 / 200).clamp(1, (room.height() as i32 / 540).max(2));
        let dot = alert.touch.map_or(usual, |density| dot_in(room, density).ceil() as i32);
        let letter = WIDTH as i32 * dot;
        let columns = ((room.width() as i32 / letter - 4).max(1) as usize).min(MOST_ALERT_COLUMNS);
        let most = alert.touch.map_or(0, |_| room.height() / pitch(dot) as usize / 2).max(MOST_ALERT_LINES);
        let lines =
            |text: &str, line: fn(String) -> Line| dot_matrix::wrap(text, columns).into_iter().take(most).map(line);
        let lines: Vec<Line> = lines(&alert.heading, Line::Heading)
            .chain(lines(&alert.text, Line::Plain))
            .chain(lines(&alert.advice, Line::Faint))
            .collect();
        let (width, height) = ((columns as i32 + 2) * letter, lines.len() as i32 * pitch(dot) + 4 * dot);
        let above = alert.touch.map_or(0, |_| (room.height() as i32 - height) / 2).max(letter);
        let glass = Rect::sized(room.left + (room.width() as i32 - width) / 2, room.top + above, width, height);
        let case = glass.grown(2 * dot);
        // Two boxes that cross make a case with cut corners.
        self.items.push(Item::Box(Rect { left: case.left + dot, right: case.right - dot, ..case }, CASE));
        self.items.push(Item::Box(Rect { top: case.top + dot, bottom: case.bottom - dot, ..case }, CASE));
        self.items.push(Item::Box(glass, GLASS));
        self.write(&lines, glass, dot, RED);
        self.areas.push(case);
        self.alert_area = Some(case);
    }

    fn lay_out_panel(&mut self, inspection: &Inspection, dot: i32, panel: Rect) {
        let glass = panel.grown(-2 * dot);
        self.items.extend([Item::Box(panel, CASE), Item::Box(glass, GLASS)]);
        let rows = (((glass.bottom - glass.top) / pitch(dot)).max(0) as usize).saturating_sub(inspection.head.len());
        let skipped = inspection.scroll.min(inspection.body.len().saturating_sub(rows));
        let mut lines: Vec<Line> =
            inspection.head.iter().chain(inspection.body.iter().skip(skipped).take(rows)).cloned().collect();
        if let (hidden @ 1.., Some(last)) = (inspection.body.len().saturating_sub(skipped + rows), lines.last_mut()) {
            *last = Line::Faint(format!("{} more lines: Page Down", hidden + 1));
        }
        self.write(&lines, glass, dot, CASE);
        self.areas.push(panel);
    }

    /// Each label sits on its segment, unless another is there already.
    fn lay_out_labels(&mut self, inspection: &Inspection, dot: i32, room: Rect, box_of: impl Fn(Thing) -> Vec<Rect>) {
        for (number, (thing, name)) in inspection.labels.iter().enumerate() {
            let is_pointed_at = inspection.is_pointing && number == 0;
            let dot = dot + i32::from(is_pointed_at);
            for area in box_of(*thing) {
                let width = text_box(0, 0, dot, name).right;
                let left = ((area.left + area.right - width) / 2).min(room.right - width - dot).max(room.left + dot);
                // Under a small segment, so as not to hide it.
                let is_small = area.height() < 5 * (HEIGHT as i32 * dot) as usize;
                let top = if is_small { area.bottom + dot } else { (area.top + area.bottom - HEIGHT as i32 * dot) / 2 };
                let label = text_box(left, top, dot, name).grown(dot);
                if self.areas.iter().all(|taken| taken.intersect(label).is_none()) {
                    let (paper, colour) = if is_pointed_at { (YELLOW, INK) } else { (PAPER, RED) };
                    self.items
                        .extend([Item::Box(label, paper), Item::Text { left, top, dot, text: name.clone(), colour }]);
                    self.areas.push(label);
                }
            }
        }
    }

    /// A heading is written in reverse, on a bar of `accent`.
    fn write(&mut self, lines: &[Line], glass: Rect, dot: i32, accent: u32) {
        for (top, line) in (glass.top..).step_by(pitch(dot) as usize).zip(lines) {
            let (text, colour) = match line {
                Line::Heading(text) => (text, PAPER),
                Line::Plain(text) => (text, INK),
                Line::Faint(text) => (text, FAINT),
            };
            let is_heading = matches!(line, Line::Heading(_));
            if is_heading {
                self.items.push(Item::Box(Rect { top, bottom: top + pitch(dot), ..glass }, accent));
            }
            let top = top + if is_heading { dot } else { 2 * dot };
            self.items.push(Item::Text { left: glass.left + 4 * dot, top, dot, text: text.clone(), colour });
        }
    }
}

fn pitch(dot: i32) -> i32 {
    (HEIGHT as i32 + LEADING) * dot
}

fn text_box(left: i32, top: i32, dot: i32, text: &str) -> Rect {
    Rect::sized(left, top, text.chars().count() as i32 * WIDTH as i32 * dot, HEIGHT as i32 * dot)
}
