//! Looking through folders for a cartridge.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::row::{Row, Sheet};
use crate::console::store::{Entry, Folder};
use crate::console::{Console, Reach};
use crate::diagnostics::terminal::one_line;
use crate::display::overlay::PAGE_COLUMNS;
use crate::host::Disk;

impl Console {
    pub(in crate::console) fn browse(&mut self) {
        if self.reach != Reach::Everything {
            return self.tell("No folders", "A cartridge's tests cannot look through folders.".to_owned());
        }
        let last = self.settings.opened.first().and_then(|path| Path::new(path).parent()).filter(|path| path.is_dir());
        let start = last.map_or_else(Folder::working, Path::to_owned);
        self.open(|_, _| Sheet::new("folder", "Open", []));
        self.look_in(&start, None);
    }

    /// Chooses the folder that it came out of, or else the first thing inside.
    fn look_in(&mut self, path: &Path, came_from: Option<&Path>) {
        let folder = match Folder::read(path) {
            Ok(folder) => Rc::new(folder),
            Err(fault) if self.sheet().is_some_and(|(sheet, _)| !sheet.rows.is_empty()) => {
                return self.tell("Not opened", fault.briefly());
            }
            Err(_) => Rc::new(Folder { path: path.to_owned(), entries: Vec::new() }),
        };
        let inside = folder.entries.iter().position(|entry| Some(&*entry.path) == came_from).unwrap_or(0);
        let chosen = if folder.entries.is_empty() { 0 } else { ways_out(&folder).len() + inside };
        self.turn_to(move |_, _| page(&folder));
        self.choose(chosen);
    }
}

fn page(folder: &Folder) -> Sheet {
    let place = one_line(&folder.path.to_string_lossy());
    let note = match place.chars().count().checked_sub(PAGE_COLUMNS + 1) {
        Some(excess) => format!("..{}", String::from_iter(place.chars().skip(excess + 3))),
        None => place,
    };
    let rows = ways_out(folder).into_iter().chain(folder.entries.iter().map(row));
    Sheet::new("folder", "Open", rows.map(|row| row.note(&note)))
}

fn ways_out(folder: &Folder) -> Vec<Row> {
    let way = |icon: &'static str, label: &str, to: PathBuf| {
        let from = folder.path.clone();
        Row::new(icon, label).does(move |console| console.look_in(&to, Some(&from)))
    };
    let up = folder.path.parent().map(|parent| way("folder-up", "Up one folder", parent.to_owned()));
    let home = Folder::home().filter(|home| *home != folder.path).map(|home| way("home", "Home", home));
    let drives =
        Folder::drives().filter(|_| up.is_none()).map(|drive| way("folder", &drive.to_string_lossy(), drive.clone()));
    let drives = Vec::from_iter(drives);
    up.into_iter().chain(home).chain(drives).collect()
}

fn row(entry: &Entry) -> Row {
    let (name, path) = (one_line(&entry.path.file_name().unwrap_or_default().to_string_lossy()), entry.path.clone());
    match entry.is_a_cartridge {
        true => Row::new("cartridge", &name).does(move |console| console.start(Disk::origin(path.clone()))),
        false => Row::new("folder", &name).does(move |console| console.look_in(&path, None)),
    }
}
