//! The hero's steps: by the D-pad, or on a walk to a place.

use super::Play;
use super::timer::Timer;
use crate::cores::adventure::act::Act;
use crate::cores::adventure::crowd;
use crate::cores::adventure::decision::Decision;
use crate::cores::adventure::floor::{Point, Tile, squared_distance};
use crate::cores::adventure::focus::Focus;
use crate::cores::adventure::state::{Pose, Walk};
use crate::cores::adventure::story::Verb;
use crate::diagnostics::Fault;
use crate::machine::{Button, World};

/// To cross a scene.
const CROSSING_TICKS: i32 = 280;
const REACHING_TICKS: u32 = 40;

impl Play {
    /// Makes the decision, after walking to its thing if that is in the scene.
    pub(super) fn walk_and_decide(&mut self, world: &mut World, decision: Decision) -> Result<(), Fault> {
        let Some(place) = decision.place(&self.story) else { return self.decide(world, decision) };
        self.walk_to(world, crowd::clear_place(&self.story, &self.state, place), Some(decision))?;
        // This is a script's move after the end of a replay, where arriving decides nothing.
        if world.is_replayed { self.decide_at_once(world, decision) } else { Ok(()) }
    }

    /// Cuts short any walk to its thing.
    pub(super) fn decide_at_once(&mut self, world: &mut World, decision: Decision) -> Result<(), Fault> {
        if decision.place(&self.story).is_none() {
            return self.decide(world, decision);
        }
        self.state.hero.cell = self.state.walk.map_or(self.state.hero.cell, |walk| walk.to);
        self.arrive(world, Some(decision))
    }

    pub(super) fn walk_to(&mut self, world: &mut World, to: Point, decision: Option<Decision>) -> Result<(), Fault> {
        let (floor, from) = (&self.state.scene(&self.story).floor, self.state.hero.cell);
        let to = floor.nearest(to, Some(from)).unwrap_or(from);
        Act::Walk(floor.middle(to)).note(world);
        self.state.walk = Some(Walk { to, decision });
        (self.state.panel.verb, self.state.notebook) = (None, None);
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
        if let Some(Walk { to, decision }) = self.state.walk {
            match floor.route(from, to).and_then(|route| route.get(1).copied()) {
                Some(next) => self.step(world, next),
                None => self.arrive(world, decision.filter(|_| !world.is_replayed))?,
            }
            return Ok(());
        }
        let held = |button: Button| i32::from(world.input.held.by_anyone().contains(button));
        let way = [held(Button::Right) - held(Button::Left), held(Button::Down) - held(Button::Up)];
        let is_free =
            self.state.is_exploring(&self.story) && matches!(self.state.focus, Focus::Hero | Focus::Pointer(_));
        if way == [0, 0] || !is_free {
            self.state.hero.pose = Pose::Standing;
            return Ok(());
        }
        let is_blocked = !floor.is_free([from[0] + way[0], from[1] + way[1]]);
        if let Some(exit) = self.exit_ahead(way).filter(|_| is_blocked && !world.is_replayed) {
            self.state.hero.stepped = world.tick;
            return self.arrive(world, Some(Decision::Go(exit)));
        }
        match floor.slide(from, way) {
            Some(next) => {
                Act::Walk(floor.middle(next)).note(world);
                self.step(world, next);
            }
            None => self.state.hero.pose = Pose::Standing,
        }
        if way[0] != 0 {
            self.state.hero.faces_left = way[0] < 0;
        }
        Ok(())
    }

    fn exit_ahead(&self, way: [i32; 2]) -> Option<usize> {
        let (scene, foot) = (self.state.scene(&self.story), self.state.foot(&self.story));
        self.state.progress.present(&self.story).find(|&thing| {
            let exit = &self.story.things[thing];
            let near = i64::from((exit.area[2] / 2).max(scene.size[0] / 20));
            self.story.is_an_exit(thing)
                && scene.heading(exit) == way
                && squared_distance(foot, exit.stand) <= near * near
        })
    }

    fn step(&mut self, world: &mut World, to: Tile) {
        let hero = &mut self.state.hero;
        hero.faces_left = if to[0] == hero.cell[0] { hero.faces_left } else { to[0] < hero.cell[0] };
        hero.pose = Pose::Walking(if let Pose::Walking(steps) = hero.pose { steps.wrapping_add(1) } else { 0 });
        (hero.cell, hero.stepped) = (to, world.tick);
        let ticks = CROSSING_TICKS / self.state.scene(&self.story).floor.columns();
        Timer::Step.start(world, ticks.clamp(2, 12) as u32);
    }

    fn arrive(&mut self, world: &mut World, decision: Option<Decision>) -> Result<(), Fault> {
        (self.state.walk, self.state.hero.pose) = (None, Pose::Standing);
        Timer::Step.stop(world);
        let Some(decision) = decision else { return Ok(()) };
        let [x, _] = self.state.foot(&self.story);
        match decision.target().map(|thing| self.story.things[thing].middle()[0]) {
            Some(there) if there != x => self.state.hero.faces_left = there < x,
            _ => {}
        }
        if matches!(decision, Decision::Use(Verb::Take, _) | Decision::Combine { .. }) {
            self.state.hero.pose = Pose::Reaching;
            Timer::Step.start(world, REACHING_TICKS);
        }
        self.decide(world, decision)
    }
}
