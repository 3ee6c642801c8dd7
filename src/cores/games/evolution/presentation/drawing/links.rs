//! Pair cards, as lines between their animals. They run in two lanes under the pens, and those of the upper lane
//! carry their names.

use std::ops::RangeInclusive;

use super::{Drawing, looks};
use crate::cores::games::evolution::presentation::layout;
use crate::cores::games::evolution::presentation::shapes::Pens;
use crate::cores::games::evolution::rules::{Link, Trait};
use crate::cores::tabletop::Pen;
use crate::language::{Message, message};

const LANES: [&str; 2] = ["upper", "lower"];

impl Drawing<'_> {
    /// Gives those whose names found no room, for their pens to list.
    pub(super) fn draw_the_links(&self, seat: usize, row: usize, pen: &mut Pen<'_>) -> Vec<Link> {
        let (pens, first) = (self.layout.pens_of(seat), self.layout.first_pen(seat) as isize);
        let column = |id| layout::pen_of(self.position, id).column as isize - first;
        let ends = |link: &Link| [column(link.from.min(link.to)), column(link.from.max(link.to))];
        let mut links = Vec::from_iter(self.position.herd.links.iter().filter(|link| link.from.seat() == seat));
        links.sort_by_key(|link| ends(link)[1] - ends(link)[0]);
        let (mut taken, mut unnamed): ([Vec<[isize; 2]>; 2], Vec<Link>) = Default::default();
        for link in links {
            let [left, right] = ends(link);
            let lane = taken.iter().position(|lane| lane.iter().all(|&[start, end]| end <= left || right <= start));
            if let Some(lane) = lane {
                taken[lane].push([left, right]);
                draw_a_line(link, pens, LANES[lane], row, left..=right, pen);
            }
            let gap = (left.max(0)..right.min(pens.columns as isize - 1)).next().filter(|_| lane == Some(0));
            match gap.map(|gap| gap as usize) {
                Some(gap) => {
                    pen.put(&pens.cell("pair", [gap, row]), "plate", looks::ink_of(link.face));
                    pen.line(&pens.block("pair", row), gap, &label(link), looks::WHITE);
                }
                None => unnamed.push(*link),
            }
        }
        unnamed
    }
}

/// That of a Symbiosis points from the protector to the ward.
fn label(link: &Link) -> Message {
    match link.face {
        Trait::Symbiosis => message!("evolution-protects", is_to_the_right = link.to > link.from),
        face => looks::short_name(face),
    }
}

/// A cell of a lane is half a pen wide. The `columns` may lie beyond the glass.
fn draw_a_line(link: &Link, pens: &Pens, lane: &str, row: usize, columns: RangeInclusive<isize>, pen: &mut Pen<'_>) {
    let ward_is_right = (link.face == Trait::Symbiosis).then_some(link.to > link.from);
    let (start, end) = (2 * columns.start() + 1, 2 * columns.end());
    for half in start.max(0)..=end.min(2 * pens.columns as isize - 1) {
        let glyph = match half {
            _ if half == start => ["start", "start-ward"][usize::from(ward_is_right == Some(false))],
            _ if half == end => ["end", "end-ward"][usize::from(ward_is_right == Some(true))],
            _ => "run",
        };
        pen.put(&pens.cell(lane, [half as usize, row]), glyph, looks::ink_of(link.face));
    }
}
