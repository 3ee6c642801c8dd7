//! The table may be larger than the glass. Spots are named by their place on the table: `pen.INDEX.SEAT`,
//! `seat.0.SEAT`, `hand.INDEX.0` and `choice.INDEX.0`. This finds where each is drawn, and scrolls.

use super::narration;
use super::shapes::{CARDS_IN_A_ROW, FOUR, LOG_TURNS, PAGE_TURNS, Pens, ROWS_OF_CARDS, Rows, THREE, TWO, WIDTH};
use crate::cores::games::evolution::rules::{AnimalId, Phase, Position};
use crate::cores::tabletop::{COVER, Cell, Focus, MOST_SEATS, Rules, Scroll};

pub(super) const BANK: Cell = Cell::new("bank", 0, 0);
pub(super) const DECK: Cell = Cell::new("deck", 0, 0);
pub(super) const PASS: Cell = Cell::new("pass", 0, 0);
/// The scroll's first offsets are those of the seats' rows. The hand's is in rows of cards.
const HAND: usize = MOST_SEATS;
const RIVALS: usize = MOST_SEATS + 1;
/// So far apart that up and down always go to the next row.
const ROW_HEIGHT: i32 = 100_000;

pub(super) struct Layout<'a> {
    position: &'a Position,
    scroll: &'a Scroll,
    pub(super) rows: &'static Rows,
}

pub(super) fn pen_of(position: &Position, id: AnimalId) -> Cell {
    Cell::new("pen", position.herd.animals_of(id.seat()).partition_point(|animal| animal.id < id), id.seat())
}

/// The first empty one.
pub(super) fn vacant_pen(position: &Position, seat: usize) -> Cell {
    Cell::new("pen", position.herd.animals_of(seat).len(), seat)
}

/// The seat whose hand lies face up.
pub(super) fn viewer(position: &Position) -> Option<usize> {
    position.clockwise(position.to_move()).find(|&seat| position.shows_the_secrets_of(seat))
}

impl<'a> Layout<'a> {
    pub(super) fn new(position: &'a Position, scroll: &'a Scroll) -> Self {
        let rows = match position.seats() {
            _ if scroll.is_coached => &THREE,
            2 => &TWO,
            3 => &THREE,
            _ => &FOUR,
        };
        Self { position, scroll, rows }
    }

    fn home(&self) -> usize {
        usize::from(self.scroll.home) % self.position.seats()
    }

    /// From the top: play goes down the glass, and ends with the first person.
    fn rank_of(&self, seat: usize) -> usize {
        (seat + self.position.seats() - self.home() - 1) % self.position.seats()
    }

    /// The coach has a row of its own, so that it covers nothing.
    fn rows_of_rivals(&self) -> usize {
        self.rows.count - 1 - usize::from(self.scroll.is_coached)
    }

    /// How many rivals are out of sight above and below.
    pub(super) fn hidden_rivals(&self) -> [usize; 2] {
        let hidden = (self.position.seats() - 1).saturating_sub(self.rows_of_rivals());
        let above = usize::from(self.scroll.offsets[RIVALS]).min(hidden);
        [above, hidden - above]
    }

    pub(super) fn row_of(&self, seat: usize) -> Option<usize> {
        let rival = self.rank_of(seat).checked_sub(self.hidden_rivals()[0]).filter(|&row| row < self.rows_of_rivals());
        if seat == self.home() { Some(self.rows.count - 1) } else { rival }
    }

    fn seat_in(&self, row: usize) -> Option<usize> {
        self.position.clockwise(0).find(|&seat| self.row_of(seat) == Some(row))
    }

    /// 0 above the glass, and 1 below.
    pub(super) fn hidden_side(&self, seat: usize) -> Option<usize> {
        self.row_of(seat).is_none().then(|| usize::from(self.rank_of(seat) >= self.hidden_rivals()[0]))
    }

    fn pens_in_use(&self, seat: usize) -> usize {
        self.position.herd.animals_of(seat).len() + usize::from(self.position.is_being_arranged())
    }

