//! Evolution. Spots were named by their place on the table: `pen.INDEX.SEAT`, `seat.0.SEAT`, `hand.INDEX.0` and
//! `choice.INDEX.0`. The table could be larger than the glass, and scrolled.

mod arranging;
mod events;
mod offers;
mod playing;

use self::offers::{Offers, Subject, pen_of, vacant_pen};
use crate::cores::cell::Cell;
use crate::cores::games::evolution::Evolution;
use crate::cores::games::evolution::card::{self, Card};
use crate::cores::games::evolution::rules::{Event, Move, Phase, Position};
use crate::cores::tabletop::Rules;
use crate::migrations::replay_1::table::spot::{Layout, Spot, Window};

/// Of pens in a row, and of cards in the hand.
const COLUMNS: usize = 6;
const ROWS: usize = 4;
/// The window's first six offsets are those of the seats' rows.
const HAND: usize = 6;
const RIVALS: usize = 7;
/// So far apart that up and down always go to the next row.
const ROW_HEIGHT: i32 = 100_000;

impl Layout for Evolution {
    const LESSON: (&str, &[usize]) = ("evolution", &[0, 6, 8, 11, 11]);
    const OPTIONS: &[(&str, &[&str])] =
        &[("expansion", &["none", "time-to-fly"]), ("deck", &["full", "half"]), ("position", &[])];
    const FILLS_THE_GLASS: bool = true;
    const OPENS_ONLY_WITH_A: bool = true;

    fn length(position: &Position, event: &Event) -> u32 {
        events::length(position, *event)
    }

    fn log_line(position: &Position, event: &Event) -> Option<String> {
        events::line(position, *event)
    }

    fn spots(position: &Position, picked: &[Cell]) -> Vec<Spot<Move>> {
        Offers::after(position, picked).into_spots()
    }

    /// In thirds of a pen across.
    fn locate(position: &Position, cell: &Cell, window: &Window) -> [i32; 2] {
        let (glass, seat) = (Glass { position, window }, cell.row % position.seats());
        let (column, hand_row) = (cell.column as i32, position.seats() as i32);
        let (first_pen, first_card) = (glass.first_pen(seat) as i32, i32::from(window.offsets[HAND]));
        let [across, row] = match &*cell.grid {
            "bank" => [3, -1],
            "deck" => [9, -1],
            "seat" => [-3 * first_pen - 3, glass.rank_of(seat) as i32],
            "pen" => [3 * (column - first_pen), glass.rank_of(seat) as i32],
            "pass" => [-3 * first_card - 3, hand_row],
            "button" if position.phase == Phase::Over => [3 * column, hand_row],
            "button" => [column - 4, hand_row + 1],
            _ => [3 * (column - first_card), hand_row],
        };
        [across, row * ROW_HEIGHT]
    }

    fn shown_in(position: &Position, cell: Cell, picked: &[Cell], window: &Window) -> Option<Cell> {
        let glass = Glass { position, window };
        Some(match &*cell.grid {
            "pen" => {
                let seat = glass.seat_in(cell.row)?;
                // Every empty pen stands for the first.
                Cell::new("pen", glass.first_pen(seat) + cell.column, seat).min(vacant_pen(position, seat))
            }
            "seat" => Cell::new("seat", 0, glass.seat_in(cell.row)?),
            "card" if position.phase == Phase::Over => Cell::new("button", cell.column, 0),
            "card" => {
                let (grid, first) = glass.first_card(picked);
                Cell::new(grid, first + cell.column, 0)
            }
            "button" if position.phase == Phase::Over => return None,
            _ => cell,
        })
    }

