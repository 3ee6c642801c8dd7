//! `cartridge.toml`: what a cartridge is, and where its parts are.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::Deserialize;
use toml::Spanned;

use super::options::DeclaredOption;
use super::sound::Sound;
use super::source::Source;
use crate::{Fault, versioned};

pub(super) const MANIFEST: &str = "cartridge.toml";
const FORMAT: u32 = 1;
const LONGEST_ID: usize = 64;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Manifest {
    #[serde(rename = "format")]
    _format: u32,
    pub(crate) id: Spanned<String>,
    pub(crate) title: String,
    #[serde(default)]
    pub(crate) about: String,
    #[serde(default, rename = "credits")]
    _credits: String,
    pub(crate) core: Spanned<String>,
    #[serde(default = "first_version")]
    pub(super) rules: u32,
    pub(super) bezel: BezelChoice,
    pub(super) screens: BTreeMap<Spanned<String>, Screen>,
    #[serde(default)]
    pub(super) options: BTreeMap<String, Spanned<DeclaredOption>>,
    #[serde(default)]
    pub(super) sounds: BTreeMap<String, Sound>,
    #[serde(skip)]
    file: String,
    #[serde(skip)]
    text: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BezelChoice {
    pub(super) name: Spanned<String>,
    /// The cartridge's own print on the shell.
    pub(super) faceplate: Option<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Screen {
    pub(super) glass: Spanned<String>,
}

fn first_version() -> u32 {
    1
}

impl Manifest {
    pub(super) fn read(source: &Source) -> Result<Self, Fault> {
        let (file, text) = (source.label(MANIFEST), source.read_text(MANIFEST)?);
        let parsed: Self = versioned::from_toml(&file, &text, FORMAT)?;
        let manifest = Self { file, text, ..parsed };
        // The id names files in the player's folders.
        let id = manifest.id.get_ref();
        let plain = id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_'));
        if !plain || !(1..=LONGEST_ID).contains(&id.len()) {
            let cause = format!("an id is 1 to {LONGEST_ID} small letters, digits, `-` and `_`, like `green-house`");
            return Err(manifest.fault(&manifest.id, cause));
        }
        for option in manifest.options.values() {
            option.get_ref().check().map_err(|cause| manifest.fault(option, cause))?;
        }
        Ok(manifest)
    }

    /// A fault on the line where `value` is written.
    pub(crate) fn fault<T>(&self, value: &Spanned<T>, cause: impl Display) -> Fault {
        Fault::at_offset(&self.file, &self.text, value.span().start, cause)
    }
}
