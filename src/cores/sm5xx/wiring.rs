//! From buttons and switches to the chip's pins.

use super::chip::Inputs;
use crate::cartridge::{Cartridge, Circuit, Contact, InputPin};
use crate::diagnostics::{Fault, Findings};
use crate::machine::{Button, OptionValue, Seat, World};

pub(super) struct Wiring {
    /// The pins that are high while every contact is open.
    at_rest: u16,
    contacts: Vec<(ClosedBy, Contact)>,
}

enum ClosedBy {
    /// With no seat, it is anyone's.
    Button(Button, Option<Seat>),
    Option(String, OptionValue),
}

impl Wiring {
    pub(super) fn read(cartridge: &Cartridge, circuit: &Circuit, findings: &mut Findings) -> Option<Self> {
        let (manifest, faults_before) = (&cartridge.manifest, findings.faults.len());
        let mut contacts = Vec::new();
        for (seat, buttons) in Seat::all().zip([&circuit.buttons, &circuit.second_player]) {
            for (name, &contact) in buttons {
                let button = cartridge.catalogue.button(name.get_ref()).map_err(|fault| manifest.fault(name, fault));
                let seat = circuit.second_player.contains_key(name).then_some(seat);
                contacts.extend(findings.keep(button).map(|button| (ClosedBy::Button(button, seat), contact)));
            }
        }
        for (option, settings) in &circuit.switches {
            for (setting, &contact) in settings {
                let read = cartridge.read_option(option.get_ref(), setting.get_ref(), None);
                let read = findings.keep(read.map_err(|fault: Fault| manifest.fault(setting, fault)));
                contacts.extend(read.map(|(option, value)| (ClosedBy::Option(option, value), contact)));
            }
        }
        let high = [InputPin::Ba, InputPin::B].into_iter().filter(|pin| !circuit.low_at_rest.contains(pin));
        (findings.faults.len() == faults_before).then(|| Self { at_rest: high.map(InputPin::bit).sum(), contacts })
    }

    pub(super) fn inputs(&self, world: &World) -> Inputs {
        let held = &world.input.held;
        let closed = self.contacts.iter().filter(|(closed_by, _)| match closed_by {
            ClosedBy::Button(button, seat) => {
                held.iter().any(|(by, down)| down == *button && seat.is_none_or(|seat| seat == by))
            }
            ClosedBy::Option(name, value) => world.options.get(name) == Some(value),
        });
        let (steady, selected): (Vec<Contact>, _) = closed.map(|(_, contact)| *contact).partition(|it| it.select == 0);
        Inputs { steady: steady.iter().fold(0, |pins, contact| pins | contact.inputs) ^ self.at_rest, selected }
    }
}
