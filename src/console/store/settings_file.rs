//! `settings.toml` as its owner wrote it. A change touches only its own value, and a fault costs only its own.

use std::iter;
use std::path::{Path, PathBuf};

use toml_edit::{Array, DocumentMut, Item, TableLike, Value};

use super::Store;
use super::file::{self, Stored};
use super::settings::{FORMAT, Setting, Settings};
use crate::diagnostics::{Fault, Findings, case};
use crate::formats::toml_file::TomlFile;
use crate::formats::{text, versioned};
use crate::host::Storage;
use crate::language::Language;

const FILE: &str = "settings.toml";
/// A file with more than this is taken for damaged, and not for mistyped.
const MOST_BROKEN_LINES: usize = 12;
const LONGEST_ENTRY_IN_LINES: usize = 32;

#[derive(Default)]
struct SettingsFile {
    settings: Settings,
    /// Of the values that were passed over.
    faults: Vec<Fault>,
    as_read: Settings,
    document: DocumentMut,
}

impl Settings {
    /// For a command that only looks: a damaged file is left where it is.
    pub(crate) fn peek(storage: &dyn Storage) -> Result<Self, Fault> {
        file::peek(storage, &storage.folders()?.settings.join(FILE)).map(|file: SettingsFile| file.settings)
    }
}

impl Store {
    fn settings_path(&self) -> Option<PathBuf> {
        self.folders.as_ref().map(|folders| folders.settings.join(FILE))
    }

    pub(crate) fn read_settings(&self) -> Settings {
        let read = |path: PathBuf| self.or_report(self.files.read(&path), "settings will not be kept");
        let file: SettingsFile = self.settings_path().and_then(read).unwrap_or_default();
        file.faults.iter().for_each(|fault| self.files.report(fault.and("it is passed over")));
        file.settings
    }

    /// The one that is set, or else the system's. It is needed before there is a console to tell of faults.
    pub(crate) fn language(&self) -> Language {
        let settings =
            self.settings_path().and_then(|path| file::peek::<SettingsFile>(&*self.host.storage, &path).ok());
        settings.and_then(|file| file.settings.language).unwrap_or(self.host.language)
    }

    pub(crate) fn queue_setting(&self, setting: Setting) {
        let Some(path) = self.settings_path() else { return };
        let change = |file: &mut SettingsFile| setting.apply(&mut file.settings);
        self.queue(None, move |files| files.update(&path, change));
    }
}

impl Stored for SettingsFile {
    fn parse(path: &Path, text: &str) -> Result<Self, Fault> {
        let (mut file, mut findings) =
            (TomlFile { label: path.display().to_string(), text: text.to_owned() }, Findings::default());
        file.check_size()?;
        let document = parse_leniently(&mut file, &mut findings)?;
        if document.get("format").is_some_and(|format| !format.is_integer()) {
            let offset = file.text.find("format").unwrap_or_default();
            findings.fault(Fault::at_offset(&file.label, &file.text, offset, format!("write `format = {FORMAT}`")));
            let mut readable = document.clone();
            readable["format"] = toml_edit::value(i64::from(FORMAT));
            file.text = readable.to_string();
        }
        match file.read::<Settings>(FORMAT, &mut findings) {
            Some(settings) => Ok(Self { as_read: settings.clone(), settings, faults: findings.faults, document }),
            None => Err(findings.faults.pop().unwrap_or_else(|| Fault::in_file(&file.label, "it cannot be read"))),
        }
    }

    fn is_from_a_newer_release(text: &str) -> bool {
        versioned::is_newer_toml(text, FORMAT)
    }

    fn write(&self, storage: &dyn Storage, path: &Path) -> Result<(), Fault> {
        let to_document = |settings: &Settings| {
            let text = toml::to_string(settings).map_err(|error| Fault::in_file(path.display(), error))?;
            text.parse::<DocumentMut>().map_err(|error| Fault::in_file(path.display(), error))
        };
        let (before, after) = (to_document(&self.as_read)?, to_document(&self.settings)?);
        if self.document.to_string().trim().is_empty() {
            return storage.write(path, after.to_string().as_bytes());
        }
        if self.settings == self.as_read {
            return Ok(());
        }
        let mut document = self.document.clone();
        apply(document.as_table_mut(), Some(before.as_table()), after.as_table());
        storage.write(path, document.to_string().as_bytes())
    }
}

