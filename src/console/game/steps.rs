//! Obeying the steps of a play script or a replay, whose first says what it was recorded on.

use std::mem;

use super::converter::Converter;
use super::replay_file::OF_ACTIONS;
use super::{Game, record};
use crate::console::play_script::Step;
use crate::diagnostics::Fault;
use crate::formats::versioned;
use crate::machine::{MOST_IN_BATTERY, Machine, SAVE_FORMAT};
use crate::migrations::replay_1;

const LARGEST_SNAPSHOT_MIB: usize = 16;

impl Game {
    pub(crate) fn obey(&mut self, step: Step) -> Result<(), Fault> {
        match step {
            Step::Replay { format, .. } => {
                self.check_head(&step)?;
                self.begin_a_replay(format)?;
            }
            Step::Change(change) => self.push(change),
            Step::Wait(ticks) => (0..ticks).try_for_each(|_| self.tick())?,
            Step::Rewind(ticks) => self.rewind(ticks)?,
            Step::Best(..) | Step::Remember(..) => {
                if self.battery().best.len().max(self.battery().memory.len()) > MOST_IN_BATTERY {
                    return Err(Fault::new(format!(
                        "the battery holds {MOST_IN_BATTERY} best scores, and as many other values"
                    )));
                }
                self.record.note(&step);
                self.converter.iter_mut().for_each(|converter| converter.set_in_battery(step.clone()));
                record::set_in_battery(self.machine.battery_mut(), step);
            }
            Step::PowerOn { seed, clock, options } => {
                let mut setup = self.setup.surroundings();
                (setup.seed, setup.clock, setup.battery) = (seed, clock, self.battery().clone());
                setup.offers_phones = self.setup.offers_phones;
                setup.choices.written = replay_1::former_options(&self.cartridge).chain(options).collect();
                self.power_on(&setup)?;
            }
            Step::Snapshot(piece) if self.pieces.len() + piece.len() > LARGEST_SNAPSHOT_MIB << 20 => {
                return Err(Fault::new(format!("a snapshot is over the limit of {LARGEST_SNAPSHOT_MIB} MiB")));
            }
            Step::Snapshot(piece) => self.pieces += &piece,
            Step::Restore => {
                let mut snapshot = versioned::from_json("the snapshot", &mem::take(&mut self.pieces), SAVE_FORMAT)?;
                replay_1::add_former_options(&self.cartridge, &mut snapshot);
                self.restore(&snapshot)?;
            }
        }
        Ok(())
    }

    /// From here on a replay drives the game.
    fn begin_a_replay(&mut self, format: u32) -> Result<(), Fault> {
        match self.replay_format {
            Some(first) if first != format => return Err(Fault::new(format!("this replay began in format {first}"))),
            None if self.machine.replay_format() >= OF_ACTIONS => self.replay_format = Some(format),
            _ => return Ok(()),
        }
        if self.machine.world().tick == 0 {
            return self.start_again();
        }
        // What went before was not played as a replay, so it cannot be played again as one.
        self.convert_with(None);
        self.record.begin_at_a_save(&self.machine);
        Ok(())
    }

    pub(crate) fn is_converting(&self) -> bool {
        self.converter.is_some()
    }

    pub(super) fn has_an_old_replay(&self) -> bool {
        self.replay_format.is_some_and(|format| format < OF_ACTIONS)
    }

    /// With no machine to convert them, the presses of an old replay go to the game as it is today.
    pub(super) fn convert_with(&mut self, old: Option<Machine>) {
        self.converter = old.map(Converter::new);
        self.machine.set_replayed(self.is_converting() || self.replay_format == Some(OF_ACTIONS));
    }

    /// The machine that takes the input, and so says what it waits for.
    pub(crate) fn listener(&self) -> &Machine {
        self.converter.as_ref().map_or(&self.machine, |converter| &converter.machine)
    }

    /// Refuses the head of a replay that was recorded on something else.
    pub(crate) fn check_head(&self, head: &Step) -> Result<(), Fault> {
        let Step::Replay { format, cartridge, rules } = head else { return Ok(()) };
        versioned::check_format(*format, self.machine.replay_format()).map_err(Fault::new)?;
        self.cartridge.catalogue.check_origin("replay", cartridge, *rules).map_err(Fault::new)
    }
}
