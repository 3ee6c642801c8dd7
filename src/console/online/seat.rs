//! A seat at a server's table, which outlasts its connections.

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use super::connection::{Connection, Dialler, Heard, Stopwatch, in_its_words};
use crate::cores::tabletop::news::{Arrival, News, Seating, Sitter};
use crate::language::{Language, Message, message};
use crate::protocol::{Link, Reason, Reply, Request, Secret, Ticket, Welcome};

/// The pause before the next try is this share of the time without a server, within these bounds.
const SHARE_OF_AN_OUTAGE: u32 = 8;
const SHORTEST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(15);
/// So that no server can hold the window up. Each message wakes it, so the rest are not forgotten.
const MOST_HEARD_AT_ONCE: usize = 512;

pub(crate) struct DistantSeat {
    dialler: Dialler,
    pub(super) link: Link,
    pub(super) device: Secret,
    name: Option<String>,
    /// That of the cartridge here.
    fingerprint: u32,
    connection: Option<Connection>,
    is_seated: bool,
    pub(super) outage: Option<Outage>,
    welcome: Option<Welcome>,
    seating: Seating,
    /// Since the seating's clock was read.
    clock: Stopwatch,
    /// The number of the last step, and who must move after it.
    latest: Option<(u32, Option<usize>)>,
    /// Whether its turn has begun since this was last taken.
    pub(super) has_a_new_turn: bool,
    /// They are asked one by one, and again on a new connection until they are answered.
    requests: VecDeque<Request>,
    /// What the machine has yet to be told.
    pub(super) news: Vec<News>,
}

pub(super) struct Outage {
    pub(super) cause: Message,
    pub(super) began: Stopwatch,
    tried: Stopwatch,
}

pub(super) enum Report {
    Seated,
    Answer(Request, Reply),
    /// Trying again would not help.
    Ended(Message),
}

impl DistantSeat {
    /// It asks for the seat on a connection that is free.
    pub(super) fn take(
        (dialler, connection): (Dialler, Connection),
        (link, device): (Link, Secret),
        name: Option<String>,
        fingerprint: u32,
    ) -> Self {
        let mut seat = Self {
            clock: dialler.stopwatch(),
            dialler,
            link,
            device,
            name,
            fingerprint,
            connection: None,
            is_seated: false,
            outage: None,
            welcome: None,
            seating: Seating::default(),
            latest: None,
            has_a_new_turn: false,
            requests: VecDeque::new(),
            news: Vec::new(),
        };
        seat.sit_on(connection);
        seat
    }

    fn sit_on(&mut self, mut connection: Connection) {
        let (ticket, after) = (Ticket { link: self.link.secret, device: self.device }, self.latest.map(|it| it.0));
        connection.ask(Request::Sit { ticket, name: self.name.clone(), after });
        (self.connection, self.is_seated) = (Some(connection), false);
    }

    /// The language of refusals is set once for each connection.
    pub(super) fn speak(&mut self, language: Language) {
        if mem::replace(&mut self.dialler.language, language) != language {
            self.sit_on(self.dialler.connect(&self.link.server));
        }
    }

    /// `None` for a watcher.
    pub(crate) fn number(&self) -> Option<usize> {
        self.welcome.as_ref()?.seat
    }

    /// Whether the game is on a television in the same room, which does not keep it as a server does.
    pub(crate) fn is_in_a_room(&self) -> bool {
        self.welcome.as_ref().is_some_and(|welcome| welcome.is_a_room)
    }

    pub(crate) fn sitters(&self) -> &[Sitter] {
        &self.seating.seats
    }

    pub(crate) fn own_sitter(&self) -> Option<&Sitter> {
        self.sitters().get(self.number()?)
    }

    /// `None` once the game is over.
    pub(crate) fn to_move(&self) -> Option<usize> {
        self.latest?.1
    }

    pub(crate) fn must_act(&self) -> bool {
        self.to_move() == self.number() && self.own_sitter().is_some_and(|own| own.played_by().is_none())
    }

    pub(crate) fn seconds_left(&self) -> Option<u32> {
        let gone = u32::try_from(self.clock.elapsed().as_secs()).unwrap_or(u32::MAX);
        Some(self.seating.seconds_left?.saturating_sub(gone))
    }

