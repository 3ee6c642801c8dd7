//! The `script` core: a cartridge's rules as Rhai state machines, one kind of object to a file.

mod api;
mod context;
mod core;
mod digits;
mod fields;
mod kind;
mod kinds;
mod lint;
mod minigame;

use self::core::ScriptCore;
pub(crate) use self::minigame::Minigame;
use crate::cartridge::Cartridge;
use crate::diagnostics::{Fault, Findings};
use crate::machine::{Core, Options};

pub(super) fn load(cartridge: &Cartridge, _: &Options) -> Result<Box<dyn Core>, Fault> {
    Ok(Box::new(Findings::first_fault(|findings| Some(ScriptCore::compile(cartridge, "", findings)))?))
}

pub(super) fn check(cartridge: &Cartridge, findings: &mut Findings) {
    let core = ScriptCore::compile(cartridge, "", findings);
    lint::check(cartridge, &core, &[], findings);
}
