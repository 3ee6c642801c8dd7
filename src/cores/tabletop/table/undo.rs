//! Taking a move back, which only the person who made it may do.

use super::{Note, Stage, Table};
use crate::cores::tabletop::{Game, Rules};
use crate::machine::World;

impl<G: Game> Table<G> {
    /// It follows "since".
    pub(super) fn limit_of_undo(&self) -> &'static str {
        match G::Position::HAS_SECRET_HANDS {
            true => "another player moved or something hidden was seen",
            false if self.tells_people_apart() => "another person played or cards were drawn",
            false => "cards were last drawn",
        }
    }

    /// The seat whose move would be taken back, and how many moves come before it.
    pub(super) fn undoable(&self) -> Option<(usize, usize)> {
        let is_theirs = |seat: usize| match self.stage() {
            Stage::SetUp => false,
            _ if !self.tells_people_apart() => self.state.holder.is_none_or(|holder| holder == seat),
            Stage::Deciding | Stage::Hinting => self.sitting.position().to_move() == seat,
            _ => self.state.holder == Some(seat),
        };
        self.sitting.undoable(|seat| self.is_a_person(seat)).filter(|&(seat, _)| is_theirs(seat))
    }

    pub(super) fn undo(&mut self, world: &mut World) {
        let turns = self.sitting.shown().turns();
        let Some((seat, kept)) = self.undoable() else {
            return self.refuse(world, format!("There is no move to take back since {}.", self.limit_of_undo()));
        };
        if self.stage() == Stage::Announcing && self.has_secrets() {
            // The handheld may have been passed on already.
            self.state.holder = None;
        }
        self.sitting.keep_only(kept);
        if self.sitting.position().turns() != turns {
            self.state.seconds_left = self.settings.timer;
        }
        self.state.log.add(seat, format!("{} takes that back.", self.name(seat)));
        (self.state.picked, self.state.wants_hint, self.state.scrolled) = (Vec::new(), false, 0);
        self.state.note = Some(Note::Advice("That move is taken back.".to_owned()));
        self.settle_the_cursor();
        self.cue(world, "back");
    }
}
