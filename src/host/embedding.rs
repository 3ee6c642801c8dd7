//! The library's two calls that name a file on the disk.

use std::path::Path;
use std::sync::Arc;

use super::disk::Disk;
use crate::cartridge::Cartridge;
use crate::cores::Setup;
use crate::diagnostics::Fault;

impl Cartridge {
    /// Loads a cartridge from its folder, its `cartridge.toml` or a zip.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Fault> {
        Self::load(Disk::origin(path.as_ref()))
    }
}

impl Setup {
    /// Sets an option that the cartridge declares, as `--set KEY=VALUE` does.
    #[must_use]
    pub fn option(mut self, key: &str, value: &str) -> Self {
        self.choices.written.push((key.to_owned(), value.to_owned()));
        self.choices.files = Some(Arc::new(Disk));
        self
    }
}
