//! `glasshouse install`

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;

use super::cartridges_folder::{BY_HAND, CartridgesFolder, confirm, is_a_real_folder, is_built_in, is_merged};
use super::outputs::{Force, Outputs};
use super::pack;
use super::parcel::{Files, Parcel};
use super::printing::{say, shell_word};
use crate::cartridge::{Cartridge, MANIFEST, Source, is_a_dump};
use crate::console::store::{Installed, comment_for_a_copy_of};
use crate::diagnostics::{Fault, terminal};
use crate::host::Disk;

#[derive(Args)]
#[command(after_help = "It is checked first, and nothing is copied if it has a fault. \
    The original is not needed afterwards.\n\
    Installing a newer copy replaces the old one, and keeps its saves. `glasshouse uninstall ID` removes it.")]
pub(super) struct Install {
    /// A cartridge's zip or folder, or a MAME set
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// Do not ask before replacing another game that has the same id
    #[arg(long)]
    force: bool,
}

impl Install {
    pub(super) fn execute(self) -> Result<(), Fault> {
        let folder = CartridgesFolder::find()?;
        let parcel = Parcel::of(Disk::origin(&self.file), &mut Outputs::new(&Force::default()))?;
        let id = parcel.id();
        if is_built_in(id) {
            let copy = format!("glasshouse new my-{id} --from {}", shell_word(self.file.as_os_str()));
            let cause = format!("the id `{id}` belongs to a game that comes with this program");
            return Err(self.fault(cause).and(format_args!("`{copy}` makes a copy with another id")));
        }
        let mut old = folder.copies_of(id);
        if let Some(itself) = old.iter().find(|old| self.is_at(old)) {
            say(format_args!("{id} is installed already, as {}.", itself.display()));
            return Ok(());
        }
        let place = old.iter().find(|old| folder.is_the_zip_for(id, old)).cloned().unwrap_or(folder.zip_for(id));
        if place.symlink_metadata().is_ok() && !old.contains(&place) {
            old.push(place.clone());
        }
        old.iter().try_for_each(|old| self.allow_replacing(old, *old == place, &parcel))?;

        let change = folder.begin_a_change()?;
        let copy = pack::zip_with_a_comment(parcel.files.clone(), &comment_for_a_copy_of(&parcel.cartridge.origin));
        let draft = change.prepare(&place, &copy.map_err(Fault::new)?)?;
        // The copy has only the files that a pack would have.
        let trial = Cartridge::open(&draft).map(drop);
        trial.map_err(|fault| self.fault(format!("a copy of it does not load: {}", fault.cause())))?;
        match folder.artwork_for(id) {
            _ if parcel.artwork.is_empty() => {}
            Some(place) => {
                let artwork = pack::zip(parcel.artwork.clone()).map_err(Fault::new)?;
                if !self.force && place.exists() && fs::read(&place).ok().as_ref() != Some(&artwork) {
                    confirm(&place, "this set already has other artwork", "replace it")?;
                }
                change.commit(&change.prepare(&place, &artwork)?, &place)?;
            }
            None => terminal::tell("note: its artwork is not copied, since the installed sets' `artwork` is a link"),
        }
        change.commit(&draft, &place)?;
        old.iter().filter(|old| **old != place).try_for_each(|old| change.remove(old))?;

        let replacing = if old.is_empty() { "" } else { ", in place of the earlier one" };
        say(format_args!("Installed {id} ({}) as {}{replacing}. Next:", parcel.title(), place.display()));
        // An id that starts with a dash would be taken for a flag.
        let dashes = if id.starts_with('-') { "-- " } else { "" };
        say(format_args!("  glasshouse play {dashes}{id}"));
        Ok(())
    }

    /// Whether the cartridge that was named is the very one at `path`.
    fn is_at(&self, path: &Path) -> bool {
        same_file::is_same_file(Source::folder_of(&Disk, &self.file).unwrap_or(&self.file), path).unwrap_or(false)
    }

    /// An earlier version is replaced in silence, and anything else only on the player's word.
    fn allow_replacing(&self, path: &Path, is_in_its_place: bool, new: &Parcel) -> Result<(), Fault> {
        let real = path.canonicalize().ok().filter(|_| !path.is_symlink());
        let is_inside =
            |input: &PathBuf| real.iter().any(|real| input.canonicalize().is_ok_and(|it| it.starts_with(real)));
        if new.cartridge.source.inputs().iter().any(is_inside) {
            let cause = "this command reads from it, so cannot replace it; move the new cartridge somewhere else first";
            return Err(Fault::in_file(path.display(), cause));
        }
        let old = Disk::origin(path);
        let is_another_dump = |old: Source| is_a_dump(&old) && (is_merged(path) || !has_the_files(&old, &new.files));
        let trouble = match old.manifest() {
            _ if self.force => return Ok(()),
            _ if is_a_real_folder(path) => "this folder is in the way, and may be the only copy of a game".to_owned(),
            Err(_) => "it already exists, and is not a cartridge that this program can read".to_owned(),
            Ok(manifest) if manifest.id.get_ref() != new.id() => {
                format!("it already exists, and is the cartridge `{}`", manifest.id.get_ref())
            }
            Ok(_) if old.source().is_ok_and(is_another_dump) => {
                "this MAME set is installed with other files".to_owned()
            }
            Ok(manifest) if !Installed::is_a_version_of(&old, &new.cartridge.origin) => {
                let title = terminal::one_line(manifest.title.get_ref());
                format!("another game, {title}, is installed with the id `{}`", new.id())
            }
            Ok(_) if !is_in_its_place && !path.is_symlink() => BY_HAND.to_owned(),
            Ok(_) => return Ok(()),
        };
        confirm(path, &trouble, "replace it")
    }

    fn fault(&self, cause: String) -> Fault {
        Fault::in_file(self.file.display(), cause)
    }
}

fn has_the_files(set: &Source, files: &Files) -> bool {
    set.copy().is_ok_and(|own| own.iter().filter(|(name, _)| name != MANIFEST).eq(files))
}
