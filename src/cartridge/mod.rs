//! Cartridges: a manifest, art, sounds and rules. Bundled ones load the same way as any other.

mod allowance;
mod art;
mod bitmap;
mod label;
mod manifest;
mod messages;
mod options;
mod parallel;
mod players;
mod recording;
mod sound;
mod source;
mod svg;
mod wav;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use image::RgbImage;
use include_dir::{Dir, include_dir};
use toml::Spanned;

use self::allowance::Allowances;
pub(crate) use self::art::{
    Area, Art, Bezel, Figure, Glass, Glyphs, Grid, Layout, Placing, ROOM, Segment, SetArt, Stage, Stencil, coverage_of,
    fit, lettering,
};
pub(crate) use self::bitmap::decode_in_grey;
pub(crate) use self::label::{LABEL_SIZE, decode_label};
pub(crate) use self::manifest::{LONGEST_ID, MANIFEST, Manifest, is_id_letter};
pub(crate) use self::messages::Messages;
pub(crate) use self::options::{Choices, MENUS};
pub(crate) use self::parallel::side_by_side;
pub(crate) use self::recording::Recording;
pub(crate) use self::sound::{Signal, Sound, Tone};
pub(crate) use self::source::{FileKind, FileSystem, Listing, OpenFile, Source, beside, is_clutter};
use self::svg::Fonts;
pub(crate) use self::svg::{Shape, segments_pattern};
use crate::diagnostics::{Fault, Findings, spelling};
use crate::language::Language;
use crate::machine::{Catalogue, Names};

static BUNDLED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/roms");
static TEMPLATES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// Where a cartridge comes from.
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

/// A game, loaded and ready to be switched on.
pub struct Cartridge {
    pub(crate) origin: Origin,
    pub(crate) source: Source,
    pub(crate) manifest: Manifest,
    pub(crate) catalogue: Rc<Catalogue>,
    pub(crate) art: Rc<Art>,
    pub(crate) messages: Rc<Messages>,
    /// In the catalogue's order.
    pub(crate) sounds: Vec<Sound>,
}

/// What each part of a cartridge needs in order to load.
struct Reader<'a> {
    source: &'a Source,
    manifest: &'a Manifest,
    findings: &'a mut Findings,
    allowed: Allowances,
    fonts: Fonts,
}

impl<'a> Reader<'a> {
    fn new(source: &'a Source, manifest: &'a Manifest, findings: &'a mut Findings) -> Self {
        Self { source, manifest, findings, allowed: Allowances::default(), fonts: Fonts::default() }
    }

    /// The name of a file that the manifest asks for, if the cartridge has it.
    fn file<'n>(&self, name: &'n Spanned<String>) -> Result<&'n str, Fault> {
        self.source.require(name.get_ref()).map_err(|cause| self.manifest.fault(name, cause))?;
        Ok(name.get_ref())
    }

    /// Loads one part. Its fault is noted, so that the next part can still be tried.
    fn attempt<T>(&mut self, load: impl FnOnce(&mut Self) -> Result<T, Fault>) -> Option<T> {
        if self.findings.has_enough() {
            return None;
        }
        let outcome = load(self);
        self.findings.keep(outcome)
    }
}

impl Cartridge {
    /// Loads a cartridge that comes with Glasshouse, such as `green-house`.
    pub fn bundled(id: &str) -> Result<Self, Fault> {
        let known = BUNDLED.dirs().filter_map(|folder| folder.path().to_str());
        let folder = BUNDLED.dirs().find(|folder| folder.path() == Path::new(id));
        Self::load(Origin::Bundled(folder.ok_or_else(|| Fault::new(spelling::unknown("cartridge", id, known)))?))
    }

    pub(crate) fn load(origin: Origin) -> Result<Self, Fault> {
        Findings::first_fault(|findings| Self::examine(origin, findings))
    }

    /// Loads as much as it can. If it notes a fault, what it gives is fit only to be checked further.
    pub(crate) fn examine(origin: Origin, findings: &mut Findings) -> Option<Self> {
        let source = findings.keep(origin.source())?;
        for stray in &source.strays {
            findings.warn(|| {
                Fault::in_file(
                    source.label(stray),
                    "left out: it is a link or path that does not lead to a file of the cartridge",
                )
            });
        }
        if let Some(cause) = source.misread_names() {
            findings.warn(|| Fault::in_file(source.label("").trim_end_matches('/'), cause));
        }
        let manifest = Manifest::read(&source, findings)?;
        let messages = Rc::new(Messages::read(&source, Language::default(), findings));
        let mut reader = Reader::new(&source, &manifest, findings);
        let art = Art::read(&mut reader);
        let stage = art.as_ref().and_then(|art| art.stage.as_ref());
        let mut sounds = BTreeMap::from_iter(stage.into_iter().flat_map(|stage| stage.sounds.iter().cloned()));
        for (name, entry) in &manifest.sounds {
            let sound = reader.attempt(|reader| entry.load(name, reader));
            sounds.insert(name.get_ref().clone(), sound.unwrap_or_else(|| Sound::beep("", 0.0)));
        }
        let art = art?;
        let segments = art.glasses.iter().flat_map(|glass| &glass.segments).map(|segment| &segment.name);
        let segments = segments.chain(art.stage.iter().flat_map(Stage::segment_names)).cloned();
        let catalogue = Catalogue {
            id: manifest.id.get_ref().clone(),
            rules: manifest.rules,
            segments: Names::new("segment", segments),
            sounds: Names::new("sound", sounds.keys().cloned()),
            backdrops: Names::new(
                "backdrop",
                art.glasses.iter().flat_map(|glass| glass.other_backdrops.keys().cloned()),
            ),
            cells: art.cells(),
        };
        let sounds = sounds.into_values().collect();
        Some(Self { origin, source, manifest, catalogue: Rc::new(catalogue), art: Rc::new(art), messages, sounds })
    }
}
