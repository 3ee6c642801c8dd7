//! Where a play script's saves and screenshots go.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::cartridge::{Source, beside};
use crate::console::store;
use crate::diagnostics::Fault;
use crate::formats::versioned;
use crate::host::Storage;
use crate::machine::{SAVE_FORMAT, Snapshot};

pub(super) const NO_FILES: &str = "a replay may not read or write files";
const MOST_SAVED_MIB: usize = 32;

/// The kinds of file that a command writes.
#[derive(Clone, Copy)]
pub(crate) enum Output {
    Zip,
    Wav,
    Replay,
    Save,
    Png,
    Gif,
    Program,
    Page,
    Map,
}

pub(crate) enum Files<'a> {
    Any {
        storage: &'a dyn Storage,
        /// Refuses a file that must not be replaced.
        allow: &'a dyn Fn(&Path, Output) -> Result<(), Fault>,
        /// The script's folder, if it is a file.
        beside: Option<PathBuf>,
    },
    /// For a replay, which may be a stranger's.
    None,
    /// For a cartridge's own scripts, which write nothing and read only the cartridge.
    Sealed { source: &'a Source, script: &'a str, saves: BTreeMap<PathBuf, String> },
}

impl<'a> Files<'a> {
    pub(crate) fn sealed(source: &'a Source, script: &'a str) -> Self {
        Self::Sealed { source, script, saves: BTreeMap::new() }
    }

    pub(super) fn is_sealed(&self) -> bool {
        matches!(self, Self::Sealed { .. })
    }

    pub(super) fn save(&mut self, path: &Path, snapshot: &Snapshot) -> Result<(), Fault> {
        let saves = match self {
            Self::Any { storage, allow, .. } => {
                return allow(path, Output::Save).and_then(|()| store::write_json(*storage, path, snapshot));
            }
            Self::None => return Err(Fault::new(NO_FILES)),
            Self::Sealed { saves, .. } => saves,
        };
        saves.insert(path.to_owned(), serde_json::to_string(snapshot).map_err(Fault::new)?);
        if saves.values().map(String::len).sum::<usize>() > MOST_SAVED_MIB << 20 {
            return Err(Fault::new(format!("a test's saves are over the limit of {MOST_SAVED_MIB} MiB")));
        }
        Ok(())
    }

    /// A sealed script's pictures are not even drawn.
    pub(super) fn write_picture(
        &self,
        path: &Path,
        output: Output,
        draw: impl FnOnce() -> Result<Vec<u8>, Fault>,
    ) -> Result<(), Fault> {
        match self {
            Self::Any { storage, allow, .. } => allow(path, output).and_then(|()| storage.write(path, &draw()?)),
            Self::None => Err(Fault::new(NO_FILES)),
            Self::Sealed { .. } => Ok(()),
        }
    }

    pub(super) fn load(&self, path: &Path) -> Result<Snapshot, Fault> {
        let json = match self {
            // As in a test, a file may lie beside the script.
            Self::Any { storage, beside: Some(folder), .. }
                if !storage.exists(path) && storage.exists(&folder.join(path)) =>
            {
                storage.read_text(&folder.join(path))?
            }
            Self::Any { storage, .. } => storage.read_text(path)?,
            Self::None => return Err(Fault::new(NO_FILES)),
            Self::Sealed { source, script, saves } => match saves.get(path) {
                Some(saved) => saved.clone(),
                None => {
                    let name = beside(script, &path.to_string_lossy());
                    source.require(&name).map_err(Fault::new)?;
                    source.read_text(&name)?
                }
            },
        };
        versioned::from_json(path.display(), &json, SAVE_FORMAT)
    }
}
