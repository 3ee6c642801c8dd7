//! What pointing and clicking do.

use super::Play;
use crate::cores::adventure::screen::{LIST_ROWS, Part, slots_a_page};
use crate::cores::adventure::state::{Doing, Focus, Spot, Tool};
use crate::cores::adventure::story::Role;
use crate::diagnostics::Fault;
use crate::machine::World;

impl Play {
    fn under_the_pointer(&self, world: &World) -> Option<Part> {
        self.screen.part_called(world.input.pointer_on.as_deref()?, &self.story, &self.state)
    }

    pub(super) fn point(&mut self, world: &World) {
        let part = self.under_the_pointer(world);
        let spot = if let Some(Part::Spot(spot)) = part { Some(spot) } else { None };
        match (part, self.state.focus) {
            (Some(Part::Row(row)), _) => self.state.panel.row = row,
            _ if !self.state.is_exploring(&self.story) => {}
            (None, Focus::Pointer(_)) => self.state.focus = Focus::Hero,
            (Some(_), Focus::Hero | Focus::Pointer(_)) => self.state.focus = Focus::Pointer(spot),
            (Some(Part::Verb(verb)), Focus::Verbs { on, .. }) => self.state.focus = Focus::Verbs { on, verb },
            (Some(Part::Spot(spot)), Focus::Survey { partner, .. }) => {
                self.state.focus = Focus::Survey { spot, partner }
            }
            _ => {}
        }
    }

    pub(super) fn click(&mut self, world: &mut World) -> Result<(), Fault> {
        let Some(part) = self.under_the_pointer(world) else { return Ok(()) };
        let rows = self.state.rows(&self.story).len();
        match (part, self.state.doing(&self.story)) {
            (Part::Row(row), _) => {
                self.state.panel.row = row;
                self.choose_the_row(world)?;
            }
            (Part::Scroll { is_back }, _) => {
                let top = self.state.panel.row / LIST_ROWS * LIST_ROWS;
                self.state.panel.row =
                    if is_back { top.saturating_sub(LIST_ROWS) } else { (top + LIST_ROWS).min(rows - 1) };
            }
            _ if rows > 0 => {}
            (_, Doing::Reading(..)) => self.turn_the_page(world)?,
            (_, Doing::Exploring) => self.click_on(world, part)?,
            _ => {}
        }
        self.point(world);
        Ok(())
    }

    fn click_on(&mut self, world: &mut World, part: Part) -> Result<(), Fault> {
        let (before, armed) = (self.state.focus, self.state.panel.verb.take());
        let partner = if let Focus::Survey { partner, .. } = before { partner } else { None };
        self.state.focus = Focus::Pointer(None);
        match (part, before) {
            (Part::Verb(verb), Focus::Verbs { on, .. } | Focus::Survey { partner: Some(on), .. }) => {
                return self.apply(world, verb, on);
            }
            (Part::Verb(verb), _) => {
                self.state.panel.verb = Some(verb).filter(|_| armed != Some(verb));
                self.cue(world, "cursor");
            }
            (Part::Floor(point), _) => return self.set_out(world, point, None),
            (Part::Spot(Spot::Tool(Tool::Show)), Focus::Survey { partner: None, .. }) => {}
            (Part::Spot(Spot::Thing(thing)), _)
                if partner.is_none() && !matches!(self.story.things[thing].role, Role::Exit(_)) =>
            {
                let verb = armed.unwrap_or_else(|| self.state.likely_verb(&self.story, thing));
                return self.apply(world, verb, thing);
            }
            (Part::Spot(spot), _) => return self.choose(world, spot, partner),
            (Part::MoreOfTheBag, _) => {
                let count = self.state.progress.bag.len();
                let pages = count.div_ceil(slots_a_page(count));
                (self.state.focus, self.state.panel.verb) = (before, armed);
                self.state.panel.bag_page = (self.state.panel.bag_page % pages + 1) % pages;
            }
            _ => {}
        }
        Ok(())
    }
}
