//! A server with one table, in which the first seat is the console's, and a clock that moves only when it is told to.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};
use std::time::Duration;

use jiff::civil::DateTime;

use crate::cartridge::Cartridge;
use crate::cores::tabletop::Entropy;
use crate::cores::tabletop::hosted::{Entry, Referee};
use crate::cores::tabletop::news::{self, Cause, Seating, Sitter, Step};
use crate::cores::{self, Setup};
use crate::diagnostics::Fault;
use crate::host::{Host, Network, Socket};
use crate::protocol::{Holder, Link, Reason, Refused, Reply, Request, Secret, Summary, Welcome};

thread_local!(static NOW: Cell<DateTime> = const { Cell::new(DateTime::constant(2000, 1, 1, 12, 0, 0, 0)) });

type Line = RefCell<VecDeque<Result<String, String>>>;

pub(super) struct Table {
    cartridge: &'static str,
    pub(super) fingerprint: u32,
    pub(super) referee: Box<dyn Referee>,
    steps: Vec<Step>,
    pub(super) seating: Seating,
    /// All but the greetings.
    pub(super) requests: Vec<Request>,
    pub(super) connections: u32,
    pub(super) is_away: bool,
    pub(super) is_deleted: bool,
    /// The next requests get these, and are not obeyed.
    pub(super) refusals: Vec<Reason>,
    seated: Weak<Line>,
}

#[derive(Clone)]
pub(super) struct Mock(pub(super) Rc<RefCell<Table>>);

struct Wire(Mock, Rc<Line>);

pub(super) fn pass(time: Duration) {
    NOW.set(NOW.get() + time);
}

pub(super) fn link() -> Link {
    Link { server: "https://example.org".parse().unwrap(), secret: Secret([1; 16]) }
}

fn say(line: &Line, reply: &Reply) {
    line.borrow_mut().push_back(Ok(serde_json::to_string(reply).unwrap()));
}

impl Mock {
    /// For two people.
    pub(super) fn of(id: &'static str) -> Self {
        let cartridge = Cartridge::bundled(id).unwrap();
        let options = Setup::default().option("seats", "human,human").resolve_options(&cartridge).unwrap();
        let game = cores::host(&cartridge).unwrap();
        let deal = game.deal(&options, 0, Entropy([0; 16])).unwrap();
        let seats = [true, false].map(|is_taken| Sitter { is_taken, is_here: is_taken, ..Sitter::default() });
        let mut table = Table {
            cartridge: id,
            fingerprint: news::fingerprint(&cartridge),
            referee: game.referee(&options, &deal).unwrap(),
            steps: Vec::new(),
            seating: Seating { seats: seats.into(), seconds_left: None },
            requests: Vec::new(),
            connections: 0,
            is_away: false,
            is_deleted: false,
            refusals: Vec::new(),
            seated: Weak::new(),
        };
        table.take_a_step(Cause::Deal);
        let mock = Self(Rc::new(RefCell::new(table)));
        mock.play_for(1);
        mock
    }

    pub(super) fn host(&self) -> Host {
        Host { network: Some(Rc::new(self.clone())), clock: || NOW.get(), ..Host::in_memory() }
    }

    /// Until it is the other's turn.
    pub(super) fn play_for(&self, seat: usize) {
        let mut table = self.0.borrow_mut();
        while table.referee.to_move() == Some(seat) {
            let text = table.referee.idle_move();
            table.play(seat, text);
        }
    }

    /// Those so far, as JSON.
    pub(super) fn requests(&self, kind: &str) -> Vec<String> {
        let all = Vec::from_iter(self.0.borrow().requests.iter().map(|it| serde_json::to_string(it).unwrap()));
        all.into_iter().filter(|json| json.trim_start_matches(['{', '"']).starts_with(kind)).collect()
    }
}

impl Table {
    pub(super) fn tell(&self, news: &Reply) {
        self.seated.upgrade().inspect(|line| say(line, news));
    }

    pub(super) fn hang_up(&mut self) {
        std::mem::take(&mut self.seated).upgrade().inspect(|line| *line.borrow_mut() = [Err("gone".into())].into());
    }

