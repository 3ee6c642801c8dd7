//! The hero's steps in 0.1.0, which settled when a decision was made and what was nearest.

use super::Play;
use super::state::Focus;
use crate::cores::adventure::act::Act;
use crate::cores::adventure::decision::Decision;
use crate::cores::adventure::floor::{Point, Tile, squared_distance};
use crate::cores::adventure::story::Verb;
use crate::diagnostics::Fault;
use crate::machine::{Button, Delay, World};

/// The event of the alarm, and the kind of the object that owns it.
pub(super) const STEP: &str = "step";
const STATE_OF_A_TIMER: &str = "keeping time";
const CROSSING_TICKS: i32 = 280;
const REACHING_TICKS: u32 = 40;

/// In place of any that was due.
pub(super) fn step_in(world: &mut World, ticks: Option<u32>) {
    let owner = world.objects().iter().find(|(_, object)| object.kind == STEP && object.state == STATE_OF_A_TIMER);
    if let Some(owner) = owner.map(|(&id, _)| id).or_else(|| ticks.and_then(|_| world.create(STEP, STATE_OF_A_TIMER))) {
        world.alarms.cancel(owner);
        ticks.into_iter().for_each(|ticks| world.alarms.set(owner, STEP.to_owned(), Delay::Ticks(ticks)));
    }
}

impl Play {
    pub(super) fn walk_and_decide(&mut self, world: &mut World, decision: Decision) -> Result<(), Fault> {
        let is_in_the_scene =
            |&thing: &usize| !self.story.is_an_item(thing) && decision != Decision::Use(Verb::Combine, thing);
        match decision.target().filter(is_in_the_scene) {
            Some(thing) => self.start_walking(world, self.story.things[thing].stand, Some(decision)),
            None => self.decide(world, decision),
        }
    }

    pub(super) fn start_walking(
        &mut self,
        world: &mut World,
        to: Point,
        decision: Option<Decision>,
    ) -> Result<(), Fault> {
        let (floor, from) = (&self.state.scene(&self.story).floor, self.state.hero.cell);
        let to = floor.nearest(to, Some(from)).unwrap_or(from);
        Act::Walk(floor.middle(to)).note(world);
        (self.state.walk, self.state.panel.verb) = (Some((to, decision)), None);
        if !matches!(self.state.focus, Focus::Pointer(_)) {
            self.state.focus = Focus::Hero;
        }
        self.walk_on(world)
    }

    pub(super) fn stop_walking(&mut self, world: &mut World) {
        if self.state.walk.take().is_some() {
            Act::Walk(self.state.foot(&self.story)).note(world);
        }
    }

    /// Two directions that are pressed together make one step.
    pub(super) fn steer(&mut self, world: &mut World) -> Result<(), Fault> {
        self.stop_walking(world);
        self.state.focus = Focus::Hero;
        if self.state.hero.stepped == world.tick { Ok(()) } else { self.walk_on(world) }
    }

    pub(super) fn walk_on(&mut self, world: &mut World) -> Result<(), Fault> {
        let (floor, from) = (&self.state.scene(&self.story).floor, self.state.hero.cell);
        if let Some((to, decision)) = self.state.walk {
            match floor.route(from, to).and_then(|route| route.get(1).copied()) {
                Some(next) => self.step(world, next),
                None => self.arrive(world, decision)?,
            }
            return Ok(());
        }
        let held = |button: Button| i32::from(world.input.held.by_anyone().contains(button));
        let way = [held(Button::Right) - held(Button::Left), held(Button::Down) - held(Button::Up)];
        if way == [0, 0] || !self.state.is_exploring() || !matches!(self.state.focus, Focus::Hero | Focus::Pointer(_)) {
            return Ok(());
        }
        if let Some(exit) = self.exit_ahead(way).filter(|_| !floor.is_free([from[0] + way[0], from[1] + way[1]])) {
            self.state.hero.stepped = world.tick;
            return self.arrive(world, Some(Decision::Go(exit)));
        }
        if let Some(next) = floor.slide(from, way) {
            Act::Walk(floor.middle(next)).note(world);
            self.step(world, next);
        }
        Ok(())
    }

    fn exit_ahead(&self, way: [i32; 2]) -> Option<usize> {
        let (width, foot) = (self.state.scene(&self.story).size[0], self.state.foot(&self.story));
        self.state.progress.present(&self.story).filter(|&thing| self.story.is_an_exit(thing)).find(|&exit| {
            let exit = &self.story.things[exit];
            let ([x, y], near) = (exit.middle(), i64::from((exit.area[2] / 2).max(width / 20)));
            let heading = match 100 * x / width {
                ..10 => [-1, 0],
                90.. => [1, 0],
                _ => [0, if y < exit.stand[1] { -1 } else { 1 }],
            };
            heading == way && squared_distance(foot, exit.stand) <= near * near
        })
    }

    fn step(&mut self, world: &mut World, to: Tile) {
        (self.state.hero.cell, self.state.hero.stepped) = (to, world.tick);
        let ticks = CROSSING_TICKS / self.state.scene(&self.story).floor.columns();
        step_in(world, Some(ticks.clamp(2, 12) as u32));
    }

    fn arrive(&mut self, world: &mut World, decision: Option<Decision>) -> Result<(), Fault> {
        self.state.walk = None;
        let reaches = matches!(decision, Some(Decision::Use(Verb::Take, _) | Decision::Combine { .. }));
        step_in(world, reaches.then_some(REACHING_TICKS));
        decision.map_or(Ok(()), |decision| self.decide(world, decision))
    }
}
