//! A cartridge that has been checked, with all the files that it needs to play somewhere else.

use std::rc::Rc;

use crate::cartridge::{Cartridge, MANIFEST, Origin};
use crate::cli::check;
use crate::cli::outputs::Outputs;
use crate::diagnostics::{Fault, terminal};
use crate::formats::colour::Colour;

/// Each by its path, with `/` between folders.
pub(super) type Files = Vec<(String, Vec<u8>)>;

pub(super) struct Parcel {
    pub(super) cartridge: Rc<Cartridge>,
    /// For a MAME set, the set's name.
    pub(super) id: String,
    pub(super) title: String,
    pub(super) about: String,
    /// Of what is around the handheld.
    pub(super) background: Colour,
    pub(super) is_bundled: bool,
    pub(super) needs_fonts: bool,
    pub(super) files: Files,
    /// A MAME set's.
    pub(super) artwork: Files,
}

impl Parcel {
    /// Prints its faults and warnings, and keeps `outputs` from replacing its files.
    pub(super) fn of(origin: Origin, outputs: &mut Outputs) -> Result<Self, Fault> {
        let cartridge = match origin.path() {
            Some(path) => check::examine(origin.clone(), &path.display().to_string())?.0,
            None => Cartridge::load(origin)?.into(),
        };
        let (manifest, set) = (&cartridge.manifest, cartridge.source.handheld.map(|handheld| handheld.set));
        outputs.protect(cartridge.source.inputs());
        // A set's manifest is made up anew whenever it is opened.
        let files = cartridge.source.copy()?.into_iter().filter(|(name, _)| set.is_none() || name != MANIFEST);
        Ok(Self {
            cartridge: Rc::clone(&cartridge),
            id: set.unwrap_or(manifest.id.get_ref()).to_owned(),
            title: terminal::one_line(manifest.title.get_ref()),
            about: terminal::one_line(&manifest.about),
            background: cartridge.art.bezel.layout.table,
            is_bundled: cartridge.origin.path().is_none(),
            needs_fonts: cartridge.needs_fonts || cartridge.art.artwork.is_some(),
            files: super::without_exports(files.collect()),
            artwork: cartridge.art.artwork.as_ref().map_or(Ok(Files::new()), |artwork| artwork.copy())?,
        })
    }
}
