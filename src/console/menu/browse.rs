//! Looking through folders for a cartridge or a save.

use std::path::{Path, PathBuf};

use super::row::{Content, Context, Row};
use crate::cartridge::Origin;
use crate::console::captions;
use crate::console::command::Command;
use crate::console::store::{Entry, EntryKind, Folder, SaveFile};
use crate::diagnostics::terminal::one_line;
use crate::display::overlay::PAGE_COLUMNS;
use crate::language::{Message, message};

pub(super) fn folder(context: Context<'_>, folder: &Folder) -> Content {
    let place = one_line(&folder.path.to_string_lossy());
    let note = Message::verbatim(match place.chars().count().checked_sub(PAGE_COLUMNS + 1) {
        Some(excess) => format!("..{}", String::from_iter(place.chars().skip(excess + 3))),
        None => place,
    });
    let ways_out = ways_out(folder).map(|(icon, label, to)| {
        Row::new(icon, label, note.clone()).does(Command::LookIn { folder: to, came_from: Some(folder.path.clone()) })
    });
    let entries = folder.entries.iter().map(|Entry { path, kind }| {
        let name = Message::verbatim(one_line(&path.file_name().unwrap_or_default().to_string_lossy()));
        let (icon, command) = match kind {
            EntryKind::Cartridge => ("cartridge", start(context, path)),
            EntryKind::Save => ("load", start(context, path)),
            EntryKind::Folder => ("folder", Command::LookIn { folder: path.clone(), came_from: None }),
        };
        Row::new(icon, name, note.clone()).does(command)
    });
    Content::new(
        "folder",
        message!("console-open"),
        [shelving(context, folder)].into_iter().chain(ways_out).chain(entries),
    )
}

fn start(context: Context<'_>, path: &Path) -> Command {
    Command::Start(Origin::Stored(context.saves.store.host.storage.clone(), path.to_owned()))
}

/// The saves that need no looking for, and the way to any other.
pub(super) fn save_files(context: Context<'_>, files: &[SaveFile]) -> Content {
    let rows = files.iter().map(|SaveFile { path, snapshot }| {
        let folder = one_line(&path.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy());
        let label = match snapshot.label.at {
            Some(_) => captions::date_and_score(&snapshot.label),
            None => Message::verbatim(one_line(&path.file_name().unwrap_or_default().to_string_lossy())),
        };
        Row::new("load", label, message!("files-in-folder", folder = format!("{folder:.24}")))
            .does(start(context, path))
    });
    let elsewhere = Row::new("folder", message!("files-elsewhere"), message!("files-elsewhere-note"));
    let content = Content::new("load", message!("files-load"), rows.chain([elsewhere.does(Command::Browse)]));
    if files.is_empty() { content.saying(message!("files-none")) } else { content }
}

pub(super) fn copies(copies: &[(String, PathBuf)]) -> Content {
    let rows = copies.iter().map(|(title, path)| {
        Row::new("cartridge", Message::verbatim(one_line(title)), message!("picker-remove-note"))
            .does(Command::Discard(path.clone()))
    });
    Content::new("shelf", message!("picker-remove-title"), rows)
}

fn shelving(context: Context<'_>, folder: &Folder) -> Row {
    let is_wanted = context.settings.folders.iter().all(|added| Path::new(added) != folder.path);
    let row = match is_wanted {
        true => Row::new("shelf", message!("find-add"), message!("find-add-note")),
        false => Row::new("shelf", message!("find-remove"), message!("find-remove-note")),
    };
    let row = row.does(Command::Shelve { folder: folder.path.clone(), is_wanted });
    match folder.sets {
        0 if is_wanted => row.unless(Some(message!("find-add-none"))),
        count => row.value(context.labels.language.text(&message!("find-add-count", count))),
    }
}

/// That of the folder that the player came out of, or else of the first thing inside. In a folder of many sets it is
/// the one that adds them all.
pub(super) fn opening_row(folder: &Folder, came_from: Option<&Path>) -> usize {
    if folder.sets > 1 && came_from.is_none() {
        return 0;
    }
    let inside = folder.entries.iter().position(|entry| Some(&*entry.path) == came_from).unwrap_or(0);
    1 + if folder.entries.is_empty() { 0 } else { ways_out(folder).count() + inside }
}

fn ways_out(folder: &Folder) -> impl Iterator<Item = (&'static str, Message, PathBuf)> {
    let up = folder.path.parent().map(|parent| ("folder-up", message!("console-folder-up"), parent.to_owned()));
    let home = folder.home.clone().map(|home| ("home", message!("console-folder-home"), home));
    let drives =
        folder.drives.iter().map(|drive| ("folder", Message::verbatim(drive.to_string_lossy()), drive.clone()));
    up.into_iter().chain(home).chain(drives)
}
