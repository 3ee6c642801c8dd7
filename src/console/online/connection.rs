//! One socket to a server: the greeting, one request at a time, and the news that comes besides.

use std::rc::Rc;
use std::time::Duration;

use jiff::civil::DateTime;

use crate::host::{Network, Socket};
use crate::language::{Language, Message, message};
use crate::protocol::{Reason, Reply, Request, Server, VERSION};

/// With a request unanswered and nothing else heard for so long, the line is dead.
const TIME_TO_ANSWER: Duration = Duration::from_secs(15);
const TIME_TO_SLOW_DOWN: Duration = Duration::from_millis(50);
/// A call that is cut off sooner than this is made again.
const TIME_TO_CALL_AGAIN: Duration = Duration::from_secs(2);

/// All that it takes to reach a server.
#[derive(Clone)]
pub(crate) struct Dialler {
    pub(crate) network: Rc<dyn Network>,
    pub(crate) clock: fn() -> DateTime,
    /// For the words of refusals.
    pub(crate) language: Language,
}

/// By the host's clock, which goes on while a page is hidden or a computer sleeps.
#[derive(Clone, Copy)]
pub(super) struct Stopwatch {
    clock: fn() -> DateTime,
    started: DateTime,
}

/// Dropping it closes it.
pub(super) struct Connection {
    server: Server,
    socket: Box<dyn Socket>,
    is_greeted: bool,
    asked: Option<Request>,
    /// Since the request was refused as too fast.
    held_back: Option<Stopwatch>,
    silence: Stopwatch,
    /// What came while it was waited on.
    unread: Option<Result<String, String>>,
}

pub(super) enum Heard {
    News(Reply),
    Answer(Request, Reply),
    /// Another connection may fare better.
    Lost(Message),
    Goodbye(Message),
}

/// A connection that is made for one request.
pub(super) struct Call {
    pub(super) connection: Connection,
    dialler: Dialler,
    request: Request,
    retries: u32,
    began: Stopwatch,
}

impl Dialler {
    pub(super) fn stopwatch(&self) -> Stopwatch {
        Stopwatch { clock: self.clock, started: (self.clock)() }
    }

    pub(super) fn connect(&self, server: &Server) -> Connection {
        let (socket, silence, server) = (self.network.connect(&server.socket()), self.stopwatch(), server.clone());
        let connection =
            Connection { server, socket, is_greeted: false, asked: None, held_back: None, silence, unread: None };
        connection.send(&Request::Hello { protocol: VERSION, language: Some(self.language.code().to_owned()) });
        connection
    }

    /// Only a request that changes nothing may have `retries`.
    pub(super) fn call(&self, server: &Server, request: Request, retries: u32) -> Call {
        let mut connection = self.connect(server);
        connection.ask(request.clone());
        Call { connection, dialler: self.clone(), request, retries, began: self.stopwatch() }
    }

    /// Blocks until the call is over, which only the command line may do.
    #[cfg(feature = "net")]
    pub(crate) fn call_and_wait(&self, server: &Server, request: Request) -> Result<Reply, Message> {
        let mut call = self.call(server, request, 0);
        loop {
            call.connection.wait(super::SLICE_OF_WAITING);
            if let Some(answer) = call.poll() {
                return answer;
            }
        }
    }
}

impl Stopwatch {
    /// A clock that is put back makes things happen early, and never late.
    pub(super) fn elapsed(self) -> Duration {
        (self.clock)().duration_since(self.started).unsigned_abs()
    }

    pub(super) fn restart(&mut self) {
        self.started = (self.clock)();
    }
}

impl Connection {
    pub(super) fn is_free(&self) -> bool {
        self.asked.is_none()
    }

    pub(super) fn ask(&mut self, request: Request) {
        self.send(&request);
        self.asked = Some(request);
        self.silence.restart();
    }

    fn send(&self, request: &Request) {
        self.socket.send(serde_json::to_string(request).unwrap_or_default());
    }

    /// Blocks until there is something to hear, or for that long.
    pub(super) fn wait(&mut self, patience: Duration) {
        self.unread = self.unread.take().or_else(|| self.socket.receive(patience));
    }

    pub(super) fn hear(&mut self) -> Option<Heard> {
        if self.held_back.take_if(|since| since.elapsed() >= TIME_TO_SLOW_DOWN).is_some() {
            self.asked.iter().for_each(|request| self.send(request));
        }
        loop {
            let text = match self.unread.take().or_else(|| self.socket.receive(Duration::ZERO)) {
                Some(Ok(text)) => text,
                Some(Err(cause)) => return Some(self.lost(Message::verbatim(format!("{cause:.200}")))),
                None if self.is_free() || self.silence.elapsed() < TIME_TO_ANSWER => return None,
                None => return Some(self.lost(message!("online-no-answer"))),
            };
            self.silence.restart();
            match serde_json::from_str(&text) {
                Ok(Reply::Goodbye(refused)) => return Some(Heard::Goodbye(in_its_words(&refused.text))),
                Ok(Reply::Done) if !self.is_greeted => self.is_greeted = true,
                Ok(Reply::Refused(refused)) if refused.reason == Reason::TooFast && self.is_greeted => {
                    self.held_back = Some(self.silence);
                    return None;
                }
                Ok(news) if !news.is_an_answer() => return Some(Heard::News(news)),
                Ok(answer) if let Some(request) = self.asked.take() => return Some(Heard::Answer(request, answer)),
                _ => return Some(Heard::Goodbye(not_understood())),
            }
        }
    }

    fn lost(&self, cause: Message) -> Heard {
        Heard::Lost(message!("online-unreachable", host = self.server.host(), cause))
    }
}

impl Call {
    /// The answer once there is one, or else why there will be none. A refusal is such a reason.
    pub(super) fn poll(&mut self) -> Option<Result<Reply, Message>> {
        loop {
            match self.connection.hear()? {
                Heard::Answer(_, Reply::Refused(refused)) => return Some(Err(in_its_words(&refused.text))),
                Heard::Answer(_, answer) => return Some(Ok(answer)),
                Heard::News(_) => return Some(Err(not_understood())),
                Heard::Lost(_) if self.retries > 0 && self.began.elapsed() < TIME_TO_CALL_AGAIN => {
                    let again = self.dialler.call(&self.connection.server, self.request.clone(), self.retries - 1);
                    *self = Self { began: self.began, ..again };
                }
                Heard::Lost(why) | Heard::Goodbye(why) => return Some(Err(why)),
            }
        }
    }
}

/// What a server says, which may be of any length.
pub(super) fn in_its_words(text: &str) -> Message {
    Message::verbatim(format!("{text:.300}"))
}

pub(super) fn not_understood() -> Message {
    message!("online-not-understood")
}
