//! Playing at a server's table.
//! Nothing here blocks but `Online::wait` and `call_and_wait`, which are for the command line.

mod commands;
mod connection;
pub(super) mod draft;
mod joining;
mod seat;
pub(super) mod tables;
#[cfg(all(test, feature = "net"))]
mod tests;
mod visit;

use std::mem;
use std::rc::Rc;
use std::time::Duration;

pub(crate) use self::commands::{OnlineCommand, OnlinePage};
pub(crate) use self::connection::Dialler;
use self::connection::{in_its_words, not_understood};
use self::draft::Draft;
pub(super) use self::joining::Joined;
use self::joining::{Guest, Joining};
pub(super) use self::seat::DistantSeat;
use self::seat::Report;
use self::tables::Tables;
pub(super) use self::visit::Visit;
use super::command::{Command, Exit, Page};
use super::notices::Notice;
use super::running::RunningGame;
use super::store::Store;
use crate::language::{Language, Message, message};
use crate::machine::TICKS_PER_SECOND;
use crate::protocol::{Link, Reply, Request, Secret};

const SLICE_OF_WAITING: Duration = Duration::from_millis(25);
/// A play script waits so long for a server that has gone. A window waits for ever.
const LONGEST_WAIT: Duration = Duration::from_secs(20);
/// One that is shorter is not worth a badge.
const OUTAGE_TO_TELL_OF: Duration = Duration::from_secs(1);
/// What the server sends wakes the console. These are for retries, and for clocks.
const TICKS_BETWEEN_TRIES: u32 = 5;
const TICKS_BETWEEN_LOOKS: u32 = TICKS_PER_SECOND / 2;

pub(crate) struct Online {
    store: Rc<Store>,
    /// `None` if the host has no network.
    dialler: Option<Dialler>,
    /// The live options that the command line has asked for, as `--set` takes them.
    pub(crate) switches: Vec<(String, String)>,
    /// Set when the player's turn begins, for a window that wants to flash.
    pub(crate) wants_attention: bool,
    /// With whether it is opening the table too.
    joining: Option<(Joining, bool)>,
    pub(super) visit: Option<Visit>,
    pub(super) tables: Tables,
    pub(super) draft: Draft,
    /// Whether the replay that has been asked for is to be watched, and not saved.
    is_to_watch: bool,
    events: Vec<Event>,
    failure: Option<Message>,
    waited: Duration,
}

/// What the console is to do.
pub(super) enum Event {
    Do(Command),
    Tell(Notice),
    /// With whether the player has just opened the table.
    Arrive(Box<Joined>, bool),
    CallToTheTable,
    Watch(String),
}

/// How the console stands.
pub(super) struct Scene<'a> {
    pub(super) running: &'a mut RunningGame,
    pub(super) front: Option<&'a Page>,
    pub(super) is_on_the_shelf: bool,
    /// That of the one who is playing, as a seat has it.
    pub(super) name: Option<&'a str>,
}

impl Online {
    pub(super) fn new(store: Rc<Store>, language: Language) -> Self {
        Self {
            dialler: store.host.network.clone().map(|network| Dialler { network, clock: store.host.clock, language }),
            store,
            switches: Vec::new(),
            wants_attention: false,
            joining: None,
            visit: None,
            tables: Tables::default(),
            draft: Draft::default(),
            is_to_watch: false,
            events: Vec::new(),
            failure: None,
            waited: Duration::ZERO,
        }
    }

    pub(crate) fn is_offered(&self) -> bool {
        self.dialler.is_some()
    }

    /// Sets out for a table, which takes the game's place once the server has given the seat.
    /// `device` is the key that a page has kept for the link. With none, the console keeps its own.
    pub(crate) fn join(&mut self, link: Link, device: Option<Secret>) {
        if let Some(dialler) = &self.dialler {
            self.begin(Joining::by_a_link(link, device, dialler), false);
        }
    }

    /// Takes the same seat afresh. Says whether there is one.
    pub(super) fn join_again(&mut self) -> bool {
        let ticket = self.seat().map(|seat| (seat.link.clone(), seat.device));
        ticket.map(|(link, device)| self.join(link, Some(device))).is_some()
    }

    fn begin(&mut self, joining: Joining, is_opening: bool) {
        self.open(OnlinePage::Connecting(joining.server.host().to_owned()));
        (self.joining, self.failure) = (Some((joining, is_opening)), None);
    }

