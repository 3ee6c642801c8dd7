//! What a player reads of a cartridge's option: its label, and the words for a value.

use crate::cartridge::Cartridge;
use crate::language::{Message, message};
use crate::machine::{OptionValue, legible, readable};

/// In letters. It leaves a row room for its label.
const LONGEST_TEXT: usize = 12;

pub(super) fn label(cartridge: &Cartridge, name: &str) -> Message {
    Message::verbatim(cartridge.label_of(name))
}

pub(super) fn words(cartridge: &Cartridge, name: &str, value: &OptionValue) -> Message {
    let written = value.to_string();
    if let Some(words) = cartridge.label_of_a_value(name, &written) {
        return Message::verbatim(words);
    }
    let text = match (value, written.split_once('\n')) {
        (OptionValue::Choice(_), Some((path, _))) => path.rsplit(['/', '\\']).next().unwrap_or(path).to_owned(),
        (OptionValue::Choice(_), None) if written.is_empty() => return message!("options-none"),
        (OptionValue::Choice(_), None) if cartridge.listed_values(name).contains(&written) => {
            return Message::verbatim(readable(&written));
        }
        _ => written,
    };
    let text = legible(&text);
    Message::verbatim(if text.chars().count() > LONGEST_TEXT {
        format!("{text:.0$}..", LONGEST_TEXT - 2)
    } else {
        text
    })
}
