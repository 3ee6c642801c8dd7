//! What the D-pad, `a` and `b` do.

use super::Play;
use crate::cores::adventure::deed::Deed;
use crate::cores::adventure::screen::{SLOT_COLUMNS, bag_page_of, slots_a_page};
use crate::cores::adventure::state::{Doing, Focus, Menu, Spot, Tool};
use crate::cores::adventure::story::{Role, Verb};
use crate::diagnostics::Fault;
use crate::machine::{Button, World};

impl Play {
    pub(super) fn press(&mut self, world: &mut World, button: Button) -> Result<(), Fault> {
        let rows = self.state.rows(&self.story).len();
        match (self.state.doing(&self.story), button) {
            (_, Button::A) if rows > 0 => return self.choose_the_row(world),
            (_, Button::GameA) if self.state.menu == Some(Menu::Title) => return self.choose_the_row(world),
            (_, Button::B) if self.state.menu == Some(Menu::SkipTheMinigame) => self.open(None),
            (_, Button::Up | Button::Down) if rows > 0 => {
                self.state.panel.row = round(self.state.panel.row, rows, button);
                self.cue(world, "cursor");
            }
            _ if rows > 0 || !button.is_for_play() => {}
            (Doing::Reading(..), Button::A | Button::B) => return self.turn_the_page(world),
            (Doing::Exploring, _) => return self.explore(world, button),
            _ => {}
        }
        Ok(())
    }

    fn explore(&mut self, world: &mut World, button: Button) -> Result<(), Fault> {
        self.state.panel.verb = None;
        let focus = match (self.state.focus, button) {
            (Focus::Hero | Focus::Pointer(_), Button::A) => {
                let marked =
                    self.state.marked(&self.story).or_else(|| self.state.at_hand(&self.story).map(Spot::Thing));
                return marked.map_or(Ok(()), |spot| self.choose(world, spot, None));
            }
            (Focus::Hero | Focus::Pointer(_), Button::B) => {
                Focus::Survey { spot: self.in_the_bag(None), partner: None }
            }
            (Focus::Hero | Focus::Pointer(_), _) => return self.steer(world),
            (Focus::Verbs { on, verb }, Button::A) => return self.apply(world, verb, on),
            (Focus::Survey { spot, partner }, Button::A) => return self.choose(world, spot, partner),
            (Focus::Survey { partner: Some(on), .. }, Button::B) => Focus::Verbs { on, verb: Verb::Combine },
            (Focus::Verbs { on, .. }, Button::B) if self.is_an_item(on) => {
                Focus::Survey { spot: Spot::Thing(on), partner: None }
            }
            (_, Button::B) => Focus::Hero,
            (Focus::Verbs { on, verb }, Button::Left | Button::Right) => {
                Focus::Verbs { on, verb: Verb::ALL[round(verb as usize, Verb::ALL.len(), button)] }
            }
            (Focus::Verbs { on, .. }, _) => {
                let others = if self.is_an_item(on) { self.state.progress.bag.clone() } else { self.usable() };
                let on = beside(&others, on, button);
                Focus::Verbs { on, verb: self.state.likely_verb(&self.story, on) }
            }
            (Focus::Survey { spot, partner }, _) => {
                Focus::Survey { spot: self.towards(spot, partner, button), partner }
            }
        };
        self.focus_on(world, focus);
        Ok(())
    }

    pub(super) fn focus_on(&mut self, world: &mut World, focus: Focus) {
        (self.state.focus, self.state.errand) = (focus, None);
        let bag = &self.state.progress.bag;
        if let Some(slot) = bag.iter().position(|&item| self.state.marked(&self.story) == Some(Spot::Thing(item))) {
            self.state.panel.bag_page = bag_page_of(slot, bag.len());
        }
        self.cue(world, "cursor");
    }

    pub(super) fn choose(&mut self, world: &mut World, spot: Spot, partner: Option<usize>) -> Result<(), Fault> {
        match (spot, partner) {
            (Spot::Tool(Tool::Hint), _) => return self.give_a_hint(world),
            (Spot::Tool(Tool::Show), _) => {
                let spot = self.in_the_scene(None).unwrap_or(spot);
                self.focus_on(world, Focus::Survey { spot, partner: None });
            }
            (Spot::Tool(Tool::Language), _) => {
                self.state.language = (self.state.language + 1) % self.story.languages.len()
            }
            (Spot::Thing(exit), _) if matches!(self.story.things[exit].role, Role::Exit(_)) => {
                return self.undertake(world, Deed::Go(exit));
            }
            (Spot::Thing(thing), Some(partner)) if thing == partner => return self.apply(world, Verb::Look, thing),
            (Spot::Thing(with), Some(item)) if self.is_an_item(item) => {
                return self.undertake(world, Deed::Combine { item, with });
            }
            (Spot::Thing(item), Some(with)) if self.is_an_item(item) => {
                return self.undertake(world, Deed::Combine { item, with });
            }
            (Spot::Thing(on), _) => {
                self.focus_on(world, Focus::Verbs { on, verb: self.state.likely_verb(&self.story, on) })
            }
        }
        Ok(())
    }

