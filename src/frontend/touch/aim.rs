//! What a finger on the glass means to touch, which is not always what is under its very middle.

use crate::console::Console;
use crate::cores::{Affordance, Guide};
use crate::display::{Density, FINGERTIP, Picture, Rect};
use crate::machine::Thing;

/// In points. A thing this large is easy to hit, so a tap on its neighbour was meant for the neighbour.
const EASY_TO_HIT: f32 = 36.0;

/// A finger at a pixel.
pub(super) struct Aim<'a> {
    pub(super) at: (i32, i32),
    pub(super) picture: &'a Picture,
    pub(super) density: Density,
    pub(super) console: &'a Console,
}

impl Aim<'_> {
    /// By name: what is under it, and then the small things within a fingertip, the nearest first.
    fn candidates(&self) -> Vec<String> {
        let ((x, y), reach) = (self.at, self.density.pixels(FINGERTIP / 2.0));
        let under = self.picture.thing_at(x, y);
        let is_small = |area: &Rect| (area.width().min(area.height()) as f32) < self.density.pixels(EASY_TO_HIT);
        let things = if self.picture.is_glass_at(x, y) { self.picture.things() } else { Vec::new() };
        let open = things.into_iter().filter(|(_, area)| under.is_none() || is_small(area));
        let mut near =
            Vec::from_iter(open.map(|(thing, area)| (thing, area.distance_to(x, y))).filter(|it| it.1 <= reach));
        near.sort_by(|one, other| one.1.total_cmp(&other.1));
        let name = |thing: Thing| self.console.cartridge().catalogue.name_of(thing);
        under.into_iter().chain(near.into_iter().map(|(thing, _)| thing)).map(name).collect()
    }

    /// The nearest thing that can be chosen, or else what is under it. With no guide, the nearest of all.
    pub(super) fn choice(&self) -> (Option<String>, Affordance) {
        let candidates = self.candidates();
        let chosen = |guide: &dyn Guide| {
            let mut afforded = candidates.iter().map(|name| (Some(name.clone()), guide.affordance(name)));
            afforded.find(|&(_, affordance)| affordance != Affordance::None)
        };
        let chosen = self.console.running.ask_the_guide(chosen).flatten();
        chosen.unwrap_or_else(|| (candidates.into_iter().next(), Affordance::None))
    }

    /// The nearest thing that there is something to say of, and that.
    pub(super) fn description(&self) -> Option<(String, String)> {
        let described =
            |guide: &dyn Guide| self.candidates().into_iter().find_map(|name| Some((guide.describe(&name)?, name)));
        let (words, name) = self.console.running.ask_the_guide(described)??;
        Some((name, words))
    }
}
