//! What the bots know of the game: roughly what a position is worth, in points.

mod chart;
mod master;

pub(super) use self::chart::Chart;
use super::content::Upgrade;
use super::rules::{Move, Position};
use crate::cores::tabletop::{Dice, Level, MOST_SEATS, Search, Strategy, Tuning, plan_a_turn, search_a_tree};

const DAMAGE: f32 = 0.35;
const EACH_ACTION_FROM_A_GOAL: f32 = 0.26;
/// The worth of none, one, two and more cards of a kind: a hand of one kind can go nowhere.
const COPIES: [f32; 4] = [0.0, 0.18, 0.28, 0.3];
/// Each card that will stop another from being drawn.
const CLUTTER: f32 = 0.12;
// These are earned again for each point that the leader still needs, up to eight.
const ENERGY: f32 = 0.01;
const DRAW_POINT: f32 = 0.3;
const ACTION_POINT: f32 = 0.15;
const ANY_UPGRADE: f32 = 0.08;
/// The cap on all upgrades together. Each point scored takes this away, so near 1 the leader would rather not score.
const MOST_INCOME: f32 = 0.7;
/// The worth of one, two and more of the same upgrade.
const PURCHASES: [f32; 3] = [1.0, 1.4, 1.5];
/// A lead of this much is about three wins in four.
const GOOD_LEAD: f32 = 3.0;
/// Bots that cared only for the lead would sit out a stand-off.
const AMBITION: f32 = 0.3;
const PLAYOUTS: [u32; 4] = [4, 20, 1500, 72];

impl Strategy for Position {
    fn quick_move(&self, legal: &[Move], dice: &mut Dice) -> Option<Move> {
        let (mut after, rivals) = (self.clone(), (self.players.len() - 1) as f32);
        // As it is before the move, or a point would cost more in the worth of upgrades than it gains.
        let points_to_go = self.points_to_go();
        let merits = legal.iter().map(|&chosen| {
            after.players.copy_from_slice(&self.players);
            (after.deck.discards, after.actions_left, after.outcome) = (self.deck.discards, self.actions_left, None);
            after.act(&self.scenario, chosen, &mut |_, _| {});
            let others: f32 =
                (0..after.players.len()).filter(|&seat| seat != self.on_turn).map(|seat| after.standing(seat)).sum();
            let noise = dice.below(100) as f32 / 1000.0;
            let merit =
                after.standing(self.on_turn) + after.means(self.on_turn, points_to_go) - others / rivals + noise;
            (if after.outcome.is_some() { f32::MAX } else { merit }, chosen)
        });
        merits.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, chosen)| chosen)
    }

    fn search(self, level: Level, dice: Dice) -> Search<Move> {
        if level == Level::Master {
            return plan_a_turn(self, master::BUDGET, level.playouts(PLAYOUTS), dice);
        }
        let tuning = Tuning { horizon: 3, exploration: 0.2, breadth: usize::MAX, evaluate: Self::evaluate };
        search_a_tree(self, tuning, level.playouts(PLAYOUTS), dice)
    }
}

impl Position {
    fn evaluate(&self) -> [f32; MOST_SEATS] {
        let (seats, mut worths, mut chances) = (self.players.len(), [0.0; MOST_SEATS], [0.0; MOST_SEATS]);
        (0..seats).for_each(|seat| worths[seat] = self.standing(seat) + self.means(seat, self.points_to_go()));
        for seat in 0..seats {
            let best_rival =
                (0..seats).filter(|&other| other != seat).map(|other| worths[other]).fold(f32::MIN, f32::max);
            let lead = (worths[seat] - best_rival) / GOOD_LEAD;
            let progress = (worths[seat] / f32::from(self.scenario.arena.target)).min(1.0);
            chances[seat] = (1.0 - AMBITION) * (0.5 + 0.5 * lead / (1.0 + lead.abs())) + AMBITION * progress;
        }
        chances
    }

    /// The part of a player's worth that a rival's move can change.
    fn standing(&self, seat: usize) -> f32 {
        let player = &self.players[seat];
        let distance = Chart::of(self).pose(&self.scenario.arena, player.at, player.facing).actions_to_a_goal;
        f32::from(player.points)
            - DAMAGE * f32::from(u8::from(player.is_damaged))
            - EACH_ACTION_FROM_A_GOAL * f32::from(distance)
    }

    /// The rest: cards, and the energy and upgrades that pay off over the turns to come.
    fn means(&self, seat: usize, points_to_go: f32) -> f32 {
        let (player, numbers) = (&self.players[seat], self.scenario.content.numbers);
        let cards: f32 = player.hand.copies().into_iter().map(|copies| COPIES[usize::from(copies.min(3))]).sum();
        let in_the_way = player.hand.count().saturating_add(numbers.draw_points).saturating_sub(numbers.hand_limit);
        let owned = self.scenario.upgrades().zip(player.bought).filter(|&(_, count)| count > 0);
        let income: f32 =
            owned.map(|(upgrade, count)| yield_of(upgrade) * PURCHASES[usize::from(count.min(3) - 1)]).sum();
        let rate = income.min(MOST_INCOME) + ENERGY * f32::from(player.energy.min(8));
        cards - CLUTTER * f32::from(in_the_way) + points_to_go * rate
    }

    fn points_to_go(&self) -> f32 {
        f32::from(self.scenario.arena.target.saturating_sub(self.leading_points()).min(8))
    }
}

fn yield_of(upgrade: &Upgrade) -> f32 {
    let points = DRAW_POINT * f32::from(upgrade.draw_points) + ACTION_POINT * f32::from(upgrade.action_points);
    points.max(ANY_UPGRADE)
}