    pub(super) fn resign(&mut self, seat: usize) {
        self.referee.enter(&Entry::Resignation { seat }).unwrap();
        self.seating.seats[seat].has_resigned = true;
        self.tell(&Reply::Seating(self.seating.clone()));
        self.take_a_step(Cause::Resignation { seat });
    }

    fn play(&mut self, seat: usize, text: String) {
        self.referee.enter(&Entry::Move { seat, text, stir: Entropy([0; 16]), is_late: false }).unwrap();
        self.take_a_step(Cause::Move { seat });
    }

    fn take_a_step(&mut self, cause: Cause) {
        let Self { referee, seating: Seating { seconds_left, .. }, .. } = self;
        let (number, view) = (self.steps.len() as u32 + 1, referee.view(Some(0)));
        let (to_move, winners, seconds_left) = (referee.to_move(), referee.winners(), *seconds_left);
        let step = Step { number, dealt_at: 1, cause, to_move, winners, seconds_left, is_old: false, view };
        self.tell(&Reply::Step(step.clone()));
        self.steps.push(step);
    }

    fn answer(&mut self, request: Request, line: &Rc<Line>) -> Reply {
        let (cartridge, fingerprint, seating) = (self.cartridge.to_owned(), self.fingerprint, self.seating.clone());
        self.requests.push(request.clone());
        match request {
            _ if let Some(reason) = self.refusals.pop() => {
                return Reply::Refused(Refused { reason, text: "Not now.".to_owned() });
            }
            Request::Open { .. } => {
                return Reply::Opened {
                    seats: vec![Some(link().secret), Some(Secret([2; 16]))],
                    watch: Secret([3; 16]),
                };
            }
            Request::Peek(tickets) => {
                let (seat, holder, to_move, fingerprint) =
                    (Some(0), Holder::You, self.referee.to_move(), Some(fingerprint));
                let summary = Summary { cartridge, fingerprint, seat, holder, seating, to_move, limit: 0 };
                return Reply::Tables(vec![Some(summary).filter(|_| !self.is_deleted); tickets.len()]);
            }
            Request::Sit { after, .. } => {
                self.seated = Rc::downgrade(line);
                self.tell(&Reply::Welcome(Welcome {
                    cartridge,
                    fingerprint,
                    table: 7,
                    seat: Some(0),
                    is_a_room: false,
                }));
                self.tell(&Reply::Seating(seating));
                for step in &self.steps[after.unwrap_or(0) as usize..] {
                    self.tell(&Reply::Step(Step { seconds_left: self.seating.seconds_left, ..step.clone() }));
                }
            }
            Request::Move { after, text } if after as usize == self.steps.len() => self.play(0, text),
            Request::Sync => self.tell(&Reply::Seating(seating)),
            Request::Resign => self.resign(0),
            Request::AddDevice => return Reply::Device(Secret([4; 16])),
            _ => {}
        }
        Reply::Done
    }
}

impl Network for Mock {
    fn connect(&self, _: &str) -> Box<dyn Socket> {
        self.0.borrow_mut().connections += 1;
        let line = VecDeque::from_iter(self.0.borrow().is_away.then(|| Err("it is away".to_owned())));
        Box::new(Wire(self.clone(), Rc::new(RefCell::new(line))))
    }

    fn random_bytes(&self) -> Result<[u8; 16], Fault> {
        Ok([0x80 + self.0.borrow().connections as u8; 16])
    }
}

impl Socket for Wire {
    fn send(&self, text: String) {
        let mut table = self.0.0.borrow_mut();
        match serde_json::from_str(&text).unwrap() {
            _ if table.is_away => {}
            Request::Hello { .. } => say(&self.1, &Reply::Done),
            request => say(&self.1, &table.answer(request, &self.1)),
        }
    }

    fn receive(&self, patience: Duration) -> Option<Result<String, String>> {
        assert!(patience.is_zero(), "a window must never wait");
        self.1.borrow_mut().pop_front()
    }
}
