//! What the cartridge gives a table, and how a view is drawn and sounded with it.

use std::rc::Rc;

use super::music::Music;
use crate::cartridge::Cartridge;
use crate::cores::tabletop::lesson::Lesson;
use crate::cores::tabletop::view::{MUSIC_SWITCH, SeatView};
use crate::cores::tabletop::{Pen, Presentation};
use crate::diagnostics::{Fault, Findings};
use crate::machine::{Catalogue, Options, World};

pub(super) struct Content<G> {
    pub(super) game: Rc<G>,
    pub(super) lesson: Option<Lesson>,
    pub(super) music: Music,
    pub(super) catalogue: Rc<Catalogue>,
    /// What faults call the manifest.
    manifest: String,
}

impl<G: Presentation> Content<G> {
    pub(super) fn read(cartridge: &Cartridge, findings: &mut Findings) -> Option<Self> {
        let game = G::read(cartridge, findings)?;
        let (lesson, music) = (Lesson::read(cartridge, &game, findings), Music::of(cartridge));
        let (catalogue, manifest) = (Rc::clone(&cartridge.catalogue), cartridge.manifest.file.label.clone());
        Some(Self { game: Rc::new(game), lesson, music, catalogue, manifest })
    }

    /// Whether the music is on, if the glass has a switch for it.
    pub(super) fn music_switch(&self, options: &Options) -> Option<bool> {
        self.music.is_on(options).filter(|_| self.catalogue.cells.grid(&MUSIC_SWITCH.grid).is_ok())
    }

    pub(super) fn draw(&self, world: &mut World, draw: impl FnOnce(&mut Pen<'_>)) -> Result<(), Fault> {
        Pen::draw(world, &self.catalogue, draw).map_err(|cause| Fault::in_file(&self.manifest, cause))
    }

    /// Takes the view's cues. A cartridge may leave out any sound.
    pub(super) fn sound(&self, view: &mut SeatView<G>, world: &mut World) {
        let sounds = &self.catalogue.sounds;
        world.cues.extend(view.cues.drain(..).filter(|it| sounds.contains(it)).flat_map(|it| sounds.index_of(&it)));
    }
}
