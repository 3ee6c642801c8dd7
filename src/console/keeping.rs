//! What is stored of a game without being asked for: scores, the game itself, and its recording.

use std::path::PathBuf;
use std::rc::Rc;

use super::game::Span;
use super::store::{self, Name, Notice, Saved, ScoreFile, Store};
use super::{Console, Request, menu};
use crate::cartridge::Cartridge;
use crate::diagnostics::{Fault, terminal};
use crate::machine::{Battery, Button, Label, Snapshot, TICKS_PER_SECOND};

/// The most that a crash can cost.
const TICKS_BETWEEN_SAVES: u32 = 2 * TICKS_PER_SECOND;

pub(super) struct Keeping {
    pub(super) name: Name,
    pub(super) scores: Option<ScoreFile>,
    resume: Resume,
    /// Why the one that was there did not load, until it has been set aside.
    refused_resume: Option<Fault>,
    /// Ticks since the game first moved on from what is kept of it.
    unkept: Option<u32>,
    recording: Option<PathBuf>,
}

/// What the game that is kept to be resumed has to do with this one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Resume {
    None,
    /// It has been loaded and offered, and nothing has happened since.
    Offered,
    Ours,
    /// The player chose a new game. It stays until that is under way.
    Declined,
}

impl Keeping {
    pub(super) fn open(store: &mut Store, cartridge: &Cartridge) -> Self {
        let name = store.name_of(&cartridge.catalogue.id, &cartridge.origin, Some(&cartridge.catalogue));
        Self {
            scores: store.open_scores(&name),
            name,
            resume: Resume::None,
            refused_resume: None,
            unkept: None,
            recording: None,
        }
    }

    pub(super) fn battery(&self) -> Battery {
        self.scores.as_ref().map(|scores| scores.battery().clone()).unwrap_or_default()
    }

    pub(super) fn count_a_tick(&mut self, has_moved: bool) {
        self.note_a_change();
        self.unkept = self.unkept.map(|ticks| ticks.saturating_add(1)).or(has_moved.then_some(0));
    }

    pub(super) fn note_a_change(&mut self) {
        if self.resume == Resume::Offered {
            self.resume = Resume::Ours;
        }
    }

    pub(super) fn disown_the_resume(&mut self) {
        self.resume = Resume::Declined;
    }
}

impl Console {
    /// Call before the first tick. Fails at once if the file cannot be written.
    pub(crate) fn record_to(&mut self, path: PathBuf) -> Result<(), Fault> {
        self.game.record.span = Span::Whole;
        // Opening a pipe would end it for its reader.
        if path.is_file() || path.is_dir() || !path.exists() {
            store::Draft::begin(&path)?;
        }
        self.keeping.recording = Some(path);
        Ok(())
    }

    /// Stores what is due, and takes up what the store has to tell. Call after any ticks or input.
    pub(crate) fn keep_up(&mut self) {
        while let Some(notice) = self.store.take_notice() {
            match notice {
                // An alert is large, and would hide what the player must see.
                Notice::Trouble(fault) if self.is_running() && self.game.report().is_playing() => {
                    self.toast("warning", fault.briefly());
                }
                Notice::Trouble(fault) => self.alert("Trouble with a file", &fault),
                Notice::Done(text) => self.toast("yes", text),
            }
        }
        if self.keeping.scores.as_ref().is_some_and(|scores| scores.battery() != self.game.battery()) {
            self.keep_scores();
        }
        if self.keeping.unkept.is_some_and(|ticks| ticks >= TICKS_BETWEEN_SAVES) {
            self.keep_resume_now();
        }
    }

    /// Stores all there is of the game, before it is left.
    pub(crate) fn put_away(&mut self) {
        self.stop_viewing();
        if self.has_been_played() {
            self.activity();
            self.keep_scores();
            self.keep_resume_now();
        }
    }

    /// Waits until the recording, if there is one, is whole on the disk.
    pub(crate) fn finish_recording(&mut self) -> Result<(), Fault> {
        self.store.catch_up();
        let Some(path) = self.keeping.recording.take() else { return Ok(()) };
        store::write_atomically(&path, self.game.record.whole(&self.cartridge().catalogue).as_bytes())
    }

    fn keep_scores(&mut self) {
        if let Some(scores) = self.keeping.scores.as_mut().filter(|_| self.viewing.is_none()) {
            let game = &self.game;
            self.store.keep_scores(scores, game.battery(), || game.replay_of_the_round());
        }
    }

    /// The game behind a replay, or behind an offer that was turned down, may never have run.
    pub(super) fn has_been_played(&self) -> bool {
        self.viewing.is_none() && self.machine().world().tick > 0
    }

    pub(super) fn keep_resume_now(&mut self) {
        if !self.has_been_played() {
            return;
        }
        self.keeping.unkept = None;
        if let Some(path) = self.keeping.recording.clone() {
            self.store.keep_file(path, self.game.record.whole(&self.game.cartridge.catalogue));
        }
        let is_wanted = self.has_news_to_keep();
        let has_ended = self.keeping.resume == Resume::Ours && !is_wanted;
        if self.can_be_resumed() && (is_wanted || has_ended) {
            self.set_a_refused_resume_aside();
            let snapshot = match is_wanted.then(|| self.labelled_snapshot()).transpose() {
                Ok(snapshot) => snapshot,
                Err(fault) => return self.slot.fail(fault),
            };
            self.keeping.resume = if is_wanted { Resume::Ours } else { Resume::None };
            self.store.keep_resume(&self.keeping.name, snapshot);
        }
    }

