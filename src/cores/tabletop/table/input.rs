//! Gives buttons and the pointer to the set-up menu or the view, and does what those ask.

use super::alarms::{TICKS_BEFORE_REPEATING, TICKS_BETWEEN_REPEATS, repeat_in};
use super::flow::{HAS_PLAYED, new_seed};
use super::set_up::{Change, MenuRequest};
use super::{CURSOR, Table};
use crate::cores::tabletop::matches::Coach;
use crate::cores::tabletop::settings::{MUSIC, set_option};
use crate::cores::tabletop::view::pointer::Pointer;
use crate::cores::tabletop::view::{Mode, Note, Request};
use crate::cores::tabletop::{Cell, Dice, Move, Presentation, Rules, lesson};
use crate::diagnostics::Fault;
use crate::language::{Message, message};
use crate::machine::{Button, Event, Seat, World};

impl<G: Presentation> Table<G> {
    pub(super) fn press(&mut self, world: &mut World, pad: Seat, button: Button) -> Result<(), Fault> {
        world.change_state(CURSOR, "idle");
        let seat = self.view.shown().to_move();
        let is_a_persons =
            matches!(self.mode(), Some(Mode::Announcing | Mode::Covered | Mode::Deciding | Mode::Hinting));
        let is_out_of_turn =
            is_a_persons && !self.game.position().is_being_arranged() && !self.hot_seat.plays(&self.game, pad, seat);
        match (button, &self.menu) {
            (Button::GameA, Some(_)) => self.start(world, false),
            (Button::GameA | Button::Time | Button::Reset, _) => self.new_game(world)?,
            (Button::GameB, _) => self.start(world, true),
            _ if !button.is_for_play() => {}
            (_, Some(_)) => self.press_in_the_menu(world, button, TICKS_BEFORE_REPEATING),
            _ if is_out_of_turn => self.press_out_of_turn(world, pad, button),
            _ => match self.view.press(button) {
                Some(Request::Undo) if self.mode() != Some(Mode::Deciding) => self.undo_for(world, pad),
                request => self.carry_out(world, request, TICKS_BEFORE_REPEATING)?,
            },
        }
        Ok(())
    }

