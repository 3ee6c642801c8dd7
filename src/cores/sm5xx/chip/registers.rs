//! A chip's registers by name, for `look` and the inspector.

use serde_json::{Map, Value, json};

use super::cpu::PARTS_PER_TICK;
use super::peripherals::Peripherals;
use super::{Chip, Hardware};
use crate::cartridge::Model;
use crate::formats::json::object;

impl Chip {
    /// Only those that this kind of chip has. A flag is 0 or 1.
    pub(crate) fn registers(&self, hardware: &Hardware) -> Map<String, Value> {
        let (cpu, model, bit) = (&self.cpu, hardware.model, u8::from);
        let Peripherals { divider, melody, lcd, r, w, .. } = &self.peripherals;
        let depth = if matches!(model, Model::Sm5a | Model::Sm530) { 1 } else { 2 };
        let common = json!({
            "pc": cpu.pc, "a": cpu.a, "c": bit(cpu.c), "bm": cpu.b >> 4, "bl": cpu.b & 0xF, "stack": cpu.stack[..depth],
            "skip": bit(cpu.skip), "halt": bit(cpu.halt), "force": cpu.after.address_bit(),
            "div": divider.count, "gamma": divider.gamma, "bp": lcd.bp, "r": r, "r_pins": self.outputs(hardware) >> 8,
            "ram": self.ram.digits(hardware),
        });
        let own = match model {
            Model::Sm5a => json!({
                "front": lcd.front, "back": lcd.back, "m": bit(lcd.m), "cb": bit(cpu.cb), "in_sub": bit(cpu.in_sub),
            }),
            Model::Sm530 => json!({
                "display": bit(lcd.display), "seconds": divider.seconds, "hundredths": divider.hundredths,
                "fine": divider.fine,
            }),
            _ => json!({ "w": w, "l": lcd.l, "x": lcd.x, "y": lcd.y, "bc": bit(lcd.bc) }),
        };
        let tune = model.has_a_melody().then(|| {
            json!({
                "note": melody.note, "beats": melody.beats, "phase": melody.phase, "phase_ticks": melody.phase_ticks,
                "melody": bit(melody.playing) + 2 * bit(melody.ended),
            })
        });
        let clock =
            matches!(model, Model::Sm511 | Model::Sm512).then(|| json!({ "cycle_ticks": cpu.cycle / PARTS_PER_TICK }));
        let parts = [common, own].into_iter().chain(tune).chain(clock);
        object(parts.flat_map(|mut part| part.as_object_mut().map(std::mem::take).unwrap_or_default()))
    }
}
