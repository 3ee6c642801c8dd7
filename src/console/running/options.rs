//! Changing the options of the game that is in the handheld.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::RunningGame;
use crate::console::game::Change;
use crate::console::notices::Notice;
use crate::console::option_words;
use crate::cores::tabletop::names::NAMES;
use crate::diagnostics::Fault;
use crate::language::{Joint, Message, message};
use crate::machine::{Machine, OptionValue};

const MOST_NAMED: usize = 4;

impl RunningGame {
    /// From the next restart on.
    pub(crate) fn choose(&mut self, name: &str, text: &str) {
        self.setup.choices.written.retain(|(earlier, _)| earlier != name);
        self.setup.choices.written.push((name.to_owned(), text.to_owned()));
    }

    /// At once if it is a switch, and otherwise by a restart. If the game would not start so, all stays as it was.
    pub(crate) fn set_option(&mut self, name: &str, text: &str) -> Result<(), Fault> {
        if self.game.cartridge.catalogue.switches.contains_key(name) {
            self.push(Change::Switch(name.to_owned(), text.to_owned()));
            self.choose(name, text);
            return Ok(());
        }
        let mut setup = self.setup.clone();
        setup.choices.written.push((name.to_owned(), text.to_owned()));
        Machine::power_on(&self.game.cartridge, &setup)?;
        self.choose(name, text);
        self.restart();
        Ok(())
    }

    /// Names the options of a loaded game that a restart would change. A board game's set-up is plain from its table.
    pub(super) fn unusual_options(&self) -> Option<Notice> {
        let (cartridge, turns) = (&*self.game.cartridge, self.game.machine().turns());
        let asked_for = self.setup.resolve_options(cartridge).unwrap_or_default();
        let others = self.game.options().iter().filter(|&(name, value)| {
            let is_set_up = name == NAMES || turns.is_some_and(|turns| turns.sets_up(name));
            asked_for.get(name) != Some(value) && !is_set_up && !cartridge.catalogue.switches.contains_key(name)
        });
        let others = Vec::from_iter(others.take(MOST_NAMED).map(|(name, value)| {
            let value = match *value {
                OptionValue::Switch(is_on) => message!("options-on-or-off", is_on),
                _ => option_words::words(cartridge, name, value),
            };
            message!("options-is", option = option_words::label(cartridge, name), value)
        }));
        let options = (!others.is_empty()).then(|| Message::list(Joint::Comma, others))?;
        Some(Notice::Toast("settings", message!("console-other-options", options)))
    }

    /// A resumed game has its switches as they were left, but for those that have been asked for since.
    pub(crate) fn set_the_switches_that_were_asked_for(&mut self) {
        let cartridge = Rc::clone(&self.game.cartridge);
        let asked_for =
            self.setup.choices.written.iter().filter_map(|(key, text)| cartridge.read_option(key, text, None).ok());
        for (name, setting) in BTreeMap::from_iter(asked_for) {
            if cartridge.catalogue.switches.contains_key(&name) && self.game.option(&name).as_ref() != Some(&setting) {
                self.push(Change::Switch(name, setting.to_string()));
            }
        }
    }
}
