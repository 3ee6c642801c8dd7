//! The menus: a stack of pages, and a function for each kind of page that gives its rows.

mod artwork;
mod browse;
mod dialogs;
mod distant;
mod find;
mod help;
mod online;
mod options;
mod pause;
mod phones;
mod players;
mod row;
mod settings;
mod typing;
mod view;

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

pub(super) use self::help::first_page_of_controls;
pub(super) use self::players::row_of_the_player;
use self::row::Content;
pub(super) use self::row::Context;
use crate::console::command::{Command, Keystroke, Navigation, Page, Purpose, Response, SlotContent, stepped};
use crate::console::input::Device;
use crate::console::notices::Beep;
use crate::console::store::Folder;
use crate::diagnostics::Fault;
use crate::display::overlay::{PAGE_ROWS, Target};
use crate::host::Storage;
use crate::language::{Message, message};
use crate::machine::Button;

#[derive(Default)]
pub(crate) struct Menus {
    /// The front one last.
    open: Vec<Opened>,
    /// Whether the front page is the question that closing the window put.
    pub(crate) is_asking_to_quit: bool,
    /// What a finger is on, here or on the shelf. It is forgotten when another page comes to the front.
    pub(crate) pressed: Option<Target>,
}

struct Opened {
    page: Page,
    chosen: usize,
    /// The first row in sight.
    first: usize,
    /// The same for fingers, unless the cursor has been moved since.
    scrolled_to: Option<usize>,
}

impl Menus {
    pub(crate) fn front(&self) -> Option<&Page> {
        self.open.last().map(|opened| &opened.page)
    }

    pub(crate) fn open(&mut self, page: Page) {
        self.open_at(page, 0);
    }

    pub(crate) fn open_at(&mut self, page: Page, row: usize) {
        self.pressed = None;
        self.open.push(Opened { page, chosen: row, first: row.saturating_sub(PAGE_ROWS / 2), scrolled_to: None });
    }

    pub(crate) fn change(&mut self, page: Page) {
        self.open.last_mut().into_iter().zip([page]).for_each(|(opened, page)| opened.page = page);
    }

    pub(crate) fn refuse(&mut self, title: Message, fault: &Fault) {
        self.open(Page::Refusal(title, Message::verbatim(fault.briefly())));
    }

    pub(crate) fn refuse_a_save(&mut self, cause: Message) {
        self.open(Page::Refusal(message!("console-not-loaded"), cause));
    }

    /// On the first empty slot, or on the latest save.
    pub(crate) fn open_the_slots(&mut self, purpose: Purpose, slots: Vec<(u32, SlotContent)>) -> Response {
        let saved_at = |index: &usize| Some(&slots[*index].1.as_ref()?.as_ref().ok()?.snapshot.label.at);
        let row = match purpose {
            Purpose::Save => slots.iter().position(|(_, save)| save.is_none()),
            Purpose::Load => (0..slots.len()).rev().max_by_key(saved_at),
        };
        self.open(Page::Slots(purpose, slots));
        self.choose(row.unwrap_or(0), PAGE_ROWS)
    }

    /// It takes the place of another folder's page. The first is shown even if it cannot be read, for its ways out.
    pub(crate) fn look_in(&mut self, storage: &Arc<dyn Storage>, path: &Path, came_from: Option<&Path>) -> Response {
        let folder = match (Folder::read(storage, path), self.front()) {
            (Err(fault), Some(Page::Folder(_))) => {
                self.refuse(message!("console-not-opened"), &fault);
                return Response::default();
            }
            (folder, _) => Rc::new(folder.unwrap_or_else(|_| Folder::unread(&**storage, path))),
        };
        self.open.pop_if(|opened| matches!(opened.page, Page::Folder(_)));
        self.open(Page::Folder(Rc::clone(&folder)));
        self.choose(browse::opening_row(&folder, came_from), PAGE_ROWS)
    }

    /// If the front page is waiting for a file, closes it and gives what is to be done with this one.
    pub(crate) fn take_a_file(&mut self, path: &Path) -> Option<Command> {
        let Some(Page::FileFor { option }) = self.front() else { return None };
        let command = Command::SetOption { name: option.clone(), text: path.to_string_lossy().into_owned() };
        self.go_back();
        Some(command)
    }

    pub(crate) fn go_back(&mut self) {
        (self.is_asking_to_quit, self.pressed) = (false, None);
        self.open.pop();
    }

    pub(crate) fn close_all(&mut self) {
        *self = Self::default();
    }

    pub(crate) fn tick(&mut self) {
        if let Some(Opened { page: Page::NewBinding { ticks_left, .. }, .. }) = self.open.last_mut() {
            *ticks_left -= 1;
            if *ticks_left == 0 {
                self.go_back();
            }
        }
    }

    pub(crate) fn quiet_ticks(&self) -> Option<u32> {
        self.is_counting_down().then_some(0)
    }

    fn is_counting_down(&self) -> bool {
        matches!(self.front(), Some(Page::NewBinding { .. }))
    }

