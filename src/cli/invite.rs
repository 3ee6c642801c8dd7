//! `glasshouse invite`

use std::rc::Rc;

use clap::Args;
use serde_json::json;

use super::flags::installed;
use super::printing::say;
use crate::console::Dialler;
use crate::console::play_script::key_and_value;
use crate::console::store::Store;
use crate::diagnostics::{Fault, terminal};
use crate::host::Host;
use crate::language::Language;
use crate::net::Internet;
use crate::protocol::{Address, Link, Reply, Request};

const EXAMPLES: &str = "\
It prints `seats`, with a link for each person and null for each bot, and `watch`, a link for anyone.

Example, with a day for each turn:
  glasshouse invite evolution --server 'http://127.0.0.1:8427/#key=…' --set seats=human,human,hard --set timer=86400";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Invite {
    /// The id of a board game that the server has
    #[arg(value_name = "CART")]
    cartridge: String,
    /// The address that the server printed, with its key
    #[arg(long, value_name = "ADDRESS")]
    server: String,
    /// Set an option that the cartridge declares, such as seats=human,human; may be repeated
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = key_and_value)]
    options: Vec<(String, String)>,
}

impl Invite {
    pub(super) fn execute(self) -> Result<(), Fault> {
        // Clap would quote an address that it cannot read, key and all.
        let Address { server, key } = self.server.parse().map_err(Fault::new)?;
        // A folder stands for its id. Nothing of it is sent.
        let known = installed().locate(self.cartridge.as_ref()).and_then(|origin| origin.manifest());
        let cartridge = known.map_or(self.cartridge, |manifest| manifest.id.into_inner());
        let (host, language) = (Host::desktop(|| ()), Language::English);
        let dialler = Dialler { network: Rc::new(Internet(|| ())), clock: host.clock, language };
        let answer = dialler.call_and_wait(&server, Request::Open { key, cartridge, options: self.options });
        let Reply::Opened { seats, watch } = answer.map_err(|why| Fault::new(language.text(&why)))? else {
            return Err(Fault::new(format!("{server} is not a Glasshouse server")));
        };
        // Play online then offers it, with no key to type on a pad.
        let keyring = Store::with_folders(host, None).keyring();
        let remembered = keyring.and_then(|keyring| keyring.remember(&Address { server: server.clone(), key }));
        remembered
            .unwrap_or_else(|fault| terminal::tell(fault.and("the server will not be remembered").as_a_warning()));
        let link = |secret| Link { server: server.clone(), secret }.to_string();
        say(json!({ "seats": Vec::from_iter(seats.into_iter().map(|seat| seat.map(link))), "watch": link(watch) }));
        Ok(())
    }
}
