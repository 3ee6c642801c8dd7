//! What a robot alone can do from each pose, which is a square and a way to face. It is worked out once for a game.

use crate::cores::games::robots::arena::{Arena, Ground};
use crate::cores::games::robots::content::{MOST_IN_A_ROW, MOST_KINDS_OF_CARD};
use crate::cores::games::robots::grid::{Facing, Place};
use crate::cores::games::robots::rules::{Event, Move, Position};
use crate::cores::games::robots::scenario::Offer;

const FAR: u8 = 9;

/// A bit for each of the scenario's plays.
pub(super) type Plays = u64;

#[derive(Clone)]
pub(crate) struct Chart {
    pub(super) poses: Vec<Pose>,
    /// For each kind of card, its plays.
    pub(super) of_a_card: [Plays; MOST_KINDS_OF_CARD],
    /// For each slot of the shop, the plays that it adds.
    pub(super) of_a_slot: [Plays; MOST_IN_A_ROW],
    /// For each slot, the chance that its plays let a random card score from a random pose.
    pub(super) reach: [f32; MOST_IN_A_ROW],
}

#[derive(Clone)]
pub(super) struct Pose {
    /// With no upgrade, and given the right cards.
    pub(super) actions_to_a_goal: u8,
    pub(super) scoring: Plays,
    /// For each play, the pose that it leads to, unless the robot falls.
    pub(super) next: Vec<Option<u16>>,
    /// How many steps ahead the first hole is.
    pub(super) steps_to_a_hole: u8,
}

impl Chart {
    pub(super) fn of(position: &Position) -> &Self {
        position.scenario.chart.get_or_init(|| Self::survey(position))
    }

    pub(super) fn pose(&self, arena: &Arena, at: Place, facing: Facing) -> &Pose {
        &self.poses[number(arena, at, facing).unwrap_or(0)]
    }

    fn survey(position: &Position) -> Self {
        let scenario = &position.scenario;
        let all = scenario.arena.places().flat_map(|at| Facing::ALL.map(|facing| (at, facing)));
        let mut poses = Vec::from_iter(all.map(|(at, facing)| Pose::survey(position, at, facing)));
        let plays = |belongs: &dyn Fn(&Offer) -> bool| {
            (0..).zip(&scenario.plays).filter(|(_, offer)| belongs(offer)).fold(0, |plays, (bit, _)| plays | 1 << bit)
        };
        let plain: Plays = plays(&|offer| offer.slot.is_none() && offer.tile.is_none());
        for from in (1..FAR).flat_map(|_| 0..scenario.arena.columns * scenario.arena.rows * 4) {
            for bit in bits(plain) {
                let Some(to) = poses[from].next[bit] else { continue };
                let scores = poses[from].scoring >> bit & 1 == 1;
                let actions = if scores { 1 } else { poses[usize::from(to)].actions_to_a_goal + 1 };
                poses[from].actions_to_a_goal = poses[from].actions_to_a_goal.min(actions);
            }
        }
        let of_a_card = std::array::from_fn(|card| plays(&|offer| usize::from(offer.card) == card));
        let of_a_slot: [Plays; _] = std::array::from_fn(|slot| plays(&|offer| offer.slot == Some(slot as u8)));
        let cards: f32 = scenario.content.cards.iter().map(|card| f32::from(card.copies)).sum();
        let reach = of_a_slot.map(|added| {
            let goals = poses.iter().flat_map(|pose| bits(pose.scoring & added));
            let copies: f32 = goals.map(|bit| f32::from(scenario.card(scenario.plays[bit].card).copies)).sum();
            copies / cards / poses.len() as f32
        });
        Self { poses, of_a_card, of_a_slot, reach }
    }
}

impl Pose {
    fn survey(position: &Position, at: Place, facing: Facing) -> Self {
        let (scenario, arena) = (&position.scenario, &position.scenario.arena);
        let ahead = std::iter::successors(Some(at), |place| Some(place.next(facing)));
        let steps_to_a_hole = ahead.take_while(|&place| arena.ground(place) != Ground::Hole).count() as u8;
        let mut pose =
            Self { actions_to_a_goal: FAR, scoring: 0, next: vec![None; scenario.plays.len()], steps_to_a_hole };
        for (bit, &offer) in scenario.plays.iter().enumerate() {
            if steps_to_a_hole == 0 || offer.tile.is_some_and(|tile| arena.ground(at) != Ground::Tile(tile)) {
                continue;
            }
            let mut alone = Position { on_turn: 0, actions_left: 1, outcome: None, ..position.clone() };
            alone.players.truncate(1);
            let robot = &mut alone.players[0];
            (robot.at, robot.facing, robot.points, robot.hand) = (at, facing, 0, Default::default());
            robot.hand.add(offer.card);
            let (mut scores, mut falls) = (false, false);
            alone.act(scenario, Move::Play(offer.play), &mut |_, event| {
                scores |= event == Event::ScoresAGoal;
                falls |= matches!(event, Event::Falls { .. });
            });
            if !falls {
                pose.next[bit] = number(arena, alone.player().at, alone.player().facing).map(|next| next as u16);
                pose.scoring |= Plays::from(scores) << bit;
            }
        }
        pose
    }
}

fn number(arena: &Arena, at: Place, facing: Facing) -> Option<usize> {
    arena.index(at).map(|index| 4 * index + facing as usize)
}

pub(super) fn bits(mut plays: Plays) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (plays != 0).then(|| plays.trailing_zeros() as usize)?;
        plays &= plays - 1;
        Some(bit)
    })
}
