//! A cartridge that is switched on, with its waiting input, its fading glass and its record.

mod bots;
mod converter;
mod jumps;
mod latch;
mod record;
mod replay_file;
mod steps;
mod tick;

use std::mem;
use std::rc::Rc;

pub(crate) use self::bots::Bots;
use self::bots::Search;
use self::converter::Converter;
pub(crate) use self::latch::Change;
use self::latch::Latch;
use self::record::Record;
pub(crate) use self::record::Span;
use crate::cartridge::Cartridge;
use crate::cores::{self, Setup};
use crate::diagnostics::Fault;
use crate::display::Fade;
use crate::machine::{Battery, Button, Input, Machine, OptionValue, Options, Status, Turns};

pub(crate) struct Game {
    pub(crate) cartridge: Rc<Cartridge>,
    machine: Machine,
    latch: Latch,
    pub(super) fade: Fade,
    pub(crate) record: Record,
    /// As it was when it was last read.
    pub(super) status: Status,
    /// Whether the last tick may have changed the status, and whether that would end a round.
    had_input: bool,
    was_left: bool,
    /// Whether anything has been pressed since it was switched on.
    pub(super) was_pressed: bool,
    pub(super) ticks_since_a_press: u32,
    /// The tick before which several people were playing. Unlike secrets, that stops only a player's own rewinding.
    shared_until: u64,
    /// The `snapshot` lines so far.
    pieces: String,
    search: Search,
    /// What it was last switched on with.
    pub(super) setup: Setup,
    /// Whether Play online has been chosen since this was last taken.
    pub(super) asks_to_go_online: bool,
    /// That of the replay that drives a game of moves.
    replay_format: Option<u32>,
    converter: Option<Converter>,
}

impl Status {
    pub(super) fn is_under_way(self) -> bool {
        self.is_playing && !self.is_over
    }

    pub(super) fn is_secret(self) -> bool {
        self.has_secrets == Some(true)
    }
}

impl Game {
    pub(crate) fn new(cartridge: Rc<Cartridge>, setup: &Setup) -> Result<Self, Fault> {
        let machine = Machine::power_on(&cartridge, setup)?;
        let mut record = Record::default();
        record.begin_at_power_on(&machine, &setup.battery, setup.seed);
        Ok(Self {
            cartridge,
            latch: Latch::starting_from(machine.world().input.clone()),
            fade: Fade::settled_on(machine.lcd()),
            machine,
            record,
            status: Status::default(),
            had_input: true,
            was_left: false,
            was_pressed: false,
            ticks_since_a_press: 0,
            shared_until: 0,
            pieces: String::new(),
            search: None,
            setup: setup.clone(),
            asks_to_go_online: false,
            replay_format: None,
            converter: None,
        })
    }

    pub(crate) fn machine(&self) -> &Machine {
        &self.machine
    }

    #[cfg(test)]
    pub(super) fn machine_mut(&mut self) -> &mut Machine {
        &mut self.machine
    }

    pub(crate) fn battery(&self) -> &Battery {
        &self.machine.world().battery
    }

    pub(crate) fn input(&self) -> &Input {
        self.latch.input()
    }

    /// As it will be once every change that is waiting has been seen.
    pub(crate) fn coming_input(&self) -> Input {
        let mut input = self.latch.input().clone();
        self.latch.waiting().for_each(|change| change.clone().apply(&mut input));
        input
    }

    /// How many changes of input no tick has seen yet.
    pub(crate) fn waiting(&self) -> usize {
        self.latch.waiting().len()
    }

    pub(super) fn has_actions_waiting(&self) -> bool {
        self.latch.waiting().any(|change| matches!(change, Change::Action(_)))
    }

