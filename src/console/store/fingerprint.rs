//! What a cartridge is like, so that a new version of it can be told from another game with the same id.

use std::collections::BTreeSet;
use std::io::{Read, Seek, SeekFrom};

use serde::{Deserialize, Serialize};

use crate::cartridge::{MANIFEST, Manifest, Origin, Source};
use crate::diagnostics::case;

pub(super) const FORMAT: u32 = 1;
/// Rules and drawings. Different games often have the same licence, font or sound.
const TELLING: [&str; 5] = ["asm", "rhai", "svg", "toml", "xml"];
/// Far more than a game has, so that a stranger's cannot fill the memory.
const MOST_LINES_READ: usize = 200_000;
const MOST_LINES: usize = 64;
/// With fewer, one edit can change them all.
const FEWEST_LINES: usize = 8;
/// How the comment of an installed zip begins. The checksum of its source follows, in hexadecimal.
const SOURCE_MARK: &str = "installed from ";

/// Its checksums leave out what it has from `glasshouse new`, which many games share.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Fingerprint {
    format: u32,
    title: String,
    core: String,
    pub(super) files: BTreeSet<u32>,
    /// Of the lines of its rules. Only the lowest are kept, so that all games keep the same sample.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    lines: BTreeSet<u32>,
    /// Of the path that it is at, or was installed from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    source: Option<u32>,
    /// Of the files of the installed copy that was last played, which may be an earlier version.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) installed: Option<u32>,
    /// Where it and its copies have been played from, the latest first.
    pub(super) places: Vec<String>,
}

#[derive(Default)]
struct Checksums {
    files: BTreeSet<u32>,
    lines: BTreeSet<u32>,
}

impl Fingerprint {
    pub(super) fn of(origin: &Origin, manifest: &Manifest, place: String) -> Self {
        let (own, stock) = (Checksums::of([origin.clone()]), Checksums::of(Origin::built_in()));
        Self {
            format: FORMAT,
            title: manifest.title.get_ref().clone(),
            core: manifest.core.get_ref().clone(),
            files: &own.files - &stock.files,
            lines: own.lines.difference(&stock.lines).copied().take(MOST_LINES).collect(),
            source: source_of(origin),
            installed: None,
            places: vec![place],
        }
    }

    pub(super) fn of_all_files(&self) -> u32 {
        self.files.iter().fold(0, |all, file| all ^ file)
    }

    pub(super) fn has_the_core_of(&self, manifest: &Manifest) -> bool {
        case::same(self.core.trim(), manifest.core.get_ref().trim())
    }

    pub(super) fn has_the_title_of(&self, manifest: &Manifest) -> bool {
        case::same(self.title.trim(), manifest.title.get_ref().trim())
    }

    pub(super) fn may_share_a_file(&self, other: &Self) -> bool {
        self.files.is_empty() || other.files.is_empty() || !self.files.is_disjoint(&other.files)
    }

    /// Whether it can have been made by editing `old`. A title proves little, since a whole class may keep the first.
    pub(super) fn comes_from(&self, old: &Self) -> bool {
        if old.installed == Some(self.of_all_files()) && !self.files.is_empty() {
            return true;
        }
        let signs = [
            case::same(self.title.trim(), old.title.trim()),
            self.source.is_some() && self.source == old.source,
            old.files.is_empty(),
        ];
        let has_other_signs = signs.into_iter().filter(|&sign| sign).count() >= 2;
        self.shares_its_rules_with(old).unwrap_or_else(|| !self.files.is_disjoint(&old.files) || has_other_signs)
    }

    /// Whether a third of the shorter rules are in the longer. `None` if there are too few lines to tell.
    fn shares_its_rules_with(&self, other: &Self) -> Option<bool> {
        let samples = [&self.lines, &other.lines];
        let cut_short = samples.into_iter().filter(|lines| lines.len() >= MOST_LINES);
        let highest = cut_short.filter_map(|lines| lines.last().copied()).min().unwrap_or(u32::MAX);
        let fewest = samples.into_iter().map(|lines| lines.range(..=highest).count()).min()?;
        (fewest >= FEWEST_LINES).then(|| 3 * self.lines.intersection(&other.lines).count() >= fewest)
    }
}

impl Checksums {
    fn of(origins: impl IntoIterator<Item = Origin>) -> Self {
        let mut all = Self::default();
        origins.into_iter().filter_map(|origin| origin.source().ok()).for_each(|source| all.add(&source));
        all
    }

    fn add(&mut self, source: &Source) {
        let is_telling = |name: &&str| TELLING.iter().any(|kind| case::has_extension(name, kind));
        for name in source.own_names().filter(is_telling).filter(|name| !case::same(name, MANIFEST)) {
            let Ok(bytes) = source.read(name) else { continue };
            self.files.insert(crc32fast::hash(&bytes));
            if !case::has_extension(name, "svg") {
                let lines = bytes.split(|&byte| byte == b'\n').take(MOST_LINES_READ.saturating_sub(self.lines.len()));
                self.lines.extend(lines.map(|line| crc32fast::hash(line.trim_ascii())));
            }
        }
    }
}

/// For the zip that `install` makes of that cartridge.
pub(crate) fn comment_for_a_copy_of(origin: &Origin) -> String {
    source_of(origin).map(|source| format!("{SOURCE_MARK}{source:08x}")).unwrap_or_default()
}

fn source_of(origin: &Origin) -> Option<u32> {
    let Origin::Stored(files, path) = origin else { return None };
    let path = files.real_path(Source::folder_of(&**files, path).unwrap_or(path)).ok()?;
    // A zip ends with its comment.
    let marked = || {
        let (mut file, mut end) = (files.open(&path).ok()?, [0; SOURCE_MARK.len() + 8]);
        file.seek(SeekFrom::End(-(end.len() as i64))).and_then(|_| file.read_exact(&mut end)).ok()?;
        u32::from_str_radix(str::from_utf8(&end).ok()?.strip_prefix(SOURCE_MARK)?, 16).ok()
    };
    marked().or_else(|| Some(crc32fast::hash(path.to_string_lossy().as_bytes())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::versioned;

    #[test]
    fn a_fingerprint_of_format_1_opens_whole() {
        let json = include_str!("../../../tests/fixtures/fingerprint-1.json");
        let read: Fingerprint = versioned::from_json("", json, FORMAT).unwrap();
        assert_eq!(serde_json::to_string_pretty(&read).unwrap(), json.trim_end());
    }
}
