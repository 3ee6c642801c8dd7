//! The page of a server's full table, with the server's board games in it.

use std::sync::Arc;

use super::page::{Delivery, Page};
use super::runtime::Runtime;
use crate::cartridge::Origin;
use crate::cli::outputs::{Force, Outputs};
use crate::cli::parcel::Parcel;
use crate::cores::names_a_board_game;
use crate::diagnostics::{Fault, terminal};
use crate::net::{Export, Exporter};

/// `None` if the program has no web runtime.
pub(in crate::cli) fn exporter(origins: Vec<Origin>) -> Option<Exporter> {
    let runtime = Runtime::find().ok()?;
    Some(Arc::new(move || export(&runtime, &origins)))
}

fn export(runtime: &Runtime, origins: &[Origin]) -> Result<Export, Fault> {
    let (mut outputs, mut parcels) = (Outputs::new(&Force::default()), Vec::<Parcel>::new());
    for origin in origins {
        let id = origin.manifest().ok().filter(names_a_board_game).map(|manifest| manifest.id.into_inner());
        if id.is_some_and(|id| parcels.iter().all(|parcel| parcel.id() != id)) {
            // One that is broken must not cost the others their page.
            parcels.extend(Parcel::of(origin.clone(), &mut outputs).inspect_err(|fault| terminal::tell(fault)));
        }
    }
    let page = Page::new(runtime, &parcels, Delivery::Served)?;
    Ok(Export { html: page.html()?, parts: page.parts })
}
