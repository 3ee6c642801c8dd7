//! Carrying out commands, and asking first about those that would lose something.

use std::path::Path;
use std::rc::Rc;

use super::{Console, Mode};
use crate::console::capture::{Capture, Clip, GIF_ROOM};
use crate::console::command::{Command, Exit, Page, Purpose, Question};
use crate::console::game::Change;
use crate::console::input::Control;
use crate::console::menu;
use crate::console::notices::Notice;
use crate::console::store::{Folder, Saved};
use crate::cores::Setup;
use crate::diagnostics::{Fault, terminal};
use crate::language::{Message, message};
use crate::machine::Seat;

impl Console {
    pub(super) fn request(&mut self, command: Command) {
        match self.question_about(&command) {
            Some(question) => self.menus.open(Page::Question(question, Box::new(command))),
            None => self.perform(command),
        }
    }

    /// A game that is being left is saved here, since only that shows whether it would be lost.
    fn question_about(&mut self, command: &Command) -> Option<Question> {
        let (running, saves) = (&mut self.running, &mut self.saves);
        let (title, text, yes) = match command {
            Command::Leave(exit) => {
                let yes = match exit {
                    Exit::Shelf => message!("console-lose-for-the-shelf"),
                    Exit::Cartridge(_) => message!("console-lose-for-another"),
                    Exit::Quit => message!("console-quit"),
                };
                (message!("console-lose-question"), saves.save_before_leaving(running).err()?, yes)
            }
            Command::Restart if running.has_a_game_to_lose() || saves.has_kept(&running.game) => {
                (message!("console-restart-question"), message!("console-restart-warning"), message!("console-restart"))
            }
            Command::Load(_) if running.has_a_game_to_lose() || saves.has_kept(&running.game) => {
                (message!("console-load-question"), message!("console-load-warning"), message!("console-load"))
            }
            // Another running copy may have filled the slot since the page was opened.
            &Command::Save(slot) if saves.is_taken(slot) => (
                message!("console-overwrite-question"),
                message!("console-overwrite-warning", slot),
                message!("console-overwrite"),
            ),
            &Command::Press(pressed) if running.would_be_ended_by(pressed) => {
                let button = Control::Button(pressed).label();
                let text = match running.game.cartridge.manifest.controls.get(&pressed) {
                    Some(does) => message!("console-end-warning-with-use", button, does = format!("{does:.24}")),
                    None => message!("console-end-warning", button),
                };
                (message!("console-end-question"), text, message!("console-end"))
            }
            _ => return None,
        };
        Some(Question { title, text, yes })
    }

    fn perform(&mut self, command: Command) {
        match command {
            Command::Open(page) => self.menus.open(page),
            Command::TurnTo(page) => {
                self.menus.go_back();
                self.menus.open(page);
            }
            Command::GoBack => self.menus.go_back(),
            Command::PlayOn => self.play_on(),
            Command::Confirm(command) => {
                self.menus.go_back();
                self.perform(*command);
            }
            Command::Set(setting) => self.set(setting),
            Command::Browse if self.mode == Mode::Sealed => {
                self.menus.open(Page::Refusal(message!("console-no-folders"), message!("console-no-folders-text")));
            }
            Command::Browse => {
                self.look_in(&Folder::to_start_in(&*self.store.host.storage, self.settings.opened.first()), None)
            }
            Command::LookIn { folder, came_from } => self.look_in(&folder, came_from.as_deref()),
            Command::Start(origin) => self.start(origin),
            Command::Leave(exit) => self.leave(exit),
            Command::Restart => {
                self.restart();
                self.tell_how_to_start();
            }
            Command::NewGame => {
                self.saves.decline_to_resume();
                self.perform(Command::Restart);
            }
            Command::ChooseSlot(purpose) => self.choose_a_slot(purpose),
            Command::Save(slot) => self.save(slot),
            Command::Load(saved) => self.load(&saved),
            Command::Rewind(ticks) => {
                self.running
                    .go_back(ticks)
                    .map(drop)
                    .unwrap_or_else(|fault| self.refuse(message!("console-not-rewound"), &fault));
            }
            Command::Capture(capture) => self.capture(capture),
            Command::Press(button) => {
                // It stays down for as long as the player holds it themselves.
                let holder = self.held.holder(button);
                self.menus.close_all();
                self.pass_on(holder.unwrap_or(Seat::FIRST), button);
                if holder.is_none() {
                    self.push(Change::Button { seat: Seat::FIRST, button, held: false });
                }
            }
            Command::Watch(path) => {
                self.store.flush();
                self.watch_a_replay(&path, Setup::default())
                    .unwrap_or_else(|fault| self.refuse(message!("console-no-replay"), &fault));
            }
            Command::WatchAgain => {
                self.running.restart_the_replay();
                self.menus.close_all();
            }
            Command::StopWatching => {
                self.running.stop_the_replay();
                self.play_on();
                if self.running.has_been_played() { self.pause() } else { self.welcome() }
            }
        }
    }

