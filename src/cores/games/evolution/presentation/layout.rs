//! The table may be larger than the glass. Spots are named by their place on the table: `pen.INDEX.SEAT`,
//! `seat.0.SEAT`, `hand.INDEX.0` and `choice.INDEX.0`. This finds where each is drawn, and scrolls.

use std::ops::Range;

use super::narration;
use crate::cores::games::evolution::rules::{AnimalId, Phase, Position};
use crate::cores::tabletop::{Cell, Focus, MOST_SEATS, Rules, Scroll};

/// Of pens in a row, and of cards in the hand.
pub(super) const COLUMNS: usize = 6;
pub(super) const ROWS: usize = 4;
pub(super) const BANK: Cell = Cell::new("bank", 0, 0);
pub(super) const DECK: Cell = Cell::new("deck", 0, 0);
pub(super) const PASS: Cell = Cell::new("pass", 0, 0);
/// The scroll's first offsets are those of the seats' rows.
const HAND: usize = MOST_SEATS;
const RIVALS: usize = MOST_SEATS + 1;
/// So far apart that up and down always go to the next row.
const ROW_HEIGHT: i32 = 100_000;

pub(super) struct Layout<'a> {
    position: &'a Position,
    scroll: &'a Scroll,
}

pub(super) fn pen_of(position: &Position, id: AnimalId) -> Cell {
    Cell::new("pen", position.herd.animals_of(id.seat()).partition_point(|animal| animal.id < id), id.seat())
}

/// The first empty one.
pub(super) fn vacant_pen(position: &Position, seat: usize) -> Cell {
    Cell::new("pen", position.herd.animals_of(seat).len(), seat)
}

/// The rows of the log and of the glance that no seat covers.
pub(super) fn free_rows(position: &Position) -> Range<usize> {
    match position.seats() {
        2 => 5..15,
        3 => 10..15,
        _ => 0..0,
    }
}

impl<'a> Layout<'a> {
    pub(super) fn new(position: &'a Position, scroll: &'a Scroll) -> Self {
        Self { position, scroll }
    }

    fn home(&self) -> usize {
        usize::from(self.scroll.home) % self.position.seats()
    }

    /// From the top: play goes down the glass, and ends with the viewer.
    fn rank_of(&self, seat: usize) -> usize {
        (seat + self.position.seats() - self.home() - 1) % self.position.seats()
    }

    /// How many rivals are out of sight above and below.
    pub(super) fn hidden_rivals(&self) -> [usize; 2] {
        let hidden = self.position.seats().saturating_sub(ROWS);
        let above = usize::from(self.scroll.offsets[RIVALS]).min(hidden);
        [above, hidden - above]
    }

    pub(super) fn row_of(&self, seat: usize) -> Option<usize> {
        let rival = self.rank_of(seat).checked_sub(self.hidden_rivals()[0]).filter(|&row| row < ROWS - 1);
        if seat == self.home() { Some(ROWS - 1) } else { rival }
    }

    /// 0 above the glass, and 1 below.
    pub(super) fn hidden_side(&self, seat: usize) -> Option<usize> {
        self.row_of(seat).is_none().then(|| usize::from(self.rank_of(seat) >= self.hidden_rivals()[0]))
    }

    fn pens_of(&self, seat: usize) -> usize {
        self.position.herd.animals_of(seat).len() + usize::from(self.position.is_being_arranged())
    }

    pub(super) fn first_pen(&self, seat: usize) -> usize {
        usize::from(self.scroll.offsets[seat]).min(self.pens_of(seat).saturating_sub(COLUMNS))
    }

    pub(super) fn first_card(&self, cards: usize) -> usize {
        usize::from(self.scroll.offsets[HAND]).min(cards.saturating_sub(COLUMNS))
    }

    /// `cards` is how many the hand's cells have to show.
    pub(super) fn place(&self, cell: &Cell, cards: usize) -> Option<Cell> {
        let within = |first: usize| cell.column.checked_sub(first).filter(|&column| column < COLUMNS);
        Some(match &*cell.grid {
            "pen" => Cell::new("pen", within(self.first_pen(cell.row))?, self.row_of(cell.row)?),
            "seat" => Cell::new("seat", 0, self.row_of(cell.row)?),
            "hand" | "choice" => Cell::new("card", within(self.first_card(cards))?, 0),
            "button" if self.position.phase == Phase::Over => Cell::new("card", cell.column, 0),
            _ => cell.clone(),
        })
    }

