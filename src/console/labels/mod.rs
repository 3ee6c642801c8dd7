//! What is printed on the player's keys and buttons, and so what hints call them.

use std::collections::BTreeMap;

use super::bindings::Bindings;
use super::{Console, Control, Device, Source};
use crate::display::ButtonNames;
use crate::machine::Button;
use crate::machine::button_marks::Named;

/// What the player's layout types with each key, by the name of the key in that place on a US keyboard.
pub(crate) type KeyLetters = BTreeMap<String, char>;

/// Whose marks a pad has on its buttons.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum PadStyle {
    #[default]
    Xbox,
    Switch,
    SuperNintendo,
    PlayStation,
}

/// In the order of the styles.
const PAD_LABELS: [(&str, [&str; 4]); 13] = [
    ("south", ["A", "B", "B", "✕"]),
    ("east", ["B", "A", "A", "○"]),
    ("west", ["X", "Y", "Y", "□"]),
    ("north", ["Y", "X", "X", "△"]),
    ("left-bumper", ["LB", "L", "L", "L1"]),
    ("right-bumper", ["RB", "R", "R", "R1"]),
    ("left-trigger", ["LT", "ZL", "L2", "L2"]),
    ("right-trigger", ["RT", "ZR", "R2", "R2"]),
    ("left-click", ["L3"; 4]),
    ("right-click", ["R3"; 4]),
    ("select", ["Select", "Minus", "Select", "Share"]),
    ("start", ["Start", "Plus", "Start", "Options"]),
    ("guide", ["Guide", "Home", "Home", "PS"]),
];

/// Signs that would be taken for the punctuation of the hint itself.
const SIGNS: [(char, &str); 12] = [
    ('`', "Backquote"),
    ('-', "Minus"),
    ('=', "Equal"),
    ('[', "BracketLeft"),
    (']', "BracketRight"),
    ('\\', "Backslash"),
    (';', "Semicolon"),
    (':', "Colon"),
    ('\'', "Quote"),
    (',', "Comma"),
    ('.', "Period"),
    ('/', "Slash"),
];

/// For the glass, where there is little room.
const SHORTENINGS: [(&str, &str); 15] = [
    ("Backspace", "Bksp"),
    ("ShiftLeft", "LShift"),
    ("ShiftRight", "RShift"),
    ("CapsLock", "Caps"),
    ("PrintScreen", "PrtSc"),
    ("BracketLeft", "["),
    ("BracketRight", "]"),
    ("IntlBackslash", "<"),
    ("Backslash", "\\"),
    ("Numpad", "Num"),
    ("Add", "+"),
    ("Subtract", "-"),
    ("Multiply", "*"),
    ("Divide", "/"),
    ("Decimal", "."),
];

/// The space bar and the arrows have no words on them, so theirs go by the game's language.
const IN_PORTUGUESE: [(&str, &str); 3] = [("Space", "Espaço"), ("arrows", "setas"), ("keyboard", "teclado")];
const DIRECTIONS: [Button; 4] = [Button::Up, Button::Left, Button::Down, Button::Right];
/// The end of Unicode's Latin letters.
const LAST_LATIN: char = '\u{24F}';

impl PadStyle {
    fn label(self, source: &str) -> String {
        match (PAD_LABELS.iter().find(|(name, _)| *name == source), source.split_once('-')) {
            (Some((_, labels)), _) => labels[self as usize].to_owned(),
            (None, Some(("dpad", way))) => way[..1].to_uppercase() + &way[1..],
            (None, Some(("stick", way))) => format!("Stick {way}"),
            _ => source.to_owned(),
        }
    }
}

/// What is printed on a key, unless it is what a US keyboard has. A keyboard for another alphabet has the US letters
/// too, and every keyboard has its digits in the same places, though some need Shift for them.
fn printed(letters: &KeyLetters, key: &str) -> Option<char> {
    let is_a_digit = key.starts_with(|first: char| first.is_ascii_digit()) || key.starts_with("Numpad");
    let letter = *letters.get(key).filter(|&&letter| !is_a_digit && ('!'..=LAST_LATIN).contains(&letter))?;
    let capitals = letter.to_uppercase();
    Some(if capitals.len() == 1 && letter != 'µ' { capitals.last()? } else { letter })
}

