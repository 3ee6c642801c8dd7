//! Random arenas. Each is its own mirror image both ways, with a start in each quarter, so any two
//! starts can be swapped without changing it. That makes it fair however many play.

use super::{Arena, Ground};
use crate::cores::games::robots::content::{Content, MOST_ROBOTS, TileKind};
use crate::cores::games::robots::grid::{Facing, Place, Side};
use crate::cores::tabletop::Dice;
use crate::language::message;

const SIDES: [usize; 3] = [5, 7, 7];
const TARGET: u8 = 15;
const TARGET_WITH_FOUR: u8 = 12;

impl Arena {
    pub(crate) fn random(content: &Content, dice: &mut Dice) -> Self {
        loop {
            if let Some(arena) = Self::try_at_random(content, dice).filter(Self::is_connected) {
                return arena;
            }
        }
    }

    fn try_at_random(content: &Content, dice: &mut Dice) -> Option<Self> {
        let (columns, rows) = (7, dice.one_of(&SIDES)?);
        let mut arena = Self {
            name: content.language.text(&message!("robots-random-arena")),
            about: content.language.text(&message!("robots-random-arena-about")),
            difficulty: None,
            target: TARGET,
            target_with_four: Some(TARGET_WITH_FOUR),
            start_points: 3,
            most_players: MOST_ROBOTS,
            columns,
            rows,
            squares: vec![(Ground::Plain, Facing::North); columns * rows],
        };
        let middle = Place { column: columns as i8 / 2, row: rows as i8 / 2 };
        let quarter = arena.places().filter(|place| place.column <= middle.column && place.row <= middle.row);
        let (mut inner, mut on_an_axis): (Vec<Place>, Vec<Place>) =
            quarter.partition(|it| it.column < middle.column && it.row < middle.row);
        dice.shuffle(&mut inner);
        dice.shuffle(&mut on_an_axis);

        let start = inner.swap_remove(inner.iter().position(|place| place.column == 0 || place.row == 0)?);
        let inwards = if start.row == 0 { Facing::South } else { Facing::East };
        arena.mirror(start, Ground::Start, inwards);
        let mut others = Vec::from_iter((0..).zip(&content.tiles).filter(|(_, tile)| !tile.commands.are_handed()));
        let goals = Vec::from_iter(others.extract_if(.., |(_, tile)| tile.kind == TileKind::Objective));
        // On an axis a goal has one twin, or none, so goals stay scarce enough to fight over.
        for ((goal, _), place) in goals.into_iter().zip(on_an_axis.drain(..3)) {
            arena.mirror(place, Ground::Tile(goal), Facing::North);
        }
        dice.shuffle(&mut others);
        for (index, tile) in others.into_iter().take(1 + dice.below(2)) {
            let facing = dice.one_of(&Facing::ALL).filter(|_| tile.commands.have_a_direction());
            arena.mirror(inner.pop()?, Ground::Tile(index), facing.unwrap_or_default());
        }
        let holes = inner.into_iter().take(1 + dice.below(2)).chain(on_an_axis.into_iter().take(dice.below(2)));
        holes.for_each(|hole| arena.mirror(hole, Ground::Hole, Facing::North));
        matches!(arena.ground(start.next(inwards)), Ground::Plain).then_some(arena)
    }

    fn mirror(&mut self, place: Place, ground: Ground, facing: Facing) {
        let is_sideways = matches!(facing, Facing::East | Facing::West);
        for (flips_across, flips_down) in [(true, true), (true, false), (false, true), (false, false)] {
            let flipped = |at: i8, count: usize, flips: bool| if flips { count - 1 - at as usize } else { at as usize };
            let index = flipped(place.row, self.rows, flips_down) * self.columns
                + flipped(place.column, self.columns, flips_across);
            let turns_round = ground != Ground::Hole && if is_sideways { flips_across } else { flips_down };
            self.squares[index] = (ground, if turns_round { facing.turned(Side::Back) } else { facing });
        }
    }

    fn is_connected(&self) -> bool {
        let floor = self.places().filter(|&place| self.ground(place) != Ground::Hole).count();
        self.starts().next().is_some_and(|start| self.region(start).len() == floor)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::cartridge::Cartridge;
    use crate::diagnostics::Findings;

    /// All the arena as a robot on a start sees it, with its left and right as `hand` has them.
    fn as_seen_from(arena: &Arena, start: Place, hand: i8) -> BTreeSet<(i8, i8, String)> {
        let ahead = arena.facing(start);
        let axes = [ahead, ahead.turned(if hand > 0 { Side::Right } else { Side::Left })];
        let along = |place: Place, from: Place, axis: Facing| {
            let unit = Place::default().next(axis);
            (place.column - from.column) * unit.column + (place.row - from.row) * unit.row
        };
        let seen = arena.places().map(|place| {
            let points = axes.map(|axis| along(place.next(arena.facing(place)), place, axis));
            let has_a_direction =
                arena.ground(place) == Ground::Start || matches!(arena.ground(place), Ground::Tile(4..));
            let what = format!("{:?} {:?}", arena.ground(place), has_a_direction.then_some(points));
            (along(place, start, axes[0]), along(place, start, axes[1]), what)
        });
        seen.collect()
    }

    #[test]
    fn a_random_arena_is_connected_has_every_goal_and_looks_the_same_from_every_start() {
        let cartridge = Cartridge::bundled("robot-killer-arena").unwrap();
        let content = Findings::first_fault(|findings| Content::read(&cartridge, findings)).unwrap();
        let mut different = BTreeSet::new();
        for seed in 0..300 {
            let arena = Arena::random(&content, &mut Dice::new(seed, 0));
            let (text, starts) = (arena.lines(&content).join("\n"), Vec::from_iter(arena.starts()));
            assert_eq!(Arena::read("", &text, &content).unwrap().squares.len(), arena.squares.len());
            assert_eq!(starts.len(), 4, "{text}");
            let floor = arena.region(starts[3]);
            let written = text.lines().skip(5).flat_map(str::chars).filter(|&letter| letter == 'x');
            assert_eq!(floor.len(), written.count(), "{text}");
            assert!((0..3).all(|goal| floor.iter().any(|&place| arena.ground(place) == Ground::Tile(goal))), "{text}");
            let first = as_seen_from(&arena, starts[0], 1);
            let is_alike = |&start| [1, -1].into_iter().any(|hand| as_seen_from(&arena, start, hand) == first);
            assert!(starts.iter().all(is_alike), "{text}");
            different.insert(text);
        }
        assert!(different.len() > 280);
    }
}
