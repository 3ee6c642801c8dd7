//! The shelf for fingers: as many planks of cartridges as fill the window, over the label of the chosen one.

use super::plan::{LINE, List, Plan, Space, columns_in, width_of};
use super::tile::{Mark, Tile};
use crate::display::overlay::model::{MOST_ON_A_TOUCH_SHELF, RowValue, RowView, SHELF_COLUMNS, ShelfView, Target};
use crate::display::overlay::painter::{CASE, CREAM, FAINT, INK, OCHRE, Place, RED};
use crate::formats::colour::Colour;

// These are the print's colours, as they come out on the glass.
const HEADER: Colour = Colour(0xDB_E2CE);
const GLAZING: Colour = Colour(0xA8_C4C0);
const ARCH: Colour = Colour(0xBF_CEBD);
const RIM: Colour = Colour(0x5E_9DB3);
const PLANK: [Colour; 2] = [Colour(0x9A_6238), Colour(0xC0_8A52)];
const WALL: Colour = Colour(0xC9_B996);
const LABEL: Colour = Colour(0xE6_E9D6);
const STRIP: Colour = Colour(0xBC_CCAA);

const CARTRIDGE: [f32; 2] = [61.0, 73.5];
/// A cartridge with the room around it, and the plank under it.
const BAY: [f32; 2] = [68.0, 84.0];
const SCALES: [f32; 2] = [0.95, 1.9];
const LOGO: f32 = 118.0;
const PLANTS: f32 = 15.0;

pub(super) fn lay_out(plan: &mut Plan, view: &ShelfView) {
    let mut space = plan.begin(GLAZING, f32::MAX);
    let mut header = Space(space.take_top(plan.finger + 4.0));
    plan.put(header.0, Tile::on(HEADER));
    plan.put(header.take_bottom(1.0), Tile::on(RIM));
    player(plan, view, &mut header);
    let in_a_line: f32 = view.buttons.iter().map(|button| width_of(&button.label) + 30.0).sum();
    match space.width() > space.height() && in_a_line <= header.width() {
        true => buttons(plan, view, Space(header.take_right(in_a_line)), HEADER),
        false => buttons(plan, view, Space(space.take_bottom(plan.finger.max(28.0) + 4.0)), STRIP),
    }
    let scale = (header.width() / LOGO).min(1.15);
    if scale > 0.6 {
        let origin = [-3.0, header.height() / scale / 2.0 - 9.5];
        plan.put(header.take_left(LOGO * scale), Tile::clear(scale).with(Mark::Print { id: "logo", origin }));
    }
    // The arrows take room from the label, which may then take some from the cartridges.
    let with = |arrows: f32| {
        let mut bays = space;
        let wall = Space(bays.take_bottom(Label::height_in(space.width() - arrows).max(plan.finger + 2.0)));
        (Grid::of(bays, view.total), bays, wall, arrows)
    };
    let arrows = if space.width() > space.height() { 2.0 * plan.finger + 3.0 } else { plan.finger + 3.0 };
    let (grid, bays, mut wall, arrows) =
        Some(with(0.0)).filter(|(grid, ..)| grid.places() >= view.total).unwrap_or_else(|| with(arrows));
    cartridges(plan, view, grid, bays);
    plan.put(wall.0, Tile::on(WALL));
    let mut beside = Space(wall.take_right(arrows));
    let first = match beside.height() >= 2.0 * plan.finger && space.width() <= space.height() {
        true => beside.take_top((beside.height() / 2.0).floor()),
        false => beside.take_left((arrows / 2.0).floor()),
    };
    plan.arrows([first, beside.0], grid.places(), WALL);
    Label::lay_out(plan, view, wall.0);
}

/// Its page has all that its arrows would do.
fn player(plan: &mut Plan, view: &ShelfView, header: &mut Space) {
    let (RowValue::Text(name) | RowValue::Stepper(name)) = &view.player.value else { return };
    let (entry, place) = (view.total + view.buttons.len(), header.take_right(width_of(name) + 32.0));
    let ([_, _, width, height], mut tile) = (place, Tile::on(HEADER));
    let is_lit = plan.target(place, Target::Entry(entry));
    let (plate, ink) = if is_lit { (INK, CREAM) } else { (if entry == view.chosen { OCHRE } else { CREAM }, INK) };
    tile.plate([1.0, 3.0, width - 5.0, height - 6.0], 6.0, CASE);
    tile.plate([2.0, 4.0, width - 7.0, height - 8.0], 5.0, plate);
    tile.icon([12.0, height / 2.0], 11.0, view.player.icon, ink);
    tile.text([21.0, (height / 2.0 - 5.0).round()], 0.0, name, ink);
    plan.put(place, tile);
}

