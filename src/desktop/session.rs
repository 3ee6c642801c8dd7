//! A console running in real time: it ticks when due, sounds its cues and keeps its scores.

use std::time::{Duration, Instant};

use super::keeper::{Job, Keeper};
use super::keyboard::Switch;
use super::pacer::Pacer;
use super::speaker::Speaker;
use crate::cartridge::Origin;
use crate::console::{Change, Inspector, KeysCard, Slot};
use crate::display::{Effects, Notes};
use crate::machine::Battery;
use crate::{Cartridge, Fault, Setup, TICKS_PER_SECOND, TimeOfDay};

const TIME_TO_READ: Duration = Duration::from_secs(20);
/// Editors save in several steps.
const TIME_TO_SAVE: Duration = Duration::from_millis(120);

pub(super) struct Session {
    pub(super) slot: Slot,
    pub(super) effects: Effects,
    pub(super) inspector: Option<Inspector>,
    /// The author is in another window, and wants to see the game as it stands.
    pub(super) is_left_standing: bool,
    /// Goes up whenever the cartridge is another, or is loaded again.
    pub(super) edition: u32,
    /// The seed and options that were asked for.
    setup: Setup,
    keeper: Keeper,
    kept: Battery,
    speaker: Option<Speaker>,
    /// `None` while paused.
    pacer: Option<Pacer>,
    ticks: u64,
    reload_at: Option<Instant>,
    refusal_ends: Option<Instant>,
}

impl Session {
    /// With `is_watching`, a cartridge that does not load is waited for.
    pub(super) fn new(origin: Origin, setup: Setup, allowed: Effects, is_watching: bool) -> Result<Self, Fault> {
        let (keeper, settings) = Keeper::open();
        let mut slot = match start(origin.clone(), &setup, is_watching, &keeper) {
            Err(fault) if is_watching => Slot::waiting_for(origin, fault)?,
            started => started?,
        };
        // The card says to press 1, which another cartridge may not want, and on its own bezel may hide the game.
        if !settings.keys_seen && !is_watching && matches!(slot.cartridge.origin, Origin::Bundled(_)) {
            slot.console.keys_card = KeysCard::FOR_A_NEW_PLAYER;
        }
        Ok(Self {
            kept: slot.battery_at_power_on().clone(),
            slot,
            effects: settings.effects.and(allowed),
            inspector: None,
            is_left_standing: false,
            edition: 0,
            setup,
            keeper,
            speaker: None,
            pacer: None,
            ticks: 0,
            reload_at: None,
            refusal_ends: None,
        })
    }

    /// Call once there is a window to play in.
    pub(super) fn begin(&mut self) {
        self.speaker = Some(Speaker::open(self.slot.cartridge.sounds.clone()));
        if self.slot.console.keys_card != KeysCard::Hidden {
            self.keeper.keep(Job::KeysSeen);
        }
    }

    /// Puts in another cartridge. If that does not load, the game goes on. Says whether it did.
    pub(super) fn insert(&mut self, origin: Origin) -> bool {
        let setup = self.setup.clone().without_options();
        let started = start(origin, &setup, self.slot.watched().is_some(), &self.keeper);
        let Ok(slot) = started.map_err(|fault| self.refuse(fault)) else { return false };
        self.setup = setup;
        self.replace(slot);
        true
    }

    pub(super) fn refuse(&mut self, fault: Fault) {
        self.slot.refuse(fault);
        self.refusal_ends = Some(Instant::now() + TIME_TO_READ);
    }

    pub(super) fn restart(&mut self) {
        self.slot.restart(with_the_time(&self.setup, self.kept.clone()));
    }

    pub(super) fn notice_a_change(&mut self) {
        self.reload_at = Some(Instant::now() + TIME_TO_SAVE);
    }

    pub(super) fn toggle_effect(&mut self, switch: Switch) {
        let on = switch(&mut self.effects);
        *on = !*on;
        self.keeper.keep(Job::Effect(switch, *on));
    }

    /// Holds the game in the inspector, and runs one tick of it.
    pub(super) fn step(&mut self) {
        self.inspector.get_or_insert_with(Inspector::holding).is_holding = true;
        self.slot.console.play_on();
        self.tick();
    }

    pub(super) fn scroll(&mut self, is_down: bool) {
        self.inspector.iter_mut().for_each(|inspector| inspector.scroll(self.slot.console.machine(), is_down));
    }

    pub(super) fn notes(&self) -> Notes {
        let inspection = self.inspector.as_ref().map(|inspector| inspector.inspect(self.slot.console.machine()));
        Notes { message: self.slot.message(), inspection }
    }

