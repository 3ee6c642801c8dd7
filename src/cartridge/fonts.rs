//! The fonts for text in a drawing: the cartridge's own, then the console's, then the machine's.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

use resvg::usvg::fontdb::{self, Database};
use resvg::usvg::{Font, FontData, FontFamily, FontKey, FontResolver, FontdbResolver};

use super::allowance::Allowances;
use super::{Source, bundled};
use crate::diagnostics::{Fault, Findings};

pub(super) const USUAL: &str = "DejaVu Sans";
const SERIF: &str = "DejaVu Serif";
const GENERIC: [&str; 5] = ["sans-serif", "serif", "monospace", "cursive", "fantasy"];
const MOST_FACES: usize = 256;
/// A line is shaped again in each font that is tried for the letters that it lacks.
const MOST_FONTS_TO_A_LINE: usize = 8;
/// A search for a font that has some letter may open every font of the machine.
const MOST_SEARCHES: usize = 256;

/// Empty until a drawing has text, since finding the machine's fonts is slow.
#[derive(Default)]
pub(super) struct Fonts {
    /// resvg falls back on the serif font, but editors on a sans, so here the serif is a sans.
    usual: FontdbResolver,
    /// The same fonts, for text that does ask for a serif.
    with_serif: FontdbResolver,
    /// The families that every player has.
    portable: BTreeSet<String>,
    searches: Mutex<Searches>,
}

#[derive(Default)]
struct Searches {
    /// By the letter, and the fonts that lack it.
    found: HashMap<(char, Vec<FontKey>), Option<FontKey>>,
    /// A text with that many strange letters is most likely all in one script.
    last_found: Option<FontKey>,
}

impl Fonts {
    pub(super) fn are_loaded(&self) -> bool {
        !self.portable.is_empty()
    }

    pub(super) fn is_portable(&self, family: &str) -> bool {
        GENERIC.contains(&family) || self.portable.contains(family)
    }
}

impl FontResolver for Fonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        if font.families().contains(&FontFamily::Serif) { &self.with_serif } else { &self.usual }.select_font(font)
    }

    fn select_fallback(&self, letter: char, font: &Font, used: &[FontKey]) -> Option<FontKey> {
        let Searches { found, last_found } = &mut *self.searches.lock().unwrap_or_else(PoisonError::into_inner);
        let wanted = (used.len() < MOST_FONTS_TO_A_LINE).then(|| (letter, used.to_vec()))?;
        if found.len() == MOST_SEARCHES && !found.contains_key(&wanted) {
            return *last_found;
        }
        let key = *found.entry(wanted).or_insert_with(|| self.usual.select_fallback(letter, font, used));
        *last_found = key.or(*last_found);
        key
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        self.usual.load(key)
    }
}

pub(super) fn load(source: &Source, allowed: &mut Allowances, findings: &mut Findings) -> Result<Fonts, Fault> {
    let mut fonts = Database::new();
    for name in [".ttf", ".otf"].into_iter().flat_map(|ending| source.names_in("", ending)) {
        add_own(source.label(name), source.read(name)?.into_owned(), &mut fonts, allowed, findings)?;
    }
    for font in bundled::fonts() {
        fonts.load_font_source(fontdb::Source::Binary(Arc::new(font)));
    }
    let portable: BTreeSet<_> =
        fonts.faces().flat_map(|face| &face.families).map(|(family, _)| family.clone()).collect();
    // What the machine's fonts take must not count against the cartridge.
    let [usual, with_serif] = allowed.memory.excuse(|| {
        source.file_system.iter().for_each(|files| files.add_system_fonts(&mut fonts));
        fonts.set_sans_serif_family(USUAL);
        fonts.set_monospace_family("DejaVu Sans Mono");
        // A page whose own games have no text brings only the usual font.
        [USUAL, if portable.contains(SERIF) { SERIF } else { USUAL }].map(|serif| {
            let mut fonts = fonts.clone();
            fonts.set_serif_family(serif);
            FontdbResolver::new(move || fonts)
        })
    });
    Ok(Fonts { usual, with_serif, portable, searches: Mutex::default() })
}

fn add_own(
    label: String,
    mut bytes: Vec<u8>,
    fonts: &mut Database,
    allowed: &mut Allowances,
    findings: &mut Findings,
) -> Result<(), Fault> {
    let known = fonts.len();
    allowed.linked_bytes.spend(bytes.len() as f64).map_err(|cause| Fault::in_file(&label, cause))?;
    let faces = if bytes.starts_with(b"ttcf") { number_at(&bytes, 8) } else { 1 };
    if known.saturating_add(faces) > MOST_FACES {
        return Err(Fault::in_file(&label, format!("the fonts are over the limit of {MOST_FACES} faces")));
    }
    if hide_svg_glyphs(&mut bytes, faces) {
        findings.warn(|| Fault::in_file(&label, "this font's SVG glyphs are not drawn, only their outlines"));
    }
    allowed.memory.confine(&label, || fonts.load_font_data(bytes))?;
    if fonts.len() == known {
        findings.warn(|| Fault::in_file(&label, "this is not a font that can be read"));
    }
    Ok(())
}

/// usvg would read such a glyph with no limits, and show any file of the player's that it links to.
/// Says whether there were any.
fn hide_svg_glyphs(font: &mut [u8], faces: usize) -> bool {
    let mut has_any = false;
    for face in 0..faces {
        let start = if font.starts_with(b"ttcf") { number_at(font, 12 + 4 * face) } else { 0 };
        let count = number_at(font, start.saturating_add(4)) >> 16;
        let tables = font.get_mut(start.saturating_add(12)..).unwrap_or_default().chunks_exact_mut(16).take(count);
        for table in tables.filter(|table| table.starts_with(b"SVG ")) {
            // The list of tables stays in order.
            (table[3], has_any) = (b'!', true);
        }
    }
    has_any
}

fn number_at(font: &[u8], offset: usize) -> usize {
    font.get(offset..).and_then(<[u8]>::first_chunk).map_or(0, |&bytes| u32::from_be_bytes(bytes) as usize)
}
