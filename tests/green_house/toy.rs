//! A Green House machine and the hands that hold it.

use glasshouse::{Button, Cartridge, Input, Machine, Seat, Setup};
use serde_json::Value;

pub struct Toy {
    pub machine: Machine,
    pub input: Input,
}

impl Toy {
    pub fn switched_on(seed: u64) -> Self {
        thread_local!(static CARTRIDGE: Cartridge = Cartridge::bundled("green-house").unwrap());
        let machine = CARTRIDGE.with(|cartridge| Machine::power_on(cartridge, &Setup::default().seed(seed)));
        Self { machine: machine.unwrap(), input: Input::default() }
    }

    pub fn playing(game: Button, seed: u64) -> Self {
        let mut toy = Self::switched_on(seed);
        toy.press(game);
        toy
    }

    /// Starts from one of the play scripts' saves, after `edit` has changed its JSON.
    pub fn from_save(name: &str, edit: impl FnOnce(&mut Value)) -> Self {
        let path = format!("{}/tests/games/green-house/saves/{name}.json", env!("CARGO_MANIFEST_DIR"));
        let mut save = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
        edit(&mut save);
        let mut toy = Self::switched_on(0);
        toy.machine.restore(&serde_json::from_value(save).unwrap()).unwrap();
        toy
    }

    /// Gives the sounds that were cued meanwhile, as does `press`.
    pub fn wait(&mut self, ticks: u32) -> Vec<String> {
        let mut sounds = Vec::new();
        for _ in 0..ticks {
            self.machine.tick(&self.input).unwrap();
            sounds.extend(self.machine.sounds().map(str::to_owned));
        }
        sounds
    }

    pub fn press(&mut self, button: Button) -> Vec<String> {
        [true, false].map(|held| self.set(button, held).wait(1)).concat()
    }

    pub fn set(&mut self, button: Button, held: bool) -> &mut Self {
        self.input.set_button(Seat::FIRST, button, held);
        self
    }

    pub fn state(&self, key: &str) -> Value {
        self.machine.state().unwrap()[key].clone()
    }

    pub fn lit(&self) -> Vec<String> {
        self.machine.lit().map(str::to_owned).collect()
    }

    /// The places of the lit segments that start with `row`, such as `worm.left.`.
    pub fn places(&self, row: &str) -> Vec<u32> {
        self.machine.lit().filter_map(|name| name.strip_prefix(row)?.parse().ok()).collect()
    }

    pub fn saved(&self) -> Value {
        serde_json::to_value(self.machine.snapshot()).unwrap()
    }
}
