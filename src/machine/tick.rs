//! One tick: how changes of input and alarms become the core's events.

use std::mem;

use super::{Button, Event, HeldButtons, Input, Machine, Seat};
use crate::diagnostics::Fault;
use crate::limits::meter;

/// What a tick is charged, besides the work of the game's rules.
const WORK_OF_A_TICK: u64 = 32;

impl Machine {
    /// Runs one tick: first what changed in the input, then key repeat, the alarms that are due,
    /// and the core's own work.
    ///
    /// # Errors
    /// When the cartridge's rules fail. The tick is then half done: restore a snapshot or stop.
    pub fn tick(&mut self, input: &Input) -> Result<(), Fault> {
        // What was cued at power-on sounds with the first tick.
        if self.world.tick > 0 {
            self.world.cues.clear();
        }
        self.world.journal.clear();
        self.world.asks_to_go_online = false;
        self.world.samples.clear();
        meter::add_work(WORK_OF_A_TICK);
        self.world.tick += 1;
        self.world.alarms.tick();
        self.world.repeats.tick();
        if *input != self.world.input {
            self.take_input(input)?;
        }
        while let Some((seat, button)) = self.world.repeats.next_due(self.catalogue.repeat.as_ref()) {
            self.world.is_a_repeat = true;
            let outcome = self.handle(Event::Press(seat, button));
            self.world.is_a_repeat = false;
            outcome?;
        }
        while let Some(alarm) = self.world.alarms.next_due() {
            self.handle(Event::Alarm(alarm.owner, &alarm.event))?;
        }
        if self.core.wants_ticks() {
            Fault::contain(|| self.core.tick(&mut self.world))?;
        }
        self.update_lcd();
        Ok(())
    }

    /// How many of the coming ticks will show and sound nothing new, unless there is input.
    pub(crate) fn quiet_ticks(&self) -> u32 {
        let working = if self.core.wants_ticks() { self.core.quiet_ticks(&self.world) } else { u32::MAX };
        working.min(self.world.alarms.quiet_ticks()).min(self.world.repeats.quiet_ticks())
    }

    /// Whether a press of that button would change anything. It is tried, and taken back.
    pub(crate) fn answers_to(&mut self, button: Button) -> bool {
        let (before, world) = (self.snapshot(), self.world.clone());
        self.world.is_a_trial = true;
        let outcome = [true, false].into_iter().try_for_each(|held| {
            let mut input = world.input.clone();
            input.set_button(Seat::FIRST, button, held);
            self.take_input(&input)
        });
        let answers = outcome.is_err() || self.snapshot() != before;
        self.world = world;
        let undone = Fault::contain(|| self.core.load(&mut self.world, &before.core).map_err(Fault::new));
        answers || undone.is_err()
    }

    /// At once, between two ticks.
    pub(crate) fn release_the_buttons(&mut self) -> Result<(), Fault> {
        self.take_input(&Input { held: HeldButtons::default(), ..self.world.input.clone() }).map(|()| self.update_lcd())
    }

    fn take_input(&mut self, input: &Input) -> Result<(), Fault> {
        let before = mem::replace(&mut self.world.input, input.clone());
        for action in mem::take(&mut self.world.input.actions) {
            self.handle(Event::Action(&action))?;
        }
        if let Some(chosen) = self.world.input.chosen_move.take() {
            self.handle(Event::Move(&chosen))?;
        }
        for (name, setting) in mem::take(&mut self.world.input.switches) {
            let (name, setting) = self.catalogue.switch(&name, &setting)?;
            self.world.options.insert(name.clone(), setting);
            self.handle(Event::Switch(&name))?;
        }
        if input.local_time() != before.local_time() {
            self.handle(Event::Minute)?;
        }
        if input.pointer_on != before.pointer_on {
            self.handle(Event::Point)?;
        }
        for (seat, button) in before.held.beyond(&input.held) {
            self.world.repeats.release(seat, button);
            self.handle(Event::Release(seat, button))?;
        }
        for (seat, button) in input.held.beyond(&before.held) {
            if let Button::Own(_) = button {
                self.catalogue.button(button.name())?;
            }
            self.world.repeats.press(seat, button, self.catalogue.repeat.as_ref());
            self.handle(Event::Press(seat, button))?;
        }
        if input.pointer_down != before.pointer_down {
            self.handle(if input.pointer_down { Event::PointerDown } else { Event::PointerUp })?;
        }
        Ok(())
    }

    pub(super) fn handle(&mut self, event: Event<'_>) -> Result<(), Fault> {
        // A freeze stops play, but a player can still leave the game and the clock keeps time.
        let frozen = self.world.alarms.frozen_for() > 0;
        let ignored = match event {
            Event::Press(_, button) | Event::Release(_, button) => {
                button == Button::Menu || frozen && button.is_for_play()
            }
            Event::Point | Event::PointerDown | Event::PointerUp => frozen,
            Event::PowerOn
            | Event::Minute
            | Event::Switch(_)
            | Event::Alarm(..)
            | Event::Move(_)
            | Event::Action(_) => false,
        };
        if ignored { Ok(()) } else { Fault::contain(|| self.core.handle(&mut self.world, event)) }
    }
}
