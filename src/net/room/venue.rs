//! What a phone can ask of a room.

use std::sync::{Arc, Mutex};

use tokio::sync::mpsc;

use super::state::RoomState;
use crate::cores::tabletop::names::seat_name;
use crate::cores::tabletop::news::Step;
use crate::host::lock;
use crate::language::message;
use crate::net::connection::{Admission, Venue};
use crate::net::library::Library;
use crate::net::random;
use crate::net::refusal::Refusal;
use crate::protocol::{Choice, Reason, Reply, Request, Secret, Summary, Ticket, Welcome};

pub(super) struct RoomVenue {
    pub(super) state: Mutex<RoomState>,
    pub(super) library: Arc<Library>,
    /// But for the seat.
    pub(super) welcome: Welcome,
    pub(super) wake: fn(),
}

/// One connection's. It names its seat by the link, so a new code leaves it with none.
pub(super) struct Visit {
    venue: Arc<RoomVenue>,
    link: Secret,
    connection: mpsc::WeakSender<Result<Reply, Refusal>>,
}

impl Drop for Visit {
    fn drop(&mut self) {
        let mut state = lock(&self.venue.state);
        if let Some(((_, seat), connection)) = state.seat_of(self.link).zip(self.connection.upgrade()) {
            seat.disconnect(&connection);
        }
        state.tell_the_seating();
        (self.venue.wake)();
    }
}

fn wrong_link() -> Refusal {
    Refusal(Reason::WrongLink, message!("phones-wrong-link"))
}

impl RoomVenue {
    fn summary(&self, ticket: &Ticket) -> Option<Summary> {
        let mut state = lock(&self.state);
        let (number, seat) = state.seat_of(ticket.link)?;
        let holder = random::holder(seat.device, ticket.device);
        // A game that has yet to begin is not over.
        let to_move = seat.steps.back().map_or(Some(0), |step| step.to_move);
        let cartridge = self.welcome.cartridge.clone();
        Some(Summary {
            cartridge,
            seat: Some(number),
            holder,
            seating: state.seating(),
            to_move,
            limit: 0,
            fingerprint: Some(self.welcome.fingerprint),
        })
    }

    async fn take_a_move(&self, link: Secret, after: u32, text: String) -> Result<(), Refusal> {
        let verdict = {
            let mut state = lock(&self.state);
            let is_paused = state.scene.is_paused;
            let (number, seat) = state.seat_of(link).ok_or_else(wrong_link)?;
            seat.send_a_move(number, after, text, is_paused)
        };
        (self.wake)();
        verdict.await.map_err(|_| wrong_link())?
    }
}

impl Venue for RoomVenue {
    type Seat = Visit;

    fn library(&self) -> &Arc<Library> {
        &self.library
    }

    async fn sit(
        self: &Arc<Self>,
        ticket: Ticket,
        name: Option<String>,
        after: Option<u32>,
    ) -> Result<Admission<Visit>, Refusal> {
        let mut state = lock(&self.state);
        let (seconds_left, device) = (state.seating().seconds_left, random::hash(ticket.device));
        let (number, seat) = state.seat_of(ticket.link).ok_or_else(wrong_link)?;
        match seat.device {
            None => (seat.device, seat.name) = (Some(device), name.as_deref().and_then(seat_name)),
            Some(holder) if holder == device => {}
            Some(_) => return Err(Refusal(Reason::SeatTaken, message!("phones-seat-taken"))),
        }
        // The television has shown them all.
        let steps = seat.steps.iter().filter(|step| after.is_none_or(|after| step.number > after));
        let steps = Vec::from_iter(steps.map(|step| Step { is_old: after.is_none(), seconds_left, ..step.clone() }));
        let (feed, connection) = seat.connect();
        state.tell_the_seating();
        (self.wake)();
        Ok(Admission {
            seat: Visit { venue: Arc::clone(self), link: ticket.link, connection },
            welcome: Welcome { seat: Some(number), ..self.welcome.clone() },
            so_far: [Reply::Seating(state.seating())].into_iter().chain(steps.into_iter().map(Reply::Step)).collect(),
            feed,
        })
    }

    async fn answer(self: &Arc<Self>, request: Request, visit: Option<&Visit>) -> Result<Reply, Refusal> {
        match (request, visit) {
            (Request::Peek(tickets), _) => {
                return Ok(Reply::Tables(tickets.iter().map(|it| self.summary(it)).collect()));
            }
            (Request::Move { after, text }, Some(visit)) => self.take_a_move(visit.link, after, text).await?,
            (Request::Sync, Some(_)) => {}
            (Request::Rematch, Some(visit)) => {
                lock(&self.state).ask_for_a_rematch(visit.link)?;
                (self.wake)();
            }
            (Request::Move { .. } | Request::Sync | Request::Rematch, None) => {
                return Err(Refusal::bad_request("it needs a seat, which `sit` takes"));
            }
            _ => return Err(Refusal::not_allowed(message!("phones-ask-the-television"))),
        }
        Ok(Reply::Done)
    }

    /// The table alone says whether it is a secret.
    fn note_a_choice(&self, visit: &Visit, choice: &Choice) {
        if let Some((number, seat)) = lock(&self.state).seat_of(visit.link)
            && seat.steps.back().is_some_and(|step| step.to_move == Some(number))
        {
            seat.choice = Some(choice.clone());
            (self.wake)();
        }
    }
}
