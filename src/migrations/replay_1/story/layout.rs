//! Where things lay on 0.1.0's glass, and which of them the pointer is on.

use super::state::{Spot, State, VERBS, tools};
use crate::cores::adventure::floor::Point;
use crate::cores::adventure::story::{Scene, Story, Verb};
use crate::cores::cell::Cell;

pub(super) const LIST_ROWS: usize = 4;
pub(super) const SLOT_COLUMNS: usize = 5;
const SLOTS: usize = 2 * SLOT_COLUMNS;
/// The corner and the size of the part of the glass that a scene is fitted into.
const ROOM: [[i64; 2]; 2] = [[0, 40], [1168, 506]];

struct Grid {
    name: &'static str,
    corner: [f32; 2],
    size: [f32; 2],
    step: [f32; 2],
    counts: [usize; 2],
}

const GRIDS: [Grid; 7] = [
    Grid { name: "floor", corner: [4., 43.], size: [20., 20.], step: [20., 20.], counts: [58, 25] },
    Grid { name: "panel", corner: [4., 560.], size: [20., 10.], step: [20., 10.], counts: [58, 14] },
    Grid { name: "verb", corner: [12., 567.], size: [88., 124.], step: [92., 124.], counts: [4, 1] },
    Grid { name: "row", corner: [152., 569.], size: [968., 30.], step: [968., 30.], counts: [1, LIST_ROWS] },
    Grid { name: "scroll", corner: [1122., 570.], size: [30., 30.], step: [30., 88.], counts: [1, 2] },
    Grid { name: "tool", corner: [781., 567.], size: [48., 39.], step: [48., 42.5], counts: [1, 3] },
    Grid { name: "slot", corner: [836., 567.], size: [61., 60.], step: [65., 64.], counts: [SLOT_COLUMNS, 2] },
];

#[derive(Clone, Copy)]
pub(super) enum Part {
    Floor(Point),
    Spot(Spot),
    Verb(Verb),
    MoreOfTheBag,
    Row(usize),
    Scroll { is_back: bool },
    Nothing,
}

impl Grid {
    fn called(name: &str) -> Option<&'static Self> {
        GRIDS.iter().find(|grid| grid.name == name)
    }

    fn middle(&self, cell: [usize; 2]) -> Point {
        [0, 1].map(|axis| (self.corner[axis] + cell[axis] as f32 * self.step[axis] + self.size[axis] / 2.) as i32)
    }

    /// Counted row by row. The gaps between cells belong to them too.
    fn cell_at(&self, point: Point) -> Option<usize> {
        let [columns, rows] = self.counts;
        (0..columns * rows).find(|cell| {
            let middle = self.middle([cell % columns, cell / columns]);
            (0..2).all(|axis| 2 * (point[axis] - middle[axis]).abs() <= self.size[axis] as i32 + 4)
        })
    }
}

/// A bag that does not fit gives its last slot to turning the page.
pub(super) fn slots_a_page(items: usize) -> usize {
    if items > SLOTS { SLOTS - 1 } else { SLOTS }
}

pub(super) fn part_called(pointer: &str, story: &Story, state: &State) -> Option<Part> {
    let Cell { grid, column, row } = pointer.contains('.').then(|| Cell::from(pointer.to_owned()))?;
    let point = Grid::called(&grid).map_or([0; 2], |grid| grid.middle([column, row]));
    let on = |grid: &str| Grid::called(grid)?.cell_at(point);
    let (rows, bag) = (state.rows(story).len(), &state.progress.bag);
    let part = if rows > 0 {
        let scroll = on("scroll").filter(|_| rows > LIST_ROWS).map(|cell| Part::Scroll { is_back: cell == 0 });
        let row = on("row").map(|row| state.panel.row / LIST_ROWS * LIST_ROWS + row);
        scroll.or(row.filter(|&row| row < rows).map(Part::Row))
    } else if !state.is_exploring() {
        None
    } else if grid == "floor" {
        Some(in_the_room(point, story, state))
    } else if let Some(slot) = on("slot") {
        let pages = || bag.chunks(slots_a_page(bag.len()));
        let page = pages().nth(state.panel.bag_page).or_else(|| pages().next_back()).unwrap_or_default();
        let more = (slot + 1 == SLOTS && bag.len() > SLOTS).then_some(Part::MoreOfTheBag);
        more.or(page.get(slot).map(|&item| Part::Spot(Spot::Thing(item))))
    } else {
        let tool = on("tool").and_then(|tool| tools(story).get(tool)).map(|&tool| Part::Spot(Spot::Tool(tool)));
        tool.or(on("verb").map(|verb| Part::Verb(VERBS[verb])))
    };
    Some(part.unwrap_or(Part::Nothing))
}

/// Of things that overlap, the smallest wins.
fn in_the_room(on_the_glass: Point, story: &Story, state: &State) -> Part {
    let under = |point: Point| in_the_scene(state.scene(story), point);
    let (point, slack) = (under(on_the_glass), under([11, 0])[0] - under([0, 0])[0]);
    let things = state.progress.present(story).map(|thing| (thing, story.things[thing].area)).filter(|(_, area)| {
        (0..2).all(|axis| (area[axis] - slack..=area[axis] + area[axis + 2] + slack).contains(&point[axis]))
    });
    let smallest = things.min_by_key(|(_, area)| i64::from(area[2]) * i64::from(area[3]));
    smallest.map_or(Part::Floor(point), |(thing, _)| Part::Spot(Spot::Thing(thing)))
}

fn in_the_scene(scene: &Scene, on_the_glass: Point) -> Point {
    let ([corner, room], size) = (ROOM, scene.size.map(i64::from));
    let filled = usize::from(room[0] * size[1] > room[1] * size[0]);
    [0, 1].map(|axis| {
        let margin = corner[axis] + (room[axis] - size[axis] * room[filled] / size[filled]) / 2;
        ((i64::from(on_the_glass[axis]) - margin) * size[filled] / room[filled]) as i32
    })
}
