//! What each button does at each stage, and whose pad may press it.

use super::{CURSOR, Note, Stage, Table};
use crate::cores::tabletop::spot::{MOST_PICKS, Service};
use crate::cores::tabletop::{Clock, Deed, Game, Rules, Scene};
use crate::diagnostics::Fault;
use crate::machine::{Button, Delay, Seat, World};

const TICKS_BEFORE_REPEATING: u32 = 20;
const TICKS_BETWEEN_REPEATS: u32 = 7;
const TICKS_TO_HOLD: u32 = 24;

impl<G: Game> Table<G> {
    pub(super) fn press(&mut self, world: &mut World, pad: Seat, button: Button) -> Result<(), Fault> {
        world.change_state(CURSOR, "idle");
        let stage = self.stage();
        match button {
            Button::GameA if stage == Stage::SetUp => return self.serve(world, Service::Start),
            Button::GameA | Button::Time | Button::Reset => return self.new_game(world),
            Button::GameB => return self.serve(world, Service::Lesson),
            Button::Alarm | Button::Menu => {}
            _ if self.is_out_of_turn(pad) => self.press_out_of_turn(world, pad, button),
            _ if self.state.reading.is_some() => self.press_while_reading(world, button),
            Button::A if stage.has_a_cursor() => return self.spot().map_or(Ok(()), |spot| self.act(world, spot.deed)),
            Button::A => self.go_on(world),
            Button::B if stage == Stage::Over => self.state.hides_result ^= true,
            Button::B if stage == Stage::Deciding && G::Position::FILLS_THE_GLASS => self.go_back_or_read(world),
            Button::B if stage.has_a_cursor() && self.unpick(world) => {}
            Button::B if stage == Stage::Deciding && self.sitting.position().clock() == Clock::Aside => {
                self.shy_away(world)
            }
            Button::B if stage == Stage::Deciding && self.undoable().is_some() && !self.b_undoes() => {
                self.refuse(world, "Another player has moved since. The Undo key goes back further.");
            }
            Button::B if stage == Stage::Deciding || self.may_undo(pad) => self.undo(world),
            Button::B => {}
            _ if stage.has_a_cursor() => return self.steer(world, button, TICKS_BEFORE_REPEATING),
            _ => {}
        }
        self.settle_the_cursor();
        Ok(())
    }

    /// One press too many must not take back another player's move.
    pub(super) fn b_undoes(&self) -> bool {
        let is_their_own = self.sitting.last_mover() == Some(self.sitting.position().to_move());
        self.undoable().is_some() && (self.stage() != Stage::Deciding || is_their_own)
    }

    /// Puts the cursor on doing nothing.
    fn shy_away(&mut self, world: &mut World) {
        let idle = Deed::Play(self.sitting.position().idle_move());
        if let Some(spot) = self.spots(&[]).into_iter().find(|spot| spot.deed == idle) {
            (self.state.cursor, self.state.note) = (spot.cell, None);
            self.cue(world, "back");
        }
    }

    fn go_back_or_read(&mut self, world: &mut World) {
        self.state.left_behind = Some(self.state.cursor.clone());
        if self.unpick(world) {
            world.change_state(CURSOR, "repeating");
            world.alarms.set(CURSOR, Button::B.name().to_owned(), Delay::Ticks(TICKS_TO_HOLD));
        } else {
            self.open_a_leaflet(world);
        }
    }

    /// `b` has been held, so it was not meant to go back.
    fn return_and_read(&mut self, world: &mut World) {
        if let Some(cell) = self.state.left_behind.take().filter(|_| self.state.picked.len() < MOST_PICKS) {
            self.state.picked.push(std::mem::replace(&mut self.state.cursor, cell));
            self.open_a_leaflet(world);
        }
    }

    /// Past the coach, a turn screen or the showing of a move.
    pub(super) fn go_on(&mut self, world: &mut World) {
        match self.stage() {
            Stage::Listening => {
                self.next_step_of_the_lesson();
                self.settle_the_cursor();
                self.cue(world, "pick");
            }
            Stage::Announcing | Stage::Showing if self.shows_the_turn_screen() => {
                self.note_the_holder(self.sitting.shown().to_move());
                self.show_the_next_event(world);
            }
            Stage::Announcing => {
                self.state.holder = Some(self.sitting.position().to_move());
                self.settle_the_cursor();
                self.cue(world, "pick");
            }
            Stage::Showing => self.hurry(world),
            _ => {}
        }
    }

    fn steer(&mut self, world: &mut World, direction: Button, repeats_in: u32) -> Result<(), Fault> {
        world.change_state(CURSOR, "repeating");
        world.alarms.set(CURSOR, direction.name().to_owned(), Delay::Ticks(repeats_in));
        match (self.spot().map(|spot| spot.deed), direction) {
            (Some(Deed::Service(Service::Turn { row, .. })), Button::Left | Button::Right) => {
                self.turn_a_row(world, row, direction == Button::Left)?;
            }
            _ => self.step(world, direction),
        }
        Ok(())
    }

    pub(super) fn repeat(&mut self, world: &mut World, held: &str) -> Result<(), Fault> {
        world.change_state(CURSOR, "idle");
        if held == Button::B.name() && self.stage() == Stage::Deciding {
            self.return_and_read(world);
        }
        let direction = held.parse().ok().filter(|&button| button < Button::A && self.stage().has_a_cursor());
        direction.map_or(Ok(()), |direction| self.steer(world, direction, TICKS_BETWEEN_REPEATS))
    }

    pub(super) fn stop_repeating(&self, world: &mut World) {
        let held = world.input.held.by_anyone();
        let is_held = |event: &str| event.parse().is_ok_and(|button| held.contains(button));
        if !world.alarms.pending().any(|(alarm, _)| alarm.owner == CURSOR && is_held(&alarm.event)) {
            world.change_state(CURSOR, "idle");
        }
    }

    fn plays(&self, pad: Seat, seat: usize) -> bool {
        !self.settings.has_a_pad_each || self.state.pads.get(seat) == Some(&pad)
    }

    fn is_out_of_turn(&self, pad: Seat) -> bool {
        let is_a_persons = matches!(self.stage(), Stage::Announcing | Stage::Deciding | Stage::Hinting);
        is_a_persons && !self.sitting.position().is_being_arranged() && !self.plays(pad, self.sitting.shown().to_move())
    }

    fn may_undo(&self, pad: Seat) -> bool {
        self.undoable().is_some_and(|(seat, _)| self.plays(pad, seat))
    }

    /// Pads come and go, so any can take the seat over; but never by one stray press.
    fn press_out_of_turn(&mut self, world: &mut World, pad: Seat, button: Button) {
        let seat = self.sitting.shown().to_move();
        let name = self.name(seat).to_owned();
        match (button, self.state.borrower.take()) {
            (Button::B, Some(borrower)) if borrower == pad => {
                self.state.pads[seat] = pad;
                self.state.note = Some(Note::Advice(format!("This pad now plays {name}.")));
            }
            (Button::B, _) if self.stage() == Stage::Announcing && self.may_undo(pad) => self.undo(world),
            (Button::A, _) => {
                self.state.borrower = Some(pad);
                self.refuse(
                    world,
                    format!("It is {name}'s turn, on another pad. To play {name} with this one, press {{B}}."),
                );
            }
            _ => {}
        }
    }
}