/// Each has its icon beside its label if there is room, and otherwise above it.
fn buttons(plan: &mut Plan, view: &ShelfView, mut space: Space, ground: Colour) {
    let (finger, count) = (plan.finger, view.buttons.len() as f32);
    let least = |button: &RowView| finger.max(width_of(&button.label) + 4.0);
    let spare = ((space.width() - view.buttons.iter().map(least).sum::<f32>()) / count).floor();
    plan.put(space.0, Tile::on(ground));
    for (entry, button) in (view.total..).zip(&view.buttons) {
        let place = space.take_left(finger.max(least(button) + spare));
        let ([_, _, width, height], mut tile) = (place, Tile::on(ground));
        let (plate, shade, ink) = match plan.target(place, Target::Entry(entry)) {
            true => (INK, 100, CREAM),
            false if entry == view.chosen => (OCHRE, 100, INK),
            false => (INK, 12, INK),
        };
        tile.wash([1.0, 2.0, width - 2.0, height - 4.0], 5.0, plate, shade);
        let (label, middle) = (plan.wrap(&button.label, columns_in(width), 1).concat(), (height / 2.0).floor());
        if spare >= 22.0 {
            let start = ((width - width_of(&label)) / 2.0).floor() + 8.0;
            tile.icon([start - 10.0, middle], 12.0, button.icon, ink);
            tile.text([start, middle - 5.0], 0.0, &label, ink);
        } else {
            tile.icon([width / 2.0, middle - 6.0], 12.0, button.icon, ink);
            tile.text([width / 2.0 + 0.5, middle + 2.0], 0.5, &label, ink);
        }
        plan.put(place, tile);
    }
}

#[derive(Clone, Copy)]
struct Grid {
    columns: usize,
    rows: usize,
    /// Of a cartridge.
    scale: f32,
}

impl Grid {
    /// The one that shows the most cartridges at a size that can be read, and then the one with the largest.
    fn of(space: Space, total: usize) -> Self {
        let all = (1..=4).flat_map(|rows| (1..=MOST_ON_A_TOUCH_SHELF / rows).map(move |columns| (columns, rows)));
        let all = all.map(|(columns, rows)| {
            let scale = (space.width() / columns as f32 / BAY[0]).min(space.height() / rows as f32 / BAY[1]);
            Self { columns, rows, scale: scale.clamp(0.1, SCALES[1]) }
        });
        let all = Vec::from_iter(all);
        let least = all.iter().map(|grid| grid.scale).fold(0.0, f32::max).min(SCALES[0]);
        let rank = |grid: &Self| (grid.places().min(total), (100.0 * grid.scale) as u32, usize::MAX - grid.places());
        all.iter().copied().filter(|grid| grid.scale >= least).max_by_key(rank).unwrap_or(all[0])
    }

    fn places(self) -> usize {
        self.columns * self.rows
    }
}

fn cartridges(plan: &mut Plan, view: &ShelfView, grid: Grid, mut space: Space) {
    let Grid { columns, rows, scale } = grid;
    let down = (space.height() / rows as f32).floor();
    let has_plants = space.width() - columns as f32 * BAY[0] * scale >= 2.0 * PLANTS;
    let across = ((space.width() - if has_plants { 2.0 * PLANTS } else { 0.0 }) / columns as f32).floor();
    let (step, pitch) = if rows == 1 { (1, across) } else { (columns, down) };
    let list = List { total: view.total, in_sight: grid.places(), step, pitch, is_horizontal: rows == 1 };
    let first = plan.scroll(list, view.scrolled_to, view.cartridge);
    let (_, plank) = (space.take_top(space.height() - down * rows as f32), (5.0 * scale).round());
    for row in 0..rows {
        let mut line = Space(space.take_top(down));
        let mut wood = Space(line.take_bottom(plank));
        plan.put(wood.0, Tile::on(PLANK[0]));
        plan.put(wood.take_top(1.0), Tile::on(PLANK[1]));
        if has_plants {
            plants(plan, line);
        }
        let mut line = line.narrowed(across * columns as f32);
        for entry in (first + row * columns..).take(columns) {
            bay(plan, view, entry, line.take_left(across), scale);
        }
    }
}

