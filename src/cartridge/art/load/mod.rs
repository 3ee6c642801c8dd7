//! Builds a cartridge's art from the entries of its manifest.

mod cells;
mod core_glass;
mod overlays;
mod screen;
mod stage;
mod stamps;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use resvg::tiny_skia::Transform;
use toml::Spanned;

use super::{Art, Bezel, Figure, Glass};
use crate::cartridge::manifest::entries::{Entries, Key, StageEntry};
use crate::cartridge::svg::{Naming, SvgFile};
use crate::cartridge::{Reader, source};
use crate::diagnostics::{Fault, Location, case, spelling};

/// The art so far, while the manifest's entries are added to it.
struct Builder {
    art: Art,
    sheets: BTreeMap<String, Rc<Sheet>>,
    /// False if the bezel failed to load, so that its screens are a guess.
    has_the_bezel: bool,
}

/// A file of named drawings, for stamps and cells.
struct Sheet {
    figures: BTreeMap<String, Arc<Figure>>,
    /// Where each starts.
    locations: BTreeMap<String, Location>,
    units: Transform,
}

impl Art {
    pub(in crate::cartridge) fn read(reader: &mut Reader<'_>) -> Option<Self> {
        let bezel = reader.attempt(Bezel::read);
        let has_the_bezel = bezel.is_some();
        // With no bezel, the screens' faults are still worth finding.
        let bezel = bezel.or_else(|| reader.attempt(Bezel::stand_in))?;
        let glasses = bezel.layout.screens.iter().map(|screen| Glass::blank(&screen.name, screen.area)).collect();
        let art = Self { bezel, glasses, stage: None, artwork: None, is_whole: true };
        let mut builder = Builder { art, sheets: BTreeMap::new(), has_the_bezel };
        if let Some(folder) = reader.manifest.glass_of_the_core() {
            let is_there = reader.attempt(|reader| builder.add_the_cores_glass(folder, reader)).is_some();
            builder.art.is_whole &= is_there;
        } else {
            if let Some(entry) = &reader.manifest.stage {
                let is_there = reader.attempt(|reader| StageEntry::add(entry, &mut builder, reader)).is_some();
                builder.art.is_whole &= is_there;
            }
            builder.add_the_entries(reader);
        }
        let mut art = builder.art;
        // Without the bezel, nothing says how large a screen with no glass is.
        art.is_whole &= has_the_bezel || art.glasses.iter().all(|glass| glass.backdrop.is_some());
        if let Some(glass) = art.glasses.first() {
            art.bezel.shrink_to(glass.page);
        }
        Some(art)
    }
}

impl Builder {
    fn add_the_entries(&mut self, reader: &mut Reader<'_>) {
        let manifest = reader.manifest;
        self.add_each(&manifest.screens, reader, |builder, (name, entry), reader| entry.add(name, builder, reader));
        self.add_each(&manifest.overlays, reader, |builder, entry, reader| entry.add(builder, reader));
        if !(self.art.is_whole && self.has_the_bezel) {
            self.art.glasses.iter_mut().for_each(Glass::accept_anything);
        }
        self.add_each(&manifest.stamps, reader, |builder, (name, entry), reader| entry.add(name, builder, reader));
        self.add_each(&manifest.digits, reader, |builder, (name, entry), reader| entry.add(name, builder, reader));
        let (cells, text) = (in_written_order(&manifest.cells), in_written_order(&manifest.text));
        self.add_each(cells, reader, |builder, (name, entry), reader| entry.add(name, builder, reader));
        self.add_each(text, reader, |builder, (name, entry), reader| entry.add(name, builder, reader));
        if self.art.is_whole && self.has_the_bezel {
            manifest.screens.iter().for_each(|(name, entry)| {
                reader.attempt(|reader| entry.choose_pointer_targets(name, self, reader));
            });
        }
    }

    fn add_each<E>(
        &mut self,
        entries: impl IntoIterator<Item = E>,
        reader: &mut Reader<'_>,
        add: impl Fn(&mut Self, E, &mut Reader<'_>) -> Result<(), Fault>,
    ) {
        for entry in entries {
            self.art.is_whole &= reader.attempt(|reader| add(self, entry, reader)).is_some();
        }
    }

    /// The glass that an entry is on. It need not say which if there is only one.
    fn glass<T>(
        &mut self,
        screen: Option<&Spanned<String>>,
        entry: &Spanned<T>,
        reader: &Reader<'_>,
    ) -> Result<&mut Glass, Fault> {
        let known = || self.art.bezel.layout.screens.iter().map(|screen| screen.name.as_str());
        let index = match screen {
            Some(name) => known()
                .position(|known| case::same(known, name.get_ref().trim()))
                .or((!self.has_the_bezel).then_some(0))
                .ok_or_else(|| reader.fault(name, spelling::unknown("screen", name.get_ref(), known())))?,
            None if known().len() == 1 => 0,
            None => {
                let cause = format!("say which `screen` it is on: {}", Vec::from_iter(known()).join(" or "));
                return Err(reader.fault(entry, cause));
            }
        };
        Ok(&mut self.art.glasses[index])
    }

    fn sheet(&mut self, file: &Spanned<String>, reader: &mut Reader<'_>) -> Result<Rc<Sheet>, Fault> {
        let name = reader.file(file)?;
        if let Some(sheet) = self.sheets.get(&source::key(name)) {
            return Ok(Rc::clone(sheet));
        }
        let sheet = Rc::new(Sheet::read(&SvgFile::read(reader.source, name)?, reader)?);
        self.sheets.insert(source::key(name), Rc::clone(&sheet));
        Ok(sheet)
    }
}

impl Sheet {
    fn read(svg: &SvgFile, reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let parts = svg.take_apart(Naming::Sheet, reader)?;
        let (mut shapes, mut locations) = (BTreeMap::<String, Vec<_>>::new(), BTreeMap::new());
        for part in parts.named {
            let charged = part.shape.charge_for_curves(&mut reader.allowed.effort);
            charged.map_err(|cause| Fault::at(part.location.clone(), cause))?;
            locations.entry(part.name.clone()).or_insert(part.location);
            shapes.entry(part.name).or_default().push(part.shape);
        }
        let figures = shapes.into_iter().map(|(name, shapes)| (name, Arc::new(Figure::Drawn(shapes))));
        Ok(Self { figures: figures.collect(), locations, units: parts.units })
    }
}

fn in_written_order<T>(entries: &Entries<T>) -> impl Iterator<Item = (&Key, &T)> {
    let mut entries = Vec::from_iter(entries);
    entries.sort_by_key(|(name, _)| name.span().start);
    entries.into_iter()
}
