//! A cartridge's files, whether bundled, in a folder or in a zip. Nothing outside can be named.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry};
use zip::ZipArchive;

use super::manifest::MANIFEST;
use crate::{Fault, spelling, text};

const MOST_FILES: usize = 4096;

pub(crate) struct Source {
    /// What messages call the cartridge.
    label: String,
    /// By path in lower case, so that a cartridge made on Windows or macOS loads everywhere.
    files: BTreeMap<String, (String, Content)>,
    archive: Option<RefCell<ZipArchive<File>>>,
}

enum Content {
    Embedded(&'static [u8]),
    OnDisk(PathBuf),
    InArchive(usize),
}

impl Source {
    pub(super) fn embedded(root: &'static Dir<'static>) -> Result<Self, Fault> {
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

    /// Opens a cartridge's folder, its manifest or a zip.
    pub(super) fn open(path: &Path) -> Result<Self, Fault> {
        let metadata = fs::metadata(path).map_err(|error| Fault::in_file(path.display(), error))?;
        if metadata.is_dir() {
            Self::folder(path)
        } else if !metadata.is_file() {
            Err(Fault::in_file(path.display(), "not a cartridge: it is neither a file nor a folder"))
        } else if is_manifest(path) {
            Self::folder(path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new(".")))
        } else {
            Self::zip(path)
        }
    }

    fn empty(label: &Path) -> Self {
        let label = label.display().to_string().trim_end_matches(['/', '\\']).to_owned();
        Self { label, files: BTreeMap::new(), archive: None }
    }

    fn folder(root: &Path) -> Result<Self, Fault> {
        let list = |folder: &Path| {
            let entries = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
            entries.map_err(|error| Fault::in_file(folder.display(), error))
        };
        let mut entries = list(root)?;
        if !entries.iter().any(|entry| is_manifest(&entry.path())) {
            return Err(no_manifest(root));
        }
        let mut source = Self::empty(root);
        while let Some(entry) = entries.pop() {
            let path = entry.path();
            let name = path.strip_prefix(root).unwrap_or(&path).to_string_lossy().into_owned();
            match entry.file_type() {
                _ if is_clutter(&name) => {}
                Ok(kind) if kind.is_dir() => entries.extend(list(&path)?),
                _ if is_file_inside(&path, root) => source.add(&name, Content::OnDisk(path))?,
                _ => {}
            }
        }
        Ok(source)
    }

    fn zip(path: &Path) -> Result<Self, Fault> {
        let file = File::open(path).map_err(|error| Fault::in_file(path.display(), error))?;
        let archive = ZipArchive::new(file).map_err(|error| {
            Fault::in_file(path.display(), format!("not a cartridge's folder, its {MANIFEST} or a zip ({error})"))
        })?;
        let names: Vec<(usize, String)> = (0..archive.len())
            .filter_map(|index| Some((index, archive.name_for_index(index)?.ok()?.replace('\\', "/"))))
            .filter(|(_, name)| !name.ends_with('/') && !is_clutter(name))
            .collect();
        // People zip the folder as often as its contents.
        let wrapper = names
            .iter()
            .filter(|(_, name)| is_manifest(Path::new(name)))
            .map(|(_, name)| name.rfind('/').map_or("", |slash| &name[..=slash]))
            .min_by_key(|wrapper| wrapper.len())
            .ok_or_else(|| no_manifest(path))?;
        let mut source = Self::empty(path);
        for (index, name) in &names {
            if let Some(name) = name.strip_prefix(wrapper) {
                source.add(name, Content::InArchive(*index))?;
            }
        }
        source.archive = Some(RefCell::new(archive));
        Ok(source)
    }

    fn add(&mut self, name: &str, content: Content) -> Result<(), Fault> {
        if self.files.len() == MOST_FILES {
            return Err(Fault::in_file(&self.label, format!("a cartridge holds at most {MOST_FILES} files")));
        }
        match self.files.insert(key(name), (name.replace('\\', "/"), content)) {
            Some((twin, _)) => Err(Fault::in_file(&self.label, format!("`{name}` and `{twin}` differ only in case"))),
            None => Ok(()),
        }
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.files.values().map(|(name, _)| name.as_str())
    }

    /// What messages call the file `name`.
    pub(crate) fn label(&self, name: &str) -> String {
        format!("{}/{name}", self.label)
    }

    pub(super) fn require(&self, name: &str) -> Result<(), String> {
        self.content(name).map(|_| ())
    }

    pub(crate) fn read_text(&self, name: &str) -> Result<String, Fault> {
        let content = self.content(name).map_err(|cause| Fault::in_file(&self.label, cause))?;
        let bytes = match (content, &self.archive) {
            (Content::Embedded(bytes), _) => return text::decode(self.label(name), bytes),
            (Content::OnDisk(path), _) => File::open(path).and_then(text::read_limited),
            (Content::InArchive(index), Some(archive)) => {
                archive.borrow_mut().by_index(*index).map_err(io::Error::other).and_then(text::read_limited)
            }
            (Content::InArchive(_), None) => Err(io::ErrorKind::NotFound.into()),
        };
        text::decode(self.label(name), &bytes.map_err(|error| Fault::in_file(self.label(name), error))?)
    }

    fn content(&self, name: &str) -> Result<&Content, String> {
        match self.files.get(&key(name)) {
            Some((_, content)) => Ok(content),
            None => Err(spelling::unknown("file in the cartridge called", name, self.names())),
        }
    }
}

fn key(name: &str) -> String {
    name.replace('\\', "/").trim_start_matches("./").to_lowercase()
}

fn is_manifest(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST))
}

/// What version control, editors and macOS leave beside the real files.
fn is_clutter(name: &str) -> bool {
    name.split(['/', '\\']).any(|part| part != "." && part.starts_with('.') || part == "__MACOSX")
}

/// A link counts only if it leads to a file of the same cartridge.
fn is_file_inside(path: &Path, root: &Path) -> bool {
    matches!((path.canonicalize(), root.canonicalize()), (Ok(path), Ok(root)) if path.starts_with(&root) && path.is_file())
}

fn no_manifest(path: &Path) -> Fault {
    Fault::in_file(path.display(), format!("not a cartridge: it has no {MANIFEST}"))
}
