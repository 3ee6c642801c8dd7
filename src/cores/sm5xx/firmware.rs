//! What a cartridge puts into the chip: a program, as bytes or as assembly, and perhaps a melody.

use toml::Spanned;

use super::assembler::{self, Assembly, Listing};
use crate::cartridge::{Cartridge, Circuit, Model};
use crate::diagnostics::{Findings, case};

pub(crate) struct Firmware {
    pub(crate) program: Vec<u8>,
    pub(crate) melody: Vec<u8>,
    pub(super) listing: Listing,
}

impl Firmware {
    pub(crate) fn read(cartridge: &Cartridge, circuit: &Circuit, findings: &mut Findings) -> Option<Self> {
        let (manifest, source, name) = (&cartridge.manifest, &cartridge.source, &circuit.program);
        let require = |name: &Spanned<String>| source.require(name.get_ref()).map_err(|it| manifest.fault(name, it));
        let read = |name: &Spanned<String>| Ok(require(name).and_then(|()| source.read(name.get_ref()))?.into_owned());
        let program = match (case::has_extension(name.get_ref(), "asm"), circuit.model) {
            (false, _) => findings.keep(read(name)).map(|bytes| Assembly { bytes, listing: Listing::default() }),
            (true, Model::Sm510) => {
                findings.keep(require(name)).and_then(|()| assembler::assemble(source, name.get_ref(), findings))
            }
            (true, model) => {
                let cause =
                    format!("assembly is only for the SM510; for the {model}, name a file of the program's bytes");
                findings.keep(Err(manifest.fault(name, cause)))
            }
        };
        let melody = findings.keep(circuit.melody.as_ref().map(read).transpose())?.unwrap_or_default();
        program.map(|Assembly { bytes, listing }| Self { program: bytes, melody, listing })
    }
}
