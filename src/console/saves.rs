//! What is stored of one cartridge: its scores, its slots, the game to resume, and a recording.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use super::command::SlotContent;
use super::game::{Game, Span};
use super::notices::Notice;
use super::play_script::Step;
use super::running::RunningGame;
use super::store::scores::ScoreFile;
use super::store::{Save, SaveFile, SaveFolder, Slot, Store};
use crate::cartridge::Cartridge;
use crate::cores::Setup;
use crate::diagnostics::{Fault, terminal};
use crate::language::{Message, message};
use crate::machine::{Battery, Label, Lcd, Machine, Snapshot, TICKS_PER_SECOND};

/// The most that a crash can cost.
const TICKS_BETWEEN_SAVES: u32 = 2 * TICKS_PER_SECOND;
const TICKS_BETWEEN_SAVES_OF_A_CLOCK: u32 = 60 * TICKS_PER_SECOND;

pub(crate) struct Saves {
    pub(super) store: Rc<Store>,
    pub(super) name: String,
    folder: SaveFolder,
    pub(super) scores: Option<ScoreFile>,
    resume: Resume,
    /// Why the one that was there did not load, until it has been set aside.
    refused_resume: Option<Fault>,
    recording: Option<PathBuf>,
}

/// What the game that is kept to be resumed has to do with the one that is running.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Resume {
    None,
    Ours,
    /// The player chose a new game. It stays until that is under way.
    Declined,
}

impl Saves {
    pub(super) fn open(store: Rc<Store>, cartridge: &Cartridge) -> Self {
        let name = store.name_of(&cartridge.catalogue.id, &cartridge.origin, Some(&cartridge.catalogue));
        let (scores, folder) = (store.open_scores(&name), store.saves_of(&name));
        Self { store, name, folder, scores, resume: Resume::None, refused_resume: None, recording: None }
    }

    /// Waits for the writes that are queued, which must not come after what is done with it.
    fn folder(&self) -> &SaveFolder {
        self.store.flush();
        &self.folder
    }

    pub(super) fn battery(&self) -> Battery {
        self.scores.as_ref().map(|scores| scores.known.clone()).unwrap_or_default()
    }

    /// Call before the first tick. Fails at once if the file cannot be written.
    pub(crate) fn record_to(&mut self, path: PathBuf, game: &mut Game) -> Result<(), Fault> {
        game.record.span = Span::Whole;
        self.store.host.storage.check_writable(&path).map(|()| self.recording = Some(path))
    }

    /// Waits until all is written, and the recording, if there is one, is whole.
    pub(crate) fn finish(&mut self, game: &Game) -> Result<(), Fault> {
        self.store.flush();
        let Some(path) = self.recording.take() else { return Ok(()) };
        self.store.host.storage.write(&path, game.record.whole(&game.cartridge.catalogue).as_bytes())
    }

    pub(super) fn save_what_is_due(&mut self, running: &mut RunningGame) {
        if self.scores.as_ref().is_some_and(|scores| scores.known != *running.game.battery()) {
            self.save_the_scores(running);
        }
        let between = if running.is_only_a_clock() { TICKS_BETWEEN_SAVES_OF_A_CLOCK } else { TICKS_BETWEEN_SAVES };
        if running.unsaved_ticks.is_some_and(|ticks| ticks >= between) {
            self.save_the_game(running);
        }
    }

    /// Stores all there is of the game, before it is left.
    pub(crate) fn save_everything(&mut self, running: &mut RunningGame) {
        running.stop_the_replay();
        if running.has_been_played() {
            running.read_the_status();
            self.save_the_scores(running);
            self.save_the_game(running);
        }
    }

    fn save_the_scores(&mut self, running: &RunningGame) {
        if let Some(scores) = self.scores.as_mut().filter(|_| !running.is_a_replay()) {
            self.store.queue_scores(scores, running.game.battery(), || running.game.replay_of_the_round());
        }
    }

    /// Keeps it to be resumed, or forgets one that has ended. It does not wait.
    pub(super) fn save_the_game(&mut self, running: &mut RunningGame) {
        if !running.has_been_played() {
            return;
        }
        running.unsaved_ticks = None;
        if let Some(path) = self.recording.clone() {
            let storage = Arc::clone(&self.store.host.storage);
            let replay = running.game.record.whole(&running.game.cartridge.catalogue);
            self.store.queue(Some(path.clone()), move |_| storage.write(&path, replay.as_bytes()));
        }
        let is_wanted = self.has_progress_to_save(running);
        let has_ended = self.resume == Resume::Ours && !running.is_as_resumed && !is_wanted;
        if self.can_resume(running) && (is_wanted || has_ended) {
            self.set_a_refused_resume_aside();
            let snapshot = match is_wanted.then(|| self.labelled_snapshot(&running.game)).transpose() {
                Ok(snapshot) => snapshot,
                Err(fault) => return running.fail(fault),
            };
            self.resume = if is_wanted { Resume::Ours } else { Resume::None };
            let folder = self.folder.clone();
            self.store.queue(Some(folder.path.clone()), move |_| match snapshot {
                Some(game) => folder.write_resume(game),
                None => folder.remove_resume(),
            });
        }
    }

