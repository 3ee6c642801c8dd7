//! Play scripts, obeyed apart from the game on show.

use std::path::Path;

use image::RgbImage;
use wasm_bindgen::prelude::*;

use super::storage::FILES;
use crate::cartridge::{Cartridge, FileSystem, Origin, decode_thumbnail};
use crate::console::play_script::{self, Files, Runner, TestFlags};
use crate::console::store::Installed;
use crate::diagnostics::Fault;
use crate::host::{Host, Memory};

const NAME: &str = "script";

/// Gives what `glasshouse run` would print. With no cartridge named, it is the page's first.
#[wasm_bindgen]
pub fn run(script: &str, cartridge: Option<String>, seed: Option<String>) -> Result<String, JsError> {
    let installed = Installed::find(FILES.clone());
    let origin = match cartridge {
        Some(name) => installed.locate(Path::new(&name))?,
        None => installed.cartridges().first().cloned().ok_or_else(|| Fault::new("this page has no cartridges"))?,
    };
    let whole = |seed: String| {
        seed.parse().map_err(|_| Fault::new(format!("the seed `{seed:.40}` is not a whole number from 0")))
    };
    Ok(obey(script, origin, seed.map(whole).transpose()?, &Memory::default())?)
}

/// `storage` is where the script's saves and pictures go.
pub(super) fn obey(script: &str, origin: Origin, seed: Option<u64>, storage: &Memory) -> Result<String, Fault> {
    let lines = || play_script::lines(NAME, script.as_bytes());
    let flags = TestFlags::read(NAME, lines())?;
    let cartridge = match flags.language {
        Some(language) => Cartridge::load_in(language, origin)?,
        None => Cartridge::load(origin)?,
    };
    let setup = flags.setup(NAME, &cartridge, true)?;
    let setup = seed.into_iter().fold(setup, |setup, seed| setup.seed(seed));
    let console = flags.console(cartridge.into(), setup, flags.sealed_mode(), Host::in_memory())?;
    let mut printed = Vec::new();
    Runner::new(console, Files::Any { storage, allow: &|_, _| Ok(()), beside: None }).play(
        NAME,
        lines(),
        &mut printed,
    )?;
    String::from_utf8(printed).map_err(Fault::new)
}

/// A picture of a cartridge's first seconds, for the shelf.
pub(super) fn picture_of(cartridge: &Path) -> Option<RgbImage> {
    let (script, files) = (play_script::taking_a_thumbnail("it.png"), Memory::default());
    obey(&script, Origin::Stored(FILES.clone(), cartridge.to_owned()), None, &files).ok()?;
    decode_thumbnail("", &files.read(Path::new("it.png")).ok()?).ok()
}
