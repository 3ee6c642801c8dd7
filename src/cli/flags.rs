//! The cartridge that a command is about.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use crate::cartridge::Origin;
use crate::console::play_script::Choices;
use crate::console::store::Installed;
use crate::diagnostics::Fault;
use crate::host::Disk;

#[derive(Args, Default)]
pub(super) struct GameFlags {
    /// A cartridge's id (see `glasshouse list`), its folder, its cartridge.toml, a zip, or a MAME set
    #[arg(value_name = "CART")]
    pub(super) cartridge: PathBuf,
    #[command(flatten)]
    pub(super) choices: Choices,
}

impl GameFlags {
    pub(super) fn locate(&self) -> Result<Origin, Fault> {
        installed().locate(&self.cartridge)
    }
}

pub(super) fn installed() -> Installed {
    Installed::find(Arc::new(Disk))
}
