//! The cartridge that a command is about.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use crate::cartridge::Origin;
use crate::console::play_script::Choices;
use crate::console::store::Installed;
use crate::diagnostics::Fault;
use crate::host::Disk;
use crate::protocol::Link;

#[derive(Args, Default)]
pub(super) struct GameFlags {
    /// A cartridge's id (see `glasshouse list`), its folder, its cartridge.toml, a zip, or a MAME set;
    /// `play` and `run` also take a seat's link
    #[arg(value_name = "CART")]
    pub(super) cartridge: PathBuf,
    #[command(flatten)]
    pub(super) choices: Choices,
}

impl GameFlags {
    /// `None` unless a link is meant.
    pub(super) fn link(&self) -> Result<Option<Link>, Fault> {
        match self.cartridge.to_string_lossy() {
            text if !Link::is_meant_by(&text) => Ok(None),
            text if cfg!(feature = "net") => text.parse().map(Some).map_err(Fault::new),
            _ => Err(Fault::new("this build cannot open a link, since it lacks the `net` feature; use a browser")),
        }
    }

    pub(super) fn locate(&self) -> Result<Origin, Fault> {
        installed().locate(&self.cartridge)
    }
}

pub(super) fn installed() -> Installed {
    Installed::find(Arc::new(Disk))
}
