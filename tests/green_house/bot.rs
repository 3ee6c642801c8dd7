//! A player with human limits: it sees only lit segments, 15 ticks late, and cannot press quickly.

use std::collections::{BTreeMap, VecDeque};

use glasshouse::Button;

const REACTION: i64 = 15;
/// The longest that a spray can take.
const SPRAYING: i64 = 13;
const LADDER: [i64; 4] = [2, 5, 6, 8];

#[derive(Clone, Copy)]
struct Pest {
    is_worm: bool,
    on_the_left: bool,
    place: i64,
    /// The tick at which it reached that place.
    since: i64,
}

pub struct Bot {
    between_presses: i64,
    on_the_way: VecDeque<Vec<String>>,
    pests: BTreeMap<String, Pest>,
    /// Sprayed pests, and the tick by which their end will have been seen.
    sprayed: BTreeMap<String, i64>,
    place: i64,
    /// Learnt by watching the worms.
    beat: i64,
    now: i64,
    last_press: i64,
    ready: i64,
}

impl Bot {
    pub fn pressing_every(between_presses: i64) -> Self {
        let (pests, sprayed) = Default::default();
        Self {
            between_presses,
            on_the_way: VecDeque::new(),
            pests,
            sprayed,
            place: 2,
            beat: 48,
            now: 0,
            last_press: 0,
            ready: 0,
        }
    }

    /// Shown what is lit after each tick, it gives the button to hold for the next.
    pub fn play(&mut self, lit: Vec<String>) -> Option<Button> {
        self.now += 1;
        self.on_the_way.push_back(lit);
        if self.on_the_way.len() as i64 > REACTION {
            let seen = self.on_the_way.pop_front()?;
            self.watch(&seen);
        }
        if self.now < self.ready {
            return None;
        }
        let (name, spot) = self.choose()?;
        let button = if spot == self.place {
            let pest = self.pests[&name];
            if self.spot_for(pest, self.now) != Some(spot) {
                return None;
            }
            self.sprayed.insert(name, self.now + REACTION + if pest.is_worm { 2 } else { 14 });
            Button::A
        } else {
            let (button, next) = step_towards(self.place, spot);
            self.place = next;
            button
        };
        self.last_press = self.now;
        self.ready = self.now + self.between_presses.max(if button == Button::A { SPRAYING } else { 0 });
        Some(button)
    }

    fn watch(&mut self, seen: &[String]) {
        let then = self.now - REACTION;
        let before = std::mem::take(&mut self.pests);
        self.sprayed.retain(|_, until| *until > self.now);
        for name in seen {
            match name.split('.').collect::<Vec<_>>()[..] {
                [kind @ ("worm" | "spider"), side, place] => {
                    let place: i64 = place.parse().unwrap();
                    let fresh = Pest { is_worm: kind == "worm", on_the_left: side == "left", place, since: then };
                    if !before.contains_key(name)
                        && let Some(was) = before.get(&format!("{kind}.{side}.{}", place - 1))
                    {
                        self.beat = (then - was.since) / if fresh.is_worm { 2 } else { 3 };
                    }
                    self.pests.insert(name.clone(), before.get(name).copied().unwrap_or(fresh));
                }
                ["gardener", place] if then > self.last_press + 1 => self.place = place.parse().unwrap(),
                _ => {}
            }
        }
    }

    /// The nearest pest that leaves time for the most urgent one, and where to spray it from.
    fn choose(&self) -> Option<(String, i64)> {
        let open = self.pests.iter().filter(|(name, _)| !self.sprayed.contains_key(*name));
        let urgent = *open.clone().map(|(_, pest)| pest).min_by_key(|&&pest| self.eats_at(pest))?;
        let last_resort = self.spot_for(urgent, self.eats_at(urgent) - 1)?;
        let plans = open.filter_map(|(name, &pest)| {
            let (spot, at) = self.earliest_shot(pest)?;
            let in_time = at + SPRAYING.max(self.between_presses) + self.between_presses * steps(spot, last_resort) + 4
                < self.eats_at(urgent);
            (in_time || self.eats_at(pest) == self.eats_at(urgent)).then_some((at, name.clone(), spot))
        });
        plans.min().map(|(_, name, spot)| (name, spot))
    }

    fn earliest_shot(&self, pest: Pest) -> Option<(i64, i64)> {
        (self.now..self.eats_at(pest)).find_map(|at| {
            self.spot_for(pest, at)
                .filter(|&spot| self.now + self.between_presses * steps(self.place, spot) <= at)
                .map(|spot| (spot, at))
        })
    }

    fn step_ticks(&self, pest: Pest) -> i64 {
        self.beat * if pest.is_worm { 2 } else { 3 }
    }

    fn eats_at(&self, pest: Pest) -> i64 {
        pest.since + (5 - pest.place) * self.step_ticks(pest)
    }

    /// It waits for a spider to come all the way down, where one spray kills it.
    fn spot_for(&self, pest: Pest, at: i64) -> Option<i64> {
        let place = pest.place + (at - pest.since) / self.step_ticks(pest);
        let (centre, outwards) = match (pest.is_worm, place) {
            (true, 1 | 2) => (2, 1),
            (true, 3 | 4) => (2, 2),
            (false, 4) => (8, 1),
            _ => return None,
        };
        Some(if pest.on_the_left { centre - outwards } else { centre + outwards })
    }
}

fn step_towards(place: i64, goal: i64) -> (Button, i64) {
    let rung = LADDER.iter().position(|&rung| rung == place);
    let same_floor = place <= 4 && goal <= 4 || place >= 7 && goal >= 7;
    let sideways = |to: i64| if to < place { (Button::Left, place - 1) } else { (Button::Right, place + 1) };
    match rung {
        _ if same_floor => sideways(goal),
        Some(rung) if goal <= 4 => (Button::Up, LADDER[rung - 1]),
        Some(rung) => (Button::Down, LADDER[rung + 1]),
        None => sideways(if place <= 4 { 2 } else { 8 }),
    }
}

fn steps(mut place: i64, goal: i64) -> i64 {
    let mut steps = 0;
    while place != goal {
        place = step_towards(place, goal).1;
        steps += 1;
    }
    steps
}
