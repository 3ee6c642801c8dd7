//! A save that is carried from one device to another. It is the same as a slot's file, wherever it lies.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::{CaptureFile, Save, Store, file};
use crate::cartridge::{Cartridge, FileSystem, Origin};
use crate::cores::Setup;
use crate::diagnostics::terminal::one_line;
use crate::diagnostics::{Fault, case};
use crate::formats::versioned;
use crate::language::{Message, message};
use crate::machine::{Machine, SAVE_FORMAT, Snapshot};

const ENDING: &str = "json";
/// A save names its cartridge and its rules within so many bytes.
const HEAD: u64 = 256;
const MOST_OFFERED: usize = 40;

pub(crate) struct SaveFile {
    pub(crate) path: PathBuf,
    pub(crate) snapshot: Snapshot,
}

/// Empty for what is not a file.
fn head_of(files: &dyn FileSystem, path: &Path) -> String {
    let mut head = Vec::new();
    // Opening a pipe would wait for a writer.
    if files.is_file(path) {
        // One that cannot be read is told of if it is chosen.
        let _ = files.open(path).and_then(|file| file.take(HEAD).read_to_end(&mut head));
    }
    String::from_utf8_lossy(&head).into_owned()
}

impl SaveFile {
    /// Says where it is.
    pub(crate) fn write(snapshot: &Snapshot, store: &Store) -> Result<Message, Fault> {
        let Some(file) = CaptureFile::named(&snapshot.cartridge, store) else {
            return Ok(message!("console-capture-nowhere"));
        };
        file.write(ENDING, file::to_json(snapshot).map_err(Fault::new)?.as_bytes())
    }

    /// Whether a file in a folder is worth offering as one.
    pub(super) fn is_at(files: &dyn FileSystem, path: &Path) -> bool {
        let head = case::has_extension(path, ENDING).then(|| head_of(files, path));
        head.is_some_and(|head| head.contains("\"cartridge\"") && head.contains("\"rules\""))
    }

    /// What the player has chosen, or why it cannot be read. `None` if it is not meant as a save.
    pub(crate) fn chosen(origin: &Origin) -> Option<Result<Self, Message>> {
        let Origin::Stored(files, path) = origin else { return None };
        // Mail and chat programs change the endings of what they carry.
        let is_json = case::has_extension(path, ENDING) && !files.is_folder(path)
            || head_of(&**files, path).trim_start_matches('\u{FEFF}').trim_start().starts_with('{');
        is_json.then(|| Self::read(&**files, path))
    }

    fn read(files: &dyn FileSystem, path: &Path) -> Result<Self, Message> {
        let name = name_of(path);
        let damaged = |fault: Fault| message!("files-damaged", name = &name, cause = format!("{:.140}", fault.cause()));
        let json = files.read_text(path).map_err(damaged)?;
        match versioned::from_json(path.display(), &json, SAVE_FORMAT) {
            Ok(snapshot) => Ok(Self { path: path.to_owned(), snapshot }),
            Err(_) if versioned::is_newer_json(&json, SAVE_FORMAT) => Err(message!("files-newer", name)),
            Err(fault) => Err(damaged(fault)),
        }
    }

    /// Those of a cartridge that lie where a browser or this console would have put them, the latest first.
    pub(crate) fn at_hand(id: &str, store: &Store) -> Vec<Self> {
        let (storage, quoted) = (&*store.host.storage, format!("\"{id}\""));
        let captures = store.folders.iter().map(|folders| folders.captures.clone());
        let folders = BTreeSet::from_iter(storage.downloads().into_iter().chain(captures));
        let paths = folders.iter().flat_map(|folder| storage.list(folder)).flatten().flatten().map(|(path, _)| path);
        let mut paths = Vec::from_iter(paths.filter(|path| case::has_extension(path, ENDING)));
        // Their names end with the date.
        paths.sort_by(|one, other| other.file_name().cmp(&one.file_name()));
        let own = paths.iter().filter(|path| head_of(storage, path).contains(&quoted));
        let saves = own.filter_map(|path| Self::read(storage, path).ok()).filter(|save| save.snapshot.cartridge == id);
        let mut saves = Vec::from_iter(saves.take(MOST_OFFERED));
        saves.sort_by_key(|save| Reverse(save.snapshot.label.at.clone()));
        saves
    }

    /// The first of some cartridges that has its id.
    pub(crate) fn cartridge_among(&self, origins: Vec<Origin>) -> Result<Origin, Message> {
        let id = &self.snapshot.cartridge;
        let found = origins.into_iter().find(|origin| origin.manifest().is_ok_and(|it| it.id.get_ref() == id));
        found.ok_or_else(|| {
            message!("files-no-cartridge", name = name_of(&self.path), id = format!("{:.64}", one_line(id)))
        })
    }

    /// Tries it on a machine of its own, so that no game is given up for a save that does not load.
    pub(crate) fn tried_on(&self, cartridge: &Cartridge) -> Result<Save, Message> {
        let tried = Machine::power_on(cartridge, &Setup::default()).and_then(|mut it| it.restore(&self.snapshot));
        let picture = tried.and_then(|()| self.snapshot.lcd(&cartridge.catalogue).map_err(Fault::new));
        let name = name_of(&self.path);
        match picture {
            Ok(picture) => Ok(Save { path: name.into(), snapshot: self.snapshot.clone(), picture }),
            Err(fault) => Err(message!("files-unfit", name, cause = format!("{:.140}", fault.cause()))),
        }
    }
}

fn name_of(path: &Path) -> String {
    format!("{:.60}", one_line(&path.file_name().unwrap_or_default().to_string_lossy()))
}
