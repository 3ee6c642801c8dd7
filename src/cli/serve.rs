//! `glasshouse serve`

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::Args;

use super::flags::{address_and_port, installed};
use super::printing::say;
use crate::diagnostics::Fault;
use crate::host::{Disk, Storage};
use crate::limits::watchdog;
use crate::net::server::{self, Settings};
use crate::protocol::Server;

const EXAMPLES: &str = "\
Its first line is its address, with the key that opens tables. Open that in a browser, or give it to `invite`.

Examples:
  glasshouse serve                                   for this computer alone
  glasshouse serve --listen 0.0.0.0:8427             for the local network
  glasshouse serve --public-url https://example.org  behind a proxy that speaks TLS";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Serve {
    /// Where to listen. Port 0 picks a free one
    #[arg(long, value_name = "ADDR:PORT", default_value = "127.0.0.1:8427", value_parser = address_and_port)]
    listen: SocketAddr,
    /// The folder of its tables and its key [default: `server`, in the player's folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Let anyone open a table, with no key
    #[arg(long)]
    open: bool,
    /// The address that people reach it by, if that has a name or is a proxy's
    #[arg(long, value_name = "URL")]
    public_url: Option<Server>,
    /// How many tables it keeps
    #[arg(long, value_name = "N", default_value_t = 200_000)]
    most_tables: usize,
}

impl Serve {
    pub(super) fn execute(self) -> Result<(), Fault> {
        let Self { listen, data, open, public_url, most_tables } = self;
        let data = data.map_or_else(|| Disk.folders().map(|folders| folders.data.join("server")), Ok)?;
        let cartridges = installed().cartridges().to_vec();
        watchdog::disarm();
        let full_table = super::export::exporter(cartridges.clone());
        let settings =
            Settings { listen, data, is_open: open, most_tables, public: public_url, cartridges, full_table };
        server::serve(settings, |address| say(address))
    }
}
