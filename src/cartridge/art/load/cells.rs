//! Grids of cells and blocks of text, from their entries.

use std::sync::Arc;

use resvg::tiny_skia::{Rect, Size, Transform};

use super::Builder;
use crate::cartridge::manifest::entries::{CellsEntry, Count, Key, Number, TextEntry};
use crate::cartridge::{Glass, Glyphs, Grid, Placing, Reader};
use crate::diagnostics::{Fault, case};
use crate::machine::{Block, Holds, Names, dot_matrix};

/// A text block keeps a mask of each letter that it has shown.
const LETTERS: f64 = 128.0;

impl CellsEntry {
    /// The most that it can paint, in cells of full size. An elastic grid shrinks as it grows.
    fn area_in_cells(&self, block: &Block) -> f64 {
        let step = self.step.unwrap_or(self.size);
        let along = |axis: usize| self.fit.map_or(f32::MAX, |room| room[axis].0 / step[axis].0.min(self.size[axis].0));
        (f64::from(along(0)) * f64::from(along(1))).min(block.places().len() as f64).max(1.0)
    }

    pub(super) fn add(&self, name: &Key, builder: &mut Builder, reader: &mut Reader<'_>) -> Result<(), Fault> {
        let sheet = builder.sheet(&self.glyphs, reader)?;
        let manifest = reader.manifest;
        let prefix = self.set.as_ref().map(|set| format!("{set}.")).unwrap_or_default();
        let figures = || sheet.figures.iter().filter_map(|(name, figure)| Some((name.strip_prefix(&prefix)?, figure)));
        let names = Arc::new(Names::new("glyph", figures().map(|(name, _)| name.to_owned())));
        let glyph_named = |name: &Key| names.index_of(name.get_ref()).map_err(|cause| manifest.fault(name, cause));
        let ghost = self.ghost.as_ref().and_then(|ghost| reader.findings.keep(glyph_named(ghost)));
        let block = builder.block(name, [self.columns, self.rows], Holds::Glyphs(names), reader)?;
        let block = Block { is_elastic: self.fit.is_some(), ..block };
        let glass = builder.glass(self.screen.as_ref(), name, reader)?;
        let first_cell = first_cell(glass, self.at, self.size.map(|side| side.0), self.area_in_cells(&block), reader)
            .map_err(|cause| manifest.fault(name, cause))?;

        // One scale for all, so that a pawn stays smaller than a king.
        let mut boxes = Vec::new();
        for (glyph, figure) in figures() {
            let empty = || manifest.fault(&self.glyphs, format!("the glyph `{glyph}` draws nothing"));
            boxes.push((format!("{prefix}{glyph}"), figure, figure.bounds(Transform::identity()).ok_or_else(empty)?));
        }
        let to_fit = |bounds: &Rect| (first_cell.width() / bounds.width()).min(first_cell.height() / bounds.height());
        let scale = boxes.iter().map(|(_, _, bounds)| to_fit(bounds)).reduce(f32::min).ok_or_else(|| {
            let name = if prefix.is_empty() { "a name".to_owned() } else { format!("a name that starts `{prefix}`") };
            manifest.fault(&self.glyphs, format!("nothing in this file has {name}, so it has no glyphs"))
        })?;
        let mut glyphs = Vec::new();
        for (glyph, figure, bounds) in boxes {
            let scale = self.fill.map_or(scale, |share| share.0.min(1.0) * to_fit(&bounds));
            let middle =
                Transform::from_row(scale, 0.0, 0.0, scale, first_cell.width() / 2.0, first_cell.height() / 2.0);
            let centred =
                middle.pre_translate(-bounds.left() - bounds.width() / 2.0, -bounds.top() - bounds.height() / 2.0);
            figure.charge(centred, glass.page, &mut reader.allowed).map_err(|cause| manifest.fault(name, cause))?;
            figure.warn_if_a_silhouette(centred, glass.page, (&sheet.locations[&glyph], &glyph), reader.findings);
            glyphs.push((Arc::clone(figure), centred));
        }
        let [across, down] = glass.scaled(self.step.unwrap_or(self.size).map(|side| side.0));
        let placing = Placing::of(&block, first_cell, across, [0.0, down]);
        glass.grids.push(Grid {
            placing: Placing { is_staggered: self.stagger, ..placing },
            block,
            location: manifest.file.locate(name.span()),
            room: self.fit.map(|room| glass.scaled(room.map(|side| side.0))),
            on: glass.backdrops_named(&self.on, reader)?,
            takes_the_pointer: true,
            glyphs: Glyphs::Drawn(glyphs),
            ghost: ghost.map(|glyph| glyph as u32),
            tint: self.tint,
            plate: self.plate,
        });
        Ok(())
    }
}

