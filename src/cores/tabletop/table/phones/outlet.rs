//! A table as the console sees it on behalf of the phones.

use std::any::Any;

use super::{seconds_left, shown};
use crate::cores::tabletop::matches::Update;
use crate::cores::tabletop::news::Cause;
use crate::cores::tabletop::phones::{PhoneTable, Place, Shown};
use crate::cores::tabletop::table::{Table, seating};
use crate::cores::tabletop::{Presentation, Rules};
use crate::language::{Message, message};
use crate::machine::Machine;

pub(super) struct Outlet<'a, G: Presentation>(pub(super) &'a Table<G>);

/// `None` at a distant table.
pub(crate) fn phones<G: Presentation>(machine: &Machine) -> Option<Box<dyn PhoneTable + '_>> {
    Some(Box::new(Outlet((machine.core() as &dyn Any).downcast_ref::<Table<G>>()?)))
}

impl<G: Presentation> PhoneTable for Outlet<'_, G> {
    fn has_phones(&self) -> bool {
        self.0.game.settings.has_phones()
    }

    fn places(&self) -> Vec<Place> {
        let sitters = seating::sitters(&self.0.game.settings).into_iter().zip(self.0.content.game.badges());
        sitters.map(|((player, name), badge)| Place { player, name, badge: badge.name.clone() }).collect()
    }

    fn is_dealt(&self) -> bool {
        self.0.menu.is_none() && !self.0.game.position().is_being_arranged()
    }

    fn seat_being_changed(&self) -> Option<usize> {
        let cursor = &self.0.menu.as_ref()?.cursor;
        ["row", "less", "more"].contains(&&*cursor.grid).then_some(cursor.row)
    }

    fn wants_a_shuffle(&self) -> bool {
        self.0.outbox.wants_a_shuffle
    }

    fn awaited_phone(&self) -> Option<usize> {
        (self.is_dealt() && self.0.view.waits_for_a_phone()).then(|| self.0.game.position().to_move())
    }

    fn seconds_left(&self) -> Option<u32> {
        seconds_left(&self.0.game).filter(|_| self.is_dealt() && self.0.view.state.showing.is_none())
    }

    fn read_move(&self, seat: usize, text: &str) -> Result<String, Message> {
        if self.awaited_phone() != Some(seat) {
            return Err(message!("server-too-late"));
        }
        let seen = self.0.game.position().seen_by(Some(seat));
        seen.read_move(text).map(|chosen| seen.name_of(&chosen)).map_err(|bad| Message::verbatim(bad.to_string()))
    }

    fn tell_again(&self) {
        self.0.outbox.note_a_jump();
    }

    fn take_what_was_shown(&self) -> Vec<Shown> {
        let Table { game, outbox, view, .. } = self.0;
        let mut all = Vec::from(outbox.waiting.take());
        if self.is_dealt() && view.state.showing.is_none() && !outbox.is_up_to_date.replace(true) {
            let position = game.position();
            let still = |seat: usize| Update::of(Some(seat), position, &[], position.turns(), &[]);
            all.push(shown::<G>(game, Cause::Move { seat: position.to_move() }, still));
        }
        all
    }
}
