//! The names of a cartridge's files, which mean the same on every system.

use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use crate::diagnostics::case;

pub(crate) const MANIFEST: &str = "cartridge.toml";

/// The path of `name` as the file `from` means it.
pub(crate) fn beside(from: &str, name: &str) -> String {
    match from.rsplit_once(['/', '\\']) {
        Some((folder, _)) if !name.starts_with(['/', '\\']) => format!("{folder}/{name}"),
        _ => name.to_owned(),
    }
}

/// A path without `.` and `..`; `None` if it leaves the cartridge.
pub(crate) fn tidy(name: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in name.trim().split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    (!name.starts_with(['/', '\\']) && !name.contains(':')).then(|| parts.join("/"))
}

/// macOS stores an accent apart from its letter.
pub(crate) fn key(name: &str) -> String {
    case::fold(name).nfc().collect()
}

pub(super) fn is_manifest(path: &Path) -> bool {
    path.file_name().is_some_and(|name| case::same(&name.to_string_lossy(), MANIFEST))
}

/// What version control, editors and file browsers leave beside the real files.
pub(crate) fn is_clutter(name: &str) -> bool {
    name.split(['/', '\\']).any(|part| {
        let is_hidden = part.starts_with('.') && !matches!(part, "." | "..");
        let is_backup = part.ends_with('~') || part.starts_with('#') && part.ends_with('#');
        let is_definitions = case::has_extension(part, "rhai") && case::fold(part).ends_with(".d.rhai");
        is_hidden || is_backup || is_definitions || case::find(part, ["__MACOSX", "Thumbs.db", "desktop.ini"]).is_some()
    })
}
