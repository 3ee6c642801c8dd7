//! The course of a game: dealing, playing moves, showing their events and undoing them.

use std::num::NonZeroU32;
use std::rc::Rc;

use super::hot_seat::{covers_hands, has_secrets, watched_seats};
use super::set_up::Menu;
use super::{TABLE, TIMER, Table, alarms, replay};
use crate::cores::tabletop::action::{Action, Deal};
use crate::cores::tabletop::matches::{Coach, Match};
use crate::cores::tabletop::settings::{FEWEST_SEATS, Settings};
use crate::cores::tabletop::view::Mode;
use crate::cores::tabletop::{Cell, Dice, Entropy, Move, Presentation, Rules};
use crate::diagnostics::Fault;
use crate::language::message;
use crate::machine::World;

/// A key in the battery, set once a lesson or a game has been begun.
pub(super) const HAS_PLAYED: &str = "has-played";
/// Input is ignored this long, so that a press that was meant to skip the last move does not begin another game.
pub(super) const TICKS_TO_SEE_THE_RESULT: u32 = 90;
/// The same, so that it does not show the next person's hand or move for them.
const TICKS_TO_PASS_IT_ON: u32 = 36;
pub(super) const SECONDS_TO_HURRY: u32 = 5;

impl<G: Presentation> Table<G> {
    pub(super) fn power_on(&mut self, world: &mut World) -> Result<(), Fault> {
        alarms::create_the_objects(world);
        self.new_game(world).map(|()| world.journal.clear())
    }

    /// Opens the set-up menu or, if there are no menus, begins at once.
    pub(super) fn new_game(&mut self, world: &mut World) -> Result<(), Fault> {
        let seed = new_seed(world);
        if self.game.settings.has_menus { self.open_the_menu(world, seed) } else { self.begin(world, seed, None, None) }
    }

    pub(super) fn open_the_menu(&mut self, world: &mut World, seed: u64) -> Result<(), Fault> {
        let is_new = self.content.lesson.is_some() && !world.battery.memory.contains_key(HAS_PLAYED);
        self.preview(world, seed, Menu::new(is_new))
    }

    /// With more seats than this set-up has room for, it shows as many as fit, and will refuse to start.
    pub(super) fn preview(&mut self, world: &mut World, seed: u64, menu: Menu) -> Result<(), Fault> {
        let settings = Settings::read(&self.options, &*self.content.game)?;
        let deal = |seats: usize| self.content.game.deal(&self.options, seats, seed);
        let fewer = || (FEWEST_SEATS..settings.seats.len()).rev().find_map(|seats| deal(seats).ok());
        let position = deal(settings.seats.len()).or_else(|fault| fewer().ok_or(fault))?;
        self.set_the_match(Match::new(position, settings, seed, None), Some(menu));
        world.journal.push(Action::SetUp(replay::deal(self, world)).to_string());
        Ok(())
    }

    /// `shuffle` is only for the replay of a distant table.
    pub(super) fn begin(
        &mut self,
        world: &mut World,
        seed: u64,
        shuffle: Option<Entropy>,
        coach: Option<Coach>,
    ) -> Result<(), Fault> {
        let (options, game) = (coach.as_ref().map_or(&self.options, |coach| &coach.options), &*self.content.game);
        let settings = Settings::read(options, game)?;
        let is_chance = coach.is_none() && game.option_that_fixes_cards(options).is_none();
        let mut dealt = game.deal(options, settings.seats.len(), seed)?;
        shuffle.into_iter().for_each(|shuffle| dealt.reshuffle(None, &mut shuffle.into()));
        let again = self.arranged.as_ref().and_then(|saved| game.restore(saved).ok());
        let position = again.filter(|again| dealt.is_being_arranged() && again.seats() == dealt.seats());
        world.change_state(TIMER, if settings.timer > 0 { "counting" } else { "idle" });
        self.set_the_match(Match::new(position.unwrap_or(dealt), settings, seed, coach), None);
        self.outbox.wants_a_shuffle = is_chance && shuffle.is_none();
        world.journal.push(Action::Deal(Deal { shuffle, ..replay::deal(self, world) }).to_string());
        self.begin_an_event(world);
        Ok(())
    }

    pub(super) fn set_the_match(&mut self, game: Match<G::Position>, menu: Option<Menu>) {
        let fresh = Self::new(game, Rc::clone(&self.content), self.options.clone());
        *self = Self { arranged: self.arranged.take(), menu, ..fresh };
        self.update_the_view();
    }

    /// It must be legal.
    pub(super) fn play(&mut self, world: &mut World, chosen: &Move<G>) {
        if !world.is_replayed {
            self.watch(world, &watched_seats(&self.game.settings));
        }
        let position = self.game.position();
        let (mover, name) = (position.to_move(), position.name_of(chosen));
        let (arranged, needed_the_hand) =
            (position.is_being_arranged().then(|| position.save()), position.needs_the_hand());
        if let Err(reason) = self.game.play(chosen) {
            return self.view.refuse(message!("table-refused", reason));
        }
        world.journal.push(Action::Move(name).to_string());
        match arranged {
            None => self.hot_seat.note_a_move(&self.game, mover, needed_the_hand),
            Some(_) if self.game.position().is_being_arranged() => {}
            Some(_) => self.arranged = arranged,
        }
        self.hot_seat.borrower = None;
        let own = Some(chosen).filter(|_| self.view.update.viewer == Some(mover));
        self.view.begin_a_move(own, self.game.update_for(self.viewer_at(Some(0))));
        self.begin_an_event(world);
    }

