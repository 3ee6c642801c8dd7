//! The network: the server, the listener that it shares with a game's phones, and the client's socket.

mod client;
mod connection;
mod interfaces;
mod library;
mod limits;
mod listener;
mod pages;
mod painter;
mod phone;
mod random;
mod refusal;
pub(crate) mod room;
mod routes;
pub(crate) mod server;
mod worker;

pub(crate) use self::client::Internet;
pub(crate) use self::library::board_games;
pub(crate) use self::pages::{Export, Exporter};
