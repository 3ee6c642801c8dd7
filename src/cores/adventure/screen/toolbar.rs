//! The panel while the hero explores: the verbs, what is marked, the tools and the bag.

use super::layout::{SLOT_COLUMNS, SLOTS, in_the_slots};
use super::{BLUE, Drawing, RED, SAND, SKY};
use crate::cores::adventure::floor::Point;
use crate::cores::adventure::focus::{Focus, Spot, Tool};
use crate::cores::adventure::story::Verb;
use crate::cores::cell::Cell;
use crate::cores::pen::palette::{DULL_PLATE, FAINT, INK, LIT_PLATE, PLATE};
use crate::formats::colour::Colour;

const VERB_PLATES: [Colour; 4] = [Colour(0xF2_B8A4), Colour(0xF4_D678), Colour(0xA8_CFE0), Colour(0xB4_DBA4)];
const ITEM_SIDE: f32 = 50.0;
const DRAGGED_SIDE: f32 = 64.0;

impl Drawing<'_, '_> {
    pub(super) fn toolbar(&mut self, dragged_to: Option<Point>) {
        let marked = self.state.marked(self.story);
        let partner = if let Focus::ShowAll { partner, .. } = self.state.focus { partner } else { None };
        self.verbs(marked, partner);
        self.label(marked, partner);
        self.tools(marked);
        self.bag(marked, partner);
        let dragged = self.state.held_item(self.story);
        if let Some((segment, [x, y])) = dragged.and_then(|item| self.story.things[item].face()).zip(dragged_to) {
            // It rides above the pointer, so as not to hide what it is dropped on.
            self.icon(segment, [x, y - DRAGGED_SIDE as i32 * 3 / 4], DRAGGED_SIDE, Some(RED));
        }
    }

    fn verbs(&mut self, marked: Option<Spot>, partner: Option<usize>) {
        let chosen = match (self.state.focus, marked) {
            (Focus::Verbs { verb, .. }, _) => Some(verb),
            _ if partner.is_some() => Some(Verb::Combine),
            (Focus::Pointer(_), Some(Spot::Thing(thing))) if !self.story.is_an_exit(thing) => {
                self.state.panel.verb.or(Some(self.state.likely_verb(self.story, thing)))
            }
            _ => self.state.panel.verb,
        };
        for (column, verb) in Verb::ALL.into_iter().enumerate() {
            let is_dull = chosen.is_some_and(|chosen| chosen != verb);
            let [plate, icon, name] =
                if is_dull { [DULL_PLATE, FAINT, FAINT] } else { [VERB_PLATES[column], INK, BLUE] };
            self.plate(["verb", "verb-rim"], [column, 0], plate, (chosen == Some(verb)).then_some(RED));
            self.pen.put(&Cell::new("verb-icon", column, 0), verb.name(), icon);
            let word = self.word(verb.name());
            let block = if matches!(word.chars().count(), 2 | 4 | 6) { "verb-name-even" } else { "verb-name" };
            self.pen.line(block, column, word, name);
        }
    }

    fn label(&mut self, marked: Option<Spot>, partner: Option<usize>) {
        let (story, language) = (self.story, self.state.language);
        let name = match marked {
            Some(Spot::Thing(thing)) => story.things[thing].name.of(language),
            Some(Spot::Tool(tool)) => self.word(tool.name()),
            None => "",
        };
        self.plate(["box", "box-rim"], [0, 0], PLATE, Some(SKY));
        match partner {
            Some(partner) => {
                self.pen.line("caption", 0, &format!("{} +", story.things[partner].name.of(language)), RED)
            }
            None => self.pen.line("caption", 0, self.state.scene(story).name.of(language), BLUE),
        }
        self.pen.write("name", name, INK);
        self.pen.line("keys", 0, self.word(self.state.keys_while_exploring(story)), BLUE);
    }

    fn tools(&mut self, marked: Option<Spot>) {
        for (row, &tool) in Tool::all(self.story).iter().enumerate() {
            let is_marked = marked == Some(Spot::Tool(tool));
            let tint = if is_marked { LIT_PLATE } else { PLATE };
            self.plate(["tool", "tool-rim"], [0, row], tint, is_marked.then_some(RED));
            match tool {
                Tool::Language => {
                    self.pen.line("language", 0, &self.story.languages[self.state.language].to_uppercase(), BLUE)
                }
                _ => self.pen.put(&Cell::new("tool-icon", 0, row), tool.name(), BLUE),
            }
        }
    }

    fn bag(&mut self, marked: Option<Spot>, partner: Option<usize>) {
        for slot in 0..SLOTS {
            let (place, item) =
                ([slot % SLOT_COLUMNS, slot / SLOT_COLUMNS], in_the_slots(self.state).get(slot).copied());
            let is_marked = item.is_some() && marked == item.map(Spot::Thing);
            let is_held = item.is_some() && item == partner;
            let rim = is_marked.then_some(RED).or(is_held.then_some(BLUE));
            self.plate(["slot", "slot-rim"], place, if rim.is_some() { LIT_PLATE } else { SAND }, rim);
            if let Some(&segment) = item.and_then(|item| self.story.things[item].animations.first()?.frames.first()) {
                self.icon(segment, self.screen.layout.middle("slot", place), ITEM_SIDE, None);
            }
        }
        if self.state.progress.bag.len() > SLOTS {
            self.pen.put(&Cell::new("slot-icon", 0, 0), "more", BLUE);
        }
    }
}
