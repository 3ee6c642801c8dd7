//! What a page is made from, and what it is made of.

use crate::console::command::{Command, Page, stepped};
use crate::console::input::Labels;
use crate::console::online::Online;
use crate::console::phones::Phones;
use crate::console::players::Players;
use crate::console::running::RunningGame;
use crate::console::saves::Saves;
use crate::console::store::{Setting, Settings, Switch};
use crate::display::overlay::{PAGE_ROWS, ROWS_BESIDE_A_CODE, RowValue, RowView};
use crate::language::{Language, Message};
use crate::machine::{Button, Lcd};

const LINES_OF_DETAIL: usize = 3;

/// What a page can see of the console. It can change none of it.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) running: &'a RunningGame,
    pub(crate) saves: &'a Saves,
    pub(crate) settings: &'a Settings,
    pub(crate) players: &'a Players,
    pub(crate) online: &'a Online,
    pub(crate) phones: &'a Phones,
    pub(crate) labels: Labels<'a>,
    pub(crate) is_on_the_shelf: bool,
    pub(crate) systems_language: Language,
}

/// What a page holds just now.
#[derive(Default)]
pub(super) struct Content {
    pub(super) icon: &'static str,
    pub(super) title: Message,
    pub(super) text: Message,
    /// Of a text that has been set in the lines of a page, as they were before.
    pub(super) paragraphs: Option<Vec<String>>,
    pub(super) is_brief: bool,
    pub(super) rows: Vec<Row>,
    /// A small picture of the game, and its caption.
    pub(super) pane: Option<(Option<Lcd>, Message)>,
    /// In place of a pane, on a page with no text.
    pub(super) code: Option<Code>,
    /// A button that chooses a row at once.
    pub(super) shortcut: Option<(Button, usize)>,
    /// Whether left and right go by a screenful.
    pub(super) turns_pages: bool,
    /// Whether the foot of the page is kept for the chosen row's `detail`.
    pub(super) has_details: bool,
}

/// A link as a QR code, or else an icon.
pub(super) struct Code {
    pub(super) link: Option<String>,
    pub(super) icon: &'static str,
    pub(super) caption: Message,
}

#[derive(Default)]
pub(super) struct Row {
    icon: &'static str,
    label: Message,
    is_faint: bool,
    pub(super) value: Value,
    pub(super) note: Message,
    pub(super) detail: Message,
    /// Whether its command opens a page to type on.
    pub(super) is_typed: bool,
    pub(super) command: Option<Command>,
    /// What left and right do, and whether it goes on while they are held.
    pub(super) steps: Option<[Command; 2]>,
    pub(super) repeats: bool,
}

#[derive(Default)]
pub(super) enum Value {
    #[default]
    None,
    Text(String),
    Words(Message),
    Switch(bool),
    Stepper(Message),
}

impl Context<'_> {
    /// Whether the player has no keys to be told of.
    pub(super) fn is_for_fingers(self) -> bool {
        self.settings.touch.is_some()
    }
}

impl Content {
    pub(super) fn new(icon: &'static str, title: Message, rows: impl IntoIterator<Item = Row>) -> Self {
        Self { icon, title, rows: rows.into_iter().collect(), ..Self::default() }
    }

    pub(super) fn saying(self, text: Message) -> Self {
        Self { text, is_brief: true, ..self }
    }

    /// With a picture of the game as it stands.
    pub(super) fn beside_the_game(self, context: Context<'_>, caption: Message) -> Self {
        Self { pane: Some((Some(context.running.game.machine().lcd().clone()), caption)), ..self }
    }

    /// One row too many is squeezed in, and not scrolled to.
    pub(super) fn rows_in_sight(&self) -> usize {
        match self.has_details {
            _ if self.code.is_some() => ROWS_BESIDE_A_CODE,
            true => PAGE_ROWS - LINES_OF_DETAIL,
            false => PAGE_ROWS + usize::from(self.rows.len() == PAGE_ROWS + 1),
        }
    }

    /// Lines are closer than rows, which gains one.
    pub(super) fn lines_of_text(&self) -> usize {
        (PAGE_ROWS + 1).saturating_sub(self.rows.len() + self.rows.len() / 2)
    }
}

impl Row {
    /// The note shows while the row is chosen.
    pub(super) fn new(icon: &'static str, label: Message, note: Message) -> Self {
        Self { icon, label, note, ..Self::default() }
    }

    pub(super) fn value(self, value: String) -> Self {
        Self { value: Value::Text(value), ..self }
    }

    pub(super) fn worded(self, value: Message) -> Self {
        Self { value: Value::Words(value), ..self }
    }

    pub(super) fn does(self, command: Command) -> Self {
        Self { command: Some(command), ..self }
    }

    pub(super) fn opens(self, page: Page) -> Self {
        self.does(Command::Open(page))
    }

    pub(super) fn noting(self, note: Message) -> Self {
        Self { note, ..self }
    }

    pub(super) fn detail(self, detail: Message) -> Self {
        Self { detail, ..self }
    }

    pub(super) fn types(self, page: Page) -> Self {
        Self { is_typed: true, ..self.opens(page) }
    }

    /// A number that left and right count down and up.
    pub(super) fn counter(self, shown: Message, steps: [Command; 2]) -> Self {
        Self { value: Value::Stepper(shown), steps: Some(steps), repeats: true, ..self }
    }

    /// Greys it out if there is a reason to, which then is its note.
    pub(super) fn unless(self, reason: Option<Message>) -> Self {
        match reason {
            Some(note) => Self { is_faint: true, command: None, steps: None, note, ..self },
            None => self,
        }
    }

    pub(super) fn switch(self, settings: &Settings, switch: Switch) -> Self {
        let is_on = *switch(&mut settings.clone());
        self.flips(is_on, Command::Set(Setting::Switch(switch, !is_on)))
    }

    pub(super) fn flips(self, is_on: bool, flip: Command) -> Self {
        Self { value: Value::Switch(is_on), steps: Some([flip.clone(), flip.clone()]), ..self.does(flip) }
    }

    /// Steps through `count` values with left and right, and round them with the action button.
    pub(super) fn stepper(self, shown: Message, (at, count): (usize, usize), set: impl Fn(usize) -> Command) -> Self {
        let steps = Some([false, true].map(|forward| set(stepped(at, count, forward, 1, false))));
        let next = set(stepped(at, count, true, 1, true));
        Self { value: Value::Stepper(shown), steps, repeats: count > 8, ..self.does(next) }
    }

    pub(super) fn view(&self, language: Language) -> RowView {
        let value = match &self.value {
            Value::None => RowValue::None,
            Value::Text(text) => RowValue::Text(text.clone()),
            Value::Words(words) => RowValue::Text(language.text(words)),
            Value::Switch(is_on) => RowValue::Switch(*is_on),
            Value::Stepper(shown) => RowValue::Stepper(language.text(shown)),
        };
        RowView { icon: self.icon, label: language.text(&self.label), value, is_faint: self.is_faint }
    }
}
