//! The sizes of rows and pens, in the units of the glass. `sprites/evolution/cartridge.toml` has the cells that go
//! with them.

use crate::cores::tabletop::Cell;

/// In a line of a pen, a card or a tile.
pub(super) const LETTERS: usize = 14;
pub(super) const CARDS_IN_A_ROW: usize = 6;
pub(super) const ROWS_OF_CARDS: usize = 2;
/// The top left corners of the first pen and of the first card.
const TABLE: [i16; 2] = [122, 69];
pub(super) const HAND: [i16; 2] = [122, 540];
/// Of a row of pens or cards.
pub(super) const WIDTH: i16 = 1020;
const GAP: i16 = 5;
/// The middles of the arrows that turn pages, from the left of the first pen. They lie over the lowest row.
pub(super) const PAGE_TURNS: [i16; 2] = [-47, 141];
pub(super) const LOG_TURNS: [i16; 2] = [687, 885];

/// Left, top, width and height.
pub(super) type Area = [i16; 4];

/// One way to divide the table. The fewer its rows, the larger its animals.
pub(super) struct Rows {
    name: &'static str,
    pub(super) count: usize,
    step: i16,
    /// How many cells of a row take the pointer. Pens of either width are whole numbers of them.
    pub(super) slots: usize,
    /// A row has wide pens for as long as its animals fit in them.
    pub(super) wide: Pens,
    pub(super) narrow: Pens,
}

/// The pens of a row. Places are from a pen's top left corner.
pub(super) struct Pens {
    name: &'static str,
    pub(super) columns: usize,
    pub(super) height: i16,
    /// The tokens of food, which are as large as it is high.
    pub(super) food: Area,
    /// The left and top of the list of traits.
    list: [i16; 2],
    pub(super) lines: usize,
    line_height: i16,
    /// Where the animal may be. It takes the one in which it is larger.
    pictures: &'static [Area],
    /// Whether the list is at the foot of the pen, and takes its room from the animal's.
    pub(super) is_stacked: bool,
}

pub(super) static TWO: Rows = Rows {
    name: "two",
    count: 2,
    step: 235,
    slots: 6,
    wide: Pens::wide("two-wide", 3, 213, [10, 176, 142, 28], ([160, 42], 8, 21), &[[2, 14, 156, 144]]),
    narrow: Pens::narrow("two-narrow", 213, [7, 23, 151, 21], ([6, 99], 6, 18), &[[6, 44, 153, 152]]),
};

pub(super) static THREE: Rows = Rows {
    name: "three",
    count: 3,
    step: 157,
    slots: 6,
    wide: Pens::wide("three-wide", 3, 135, [10, 110, 142, 21], ([160, 25], 6, 18), &[[4, 2, 152, 110]]),
    narrow: Pens::narrow("three-narrow", 135, [69, 21, 92, 18], ([6, 40], 6, 15), &[[2, 3, 66, 54], [4, 38, 157, 94]]),
};

pub(super) static FOUR: Rows = Rows {
    name: "four",
    count: 4,
    step: 118,
    slots: 12,
    wide: Pens::wide("four-wide", 4, 97, [6, 77, 94, 17], ([103, 20], 5, 15), &[[3, 1, 98, 78]]),
    narrow: Pens::narrow("four-narrow", 97, [69, 18, 92, 16], ([6, 33], 4, 15), &[[2, 3, 66, 54], [4, 33, 157, 62]]),
};

impl Rows {
    /// `None` for the glass's own.
    pub(super) fn backdrop(&self) -> Option<&'static str> {
        (self.count < FOUR.count).then_some(self.name)
    }

    pub(super) fn block(&self, part: &str) -> String {
        format!("{}-{part}", self.name)
    }

    pub(super) fn cell(&self, part: &str, row: usize) -> Cell {
        Cell { grid: self.block(part).into(), column: 0, row }
    }

    /// What [`Self::block`] was given for that cell's grid.
    pub(super) fn part_of<'a>(&self, glass: &'a Cell) -> Option<&'a str> {
        glass.grid.strip_prefix(self.name)?.strip_prefix('-')
    }

    pub(super) fn corner(&self, pens: &Pens, [column, row]: [usize; 2]) -> [i16; 2] {
        [TABLE[0] + column as i16 * pens.pitch(), TABLE[1] + row as i16 * self.step]
    }
}

/// Its left and top, its lines, and the height of each.
type List = ([i16; 2], usize, i16);

impl Pens {
    const fn wide(
        name: &'static str,
        columns: usize,
        height: i16,
        food: Area,
        list: List,
        pictures: &'static [Area],
    ) -> Self {
        let (list, lines, line_height) = list;
        Self { name, columns, height, food, list, lines, line_height, pictures, is_stacked: false }
    }

    const fn narrow(name: &'static str, height: i16, food: Area, list: List, pictures: &'static [Area]) -> Self {
        Self { is_stacked: true, ..Self::wide(name, 6, height, food, list, pictures) }
    }

    pub(super) fn pitch(&self) -> i16 {
        WIDTH / self.columns as i16
    }

    pub(super) fn width(&self) -> i16 {
        self.pitch() - GAP
    }

    /// With no `part`, it is the frame that the cursor lights.
    pub(super) fn cell(&self, part: &str, [column, row]: [usize; 2]) -> Cell {
        let grid = if part.is_empty() { self.name.into() } else { format!("{}-{part}", self.name).into() };
        Cell { grid, column, row }
    }

    /// A text of that row, which has a line for each column.
    pub(super) fn block(&self, part: &str, row: usize) -> String {
        format!("{}-{part}-{row}", self.name)
    }

    /// How far down the corner that is free for a mark is.
    pub(super) fn mark_top(&self) -> i16 {
        if self.is_stacked { self.pictures[0][1] - 3 } else { 0 }
    }

    /// Where a list of so many lines begins.
    pub(super) fn first_line(&self, lines: usize) -> usize {
        if self.is_stacked { self.lines - lines } else { 0 }
    }

    /// The box of the icon that starts a line.
    pub(super) fn icon(&self, line: usize) -> Area {
        let side = self.line_height.min(18) - 1;
        [self.list[0], self.list[1] + line as i16 * self.line_height, side, side]
    }

    /// Those that a list of so many lines leaves.
    pub(super) fn pictures(&self, lines: usize) -> impl Iterator<Item = Area> {
        let foot = if self.is_stacked { self.icon(self.first_line(lines))[1] + 1 } else { self.height };
        self.pictures.iter().map(move |&[left, top, width, height]| [left, top, width, height.min(foot - top)])
    }
}

pub(super) fn moved([left, top, width, height]: Area, by: [i16; 2]) -> Area {
    [left + by[0], top + by[1], width, height]
}

/// The foot and the scale of a figure of that size, when it is as large as fits in the area and stands on its floor.
pub(super) fn fitted(size: [i16; 2], [left, top, width, height]: Area) -> ([i16; 2], u16) {
    let scale = |room: i16, side: i16| 1000 * i32::from(room.max(0)) / i32::from(side);
    ([left + width / 2, top + height], scale(width, size[0]).min(scale(height, size[1])) as u16)
}
