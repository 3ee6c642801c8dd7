//! The course of a game in 0.1.0: dealing, playing moves, showing their events, the timer and undoing.

use std::num::NonZeroU32;

use super::sitting::Sitting;
use super::spot::{Does, Layout, Move};
use super::state::{Mode, State, TABLE, TIMER};
use super::{Table, lesson};
use crate::cores::cell::Cell;
use crate::cores::tabletop::action::{Action, Deal};
use crate::cores::tabletop::settings::{PACE, Settings, text_option};
use crate::cores::tabletop::{Clock, Dice, Moment, Rules};
use crate::diagnostics::Fault;
use crate::machine::{Delay, ObjectId, Options, PARTS_PER_BEAT, Seat, TICKS_PER_SECOND, World};

const LESSON_SEED: u64 = 0;
/// In quarters of the beat.
const TURN_SCREEN: u32 = 18;
const TICKS_TO_SEE_THE_RESULT: u32 = 90;
const TICKS_TO_PASS_IT_ON: u32 = 36;
const SECONDS_OUT_OF_TURN: u32 = 10;

impl<G: Layout> Table<G> {
    pub(super) fn new_game(&mut self, world: &mut World) -> Result<(), Fault> {
        self.state.seed = new_seed(world);
        if self.settings.has_menus { self.open_the_set_up(world) } else { self.begin(world, false) }
    }

    pub(super) fn begin(&mut self, world: &mut World, is_the_lesson: bool) -> Result<(), Fault> {
        let options = lesson::options(self.lesson.as_ref(), is_the_lesson, &self.state.options);
        let settings = Settings::read(&options, &self.game)?;
        let seed = if is_the_lesson { LESSON_SEED } else { self.state.seed };
        let (dealt, arranged) = (self.game.deal(&options, settings.seats.len(), seed)?, self.state.arranged.take());
        let again = arranged.as_ref().and_then(|saved| self.game.restore(saved).ok());
        let fits = |again: &G::Position| dealt.is_being_arranged() && again.seats() == dealt.seats();
        self.sitting = Sitting::at(again.filter(fits).unwrap_or(dealt), 0);
        let people_before = |seat: usize| settings.people().take_while(|&person| person < seat).count();
        let pads = (0..settings.seats.len()).filter_map(|seat| Seat::all().nth(people_before(seat))).collect();
        let lesson = is_the_lesson.then_some(0);
        self.state = State { options: self.state.options.clone(), seed, lesson, pads, arranged, ..State::default() };
        self.settings = settings;
        note(world, &Action::Deal(deal(world, &self.state, is_the_lesson.then_some(&options))));
        world.alarms.cancel(TIMER);
        self.show_this_event(world);
        Ok(())
    }

    pub(super) fn lesson_step(&self) -> Option<&Option<String>> {
        self.lesson.as_ref()?.steps.get(self.state.lesson?)
    }

    pub(super) fn taught_move(&self) -> Option<Move<G>> {
        self.sitting.now.read_move(self.lesson_step()?.as_ref()?).ok()
    }

    /// Says whether it was allowed.
    pub(super) fn play(&mut self, world: &mut World, chosen: &Move<G>) -> bool {
        let position = &self.sitting.now;
        if self.taught_move().is_some_and(|taught| taught != *chosen) && position.moves().contains(chosen) {
            return false;
        }
        let spot = self.spot().filter(|spot| matches!(&spot.does, Does::Play(its) if its == chosen));
        let kept = spot.as_ref().map_or(0, |spot| spot.keeps);
        let was_a_shortcut = spot.is_some_and(|spot| spot.is_for_the_pointer) && self.state.picked.is_empty();
        let (before, was_aside) = (position.clone(), position.clock() == Clock::Aside);
        if !self.sitting.play(chosen) {
            return false;
        }
        note(world, &Action::Move(before.name_of(chosen)));
        let is_being_arranged = self.sitting.now.is_being_arranged();
        if before.is_being_arranged() && !is_being_arranged {
            self.state.arranged = Some(before.save());
        }
        self.sitting.is_final |= self.lesson_step().is_some();
        let state = &mut self.state;
        let closed = state.picked.drain(kept.min(state.picked.len())..).next();
        let starts_afresh = was_aside || was_a_shortcut || G::FILLS_THE_GLASS && !is_being_arranged;
        state.cursor = if starts_afresh { Cell::default() } else { closed.unwrap_or(state.cursor.clone()) };
        (state.reading, state.borrower, state.wants_hint, state.trail, state.seconds_aside) = Default::default();
        self.show_this_event(world);
        true
    }

