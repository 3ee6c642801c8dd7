//! Text from a script. A move is made once for everyone, before it is known who will read it or in what language, so
//! names and messages stay in it as placeholders, made of letters that Unicode leaves to programs.

use super::interpreter::Script;
use crate::cores::tabletop::{Badge, MOST_SEATS};
use crate::language::{Argument, Message};

const FIRST_NAME: u32 = 0xE000;
/// They enclose a message in JSON, whose arguments may hold others.
const OPEN: char = '\u{E010}';
const CLOSE: char = '\u{E011}';
/// In bytes. No place on the glass has room for more.
const LONGEST: usize = 1024;
const MOST_MESSAGES: usize = 16;

pub(super) fn name(seat: usize) -> String {
    String::from_iter(char::from_u32(FIRST_NAME + seat as u32))
}

pub(super) fn message(message: &Message) -> String {
    format!("{OPEN}{}{CLOSE}", serde_json::to_string(message).unwrap_or_default())
}

/// The first seat that a text names.
pub(super) fn seat_in(text: &str) -> Option<usize> {
    text.chars().find_map(seat_of)
}

fn seat_of(letter: char) -> Option<usize> {
    u32::from(letter).checked_sub(FIRST_NAME).map(|seat| seat as usize).filter(|&seat| seat < MOST_SEATS)
}

/// The text as a player reads it.
pub(super) fn read(text: &str, script: &Script, badges: &[Badge]) -> String {
    Reader { script, badges, messages_left: MOST_MESSAGES }.read(text)
}

struct Reader<'a> {
    script: &'a Script,
    badges: &'a [Badge],
    messages_left: usize,
}

impl Reader<'_> {
    fn read(&mut self, text: &str) -> String {
        let (mut read, mut depth, mut start) = (String::new(), 0_usize, 0);
        for (at, letter) in text.char_indices() {
            match (letter, depth) {
                _ if read.len() > LONGEST => break,
                (OPEN, 0) => (depth, start) = (1, at + OPEN.len_utf8()),
                (OPEN, _) => depth += 1,
                (CLOSE, 1) => {
                    depth = 0;
                    read.extend(self.format(&text[start..at]));
                }
                (CLOSE, _) => depth = depth.saturating_sub(1),
                (_, 1..) => {}
                _ if let Some(badge) = seat_of(letter).and_then(|seat| self.badges.get(seat)) => {
                    read.push_str(&badge.name)
                }
                _ => read.push(letter),
            }
        }
        read.truncate(read.floor_char_boundary(LONGEST));
        read
    }

    fn format(&mut self, json: &str) -> Option<String> {
        self.messages_left = self.messages_left.checked_sub(1)?;
        let mut message: Message = serde_json::from_str(json).ok()?;
        for (_, argument) in &mut message.with {
            match argument {
                Argument::Text(text) => *text = self.read(text),
                Argument::Number(_) => {}
                // `message` makes no others, and a list of messages would escape the count.
                _ => return None,
            }
        }
        self.script.messages.text(&message).ok()
    }
}