    fn follow(position: &Position, event: Option<&Event>, cursor: Option<Cell>, window: &mut Window) {
        let attack = position.current_attack().into_iter().flat_map(|attack| [attack.attacker, attack.target]);
        let animals = attack.chain(event.into_iter().flat_map(|&event| events::cast(event)));
        if cursor.as_ref().is_none_or(|cell| !["hand", "choice"].contains(&&*cell.grid)) {
            window.offsets[HAND] = 0;
        }
        for cell in animals.map(|id| pen_of(position, id)).chain(cursor) {
            let glass = Glass { position, window };
            let scrolls = match &*cell.grid {
                "hand" | "choice" => [Some((HAND, window.offsets[HAND].into(), cell.column, COLUMNS)), None],
                "pen" | "seat" => [
                    Some((cell.row, glass.first_pen(cell.row), cell.column, COLUMNS)),
                    (cell.row != glass.home())
                        .then(|| (RIVALS, glass.first_rival(), glass.rank_of(cell.row), ROWS - 1)),
                ],
                _ => [None; 2],
            };
            for (offset, first, wanted, room) in scrolls.into_iter().flatten() {
                window.offsets[offset] = first.clamp((wanted + 1).saturating_sub(room), wanted) as u8;
            }
        }
    }

    fn slide(position: &Position, cell: &Cell, picked: &[Cell], window: &mut Window) -> bool {
        let glass = Glass { position, window };
        let (offset, first, is_on) = match &*cell.grid {
            "slide" if let Some(seat) = glass.seat_in(cell.row) => (seat, glass.first_pen(seat), cell.column > 0),
            "leaf" => (HAND, glass.first_card(picked).1, cell.column > 0),
            "rows" => (RIVALS, glass.first_rival(), cell.row > 0),
            _ => return false,
        };
        window.offsets[offset] = if is_on { first + 1 } else { first.saturating_sub(1) } as u8;
        true
    }

    fn entries(position: &Position, picked: &[Cell], on: &Cell) -> Option<usize> {
        Some(match Offers::after(position, picked).at(on)?.subject? {
            Subject::OnePage => 1,
            Subject::Deck => position.faces_in_the_game().len(),
            Subject::Seat(seat) if position.shows_the_secrets_of(seat) && !position.is_being_arranged() => {
                let mut discards: Vec<Card> = position.players[seat].discards.clone();
                discards.sort_unstable();
                card::kinds(&discards).count()
            }
            Subject::Seat(_) => 1,
            Subject::Animal(id) => {
                let animal = position.herd.animal(id).ok()?;
                let is_a_known_trap = animal.is_a_hidden_anglerfish() && position.shows_the_secrets_of(id.seat());
                let pairs = position.herd.links.iter().filter_map(|link| link.partner_of(id)).count();
                animal.tally.traits.iter().filter(|face| !face.is_a_pair()).count()
                    + pairs
                    + usize::from(is_a_known_trap)
            }
        })
    }
}

/// The part of the table that is in sight.
struct Glass<'a> {
    position: &'a Position,
    window: &'a Window,
}

impl Glass<'_> {
    fn home(&self) -> usize {
        usize::from(self.window.home) % self.position.seats()
    }

    /// From the top: play goes down the glass, and ends with the viewer.
    fn rank_of(&self, seat: usize) -> usize {
        (seat + self.position.seats() - self.home() - 1) % self.position.seats()
    }

    fn first_rival(&self) -> usize {
        usize::from(self.window.offsets[RIVALS]).min(self.position.seats().saturating_sub(ROWS))
    }

    fn seat_in(&self, row: usize) -> Option<usize> {
        let is_there = |&seat: &usize| row < ROWS - 1 && self.rank_of(seat) == self.first_rival() + row;
        if row == ROWS - 1 {
            Some(self.home())
        } else {
            (0..self.position.seats()).filter(|&it| it != self.home()).find(is_there)
        }
    }

    fn first_pen(&self, seat: usize) -> usize {
        let pens = self.position.herd.animals_of(seat).len() + usize::from(self.position.is_being_arranged());
        usize::from(self.window.offsets[seat]).min(pens.saturating_sub(COLUMNS))
    }

    /// Whether the hand's cells show choices or the hand, and the first of those that is in sight.
    fn first_card(&self, picked: &[Cell]) -> (&'static str, usize) {
        let (grid, cards) = match Offers::after(self.position, picked).tiles {
            0 => ("hand", self.position.players[self.position.to_move()].hand.len()),
            tiles => ("choice", tiles),
        };
        (grid, usize::from(self.window.offsets[HAND]).min(cards.saturating_sub(COLUMNS)))
    }
}
