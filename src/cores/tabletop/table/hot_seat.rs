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
    /// The person who was last known to have the handheld.
    pub(super) holder: Option<usize>,
    /// Whether their secret hand lies face down.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_covered: bool,
    /// The pad that plays each seat.
    pub(super) pads: Vec<Seat>,
    /// A pad that has been told how to take over the seat on turn.
    pub(super) borrower: Option<Seat>,
}

impl HotSeat {
    pub(super) fn new(settings: &Settings) -> Self {
        let people_before = |seat: usize| settings.people().take_while(|&person| person < seat).count();
        let pads = (0..settings.seats.len()).filter_map(|seat| Seat::all().nth(people_before(seat))).collect();
        Self { holder: None, is_covered: false, pads, borrower: None }
    }

    /// The person who must act, if they have asked for their hand; or else the only person.
    /// `event` is the one being shown.
    pub(super) fn viewer(&self, game: &Match<impl Strategy>, event: Option<usize>) -> Option<usize> {
        let (position, settings) = (game.position(), &game.settings);
        let has_asked = |seat: &usize| self.holder == Some(*seat) && !self.is_covered;
        let acting = match event.and_then(|event| game.to_move_at(event)) {
            Some(seat) => Some(seat).filter(has_asked),
            None if game.awaits() != Awaits::Person => None,
            None => Some(position.to_move()).filter(|seat| !covers_hands(game) || has_asked(seat)),
        };
        let acting = acting.filter(|&seat| !settings.is_a_phone(seat) || position.is_being_arranged());
        acting.or(settings.people().next().filter(|_| !settings.is_public()))
    }

    pub(super) fn sharing(&self, game: &Match<impl Strategy>) -> Option<Sharing> {
        let sharing = || Sharing {
            pads: self.pads.clone(),
            tells_people_apart: tells_people_apart(game),
            covers_hands: covers_hands(game),
        };
        game.settings.is_public().then(sharing)
    }

    /// Only the person who made a move may take it back.
    pub(super) fn undoable(&self, game: &Match<impl Strategy>, is_deciding: bool) -> Option<Undoable> {
        game.undoable().filter(|undoable| match tells_people_apart(game) {
            // The phone may have been asked already.
            _ if game.awaits() == Awaits::Phone => false,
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

    /// A hand stays face up only from one decision that needs it to the next, with no other person's move between.
    pub(super) fn note_a_move(&mut self, game: &Match<impl Strategy>, mover: usize, needed_the_hand: bool) {
        let before = self.holder;
        self.note_the_holder(game, mover);
        let may_stay = self.holder == before && needed_the_hand && game.position().needs_the_hand();
        self.is_covered |= covers_hands(game) && !may_stay;
    }

    /// That seat's person has asked to see their hand, or to hide it again.
    pub(super) fn turn_the_hand(&mut self, seat: usize) {
        (self.is_covered, self.holder) = (self.holder == Some(seat) && !self.is_covered, Some(seat));
    }

    /// Call once that seat has changed hands. Nobody holds its hand, and a person gets a pad that is free.
    pub(super) fn seat_anew(&mut self, settings: &Settings, seat: usize) {
        let taken = Vec::from_iter(settings.people().filter(|&it| it != seat).filter_map(|it| self.pads.get(it)));
        let free = Seat::all().find(|pad| !taken.contains(&pad));
        self.pads.get_mut(seat).into_iter().zip(free).for_each(|(pad, free)| *pad = free);
        self.holder.take_if(|holder| *holder == seat);
    }

    pub(super) fn plays(&self, game: &Match<impl Strategy>, pad: Seat, seat: usize) -> bool {
        !game.settings.has_a_pad_each || self.pads.get(seat) == Some(&pad)
    }
}

pub(super) fn has_secrets(game: &Match<impl Strategy>) -> bool {
    game.position().has_secret_hands() && game.settings.is_public()
}

/// With no menus, as in a script, the hand of whoever must act is always shown.
pub(super) fn covers_hands(game: &Match<impl Strategy>) -> bool {
    has_secrets(game) && game.settings.has_menus && !game.position().is_being_arranged()
}

/// With one pad and no turn screens, as in a script, nothing says which of several people is pressing.
pub(super) fn tells_people_apart(game: &Match<impl Strategy>) -> bool {
    let is_known = game.settings.has_menus && !game.position().has_quick_turns() || game.settings.has_a_pad_each;
    game.settings.is_public() && is_known && !game.position().is_being_arranged()
}

/// People learn from the pause in which a bot is asked. With no turn screens, they see each other's hands anyway.
pub(super) fn watched_seats(settings: &Settings) -> Vec<usize> {
    let is_hidden = |seat: usize| settings.has_menus || !settings.is_a_person(seat);
    (0..settings.seats.len()).filter(|&seat| is_hidden(seat) && settings.humans().any(|it| it != seat)).collect()
}
