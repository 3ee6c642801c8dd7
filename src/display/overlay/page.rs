//! The layout of a menu's page, and of a badge: small LCDs in cases of their own.

use super::model::{
    Badge, CodeView, Hint, PAGE_COLUMNS, PAGE_ROWS, PageView, Pane, ROWS_BESIDE_A_CODE, RowValue, RowView, Target,
};
use super::painter::{CASE, CREAM, FAINT, GLASS, GREEN, INK, Masks, OCHRE, Painter, Panel, Place, dot_within};
use super::{code, keyboard};
use crate::display::geometry::{Rect, Size};
use crate::display::raster::Sprite;
use crate::formats::colour::Colour;
use crate::machine::{Lcd, dot_matrix};

const WIDTH: f32 = 252.0;
const HEIGHT: f32 = 186.0;
const LEFT: f32 = 12.0;
const RIGHT: f32 = WIDTH - LEFT;
const BODY_TOP: f32 = 30.0;
const ROW: f32 = 13.0;
const LINE: f32 = 11.5;
const BODY_BOTTOM: f32 = BODY_TOP + PAGE_ROWS as f32 * ROW;
const PANE: Place = [144.0, BODY_TOP + 1.0, RIGHT - 144.0, 103.0];
const CODE: Place = [RIGHT - 114.0, BODY_TOP - 1.0, 116.0, 116.0];
const COLUMNS_BESIDE_A_CODE: usize = 18;
const WHITE: Colour = Colour(0xFF_FFFF);

/// Draws the game's screens as large as fits a size.
pub(super) type Miniature<'a> = &'a mut dyn FnMut(&Lcd, Size) -> Sprite;

struct Layout<'a> {
    painter: Painter<'a>,
    glass: Colour,
    faint: Colour,
}

fn unit_in(room: Rect) -> f32 {
    dot_within((room.width() as f32 / WIDTH).min(0.97 * room.height() as f32 / HEIGHT))
}

/// A blank in the middle of `room`; `down` is the share of the spare height that is above it.
fn blank(room: Rect, width: f32, height: f32, down: f32) -> Sprite {
    let (width, height) = ((width.ceil() as i32).max(1), (height.ceil() as i32).max(1));
    let left = (room.left + room.right - width) / 2;
    let top = room.top + (down * (room.height() as i32 - height) as f32) as i32;
    Sprite::blank(Rect::sized(left, top, width, height))
}

pub(super) fn page(
    view: &PageView,
    room: Rect,
    is_high_contrast: bool,
    masks: &mut Masks,
    small: Miniature<'_>,
) -> Panel {
    let unit = unit_in(room);
    let painter = Painter::new(blank(room, WIDTH * unit, HEIGHT * unit, 0.5), unit, masks);
    let (glass, faint) = if is_high_contrast { (WHITE, Colour(0x3A_443C)) } else { (GLASS, FAINT) };
    let mut layout = Layout { painter, glass, faint };
    layout.case(view);
    layout.text(view);
    layout.rows(view);
    view.detail.iter().for_each(|lines| layout.detail(lines, view.rows.len()));
    if let Some(keys) = &view.keyboard {
        let place = [LEFT - 1.0, BODY_TOP, RIGHT - LEFT + 2.0, BODY_BOTTOM - BODY_TOP + 1.0];
        keyboard::draw(&mut layout.painter, keys, view.chosen, place, glass);
    }
    view.pane.iter().for_each(|pane| layout.pane(pane, small));
    view.code.iter().for_each(|code| layout.code(code));
    layout.painter.line(LEFT, BODY_BOTTOM + 4.0, &view.note, PAGE_COLUMNS, faint);
    view.left_out.iter().for_each(|line| layout.painter.note_as_cut(line));
    view.hints.iter().fold(LEFT, |left, each| hint(&mut layout.painter, left, HEIGHT - 18.0, each, CREAM, CASE) + 8.0);
    layout.painter.finish()
}

