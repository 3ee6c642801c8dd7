//! Where the hero can walk: a matrix of cells over a scene, and ways through it.

use pathfinding::prelude::{astar, bfs_reach};

/// A column and a row.
pub(crate) type Tile = [i32; 2];
/// In a scene's own pixels.
pub(crate) type Point = [i32; 2];

const DIRECTIONS: [[i32; 2]; 8] = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [1, -1], [-1, 1], [-1, -1]];
const STRAIGHT: u32 = 10;
const DIAGONAL: u32 = 14;

pub(crate) struct Floor {
    /// Of the scene, in its own pixels.
    size: [i32; 2],
    /// Columns and rows.
    counts: [i32; 2],
    /// Row by row: 0 if it is blocked, and otherwise a number that all the cells it joins share.
    regions: Vec<u16>,
}

impl Floor {
    pub(crate) fn new(size: [i32; 2], counts: [i32; 2], is_free: impl Fn(Tile) -> bool) -> Self {
        const UNNUMBERED: u16 = u16::MAX;
        let mut floor = Self { size, counts, regions: Vec::new() };
        floor.regions = floor.cells().map(|cell| if is_free(cell) { UNNUMBERED } else { 0 }).collect();
        for (number, cell) in (1..).zip(floor.cells()) {
            if floor.region(cell) == UNNUMBERED {
                for [column, row] in Vec::from_iter(bfs_reach(cell, |&cell| floor.neighbours(cell))) {
                    floor.regions[(row * counts[0] + column) as usize] = number;
                }
            }
        }
        floor
    }

    pub(crate) fn is_free(&self, cell: Tile) -> bool {
        self.region(cell) > 0
    }

    pub(crate) fn joins(&self, one: Tile, other: Tile) -> bool {
        self.is_free(one) && self.region(one) == self.region(other)
    }

    pub(crate) fn columns(&self) -> i32 {
        self.counts[0]
    }

    /// Row by row: whether each cell is free.
    pub(crate) fn matrix(&self) -> Vec<Vec<bool>> {
        let rows = self.regions.chunks(self.counts[0].max(1) as usize);
        rows.map(|row| row.iter().map(|&region| region > 0).collect()).collect()
    }

    pub(crate) fn middle(&self, cell: Tile) -> Point {
        middle(cell, self.size, self.counts)
    }

    /// The free cell nearest to a point, among those that can be reached `from` another.
    pub(crate) fn nearest(&self, point: Point, from: Option<Tile>) -> Option<Tile> {
        self.nearest_of(point, |cell| self.joins(cell, from.unwrap_or(cell)))
    }

    pub(crate) fn nearest_of(&self, point: Point, will_do: impl Fn(Tile) -> bool) -> Option<Tile> {
        let free = self.cells().filter(|&cell| will_do(cell));
        free.min_by_key(|&cell| squared_distance(self.middle(cell), point))
    }

    /// Every cell of a shortest way, from the first to the last.
    pub(crate) fn route(&self, from: Tile, to: Tile) -> Option<Vec<Tile>> {
        let cost = |one: Tile, other: Tile| {
            let [across, down] = [0, 1].map(|axis| one[axis].abs_diff(other[axis]));
            STRAIGHT * across.abs_diff(down) + DIAGONAL * across.min(down)
        };
        let steps = |&cell: &Tile| self.neighbours(cell).map(move |next| (next, cost(cell, next)));
        astar(&from, steps, |&cell| cost(cell, to), |&cell| cell == to).map(|(route, _)| route)
    }

    /// One step that way or, at an edge, the nearest thing to it.
    pub(crate) fn slide(&self, from: Tile, [across, down]: [i32; 2]) -> Option<Tile> {
        let others = match (across, down) {
            (0, _) => [[1, down], [-1, down]],
            (_, 0) => [[across, 1], [across, -1]],
            _ => [[across, 0], [0, down]],
        };
        [[across, down]].into_iter().chain(others).find_map(|direction| self.step(from, direction))
    }

    /// A diagonal step may brush one corner, but not pass between two.
    fn step(&self, [column, row]: Tile, [across, down]: [i32; 2]) -> Option<Tile> {
        let to = [column + across, row + down];
        (self.is_free(to) && (self.is_free([column + across, row]) || self.is_free([column, row + down]))).then_some(to)
    }

