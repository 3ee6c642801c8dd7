//! Keeping one person's hand from another who shares the handheld.

use serde_json::Value;

use super::{CURSOR, Stage, State, Table};
use crate::cores::tabletop::settings::Holder;
use crate::cores::tabletop::{Dice, Game, Rules};
use crate::diagnostics::Fault;
use crate::machine::World;

/// So that a press that was meant to skip the last move does not show the next person's hand.
const TICKS_TO_PASS_IT_ON: u32 = 36;

impl<G: Game> Table<G> {
    pub(super) fn has_secrets(&self) -> bool {
        G::Position::HAS_SECRET_HANDS && self.settings.people().count() > 1
    }

    /// With one pad and no turn screens, as in a script, nothing says which of several people is pressing.
    pub(super) fn tells_people_apart(&self) -> bool {
        let is_known = self.settings.has_menus || self.settings.has_a_pad_each;
        let is_exempt = self.state.is_an_old_replay || self.sitting.position().is_being_arranged();
        self.settings.people().count() > 1 && is_known && !is_exempt
    }

    pub(super) fn note_the_holder(&mut self, seat: usize) {
        if self.tells_people_apart() && self.settings.is_a_person(seat) {
            self.state.holder = Some(seat);
        }
    }

    /// People learn from the pause in which a bot is asked. With no turn screens, they see each other's hands anyway.
    pub(super) fn note_who_is_watched(&mut self) {
        let (settings, is_exempt) = (&self.settings, self.state.is_an_old_replay);
        let is_hidden = |seat: usize| settings.has_menus || !settings.is_a_person(seat);
        self.sitting.set_watched(|seat| !is_exempt && is_hidden(seat) && settings.people().any(|it| it != seat));
    }

    /// Call as the set-up menu changes the seats. Someone who plays alone can see a hand and rewind to the menu, so
    /// several people never get the deal that one would.
    pub(super) fn deal_anew_for(&mut self, seats: &[Holder]) {
        let people = seats.iter().fold(0, |bits: u64, &holder| bits << 1 | u64::from(holder == Holder::Person));
        let is_secret = self.has_secrets() || G::Position::HAS_SECRET_HANDS && people.count_ones() > 1;
        if is_secret && !self.state.is_an_old_replay {
            self.state.seed = Dice::new(self.state.seed, people).seed();
        }
    }

    pub(super) fn must_be_passed_on(&self) -> bool {
        let position = self.sitting.position();
        let is_held = self.state.holder == Some(position.to_move()) || position.is_being_arranged();
        self.has_secrets() && self.settings.has_menus && !is_held
    }

    /// What the glass may show: the view of the person who must act, or of the only person.
    pub(super) fn view(&self) -> G::Position {
        let (shown, mut people) = (self.sitting.shown(), self.settings.people());
        let is_acting = match self.stage() {
            // Its seats can still be given to other people.
            Stage::SetUp => return shown.seen_by(None),
            Stage::Showing => self.state.holder == Some(shown.to_move()),
            stage => matches!(stage, Stage::Deciding | Stage::Hinting),
        };
        let acting = is_acting.then(|| shown.to_move());
        shown.seen_by(acting.or(people.next().filter(|_| people.next().is_none())))
    }

    /// Call when a move has been shown.
    pub(super) fn hand_over(&mut self, world: &mut World) {
        match self.stage() {
            _ if !self.has_secrets() || self.sitting.position().is_being_arranged() => {}
            Stage::Deciding => self.state.holder = Some(self.sitting.position().to_move()),
            Stage::Announcing => world.alarms.freeze(TICKS_TO_PASS_IT_ON),
            _ => {}
        }
    }

    /// The same game, in nobody's hands.
    pub(super) fn put_down(&self, world: &World) -> Result<Option<(World, Value)>, Fault> {
        if !self.has_secrets() || !self.settings.has_menus || self.state.holder.is_none() {
            return Ok(None);
        }
        let (mut table, mut world) = (self.restored(world, &self.saved()).map_err(Fault::new)?, world.clone());
        let State { holder, cursor, picked, trail, note, reading, dragging, grabbed, .. } = &mut table.state;
        (*holder, *cursor, *picked, *trail, *note, *reading, *dragging, *grabbed) = Default::default();
        world.change_state(CURSOR, "idle");
        table.set_the_alarms(&mut world);
        table.redraw(&mut world)?;
        Ok(Some((world, table.saved())))
    }
}
