//! The cartridge that a command is about.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use crate::cartridge::Origin;
use crate::console::play_script::Choices;
use crate::console::store::Installed;
use crate::diagnostics::{Fault, case};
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

/// For `--listen`.
pub(super) fn address_and_port(text: &str) -> Result<SocketAddr, &'static str> {
    let text = case::fold(text.trim());
    let written = text.strip_prefix("localhost:").map_or_else(|| text.clone(), |port| format!("127.0.0.1:{port}"));
    written.parse().map_err(|_| "write an IP address, a colon and a port up to 65535, like 127.0.0.1:8427")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_to_listen_is_read_or_refused_with_an_example() {
        assert_eq!(address_and_port("LocalHost:80"), Ok(SocketAddr::from(([127, 0, 0, 1], 80))));
        for text in ["8427", "127.0.0.1", "http://127.0.0.1:8427", "127.0.0.1:99999"] {
            assert!(address_and_port(text).unwrap_err().contains("like 127.0.0.1:8427"), "{text}");
        }
    }
}
