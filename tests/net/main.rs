//! The server, through the binary and its sockets. Everything listens on loopback.

mod crashes;
mod fuzzing;
mod handsets;
mod limits;
mod pages;
mod rig;
mod running;
mod scripted;
mod storage;
mod tables;
mod trust;
