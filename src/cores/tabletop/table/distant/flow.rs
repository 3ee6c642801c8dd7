//! Taking in the news, and showing the steps one after another.

use std::rc::Rc;

use super::DistantTable;
use crate::cores::tabletop::matches::Awaits;
use crate::cores::tabletop::news::{Cause, News, Step};
use crate::cores::tabletop::table::TABLE;
use crate::cores::tabletop::table::flow::TICKS_TO_SEE_THE_RESULT;
use crate::cores::tabletop::view::Mode;
use crate::cores::tabletop::{Presentation, Rules};
use crate::diagnostics::Fault;
use crate::language::Message;
use crate::machine::{Wish, World};

/// With more waiting, the oldest go straight into the log.
const MOST_STEPS_BEHIND: usize = 200;

impl<G: Presentation> DistantTable<G> {
    pub(super) fn hear(&mut self, world: &mut World, news: News) -> Result<(), Fault> {
        match news {
            News::Step(step) if step.number <= self.known.latest().number => {}
            News::Step(step) => {
                self.known.seating.seconds_left = step.seconds_left;
                self.known.coming.push_back(step);
                if self.known.coming.len() > MOST_STEPS_BEHIND {
                    self.skip_the_step();
                }
                if self.view.state.showing.is_none() {
                    self.go_on(world)?;
                }
            }
            News::Seating(seating) => {
                let has_new_names = seating.names() != self.known.seating.names();
                let has_asked =
                    self.known.seat.and_then(|seat| seating.seats.get(seat)).is_some_and(|it| it.wants_a_rematch);
                self.known.wish.take_if(|wish| *wish == Wish::Rematch && has_asked);
                self.known.seating = seating;
                if has_new_names {
                    self.view.update = self.known.update(&*self.content.game)?;
                }
            }
            News::Refusal(reason) => {
                self.known.wish = None;
                self.view.refuse(Message::verbatim(reason));
            }
            News::Connected(is_connected) => self.known.is_connected = is_connected,
        }
        Ok(())
    }

    /// Begins the event that the view has come to, or else the next step that is new, or else waits for a move.
    pub(super) fn go_on(&mut self, world: &mut World) -> Result<(), Fault> {
        loop {
            self.update_the_view();
            world.change_state(TABLE, Mode::stage(Some(self.view.mode())));
            if self.view.begin_an_event().is_some() {
                if !self.known.step.is_old {
                    return Ok(());
                }
                self.skip_the_step();
            }
            match self.known.coming.pop_front() {
                Some(step) => self.begin_a_step(step)?,
                None => break,
            }
        }
        self.update_the_view();
        if self.view.mode() == Mode::Over {
            self.view.announce_the_result();
            world.alarms.freeze(if self.settings.has_menus { TICKS_TO_SEE_THE_RESULT } else { 0 });
        }
        self.view.settle_the_cursor();
        Ok(())
    }

    /// Logs the events that come after the one on the glass, with no sound.
    pub(super) fn skip_the_step(&mut self) {
        while self.view.state.showing.is_some() {
            self.view.go_to_the_next_event();
            self.view.begin_an_event();
        }
        self.view.cues.clear();
    }

    fn begin_a_step(&mut self, step: Step) -> Result<(), Fault> {
        let is_a_new_game = step.dealt_at != self.known.step.dealt_at;
        self.known.step = step;
        if is_a_new_game {
            self.known.wish = None;
            *self = Self::new(Rc::clone(&self.content), self.options.clone(), self.known.clone())?;
            return Ok(());
        }
        let update = self.known.update(&*self.content.game)?;
        match self.known.step.cause {
            Cause::Resignation { seat } => {
                self.view.announce_a_resignation(seat);
                self.view.update = update;
                return Ok(());
            }
            Cause::TimeOut { .. } => self.view.announce_a_time_out(),
            Cause::Deal | Cause::Move { .. } => {}
        }
        let own = match self.known.wish.take_if(|wish| matches!(wish, Wish::Move { .. })) {
            Some(Wish::Move { text, .. }) => self.view.update.position.parse_move(&text).ok().flatten(),
            _ => None,
        };
        // The cursor keeps its picks only if the view finds the move under it, which it looks for while deciding.
        self.view.situation.awaits = Awaits::Person;
        self.view.begin_a_move(own.as_ref(), update);
        Ok(())
    }
}
