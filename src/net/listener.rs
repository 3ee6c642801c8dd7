//! Takes connections, as many as the limits allow, and gives each to the routes.

use std::collections::HashMap;
use std::io;
use std::net::{self, IpAddr, SocketAddr};
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpSocket, TcpStream};

use super::limits::{MOST_CONNECTIONS, MOST_CONNECTIONS_FROM_ONE_ADDRESS, TIME_TO_GREET};
use crate::diagnostics::Fault;
use crate::host::lock;

/// So that a thousand clients who come back at once need not try twice.
const BACKLOG: u32 = 4096;
const LARGEST_HEADERS: usize = 32 << 10;
/// For a page's files, however slowly they are read. A socket that is opened by a request lasts longer.
const TIME_FOR_FILES: Duration = Duration::from_secs(600);
const BUSY: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\ncontent-type: text/plain\r\n\
    \r\nThis server has too many connections. Try again later.\n";

/// How many connections there are, in all and from each address.
#[derive(Default)]
struct ConnectionCounts {
    total: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// A connection, which is counted until it closes, as a WebSocket too.
struct Counted {
    stream: TcpStream,
    from: IpAddr,
    counts: Arc<Mutex<ConnectionCounts>>,
}

/// Call within a runtime.
pub(super) fn bind(address: SocketAddr) -> Result<TcpListener, Fault> {
    let bind = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows it would let another program take the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address).and_then(|()| socket.listen(BACKLOG))
    };
    bind().map_err(|error| Fault::new(format!("cannot listen on {address}: {error}")))
}

/// It never returns, and stops when it is dropped.
pub(super) async fn serve(listener: TcpListener, routes: Router) {
    let counts = Arc::default();
    loop {
        match listener.accept().await {
            Ok((stream, from)) => match Counted::admit(stream, from.ip().to_canonical(), &counts) {
                Ok(stream) => drop(tokio::spawn(speak_http(stream, routes.clone()))),
                Err(stream) => drop(stream.into_std().and_then(|it: net::TcpStream| io::Write::write(&mut &it, BUSY))),
            },
            // The system has run out of something, which connections that close will give back.
            Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
        }
    }
}

async fn speak_http(stream: Counted, routes: Router) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(TIME_TO_GREET).max_buf_size(LARGEST_HEADERS);
    let connection = http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes));
    let _ = tokio::time::timeout(TIME_FOR_FILES, connection.with_upgrades()).await;
}

impl ConnectionCounts {
    fn admit(&mut self, from: IpAddr) -> bool {
        let from_there = self.by_address.get(&from).copied().unwrap_or(0);
        let has_room =
            self.total < MOST_CONNECTIONS && (from.is_loopback() || from_there < MOST_CONNECTIONS_FROM_ONE_ADDRESS);
        if has_room {
            self.total += 1;
            self.by_address.insert(from, from_there + 1);
        }
        has_room
    }

    fn forget(&mut self, from: IpAddr) {
        self.total -= 1;
        if let Some(count @ 2..) = self.by_address.remove(&from) {
            self.by_address.insert(from, count - 1);
        }
    }
}

impl Counted {
    fn admit(stream: TcpStream, from: IpAddr, counts: &Arc<Mutex<ConnectionCounts>>) -> Result<Self, TcpStream> {
        // A move is one small message, which must not wait for another.
        let _ = stream.set_nodelay(true);
        if lock(counts).admit(from) { Ok(Self { stream, from, counts: Arc::clone(counts) }) } else { Err(stream) }
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        lock(&self.counts).forget(self.from);
    }
}

impl AsyncRead for Counted {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context<'_>, room: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_read(context, room)
    }
}

impl AsyncWrite for Counted {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_cannot_take_every_connection_but_a_proxy_can() {
        let (mut counts, [school, proxy]) =
            (ConnectionCounts::default(), ["192.0.2.1", "127.0.0.1"].map(|it| it.parse().unwrap()));
        assert_eq!([school, proxy].map(|from| (0..20_000).filter(|_| counts.admit(from)).count()), [300, 9_700]);
        counts.forget(school);
        assert!(counts.admit(school) && !counts.admit(school));
    }
}
