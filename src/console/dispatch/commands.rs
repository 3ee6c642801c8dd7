//! Carrying out commands.

use std::path::Path;

use super::{Console, Mode, questions};
use crate::console::capture::{Capture, Clip, GIF_ROOM};
use crate::console::chosen_options::ChosenOptions;
use crate::console::command::{Command, Exit, Page};
use crate::console::menu;
use crate::console::notices::Notice;
use crate::console::store::{Folder, Save, SaveFile, Setting};
use crate::cores::Setup;
use crate::diagnostics::{Fault, terminal};
use crate::language::{Message, message};
use crate::machine::Seat;

impl Console {
    pub(super) fn request(&mut self, command: Command) {
        let question = self.online.question(&command);
        match question.or_else(|| questions::about(&command, &mut self.running, &mut self.saves, &self.players)) {
            Some(question) => self.menus.open(Page::Question(question, Box::new(command))),
            None => self.perform(command),
        }
    }

    fn perform(&mut self, command: Command) {
        match command {
            Command::Open(page) => self.menus.open(page),
            Command::TurnTo(page) => {
                self.menus.go_back();
                self.menus.open(page);
            }
            Command::Change(page) => self.menus.change(page),
            Command::GoBack => self.menus.go_back(),
            Command::PlayOn => self.play_on(),
            Command::Confirm(command) => {
                self.menus.go_back();
                self.perform(*command);
            }
            Command::Set(setting) => self.set(setting),
            Command::Speak(chosen) => {
                let language = chosen.unwrap_or(self.store.host.language);
                if let Err(fault) = self.running.translate(language) {
                    return self.menus.refuse(message!("console-cartridge-did-not-load"), &fault);
                }
                self.shelf.iter_mut().for_each(|shelf| shelf.translate(language));
                self.devices.revise();
                self.set(Setting::Language(chosen));
            }
            Command::ShowTheKeys => {
                self.keys.show_until_used(&self.devices);
                self.play_on();
            }
            Command::Browse | Command::ChooseASaveFile if self.mode == Mode::Sealed => {
                self.menus.open(Page::Refusal(message!("console-no-folders"), message!("console-no-folders-text")));
            }
            Command::Browse | Command::ChooseASaveFile if let Some(pick) = self.store.host.file_picker => pick(),
            Command::Browse => {
                let folder = Folder::to_start_in(&*self.store.host.storage, self.settings.opened.first());
                self.perform(Command::LookIn { folder, came_from: None });
            }
            Command::LookIn { folder, came_from } => {
                let response = self.menus.look_in(&self.store.host.storage, &folder, came_from.as_deref());
                self.respond(response);
            }
            Command::Shelve { folder, is_wanted } => self.shelve(&folder, is_wanted),
            Command::ShowTheCopies => self.shelf.iter().for_each(|shelf| self.menus.open(shelf.page_of_the_copies())),
            Command::Discard(path) => {
                self.store.host.copies.iter().for_each(|copies| (copies.discard)(&path));
                self.leave(Exit::Shelf);
            }
            Command::PickAFileFor(page) => {
                self.menus.open(page);
                self.perform(Command::Browse);
            }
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
            Command::ChooseSlot(purpose) => {
                let response = self.menus.open_the_slots(purpose, self.saves.read_the_slots(&self.running.game));
                self.respond(response);
            }
            Command::Save(slot) => {
                let saved = self.saves.write_slot(slot, &self.running.game);
                self.finish_saving(saved.map(|()| message!("console-saved", slot)));
            }
            Command::SaveToAFile => self.finish_saving(self.saves.write_a_file(&self.running.game)),
            Command::ChooseASaveFile => {
                let files = SaveFile::at_hand(&self.cartridge().catalogue.id, &self.store);
                self.menus.open(Page::SaveFiles(files.into()));
            }
            Command::Load(saved) => self.load(&saved),
            Command::Rewind(ticks) => {
                if let Err(fault) = self.running.go_back(ticks) {
                    self.menus.refuse(message!("console-not-rewound"), &fault);
                }
            }
            Command::Capture(capture) => self.capture(capture),
            Command::Press(button) => {
                // It stays down for as long as the player holds it themselves.
                let holder = self.held.holder(button);
                self.menus.close_all();
                self.pass_on(holder.unwrap_or(Seat::FIRST), button);
                if holder.is_none() {
                    self.held.release(Seat::FIRST, button);
                    self.running.presses.release_soon(button, &mut self.running.game);
                }
            }
            Command::SetOption { name, text } => match ChosenOptions::set(&name, &text, &mut self.running, &self.saves)
            {
                Ok(()) if self.menus.is_typing() => self.menus.go_back(),
                Ok(()) => {}
                Err(fault) => self.menus.refuse(message!("options-not-set"), &fault),
            },
            Command::ShowPlayers => {
                self.players.read();
                self.shelf.iter_mut().for_each(|shelf| shelf.read_the_cards_again());
                self.menus.open_at(Page::Players, menu::row_of_the_player(&self.players));
            }
            Command::PlayAs(id) => self.play_as(id),
            Command::NextPlayer { .. } if self.players.listed().count() == 1 => self.perform(Command::ShowPlayers),
            Command::NextPlayer { forward } => self.perform(Command::PlayAs(self.players.neighbour(forward))),
            Command::ChangePlayers(change) => self.change_the_players(change),
            Command::Phones(order) => self.phones.obey(order, &mut self.running, &mut self.menus),
            Command::ShowWins => self.menus.open(Page::Wins(self.players.tallies(&self.saves.name))),
            Command::OpenReplay(path) => {
                self.store.flush();
                self.open_a_replay(&path, Setup::default())
                    .unwrap_or_else(|fault| self.menus.refuse(message!("console-no-replay"), &fault));
            }
            Command::RestartReplay => {
                self.running.restart_the_replay();
                self.menus.close_all();
            }
            Command::Online(command) => {
                self.online.perform(command, &self.running.game);
                self.follow_the_network();
            }
            Command::StopReplay => {
                self.running.stop_the_replay();
                self.play_on();
                if self.running.has_been_played() { self.pause() } else { self.welcome() }
            }
        }
    }

