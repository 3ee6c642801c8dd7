//! A cartridge's files, whether bundled, in a folder or in a zip. Nothing outside can be named.

mod archive;
mod file_system;
mod folder;
mod paths;
mod seven_zip;
mod unzip;

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::io::SeekFrom;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use include_dir::{Dir, DirEntry};
use unicode_normalization::UnicodeNormalization;

use self::archive::{Archive, LARGEST_TOTAL_MIB};
pub(crate) use self::file_system::{FileKind, FileSystem, Listing, OpenFile};
pub(crate) use self::paths::{MANIFEST, beside, is_clutter, key, tidy};
use self::seven_zip::SevenZip;
use super::Handheld;
use crate::diagnostics::{Fault, Findings, spelling};
use crate::formats::toml_file::TomlFile;
use crate::formats::{footer, text};
use crate::language::Language;

const MOST_FILES: usize = 4096;
/// The endings of packs, and of what editors and merge tools keep of an older version.
const LEFT_OVER: [&str; 10] = ["zip", "bak", "backup", "bkp", "old", "orig", "rej", "swp", "swo", "tmp"];

#[derive(Default)]
pub(crate) struct Source {
    /// What messages call the cartridge.
    label: String,
    /// By path in lower case, so that a cartridge made on Windows or macOS loads everywhere.
    files: BTreeMap<String, (String, Content)>,
    /// `None` for a bundled cartridge.
    pub(super) file_system: Option<Arc<dyn FileSystem>>,
    archive: Option<Archive>,
    seven_zip: Option<SevenZip>,
    /// The one that its messages are read in.
    pub(super) language: Language,
    /// Only for a MAME set.
    pub(crate) handheld: Option<&'static Handheld>,
    /// What a player should be told when it is opened.
    pub(crate) notes: Vec<Fault>,
    /// Links and paths that lead out of the cartridge, and so are not part of it.
    strays: Vec<String>,
    bytes_read: Cell<u64>,
    /// The files on the disk that have been read.
    inputs: RefCell<BTreeSet<PathBuf>>,
}

enum Content {
    Embedded(&'static [u8]),
    InFolder(PathBuf),
    InArchive(usize),
    InSevenZip(usize),
    InMemory(Vec<u8>),
    /// A file of another source, by its name there.
    Borrowed(Rc<Source>, String),
}

impl Source {
    pub(crate) fn embedded(root: &'static Dir<'static>) -> Result<Self, Fault> {
        let mut source = Self::empty(root.path());
        let mut entries: Vec<&DirEntry<'_>> = root.entries().iter().collect();
        while let Some(entry) = entries.pop() {
            entries.extend(entry.children());
            if let (Some(file), Ok(name)) = (entry.as_file(), entry.path().strip_prefix(root.path())) {
                source.add(&name.to_string_lossy(), Content::Embedded(file.contents()))?;
            }
        }
        Ok(source)
    }

    pub(super) fn empty(label: &Path) -> Self {
        let label = label.display().to_string().trim_end_matches(['/', '\\']).to_owned();
        Self { label, ..Self::default() }
    }

    fn add(&mut self, name: &str, content: Content) -> Result<(), Fault> {
        if self.files.len() == MOST_FILES {
            return Err(self.too_many_files());
        }
        // Names are joined to a folder when a cartridge is copied, on any system.
        let name = name.replace('\\', "/");
        if name.starts_with('/') || name.contains(':') || name.split('/').any(|part| part == "..") {
            self.strays.push(name);
            return Ok(());
        }
        let name = tidy(&name).unwrap_or(name);
        match self.files.insert(key(&name), (name.clone(), content)) {
            Some((twin, _)) => Err(Fault::in_file(&self.label, format!("`{name}` and `{twin}` differ only in case"))),
            None => Ok(()),
        }
    }

    pub(super) fn hold(&mut self, name: &str, bytes: Vec<u8>) -> Result<(), Fault> {
        self.add(name, Content::InMemory(bytes))
    }

    pub(super) fn borrow(&mut self, name: &str, lender: &Rc<Self>, name_there: &str) -> Result<(), Fault> {
        self.add(name, Content::Borrowed(Rc::clone(lender), name_there.to_owned()))
    }