    pub(super) fn pens_of(&self, seat: usize) -> &'static Pens {
        if self.pens_in_use(seat) <= self.rows.wide.columns { &self.rows.wide } else { &self.rows.narrow }
    }

    pub(super) fn first_pen(&self, seat: usize) -> usize {
        usize::from(self.scroll.offsets[seat]).min(self.pens_in_use(seat).saturating_sub(self.pens_of(seat).columns))
    }

    /// How many cards the hand's cells have to show, if there are so many `tiles` of choices.
    fn cards(&self, tiles: usize) -> usize {
        let hand = viewer(self.position).map_or(0, |seat| self.position.players[seat].hand.len());
        if tiles > 0 { tiles } else { hand }
    }

    pub(super) fn first_card(&self, cards: usize) -> usize {
        let last = cards.div_ceil(CARDS_IN_A_ROW).saturating_sub(ROWS_OF_CARDS);
        CARDS_IN_A_ROW * usize::from(self.scroll.offsets[HAND]).min(last)
    }

    /// The frame of one of so many cards.
    pub(super) fn card(&self, index: usize, cards: usize) -> Option<Cell> {
        let shown = index.checked_sub(self.first_card(cards)).filter(|&it| it < CARDS_IN_A_ROW * ROWS_OF_CARDS)?;
        let grid = if cards.max(index + 1) <= CARDS_IN_A_ROW { "large" } else { "card" };
        Some(Cell::new(grid, shown % CARDS_IN_A_ROW, shown / CARDS_IN_A_ROW))
    }

    /// The column and row of a spot's pen.
    pub(super) fn pen(&self, spot: &Cell) -> Option<[usize; 2]> {
        let row = self.row_of(spot.row).filter(|_| spot.row < self.position.seats())?;
        let column = spot.column.checked_sub(self.first_pen(spot.row));
        Some([column.filter(|&column| column < self.pens_of(spot.row).columns)?, row])
    }

    /// The frame of a spot. `cards` is how many the hand's cells have to show.
    pub(super) fn place(&self, cell: &Cell, cards: usize) -> Option<Cell> {
        match &*cell.grid {
            "pen" => self.pen(cell).map(|place| self.pens_of(cell.row).cell("", place)),
            "seat" => Some(self.rows.cell("seat", self.row_of(cell.row)?)),
            "hand" | "choice" => self.card(cell.column, cards),
            "button" if self.position.phase == Phase::Over => self.card(cell.column, cards),
            "cover" if cards == 0 && viewer(self.position).is_none() => Some(Cell::new("backs", 0, 0)),
            _ => Some(cell.clone()),
        }
    }

    /// Play scripts count four rows, whatever the glass has. The last is that of the seat on turn.
    fn seat_for_a_script(&self, row: usize) -> Option<usize> {
        let (position, rank) = (self.position, row + self.hidden_rivals()[0]);
        let is_in_play = matches!(position.phase, Phase::Development | Phase::Feeding);
        let own = if is_in_play { position.to_move() } else { self.home() };
        if row == FOUR.count - 1 { Some(own) } else { position.clockwise(own).nth(rank + 1) }
    }

    pub(super) fn shown_in(&self, glass: Cell, tiles: usize) -> Option<Cell> {
        // Every empty pen stands for the first.
        let pen = |seat: usize, column: usize| {
            Cell::new("pen", self.first_pen(seat) + column, seat).min(vacant_pen(self.position, seat))
        };
        Some(match (self.rows.part_of(&glass), &*glass.grid) {
            (Some("pens"), _) => {
                let seat = self.seat_in(glass.row)?;
                pen(seat, glass.column * self.pens_of(seat).columns / self.rows.slots)
            }
            (Some("seat"), _) => Cell::new("seat", 0, self.seat_in(glass.row)?),
            // They take the pointer even while no page is open.
            (_, grid @ ("page-turn" | "log-turn")) => {
                let (seat, arrows) = (self.home(), if grid == "page-turn" { PAGE_TURNS } else { LOG_TURNS });
                match *arrows.get(glass.column)? {
                    ..0 => Cell::new("seat", 0, seat),
                    across => pen(seat, (across / self.pens_of(seat).pitch()) as usize),
                }
            }
            (_, "pen") => pen(self.seat_for_a_script(glass.row)?, glass.column),
            (_, "seat") => Cell::new("seat", 0, self.seat_for_a_script(glass.row)?),
            (_, "card") if self.position.phase == Phase::Over => Cell::new("button", glass.column, 0),
            (_, "card") if tiles == 0 && viewer(self.position).is_none() => COVER,
            (_, "card") => {
                let cards = self.cards(tiles);
                let above =
                    if cards <= CARDS_IN_A_ROW { 0 } else { self.first_card(cards) + CARDS_IN_A_ROW * glass.row };
                Cell::new(if tiles > 0 { "choice" } else { "hand" }, above + glass.column, 0)
            }
            (_, "button") if self.position.phase == Phase::Over => return None,
            _ => glass,
        })
    }

    /// Across, it is from the left of the first pen.
    pub(super) fn locate(&self, cell: &Cell) -> [i32; 2] {
        let (seat, hand_row) = (cell.row % self.position.seats(), self.position.seats() as i32);
        let (column, first_pen) = (cell.column as i32, self.first_pen(seat) as i32);
        let (width, pitch) = (i32::from(WIDTH), i32::from(self.pens_of(seat).pitch()));
        let card = width / CARDS_IN_A_ROW as i32;
        let [across, row] = match &*cell.grid {
            "bank" => [width / 2, -1],
            "deck" => [width, -1],
            "seat" => [-pitch * first_pen - card, self.rank_of(seat) as i32],
            "pen" => [pitch * (column - first_pen) + pitch / 2, self.rank_of(seat) as i32],
            "pass" => [-card, hand_row],
            "cover" => [if viewer(self.position).is_some() { width + card } else { width + 1 }, hand_row],
            "button" if self.position.phase == Phase::Over => [card * column, hand_row],
            "button" => [(column - 4) * card / 3, hand_row + 1],
            _ => [card * (column % CARDS_IN_A_ROW as i32) + card / 2, hand_row + column / CARDS_IN_A_ROW as i32],
        };
        [across, row * ROW_HEIGHT]
    }
}

