//! A board of squares or hexagons: its places, distances, routes and lines of sight.

mod places;
#[cfg(test)]
mod tests;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::diagnostics::case;

pub(crate) use self::places::{Place, Places};

pub(crate) const MOST_COLUMNS: usize = 13;
pub(crate) const MOST_ROWS: usize = 9;

/// Hexagons stand on a point, and every second row is half a cell further right.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Shape {
    Square,
    Hex,
}

/// Without the place that it starts from.
pub(crate) type Route = ArrayVec<Place, { MOST_COLUMNS * MOST_ROWS }>;

/// In units that make every centre and corner a whole number, so that no machine rounds differently.
type Point = [i32; 2];

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Grid {
    pub(crate) shape: Shape,
    pub(crate) columns: usize,
    pub(crate) rows: usize,
    neighbours: Vec<Places>,
}

impl Shape {
    /// From a centre to each neighbour's.
    fn steps(self) -> &'static [Point] {
        match self {
            Self::Square => &[[2, 0], [-2, 0], [0, 2], [0, -2]],
            Self::Hex => &[[2, 0], [-2, 0], [1, 3], [-1, -3], [-1, 3], [1, -3]],
        }
    }

    fn corners(self) -> &'static [Point] {
        match self {
            Self::Square => &[[1, 1], [-1, 1], [-1, -1], [1, -1]],
            Self::Hex => &[[0, 2], [-1, 1], [-1, -1], [0, -2], [1, -1], [1, 1]],
        }
    }

    /// In true proportion, which the units of hexagons are not.
    fn dot(self, one: Point, other: Point) -> i32 {
        one[0] * other[0] * if self == Self::Hex { 3 } else { 1 } + one[1] * other[1]
    }
}

impl Grid {
    /// It must be within the limits.
    pub(crate) fn new(shape: Shape, columns: usize, rows: usize) -> Self {
        let mut grid = Self { shape, columns, rows, neighbours: Vec::new() };
        let around = |place: Place| shape.steps().iter().filter_map(|&step| grid.beyond(place, step)).collect();
        grid.neighbours = grid.places().map(around).collect();
        grid
    }

    pub(crate) fn places(&self) -> impl Iterator<Item = Place> + use<> {
        (0..(self.columns * self.rows) as u8).map(Place)
    }

    pub(crate) fn place(&self, column: usize, row: usize) -> Option<Place> {
        (column < self.columns && row < self.rows).then(|| Place((row * self.columns + column) as u8))
    }

    #[inline]
    pub(crate) fn column_and_row(&self, place: Place) -> [usize; 2] {
        [place.index() % self.columns, place.index() / self.columns]
    }

    /// As on a chessboard, but `a1` is at the top.
    pub(crate) fn name(&self, place: Place) -> String {
        let [column, row] = self.column_and_row(place);
        format!("{}{}", char::from(b'a' + column as u8), row + 1)
    }

    pub(crate) fn named(&self, name: &str) -> Result<Place, String> {
        let found = self.places().find(|&place| case::same(&self.name(place), name));
        let last = self.places().last().map(|last| self.name(last)).unwrap_or_default();
        found.ok_or_else(|| {
            format!("there is no cell `{}`; they go from a1 to {last}", crate::diagnostics::spelling::quotable(name))
        })
    }

    pub(crate) fn neighbours(&self, place: Place) -> Places {
        self.neighbours[place.index()]
    }

    /// In steps, if nothing were in the way.
    #[inline]
    pub(crate) fn distance(&self, one: Place, other: Place) -> u8 {
        let [across, down] = self.span(one, other);
        let (across, down) = (across.abs(), down.abs());
        match self.shape {
            Shape::Square => ((across + down) / 2) as u8,
            Shape::Hex => (down / 3 + (across - down / 3).max(0) / 2) as u8,
        }
    }

    /// Breadth-first: the `open` places that are one step away, then two, and so on.
    pub(crate) fn waves(&self, from: Place, open: Places) -> impl Iterator<Item = Places> {
        let (mut wave, mut dry) = (Places::from(from), open - from.into());
        std::iter::from_fn(move || {
            wave = wave.iter().fold(Places::default(), |next, place| next | self.neighbours(place)) & dry;
            dry = dry - wave;
            (!wave.is_empty()).then_some(wave)
        })
    }

    /// A shortest one. Of those, it keeps near the straight line.
    pub(crate) fn route(&self, from: Place, to: Place, open: Places) -> Option<Route> {
        let (mut waves, mut earlier) = (self.waves(from, open), Vec::new());
        loop {
            match waves.next()? {
                wave if wave.has(to) => break,
                wave => earlier.push(wave),
            }
        }
        let (mut route, line) = (Route::from_iter([to]), self.span(from, to));
        for wave in earlier.into_iter().rev() {
            let before = (wave & self.neighbours(*route.last()?)).iter();
            route.push(before.min_by_key(|&place| cross(line, self.span(from, place)).abs())?);
        }
        route.reverse();
        Some(route)
    }

    /// Whether the line between two centres is clear. It may graze `walls` on one side, but not on both.
    pub(crate) fn sees(&self, from: Place, to: Place, walls: Places) -> bool {
        let (line, mut left, mut right) = (self.span(from, to), false, false);
        for centre in walls.iter().map(|wall| self.span(from, wall)) {
            if (1..self.shape.dot(line, line)).contains(&self.shape.dot(line, centre)) {
                let sides = self.shape.corners().iter().map(|it| cross(line, [centre[0] + it[0], centre[1] + it[1]]));
                let (least, most) = sides.fold((i32::MAX, i32::MIN), |(a, b), side| (a.min(side), b.max(side)));
                left |= least < 0 && most >= 0;
                right |= least <= 0 && most > 0;
            }
        }
        !(left && right)
    }

    /// The places in a straight line from `start`, in the direction that is most like that of `from` to `to`.
    pub(crate) fn ray(&self, start: Place, [from, to]: [Place; 2]) -> impl Iterator<Item = Place> {
        let line = self.span(from, to);
        let step = self.shape.steps().iter().copied().min_by_key(|&step| -self.shape.dot(step, line));
        std::iter::successors(Some(start), move |&place| self.beyond(place, step?)).skip(1)
    }

    /// As the crow flies, squared. It tells apart places that are equally many steps away.
    pub(crate) fn remoteness(&self, one: Place, other: Place) -> i32 {
        self.shape.dot(self.span(one, other), self.span(one, other))
    }

    #[inline]
    fn centre(&self, place: Place) -> Point {
        let [column, row] = self.column_and_row(place);
        let (column, row) = (column as i32, row as i32);
        if self.shape == Shape::Hex { [2 * column + row % 2, 3 * row] } else { [2 * column, 2 * row] }
    }

    #[inline]
    fn span(&self, from: Place, to: Place) -> Point {
        let (from, to) = (self.centre(from), self.centre(to));
        [to[0] - from[0], to[1] - from[1]]
    }

    fn beyond(&self, place: Place, step: Point) -> Option<Place> {
        let [across, down] = self.centre(place);
        let (across, down) = (usize::try_from(across + step[0]).ok()?, usize::try_from(down + step[1]).ok()?);
        self.place(across / 2, down / if self.shape == Shape::Hex { 3 } else { 2 })
    }
}

fn cross(one: Point, other: Point) -> i32 {
    one[0] * other[1] - one[1] * other[0]
}
