//! Pair cards, drawn as lines in two lanes under a row's pens.

use std::ops::RangeInclusive;

use super::{Glass, looks};
use crate::cores::games::evolution::presentation::layout::{self, COLUMNS};
use crate::cores::games::evolution::rules::Link;
use crate::cores::games::evolution::traits::Trait;
use crate::cores::tabletop::{Cell, Pen, palette};

const LANES: [&str; 2] = ["upper", "lower"];

impl Glass<'_> {
    /// Gives those that found no lane, whose pens must show them instead.
    pub(super) fn draw_the_links(&self, seat: usize, row: usize, pen: &mut Pen<'_>) -> Vec<Link> {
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