    /// Waits until the game is kept, or says why leaving would lose it.
    pub(super) fn save_before_leaving(&mut self, running: &mut RunningGame) -> Result<(), Message> {
        running.stop_the_replay();
        let matters = running.has_a_game_to_lose() || running.has_been_played() && self.can_resume(running);
        if !matters || running.is_distant() || !self.has_progress_to_save(running) {
            return Ok(());
        }
        self.set_a_refused_resume_aside();
        if !self.can_resume(running) {
            return Err(message!("console-nothing-is-kept"));
        }
        let kept = self.labelled_snapshot(&running.game).and_then(|game| self.folder().write_resume(game));
        kept.map_err(|fault| Message::verbatim(fault.briefly()))
    }

    fn has_progress_to_save(&self, running: &RunningGame) -> bool {
        let is_under_way = running.game.status.is_under_way() || running.game.was_pressed;
        !running.is_as_resumed && (self.resume != Resume::Declined || is_under_way) && running.game.is_worth_keeping()
    }

    pub(super) fn is_saved(&self, game: &Game) -> bool {
        self.resume == Resume::Ours && game.is_worth_keeping()
    }

    /// A watched game starts from power-on, one that has failed is in no state to be kept, and a server keeps its own.
    pub(super) fn can_resume(&self, running: &RunningGame) -> bool {
        self.store.keeps_anything() && running.watched.is_none() && !running.is_halted() && !running.is_distant()
    }

    /// Loads the game that was left, if there is one. Gives its label if it loaded, and what to tell the player.
    pub(super) fn resume(&mut self, running: &mut RunningGame) -> (Option<Label>, Option<Notice>) {
        let Some(saved) = self.folder().open(Slot::Resume, &running.game.cartridge.catalogue) else {
            return (None, None);
        };
        match saved.and_then(|saved| Ok((running.load(&saved)?, saved.snapshot.label))) {
            Ok((notice, label)) => {
                (self.resume, running.is_as_resumed) = (Resume::Ours, true);
                running.set_the_switches_that_were_asked_for();
                (Some(label), notice)
            }
            Err(fault) => {
                terminal::tell(&fault);
                self.refused_resume = Some(fault.clone());
                (None, Some(Notice::Alert(message!("console-cannot-resume"), fault)))
            }
        }
    }

    /// The game may have been played on in another window while this one offered it.
    pub(super) fn catch_up_with_other_copies(&mut self, running: &mut RunningGame) -> Option<Notice> {
        let is_behind = running.is_as_resumed && !running.is_a_replay() && self.folder().has_a_later_resume();
        if is_behind { self.resume(running).1 } else { None }
    }

    pub(super) fn decline_to_resume(&mut self) {
        self.resume = Resume::Declined;
    }

    fn set_a_refused_resume_aside(&mut self) {
        if let Some(fault) = self.refused_resume.take() {
            let folder = self.folder.clone();
            self.store.queue(None, move |_| folder.set_resume_aside(&fault));
        }
    }

    pub(super) fn read_the_slots(&self, game: &Game) -> Vec<(u32, SlotContent)> {
        let catalogue = &game.cartridge.catalogue;
        // A save from before a core's glass was laid out anew has no picture that fits it.
        let with_a_picture =
            |save: Save| match catalogue.has_the_cores_glass && save.picture.faces.iter().all(Option::is_none) {
                true => Save { picture: draw_again(&save.snapshot, &game.cartridge).unwrap_or(save.picture), ..save },
                false => save,
            };
        let read = |slot| Some(self.folder().open(Slot::Numbered(slot), catalogue)?.map(with_a_picture).map(Rc::new));
        self.folder().numbers().into_iter().map(|slot| (slot, read(slot))).collect()
    }

    pub(super) fn is_taken(&self, slot: u32) -> bool {
        self.folder().read(Slot::Numbered(slot)).is_some()
    }

    pub(super) fn write_slot(&self, slot: u32, game: &Game) -> Result<(), Fault> {
        self.folder().write_slot(slot, &self.labelled_snapshot(game)?)
    }

    /// Says where it is.
    pub(super) fn write_a_file(&self, game: &Game) -> Result<Message, Fault> {
        SaveFile::write(&self.labelled_snapshot(game)?, &self.store)
    }

    fn labelled_snapshot(&self, game: &Game) -> Result<Snapshot, Fault> {
        let snapshot = Fault::contain(|| game.machine().covered_snapshot())?;
        let at =
            self.store.keeps_anything().then(|| (self.store.host.clock)().strftime("%Y-%m-%dT%H:%M:%S").to_string());
        let (score, helped) = (game.status.score, game.machine().world().is_helped);
        let coming = game.waiting_switches().map(|change| Step::Change(change.clone()).to_string()).collect();
        Ok(snapshot.labelled(Label { at, score, helped, coming }))
    }
}

fn draw_again(snapshot: &Snapshot, cartridge: &Cartridge) -> Option<Lcd> {
    let mut machine = Machine::power_on(cartridge, &Setup::default()).ok()?;
    machine.restore(snapshot).ok()?;
    machine.covered_snapshot().ok()?.lcd(&cartridge.catalogue).ok()
}
