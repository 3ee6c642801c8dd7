//! What `master` makes of a position. The weights are a logistic regression on games that it played against itself,
//! in which robots were now and then given an upgrade, so that it would learn the worth of those that it never bought.

use arrayvec::ArrayVec;

use super::chart::{Chart, Plays, Pose, bits};
use crate::cores::games::robots::command::Command;
use crate::cores::games::robots::grid::Facing;
use crate::cores::games::robots::rules::{Player, Position};
use crate::cores::games::robots::scenario::Scenario;
use crate::cores::tabletop::{Beam, Budget, MOST_SEATS, Planning, fingerprint};

pub(super) const BUDGET: Budget = Budget {
    own_turn: Beam { moves: usize::MAX, positions: 24 },
    later_turns: Beam { moves: usize::MAX, positions: 3 },
    widening: Beam { moves: 0, positions: 1 },
    candidates: 8,
    horizon: 2,
};

const POINT: f32 = 0.45;
/// For each of its own points. Bots that cared only for the lead would sit out a stand-off.
const AMBITION: f32 = 0.1;
const ON_TURN: f32 = -0.04;
const ACTION_LEFT: f32 = -0.05;
const DAMAGE: f32 = -0.07;
/// The first, second and third card of a kind that has a use.
const COPIES: [f32; 3] = [0.22, 0.12, 0.06];
/// Each card that will stop another from being drawn.
const CLUTTER: f32 = -0.15;
const CARD_WITH_MORE_ACTIONS: f32 = 0.02;
// For a robot that is waiting, and for the one on turn.
const ACTION_FROM_A_GOAL: [f32; 2] = [-0.07, -0.07];
const GOAL_IN_ONE: [f32; 2] = [0.07, 0.07];
const GOAL_WITHIN_TWO: [f32; 2] = [0.09, 0.29];
const TWO_GOALS_IN_TWO: [f32; 2] = [0.1, 0.18];
const RIVAL_AHEAD: [f32; 2] = [0.05, 0.58];
const RIVAL_IN_LINE: [f32; 2] = [-0.02, 0.28];
const HOLE_BESIDE: [f32; 2] = [-0.01, -0.02];
// At any time, and for each ten points that the leader still needs.
const ENERGY: [f32; 2] = [0.01, 0.19];
const DRAW_POINTS: [[f32; 2]; 3] = [[0.12, 0.62], [0.0, 1.16], [0.0, 0.88]];
const ACTION_POINTS: [[f32; 2]; 2] = [[0.2, 0.82], [0.0, 1.44]];
/// For each chance in thirty that an upgrade adds of scoring with a card.
const REACH: [f32; 2] = [0.45, 1.16];
const GUN: [f32; 2] = [0.0, 0.94];
const OTHER_PLAY: [f32; 2] = [0.0, 0.46];
const OTHER_UPGRADE: [f32; 2] = [0.0, 0.58];
/// The most that one robot's second weights add up to over another's. Each point scored takes a tenth of this away,
/// so with much more the leader would rather not score.
const MOST_ADVANTAGE: f32 = 4.0;

impl Planning for Position {
    fn lead(&self, seat: usize) -> f32 {
        let to_go = f32::from(self.scenario.arena.target.saturating_sub(self.leading_points()).clamp(1, 20));
        let worths =
            ArrayVec::<_, MOST_SEATS>::from_iter((0..self.players.len()).map(|seat| Robot::of(self, seat).worth()));
        let most = worths.iter().fold(f32::MAX, |least, worth| least.min(worth[1])) + MOST_ADVANTAGE;
        let worth = |seat: usize| worths[seat][0] + worths[seat][1].min(most) * to_go / 10.0;
        let rivals = (0..self.players.len()).filter(|&other| other != seat).map(worth);
        let (best, sum) = rivals.fold((f32::MIN, 0.0), |(best, sum), worth| (best.max(worth), sum + worth));
        let lead = worth(seat) - (best + sum / (self.players.len() - 1) as f32) / 2.0;
        // The nearer the end is, the surer a lead.
        2.0 * lead / (to_go + 2.0).sqrt() + AMBITION * f32::from(self.players[seat].points)
    }

    fn fingerprint(&self) -> u64 {
        let robots = self.players.iter().flat_map(|it| {
            let ([low, high], [column, row]) = (it.energy.to_le_bytes(), [it.at.column as u8, it.at.row as u8]);
            let rest = [column, row, it.facing as u8, it.points, it.is_damaged.into(), low, high, 0];
            [rest, it.hand.copies(), it.bought].map(u64::from_le_bytes)
        });
        fingerprint(robots.chain([self.turns.into(), self.actions_left.into()]))
    }
}

struct Robot<'a> {
    position: &'a Position,
    scenario: &'a Scenario,
    chart: &'a Chart,
    player: &'a Player,
    is_on_turn: bool,
}

/// What a robot's upgrades add up to.
#[derive(Default)]
struct Outfit {
    /// Those that it has not bought.
    missing: Plays,
    draw_points: u8,
    action_points: u8,
    reach: f32,
    has_a_gun: bool,
    other_plays: u8,
    other_upgrades: u8,
}

impl<'a> Robot<'a> {
    fn of(position: &'a Position, seat: usize) -> Self {
        let (player, is_on_turn) = (&position.players[seat], seat == position.on_turn);
        Self { position, scenario: &position.scenario, chart: Chart::of(position), player, is_on_turn }
    }