    fn open(&mut self, page: impl Into<Page>) {
        self.events.push(Event::Do(Command::Open(page.into())));
    }

    pub(super) fn seat(&self) -> Option<&DistantSeat> {
        self.visit.as_ref().map(|visit| &visit.seat)
    }

    #[cfg(browser)]
    pub(crate) fn ticket(&self) -> Option<crate::protocol::Ticket> {
        self.seat().map(|seat| crate::protocol::Ticket { link: seat.link.secret, device: seat.device })
    }

    /// As the server has it, though the glass may still be showing the moves before.
    pub(crate) fn is_your_turn(&self) -> bool {
        self.seat().is_some_and(DistantSeat::must_act)
    }

    /// Whether some answer is still to come.
    pub(crate) fn is_busy(&self) -> bool {
        let is_asking = self.joining.is_some() || self.tables.is_busy();
        is_asking || !self.events.is_empty() || self.seat().is_some_and(DistantSeat::is_busy)
    }

    /// Why a table was not joined, why it was left, or why a move was refused.
    pub(crate) fn take_the_failure(&mut self) -> Option<Message> {
        self.failure.take()
    }

    /// Blocks for a moment, or until the server says something. It leaves a table whose server stays away.
    pub(crate) fn wait(&mut self) {
        match (&mut self.joining, &mut self.visit) {
            _ if !self.events.is_empty() => {}
            (Some((joining, _)), _) => joining.wait(SLICE_OF_WAITING),
            (_, Some(visit)) => visit.seat.wait(SLICE_OF_WAITING),
            _ => self.tables.wait(SLICE_OF_WAITING),
        }
        let cause = self.seat().and_then(|seat| seat.outage.as_ref()).map(|outage| outage.cause.clone());
        self.waited = if cause.is_some() { self.waited + SLICE_OF_WAITING } else { Duration::ZERO };
        cause.filter(|_| self.waited > LONGEST_WAIT).into_iter().for_each(|cause| self.leave(cause));
    }

    /// Once it is no longer busy, all that has happened at the table so far has been heard.
    pub(crate) fn sync(&mut self) {
        self.visit.iter_mut().for_each(|visit| visit.seat.ask(Request::Sync));
    }

    pub(super) fn tell_the_time(&mut self, running: &mut RunningGame) {
        if let Some(visit) = self.visit.as_mut().filter(|_| !running.is_a_replay()) {
            visit.seat.tell_the_time();
            visit.pass_on_the_news(&mut running.game);
        }
    }

    /// Call after each tick.
    pub(super) fn follow_the_machine(&mut self, running: &RunningGame, has_menus: bool) {
        let visit = self.visit.as_mut().filter(|_| !running.is_a_replay());
        if visit.is_some_and(|visit| visit.take_the_wish(&running.game)) && has_menus {
            let exit = Exit::Cartridge(running.game.cartridge.origin.clone(), None);
            self.events.push(Event::Do(Command::Leave(exit)));
        }
    }

    /// Hears what has come, and sends what is due.
    pub(super) fn update(&mut self, mut scene: Scene<'_>) -> Vec<Event> {
        let Some(dialler) = &mut self.dialler else { return Vec::new() };
        dialler.language = scene.running.language();
        let dialler = dialler.clone();
        // Until its page is open, nobody can have closed it.
        if self.events.is_empty() {
            self.follow_the_joining(&scene, &dialler);
        }
        self.follow_the_visit(&mut scene, &dialler);
        match scene.is_on_the_shelf {
            true => self.tables.follow(&self.store, &dialler),
            false => self.tables = Tables::default(),
        }
        mem::take(&mut self.events)
    }

    fn follow_the_joining(&mut self, scene: &Scene<'_>, dialler: &Dialler) {
        let is_awaited = matches!(scene.front, Some(Page::Online(OnlinePage::Connecting(_))));
        let Some((mut joining, is_opening)) = self.joining.take().filter(|_| is_awaited) else { return };
        match joining.poll(&Guest { store: &self.store, dialler, name: scene.name, switches: &self.switches }) {
            Ok(None) => self.joining = Some((joining, is_opening)),
            Ok(Some(joined)) => self.events.push(Event::Arrive(joined, is_opening)),
            Err(why) => self.fail_to_join(why, is_opening),
        }
    }

