//! All the tables of a server. It finds a link's table, wakes it, and passes requests on.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::mpsc;

use super::Settings;
use super::bots::Bots;
use super::database::Database;
use super::history::History;
use super::record::{self, Time};
use super::rows::{self, TableId};
use super::table::{self, Mailbox, Place};
use super::{invitations, opening};
use crate::diagnostics::Fault;
use crate::host::lock;
use crate::language::{Language, message};
use crate::net::connection::{Admission, Venue};
use crate::net::library::Library;
use crate::net::limits::Rate;
use crate::net::random;
use crate::net::refusal::Refusal;
use crate::net::worker::Worker;
use crate::protocol::{Reason, Reply, Request, Secret, Summary, Ticket, Welcome};

const TIME_BETWEEN_ROUNDS: Duration = Duration::from_millis(500);
/// After a long time away many are due at once, and they must not all be in memory together.
const MOST_WOKEN_IN_A_ROUND: usize = 50;
/// Those that are awake are among them, and are passed over.
const MOST_FOUND_IN_A_ROUND: u32 = 2000;

pub(super) struct Registry {
    pub(super) database: Database,
    pub(super) library: Arc<Library>,
    pub(super) bots: Arc<Bots>,
    /// It makes QR codes, which anyone may ask for, so nothing else waits behind them.
    coder: Worker<()>,
    pub(super) started: Time,
    pub(super) tables: AtomicUsize,
    most_tables: usize,
    /// `None` unless those with no key may open tables.
    strangers: Option<Mutex<Rate>>,
    awake: Mutex<HashMap<TableId, Mailbox>>,
}

impl Registry {
    pub(super) async fn new(database: Database, library: Arc<Library>, settings: &Settings) -> Result<Self, Fault> {
        Ok(Self {
            tables: AtomicUsize::new(database.read(rows::count_the_tables).await? as usize),
            database,
            library,
            bots: Bots::start()?,
            coder: Worker::start(|| ())?,
            started: record::now(),
            most_tables: settings.most_tables,
            strangers: settings.is_open.then(|| Mutex::new(Rate::of_strangers_tables())),
            awake: Mutex::default(),
        })
    }

    fn wake(self: &Arc<Self>, id: TableId) -> Mailbox {
        let mut awake = lock(&self.awake);
        if let Some(mailbox) = awake.get(&id).filter(|mailbox| !mailbox.is_closed()) {
            return mailbox.clone();
        }
        let (mailbox, visits) = mpsc::unbounded_channel();
        tokio::spawn(table::run(Arc::clone(self), id, visits));
        awake.entry(id).insert_entry(mailbox).get().clone()
    }

    /// Says whether it may, which it may not while anyone is on the way to it.
    pub(super) fn put_to_sleep(&self, id: TableId, has_visits: impl FnOnce() -> bool) -> bool {
        let mut awake = lock(&self.awake);
        let may_sleep = awake.get(&id).is_none_or(|mailbox| mailbox.strong_count() == 1) && !has_visits();
        if may_sleep {
            awake.remove(&id);
        }
        may_sleep
    }

    /// For bots, turn limits and old tables that nobody is at. A table that is awake keeps its own time.
    pub(super) async fn wake_those_that_are_due(self: Arc<Self>) {
        loop {
            let due = self
                .database
                .read(|database| rows::tables_that_are_due(database, record::now(), MOST_FOUND_IN_A_ROUND));
            let asleep = due.await.into_iter().flatten().filter(|id| !lock(&self.awake).contains_key(id));
            asleep.take(MOST_WOKEN_IN_A_ROUND).for_each(|id| drop(self.wake(id)));
            tokio::time::sleep(TIME_BETWEEN_ROUNDS).await;
        }
    }

    fn is_the_key(&self, key: Option<Secret>) -> bool {
        key.map(random::hash) == Some(random::hash(self.database.key))
    }

    fn may_open(&self, key: Option<Secret>) -> Result<(), Refusal> {
        let may_open = self.strangers.is_some() || self.is_the_key(key);
        may_open.then_some(()).ok_or_else(|| Refusal(Reason::NeedsTheKey, message!("server-needs-the-key")))
    }

    async fn open(
        self: &Arc<Self>,
        key: Option<Secret>,
        cartridge: &str,
        options: Vec<(String, String)>,
    ) -> Result<Reply, Refusal> {
        self.may_open(key)?;
        if !self.is_the_key(key) && self.strangers.as_ref().is_some_and(|rate| !lock(rate).allows(Instant::now())) {
            return Err(Refusal(Reason::Full, message!("server-too-many-new-tables")));
        }
        let opened = match self.tables.fetch_add(1, Ordering::Relaxed) < self.most_tables {
            true => opening::open(self, cartridge, options).await,
            false => Err(Refusal(Reason::Full, message!("server-full", most = self.most_tables))),
        };
        opened.inspect_err(|_| _ = self.tables.fetch_sub(1, Ordering::Relaxed))
    }

