//! A scene's walk mask, as a matrix, a bitmap or polygons.

use super::element::Element;
use crate::cartridge::{Source, beside, decode_in_grey};
use crate::cores::adventure::floor::{self, Floor, Point};
use crate::diagnostics::{Fault, Findings};

const USUAL: [i32; 2] = [40, 26];
const LARGEST: [i32; 2] = [160, 100];
const MOST_POINTS: usize = 400;
const ALL_BITMAP_PIXELS: usize = 100_000_000;

pub(super) struct Masks<'a> {
    source: &'a Source,
    /// In all the bitmaps so far.
    pixels: usize,
}

impl<'a> Masks<'a> {
    pub(super) fn of(source: &'a Source) -> Self {
        Self { source, pixels: 0 }
    }

    pub(super) fn read(
        &mut self,
        element: &Element,
        path: &str,
        size: [i32; 2],
        findings: &mut Findings,
    ) -> Result<Floor, Fault> {
        element.allow_attributes("columns rows file")?;
        let given = [element.number("columns", 1..=LARGEST[0])?, element.number("rows", 1..=LARGEST[1])?];
        let counts = [0, 1].map(|axis| given[axis].unwrap_or(USUAL[axis]));
        match (element.text.trim().is_empty(), element.get("file"), element.children.is_empty()) {
            (false, None, true) => matrix(element, size, given),
            (true, Some(file), true) => self.bitmap(element, &beside(path, file), size, counts),
            (true, None, false) => polygons(element, size, counts, findings),
            _ => Err(element
                .refuse("a mask is rows of 0 and 1, a bitmap in `[file]`, or `<[free]>` polygons: just one of those")),
        }
    }

    fn bitmap(&mut self, element: &Element, path: &str, size: [i32; 2], counts: [i32; 2]) -> Result<Floor, Fault> {
        let source = self.source;
        source.require(path).map_err(|cause| element.fault(cause))?;
        if self.pixels > ALL_BITMAP_PIXELS {
            return Err(element.fault("the masks' bitmaps are over the limit of 100 million pixels"));
        }
        let image = decode_in_grey(&source.read(path)?).map_err(|cause| Fault::in_file(source.label(path), cause))?;
        self.pixels += image.len();
        Ok(Floor::new(size, counts, |cell| {
            let [x, y] = floor::middle(cell, [image.width() as i32, image.height() as i32], counts);
            image.get_pixel_checked(x as u32, y as u32).is_some_and(|level| level[0] >= 128)
        }))
    }
}

fn matrix(element: &Element, size: [i32; 2], given: [Option<i32>; 2]) -> Result<Floor, Fault> {
    let digits = |line: &str| Vec::from_iter(line.chars().filter(|&letter| !letter.is_whitespace() && letter != ','));
    let rows = Vec::from_iter(element.text.lines().map(digits).filter(|row| !row.is_empty()));
    let counts = [rows.first().map_or(0, Vec::len), rows.len()].map(|count| count as i32);
    for (row, number) in rows.iter().zip(1..) {
        if let Some(other) = row.iter().find(|digit| !matches!(digit, '0' | '1')) {
            let cause = format!("row {number} of the mask has `{other}`; write 0 for free and 1 for blocked");
            return Err(element.fault(cause));
        }
        if row.len() != rows[0].len() {
            let cause = format!("row {number} of the mask has {} cells, but the first has {}", row.len(), counts[0]);
            return Err(element.fault(cause));
        }
    }
    let shape = format!("the mask has {} columns and {} rows", counts[0], counts[1]);
    if (0..2).any(|axis| counts[axis] > LARGEST[axis]) {
        return Err(element.fault(format!("{shape}; the limit is {} and {}", LARGEST[0], LARGEST[1])));
    }
    if (0..2).any(|axis| given[axis].is_some_and(|given| given != counts[axis])) {
        return Err(element.refuse(&format!("{shape}, which is not what `[columns]` and `[rows]` say")));
    }
    Ok(Floor::new(size, counts, |[column, row]| rows[row as usize][column as usize] == '0'))
}

/// A later polygon lies over an earlier one.
fn polygons(element: &Element, size: [i32; 2], counts: [i32; 2], findings: &mut Findings) -> Result<Floor, Fault> {
    let (mut shapes, mut all) = (Vec::new(), 0);
    for polygon in &element.children {
        if !matches!(polygon.name.as_str(), "free" | "blocked") {
            return Err(polygon.out_of_place("free blocked"));
        }
        let points = polygon.allow_attributes("points").and_then(|()| polygon.points("points"))?;
        all += points.len();
        if points.len() < 3 || all > MOST_POINTS {
            return Err(
                polygon.refuse(&format!("a polygon has at least 3 `[points]`, and a mask at most {MOST_POINTS}"))
            );
        }
        shapes.push((points, polygon.name == "free"));
    }
    let floor = Floor::new(size, counts, |cell| {
        let point = floor::middle(cell, size, counts);
        shapes.iter().rfind(|(corners, _)| surrounds(corners, point)).is_some_and(|&(_, is_free)| is_free)
    });
    for (polygon, (corners, is_free)) in element.children.iter().zip(&shapes) {
        if !is_free && findings.has_room_for_warnings() && is_all_free(&floor, corners) {
            let cause = "this blocks nothing, since a later `<[free]>` covers it; put it after that";
            findings.warn(|| polygon.refuse(cause));
        }
    }
    Ok(floor)
}

/// False if it is too small to surround any cell.
fn is_all_free(floor: &Floor, corners: &[Point]) -> bool {
    let mut inside = floor.cells().filter(|&cell| surrounds(corners, floor.middle(cell))).peekable();
    inside.peek().is_some() && inside.all(|cell| floor.is_free(cell))
}

fn surrounds(corners: &[Point], [x, y]: Point) -> bool {
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    let crosses_to_the_right = |&(&[x0, y0], &[x1, y1]): &(&Point, &Point)| {
        (y0 > y) != (y1 > y) && i64::from(x - x0) < i64::from(x1 - x0) * i64::from(y - y0) / i64::from(y1 - y0)
    };
    sides.filter(crosses_to_the_right).count() % 2 == 1
}
