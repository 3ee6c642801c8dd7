//! A table that is awake: one task, which takes one visit at a time. Nothing changes in it until that is on disk.

mod guests;
mod requests;

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;
use std::{future, mem};

use rusqlite::Connection;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender};
use tokio::sync::{Mutex, MutexGuard, oneshot};

use self::guests::{GuestId, Guests};
use super::bots::Thought;
use super::history::{self, History};
use super::record::{self, DAY, Due, Record, SECOND, Time};
use super::registry::Registry;
use super::rows::{self, TableId};
use crate::cores::tabletop::hosted::{Entry, Referee};
use crate::cores::tabletop::news::Seating;
use crate::cores::tabletop::{Entropy, MOST_SEATS};
use crate::diagnostics::{Fault, terminal};
use crate::language::{Language, message};
use crate::net::connection::Feed;
use crate::net::library::Loaded;
use crate::net::random;
use crate::net::refusal::Refusal;
use crate::protocol::{Reason, Reply, Request, Ticket};

/// A table with nobody at it stays awake so long, in case they come back.
const TIME_TO_LINGER: Time = 5 * SECOND;
/// After what was due could not be stored.
const TIME_TO_RETRY: Time = 5 * SECOND;

pub(super) type Mailbox = UnboundedSender<Visit>;
type Answer<T> = oneshot::Sender<Result<T, Refusal>>;
/// With the table as it was at that moment, from which the feed goes on.
type Joined = (Place, Record, Seating, Feed);

pub(super) enum Visit {
    Join { ticket: Ticket, name: Option<String>, is_fresh: bool, mailbox: Mailbox, answer: Answer<Joined> },
    Ask { guest: GuestId, seat: Option<usize>, request: Request, answer: Answer<Reply> },
    Leave(GuestId),
}

/// A connection's place at a table, which it leaves when this is dropped.
pub(in crate::net) struct Place {
    pub(super) table: TableId,
    pub(super) seat: Option<usize>,
    pub(super) loaded: Loaded,
    guest: GuestId,
    mailbox: Mailbox,
    looking_back: Arc<Mutex<()>>,
}

struct Table {
    registry: Arc<Registry>,
    id: TableId,
    loaded: Loaded,
    record: Record,
    referee: Box<dyn Referee>,
    guests: Guests,
    /// One for each seat, and the last for the watchers.
    looking_back: [Arc<Mutex<()>>; MOST_SEATS + 1],
    thought: Option<Thought>,
    /// Nothing that is due is tried before then.
    rests_until: Time,
}

pub(super) async fn join(
    mailbox: Mailbox,
    ticket: Ticket,
    name: Option<String>,
    is_fresh: bool,
) -> Result<Joined, Refusal> {
    let (answer, answered) = oneshot::channel();
    let _ = mailbox.clone().send(Visit::Join { ticket, name, is_fresh, mailbox, answer });
    answered.await.map_err(|_| Refusal::wrong_link())?
}

impl Place {
    /// Old steps are played again for one connection of a seat at a time, so that no link can fill the queue for that.
    pub(super) async fn wait_to_look_back(&self) -> MutexGuard<'_, ()> {
        self.looking_back.lock().await
    }

    pub(super) async fn ask(&self, request: Request) -> Result<Reply, Refusal> {
        let (answer, answered) = oneshot::channel();
        let _ = self.mailbox.send(Visit::Ask { guest: self.guest, seat: self.seat, request, answer });
        answered.await.map_err(|_| Refusal::wrong_link())?
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let _ = self.mailbox.send(Visit::Leave(self.guest));
    }
}

