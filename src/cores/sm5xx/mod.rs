//! The core that runs a program for one of Sharp's SM5xx chips, as the real handhelds do.

mod assembler;
mod chip;
mod clock;
mod firmware;
mod inspection;
mod instruction;
mod program;
mod wiring;

use std::cell::Cell;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use self::assembler::Listing;
use self::chip::{Chip, Hardware, Inputs, Segments, segments_of};
pub(crate) use self::firmware::Firmware;
use self::wiring::Wiring;
use crate::cartridge::{Cartridge, Circuit, ClockCells};
use crate::diagnostics::{Fault, Findings};
use crate::limits::meter;
use crate::machine::{Core, Event, ObjectId, Options, Status, Topic, World};

/// The one object, which shows every lit segment.
const CHIP: ObjectId = ObjectId(1);
/// The segment that the circuit's `lamp` lights.
const LAMP: &str = "led";
/// By then a program has cleared its RAM, so the time that is written there stays.
const TICK_TO_SET_THE_CLOCK: u64 = 30;
const FURTHEST_LOOK_AHEAD: u64 = 30;
const WORK_OF_A_TICK: u64 = 400;

struct Sm5xx {
    hardware: Hardware,
    listing: Listing,
    /// The program's CRC-32, by which a save of another program is known.
    checksum: u32,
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
    /// The next tick that may show or sound something, if it has been looked for since the last input.
    next_change: Cell<u64>,
}

pub(super) fn load(cartridge: &Cartridge, _: &Options) -> Result<Box<dyn Core>, Fault> {
    Ok(Box::new(Findings::first_fault(|findings| Sm5xx::read(cartridge, findings))?))
}

pub(super) fn check(cartridge: &Cartridge, findings: &mut Findings) {
    Sm5xx::read(cartridge, findings);
    let Some(circuit) = cartridge.manifest.chip.as_ref().filter(|_| cartridge.source.handheld.is_none()) else {
        return;
    };
    let names = Vec::from_iter(segments_of(circuit.model).map(|(name, ..)| name));
    let segments = cartridge.art.glasses.iter().flat_map(|glass| &glass.segments);
    for segment in segments.filter(|segment| segment.name != LAMP && !names.contains(&segment.name)) {
        let (name, model, [first, last]) = (&segment.name, circuit.model, [&names[0], &names[names.len() - 1]]);
        let cause = format!("`{name}` can never be lit; the {model}'s segments are named from `{first}` to `{last}`");
        findings.warn(|| Fault::at(segment.location.clone(), cause));
    }
}

impl Sm5xx {
    fn read(cartridge: &Cartridge, findings: &mut Findings) -> Option<Self> {
        let (manifest, names) = (&cartridge.manifest, &cartridge.catalogue.segments);
        let lacking = || manifest.fault(&manifest.core, "this core needs a `[chip]`, with a `model` and a `program`");
        let circuit: &Circuit = findings.keep(manifest.chip.as_ref().ok_or_else(lacking))?;
        let wiring = Wiring::read(cartridge, circuit, findings);
        let Firmware { program, melody, listing } = Firmware::read(cartridge, circuit, findings)?;
        let hardware = Hardware::new(circuit, &program, &melody);
        let on_the_glass = |name: &str| names.contains(name).then(|| names.index_of(name).ok()).flatten();
        let segments =
            segments_of(circuit.model).filter_map(|(name, group, bit)| Some((on_the_glass(&name)?, group, bit)));
        Some(Self {
            chip: Chip::cold(&hardware),
            hardware,
            listing,
            checksum: crc32fast::hash(&program),
            wiring: wiring?,
            clock: circuit.clock,
            segments: segments.collect(),
            lamp: on_the_glass(LAMP).zip(circuit.lamp.map(|pin| pin.bit())),
            inputs: Inputs::default(),
            shown: None,
            next_change: Cell::new(0),
        })
    }

    fn set_the_clock(&mut self, world: &World) {
        if let Some(cells) = self.clock.filter(|_| world.tick >= TICK_TO_SET_THE_CLOCK) {
            clock::set(&mut self.chip.ram, &self.hardware, cells, world.input.clock);
        }
    }

    /// The lit segments, and whether the lamp is on.
    fn look_of(&self, chip: &Chip) -> (Segments, bool) {
        (chip.lit(&self.hardware), self.lamp.is_some_and(|(_, pin)| chip.outputs(&self.hardware) & pin != 0))
    }

    fn light_the_glass(&mut self, world: &mut World) -> Result<(), Fault> {
        let (lit, is_the_lamp_on) = self.look_of(&self.chip);
        if self.shown.replace((lit, is_the_lamp_on)) == Some((lit, is_the_lamp_on)) {
            return Ok(());
        }
        // With no branch for each segment, since whether one is lit is a toss of a coin.
        let (mut shows, mut count) = (vec![0; self.segments.len() + 1], 0);
        for &(segment, group, bit) in &self.segments {
            shows[count] = segment;
            count += usize::from(lit[group] >> bit & 1);
        }
        shows.truncate(count);
        shows.extend(self.lamp.filter(|_| is_the_lamp_on).map(|(segment, _)| segment));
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
        (self.inputs, self.next_change) = (self.wiring.inputs(world), Cell::new(0));
        Ok(())
    }

