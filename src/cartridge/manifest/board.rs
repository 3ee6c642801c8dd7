//! What a board game by script has without asking: the options, sounds and case that every board game needs.

use include_dir::{Dir, include_dir};

use super::Manifest;
use crate::cartridge::Source;
use crate::diagnostics::{Findings, case};
use crate::machine::OptionValue;

pub(in crate::cartridge) const CORE: &str = "board";
/// Its manifest has the defaults too.
pub(in crate::cartridge) static GLASS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/sprites/board");

impl Manifest {
    /// In the language of the cartridge's `own`. `None` for any other core.
    pub(in crate::cartridge) fn source_of_the_defaults(&self, own: &Source) -> Option<Source> {
        let mut source = case::same(self.core.get_ref().trim(), CORE).then(|| Source::embedded(&GLASS))?.ok()?;
        source.language = own.language;
        Some(source)
    }

    /// Whatever the cartridge has written stays.
    pub(super) fn add_the_boards_defaults(&mut self, own: &Source) -> Option<()> {
        let mut usual = Self::read(&self.source_of_the_defaults(own)?, &mut Findings::default())?;
        let bots = ",normal".repeat(usize::from(self.players.fewest.number()).max(2) - 1);
        usual.options.get_mut("seats")?.get_mut().default = OptionValue::Choice(format!("human{bots}"));
        usual.options.append(&mut self.options);
        usual.sounds.retain(|name, _| !self.sounds.keys().any(|own| case::same(own.get_ref(), name.get_ref())));
        usual.controls.append(&mut self.controls);
        self.sounds.append(&mut usual.sounds);
        (self.options, self.controls) = (usual.options, usual.controls);
        if self.bezel.name.is_none() && self.bezel.layout.is_none() {
            self.bezel.name = usual.bezel.name;
        }
        Some(())
    }
}
