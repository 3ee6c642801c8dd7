//! Draws the state: the room with stamps, and the panel below it with cells and text.

mod history;
mod layout;
mod notebook;
mod page;
mod quiz;
mod room;
mod toolbar;

use std::rc::Rc;

pub(super) use self::history::{HISTORY_ROWS, furthest_back};
pub(super) use self::layout::{
    ARTICLE_ROWS, LIST_ROWS, Layout, Part, SLOT_COLUMNS, bag_page_of, first_row, slots_a_page,
};
use super::state::{Activity, Menu, State};
use super::story::Story;
use crate::cartridge::Cartridge;
use crate::cores::cell::Cell;
use crate::cores::pen::{Pen, palette};
use crate::formats::colour::Colour;
use crate::machine::{Catalogue, Set, Stamp, World, dot_matrix};

const RED: Colour = Colour(0xD2_4B36);
const BLUE: Colour = Colour(0x27_488F);
const SKY: Colour = Colour(0x5B_8DB8);
const SAND: Colour = Colour(0xE8_D8A8);
/// A longer goal is written in smaller letters.
const LARGE_GOAL_COLUMNS: usize = 46;

pub(super) struct Screen {
    catalogue: Rc<Catalogue>,
    pub(super) layout: Layout,
}

/// One drawing of the screen.
struct Drawing<'a, 'p> {
    screen: &'a Screen,
    story: &'a Story,
    state: &'a State,
    pen: &'a mut Pen<'p>,
    stamps: &'a mut Vec<Stamp>,
}

impl Screen {
    pub(super) fn new(cartridge: &Cartridge) -> Self {
        Self { catalogue: Rc::clone(&cartridge.catalogue), layout: Layout::of(cartridge) }
    }

    /// Gives the ticks until an animation changes the picture.
    pub(super) fn draw(&self, world: &mut World, story: &Story, state: &State) -> Result<Option<u32>, String> {
        let plain = |print: &String| Set { print: print.clone(), scenery: Vec::new() };
        let instead = match (state.menu, state.activity(story)) {
            (Some(Menu::Title), _) => story.cover.as_ref().map(plain),
            (_, Activity::Minigame(game)) => Some(plain(&story.minigames[game].set)),
            _ => None,
        };
        let (tick, mut stamps, mut next_frame) = (world.tick, Vec::new(), None);
        let dragged_to = world.input.pointer_on.as_deref().filter(|_| world.input.pointer_down);
        let dragged_to = dragged_to.and_then(|pointer| self.layout.place_of(pointer));
        Pen::draw(world, &self.catalogue, |pen| {
            let mut drawing = Drawing { screen: self, story, state, pen, stamps: &mut stamps };
            drawing.heading();
            match (state.notebook, &state.quiz) {
                (Some(page), _) => drawing.notebook(page),
                (_, Some(quiz)) => drawing.quiz(quiz),
                _ => {
                    next_frame = instead.is_none().then(|| drawing.room(tick)).flatten();
                    if state.is_exploring(story) { drawing.toolbar(dragged_to) } else { drawing.page() }
                }
            }
        })?;
        world.change_set(Some(instead.unwrap_or_else(|| state.scene(story).set.clone())));
        world.stamp(stamps);
        Ok(next_frame)
    }
}

impl<'a> Drawing<'a, '_> {
    fn word(&self, id: &str) -> &'a str {
        self.story.word(id, self.state.language)
    }

    fn heading(&mut self) {
        let (story, state) = (self.story, self.state);
        let (is_a_goal, text) = match (state.menu, state.activity(story), state.goal(story)) {
            (Some(Menu::Title), ..) | (_, Activity::Over, _) => (false, &story.title),
            (_, Activity::Minigame(game), _) => {
                self.pen.swap_backdrop("minigame");
                (true, &story.minigames[game].name)
            }
            (.., Some(goal)) if !state.panel.goal_is_new => (true, &story.goals[goal].text),
            _ => (false, &state.scene(story).name),
        };
        if is_a_goal {
            self.pen.put(&Cell::new("goal-plate", 0, 0), "plate", RED);
            self.pen.line("goal-label", 0, self.word("goal"), palette::PLATE);
        }
        let text = text.of(state.language);
        let is_long = dot_matrix::wrap(text, LARGE_GOAL_COLUMNS).len() > 1;
        self.pen.line(if is_long { "goal-long" } else { "goal" }, 0, text, palette::INK);
        if state.can_open_the_notebook(story) {
            self.pen.put(&Cell::new("book", 0, 0), "plate", BLUE);
            self.pen.put(&Cell::new("book-icon", 0, 0), "book", palette::PLATE);
            self.pen.line("book-name", 0, self.word("notebook"), palette::PLATE);
        }
    }

    /// The plate that covers the scene and the panel, with the keys at its foot.
    fn sheet(&mut self, keys: &str) {
        self.plate(["sheet", "sheet-rim"], [0, 0], palette::PLATE, Some(SKY));
        self.pen.line("sheet-keys", 0, self.word(keys), BLUE);
    }

    /// A plate, and perhaps its rim, which is a grid of its own.
    fn plate(&mut self, grids: [&'static str; 2], [column, row]: [usize; 2], tint: Colour, edge: Option<Colour>) {
        let [plate, rim] = grids.map(|grid| Cell::new(grid, column, row));
        self.pen.put(&plate, "plate", tint);
        edge.into_iter().for_each(|edge| self.pen.put(&rim, "rim", edge));
    }

    /// Puts a figure on the panel, as large as fits a square about `middle`.
    fn icon(&mut self, segment: usize, middle: [i32; 2], side: f32, tint: Option<Colour>) {
        let [width, height] = self.screen.layout.size_of(segment);
        let scale = (side / width.max(height)).min(2.0);
        let at = [middle[0] as i16, (middle[1] as f32 + scale * height / 2.0) as i16];
        let scale = (1000.0 * scale).max(1.0) as u16;
        self.stamps.push(Stamp { depth: None, at, segment, scale, mirrored: false, tint });
    }

    fn marker(&self, name: &str) -> Option<usize> {
        self.screen.catalogue.segments.index_of(&format!("marker.{name}")).ok()
    }
}
