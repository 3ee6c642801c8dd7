//! The hero's steps: by the D-pad, or on an errand.

use super::Play;
use super::timers::Timer;
use crate::cores::adventure::deed::Deed;
use crate::cores::adventure::floor::{Cell, Point, squared_distance};
use crate::cores::adventure::state::{Errand, Focus, Pose};
use crate::cores::adventure::story::{Role, Verb};
use crate::diagnostics::Fault;
use crate::machine::{Button, World};

/// To cross a scene.
const CROSSING_TICKS: i32 = 280;
const REACHING_TICKS: u32 = 40;

impl Play {
    /// Does it, after walking to its thing if that is in the scene.
    pub(super) fn undertake(&mut self, world: &mut World, deed: Deed) -> Result<(), Fault> {
        match deed.target().map(|thing| &self.story.things[thing]).filter(|thing| thing.role != Role::Item) {
            Some(thing) => self.set_out(world, thing.stand, Some(deed)),
            None => self.decide(world, deed),
        }
    }

    pub(super) fn set_out(&mut self, world: &mut World, to: Point, deed: Option<Deed>) -> Result<(), Fault> {
        let from = self.state.hero.cell;
        let to = self.state.scene(&self.story).floor.nearest(to, Some(from)).unwrap_or(from);
        self.state.errand = Some(Errand { to, deed });
        self.state.panel.verb = None;
        if !matches!(self.state.focus, Focus::Pointer(_)) {
            self.state.focus = Focus::Hero;
        }
        self.walk_on(world)
    }

    /// Two directions that are pressed together make one step.
    pub(super) fn steer(&mut self, world: &mut World) -> Result<(), Fault> {
        (self.state.errand, self.state.focus) = (None, Focus::Hero);
        if self.state.hero.stepped == world.tick { Ok(()) } else { self.walk_on(world) }
    }

    pub(super) fn walk_on(&mut self, world: &mut World) -> Result<(), Fault> {
        let (floor, from) = (&self.state.scene(&self.story).floor, self.state.hero.cell);
        if let Some(Errand { to, deed }) = self.state.errand {
            match floor.route(from, to).and_then(|route| route.get(1).copied()) {
                Some(next) => self.step(world, next),
                None => self.arrive(world, deed)?,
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
        if let Some(exit) = self.exit_ahead(way).filter(|_| is_blocked) {
            self.state.hero.stepped = world.tick;
            return self.arrive(world, Some(Deed::Go(exit)));
        }
        match floor.slide(from, way) {
            Some(next) => self.step(world, next),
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
            matches!(exit.role, Role::Exit(_))
                && scene.heading(exit) == way
                && squared_distance(foot, exit.stand) <= near * near
        })
    }

    fn step(&mut self, world: &mut World, to: Cell) {
        let hero = &mut self.state.hero;
        hero.faces_left = if to[0] == hero.cell[0] { hero.faces_left } else { to[0] < hero.cell[0] };
        hero.pose = Pose::Walking(if let Pose::Walking(steps) = hero.pose { steps.wrapping_add(1) } else { 0 });
        (hero.cell, hero.stepped) = (to, world.tick);
        let ticks = CROSSING_TICKS / self.state.scene(&self.story).floor.columns();
        Timer::Step.start(world, ticks.clamp(2, 12) as u32);
    }

    fn arrive(&mut self, world: &mut World, deed: Option<Deed>) -> Result<(), Fault> {
        (self.state.errand, self.state.hero.pose) = (None, Pose::Standing);
        Timer::Step.stop(world);
        let Some(deed) = deed else { return Ok(()) };
        let [x, _] = self.state.foot(&self.story);
        match deed.target().map(|thing| self.story.things[thing].middle()[0]) {
            Some(there) if there != x => self.state.hero.faces_left = there < x,
            _ => {}
        }
        if matches!(deed, Deed::Use(Verb::Take, _) | Deed::Combine { .. }) {
            self.state.hero.pose = Pose::Reaching;
            Timer::Step.start(world, REACHING_TICKS);
        }
        self.decide(world, deed)
    }
}