    pub(super) fn do_what_is_due(&mut self) {
        let now = Instant::now();
        if self.refusal_ends.take_if(|ends| *ends <= now).is_some() {
            self.slot.forget_refusal();
        }
        if self.reload_at.take_if(|at| *at <= now).is_some() {
            self.reload();
        }
        let is_still = self.quiet_ticks().is_none();
        let due = match &mut self.pacer {
            _ if is_still => 0,
            Some(pacer) => pacer.take_due(now),
            None => {
                self.pacer = Some(Pacer::starting_at(now));
                1
            }
        };
        (0..due).for_each(|_| self.tick());
        if self.is_held() {
            self.slot.console.settle();
        }
        let battery = &self.slot.console.machine().world().battery;
        if *battery != self.kept && !self.slot.is_halted() {
            self.kept = battery.clone();
            self.keeper.keep(Job::Battery(battery.clone()));
        }
    }

    /// When something will next change. `None` if only input can change anything.
    pub(super) fn plan_waking(&mut self) -> Option<Instant> {
        let quiet = self.quiet_ticks();
        self.pacer.take_if(|_| quiet.is_none());
        // The tick that reads the clock may ring an alarm, so it is never slept through.
        let before_the_clock = TICKS_PER_SECOND - 1 - (self.ticks % u64::from(TICKS_PER_SECOND)) as u32;
        let next_tick =
            self.pacer.as_mut().zip(quiet).map(|(pacer, quiet)| pacer.wake_after(quiet.min(before_the_clock)));
        [next_tick, self.reload_at, self.refusal_ends].into_iter().flatten().min()
    }

    fn is_held(&self) -> bool {
        self.slot.is_halted()
            || self.is_left_standing
            || self.inspector.as_ref().is_some_and(|inspector| inspector.is_holding)
    }

    fn quiet_ticks(&self) -> Option<u32> {
        // The inspector's counts change on every tick.
        let quiet = self.slot.console.quiet_ticks().filter(|_| !self.is_held());
        quiet.map(|quiet| if self.inspector.is_some() { 0 } else { quiet })
    }

    fn tick(&mut self) {
        self.ticks += 1;
        self.slot.guard(|console| {
            if self.ticks.is_multiple_of(TICKS_PER_SECOND.into()) {
                console.push(Change::Clock(time_of_day()));
            }
            for &sound in console.tick()? {
                self.speaker.iter().for_each(|speaker| speaker.play(sound, self.ticks));
            }
            Ok(())
        });
    }

    fn reload(&mut self) {
        let Some(origin) = self.slot.watched().cloned() else { return };
        let outcome = Cartridge::load(origin).and_then(|cartridge| {
            // One that never loaded, or has a new id, has other scores and nothing to take up.
            if cartridge.catalogue.id != self.slot.cartridge.catalogue.id || self.slot.console.journal.is_none() {
                return switch_on(cartridge, &self.setup, true, &self.keeper).map(|slot| self.replace(slot));
            }
            self.slot.reload(cartridge, self.kept.clone()).map(|()| self.follow_the_cartridge())
        });
        match outcome {
            Err(fault) => self.slot.fail_to_reload(fault),
            Ok(()) if self.slot.is_halted() => {}
            Ok(()) => eprintln!("glasshouse: reloaded {}", self.slot.cartridge.catalogue.id),
        }
    }

    fn replace(&mut self, slot: Slot) {
        (self.kept, self.slot) = (slot.battery_at_power_on().clone(), slot);
        self.follow_the_cartridge();
    }

    fn follow_the_cartridge(&mut self) {
        self.edition += 1;
        self.speaker.iter().for_each(|speaker| speaker.change_sounds(self.slot.cartridge.sounds.clone()));
        self.inspector.iter_mut().for_each(|inspector| inspector.pointed_at = None);
    }
}

fn start(origin: Origin, setup: &Setup, is_watching: bool, keeper: &Keeper) -> Result<Slot, Fault> {
    switch_on(Cartridge::load(origin)?, setup, is_watching, keeper)
}

/// The keeper turns to the cartridge's scores only once it is on.
fn switch_on(cartridge: Cartridge, setup: &Setup, is_watching: bool, keeper: &Keeper) -> Result<Slot, Fault> {
    let scores = keeper.read_scores(&cartridge);
    let battery = scores.as_ref().map(|scores| scores.battery().clone()).unwrap_or_default();
    let slot = Slot::new(cartridge, with_the_time(setup, battery), is_watching)?;
    keeper.keep(Job::TurnTo(scores));
    Ok(slot)
}

fn with_the_time(setup: &Setup, battery: Battery) -> Setup {
    let mut setup = setup.clone();
    (setup.battery, setup.clock) = (battery, time_of_day());
    setup
}

fn time_of_day() -> TimeOfDay {
    let now = jiff::Zoned::now();
    TimeOfDay::new(now.hour().unsigned_abs(), now.minute().unsigned_abs()).unwrap_or_default()
}
