//! What the LCD shows. Segments and cells are known by their numbers in the catalogue.

use std::mem;

use super::{Catalogue, Face, Overrides, Stamp, World};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Lcd {
    pub(crate) lit: Vec<bool>,
    pub(crate) faces: Vec<Option<Face>>,
    /// Sorted.
    pub(crate) stamps: Vec<Stamp>,
    pub(crate) overrides: Overrides,
}

impl Lcd {
    pub(super) fn dark(catalogue: &Catalogue) -> Self {
        let (lit, faces) = (vec![false; catalogue.segments.iter().len()], vec![None; catalogue.cells.places()]);
        Self { lit, faces, stamps: Vec::new(), overrides: Overrides::default() }
    }

    #[cfg(any(test, feature = "net"))]
    pub(crate) fn of(world: &World, catalogue: &Catalogue) -> Self {
        let mut lcd = Self::dark(catalogue);
        lcd.follow(&mut world.clone(), catalogue);
        lcd
    }

    pub(super) fn follow(&mut self, world: &mut World, catalogue: &Catalogue) {
        if mem::take(&mut world.shows_changed) {
            self.lit.fill(false);
            self.stamps.clone_from(&world.stamps);
            let stamped = world.stamps.iter().map(|stamp| &stamp.segment);
            for &segment in world.objects.values().flat_map(|object| &object.shows).chain(stamped) {
                self.lit[segment] = true;
            }
        }
        if mem::take(&mut world.faces_changed) {
            self.overrides.clone_from(&world.overrides);
            self.faces.fill(None);
            world.cells.iter().for_each(|(&place, &face)| self.faces[place] = Some(face));
            world
                .texts
                .iter()
                .for_each(|(&first, text)| catalogue.cells.block_of(first).write_faces(text, &mut self.faces));
        }
    }
}
