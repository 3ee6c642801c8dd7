//! Screenshots and GIFs. A job draws them while the player plays on.

mod clip;
mod gif;

use std::path::Path;
use std::sync::Arc;

pub(super) use self::clip::{Capture, Clip, GIF_ROOM, png};
use super::store::Store;
use crate::cartridge::Cartridge;
use crate::diagnostics::{Fault, terminal};
use crate::host::{Folders, Job, Storage};
use crate::language::{Message, message};

/// Takes one capture at a time, and finishes it when dropped.
#[derive(Default)]
pub(super) struct Camera(Option<Job<Message>>);

impl Camera {
    /// Says that it has begun, or why not.
    pub(super) fn take(&mut self, clip: Clip, cartridge: &Cartridge, name: &str, store: &Store) -> Message {
        let Some(Folders { captures: folder, .. }) = store.folders.clone() else {
            return message!("console-capture-nowhere");
        };
        if self.0.is_some() {
            return message!("console-capture-busy");
        }
        let (origin, language) = (cartridge.origin.clone(), cartridge.catalogue.language);
        let stem = format!("{name}-{}", (store.host.clock)().strftime("%Y-%m-%d-%H%M%S"));
        let (storage, ending) =
            (Arc::clone(&store.host.storage), if clip.capture == Capture::Gif { "gif" } else { "png" });
        self.0 = Some(Job::in_slices(&store.host.jobs, move || {
            // A cartridge belongs to one thread, so the job loads its own.
            let mut drawing = clip.begin(Cartridge::load_in(language, origin)?.into())?;
            Ok(move || drawing.step()?.map(|bytes| write(&*storage, &folder, &stem, ending, &bytes)).transpose())
        }));
        message!("console-capture-begun")
    }

    /// Says where the file is, once it is written.
    pub(super) fn poll(&mut self) -> Option<Result<Message, Fault>> {
        let outcome = self.0.as_ref()?.poll()?;
        self.0 = None;
        Some(outcome.inspect_err(|fault| terminal::tell(fault)))
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        self.0.take().and_then(|job| job.wait().err()).into_iter().for_each(terminal::tell);
    }
}

fn write(storage: &dyn Storage, folder: &Path, stem: &str, ending: &str, bytes: &[u8]) -> Result<Message, Fault> {
    // If this fails, so does the writing, which says why.
    let _ = storage.make_folder(folder);
    let named = |number: u32| match number {
        1 => format!("{stem}.{ending}"),
        _ => format!("{stem}-{number}.{ending}"),
    };
    let name = (1..u32::MAX).map(named).find(|name| !storage.exists(&folder.join(name))).unwrap_or_default();
    storage.write(&folder.join(&name), bytes)?;
    Ok(message!("console-capture-saved", name, folder = folder.display().to_string()))
}
