//! What a table does for those who come to it.

use std::sync::Arc;

use super::{Joined, Mailbox, Place, Table, Visit};
use crate::cores::tabletop::MOST_SEATS;
use crate::cores::tabletop::hosted::Entry;
use crate::cores::tabletop::names::seat_name;
use crate::diagnostics::Fault;
use crate::language::{Message, message};
use crate::net::random;
use crate::net::refusal::Refusal;
use crate::net::server::record::{self, HOUR, LastMove, MOST_STEPS, Seat};
use crate::net::server::{opening, rows};
use crate::protocol::{Reason, Reply, Request, Ticket};

const MOST_DEVICES: u32 = 8;
const TIME_TO_ADD_A_DEVICE: record::Time = HOUR;

impl Table {
    pub(super) async fn receive(&mut self, visit: Visit) {
        match visit {
            Visit::Join { ticket, name, is_fresh, mailbox, answer } => {
                drop(answer.send(self.admit(ticket, name.as_deref(), is_fresh, mailbox).await));
            }
            Visit::Ask { guest, request: Request::Sync, answer, .. } => {
                let seating = self.seating();
                self.guests.tell(|other, _| (other == guest).then(|| Reply::Seating(seating.clone())));
                drop(answer.send(Ok(Reply::Done)));
            }
            Visit::Ask { seat: Some(seat), request, answer, .. } => drop(answer.send(self.obey(seat, request).await)),
            Visit::Ask { answer, .. } => drop(answer.send(Err(Refusal::not_allowed(message!("server-only-watching"))))),
            Visit::Leave(guest) => {
                let before = self.seating().seats;
                self.guests.dismiss(guest);
                if self.seating().seats != before {
                    self.tell_the_seating();
                }
            }
        }
    }

    /// The link is read here, where no other device can be taking it at the same moment.
    async fn admit(
        &mut self,
        ticket: Ticket,
        name: Option<&str>,
        is_fresh: bool,
        mailbox: Mailbox,
    ) -> Result<Joined, Refusal> {
        let [link, device] = [ticket.link, ticket.device].map(random::hash);
        let row = self.registry.database.read(move |database| rows::link(database, link, record::now())).await?;
        let (row, before) = (row.ok_or_else(Refusal::wrong_link)?, self.seating().seats);
        if row.device.is_some_and(|holder| holder != device) {
            return Err(Refusal::seat_taken());
        }
        if let Some(seat) = row.seat {
            let mut record = self.record.clone();
            record.change_the_seat(seat, record::now(), |seat| {
                seat.sitter.name =
                    name.filter(|_| !seat.sitter.is_taken).and_then(seat_name).or(seat.sitter.name.take());
                seat.sitter.is_taken = true;
                if is_fresh {
                    take_back(seat);
                }
            });
            if row.device.is_none() {
                self.store(record, move |database| rows::claim_the_link(database, link, device)).await?;
            } else if record.seats[seat].sitter != self.record.seats[seat].sitter {
                self.store(record, |_| Ok(())).await?;
            }
        }
        let (guest, feed) = self.guests.admit(row.seat)?;
        let seating = self.seating();
        if seating.seats != before {
            self.guests.tell(|other, _| (other != guest).then(|| Reply::Seating(seating.clone())));
        }
        let looking_back = Arc::clone(&self.looking_back[row.seat.unwrap_or(MOST_SEATS).min(MOST_SEATS)]);
        let place = Place { table: self.id, seat: row.seat, loaded: self.loaded.clone(), guest, mailbox, looking_back };
        Ok((place, self.record.clone(), seating, feed))
    }

