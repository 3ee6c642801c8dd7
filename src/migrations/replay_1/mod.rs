//! Replays of format 1 hold presses and waits. For a board game or a story, a copy of release 0.1.0's core takes those
//! in a machine of its own, and the actions in its journal are what today's core plays.
//!
//! The copy draws nothing and makes no sound. It shares today's rules and content, but every place, length of time and
//! count of pages is its own, and must never change.

mod games;
mod options;
mod story;
mod table;
mod wrap;

use serde_json::json;

pub(crate) use self::options::{add_former_options, former_options};
use super::save_1::gather_the_herd;
use crate::cartridge::Cartridge;
use crate::cores::games::evolution::Evolution;
use crate::cores::games::robots::Robots;
use crate::cores::games::skirmish::Skirmish;
use crate::cores::{Construct, Setup};
use crate::diagnostics::{Fault, case};
use crate::machine::{Machine, Snapshot};

/// What a snapshot has of the glass, whose cells may have other names today.
const GLASS: [&str; 7] = ["cells", "text", "text_tints", "backdrop", "sizes", "set", "stamps"];

/// A cartridge, an option, and the value that plays as 0.1.0 did when it was not set.
const DEFAULTS: [(&str, &str, &str); 2] = [("cat-arena", "timer", "30"), ("robot-killer-arena", "target", "full")];

/// Gives 0.1.0's default to each option that has another today, unless it is set.
pub(crate) fn with_its_defaults(cartridge: &Cartridge, setup: &Setup) -> Setup {
    let mut setup = setup.clone();
    for (id, option, value) in DEFAULTS {
        let is_declared = cartridge.catalogue.id == id && cartridge.manifest.option_names().any(|name| name == option);
        if is_declared && !setup.choices.written.iter().any(|(name, _)| case::same(name.trim(), option)) {
            setup.choices.written.push((option.to_owned(), value.to_owned()));
        }
    }
    setup
}

/// `None` if 0.1.0 had no such core, or if its replays are still made of presses.
pub(crate) fn power_on(cartridge: &Cartridge, setup: &Setup) -> Result<Option<Machine>, Fault> {
    let construct: Construct = match case::fold(cartridge.manifest.core.get_ref().trim()).as_str() {
        "adventure" => story::load,
        "robots" => table::load::<Robots>,
        "evolution" => table::load::<Evolution>,
        "skirmish" => table::load::<Skirmish>,
        _ => return Ok(None),
    };
    Machine::power_on_with(construct, cartridge, setup).map(Some)
}

/// A machine that goes on from a snapshot of 0.1.0, with its cursor and timers. `None` for a later snapshot.
pub(crate) fn restore(cartridge: &Cartridge, setup: &Setup, snapshot: &Snapshot) -> Result<Option<Machine>, Fault> {
    if snapshot.format != 1 {
        return Ok(None);
    }
    let Some(mut machine) = power_on(cartridge, setup)? else { return Ok(None) };
    let mut saved = json!(snapshot);
    saved.as_object_mut().into_iter().for_each(|saved| saved.retain(|key, _| !GLASS.contains(&key.as_str())));
    for position in ["/core/game/position", "/core/table/arranged"] {
        saved.pointer_mut(position).into_iter().for_each(gather_the_herd);
    }
    let snapshot: Snapshot = serde_json::from_value(saved).map_err(Fault::new)?;
    machine.load(&snapshot, &snapshot.core)?;
    Ok(Some(machine))
}
