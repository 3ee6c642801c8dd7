//! One client's socket: its greeting, its requests within the limits, and the news of its seat.

use std::future;
use std::sync::Arc;

use axum::extract::ws::{Message as Frame, WebSocket};
use tokio::sync::mpsc;
use tokio::time::{self, Instant};
use tokio_tungstenite::tungstenite;

use super::library::Library;
use super::limits::{
    LARGEST_REQUEST_KIB, MOST_TICKETS, Rate, TIME_BETWEEN_PINGS, TIME_TO_GREET, TIME_TO_IDLE, TIME_TO_TAKE_A_MESSAGE,
};
use super::phone::Phone;
use super::refusal::Refusal;
use crate::language::{Language, message};
use crate::protocol::{Choice, Reason, Reply, Request, Ticket, VERSION, Welcome};

/// A client that goes on and on at that rate is cut off.
const MOST_REFUSED_FOR_HASTE: u32 = 1000;

/// Where tables are kept.
pub(super) trait Venue: Send + Sync + 'static {
    /// Dropping it leaves the table.
    type Seat: Send + Sync;

    fn library(&self) -> &Arc<Library>;

    fn sit(
        self: &Arc<Self>,
        ticket: Ticket,
        name: Option<String>,
        after: Option<u32>,
    ) -> impl Future<Output = Result<Admission<Self::Seat>, Refusal>> + Send;

    /// Any other request. What it brings about must be in the seat's news by the time that it is answered.
    fn answer(
        self: &Arc<Self>,
        request: Request,
        seat: Option<&Self::Seat>,
    ) -> impl Future<Output = Result<Reply, Refusal>> + Send;

    /// What a phone's player is choosing, which may be a secret. Its cells are spots that the seat has now.
    fn note_a_choice(&self, _seat: &Self::Seat, _choice: &Choice) {}
}

/// A refusal in it is a goodbye. If it ends with none, the client may come back.
pub(super) type Feed = mpsc::Receiver<Result<Reply, Refusal>>;

pub(super) struct Admission<Seat> {
    pub(super) seat: Seat,
    pub(super) welcome: Welcome,
    /// The seating, and then the steps.
    pub(super) so_far: Vec<Reply>,
    pub(super) feed: Feed,
}

struct Connection<V: Venue> {
    socket: WebSocket,
    venue: Arc<V>,
    /// `None` until the `hello`.
    language: Option<Language>,
    seat: Option<(V::Seat, Feed)>,
    /// Only for the hand page.
    phone: Option<Box<Phone>>,
    rate: Rate,
    refused_for_haste: u32,
}

/// The end of a connection, perhaps with a last word.
struct Closed(Option<Refusal>);

impl From<Refusal> for Closed {
    fn from(goodbye: Refusal) -> Self {
        Self(Some(goodbye))
    }
}

pub(super) async fn serve<V: Venue>(socket: WebSocket, venue: Arc<V>) {
    let rate = Rate::of_requests();
    let mut connection =
        Connection { socket, venue, language: None, seat: None, phone: None, rate, refused_for_haste: 0 };
    if let Closed(Some(refusal)) = connection.run().await {
        connection.seat = None;
        let goodbye = Reply::Goodbye(refusal.in_words(connection.language.unwrap_or_default()));
        if connection.send(&goodbye).await.is_ok() && connection.send_a_frame(Frame::Close(None)).await.is_ok() {
            // To close with bytes unread would reset the connection, and could lose the goodbye.
            let _ =
                time::timeout(TIME_TO_GREET, async { while let Some(Ok(_)) = connection.socket.recv().await {} }).await;
        }
    }
}

impl<V: Venue> Connection<V> {
    async fn run(&mut self) -> Closed {
        let (mut alarm, mut owes_a_pong) = (Box::pin(time::sleep(TIME_TO_GREET)), false);
        loop {
            let outcome = tokio::select! {
                frame = self.socket.recv() => match frame {
                    Some(Ok(Frame::Text(text))) => {
                        let outcome = self.hear(&text).await;
                        owes_a_pong = false;
                        let wait = if self.seat.is_some() { TIME_BETWEEN_PINGS } else { TIME_TO_IDLE };
                        alarm.as_mut().reset(Instant::now() + wait);
                        outcome
                    }
                    Some(Ok(Frame::Ping(_) | Frame::Pong(_))) => {
                        owes_a_pong = false;
                        self.keep_to_the_rate().map(drop)
                    }
                    Some(Ok(Frame::Binary(_))) => Err(Closed(Some(Refusal::bad_request("it is not text")))),
                    Some(Err(error)) => Err(Closed(too_large(error))),
                    Some(Ok(Frame::Close(_))) | None => Err(Closed(None)),
                },
                news = next_of(&mut self.seat) => self.pass_on(news).await,
                glass = Phone::glass(self.phone.as_deref_mut()) => self.send(&glass).await,
                () = &mut alarm => match self.seat {
                    None => Err(Closed(Some(Refusal(Reason::Idle, message!("server-idle"))))),
                    Some(_) if owes_a_pong => Err(Closed(None)),
                    Some(_) => {
                        owes_a_pong = true;
                        alarm.as_mut().reset(Instant::now() + TIME_BETWEEN_PINGS);
                        self.send_a_frame(Frame::Ping(Default::default())).await
                    }
                },
            };
            let has_more_news = self.seat.as_ref().is_some_and(|(_, feed)| !feed.is_empty());
            if let Err(closed) = if outcome.is_ok() && !has_more_news { self.send_a_sheet().await } else { outcome } {
                return closed;
            }
        }
    }

