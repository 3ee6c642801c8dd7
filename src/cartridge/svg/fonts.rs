//! The fonts for text in a drawing: the cartridge's own, then the console's, then the machine's.

use std::collections::BTreeSet;
use std::sync::Arc;

use resvg::usvg::fontdb::{self, Database};
use resvg::usvg::{FontResolver, FontdbResolver};

use crate::Fault;
use crate::cartridge::Reader;

pub(super) const USUAL: &str = "DejaVu Sans";
const GENERIC: [&str; 5] = ["sans-serif", "serif", "monospace", "cursive", "fantasy"];

/// Empty until a drawing has text, since finding the machine's fonts is slow.
#[derive(Default)]
pub(in crate::cartridge) struct Fonts {
    resolver: FontdbResolver,
    /// The families that every player has.
    portable: BTreeSet<String>,
}

impl Fonts {
    pub(super) fn resolver(&self) -> &dyn FontResolver {
        &self.resolver
    }

    pub(super) fn is_portable(&self, family: &str) -> bool {
        GENERIC.contains(&family) || self.portable.contains(family)
    }
}

pub(super) fn load(reader: &mut Reader<'_>) -> Result<(), Fault> {
    if !reader.fonts.portable.is_empty() {
        return Ok(());
    }
    let mut fonts = Database::new();
    for name in [".ttf", ".otf"].into_iter().flat_map(|ending| reader.source.names_in("", ending)) {
        let (bytes, known) = (reader.source.read(name)?, fonts.len());
        reader
            .allowed
            .linked_bytes
            .spend(bytes.len() as f64)
            .map_err(|cause| Fault::in_file(reader.source.label(name), cause))?;
        fonts.load_font_data(bytes.into_owned());
        if fonts.len() == known {
            reader.findings.warn(|| Fault::in_file(reader.source.label(name), "this is not a font that can be read"));
        }
    }
    for font in [dejavu::sans::regular(), dejavu::sans::bold(), dejavu::serif::regular(), dejavu::sans_mono::regular()]
    {
        fonts.load_font_source(fontdb::Source::Binary(Arc::new(font)));
    }
    let portable = fonts.faces().flat_map(|face| &face.families).map(|(family, _)| family.clone()).collect();
    let resolver = FontdbResolver::new(move || {
        fonts.load_system_fonts();
        fonts.set_sans_serif_family(USUAL);
        fonts.set_serif_family("DejaVu Serif");
        fonts.set_monospace_family("DejaVu Sans Mono");
        fonts
    });
    reader.fonts = Fonts { resolver, portable };
    Ok(())
}
