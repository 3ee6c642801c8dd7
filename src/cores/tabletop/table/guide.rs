//! The guide to a board game: that of its set-up menu, or else of its view.

use std::any::Any;

use super::set_up::{Menu, SetUp};
use super::{Table, view_of};
use crate::cores::tabletop::view::guide::ViewGuide;
use crate::cores::tabletop::{Cell, Presentation};
use crate::cores::{Affordance, Attention, Guide, Prompt};
use crate::language::Language;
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

impl<G: Presentation> Guide for SetUpGuide<'_, G> {
    fn affordance(&self, name: &str) -> Affordance {
        self.set_up.request_at(&name.to_owned().into()).map_or(Affordance::None, |_| Affordance::Tap)
    }

    fn describe(&self, name: &str) -> Option<String> {
        let mut menu = Menu::default();
        menu.cursor = Cell::from(name.to_owned());
        self.set_up.request_at(&menu.cursor).map(|_| self.language.text(&self.set_up.help_line(&menu).text))
    }

    fn attention(&self) -> Attention {
        Attention::on_all(self.set_up.cells())
    }

    fn prompt(&self) -> Prompt {
        Prompt { text: self.language.text(&self.set_up.help_line(self.menu).text), ..Prompt::default() }
    }
}
