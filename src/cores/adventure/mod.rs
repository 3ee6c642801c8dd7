//! The `adventure` core: a point-and-click story that is all in XML. `docs/authors/adventures.md` is its reference.

pub(crate) mod act;
mod crowd;
pub(crate) mod decision;
pub(crate) mod floor;
mod focus;
pub(crate) mod name;
mod notebook;
mod play;
pub(crate) mod progress;
mod quiz;
pub(crate) mod reading;
pub(crate) mod saved_progress;
mod screen;
mod solver;
mod state;
pub(crate) mod story;
mod trail;
mod transcript;

use self::play::Play;
pub(super) use self::play::guide::guide;
pub(crate) use self::play::inspection::{ScenePlan, scene_plan};
pub(crate) use self::solver::{MOST_STATES, Search, Solution, Verdict, solve};
use self::story::Story;
use crate::cartridge::Cartridge;
use crate::diagnostics::{Fault, Findings};
use crate::machine::{Core, Options};

pub(super) fn load(cartridge: &Cartridge, _: &Options) -> Result<Box<dyn Core>, Fault> {
    let (story, minigames) = Findings::first_fault(|findings| reading::read(cartridge, findings))?;
    Ok(Box::new(Play::new(story, minigames, cartridge)))
}

pub(super) fn check(cartridge: &Cartridge, findings: &mut Findings) {
    reading::read(cartridge, findings);
}

pub(super) fn story(cartridge: &Cartridge) -> Result<Story, Fault> {
    Findings::first_fault(|findings| reading::read(cartridge, findings)).map(|(story, _)| story)
}