    fn wants_ticks(&self) -> bool {
        true
    }

    /// A copy of the chip runs ahead. Running a tick twice costs far less than waking the computer for it.
    fn quiet_ticks(&self, world: &World) -> u32 {
        if self.next_change.get() <= world.tick {
            let (mut chip, mut samples, furthest) = (self.chip.clone(), Vec::new(), world.tick + FURTHEST_LOOK_AHEAD);
            let changes = |&tick: &u64| {
                chip.run(&self.hardware, &self.inputs, tick, &mut samples);
                tick == TICK_TO_SET_THE_CLOCK || !samples.is_empty() || Some(self.look_of(&chip)) != self.shown
            };
            self.next_change.set((world.tick + 1..furthest).find(changes).unwrap_or(furthest));
        }
        (self.next_change.get() - world.tick - 1) as u32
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
        if !self.listing.variables.is_empty() {
            let variables = inspection::variables(&self.chip, &self.hardware, &self.listing);
            report.insert("variables".to_owned(), variables.into());
        }
        Ok(report)
    }

    /// A program does not say whether a game is on, so it is taken to be.
    fn status(&self, _: &World) -> Result<Status, Fault> {
        Ok(Status { is_playing: true, ..Status::default() })
    }

    fn fields(&self, _: ObjectId) -> Map<String, Value> {
        self.chip.registers(&self.hardware)
    }

    fn topics(&self) -> Vec<Topic> {
        inspection::topics(&self.chip, &self.hardware, &self.listing)
    }

    fn save(&self) -> Value {
        let mut saved = json!(self.chip);
        saved["program"] = self.checksum.into();
        saved
    }

    fn load(&mut self, world: &mut World, saved: &Value) -> Result<(), String> {
        let mut saved = saved.clone();
        let checksum = saved.as_object_mut().and_then(|saved| saved.remove("program"));
        let mut chip = Chip::deserialize(saved).map_err(|error| format!("in `core`, {error}"))?;
        if !chip.is_possible(&self.hardware) || !world.objects().keys().eq([&CHIP]) {
            return Err(format!("its `core` is not a state that an {} can be in", self.hardware.model));
        }
        // Its addresses mean nothing in a program that has been edited since. RAM is kept, for the best scores.
        if checksum.is_some_and(|checksum| checksum != self.checksum) {
            chip.reset(&self.hardware);
        }
        (self.chip, self.inputs, self.shown, self.next_change) = (chip, self.wiring.inputs(world), None, Cell::new(0));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crate::cartridge::{Cartridge, Origin};
    use crate::cores::Setup;
    use crate::host::Host;
    use crate::machine::{Input, Machine};

    #[test]
    fn the_ticks_that_are_said_to_be_quiet_are_all_those_that_change_nothing() {
        // It turns a segment over each time that it wakes, which is once a second.
        let mut program = [0; 4096];
        let code = [0x58, 0x00, 0x5F, 0x60, 0x18, 0x0A, 0x10, 0x5D];
        code.into_iter()
            .zip([0x00, 0x20, 0x30, 0x38, 0x3C, 0x3E, 0x1F, 0x2F])
            .for_each(|(byte, step)| program[0x400 + step] = byte);
        program[0xDC0] = 0x5D;
        let drawing = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='5'>\
            <title>0.0.0</title></circle></svg>";
        let manifest = "format = 1\nid = 'a'\ntitle = 'A'\ncore = 'sm5xx'\nscreens.main.glass = 'a.svg'
            chip = { model = 'sm510', program = 'a.bin' }";
        let storage = Host::in_memory().storage;
        for (name, bytes) in
            [("a.bin", &program[..]), ("a.svg", drawing.as_bytes()), ("cartridge.toml", manifest.as_bytes())]
        {
            storage.write(format!("/a/{name}").as_ref(), bytes).unwrap();
        }
        let cartridge = Cartridge::load(Origin::Stored(storage, "/a".into())).unwrap();
        let (mut machine, mut wakings) = (Machine::power_on(&cartridge, &Setup::default()).unwrap(), Vec::new());
        while machine.world().tick < 150 {
            let before = machine.lcd().clone();
            for _ in 0..machine.quiet_ticks() {
                machine.tick(&Input::default()).unwrap();
                assert_eq!(*machine.lcd(), before);
            }
            machine.tick(&Input::default()).unwrap();
            wakings.push((machine.world().tick, machine.lit().count()));
        }
        assert_eq!(wakings, [(1, 0), (30, 0), (60, 0), (61, 1), (91, 1), (121, 1), (122, 0), (152, 0)]);
    }
}
