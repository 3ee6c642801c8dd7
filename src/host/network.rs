//! Connections to a server, as the console sees them.

use std::time::Duration;

use crate::diagnostics::Fault;

pub(crate) trait Network {
    /// Opens a WebSocket. It returns at once, and what is sent meanwhile waits.
    fn connect(&self, url: &str) -> Box<dyn Socket>;

    /// From the system's randomness.
    fn random_bytes(&self) -> Result<[u8; 16], Fault>;

    /// Lets that time pass, between two tries. A page never waits.
    fn wait(&self, _time: Duration) {}
}

/// Dropping it closes it.
pub(crate) trait Socket {
    fn send(&self, text: String);

    /// The next message, if one comes within that time, or else why no more will. A page never waits.
    fn receive(&self, patience: Duration) -> Option<Result<String, String>>;
}
