//! What the buttons and the pointer mean where the cursor is.
//! The cursor changes nothing in the story: it asks for that.

use super::moves::Move;
use crate::cores::adventure::crowd;
use crate::cores::adventure::decision::Decision;
use crate::cores::adventure::focus::{Focus, Spot, Tool};
use crate::cores::adventure::screen::{LIST_ROWS, Part, SLOT_COLUMNS, slots_a_page};
use crate::cores::adventure::state::{Activity, Menu, State};
use crate::cores::adventure::story::{Story, Verb};
use crate::machine::Button;

pub(super) struct Cursor<'a> {
    pub(super) story: &'a Story,
    pub(super) state: &'a mut State,
}

/// What a press or a click asks of play.
pub(super) enum Request {
    Nothing,
    /// Only the sound of a cursor that has moved.
    Beep,
    Focus(Focus),
    /// The hero walks the way that the D-pad is held.
    Steer,
    ChooseTheRow,
    CloseTheMenu,
    NextLanguage,
    Move(Move),
}

impl Cursor<'_> {
    pub(super) fn press(&mut self, button: Button) -> Request {
        let rows = self.state.rows(self.story).len();
        match (self.state.activity(self.story), button) {
            (_, Button::A) if rows > 0 => Request::ChooseTheRow,
            (_, Button::GameA) if self.state.menu == Some(Menu::Title) => Request::ChooseTheRow,
            (_, Button::B) if self.state.menu == Some(Menu::SkipTheMinigame) => Request::CloseTheMenu,
            (_, Button::Up | Button::Down) if rows > 0 => {
                self.state.panel.row = next_index(self.state.panel.row, rows, button);
                Request::Beep
            }
            _ if rows > 0 || !button.is_for_play() => Request::Nothing,
            (Activity::Reading(..), Button::A | Button::B) => Request::Move(Move::Next),
            (Activity::Exploring, _) => self.explore(button),
            (Activity::Over, Button::A) if !self.story.quiz.is_empty() => Request::Move(Move::Quiz),
            _ => Request::Nothing,
        }
    }

    fn explore(&mut self, button: Button) -> Request {
        self.state.panel.verb = None;
        let (story, state) = (self.story, &*self.state);
        Request::Focus(match (state.focus, button) {
            (Focus::Hero | Focus::Pointer(_), Button::A) => {
                let marked = state.marked(story).or_else(|| state.within_reach(story).map(Spot::Thing));
                return marked.map_or(Request::Nothing, |spot| self.choose(spot, None));
            }
            (Focus::Hero | Focus::Pointer(_), Button::B) => {
                Focus::ShowAll { spot: self.in_the_bag(None), partner: None }
            }
            (Focus::Hero | Focus::Pointer(_), _) => return Request::Steer,
            (Focus::Verbs { on, verb }, Button::A) => return self.apply(verb, on),
            (Focus::ShowAll { spot, partner }, Button::A) => return self.choose(spot, partner),
            (Focus::ShowAll { partner: Some(on), .. }, Button::B) => Focus::Verbs { on, verb: Verb::Combine },
            (Focus::Verbs { on, .. }, Button::B) if story.is_an_item(on) => {
                Focus::ShowAll { spot: Spot::Thing(on), partner: None }
            }
            (_, Button::B) => Focus::Hero,
            (Focus::Verbs { on, verb }, Button::Left | Button::Right) => {
                Focus::Verbs { on, verb: neighbour(&Verb::ALL, verb, button) }
            }
            (Focus::Verbs { on, .. }, _) => {
                let others = if story.is_an_item(on) { state.progress.bag.clone() } else { self.usable() };
                let on = neighbour(&others, on, button);
                Focus::Verbs { on, verb: state.likely_verb(story, on) }
            }
            (Focus::ShowAll { spot, partner }, _) => {
                Focus::ShowAll { spot: self.towards(spot, partner, button), partner }
            }
        })
    }

    pub(super) fn choose(&self, spot: Spot, partner: Option<usize>) -> Request {
        let story = self.story;
        Request::Move(Move::Decide(match (spot, partner) {
            (Spot::Tool(Tool::Hint), _) => return Request::Move(Move::Hint),
            (Spot::Tool(Tool::Show), _) => {
                return Request::Focus(Focus::ShowAll { spot: self.in_the_scene(None).unwrap_or(spot), partner: None });
            }
            (Spot::Tool(Tool::Language), _) => return Request::NextLanguage,
            (Spot::Thing(exit), _) if story.is_an_exit(exit) => Decision::Go(exit),
            (Spot::Thing(thing), Some(partner)) if thing == partner => Decision::Use(Verb::Look, thing),
            (Spot::Thing(with), Some(item)) if story.is_an_item(item) => Decision::Combine { item, with },
            (Spot::Thing(item), Some(with)) if story.is_an_item(item) => Decision::Combine { item, with },
            (Spot::Thing(on), _) => {
                return Request::Focus(Focus::Verbs { on, verb: self.state.likely_verb(story, on) });
            }
        }))
    }

    /// Combining first asks with what, if there is anything.
    pub(super) fn apply(&self, verb: Verb, on: usize) -> Request {
        let other_item = Some(self.in_the_bag(Some(on))).filter(|spot| matches!(spot, Spot::Thing(_)));
        match self.in_the_scene(Some(on)).or(other_item).filter(|_| verb == Verb::Combine) {
            Some(spot) => Request::Focus(Focus::ShowAll { spot, partner: Some(on) }),
            None => Request::Move(Move::Decide(Decision::Use(verb, on))),
        }
    }

    fn towards(&self, spot: Spot, partner: Option<usize>, button: Button) -> Spot {
        let (bag, tools) = (&self.state.progress.bag, Tool::all(self.story));
        let above = || self.in_the_scene(partner).unwrap_or(spot);
        let thing = match (spot, button) {
            (Spot::Tool(Tool::Hint), Button::Up) => return above(),
            (Spot::Tool(tool), Button::Up | Button::Down) => return Spot::Tool(neighbour(tools, tool, button)),
            (Spot::Tool(_), Button::Right) => return bag.first().map_or(spot, |&item| Spot::Thing(item)),
            (Spot::Tool(_), _) => return bag.last().map_or(spot, |&item| Spot::Thing(item)),
            (Spot::Thing(thing), _) => thing,
        };
        let Some(slot) = bag.iter().position(|&item| item == thing) else {
            let things = if partner.is_some() { self.usable() } else { self.state.in_sight(self.story) };
            return match button {
                Button::Left | Button::Right => Spot::Thing(neighbour(&things, thing, button)),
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
            _ => Spot::Thing(neighbour(bag, thing, button)),
        }
    }

    /// Where the cursor enters the scene. Two things of the scene cannot be combined.
    fn in_the_scene(&self, partner: Option<usize>) -> Option<Spot> {
        let things = match partner {
            None => self.state.in_sight(self.story),
            Some(partner) if self.story.is_an_item(partner) => self.usable(),
            Some(_) => return None,
        };
        self.state.nearest(self.story, things).map(Spot::Thing)
    }

    /// Where the cursor enters the bag: the newest item is the likeliest to be wanted.
    fn in_the_bag(&self, partner: Option<usize>) -> Spot {
        let newest = self.state.progress.bag.iter().rfind(|&&item| Some(item) != partner);
        newest.map_or(Spot::Tool(Tool::Hint), |&item| Spot::Thing(item))
    }

    /// What is in sight, but for the exits.
    fn usable(&self) -> Vec<usize> {
        self.state.in_sight(self.story).into_iter().filter(|&thing| !self.story.is_an_exit(thing)).collect()
    }

    pub(super) fn point(&mut self, part: Option<Part>) {
        let spot = if let Some(Part::Spot(spot)) = part { Some(spot) } else { None };
        match (part, self.state.focus) {
            (Some(Part::Row(row)), _) => self.state.panel.row = row,
            _ if !self.state.is_exploring(self.story) => {}
            (None, Focus::Pointer(_)) => self.state.focus = Focus::Hero,
            (Some(_), Focus::Hero | Focus::Pointer(_)) => self.state.focus = Focus::Pointer(spot),
            (Some(Part::Verb(verb)), Focus::Verbs { on, .. }) => self.state.focus = Focus::Verbs { on, verb },
            (Some(Part::Spot(spot)), Focus::ShowAll { partner, .. }) => {
                self.state.focus = Focus::ShowAll { spot, partner }
            }
            _ => {}
        }
    }

    pub(super) fn click(&mut self, part: Part) -> Request {
        let rows = self.state.rows(self.story).len();
        match (part, self.state.activity(self.story)) {
            (Part::Row(row), _) => {
                self.state.panel.row = row;
                Request::ChooseTheRow
            }
            (Part::Scroll { is_back }, _) => {
                let top = self.state.panel.row / LIST_ROWS * LIST_ROWS;
                self.state.panel.row =
                    if is_back { top.saturating_sub(LIST_ROWS) } else { (top + LIST_ROWS).min(rows - 1) };
                Request::Nothing
            }
            _ if rows == 1 && self.state.menu == Some(Menu::Title) => Request::ChooseTheRow,
            _ if rows > 0 => Request::Nothing,
            (_, Activity::Reading(..)) => Request::Move(Move::Next),
            (_, Activity::Exploring) => self.click_while_exploring(part),
            (_, Activity::Over) if !self.story.quiz.is_empty() => Request::Move(Move::Quiz),
            _ => Request::Nothing,
        }
    }

    /// The end of a drag. An item that is let go in its own slot was only clicked, and waits for a second click.
    pub(super) fn let_go(&mut self, part: Part) -> Request {
        let Some(item) = self.state.held_item(self.story) else { return Request::Nothing };
        match part {
            Part::Spot(Spot::Thing(with)) if with != item && !self.story.is_an_exit(with) => {
                self.state.focus = Focus::Pointer(None);
                Request::Move(Move::Decide(Decision::Combine { item, with }))
            }
            Part::Floor(_) => Request::Focus(Focus::Pointer(None)),
            _ => Request::Nothing,
        }
    }

    fn click_while_exploring(&mut self, part: Part) -> Request {
        let (before, armed) = (self.state.focus, self.state.panel.verb.take());
        let partner = if let Focus::ShowAll { partner, .. } = before { partner } else { None };
        self.state.focus = Focus::Pointer(None);
        match (part, before) {
            (Part::Verb(verb), Focus::Verbs { on, .. } | Focus::ShowAll { partner: Some(on), .. }) => {
                self.apply(verb, on)
            }
            (Part::Verb(verb), _) => {
                self.state.panel.verb = Some(verb).filter(|_| armed != Some(verb));
                Request::Beep
            }
            (Part::Floor(point), _) => Request::Move(Move::Walk(crowd::clear_place(self.story, self.state, point))),
            (Part::Spot(Spot::Tool(Tool::Show)), Focus::ShowAll { partner: None, .. }) => Request::Nothing,
            (Part::Spot(Spot::Thing(thing)), _) if partner.is_none() && !self.story.is_an_exit(thing) => {
                self.apply(armed.unwrap_or_else(|| self.state.likely_verb(self.story, thing)), thing)
            }
            (Part::Spot(spot), _) => self.choose(spot, partner),
            (Part::MoreOfTheBag, _) => {
                let count = self.state.progress.bag.len();
                let pages = count.div_ceil(slots_a_page(count));
                (self.state.focus, self.state.panel.verb) = (before, armed);
                self.state.panel.bag_page = (self.state.panel.bag_page % pages + 1) % pages;
                Request::Nothing
            }
            _ => Request::Nothing,
        }
    }
}

/// Past either end, it comes round to the other.
pub(super) fn next_index(at: usize, count: usize, button: Button) -> usize {
    (at % count + if matches!(button, Button::Up | Button::Left) { count - 1 } else { 1 }) % count
}

pub(super) fn neighbour<T: Copy + PartialEq>(all: &[T], one: T, button: Button) -> T {
    all.iter().position(|&other| other == one).map_or(one, |at| all[next_index(at, all.len(), button)])
}