    pub(super) fn shown_in(&self, glass: Cell, tiles: usize) -> Option<Cell> {
        let seat = || self.position.clockwise(0).find(|&seat| self.row_of(seat) == Some(glass.row));
        let hand = self.position.players[self.position.to_move()].hand.len();
        Some(match &*glass.grid {
            "pen" => {
                let seat = seat()?;
                // Every empty pen stands for the first.
                Cell::new("pen", self.first_pen(seat) + glass.column, seat).min(vacant_pen(self.position, seat))
            }
            "seat" => Cell::new("seat", 0, seat()?),
            "card" if self.position.phase == Phase::Over => Cell::new("button", glass.column, 0),
            "card" if tiles > 0 => Cell::new("choice", self.first_card(tiles) + glass.column, 0),
            "card" => Cell::new("hand", self.first_card(hand) + glass.column, 0),
            "button" if self.position.phase == Phase::Over => return None,
            _ => glass,
        })
    }

    /// In thirds of a pen across.
    pub(super) fn locate(&self, cell: &Cell) -> [i32; 2] {
        let (column, hand_row) = (cell.column as i32, self.position.seats() as i32);
        let seat = cell.row % self.position.seats();
        let (first_pen, first_card) = (self.first_pen(seat) as i32, i32::from(self.scroll.offsets[HAND]));
        let [across, row] = match &*cell.grid {
            "bank" => [3, -1],
            "deck" => [9, -1],
            "seat" => [-3 * first_pen - 3, self.rank_of(seat) as i32],
            "pen" => [3 * (column - first_pen), self.rank_of(seat) as i32],
            "pass" => [-3 * first_card - 3, hand_row],
            "button" if self.position.phase == Phase::Over => [3 * column, hand_row],
            "button" => [column - 4, hand_row + 1],
            _ => [3 * (column - first_card), hand_row],
        };
        [across, row * ROW_HEIGHT]
    }
}

pub(super) fn follow(position: &Position, focus: &Focus<'_, Position>, scroll: &mut Scroll) {
    let attack = position.current_attack().into_iter().flat_map(|attack| [attack.attacker, attack.target]);
    let cast = if let Focus::Event(event) = focus { narration::cast(**event) } else { [None; 2] };
    let animals = attack.chain(cast.into_iter().flatten()).map(|id| pen_of(position, id));
    let cursor = if let Focus::Cursor { on, .. } = focus { Some(on.cell.clone()) } else { None };
    if cursor.as_ref().is_none_or(|cell| !["hand", "choice"].contains(&&*cell.grid)) {
        scroll.offsets[HAND] = 0;
    }
    for cell in animals.chain(cursor) {
        let layout = Layout::new(position, scroll);
        let scrolls = match &*cell.grid {
            "hand" | "choice" => [Some((HAND, scroll.offsets[HAND].into(), cell.column, COLUMNS)), None],
            "pen" | "seat" => [
                Some((cell.row, layout.first_pen(cell.row), cell.column, COLUMNS)),
                (cell.row != layout.home())
                    .then(|| (RIVALS, layout.hidden_rivals()[0], layout.rank_of(cell.row), ROWS - 1)),
            ],
            _ => [None; 2],
        };
        for (offset, first, wanted, room) in scrolls.into_iter().flatten() {
            scroll.offsets[offset] = first.clamp((wanted + 1).saturating_sub(room), wanted) as u8;
        }
    }
}

/// `cards` is how many the hand's cells have to show.
pub(super) fn slide(position: &Position, glass: &Cell, cards: impl Fn() -> usize, scroll: &mut Scroll) -> bool {
    let layout = Layout::new(position, scroll);
    let (offset, first, is_on) = match &*glass.grid {
        "slide" => match position.clockwise(0).find(|&seat| layout.row_of(seat) == Some(glass.row)) {
            Some(seat) => (seat, layout.first_pen(seat), glass.column > 0),
            None => return false,
        },
        "leaf" => (HAND, layout.first_card(cards()), glass.column > 0),
        "rows" => (RIVALS, layout.hidden_rivals()[0], glass.row > 0),
        _ => return false,
    };
    scroll.offsets[offset] = if is_on { first + 1 } else { first.saturating_sub(1) } as u8;
    true
}