    pub(super) fn repeat(&mut self, world: &mut World, held: &str) -> Result<(), Fault> {
        world.change_state(CURSOR, "idle");
        match (held.parse(), &self.menu) {
            (Ok(button), None) => {
                let request = self.view.hold(button);
                self.carry_out(world, request, TICKS_BETWEEN_REPEATS)?;
            }
            (Ok(direction), _) if direction < Button::A => {
                self.press_in_the_menu(world, direction, TICKS_BETWEEN_REPEATS)
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn point(&mut self, world: &mut World, event: Event<'_>) -> Result<(), Fault> {
        let glass = world.input.pointer_on.clone().map(Cell::from);
        if let Some(mut menu) = self.menu.clone() {
            let request = self.set_up().point(&mut menu, glass, event);
            self.menu = Some(menu);
            request.into_iter().for_each(|request| self.carry_out_in_the_menu(world, request));
            return Ok(());
        }
        let request = Pointer { view: &mut self.view, glass }.handle(event);
        self.carry_out(world, request, 0)
    }

    /// A direction that stays held comes again after `repeat` ticks.
    fn carry_out(&mut self, world: &mut World, request: Option<Request<Move<G>>>, repeat: u32) -> Result<(), Fault> {
        match request {
            None => {}
            Some(Request::Play(chosen)) => self.play(world, &chosen),
            Some(Request::Undo) => match self.view.situation.undoable {
                Some(undoable) => drop(self.undo(world, undoable.count)),
                None => self.view.refuse(message!("table-nothing-to-undo", limit = self.view.limit_of_undo())),
            },
            Some(Request::TurnTheHand) => {
                self.hot_seat.turn_the_hand(self.game.position().to_move());
                self.view.cue("pick");
            }
            Some(Request::GoOn) => self.go_on(world),
            Some(Request::PlayAgain) => self.start(world, false),
            Some(Request::SetUp) => {
                let seed = new_seed(world);
                self.open_the_menu(world, seed)?;
            }
            Some(Request::ToggleMusic) => {
                set_option(&mut self.options, MUSIC, if self.view.music == Some(true) { "off" } else { "on" });
            }
            Some(Request::Repeat(button)) => repeat_in(world, button, repeat),
        }
        Ok(())
    }

    pub(super) fn start(&mut self, world: &mut World, is_the_lesson: bool) {
        let lesson = self.content.lesson.as_ref();
        if is_the_lesson && lesson.is_none() {
            return self.refuse(message!("table-no-lesson"));
        }
        // The set-up menu has shown what its seed deals.
        let seed = if self.menu.is_some() { self.game.seed } else { new_seed(world) };
        let coach = is_the_lesson.then(|| Coach::new(lesson, &self.options));
        match self.begin(world, if is_the_lesson { lesson::SEED } else { seed }, None, coach) {
            Ok(()) => drop(world.battery.memory.insert(HAS_PLAYED.to_owned(), 1.into())),
            Err(fault) => self.refuse(message!("table-refused", reason = fault.cause())),
        }
    }

    fn refuse(&mut self, reason: Message) {
        match &mut self.menu {
            Some(menu) => {
                menu.note = Some(Note::Refusal(reason));
                self.view.cue("refused");
            }
            None => self.view.refuse(reason),
        }
    }

    fn press_in_the_menu(&mut self, world: &mut World, button: Button, repeat: u32) {
        if button < Button::A {
            repeat_in(world, button, repeat);
        }
        let request = self.menu.as_ref().and_then(|menu| self.set_up().press(menu, button));
        request.into_iter().for_each(|request| self.carry_out_in_the_menu(world, request));
    }

    fn carry_out_in_the_menu(&mut self, world: &mut World, request: MenuRequest) {
        let Some(menu) = &mut self.menu else { return };
        menu.note = None;
        match request {
            MenuRequest::Start { is_the_lesson } => self.start(world, is_the_lesson),
            MenuRequest::PlayOnline => world.asks_to_go_online = true,
            MenuRequest::GoTo(cell) => {
                menu.cursor = cell;
                self.view.cue("cursor");
            }
            MenuRequest::Turn { row, is_back } => match self.set_up().turn(row, is_back, world) {
                Ok(change) => self.change_the_set_up(world, change),
                Err(reason) => self.refuse(reason),
            },
        }
    }

    fn change_the_set_up(&mut self, world: &mut World, change: Change) {
        // Someone who plays alone can see a hand and rewind to the menu,
        // so several people never get the deal that one would.
        let has_several = change.people.is_some_and(|people| people.count_ones() > 1);
        let is_secret = self.game.position().has_secret_hands() && (has_several || self.game.settings.is_public());
        if change.is_the_games_own {
            (self.game.seed, self.arranged) = (new_seed(world), None);
        } else if let Some(people) = change.people.filter(|_| is_secret) {
            self.game.seed = Dice::new(self.game.seed, people).seed();
        }
        let before = std::mem::replace(&mut self.options, change.options);
        match self.preview(world, self.game.seed, self.menu.clone().unwrap_or_default()) {
            Ok(()) => self.view.cue("pick"),
            Err(fault) => {
                self.options = before;
                self.refuse(message!("table-refused", reason = fault.cause()));
            }
        }
    }

    fn undo_for(&mut self, world: &mut World, pad: Seat) {
        let own = self.view.situation.undoable.filter(|it| self.hot_seat.plays(&self.game, pad, it.seat));
        own.and_then(|undoable| self.undo(world, undoable.count));
    }

    /// Pads come and go, so any can take the seat over; but never by one stray press.
    fn press_out_of_turn(&mut self, world: &mut World, pad: Seat, button: Button) {
        let seat = self.view.shown().to_move();
        let name = self.view.name(seat).to_owned();
        match (button, self.hot_seat.borrower.take()) {
            (Button::B, Some(borrower)) if borrower == pad => {
                self.hot_seat.pads[seat] = pad;
                self.view.state.note = Some(Note::Advice(message!("table-seat-taken", name)));
            }
            (Button::B, _) if matches!(self.mode(), Some(Mode::Announcing | Mode::Covered)) => {
                self.undo_for(world, pad)
            }
            (Button::A, _) => {
                self.hot_seat.borrower = Some(pad);
                self.view.refuse(message!("table-another-pad", name));
            }
            _ => {}
        }
    }
}
