//! Jumps in time: switching on again, saving and loading, and rewinding.

use std::rc::Rc;

use super::{Change, Game, Latch};
use crate::cartridge::Cartridge;
use crate::console::play_script::{Step, parse_step};
use crate::cores::Setup;
use crate::diagnostics::Fault;
use crate::display::Fade;
use crate::machine::{Machine, Snapshot};
use crate::migrations::replay_1;

impl Game {
    /// Goes back to when it was last switched on, and keeps no record of what has happened since.
    pub(crate) fn start_again(&mut self) -> Result<(), Fault> {
        self.record.clear();
        self.power_on(&self.last_setup())
    }

    /// With the battery as it is now.
    fn last_setup(&self) -> Setup {
        Setup { battery: self.battery().clone(), ..self.setup.clone() }
    }

    /// Switches off and on again.
    pub(crate) fn power_on(&mut self, setup: &Setup) -> Result<(), Fault> {
        let as_it_was = self.has_an_old_replay().then(|| replay_1::with_its_defaults(&self.cartridge, setup));
        let setup = as_it_was.as_ref().unwrap_or(setup);
        let old = self.has_an_old_replay().then(|| replay_1::power_on(&self.cartridge, setup)).transpose()?;
        (self.machine, self.setup) = (Machine::power_on(&self.cartridge, setup)?, setup.clone());
        self.convert_with(old.flatten());
        self.record.begin_at_power_on(&self.machine, &setup.battery, setup.seed);
        self.was_pressed = false;
        self.follow_machine();
        Ok(())
    }

    /// Saves the game with the input that no tick has seen yet.
    pub(crate) fn snapshot(&self) -> Snapshot {
        let mut snapshot = self.machine.snapshot();
        snapshot.label.coming = self.latch.waiting().map(|change| Step::Change(change.clone()).to_string()).collect();
        snapshot
    }

    /// One that does not fit is refused, and the game stays as it was.
    pub(crate) fn restore(&mut self, snapshot: &Snapshot) -> Result<(), Fault> {
        let coming = snapshot.label.coming.iter().map(|line| match parse_step(line) {
            Ok(Step::Change(Change::Switch(name, setting))) => {
                self.cartridge.catalogue.switch(&name, &setting).map(|_| Change::Switch(name, setting))
            }
            Ok(Step::Change(change)) => Ok(change),
            _ => Err(Fault::new(format!("`{line:.60}`, in `coming`, is not a change of input"))),
        });
        let coming: Vec<Change> = coming.collect::<Result<_, _>>()?;
        self.machine.restore(snapshot)?;
        let old = self
            .has_an_old_replay()
            .then(|| replay_1::restore(&self.cartridge, &self.last_setup(), snapshot))
            .transpose()?;
        self.convert_with(old.flatten());
        if self.machine.world().is_replayed {
            // No release will come for them, and a held direction repeats.
            self.machine.release_the_buttons()?;
        }
        self.machine.set_helped(snapshot.label.helped);
        self.record.begin_at_a_save(&self.machine);
        self.follow_machine();
        coming.into_iter().for_each(|change| self.push(change));
        Ok(())
    }

    /// Goes on from this moment, and with this record, on another copy of its cartridge.
    pub(crate) fn move_to(&mut self, cartridge: Rc<Cartridge>) -> Result<(), Fault> {
        let (mut machine, world) = (Machine::power_on(&cartridge, &self.last_setup())?, self.machine.world());
        machine.set_helped(world.is_helped);
        machine.set_replayed(world.is_replayed);
        machine.restore(&self.machine.snapshot())?;
        *machine.battery_mut() = world.battery.clone();
        (self.fade, self.search) = (Fade::settled_on(machine.lcd()), None);
        (self.machine, self.cartridge) = (machine, cartridge);
        Ok(())
    }

    pub(crate) fn rewind(&mut self, ticks: u64) -> Result<(), Fault> {
        self.converter.iter_mut().try_for_each(|converter| converter.rewind(ticks))?;
        self.record.rewind(&mut self.machine, ticks)?;
        self.mark_as_helped();
        self.follow_machine();
        Ok(())
    }

    /// After a jump in time, lets go of all that was held then.
    pub(crate) fn release_everything(&mut self) {
        for (seat, button) in self.latch.input().held.clone().iter() {
            self.push(Change::Button { seat, button, held: false });
        }
        self.push(Change::PointerDown(false));
    }

    /// After a jump in time, the input and the glass are what they were then.
    fn follow_machine(&mut self) {
        (self.latch, self.search) = (Latch::starting_from(self.listener().world().input.clone()), None);
        self.fade = Fade::settled_on(self.machine.lcd());
        self.shared_until = self.shared_until.min(self.machine.world().tick);
        // A status that fails will fail again when it is next due.
        (self.status, self.was_left) = (self.machine.status().unwrap_or_default(), false);
    }
}
