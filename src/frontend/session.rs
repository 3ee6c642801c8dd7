//! A console running in real time: it ticks when due, and sounds its cues.

use web_time::{Duration, Instant};

use super::cues::SharedCues;
use super::pacer::Pacer;
use crate::console::{Change, Console, Inspector, Navigation};
use crate::diagnostics::terminal;
use crate::display::Notes;
use crate::host::lock;
use crate::language::message;
use crate::machine::TICKS_PER_SECOND;

/// Editors save in several steps.
const TIME_TO_SAVE: Duration = Duration::from_millis(120);
/// An open stream costs more than all the rest of a pause, so it is closed after this much silence.
const SILENCE_BEFORE_CLOSING: Duration = Duration::from_millis(1500);

pub(crate) struct Session {
    pub(crate) console: Console,
    pub(crate) inspector: Option<Inspector>,
    /// The author is in another window, and wants to see the game as it stands.
    pub(crate) is_held_for_the_author: bool,
    pub(crate) is_hidden: bool,
    /// Whether a sound that shakes the pads has been cued, and not yet answered.
    pub(crate) wants_a_rumble: bool,
    pub(crate) cues: SharedCues,
    /// Whether there is anything to hear, or soon may be.
    pub(crate) wants_a_speaker: bool,
    /// The cartridge that the cues have the sounds of.
    generation: Option<u32>,
    sounding_until: Option<Instant>,
    /// `None` while nothing runs.
    pacer: Option<Pacer>,
    ticks: u64,
    reload_at: Option<Instant>,
}

impl Session {
    pub(crate) fn new(console: Console) -> Self {
        Self {
            console,
            inspector: None,
            is_held_for_the_author: false,
            is_hidden: false,
            wants_a_rumble: false,
            cues: SharedCues::default(),
            wants_a_speaker: false,
            generation: None,
            sounding_until: None,
            pacer: None,
            ticks: 0,
            reload_at: None,
        }
    }

    /// Of the window, or of the page.
    pub(crate) fn title(&self) -> String {
        match terminal::one_line(self.console.cartridge().manifest.title.get_ref()) {
            title if title == "Glasshouse" => title,
            title => {
                self.console.running.language().text(&message!("console-window-title", title = format!("{title:.80}")))
            }
        }
    }

    pub(crate) fn notice_a_change(&mut self) {
        self.reload_at = Some(Instant::now() + TIME_TO_SAVE);
    }

    /// For when the player has left the window, or has lost their pad. Those on phones or far away play on.
    pub(crate) fn pause_if_playing(&mut self) {
        let others_play_on = self.console.running.is_distant() || self.console.phones.are_listened_for();
        if !others_play_on && self.console.running.needs_attention() {
            self.console.pause();
        }
    }

    pub(crate) fn toggle_the_inspector(&mut self) {
        self.inspector = (self.inspector.is_none() && self.console.may_be_inspected()).then(Inspector::holding);
    }

    /// Holds the game in the inspector, and runs one tick of it.
    pub(crate) fn step(&mut self) {
        if !self.console.may_be_inspected() {
            return;
        }
        self.inspector.get_or_insert_with(Inspector::holding).is_holding = true;
        self.console.play_on();
        self.tick();
    }

    pub(crate) fn scroll(&mut self, is_down: bool) {
        match &mut self.inspector {
            _ if self.console.is_in_a_menu() => self.console.navigate(Navigation::Wheel { forward: is_down }),
            Some(inspector) => inspector.scroll(self.console.machine(), is_down),
            None => {}
        }
    }

    pub(crate) fn notes(&self) -> Notes {
        let inspection = self.inspector.as_ref().map(|inspector| inspector.inspect(self.console.machine()));
        Notes { alert: self.console.alert(), inspection }
    }