    /// Combining first asks with what.
    pub(super) fn apply(&mut self, world: &mut World, verb: Verb, on: usize) -> Result<(), Fault> {
        let other_item = Some(self.in_the_bag(Some(on))).filter(|spot| matches!(spot, Spot::Thing(_)));
        match self.in_the_scene(Some(on)).or(other_item).filter(|_| verb == Verb::Combine) {
            Some(spot) => self.focus_on(world, Focus::Survey { spot, partner: Some(on) }),
            None if verb == Verb::Combine => self.decide(world, Deed::Use(verb, on))?,
            None => self.undertake(world, Deed::Use(verb, on))?,
        }
        Ok(())
    }

    fn towards(&self, spot: Spot, partner: Option<usize>, button: Button) -> Spot {
        let (bag, tools) = (&self.state.progress.bag, Tool::all(&self.story));
        let above = || self.in_the_scene(partner).unwrap_or(spot);
        let thing = match (spot, button) {
            (Spot::Tool(Tool::Hint), Button::Up) => return above(),
            (Spot::Tool(tool), Button::Up | Button::Down) => return Spot::Tool(beside(tools, tool, button)),
            (Spot::Tool(_), Button::Right) => return bag.first().map_or(spot, |&item| Spot::Thing(item)),
            (Spot::Tool(_), _) => return bag.last().map_or(spot, |&item| Spot::Thing(item)),
            (Spot::Thing(thing), _) => thing,
        };
        let Some(slot) = bag.iter().position(|&item| item == thing) else {
            let things = if partner.is_some() { self.usable() } else { self.state.in_sight(&self.story) };
            return match button {
                Button::Left | Button::Right => Spot::Thing(beside(&things, thing, button)),
                Button::Down => self.in_the_bag(partner),
                _ => spot,
            };
        };
        let is_on_top = slot % slots_a_page(bag.len()) < SLOT_COLUMNS;
        match button {
            Button::Up if is_on_top => above(),
            Button::Up => Spot::Thing(bag[slot - SLOT_COLUMNS]),
            Button::Down if is_on_top && bag.len() > SLOT_COLUMNS => {
                Spot::Thing(bag[(slot + SLOT_COLUMNS).min(bag.len() - 1)])
            }
            Button::Down => spot,
            Button::Left if slot == 0 && partner.is_none() => Spot::Tool(Tool::Hint),
            Button::Right if slot + 1 == bag.len() && partner.is_none() => Spot::Tool(Tool::Hint),
            _ => Spot::Thing(beside(bag, thing, button)),
        }
    }

    /// Where the cursor enters the scene. Two things of the scene cannot be combined.
    fn in_the_scene(&self, partner: Option<usize>) -> Option<Spot> {
        let things = match partner {
            None => self.state.in_sight(&self.story),
            Some(partner) if self.is_an_item(partner) => self.usable(),
            Some(_) => return None,
        };
        self.state.nearest(&self.story, things).map(Spot::Thing)
    }

    /// The newest item is the likeliest to be wanted.
    fn in_the_bag(&self, partner: Option<usize>) -> Spot {
        let newest = self.state.progress.bag.iter().rfind(|&&item| Some(item) != partner);
        newest.map_or(Spot::Tool(Tool::Hint), |&item| Spot::Thing(item))
    }

    /// What is in sight, but for the exits.
    fn usable(&self) -> Vec<usize> {
        let mut things = self.state.in_sight(&self.story);
        things.retain(|&thing| !matches!(self.story.things[thing].role, Role::Exit(_)));
        things
    }

    pub(super) fn is_an_item(&self, thing: usize) -> bool {
        self.story.things[thing].role == Role::Item
    }
}

fn round(at: usize, count: usize, button: Button) -> usize {
    (at % count + if matches!(button, Button::Up | Button::Left) { count - 1 } else { 1 }) % count
}

fn beside<T: Copy + PartialEq>(all: &[T], one: T, button: Button) -> T {
    all.iter().position(|&other| other == one).map_or(one, |at| all[round(at, all.len(), button)])
}
