//! The state machines that a game is made of, their alarms that count ticks or beats,
//! and the freeze that stops them all.

use serde::{Deserialize, Serialize};

use super::TICKS_PER_SECOND;

/// A beat divides evenly into halves, thirds, quarters, fifths, sixths and eighths.
pub(crate) const PARTS_PER_BEAT: u32 = 240;
/// No wait, beat or freeze is longer than a day, so sums of them cannot overflow.
pub(crate) const LONGEST_WAIT: u32 = 24 * 60 * 60 * TICKS_PER_SECOND;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct ObjectId(pub(crate) u32);

/// A state machine. A segment is lit for as long as some object shows it.
#[derive(Debug, Clone)]
pub(crate) struct Object {
    pub(crate) kind: String,
    pub(crate) state: String,
    pub(crate) shows: Vec<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Delay {
    Ticks(u32),
    BeatParts(u32),
}

#[derive(Debug, Clone)]
pub(crate) struct Alarm {
    pub(crate) owner: ObjectId,
    pub(crate) event: String,
    pub(crate) follows_beat: bool,
    due: u64,
}

#[derive(Debug, Clone)]
pub(crate) struct Alarms {
    /// Ticks that passed unfrozen.
    now: u64,
    beat: u32,
    frozen: u32,
    /// Soonest first; alarms due together ring in the order that they were set.
    pending: Vec<Alarm>,
}

impl Default for Alarms {
    fn default() -> Self {
        Self { now: 0, beat: TICKS_PER_SECOND, frozen: 0, pending: Vec::new() }
    }
}

impl Alarms {
    pub(crate) fn set(&mut self, owner: ObjectId, event: String, delay: Delay) {
        match delay {
            Delay::Ticks(ticks) => self.set_in_ticks(owner, event, ticks.max(1), false),
            Delay::BeatParts(parts) => {
                let ticks = scale(parts.into(), self.beat, PARTS_PER_BEAT);
                self.set_in_ticks(owner, event, ticks, true);
            }
        }
    }

    pub(super) fn set_in_ticks(&mut self, owner: ObjectId, event: String, ticks: u32, follows_beat: bool) {
        let due = self.now + u64::from(ticks);
        let place = self.pending.partition_point(|alarm| alarm.due <= due);
        self.pending.insert(place, Alarm { owner, event, follows_beat, due });
    }

    pub(crate) fn cancel(&mut self, owner: ObjectId) {
        self.pending.retain(|alarm| alarm.owner != owner);
    }

    pub(crate) fn beat(&self) -> u32 {
        self.beat
    }

    /// Alarms that are already counting beats speed up or slow down with the rest.
    pub(crate) fn set_beat(&mut self, ticks: u32) {
        let ticks = ticks.clamp(1, LONGEST_WAIT);
        for alarm in self.pending.iter_mut().filter(|alarm| alarm.follows_beat && alarm.due > self.now) {
            alarm.due = self.now + u64::from(scale(alarm.due - self.now, ticks, self.beat));
        }
        self.pending.sort_by_key(|alarm| alarm.due);
        self.beat = ticks;
    }

    /// Nothing more rings until `ticks` from now. Zero ends a freeze.
    pub(crate) fn freeze(&mut self, ticks: u32) {
        self.frozen = ticks;
    }

    pub(crate) fn frozen_for(&self) -> u32 {
        self.frozen
    }

    /// How many of the coming ticks ring nothing.
    pub(crate) fn quiet_ticks(&self) -> u32 {
        let until_next = self.pending().next().map_or(LONGEST_WAIT, |(_, ticks_left)| ticks_left);
        until_next.saturating_sub(1) + self.frozen.saturating_sub(1)
    }

    pub(super) fn tick(&mut self) {
        self.frozen = self.frozen.saturating_sub(1);
        self.now += u64::from(self.frozen == 0);
    }

    pub(super) fn next_due(&mut self) -> Option<Alarm> {
        (self.frozen == 0 && self.pending.first()?.due <= self.now).then(|| self.pending.remove(0))
    }

    /// Each alarm with the ticks that it has left, soonest first.
    pub(crate) fn pending(&self) -> impl ExactSizeIterator<Item = (&Alarm, u32)> {
        self.pending.iter().map(|alarm| (alarm, alarm.due.saturating_sub(self.now) as u32))
    }
}

/// `count * times / per`, to the nearest tick and never zero.
fn scale(count: u64, times: u32, per: u32) -> u32 {
    let scaled = (count * u64::from(times) + u64::from(per / 2)) / u64::from(per);
    scaled.clamp(1, LONGEST_WAIT.into()) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    const OWNER: ObjectId = ObjectId(1);

    fn ringing(alarms: &mut Alarms, ticks: u32) -> Vec<(u32, String)> {
        let mut rung = Vec::new();
        for tick in 1..=ticks {
            alarms.tick();
            while let Some(alarm) = alarms.next_due() {
                rung.push((tick, alarm.event));
            }
        }
        rung
    }

    #[test]
    fn a_shorter_beat_hurries_pending_beat_alarms_and_leaves_tick_alarms_alone() {
        let mut alarms = Alarms::default();
        alarms.set_beat(40);
        alarms.set(OWNER, "ticks".into(), Delay::Ticks(70));
        alarms.set(OWNER, "beats".into(), Delay::BeatParts(2 * PARTS_PER_BEAT));
        assert_eq!(ringing(&mut alarms, 20), []);
        alarms.set_beat(20);
        assert_eq!(ringing(&mut alarms, 100), [(30, "beats".into()), (50, "ticks".into())]);
    }

    #[test]
    fn a_freeze_holds_back_every_alarm() {
        let mut alarms = Alarms::default();
        alarms.set(OWNER, "next".into(), Delay::Ticks(1));
        alarms.set(OWNER, "later".into(), Delay::Ticks(5));
        alarms.freeze(60);
        assert_eq!(alarms.quiet_ticks(), 59);
        assert_eq!(ringing(&mut alarms, 100), [(60, "next".into()), (64, "later".into())]);
    }

    #[test]
    fn alarms_due_together_ring_in_the_order_that_they_were_set() {
        let mut alarms = Alarms::default();
        for event in ["z", "a", "m"] {
            alarms.set(OWNER, event.into(), Delay::Ticks(3));
        }
        assert_eq!(ringing(&mut alarms, 3), [(3, "z".into()), (3, "a".into()), (3, "m".into())]);
    }
}
