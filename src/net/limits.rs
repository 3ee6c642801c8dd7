//! What a client may ask of a listener. `docs/hosts/server.md` lists them.

use std::time::{Duration, Instant};

pub(super) const LARGEST_REQUEST_KIB: usize = 8;
pub(super) const MOST_CONNECTIONS: usize = 10_000;
/// A whole school may have one address. Loopback has no limit, since that is where a proxy is.
pub(super) const MOST_CONNECTIONS_FROM_ONE_ADDRESS: usize = 300;
/// For a request's headers, and for a socket's `hello`.
pub(super) const TIME_TO_GREET: Duration = Duration::from_secs(10);
/// For a connection that has no seat.
pub(super) const TIME_TO_IDLE: Duration = Duration::from_secs(60);
pub(super) const TIME_BETWEEN_PINGS: Duration = Duration::from_secs(25);
pub(super) const TIME_TO_TAKE_A_MESSAGE: Duration = Duration::from_secs(20);
/// A client that is further behind is cut off, and catches up when it comes back.
pub(super) const MOST_UNSENT: usize = 256;
pub(super) const MOST_TICKETS: usize = 64;

/// A token bucket.
pub(super) struct Rate {
    interval: Duration,
    burst: u32,
    /// When the bucket will be full again.
    full_at: Instant,
}

impl Rate {
    pub(super) fn of_requests() -> Self {
        Self { interval: Duration::from_millis(10), burst: 200, full_at: Instant::now() }
    }

    /// Of all who have no key, together.
    pub(super) fn of_strangers_tables() -> Self {
        Self { interval: Duration::from_secs(5), burst: 100, full_at: Instant::now() }
    }

    pub(super) fn allows(&mut self, now: Instant) -> bool {
        let full_at = self.full_at.max(now) + self.interval;
        let has_room = full_at <= now + self.interval * self.burst;
        self.full_at = if has_room { full_at } else { self.full_at };
        has_room
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_allowed_and_then_a_hundred_requests_a_second() {
        let (mut rate, start) = (Rate::of_requests(), Instant::now());
        let mut allowed_at = |seconds| (0..1000).filter(|_| rate.allows(start + Duration::from_secs(seconds))).count();
        assert_eq!([0, 1, 2, 60].map(&mut allowed_at), [200, 100, 100, 200]);
    }
}