    pub(crate) fn do_what_is_due(&mut self) {
        let now = Instant::now();
        if self.reload_at.take_if(|at| *at <= now).is_some() && self.console.reload() {
            terminal::tell(format_args!("reloaded {}", self.console.cartridge().catalogue.id));
        }
        if self.generation.replace(self.console.running.generation) != Some(self.console.running.generation) {
            lock(&self.cues).change_sounds(self.console.cartridge().sounds.clone());
            self.inspector.iter_mut().for_each(|inspector| inspector.pointed_at = None);
        }
        // A game may come to have secrets while it is being inspected.
        self.inspector.take_if(|_| !self.console.may_be_inspected());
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
        if !self.console.is_running() {
            self.read_the_clock();
        }
        if self.is_held() || !self.console.is_running() {
            self.console.running.game.settle();
        }
        self.console.update();
        self.update_the_speaker(now);
    }

    fn update_the_speaker(&mut self, now: Instant) {
        self.sounding_until.take_if(|until| *until <= now);
        if let Some(beep) = self.console.notices.beep.take() {
            lock(&self.cues).beep(beep, self.ticks);
            self.sounding_until = Some(now + SILENCE_BEFORE_CLOSING);
        }
        let may_sound = self.console.is_running() && !self.is_held() && !self.is_hidden;
        if !may_sound {
            self.console.running.audio.music.stop();
        }
        lock(&self.cues).follow(self.console.running.audio.music.cue(), self.ticks);
        let gain = self.console.settings.gain();
        lock(&self.cues).gain = gain;
        self.wants_a_speaker = gain > 0.0 && (may_sound || self.sounding_until.is_some());
    }

    /// When something will next change. `None` if only input can change anything.
    pub(crate) fn plan_waking(&mut self) -> Option<Instant> {
        let quiet = self.quiet_ticks();
        self.pacer.take_if(|_| quiet.is_none());
        // The tick that reads the clock may ring an alarm, so it is never slept through.
        let before_the_clock = TICKS_PER_SECOND - 1 - (self.ticks % u64::from(TICKS_PER_SECOND)) as u32;
        let is_unnoticed = self.is_hidden && self.sounding_until.is_none();
        let quiet = quiet.map(|quiet| if is_unnoticed { before_the_clock } else { quiet.min(before_the_clock) });
        let next_tick = self.pacer.as_mut().zip(quiet).map(|(pacer, quiet)| pacer.wake_after(quiet));
        let silence = self.sounding_until.filter(|_| next_tick.is_none());
        [next_tick, self.reload_at, silence].into_iter().flatten().min()
    }

    /// Whether an author has stopped the game, which does not stop the menus.
    fn is_held(&self) -> bool {
        let is_inspected = self.inspector.as_ref().is_some_and(|inspector| inspector.is_holding);
        (self.is_held_for_the_author || is_inspected) && self.console.is_running()
    }

    fn quiet_ticks(&self) -> Option<u32> {
        // The inspector's counts change on every tick.
        let quiet = self.console.quiet_ticks().filter(|_| !self.is_held());
        quiet.map(|quiet| if self.inspector.is_some() { 0 } else { quiet })
    }

    fn read_the_clock(&mut self) {
        let now = self.console.store.host.local_time();
        if now != self.console.running.clock() {
            self.console.push(Change::Clock(Some(now.date), now.time));
        }
    }

    fn tick(&mut self) {
        self.ticks += 1;
        if self.ticks.is_multiple_of(TICKS_PER_SECOND.into()) {
            self.read_the_clock();
        }
        if self.inspector.is_some() {
            self.console.running.game.mark_as_helped();
        }
        if let Err(fault) = self.console.tick() {
            terminal::tell(&fault);
        }
        let audio = &self.console.running.audio;
        if !audio.samples.is_empty() {
            lock(&self.cues).stream(&audio.samples, self.ticks);
            self.sounding_until = Some(Instant::now() + SILENCE_BEFORE_CLOSING);
        }
        for &sound in &audio.cues {
            lock(&self.cues).play(sound, self.ticks);
            self.sounding_until = Some(Instant::now() + SILENCE_BEFORE_CLOSING);
            self.wants_a_rumble |= self.console.settings.rumble && self.console.running.rumbles_at(sound);
        }
    }
}
