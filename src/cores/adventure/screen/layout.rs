//! Where the panel's parts lie, and which of them the pointer is on.

use std::collections::BTreeMap;

use crate::cartridge::{Cartridge, Placing};
use crate::cores::adventure::floor::Point;
use crate::cores::adventure::focus::{Spot, Tool};
use crate::cores::adventure::notebook::{Page, Section};
use crate::cores::adventure::quiz::Stage;
use crate::cores::adventure::state::State;
use crate::cores::adventure::story::{Story, Verb};
use crate::cores::cell::Cell;
use crate::machine::Cells;

pub(crate) const LIST_ROWS: usize = 4;
pub(crate) const ARTICLE_ROWS: usize = 9;
pub(crate) const SLOT_COLUMNS: usize = 5;
pub(super) const SLOTS: usize = 2 * SLOT_COLUMNS;

pub(crate) struct Layout {
    grids: BTreeMap<String, Placing>,
    /// The size of each figure, by its segment.
    sizes: BTreeMap<usize, [f32; 2]>,
}

#[derive(Clone, Copy)]
pub(crate) enum Part {
    Floor(Point),
    Spot(Spot),
    Verb(Verb),
    MoreOfTheBag,
    Row(usize),
    Scroll {
        is_back: bool,
    },
    /// What opens it, or closes it.
    Notebook,
    Page(Page),
    Nothing,
}

/// A bag that does not fit gives its last slot to turning the page.
pub(crate) fn slots_a_page(items: usize) -> usize {
    if items > SLOTS { SLOTS - 1 } else { SLOTS }
}

pub(crate) fn bag_page_of(slot: usize, items: usize) -> usize {
    slot.min(items.saturating_sub(1)) / slots_a_page(items)
}

/// Of the quiz's rows, whose result takes the place of the first two.
pub(crate) fn first_row(stage: Stage<'_>) -> usize {
    if let Stage::Result = stage { 2 } else { 0 }
}

/// The items on the bag's open page.
pub(super) fn in_the_slots(state: &State) -> &[usize] {
    let bag = &state.progress.bag;
    let pages = || bag.chunks(slots_a_page(bag.len()));
    pages().nth(state.panel.bag_page).or_else(|| pages().next_back()).unwrap_or_default()
}

impl Layout {
    pub(super) fn of(cartridge: &Cartridge) -> Self {
        let grids = cartridge.art.glasses.iter().flat_map(|glass| &glass.grids);
        let figures = cartridge.art.stage.iter().flat_map(|stage| &stage.figures);
        let size = |name: &str, size: [f32; 2]| Some((cartridge.catalogue.segments.index_of(name).ok()?, size));
        Self {
            grids: grids.map(|grid| (grid.block.name.clone(), grid.placing(None))).collect(),
            sizes: figures.filter_map(|(name, (_, bounds))| size(name, [bounds.width(), bounds.height()])).collect(),
        }
    }

    pub(super) fn size_of(&self, segment: usize) -> [f32; 2] {
        self.sizes.get(&segment).copied().unwrap_or([1.0; 2])
    }

    pub(super) fn middle(&self, grid: &str, [column, row]: [usize; 2]) -> Point {
        self.grids.get(grid).map_or([0; 2], |placing| {
            let (first, [across, down]) = (placing.first_cell, placing.offset(column, row));
            [first.left() + across + first.width() / 2.0, first.top() + down + first.height() / 2.0].map(|at| at as i32)
        })
    }

    /// Counted row by row.
    fn cell_at(&self, grid: &str, [x, y]: Point) -> Option<usize> {
        let Placing { first_cell, columns, rows, .. } = *self.grids.get(grid)?;
        (0..columns * rows).find(|cell| {
            let middle = self.middle(grid, [cell % columns, cell / columns]);
            // The gaps between cells belong to them too.
            2 * (x - middle[0]).abs() <= first_cell.width() as i32 + 4
                && 2 * (y - middle[1]).abs() <= first_cell.height() as i32 + 4
        })
    }

    /// The cell of the grid `over` that is nearest to a point.
    pub(crate) fn nearest(&self, over: &'static str, [x, y]: Point) -> Option<Cell> {
        let Placing { first_cell, to_next_column, to_next_row: [_, down], columns, rows, .. } =
            *self.grids.get(over)?;
        let (column, row) = ((x as f32 - first_cell.left()) / to_next_column, (y as f32 - first_cell.top()) / down);
        Some(Cell::new(over, (column as usize).min(columns - 1), (row as usize).min(rows - 1)))
    }

