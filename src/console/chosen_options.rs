//! The options that a player has chosen for a cartridge: setting them, and remembering them for next time.

use std::collections::BTreeMap;

use super::players::Players;
use super::running::RunningGame;
use super::saves::Saves;
use crate::cores::tabletop::names::NAMES;
use crate::diagnostics::Fault;
use crate::machine::Options;

#[derive(Default)]
pub(super) struct ChosenOptions {
    set_up: Option<SetUp>,
}

/// A board game's options as they were at the last tick.
struct SetUp {
    options: Options,
    is_open: bool,
}

impl ChosenOptions {
    /// As they were last chosen, with the players' names of today.
    pub(super) fn remembered(saves: &Saves, players: &Players) -> BTreeMap<String, String> {
        let mut options = saves.store.read_options(&saves.name);
        let names = options.remove(NAMES).and_then(|names| players.brought_up_to_date(&names));
        options.extend(names.map(|names| (NAMES.to_owned(), names)));
        options
    }

    /// `text` is as `--set` takes it.
    pub(super) fn set(name: &str, text: &str, running: &mut RunningGame, saves: &Saves) -> Result<(), Fault> {
        // A stranger's play script must not get a file read by typing its name.
        let files = saves.store.keeps_anything().then(|| &*saves.store.host.storage as _);
        let value = running.game.cartridge.read_from_the_menu(name, text, files)?;
        if running.game.option(name).as_ref() != Some(&value) {
            running.set_option(name, &value.to_string())?;
            Self::remember(vec![(name.to_owned(), value.to_string())], running, saves);
        }
        Ok(())
    }

    /// Call after each tick. It remembers what a board game's own menu changes, if the game `is_played`.
    pub(super) fn follow(&mut self, is_played: bool, running: &mut RunningGame, saves: &Saves) {
        let (before, game) = (self.set_up.take(), &running.game);
        let Some(now) = game.machine().turns().filter(|_| is_played).and_then(|turns| turns.chosen_options()) else {
            return;
        };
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
        self.set_up = Some(SetUp { options, is_open: !game.status.is_playing });
        changed.iter().for_each(|(name, text)| running.choose(name, text));
        Self::remember(changed, running, saves);
    }

    /// A real handheld's switches are kept with its game, and go back with it.
    fn remember(changed: Vec<(String, String)>, running: &RunningGame, saves: &Saves) {
        let is_kept = saves.store.keeps_anything() && !running.game.cartridge.manifest.is_a_chip();
        if is_kept && running.watched.is_none() && !changed.is_empty() {
            saves.store.queue_options(&saves.name, changed);
        }
    }
}
