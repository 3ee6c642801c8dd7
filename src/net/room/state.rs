//! The phones' seats, and what they have been told of the table.

use std::collections::BTreeMap;
use std::mem;

use super::seat::Seat;
use crate::cores::tabletop::news::{Cause, Seating, Sitter, Step};
use crate::cores::tabletop::phones::{Shown, Signal};
use crate::cores::tabletop::settings::PlayerKind;
use crate::diagnostics::terminal;
use crate::host::{Guest, Scene};
use crate::language::{Message, message};
use crate::net::random;
use crate::net::refusal::Refusal;
use crate::protocol::{Link, Reply, Secret, Server};

pub(super) struct RoomState {
    server: Server,
    prints_links: bool,
    pub(super) scene: Scene,
    seats: BTreeMap<usize, Seat>,
    /// The number of the last step.
    step: u32,
    /// The game, and the step that dealt it.
    game: Option<(u64, u32)>,
    told: Seating,
    is_asked_to_deal: bool,
}

impl RoomState {
    pub(super) fn new(server: Server, prints_links: bool) -> Self {
        let (scene, seats, told) = Default::default();
        Self { server, prints_links, scene, seats, step: 0, game: None, told, is_asked_to_deal: false }
    }

    pub(super) fn follow(&mut self, scene: Scene, shown: Vec<Shown>) {
        for (_, mut seat) in self.seats.extract_if(.., |number, _| !scene.phones.contains(number)) {
            seat.say_goodbye(message!("phones-seat-given-away"));
        }
        let new = Vec::from_iter(scene.phones.iter().copied().filter(|number| !self.seats.contains_key(number)));
        new.into_iter().for_each(|number| self.renew(number));
        self.scene = scene;
        self.tell_the_seating();
        if self.scene.is_dealt {
            shown.into_iter().for_each(|shown| self.take_a_step(shown));
        } else if self.game.take().is_some() {
            self.seats.values_mut().for_each(Seat::forget_the_game);
        }
    }

    fn take_a_step(&mut self, Shown { game, cause, to_move, winners, seconds_left, views }: Shown) {
        self.step += 1;
        let going_on = self.game.filter(|&(known, _)| known == game && cause != Cause::Deal);
        let (number, cause) = (self.step, going_on.map_or(Cause::Deal, |_| cause));
        let (_, dealt_at) = *self.game.insert(going_on.unwrap_or((game, number)));
        for (own, view) in views {
            let (cause, winners) = (cause.clone(), winners.clone());
            let step = Step { number, dealt_at, cause, to_move, winners, seconds_left, is_old: false, view };
            self.seats.get_mut(&own).into_iter().zip([step]).for_each(|(seat, step)| seat.take_a_step(own, step));
        }
        self.tell_the_seating();
    }

    pub(super) fn seating(&self) -> Seating {
        let sitters = (0..).zip(&self.scene.places).map(|(number, place)| {
            let (seat, name) = (self.seats.get(&number), place.name.clone());
            let bot = if let PlayerKind::Bot(level) = place.player { Some(level) } else { None };
            let is_at_the_pad = place.player == PlayerKind::Person;
            Sitter {
                bot,
                name: seat.and_then(|seat| seat.name.clone()).or(name),
                is_taken: seat.map_or(is_at_the_pad, |seat| seat.device.is_some()),
                is_here: seat.map_or(is_at_the_pad, Seat::is_here),
                wants_a_rematch: seat.is_some_and(|seat| seat.wants_a_rematch),
                ..Sitter::default()
            }
        });
        Seating { seats: sitters.collect(), seconds_left: self.scene.seconds_left.filter(|_| !self.scene.is_paused) }
    }

    /// A phone counts the seconds itself, so it is told only when they start or stop.
    pub(super) fn tell_the_seating(&mut self) {
        let seating = self.seating();
        if seating.seats != self.told.seats || seating.seconds_left.is_some() != self.told.seconds_left.is_some() {
            self.seats.values_mut().for_each(|seat| seat.tell(&Reply::Seating(seating.clone())));
            self.told = seating;
        }
    }

    /// Links are compared by their hashes, so the time that it takes tells nothing.
    pub(super) fn seat_of(&mut self, link: Secret) -> Option<(usize, &mut Seat)> {
        let hash = random::hash(link);
        self.seats.iter_mut().find(|(_, seat)| random::hash(seat.link) == hash).map(|(&number, seat)| (number, seat))
    }

    fn link_to(&self, seat: &Seat) -> String {
        Link { server: self.server.clone(), secret: seat.link }.to_string()
    }

    pub(super) fn guests(&self) -> Vec<Guest> {
        let guests = self.seats.iter().map(|(&number, seat)| Guest {
            seat: number,
            link: self.link_to(seat),
            name: seat.name.clone(),
            is_taken: seat.device.is_some(),
            is_here: seat.is_here(),
        });
        guests.collect()
    }

    pub(super) fn renew(&mut self, number: usize) {
        let Ok(mut seat) = Seat::new().inspect_err(|fault| terminal::tell(fault)) else { return };
        if let Some(mut old) = self.seats.remove(&number) {
            old.say_goodbye(message!("phones-shut-out"));
            seat.steps = old.steps;
        }
        if self.prints_links {
            terminal::tell(format_args!("seat {}: {}", number + 1, self.link_to(&seat)));
        }
        self.seats.insert(number, seat);
    }

    /// With a person at the pad, it is for them to say.
    pub(super) fn ask_for_a_rematch(&mut self, link: Secret) -> Result<(), Refusal> {
        let has_a_pad = self.scene.places.iter().any(|place| place.player == PlayerKind::Person);
        let (_, seat) = self.seat_of(link).ok_or_else(Refusal::wrong_link)?;
        if seat.steps.back().is_none_or(|step| step.to_move.is_some()) {
            return Err(Refusal::not_allowed(message!("server-not-over")));
        }
        if has_a_pad {
            return Err(Refusal::not_allowed(message!("phones-again-on-the-television")));
        }
        seat.wants_a_rematch = true;
        self.is_asked_to_deal = self.seats.values().all(|seat| seat.wants_a_rematch);
        self.tell_the_seating();
        Ok(())
    }

    pub(super) fn take_the_signals(&mut self) -> Vec<Signal> {
        let again = mem::take(&mut self.is_asked_to_deal).then_some(Signal::Again);
        self.seats.iter_mut().flat_map(|(&number, seat)| seat.take_the_signals(number)).chain(again).collect()
    }

    pub(super) fn refuse(&mut self, number: usize, why: Message) {
        let refusal = Err(Refusal::not_allowed(why));
        self.seats.get_mut(&number).into_iter().for_each(|seat| seat.answer(&refusal));
    }

    /// Says whether anyone was there to be told.
    pub(super) fn close(&mut self) -> bool {
        let had_company = self.seats.values().any(Seat::is_here);
        mem::take(&mut self.seats).into_values().for_each(|mut seat| seat.say_goodbye(message!("phones-closed")));
        had_company
    }
}
