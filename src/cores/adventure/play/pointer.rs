//! What pointing at a part of the screen, and clicking on it, mean.

use super::cursor::{Cursor, Request};
use super::moves::Move;
use crate::cores::adventure::screen::{LIST_ROWS, Part, slots_a_page};
use crate::cores::adventure::state::{Activity, Focus, Spot, Tool};

impl Cursor<'_> {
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
            _ if rows > 0 => Request::Nothing,
            (_, Activity::Reading(..)) => Request::Move(Move::Next),
            (_, Activity::Exploring) => self.click_while_exploring(part),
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
            (Part::Floor(point), _) => Request::Move(Move::Walk(point)),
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
