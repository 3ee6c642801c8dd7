//! A screen's drawing, split into its backdrop and its segments.

use std::sync::Arc;

use regex_lite::{Regex, RegexBuilder};
use resvg::tiny_skia::Transform;
use toml::Spanned;

use super::Builder;
use crate::cartridge::manifest::entries::{Key, ScreenEntry};
use crate::cartridge::svg::{Naming, SvgFile};
use crate::cartridge::{Figure, Reader, Segment, Tracing};
use crate::diagnostics::Fault;

/// Matching takes time in step with the pattern's compiled size.
const LARGEST_PATTERN: usize = 1 << 18;

impl ScreenEntry {
    pub(super) fn add(&self, screen: &Key, builder: &mut Builder, reader: &mut Reader<'_>) -> Result<(), Fault> {
        // The file's faults are worth finding even if the screen's name is wrong.
        let glass =
            builder.glass(Some(screen), screen, reader).inspect_err(|fault| reader.findings.fault(fault.clone()));
        let pattern = self.segments.as_ref().map(|written| compile(written, reader)).transpose()?;
        let svg = SvgFile::read(reader.source, reader.file(&self.glass)?)?;
        if let Some(handheld) = reader.manifest.handheld {
            let (tracing, glass) = (Tracing::read(&svg, handheld, reader)?, glass?);
            (glass.page, glass.tracing) = (tracing.page, Some(tracing));
            return Ok(());
        }
        let parts = svg.take_apart(pattern.as_ref().map_or(Naming::Glass, Naming::Matching), reader)?;
        if let (Some(written), []) = (&self.segments, &parts.named[..]) {
            let cause = format!("no id, label or title in {} matches `{}`", svg.label, written.get_ref());
            return Err(reader.fault(written, cause));
        }
        let page = parts.rest.page();
        svg.charge(&parts.rest, reader)?;
        let glass = glass?;
        if glass.backdrop.is_some() {
            return Err(reader.fault(screen, "this screen already has a glass"));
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
            let segment = Segment::new(part.name, part.location, figure, Transform::identity());
            glass.add(Segment { tint: self.tint, ..segment }, reader)
        })
    }

    /// Call once all the cells are there.
    pub(super) fn choose_pointer_targets(
        &self,
        screen: &Key,
        builder: &mut Builder,
        reader: &Reader<'_>,
    ) -> Result<(), Fault> {
        let (Some(names), cells) = (&self.pointer, builder.art.cells()) else { return Ok(()) };
        let first_place = |name: &Spanned<String>| {
            cells.grid(name.get_ref().trim()).map(|block| block.first).map_err(|cause| reader.fault(name, cause))
        };
        let targets: Vec<usize> = names.iter().map(first_place).collect::<Result<_, _>>()?;
        for grid in &mut builder.glass(Some(screen), screen, reader)?.grids {
            grid.takes_the_pointer = targets.contains(&grid.block.first);
        }
        Ok(())
    }
}

fn compile(written: &Spanned<String>, reader: &Reader<'_>) -> Result<Regex, Fault> {
    let pattern = written.get_ref();
    let compiled = RegexBuilder::new(pattern).size_limit(LARGEST_PATTERN).build();
    compiled.map_err(|error| reader.fault(written, format!("`{pattern:.60}` is not a regular expression: {error}")))
}
