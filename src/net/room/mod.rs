//! A listener for the phones around a television. The console holds the game, and this passes each phone its steps.

mod seat;
mod state;
#[cfg(test)]
mod tests;
mod venue;

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio::task::JoinHandle;

use self::state::RoomState;
use self::venue::RoomVenue;
use super::library::Library;
use super::{interfaces, listener, pages, random, routes};
use crate::cartridge::Cartridge;
use crate::cores::tabletop::phones::{Shown, Signal};
use crate::cores::tabletop::{Entropy, news};
use crate::diagnostics::{Fault, terminal};
use crate::host::{Guest, Lobby, Room, Scene, lock};
use crate::language::{Message, message};
use crate::limits::STACK;
use crate::protocol::Welcome;

/// The same each time if it is free, so that a firewall needs one rule and a phone remembers its name.
const USUAL_PORT: u16 = 8428;
const TIME_TO_SAY_GOODBYE: Duration = Duration::from_millis(100);

pub(crate) struct Listening {
    /// `None` is this computer's address on the local network.
    pub(crate) address: Option<SocketAddr>,
    /// Only on request, since standard error is often a log.
    pub(crate) prints_links: bool,
    /// Is called, from any thread, when a room has news.
    pub(crate) wake: fn(),
}

struct OpenRoom {
    venue: Arc<RoomVenue>,
    /// `None` once it is closing.
    running: Option<(Runtime, JoinHandle<()>)>,
}

fn trouble(fault: Fault) -> Message {
    terminal::tell(fault);
    message!("phones-trouble")
}

impl Listening {
    /// Call within a runtime.
    fn bind(&self) -> Result<TcpListener, Message> {
        let Some(address) = self.address else {
            let own = interfaces::on_the_local_network().ok_or(message!("phones-no-network"))?;
            return listener::bind((own, USUAL_PORT).into())
                .or_else(|_| listener::bind((own, 0).into()))
                .map_err(trouble);
        };
        listener::bind(address).map_err(|fault| {
            terminal::tell(fault);
            message!("phones-cannot-listen", port = address.port().to_string())
        })
    }
}

impl Lobby for Listening {
    fn open(&self, cartridge: &Cartridge) -> Result<Box<dyn Room>, Message> {
        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(1).thread_stack_size(STACK).enable_all().build();
        let runtime = runtime.map_err(Fault::new).map_err(trouble)?;
        let listener = runtime.block_on(async { self.bind() })?;
        let open = || {
            let server = interfaces::server_at(listener.local_addr().map_err(Fault::new)?)?;
            let welcome = Welcome {
                cartridge: cartridge.catalogue.id.clone(),
                fingerprint: news::fingerprint(cartridge),
                table: u32::from_le_bytes(random::bytes()?),
                seat: None,
                is_a_room: true,
            };
            let state = Mutex::new(RoomState::new(server, self.prints_links));
            Ok(RoomVenue {
                state,
                library: Arc::new(Library::of([cartridge.origin.clone()])?),
                welcome,
                wake: self.wake,
            })
        };
        let venue = Arc::new(open().map_err(trouble)?);
        let routes = routes::routes(Arc::clone(&venue), pages::for_seats(Arc::clone(&venue.library)), None);
        let serving = runtime.spawn(listener::serve(listener, routes));
        Ok(Box::new(OpenRoom { venue, running: Some((runtime, serving)) }))
    }

    fn entropy(&self) -> Result<Entropy, Fault> {
        random::bytes().map(Entropy)
    }
}

impl Room for OpenRoom {
    fn follow(&self, scene: Scene, shown: Vec<Shown>) {
        lock(&self.venue.state).follow(scene, shown);
    }

    fn guests(&self) -> Vec<Guest> {
        lock(&self.venue.state).guests()
    }

    fn take_the_signals(&self) -> Vec<Signal> {
        lock(&self.venue.state).take_the_signals()
    }

    fn refuse(&self, seat: usize, why: Message) {
        lock(&self.venue.state).refuse(seat, why);
    }

    fn renew(&self, seat: usize) {
        lock(&self.venue.state).renew(seat);
    }
}

impl Drop for OpenRoom {
    fn drop(&mut self) {
        let Some((runtime, serving)) = self.running.take() else { return };
        let had_company = lock(&self.venue.state).close();
        serving.abort();
        // The port is free once this returns, so the next room can have it.
        runtime.block_on(async {
            let _ = serving.await;
            if had_company {
                tokio::time::sleep(TIME_TO_SAY_GOODBYE).await;
            }
        });
        runtime.shutdown_background();
    }
}
