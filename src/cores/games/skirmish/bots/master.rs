//! What `master` makes of a position. The weights are a logistic regression on games that it played against itself.

use arrayvec::ArrayVec;

use super::{Plan, damage};
use crate::cores::games::skirmish::content::{Ability, Effect, Hero, MOST_ABILITIES};
use crate::cores::games::skirmish::rules::{Cat, Move, Position};
use crate::cores::grid::{Place, Places};
use crate::cores::tabletop::{Beam, Budget, Planning, Rules, fingerprint};

pub(super) const BUDGET: Budget = Budget {
    own_turn: Beam { moves: 50, positions: 30 },
    later_turns: Beam { moves: 4, positions: 3 },
    widening: Beam { moves: 4, positions: 1 },
    candidates: 16,
    horizon: 2,
};

const LIFE: f32 = 5.43;
const ALL_HEALTH: f32 = 3.81;
/// More for each point of it on the last life, and more again for each of the last three.
const LAST_HEALTH: [f32; 2] = [0.1, 0.27];
const SHIELD: f32 = 0.19;
const PAW: f32 = 0.17;
const ON_TURN: f32 = 0.51;
const SITTING_OUT: f32 = -0.11;
const CARD: f32 = -0.07;
// More for a card, for each point of its effect.
const CARD_THAT_SAVES: f32 = 0.34;
const CARD_THAT_HURTS: f32 = 0.07;
const CARD_THAT_STUNS: f32 = 0.16;
const CARD_THAT_RETREATS: f32 = 0.65;
// For each round until an ability is ready.
const DAMAGE_COOLING: f32 = -0.05;
const LEAP_COOLING: f32 = -0.05;
const HEALING_COOLING: f32 = -0.29;
// For a hero who is waiting, and for the one on turn.
const THREAT: [f32; 2] = [0.04, 0.05];
const THREAT_TO_KILL: [f32; 2] = [0.07, 0.19];
const THREAT_TO_WIN: [f32; 2] = [0.0, 1.63];
const ANY_THREAT: [f32; 2] = [0.0, 0.17];
const STEP_FROM_A_RIVAL: [f32; 2] = [0.0, -0.06];
/// More for each such step, for each four cells that the hero's attacks reach.
const STEP_WITH_RANGE: f32 = 0.1;
/// At any time, and more when the rain is near.
const SHELTER: [f32; 2] = [0.03, 0.01];
const RAIN: f32 = -0.12;

impl Planning for Position {
    fn likely_moves(&self, most: usize, moves: &mut Vec<Move>) {
        self.legal_moves(moves);
        if moves.len() > most && self.pending.is_none() {
            let plan = Plan::of(self);
            let mut merits = Vec::from_iter(moves.drain(..).map(|chosen| (plan.merit(chosen), chosen)));
            for _ in 0..most {
                let best = (0..merits.len()).max_by(|&one, &other| merits[one].0.total_cmp(&merits[other].0));
                moves.extend(best.map(|index| merits.swap_remove(index).1));
            }
        }
    }

    fn lead(&self, seat: usize) -> f32 {
        let worth = |seat: usize| Fighter::of(self, seat).worth();
        worth(seat) - self.rivals(seat).map(worth).sum::<f32>() / (self.seats() - 1) as f32
    }

    fn fingerprint(&self) -> u64 {
        let cats = self.cats.iter().flat_map(|cat| {
            let card = |index: usize| cat.hand.get(index).map_or(0, |card| card + 1);
            let rest = [cat.at.0, cat.health, cat.shield, cat.stun, cat.falls, card(0), card(1), card(2)];
            [u64::from_le_bytes(rest), u32::from_le_bytes(cat.cooldowns).into()]
        });
        fingerprint(cats.chain([self.turns.into(), self.paws.into()]))
    }
}

struct Fighter<'a> {
    position: &'a Position,
    seat: usize,
    cat: &'a Cat,
    hero: &'a Hero,
    is_on_turn: bool,
}

impl<'a> Fighter<'a> {
    fn of(position: &'a Position, seat: usize) -> Self {
        Self {
            position,
            seat,
            cat: &position.cats[seat],
            hero: position.hero(seat),
            is_on_turn: seat == position.on_turn,
        }
    }

    fn worth(&self) -> f32 {
        let (position, cat, goal) = (self.position, self.cat, self.position.scenario.goal);
        let for_a_fall = if goal.by_lives { 0.8 } else { 0.2 };
        let mut worth = LIFE * ((1.0 - for_a_fall) * f32::from(cat.defeats) - for_a_fall * f32::from(cat.falls));
        if position.is_out(self.seat) {
            return worth;
        }
        let health = f32::from(cat.health);
        worth += ALL_HEALTH * health / f32::from(self.hero.health) + SHIELD * f32::from(cat.shield);
        if self.is_on_its_last_life(cat) {
            worth += LAST_HEALTH[0] * health + LAST_HEALTH[1] * health.min(3.0);
        }
        let paws =
            if self.is_on_turn { f32::from(position.paws) - f32::from(self.hero.paws) } else { -f32::from(cat.stun) };
        worth += PAW * paws + ON_TURN * f32::from(self.is_on_turn) + RAIN * f32::from(position.rain_on(cat.at));
        worth += if cat.sits_out {
            SITTING_OUT
        } else {
            let clouds = f32::from(position.quiet_rounds.min(8)) / 8.0;
            (SHELTER[0] + SHELTER[1] * clouds) * f32::from(position.map().shelter(cat.at))
        };
        worth + self.cards() + self.cooling() + self.against_the_nearest()
    }

