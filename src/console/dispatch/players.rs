//! What comes of choosing a player or an option, and of a board game's set-up and result.

use super::Console;
use crate::console::command::{Page, PlayerChange};
use crate::console::menu;
use crate::console::notices::Notice;
use crate::console::players::Players;
use crate::console::running::Belongings;
use crate::console::saves::Saves;
use crate::console::store::{PlayerId, Setting};
use crate::cores::tabletop::names::NAMES;
use crate::diagnostics::Fault;
use crate::language::message;
use crate::machine::Options;

/// An author who is watching a cartridge must see its own defaults, so nothing is remembered then.
pub(super) fn belongings(saves: &Saves, players: &Players, is_watched: bool) -> Belongings {
    let mut options = if is_watched { Default::default() } else { saves.store.read_options(&saves.name) };
    let names = options.remove(NAMES).and_then(|names| players.brought_up_to_date(&names));
    options.extend(names.map(|names| (NAMES.to_owned(), names)));
    Belongings { battery: saves.battery(), roster: players.roster(), options }
}

/// A board game's options as they were at the last tick.
pub(super) struct SetUp {
    options: Options,
    is_open: bool,
}

impl Console {
    /// Only on the shelf, where no game is open.
    pub(super) fn play_as(&mut self, id: PlayerId) {
        self.store.player.set(id);
        self.set(Setting::Player(id));
        self.shelf.iter_mut().for_each(|shelf| shelf.read_the_cards_again());
    }

    pub(super) fn show_the_players(&mut self) {
        self.players.read();
        self.shelf.iter_mut().for_each(|shelf| shelf.read_the_cards_again());
        self.menus.open_at(Page::Players, menu::row_of_the_player(&self.players));
    }

    /// One who is added or brought back is the one who plays.
    pub(super) fn change_the_players(&mut self, change: PlayerChange) {
        let id = match self.players.change(change.clone(), self.language) {
            Ok(id) => id,
            Err(cause) => return self.menus.open(Page::Refusal(message!("players-not-changed"), cause)),
        };
        let has_come = matches!(change, PlayerChange::Add(_) | PlayerChange::BringBack(_));
        let playing = if has_come { id } else { self.players.current().id };
        self.play_as(playing);
        self.menus.close_all();
        // A teacher adds a class one after another.
        let row = if matches!(change, PlayerChange::Add(_)) { 0 } else { menu::row_of_the_player(&self.players) };
        self.menus.open_at(Page::Players, row);
        let name = self.players.get(id).map(|player| player.label()).unwrap_or_default();
        self.tell(match change {
            PlayerChange::Remove(_) => Some(Notice::Toast("no", message!("players-removed", name))),
            _ => has_come.then(|| Notice::Toast("person", message!("players-now-playing", name))),
        });
    }

    pub(super) fn set_option(&mut self, name: &str, text: &str) {
        let cartridge = &self.running.game.cartridge;
        // A stranger's play script must not get a file read by typing its name.
        let files = self.store.keeps_anything().then(|| &*self.store.host.storage as _);
        let outcome = cartridge.read_from_the_menu(name, text, files).and_then(|value| {
            if self.running.game.option(name).as_ref() != Some(&value) {
                self.running.set_option(name, &value.to_string())?;
                self.remember_options(vec![(name.to_owned(), value.to_string())]);
            }
            Ok::<_, Fault>(())
        });
        match outcome {
            Ok(()) if self.menus.is_typing() => self.menus.go_back(),
            Ok(()) => {}
            Err(fault) => self.menus.refuse(message!("options-not-set"), &fault),
        }
    }

    /// A real handheld's switches are kept with its game, and go back with it.
    fn remember_options(&self, changed: Vec<(String, String)>) {
        let is_kept = self.store.keeps_anything() && !self.cartridge().manifest.is_a_chip();
        if is_kept && self.running.watched.is_none() && !changed.is_empty() {
            self.store.queue_options(&self.saves.name, changed);
        }
    }

    /// Call after each tick. It remembers the options that a board game's own menu changes, and counts a game that has ended.
    pub(super) fn follow_the_table(&mut self) {
        let (before, game) = (self.set_up.take(), &self.running.game);
        let is_played = self.is_running() && self.running.is_played_forwards();
        let Some(turns) = game.machine().turns().filter(|_| is_played) else { return };
        let Some(now) = turns.chosen_options() else { return };
        let (options, changed) = match before {
            Some(before) if before.options == *now => (before.options, Vec::new()),
            Some(before) => {
                let may_change = |name: &str| before.is_open || game.cartridge.catalogue.switches.contains_key(name);
                let changed =
                    now.iter().filter(|&(name, value)| before.options.get(name) != Some(value) && may_change(name));
                (now.clone(), changed.map(|(name, value)| (name.clone(), value.to_string())).collect())
            }
            None => (now.clone(), Vec::new()),
        };
        let result = (game.status.is_over && self.running.watched.is_none()).then(|| turns.result()).flatten();
        self.set_up = Some(SetUp { options, is_open: !game.status.is_playing });

        changed.iter().for_each(|(name, text)| self.running.choose(name, text));
        self.remember_options(changed);
        let wins = result.and_then(|result| self.scorekeeper.count(result, &self.players, &self.saves.name));
        self.tell(wins.map(|wins| Notice::Toast("trophy", wins)));
    }
}
