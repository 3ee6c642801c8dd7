//! The core that runs a program for one of Sharp's SM5xx chips, as the real handhelds do.

mod chip;
mod clock;
mod instruction;
mod program;
mod wiring;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use self::chip::{Chip, Hardware, Inputs, Segments, segments_of};
use self::wiring::Wiring;
use crate::cartridge::{Cartridge, Circuit, ClockCells};
use crate::diagnostics::{Fault, Findings};
use crate::limits::meter;
use crate::machine::{Core, Event, ObjectId, Options, Status, World};

/// The one object, which shows every lit segment.
const CHIP: ObjectId = ObjectId(1);
/// The segment that the circuit's `lamp` lights.
const LAMP: &str = "led";
/// By then a program has cleared its RAM, so the time that is written there stays.
const TICK_TO_SET_THE_CLOCK: u64 = 30;
const WORK_OF_A_TICK: u64 = 400;

struct Sm5xx {
    hardware: Hardware,
    wiring: Wiring,
    clock: Option<ClockCells>,
    /// Those of the chip's segments that the glass has: each one's number in the catalogue, its group and its bit.
    segments: Vec<(usize, usize, u8)>,
    /// Its number in the catalogue, and the output pin that lights it.
    lamp: Option<(usize, u16)>,
    chip: Chip,
    /// Kept from the last change of a button.
    inputs: Inputs,
    /// What the world was last told is lit.
    shown: Option<(Segments, bool)>,
}

pub(super) fn load(cartridge: &Cartridge, _: &Options) -> Result<Box<dyn Core>, Fault> {
    Ok(Box::new(Findings::first_fault(|findings| Sm5xx::read(cartridge, findings))?))
}

pub(super) fn check(cartridge: &Cartridge, findings: &mut Findings) {
    Sm5xx::read(cartridge, findings);
}

impl Sm5xx {
    fn read(cartridge: &Cartridge, findings: &mut Findings) -> Option<Self> {
        let (manifest, names) = (&cartridge.manifest, &cartridge.catalogue.segments);
        let lacking = || manifest.fault(&manifest.core, "this core needs a `[chip]`, with a `model` and a `program`");
        let circuit: &Circuit = findings.keep(manifest.chip.as_ref().ok_or_else(lacking))?;
        let wiring = Wiring::read(cartridge, circuit, findings);
        let mut read = |name| {
            let present = cartridge.source.require(toml::Spanned::<String>::get_ref(name));
            findings.keep(
                present
                    .map_err(|cause| manifest.fault(name, cause))
                    .and_then(|()| cartridge.source.read(name.get_ref())),
            )
        };
        let (program, melody) =
            (read(&circuit.program), circuit.melody.as_ref().map_or(Some([].as_slice().into()), read));
        let hardware = Hardware::new(circuit, &program?, &melody?);
        let on_the_glass = |name: &str| names.contains(name).then(|| names.index_of(name).ok()).flatten();
        let segments =
            segments_of(circuit.model).filter_map(|(name, group, bit)| Some((on_the_glass(&name)?, group, bit)));
        Some(Self {
            chip: Chip::cold(&hardware),
            hardware,
            wiring: wiring?,
            clock: circuit.clock,
            segments: segments.collect(),
            lamp: on_the_glass(LAMP).zip(circuit.lamp.map(|pin| pin.bit())),
            inputs: Inputs::default(),
            shown: None,
        })
    }

    fn set_the_clock(&mut self, world: &World) {
        if let Some(cells) = self.clock.filter(|_| world.tick >= TICK_TO_SET_THE_CLOCK) {
            clock::set(&mut self.chip.ram, &self.hardware, cells, world.input.clock);
        }
    }

    fn light_the_glass(&mut self, world: &mut World) -> Result<(), Fault> {
        let lamp = self.lamp.filter(|(_, pin)| self.chip.outputs(&self.hardware) & pin != 0);
        let lit = self.chip.lit(&self.hardware);
        if self.shown.replace((lit, lamp.is_some())) == Some((lit, lamp.is_some())) {
            return Ok(());
        }
        // With no branch for each segment, since whether one is lit is a toss of a coin.
        let (mut shows, mut count) = (vec![0; self.segments.len() + 1], 0);
        for &(segment, group, bit) in &self.segments {
            shows[count] = segment;
            count += usize::from(lit[group] >> bit & 1);
        }
        shows.truncate(count);
        shows.extend(lamp.map(|(segment, _)| segment));
        world.show(CHIP, shows).map_err(Fault::new)
    }
}

impl Core for Sm5xx {
    fn handle(&mut self, world: &mut World, event: Event<'_>) -> Result<(), Fault> {
        match event {
            Event::PowerOn => drop(world.create("chip", "running")),
            Event::Minute => self.set_the_clock(world),
            _ => {}
        }
        self.inputs = self.wiring.inputs(world);
        Ok(())
    }

    fn wants_ticks(&self) -> bool {
        true
    }

    fn tick(&mut self, world: &mut World) -> Result<(), Fault> {
        meter::add_work(WORK_OF_A_TICK);
        self.chip.run(&self.hardware, &self.inputs, world.tick, &mut world.samples);
        if world.tick == TICK_TO_SET_THE_CLOCK {
            self.set_the_clock(world);
        }
        self.light_the_glass(world)
    }

    fn report(&self, _: &World) -> Result<Map<String, Value>, Fault> {
        let mut report = self.chip.registers(&self.hardware);
        report.insert("playing".to_owned(), true.into());
        Ok(report)
    }

    /// A program does not say whether a game is on, so it is taken to be.
    fn status(&self, _: &World) -> Result<Status, Fault> {
        Ok(Status { is_playing: true, ..Status::default() })
    }

    fn fields(&self, _: ObjectId) -> Map<String, Value> {
        self.chip.registers(&self.hardware)
    }

    fn save(&self) -> Value {
        json!(self.chip)
    }

    fn load(&mut self, world: &mut World, saved: &Value) -> Result<(), String> {
        let chip = Chip::deserialize(saved).map_err(|error| format!("in `core`, {error}"))?;
        if !chip.is_possible(&self.hardware) || !world.objects().keys().eq([&CHIP]) {
            return Err(format!("its `core` is not a state that an {} can be in", self.hardware.model));
        }
        (self.chip, self.inputs, self.shown) = (chip, self.wiring.inputs(world), None);
        Ok(())
    }
}
