//! What each part of a cartridge needs in order to load.

use std::fmt::Display;
use std::sync::Arc;

use toml::Spanned;

use super::allowance::Allowances;
use super::fonts::Fonts;
use super::manifest::entries::Key;
use super::sound::{Signal, Sound, SoundEntry, Tones};
use super::{Manifest, Pcm, Source};
use crate::diagnostics::{Fault, Findings, case};
use crate::limits::watchdog;

pub(super) struct Reader<'a> {
    pub(super) source: &'a Source,
    pub(super) manifest: &'a Manifest,
    pub(super) findings: &'a mut Findings,
    pub(super) allowed: Allowances,
    pub(super) fonts: Fonts,
}

impl<'a> Reader<'a> {
    pub(super) fn new(source: &'a Source, manifest: &'a Manifest, findings: &'a mut Findings) -> Self {
        Self { source, manifest, findings, allowed: Allowances::default(), fonts: Fonts::default() }
    }

    /// A fault in a value of the manifest.
    pub(super) fn fault<T>(&self, value: &Spanned<T>, cause: impl Display) -> Fault {
        self.manifest.fault(value, cause)
    }

    /// The name of a file that the manifest asks for, if the cartridge has it.
    pub(super) fn file<'n>(&self, name: &'n Spanned<String>) -> Result<&'n str, Fault> {
        self.source.require(name.get_ref()).map_err(|cause| self.fault(name, cause))?;
        Ok(name.get_ref())
    }

    /// Loads one part. Its fault is noted, so that the next part can still be tried.
    pub(super) fn attempt<T>(&mut self, load: impl FnOnce(&mut Self) -> Result<T, Fault>) -> Option<T> {
        if self.findings.has_enough() {
            return None;
        }
        let outcome = load(self);
        self.findings.keep(outcome)
    }

    pub(super) fn sound(&mut self, name: &Key, entry: &SoundEntry) -> Result<Sound, Fault> {
        let signal = match (&entry.tones, &entry.file) {
            (Some(tones), None) => Signal::Tones(tones.clone()),
            (None, Some(file)) => {
                let name = self.file(file)?;
                let (label, bytes) = (self.source.label(name), self.source.read(name)?);
                let pcm = watchdog::confine(&label, || Pcm::decode(bytes, &mut self.allowed.samples))?;
                Signal::Pcm(Arc::new(pcm.map_err(|cause| Fault::in_file(label, cause))?))
            }
            // Faulty tones have been removed, and reported already.
            (None, None) if !self.findings.faults.is_empty() => Signal::Tones(Tones(Vec::new())),
            _ => return Err(self.fault(name, "a sound has either `tones` or a `file`")),
        };
        let rumbles = entry.rumble.unwrap_or(case::same(name.get_ref(), "miss"));
        Ok(Sound { signal, volume: entry.volume, rumbles, is_music: entry.music })
    }
}
