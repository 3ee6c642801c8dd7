//! Where things are on the glass of `sprites/board`.

use std::ops::Range;

use super::scene::Scene;
use crate::cores::tabletop::Cell;
use crate::machine::dot_matrix;

/// A grid that grows to fill its room. It has layers, named `GRID-ground` and so on, under the grid itself.
#[derive(PartialEq)]
pub(super) struct Area {
    pub(super) grid: &'static str,
    /// Columns and rows.
    pub(super) most: [usize; 2],
    /// The middle of its room.
    middle: [i32; 2],
    /// The width and height of its room, and of a cell at its largest.
    room: [i32; 2],
    cell: [i32; 2],
}

pub(super) static BOARD: Area =
    Area { grid: "board", most: [15, 15], middle: [404, 337], room: [768, 534], cell: [120, 120] };
/// It leaves room for a hand, or for the result.
pub(super) static SHORT_BOARD: Area = Area { grid: "short-board", middle: [404, 277], room: [768, 414], ..BOARD };
pub(super) static CARDS: Area = Area { grid: "cards", most: [13, 6], cell: [108, 144], ..SHORT_BOARD };
pub(super) static HAND: Area =
    Area { grid: "hand", most: [27, 2], middle: [404, 559], room: [616, 112], cell: [84, 112] };

pub(super) const BUTTONS: &str = "choice";
pub(super) const MOST_BUTTONS: usize = BUTTONS_IN_A_ROW * ROWS_OF_BUTTONS;
const BUTTONS_IN_A_ROW: usize = 3;
const ROWS_OF_BUTTONS: usize = 4;

/// Past so many, cards are larger in two rows.
const CARDS_IN_ONE_ROW: usize = 15;

/// In columns and rows.
pub(super) fn size_of_a_hand(cards: usize) -> [usize; 2] {
    if cards <= CARDS_IN_ONE_ROW { [cards, 1] } else { [cards.div_ceil(2), 2] }
}

/// They fill their grid's last rows, and the log has the rest.
pub(super) fn button(index: usize, count: usize) -> Cell {
    let first_row = ROWS_OF_BUTTONS - count.div_ceil(BUTTONS_IN_A_ROW);
    Cell::new(BUTTONS, index % BUTTONS_IN_A_ROW, first_row + index / BUTTONS_IN_A_ROW)
}

/// The log begins under the second seat. A seat is two and a half of its rows high, and a button two.
pub(super) fn rows_of_the_log(scene: &Scene, seats: usize, rows: usize) -> Range<usize> {
    let under_buttons = 2 * scene.buttons_at_once.div_ceil(BUTTONS_IN_A_ROW);
    (5 * seats.saturating_sub(2)).div_ceil(2).min(rows)..rows.saturating_sub(under_buttons)
}

/// The first that do not fit their place.
pub(super) fn words_that_are_cut(scene: &Scene) -> Option<&str> {
    let notes = scene.notes.iter().map(|note| (note, [16, 1]));
    let names = scene.buttons.iter().filter_map(|button| Some((button.name.as_ref()?, [10, 1])));
    let mut all = [(&scene.says, [30, 2])].into_iter().chain(notes).chain(names);
    all.find(|(words, [columns, rows])| dot_matrix::wrap(words, *columns).len() > *rows)
        .map(|(words, _)| words.as_str())
}

/// Roughly the middle of a cell.
pub(super) fn locate(scene: &Scene, cell: &Cell) -> [i32; 2] {
    let (column, row) = (cell.column as i32, cell.row as i32);
    match &*cell.grid {
        grid if let Some((area, size)) = scene.table.filter(|(area, _)| area.grid == grid) => area.locate(size, cell),
        "hand" => HAND.locate(size_of_a_hand(scene.cards_in_hand), cell),
        "cover" => [758, 559],
        BUTTONS => [867 + 118 * column, 429 + 38 * row],
        "button" => [867 + 118 * column, 592],
        "scroll" => [1144, 350 + 34 * row],
        _ => [1144, 316],
    }
}

impl Area {
    fn locate(&self, size: [usize; 2], cell: &Cell) -> [i32; 2] {
        let (size, place) = (size.map(|count| count.max(1) as i32), [cell.column as i32, cell.row as i32]);
        let thousandths =
            [0, 1].map(|axis| 1000 * self.room[axis] / (size[axis] * self.cell[axis])).into_iter().fold(1000, i32::min);
        [0, 1]
            .map(|axis| self.middle[axis] + (2 * place[axis] + 1 - size[axis]) * (self.cell[axis] * thousandths / 2000))
    }
}