    pub(super) fn shows_the_turn_screen(&self) -> bool {
        self.settings.has_menus
            && !self.sitting.now.has_secret_hands()
            && self.sitting.moment() == Some(Moment::NewTurn)
    }

    pub(super) fn show_the_next_event(&mut self, world: &mut World) {
        self.sitting.show_the_next_event();
        self.show_this_event(world);
    }

    fn show_this_event(&mut self, world: &mut World) {
        world.alarms.cancel(TABLE);
        let Some(event) = self.sitting.event() else { return self.finish_a_move(world) };
        G::log_line(self.sitting.shown(), event).into_iter().for_each(|line| self.state.log(line));
        self.sitting.is_final |= self.sitting.moment() == Some(Moment::Reveal);
        if self.sitting.moment() == Some(Moment::NewTurn) {
            self.state.seconds_left = self.settings.timer;
            if !self.sitting.now.is_being_arranged() {
                self.state.cursor = Cell::default();
            }
        }
    }

    fn finish_a_move(&mut self, world: &mut World) {
        if self.sitting.moves_made() > 0 {
            self.state.lesson = self.state.lesson.map(|step| step.saturating_add(1));
        }
        if self.sitting.now.outcome().is_some() {
            world.alarms.freeze(if self.settings.has_menus { TICKS_TO_SEE_THE_RESULT } else { 0 });
            self.state.cursor = Cell::default();
        }
        match self.mode() {
            _ if !self.has_secrets() || self.sitting.now.is_being_arranged() => {}
            Mode::Deciding => self.state.holder = Some(self.sitting.now.to_move()),
            Mode::Announcing => world.alarms.freeze(TICKS_TO_PASS_IT_ON),
            _ => {}
        }
        self.settle_the_cursor();
    }

    /// Past the coach, a turn screen or the showing of a move.
    pub(super) fn go_on(&mut self, world: &mut World) {
        let mode = self.mode();
        match mode {
            Mode::Listening => note(world, &Action::NextStep),
            Mode::Announcing => note(world, &Action::Ready),
            Mode::Showing => note(world, &Action::Skip),
            _ => return,
        }
        match mode {
            _ if self.shows_the_turn_screen() => return self.show_the_next_event(world),
            Mode::Listening => self.state.lesson = self.state.lesson.map(|step| step + 1),
            Mode::Announcing => self.state.holder = Some(self.sitting.now.to_move()),
            _ => {
                while self.mode() == Mode::Showing && !self.shows_the_turn_screen() {
                    self.show_the_next_event(world);
                }
                return;
            }
        }
        self.settle_the_cursor();
    }

    /// The seat whose move would be taken back, and how many moves come before it.
    pub(super) fn undoable(&self) -> Option<(usize, usize)> {
        let is_theirs = |seat: usize| self.is_a_person(seat) && self.state.holder.is_none_or(|holder| holder == seat);
        let (index, &(seat, _)) = self.sitting.moves.iter().enumerate().rfind(|(_, (seat, _))| is_theirs(*seat))?;
        (!self.sitting.is_final && self.sitting.now.outcome().is_none()).then_some((seat, index))
    }

