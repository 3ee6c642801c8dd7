//! What the bots know of the game: rules of thumb in points of health, and roughly who is winning.

mod master;

use arrayvec::ArrayVec;

use super::content::{Ability, Effect, MOST_ABILITIES, MOST_PAWS};
use super::rules::{Move, Position};
use crate::cores::grid::{Place, Places};
use crate::cores::tabletop::{Dice, Level, MOST_SEATS, Rules, Search, Strategy, Tuning, plan_a_turn, search_a_tree};

const PLAYOUTS: [u32; 4] = [0, 10, 600, 16];
const KILL: f32 = 3.0;
const CARD: f32 = 0.45;
/// What is planned counts for a little less than what is done.
const PROMISE: f32 = 0.9;
/// The weight of the harm that rivals could do next. At 1, nobody would ever strike first.
const CAUTION: f32 = 0.3;
const EACH_STEP_FROM_A_RIVAL: f32 = 0.22;
const EACH_ROUND_OF_COOLDOWN: f32 = 0.08;
const NOISE: f32 = 0.15;
/// The percentage of its moves that `easy` considers.
const NOTICED_BY_EASY: usize = 75;
// Worths, in lives.
const ALL_HEALTH: f32 = 0.7;
const CARD_IN_LIVES: f32 = 0.06;

impl Strategy for Position {
    fn quick_move(&self, legal: &[Move], dice: &mut Dice) -> Option<Move> {
        let plan = (self.chooser().is_none() && self.pending.is_none() && legal.len() > 1).then(|| Plan::of(self));
        let merits = legal.iter().map(|&chosen| {
            let merit = plan.as_ref().map_or(f32::from(chosen != Move::Pass), |plan| plan.merit(chosen));
            (merit + NOISE * dice.below(100) as f32 / 100.0, chosen)
        });
        merits.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, chosen)| chosen)
    }

    fn search(self, level: Level, mut dice: Dice) -> Search<Move> {
        let legal = self.moves();
        match level.playouts(PLAYOUTS) {
            _ if self.chooser().is_some() => Search::Found(dice.one_of(&legal)),
            playouts if level == Level::Master => plan_a_turn(self, master::BUDGET, playouts, dice),
            // The rules of thumb alone would beat a beginner, so `easy` overlooks moves too.
            0 => {
                let noticed = Vec::from_iter(legal.iter().copied().filter(|_| dice.below(100) < NOTICED_BY_EASY));
                Search::Found(self.quick_move(if noticed.is_empty() { &legal } else { &noticed }, &mut dice))
            }
            playouts => {
                search_a_tree(self, Tuning { horizon: 3, exploration: 0.08, breadth: 6, evaluate }, playouts, dice)
            }
        }
    }
}

fn evaluate(position: &Position) -> [f32; MOST_SEATS] {
    let for_a_fall = if position.scenario.goal.by_lives { 0.8 } else { 0.2 };
    let worth = |seat: usize| {
        let cat = &position.cats[seat];
        let health = f32::from(cat.health) + 0.4 * f32::from(cat.shield) - 0.4 * f32::from(cat.stun);
        let health = if position.is_out(seat) { 0.0 } else { health / f32::from(position.hero(seat).health) };
        let record = (1.0 - for_a_fall) * f32::from(cat.defeats) - for_a_fall * f32::from(cat.falls);
        record + ALL_HEALTH * health + CARD_IN_LIVES * cat.hand.len() as f32
    };
    let worths = ArrayVec::<f32, MOST_SEATS>::from_iter((0..position.seats()).map(worth));
    let all: f32 = worths.iter().sum();
    std::array::from_fn(|seat| {
        let lead = worths.get(seat).map_or(0.0, |own| own - (all - own) / (position.seats() - 1) as f32);
        0.5 + 0.5 * lead / (1.5 + lead.abs())
    })
}

/// What the hero on turn can still do.
struct Plan<'a> {
    position: &'a Position,
    /// Each with its slot, its worth, and roughly the places that it can hit from. The best for its cost is first.
    attacks: ArrayVec<(u8, &'a Ability, f32, Places), MOST_ABILITIES>,
    walks: ArrayVec<Places, MOST_PAWS>,
}

impl<'a> Plan<'a> {
    fn of(position: &'a Position) -> Self {
        let (seat, map) = (position.on_turn, position.map());
        let abilities = (0..).zip(&position.hero(seat).abilities).zip(position.cats[seat].cooldowns);
        let ready = abilities.filter(|&((_, it), rounds)| rounds == 0 && it.is_an_attack() && !it.is_a_leap());
        let mut attacks = ArrayVec::from_iter(ready.map(|((slot, ability), _)| {
            let [least, most] = ability.range;
            let from = |rival: Place| {
                let ring = map.ring([least.saturating_sub(ability.area), most + ability.area], rival);
                if ability.over_obstacles { ring } else { ring & map.seen_from(rival) }
            };
            let exposed = position.rivals(seat).filter(|&rival| !position.is_home(rival));
            (slot, ability, harm(ability), exposed.map(|rival| from(position.cats[rival].at)).collect())
        }));
        attacks.sort_by(|one, other| (other.2 / f32::from(other.1.cost)).total_cmp(&(one.2 / f32::from(one.1.cost))));
        Self { position, attacks, walks: position.walks().collect() }
    }