    pub(super) fn watch(&mut self, world: &mut World, seats: &[usize]) {
        if self.game.set_watched(seats) {
            world.journal.push(Action::Watch(seats.iter().map(|seat| seat + 1).collect()).to_string());
        }
    }

    pub(super) fn show_the_next_event(&mut self, world: &mut World) {
        self.view.go_to_the_next_event();
        self.begin_an_event(world);
    }

    fn begin_an_event(&mut self, world: &mut World) {
        self.update_the_view();
        world.change_state(TABLE, Mode::stage(self.mode()));
        match self.view.begin_an_event() {
            Some(moment) => self.game.note_an_event(moment),
            None => self.finish_a_move(world),
        }
    }

    pub(super) fn finish_a_move(&mut self, world: &mut World) {
        self.game.finish_a_move();
        if !world.is_replayed {
            self.outbox.note_what_was_shown::<G>(&self.game);
        }
        // A replay may undo a move that was then shown more slowly than it is now.
        if !world.is_replayed {
            self.game.forget_final_moves();
        }
        self.update_the_view();
        let is_secret = has_secrets(&self.game) && !self.game.position().is_being_arranged();
        let to_move = Some(self.game.position().to_move());
        match self.view.mode() {
            Mode::Over => {
                self.view.announce_the_result();
                world.alarms.freeze(if self.game.settings.has_menus { TICKS_TO_SEE_THE_RESULT } else { 0 });
            }
            Mode::Deciding if is_secret && !covers_hands(&self.game) => self.hot_seat.holder = to_move,
            Mode::Deciding if is_secret && self.hot_seat.holder != to_move => world.alarms.freeze(TICKS_TO_PASS_IT_ON),
            Mode::Covered => world.alarms.freeze(TICKS_TO_PASS_IT_ON),
            _ => {}
        }
        self.view.settle_the_cursor();
    }

    /// Goes past the coach, a turn screen, a covered hand or the showing of a move.
    pub(super) fn go_on(&mut self, world: &mut World) {
        let mode = self.view.mode();
        world.journal.push(match mode {
            Mode::Showing => Action::Skip.to_string(),
            Mode::Announcing | Mode::Covered => Action::Ready.to_string(),
            Mode::Listening => Action::NextStep.to_string(),
            _ => return,
        });
        match mode {
            _ if self.view.shows_the_turn_screen() => {
                self.hot_seat.note_the_holder(&self.game, self.view.shown().to_move());
                return self.show_the_next_event(world);
            }
            Mode::Showing => return self.hurry(world),
            Mode::Covered => {
                self.hot_seat.turn_the_hand(self.game.position().to_move());
                self.view.state.cursor.on = Cell::default();
            }
            _ => self.game.coach.iter_mut().for_each(Coach::go_on),
        }
        self.update_the_view();
        self.view.settle_the_cursor();
        self.view.cue("pick");
    }

    /// Goes to the next turn screen, or else to the end of the move, and sounds only what it comes to.
    pub(super) fn hurry(&mut self, world: &mut World) {
        while self.view.state.showing.is_some() && !self.view.shows_the_turn_screen() {
            self.view.cues.clear();
            self.show_the_next_event(world);
        }
    }

    /// `None` if there are not so many moves.
    pub(super) fn undo(&mut self, world: &mut World, count: usize) -> Option<()> {
        let seat = self.game.undo(count, self.view.shown().turns())?;
        world.journal.push(Action::Undo(count).to_string());
        self.outbox.note_a_jump();
        // The handheld may have been passed on already.
        self.hot_seat.holder.take_if(|_| self.view.mode() == Mode::Covered);
        (self.view.state.showing, self.view.state.wants_hint) = (None, false);
        self.view.update = self.game.update_for(self.viewer_at(None));
        self.update_the_view();
        self.view.announce_an_undo(seat);
        Some(())
    }

    pub(super) fn count_a_second(&mut self, world: &mut World) {
        let is_deciding = self.mode() == Some(Mode::Deciding) || self.menu.is_none() && self.view.waits_for_a_phone();
        let clock = self.game.position().clock();
        let Some(left) = self.game.timer.seconds_left(clock).filter(|_| is_deciding) else { return };
        if left <= SECONDS_TO_HURRY + 1 {
            self.view.cue("hurry");
        }
        if left > 1 {
            self.game.timer.count(1, clock);
        } else if !world.is_replayed {
            self.run_out_of_time(world);
            self.play(world, &self.game.taught_move().unwrap_or(self.game.position().idle_move()));
        }
    }

    /// A turn may take several moves to end, and it is told of before the first.
    pub(super) fn run_out_of_time(&mut self, world: &mut World) {
        world.journal.push(Action::TimeOut.to_string());
        if self.game.run_out_of_time() {
            self.outbox.is_late = true;
            self.view.announce_a_time_out();
        }
    }

    /// Call after anything has happened.
    pub(super) fn set_the_alarms(&self, world: &mut World) {
        let (is_timed, music) = (self.game.settings.timer > 0, &self.content.music);
        alarms::set(
            world,
            self.menu.is_none().then_some(&self.view),
            self.game.settings.beat,
            (music, &self.options),
            is_timed,
        );
    }
}

pub(crate) fn new_seed(world: &mut World) -> u64 {
    let [seed, purpose] = [(); 2].map(|()| u64::from(world.random.roll(NonZeroU32::MAX)));
    Dice::new(seed, purpose).seed()
}
