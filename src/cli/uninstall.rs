//! `glasshouse uninstall`

use clap::Args;

use super::cartridges_folder::{BY_HAND, CartridgesFolder, confirm, is_a_real_folder, is_built_in, is_merged};
use super::printing::say;
use crate::cartridge::Handheld;
use crate::diagnostics::{Fault, case, spelling};

#[derive(Args)]
#[command(after_help = "Saves, scores and replays are never touched, and installing the game again finds them.")]
pub(super) struct Uninstall {
    /// The cartridge's id, as `glasshouse list` shows it
    #[arg(value_name = "ID")]
    id: String,
    /// Do not ask before deleting what `install` did not put there
    #[arg(long)]
    force: bool,
}

impl Uninstall {
    pub(super) fn execute(self) -> Result<(), Fault> {
        let (folder, id) = (CartridgesFolder::find()?, case::fold(&self.id));
        let copies = folder.copies_of(&id);
        if copies.is_empty() && is_built_in(&id) {
            return Err(Fault::new(format!("`{id}` comes with this program, and cannot be uninstalled")));
        }
        if copies.is_empty() {
            let contents = folder.contents();
            let ids = contents.iter().map(|(_, id)| id.as_str());
            return Err(Fault::new(spelling::unknown("installed cartridge with the id", &self.id, ids)));
        }
        for copy in copies.iter().filter(|_| !self.force) {
            if is_a_real_folder(copy) {
                confirm(copy, "this folder was put here by hand, and may be the only copy of a game", "delete it")?;
            } else if copies.len() > 1 {
                confirm(copy, &format!("{} cartridges here have the id `{id}`", copies.len()), "delete them all")?;
            } else if !copy.is_symlink() && !folder.is_the_zip_for(&id, copy) {
                confirm(copy, BY_HAND, "delete it")?;
            } else if !copy.is_symlink() && Handheld::called(&id).is_some() && is_merged(copy) {
                confirm(copy, "this may hold other MAME sets too", "delete it")?;
            }
        }
        let artwork = Handheld::called(&id).and_then(|handheld| folder.artwork_for(handheld.set));
        let change = folder.begin_a_change()?;
        for path in copies.iter().chain(artwork.iter().filter(|artwork| artwork.is_file())) {
            change.remove(path)?;
            say(format_args!("Removed {}.", path.display()));
        }
        say("Its saves and scores are kept, and installing it again finds them.");
        Ok(())
    }
}
