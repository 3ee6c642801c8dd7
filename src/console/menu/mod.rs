//! The pages of the menus, and moving through them. A page is a function from the console to its rows.

mod browse;
mod extras;
mod help;
mod pause;
mod remap;
mod row;
mod saves;
mod settings;

use std::rc::Rc;

pub(super) use self::extras::marked_score;
pub(super) use self::pause::pause;
use self::row::{Action, Row, Sheet};
pub(super) use self::saves::{describe, offer};
pub(super) use self::settings::settings;
use super::{Beep, Console, Control, Device};
use crate::display::View;
use crate::display::overlay::{Hint, PAGE_COLUMNS, PAGE_ROWS, PageView, RowValue, Target};
use crate::machine::{Button, dot_matrix};

#[derive(Default)]
pub(super) struct Pages {
    /// The front one last.
    open: Vec<Opened>,
    /// A control that the front page wants a new key for, and the ticks that it will still wait.
    pub(super) listening: Option<(Device, Control, u32)>,
    /// Whether the front page is the question that closing the window put.
    pub(super) is_asking_to_quit: bool,
}

/// Is given the console and the number of the chosen row.
type Page = Rc<dyn Fn(&Console, usize) -> Sheet>;

struct Opened {
    page: Page,
    chosen: usize,
    /// The first row in sight.
    first: usize,
}

impl Pages {
    pub(super) fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    pub(super) fn quiet_ticks(&self) -> Option<u32> {
        self.listening.as_ref().map(|_| 0)
    }

    pub(super) fn close_all(&mut self) {
        *self = Self::default();
    }
}

/// The place that is some `places` on from `at`, among `count`.
pub(super) fn stepped(at: usize, count: usize, forward: bool, places: usize, wraps: bool) -> usize {
    let last = count.saturating_sub(1);
    match forward {
        true if at >= last && wraps => 0,
        false if at == 0 && wraps => last,
        true => (at + places).min(last),
        false => at.saturating_sub(places),
    }
}

/// A score, with a star if it had help.
fn starred(score: i64, is_helped: bool) -> String {
    format!("{score}{}", if is_helped { "*" } else { "" })
}

impl Console {
    pub(super) fn open(&mut self, page: impl Fn(&Self, usize) -> Sheet + 'static) {
        self.pages.listening = None;
        self.pages.open.push(Opened { page: Rc::new(page), chosen: 0, first: 0 });
    }

    /// Opens the pause menu, unless some menu is open.
    pub(crate) fn pause(&mut self) {
        if self.has_menus() && !self.is_in_a_menu() {
            self.activity();
            self.keep_resume_now();
            self.open(pause);
        }
    }

    /// Takes the front page's place.
    fn turn_to(&mut self, page: impl Fn(&Self, usize) -> Sheet + 'static) {
        self.pages.open.pop();
        self.open(page);
    }

    pub(super) fn go_back_a_page(&mut self) {
        (self.pages.listening, self.pages.is_asking_to_quit) = (None, false);
        self.pages.open.pop();
    }

    /// Closes every page, as the inspector does before it steps.
    pub(crate) fn play_on(&mut self) {
        self.catch_up_with_other_copies();
        self.pages.close_all();
    }

    /// A question whose safe answer is chosen at first. `again` is a button that says yes.
    pub(super) fn ask(
        &mut self,
        title: &'static str,
        text: String,
        yes: &'static str,
        then: Action,
        again: Option<Button>,
    ) {
        let no = if self.pages.is_empty() { "Play on" } else { "Go back" };
        self.open(move |console, _| {
            let then = Rc::clone(&then);
            let rows = [
                Row::new("play", no).does(Self::go_back_a_page),
                Row::new("warning", yes).does(move |console| {
                    console.go_back_a_page();
                    then(console);
                }),
            ];
            let note =
                again.map(|button| format!("Press {} again to end it.", console.key_for(button))).unwrap_or_default();
            let rows = rows.map(|row| row.note(&note));
            Sheet { shortcut: again.map(|button| (button, 1)), ..Sheet::new("warning", title, rows).saying(&text) }
        });
    }

    /// Does what would end the game, and asks first if there is one to lose.
    fn ask_before_losing(
        &mut self,
        title: &'static str,
        text: &str,
        yes: &'static str,
        then: impl Fn(&mut Self) + 'static,
    ) {
        if self.has_a_game_to_lose() || self.has_a_kept_game() {
            self.ask(title, text.to_owned(), yes, Rc::new(then), None)
        } else {
            then(self)
        }
    }

    fn tell(&mut self, title: &'static str, text: String) {
        self.open(move |_, _| {
            Sheet::new("warning", title, [Row::new("yes", "OK").does(Self::go_back_a_page)]).saying(&text)
        });
    }

    /// The front page and its chosen row.
    fn sheet(&self) -> Option<(Sheet, usize)> {
        let opened = self.pages.open.last()?;
        let sheet = (opened.page)(self, opened.chosen);
        let chosen = opened.chosen.min(sheet.rows.len().saturating_sub(1));
        Some((sheet, chosen))
    }

    fn choose(&mut self, row: usize) {
        if let Some(opened) = self.pages.open.last_mut().filter(|opened| opened.chosen != row) {
            (opened.chosen, opened.first) = (row, opened.first.clamp((row + 1).saturating_sub(PAGE_ROWS), row));
            self.notices.beep = Some(Beep::Move);
        }
    }

