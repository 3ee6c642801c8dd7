//! Fills cells and texts by name. The glass is wiped first, so a screen is a function of the state.

use std::borrow::Cow;

use super::cell::Cell;
use crate::formats::colour::Colour;
use crate::language::{Language, Message};
use crate::machine::{Catalogue, Face, Holds, Stamp, World};

/// The tints that the cores share.
pub(crate) mod palette {
    use crate::formats::colour::Colour;

    pub(crate) const INK: Colour = Colour(0x17_1C1A);
    pub(crate) const FAINT: Colour = Colour(0x80_877A);
    /// For words that matter less, and must still be read.
    pub(crate) const MUTED: Colour = Colour(0x4A_5048);
    pub(crate) const PLATE: Colour = Colour(0xF3_EFE2);
    pub(crate) const DULL_PLATE: Colour = Colour(0xC9_CCB8);
    pub(crate) const LIT_PLATE: Colour = Colour(0xFF_E28A);
    /// What cannot be used now is pale on dark, so that it differs at a glance and can still be read.
    pub(crate) const SHUT_PLATE: Colour = Colour(0x45_4556);
    pub(crate) const SHUT_INK: Colour = Colour(0xE2_E0EA);
    pub(crate) const CURSOR: Colour = Colour(0xD9_480F);
    pub(crate) const WARNING: Colour = Colour(0xB3_201A);
    pub(crate) const GOLD: Colour = Colour(0xA8_6A00);
}

/// What a pen can write.
pub(crate) trait Words {
    fn said_in(&self, language: Language) -> Cow<'_, str>;
}

impl<T: AsRef<str> + ?Sized> Words for T {
    fn said_in(&self, _: Language) -> Cow<'_, str> {
        self.as_ref().into()
    }
}

impl Words for Message {
    fn said_in(&self, language: Language) -> Cow<'_, str> {
        language.text(self).into()
    }
}

pub(crate) struct Pen<'a> {
    pub(crate) language: Language,
    world: &'a mut World,
    catalogue: &'a Catalogue,
    stamps: Vec<Stamp>,
    /// The first thing that the cartridge lacked.
    trouble: Option<String>,
}

impl<'a> Pen<'a> {
    pub(super) fn draw(
        world: &'a mut World,
        catalogue: &'a Catalogue,
        screen: impl FnOnce(&mut Self),
    ) -> Result<(), String> {
        world.wipe();
        let mut pen = Self { language: catalogue.language, world, catalogue, stamps: Vec::new(), trouble: None };
        screen(&mut pen);
        pen.world.stamp(pen.stamps);
        pen.trouble.map_or(Ok(()), Err)
    }

    pub(crate) fn put(&mut self, cell: &Cell, glyph: &str, tint: Colour) {
        self.put_turned(cell, glyph, tint, 0);
    }

    pub(crate) fn put_turned(&mut self, cell: &Cell, glyph: &str, tint: Colour, quarter_turns: u8) {
        self.attempt(|world, catalogue| {
            let block = catalogue.cells.grid(&cell.grid)?;
            if cell.column >= block.columns || cell.row >= block.rows {
                return Err(format!("there is no cell `{cell}`"));
            }
            let place = block.first + cell.row * block.columns + cell.column;
            let face = catalogue
                .cells
                .face(place, glyph, Some(tint))
                .map_err(|cause| format!("in `{}`, {cause}", cell.grid))?;
            world.put(place, Some(Face { quarter_turns, ..face }));
            Ok(())
        });
    }

    /// Wraps it over the whole block.
    pub(crate) fn write(&mut self, block: &str, text: &(impl Words + ?Sized), tint: Colour) {
        let text = &text.said_in(self.language);
        self.attempt(|world, catalogue| {
            let block = catalogue.cells.text(block)?;
            world.write(block, text, &vec![Some(tint); block.rows]);
            Ok(())
        });
    }

    /// Cuts it to fit one row.
    pub(crate) fn line(&mut self, block: &str, row: usize, text: &(impl Words + ?Sized), tint: Colour) {
        let text = &text.said_in(self.language);
        self.attempt(|world, catalogue| {
            catalogue.cells.text(block).map(|block| world.write_line(block, row, text, tint))
        });
    }

    /// Whether the cartridge has that drawing, for those that an author may leave out.
    pub(crate) fn has(&self, grid: &str, glyph: &str) -> bool {
        self.catalogue.cells.holdings(grid).any(|it| matches!(it, Holds::Glyphs(names) if names.find(glyph).is_some()))
    }

    /// As [`Self::put`], for a cell or a drawing that an author may leave out.
    pub(crate) fn decorate(&mut self, cell: &Cell, glyph: &str, tint: Colour) {
        if self.has(&cell.grid, glyph) {
            self.put(cell, glyph, tint);
        }
    }

    /// As [`Self::line`], for a text that an author may leave out.
    pub(crate) fn caption(&mut self, block: &str, row: usize, text: &(impl Words + ?Sized), tint: Colour) {
        if self.catalogue.cells.holdings(block).any(|it| matches!(it, Holds::Text(_))) {
            self.line(block, row, text, tint);
        }
    }

    pub(crate) fn resize(&mut self, grid: &str, size: [usize; 2]) {
        self.attempt(|world, catalogue| world.resize(catalogue.cells.grid(grid)?, size));
    }

    /// Lights a figure over the cells, with the middle of its foot there. `scale` is in thousandths. Figures at one
    /// place lie in the order of their names.
    pub(crate) fn stamp(&mut self, figure: &str, at: [i16; 2], scale: u16, tint: Colour) {
        match self.catalogue.segments.index_of(figure) {
            Ok(segment) => {
                self.stamps.push(Stamp { depth: None, at, segment, scale, mirrored: false, tint: Some(tint) })
            }
            Err(cause) => drop(self.trouble.get_or_insert(cause)),
        }
    }

    pub(crate) fn has_a_figure(&self, figure: &str) -> bool {
        self.catalogue.segments.contains(figure)
    }

    /// Of a block of text, in letters and rows.
    pub(crate) fn size_of(&self, block: &str) -> [usize; 2] {
        self.catalogue.cells.text(block).map_or([0, 0], |block| [block.columns, block.rows])
    }

    pub(crate) fn swap_backdrop(&mut self, name: &str) {
        self.attempt(|world, catalogue| world.swap_backdrop(catalogue, name));
    }

    fn attempt(&mut self, stroke: impl FnOnce(&mut World, &Catalogue) -> Result<(), String>) {
        let outcome = stroke(self.world, self.catalogue);
        self.trouble = self.trouble.take().or(outcome.err());
    }
}