/// Makes a comment of each entry that is not TOML, such as `volume = loud`, so that the rest can be read.
fn parse_leniently(file: &mut TomlFile, findings: &mut Findings) -> Result<DocumentMut, Fault> {
    for _ in 0..=MOST_BROKEN_LINES {
        let error = match file.text.parse::<DocumentMut>() {
            Ok(document) => return Ok(document),
            Err(error) => error,
        };
        let before = file.text.get(..error.span().unwrap_or_default().start).unwrap_or_default();
        // A list that is not closed shows its fault on a later line.
        let starts = before.rmatch_indices('\n').map(|(at, _)| at + 1).chain(iter::once(0));
        let is_whole = |&start: &usize| file.text[..start].parse::<DocumentMut>().is_ok();
        let start = starts.take(LONGEST_ENTRY_IN_LINES).find(is_whole).unwrap_or(0);
        let pasted = file.text[start..].lines().next().and_then(text::pasted_trouble);
        findings.fault(Fault::at_offset(&file.label, &file.text, start, pasted.unwrap_or(error.message())));
        file.text.insert_str(start, "# ");
    }
    Err(findings.faults.swap_remove(0))
}

/// Makes in `written` the changes that turn `before` into `after`.
fn apply(written: &mut dyn TableLike, before: Option<&dyn TableLike>, after: &dyn TableLike) {
    for (key, _) in before.into_iter().flat_map(TableLike::iter).filter(|(key, _)| !after.contains_key(key)) {
        written.remove(&as_spelt(written, key));
    }
    for (key, new) in after.iter() {
        let (old, key) = (before.and_then(|before| before.get(key)), as_spelt(written, key));
        if let Some(new) = new.as_table_like() {
            let was_there = written.get(&key).is_some_and(Item::is_table_like);
            let mut fresh = toml_edit::table();
            fresh.as_table_mut().into_iter().for_each(|table| table.set_implicit(true));
            let table = written.get_mut(&key).filter(|_| was_there).unwrap_or(&mut fresh);
            table.as_table_like_mut().into_iter().for_each(|it| apply(it, old.and_then(Item::as_table_like), new));
            if fresh.as_table().is_some_and(|table| !table.is_empty()) {
                written.insert(&key, fresh);
            }
        } else if old.map(Item::to_string) != Some(new.to_string()) {
            match written.get_mut(&key).and_then(Item::as_value_mut).zip(new.as_value()) {
                Some((Value::Array(items), Value::Array(new))) => keep_the_comments(items, new),
                Some((value, new)) => {
                    let comments = value.decor().clone();
                    *value = new.clone();
                    *value.decor_mut() = comments;
                }
                None => drop(written.insert(&key, new.clone())),
            }
        }
    }
}

/// Makes `written` hold the `new` items. Those that stay keep their comments.
fn keep_the_comments(written: &mut Array, new: &Array) {
    let old = Vec::from_iter(written.iter().cloned());
    written.clear();
    for item in new {
        match old.iter().find(|old| old.as_str().is_some() && old.as_str() == item.as_str()) {
            Some(old) => written.push_formatted(old.clone()),
            None => written.push(item.clone()),
        }
    }
}

/// The owner may have typed `Keys_Seen`.
fn as_spelt(table: &dyn TableLike, key: &str) -> String {
    let mut keys = table.iter().map(|(written, _)| written).filter(|_| !table.contains_key(key));
    keys.find(|written| case::same(&written.replace('_', "-"), key)).unwrap_or(key).to_owned()
}

#[cfg(test)]
mod tests {
    use super::super::Percent;
    use super::*;
    use crate::cartridge::FileSystem;
    use crate::console::Device;
    use crate::display::{Effects, Look, View};
    use crate::host::Memory;

    const FORMAT_1: &str = include_str!("../../../tests/fixtures/settings-1.toml");

    fn parse(text: &str) -> SettingsFile {
        SettingsFile::parse(Path::new("s"), text).unwrap()
    }