    /// Opens the pause menu, unless some menu is open.
    pub(crate) fn pause(&mut self) {
        if self.has_menus() && !self.is_in_a_menu() {
            self.running.read_the_status();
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
        if !self.online.join_again() {
            self.running.restart();
        }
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
    pub(crate) fn open_a_replay(&mut self, path: &Path, setup: Setup) -> Result<(), Fault> {
        let script = self.store.host.storage.read_text(path)?;
        self.running.start_a_replay(&path.display().to_string(), &script, setup).map(|()| self.menus.close_all())
    }

    fn finish_saving(&mut self, outcome: Result<Message, Fault>) {
        match outcome.inspect_err(|fault| terminal::tell(fault)) {
            Ok(where_it_is) => {
                self.menus.go_back();
                self.tell(Notice::Toast("save", where_it_is));
            }
            Err(fault) => self.menus.refuse(message!("console-not-saved"), &fault),
        }
    }

    /// The game stays paused, so that the player can get ready.
    fn load(&mut self, saved: &Save) {
        self.notices.dismiss_the_toast();
        match self.running.load(saved) {
            Ok(notice) => {
                self.tell(notice.unwrap_or(Notice::Toast("load", message!("console-loaded"))));
                self.running.game.mark_as_helped();
                self.menus.close_all();
                self.pause();
            }
            Err(fault) => self.menus.refuse(message!("console-not-loaded"), &fault),
        }
    }

    fn capture(&mut self, capture: Capture) {
        let size = match capture {
            Capture::Gif if self.running.is_live_online() => {
                return self.tell(Notice::Toast("film", message!("online-off")));
            }
            Capture::Gif if !self.running.may_look_back() => {
                return self.tell(Notice::Toast("film", message!("console-off-while-secret")));
            }
            _ if self.shelf.is_some() => return,
            Capture::Gif => GIF_ROOM.shaped_like(self.natural_size()),
            Capture::Screenshot => self.picture_size.unwrap_or(self.natural_size()),
        };
        let clip = Clip::of(&self.running.game, capture, size, self.look().for_a_capture());
        let answer = self.camera.take(clip, &self.running.game.cartridge, &self.saves.name, &self.store);
        self.tell(Notice::Toast("camera", answer));
    }
}
