//! What the outside puts on the chip's pins.

use crate::cartridge::{Contact, InputPin};

#[derive(Debug, Clone, Default)]
pub(crate) struct Inputs {
    /// The pins that are high whatever is selected.
    pub(crate) steady: u16,
    /// The closed contacts that are felt only while they are selected.
    pub(crate) selected: Vec<Contact>,
}

impl Inputs {
    /// The K pins in the low four bits, and the KE pins in the next.
    #[inline]
    pub(super) fn keys(&self, outputs: u16) -> u8 {
        self.selected.iter().filter(|it| it.select & outputs != 0).fold(self.steady, |high, it| high | it.inputs) as u8
    }

    pub(super) fn is_high(&self, pin: InputPin) -> bool {
        self.steady & pin.bit() != 0
    }
}
