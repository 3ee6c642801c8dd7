//! Switching a cartridge on for one player.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::cartridge::Cartridge;
use crate::console::game::Game;
use crate::cores::Setup;
use crate::cores::tabletop::news::Arrival;
use crate::diagnostics::Fault;
use crate::machine::Battery;

/// What a player brings to a cartridge.
pub(crate) struct PlayerSetup {
    pub(crate) battery: Battery,
    pub(crate) roster: Vec<String>,
    /// As they last chose them.
    pub(crate) options: BTreeMap<String, String>,
    pub(crate) offers_online: bool,
    /// Their seat at a distant table.
    pub(crate) arrival: Option<Arrival>,
}

impl PlayerSetup {
    /// The options that `setup` has already win. A remembered one that the cartridge no longer takes is left out.
    pub(super) fn switch_on(self, cartridge: Rc<Cartridge>, setup: Setup) -> Result<(Game, Setup), Fault> {
        let with = |remembered: &BTreeMap<String, String>| {
            let mut setup = Setup { battery: self.battery.clone(), roster: self.roster.clone(), ..setup.clone() };
            (setup.offers_online, setup.arrival) = (self.offers_online, self.arrival.clone());
            setup.choices.written.splice(..0, remembered.clone());
            Game::new(Rc::clone(&cartridge), &setup).map(|game| (game, setup))
        };
        with(&self.options).or_else(|fault| {
            if self.options.is_empty() {
                return Err(fault);
            }
            let mut kept = BTreeMap::new();
            let mut started = with(&kept)?;
            // Twice, since one may need another, as six seats need an expansion.
            for (name, text) in self.options.iter().chain(&self.options) {
                if kept.insert(name.clone(), text.clone()).is_none() {
                    match with(&kept) {
                        Ok(better) => started = better,
                        Err(_) => drop(kept.remove(name)),
                    }
                }
            }
            Ok(started)
        })
    }
}