impl TextEntry {
    pub(super) fn add(&self, name: &Key, builder: &mut Builder, reader: &mut Reader<'_>) -> Result<(), Fault> {
        let manifest = reader.manifest;
        let block = builder.block(name, [self.columns, self.rows], Holds::Text(self.align), reader)?;
        let glass = builder.glass(self.screen.as_ref(), name, reader)?;
        let size = [dot_matrix::WIDTH, dot_matrix::HEIGHT].map(|dots| dots as f32 * self.dot.0);
        let first_cell = first_cell(glass, self.at, size, block.places().len() as f64, reader)
            .map_err(|cause| manifest.fault(name, cause))?;
        let masks = LETTERS * share(first_cell, glass.page);
        reader.allowed.mask_area.spend(masks).map_err(|cause| manifest.fault(name, cause))?;
        let to_next_row = self.step.map_or([0.0, first_cell.height()], |step| glass.scaled(step.map(|it| it.0)));
        glass.grids.push(Grid {
            placing: Placing::of(&block, first_cell, first_cell.width(), to_next_row),
            block,
            location: manifest.file.locate(name.span()),
            room: None,
            on: glass.backdrops_named(&self.on, reader)?,
            takes_the_pointer: false,
            glyphs: Glyphs::Letters,
            // Text on a plate comes and goes whole, so it leaves no ghost.
            ghost: self.ghost.unwrap_or(self.plate.is_none()).then_some(dot_matrix::BLOCK.into()),
            tint: self.tint,
            plate: self.plate,
        });
        Ok(())
    }
}

impl Builder {
    fn block(&self, name: &Key, size: [Count; 2], holds: Holds, reader: &mut Reader<'_>) -> Result<Block, Fault> {
        if self.art.grids().any(|grid| case::same(&grid.block.name, name.get_ref())) {
            return Err(reader.fault(name, format!("`{}` already names cells or text", name.get_ref())));
        }
        let first = self.art.grids().map(|grid| grid.block.places().len()).sum();
        let [columns, rows] = size.map(|count| count.0.into());
        let block = Block { name: name.get_ref().clone(), first, columns, rows, holds, is_elastic: false };
        reader.allowed.cells.spend(block.places().len() as f64).map_err(|cause| reader.fault(name, cause))?;
        Ok(block)
    }
}

/// Also charges for painting so many cells.
fn first_cell(
    glass: &Glass,
    at: [Number; 2],
    [width, height]: [f32; 2],
    cells: f64,
    reader: &mut Reader<'_>,
) -> Result<Rect, &'static str> {
    let cell = Rect::from_xywh(at[0].0, at[1].0, width, height).and_then(|cell| cell.transform(glass.units));
    let fits = |cell: &Rect| cell.width() <= 1.01 * glass.page.width() && cell.height() <= 1.01 * glass.page.height();
    let cell = cell.filter(fits).ok_or("one cell or letter is larger than the screen")?;
    reader.allowed.mask_area.spend(cells * share(cell, glass.page))?;
    Ok(cell)
}

fn share(cell: Rect, page: Size) -> f64 {
    f64::from(cell.width() / page.width() * cell.height() / page.height())
}
