//! Screenshots and GIFs. A job draws them while the player plays on.

mod clip;
mod gif;

pub(super) use self::clip::{Capture, Clip, GIF_ROOM, png};
use super::store::{CaptureFile, Store};
use crate::cartridge::Cartridge;
use crate::diagnostics::{Fault, terminal};
use crate::host::Job;
use crate::language::{Message, message};

/// Takes one capture at a time, and finishes it when dropped.
#[derive(Default)]
pub(super) struct Camera(Option<Job<Message>>);

impl Camera {
    /// Says that it has begun, or why not.
    pub(super) fn take(&mut self, clip: Clip, cartridge: &Cartridge, name: &str, store: &Store) -> Message {
        let Some(file) = CaptureFile::named(name, store) else {
            return message!("console-capture-nowhere");
        };
        if self.0.is_some() {
            return message!("console-capture-busy");
        }
        let (origin, language) = (cartridge.origin.clone(), cartridge.catalogue.language);
        let ending = if clip.capture == Capture::Gif { "gif" } else { "png" };
        self.0 = Some(Job::in_slices(&store.host.jobs, move || {
            // A cartridge belongs to one thread, so the job loads its own.
            let mut drawing = clip.begin(Cartridge::load_in(language, origin)?.into())?;
            Ok(move || drawing.step()?.map(|bytes| file.write(ending, &bytes)).transpose())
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