    fn has_news_to_keep(&self) -> bool {
        match self.keeping.resume {
            Resume::Offered => false,
            Resume::Declined if !self.game.report().is_playing() && !self.game.was_pressed() => false,
            _ => self.game.is_worth_keeping(),
        }
    }

    pub(super) fn has_a_kept_game(&self) -> bool {
        matches!(self.keeping.resume, Resume::Offered | Resume::Ours) && self.game.is_worth_keeping()
    }

    fn set_a_refused_resume_aside(&mut self) {
        if let Some(fault) = self.keeping.refused_resume.take() {
            self.store.set_resume_aside(&self.keeping.name, fault);
        }
    }

    /// A watched game starts from power-on, and one that has failed is in no state to be kept.
    pub(super) fn can_be_resumed(&self) -> bool {
        self.store.keeps_anything() && self.watched().is_none() && !self.slot.is_halted()
    }

    fn labelled_snapshot(&self) -> Result<Snapshot, Fault> {
        let (mut snapshot, helped) =
            (Fault::contain(|| self.machine().covered_snapshot())?, self.machine().world().is_helped);
        snapshot.label = Label { at: self.store.now(), score: self.game.report().score, helped, coming: Vec::new() };
        Ok(snapshot)
    }

    pub(super) fn write_slot(&mut self, slot: u8) -> Result<(), Fault> {
        let snapshot = self.labelled_snapshot()?;
        self.store.write_slot(&self.keeping.name, slot, snapshot)
    }

    /// Leaves the game for something else, and asks first if that would lose it.
    pub(super) fn after_keeping_the_game(&mut self, doing: &'static str, leave: impl Fn(&mut Self) + 'static) {
        self.stop_viewing();
        let matters = self.has_a_game_to_lose() || self.has_been_played() && self.can_be_resumed();
        if !matters || !self.has_news_to_keep() {
            return leave(self);
        }
        self.set_a_refused_resume_aside();
        let kept = match self.can_be_resumed() {
            true => self.labelled_snapshot().and_then(|game| self.store.write_resume(&self.keeping.name, game)),
            false => Err(Fault::new("Nothing is kept here.")),
        };
        match kept {
            Ok(()) => leave(self),
            Err(fault) => self.ask("Lose this game?", fault.briefly(), doing, Rc::new(leave), None),
        }
    }

    pub(super) fn has_a_game_to_lose(&mut self) -> bool {
        self.has_been_played() && !self.slot.is_halted() && self.activity() == super::Activity::Playing
    }

    /// A button that the game makes nothing of cannot end it.
    pub(super) fn would_end_the_game(&mut self, button: Button) -> bool {
        button.leaves_the_game() && self.has_a_game_to_lose() && self.game.answers_to(button)
    }

    pub(super) fn quit(&mut self) {
        self.after_keeping_the_game("Quit", |console| console.requests.push(Request::Quit));
    }

    /// For closing the window: an author is not asked, and nor is one who is being asked already.
    pub(crate) fn quit_at_once(&mut self) {
        if self.watched().is_some() || self.pages.is_asking_to_quit {
            return self.requests.push(Request::Quit);
        }
        self.quit();
        self.pages.is_asking_to_quit = true;
    }

    pub(super) fn offer_to_resume(&mut self) {
        if let Some(label) = self.take_up_the_resume() {
            // Going back from the offer must not start the game.
            self.open(menu::pause);
            self.open(move |console, _| menu::offer(console, &label));
        }
    }

    /// The game may have been played on in another window while this one offered it.
    pub(super) fn catch_up_with_other_copies(&mut self) {
        if self.keeping.resume == Resume::Offered
            && self.viewing.is_none()
            && self.store.has_a_later_resume(&self.keeping.name)
        {
            self.take_up_the_resume();
        }
    }

    fn take_up_the_resume(&mut self) -> Option<Label> {
        let saved = self.store.take_up_resume(&self.keeping.name, &self.game.cartridge.catalogue)?;
        match saved.and_then(|saved| self.load(&saved).map(|()| saved.snapshot.label)) {
            Ok(label) => {
                self.keeping.resume = Resume::Offered;
                Some(label)
            }
            Err(fault) => {
                terminal::tell(&fault);
                self.alert("The last game cannot be resumed", &fault);
                self.keeping.refused_resume = Some(fault);
                None
            }
        }
    }

    /// A save that does not fit is refused, and the game stays as it was.
    pub(super) fn load(&mut self, saved: &Saved) -> Result<(), Fault> {
        self.game.restore(&saved.snapshot).map_err(|fault| Fault::in_file(saved.path.display(), fault))?;
        self.keeping.note_a_change();
        self.slot.forget_failure();
        self.return_to_the_present();
        let asked_for = self.slot.options(self.cartridge());
        let others = self.machine().world().options.iter().filter(|&(key, value)| asked_for.get(key) != Some(value));
        let others = Vec::from_iter(
            others.map(|(key, value)| format!("{key}={}", value.to_string().lines().next().unwrap_or_default())),
        );
        if !others.is_empty() {
            self.toast("settings", format!("With {:.100} until you restart", others.join(", ")));
        }
        Ok(())
    }
}
