//! What the bots know of the game: roughly what a position is worth, in points.

use std::sync::Arc;

use super::arena::Ground;
use super::content::{Needs, Upgrade};
use super::grid::{Facing, Place};
use super::rules::{Event, Move, Position};
use crate::cores::tabletop::{Dice, Knowledge, MOST_SEATS};

const ENERGY: f32 = 0.1;
/// The cards of a fuller hand are worth less, since there are no actions to play them with.
const HAND: [f32; 9] = [0.0, 0.22, 0.42, 0.6, 0.75, 0.86, 0.93, 0.96, 0.97];
const DAMAGE: f32 = 0.35;
const EACH_ACTION_FROM_A_GOAL: f32 = 0.26;
const FAR: u8 = 6;
/// A lead of this much is about three wins in four.
const GOOD_LEAD: f32 = 3.0;

impl Knowledge for Position {
    const PLAYOUTS: [u32; 3] = [12, 120, 4000];
    const HORIZON: u32 = 3;
    const CURIOSITY: f32 = 0.1;

    fn imagine(&mut self, dice: &mut Dice) {
        self.deck.shuffle(dice);
    }

    fn hunch(&self, legal: &[Move], dice: &mut Dice) -> Option<Move> {
        let merits = legal.iter().map(|&chosen| {
            let mut after = self.clone();
            after.act(&self.setting, chosen, &mut |_, _| {});
            let all: f32 = (0..after.players.len()).map(|seat| after.worth(seat)).sum();
            let (own, rivals) = (after.worth(self.on_turn), (after.players.len() - 1) as f32);
            (own - (all - own) / rivals + dice.below(100) as f32 / 1000.0, chosen)
        });
        merits.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, chosen)| chosen)
    }

    fn prospects(&self) -> [f32; MOST_SEATS] {
        let seats = self.players.len();
        let worths: [f32; MOST_SEATS] = std::array::from_fn(|seat| if seat < seats { self.worth(seat) } else { 0.0 });
        std::array::from_fn(|seat| {
            let best_rival =
                (0..seats).filter(|&other| other != seat).map(|other| worths[other]).fold(f32::MIN, f32::max);
            let lead = (worths[seat] - best_rival) / GOOD_LEAD;
            0.5 + 0.5 * lead / (1.0 + lead.abs())
        })
    }
}

impl Position {
    fn worth(&self, seat: usize) -> f32 {
        let player = &self.players[seat];
        let turns_left = f32::from(self.setting.arena.target.saturating_sub(self.leading_points()).min(10));
        let owned = self.setting.upgrades().zip(player.bought).filter(|&(_, count)| count > 0);
        let income: f32 = owned.map(|(upgrade, count)| yield_each_turn(upgrade) * f32::from(count).sqrt()).sum();
        let distances = self.setting.actions_to_a_goal.get_or_init(|| self.count_actions_to_a_goal());
        let distance = self.pose(player.at, player.facing).map_or(FAR, |pose| distances[pose]);
        f32::from(player.points)
            + HAND[usize::from(player.hand.count())]
            + turns_left * (income + ENERGY / 10.0 * f32::from(player.energy.min(8)))
            - DAMAGE * f32::from(u8::from(player.is_damaged))
            - EACH_ACTION_FROM_A_GOAL * f32::from(distance)
    }

    fn pose(&self, at: Place, facing: Facing) -> Option<usize> {
        self.setting.arena.index(at).map(|index| 4 * index + facing as usize)
    }

    /// For each pose, the fewest that a robot alone needs to score, given the right cards.
    fn count_actions_to_a_goal(&self) -> Vec<u8> {
        let (setting, arena) = (Arc::clone(&self.setting), &self.setting.arena);
        let (mut distances, mut steps) = (vec![FAR; 4 * arena.columns * arena.rows], Vec::new());
        let floor = arena.places().filter(|&place| arena.ground(place) != Ground::Hole);
        for (at, facing) in floor.flat_map(|at| Facing::ALL.map(|facing| (at, facing))) {
            for (index, play) in (0..).zip(&setting.content.plays).filter(|(_, play)| play.needs == Needs::Nothing) {
                let mut alone = Self { on_turn: 0, actions_left: 1, outcome: None, ..self.clone() };
                alone.players.truncate(1);
                let robot = &mut alone.players[0];
                (robot.at, robot.facing, robot.points, robot.hand) = (at, facing, 0, Default::default());
                robot.hand.add(play.card);
                let (mut scores, mut falls) = (false, false);
                alone.act(&setting, Move::Play(index), &mut |_, event| {
                    scores |= event == Event::ScoresAGoal;
                    falls |= matches!(event, Event::Falls { .. });
                });
                let ends = self.pose(alone.player().at, alone.player().facing).filter(|_| !falls);
                steps.extend(self.pose(at, facing).zip(ends).map(|(from, to)| (from, to, scores)));
            }
        }
        for _ in 1..FAR {
            for &(from, to, scores) in &steps {
                distances[from] = distances[from].min(if scores { 1 } else { distances[to] + 1 });
            }
        }
        distances
    }
}

fn yield_each_turn(upgrade: &Upgrade) -> f32 {
    let points = 0.2 * f32::from(upgrade.draw_points) + 0.09 * f32::from(upgrade.action_points);
    points.max(0.06)
}
