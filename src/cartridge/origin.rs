//! Where cartridges come from, and what can be read of one without loading it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use image::RgbImage;
use image::imageops::FilterType;
use include_dir::{Dir, include_dir};

use super::{FileSystem, Manifest, Source, bitmap, bundled, mame};
use crate::diagnostics::{Fault, Findings};
use crate::language::Language;
use crate::limits::watchdog;

static TEMPLATES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// Sharp on the shelf of a 1080p monitor, and small enough to keep a few dozen.
pub(crate) const THUMBNAIL_SIZE: (u32, u32) = (416, 260);

#[derive(Debug, Clone)]
pub(crate) enum Origin {
    Bundled(&'static Dir<'static>),
    /// A folder, its manifest, a zip, or a MAME set.
    Stored(Arc<dyn FileSystem>, PathBuf),
}

impl Origin {
    /// In the order of their ids, but for the one that a newcomer should try first.
    pub(crate) fn bundled() -> impl Iterator<Item = Self> {
        let mut folders = Vec::from_iter(bundled::folders());
        folders.sort_by_key(|folder| folder.path() != Path::new("green-house"));
        folders.into_iter().map(Self::Bundled)
    }

    /// The bundled cartridges and the templates.
    pub(crate) fn built_in() -> impl Iterator<Item = Self> {
        bundled::folders().chain(TEMPLATES.dirs()).map(Self::Bundled)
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

    /// Whether it is no cartridge, but a folder of MAME sets.
    pub(crate) fn is_a_collection(&self) -> bool {
        let Self::Stored(files, path) = self else { return false };
        files.is_folder(path) && self.source().is_err() && !mame::sets_in(files, path).is_empty()
    }

    pub(crate) fn manifest(&self) -> Result<Manifest, Fault> {
        self.manifest_in(Language::English)
    }

    /// Reads the manifest alone, which is enough to list a cartridge.
    pub(crate) fn manifest_in(&self, language: Language) -> Result<Manifest, Fault> {
        let mut source = self.source()?;
        source.language = language;
        Findings::first_fault(|findings| Manifest::read(&source, findings))
    }

    /// Reads the picture for the shelf alone; `None` if the manifest names none.
    pub(crate) fn picture(&self) -> Result<Option<RgbImage>, Fault> {
        let source = self.source()?;
        Findings::first_fault(|findings| Manifest::read(&source, findings))?.read_picture(&source)
    }

    /// The same, as it is stored, for a browser to decode.
    #[cfg(feature = "net")]
    pub(crate) fn picture_file(&self) -> Option<Vec<u8>> {
        let (source, name) = (self.source().ok()?, self.manifest().ok()?.picture?.into_inner());
        source.require(&name).ok()?;
        source.read(&name).ok().map(|file| file.to_vec())
    }

    pub(crate) fn source(&self) -> Result<Source, Fault> {
        match self {
            Self::Bundled(folder) => Source::embedded(folder),
            Self::Stored(files, path) => mame::cartridge_or_set(files, path),
        }
    }
}

impl Manifest {
    /// `None` if it names no picture.
    pub(crate) fn read_picture(&self, source: &Source) -> Result<Option<RgbImage>, Fault> {
        let Some(name) = &self.picture else { return Ok(None) };
        source.require(name.get_ref()).map_err(|cause| self.fault(name, cause))?;
        decode_thumbnail(&source.label(name.get_ref()), &source.read(name.get_ref())?).map(Some)
    }
}

pub(crate) fn decode_thumbnail(file: &str, bytes: &[u8]) -> Result<RgbImage, Fault> {
    let picture = watchdog::confine(file, || bitmap::decode(bytes))?
        .map_err(|refusal| Fault::in_file(file, refusal))?
        .into_rgb8();
    let (width, height) = picture.dimensions();
    // The largest middle part that has a thumbnail's shape.
    let cropped_width = width.min(height * THUMBNAIL_SIZE.0 / THUMBNAIL_SIZE.1).max(1);
    let cropped_height = height.min(width * THUMBNAIL_SIZE.1 / THUMBNAIL_SIZE.0).max(1);
    let (left, top) = ((width - cropped_width) / 2, (height - cropped_height) / 2);
    let middle = image::imageops::crop_imm(&picture, left, top, cropped_width, cropped_height).to_image();
    let small = image::imageops::resize(&middle, THUMBNAIL_SIZE.0, THUMBNAIL_SIZE.1, FilterType::Triangle);
    Ok(match watchdog::confine(file, || bitmap::conversion(bytes))? {
        Ok(Some(conversion)) => conversion.apply(small.into()).into_rgb8(),
        _ => small,
    })
}
