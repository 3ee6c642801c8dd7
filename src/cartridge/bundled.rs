//! The cartridges that come with Glasshouse. A program has them all inside it, and a page brings those that it needs.

pub(crate) use self::source::*;

#[cfg(not(all(feature = "web", target_family = "wasm")))]
mod source {
    use include_dir::{Dir, include_dir};

    static ROMS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/roms");

    pub(crate) fn folders() -> impl Iterator<Item = &'static Dir<'static>> {
        ROMS.dirs()
    }
}

#[cfg(all(feature = "web", target_family = "wasm"))]
mod source {
    use std::collections::BTreeMap;
    use std::sync::OnceLock;

    use include_dir::{Dir, DirEntry, File};

    static ROMS: OnceLock<Vec<Dir<'static>>> = OnceLock::new();

    pub(crate) fn folders() -> impl Iterator<Item = &'static Dir<'static>> {
        ROMS.get().into_iter().flatten()
    }

    /// Call once. Each file's path begins with its cartridge's id.
    pub(crate) fn supply(files: Vec<(String, Vec<u8>)>) {
        let mut folders: BTreeMap<&str, Vec<DirEntry<'_>>> = BTreeMap::new();
        for (path, contents) in files {
            let path: &str = path.leak();
            let id = path.split('/').next().unwrap_or(path);
            folders.entry(id).or_default().push(DirEntry::File(File::new(path, contents.leak())));
        }
        ROMS.get_or_init(|| folders.into_iter().map(|(id, entries)| Dir::new(id, entries.leak())).collect());
    }
}
