//! A page for fingers: a case as large as the window, with its title and the way back above the glass.

use super::plan::{LINE, List, Plan, Space, columns_in};
use super::tile::{Mark, Tile};
use super::{keyboard, row};
use crate::display::overlay::model::{CodeView, PAGE_COLUMNS, PageView, Pane, Target};
use crate::display::overlay::painter::{CASE, CREAM, GREEN, INK, OCHRE, Place};
use crate::formats::colour::Colour;
use crate::machine::dot_matrix;

const WIDEST: f32 = 640.0;
const WIDEST_TEXT: f32 = 370.0;
const WIDEST_ANSWER: f32 = 260.0;
const NARROWEST_COLUMN: f32 = 150.0;
const LINE_OF_TEXT: f32 = 13.0;
const LARGE_ICON: f32 = 44.0;
const SCROLL_BAR: f32 = 6.0;
const LETTERS_OF_DETAIL: usize = 3 * PAGE_COLUMNS;
/// Every page has a picture of the same size, since making one is slow. It leaves room for so many rows.
const ROWS_UNDER_A_PANE: f32 = 10.0;
const PANE_HEIGHTS: [f32; 2] = [64.0, 160.0];
const PANE_WIDTH: f32 = 124.0;

pub(super) fn lay_out(plan: &mut Plan, view: &PageView) {
    let mut space = plan.begin(GREEN, WIDEST);
    header(plan, view, Space(space.take_top(plan.finger + 2.0)));
    let mut space = glass(plan, space);
    match &view.keyboard {
        Some(keys) => keyboard::lay_out(plan, keys, view, space),
        None if !view.text.is_empty() => text(plan, view, space),
        None => {
            view.pane.iter().for_each(|it| pane(plan, it, &mut space));
            view.code.iter().for_each(|it| code(plan, it, &mut space));
            rows(plan, view, space);
        }
    }
}

fn header(plan: &mut Plan, view: &PageView, mut space: Space) {
    let (back, middle) = (space.take_right(plan.finger + 8.0), space.height() / 2.0);
    let is_pressed = plan.target(back, Target::Back);
    let mut tile = Tile::on(GREEN);
    tile.plate([back[2] / 2.0 - 11.0, middle - 11.0, 22.0, 22.0], 10.9, if is_pressed { CREAM } else { CASE });
    tile.icon([back[2] / 2.0, middle], 12.0, "no", if is_pressed { CASE } else { CREAM });
    plan.put(back, tile);
    let mut tile = Tile::on(GREEN);
    tile.icon([17.0, middle], 15.0, view.icon, OCHRE);
    tile.heading([31.0, middle - 10.0, space.width() - 32.0, 20.0], &view.title, CREAM);
    plan.put(space.0, tile);
}

/// Gives the room on it. Only its two ends need drawing.
fn glass(plan: &mut Plan, mut space: Space) -> Space {
    let _margins = [space.take_left(3.0), space.take_right(3.0), space.take_bottom(3.0)];
    for (place, top) in [(space.take_top(4.0), 0.0), (space.take_bottom(4.0), -8.0)] {
        let mut tile = Tile::on(GREEN);
        tile.plate([0.0, top, place[2], 12.0], 4.0, CASE);
        tile.plate([1.0, top + 1.0, place[2] - 2.0, 10.0], 3.0, plan.glass);
        plan.put(place, tile);
    }
    [space.take_left(1.0), space.take_right(1.0)].into_iter().for_each(|rim| plan.put(rim, Tile::on(CASE)));
    plan.put(space.0, Tile::on(plan.glass));
    let _margins = [space.take_left(3.0), space.take_right(3.0)];
    space
}

/// Above the rows or beside them, if there is room.
fn pane(plan: &mut Plan, pane: &Pane, space: &mut Space) {
    let spare = (space.height() - ROWS_UNDER_A_PANE * plan.finger.max(2.0 * LINE + 5.0) - 28.0).min(PANE_HEIGHTS[1]);
    let place = if space.width() > space.height() && space.width() >= PANE_WIDTH + 2.0 * NARROWEST_COLUMN + 4.0 {
        let [left, top, width, height] = space.take_right(PANE_WIDTH + 4.0);
        [left + 4.0, top, width - 4.0, height]
    } else if spare >= PANE_HEIGHTS[0] {
        space.take_top(spare)
    } else {
        return;
    };
    let ([_, _, width, height], mut tile) = (place, Tile::on(plan.glass));
    let caption = plan.wrap(&pane.caption, columns_in(width), 1).concat();
    tile.text([width / 2.0, height - 13.0], 0.5, &caption, INK);
    match &pane.lcd {
        Some(lcd) => tile = tile.with(Mark::Screens(lcd.clone(), [2.0, 2.0, width - 4.0, height - 18.0])),
        None => tile.icon([width / 2.0, height / 2.0], LARGE_ICON, "save", Colour(0x9A_A591)),
    }
    plan.put(place, tile);
}

