//! The fonts for text in a drawing: the cartridge's own, then the console's, then the machine's.

use std::collections::BTreeSet;
use std::sync::Arc;

use resvg::usvg::fontdb::{self, Database};
use resvg::usvg::{Font, FontData, FontFamily, FontKey, FontResolver, FontdbResolver};

use crate::Fault;
use crate::cartridge::Reader;

pub(super) const USUAL: &str = "DejaVu Sans";
const GENERIC: [&str; 5] = ["sans-serif", "serif", "monospace", "cursive", "fantasy"];

/// Empty until a drawing has text, since finding the machine's fonts is slow.
#[derive(Default)]
pub(in crate::cartridge) struct Fonts {
    /// resvg falls back on the serif font, but editors on a sans, so here the serif is a sans.
    usual: FontdbResolver,
    /// The same fonts, for text that does ask for a serif.
    with_serif: FontdbResolver,
    /// The families that every player has.
    portable: BTreeSet<String>,
}

impl Fonts {
    pub(super) fn is_portable(&self, family: &str) -> bool {
        GENERIC.contains(&family) || self.portable.contains(family)
    }
}

impl FontResolver for Fonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        if font.families().contains(&FontFamily::Serif) { &self.with_serif } else { &self.usual }.select_font(font)
    }

    fn select_fallback(&self, letter: char, font: &Font, used: &[FontKey]) -> Option<FontKey> {
        self.usual.select_fallback(letter, font, used)
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        self.usual.load(key)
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
    fonts.load_system_fonts();
    fonts.set_sans_serif_family(USUAL);
    fonts.set_monospace_family("DejaVu Sans Mono");
    let [usual, with_serif] = [USUAL, "DejaVu Serif"].map(|serif| {
        let mut fonts = fonts.clone();
        fonts.set_serif_family(serif);
        FontdbResolver::new(move || fonts)
    });
    reader.fonts = Fonts { usual, with_serif, portable };
    Ok(())
}
