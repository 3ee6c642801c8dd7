//! The game that is in the handheld: switching it on, running it at its pace, and surviving its faults.

mod options;
mod pace;
mod player_setup;
mod presses;
mod reload;
mod replay;

use std::rc::Rc;

use self::pace::Rewinding;
pub(super) use self::player_setup::PlayerSetup;
use self::presses::Presses;
use self::replay::Replay;
use super::game::{Bots, Change, Game};
use super::notices::Notice;
use super::store::Save;
use crate::audio::TickAudio;
use crate::cartridge::{Cartridge, Origin};
use crate::cores::{self, Guide, Setup};
use crate::diagnostics::{Fault, terminal};
use crate::language::{Message, message};
use crate::machine::{Battery, Button, LocalTime, Status, TICKS_PER_SECOND};

/// After so long with no press, a chip is taken to be showing its clock.
const TICKS_UNTIL_IDLE: u32 = 60 * TICKS_PER_SECOND;

pub(crate) struct RunningGame {
    pub(crate) game: Game,
    pub(crate) bots: Bots,
    /// Goes up whenever the cartridge is another, or is loaded again.
    pub(crate) generation: u32,
    /// Whether each new game has the same seed, as it must if one was asked for.
    pub(crate) keeps_its_seed: bool,
    pub(crate) presses: Presses,
    /// Ticks since the game first moved on from what is saved of it.
    pub(super) unsaved_ticks: Option<u32>,
    /// Whether it was loaded to be resumed, and nothing has happened since.
    pub(super) is_as_resumed: bool,
    /// How the machine was switched on.
    setup: Setup,
    clock: LocalTime,
    pub(super) is_fast: bool,
    rewinding: Option<Rewinding>,
    /// Hundredths of a tick that are owed to the game.
    owed: u32,
    pub(crate) audio: TickAudio,
    halted: Option<Halt>,
    replay: Option<Replay>,
    /// Where to load the cartridge again from when its files change.
    pub(crate) watched: Option<Origin>,
    /// The presses that the last edit failed on, for the next to play.
    unplayed: Option<String>,
}

enum Halt {
    /// Its files no longer load.
    Edited(Fault),
    /// Its rules failed in the middle of a tick.
    Failed(Fault),
}

impl RunningGame {
    pub(super) fn new(cartridge: Rc<Cartridge>, setup: Setup, player_setup: PlayerSetup) -> Result<Self, Fault> {
        let (game, setup) = player_setup.switch_on(cartridge, setup)?;
        Ok(Self {
            game,
            bots: Bots::default(),
            generation: 0,
            keeps_its_seed: true,
            presses: Presses::default(),
            unsaved_ticks: None,
            is_as_resumed: false,
            clock: setup.clock,
            setup,
            is_fast: false,
            rewinding: None,
            owed: 0,
            audio: TickAudio::default(),
            halted: None,
            replay: None,
            watched: None,
            unplayed: None,
        })
    }

    /// If the other cartridge does not start, all stays as it was.
    pub(super) fn switch_to(&mut self, cartridge: Rc<Cartridge>, player_setup: PlayerSetup) -> Result<(), Fault> {
        let mut setup = self.next_setup(Battery::default());
        // Options are kept only for the cartridge that is waited for, since another declares others.
        if self.watched.as_ref().and_then(Origin::path).is_none_or(|path| Some(path) != cartridge.origin.path()) {
            setup = setup.without_options();
        }
        (self.game, self.setup) = player_setup.switch_on(cartridge, setup)?;
        (self.replay, self.halted, self.unplayed) = (None, None, None);
        (self.unsaved_ticks, self.is_as_resumed) = (None, false);
        self.presses.start_again();
        self.generation += 1;
        Ok(())
    }

    /// Switches off and on again.
    pub(super) fn restart(&mut self) {
        self.stop_the_replay();
        (self.setup, self.is_as_resumed) = (self.next_setup(self.game.battery().clone()), false);
        self.presses.start_again();
        // Switches stay where they are with the battery out.
        let switches = self.game.cartridge.catalogue.switches.keys();
        let switches = switches.filter_map(|name| Some((name.clone(), self.game.option(name)?.to_string())));
        let mut setup = self.setup.clone();
        setup.choices.written.extend(switches);
        match self.game.power_on(&setup) {
            Ok(()) => self.forget_failure(),
            Err(fault) => self.halt(Halt::Failed(fault)),
        }
    }

    fn next_setup(&self, battery: Battery) -> Setup {
        let seed = self.setup.seed.wrapping_add(u64::from(!self.keeps_its_seed));
        Setup { seed, clock: self.clock, battery, ..self.setup.clone() }
    }

    /// A save that does not fit is refused, and the game stays as it was. The notice names unusual options.
    pub(super) fn load(&mut self, saved: &Save) -> Result<Option<Notice>, Fault> {
        self.game.restore(&saved.snapshot).map_err(|fault| Fault::in_file(saved.path.display(), fault))?;
        self.is_as_resumed = false;
        self.forget_failure();
        self.return_to_the_present();
        Ok(self.unusual_options())
    }