/// Above the rows, or beside them in a wide window. Its place does not depend on its words, so the rows stay put.
fn code(plan: &mut Plan, view: &CodeView, space: &mut Space) {
    let place = match space.width() > space.height() {
        true => space.take_right((space.width() * 0.45).floor()),
        false => space.take_top((space.height() * 0.52).min(space.width() + 4.0 * LINE).floor()),
    };
    let ([_, _, width, height], mut tile) = (place, Tile::on(plan.glass));
    let columns = columns_in(width - 6.0);
    let (caption, link) = (plan.wrap(&view.caption, columns, 4), view.lines(columns));
    let side = (height - LINE * (caption.len() + link.len()).max(3) as f32 - 7.0).clamp(1.0, (width - 6.0).max(1.0));
    let lines = caption.iter().map(|line| (line, INK)).chain(link.iter().map(|line| (line, plan.faint)));
    for (number, (line, colour)) in lines.enumerate() {
        tile.text([width / 2.0, side + 5.0 + LINE * number as f32], 0.5, line, colour);
    }
    plan.put(place, tile.with(Mark::Code(view.clone(), [((width - side) / 2.0).floor(), 2.0, side, side])));
}

/// In two columns if only then are they all in sight.
fn rows(plan: &mut Plan, view: &PageView, whole: Space) {
    let total = view.rows.len();
    for columns in [1, 2].into_iter().filter(|&it| it == 1 || whole.width() >= 2.0 * NARROWEST_COLUMN + 4.0) {
        let (mut space, down) = (whole, total.div_ceil(columns).max(1));
        let (foot, width) = (Foot::take(plan, view, &mut space, false), (whole.width() + 4.0) / columns as f32 - 4.0);
        let (least, most) =
            (row::height_of(&view.rows, width.floor(), plan.finger), (space.height() / down as f32).floor());
        if least <= most {
            let ([left, top, ..], pitch) = (space.0, most.min(least + 7.0));
            for (entry, row) in view.rows.iter().enumerate() {
                let [x, y] = [(width.floor() + 4.0) * (entry / down) as f32, pitch * (entry % down) as f32];
                row::lay_out(plan, row, entry, entry == view.chosen, [left + x, top + y, width.floor(), pitch]);
            }
            return foot.lay_out(plan, view, total);
        }
    }
    let mut space = whole;
    let (foot, bar) = (Foot::take(plan, view, &mut space, true), space.take_right(SCROLL_BAR));
    let least = row::height_of(&view.rows, space.width(), plan.finger);
    let in_sight = ((space.height() / least) as usize).max(1);
    let pitch = (space.height() / in_sight as f32).floor().max(least);
    let list = List { total, in_sight, step: 1, pitch, is_horizontal: false };
    let first = plan.scroll(list, view.scrolled_to, view.chosen);
    for (entry, row) in view.rows.iter().enumerate().skip(first).take(in_sight) {
        row::lay_out(plan, row, entry, entry == view.chosen, space.take_top(pitch));
    }
    scroll_bar(plan, bar, list, first);
    foot.lay_out(plan, view, in_sight);
}

