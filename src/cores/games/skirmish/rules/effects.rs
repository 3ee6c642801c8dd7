//! What each effect does, and defeat.

use super::{Cat, Cause, Event, Gait, Position, Tell};
use crate::cores::games::skirmish::content::Effect;
use crate::cores::grid::{Place, Route};

const STRONGEST_SHIELD: u8 = 9;

impl Position {
    /// Each effect is on all the `victims` before the next begins. `aim` is what a retreat is from.
    pub(super) fn take_effect(
        &mut self,
        effects: &[Effect],
        user: usize,
        victims: &[usize],
        aim: Place,
        tell: Tell<'_>,
    ) {
        for &effect in effects {
            for &seat in if effect.is_on_rivals() { victims } else { std::slice::from_ref(&user) } {
                if !self.is_home(seat) && self.winner().is_none() {
                    self.affect(seat, effect, user, aim, tell);
                }
            }
        }
    }

    fn affect(&mut self, seat: usize, effect: Effect, user: usize, aim: Place, tell: Tell<'_>) {
        let (at, source, open, grid) = (self.cats[seat].at, self.cats[user].at, self.free_floor(), &self.map().grid);
        match effect {
            Effect::Damage(damage) => self.hurt(seat, damage, Some(user), Cause::Blow, tell),
            Effect::Push(cells) => {
                let route =
                    Route::from_iter(grid.ray(at, [source, at]).take(cells.into()).take_while(|&it| open.has(it)));
                let is_stopped = route.len() < cells.into();
                self.travel(seat, route, Gait::Pushed, tell);
                if let (true, bump @ 1..) = (is_stopped, self.content().numbers.bump) {
                    self.hurt(seat, bump, Some(user), Cause::Bump, tell);
                }
            }
            Effect::Pull(cells) => {
                let nearer = |&from: &Place| {
                    let steps = (grid.neighbours(from) & open).iter();
                    let steps = steps.filter(|&it| grid.distance(it, source) < grid.distance(from, source));
                    steps.min_by_key(|&it| grid.remoteness(it, source))
                };
                let route = std::iter::successors(Some(at), nearer).skip(1).take(cells.into()).collect();
                self.travel(seat, route, Gait::Pulled, tell);
            }
            Effect::Retreat(cells) => {
                let steps = std::iter::successors(Some(at), |&from| self.step_back(from, aim));
                let route = steps.skip(1).take(cells.into()).collect();
                self.travel(seat, route, Gait::Retreat, tell);
            }
            Effect::Stun(paws) => {
                match seat == self.on_turn {
                    true => self.paws = self.paws.saturating_sub(paws),
                    false => self.cats[seat].stun = self.cats[seat].stun.max(paws),
                }
                tell(self, Event::IsStunned { seat, paws });
            }
            Effect::Heal(most) => {
                let health = most.min(self.hero(seat).health - self.cats[seat].health);
                self.cats[seat].health += health;
                if health > 0 {
                    tell(self, Event::Heals { seat, health });
                }
            }
            Effect::Shield(shield) => {
                self.cats[seat].shield = STRONGEST_SHIELD.min(self.cats[seat].shield + shield);
                tell(self, Event::IsShielded { seat, shield });
            }
            Effect::Leap => {}
        }
    }

    pub(super) fn step_back(&self, from: Place, danger: Place) -> Option<Place> {
        let grid = &self.map().grid;
        let steps = (grid.neighbours(from) & self.free_floor()).iter();
        let further = steps.filter(|&step| grid.distance(step, danger) > grid.distance(from, danger));
        further.max_by_key(|&step| grid.remoteness(step, danger))
    }

    pub(super) fn travel(&mut self, seat: usize, route: Route, gait: Gait, tell: Tell<'_>) {
        for (taken, &place) in (1..).zip(&route) {
            self.cats[seat].at = place;
            tell(self, Event::Steps { seat, route: route.clone(), taken, gait });
        }
    }

    pub(super) fn hurt(&mut self, seat: usize, damage: u8, by: Option<usize>, cause: Cause, tell: Tell<'_>) {
        let cat = &mut self.cats[seat];
        let blocked = if cause == Cause::Rain { 0 } else { damage.min(cat.shield) };
        let lost = cat.health.min(damage - blocked);
        (cat.shield, cat.health) = (cat.shield - blocked, cat.health - lost);
        if let Some(by) = by.filter(|_| lost > 0) {
            cat.last_hurt_by = Some(by);
            self.cats[by].damage_done = self.cats[by].damage_done.saturating_add(lost.into());
        }
        tell(self, Event::IsHurt { seat, lost, blocked, cause });
        if self.cats[seat].health == 0 {
            self.defeat(seat, tell);
        }
    }

    fn defeat(&mut self, seat: usize, tell: Tell<'_>) {
        let (cat, was_raining) = (self.cats[seat].clone(), self.rain() > 0);
        let rivals = self.rivals(seat).filter(|&rival| !self.is_out(rival));
        let nearest = rivals.min_by_key(|&rival| self.map().grid.distance(cat.at, self.cats[rival].at));
        let by = cat.last_hurt_by.or(nearest).unwrap_or(seat);
        tell(self, Event::IsDefeated { seat, by });
        self.cats[seat] = Cat {
            at: self.map().homes[seat],
            falls: cat.falls.saturating_add(1),
            sits_out: true,
            shield: 0,
            stun: 0,
            last_hurt_by: None,
            ..cat
        };
        self.cats[seat].health = if self.is_out(seat) { 0 } else { self.hero(seat).health };
        (self.cats[by].defeats, self.quiet_rounds) = (self.cats[by].defeats.saturating_add(1), 0);
        tell(self, Event::GoesHome(seat));
        if was_raining && self.winner().is_none() {
            tell(self, Event::RainEnds);
        }
    }

    /// Where an event is shown.
    pub(crate) fn place_of(&self, event: &Event) -> Place {
        self.cats[event.seat().unwrap_or(self.on_turn)].at
    }
}
