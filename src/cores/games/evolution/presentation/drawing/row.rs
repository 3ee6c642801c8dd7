//! A seat's row: its habitat, its plate, its pair cards, and the marks that tell of what is out of sight.

use std::ops::RangeInclusive;

use super::{Drawing, looks};
use crate::cores::games::evolution::presentation::layout::{self, COLUMNS};
use crate::cores::games::evolution::rules::{Link, Phase, Trait};
use crate::cores::tabletop::{Cell, Pen, Rules, palette};
use crate::language::message;

const LANES: [&str; 2] = ["upper", "lower"];

impl Drawing<'_> {
    pub(super) fn draw_a_row(&self, seat: usize, pen: &mut Pen<'_>) {
        let Some(row) = self.layout.row_of(seat) else { return };
        let (position, cell) = (self.position, |grid: &'static str| Cell::new(grid, 0, row));
        let (badge, player) = (&position.content.badges[seat], &position.players[seat]);
        pen.put(&cell("sky"), "plate", badge.pale);
        pen.put(&cell("ground"), &badge.symbol, position.content.grounds[seat]);
        pen.put(&cell("plants"), &badge.symbol, badge.ink.halfway_to(badge.pale));

        let is_on_turn = matches!(position.phase, Phase::Development | Phase::Feeding) && position.to_move() == seat;
        let plate = match self.cursor() == Some(&Cell::new("seat", 0, seat)) {
            true => palette::LIT_PLATE,
            false if is_on_turn => palette::PLATE,
            false => position.content.grounds[seat],
        };
        pen.put(&cell("seat-plate"), "plate", plate);
        pen.line("seat-name", row, &badge.name, palette::INK);
        pen.line("seat-holder", row, &self.ui.seats[seat].1, palette::INK);
        pen.put(&cell("seat-icon"), "star", palette::INK);
        pen.line("seat-score", row, &position.herd.points(seat).total().to_string(), palette::INK);
        pen.put(&cell("seat-hand"), "cards", palette::INK);
        pen.line("seat-cards", row, &player.hand.len().to_string(), palette::INK);
        if seat == position.first {
            pen.put(&cell("seat-first"), "first", palette::INK);
        }
        if is_on_turn {
            pen.put(&cell("seat"), "turn", badge.ink);
        }
        if player.is_out || is_on_turn {
            pen.put(&cell("seat-state"), if player.is_out { "out" } else { "turn" }, badge.ink);
        }

        let (first, animals) = (self.layout.first_pen(seat), position.herd.animals_of(seat));
        let laneless = self.draw_the_links(seat, row, pen);
        for column in 0..COLUMNS {
            match animals.get(first + column) {
                Some(animal) => self.draw_a_pen(animal, [column, row], &laneless, pen),
                None => self.draw_an_empty_pen(Cell::new("pen", first + column, seat), [column, row], pen),
            }
        }
        for (side, hidden) in [0..first, first + COLUMNS..animals.len()].into_iter().enumerate() {
            if !hidden.is_empty() {
                pen.put(&Cell::new("slide-icon", side, row), ["left", "right"][side], palette::INK);
                pen.line(["slide-left", "slide-right"][side], row, &counted(hidden.len()), palette::INK);
            }
            if hidden.into_iter().any(|index| self.is_aimed_at(&Cell::new("pen", index, seat))) {
                pen.put(&Cell::new("slide-target", side, row), "target", looks::RED);
            }
        }
    }

    pub(super) fn draw_the_hidden_rivals(&self, pen: &mut Pen<'_>) {
        for (row, hidden) in self.layout.hidden_rivals().into_iter().enumerate().filter(|&(_, hidden)| hidden > 0) {
            pen.put(&Cell::new("rows-plate", 0, row), "plate", palette::PLATE);
            pen.put(&Cell::new("rows-icon", 0, row), ["up", "down"][row], palette::INK);
            let first = self.position.first;
            if self.layout.hidden_side(first) == Some(row) {
                let badge = &self.position.content.badges[first];
                pen.put(&Cell::new("rows-first", 0, row), "first", palette::INK);
                pen.put(&Cell::new("rows-first", 1, row), &badge.symbol, badge.ink);
                pen.line("rows-count", row, &hidden.to_string(), palette::INK);
            } else {
                pen.line("rows-count", row, &message!("evolution-more", count = hidden), palette::INK);
            }
        }
    }

    /// Draws pair cards as lines in two lanes under the pens. Gives those that found no lane, for their pens to show.
    fn draw_the_links(&self, seat: usize, row: usize, pen: &mut Pen<'_>) -> Vec<Link> {
        let index = |id| layout::pen_of(self.position, id).column;
        let ends = |link: &Link| [index(link.from.min(link.to)), index(link.from.max(link.to))];
        let mut links = Vec::from_iter(self.position.herd.links.iter().filter(|link| link.from.seat() == seat));
        links.sort_by_key(|link| ends(link)[1] - ends(link)[0]);
        let (mut taken, mut laneless): ([Vec<[usize; 2]>; 2], Vec<Link>) = Default::default();
        for link in links {
            let [left, right] = ends(link);
            match taken.iter().position(|lane| lane.iter().all(|&[start, end]| end <= left || right <= start)) {
                Some(lane) => {
                    taken[lane].push([left, right]);
                    let first = self.layout.first_pen(seat) as isize;
                    draw_a_link(link, lane, row, left as isize - first..=right as isize - first, pen);
                }
                None => laneless.push(*link),
            }
        }
        laneless
    }
}

/// In two letters.
pub(super) fn counted(more: usize) -> String {
    if more < 10 { format!("+{more}") } else { more.min(99).to_string() }
}

/// `pens` are columns of the glass, and may lie beyond it.
fn draw_a_link(link: &Link, lane: usize, row: usize, pens: RangeInclusive<isize>, pen: &mut Pen<'_>) {
    let (left, right, columns) = (*pens.start(), *pens.end(), COLUMNS as isize);
    let (ink, halves) = (looks::ink_of(link.face), 0..2 * columns);
    let ward_is_right = (link.face == Trait::Symbiosis).then_some(link.to > link.from);
    let (start, end) = (2 * left + 1, 2 * right);
    for half in (start..=end).filter(|half| halves.contains(half)) {
        let glyph = match half {
            _ if half == start => ["start", "start-ward"][usize::from(ward_is_right == Some(false))],
            _ if half == end => ["end", "end-ward"][usize::from(ward_is_right == Some(true))],
            0 => "off-left",
            _ if half == halves.end - 1 => "off-right",
            _ => "run",
        };
        pen.put(&Cell::new(LANES[lane], half as usize, row), glyph, ink);
    }
    let (grids, column) = match (lane, (0..columns).contains(&left), (0..columns).contains(&right)) {
        (_, false, false) => return,
        (0, is_from_the_left, _) => {
            (["upper-plate", "upper-rim", "upper-icon"], if is_from_the_left { left + 1 } else { right })
        }
        (_, true, _) => (["lower-start-plate", "lower-start-rim", "lower-start-icon"], left),
        _ => (["lower-end-plate", "lower-end-rim", "lower-end-icon"], right),
    };
    for (grid, (glyph, ink)) in grids.into_iter().zip([("plate", palette::PLATE), ("rim", ink), (link.face.id(), ink)])
    {
        pen.put(&Cell::new(grid, column as usize, row), glyph, ink);
    }
}
