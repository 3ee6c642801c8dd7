//! The cartridges and the fonts that come with Glasshouse. A program has them all inside it, and a page brings those
//! that it needs.

pub(crate) use self::source::*;

#[cfg(not(browser))]
mod source {
    use include_dir::{Dir, include_dir};

    static ROMS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/roms");

    pub(crate) fn folders() -> impl Iterator<Item = &'static Dir<'static>> {
        ROMS.dirs()
    }

    /// The usual one first. Each place that this were inlined in would get a copy of them.
    #[inline(never)]
    pub(crate) fn fonts() -> Vec<&'static [u8]> {
        vec![dejavu::sans::regular(), dejavu::sans::bold(), dejavu::serif::regular(), dejavu::sans_mono::regular()]
    }
}

#[cfg(browser)]
mod source {
    use std::collections::BTreeMap;
    use std::sync::{LazyLock, OnceLock};

    use include_dir::{Dir, DirEntry, File};

    /// They are unpacked only if a drawing has text.
    type Fonts = LazyLock<Vec<Vec<u8>>, Box<dyn FnOnce() -> Vec<Vec<u8>> + Send>>;

    static ROMS: OnceLock<Vec<Dir<'static>>> = OnceLock::new();
    static FONTS: OnceLock<Fonts> = OnceLock::new();

    pub(crate) fn folders() -> impl Iterator<Item = &'static Dir<'static>> {
        ROMS.get().into_iter().flatten()
    }

    /// Every page needs the usual one, which is packed tighter in the module than among the cartridges.
    #[inline(never)]
    pub(crate) fn fonts() -> Vec<&'static [u8]> {
        let others = FONTS.get().into_iter().flat_map(|fonts| fonts.iter()).map(Vec::as_slice);
        [dejavu::sans::regular()].into_iter().chain(others).collect()
    }

    /// Call once. Each file's path begins with its cartridge's id.
    pub(crate) fn supply(files: Vec<(String, Vec<u8>)>, fonts: impl FnOnce() -> Vec<Vec<u8>> + Send + 'static) {
        let mut folders: BTreeMap<&str, Vec<DirEntry<'_>>> = BTreeMap::new();
        for (path, contents) in files {
            let path: &str = path.leak();
            let id = path.split('/').next().unwrap_or(path);
            folders.entry(id).or_default().push(DirEntry::File(File::new(path, contents.leak())));
        }
        ROMS.get_or_init(|| folders.into_iter().map(|(id, entries)| Dir::new(id, entries.leak())).collect());
        FONTS.get_or_init(|| LazyLock::new(Box::new(fonts)));
    }
}
