//! The glass of one screen: a printed backdrop, with segments and cells over it.

use std::collections::BTreeMap;
use std::sync::Arc;

use regex_lite::{Regex, RegexBuilder};
use resvg::tiny_skia::{Size, Transform};
use serde::Deserialize;
use toml::Spanned;

use super::{Area, Figure, Grid, Workbench, size};
use crate::cartridge::svg::{Naming, SvgFile};
use crate::cartridge::{Reader, Shape};
use crate::diagnostics::{Fault, case, spelling};
use crate::formats::colour::Colour;

/// Matching takes time in step with the pattern's compiled size.
const LARGEST_PATTERN: usize = 1 << 18;

pub(crate) struct Glass {
    pub(super) screen: String,
    /// Everything below is placed on this, which is fitted into the screen.
    pub(crate) page: Size,
    pub(crate) backdrop: Option<Shape>,
    /// What a game may show in its place.
    pub(crate) other_backdrops: BTreeMap<String, Shape>,
    pub(crate) segments: Vec<Segment>,
    /// Back to front.
    pub(crate) grids: Vec<Grid>,
    /// From the units that the manifest's places are in, to the page's.
    pub(super) units: Transform,
    /// False if its page or backdrops may have failed to load.
    is_known: bool,
}

/// One shape of a segment. Several may share a name.
pub(crate) struct Segment {
    pub(crate) name: String,
    /// Where its author can find it, as `file:line`.
    pub(crate) place: String,
    pub(crate) figure: Arc<Figure>,
    /// From the figure to the page.
    pub(crate) transform: Transform,
    pub(crate) tint: Option<Colour>,
    pub(crate) is_stamp: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::cartridge) struct ScreenEntry {
    glass: Spanned<String>,
    segments: Option<Spanned<String>>,
    tint: Option<Colour>,
    #[serde(default)]
    backdrops: BTreeMap<String, Spanned<String>>,
    pointer: Option<Vec<Spanned<String>>>,
}

impl Glass {
    pub(super) fn blank(screen: &str, [_, _, width, height]: Area) -> Self {
        let page = size(width.into(), height.into());
        Self {
            screen: screen.to_owned(),
            page,
            backdrop: None,
            other_backdrops: BTreeMap::new(),
            segments: Vec::new(),
            grids: Vec::new(),
            units: Transform::identity(),
            is_known: true,
        }
    }

    /// Lets anything fit, so that one fault does not bring false ones after it.
    pub(super) fn give_the_benefit_of_the_doubt(&mut self) {
        self.is_known = false;
        if self.backdrop.is_none() {
            self.page = size(1 << 24, 1 << 24);
        }
    }

    /// The backdrops that an entry says it is on, with `None` for the screen's own.
    pub(super) fn backdrops_named(
        &self,
        names: &[Spanned<String>],
        reader: &Reader<'_>,
    ) -> Result<Vec<Option<String>>, Fault> {
        let known = || [&self.screen].into_iter().chain(self.other_backdrops.keys()).map(String::as_str);
        let find = |name: &Spanned<String>| match case::find(name.get_ref().trim(), known()) {
            Some(known) => Ok((known != self.screen).then(|| known.to_owned())),
            None if !self.is_known => Ok(None),
            None => Err(reader.manifest.fault(name, spelling::unknown("backdrop", name.get_ref(), known()))),
        };
        names.iter().map(find).collect()
    }

    /// The page's left, top, width and height in the units that the manifest's places are in.
    pub(crate) fn page_in_units(&self) -> [f32; 4] {
        let Transform { sx, sy, tx, ty, .. } = self.units;
        [-tx / sx, -ty / sy, self.page.width() / sx, self.page.height() / sy]
    }

    pub(super) fn add(&mut self, segment: Segment, reader: &mut Reader<'_>) -> Result<(), Fault> {
        segment.charge(self.page, reader)?;
        self.segments.push(segment);
        Ok(())
    }
}

impl Segment {
    pub(super) fn new(name: String, place: String, figure: Arc<Figure>, transform: Transform) -> Self {
        Self { name, place, figure, transform, tint: None, is_stamp: false }
    }

    pub(super) fn charge(&self, page: Size, reader: &mut Reader<'_>) -> Result<(), Fault> {
        let allowed = &mut reader.allowed;
        let charged = allowed.segments.spend(1.0).and_then(|()| self.figure.charge(self.transform, page, allowed));
        charged.map_err(|cause| Fault::in_file(&self.place, cause))?;
        self.figure.warn_if_a_silhouette(self.transform, page, [&self.place, &self.name], reader.findings);
        Ok(())
    }
}

impl ScreenEntry {
    pub(super) fn add(
        &self,
        screen: &Spanned<String>,
        bench: &mut Workbench,
        reader: &mut Reader<'_>,
    ) -> Result<(), Fault> {
        // The file's faults are worth finding even if the screen's name is wrong.
        let glass = bench.glass(Some(screen), screen, reader).inspect_err(|fault| reader.findings.fault(fault.clone()));
        let pattern = self
            .segments
            .as_ref()
            .map(|written| compile(written.get_ref()).map_err(|cause| reader.manifest.fault(written, cause)));
        let pattern = pattern.transpose()?;
        let svg = SvgFile::read(reader.source, reader.file(&self.glass)?)?;
        let parts = svg.take_apart(pattern.as_ref().map_or(Naming::Glass, Naming::Matching), reader)?;
        if let (Some(written), []) = (&self.segments, &parts.named[..]) {
            return Err(reader
                .manifest
                .fault(written, format!("no id, label or title in {} matches `{}`", svg.label, written.get_ref())));
        }
        let page = parts.rest.page();
        svg.charge(&parts.rest, reader)?;
        let glass = glass?;
        if glass.backdrop.is_some() {
            return Err(reader.manifest.fault(screen, "this screen already has a glass"));
        }
        (glass.page, glass.units, glass.backdrop) = (page, parts.units, Some(parts.rest));
        for (name, file) in &self.backdrops {
            let svg = SvgFile::read(reader.source, reader.file(file)?)?;
            let backdrop = svg.take_apart(Naming::Nothing, reader)?.rest;
            svg.charge(&backdrop, reader)?;
            glass.other_backdrops.insert(name.clone(), backdrop);
        }
        parts.named.into_iter().try_for_each(|part| {
            let figure = Arc::new(Figure::Drawn(vec![part.shape]));
            glass.add(
                Segment { tint: self.tint, ..Segment::new(part.name, part.place, figure, Transform::identity()) },
                reader,
            )
        })
    }

    /// Call once all the cells are there.
    pub(super) fn choose_pointer_targets(
        &self,
        screen: &Spanned<String>,
        bench: &mut Workbench,
        reader: &Reader<'_>,
    ) -> Result<(), Fault> {
        let (Some(names), cells) = (&self.pointer, bench.art.cells()) else { return Ok(()) };
        let first_place = |name: &Spanned<String>| {
            cells
                .grid(name.get_ref().trim())
                .map(|block| block.first)
                .map_err(|cause| reader.manifest.fault(name, cause))
        };
        let targets: Vec<usize> = names.iter().map(first_place).collect::<Result<_, _>>()?;
        for grid in &mut bench.glass(Some(screen), screen, reader)?.grids {
            grid.takes_the_pointer = targets.contains(&grid.block.first);
        }
        Ok(())
    }
}

fn compile(pattern: &str) -> Result<Regex, String> {
    RegexBuilder::new(pattern)
        .size_limit(LARGEST_PATTERN)
        .build()
        .map_err(|error| format!("`{pattern:.60}` is not a regular expression: {error}"))
}
