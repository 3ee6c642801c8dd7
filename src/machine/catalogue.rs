//! What the machine knows of its cartridge: which one it is, and the names of its parts.

use std::collections::BTreeMap;

use super::{Button, Cells, KeyRepeat, Names, OptionValue};
use crate::diagnostics::{Fault, case, spelling};
use crate::language::Language;

#[derive(Debug, Clone)]
pub(crate) struct Catalogue {
    pub(crate) id: String,
    /// Raised when a cartridge's saves stop fitting its rules.
    pub(crate) rules: u32,
    /// The player's. It changes the words on the glass, and never the game.
    pub(crate) language: Language,
    pub(crate) segments: Names,
    pub(crate) sounds: Names,
    /// Those that a game may swap for a screen's own.
    pub(crate) backdrops: Names,
    pub(crate) cells: Cells,
    /// Whether the glass comes with the core, and so may have been redrawn since a game was saved.
    pub(crate) has_the_cores_glass: bool,
    /// The twelve, and then the cartridge's own.
    pub(crate) buttons: Vec<Button>,
    pub(crate) repeat: Option<KeyRepeat>,
    /// Whether a chip lights the segments from its own state. A save then outlasts any change to the drawing.
    pub(crate) is_a_chip: bool,
    /// The options that may change while it runs, each with all its settings.
    pub(crate) switches: BTreeMap<String, Vec<OptionValue>>,
}

/// Something on the glass that can be pointed at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Thing {
    Segment(usize),
    Cell(usize),
}

impl Catalogue {
    /// Says why a save or a replay cannot be this cartridge's.
    pub(crate) fn check_origin(&self, what: &str, id: &str, rules: u32) -> Result<(), String> {
        if id != self.id {
            return Err(format!("this is a {what} of `{id:.64}`, not of `{}`", self.id));
        }
        if rules != self.rules {
            return Err(format!(
                "this {what} is for version {rules} of the rules, but the cartridge has version {}",
                self.rules
            ));
        }
        Ok(())
    }

    pub(crate) fn button(&self, name: &str) -> Result<Button, Fault> {
        let unknown = || Fault::new(spelling::unknown("button", name, self.buttons.iter().map(Button::name)));
        let found = self.buttons.iter().find(|button| case::same(button.name(), name));
        found.copied().ok_or_else(|| unknown().blaming(name))
    }

    /// A switch's declared name, and the setting that `text` names.
    pub(crate) fn switch(&self, name: &str, text: &str) -> Result<(String, OptionValue), Fault> {
        let unknown = || Fault::new(spelling::unknown("switch", name, self.switches.keys().map(String::as_str)));
        let (name, settings) = self.switches.iter().find(|(known, _)| case::same(known, name)).ok_or_else(unknown)?;
        let texts = Vec::from_iter(settings.iter().map(OptionValue::to_string));
        let unknown = || Fault::new(spelling::unknown("setting", text, texts.iter().map(String::as_str)));
        let at = texts.iter().position(|known| case::same(known, text)).ok_or_else(unknown)?;
        Ok((name.clone(), settings[at].clone()))
    }

    pub(crate) fn thing(&self, name: &str) -> Result<Thing, String> {
        self.cells.place(name).map(Thing::Cell).or_else(|_| self.segments.index_of(name).map(Thing::Segment))
    }

    pub(crate) fn name_of(&self, thing: Thing) -> String {
        match thing {
            Thing::Segment(index) => self.segments.name(index).to_owned(),
            Thing::Cell(place) => self.cells.name(place),
        }
    }
}
