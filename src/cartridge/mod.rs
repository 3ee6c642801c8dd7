//! Cartridges: a manifest, art, sounds and rules. Bundled ones load the same way as any other.

mod bezel;
mod drawing;
mod glass;
mod manifest;
mod options;
mod sound;
mod source;

use std::path::{Path, PathBuf};
use std::rc::Rc;

use include_dir::{Dir, include_dir};
use toml::Spanned;

pub(crate) use self::bezel::{Area, Bezel};
pub(crate) use self::drawing::Shape;
use self::drawing::SvgFile;
pub(crate) use self::glass::Glass;
pub(crate) use self::manifest::Manifest;
pub(crate) use self::sound::{Sound, Tone};
pub(crate) use self::source::Source;
use crate::machine::{Catalogue, Names};
use crate::{Fault, spelling};

static BUNDLED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/roms");

/// Where a cartridge comes from.
#[derive(Debug, Clone)]
pub(crate) enum Origin {
    Bundled(&'static Dir<'static>),
    Path(PathBuf),
}

impl Origin {
    pub(crate) fn bundled() -> impl Iterator<Item = Self> {
        BUNDLED.dirs().map(Self::Bundled)
    }

    /// Reads the manifest alone, which is enough to list a cartridge.
    pub(crate) fn manifest(&self) -> Result<Manifest, Fault> {
        Manifest::read(&self.source()?)
    }

    fn source(&self) -> Result<Source, Fault> {
        match self {
            Self::Bundled(folder) => Source::embedded(folder),
            Self::Path(path) => Source::open(path),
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
}

/// All that is drawn, at no particular size.
pub(crate) struct Art {
    pub(crate) bezel: Bezel,
    pub(crate) faceplate: Option<Shape>,
    pub(crate) glasses: Vec<Glass>,
}

impl Cartridge {
    /// Loads a cartridge that comes with Glasshouse, such as `green-house`.
    pub fn bundled(id: &str) -> Result<Self, Fault> {
        let known = BUNDLED.dirs().filter_map(|folder| folder.path().to_str());
        let folder = BUNDLED.dirs().find(|folder| folder.path() == Path::new(id));
        Self::load(Origin::Bundled(folder.ok_or_else(|| Fault::new(spelling::unknown("cartridge", id, known)))?))
    }

    /// Loads a cartridge from its folder, its `cartridge.toml` or a zip.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Fault> {
        Self::load(Origin::Path(path.as_ref().to_owned()))
    }

    pub(crate) fn load(origin: Origin) -> Result<Self, Fault> {
        let source = origin.source()?;
        let manifest = Manifest::read(&source)?;
        let art = Art::read(&source, &manifest)?;
        let segments = art.glasses.iter().flat_map(|glass| &glass.segments).map(|(name, _)| name.clone());
        let catalogue = Catalogue {
            id: manifest.id.get_ref().clone(),
            rules: manifest.rules,
            segments: Names::new("segment", segments),
            sounds: Names::new("sound", manifest.sounds.keys().cloned()),
        };
        Ok(Self { origin, source, manifest, catalogue: Rc::new(catalogue), art: Rc::new(art) })
    }

    /// The sounds, in the catalogue's order.
    pub(crate) fn sounds(&self) -> Vec<Sound> {
        self.manifest.sounds.values().cloned().collect()
    }
}

impl Art {
    fn read(source: &Source, manifest: &Manifest) -> Result<Self, Fault> {
        let svg = |name: &Spanned<String>| {
            source.require(name.get_ref()).map_err(|cause| manifest.fault(name, cause))?;
            SvgFile::read(source, name.get_ref())
        };
        let name = &manifest.bezel.name;
        let folder = Bezel::folder(name.get_ref()).map_err(|cause| manifest.fault(name, cause))?;
        let bezel = Bezel::read(&Source::embedded(folder)?)?;
        let faceplate = manifest.bezel.faceplate.as_ref().map(|name| svg(name)?.whole("")).transpose()?;

        let screens = bezel.layout.screens.iter().map(|screen| screen.name.as_str());
        let mut glasses = Vec::new();
        for (name, screen) in &manifest.screens {
            let place = screens.clone().position(|known| known.eq_ignore_ascii_case(name.get_ref()));
            let unknown = || manifest.fault(name, spelling::unknown("screen", name.get_ref(), screens.clone()));
            glasses.push(Glass::read(place.ok_or_else(unknown)?, &svg(&screen.glass)?)?);
        }
        Ok(Self { bezel, faceplate, glasses })
    }
}
