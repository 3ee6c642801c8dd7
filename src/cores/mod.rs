//! The kinds of rules that a cartridge can name, and switching one on.

mod script;

use std::rc::Rc;

use crate::machine::{Battery, Core, Input, Random, TimeOfDay, World};
use crate::{Cartridge, Fault, Machine, spelling};

type Constructor = fn(&Cartridge) -> Result<Box<dyn Core>, Fault>;

const CORES: [(&str, Constructor); 1] = [("script", script::load)];

/// How a machine is switched on. The default is seed 0 and the cartridge's own options, at 12:00.
#[derive(Debug, Clone, Default)]
pub struct Setup {
    seed: u64,
    options: Vec<(String, String)>,
    pub(crate) clock: TimeOfDay,
    pub(crate) battery: Battery,
}

impl Setup {
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets an option that the cartridge declares, as `--set KEY=VALUE` does.
    #[must_use]
    pub fn option(mut self, key: &str, value: &str) -> Self {
        self.options.push((key.to_owned(), value.to_owned()));
        self
    }
}

impl Machine {
    /// Switches a cartridge on.
    pub fn power_on(cartridge: &Cartridge, setup: &Setup) -> Result<Self, Fault> {
        let name = &cartridge.manifest.core;
        let Some((_, construct)) = CORES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.get_ref())) else {
            let cause = spelling::unknown("core", name.get_ref(), CORES.map(|(known, _)| known));
            return Err(cartridge.manifest.fault(name, cause));
        };
        let mut world = World::default();
        world.options = cartridge.manifest.resolve_options(&setup.options)?;
        world.input = Input { clock: setup.clock, ..Input::default() };
        world.random = Random::seeded(setup.seed);
        world.battery = setup.battery.clone();
        Self::start(Rc::clone(&cartridge.catalogue), construct(cartridge)?, world)
    }
}