    /// For a machine whose own count of the time has gone astray.
    pub(super) fn tell_the_time(&mut self) {
        if let Some(seconds) = self.seconds_left() {
            self.news.push(News::Seating(Seating { seconds_left: Some(seconds), ..self.seating.clone() }));
        }
    }

    /// What a machine is switched on with, in place of all the news so far.
    pub(super) fn arrival(&mut self) -> Option<Arrival> {
        let mut steps = self.news.drain(..).filter_map(|news| if let News::Step(it) = news { Some(it) } else { None });
        let (Welcome { table, seat, .. }, step) = (self.welcome.clone()?, steps.next()?);
        Some(Arrival { table: table.into(), seat, seating: self.seating.clone(), step, coming: steps.collect() })
    }

    pub(super) fn ask(&mut self, request: Request) {
        self.requests.push_back(request);
    }

    pub(super) fn requests(&self) -> impl Iterator<Item = &Request> {
        self.requests.iter()
    }

    pub(super) fn is_busy(&self) -> bool {
        !self.is_seated || !self.requests.is_empty()
    }

    /// Blocks until there is something to hear, or for that long.
    pub(super) fn wait(&mut self, patience: Duration) {
        match &mut self.connection {
            Some(connection) => connection.wait(patience),
            None => self.dialler.network.wait(patience),
        }
    }

    /// Does what is due, without waiting. Call it until it has nothing to report.
    pub(super) fn poll(&mut self) -> Option<Report> {
        if self.connection.is_none() && self.outage.as_ref().is_some_and(Outage::is_time_to_try) {
            self.sit_on(self.dialler.connect(&self.link.server));
        }
        for _ in 0..MOST_HEARD_AT_ONCE {
            let connection = self.connection.as_mut()?;
            if let Some(request) = self.requests.front().filter(|_| connection.is_free()) {
                connection.ask(request.clone());
            }
            match connection.hear()? {
                Heard::News(news) if let Err(why) = self.follow(&news) => return Some(Report::Ended(why)),
                Heard::News(Reply::Step(step)) => self.news.push(News::Step(step)),
                Heard::News(Reply::Seating(seating)) => self.news.push(News::Seating(seating)),
                Heard::News(_) => {}
                Heard::Answer(Request::Sit { .. }, Reply::Refused(refused)) => match refused.reason {
                    Reason::Trouble | Reason::Full if self.latest.is_some() => self.lose(in_its_words(&refused.text)),
                    _ => return Some(Report::Ended(in_its_words(&refused.text))),
                },
                Heard::Answer(Request::Sit { .. }, _) => {
                    self.news.extend(self.outage.take().map(|_| News::Connected(true)));
                    self.is_seated = true;
                    return Some(Report::Seated);
                }
                Heard::Answer(request, answer) => {
                    self.requests.pop_front();
                    return Some(Report::Answer(request, answer));
                }
                Heard::Lost(cause) => self.lose(cause),
                Heard::Goodbye(why) => return Some(Report::Ended(why)),
            }
        }
        None
    }

    fn follow(&mut self, news: &Reply) -> Result<(), Message> {
        let had_to_act = self.must_act();
        match news {
            Reply::Welcome(welcome) if welcome.fingerprint != self.fingerprint => {
                return Err(message!("online-another-version"));
            }
            Reply::Welcome(welcome) => self.welcome = Some(welcome.clone()),
            Reply::Step(step) if self.latest.is_some_and(|(number, _)| step.number <= number) => {
                return Err(message!("online-went-back"));
            }
            Reply::Step(step) => {
                (self.latest, self.seating.seconds_left) = (Some((step.number, step.to_move)), step.seconds_left);
            }
            Reply::Seating(seating) => self.seating = seating.clone(),
            _ => return Ok(()),
        }
        self.clock.restart();
        self.has_a_new_turn |= self.must_act() && !had_to_act;
        Ok(())
    }

    fn lose(&mut self, cause: Message) {
        self.news.extend(self.outage.is_none().then_some(News::Connected(false)));
        let tried = self.dialler.stopwatch();
        let began = self.outage.as_ref().map_or(tried, |outage| outage.began);
        (self.connection, self.is_seated, self.outage) = (None, false, Some(Outage { cause, began, tried }));
    }
}

impl Outage {
    fn is_time_to_try(&self) -> bool {
        self.tried.elapsed() >= (self.began.elapsed() / SHARE_OF_AN_OUTAGE).clamp(SHORTEST_PAUSE, LONGEST_PAUSE)
    }
}
