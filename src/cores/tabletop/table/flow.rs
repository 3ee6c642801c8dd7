//! The course of a game: dealing, playing moves and showing their events.

use std::num::NonZeroU32;

use super::{Stage, State, TABLE, TIMER, Table};
use crate::cartridge::MENUS;
use crate::cores::tabletop::lesson::{self, Step};
use crate::cores::tabletop::log::EVERYONE;
use crate::cores::tabletop::settings::{PACE, Settings};
use crate::cores::tabletop::sitting::Sitting;
use crate::cores::tabletop::{Beat, Clock, Deed, Dice, Game, Moment, Rules, Scene};
use crate::diagnostics::Fault;
use crate::language::phrase::{list, sentence};
use crate::machine::{Delay, ObjectId, Options, PARTS_PER_BEAT, Seat, TICKS_PER_SECOND, World};

/// In the battery, once a lesson or a game has been begun.
pub(super) const HAS_PLAYED: &str = "has-played";
/// In quarters of the beat.
const TURN_SCREEN: u32 = 18;
/// So that a press that was meant to skip the last move does not begin another game.
const TICKS_TO_SEE_THE_RESULT: u32 = 90;

pub(super) type Move<G> = <<G as Game>::Position as Rules>::Move;

impl<G: Game> Table<G> {
    /// Opens the set-up menu or, if there are no menus, begins at once.
    pub(super) fn new_game(&mut self, world: &mut World) -> Result<(), Fault> {
        self.state.seed = new_seed(world);
        if self.settings.has_menus { self.open_the_set_up(world) } else { self.begin(world, None) }
    }

    /// `lesson` is its first step, to play that.
    pub(super) fn begin(&mut self, world: &mut World, lesson: Option<usize>) -> Result<(), Fault> {
        let options = self.options_of(&self.state.options, lesson);
        let settings = Settings::read(&options, &*self.game)?;
        let seed = if lesson.is_some() { lesson::SEED } else { self.state.seed };
        let dealt = self.game.deal(&options, settings.seats.len(), seed)?;
        let again = self.state.arranged.as_ref().and_then(|saved| self.game.restore(saved).ok());
        let fits = |again: &G::Position| dealt.is_being_arranged() && again.seats() == dealt.seats();
        self.sitting = Sitting::at(again.filter(fits).unwrap_or(dealt), 0);
        let people_before = |seat: usize| settings.people().take_while(|&person| person < seat).count();
        let pads = (0..settings.seats.len()).filter_map(|seat| Seat::all().nth(people_before(seat))).collect();
        self.state = State { seed, lesson, lesson_options: lesson.map(|_| options), pads, ..self.state.afresh() };
        self.settings = settings;
        world.change_state(TIMER, if self.settings.timer > 0 { "counting" } else { "idle" });
        self.show_this_event(world);
        Ok(())
    }

    /// The lesson has its own, but keeps the player's pace.
    pub(super) fn options_of(&self, chosen: &Options, lesson: Option<usize>) -> Options {
        let Some(lesson) = self.lesson.as_ref().filter(|_| lesson.is_some()) else { return chosen.clone() };
        let kept = chosen.iter().filter(|(name, _)| [PACE, MENUS].contains(&name.as_str()));
        lesson.options.iter().chain(kept).map(|(name, value)| (name.clone(), value.clone())).collect()
    }

    pub(super) fn lesson_step(&self) -> Option<&Step> {
        self.lesson.as_ref()?.steps.get(self.state.lesson?)
    }

    /// The only move that the coach allows now.
    pub(super) fn taught_move(&self) -> Option<Move<G>> {
        self.sitting.position().read_move(self.lesson_step()?.wanted()?).ok()
    }

    pub(super) fn play(&mut self, world: &mut World, chosen: Move<G>) {
        if self.taught_move().is_some_and(|taught| taught != chosen)
            && self.sitting.position().moves().contains(&chosen)
        {
            return self.refuse(world, "Not just yet. Press {B} to go back, and follow the red dashes.");
        }
        let spot = self.spot().filter(|spot| spot.deed == Deed::Play(chosen));
        let kept = spot.as_ref().map_or(0, |spot| spot.keeps);
        let was_a_shortcut = spot.is_some_and(|spot| spot.is_for_the_pointer) && self.state.picked.is_empty();
        let was_aside = self.sitting.position().clock() == Clock::Aside;
        let arranged = self.sitting.position().is_being_arranged().then(|| self.sitting.position().save());
        let mover = self.sitting.position().to_move();
        self.note_who_is_watched();
        if let Err(refusal) = self.sitting.play(chosen) {
            return self.refuse(world, sentence(&refusal.to_string()));
        }
        if arranged.is_none() {
            self.note_the_holder(mover);
        }
        if arranged.is_some() && !self.sitting.position().is_being_arranged() {
            self.state.arranged = arranged;
        }
        if self.lesson_step().is_some() {
            self.sitting.make_final();
        }
        let closed = self.state.picked.drain(kept.min(self.state.picked.len())..).next();
        let starts_afresh =
            was_aside || was_a_shortcut || G::Position::FILLS_THE_GLASS && !self.sitting.position().is_being_arranged();
        self.state.cursor =
            if starts_afresh { Default::default() } else { closed.unwrap_or(self.state.cursor.clone()) };
        self.state.reading = None;
        (self.state.note, self.state.borrower, self.state.wants_hint) = (None, None, false);
        (self.state.trail, self.state.seconds_aside) = Default::default();
        self.show_this_event(world);
    }

