//! A match: one game with its position, moves, seats and timer. It knows nothing of how it is shown.

mod coach;
mod history;
mod packing;
mod timer;
mod update;

use std::mem;

use serde::{Deserialize, Serialize};

pub(super) use self::coach::Coach;
use self::coach::SavedCoach;
use self::history::{History, SavedHistory};
pub(crate) use self::packing::PackedView;
pub(super) use self::timer::Timer;
pub(super) use self::update::{Awaits, Distant, Frame, Situation, Undoable, Update};
use super::lesson::Lesson;
use super::settings::{PlayerKind, Settings};
use super::{Game, Level, Moment, Outcome, Rules, Strategy};
use crate::language::Message;
use crate::machine::{BotSearch, Options};

pub(super) struct Match<P: Rules> {
    pub(super) settings: Settings,
    /// Seeds the deal and the bots' searches.
    pub(super) seed: u64,
    /// If this game is the lesson.
    pub(super) coach: Option<Coach>,
    pub(super) timer: Timer,
    history: History<P>,
    /// Whether the next move is made for someone whose time has run out.
    is_forced: bool,
    /// Only the replay of a distant table has any.
    pub(super) resigned: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedMatch {
    seed: u64,
    history: SavedHistory,
    timer: Timer,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lesson: Option<SavedCoach>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    resigned: Vec<usize>,
}

impl<P: Strategy> Match<P> {
    /// Begins the position, if it has not begun.
    pub(super) fn new(position: P, settings: Settings, seed: u64, coach: Option<Coach>) -> Self {
        let timer = Timer::default().limited_to(settings.timer);
        let history = History::starting_at(position, 0);
        Self { settings, seed, coach, timer, history, is_forced: false, resigned: Vec::new() }
    }

    /// The whole position, secrets included.
    pub(super) fn position(&self) -> &P {
        &self.history.now
    }

    pub(super) fn moves_made(&self) -> u32 {
        self.history.moves_made()
    }

    /// Whose turn it was just after that event of the last move.
    pub(super) fn to_move_at(&self, event: usize) -> Option<usize> {
        self.history.events.get(event).map(|(position, _)| position.to_move())
    }

    /// `None` if the last move stands and has been forgotten, or there is none.
    pub(super) fn last_mover(&self) -> Option<usize> {
        self.history.moves.last().map(|&(seat, _)| seat)
    }

    /// A person sets the table up for every seat.
    pub(super) fn is_a_persons(&self, seat: usize) -> bool {
        self.settings.is_a_person(seat) || self.position().is_being_arranged()
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.position().outcome().or_else(|| self.settings.outcome_after(&self.resigned))
    }

    pub(super) fn awaits(&self) -> Awaits {
        match self.outcome() {
            Some(_) => Awaits::Nobody,
            None if self.coach.as_ref().is_some_and(Coach::waits_for_a_press) => Awaits::Coach,
            None if self.is_a_persons(self.position().to_move()) => Awaits::Person,
            None if self.settings.is_a_phone(self.position().to_move()) => Awaits::Phone,
            None => Awaits::Bot,
        }
    }

    /// The only move that the coach allows now.
    pub(super) fn taught_move(&self) -> Option<P::Move> {
        self.position().read_move(self.coach.as_ref()?.step()?.wanted()?).ok()
    }

    /// The position and the last move's events, as that seat or else an onlooker may know them.
    pub(super) fn update_for(&self, viewer: Option<usize>) -> Update<P> {
        let (position, settings) = (self.position(), &self.settings);
        let mut update = Update::of(viewer, position, &self.history.events, self.history.turns_before, &settings.names);
        // Any viewer but a phone is looking at the television.
        if !viewer.is_some_and(|seat| settings.is_a_phone(seat)) {
            (0..position.seats()).filter(|&seat| settings.is_a_phone(seat)).for_each(|it| update.cover_the_hand(it));
        }
        update
    }

    /// The rest of what they may know, on a screen of their own.
    pub(super) fn situation_for(&self, viewer: Option<usize>) -> Situation<P::Move> {
        Situation {
            awaits: self.awaits(),
            outcome: self.outcome(),
            resigned: self.resigned.clone(),
            distant: None,
            settings: self.settings.clone(),
            timer: self.timer,
            coach_says: self.coach.as_ref().and_then(Coach::step).map(|step| step.words().to_owned()),
            taught_move: self.taught_move().filter(|_| viewer == Some(self.position().to_move())),
            undoable: self.undoable().filter(|undoable| viewer == Some(undoable.seat)),
        }
    }

