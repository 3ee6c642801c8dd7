//! Gives buttons and the pointer to the view, and turns what it asks into wishes.

use super::DistantTable;
use crate::cores::tabletop::settings::{MUSIC, set_option};
use crate::cores::tabletop::table::CURSOR;
use crate::cores::tabletop::table::alarms::{TICKS_BEFORE_REPEATING, TICKS_BETWEEN_REPEATS, repeat_in};
use crate::cores::tabletop::view::pointer::Pointer;
use crate::cores::tabletop::view::{Mode, Note, Request};
use crate::cores::tabletop::{Cell, Move, Presentation, Rules};
use crate::diagnostics::Fault;
use crate::language::message;
use crate::machine::{Button, Event, Wish, World};

impl<G: Presentation> DistantTable<G> {
    pub(super) fn press(&mut self, world: &mut World, button: Button) -> Result<(), Fault> {
        world.change_state(CURSOR, "idle");
        let request = match (button, self.view.mode()) {
            (Button::GameA, Mode::Over) => Some(Request::PlayAgain),
            _ if !button.is_for_play() => None,
            (Button::B, Mode::Showing) => {
                self.known.coming.iter_mut().for_each(|step| step.is_old = true);
                Some(Request::GoOn)
            }
            _ => self.view.press(button),
        };
        self.carry_out(world, request, TICKS_BEFORE_REPEATING)
    }

    pub(super) fn repeat(&mut self, world: &mut World, held: &str) -> Result<(), Fault> {
        world.change_state(CURSOR, "idle");
        let request = held.parse().ok().and_then(|button| self.view.hold(button));
        self.carry_out(world, request, TICKS_BETWEEN_REPEATS)
    }

    pub(super) fn point(&mut self, world: &mut World, event: Event<'_>) -> Result<(), Fault> {
        let glass = world.input.pointer_on.clone().map(Cell::from);
        let request = Pointer { view: &mut self.view, glass }.handle(event);
        self.carry_out(world, request, 0)
    }

    pub(super) fn wish_to_play(&mut self, chosen: &Move<G>) {
        self.known.wish = Some(Wish::Move { after: self.known.step.number, text: self.view.shown().name_of(chosen) });
    }

    /// A direction that stays held comes again after `repeat` ticks.
    fn carry_out(&mut self, world: &mut World, request: Option<Request<Move<G>>>, repeat: u32) -> Result<(), Fault> {
        match request {
            Some(Request::Play(chosen)) => self.wish_to_play(&chosen),
            Some(Request::Undo) => self.view.refuse(message!("distant-no-undo")),
            Some(Request::GoOn) if self.view.mode() == Mode::Showing => {
                self.skip_the_step();
                self.go_on(world)?;
            }
            Some(Request::PlayAgain) if self.known.seat.is_none() => {
                self.view.refuse(message!("distant-only-watching"))
            }
            Some(Request::PlayAgain) => {
                self.known.wish = Some(Wish::Rematch);
                self.view.state.note = Some(Note::Advice(message!("distant-rematch-asked")));
                self.view.cue("pick");
            }
            Some(Request::SetUp) => self.known.wish = Some(Wish::Leave),
            Some(Request::ToggleMusic) => {
                set_option(&mut self.options, MUSIC, if self.view.music == Some(true) { "off" } else { "on" });
            }
            Some(Request::Repeat(button)) => repeat_in(world, button, repeat),
            Some(Request::GoOn | Request::TurnTheHand) | None => {}
        }
        Ok(())
    }
}
