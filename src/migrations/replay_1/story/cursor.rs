//! What the buttons and the pointer did in 0.1.0's stories.

use super::Play;
use super::layout::{self, LIST_ROWS, Part, SLOT_COLUMNS, slots_a_page};
use super::state::{Focus, Menu, Row, Spot, Tool, VERBS, tools};
use crate::cores::adventure::decision::Decision;
use crate::cores::adventure::story::Verb;
use crate::diagnostics::Fault;
use crate::machine::{Button, World};

impl Play {
    pub(super) fn press(&mut self, world: &mut World, button: Button) -> Result<(), Fault> {
        let rows = self.state.rows(&self.story).len();
        match button {
            Button::A | Button::GameA if rows > 0 => self.choose_the_row(world)?,
            Button::B if self.state.menu == Some(Menu::SkipTheMinigame) => self.pause(world, false),
            Button::Up | Button::Down if rows > 0 => self.state.panel.row = turned(self.state.panel.row, rows, button),
            Button::A | Button::B if self.state.is_reading(&self.story) => self.turn_the_page(world)?,
            _ if button.is_for_play() && self.state.is_exploring() => self.explore(world, button)?,
            _ => {}
        }
        Ok(())
    }

    fn choose_the_row(&mut self, world: &mut World) -> Result<(), Fault> {
        match self.state.rows(&self.story).get(self.state.panel.row) {
            Some(&Row::Language(language)) => self.leave_the_title(world, language)?,
            Some(&Row::Decide(decision)) => self.decide(world, decision)?,
            Some(Row::KeepPlaying) | None => self.pause(world, false),
        }
        Ok(())
    }

    fn explore(&mut self, world: &mut World, button: Button) -> Result<(), Fault> {
        self.state.panel.verb = None;
        let (story, state) = (&self.story, &self.state);
        let focus = match (state.focus, button) {
            (Focus::Hero | Focus::Pointer(_), Button::A) => {
                return state.marked(story).map_or(Ok(()), |spot| self.choose(world, spot, None));
            }
            (Focus::Hero | Focus::Pointer(_), Button::B) => {
                Focus::Survey { spot: self.in_the_bag(None), partner: None }
            }
            (Focus::Hero | Focus::Pointer(_), _) => return self.steer(world),
            (Focus::Verbs { on, verb }, Button::A) => return self.apply(world, verb, on),
            (Focus::Survey { spot, partner }, Button::A) => return self.choose(world, spot, partner),
            (Focus::Survey { partner: Some(on), .. }, Button::B) => Focus::Verbs { on, verb: Verb::Combine },
            (Focus::Verbs { on, .. }, Button::B) if story.is_an_item(on) => {
                Focus::Survey { spot: Spot::Thing(on), partner: None }
            }
            (_, Button::B) => Focus::Hero,
            (Focus::Verbs { on, verb }, Button::Left | Button::Right) => {
                Focus::Verbs { on, verb: beside(&VERBS, verb, button) }
            }
            (Focus::Verbs { on, .. }, _) => {
                let others = if story.is_an_item(on) { &state.progress.bag } else { &state.in_sight(story, false) };
                let on = beside(others, on, button);
                Focus::Verbs { on, verb: state.likely_verb(story, on) }
            }
            (Focus::Survey { spot, partner }, _) => {
                Focus::Survey { spot: self.towards(spot, partner, button), partner }
            }
        };
        self.focus_on(world, focus)
    }

    fn focus_on(&mut self, world: &mut World, focus: Focus) -> Result<(), Fault> {
        self.stop_walking(world);
        self.state.focus = focus;
        let marked = match focus {
            Focus::Verbs { on, .. } | Focus::Survey { spot: Spot::Thing(on), .. } => Some(on),
            _ => None,
        };
        let bag = &self.state.progress.bag;
        if let Some(slot) = bag.iter().position(|&item| Some(item) == marked) {
            self.state.panel.bag_page = slot / slots_a_page(bag.len());
        }
        Ok(())
    }

    fn choose(&mut self, world: &mut World, spot: Spot, partner: Option<usize>) -> Result<(), Fault> {
        let story = &self.story;
        let decision = match (spot, partner) {
            (Spot::Tool(Tool::Hint), _) => return self.give_a_hint(world),
            (Spot::Tool(Tool::Show), _) => {
                let spot = self.in_the_scene(None).unwrap_or(spot);
                return self.focus_on(world, Focus::Survey { spot, partner: None });
            }
            (Spot::Tool(Tool::Language), _) => {
                self.speak(world, (self.state.language + 1) % story.languages.len());
                return Ok(());
            }
            (Spot::Thing(exit), _) if story.is_an_exit(exit) => Decision::Go(exit),
            (Spot::Thing(thing), Some(partner)) if thing == partner => Decision::Use(Verb::Look, thing),
            (Spot::Thing(with), Some(item)) if story.is_an_item(item) => Decision::Combine { item, with },
            (Spot::Thing(item), Some(with)) if story.is_an_item(item) => Decision::Combine { item, with },
            (Spot::Thing(on), _) => {
                return self.focus_on(world, Focus::Verbs { on, verb: self.state.likely_verb(story, on) });
            }
        };
        self.walk_and_decide(world, decision)
    }

