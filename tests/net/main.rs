//! The server, through the binary and its sockets. Everything listens on loopback.

mod rig;
mod tables;
