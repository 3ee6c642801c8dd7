//! What a handset needs of a cartridge, which itself cannot leave its thread.

use std::collections::BTreeMap;

use crate::cartridge::{Cartridge, Placing};
use crate::cores::tabletop::spread::Icon;
use crate::cores::tabletop::{Badge, palette};
use crate::machine::{Block, Catalogue, Holds, Lcd};

const FACES: &str = "notice-face";

pub(in crate::cores::tabletop::hosted) struct Atlas {
    pub(super) title: String,
    pub(super) catalogue: Catalogue,
    /// Back to front.
    pub(super) grids: Vec<(Block, Placing)>,
}

impl Atlas {
    pub(in crate::cores::tabletop::hosted) fn of(cartridge: &Cartridge) -> Self {
        let drawn = cartridge.art.grids().filter(|grid| matches!(grid.block.holds, Holds::Glyphs(_)));
        Self {
            title: cartridge.manifest.title.get_ref().clone(),
            catalogue: (*cartridge.catalogue).clone(),
            grids: drawn.map(|grid| (grid.block.clone(), grid.placing(None))).collect(),
        }
    }

    /// A seat that wins before it has chosen who to be has no face for winning.
    pub(super) fn face_of(&self, badge: &Badge, has_won: bool) -> Icon {
        let (cells, won) = (&self.catalogue.cells, format!("{}.won", badge.symbol));
        let can_show = cells.grid(FACES).is_ok_and(|block| cells.face(block.first, &won, None).is_ok());
        Icon::glyph(FACES, if has_won && can_show { &won } else { &badge.symbol }, badge.ink)
    }

    /// A glass that has no popups of its own has the icons of the kit's buttons.
    pub(super) fn icons_of_popups(&self) -> &'static str {
        if self.grids.iter().any(|(block, _)| block.name == "page-icon") { "page-icon" } else { "button-icon" }
    }

    /// What each cell of the grids that lie there shows, by row and column.
    pub(super) fn layers(&self, lcd: &Lcd, under: &Placing) -> BTreeMap<[usize; 2], Vec<Icon>> {
        let mut cells = BTreeMap::<_, Vec<_>>::new();
        for (block, _) in self.grids.iter().filter(|(_, placing)| placing.first_cell == under.first_cell) {
            for (index, place) in block.places().enumerate() {
                let Some(face) = lcd.faces[place] else { continue };
                let (glyph, ink) = (self.catalogue.cells.glyph_name(place, face), face.tint.unwrap_or(palette::INK));
                let icon = Icon { quarter_turns: face.quarter_turns, ..Icon::glyph(&block.name, glyph, ink) };
                cells.entry([index / block.columns, index % block.columns]).or_default().push(icon);
            }
        }
        cells
    }
}