    /// At any time, and for each ten points that the leader still needs.
    fn worth(&self) -> [f32; 2] {
        let (player, outfit, numbers) = (self.player, self.outfit(), self.scenario.content.numbers);
        let cards = player.hand.count();
        let mut worth = POINT * f32::from(player.points) + DAMAGE * f32::from(player.is_damaged);
        worth += if self.is_on_turn {
            ON_TURN + ACTION_LEFT * f32::from(self.position.actions_left)
        } else {
            let drawn = numbers.draw_points.saturating_add(outfit.draw_points);
            CLUTTER * f32::from(drawn.saturating_sub(numbers.hand_limit.saturating_sub(cards)))
        };
        worth += CARD_WITH_MORE_ACTIONS * f32::from(cards) * f32::from(outfit.action_points > 0);
        let means = |when: usize| {
            let (draws, actions) = (outfit.draw_points.into(), outfit.action_points.into());
            let points = DRAW_POINTS.iter().take(draws).chain(ACTION_POINTS.iter().take(actions));
            points.map(|weights| weights[when]).sum::<f32>()
                + ENERGY[when] * f32::from(player.energy.min(8))
                + REACH[when] * 30.0 * outfit.reach
                + GUN[when] * f32::from(outfit.has_a_gun)
                + OTHER_PLAY[when] * f32::from(outfit.other_plays)
                + OTHER_UPGRADE[when] * f32::from(outfit.other_upgrades)
        };
        [worth + self.hand(!outfit.missing) + self.place() + means(0), means(1)]
    }

    fn outfit(&self) -> Outfit {
        let mut outfit = Outfit::default();
        for (slot, upgrade) in self.scenario.upgrades().enumerate() {
            let (count, plays) = (self.player.bought[slot], self.chart.of_a_slot[slot]);
            if count == 0 {
                outfit.missing |= plays;
                continue;
            }
            outfit.draw_points = outfit.draw_points.saturating_add(upgrade.draw_points.saturating_mul(count));
            outfit.action_points = outfit.action_points.saturating_add(upgrade.action_points.saturating_mul(count));
            outfit.reach += self.chart.reach[slot];
            match bits(plays).next().map(|bit| &self.scenario.play(self.scenario.plays[bit].play).commands.0[..]) {
                Some([Command::Fire(_), ..]) => outfit.has_a_gun = true,
                Some(_) if self.chart.reach[slot] == 0.0 => outfit.other_plays += 1,
                None if upgrade.draw_points == 0 && upgrade.action_points == 0 => outfit.other_upgrades += 1,
                _ => {}
            }
        }
        outfit
    }

    /// Its cards, and the goals that they could score if nobody were in the way.
    fn hand(&self, bought: Plays) -> f32 {
        let (mut worth, mut held, mut held_twice) = (0.0, 0, 0);
        let kinds = self.player.hand.copies().into_iter().zip(self.chart.of_a_card);
        for (copies, plays) in kinds.filter(|&(copies, plays)| copies > 0 && plays != 0) {
            worth += COPIES.iter().take(copies.into()).sum::<f32>();
            held |= plays & bought;
            held_twice |= if copies > 1 { plays & bought } else { 0 };
        }
        let pose = self.pose(self.player.facing);
        let (in_one, mut in_two, mut twice) = (pose.scoring & held != 0, false, false);
        for (bit, next) in bits(held).filter_map(|bit| Some((bit, pose.next[bit]?))) {
            let left = held & !self.chart.of_a_card[usize::from(self.scenario.plays[bit].card)] | held_twice;
            let scores = self.chart.poses[usize::from(next)].scoring & left != 0;
            in_two |= scores;
            twice |= scores && pose.scoring >> bit & 1 == 1;
        }
        worth
            + self.weigh(ACTION_FROM_A_GOAL, pose.actions_to_a_goal)
            + self.weigh(GOAL_IN_ONE, in_one)
            + self.weigh(GOAL_WITHIN_TWO, in_one || in_two)
            + self.weigh(TWO_GOALS_IN_TWO, twice)
    }

    /// The holes that it could push a rival into, or be pushed into.
    fn place(&self) -> f32 {
        let (at, mut ahead, mut in_line) = (self.player.at, 0, 0);
        for rival in self.position.players.iter().filter(|rival| rival.at != at) {
            let towards = match (rival.at.column - at.column, rival.at.row - at.row) {
                (0, ..0) => Facing::North,
                (0, _) => Facing::South,
                (..0, 0) => Facing::West,
                (_, 0) => Facing::East,
                _ => continue,
            };
            let beyond = self.chart.pose(&self.scenario.arena, rival.at, towards).steps_to_a_hole;
            let ease = if towards == self.player.facing { &mut ahead } else { &mut in_line };
            *ease = 6_u8.saturating_sub(at.steps_to(rival.at) + beyond).max(*ease);
        }
        let holes = Facing::ALL.into_iter().filter(|&facing| self.pose(facing).steps_to_a_hole == 1).count();
        (self.weigh(RIVAL_AHEAD, ahead) + self.weigh(RIVAL_IN_LINE, in_line)) / 4.0
            + self.weigh(HOLE_BESIDE, holes as u8)
    }

    fn pose(&self, facing: Facing) -> &'a Pose {
        self.chart.pose(&self.scenario.arena, self.player.at, facing)
    }

    fn weigh(&self, weights: [f32; 2], amount: impl Into<f32>) -> f32 {
        weights[usize::from(self.is_on_turn)] * amount.into()
    }
}
