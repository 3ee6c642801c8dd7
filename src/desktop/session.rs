//! A console running in real time: it ticks when due, sounds its cues and keeps its scores.

use std::time::Instant;

use super::keeper::{Job, Keeper};
use super::keyboard::Switch;
use super::pacer::Pacer;
use super::speaker::Speaker;
use crate::console::{Change, Console, KeysCard};
use crate::display::Effects;
use crate::machine::Battery;
use crate::{Cartridge, Fault, Machine, Setup, TICKS_PER_SECOND, TimeOfDay};

pub(super) struct Session {
    pub(super) console: Console,
    pub(super) effects: Effects,
    keeper: Keeper,
    kept: Battery,
    speaker: Option<Speaker>,
    /// `None` while paused.
    pacer: Option<Pacer>,
    ticks: u64,
}

impl Session {
    pub(super) fn new(cartridge: &Cartridge, mut setup: Setup, allowed: Effects) -> Result<Self, Fault> {
        let (keeper, settings, kept) = Keeper::open(cartridge);
        setup.battery = kept.clone();
        setup.clock = time_of_day();
        let mut console = Console::new(Machine::power_on(cartridge, &setup)?);
        if !settings.keys_seen {
            console.keys_card = KeysCard::FOR_A_NEW_PLAYER;
        }
        let effects = settings.effects.and(allowed);
        Ok(Self { console, effects, keeper, kept, speaker: None, pacer: None, ticks: 0 })
    }

    /// Call once there is a window to play in.
    pub(super) fn begin(&mut self, cartridge: &Cartridge) {
        self.speaker = Some(Speaker::open(cartridge.sounds()));
        if self.console.keys_card != KeysCard::Hidden {
            self.keeper.keep(Job::KeysSeen);
        }
    }

    pub(super) fn toggle_effect(&mut self, switch: Switch) {
        let on = switch(&mut self.effects);
        *on = !*on;
        self.keeper.keep(Job::Effect(switch, *on));
    }

    pub(super) fn run_due_ticks(&mut self) -> Result<(), Fault> {
        let now = Instant::now();
        let due = match &mut self.pacer {
            Some(pacer) => pacer.take_due(now),
            None if self.console.quiet_ticks().is_none() => 0,
            None => {
                self.pacer = Some(Pacer::starting_at(now));
                1
            }
        };
        for _ in 0..due {
            self.tick()?;
        }
        let battery = &self.console.machine().world().battery;
        if *battery != self.kept {
            self.kept = battery.clone();
            self.keeper.keep(Job::Battery(battery.clone()));
        }
        Ok(())
    }

    /// When something will next change. `None` if only input can change anything.
    pub(super) fn plan_waking(&mut self) -> Option<Instant> {
        let quiet = self.console.quiet_ticks();
        self.pacer.take_if(|_| quiet.is_none());
        // The tick that reads the clock may ring an alarm, so it is never slept through.
        let before_the_clock = TICKS_PER_SECOND - 1 - (self.ticks % u64::from(TICKS_PER_SECOND)) as u32;
        Some(self.pacer.as_mut()?.wake_after(quiet?.min(before_the_clock)))
    }

    fn tick(&mut self) -> Result<(), Fault> {
        self.ticks += 1;
        if self.ticks.is_multiple_of(TICKS_PER_SECOND.into()) {
            self.console.push(Change::Clock(time_of_day()));
        }
        for &sound in self.console.tick()? {
            self.speaker.iter().for_each(|speaker| speaker.play(sound, self.ticks));
        }
        Ok(())
    }
}

fn time_of_day() -> TimeOfDay {
    let now = jiff::Zoned::now();
    TimeOfDay::new(now.hour().unsigned_abs(), now.minute().unsigned_abs()).unwrap_or_default()
}