pub(super) async fn run(registry: Arc<Registry>, id: TableId, mut visits: UnboundedReceiver<Visit>) {
    let refusal = match Box::pin(Table::load(&registry, id)).await {
        Ok(Some(table)) => match table.run(&mut visits).await {
            Ending::Sleep => return,
            Ending::Deletion => Refusal::wrong_link(),
        },
        Ok(None) => Refusal::wrong_link(),
        Err(fault) => {
            // It is kept, since the cartridge that it lacks may be installed again.
            terminal::tell(format_args!("table {id} cannot be played: {fault}"));
            let _ = registry.database.write(move |database| rows::put_off(database, id, record::now() + DAY)).await;
            Refusal(Reason::Trouble, message!("server-cannot-load"))
        }
    };
    while !registry.put_to_sleep(id, || !visits.is_empty()) {
        match tokio::time::timeout(Duration::from_millis(100), visits.recv()).await {
            Ok(Some(Visit::Join { answer, .. })) => drop(answer.send(Err(refusal.clone()))),
            Ok(Some(Visit::Ask { answer, .. })) => drop(answer.send(Err(refusal.clone()))),
            _ => {}
        }
    }
}

enum Ending {
    Sleep,
    Deletion,
}

impl Table {
    async fn load(registry: &Arc<Registry>, id: TableId) -> Result<Option<Self>, Fault> {
        let Some(record) = registry.database.read(move |database| rows::record(database, id)).await? else {
            return Ok(None);
        };
        let loaded = registry.library.game(&record.cartridge, Language::English).await?;
        if loaded.rules != record.rules {
            return Err(Fault::new(format!(
                "it has rules {} of {}, which are not installed",
                record.rules, record.cartridge
            )));
        }
        let history = History::read(registry, id, &loaded.game, &record.options, record.dealt_at..=record.step).await?;
        let referee = history.aside(|history| history.play(|_, _, _| {}).map(|referee| referee.copy())).await?;
        let (registry, guests) = (Arc::clone(registry), Guests::default());
        let mut table = Self {
            registry,
            id,
            loaded,
            record,
            referee,
            guests,
            looking_back: Default::default(),
            thought: None,
            rests_until: 0,
        };
        if table.record.allow_for_a_start_at(table.registry.started) {
            // If it cannot be stored, the same is worked out at the next waking.
            let _ = table.store(table.record.clone(), |_| Ok(())).await;
        }
        Ok(Some(table))
    }

    async fn run(mut self, visits: &mut UnboundedReceiver<Visit>) -> Ending {
        let mut visited = record::now();
        loop {
            let (now, (at, due)) = (record::now(), self.record.due());
            self.thought.take_if(|_| !matches!(due, Due::Bot(_)));
            let at = if self.thought.is_some() { Time::MAX } else { at.max(self.rests_until) };
            if at <= now {
                match Box::pin(self.do_what_is(due)).await {
                    Ok(()) if due == Due::Deletion => return Ending::Deletion,
                    Ok(()) => {}
                    Err(_) => self.rests_until = now + TIME_TO_RETRY,
                }
                continue;
            }
            let is_idle = self.guests.is_empty() && self.thought.is_none();
            if is_idle && now >= visited + TIME_TO_LINGER && self.registry.put_to_sleep(self.id, || !visits.is_empty())
            {
                return Ending::Sleep;
            }
            let wait = (at - now).min(if is_idle { TIME_TO_LINGER } else { DAY });
            tokio::select! {
                Some(visit) = visits.recv() => {
                    Box::pin(self.receive(visit)).await;
                    visited = record::now();
                }
                found = answer_of(&mut self.thought) => {
                    self.thought = None;
                    if Box::pin(self.play_for_a_bot(found)).await.is_err() {
                        self.rests_until = record::now() + TIME_TO_RETRY;
                    }
                }
                () = tokio::time::sleep(Duration::from_millis(wait as u64)) => {}
            }
        }
    }

    async fn do_what_is(&mut self, due: Due) -> Result<(), Refusal> {
        let id = self.id;
        match due {
            Due::Bot(level) => {
                self.thought = Some(self.registry.bots.think(self.referee.bot_search(level, random::seed()?)))
            }
            Due::TimeOut(seat) => {
                self.play(self.record.clone(), seat, self.referee.idle_move(), !self.record.is_late).await?
            }
            Due::StandIn(seat) => self.change_the_seat(seat, |seat| seat.sitter.has_a_stand_in = true).await?,
            Due::Deletion => {
                self.registry.database.write(move |database| rows::delete_the_table(database, id)).await?;
                self.registry.tables.fetch_sub(1, Ordering::Relaxed);
            }
        }
        Ok(())
    }

