//! The page of a server's full table, with the server's board games in it.

use std::sync::Arc;

use super::page::{Delivery, Page};
use super::runtime::Runtime;
use crate::cartridge::Origin;
use crate::cli::outputs::{Force, Outputs};
use crate::cli::parcel::Parcel;
use crate::diagnostics::{Fault, terminal};
use crate::net::{Export, Exporter, board_games};

/// `None` if the program has no web runtime.
pub(in crate::cli) fn exporter(origins: Vec<Origin>) -> Option<Exporter> {
    let runtime = Runtime::find().ok()?;
    Some(Arc::new(move || export(&runtime, &origins)))
}

fn export(runtime: &Runtime, origins: &[Origin]) -> Result<Export, Fault> {
    let mut outputs = Outputs::new(&Force::default());
    // One that is broken must not cost the others their page.
    let parcel = |(_, origin)| Parcel::of(origin, &mut outputs).inspect_err(|fault| terminal::tell(fault)).ok();
    let parcels = Vec::from_iter(board_games(origins.to_vec()).into_iter().filter_map(parcel));
    let page = Page::new(runtime, &parcels, Delivery::Served)?;
    Ok(Export { html: page.html()?, parts: page.parts })
}