    pub(super) fn beat(&self) -> Option<Beat> {
        self.sitting.event().map(|event| self.sitting.shown().narrate(event))
    }

    /// A game with secret hands has many short turns, and a screen only when the handheld is passed on.
    pub(super) fn shows_the_turn_screen(&self) -> bool {
        let has_them = self.settings.has_menus && !G::Position::HAS_SECRET_HANDS;
        has_them && self.beat().is_some_and(|beat| beat.moment == Moment::NewTurn)
    }

    pub(super) fn waits_on_the_turn_screen(&self) -> bool {
        let is_a_person = self.settings.is_a_person(self.sitting.shown().to_move());
        is_a_person && self.settings.people().count() > 1 && self.shows_the_turn_screen()
    }

    pub(super) fn show_the_next_event(&mut self, world: &mut World) {
        self.sitting.show_the_next_event();
        self.show_this_event(world);
    }

    /// Goes to the next turn screen, or else to the end of the move.
    pub(super) fn hurry(&mut self, world: &mut World) {
        let heard = world.cues.len();
        loop {
            world.cues.truncate(heard);
            self.show_the_next_event(world);
            if self.stage() != Stage::Showing || self.shows_the_turn_screen() {
                return;
            }
        }
    }

    fn show_this_event(&mut self, world: &mut World) {
        world.change_state(TABLE, self.stage().name());
        (self.state.scrolled, self.state.note) = (0, None);
        let Some(beat) = self.beat() else { return self.finish_a_move(world) };
        self.sitting.notice(beat.moment);
        self.cue(world, beat.sound);
        if let Some((seat, line)) = beat.line {
            self.state.log.add(seat, line);
        }
        if beat.moment == Moment::NewTurn {
            self.state.seconds_left = self.settings.timer;
            if !self.sitting.position().is_being_arranged() {
                self.state.cursor = Default::default();
            }
        }
    }

    fn finish_a_move(&mut self, world: &mut World) {
        if self.state.lesson.is_some() && self.sitting.moves_made() > 0 {
            self.next_step_of_the_lesson();
        }
        if let Some(outcome) = self.sitting.position().outcome() {
            if outcome.sole_winner().is_none() {
                let names = list(outcome.winners().map(|seat| self.name(seat).to_owned()));
                self.state.log.add(EVERYONE, format!("It is a draw between {names}."));
            }
            let has_lost =
                self.settings.people().count() > 0 && !outcome.winners().any(|seat| self.settings.is_a_person(seat));
            self.cue(world, if has_lost { "lost" } else { "won" });
            world.alarms.freeze(if self.settings.has_menus { TICKS_TO_SEE_THE_RESULT } else { 0 });
            self.state.cursor = Default::default();
        }
        self.hand_over(world);
        self.settle_the_cursor();
    }

    pub(super) fn next_step_of_the_lesson(&mut self) {
        let steps = self.lesson.as_ref().map_or(0, |lesson| lesson.steps.len());
        self.state.lesson = self.state.lesson.map(|step| step.saturating_add(1).min(steps));
    }

    /// Call after anything has happened.
    pub(super) fn set_the_alarms(&self, world: &mut World) {
        let stage = self.stage();
        if world.objects().get(&TABLE).is_some_and(|table| table.state != stage.name()) {
            world.change_state(TABLE, stage.name());
        }
        world.alarms.set_beat(self.settings.beat);
        if let Some(beat) = self.beat().filter(|_| stage == Stage::Showing && !is_set(world, TABLE)) {
            let quarters = if self.shows_the_turn_screen() { TURN_SCREEN } else { beat.length };
            world.alarms.set(TABLE, "next".to_owned(), Delay::BeatParts(quarters * PARTS_PER_BEAT / 4));
        }
        if self.settings.timer > 0 && !matches!(stage, Stage::SetUp | Stage::Over) && !is_set(world, TIMER) {
            world.alarms.set(TIMER, "second".to_owned(), Delay::Ticks(TICKS_PER_SECOND));
        }
    }
}

pub(super) fn new_seed(world: &mut World) -> u64 {
    let [seed, purpose] = [(); 2].map(|()| u64::from(world.random.roll(NonZeroU32::MAX)));
    Dice::new(seed, purpose).seed()
}

pub(super) fn is_set(world: &World, object: ObjectId) -> bool {
    world.alarms.pending().any(|(alarm, _)| alarm.owner == object)
}