    fn neighbours(&self, cell: Tile) -> impl Iterator<Item = Tile> {
        DIRECTIONS.into_iter().filter_map(move |direction| self.step(cell, direction))
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Tile> + use<> {
        let [columns, rows] = self.counts;
        (0..rows).flat_map(move |row| (0..columns).map(move |column| [column, row]))
    }

    fn region(&self, [column, row]: Tile) -> u16 {
        let is_inside = (0..self.counts[0]).contains(&column) && (0..self.counts[1]).contains(&row);
        if is_inside { self.regions[(row * self.counts[0] + column) as usize] } else { 0 }
    }
}

/// The middle of a cell, where `counts` columns and rows are laid over something of that size.
pub(crate) fn middle(cell: Tile, size: [i32; 2], counts: [i32; 2]) -> Point {
    [0, 1].map(|axis| (2 * cell[axis] + 1) * size[axis] / (2 * counts[axis]))
}

pub(crate) fn squared_distance(one: Point, other: Point) -> i64 {
    [0, 1].map(|axis| (i64::from(one[axis]) - i64::from(other[axis])).pow(2)).into_iter().sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    const WALL: &str = "1111111111111111111111111111111111111111";
    const SHIPS_DECK: [&str; 11] = [
        WALL,
        WALL,
        WALL,
        WALL,
        WALL,
        "1111111111111111111110011111111111111111",
        "1111111111111111000000000000000111111111",
        "1111111111111100000000000000000001111111",
        "1111111111110000000000000000000000111111",
        "1111111111100000000000000000000000011111",
        "1111111111111100000000000000000011111111",
    ];

    fn floor(rows: &[&str]) -> Floor {
        let counts = [rows[0].len() as i32, rows.len() as i32];
        Floor::new(counts.map(|count| 10 * count), counts, |[column, row]| {
            rows[row as usize].as_bytes()[column as usize] == b'0'
        })
    }

    #[test]
    fn every_route_on_the_ships_deck_stays_on_it_and_is_as_short_as_a_blind_search_finds() {
        let deck = floor(&SHIPS_DECK);
        let cost = |one: Tile, other: Tile| if one[0] == other[0] || one[1] == other[1] { 10 } else { 14 };
        let free = Vec::from_iter(deck.cells().filter(|&cell| deck.is_free(cell)));
        assert_eq!(free.len(), 100);
        for &from in &free {
            let steps = |&cell: &Tile| deck.neighbours(cell).map(move |next| (next, cost(cell, next)));
            let least = pathfinding::prelude::dijkstra_all(&from, steps);
            for &to in free.iter().filter(|&&to| to != from) {
                let route = deck.route(from, to).unwrap();
                assert_eq!([route[0], route[route.len() - 1]], [from, to]);
                assert!(route.iter().all(|&[column, row]| &SHIPS_DECK[row as usize][column as usize..][..1] == "0"));
                assert!(route.windows(2).all(|pair| squared_distance(pair[0], pair[1]) <= 2));
                assert_eq!(route.windows(2).map(|pair| cost(pair[0], pair[1])).sum::<u32>(), least[&to].1);
            }
        }
        assert_eq!(deck.route([11, 9], [34, 9]).unwrap().len(), 24);
        assert_eq!(deck.route([11, 9], [0, 0]), None);
    }

    #[test]
    fn a_click_off_the_ships_deck_means_the_nearest_free_cell() {
        let deck = floor(&SHIPS_DECK);
        let clicks = [[215, 5], [5, 95], [395, 95], [205, 85]];
        assert_eq!(clicks.map(|click| deck.nearest(click, None).unwrap()), [[21, 5], [11, 9], [34, 9], [20, 8]]);
    }

    #[test]
    fn a_way_goes_round_a_wall_and_never_between_two_corners() {
        let room = floor(&["00000", "01110", "00110", "11101"]);
        assert_eq!(room.route([1, 2], [4, 2]).unwrap(), [[1, 2], [0, 1], [1, 0], [2, 0], [3, 0], [4, 1], [4, 2]]);
        assert_eq!(room.route([4, 2], [3, 3]), None);
        assert_eq!(room.nearest([35, 38], Some([0, 0])), Some([4, 2]));
    }
}
