//! What a phone is choosing, shown as a cursor that no pad can use.

use super::cursor::MOST_PICKS;
use super::{Mode, SeatView};
use crate::cores::tabletop::matches::Awaits;
use crate::cores::tabletop::news::Choice;
use crate::cores::tabletop::{Cell, Move, OnPress, Presentation, Rules, Spot};
use crate::language::Message;

impl<G: Presentation> SeatView<G> {
    pub(crate) fn waits_for_a_phone(&self) -> bool {
        self.situation.awaits == Awaits::Phone && self.mode() == Mode::Thinking
    }

    /// One that is a secret is not kept, and takes the last one away.
    pub(crate) fn show_a_preview(&mut self, choice: Choice) {
        self.preview = self.spot_of(&choice).map(|_| choice);
    }

    /// It is found among the spots of this view, which has no hand, so it can show none.
    pub(super) fn spot_of(&self, Choice { picked, on }: &Choice) -> Option<Spot<Move<G>>> {
        if !self.waits_for_a_phone() || self.shown().needs_the_hand() || picked.len() > MOST_PICKS {
            return None;
        }
        let find = |picked: &[Cell], cell: &Cell| {
            self.game.spots(self.shown(), picked).into_iter().find(|spot| spot.cell == *cell)
        };
        for (depth, cell) in picked.iter().enumerate() {
            find(&picked[..depth], cell).filter(|spot| spot.on_press == OnPress::Pick)?;
        }
        let touched = on.as_ref().and_then(|on| find(picked, on));
        touched.or_else(|| Some(Spot::new(picked.last()?.clone(), Message::default())))
    }
}
