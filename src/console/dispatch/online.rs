//! What comes of the network's news.

use super::Console;
use crate::console::command::Page;
use crate::console::input::KeyHints;
use crate::console::notices::{Beep, Notice};
use crate::console::online::{Event, Joined, OnlinePage, Scene};
use crate::cores::Setup;
use crate::diagnostics::terminal;
use crate::language::{Message, message};

impl Console {
    pub(super) fn follow_the_network(&mut self) {
        let scene = Scene {
            running: &mut self.running,
            front: self.menus.front(),
            is_on_the_shelf: self.shelf.is_some(),
            name: self.players.current().short_name(),
        };
        for event in self.online.update(scene) {
            match event {
                Event::Do(command) => self.request(command),
                Event::Tell(notice) => self.tell(notice),
                Event::CallToTheTable if !self.has_menus() => {}
                Event::CallToTheTable => {
                    self.notices.beep = Some(Beep::Turn);
                    self.tell(Notice::Toast("alarm", message!("online-your-turn")));
                }
                Event::Watch(script) => match self.running.start_a_replay("the replay", &script, Setup::default()) {
                    Ok(()) => self.menus.close_all(),
                    Err(fault) => self.menus.refuse(message!("console-no-replay"), &fault),
                },
                Event::Arrive(joined, has_opened_it) => {
                    let Joined { cartridge, arrival, visit, is_added } = *joined;
                    if let Err(fault) = self.switch_to(cartridge, Some(arrival)) {
                        self.online.fail_to_join(Message::verbatim(fault.to_string()), false);
                        continue;
                    }
                    if self.settings.show_keys && self.store.keeps_anything() {
                        self.keys = KeyHints::for_one_who_knows(&self.store.learned_keys(&self.saves.name));
                    }
                    (self.online.visit, self.running.watched) = (Some(visit), None);
                    if has_opened_it {
                        self.menus.open(OnlinePage::Invite.into());
                    }
                    if is_added {
                        terminal::tell(self.running.language().text(&message!("server-seat-is-shared")));
                    }
                    if is_added && self.has_menus() {
                        self.menus
                            .open(Page::Refusal(message!("online-shared-seat"), message!("server-seat-is-shared")));
                    }
                }
            }
        }
        if let Some(shelf) = &mut self.shelf {
            shelf.tables_waiting = self.online.tables_waiting();
        }
    }
}
