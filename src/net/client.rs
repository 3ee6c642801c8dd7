//! The desktop's WebSocket, plain or over TLS with the system's certificates. Each has a thread of its own.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};

use super::limits::TIME_BETWEEN_PINGS;
use super::random;
use crate::diagnostics::Fault;
use crate::host::{Network, Socket};

const TIME_TO_CONNECT: Duration = Duration::from_secs(8);
/// The replay of the longest game fits.
const LARGEST_REPLY: usize = 4 << 20;
/// With more unread, it stops reading.
const MOST_UNREAD: usize = 64;
const NO_ANSWER: &str = "it does not answer";
const CLOSED: &str = "it closed the connection";

/// The function is called, from any thread, whenever a socket has news.
pub(crate) struct Internet(pub(crate) fn());

struct ThreadSocket {
    outgoing: UnboundedSender<String>,
    incoming: mpsc::Receiver<Result<String, String>>,
}

impl Network for Internet {
    fn connect(&self, url: &str) -> Box<dyn Socket> {
        let ((outgoing, to_send), (heard, incoming)) = (unbounded_channel(), mpsc::sync_channel(MOST_UNREAD));
        let (url, wake) = (url.to_owned(), self.0);
        thread::spawn(move || {
            let tell = |news| heard.send(news).map(|()| wake()).is_ok();
            let runtime =
                tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(|it| it.to_string());
            let outcome = runtime.and_then(|runtime| runtime.block_on(converse(&url, to_send, |text| tell(Ok(text)))));
            outcome.err().map(|cause| tell(Err(cause)));
        });
        Box::new(ThreadSocket { outgoing, incoming })
    }

    fn random_bytes(&self) -> Result<[u8; 16], Fault> {
        random::bytes()
    }

    fn wait(&self, time: Duration) {
        thread::sleep(time);
    }
}

impl Socket for ThreadSocket {
    fn send(&self, text: String) {
        let _ = self.outgoing.send(text);
    }

    fn receive(&self, patience: Duration) -> Option<Result<String, String>> {
        match self.incoming.recv_timeout(patience) {
            Ok(news) => Some(news),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Err(CLOSED.to_owned())),
        }
    }
}

/// It ends well only when the socket has been dropped.
async fn converse(
    url: &str,
    mut to_send: UnboundedReceiver<String>,
    tell: impl Fn(String) -> bool,
) -> Result<(), String> {
    let limits = WebSocketConfig::default().max_message_size(Some(LARGEST_REPLY)).max_frame_size(Some(LARGEST_REPLY));
    let connecting = tokio_tungstenite::connect_async_with_config(url, Some(limits), true);
    let (mut socket, _) = timeout(TIME_TO_CONNECT, connecting).await.map_err(|_| NO_ANSWER)?.map_err(in_words)?;
    loop {
        tokio::select! {
            text = to_send.recv() => match text {
                Some(text) => socket.send(Message::text(text)).await.map_err(in_words)?,
                None => return socket.close(None).await.or(Ok(())),
            },
            // A server pings, so a longer silence is a dead line.
            frame = timeout(2 * TIME_BETWEEN_PINGS + TIME_TO_CONNECT, socket.next()) => {
                match frame.map_err(|_| NO_ANSWER)?.ok_or(CLOSED)?.map_err(in_words)? {
                    Message::Text(text) if !tell(text.as_str().to_owned()) => return Ok(()),
                    _ => {}
                }
            }
        }
    }
}

fn in_words(error: Error) -> String {
    match error {
        Error::Io(ref error)
            if let Some(rustls::Error::InvalidCertificate(cause)) =
                error.get_ref().and_then(|it| it.downcast_ref()) =>
        {
            format!("its certificate is not trusted ({cause}). One of your own can be named in SSL_CERT_FILE")
        }
        Error::Io(error) => error.to_string(),
        Error::Http(response) => {
            let text = String::from_utf8_lossy(response.body().as_deref().unwrap_or_default());
            let is_ours = response.status().as_u16() == 403 || response.status().as_u16() == 503;
            let said = text
                .lines()
                .next()
                .filter(|line| is_ours && !line.starts_with('<'))
                .unwrap_or("Is it a Glasshouse server?");
            format!("it answers {}. {said:.200}", response.status())
        }
        Error::Protocol(_) | Error::ConnectionClosed | Error::AlreadyClosed => CLOSED.to_owned(),
        other => other.to_string(),
    }
}
