//! Routes against a plain search, and lines of sight.

use rand_core::RngCore;

use super::*;

fn random_maps() -> impl Iterator<Item = (Grid, Places, Place)> {
    let mut dice = rand_pcg::Pcg32::new(7, 7);
    (0..300).map(move |number| {
        let mut below = |limit: usize| dice.next_u32() as usize % limit;
        let shape = [Shape::Square, Shape::Hex][number % 2];
        let grid = Grid::new(shape, 2 + below(MOST_COLUMNS - 1), 2 + below(MOST_ROWS - 1));
        let open = grid.places().filter(|_| below(10) >= number % 5).collect();
        let from = Place(below(grid.columns * grid.rows) as u8);
        (grid, open, from)
    })
}

/// From columns and rows alone.
fn touch(grid: &Grid, one: Place, other: Place) -> bool {
    let ([a, b], [c, d]) = (grid.column_and_row(one), grid.column_and_row(other));
    match (b.abs_diff(d), grid.shape) {
        (0, _) => a.abs_diff(c) == 1,
        (1, Shape::Square) => a == c,
        (1, Shape::Hex) => a == c || if b % 2 == 1 { c == a + 1 } else { a == c + 1 },
        _ => false,
    }
}

fn plain_search(grid: &Grid, from: Place, open: Places) -> Vec<Option<usize>> {
    let (mut steps, mut queue) = (vec![None; grid.columns * grid.rows], std::collections::VecDeque::from([from]));
    steps[from.index()] = Some(0);
    while let Some(here) = queue.pop_front() {
        for next in open.iter().filter(|&next| touch(grid, here, next)) {
            if steps[next.index()].is_none() {
                steps[next.index()] = steps[here.index()].map(|steps| steps + 1);
                queue.push_back(next);
            }
        }
    }
    steps
}

#[test]
fn routes_and_distances_agree_with_a_plain_search_on_random_maps() {
    let mut cut_off = 0;
    for (grid, open, from) in random_maps() {
        let (steps, unhindered) = (plain_search(&grid, from, open), plain_search(&grid, from, grid.places().collect()));
        for to in grid.places().filter(|&to| to != from) {
            let route = grid.route(from, to, open);
            assert_eq!(route.as_ref().map(|route| route.len()), steps[to.index()]);
            assert_eq!(Some(grid.distance(from, to).into()), unhindered[to.index()]);
            cut_off += usize::from(route.is_none() && open.has(to));
            let Some(route) = route else { continue };
            let mut pairs = [from].into_iter().chain(route.iter().copied()).zip(&route);
            assert!(pairs.all(|(one, &other)| touch(&grid, one, other) && open.has(other)));
            assert_eq!(route.last(), Some(&to));
        }
    }
    assert!(cut_off > 100);
}

#[test]
fn whoever_is_seen_can_see_and_neighbours_always_do() {
    for (grid, open, from) in random_maps() {
        let walls = Places::from_iter(grid.places()) - open - from.into();
        for to in open.iter() {
            assert_eq!(grid.sees(from, to, walls), grid.sees(to, from, walls));
            assert!(grid.sees(from, to, walls) || !touch(&grid, from, to));
        }
    }
}

#[test]
fn sight_passes_one_corner_but_not_between_two() {
    for (shape, from, to, walls, is_seen) in [
        (Shape::Square, "a1", "c1", "b1", false),
        (Shape::Square, "a1", "c1", "b2 d1", true),
        (Shape::Square, "a1", "c3", "b1", true),
        (Shape::Square, "a1", "b2", "b1 a2", false),
        (Shape::Square, "a1", "c2", "b1", false),
        (Shape::Hex, "b1", "b3", "a2", true),
        (Shape::Hex, "b1", "b3", "a2 b2", false),
        (Shape::Hex, "a1", "b3", "a2", false),
    ] {
        let grid = Grid::new(shape, 5, 5);
        let place = |name: &str| grid.named(name).unwrap();
        assert_eq!(grid.sees(place(from), place(to), walls.split(' ').map(place).collect()), is_seen, "{walls}");
    }
}
