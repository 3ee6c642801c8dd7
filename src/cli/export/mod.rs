//! `glasshouse export`

mod earlier;
mod page;
mod program;
mod runtime;
#[cfg(feature = "net")]
mod served;
mod site;

use std::path::{Path, PathBuf};

use clap::Args;

pub(super) use self::earlier::{is_an_export, without_exports};
use self::page::{Delivery, Page};
use self::runtime::Runtime;
#[cfg(feature = "net")]
pub(super) use self::served::exporter;
use super::flags::installed;
use super::outputs::{Force, Outputs};
use super::parcel::Parcel;
use super::printing::say;
use crate::cartridge::Origin;
use crate::console::play_script::Output;
use crate::diagnostics::spelling::count;
use crate::diagnostics::{Fault, case};
use crate::host::{Disk, Storage};

const EXAMPLES: &str = "\
Examples:
  glasshouse export my-game -o my-game.html       one file, which plays from the disk
  glasshouse export -o site                       a site with every bundled cartridge, which installs as an app
  glasshouse export my-game -o my-game.zip        a site as itch.io takes it
  glasshouse export my-game --program -o my-game  a program that opens straight into the game";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Export {
    /// Cartridges' ids, folders or zips, or MAME sets [default: every bundled cartridge]
    #[arg(value_name = "CART")]
    cartridges: Vec<PathBuf>,
    /// A page if it ends in .html, a packed site if it ends in .zip, and otherwise a site's folder
    #[arg(short, long, value_name = "FILE.html|DIR|FILE.zip")]
    output: PathBuf,
    /// Write a copy of this program that holds one game
    #[arg(long, requires = "cartridges")]
    program: bool,
    #[command(flatten)]
    force: Force,
}

impl Export {
    pub(super) fn execute(self) -> Result<(), Fault> {
        let mut outputs = Outputs::new(&self.force);
        if self.program {
            return program::write(&self.parcels(&mut outputs)?, &self.output, &mut outputs);
        }
        let runtime = Runtime::find()?;
        let parcels = self.parcels(&mut outputs)?;
        let has_ending = |ending| case::has_extension(&self.output, ending);
        let delivery = if has_ending("html") || has_ending("htm") { Delivery::OneFile } else { Delivery::Site };
        let page = Page::new(&runtime, &parcels, delivery)?;
        let bytes = if delivery == Delivery::OneFile {
            write_whole(&self.output, page.html()?.as_bytes(), &outputs)?
        } else if has_ending("zip") {
            let zip =
                super::pack::zip(site::files(&page)?).map_err(|error| Fault::in_file(self.output.display(), error))?;
            write_whole(&self.output, &zip, &outputs)?
        } else {
            site::write(&site::files(&page)?, &self.output, &outputs)?
        };
        let size = bytes as f64 / 1e6;
        say(format_args!("{}: {}, {size:.1} MB", self.output.display(), count(parcels.len(), "cartridge")));
        Ok(())
    }

    fn parcels(&self, outputs: &mut Outputs) -> Result<Vec<Parcel>, Fault> {
        let installed = installed();
        let origins = match self.cartridges.is_empty() {
            true => Origin::bundled().collect(),
            false => self.cartridges.iter().map(|name| installed.locate(name)).collect::<Result<Vec<_>, _>>()?,
        };
        let mut parcels: Vec<Parcel> = Vec::new();
        for origin in origins {
            let parcel = Parcel::of(origin, outputs)?;
            if parcels.iter().any(|other| case::same(other.id(), parcel.id())) {
                return Err(Fault::new(format!(
                    "two of these cartridges have the id `{}`; leave one out",
                    parcel.id()
                )));
            }
            parcels.push(parcel);
        }
        Ok(parcels)
    }
}

/// Gives its size.
fn write_whole(path: &Path, bytes: &[u8], outputs: &Outputs) -> Result<usize, Fault> {
    outputs.allow(path, Output::Page)?;
    Disk.write(path, bytes).map(|()| bytes.len())
}