fn key_label(letters: &KeyLetters, key: &str) -> String {
    let Some(letter) = printed(letters, key) else { return if key == "Escape" { "Esc" } else { key }.to_owned() };
    SIGNS.iter().find(|&&(sign, _)| sign == letter).map_or_else(|| letter.to_string(), |&(_, name)| name.to_owned())
}

impl Console {
    /// Call after a change to `keyboard` or `pads`.
    pub(crate) fn relabel(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }

    pub(super) fn label_of(&self, device: &Device, source: &Source) -> String {
        match device {
            Device::Keyboard => key_label(self.keyboard.as_ref().unwrap_or(&KeyLetters::new()), source.name()),
            Device::Pad(model) => self.pads.get(model).copied().unwrap_or_default().label(source.name()),
        }
    }

    /// The first that works a control, on what the player last used.
    pub(super) fn own_key_for(&self, control: Control) -> Option<String> {
        Some(self.label_of(&self.hands.device, &self.first_source(self.bindings(), control)?))
    }

    pub(super) fn key_for(&self, control: impl Into<Control>) -> String {
        let control = control.into();
        self.own_key_for(control).unwrap_or_else(|| control.label().to_owned())
    }

    fn bindings(&self) -> &Bindings {
        self.settings.bindings(&self.hands.device)
    }

    fn first_source(&self, bindings: &Bindings, control: Control) -> Option<Source> {
        bindings.sources(&self.hands.device, control).into_iter().next()
    }

    /// Whether a direction is on its arrow key or on the D-pad, which a text has its own words for.
    fn is_on_its_arrow(&self, way: Button) -> bool {
        let sources = self.bindings().sources(&self.hands.device, way.into());
        self.first_source(&Bindings::USUAL, way.into()).is_some_and(|arrow| sources.contains(&arrow))
    }

    fn short_key_for(&self, button: Button) -> Option<String> {
        let label = self.own_key_for(button.into())?;
        Some(SHORTENINGS.iter().fold(label, |label, (long, short)| label.replace(long, short)))
    }
}

impl ButtonNames for Console {
    fn revision(&self) -> u32 {
        self.revision
    }

    fn in_a_text(&self, named: Named) -> Option<String> {
        self.keyboard.as_ref()?;
        let is_a_pad = self.hands.device != Device::Keyboard;
        let name = match named {
            Named::Button(way) if DIRECTIONS.contains(&way) && self.is_on_its_arrow(way) => return None,
            Named::Button(button) => self.short_key_for(button)?,
            Named::DPad if DIRECTIONS.iter().all(|&way| self.is_on_its_arrow(way)) => {
                (!is_a_pad).then(|| "arrows".to_owned())?
            }
            Named::DPad => Vec::from_iter(DIRECTIONS.iter().filter_map(|&way| self.short_key_for(way))).join("/"),
            Named::Device => if is_a_pad { "gamepad" } else { "keyboard" }.to_owned(),
        };
        let is_portuguese = self.machine().language().is_some_and(|language| language.starts_with("pt"));
        let translated = IN_PORTUGUESE.iter().find(|(english, _)| is_portuguese && *english == name);
        Some(translated.map_or(name, |&(_, word)| word.to_owned()))
    }

    fn on_a_cap(&self, source: &str) -> Option<String> {
        // The banner says what starts a game. Its drawn key gives way to a name, alone or in a sentence.
        if let Some(part) = source.strip_prefix("play-") {
            let key = self.short_key_for(Button::GameA).filter(|key| key != "1")?;
            return Some(match part {
                "name" => key,
                "line" => format!("Press {key} to play"),
                _ => String::new(),
            });
        }
        if PAD_LABELS.iter().all(|(name, _)| *name != source) {
            return printed(self.keyboard.as_ref()?, source).map(String::from).filter(|letter| letter != source);
        }
        let in_use = if let Device::Pad(model) = &self.hands.device { self.pads.get(model) } else { None };
        let style = in_use.or(self.pads.values().next())?;
        Some(style.label(source)).filter(|label| *label != PadStyle::Xbox.label(source))
    }
}

#[cfg(test)]
mod tests;