impl Layout<'_> {
    fn case(&mut self, view: &PageView) {
        let painter = &mut self.painter;
        painter.plate([0.0, 0.0, WIDTH, HEIGHT], 8.0, CASE);
        painter.wash([1.0, 1.0, WIDTH - 2.0, HEIGHT - 2.0], 7.0, Colour(0x3F_B598), 100);
        painter.plate([1.0, 2.0, WIDTH - 2.0, HEIGHT - 4.0], 7.0, GREEN);
        let screen = [7.0, 26.0, WIDTH - 14.0, BODY_BOTTOM - 9.0];
        painter.plate([screen[0] - 1.5, screen[1] - 1.5, screen[2] + 3.0, screen[3] + 3.0], 4.0, CASE);
        painter.plate(screen, 2.5, self.glass);
        painter.wash([screen[0], screen[1], screen[2], 1.5], 0.7, INK, 16);
        painter.wash([LEFT, BODY_BOTTOM + 1.5, RIGHT - LEFT, 0.5], 0.0, INK, 25);
        painter.icon(LEFT, 7.0, 13.0, view.icon, OCHRE);
        painter.heading([LEFT + 18.0, 4.5, RIGHT - LEFT - 40.0, 18.0], 0.0, &view.title, CREAM);
        painter.plate([RIGHT - 14.0, 6.5, 14.0, 14.0], 6.9, CASE);
        painter.icon(RIGHT - 11.0, 9.5, 8.0, "no", CREAM);
        painter.target([RIGHT - 20.0, 2.0, 28.0, 22.0], Target::Back);
    }

    fn text(&mut self, view: &PageView) {
        let spare = BODY_BOTTOM - BODY_TOP - ROW * view.rows.len() as f32 - LINE * view.text.len() as f32;
        let icon = if view.is_brief && spare > 44.0 { 36.0 } else { 0.0 };
        let top = BODY_TOP + if view.is_brief { (spare + icon) / 2.0 } else { 1.0 };
        if icon > 0.0 {
            self.painter.icon(WIDTH / 2.0 - 15.0, top - icon, 30.0, view.icon, INK);
        }
        for (number, line) in view.text.iter().enumerate() {
            let left = if view.is_brief { (WIDTH - self.painter.width_of(line, 1.0)) / 2.0 } else { LEFT };
            self.painter.text(left, top + LINE * number as f32, line, 1.0, INK);
        }
    }

    /// It has the room that so many rows leave.
    fn detail(&mut self, lines: &[String], rows: usize) {
        let room = ((BODY_BOTTOM - BODY_TOP - ROW * rows as f32 - 3.0) / LINE) as usize;
        let (shown, rest) = lines.split_at(lines.len().min(room));
        let top = BODY_BOTTOM - LINE * shown.len().max(3).min(room) as f32 - 2.0;
        self.painter.wash([LEFT - 2.0, top, RIGHT - LEFT + 4.0, BODY_BOTTOM - top], 3.0, INK, 8);
        for (number, line) in shown.iter().enumerate() {
            self.painter.text(LEFT, top + 2.0 + LINE * number as f32, line, 1.0, INK);
        }
        rest.iter().for_each(|line| self.painter.note_as_cut(line));
    }

    /// Under text, they stand at the bottom.
    fn rows(&mut self, view: &PageView) {
        let top = if view.text.is_empty() { BODY_TOP } else { BODY_BOTTOM - ROW * view.rows.len() as f32 };
        let scrolls = view.total > view.rows.len();
        let beside = view.code.as_ref().map(|_| CODE[0] - 2.0).or(view.pane.as_ref().map(|_| PANE[0] - 5.0));
        let right = beside.unwrap_or(RIGHT + 2.0) - if scrolls { 11.0 } else { 0.0 };
        let pitch = ROW.min((BODY_BOTTOM - BODY_TOP) / view.rows.len() as f32);
        for (number, row) in view.rows.iter().enumerate() {
            let place = [LEFT - 2.0, top + pitch * number as f32, right - LEFT + 2.0, pitch];
            self.row(row, view.first + number, view.first + number == view.chosen, place);
        }
        if scrolls {
            let bottom = top + pitch * view.rows.len() as f32;
            let (painter, track) = (&mut self.painter, bottom - top - 22.0);
            let thumb = (track * view.rows.len() as f32 / view.total as f32).max(5.0);
            let along = (track - thumb) * view.first as f32 / (view.total - view.rows.len()) as f32;
            painter.wash([right + 4.5, top + 11.0, 3.0, track], 1.4, INK, 14);
            painter.plate([right + 4.5, top + 11.0 + along, 3.0, thumb], 1.4, INK);
            painter.icon(right + 2.0, top + 1.0, 8.0, "up", INK);
            painter.icon(right + 2.0, bottom - 9.0, 8.0, "down", INK);
            let half = (bottom - top) / 2.0;
            painter.target([right, top, 14.0, half], Target::Scroll { forward: false });
            painter.target([right, top + half, 14.0, half], Target::Scroll { forward: true });
        }
    }

    fn row(&mut self, row: &RowView, entry: usize, is_chosen: bool, place: Place) {
        let ([left, top, width, height], painter) = (place, &mut self.painter);
        let top = top + (height - ROW) / 2.0;
        let ink = if row.is_faint { self.faint } else { INK };
        let (colour, line) = (if is_chosen { self.glass } else { ink }, top + 1.8);
        if is_chosen {
            painter.plate(place, 3.0, ink);
        }
        painter.target(place, Target::Entry(entry));
        painter.icon(left + 3.0, top + 1.5, 10.0, row.icon, colour);
        let (start, mut end) = (left + 17.0, left + width - 3.0);
        let columns = |end: f32| ((end - start) / dot_matrix::WIDTH as f32).max(0.0) as usize;
        match &row.value {
            RowValue::None => {}
            RowValue::Switch(on) => {
                end -= 15.0;
                painter.icon(end, top - 1.0, 15.0, if *on { "switch-on" } else { "switch-off" }, colour);
            }
            RowValue::Text(value) => {
                let value = painter.clipped(value, columns(end).saturating_sub(row.label.chars().count().min(14) + 1));
                end -= painter.width_of(&value, 1.0);
                painter.text(end, line, &value, 1.0, colour);
            }
            RowValue::Stepper(value) => {
                let room = painter.width_of(value, 1.0).max(if width < 150.0 { 30.0 } else { 76.0 }) + 20.0;
                end -= room;
                painter.centred_text(end + room / 2.0, line, value, 1.0, colour);
                for (forward, icon, at) in [(false, "left", end), (true, "right", end + room - 8.0)] {
                    painter.icon(at, top + 2.5, 8.0, icon, colour);
                    let half = if forward { end + room / 2.0 } else { end - 4.0 };
                    painter.target([half, top, room / 2.0 + 4.0, ROW], Target::Step { entry, forward });
                }
            }
        }
        painter.line(start, line, &row.label, columns(end), colour);
    }

    /// Its words are under the rows. A long link is in letters of half the size.
    fn code(&mut self, view: &CodeView) {
        let (painter, top) = (&mut self.painter, BODY_TOP + ROW * ROWS_BESIDE_A_CODE as f32 + 1.0);
        code::draw(painter, view, CODE);
        let caption = dot_matrix::wrap(&view.caption, COLUMNS_BESIDE_A_CODE);
        let room = (BODY_BOTTOM + 1.0 - top) / 10.0 - caption.len() as f32;
        let scale = if view.lines(COLUMNS_BESIDE_A_CODE).len() as f32 <= room { 1.0 } else { 0.5 };
        let link = view.lines((COLUMNS_BESIDE_A_CODE as f32 / scale) as usize);
        let mut top = top.max(BODY_BOTTOM - 10.0 * (caption.len() as f32 + scale * link.len() as f32));
        let caption = caption.iter().map(|line| (line, 1.0, INK));
        for (line, scale, colour) in caption.chain(link.iter().map(|line| (line, scale, self.faint))) {
            if top + 10.0 * scale > BODY_BOTTOM + 1.0 {
                painter.note_as_cut(line);
            } else {
                painter.text(LEFT, top - 5.0 * (1.0 - scale), line, scale, colour);
            }
            top += 10.0 * scale;
        }
    }

    fn pane(&mut self, pane: &Pane, small: Miniature<'_>) {
        let ([left, top, width, height], painter) = (PANE, &mut self.painter);
        painter.wash(PANE, 3.0, INK, 9);
        match &pane.lcd {
            Some(lcd) => screens(painter, lcd, [left + 2.0, top + 2.0, width - 4.0, height - 4.0], small),
            None => painter.icon(left + width / 2.0 - 16.0, top + height / 2.0 - 16.0, 32.0, "save", Colour(0x9A_A591)),
        }
        let caption = painter.clipped(&pane.caption, 16);
        painter.centred_text(left + width / 2.0, top + height + 3.0, &caption, 1.0, INK);
    }
}

