//! The folder of files that are for the player to take away: screenshots, GIFs and saves.

use std::path::PathBuf;
use std::sync::Arc;

use super::Store;
use crate::diagnostics::Fault;
use crate::host::Storage;
use crate::language::{Message, message};

/// A file that is yet to be written there. It can be sent to a job.
pub(crate) struct CaptureFile {
    storage: Arc<dyn Storage>,
    folder: PathBuf,
    stem: String,
    /// Whether the host hands it over, so that the player never sees the folder.
    is_a_download: bool,
}

impl CaptureFile {
    /// It has the date and time after its `name`. `None` if nothing is kept.
    pub(crate) fn named(name: &str, Store { host, folders, .. }: &Store) -> Option<Self> {
        Some(Self {
            storage: Arc::clone(&host.storage),
            folder: folders.as_ref()?.captures.clone(),
            stem: format!("{name}-{}", (host.clock)().strftime("%Y-%m-%d-%H%M%S")),
            is_a_download: host.file_picker.is_some(),
        })
    }

    /// It never replaces another. Says where it is.
    pub(crate) fn write(&self, ending: &str, bytes: &[u8]) -> Result<Message, Fault> {
        let Self { storage, folder, stem, is_a_download } = self;
        // If this fails, so does the writing, which says why.
        let _ = storage.make_folder(folder);
        let named = |number: u32| match number {
            1 => format!("{stem}.{ending}"),
            _ => format!("{stem}-{number}.{ending}"),
        };
        let name = (1..u32::MAX).map(named).find(|name| !storage.exists(&folder.join(name))).unwrap_or_default();
        storage.write(&folder.join(&name), bytes)?;
        Ok(match is_a_download {
            true => message!("files-downloaded", name),
            false => message!("console-capture-saved", name, folder = folder.display().to_string()),
        })
    }
}