    async fn obey(&mut self, seat: usize, request: Request) -> Result<Reply, Refusal> {
        let (is_over, sitter) = (self.record.to_move.is_none(), &self.record.seats[seat].sitter);
        match request {
            Request::Move { after, text } => self.take_a_move(seat, after, &text).await?,
            Request::Moves if self.record.to_move == Some(seat) && !sitter.has_resigned => {
                return Ok(Reply::Moves(self.referee.moves()));
            }
            Request::Moves => return Ok(Reply::Moves(Vec::new())),
            Request::Resign if sitter.has_resigned => {}
            Request::Resign if is_over => return Err(Refusal::not_allowed(message!("server-game-over"))),
            Request::Resign => self.enter(self.record.clone(), Entry::Resignation { seat }).await?,
            Request::StandIn(true) => {
                self.change_the_seat(seat, |seat| (seat.sitter.has_a_stand_in, seat.is_lent) = (true, true)).await?
            }
            Request::StandIn(false) => self.change_the_seat(seat, take_back).await?,
            Request::Rematch if is_over => self.ask_for_a_rematch(seat).await?,
            Request::Rematch => return Err(Refusal::not_allowed(message!("server-not-over"))),
            Request::AddDevice => return self.add_a_device(seat).await,
            _ => return Err(Refusal::bad_request("a table does not take it")),
        }
        Ok(Reply::Done)
    }

    async fn take_a_move(&mut self, seat: usize, after: u32, text: &str) -> Result<(), Refusal> {
        let Seat { sitter, last_move, .. } = &self.record.seats[seat];
        let refuse = |why| Err(Refusal::not_allowed(why));
        match self.record.to_move {
            _ if last_move.as_ref().is_some_and(|last| (last.after, &*last.text) == (after, text)) => return Ok(()),
            None => return refuse(message!("server-game-over")),
            _ if sitter.has_resigned => return refuse(message!("server-resigned")),
            _ if !(self.record.moved_at..=self.record.step).contains(&after) => {
                return refuse(message!("server-too-late"));
            }
            Some(other) if other != seat => return refuse(message!("server-not-your-turn")),
            _ if self.record.is_too_long() => return refuse(message!("server-too-long", most = MOST_STEPS)),
            _ => {}
        }
        let read = Fault::contain(|| Ok(self.referee.read_move(text)))?;
        let name = read.map_err(|bad| Refusal::not_allowed(Message::verbatim(bad.to_string())))?;
        let mut record = self.record.clone();
        record.change_the_seat(seat, record::now(), |seat| {
            take_back(seat);
            seat.was_late = false;
        });
        record.seats[seat].last_move = Some(LastMove { after, text: text.to_owned(), number: record.step + 1 });
        self.play(record, seat, name, false).await
    }

    /// Those who have left their seat to a bot need not ask, and nor need those who have resigned and gone.
    async fn ask_for_a_rematch(&mut self, seat: usize) -> Result<(), Refusal> {
        let mut record = self.record.clone();
        take_back(&mut record.seats[seat]);
        record.seats[seat].sitter.wants_a_rematch = true;
        for (number, Seat { sitter, .. }) in record.seats.iter_mut().enumerate() {
            sitter.has_a_stand_in |=
                sitter.has_resigned && !sitter.wants_a_rematch && self.guests.count_at(Some(number)) == 0;
        }
        if !record.people().all(|person| person.wants_a_rematch || person.has_a_stand_in || !person.is_taken) {
            return self.store(record, |_| Ok(())).await.map(|before| self.tell_of_a_change_since(&before));
        }
        let (entry, referee) = opening::deal(&self.loaded.game, &record.options)?;
        self.take_a_step(record, entry, referee).await
    }

    /// It takes the place of any such link that has not been used.
    async fn add_a_device(&mut self, seat: usize) -> Result<Reply, Refusal> {
        let (id, link) = (self.id, random::secret()?);
        let add = move |database: &_| {
            let has_room = rows::delete_the_unused_links(database, id, seat)? < MOST_DEVICES;
            let add = || {
                rows::add_a_link(
                    database,
                    random::hash(link),
                    id,
                    Some(seat),
                    Some(record::now() + TIME_TO_ADD_A_DEVICE),
                )
            };
            has_room.then(add).transpose()
        };
        let added = self.registry.database.write(add).await?.map(|()| Reply::Device(link));
        added.ok_or_else(|| Refusal(Reason::Full, message!("server-too-many-devices", most = MOST_DEVICES)))
    }
}

fn take_back(seat: &mut Seat) {
    seat.was_late &= !seat.sitter.has_a_stand_in;
    (seat.sitter.has_a_stand_in, seat.is_lent) = (false, false);
}