/// The game, in the middle of a place.
pub(super) fn screens(painter: &mut Painter<'_>, lcd: &Lcd, place: Place, small: Miniature<'_>) {
    let room = painter.pixels(place);
    let mut picture = small(lcd, Size::clamped(room.width() as u32, room.height() as u32));
    let spare = |room: usize, taken: usize| (room as i32 - taken as i32) / 2;
    let (x, y) = (spare(room.width(), picture.area.width()), spare(room.height(), picture.area.height()));
    picture.area = picture.area.moved((room.left + x, room.top + y));
    picture.paint(&mut painter.canvas());
}

/// A key cap and what it does. Gives the place where it ends.
pub(super) fn hint(painter: &mut Painter<'_>, left: f32, top: f32, hint: &Hint, cap: Colour, on_cap: Colour) -> f32 {
    let key = painter.clipped(&hint.key, 12);
    let width = painter.width_of(&key, 1.0) + 5.0;
    painter.plate([left, top, width, 12.0], 3.0, cap);
    painter.text(left + 3.0, top + 1.3, &key, 1.0, on_cap);
    painter.text(left + width + 4.0, top + 1.3, &hint.does, 1.0, cap)
}

/// `dot` is that of the letters for fingers, which are larger and so need more lines.
pub(super) fn badge(badge: &Badge, room: Rect, down: f32, dot: Option<f32>, masks: &mut Masks) -> Panel {
    let unit = dot.unwrap_or(dot_within(unit_in(room) * 0.75).max(unit_in(room).min(1.5)));
    let most = if dot.is_some() { 8 } else { 4 };
    let columns = (room.width() as f32 / unit / 6.0) as usize;
    let lines = dot_matrix::wrap(&badge.text, columns.saturating_sub(7).min(72));
    let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
    let (width, height) = (6.0 * longest as f32 + 28.0, 11.0 * lines.len().min(most) as f32 + 9.0);
    let mut painter = Painter::new(blank(room, width * unit, height * unit, down), unit, masks);
    painter.plate([0.0, 0.0, width, height], 6.0, CASE);
    painter.plate([2.0, 2.0, width - 4.0, height - 4.0], 4.0, GLASS);
    painter.icon(6.0, 4.5, 11.0, badge.icon, INK);
    for (number, line) in lines.iter().take(most).enumerate() {
        painter.text(22.0, 5.3 + 11.0 * number as f32, line, 1.0, INK);
    }
    lines.iter().skip(most).for_each(|line| painter.note_as_cut(line));
    painter.finish()
}