    /// Says whether there was a move to take back.
    pub(super) fn undo(&mut self, world: &mut World) -> bool {
        let (turns, Some((seat, kept))) = (self.sitting.shown().turns(), self.undoable()) else { return false };
        note(world, &Action::Undo(self.sitting.moves.len() - kept));
        if self.mode() == Mode::Announcing {
            self.state.holder = None;
        }
        self.sitting.keep_only(kept);
        if self.sitting.now.turns() != turns {
            self.state.seconds_left = self.settings.timer;
        }
        self.log_about(seat, "takes that back");
        (self.state.picked, self.state.wants_hint) = (Vec::new(), false);
        self.settle_the_cursor();
        true
    }

    pub(super) fn count_a_second(&mut self, world: &mut World) {
        let (is_timed, state) = (self.settings.timer > 0 && self.mode() == Mode::Deciding, &mut self.state);
        let left = match self.sitting.now.clock() {
            Clock::Turn if is_timed => state.seconds_left,
            Clock::Aside if is_timed => SECONDS_OUT_OF_TURN.saturating_sub(state.seconds_aside),
            _ => return,
        };
        match self.sitting.now.clock() {
            Clock::Aside => state.seconds_aside = state.seconds_aside.saturating_add(1),
            _ => state.seconds_left = left.saturating_sub(1),
        }
        if left == 1 {
            self.log_about(self.sitting.now.to_move(), "runs out of time");
        }
        if left <= 1 {
            note(world, &Action::TimeOut);
            self.sitting.is_final = true;
            self.play(world, &self.taught_move().unwrap_or(self.sitting.now.idle_move()));
        }
    }

    fn log_about(&mut self, seat: usize, words: &str) {
        if let Some(badge) = self.game.badges().get(seat).filter(|_| G::FILLS_THE_GLASS) {
            self.state.log(format!("{} {words}.", badge.name));
        }
    }

    /// Call after anything has happened.
    pub(super) fn set_the_alarms(&self, world: &mut World) {
        let is_set = |world: &World, owner: ObjectId| world.alarms.pending().any(|(alarm, _)| alarm.owner == owner);
        world.alarms.set_beat(match text_option(&self.state.options, PACE) {
            "slow" => 26,
            "fast" => 7,
            _ => 15,
        });
        let mode = self.mode();
        match self.sitting.event().filter(|_| mode == Mode::Showing) {
            Some(_) if is_set(world, TABLE) => {}
            Some(event) => {
                let quarters =
                    if self.shows_the_turn_screen() { TURN_SCREEN } else { G::length(self.sitting.shown(), event) };
                world.alarms.set(TABLE, "next".to_owned(), Delay::BeatParts(quarters * PARTS_PER_BEAT / 4));
            }
            None => world.alarms.cancel(TABLE),
        }
        if self.settings.timer > 0 && !matches!(mode, Mode::SetUp | Mode::Over) && !is_set(world, TIMER) {
            world.alarms.set(TIMER, "second".to_owned(), Delay::Ticks(TICKS_PER_SECOND));
        }
    }
}

/// `lesson` is the options that the lesson was dealt with.
pub(super) fn deal(world: &World, state: &State, lesson: Option<&Options>) -> Deal {
    let changed = |options: &Options| {
        options.clone().into_iter().filter(|(name, value)| world.options.get(name) != Some(value)).collect()
    };
    let keeps_arrangement = state.arranged.is_some();
    Deal {
        shuffle: None,
        seed: state.seed,
        options: changed(&state.options),
        lesson: lesson.map(changed),
        keeps_arrangement,
    }
}

pub(super) fn note(world: &mut World, action: &Action) {
    world.journal.push(action.to_string());
}

pub(super) fn new_seed(world: &mut World) -> u64 {
    let [seed, purpose] = [(); 2].map(|()| u64::from(world.random.roll(NonZeroU32::MAX)));
    Dice::new(seed, purpose).seed()
}
