//! Random arenas. Each is its own mirror image both ways, with a start in each quarter, so any two
//! starts can be swapped without changing it. That makes it fair however many play.

use super::{Arena, Ground};
use crate::cores::robots::content::{Content, MOST_ROBOTS, TileKind};
use crate::cores::robots::grid::{Facing, Place, Side};
use crate::cores::tabletop::Dice;

const SIDES: [usize; 3] = [5, 7, 7];
const TARGET: u8 = 18;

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
            name: "Random".to_owned(),
            about: "A new arena each game, the same from every start.".to_owned(),
            difficulty: None,
            target: TARGET,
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
        let is_floor = |place: Place| self.ground(place) != Ground::Hole;
        let floor = self.places().filter(|&place| is_floor(place)).count();
        self.starts().next().is_some_and(|start| self.region(start, is_floor).len() == floor)
    }
}