pub(super) fn follow(position: &Position, focus: &Focus<'_, Position>, scroll: &mut Scroll) {
    let attack = position.current_attack().into_iter().flat_map(|attack| [attack.attacker, attack.target]);
    let cast = if let Focus::Event(event) = focus { narration::cast(**event) } else { [None; 2] };
    let animals = attack.chain(cast.into_iter().flatten()).map(|id| pen_of(position, id));
    let cursor = if let Focus::Cursor { on, .. } = focus { Some(on.cell.clone()) } else { None };
    let is_on = |grids: [&str; 2]| cursor.as_ref().is_some_and(|cell| grids.contains(&&*cell.grid));
    if !is_on(["hand", "choice"]) {
        scroll.offsets[HAND] = 0;
    }
    let on_turn = (!is_on(["pen", "seat"])).then(|| Cell::new("row", 0, position.to_move()));
    for cell in on_turn.into_iter().chain(animals).chain(cursor.clone()) {
        let layout = Layout::new(position, scroll);
        let row = (cell.row != layout.home())
            .then(|| (RIVALS, layout.hidden_rivals()[0], layout.rank_of(cell.row), layout.rows_of_rivals()));
        let scrolls = match &*cell.grid {
            "hand" | "choice" => {
                [Some((HAND, scroll.offsets[HAND].into(), cell.column / CARDS_IN_A_ROW, ROWS_OF_CARDS)), None]
            }
            "pen" | "seat" => {
                [Some((cell.row, layout.first_pen(cell.row), cell.column, layout.pens_of(cell.row).columns)), row]
            }
            "row" => [row, None],
            _ => [None; 2],
        };
        for (offset, first, wanted, room) in scrolls.into_iter().flatten() {
            scroll.offsets[offset] = first.clamp((wanted + 1).saturating_sub(room), wanted) as u8;
        }
    }
}

/// `tiles` is how many choices the hand's cells show.
pub(super) fn slide(position: &Position, glass: &Cell, tiles: impl Fn() -> usize, scroll: &mut Scroll) -> bool {
    let layout = Layout::new(position, scroll);
    let pens = |seat: Option<usize>, is_on: bool| seat.map(|seat| (seat, layout.first_pen(seat), is_on));
    let cards = |is_on: bool| Some((HAND, layout.first_card(layout.cards(tiles())) / CARDS_IN_A_ROW, is_on));
    let slid = match (layout.rows.part_of(glass), &*glass.grid) {
        (Some(side @ ("left" | "right")), _) => pens(layout.seat_in(glass.row), side == "right"),
        (_, "slide") => pens(layout.seat_for_a_script(glass.row), glass.column > 0),
        (_, "hand-slide") => cards(glass.row > 0),
        (_, "leaf") => cards(glass.column > 0),
        (_, "rows") => Some((RIVALS, layout.hidden_rivals()[0], glass.row > 0)),
        _ => None,
    };
    let Some((offset, first, is_on)) = slid else { return false };
    scroll.offsets[offset] = if is_on { first + 1 } else { first.saturating_sub(1) } as u8;
    true
}