    pub(super) fn fail_to_join(&mut self, why: Message, is_opening: bool) {
        let title = if is_opening { message!("online-not-opened") } else { message!("online-not-joined") };
        self.events.push(Event::Do(Command::TurnTo(Page::Refusal(title, why.clone()))));
        self.failure = Some(why);
    }

    fn follow_the_visit(&mut self, Scene { running, front, .. }: &mut Scene<'_>, dialler: &Dialler) {
        let Some(visit) = &mut self.visit else { return };
        let is_running = front.is_none() && !running.is_a_replay();
        visit.seat.speak(dialler.language);
        visit.keep_time(is_running, dialler.stopwatch());
        while let Some(report) = self.visit.as_mut().and_then(|visit| visit.seat.poll()) {
            match report {
                Report::Seated => {}
                Report::Answer(request, answer) => self.take_up(request, answer, running, *front),
                Report::Ended(why) => self.leave(why),
            }
        }
        let Some(visit) = &mut self.visit else { return };
        if !running.is_a_replay() {
            visit.pass_on_the_news(&mut running.game);
        }
        self.wants_attention |= visit.notice_a_new_turn();
        if visit.take_the_call(|| !is_running || running.game.waits_for_a_person()) {
            self.events.push(Event::CallToTheTable);
        }
    }

    fn take_up(&mut self, request: Request, answer: Reply, running: &RunningGame, front: Option<&Page>) {
        let Some(visit) = &mut self.visit else { return };
        // One who has gone on to something else is not taken away from it.
        let is_awaited = matches!(front, Some(Page::Online(OnlinePage::ThisTable)));
        let outcome = match (request, answer) {
            (Request::Move { .. } | Request::Rematch, Reply::Refused(refused)) if front.is_none() => {
                self.failure = Some(in_its_words(&refused.text));
                return visit.refuse_the_wish(format!("{:.300}", refused.text));
            }
            (request, Reply::Refused(refused)) => {
                if let Request::Move { .. } | Request::Rematch = request {
                    visit.refuse_the_wish(format!("{:.300}", refused.text));
                }
                Err(in_its_words(&refused.text))
            }
            (Request::AddDevice, Reply::Device(secret)) => {
                let page = OnlinePage::Device(Link { server: visit.seat.link.server.clone(), secret });
                return self.events.extend(is_awaited.then(|| Event::Do(Command::Open(page.into()))));
            }
            (Request::Replay, Reply::Replay(script)) if self.is_to_watch => {
                return self.events.extend(is_awaited.then_some(Event::Watch(script)));
            }
            (Request::Replay, Reply::Replay(script)) => {
                self.save(&running.game.cartridge.catalogue.id, "play", &script)
            }
            (Request::Resign | Request::Rematch | Request::StandIn(_), Reply::Done) => {
                return self.events.extend(is_awaited.then_some(Event::Do(Command::PlayOn)));
            }
            (_, Reply::Done) => Ok(()),
            _ => Err(not_understood()),
        };
        outcome.unwrap_or_else(|why| self.open(Page::Refusal(message!("online-not-done"), why)));
    }

    fn leave(&mut self, why: Message) {
        (self.visit, self.failure) = (None, Some(why.clone()));
        self.events.push(Event::Do(Command::Leave(Exit::Shelf)));
        self.open(Page::Refusal(message!("online-left"), why));
    }

    /// The id of the cartridge of each table that waits for the player; `None` if there is no network.
    pub(super) fn tables_waiting(&self) -> Option<Vec<String>> {
        self.is_offered().then(|| self.tables.waiting())
    }

    /// An icon and a few words, while the server is away.
    pub(super) fn badge(&self) -> Option<(&'static str, Message)> {
        let outage = self.seat()?.outage.as_ref()?;
        (outage.began.elapsed() > OUTAGE_TO_TELL_OF).then(|| ("online", message!("online-reconnecting")))
    }

    pub(super) fn quiet_ticks(&self) -> Option<u32> {
        let has_a_clock = self.seat().is_some_and(|seat| seat.seconds_left().is_some());
        match self.is_busy() {
            true => Some(if self.events.is_empty() { TICKS_BETWEEN_TRIES } else { 0 }),
            false => (has_a_clock || !self.tables.listed.is_empty()).then_some(TICKS_BETWEEN_LOOKS),
        }
    }
}
