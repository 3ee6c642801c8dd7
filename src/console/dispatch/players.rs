//! What comes of choosing or changing the players.

use super::Console;
use crate::console::command::{Page, PlayerChange};
use crate::console::menu;
use crate::console::store::{PlayerId, Setting};
use crate::language::message;

impl Console {
    /// Only on the shelf, where no game is open.
    pub(super) fn play_as(&mut self, id: PlayerId) {
        self.store.player.set(id);
        self.set(Setting::Player(id));
        self.shelf.iter_mut().for_each(|shelf| shelf.read_the_cards_again());
    }

    pub(super) fn change_the_players(&mut self, change: PlayerChange) {
        let id = match self.players.change(change.clone(), self.running.language()) {
            Ok(id) => id,
            Err(cause) => return self.menus.open(Page::Refusal(message!("players-not-changed"), cause)),
        };
        let (playing, notice) = self.players.outcome_of(&change, id);
        self.play_as(playing);
        self.menus.close_all();
        // A teacher adds a class one after another.
        let row = if matches!(change, PlayerChange::Add(_)) { 0 } else { menu::row_of_the_player(&self.players) };
        self.menus.open_at(Page::Players, row);
        self.tell(notice);
    }
}
