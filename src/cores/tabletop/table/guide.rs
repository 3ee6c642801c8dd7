//! The guide to a board game: that of its set-up menu, or else of its view.

use std::any::Any;

use super::set_up::{Menu, Row, SetUp};
use super::{Table, view_of};
use crate::cores::tabletop::view::guide::ViewGuide;
use crate::cores::tabletop::{Cell, Presentation, palette};
use crate::cores::{Affordance, Attention, Field, Form, Guide, Prompt};
use crate::language::{Language, message};
use crate::machine::Machine;

pub(crate) fn guide<G: Presentation>(machine: &Machine) -> Option<Box<dyn Guide + '_>> {
    let table = (machine.core() as &dyn Any).downcast_ref::<Table<G>>();
    Some(match table.and_then(|table| Some((table, table.menu.as_ref()?))) {
        Some((table, menu)) => Box::new(SetUpGuide { set_up: table.set_up(), menu, language: table.view.language }),
        None => Box::new(ViewGuide::of(view_of::<G>(machine)?)),
    })
}

struct SetUpGuide<'a, G: Presentation> {
    set_up: SetUp<'a, G>,
    menu: &'a Menu,
    language: Language,
}

fn with_the_cursor_on(cell: Cell) -> Menu {
    let mut menu = Menu::default();
    menu.cursor = cell;
    menu
}

impl<G: Presentation> SetUpGuide<'_, G> {
    fn form(&self) -> Form {
        let rows = (0..).zip(self.set_up.rows()).map(|(index, row)| self.row(index, row));
        let begins = self.set_up.cells().into_iter().filter(|cell| cell.grid == "begin");
        let buttons = begins.chain(self.set_up.online()).map(|cell| self.button(cell));
        Form { rows: rows.collect(), buttons: buttons.collect(), preview_ends_at: (Cell::new("row", 0, 0), "help") }
    }

    fn row(&self, index: usize, Row { label, value, .. }: Row) -> Field {
        let [cell, less, more] = ["row", "less", "more"].map(|grid| Cell::new(grid, 0, index));
        let (plate, ink) = match self.set_up.game.badges().get(index) {
            Some(_) if index >= self.set_up.settings.seats.len() => (palette::DULL_PLATE, palette::MUTED),
            Some(badge) => (badge.pale, badge.ink),
            None => (palette::PLATE, palette::INK),
        };
        let value = if self.set_up.has_no_room_for(index) { message!("set-up-no-room") } else { value };
        let has_the_cursor = [&cell, &less, &more].contains(&&self.menu.cursor);
        let arrows = self.set_up.request_at(&less).map(|_| [less, more]);
        let [label, value] = [label, value].map(|words| self.language.text(&words));
        Field { cell, label, value, arrows, plate, ink, has_the_cursor }
    }

    fn button(&self, cell: Cell) -> Field {
        let label = self.set_up.transcript(&with_the_cursor_on(cell.clone()), self.language).cursor.unwrap_or_default();
        let (plate, ink, has_the_cursor) = (palette::LIT_PLATE, palette::INK, cell == self.menu.cursor);
        Field { cell, label, value: String::new(), arrows: None, plate, ink, has_the_cursor }
    }
}

impl<G: Presentation> Guide for SetUpGuide<'_, G> {
    fn affordance(&self, name: &str) -> Affordance {
        self.set_up.request_at(&name.to_owned().into()).map_or(Affordance::None, |_| Affordance::Tap)
    }

    fn describe(&self, name: &str) -> Option<String> {
        let menu = with_the_cursor_on(name.to_owned().into());
        self.set_up.request_at(&menu.cursor).map(|_| self.language.text(&self.set_up.help_line(&menu).text))
    }

    fn attention(&self) -> Attention {
        Attention::on_all(self.set_up.cells())
    }

    fn prompt(&self) -> Prompt {
        let help = self.set_up.help_line(self.menu);
        let words = self.language.text(&help.text);
        let (heading, text) = if help.is_a_warning { (words, String::new()) } else { (String::new(), words) };
        Prompt { heading, text, form: Some(self.form()), ..Prompt::default() }
    }
}