    async fn peek(&self, tickets: Vec<Ticket>) -> Result<Reply, Refusal> {
        let summary = |database: &_, Ticket { link, device }| {
            let now = record::now();
            let Some(row) = rows::link(database, random::hash(link), now)? else { return Ok(None) };
            let holder = random::holder(row.device, device);
            Ok(rows::record(database, row.table)?.map(|record| {
                let (seating, to_move, limit) = (record.seating(now, |_| false), record.to_move, record.limit);
                Summary {
                    cartridge: record.cartridge,
                    fingerprint: None,
                    seat: row.seat,
                    holder,
                    seating,
                    to_move,
                    limit,
                }
            }))
        };
        let all = self.database.read(move |database| tickets.into_iter().map(|it| summary(database, it)).collect());
        let mut all: Vec<Option<Summary>> = all.await?;
        for summary in all.iter_mut().flatten() {
            let loaded = self.library.game(&summary.cartridge, Language::English).await;
            summary.fingerprint = loaded.ok().map(|loaded| loaded.fingerprint);
        }
        Ok(Reply::Tables(all))
    }

    async fn replay(&self, place: &Place) -> Result<Reply, Refusal> {
        let id = place.table;
        let record =
            self.database.read(move |database| rows::record(database, id)).await?.ok_or_else(Refusal::wrong_link)?;
        let steps = match (record.to_move, record.dealt_before) {
            (None, _) => record.dealt_at..=record.step,
            (_, Some(before)) => before..=record.dealt_at - 1,
            _ => return Err(Refusal::not_allowed(message!("server-no-replay-yet"))),
        };
        let _turn = place.wait_to_look_back().await;
        let history = History::read(self, id, &place.loaded.game, &record.options, steps).await?;
        Ok(Reply::Replay(history.aside(move |history| history.replay(&record)).await?))
    }
}

impl Venue for Registry {
    type Seat = Place;

    fn library(&self) -> &Arc<Library> {
        &self.library
    }

    async fn sit(
        self: &Arc<Self>,
        ticket: Ticket,
        name: Option<String>,
        after: Option<u32>,
    ) -> Result<Admission<Place>, Refusal> {
        let link = random::hash(ticket.link);
        let row = self.database.read(move |database| rows::link(database, link, record::now())).await?;
        let id = row.ok_or_else(Refusal::wrong_link)?.table;
        let (place, record, seating, feed) = table::join(self.wake(id), ticket, name, after.is_none()).await?;
        // The table goes on meanwhile, and what it does waits in the feed.
        let (seat, loaded) = (place.seat, &place.loaded);
        let turn = place.wait_to_look_back().await;
        let history = History::read(self, id, &loaded.game, &record.options, record.dealt_at..=record.step).await?;
        let welcome = Welcome {
            cartridge: record.cartridge.clone(),
            fingerprint: loaded.fingerprint,
            table: record.mark,
            seat,
            is_a_room: false,
        };
        let mut steps = history.aside(move |history| history.steps_for(seat, after, &record)).await?;
        drop(turn);
        steps.iter_mut().for_each(|step| step.seconds_left = seating.seconds_left);
        let so_far = [Reply::Seating(seating)].into_iter().chain(steps.into_iter().map(Reply::Step)).collect();
        Ok(Admission { seat: place, welcome, so_far, feed })
    }

    async fn answer(self: &Arc<Self>, request: Request, place: Option<&Place>) -> Result<Reply, Refusal> {
        match (request, place) {
            (Request::Open { key, cartridge, options }, _) => self.open(key, &cartridge, options).await,
            (Request::MayOpen { key }, _) => self.may_open(key).map(|()| Reply::Done),
            (Request::Form { key, cartridge, options, language }, _) => {
                self.may_open(key)?;
                invitations::form(&self.library, &cartridge, options, language).await
            }
            (Request::Code(link), _) => invitations::code(&self.coder, &link).await,
            (Request::Peek(tickets), _) => self.peek(tickets).await,
            (Request::Replay, Some(place)) => self.replay(place).await,
            (request, Some(place)) => place.ask(request).await,
            (_, None) => Err(Refusal::bad_request("it needs a seat, which `sit` takes")),
        }
    }
}
