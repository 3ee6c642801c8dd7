//! The glass of one screen: a printed backdrop, with segments and cells over it.

use std::collections::BTreeMap;
use std::sync::Arc;

use resvg::tiny_skia::{Size, Transform};
use toml::Spanned;

use super::{Figure, Grid, Tracing};
use crate::cartridge::geometry::{Area, size};
use crate::cartridge::{Reader, Shape};
use crate::diagnostics::{Fault, Location, case, spelling};
use crate::formats::colour::Colour;

pub(crate) struct Glass {
    pub(super) screen: String,
    /// Everything below is placed on this, which is fitted into the screen.
    pub(crate) page: Size,
    pub(crate) backdrop: Option<Shape>,
    /// What a game may show in its place.
    pub(crate) other_backdrops: BTreeMap<String, Shape>,
    pub(crate) segments: Vec<Segment>,
    /// A MAME set has this in place of a backdrop and segments.
    pub(crate) tracing: Option<Tracing>,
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
    pub(crate) location: Location,
    pub(crate) figure: Arc<Figure>,
    /// From the figure to the page.
    pub(crate) transform: Transform,
    pub(crate) tint: Option<Colour>,
    pub(crate) is_stamp: bool,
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
            tracing: None,
            grids: Vec::new(),
            units: Transform::identity(),
            is_known: true,
        }
    }

    /// Lets anything fit, so that one fault does not bring false ones after it.
    pub(super) fn accept_anything(&mut self) {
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
            None => Err(reader.fault(name, spelling::unknown("backdrop", name.get_ref(), known()))),
        };
        names.iter().map(find).collect()
    }

    /// The page's left, top, width and height in the units that the manifest's places are in.
    pub(crate) fn page_in_units(&self) -> [f32; 4] {
        let Transform { sx, sy, tx, ty, .. } = self.units;
        [-tx / sx, -ty / sy, self.page.width() / sx, self.page.height() / sy]
    }

    /// A distance in the manifest's units, on the page.
    pub(super) fn scaled(&self, [across, down]: [f32; 2]) -> [f32; 2] {
        [across * self.units.sx, down * self.units.sy]
    }

    pub(super) fn add(&mut self, segment: Segment, reader: &mut Reader<'_>) -> Result<(), Fault> {
        segment.charge(self.page, reader)?;
        self.segments.push(segment);
        Ok(())
    }
}

impl Segment {
    pub(super) fn new(name: String, location: Location, figure: Arc<Figure>, transform: Transform) -> Self {
        Self { name, location, figure, transform, tint: None, is_stamp: false }
    }

    pub(super) fn charge(&self, page: Size, reader: &mut Reader<'_>) -> Result<(), Fault> {
        let allowed = &mut reader.allowed;
        let charged = allowed.segments.spend(1.0).and_then(|()| self.figure.charge(self.transform, page, allowed));
        charged.map_err(|cause| Fault::at(self.location.clone(), cause))?;
        self.figure.warn_if_a_silhouette(self.transform, page, (&self.location, &self.name), reader.findings);
        Ok(())
    }
}
