//! Where a walk or an ability can go, and what it covers.

use super::refusal::Refusal;
use super::{Position, Steps};
use crate::cores::games::skirmish::content::{Ability, Effect};
use crate::cores::grid::{Place, Places, Route};

impl Position {
    /// One of the abilities of the hero on turn.
    pub(crate) fn ability(&self, slot: u8) -> Option<&Ability> {
        self.hero(self.on_turn).abilities.get(usize::from(slot))
    }

    pub(crate) fn here(&self) -> Place {
        self.cats[self.on_turn].at
    }

    /// What one paw can walk to, then two, and so on.
    pub(crate) fn walks(&self) -> impl Iterator<Item = Places> {
        self.map().grid.waves(self.here(), self.free_floor()).take(self.paws.into())
    }

    /// The route through `by` if that is given, or else a shortest one.
    pub(crate) fn route(&self, to: Place, by: Option<Steps>) -> Result<Route, Refusal> {
        let (grid, open) = (&self.map().grid, self.free_floor());
        let Some(by) = by else {
            let cause = if open.has(to) { Refusal::NoWay(to) } else { Refusal::NotOpen(to) };
            return grid.route(self.here(), to, open).ok_or(cause);
        };
        let route = Route::from_iter(by.iter().chain([to]));
        for (from, &to) in [self.here()].into_iter().chain(by.iter()).zip(&route) {
            if !grid.neighbours(from).has(to) {
                return Err(Refusal::NotAStep(to));
            } else if !open.has(to) {
                return Err(Refusal::NotOpen(to));
            }
        }
        Ok(route)
    }

    /// The cells that it can be aimed at from there, whether or not anyone would be hit.
    pub(crate) fn reach(&self, ability: &Ability, from: Place) -> Places {
        let (map, [least, most]) = (self.map(), ability.range.map(usize::from));
        let (ring, waves) = (map.ring(ability.range, from), || map.grid.waves(from, self.free_floor()));
        match (ability.is_a_leap(), ability.over_obstacles) {
            (true, true) => ring & waves().collect(),
            (true, false) => waves().take(most).skip(least - 1).collect(),
            (false, true) => ring & map.floor,
            (false, false) => ring & map.floor & map.seen_from(from),
        }
    }

    pub(crate) fn area(&self, ability: &Ability, at: Place) -> Places {
        let (map, around) = (self.map(), self.map().within(ability.area, at) & self.map().floor);
        match (ability.is_an_attack(), ability.over_obstacles) {
            (false, _) => Places::default(),
            (true, true) => around,
            (true, false) => around & map.seen_from(at),
        }
    }

    /// Where an attack must be aimed to hit a rival of the hero on turn.
    pub(crate) fn marks(&self, ability: &Ability) -> Places {
        let exposed = self.rivals(self.on_turn).filter(|&seat| !self.is_home(seat));
        exposed.map(|seat| self.area(ability, self.cats[seat].at)).collect()
    }

    pub(crate) fn check_it_is_ready(&self, slot: u8) -> Result<&Ability, Refusal> {
        let ability = self.ability(slot).ok_or(Refusal::NoSuchAbility)?;
        let (cat, only_heals) =
            (&self.cats[self.on_turn], ability.effects.iter().all(|it| matches!(it, Effect::Heal(_))));
        match cat.cooldowns[usize::from(slot)] {
            _ if self.is_home(self.on_turn) => Err(Refusal::AtHome),
            rounds @ 1.. => Err(Refusal::Cooling(rounds)),
            _ if ability.cost > self.paws => Err(Refusal::TooDear(ability.cost.into())),
            _ if only_heals && cat.health == self.hero(self.on_turn).health => Err(Refusal::Unhurt),
            _ => Ok(ability),
        }
    }

    /// Where it is legal to use it.
    pub(crate) fn targets(&self, ability: &Ability) -> Places {
        let reach = self.reach(ability, self.here());
        if ability.is_an_attack() && !ability.is_a_leap() { reach & self.marks(ability) } else { reach }
    }

    pub(super) fn check_the_aim(&self, ability: &Ability, at: Place) -> Result<(), Refusal> {
        let (map, is_a_leap) = (self.map(), ability.is_a_leap());
        Err(match at {
            _ if self.targets(ability).has(at) => return Ok(()),
            _ if !(if is_a_leap { self.free_floor() } else { map.floor }).has(at) => Refusal::NotOpen(at),
            _ if is_a_leap => self.route(at, None).err().unwrap_or(Refusal::OutOfRange(ability.range)),
            _ if !map.ring(ability.range, self.here()).has(at) => Refusal::OutOfRange(ability.range),
            _ if !self.reach(ability, self.here()).has(at) => Refusal::OutOfSight,
            _ => Refusal::NobodyThere,
        })
    }
}