    /// A replay takes no input, and the time is kept for when it is over.
    pub(super) fn push(&mut self, change: Change) {
        if let Change::Clock(date, time) = change {
            self.clock = LocalTime { date: date.unwrap_or(self.clock.date), time };
        }
        if self.replay.is_none() {
            self.is_as_resumed &= !matches!(change, Change::Switch(..));
            self.game.push(change);
        }
    }

    /// After a jump in time, the game gets the input, the date and the time of the present.
    fn return_to_the_present(&mut self) {
        self.game.release_everything();
        self.game.push(Change::Clock(Some(self.clock.date), self.clock.time));
    }

    pub(crate) fn clock(&self) -> LocalTime {
        self.clock
    }

    /// Reads the game's status afresh.
    pub(super) fn read_the_status(&mut self) -> Status {
        // One that cannot be read is told of by the tick that next reads it.
        let _ = self.game.read_the_status();
        self.game.status
    }

    /// Whether something would be missed if the game ran on unseen. A clock must, or its alarm could not ring.
    pub(crate) fn needs_attention(&mut self) -> bool {
        self.replay.is_some() || self.read_the_status().is_playing && !self.is_an_idle_chip()
    }

    fn is_an_idle_chip(&self) -> bool {
        self.game.cartridge.manifest.is_a_chip() && self.game.ticks_since_a_press > TICKS_UNTIL_IDLE
    }

    /// Whether all that it does is keep the time, so that a crash would lose nothing of the player's.
    pub(super) fn is_only_a_clock(&self) -> bool {
        self.is_an_idle_chip() || self.game.cartridge.manifest.is_a_chip() && !self.game.was_pressed
    }

    /// The game behind a replay, or behind an offer that was turned down, may never have run.
    pub(super) fn has_been_played(&self) -> bool {
        self.replay.is_none() && self.game.machine().world().tick > 0
    }

    pub(super) fn has_a_game_to_lose(&mut self) -> bool {
        self.has_been_played() && !self.is_halted() && self.read_the_status().is_under_way()
    }

    /// A button that the game makes nothing of cannot end it. A chip has its own rules for all but its reset.
    pub(super) fn would_be_ended_by(&mut self, button: Button) -> bool {
        let manifest = &self.game.cartridge.manifest;
        if manifest.is_a_chip() {
            return button == Button::Reset && !manifest.lacks(button) && self.has_been_played();
        }
        let may_end_it = manifest.may_be_ended_by(button) && !self.game.machine().core().plays_on_after(button);
        may_end_it && self.has_a_game_to_lose() && self.game.answers_to(button)
    }

    /// Whether time would pass if no menu were open.
    pub(super) fn can_run(&self) -> bool {
        !self.is_halted() && !self.is_at_the_end_of_a_replay()
    }

    /// Whether nothing can be played until a fault is mended or the game is started again.
    pub(super) fn is_halted(&self) -> bool {
        self.halted.is_some()
    }

    pub(super) fn has_failed(&self) -> bool {
        matches!(self.halted, Some(Halt::Failed(_)))
    }

    pub(super) fn fail(&mut self, fault: Fault) {
        self.halted = Some(Halt::Failed(fault));
    }

    fn halt(&mut self, cause: Halt) {
        let (Halt::Edited(fault) | Halt::Failed(fault)) = &cause;
        terminal::tell(fault);
        self.halted = Some(cause);
    }

    fn forget_failure(&mut self) {
        self.halted.take_if(|cause| matches!(cause, Halt::Failed(_)));
        self.unplayed = None;
    }

    /// Why it is halted: a heading, the fault and some advice. `key` names the key that starts it again.
    pub(super) fn why_it_halted(&self, key: impl FnOnce() -> String) -> Option<(Message, &Fault, Message)> {
        Some(match self.halted.as_ref()? {
            Halt::Edited(fault) => (message!("console-edit-failed"), fault, message!("console-edit-failed-advice")),
            Halt::Failed(fault) => {
                let advice = message!("console-game-failed-advice", key = key(), is_watched = self.watched.is_some());
                (message!("console-game-failed"), fault, advice)
            }
        })
    }

    /// Whether pads shake with a sound. They do not in a replay, or while the game shows only a clock.
    pub(crate) fn rumbles_at(&self, sound: usize) -> bool {
        let is_played = !self.is_a_replay() && self.game.status.is_playing;
        is_played && self.game.cartridge.sounds.get(sound).is_some_and(|sound| sound.rumbles)
    }

    /// Rules that have failed may have been left half done, so they are asked nothing.
    pub(crate) fn ask_the_guide<T>(&self, question: impl FnOnce(&dyn Guide) -> T) -> Option<T> {
        if self.has_failed() { None } else { cores::ask_the_guide(self.game.machine(), question) }
    }

    /// Whether the game is a server's, even while its replay is being watched.
    pub(crate) fn is_distant(&self) -> bool {
        self.setup.arrival.is_some()
    }

    /// Whether it is a server's game as it goes on, and not its replay.
    pub(crate) fn is_live_online(&self) -> bool {
        self.is_distant() && !self.is_a_replay()
    }
}
