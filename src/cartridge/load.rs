//! A whole cartridge, and loading one.

use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::{Art, Artwork, Manifest, Messages, Origin, Reader, Sound, Source, Stage, Tracing, bundled};
use crate::diagnostics::{Fault, Findings, spelling};
use crate::formats::toml_file::TomlFile;
use crate::language::Language;
use crate::machine::{Button, Catalogue, Names};

/// A game, loaded and ready to be switched on.
pub struct Cartridge {
    pub(crate) origin: Origin,
    pub(crate) source: Source,
    pub(crate) manifest: Manifest,
    pub(crate) catalogue: Rc<Catalogue>,
    pub(crate) art: Rc<Art>,
    pub(crate) messages: Arc<Messages>,
    /// In the catalogue's order.
    pub(crate) sounds: Vec<Sound>,
    /// Whether a drawing of its has text.
    pub(crate) needs_fonts: bool,
    /// Whether somebody asked for its language. If nobody did, a story keeps to its author's.
    pub(crate) has_a_reader: bool,
}

impl Cartridge {
    /// One of a core's own files, with each `{ id }` in it replaced by that message.
    pub(crate) fn read_toml<T: DeserializeOwned>(
        &self,
        name: &str,
        newest_format: u32,
        findings: &mut Findings,
    ) -> Option<(TomlFile, T)> {
        let file = findings.keep(self.source.toml_file(name))?;
        let written = file.read_replacing(newest_format, findings, |text, _| self.messages.referred_to(text))?;
        Some((file, written))
    }

    /// Loads a cartridge that comes with Glasshouse, such as `green-house`.
    pub fn bundled(id: &str) -> Result<Self, Fault> {
        let known = bundled::folders().filter_map(|folder| folder.path().to_str());
        let folder = bundled::folders().find(|folder| folder.path() == Path::new(id));
        Self::load(Origin::Bundled(folder.ok_or_else(|| Fault::new(spelling::unknown("cartridge", id, known)))?))
    }

    pub(crate) fn load(origin: Origin) -> Result<Self, Fault> {
        Ok(Self { has_a_reader: false, ..Self::load_in(Language::English, origin)? })
    }

    pub(crate) fn load_in(language: Language, origin: Origin) -> Result<Self, Fault> {
        Findings::first_fault(|findings| Self::examine(origin, language, findings))
    }

    /// Loads as much as it can. If it notes a fault, what it gives is fit only to be checked further.
    pub(crate) fn examine(origin: Origin, language: Language, findings: &mut Findings) -> Option<Self> {
        let mut source = findings.keep(origin.source())?;
        source.language = language;
        let artwork = origin.path().and_then(|path| Artwork::of(&mut source, path, findings.thorough));
        source.warn_of_what_is_lost(findings);
        let manifest = Manifest::read(&source, findings)?;
        let mut messages = Messages::read(&source, findings);
        manifest.source_of_the_defaults(&source).iter().for_each(|usual| messages.fall_back_on(usual));
        let mut reader = Reader::new(&source, &manifest, findings);
        let art = Art::read(&mut reader);
        let stage = art.as_ref().and_then(|art| art.stage.as_ref());
        let mut sounds = BTreeMap::from_iter(stage.into_iter().flat_map(|stage| stage.sounds.iter().cloned()));
        for (name, entry) in &manifest.sounds {
            let sound = reader.attempt(|reader| reader.sound(name, entry));
            sounds.insert(name.get_ref().clone(), sound.unwrap_or_else(|| Sound::beep("", 0.0)));
        }
        let needs_fonts = reader.fonts.are_loaded();
        let art = Art { artwork, ..art? };
        let segments = art.glasses.iter().flat_map(|glass| &glass.segments).map(|segment| &segment.name);
        let traced = art.glasses.iter().flat_map(|glass| &glass.tracing).flat_map(Tracing::segment_names);
        let segments = segments.chain(traced).chain(art.artwork.iter().flat_map(Artwork::segment_names));
        let segments = segments.chain(art.stage.iter().flat_map(Stage::segment_names)).cloned();
        let backdrops = art.glasses.iter().flat_map(|glass| glass.other_backdrops.keys().cloned());
        let catalogue = Catalogue {
            id: manifest.id.get_ref().clone(),
            rules: manifest.rules,
            language,
            segments: Names::new("segment", segments),
            sounds: Names::new("sound", sounds.keys().cloned()),
            backdrops: Names::new("backdrop", backdrops),
            cells: art.cells(),
            has_the_cores_glass: manifest.glass_of_the_core().is_some(),
            buttons: Button::ALL.into_iter().chain(manifest.buttons.keys().copied().map(Button::Own)).collect(),
            repeat: manifest.repeat.as_ref().map(|repeat| repeat.get_ref().clone()),
            is_a_chip: manifest.is_a_chip(),
            switches: manifest.switches(),
        };
        let sounds = sounds.into_values().collect();
        Some(Self {
            origin,
            source,
            manifest,
            catalogue: Rc::new(catalogue),
            art: Rc::new(art),
            messages: Arc::new(messages),
            sounds,
            needs_fonts,
            has_a_reader: true,
        })
    }
}