    /// Says whether there is room for one more request now.
    fn keep_to_the_rate(&mut self) -> Result<bool, Closed> {
        let has_room = self.rate.allows(Instant::now().into_std());
        self.refused_for_haste =
            if has_room { self.refused_for_haste.saturating_sub(1) } else { self.refused_for_haste + 1 };
        if self.refused_for_haste > MOST_REFUSED_FOR_HASTE { Err(Closed(Some(too_fast()))) } else { Ok(has_room) }
    }

    async fn hear(&mut self, text: &str) -> Result<(), Closed> {
        let answer = match (self.keep_to_the_rate()?, serde_json::from_str(text), self.language) {
            (_, Ok(Request::Hello { protocol, language }), None) => self.greet(protocol, language.as_deref())?,
            (_, _, None) => return Err(Closed(Some(Refusal::bad_request("the first must be `hello`")))),
            (false, ..) => Err(too_fast()),
            (_, Err(error), _) => Err(Refusal::bad_request(error)),
            (_, Ok(Request::Hello { .. }), _) => Err(Refusal::bad_request("`hello` comes only once")),
            (_, Ok(Request::Sit { .. } | Request::Handset), _) if self.seat.is_some() => {
                Err(Refusal::bad_request("it has a seat already"))
            }
            (_, Ok(Request::Sit { ticket, name, after }), _) => match self.venue.sit(ticket, name, after).await {
                Ok(admission) => self.take_the_seat(admission).await.map(|()| Ok(Reply::Done))?,
                Err(refusal) => Err(refusal),
            },
            (_, Ok(Request::Handset), Some(language)) => {
                self.phone = Some(Box::new(Phone::new(self.venue.library(), language)));
                Ok(Reply::Done)
            }
            (_, Ok(Request::Choose(wanted)), _) => {
                Phone::choose(self.phone.as_deref_mut(), wanted).await.map(|choice| {
                    choice
                        .iter()
                        .zip(&self.seat)
                        .for_each(|(choice, (seat, _))| self.venue.note_a_choice(seat, choice));
                    Reply::Done
                })
            }
            (_, Ok(Request::Glass), _) => Phone::ask_for_the_glass(self.phone.as_deref_mut()).map(|()| Reply::Done),
            (_, Ok(Request::Peek(tickets)), _) if tickets.len() > MOST_TICKETS => {
                Err(Refusal::bad_request(format!("it has more than the limit of {MOST_TICKETS} links")))
            }
            (_, Ok(request), _) => self.venue.answer(request, self.seat.as_ref().map(|(seat, _)| seat)).await,
        };
        for _ in 0..self.seat.as_ref().map_or(0, |(_, feed)| feed.len()) {
            let news = next_of(&mut self.seat).await;
            self.pass_on(news).await?;
        }
        self.send_a_sheet().await?;
        let language = self.language.unwrap_or_default();
        self.send(&answer.unwrap_or_else(|refusal| Reply::Refused(refusal.in_words(language)))).await
    }

    fn greet(&mut self, protocol: u32, language: Option<&str>) -> Result<Result<Reply, Refusal>, Closed> {
        self.language = Some(language.and_then(Language::of_tag).unwrap_or_default());
        match protocol {
            VERSION => Ok(Ok(Reply::Done)),
            ..VERSION => Err(Closed(Some(Refusal(Reason::Version, message!("server-client-too-old"))))),
            _ => Err(Closed(Some(Refusal(Reason::Version, message!("server-too-old"))))),
        }
    }

    async fn take_the_seat(&mut self, admission: Admission<V::Seat>) -> Result<(), Closed> {
        let Admission { seat, welcome, so_far, feed } = admission;
        self.seat = Some((seat, feed));
        for news in [Reply::Welcome(welcome)].into_iter().chain(so_far) {
            self.pass_on(Some(Ok(news))).await?;
        }
        Ok(())
    }

    async fn pass_on(&mut self, news: Option<Result<Reply, Refusal>>) -> Result<(), Closed> {
        let news = news.ok_or(Closed(None))??;
        let unread = if let Some(phone) = &mut self.phone { phone.hear(news).await? } else { Some(news) };
        if let Some(news) = unread { self.send(&news).await } else { Ok(()) }
    }

    /// To a phone, if anything has changed.
    async fn send_a_sheet(&mut self) -> Result<(), Closed> {
        let sheet = Phone::new_sheet(self.phone.as_deref_mut()).await?;
        if let Some(sheet) = sheet { self.send(&sheet).await } else { Ok(()) }
    }

    async fn send(&mut self, reply: &Reply) -> Result<(), Closed> {
        self.send_a_frame(Frame::text(serde_json::to_string(reply).map_err(|_| Closed(None))?)).await
    }

    async fn send_a_frame(&mut self, frame: Frame) -> Result<(), Closed> {
        time::timeout(TIME_TO_TAKE_A_MESSAGE, self.socket.send(frame))
            .await
            .ok()
            .and_then(Result::ok)
            .ok_or(Closed(None))
    }
}

async fn next_of<Seat>(seat: &mut Option<(Seat, Feed)>) -> Option<Result<Reply, Refusal>> {
    match seat {
        Some((_, feed)) => feed.recv().await,
        None => future::pending().await,
    }
}

fn too_fast() -> Refusal {
    Refusal(Reason::TooFast, message!("server-too-fast"))
}

fn too_large(error: axum::Error) -> Option<Refusal> {
    let is_too_large = matches!(error.into_inner().downcast_ref(), Some(tungstenite::Error::Capacity(_)));
    is_too_large.then(|| Refusal::bad_request(format!("it is over the limit of {LARGEST_REQUEST_KIB} KiB")))
}
