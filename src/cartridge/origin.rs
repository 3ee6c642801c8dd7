//! Where cartridges come from, and what can be read of one without loading it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use image::RgbImage;
use include_dir::{Dir, include_dir};

use super::{FileSystem, Manifest, Source};
use crate::diagnostics::{Fault, Findings};

pub(super) static BUNDLED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/roms");
static TEMPLATES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");

#[derive(Debug, Clone)]
pub(crate) enum Origin {
    Bundled(&'static Dir<'static>),
    /// A folder, its manifest or a zip.
    Stored(Arc<dyn FileSystem>, PathBuf),
}

impl Origin {
    /// In the order of their ids, but for the one that a newcomer should try first.
    pub(crate) fn bundled() -> impl Iterator<Item = Self> {
        let mut folders = Vec::from_iter(BUNDLED.dirs());
        folders.sort_by_key(|folder| folder.path() != Path::new("green-house"));
        folders.into_iter().map(Self::Bundled)
    }

    /// The bundled cartridges and the templates.
    pub(crate) fn built_in() -> impl Iterator<Item = Self> {
        BUNDLED.dirs().chain(TEMPLATES.dirs()).map(Self::Bundled)
    }

    /// One of the cartridges that others are made from.
    pub(crate) fn template(name: &str) -> Self {
        Self::Bundled(TEMPLATES.get_dir(name).unwrap_or(&TEMPLATES))
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::Bundled(_) => None,
            Self::Stored(_, path) => Some(path),
        }
    }

    /// Reads the manifest alone, which is enough to list a cartridge.
    pub(crate) fn manifest(&self) -> Result<Manifest, Fault> {
        let source = self.source()?;
        Findings::first_fault(|findings| Manifest::read(&source, findings))
    }

    /// Reads the picture for the shelf alone; `None` if the manifest names none.
    pub(crate) fn picture(&self) -> Result<Option<RgbImage>, Fault> {
        let source = self.source()?;
        Findings::first_fault(|findings| Manifest::read(&source, findings))?.read_picture(&source)
    }

    pub(crate) fn source(&self) -> Result<Source, Fault> {
        match self {
            Self::Bundled(folder) => Source::embedded(folder),
            Self::Stored(files, path) => Source::open(files, path),
        }
    }
}