    fn merit(&self, chosen: Move) -> f32 {
        let (position, paws) = (self.position, self.position.paws);
        match chosen {
            Move::Walk { to, .. } => {
                let steps = self.walks.iter().position(|wave| wave.has(to)).map_or(paws, |index| index as u8 + 1);
                self.prospect(to, paws - steps, None) - 0.05 * f32::from(steps)
            }
            Move::Use { slot, at } if let Some(ability) = position.ability(slot) => {
                let (place, spent) = (if ability.is_a_leap() { at } else { position.here() }, ability.cooldown > 0);
                self.gain(ability, at) + self.prospect(place, paws - ability.cost, spent.then_some(slot))
                    - EACH_ROUND_OF_COOLDOWN * f32::from(ability.cooldown)
            }
            _ => self.standing(position.here()) + self.card(paws),
        }
    }

    fn gain(&self, ability: &Ability, at: Place) -> f32 {
        let (position, seat) = (self.position, self.position.on_turn);
        let (area, wounds) = (position.area(ability, at), position.hero(seat).health - position.cats[seat].health);
        let victims = position.rivals(seat).map(|rival| &position.cats[rival]).filter(|cat| area.has(cat.at));
        let kills = |health: u8| if damage(ability) >= health { KILL } else { 0.0 };
        let own = ability.effects.iter().map(|effect| match *effect {
            Effect::Heal(health) => 0.8 * f32::from(health.min(wounds)),
            Effect::Shield(shield) => 0.3 * f32::from(shield).min(self.danger(position.here())),
            _ => 0.0,
        });
        victims.map(|cat| harm(ability) + kills(cat.health + cat.shield)).chain(own).sum()
    }

    /// The worth of being there with so many paws to spend.
    fn prospect(&self, place: Place, mut paws: u8, spent: Option<u8>) -> f32 {
        let mut worth = 0.0;
        for (_, ability, harm, _) in self.attacks.iter().filter(|it| it.3.has(place) && Some(it.0) != spent) {
            let uses = (paws / ability.cost).min(if ability.cooldown == 0 { paws } else { 1 });
            (worth, paws) = (worth + f32::from(uses) * harm, paws - uses * ability.cost);
        }
        PROMISE * worth + self.standing(place) + self.card(paws)
    }

    fn card(&self, paws: u8) -> f32 {
        if paws > 0 && !self.position.cats[self.position.on_turn].hand.is_full() { CARD } else { 0.0 }
    }

    /// The worth of ending the turn there.
    fn standing(&self, place: Place) -> f32 {
        let position = self.position;
        let rivals = position.rivals(position.on_turn).filter(|&rival| !position.is_out(rival));
        let nearest = rivals.map(|rival| position.map().grid.distance(place, position.cats[rival].at)).min();
        -CAUTION * self.danger(place)
            - f32::from(position.rain_on(place))
            - EACH_STEP_FROM_A_RIVAL * f32::from(nearest.unwrap_or(0))
    }

    /// The damage that rivals could do there in their next turns, if they walked straight up.
    fn danger(&self, place: Place) -> f32 {
        let (position, map) = (self.position, self.position.map());
        let of = |rival: usize| {
            let (cat, hero) = (&position.cats[rival], position.hero(rival));
            let steps = map.grid.distance(place, cat.at) + u8::from(!map.seen_from(cat.at).has(place));
            let (mut paws, mut walked, mut total) = (hero.paws.saturating_sub(cat.stun), 0, 0);
            for (ability, _) in hero.abilities.iter().zip(cat.cooldowns).filter(|&(_, rounds)| rounds <= 1) {
                let walk = steps.saturating_sub(walked + ability.range[1] + ability.area);
                if damage(ability) > 0 && walk + ability.cost <= paws {
                    (paws, walked, total) = (paws - walk - ability.cost, walked + walk, total + damage(ability));
                }
            }
            f32::from(total)
        };
        position.rivals(position.on_turn).filter(|&rival| !position.cats[rival].sits_out).map(of).sum()
    }
}

fn damage(ability: &Ability) -> u8 {
    ability.effects.iter().map(|effect| if let Effect::Damage(damage) = effect { *damage } else { 0 }).sum()
}

fn harm(ability: &Ability) -> f32 {
    let of = |effect: &Effect| match *effect {
        Effect::Damage(damage) => f32::from(damage),
        Effect::Stun(paws) => 0.5 * f32::from(paws),
        Effect::Push(cells) | Effect::Pull(cells) => 0.3 * f32::from(cells),
        _ => 0.0,
    };
    ability.effects.iter().map(of).sum()
}
