//! Shakes pads. gilrs would do it from a thread that wakes twenty times a second for ever, so this
//! goes to the layer under it, on a thread that sleeps.

use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::Duration;

use gilrs_core::{FfDevice, Gilrs};

use super::gamepad::PadInfo;

const LENGTH: Duration = Duration::from_millis(260);
const STRONG: u16 = 0xB000;
const WEAK: u16 = 0x6000;

/// Knows the pads that were there when it was made, so make another when they change.
pub(super) struct Rumbler(SyncSender<Vec<PadInfo>>);

impl Rumbler {
    pub(super) fn new() -> Self {
        let (sender, orders) = mpsc::sync_channel::<Vec<PadInfo>>(1);
        thread::spawn(move || {
            let Ok(gilrs) = Gilrs::new() else { return };
            for pads in orders {
                let mut motors: Vec<FfDevice> = (0..gilrs.last_gamepad_hint())
                    .filter_map(|id| gilrs.gamepad(id))
                    .filter(|found| pads.iter().any(|pad| pad.is(found)))
                    .filter_map(gilrs_core::Gamepad::ff_device)
                    .collect();
                motors.iter_mut().for_each(|motor| motor.set_ff_state(STRONG, WEAK, LENGTH));
                thread::sleep(LENGTH);
                // Not every system stops by itself.
                motors.iter_mut().for_each(|motor| motor.set_ff_state(0, 0, Duration::from_millis(1)));
            }
        });
        Self(sender)
    }

    pub(super) fn shake(&self, pads: Vec<PadInfo>) {
        // If they are shaking already, that will do.
        let _ = self.0.try_send(pads);
    }
}
