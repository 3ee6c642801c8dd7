//! What each effect does, and defeat.

use super::{Cat, Cause, Event, Gait, Position, Resolver};
use crate::cores::games::skirmish::content::Effect;
use crate::cores::grid::{Place, Route};

const STRONGEST_SHIELD: u8 = 9;

impl Position {
    pub(super) fn step_back(&self, from: Place, danger: Place) -> Option<Place> {
        let grid = &self.map().grid;
        let steps = (grid.neighbours(from) & self.free_floor()).iter();
        let further = steps.filter(|&step| grid.distance(step, danger) > grid.distance(from, danger));
        further.max_by_key(|&step| grid.remoteness(step, danger))
    }

    /// Where an event is shown.
    pub(crate) fn place_of(&self, event: &Event) -> Place {
        self.cats[event.seat().unwrap_or(self.on_turn)].at
    }
}

impl Resolver<'_> {
    /// Each effect is on all the `victims` before the next begins. `aim` is what a retreat is from.
    pub(super) fn take_effect(&mut self, effects: &[Effect], user: usize, victims: &[usize], aim: Place) {
        for &effect in effects {
            for &seat in if effect.is_on_rivals() { victims } else { std::slice::from_ref(&user) } {
                if !self.position.is_home(seat) && self.position.winner().is_none() {
                    self.affect(seat, effect, user, aim);
                }
            }
        }
    }

    fn affect(&mut self, seat: usize, effect: Effect, user: usize, aim: Place) {
        let Position { cats, scenario, .. } = &*self.position;
        let (at, source, open, grid) = (cats[seat].at, cats[user].at, self.position.free_floor(), &scenario.map.grid);
        match effect {
            Effect::Damage(damage) => self.hurt(seat, damage, Some(user), Cause::Blow),
            Effect::Push(cells) => {
                let route =
                    Route::from_iter(grid.ray(at, [source, at]).take(cells.into()).take_while(|&it| open.has(it)));
                let is_stopped = route.len() < cells.into();
                self.travel(seat, route, Gait::Pushed);
                if let (true, bump @ 1..) = (is_stopped, self.position.content().bump) {
                    self.hurt(seat, bump, Some(user), Cause::Bump);
                }
            }
            Effect::Pull(cells) => {
                let nearer = |&from: &Place| {
                    let steps = (grid.neighbours(from) & open).iter();
                    let steps = steps.filter(|&it| grid.distance(it, source) < grid.distance(from, source));
                    steps.min_by_key(|&it| grid.remoteness(it, source))
                };
                let route = std::iter::successors(Some(at), nearer).skip(1).take(cells.into()).collect();
                self.travel(seat, route, Gait::Pulled);
            }
            Effect::Retreat(cells) => {
                let steps = std::iter::successors(Some(at), |&from| self.position.step_back(from, aim));
                let route = steps.skip(1).take(cells.into()).collect();
                self.travel(seat, route, Gait::Retreat);
            }
            Effect::Stun(paws) => {
                match seat == self.position.on_turn {
                    true => self.position.paws = self.position.paws.saturating_sub(paws),
                    false => self.position.cats[seat].stun = self.position.cats[seat].stun.max(paws),
                }
                self.tell(Event::IsStunned { seat, paws });
            }
            Effect::Heal(most) => {
                let health = most.min(self.position.hero(seat).health - self.position.cats[seat].health);
                self.position.cats[seat].health += health;
                if health > 0 {
                    self.tell(Event::Heals { seat, health });
                }
            }
            Effect::Shield(shield) => {
                self.position.cats[seat].shield = STRONGEST_SHIELD.min(self.position.cats[seat].shield + shield);
                self.tell(Event::IsShielded { seat, shield });
            }
            Effect::Leap => {}
        }
    }

    pub(super) fn travel(&mut self, seat: usize, route: Route, gait: Gait) {
        for (taken, &place) in (1..).zip(&route) {
            let from = std::mem::replace(&mut self.position.cats[seat].at, place);
            self.tell(Event::Steps { seat, from, route: route.clone(), taken, gait });
        }
    }

    pub(super) fn hurt(&mut self, seat: usize, damage: u8, by: Option<usize>, cause: Cause) {
        let cat = &mut self.position.cats[seat];
        let blocked = if cause == Cause::Rain { 0 } else { damage.min(cat.shield) };
        let lost = cat.health.min(damage - blocked);
        (cat.shield, cat.health) = (cat.shield - blocked, cat.health - lost);
        if let Some(by) = by.filter(|_| lost > 0) {
            cat.last_hurt_by = Some(by);
            self.position.cats[by].damage_done = self.position.cats[by].damage_done.saturating_add(lost.into());
        }
        self.tell(Event::IsHurt { seat, lost, blocked, cause });
        if self.position.cats[seat].health == 0 {
            self.defeat(seat);
        }
    }

    fn defeat(&mut self, seat: usize) {
        let (cat, was_raining) = (self.position.cats[seat].clone(), self.position.rain() > 0);
        let rivals = self.position.rivals(seat).filter(|&rival| !self.position.is_out(rival));
        let nearest =
            rivals.min_by_key(|&rival| self.position.map().grid.distance(cat.at, self.position.cats[rival].at));
        let by = cat.last_hurt_by.or(nearest).unwrap_or(seat);
        self.tell(Event::IsDefeated { seat, by });
        let position = &mut *self.position;
        let (at, falls) = (position.map().homes[seat], cat.falls.saturating_add(1));
        position.cats[seat] = Cat { at, falls, sits_out: true, shield: 0, stun: 0, last_hurt_by: None, ..cat };
        position.cats[seat].health = if position.is_out(seat) { 0 } else { position.hero(seat).health };
        (position.cats[by].defeats, position.quiet_rounds) = (position.cats[by].defeats.saturating_add(1), 0);
        self.tell(Event::GoesHome(seat));
        if was_raining && self.position.winner().is_none() {
            self.tell(Event::RainEnds);
        }
    }
}
