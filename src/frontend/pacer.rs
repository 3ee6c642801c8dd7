//! Counts the ticks that real time calls for, whatever the display's rate.

use web_time::{Duration, Instant};

use crate::machine::TICKS_PER_SECOND;

/// Further behind than this is a stall or a suspend, and that time is let go.
const MOST_TICKS_AT_ONCE: u64 = 6;
const NANOS_PER_SECOND: u128 = 1_000_000_000;

pub(super) struct Pacer {
    start: Instant,
    ticks_run: u64,
    /// Ticks that are being slept through on purpose, which is no stall.
    slept_through: u64,
}

impl Pacer {
    pub(super) fn starting_at(start: Instant) -> Self {
        Self { start, ticks_run: 0, slept_through: 0 }
    }

    pub(super) fn take_due(&mut self, now: Instant) -> u64 {
        let called_for = now.duration_since(self.start).as_nanos() * u128::from(TICKS_PER_SECOND) / NANOS_PER_SECOND;
        let due = (called_for as u64).saturating_sub(self.ticks_run);
        if due > MOST_TICKS_AT_ONCE + std::mem::take(&mut self.slept_through) {
            *self = Self::starting_at(now);
            return 1;
        }
        self.ticks_run += due;
        due
    }

    /// When to wake for the tick that follows some `quiet` ones.
    pub(super) fn wake_after(&mut self, quiet: u32) -> Instant {
        self.slept_through = quiet.into();
        let nanos =
            (u128::from(self.ticks_run + self.slept_through + 1) * NANOS_PER_SECOND).div_ceil(TICKS_PER_SECOND.into());
        self.start + Duration::from_nanos(nanos as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minute_is_3600_ticks_on_any_display() {
        for hertz in [24, 30, 60, 75, 144, 240] {
            let start = Instant::now();
            let mut pacer = Pacer::starting_at(start);
            let frames = (1..=60 * hertz).map(|frame| start + Duration::from_secs(frame) / hertz as u32);
            assert_eq!(frames.map(|now| pacer.take_due(now)).sum::<u64>(), 3600, "at {hertz} Hz");
        }
    }

    #[test]
    fn after_a_stall_or_a_suspend_it_does_not_race() {
        for stall in [Duration::from_millis(300), Duration::from_secs(8 * 3600)] {
            let start = Instant::now();
            let mut pacer = Pacer::starting_at(start);
            assert_eq!(pacer.take_due(start + stall), 1);
            assert_eq!(pacer.take_due(start + stall + Duration::from_millis(16)), 0);
            assert_eq!(pacer.take_due(start + stall + Duration::from_millis(17)), 1);
        }
    }

    #[test]
    fn waking_when_it_asks_finds_the_quiet_ticks_and_one_more() {
        let mut pacer = Pacer::starting_at(Instant::now());
        for quiet in (0..60).cycle().take(1000) {
            let wake = pacer.wake_after(quiet);
            assert_eq!(pacer.take_due(wake), u64::from(quiet) + 1);
        }
    }
}