    fn changed(text: &str, change: impl FnOnce(&mut Settings)) -> String {
        let (mut file, storage, path) = (parse(text), Memory::default(), Path::new(FILE));
        storage.write(path, text.as_bytes()).unwrap();
        change(&mut file.settings);
        file.write(&storage, path).unwrap();
        let written = storage.read_text(path).unwrap();
        assert_eq!(parse(&written).settings, file.settings, "{written}");
        written
    }

    #[test]
    fn a_settings_file_of_format_1_opens_whole() {
        let SettingsFile { settings, faults, .. } = parse(FORMAT_1);
        assert_eq!((toml::to_string(&settings).unwrap().as_str(), faults), (FORMAT_1, Vec::new()));
        let effects = Effects { ghost: false, ..Effects::default() };
        assert_eq!(
            settings.look(),
            Look { effects, view: View::SideBySide, high_contrast: true, is_full_screen: true, ..Look::default() }
        );
    }

    #[test]
    fn letter_case_and_underscores_make_no_difference() {
        let typed = FORMAT_1.replace("keys-seen", "Keys_Seen").replace("side-by-side", "Side-By-Side");
        let typed = typed.replace("rewind = [\"Tab\"]", "Rewind = [\"tab\"]");
        assert_eq!(parse(&typed).settings, parse(FORMAT_1).settings);
    }

    #[test]
    fn a_wrong_value_is_told_with_its_line_and_resets_only_itself() {
        for (good, bad, message) in [
            ("volume = 70\n", "volume = 700\n", "s:3: this is a percentage from 0 to 100, not 700"),
            ("volume = 70\n", "volume = loud\n", "s:3: "),
            ("volume = 70\n", "volume: 70\n", "s:3: "),
            ("volume = 70\n", "volume = [70\n", "s:3: "),
            ("volume = 70\n", "loudness = 70\n", "s:3: there is no key `loudness`"),
            ("ghost = false\n", "ghost = 3\n", "s:15: "),
            ("a = [\"east\"]\n", "a = [\"eats\"]\n", "s:26: there is no key or pad button `eats`"),
        ] {
            let SettingsFile { settings, faults, .. } = parse(&FORMAT_1.replace(good, bad));
            assert!(matches!(&faults[..], [only] if only.to_string().starts_with(message)), "{bad}: {faults:?}");
            assert_eq!(settings, parse(&FORMAT_1.replace(good, "")).settings, "{bad}");
        }
    }

    #[test]
    fn a_change_leaves_every_comment_spelling_and_slip_where_it_is() {
        let typed = "# mine\nformat = 1\nVolume = 70  # the baby sleeps\nspeed = 9000\n\n[keys]\n# once Q\n\
            rewind = [\"Tab\"]\n";
        assert_eq!(changed(typed, |_| ()), typed);
        assert_eq!(changed(typed, |it| it.volume = Percent(30)), typed.replace("70", "30"));
        assert_eq!(changed(typed, |it| it.mute = true), typed.replace("9000\n", "9000\nmute = true\n"));
        assert_eq!(changed(typed, |it| it.effects.fade = false), format!("{typed}\n[effects]\nfade = false\n"));
        assert_eq!(changed("format = 1\nview = big\n", |it| it.mute = true), "format = 1\nmute = true\n# view = big\n");
    }

    #[test]
    fn comments_inside_a_list_stay_and_a_wrong_format_costs_nothing_else() {
        let typed = "format = \"1\"\nvolume = 70\nopened = [\n  # Ana's\n  \"/a\", # the best\n]\n";
        assert_eq!((parse(typed).settings.volume, parse(typed).faults.len()), (Percent(70), 1));
        let written = changed(typed, |it| it.opened.insert(0, "/b".into()));
        assert!(written.contains("# Ana's\n  \"/a\", # the best"), "{written}");
    }

    #[test]
    fn every_setting_can_be_set_and_unset_in_a_file_of_any_shape() {
        for typed in [
            "format = 1",
            "format = 1\neffects = { fade = true }\npads = {}",
            "format = 1\neffects.fade = true\nkeys = 3",
        ] {
            let full = changed(typed, |it| *it = parse(FORMAT_1).settings);
            changed(&full, |it| it.rebind(&Device::Pad("Xbox 360 Controller".into()), |it| *it = Default::default()));
            changed(&full, |it| *it = Settings::default());
        }
    }
}
