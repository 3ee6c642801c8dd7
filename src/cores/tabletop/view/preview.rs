//! What a phone is choosing, shown as a cursor that no pad can use.

use super::cursor::MOST_PICKS;
use super::{Mode, SeatView};
use crate::cores::tabletop::matches::Awaits;
use crate::cores::tabletop::{Cell, Move, OnPress, Presentation, Rules, Spot};
use crate::language::Message;

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Preview {
    pub(crate) picked: Vec<Cell>,
    pub(crate) on: Option<Cell>,
}

impl Preview {
    /// It is found among the spots of this view, which has no hand, so it can show none.
    pub(super) fn spot_in<G: Presentation>(&self, view: &SeatView<G>) -> Option<Spot<Move<G>>> {
        if !view.waits_for_a_phone() || view.shown().needs_the_hand() || self.picked.len() > MOST_PICKS {
            return None;
        }
        let find = |picked: &[Cell], cell: &Cell| {
            view.game.spots(view.shown(), picked).into_iter().find(|spot| spot.cell == *cell)
        };
        for (depth, cell) in self.picked.iter().enumerate() {
            find(&self.picked[..depth], cell).filter(|spot| spot.on_press == OnPress::Pick)?;
        }
        let touched = self.on.as_ref().and_then(|on| find(&self.picked, on));
        touched.or_else(|| Some(Spot::new(self.picked.last()?.clone(), Message::default())))
    }
}

impl<G: Presentation> SeatView<G> {
    pub(crate) fn waits_for_a_phone(&self) -> bool {
        self.situation.awaits == Awaits::Phone && self.mode() == Mode::Thinking
    }

    /// One that is a secret is not kept, and takes the last one away.
    pub(crate) fn show_a_preview(&mut self, preview: Preview) {
        self.preview = preview.spot_in(self).map(|_| preview);
    }
}