    /// Plays it for whoever must move.
    pub(super) fn play(&mut self, chosen: &P::Move) -> Result<(), Message> {
        self.history.play(chosen)?;
        self.history.is_final |= mem::take(&mut self.is_forced) || self.coach.as_ref().and_then(Coach::step).is_some();
        self.timer.end_a_decision();
        Ok(())
    }

    /// Call as the players first see an event. Until then a move that draws cards can still be undone.
    pub(super) fn note_an_event(&mut self, moment: Moment) {
        match moment {
            Moment::NewTurn => self.timer.begin_a_turn(),
            Moment::Reveal => self.history.is_final = true,
            Moment::Plain => {}
        }
    }

    /// Call once they have seen the whole move.
    pub(super) fn finish_a_move(&mut self) {
        let has_moved = self.moves_made() > 0;
        self.coach.iter_mut().filter(|_| has_moved).for_each(Coach::go_on);
    }

    /// Forgets the moves that can no longer be undone, so that a save holds the position that they led to.
    pub(super) fn forget_final_moves(&mut self) {
        self.history.forget_final_moves();
    }

    /// Says whether that changed anything.
    pub(super) fn set_watched(&mut self, seats: &[usize]) -> bool {
        self.history.set_watched(|seat| seats.contains(&seat))
    }

    /// The moves so far stand, since they would not play the same way again.
    pub(super) fn change_what_is_hidden(&mut self, change: impl FnOnce(&mut P)) {
        change(&mut self.history.now);
        self.history.rebase(self.history.now.clone());
    }

    /// Says whether there had been time left.
    pub(super) fn run_out_of_time(&mut self) -> bool {
        self.is_forced = true;
        self.timer.run_out(self.history.now.clock())
    }

    /// The last move of a person, with the bots' moves since. A phone's stands.
    pub(super) fn undoable(&self) -> Option<Undoable> {
        let stands = |seat: usize| self.settings.is_a_phone(seat) && !self.is_a_persons(seat);
        let movers = self.history.moves.iter().rev().map(|&(seat, _)| seat).take_while(|&seat| !stands(seat));
        let (seat, count) = movers.zip(1..).find(|&(seat, _)| self.is_a_persons(seat))?;
        (!self.history.is_final && self.outcome().is_none()).then_some(Undoable { seat, count })
    }

    /// Takes back `count` moves, and gives the seat that made the earliest; `None` if there are not so many.
    /// `turns_seen` is how many turns the players have seen begin.
    pub(super) fn undo(&mut self, count: usize, turns_seen: u32) -> Option<usize> {
        let (seat, _) = self.history.undo(count)?;
        if self.position().turns() != turns_seen {
            self.timer.begin_a_turn();
        }
        Some(seat)
    }

    /// A bot's search for the seat that must move. For a person it is a hint, from the hard bot. One that others
    /// will see `is_blind` to the seat's secrets, so that it tells nothing of them.
    pub(super) fn bot_search(&self, is_blind: bool) -> BotSearch {
        let seat = self.position().to_move();
        let level = if let Some(&PlayerKind::Bot(level)) = self.settings.seats.get(seat) { level } else { Level::Hard };
        match self.taught_move().map(|taught| self.position().name_of(&taught)) {
            Some(taught) => Box::new(move || Some(taught.clone())),
            None => {
                let view = self.position().seen_by((!is_blind).then_some(seat));
                level.search_in_slices(view, self.seed, self.moves_made())
            }
        }
    }

    pub(super) fn save(&self) -> SavedMatch {
        let (history, lesson) = (self.history.save(), self.coach.as_ref().map(Coach::save));
        SavedMatch { seed: self.seed, history, timer: self.timer, lesson, resigned: self.resigned.clone() }
    }

    /// `options` are those of the set-up menu. `is_being_shown` says that the last move has yet to be finished.
    pub(super) fn restore(
        saved: SavedMatch,
        game: &impl Game<Position = P>,
        lesson: Option<&Lesson>,
        options: &Options,
        is_being_shown: bool,
    ) -> Result<Self, String> {
        let history = History::restore(game, &saved.history)?;
        let coach = saved.lesson.map(|coach| coach.restore(lesson, options, &history, is_being_shown));
        let settings = Settings::read(coach.as_ref().map_or(options, |coach| &coach.options), game);
        let settings = settings.map_err(|fault| fault.to_string())?;
        let timer = saved.timer.limited_to(settings.timer);
        Ok(Self { settings, seed: saved.seed, coach, timer, history, is_forced: false, resigned: saved.resigned })
    }
}