/// Its few rows stay where they are, while the text above them scrolls if it must.
fn text(plan: &mut Plan, view: &PageView, whole: Space) {
    let whole = whole.narrowed(WIDEST_TEXT);
    let columns = columns_in(whole.width() - 2.0 * SCROLL_BAR);
    let lines = dot_matrix::wrap(&view.text.join("\n"), columns);
    let width = if view.is_brief { whole.width().min(WIDEST_ANSWER) } else { whole.width() };
    let pitch = row::height_of(&view.rows, width, plan.finger) + 4.0;
    let (of_rows, of_lines) = (pitch * view.rows.len() as f32, LINE_OF_TEXT * lines.len() as f32 + 8.0);
    let mut space = whole;
    let mut foot = Foot::take(plan, view, &mut space, false);
    if of_rows + of_lines > space.height() {
        space = whole;
        foot = Foot::take(plan, view, &mut space, true);
    }
    if view.is_brief {
        let spare = (space.height() - of_rows - of_lines).max(0.0);
        let icon = if spare > LARGE_ICON + 16.0 { LARGE_ICON + 12.0 } else { 0.0 };
        let _margins =
            [space.take_top(((spare - icon) / 2.0).floor()), space.take_bottom(((spare - icon) / 2.0).floor())];
        let (place, mut tile) = (Space(space.take_top(icon)).narrowed(icon).0, Tile::on(plan.glass));
        tile.icon([icon / 2.0, icon / 2.0 - 3.0], LARGE_ICON, view.icon, INK);
        plan.put(place, tile);
    }
    let mut below = Space(space.take_bottom(of_rows)).narrowed(width);
    for (entry, row) in view.rows.iter().enumerate() {
        row::lay_out(plan, row, entry, entry == view.chosen, below.take_top(pitch));
    }
    let (_margins, bar) = ([space.take_top(3.0), space.take_left(SCROLL_BAR)], space.take_right(SCROLL_BAR));
    let in_sight = ((space.height() / LINE_OF_TEXT) as usize).max(1);
    let list = List { total: lines.len(), in_sight, step: 1, pitch: LINE_OF_TEXT, is_horizontal: false };
    let (first, along) = (plan.scroll(list, view.scrolled_to, 0), if view.is_brief { 0.5 } else { 0.0 });
    for line in lines.iter().skip(first).take(in_sight) {
        let mut tile = Tile::on(plan.glass);
        tile.text([along * space.width(), 1.0], along, line, INK);
        plan.put(space.take_top(LINE_OF_TEXT), tile);
    }
    scroll_bar(plan, bar, list, first);
    foot.lay_out(plan, view, in_sight);
}

fn scroll_bar(plan: &mut Plan, place: Place, List { total, in_sight, .. }: List, first: usize) {
    if total > in_sight {
        let (track, mut tile) = (place[3] - 4.0, Tile::on(plan.glass));
        let thumb = (track * in_sight as f32 / total as f32).max(8.0);
        tile.wash([3.0, 2.0, 3.0, track], 1.4, INK, 14);
        tile.plate([3.0, 2.0 + (track - thumb) * first as f32 / (total - in_sight) as f32, 3.0, thumb], 1.4, INK);
        plan.put(place, tile);
    }
}

/// What is said of the chosen row, and beside it the arrows of a list.
pub(super) struct Foot {
    note: Place,
    arrows: [Place; 2],
}

impl Foot {
    /// It has room for any row's note, so that nothing moves under a finger when another is chosen.
    pub(super) fn take(plan: &Plan, view: &PageView, space: &mut Space, has_arrows: bool) -> Self {
        let arrow = if has_arrows { plan.finger + 3.0 } else { 0.0 };
        let columns = columns_in(space.width() - 2.0 * arrow - 4.0);
        let lines_for = |letters: usize| if letters <= columns { 1 } else { letters.div_ceil(columns.max(5) - 4) };
        let lines = lines_for(PAGE_COLUMNS) + view.detail.as_ref().map_or(0, |_| lines_for(LETTERS_OF_DETAIL));
        let height = if view.is_brief && view.note.is_empty() { 0.0 } else { LINE * lines as f32 + 4.0 };
        let mut foot = Space(space.take_bottom(height.max(arrow)));
        let mut beside = Space(Space(foot.take_right(2.0 * arrow)).take_bottom(plan.finger + 1.0));
        Self { arrows: [beside.take_left(arrow), beside.0], note: foot.0 }
    }

    /// A longer note than was planned for grows over the rows.
    pub(super) fn lay_out(self, plan: &mut Plan, view: &PageView, in_sight: usize) {
        let ([left, top, width, height], mut tile) = (self.note, Tile::on(plan.glass));
        let detail = plan.wrap(&view.detail.clone().unwrap_or_default().join(" "), columns_in(width - 4.0), 8);
        let note = plan.wrap(&view.note, columns_in(width - 4.0), 4);
        let needed = LINE * (detail.len() + note.len()) as f32 + 4.0;
        let above = if detail.is_empty() { ((height - needed) / 2.0).max(0.0).floor() } else { 0.0 };
        let below = tile.lines([3.0, above + 3.0], &detail, INK);
        tile.lines([3.0, below], &note, plan.faint);
        if !detail.is_empty() || !note.is_empty() {
            plan.put([left, top + (height - needed).min(0.0), width, height.max(needed)], tile);
        }
        plan.arrows(self.arrows, in_sight, plan.glass);
    }
}