    /// The front page and its chosen row, unless it has keys in place of rows.
    fn content(&self, context: Context<'_>) -> Option<(Content, usize)> {
        let Opened { page, chosen, .. } = self.open.last()?;
        let content = match page {
            Page::Pause => pause::pause(context),
            Page::Offer(label) => dialogs::offer(context, label),
            Page::Slots(purpose, slots) => dialogs::slots(*purpose, slots, *chosen),
            Page::Help(number) => help::help(context, *number),
            Page::Extras => pause::extras(context),
            Page::Options => options::options(context),
            Page::Players => players::players(context),
            Page::Whom(action) => players::whom(context, *action),
            Page::Wins(tallies) => players::wins(context, tallies),
            Page::Phones { .. } => phones::phones(context, *chosen),
            Page::Phone(seat) => phones::phone(context, *seat),
            Page::Typing(_) => return None,
            Page::BestGames => pause::best_games(context),
            Page::Settings => settings::settings(context),
            Page::Artwork => artwork::artwork(context),
            Page::Effects => settings::effects(context),
            Page::Devices => settings::devices(context),
            Page::Bindings(device) => settings::bindings(context, device),
            Page::SecondKeys => settings::second_keys(context),
            Page::NewBinding { device, control, ticks_left } => settings::new_binding(device, *control, *ticks_left),
            Page::Folder(folder) => browse::folder(context, folder),
            Page::SaveFiles(files) => browse::save_files(context, files),
            Page::Copies(copies) => browse::copies(copies),
            Page::FileFor { option } => options::file_for(context, option),
            Page::Online(page) => online::page(context, page, *chosen),
            Page::Find(search) => find::find(search),
            Page::Question(question, command) => dialogs::question(context, question, command, self.open.len() == 1),
            Page::Refusal(title, text) => dialogs::refusal(title, text),
        };
        let chosen = (*chosen).min(content.rows.len().saturating_sub(1));
        Some((content, chosen))
    }

    fn choose(&mut self, row: usize, in_sight: usize) -> Response {
        let moved = self.open.last_mut().filter(|opened| opened.chosen != row).map(|opened| {
            (opened.chosen, opened.first) = (row, opened.first.clamp((row + 1).saturating_sub(in_sight), row));
        });
        Response::moved(moved.is_some())
    }

    /// Whether keys are letters just now, and not controls.
    pub(crate) fn is_typing(&self) -> bool {
        matches!(self.front(), Some(Page::Typing(_)))
    }

    pub(crate) fn strike(&mut self, stroke: Keystroke) -> Response {
        let Some(Opened { page: Page::Typing(typing), .. }) = self.open.last_mut() else { return Response::default() };
        typing.strike(stroke)
    }

    pub(crate) fn navigate(&mut self, navigation: Navigation, context: Context<'_>) -> Response {
        if let Some(Opened { page: Page::Typing(typing), .. }) = self.open.last_mut() {
            return typing.navigate(navigation, context.labels.devices.in_use());
        }
        self.open
            .last_mut()
            .into_iter()
            .for_each(|opened| navigation.scroll(&mut opened.scrolled_to, [Button::Up, Button::Down]));
        let Some((content, chosen)) = self.content(context) else { return Response::default() };
        let (in_sight, Content { rows, shortcut, turns_pages, .. }) = (content.rows_in_sight(), content);
        let navigation = match navigation {
            Navigation::Press(way @ (Button::Left | Button::Right)) if turns_pages => {
                Navigation::Scroll { forward: way == Button::Right }
            }
            _ => navigation,
        };
        let act = |row: usize| Response::doing(Beep::Choose, rows.get(row).and_then(|row| row.command.clone()));
        let steps = rows.get(chosen).and_then(|row| row.steps.as_ref());
        let step = |forward: bool| Response::doing(Beep::Move, steps.map(|steps| steps[usize::from(forward)].clone()));
        let moved = |forward: bool, places: usize, wraps: bool| stepped(chosen, rows.len(), forward, places, wraps);
        match (navigation, shortcut) {
            (Navigation::Press(button), Some((shortcut, row))) if button == shortcut => act(row),
            (Navigation::Press(button), _) => match button {
                Button::Up | Button::Down => self.choose(moved(button == Button::Down, 1, true), in_sight),
                Button::Left | Button::Right => step(button == Button::Right),
                Button::A => act(chosen),
                Button::B | Button::Menu => Response::doing(Beep::Back, Some(Command::GoBack)),
                Button::GameA if *context.labels.devices.in_use() != Device::Keyboard => {
                    Response { beep: None, command: Some(Command::PlayOn) }
                }
                _ => Response::default(),
            },
            (Navigation::Repeat { button, places }, _) => match button {
                Button::Up | Button::Down => self.choose(moved(button == Button::Down, places, false), in_sight),
                _ if rows.get(chosen).is_some_and(|row| row.repeats) => step(button == Button::Right),
                _ => Response::default(),
            },
            (Navigation::Wheel { forward } | Navigation::Scroll { forward }, _) if rows.len() == 1 => step(forward),
            (Navigation::Wheel { forward } | Navigation::Scroll { forward }, _) => {
                let places = if matches!(navigation, Navigation::Wheel { .. }) { 1 } else { in_sight - 1 };
                if let Some(Opened { first, .. }) = self.open.last_mut() {
                    *first = stepped(*first, rows.len().saturating_sub(in_sight) + 1, forward, places, false);
                }
                self.choose(moved(forward, places, false), in_sight)
            }
            (Navigation::Point(Target::Entry(entry) | Target::Step { entry, .. }), _) => self.choose(entry, in_sight),
            (Navigation::Point(_) | Navigation::ScrollTo(_), _) => Response::default(),
        }
    }
}