    pub(super) fn press_in_a_menu(&mut self, button: Button) {
        let Some((sheet, chosen)) = self.sheet() else { return self.press_on_the_shelf(button) };
        let is_from_a_pad = self.hands.device != Device::Keyboard;
        match (button, sheet.shortcut) {
            (_, Some((shortcut, row))) if shortcut == button => self.act(&sheet, row),
            (Button::Up | Button::Down, _) => {
                self.choose(stepped(chosen, sheet.rows.len(), button == Button::Down, 1, true))
            }
            (Button::Left | Button::Right, _) => self.step(&sheet, chosen, button == Button::Right),
            (Button::A, _) => self.act(&sheet, chosen),
            (Button::B | Button::Menu, _) => {
                self.notices.beep = Some(Beep::Back);
                self.go_back_a_page();
            }
            (Button::GameA, _) if is_from_a_pad => self.play_on(),
            _ => {}
        }
    }

    /// A long list goes by faster the longer a direction is held.
    pub(super) fn repeat_in_a_menu(&mut self, button: Button, seconds_held: u32) {
        let (forward, places) =
            (matches!(button, Button::Down | Button::Right), 1 << seconds_held.saturating_sub(1).min(3));
        match (self.sheet(), button) {
            (None, Button::Left | Button::Right) => self.move_on_the_shelf(|shelf| shelf.step(forward, places, false)),
            (None, _) => {}
            (Some((sheet, chosen)), Button::Up | Button::Down) => {
                self.choose(stepped(chosen, sheet.rows.len(), forward, places, false));
            }
            (Some((sheet, chosen)), _) if sheet.rows.get(chosen).is_some_and(|row| row.repeats) => {
                self.step(&sheet, chosen, forward);
            }
            _ => {}
        }
    }

    /// The card is a drawing of the usual keys on the shell, so otherwise the same is told in words.
    pub(crate) fn show_or_hide_the_keys(&mut self) {
        let is_usual = [&Device::Keyboard, &self.hands.device].iter().all(|it| self.settings.bindings(it).is_usual());
        if is_usual && self.settings.view == View::Handheld {
            self.keys_card.toggle();
        } else if !self.is_in_a_menu() {
            self.open(|console, _| help::help(console, help::first_page_of_controls(console)));
        }
    }

    /// Goes on by a screenful.
    pub(crate) fn scroll_a_menu(&mut self, forward: bool) {
        self.turn_the_wheel(forward, PAGE_ROWS - 1);
    }

    pub(crate) fn turn_the_wheel(&mut self, forward: bool, rows: usize) {
        match self.sheet() {
            None if rows > 1 => self.move_on_the_shelf(|shelf| shelf.scroll(forward)),
            None => self.move_on_the_shelf(|shelf| shelf.step(forward, 1, false)),
            Some((sheet, 0)) if sheet.rows.len() == 1 => self.step(&sheet, 0, forward),
            Some((sheet, chosen)) => {
                let firsts = sheet.rows.len().saturating_sub(PAGE_ROWS) + 1;
                self.pages
                    .open
                    .last_mut()
                    .into_iter()
                    .for_each(|it| it.first = stepped(it.first, firsts, forward, rows, false));
                self.choose(stepped(chosen, sheet.rows.len(), forward, rows, false));
            }
        }
    }

    fn act(&mut self, sheet: &Sheet, row: usize) {
        if let Some(action) = sheet.rows.get(row).and_then(|row| row.action.clone()) {
            self.notices.beep = Some(Beep::Choose);
            action(self);
        }
    }

    fn step(&mut self, sheet: &Sheet, row: usize, forward: bool) {
        if let Some(step) = sheet.rows.get(row).and_then(|row| row.step.clone()) {
            self.notices.beep = Some(Beep::Move);
            step(self, forward);
        }
    }

    pub(crate) fn point_at(&mut self, target: Target) {
        match target {
            Target::Entry(entry) if self.pages.is_empty() => self.move_on_the_shelf(|shelf| shelf.choose(entry)),
            Target::Entry(entry) | Target::Step { entry, .. } => self.choose(entry),
            Target::Scroll { .. } | Target::Back => {}
        }
    }

    pub(crate) fn click_on(&mut self, target: Target) {
        self.point_at(target);
        match (target, self.sheet()) {
            _ if self.slot.is_on_trial() => {}
            (Target::Entry(_), _) => self.press_in_a_menu(Button::A),
            (Target::Step { entry, forward }, Some((sheet, _))) => self.step(&sheet, entry, forward),
            (Target::Scroll { forward }, _) => self.scroll_a_menu(forward),
            _ => self.press_in_a_menu(Button::B),
        }
    }

    pub(super) fn page_view(&self) -> Option<PageView> {
        let ((sheet, chosen), opened) = (self.sheet()?, self.pages.open.last()?);
        let (total, row) = (sheet.rows.len(), sheet.rows.get(chosen));
        let first = opened.first.min(total.saturating_sub(PAGE_ROWS));
        let does = row.filter(|row| row.action.is_some()).map(|row| match row.view.value {
            RowValue::Switch(_) => "Switch",
            RowValue::Stepper(_) => "Next",
            _ => "Choose",
        });
        let hints = does.map(|does| (Button::A, does)).into_iter().chain([(Button::B, "Back")]);
        let hints = hints.filter(|_| self.pages.listening.is_none());
        let mut text = dot_matrix::wrap(&sheet.text, PAGE_COLUMNS);
        text.truncate(sheet.lines_of_text());
        Some(PageView {
            icon: sheet.icon,
            note: row.map(|row| row.note.clone()).unwrap_or_default(),
            hints: hints.map(|(button, does)| Hint { key: self.key_for(button), does: does.to_owned() }).collect(),
            rows: sheet.rows.into_iter().skip(first).take(PAGE_ROWS).map(|row| row.view).collect(),
            title: sheet.title,
            is_brief: sheet.is_brief,
            pane: sheet.pane,
            text,
            first,
            total,
            chosen,
        })
    }
}
