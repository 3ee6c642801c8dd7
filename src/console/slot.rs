//! The cartridge that is in the handheld: changing it, reloading it, and surviving its faults.

use super::Console;
use super::journal::Journal;
use crate::cartridge::Origin;
use crate::display::Message;
use crate::machine::Battery;
use crate::{Cartridge, Fault, Machine, Setup};

pub(crate) struct Slot {
    pub(crate) cartridge: Cartridge,
    pub(crate) console: Console,
    /// How the machine was switched on.
    setup: Setup,
    /// Where to load it from again when its files change.
    watched: Option<Origin>,
    trouble: Option<Trouble>,
}

enum Trouble {
    /// Another cartridge would not load, and this one plays on.
    Refused(Fault),
    /// This one's files no longer load.
    Edited(Fault),
    /// Its rules failed in the middle of a tick.
    Failed(Fault),
}

impl Slot {
    pub(crate) fn new(cartridge: Cartridge, setup: Setup, is_watching: bool) -> Result<Self, Fault> {
        let mut console = Console::new(Machine::power_on(&cartridge, &setup)?);
        console.journal = is_watching.then(Journal::default);
        let watched = is_watching.then(|| cartridge.origin.clone());
        Ok(Self { cartridge, console, setup, watched, trouble: None })
    }

    /// An empty handheld, which shows why `origin` does not load until it does.
    pub(crate) fn waiting_for(origin: Origin, fault: Fault) -> Result<Self, Fault> {
        let mut slot = Self::new(Cartridge::load(Origin::template("blank"))?, Setup::default(), false)?;
        slot.watched = Some(origin);
        slot.report(Trouble::Edited(fault));
        Ok(slot)
    }

    pub(crate) fn battery_at_power_on(&self) -> &Battery {
        &self.setup.battery
    }

    pub(crate) fn watched(&self) -> Option<&Origin> {
        self.watched.as_ref()
    }

    /// Whether nothing can be played until a fault is mended or the game is started again.
    pub(crate) fn is_halted(&self) -> bool {
        matches!(self.trouble, Some(Trouble::Edited(_) | Trouble::Failed(_)))
    }

    pub(crate) fn has_failed(&self) -> bool {
        matches!(self.trouble, Some(Trouble::Failed(_)))
    }

    pub(crate) fn is_refusing(&self) -> bool {
        matches!(self.trouble, Some(Trouble::Refused(_)))
    }

    /// Works on the console. If the cartridge's rules fail, the game halts and the console goes on.
    pub(crate) fn guard<T>(&mut self, work: impl FnOnce(&mut Console) -> Result<T, Fault>) -> Option<T> {
        if self.is_halted() {
            return None;
        }
        work(&mut self.console).map_err(|fault| self.report(Trouble::Failed(fault))).ok()
    }

    /// Tells why another cartridge was not put in.
    pub(crate) fn refuse(&mut self, fault: Fault) {
        match self.trouble {
            Some(Trouble::Edited(_)) => self.report(Trouble::Edited(fault)),
            Some(Trouble::Failed(_)) => self.report(Trouble::Failed(fault)),
            _ => self.report(Trouble::Refused(fault)),
        }
    }

    pub(crate) fn forget_refusal(&mut self) {
        self.trouble.take_if(|trouble| matches!(trouble, Trouble::Refused(_)));
    }

    pub(crate) fn fail_to_reload(&mut self, fault: Fault) {
        self.report(Trouble::Edited(fault));
    }

    /// Takes up an edited cartridge at the tick that the old one had reached.
    pub(crate) fn reload(&mut self, cartridge: Cartridge, battery: Battery) -> Result<(), Fault> {
        let machine = Machine::power_on(&cartridge, &self.setup)?;
        (self.cartridge, self.trouble) = (cartridge, None);
        self.guard(|console| console.take_over(machine, battery));
        Ok(())
    }

    /// Switches off and on again.
    pub(crate) fn restart(&mut self, setup: Setup) {
        self.setup = setup;
        match Machine::power_on(&self.cartridge, &self.setup) {
            Ok(machine) => {
                self.trouble.take_if(|trouble| !matches!(trouble, Trouble::Edited(_)));
                let journal = self.console.journal.is_some().then(Journal::default);
                self.console = Console { journal, keys_card: self.console.keys_card, ..Console::new(machine) };
            }
            Err(fault) => self.report(Trouble::Failed(fault)),
        }
    }

    pub(crate) fn message(&self) -> Option<Message> {
        let (heading, fault, advice) = match self.trouble.as_ref()? {
            Trouble::Refused(fault) => ("That cartridge did not load", fault, "Esc or a click closes this."),
            Trouble::Edited(fault) => ("The cartridge has a fault", fault, "Mend it and save, and the game goes on."),
            Trouble::Failed(fault) if self.watched.is_some() => {
                ("The game has stopped", fault, "Mend it and save, or press 1 to start again.")
            }
            Trouble::Failed(fault) => ("The game has stopped", fault, "Press 1, or Start, to switch it on again."),
        };
        Some(Message { heading, text: fault.briefly(), advice })
    }

    fn report(&mut self, trouble: Trouble) {
        let (Trouble::Refused(fault) | Trouble::Edited(fault) | Trouble::Failed(fault)) = &trouble;
        eprintln!("glasshouse: {fault}");
        self.trouble = Some(trouble);
    }
}
