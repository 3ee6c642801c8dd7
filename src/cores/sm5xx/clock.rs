//! Keeps a program's own clock to the time of day, by writing its digits into RAM.

use super::chip::{Hardware, Ram};
use crate::cartridge::ClockCells;
use crate::machine::TimeOfDay;

const MINUTES_IN_A_DAY: u16 = 24 * 60;

/// Call as a minute begins. A clock that is right, or only seconds behind, is left to turn over by itself, since that
/// is when a program rings its alarm.
pub(super) fn set(ram: &mut Ram, hardware: &Hardware, cells: ClockCells, time: TimeOfDay) {
    let (now, shown) = (time.minutes_since_midnight(), cells.digits.map(|cell| ram.read(hardware, cell)));
    let [right, behind] = [now, now + MINUTES_IN_A_DAY - 1].map(|minutes| digits(minutes % MINUTES_IN_A_DAY, cells.pm));
    if shown[..4] != right[..4] && (shown[..4] != behind[..4] || shown[4] != 5) {
        cells.digits.into_iter().zip(right).for_each(|(cell, digit)| ram.write(hardware, cell, digit));
    }
}

/// From the tens of hours to the units of seconds.
fn digits(minutes: u16, pm: u8) -> [u8; 6] {
    let (hour, minute) = ((minutes / 60) as u8, (minutes % 60) as u8);
    let on_the_dial = (hour + 11) % 12 + 1;
    [(on_the_dial / 10).wrapping_add(if hour < 12 { 0 } else { pm }), on_the_dial % 10, minute / 10, minute % 10, 0, 0]
}
