//! What is on the glass, by the catalogue's numbers.

use std::mem;

use super::{Catalogue, Face, World};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Showing {
    pub(crate) lit: Vec<bool>,
    pub(crate) faces: Vec<Option<Face>>,
}

impl Showing {
    pub(super) fn dark(catalogue: &Catalogue) -> Self {
        Self { lit: vec![false; catalogue.segments.iter().len()], faces: vec![None; catalogue.cells.places()] }
    }

    pub(super) fn follow(&mut self, world: &mut World, catalogue: &Catalogue) {
        if mem::take(&mut world.shows_changed) {
            self.lit.fill(false);
            for &segment in world.objects.values().flat_map(|object| &object.shows) {
                self.lit[segment] = true;
            }
        }
        if mem::take(&mut world.faces_changed) {
            self.faces.fill(None);
            world.cells.iter().for_each(|(&place, &face)| self.faces[place] = Some(face));
            world.texts.iter().for_each(|(&first, text)| catalogue.cells.block_of(first).spell(text, &mut self.faces));
        }
    }
}