    /// The cell by which the pointer reaches one of the panel's parts.
    pub(crate) fn pointing_at(&self, grid: &str, place: [usize; 2]) -> Option<Cell> {
        let middle = self.middle(grid, place);
        self.nearest(if middle[1] < self.middle("panel", [0, 0])[1] { "floor" } else { "panel" }, middle)
    }

    pub(crate) fn is_on_the_panel(pointer: Option<&str>) -> bool {
        pointer.and_then(Cells::split_a_name::<u8>).is_some_and(|(grid, ..)| grid == "panel")
    }

    pub(super) fn place_of(&self, pointer: &str) -> Option<Point> {
        Cells::split_a_name::<u8>(pointer).map(|(grid, column, row)| self.middle(grid, [column.into(), row.into()]))
    }

    pub(crate) fn part_called(&self, pointer: &str, story: &Story, state: &State) -> Option<Part> {
        let (grid, point) = (Cells::split_a_name::<u8>(pointer)?.0, self.place_of(pointer)?);
        let on = |grid: &str| self.cell_at(grid, point);
        let rows = state.rows(story).len();
        let part = if on("book").is_some() {
            Some(Part::Notebook)
        } else if let Some(page) = state.notebook {
            self.in_the_notebook(point, page, story, state)
        } else if let Some(quiz) = &state.quiz {
            let row = on("answer").and_then(|row| row.checked_sub(first_row(quiz.stage(story))));
            row.filter(|&row| row < quiz.rows(story)).map(Part::Row)
        } else if rows > 0 {
            let scroll = on("scroll").filter(|_| rows > LIST_ROWS).map(|cell| Part::Scroll { is_back: cell == 0 });
            let row = on("row").map(|row| state.panel.row / LIST_ROWS * LIST_ROWS + row);
            scroll.or(row.filter(|&row| row < rows).map(Part::Row))
        } else if !state.is_exploring(story) {
            None
        } else if grid == "floor" {
            Some(in_the_room(state.scene(story).under(point), story, state))
        } else if let Some(slot) = on("slot") {
            let more = (slot + 1 == SLOTS && state.progress.bag.len() > SLOTS).then_some(Part::MoreOfTheBag);
            more.or(in_the_slots(state).get(slot).map(|&item| Part::Spot(Spot::Thing(item))))
        } else {
            let tool = on("tool").and_then(|tool| Tool::all(story).get(tool)).map(|&tool| Part::Spot(Spot::Tool(tool)));
            tool.or(on("verb").map(|verb| Part::Verb(Verb::ALL[verb % Verb::ALL.len()])))
        };
        Some(part.unwrap_or(Part::Nothing))
    }

    fn in_the_notebook(&self, point: Point, page: Page, story: &Story, state: &State) -> Option<Part> {
        let on = |grid: &str| self.cell_at(grid, point);
        let section = on("tab").and_then(|tab| state.notes.sections(story).get(tab).copied());
        let top = usize::from(page.at) / ARTICLE_ROWS * ARTICLE_ROWS;
        let article = on("entry").filter(|_| page.section != Section::Said).map(|row| (top + row) as u16);
        let page = section.map(|section| Page { section, at: 0 }).or(article.map(|at| Page { at, ..page }));
        let scroll = on("pager").map(|cell| Part::Scroll { is_back: cell == 0 });
        on("close").map(|_| Part::Notebook).or(scroll).or(page.map(Part::Page))
    }
}

/// Of things that overlap, the smallest wins, so that each can be reached.
fn in_the_room(point: Point, story: &Story, state: &State) -> Part {
    // The pointer is known only to a cell, so even a needle must cover one.
    let scene = state.scene(story);
    let slack = scene.under([11, 0])[0] - scene.under([0, 0])[0];
    let under = state.progress.present(story).filter(|&thing| {
        let area = story.things[thing].area;
        [0, 1].into_iter().all(|axis| (area[axis] - slack..=area[axis] + area[axis + 2] + slack).contains(&point[axis]))
    });
    let smallest =
        under.min_by_key(|&thing| i64::from(story.things[thing].area[2]) * i64::from(story.things[thing].area[3]));
    smallest.map_or(Part::Floor(point), |thing| Part::Spot(Spot::Thing(thing)))
}
