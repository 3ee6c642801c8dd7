//! The keys of a second player who shares the keyboard. They count only in games that have one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::cartridge::Manifest;
use crate::formats::keys::KeyName;
use crate::machine::Button;

const USUAL: [(Button, &str); 6] = [
    (Button::Up, "I Numpad8"),
    (Button::Down, "K Numpad5"),
    (Button::Left, "J Numpad4"),
    (Button::Right, "L Numpad6"),
    (Button::A, "O NumpadEnter"),
    (Button::B, "U NumpadAdd"),
];

/// Those that have been changed.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SecondKeys(BTreeMap<Button, Vec<KeyName>>);

impl SecondKeys {
    pub(crate) fn buttons_in(manifest: &Manifest) -> impl Iterator<Item = Button> {
        USUAL.into_iter().map(|(button, _)| button).filter(|&button| manifest.has_a_second_key_for(button))
    }

    pub(crate) fn is_usual(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn keys(&self, button: Button) -> Vec<KeyName> {
        let usual = USUAL.into_iter().filter(|&(listed, _)| listed == button).flat_map(|(_, keys)| keys.split(' '));
        let is_free = |key: &KeyName| !self.0.values().flatten().any(|chosen| chosen == key);
        let usual = usual.map(|name| KeyName(name.to_owned())).filter(is_free);
        self.0.get(&button).cloned().unwrap_or_else(|| usual.collect())
    }

    /// A button that loses that key gets the other's in exchange.
    pub(crate) fn bind(&mut self, button: Button, key: KeyName) {
        let mut others = USUAL.into_iter().map(|(other, _)| other).filter(|&other| other != button);
        if let Some(robbed) = others.find(|&other| self.keys(other).contains(&key)) {
            self.0.insert(robbed, self.keys(button));
        }
        self.0.insert(button, vec![key]);
    }
}