    pub(crate) fn push(&mut self, mut change: Change) {
        let catalogue = &self.cartridge.catalogue;
        if let Change::PointAt(Some(name)) = &mut change
            && let Ok(thing) = catalogue.thing(name)
        {
            *name = catalogue.name_of(thing);
        }
        // An action that is too long for a line has come in pieces.
        if change == Change::Action(String::new()) {
            change = Change::Action(serde_json::from_str(&mem::take(&mut self.pieces)).unwrap_or_default());
        }
        self.latch.push(change);
    }

    /// The switches that have been moved since the last tick, as in a pause.
    pub(super) fn waiting_switches(&self) -> impl Iterator<Item = &Change> {
        self.latch.waiting().filter(|change| matches!(change, Change::Switch(..)))
    }

    /// With what a board game's set-up menu has changed.
    pub(super) fn options(&self) -> &Options {
        self.machine.turns().and_then(Turns::chosen_options).unwrap_or(&self.machine.world().options)
    }

    /// As it will be at the next tick.
    pub(super) fn option(&self, name: &str) -> Option<OptionValue> {
        let moved = self.latch.waiting().filter_map(|change| match change {
            Change::Switch(switch, setting) if switch == name => self.cartridge.catalogue.switch(name, setting).ok(),
            _ => None,
        });
        moved.last().map(|(_, setting)| setting).or_else(|| self.options().get(name).cloned())
    }

    /// Whether its scores cannot be compared with those of the usual game. Only a script keeps any in the battery.
    pub(super) fn has_unfair_options(&self) -> bool {
        let manifest = &self.cartridge.manifest;
        self.machine.turns().is_none() && !manifest.is_a_chip() && !manifest.are_fair(self.options())
    }

    pub(super) fn is_shared(&self) -> bool {
        self.machine.turns().is_some_and(|turns| turns.is_shared())
    }

    /// How many ticks a player may go back, which is never into a game that others have played in.
    pub(super) fn reach(&self) -> u64 {
        self.record.reach(&self.machine).min(self.machine.world().tick - self.shared_until)
    }

    /// Whether the next start should offer it. It need not be `playing`: a pet lives on by itself.
    pub(super) fn is_worth_keeping(&self) -> bool {
        self.status.is_under_way() || !self.status.is_over && cores::resumes_when_idle(&self.cartridge)
    }

    pub(super) fn answers_to(&mut self, button: Button) -> bool {
        self.machine.answers_to(button)
    }

    /// A replay of this round, for a best score. Anyone may watch that, so it has no game that is still secret.
    pub(super) fn replay_of_the_round(&self) -> String {
        let is_secret = self.machine.status().is_ok_and(|status| status.is_secret() && !status.is_over);
        let catalogue = self.machine.catalogue();
        if is_secret {
            replay_file::head(self.machine.replay_format(), catalogue)
        } else {
            self.record.round(catalogue)
        }
    }

    /// Marks the scores of this round from now on.
    pub(crate) fn mark_as_helped(&mut self) {
        self.machine.set_helped(true);
    }

    /// Takes another battery, which no replay of this game will know of.
    pub(super) fn swap_battery(&mut self, battery: Battery) {
        *self.machine.battery_mut() = battery;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::{Seat, TICKS_PER_SECOND};

    #[test]
    fn with_new_input_on_every_tick_the_record_reaches_back_five_minutes_in_under_two_megabytes() {
        let mut game = Game::new(Rc::new(Cartridge::bundled("green-house").unwrap()), &Setup::default()).unwrap();
        let minute = 60 * u64::from(TICKS_PER_SECOND);
        for tick in 0..25 * minute {
            let (button, held) = ([Button::Left, Button::Right][tick as usize / 2 % 2], tick % 2 == 0);
            game.push(Change::Button { seat: Seat::FIRST, button, held });
            game.push(Change::PointAt(held.then(|| "flower.bottom.right.alive".to_owned())));
            game.tick().unwrap();
            assert!(game.record.bytes() < 2_000_000, "{} bytes at tick {tick}", game.record.bytes());
            assert!(game.record.reach(&game.machine) >= tick.min(5 * minute));
        }
        game.rewind(5 * minute).unwrap();
    }
}
