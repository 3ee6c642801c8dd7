//! The game's end of the serial port. All waiting is done on a thread of its own.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use serialport::{ClearBuffer, SerialPort};

use super::conversation::Conversation;
use super::wire::{self, LARGEST_PACKET, Packet, VERSION};
use crate::cores::Mirror;
use crate::diagnostics::terminal;
use crate::host::lock;
use crate::language::{Message, message};

const BAUD: u32 = 115_200;
const POLL: Duration = Duration::from_millis(10);
const TIME_BETWEEN_TRIES: Duration = Duration::from_millis(250);
const SILENCE: Duration = Duration::from_secs(2);
/// A board with work to do is silent while its motors run, so it is given longer.
const SILENCE_AT_WORK: Duration = Duration::from_secs(10);
/// How many of the figures' moves may be queued. A board that is further behind skips the oldest.
const MOST_WAITING: usize = 4;

pub(crate) struct Link {
    shared: Arc<Mutex<Shared>>,
    last: Option<Mirror>,
}

#[derive(Default)]
struct Shared {
    /// Oldest first. Only the last one's lights matter, and it stays.
    wanted: VecDeque<Mirror>,
    is_up_to_date: bool,
    trouble: Option<Trouble>,
    news: Option<Message>,
}

/// Why the board cannot be reached.
#[derive(Debug, PartialEq, thiserror::Error)]
enum Trouble {
    #[error("was unplugged")]
    Unplugged,
    #[error("is not a serial port")]
    NotAPort,
    #[error("cannot be opened ({0})")]
    NotOpened(String),
    #[error("speaks version {0} of the link, and not {VERSION}")]
    OtherVersion(u8),
    #[error("is not answering")]
    Silent,
}

struct Worker {
    port: String,
    shared: Arc<Mutex<Shared>>,
    wake: fn(),
}

impl Link {
    /// `wake` is called when there is news.
    pub(crate) fn open(port: &str, wake: fn()) -> Self {
        let shared = Arc::default();
        let worker = Worker { port: port.to_owned(), shared: Arc::clone(&shared), wake };
        thread::spawn(move || worker.run());
        Self { shared, last: None }
    }

    /// With `None`, the lights go out.
    pub(crate) fn show(&mut self, mirror: Option<Mirror>) {
        let dark = || self.last.clone().map(|last| Mirror { lights: vec![Mirror::DARK; last.lights.len()], ..last });
        let Some(mut mirror) = mirror.or_else(dark).filter(|mirror| Some(mirror) != self.last.as_ref()) else { return };
        self.last = Some(mirror.clone());
        let mut shared = lock(&self.shared);
        let places = |mirror: &Mirror| Vec::from_iter(mirror.figures.iter().map(|figure| figure.at));
        if let Some(before) =
            shared.wanted.pop_back_if(|before| before.grid == mirror.grid && places(before) == places(&mirror))
        {
            mirror.figures = before.figures;
        }
        shared.wanted.push_back(mirror);
        let skipped = shared.wanted.len().saturating_sub(MOST_WAITING);
        shared.wanted.drain(..skipped);
        shared.is_up_to_date = false;
    }

    pub(crate) fn take_news(&self) -> Option<Message> {
        lock(&self.shared).news.take()
    }

    /// Waits for a board that is keeping up, and not for one that is in trouble.
    pub(crate) fn finish(self) {
        let is_busy = |shared: MutexGuard<'_, Shared>| !shared.is_up_to_date && shared.trouble.is_none();
        while self.last.is_some() && is_busy(lock(&self.shared)) {
            thread::sleep(POLL);
        }
    }
}

impl Worker {
    fn is_wanted(&self) -> bool {
        Arc::strong_count(&self.shared) > 1
    }