    fn apply(&mut self, world: &mut World, verb: Verb, on: usize) -> Result<(), Fault> {
        let other_item = Some(self.in_the_bag(Some(on))).filter(|spot| matches!(spot, Spot::Thing(_)));
        match self.in_the_scene(Some(on)).or(other_item).filter(|_| verb == Verb::Combine) {
            Some(spot) => self.focus_on(world, Focus::Survey { spot, partner: Some(on) }),
            None => self.walk_and_decide(world, Decision::Use(verb, on)),
        }
    }

    fn towards(&self, spot: Spot, partner: Option<usize>, button: Button) -> Spot {
        let (bag, above) = (&self.state.progress.bag, || self.in_the_scene(partner).unwrap_or(spot));
        let thing = match (spot, button) {
            (Spot::Tool(Tool::Hint), Button::Up) => return above(),
            (Spot::Tool(tool), Button::Up | Button::Down) => {
                return Spot::Tool(beside(tools(&self.story), tool, button));
            }
            (Spot::Tool(_), Button::Right) => return bag.first().map_or(spot, |&item| Spot::Thing(item)),
            (Spot::Tool(_), _) => return bag.last().map_or(spot, |&item| Spot::Thing(item)),
            (Spot::Thing(thing), _) => thing,
        };
        let Some(slot) = bag.iter().position(|&item| item == thing) else {
            return match button {
                Button::Up => spot,
                Button::Down => self.in_the_bag(partner),
                _ => Spot::Thing(beside(&self.state.in_sight(&self.story, partner.is_none()), thing, button)),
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

    /// Where the cursor enters the scene.
    fn in_the_scene(&self, partner: Option<usize>) -> Option<Spot> {
        let nearest = self.state.nearest(&self.story, self.state.in_sight(&self.story, partner.is_none()));
        nearest.filter(|_| partner.is_none_or(|partner| self.story.is_an_item(partner))).map(Spot::Thing)
    }

    fn in_the_bag(&self, partner: Option<usize>) -> Spot {
        let newest = self.state.progress.bag.iter().rfind(|&&item| Some(item) != partner);
        newest.map_or(Spot::Tool(Tool::Hint), |&item| Spot::Thing(item))
    }

    fn under_the_pointer(&self, world: &World) -> Option<Part> {
        layout::part_called(world.input.pointer_on.as_deref()?, &self.story, &self.state)
    }

    pub(super) fn point(&mut self, world: &World) {
        let part = self.under_the_pointer(world);
        let spot = if let Some(Part::Spot(spot)) = part { Some(spot) } else { None };
        self.state.focus = match (part, self.state.focus) {
            (Some(Part::Row(row)), _) => return self.state.panel.row = row,
            _ if !self.state.is_exploring() => return,
            (None, Focus::Pointer(_)) => Focus::Hero,
            (Some(_), Focus::Hero | Focus::Pointer(_)) => Focus::Pointer(spot),
            (Some(Part::Verb(verb)), Focus::Verbs { on, .. }) => Focus::Verbs { on, verb },
            (Some(Part::Spot(spot)), Focus::Survey { partner, .. }) => Focus::Survey { spot, partner },
            _ => return,
        };
    }

    pub(super) fn click(&mut self, world: &mut World) -> Result<(), Fault> {
        let Some(part) = self.under_the_pointer(world) else { return Ok(()) };
        let top = self.state.panel.row / LIST_ROWS * LIST_ROWS;
        match part {
            Part::Row(row) => {
                self.state.panel.row = row;
                self.choose_the_row(world)?;
            }
            Part::Scroll { is_back: true } => self.state.panel.row = top.saturating_sub(LIST_ROWS),
            Part::Scroll { .. } => self.state.panel.row = (top + LIST_ROWS).min(self.state.rows(&self.story).len() - 1),
            _ if self.state.is_reading(&self.story) => self.turn_the_page(world)?,
            _ if self.state.is_exploring() => self.click_on(world, part)?,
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
                self.apply(world, verb, on)?;
            }
            (Part::Verb(verb), _) => self.state.panel.verb = Some(verb).filter(|_| armed != Some(verb)),
            (Part::Floor(point), _) => self.start_walking(world, point, None)?,
            (Part::Spot(Spot::Tool(Tool::Show)), Focus::Survey { partner: None, .. }) => {}
            (Part::Spot(Spot::Thing(thing)), _) if partner.is_none() && !self.story.is_an_exit(thing) => {
                self.apply(world, armed.unwrap_or_else(|| self.state.likely_verb(&self.story, thing)), thing)?;
            }
            (Part::Spot(spot), _) => self.choose(world, spot, partner)?,
            (Part::MoreOfTheBag, _) => {
                let count = self.state.progress.bag.len();
                (self.state.focus, self.state.panel.verb) = (before, armed);
                self.state.panel.bag_page =
                    turned(self.state.panel.bag_page, count.div_ceil(slots_a_page(count)), Button::Right);
            }
            _ => {}
        }
        Ok(())
    }
}

fn turned(at: usize, count: usize, button: Button) -> usize {
    (at % count + if matches!(button, Button::Up | Button::Left) { count - 1 } else { 1 }) % count
}

fn beside<T: Copy + PartialEq>(all: &[T], one: T, button: Button) -> T {
    all.iter().position(|&other| other == one).map_or(one, |at| all[turned(at, all.len(), button)])
}