    fn is_on_its_last_life(&self, cat: &Cat) -> bool {
        let goal = self.position.scenario.goal;
        goal.by_lives && cat.falls.saturating_add(1) >= goal.lives
    }

    fn cards(&self) -> f32 {
        let of = |&card: &u8| match self.position.card(card).effects.first() {
            Some(&(Effect::Shield(points) | Effect::Heal(points))) => CARD + CARD_THAT_SAVES * f32::from(points),
            Some(&Effect::Damage(points)) => CARD + CARD_THAT_HURTS * f32::from(points),
            Some(&Effect::Stun(paws)) => CARD + CARD_THAT_STUNS * f32::from(paws),
            Some(&Effect::Retreat(cells)) => CARD + CARD_THAT_RETREATS * f32::from(cells),
            _ => CARD,
        };
        self.cat.hand.iter().map(of).sum()
    }

    /// Each with how many of the hero's turns must pass before it is ready.
    fn abilities(&self) -> impl Iterator<Item = (&'a Ability, u8)> {
        self.hero
            .abilities
            .iter()
            .zip(self.cat.cooldowns.map(|rounds| rounds.saturating_sub((!self.is_on_turn).into())))
    }

    fn cooling(&self) -> f32 {
        let of = |ability: &Ability| match ability.effects.first() {
            Some(Effect::Leap | Effect::Pull(_)) => LEAP_COOLING,
            Some(&Effect::Heal(health)) => HEALING_COOLING * f32::from(health) / f32::from(ability.cooldown.max(1)),
            _ => DAMAGE_COOLING * f32::from(damage(ability).max(1)),
        };
        self.abilities().filter(|&(_, wait)| wait > 0).map(|(ability, wait)| of(ability) * f32::from(wait)).sum()
    }

    fn against_the_nearest(&self) -> f32 {
        let position = self.position;
        let rivals = position.rivals(self.seat).filter(|&rival| !position.is_out(rival));
        let steps = |rival: usize| position.map().grid.distance(self.cat.at, position.cats[rival].at);
        let Some((steps, rival)) = rivals.map(|rival| (steps(rival), rival)).min() else { return 0.0 };
        let (prey, side) = (&position.cats[rival], usize::from(self.is_on_turn));
        let mut worth = f32::from(steps.min(8)) * (STEP_FROM_A_RIVAL[side] + STEP_WITH_RANGE * self.range() / 4.0);
        let threat = if self.cat.sits_out || position.is_home(rival) { 0 } else { self.most_damage(prey.at) };
        if threat > 0 {
            worth += ANY_THREAT[side] + THREAT[side] * f32::from(threat);
            if threat >= prey.health + prey.shield {
                worth += THREAT_TO_KILL[side] + THREAT_TO_WIN[side] * f32::from(self.is_on_its_last_life(prey));
            }
        }
        worth
    }

    /// How far its attacks reach, on the average of their damage.
    fn range(&self) -> f32 {
        let attacks = self.hero.abilities.iter().map(|it| (f32::from(damage(it)), f32::from(it.range[1] + it.area)));
        let (all, sum) = attacks.fold((0.0, 0.0), |(all, sum), (damage, range)| (all + damage, sum + damage * range));
        sum / f32::max(all, 1.0)
    }

    /// In its next turn, from one place, if nothing were in its way there.
    fn most_damage(&self, target: Place) -> u8 {
        let map = self.position.map();
        let paws =
            if self.is_on_turn { self.position.paws } else { self.hero.paws.saturating_sub(self.cat.stun).max(1) };
        let mut attacks = ArrayVec::<(u8, u8, Places), MOST_ABILITIES>::new();
        let (mut cost_of_a_dash, mut dash) = (0, 0);
        for (ability, _) in self.abilities().filter(|&(_, wait)| wait == 0) {
            let [least, most] = ability.range;
            match (damage(ability), ability.effects.first()) {
                (0, Some(Effect::Leap)) => (cost_of_a_dash, dash) = (ability.cost, most),
                (0, Some(&Effect::Pull(cells))) => (cost_of_a_dash, dash) = (ability.cost, cells),
                (0, _) => {}
                (damage, _) => {
                    let ring = map.ring([least.saturating_sub(ability.area), most + ability.area], target);
                    let from = if ability.over_obstacles { ring } else { ring & map.seen_from(target) };
                    attacks.push((ability.cost, damage, from));
                }
            }
        }
        let of_a_set = |set: u8| {
            let chosen = attacks.iter().enumerate().filter(|(index, _)| set >> index & 1 == 1);
            let (cost, damage, from) = chosen.fold((0, 0_u8, map.floor - target.into()), |all, (_, one)| {
                (all.0 + one.0, all.1.saturating_add(one.1), all.2 & one.2)
            });
            let left = paws.checked_sub(cost)?;
            let steps = left.checked_sub(cost_of_a_dash).map_or(left, |more| left.max(more + dash));
            (!(from & map.within(steps, self.cat.at)).is_empty()).then_some(damage)
        };
        (1..1 << attacks.len()).filter_map(of_a_set).max().unwrap_or(0)
    }
}
