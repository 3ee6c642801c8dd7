//! All that a cartridge draws, at no particular size.

mod bezel;
mod cells;
mod figure;
mod glass;
mod layout;
mod overlays;
mod silhouette;
mod stage;
mod stamps;
mod stencil;
mod title;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use resvg::tiny_skia::{Size, Transform};
use serde::Deserialize;
use toml::Spanned;

pub(crate) use self::bezel::Bezel;
pub(super) use self::bezel::BezelChoice;
pub(super) use self::cells::{CellsEntry, TextEntry};
pub(crate) use self::cells::{Glyphs, Grid, Placing};
pub(crate) use self::figure::{Figure, coverage_of};
pub(super) use self::glass::ScreenEntry;
pub(crate) use self::glass::{Glass, Segment};
pub(crate) use self::layout::{Area, Layout};
pub(super) use self::overlays::OverlaysEntry;
pub(super) use self::stage::StageEntry;
pub(crate) use self::stage::{ROOM, SetArt, Stage};
pub(super) use self::stamps::{DigitsEntry, StampEntry};
pub(crate) use self::stencil::Stencil;
pub(crate) use self::title::lettering;
use super::svg::{Naming, SvgFile};
use super::{Reader, source};
use crate::diagnostics::{Fault, case, spelling};
use crate::machine::Cells;

pub(crate) struct Art {
    pub(crate) bezel: Bezel,
    /// One for each of the bezel's screens.
    pub(crate) glasses: Vec<Glass>,
    pub(crate) stage: Option<Stage>,
    /// False if a part failed to load, so that a name may be missing through no fault of its user's.
    pub(crate) is_whole: bool,
}

/// The art so far, while the manifest's entries are added to it.
struct Workbench {
    art: Art,
    sheets: BTreeMap<String, Rc<Sheet>>,
    /// False if the bezel failed to load, so that its screens are a guess.
    has_the_bezel: bool,
}

/// A file of named drawings, for stamps and cells.
struct Sheet {
    figures: BTreeMap<String, Arc<Figure>>,
    /// Where each starts, as `file:line`.
    places: BTreeMap<String, String>,
    units: Transform,
}

impl Art {
    pub(super) fn read(reader: &mut Reader<'_>) -> Option<Self> {
        let bezel = reader.attempt(Bezel::read);
        let has_the_bezel = bezel.is_some();
        // With no bezel, the screens' faults are still worth finding.
        let bezel = bezel.or_else(|| reader.attempt(Bezel::stand_in))?;
        let glasses = bezel.layout.screens.iter().map(|screen| Glass::blank(&screen.name, screen.area)).collect();
        let art = Self { bezel, glasses, stage: None, is_whole: true };
        let mut bench = Workbench { art, sheets: BTreeMap::new(), has_the_bezel };
        if let Some(entry) = &reader.manifest.stage {
            let is_there = reader.attempt(|reader| StageEntry::add(entry, &mut bench, reader)).is_some();
            bench.art.is_whole &= is_there;
        }
        bench.add_the_entries(reader);
        let mut art = bench.art;
        // Without the bezel, nothing says how large a screen with no glass is.
        art.is_whole &= has_the_bezel || art.glasses.iter().all(|glass| glass.backdrop.is_some());
        if let Some(glass) = art.glasses.first() {
            art.bezel.shrink_to(glass.page);
        }
        Some(art)
    }

    pub(super) fn cells(&self) -> Cells {
        Cells::new(self.grids().map(|grid| grid.block.clone()))
    }

    /// Whether a game can swap a backdrop or size a grid.
    pub(crate) fn can_be_refitted(&self) -> bool {
        self.glasses.iter().any(|glass| !glass.other_backdrops.is_empty())
            || self.grids().any(|grid| grid.block.is_elastic)
    }

    fn grids(&self) -> impl Iterator<Item = &Grid> {
        self.glasses.iter().flat_map(|glass| &glass.grids)
    }
}

impl Workbench {
    fn add_the_entries(&mut self, reader: &mut Reader<'_>) {
        let manifest = reader.manifest;
        self.add_each(&manifest.screens, reader, |bench, (name, entry), reader| entry.add(name, bench, reader));
        self.add_each(&manifest.overlays, reader, |bench, entry, reader| entry.add(bench, reader));
        if !(self.art.is_whole && self.has_the_bezel) {
            self.art.glasses.iter_mut().for_each(Glass::give_the_benefit_of_the_doubt);
        }
        self.add_each(&manifest.stamps, reader, |bench, (name, entry), reader| entry.add(name, bench, reader));
        self.add_each(&manifest.digits, reader, |bench, (name, entry), reader| entry.add(name, bench, reader));
        let (cells, text) = (in_written_order(&manifest.cells), in_written_order(&manifest.text));
        self.add_each(cells, reader, |bench, (name, entry), reader| entry.add(name, bench, reader));
        self.add_each(text, reader, |bench, (name, entry), reader| entry.add(name, bench, reader));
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
                .ok_or_else(|| reader.manifest.fault(name, spelling::unknown("screen", name.get_ref(), known())))?,
            None if known().len() == 1 => 0,
            None => {
                let cause = format!("say which `screen` it is on: {}", Vec::from_iter(known()).join(" or "));
                return Err(reader.manifest.fault(entry, cause));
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
        let (mut shapes, mut places) = (BTreeMap::<String, Vec<_>>::new(), BTreeMap::new());
        for part in parts.named {
            part.shape
                .charge_for_curves(&mut reader.allowed.effort)
                .map_err(|cause| Fault::in_file(&part.place, cause))?;
            places.entry(part.name.clone()).or_insert(part.place);
            shapes.entry(part.name).or_default().push(part.shape);
        }
        let figures = shapes.into_iter().map(|(name, shapes)| (name, Arc::new(Figure::Drawn(shapes))));
        Ok(Self { figures: figures.collect(), places, units: parts.units })
    }
}

fn in_written_order<T>(entries: &BTreeMap<Spanned<String>, T>) -> impl Iterator<Item = (&Spanned<String>, &T)> {
    let mut entries = Vec::from_iter(entries);
    entries.sort_by_key(|(name, _)| name.span().start);
    entries.into_iter()
}

/// Maps a page to the middle of a frame, keeping its shape.
pub(crate) fn fit(page: Size, frame: Size) -> Transform {
    let scale = (frame.width() / page.width()).min(frame.height() / page.height());
    let (x, y) = ((frame.width() - page.width() * scale) / 2.0, (frame.height() - page.height() * scale) / 2.0);
    Transform::from_row(scale, 0.0, 0.0, scale, x, y)
}

/// A size from whole numbers, of which zero counts as one.
fn size(width: u32, height: u32) -> Size {
    resvg::tiny_skia::IntSize::from_wh(width.max(1), height.max(1)).expect("neither side is zero").to_size()
}

/// A place or an angle in the manifest.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(try_from = "f32")]
struct Number(f32);

impl TryFrom<f32> for Number {
    type Error = &'static str;

    fn try_from(number: f32) -> Result<Self, Self::Error> {
        (number.abs() <= 1e6).then_some(Self(number)).ok_or("a number here is from -1,000,000 to 1,000,000")
    }
}

/// A size or a scale in the manifest.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f32")]
struct Length(f32);

impl TryFrom<f32> for Length {
    type Error = &'static str;

    fn try_from(number: f32) -> Result<Self, Self::Error> {
        (1e-3..=1e6).contains(&number).then_some(Self(number)).ok_or("a size or scale is from 0.001 to 1,000,000")
    }
}
