//! The chips of the real handhelds, and the sets that people keep for MAME.

mod artwork;
mod assembler;
mod circuit;
mod exactness;
mod layout;
mod made_up_artwork;
mod mame;
mod opening;
mod packing;
mod playing;
mod programs;
#[path = "../cli/sandbox.rs"]
#[expect(dead_code, reason = "these tests need only some of it")]
mod sandbox;
mod sets;
mod tall_order;

use glasshouse::{Cartridge, Machine, Setup};

fn switch_on(set: &str, program: &[u8], melody: &[u8]) -> Machine {
    let work = tempfile::tempdir().unwrap();
    let folder = sets::write_a_folder(&work.path().join(set), &sets::files(set, program, melody));
    Machine::power_on(&Cartridge::open(folder).unwrap(), &Setup::default()).unwrap()
}
