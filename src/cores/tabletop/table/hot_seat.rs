//! Several people at one handheld: who has it, whose pad is whose, and so whose secrets may be shown.

use serde::{Deserialize, Serialize};

use crate::cores::tabletop::Strategy;
use crate::cores::tabletop::matches::{Awaits, Match, Undoable};
use crate::cores::tabletop::settings::Settings;
use crate::cores::tabletop::view::Sharing;
use crate::machine::Seat;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct HotSeat {
    /// The person who has the handheld.
    pub(super) holder: Option<usize>,
    /// The pad that plays each seat.
    pub(super) pads: Vec<Seat>,
    /// A pad that has been told how to take over the seat on turn.
    pub(super) borrower: Option<Seat>,
}

impl HotSeat {
    pub(super) fn new(settings: &Settings) -> Self {
        let people_before = |seat: usize| settings.people().take_while(|&person| person < seat).count();
        let pads = (0..settings.seats.len()).filter_map(|seat| Seat::all().nth(people_before(seat))).collect();
        Self { holder: None, pads, borrower: None }
    }

    /// The person who must act, if they have the handheld; or else the only person. `event` is the one being shown.
    pub(super) fn viewer(&self, game: &Match<impl Strategy>, event: Option<usize>) -> Option<usize> {
        let (position, settings) = (game.position(), &game.settings);
        let must_hold_it = has_secrets(game) && settings.has_menus && !position.is_being_arranged();
        let acting = match event.and_then(|event| game.to_move_at(event)) {
            Some(seat) => self.holder.filter(|&holder| holder == seat),
            None if game.awaits() != Awaits::Person => None,
            None => Some(position.to_move()).filter(|&seat| !must_hold_it || self.holder == Some(seat)),
        };
        acting.or(settings.people().next().filter(|_| !settings.has_several_people()))
    }

    pub(super) fn sharing(&self, game: &Match<impl Strategy>) -> Option<Sharing> {
        let sharing = || Sharing { pads: self.pads.clone(), tells_people_apart: tells_people_apart(game) };
        game.settings.has_several_people().then(sharing)
    }

    /// Only the person who made a move may take it back.
    pub(super) fn undoable(&self, game: &Match<impl Strategy>, is_deciding: bool) -> Option<Undoable> {
        game.undoable().filter(|undoable| match tells_people_apart(game) {
            false => self.holder.is_none_or(|holder| holder == undoable.seat),
            true if is_deciding => game.position().to_move() == undoable.seat,
            true => self.holder == Some(undoable.seat),
        })
    }

    /// Call when the player of a seat has shown that they have the handheld.
    pub(super) fn note_the_holder(&mut self, game: &Match<impl Strategy>, seat: usize) {
        if tells_people_apart(game) && game.settings.is_a_person(seat) {
            self.holder = Some(seat);
        }
    }

    pub(super) fn plays(&self, game: &Match<impl Strategy>, pad: Seat, seat: usize) -> bool {
        !game.settings.has_a_pad_each || self.pads.get(seat) == Some(&pad)
    }
}

pub(super) fn has_secrets(game: &Match<impl Strategy>) -> bool {
    game.position().has_secret_hands() && game.settings.has_several_people()
}

/// With one pad and no turn screens, as in a script, nothing says which of several people is pressing.
pub(super) fn tells_people_apart(game: &Match<impl Strategy>) -> bool {
    let is_known = game.settings.has_menus || game.settings.has_a_pad_each;
    game.settings.has_several_people() && is_known && !game.position().is_being_arranged()
}

/// People learn from the pause in which a bot is asked. With no turn screens, they see each other's hands anyway.
pub(super) fn watched_seats(settings: &Settings) -> Vec<usize> {
    let is_hidden = |seat: usize| settings.has_menus || !settings.is_a_person(seat);
    (0..settings.seats.len()).filter(|&seat| is_hidden(seat) && settings.people().any(|it| it != seat)).collect()
}
