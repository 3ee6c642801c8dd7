//! A cartridge that has been checked, with all the files that it needs to play somewhere else.

use std::rc::Rc;

use super::check;
use super::export::without_exports;
use super::outputs::Outputs;
use crate::cartridge::{Cartridge, MANIFEST, Origin};
use crate::diagnostics::{Fault, terminal};

/// Each by its path, with `/` between folders.
pub(super) type Files = Vec<(String, Vec<u8>)>;

pub(super) struct Parcel {
    pub(super) cartridge: Rc<Cartridge>,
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
        let is_a_set = cartridge.source.handheld.is_some();
        outputs.protect(cartridge.source.inputs());
        // A set's manifest is made up anew whenever it is opened.
        let files = cartridge.source.copy()?.into_iter().filter(|(name, _)| !is_a_set || name != MANIFEST);
        Ok(Self {
            files: without_exports(files.collect()),
            artwork: cartridge.art.artwork.as_ref().map_or(Ok(Files::new()), |artwork| artwork.copy())?,
            cartridge,
        })
    }

    /// For a MAME set, the set's name.
    pub(super) fn id(&self) -> &str {
        self.cartridge.source.handheld.map_or(self.cartridge.manifest.id.get_ref(), |handheld| handheld.set)
    }

    pub(super) fn title(&self) -> String {
        terminal::one_line(self.cartridge.manifest.title.get_ref())
    }

    pub(super) fn is_bundled(&self) -> bool {
        self.cartridge.origin.path().is_none()
    }

    pub(super) fn needs_fonts(&self) -> bool {
        self.cartridge.needs_fonts || self.cartridge.art.artwork.is_some()
    }
}
