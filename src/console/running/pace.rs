//! How fast game time runs, and which way.

use super::RunningGame;
use crate::console::captions::minutes_and_seconds;
use crate::console::notices::Notice;
use crate::console::store::Speed;
use crate::diagnostics::Fault;
use crate::language::{Message, message};
use crate::machine::TICKS_PER_SECOND;

const FAST_FORWARD: u32 = 300;
/// Each step back plays up to ten seconds again, so they are few and long.
const TICKS_BETWEEN_STEPS_BACK: u32 = 3;
/// After the button has been held for so many seconds, it goes so many times the game's speed.
const GEARS: [(u32, u64); 4] = [(8, 30), (4, 10), (2, 4), (0, 2)];

#[derive(Default)]
pub(super) struct Rewinding {
    held_for: u32,
    gone_back: u64,
}

impl RunningGame {
    fn percent(&self, usual: Speed) -> u32 {
        match self.is_fast {
            // Its clock must keep the server's time.
            _ if self.is_live_online() => Speed::NORMAL.0,
            true => FAST_FORWARD.max(usual.0),
            false => usual.0,
        }
    }

    /// One tick of a console that has no menus, and so no pace of its own.
    pub(crate) fn tick_plainly(&mut self) -> Result<(), Fault> {
        self.audio.clear();
        self.game.ask_the_bots(&self.bots)?;
        self.game.tick()?;
        self.audio.add(self.game.machine());
        Ok(())
    }

    /// One of the console's ticks, in which the game stands still.
    pub(crate) fn rest(&mut self) {
        self.audio.clear();
        self.audio.music.stop();
        self.game.settle();
    }

    /// One of the console's ticks, which may be several of the game's or none. If the rules fail, the game halts.
    pub(crate) fn tick(&mut self, usual: Speed) -> Result<(), Fault> {
        self.audio.clear();
        let outcome = Fault::contain(|| match self.rewinding.take() {
            Some(rewinding) => self.run_backwards(rewinding),
            None => self.run_forwards(self.percent(usual)),
        });
        outcome.inspect_err(|fault| self.fail(fault.clone()))
    }

    fn run_backwards(&mut self, Rewinding { held_for, mut gone_back }: Rewinding) -> Result<(), Fault> {
        self.audio.music.stop();
        let gear = GEARS.into_iter().find(|&(seconds, _)| held_for >= seconds * TICKS_PER_SECOND);
        if let Some((_, times)) = gear.filter(|_| held_for.is_multiple_of(TICKS_BETWEEN_STEPS_BACK)) {
            gone_back += self.go_back(times * u64::from(TICKS_BETWEEN_STEPS_BACK))?;
        }
        self.rewinding = Some(Rewinding { held_for: held_for.saturating_add(1), gone_back });
        Ok(())
    }

    fn run_forwards(&mut self, percent: u32) -> Result<(), Fault> {
        self.owed += percent;
        while self.owed >= Speed::NORMAL.0 {
            self.owed -= Speed::NORMAL.0;
            match &mut self.replay {
                Some(replay) => replay.is_over = replay.is_over || !replay.playback.tick(&mut self.game)?,
                None => self.play_a_tick(percent != Speed::NORMAL.0)?,
            }
            if self.can_run() {
                self.audio.add(self.game.machine());
            }
        }
        self.audio.spread(percent);
        Ok(())
    }

    fn play_a_tick(&mut self, is_helped: bool) -> Result<(), Fault> {
        if is_helped || self.game.has_unfair_options() {
            self.game.mark_as_helped();
        }
        self.presses.make_those_that_are_due(&mut self.game);
        self.count_an_unsaved_tick(self.game.quiet_ticks() == 0);
        self.game.ask_the_bots(&self.bots)?;
        self.game.tick()?;
        self.game.follow_the_round()
    }

    fn count_an_unsaved_tick(&mut self, has_moved: bool) {
        self.is_as_resumed = false;
        self.unsaved_ticks = self.unsaved_ticks.map(|ticks| ticks.saturating_add(1)).or(has_moved.then_some(0));
    }

    /// Whether it is the player's own game, and is not being rewound.
    pub(crate) fn is_played_forwards(&self) -> bool {
        self.replay.is_none() && self.rewinding.is_none()
    }

    pub(crate) fn quiet_ticks(&self, usual: Speed) -> u32 {
        let is_busy = !self.is_played_forwards() || self.percent(usual) > Speed::NORMAL.0;
        if is_busy || self.presses.are_coming(&self.game) || self.audio.has_more() {
            0
        } else {
            self.game.quiet_ticks()
        }
    }

    /// Whether the past may be shown, by rewinding or in a GIF.
    pub(crate) fn may_look_back(&mut self) -> bool {
        !self.read_the_status().is_secret()
    }

    /// Says why not, if it may not go back.
    pub(crate) fn hold_rewind(&mut self, held: bool) -> Option<Notice> {
        if !held {
            self.rewinding = None;
        } else if self.can_run() && self.replay.is_none() {
            match self.may_look_back() {
                _ if self.is_distant() => return Some(Notice::Toast("rewind", message!("online-off"))),
                true if self.game.is_shared() => {
                    return Some(Notice::Toast("rewind", message!("console-off-while-shared")));
                }
                true => drop(self.rewinding.get_or_insert_default()),
                false => return Some(Notice::Toast("rewind", message!("console-off-while-secret"))),
            }
        }
        None
    }

    /// Goes back as far as it can of `ticks`, and says how far that was.
    pub(crate) fn go_back(&mut self, ticks: u64) -> Result<u64, Fault> {
        let ticks = ticks.min(self.game.reach());
        if ticks > 0 {
            self.game.rewind(ticks)?;
            self.count_an_unsaved_tick(true);
            self.return_to_the_present();
        }
        Ok(ticks)
    }

    /// An icon and a few words, unless the player's own game runs at its true speed. `key` names the menu's.
    pub(crate) fn badge(&self, usual: Speed, key: impl FnOnce() -> String) -> Option<(&'static str, Message)> {
        let percent = self.percent(usual);
        Some(match &self.rewinding {
            _ if self.is_at_the_end_of_a_replay() => ("film", message!("console-end-of-replay", key = key())),
            Some(_) if self.game.reach() == 0 => ("rewind", message!("console-no-further-back")),
            Some(rewinding) => {
                ("rewind", message!("console-gone-back", time = minutes_and_seconds(rewinding.gone_back)))
            }
            None if percent > Speed::NORMAL.0 => ("fast", message!("console-fast", percent)),
            None if percent < Speed::NORMAL.0 => ("slow", message!("console-slow", percent)),
            None if self.replay.is_some() => ("film", message!("console-replay")),
            None => return None,
        })
    }
}