    fn run(self) {
        let mut conversation = Conversation::new(jiff::Timestamp::now().subsec_microsecond() as u16);
        while self.is_wanted() {
            // A board's USB port is silent until DTR is raised, which Windows does not do by itself.
            let port = serialport::new(&self.port, BAUD).timeout(POLL).dtr_on_open(true);
            // A pseudo-terminal would stay locked after the game had gone.
            #[cfg(unix)]
            let port = port.exclusive(false);
            match port.open().map(|port| self.converse(port, &mut conversation)) {
                Ok(Ok(())) => {}
                Ok(Err(_)) => self.report(Some(Trouble::Unplugged)),
                // That it is still unplugged is no news.
                Err(_) if lock(&self.shared).trouble.is_some() => {}
                Err(_) if std::path::Path::new(&self.port).is_file() => self.report(Some(Trouble::NotAPort)),
                Err(error) => self.report(Some(Trouble::NotOpened(error.to_string()))),
            }
            thread::sleep(TIME_BETWEEN_TRIES);
        }
    }

    fn converse(&self, mut port: Box<dyn SerialPort>, conversation: &mut Conversation) -> io::Result<()> {
        port.clear(ClearBuffer::Input)?;
        conversation.start_again();
        let (mut received, mut progress_at, mut is_at_work) = (Vec::new(), Instant::now(), false);
        while self.is_wanted() {
            let mut bytes = [0; 1024];
            match port.read(&mut bytes) {
                Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
                Ok(count) => received.extend(&bytes[..count]),
                Err(error) if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::Interrupted) => {}
                Err(error) => return Err(error),
            }
            let (now, mut has_just_heard) = (Instant::now(), false);
            while let Some(frame) = wire::take_a_frame(&mut received) {
                let Some(Packet { number, payload: wire::Payload::Status(status) }) = Packet::read(&frame) else {
                    continue;
                };
                has_just_heard = status.version == VERSION;
                if !has_just_heard {
                    progress_at = now;
                    self.report(Some(Trouble::OtherVersion(status.version)));
                } else if conversation.hear(number, &status, now) || conversation.is_greeted() && !is_at_work {
                    progress_at = now;
                    self.report(None);
                }
            }
            // More bytes than a packet holds, with no end marker among them, are noise.
            received.drain(..received.len().saturating_sub(LARGEST_PACKET));
            let was_at_work = std::mem::replace(&mut is_at_work, self.plan(conversation));
            if let Some(packet) = conversation.speak(has_just_heard, now) {
                port.write_all(&packet.bytes())?;
            }
            if now - progress_at > if was_at_work && conversation.is_greeted() { SILENCE_AT_WORK } else { SILENCE } {
                self.report(Some(Trouble::Silent));
            }
        }
        Ok(())
    }

    /// Says whether there is work.
    fn plan(&self, conversation: &mut Conversation) -> bool {
        let mut shared = lock(&self.shared);
        if !conversation.is_greeted() {
            // A board that comes back needs only how things stand.
            let skipped = shared.wanted.len().saturating_sub(1);
            shared.wanted.drain(..skipped);
        }
        while shared.wanted.len() > 1 && conversation.is_done_with(&shared.wanted[0], false) {
            shared.wanted.pop_front();
        }
        let is_the_last = shared.wanted.len() == 1;
        shared.is_up_to_date =
            shared.wanted.front().is_none_or(|it| is_the_last && conversation.is_done_with(it, true));
        !shared.is_up_to_date
    }

    fn report(&self, trouble: Option<Trouble>) {
        let mut shared = lock(&self.shared);
        if shared.trouble != trouble {
            let (state, outlook) = match &trouble {
                Some(trouble) => (trouble.to_string(), "the game goes on without it"),
                None => ("is back".to_owned(), "bringing it up to date"),
            };
            terminal::tell(format_args!("the board on {} {state}; {outlook}", terminal::printable(&self.port)));
            shared.news = Some(match trouble {
                None => message!("board-back"),
                Some(Trouble::Unplugged) => message!("board-unplugged"),
                Some(Trouble::NotAPort) => message!("board-not-a-port"),
                Some(Trouble::NotOpened(_)) => message!("board-not-opened"),
                Some(Trouble::OtherVersion(theirs)) => message!("board-other-version", theirs, ours = VERSION),
                Some(Trouble::Silent) => message!("board-silent"),
            });
            shared.trouble = trouble;
            (self.wake)();
        }
    }
}