    /// A file's size and CRC-32. An archive lists them; a loose file is read only if it `is_worth_reading` by its size.
    pub(super) fn checksum(&self, name: &str, is_worth_reading: impl Fn(u64) -> bool) -> Option<(u64, u32)> {
        match self.content(name).ok()? {
            Content::InArchive(index) => self.archive.as_ref()?.checksum(*index),
            Content::InSevenZip(index) => self.seven_zip.as_ref()?.checksum(*index),
            Content::InFolder(path) => {
                let size = self.file_system.as_ref()?.open(path).ok()?.seek(SeekFrom::End(0)).ok()?;
                Some((size, crc32fast::hash(&is_worth_reading(size).then(|| self.read(name))?.ok()?)))
            }
            _ => None,
        }
    }

    fn too_many_files(&self) -> Fault {
        Fault::in_file(&self.label, format!("a cartridge holds at most {MOST_FILES} files"))
    }

    pub(super) fn warn_of_what_is_lost(&self, findings: &mut Findings) {
        let cause = "left out: it is a link or path that does not lead to a file of the cartridge";
        self.notes.iter().for_each(|note| findings.warn(|| note.clone()));
        self.strays.iter().for_each(|stray| findings.warn(|| Fault::in_file(self.label(stray), cause)));
        if let Some(cause) = self.archive.as_ref().and_then(Archive::misread_names) {
            findings.warn(|| Fault::in_file(&self.label, cause));
        }
    }

    /// Sorted, in the same order whatever their letter case.
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.files.values().map(|(name, _)| name.as_str())
    }

