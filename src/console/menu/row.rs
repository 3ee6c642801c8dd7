//! What a page is made of.

use std::rc::Rc;

use super::stepped;
use crate::console::Console;
use crate::console::store::Settings;
use crate::display::overlay::{PAGE_ROWS, Pane, RowValue, RowView};
use crate::machine::Button;

pub(in crate::console) type Action = Rc<dyn Fn(&mut Console)>;
/// Is told whether it goes forward.
type Stepping = Rc<dyn Fn(&mut Console, bool)>;

pub(in crate::console) struct Sheet {
    pub(super) icon: &'static str,
    pub(super) title: String,
    pub(super) text: String,
    pub(super) is_brief: bool,
    pub(super) rows: Vec<Row>,
    pub(super) pane: Option<Pane>,
    /// A button that chooses a row at once.
    pub(super) shortcut: Option<(Button, usize)>,
}

pub(super) struct Row {
    pub(super) view: RowView,
    pub(super) note: String,
    pub(super) action: Option<Action>,
    /// What left and right do, and whether it goes on while they are held.
    pub(super) step: Option<Stepping>,
    pub(super) repeats: bool,
}

impl Sheet {
    pub(super) fn new(icon: &'static str, title: &str, rows: impl IntoIterator<Item = Row>) -> Self {
        let rows = rows.into_iter().collect();
        Self { icon, title: title.to_owned(), text: String::new(), is_brief: false, rows, pane: None, shortcut: None }
    }

    pub(super) fn saying(self, text: &str) -> Self {
        Self { text: text.to_owned(), is_brief: true, ..self }
    }

    /// With a picture of the game as it stands.
    pub(super) fn beside_the_game(self, console: &Console, caption: String) -> Self {
        Self { pane: Some(Pane { lcd: Some(console.machine().lcd().clone()), caption }), ..self }
    }

    /// Lines are closer than rows, which gains one.
    pub(super) fn lines_of_text(&self) -> usize {
        (PAGE_ROWS + 1).saturating_sub(self.rows.len() + self.rows.len() / 2)
    }
}

impl Row {
    pub(super) fn new(icon: &'static str, label: &str) -> Self {
        let view = RowView { icon, label: label.to_owned(), ..RowView::default() };
        Self { view, note: String::new(), action: None, step: None, repeats: false }
    }

    pub(super) fn note(self, note: &str) -> Self {
        Self { note: note.to_owned(), ..self }
    }

    pub(super) fn value(mut self, value: String) -> Self {
        self.view.value = RowValue::Text(value);
        self
    }

    pub(super) fn does(self, action: impl Fn(&mut Console) + 'static) -> Self {
        Self { action: Some(Rc::new(action)), ..self }
    }

    pub(super) fn opens(self, page: fn(&Console, usize) -> Sheet) -> Self {
        self.does(move |console| console.open(page))
    }

    /// Greys it out if there is a reason to, which then is its note.
    pub(super) fn unless(mut self, reason: Option<&str>) -> Self {
        if let Some(reason) = reason {
            (self.view.is_faint, self.action, self.step, self.note) = (true, None, None, reason.to_owned());
        }
        self
    }

    pub(super) fn switch(mut self, console: &Console, setting: fn(&mut Settings) -> &mut bool) -> Self {
        let on = *setting(&mut console.settings.clone());
        self.view.value = RowValue::Switch(on);
        let flip = move |console: &mut Console| console.change_settings(move |settings| *setting(settings) = !on);
        self.step = Some(Rc::new(move |console, _| flip(console)));
        self.does(flip)
    }

    /// Steps through `count` values with left and right, and round them with the action button.
    pub(super) fn stepper(
        mut self,
        shown: String,
        (at, count): (usize, usize),
        set: impl Fn(&mut Console, usize) + Clone + 'static,
    ) -> Self {
        let step = set.clone();
        self.view.value = RowValue::Stepper(shown);
        self.step = Some(Rc::new(move |console, forward| step(console, stepped(at, count, forward, 1, false))));
        self.repeats = count > 8;
        self.does(move |console| set(console, stepped(at, count, true, 1, true)))
    }
}