    async fn play_for_a_bot(&mut self, found: Result<String, Fault>) -> Result<(), Refusal> {
        // A bot that fails must not stop the game.
        let text = found.inspect_err(|fault| terminal::tell(fault)).unwrap_or_else(|_| self.referee.idle_move());
        let Some(seat) = self.record.to_move else { return Ok(()) };
        self.play(self.record.clone(), seat, text, false).await
    }

    /// `record` has whatever else changes with the move.
    async fn play(&mut self, record: Record, seat: usize, text: String, is_late: bool) -> Result<(), Refusal> {
        let entry = Entry::Move { seat, text, stir: Entropy(random::bytes()?), is_late };
        self.enter(record, entry).await
    }

    async fn enter(&mut self, record: Record, entry: Entry) -> Result<(), Refusal> {
        let mut referee = self.referee.copy();
        Fault::contain(|| referee.enter(&entry))?;
        self.take_a_step(record, entry, referee).await
    }

    /// The referee has been given the entry already.
    async fn take_a_step(
        &mut self,
        mut record: Record,
        entry: Entry,
        referee: Box<dyn Referee>,
    ) -> Result<(), Refusal> {
        record.enter(&entry, &*referee, record::now());
        let (id, number, stored) = (self.id, record.step, entry.clone());
        let forgotten = record.dealt_before.filter(|_| number == record.dealt_at);
        let before = self.store(record, move |database| {
            forgotten.into_iter().try_for_each(|first| rows::delete_the_steps_before(database, id, first))?;
            rows::add_an_entry(database, id, number, &stored)
        });
        let before = before.await?;
        self.tell_of_a_change_since(&before);
        let mut step = history::step(number, self.record.dealt_at, &entry, &*referee, Default::default());
        step.seconds_left = self.record.seconds_left(record::now());
        self.guests.tell_of_a_step(&step, &*referee);
        (self.referee, self.thought) = (referee.copy(), None);
        Ok(())
    }

    /// Stores the record with whatever `more` writes, takes it up, and gives the one that it replaces.
    async fn store(
        &mut self,
        mut record: Record,
        more: impl FnOnce(&Connection) -> rusqlite::Result<()> + Send + 'static,
    ) -> Result<Record, Refusal> {
        record.changed = record::now();
        let id = self.id;
        let write = move |database: &Connection| {
            rows::update_the_table(database, id, &record).and_then(|()| more(database)).map(|()| record)
        };
        Ok(mem::replace(&mut self.record, self.registry.database.write(write).await?))
    }

    async fn change_the_seat(&mut self, seat: usize, change: impl FnOnce(&mut record::Seat)) -> Result<(), Refusal> {
        let mut record = self.record.clone();
        record.change_the_seat(seat, record::now(), change);
        self.store(record, |_| Ok(())).await.map(|before| self.tell_of_a_change_since(&before))
    }

    fn tell_of_a_change_since(&mut self, before: &Record) {
        if self.record.seats.iter().zip(&before.seats).any(|(now, then)| now.sitter != then.sitter) {
            self.tell_the_seating();
        }
    }

    fn seating(&self) -> Seating {
        self.record.seating(record::now(), |seat| self.guests.count_at(Some(seat)) > 0)
    }

    fn tell_the_seating(&mut self) {
        let seating = self.seating();
        self.guests.tell(|_, _| Some(Reply::Seating(seating.clone())));
    }
}

async fn answer_of(thought: &mut Option<Thought>) -> Result<String, Fault> {
    match thought {
        Some(thought) => thought.await.map_err(Fault::new)?,
        None => future::pending().await,
    }
}