    fn refuse(&mut self, title: Message, fault: &Fault) {
        self.menus.open(Page::Refusal(title, Message::verbatim(fault.briefly())));
    }

    fn open_at(&mut self, page: Page, row: usize) {
        self.menus.open(page);
        let response = self.menus.choose(row);
        self.respond(response);
    }

    /// Opens the pause menu, unless some menu is open.
    pub(crate) fn pause(&mut self) {
        if self.has_menus() && !self.is_in_a_menu() {
            self.running.activity();
            self.saves.save_the_game(&mut self.running);
            self.menus.open(Page::Pause);
        }
    }

    /// Closes every page, as the inspector does before it steps.
    pub(crate) fn play_on(&mut self) {
        let notice = self.saves.catch_up_with_other_copies(&mut self.running);
        self.tell(notice);
        self.menus.close_all();
    }

    pub(crate) fn restart(&mut self) {
        self.menus.close_all();
        self.running.restart();
    }

    /// For closing the window: an author is not asked, and nor is one who is being asked already.
    pub(crate) fn quit_at_once(&mut self) {
        self.wants_to_quit |= self.running.watched.is_some() || self.menus.is_asking_to_quit;
        if !self.wants_to_quit {
            self.request(Command::Leave(Exit::Quit));
            self.menus.is_asking_to_quit = true;
        }
    }

    /// `setup` is for a script that does not switch the machine on itself.
    pub(crate) fn watch_a_replay(&mut self, path: &Path, setup: Setup) -> Result<(), Fault> {
        let script = self.store.host.storage.read_text(path)?;
        self.running.start_a_replay(&path.display().to_string(), &script, setup).map(|()| self.menus.close_all())
    }

    /// It takes the place of another folder's page. The first is shown even if it cannot be read, for its ways out.
    fn look_in(&mut self, path: &Path, came_from: Option<&Path>) {
        let (storage, is_browsing) = (&*self.store.host.storage, matches!(self.menus.front(), Some(Page::Folder(_))));
        let folder = match Folder::read(storage, path) {
            Ok(folder) => folder,
            Err(fault) if is_browsing => return self.refuse(message!("console-not-opened"), &fault),
            Err(_) => Folder::unread(storage, path),
        };
        if is_browsing {
            self.menus.go_back();
        }
        let row = menu::opening_row(&folder, came_from);
        self.open_at(Page::Folder(Rc::new(folder)), row);
    }

    /// The page opens on the first empty slot, or on the latest save.
    fn choose_a_slot(&mut self, purpose: Purpose) {
        let slots = self.saves.read_the_slots(&self.running.game);
        let saved_at = |index: &usize| Some(&slots[*index].as_ref()?.as_ref().ok()?.snapshot.label.at);
        let row = match purpose {
            Purpose::Save => slots.iter().position(Option::is_none),
            Purpose::Load => (0..slots.len()).rev().max_by_key(saved_at),
        };
        self.open_at(Page::Slots(purpose, slots), row.unwrap_or(0));
    }

    fn save(&mut self, slot: u8) {
        match self.saves.write_slot(slot, &self.running.game).inspect_err(|fault| terminal::tell(fault)) {
            Ok(()) => {
                self.menus.go_back();
                self.tell(Notice::Toast("save", message!("console-saved", slot)));
            }
            Err(fault) => self.refuse(message!("console-not-saved"), &fault),
        }
    }

    /// The game stays paused, so that the player can get ready.
    fn load(&mut self, saved: &Saved) {
        self.notices.dismiss_the_toast();
        match self.running.load(saved) {
            Ok(notice) => {
                self.tell(notice.unwrap_or(Notice::Toast("load", message!("console-loaded"))));
                self.running.game.mark_as_helped();
                self.menus.close_all();
                self.pause();
            }
            Err(fault) => self.refuse(message!("console-not-loaded"), &fault),
        }
    }

    fn capture(&mut self, capture: Capture) {
        let size = match capture {
            Capture::Gif if !self.running.may_look_back() => {
                return self.tell(Notice::Toast("film", message!("console-off-while-secret")));
            }
            _ if self.shelf.is_some() => return,
            Capture::Gif => GIF_ROOM.shaped_like(self.natural_size()),
            Capture::Screenshot => self.picture_size.unwrap_or(self.natural_size()),
        };
        let clip = Clip::of(&self.running.game, capture, size, self.settings.look());
        let answer = self.camera.take(clip, self.cartridge().origin.clone(), &self.saves.name, &self.store);
        self.tell(Notice::Toast("camera", answer));
    }
}