fn plants(plan: &mut Plan, mut line: Space) {
    // Where the plank, the header's edge and the right margin are in the print.
    let (foot, head, right) = (line.height() - 97.5, -19.0, PLANTS - 292.0);
    let sides = [
        (line.take_left(PLANTS), 0.0, "left-vine", "flower"),
        (line.take_right(PLANTS), right, "right-vine", "cactus"),
    ];
    for (place, left, vine, pot) in sides {
        let (vine, pot) =
            (Mark::Print { id: vine, origin: [left, head] }, Mark::Print { id: pot, origin: [left, foot] });
        plan.put(place, Tile::on(GLAZING).with(vine).with(pot));
    }
}

/// The cartridge is a tile of its own, so that choosing it does not draw it again.
fn bay(plan: &mut Plan, view: &ShelfView, entry: usize, place: Place, scale: f32) {
    let ([left, top, width, height], mut tile) = (place, Tile::on(GLAZING));
    let [wide, tall] = CARTRIDGE.map(|side| (side * scale).ceil());
    let [x, y] = [((width - wide + scale) / 2.0).round(), height - tall + scale.floor()];
    let radius = (width / 2.0 - 2.0).min(40.0);
    tile.plate([1.0, 3.0, width - 2.0, height + radius], radius, ARCH);
    let is_pressed = entry < view.total && plan.target(place, Target::Entry(entry));
    if is_pressed || entry == view.chosen && entry < view.total {
        let frame = |rim: f32| [x - rim, y - rim, wide - scale + 2.0 * rim, tall + 12.0];
        tile.plate(frame(3.0 * scale), 6.0 * scale, INK);
        tile.plate(frame(2.0 * scale), 5.0 * scale, if is_pressed { INK } else { OCHRE });
    }
    plan.put(place, tile);
    let cartridge = entry.checked_sub(view.first).and_then(|place| view.cartridges.get(place));
    plan.put([left + x, top + y, wide, tall], Tile::clear(scale).with(Mark::Cartridge(cartridge.cloned())));
}

/// What is said of whatever is chosen.
struct Label;

impl Label {
    /// Its columns, and the lines of its text and of its footnote.
    fn parts_in(width: f32) -> [usize; 3] {
        let columns = columns_in(width - 16.0);
        let lines_for = |letters: usize| if letters <= columns { 1 } else { letters.div_ceil(columns.max(7) - 6) };
        [columns, lines_for(2 * SHELF_COLUMNS), lines_for(SHELF_COLUMNS)]
    }

    fn height_in(width: f32) -> f32 {
        let [_, about, footnote] = Self::parts_in(width);
        LINE * (about + footnote) as f32 + 26.0
    }

    fn lay_out(plan: &mut Plan, view: &ShelfView, place: Place) {
        let ([_, _, width, height], mut tile) = (place, Tile::on(WALL));
        let [columns, of_the_text, of_the_footnote] = Self::parts_in(width);
        tile.plate([3.0, 3.0, width - 6.0, height - 6.0], 4.0, RIM);
        tile.plate([4.0, 4.0, width - 8.0, height - 8.0], 3.0, LABEL);
        let heading = plan.wrap(&view.heading, 40, 1).concat();
        tile.heading([8.0, 4.0, width - 22.0 - width_of(&view.aside), 17.0], &heading, CASE);
        tile.text([width - 8.0, 8.0], 1.0, &view.aside, FAINT);
        let footnote = plan.wrap(&view.footnote.label, columns.saturating_sub(2), of_the_footnote);
        let about = plan.wrap(&view.about, columns, of_the_text + of_the_footnote - footnote.len());
        tile.lines([8.0, 20.0], &about, INK);
        let (top, colour) =
            (height - 6.0 - LINE * footnote.len() as f32, if view.footnote.icon == "trophy" { CASE } else { RED });
        tile.icon([12.5, top + 5.0], 9.0, view.footnote.icon, colour);
        tile.lines([20.0, top], &footnote, colour);
        plan.put(place, tile);
    }
}
