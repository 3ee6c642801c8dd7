//! The names and descriptions of maps and arenas, in the player's language.
//!
//! A save carries the whole file, so it keeps each `{ id }` as it is written, and can be opened in any language.

use std::collections::BTreeMap;

use crate::cartridge::Cartridge;
use crate::diagnostics::{Fault, Findings};

/// The words of each `{ id }` in the cartridge's own files.
pub(crate) struct Titles(BTreeMap<String, String>);

impl Titles {
    /// `written` are texts of the files in `folder`.
    pub(crate) fn read<'a>(
        cartridge: &Cartridge,
        folder: &str,
        written: impl Iterator<Item = &'a String>,
        findings: &mut Findings,
    ) -> Self {
        let fault = |cause: String| Fault::in_file(cartridge.source.label(folder), cause);
        let mut words = |text: &String| findings.keep(cartridge.messages.referred_to(text)?.map_err(fault));
        Self(written.filter_map(|text| Some((text.clone(), words(text)?))).collect())
    }

    /// Any other text is shown as it is written.
    pub(crate) fn of<'a>(&'a self, written: &'a str) -> &'a str {
        self.0.get(written).map_or(written, String::as_str)
    }
}