    /// The files in `folder` and below whose names end in `ending`, which is in lower case.
    pub(crate) fn names_in<'a>(&'a self, folder: &str, ending: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        let start = tidy(folder).map(|folder| if folder.is_empty() { folder } else { key(&folder) + "/" });
        let is_wanted =
            move |key: &str| start.as_ref().is_some_and(|start| key.starts_with(start)) && key.ends_with(ending);
        self.files.iter().filter(move |(key, _)| is_wanted(key)).map(|(_, (name, _))| name.as_str())
    }

    /// What messages call the file `name`.
    pub(crate) fn label(&self, name: &str) -> String {
        match self.get(name) {
            Some((_, Content::Borrowed(lender, name))) => lender.label(name),
            found => format!("{}/{}", self.label, found.map_or(name, |(name, _)| name)),
        }
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub(crate) fn require(&self, name: &str) -> Result<(), String> {
        self.content(name).map(|_| ())
    }

    pub(crate) fn read_text(&self, name: &str) -> Result<String, Fault> {
        text::decode(self.label(name), &self.read(name)?)
    }

    pub(super) fn toml_file(&self, name: &str) -> Result<TomlFile, Fault> {
        Ok(TomlFile { label: self.label(name), text: self.read_text(name)? })
    }

    pub(crate) fn read(&self, name: &str) -> Result<Cow<'static, [u8]>, Fault> {
        let content = self.content(name).map_err(|cause| Fault::in_file(&self.label, cause))?;
        // A manifest can name one file any number of times.
        if self.bytes_read.get() > 2 * (LARGEST_TOTAL_MIB << 20) {
            let cause = format!("its files are over the limit of {LARGEST_TOTAL_MIB} MiB");
            return Err(Fault::in_file(&self.label, cause));
        }
        let bytes = match content {
            Content::Embedded(bytes) => return Ok(Cow::Borrowed(bytes)),
            Content::InMemory(bytes) => Some(Ok(bytes.clone())),
            Content::Borrowed(lender, name) => return lender.read(name),
            Content::InSevenZip(index) => self.seven_zip.as_ref().map(|archive| archive.read(*index)),
            Content::InFolder(path) => {
                self.note_input(path);
                self.file_system.as_ref().map(|files| files.read(path))
            }
            Content::InArchive(index) => self.archive.as_ref().map(|archive| archive.read(*index)),
        };
        let bytes = bytes.unwrap_or_else(|| Err(std::io::ErrorKind::NotFound.into()));
        let length = bytes.as_ref().map_or(text::LARGEST_FILE_MIB << 20, |bytes| bytes.len() as u64);
        self.bytes_read.set(self.bytes_read.get() + length);
        bytes.map(Cow::Owned).map_err(|error| Fault::in_file(self.label(name), error))
    }

    /// Their contents, in the same order. A 7z is unpacked once for them all.
    pub(super) fn read_all(&self, names: &[&str]) -> Vec<Result<Cow<'static, [u8]>, Fault>> {
        let index_of = |name: &&str| match self.get(name) {
            Some((_, Content::InSevenZip(index))) => Some(*index),
            _ => None,
        };
        let wanted = Vec::from_iter(names.iter().filter_map(index_of));
        let unpacked = self.seven_zip.as_ref().filter(|_| !wanted.is_empty()).map(|it| it.read_all(&wanted));
        let read = |name: &&str| match (index_of(name), &unpacked) {
            (Some(index), Some(Ok(unpacked))) if self.bytes_read.get() <= 2 * (LARGEST_TOTAL_MIB << 20) => {
                let bytes = unpacked.get(&index).cloned().unwrap_or_default();
                self.bytes_read.set(self.bytes_read.get() + bytes.len() as u64);
                Ok(bytes.into())
            }
            (Some(_), Some(Err(error))) => Err(Fault::in_file(self.label(name), error)),
            _ => self.read(name),
        };
        names.iter().map(read).collect()
    }

    /// Every file with its contents, to be written somewhere else.
    pub(crate) fn copy(&self) -> Result<Vec<(String, Vec<u8>)>, Fault> {
        self.bytes_read.set(LARGEST_TOTAL_MIB << 20);
        let names = self.own_names().filter(|name| !self.is_an_exported_program(name));
        names.map(|name| Ok((name.nfc().collect(), self.read(name)?.into_owned()))).collect()
    }

    /// One that lies in the cartridge's folder is no part of the game.
    fn is_an_exported_program(&self, name: &str) -> bool {
        let (Some((_, Content::InFolder(path))), Some(files)) = (self.get(name), &self.file_system) else {
            return false;
        };
        files.open(path).ok().and_then(footer::read).is_some()
    }

    /// Without backups and earlier packs, unless the cartridge has used them.
    pub(crate) fn own_names(&self) -> impl Iterator<Item = &str> {
        let is_used =
            |content: &Content| matches!(content, Content::InFolder(path) if self.inputs.borrow().contains(path));
        let is_left_over = |key: &str| key.rsplit_once('.').is_some_and(|(_, ending)| LEFT_OVER.contains(&ending));
        let own = self.files.iter().filter(move |(key, (_, content))| !is_left_over(key) || is_used(content));
        own.map(|(_, (name, _))| name.as_str())
    }

    pub(super) fn note_input(&self, path: &Path) {
        self.inputs.borrow_mut().insert(path.to_owned());
    }

    /// Every file on the disk that has been read for this cartridge.
    pub(crate) fn inputs(&self) -> Vec<PathBuf> {
        let borrowed = self.files.values().flat_map(|(_, content)| match content {
            Content::Borrowed(lender, _) => lender.inputs(),
            _ => Vec::new(),
        });
        self.inputs.borrow().iter().cloned().chain(borrowed).collect()
    }

    fn get(&self, name: &str) -> Option<&(String, Content)> {
        self.files.get(&key(&tidy(name)?))
    }

    fn content(&self, name: &str) -> Result<&Content, String> {
        match self.get(name) {
            Some((_, content)) => Ok(content),
            None if tidy(name).is_none() || self.strays.iter().any(|stray| key(stray) == key(name)) => {
                Err(format!("`{name}` leads outside the cartridge, which can use only its own files"))
            }
            None => match self.archive.as_ref().and_then(Archive::doubtful_names).filter(|_| !name.is_ascii()) {
                Some(cause) => Err(format!("`{name}` is not found: {cause}")),
                None => Err(spelling::unknown("file in the cartridge called", name, self.names())),
            },
        }
    }
}
