//! How fast game time runs, and which way.

use super::Console;
use super::store::{Percent, Speed};
use crate::diagnostics::Fault;
use crate::display::overlay::Badge;
use crate::machine::TICKS_PER_SECOND;

const FAST_FORWARD: u32 = 300;
pub(super) const SLOW_MOTION: Speed = Percent(50);
/// Each step back plays up to ten seconds again, so they are few and long.
const TICKS_BETWEEN_STEPS_BACK: u32 = 3;
/// After the button has been held for so many seconds, it goes so many times the game's speed.
const GEARS: [(u32, u64); 4] = [(8, 30), (4, 10), (2, 4), (0, 2)];
pub(super) const NO_LOOKING_BACK: &str = "Off while cards are secret";
pub(super) const NO_GOING_BACK: &str = "Off while several people play";

#[derive(Default)]
pub(super) struct Pace {
    pub(super) is_fast: bool,
    rewinding: Option<Rewinding>,
    /// Hundredths of a tick that are owed to the game.
    owed: u32,
}

#[derive(Default)]
struct Rewinding {
    held_for: u32,
    gone_back: u64,
}

impl Console {
    /// Runs the game for one of the console's ticks.
    pub(super) fn run(&mut self) -> Result<(), Fault> {
        if let Some(rewinding) = &mut self.pace.rewinding {
            let held_for = rewinding.held_for;
            rewinding.held_for = held_for.saturating_add(1);
            let gear = GEARS.into_iter().find(|&(seconds, _)| held_for >= seconds * TICKS_PER_SECOND);
            if let Some((_, times)) = gear.filter(|_| held_for.is_multiple_of(TICKS_BETWEEN_STEPS_BACK)) {
                let gone = self.go_back(times * u64::from(TICKS_BETWEEN_STEPS_BACK))?;
                self.pace.rewinding.iter_mut().for_each(|rewinding| rewinding.gone_back += gone);
            }
            return Ok(());
        }
        let percent = self.percent();
        self.pace.owed += percent;
        while self.pace.owed >= Speed::NORMAL.0 {
            self.pace.owed -= Speed::NORMAL.0;
            match &mut self.viewing {
                Some(viewing) => viewing.tick(&mut self.game)?,
                None => self.play_a_tick(percent != Speed::NORMAL.0)?,
            }
            if self.is_running() {
                self.cues.extend(&self.game.machine().world().cues);
            }
        }
        Ok(())
    }

    fn play_a_tick(&mut self, is_helped: bool) -> Result<(), Fault> {
        if is_helped {
            self.game.mark_as_helped();
        }
        self.keeping.count_a_tick(self.game.quiet_ticks() == 0);
        self.game.ask_the_bots(self.bots)?;
        self.game.tick()?;
        self.game.follow_the_round()
    }

    /// Whether the player's own game goes on with the ticks.
    pub(super) fn is_played_forwards(&self) -> bool {
        self.is_running() && !self.is_viewing() && self.pace.rewinding.is_none()
    }

    fn percent(&self) -> u32 {
        if self.pace.is_fast { FAST_FORWARD.max(self.settings.speed.0) } else { self.settings.speed.0 }
    }

    pub(super) fn quiet_ticks_of_the_game(&self) -> u32 {
        let is_busy = self.is_viewing() || self.pace.rewinding.is_some() || self.percent() > Speed::NORMAL.0;
        if is_busy { 0 } else { self.game.quiet_ticks() }
    }

    /// Whether the past may be shown, by rewinding or in a GIF.
    pub(super) fn may_look_back(&mut self) -> bool {
        self.activity();
        !self.game.report().has_secrets
    }

    /// The inspector shows everything, which only the cartridge's author should see of a secret.
    pub(crate) fn may_be_inspected(&mut self) -> bool {
        let may = self.watched().is_some() || self.may_look_back();
        if !may {
            self.toast("warning", NO_LOOKING_BACK.to_owned());
        }
        may
    }

    pub(super) fn hold_rewind(&mut self, held: bool) {
        if !held {
            self.pace.rewinding = None;
        } else if self.is_running() && self.viewing.is_none() {
            match self.may_look_back() {
                true if self.game.is_shared() => self.toast("rewind", NO_GOING_BACK.to_owned()),
                true => drop(self.pace.rewinding.get_or_insert_default()),
                false => self.toast("rewind", NO_LOOKING_BACK.to_owned()),
            }
        }
    }

    /// Goes back as far as it can of `ticks`, and says how far that was.
    pub(super) fn go_back(&mut self, ticks: u64) -> Result<u64, Fault> {
        let ticks = ticks.min(self.game.reach());
        if ticks > 0 {
            self.game.rewind(ticks)?;
            self.keeping.count_a_tick(true);
            self.return_to_the_present();
        }
        Ok(ticks)
    }

    pub(super) fn badge_of_the_pace(&self) -> Option<Badge> {
        let percent = self.percent();
        let (icon, text) = match &self.pace.rewinding {
            Some(_) if self.game.reach() == 0 => ("rewind", "No further back".to_owned()),
            Some(rewinding) => ("rewind", format!("Back {}", minutes_and_seconds(rewinding.gone_back))),
            None if percent > Speed::NORMAL.0 => ("fast", format!("Fast {percent}%")),
            None if percent < Speed::NORMAL.0 => ("slow", format!("Slow {percent}%")),
            None => return None,
        };
        Some(Badge { icon, text })
    }
}

pub(super) fn minutes_and_seconds(ticks: u64) -> String {
    let seconds = ticks / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
