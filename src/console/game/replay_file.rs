//! The form that a record takes in a file.

use std::fmt::Write;
use std::mem;

use super::latch::Change;
use crate::console::play_script::{Step, unbroken};
use crate::machine::Catalogue;

/// The first format of replay that holds a game's actions in place of its input.
pub(super) const OF_ACTIONS: u32 = 2;
/// Of a line in the record that is from the journal. It is a comment to whatever plays the input again.
pub(super) const FROM_THE_JOURNAL: char = '#';
/// In bytes. It leaves room in a line for the verb.
pub(super) const LONGEST_PIECE: usize = 4000;

pub(super) fn head(format: u32, catalogue: &Catalogue) -> String {
    let (cartridge, rules) = (catalogue.id.clone(), catalogue.rules);
    let head = Step::Replay { format, cartridge, rules };
    format!("# To watch this: glasshouse play {} --replay FILE\n{head}\n", catalogue.id)
}

/// `script` is lines of a record. The input is left out of a game of moves, since it depends on how that is shown.
pub(super) fn replay(format: u32, catalogue: &Catalogue, script: &str) -> String {
    let (mut replay, mut waiting) = (head(format, catalogue), 0);
    if format < OF_ACTIONS {
        return replay + script;
    }
    for line in script.lines() {
        let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
        let kept = match (line.strip_prefix(FROM_THE_JOURNAL), verb) {
            (Some(action), _) if action.len() <= LONGEST_PIECE => action,
            (Some(_), _) => {
                let json = if rest.starts_with('"') { rest } else { &serde_json::Value::from(rest).to_string() };
                &format!("{}{}", pieces(json), Step::Change(Change::Action(String::new())))
            }
            (_, "best" | "remember" | "power-on" | "snapshot" | "restore") => line,
            _ => {
                waiting += rest.parse().ok().filter(|_| verb == "wait").unwrap_or(0);
                continue;
            }
        };
        if waiting > 0 {
            let _ = writeln!(replay, "{}", Step::Wait(mem::take(&mut waiting)));
        }
        let _ = writeln!(replay, "{kept}");
    }
    format!("{replay}{}\n", Step::Wait(waiting))
}

/// JSON of any length, as `snapshot` lines.
pub(super) fn pieces(json: &str) -> String {
    let (mut lines, json) = (String::new(), unbroken(json));
    let mut rest = json.as_str();
    while !rest.is_empty() {
        let (piece, after) = rest.split_at(rest.floor_char_boundary(LONGEST_PIECE));
        let _ = writeln!(lines, "{}", Step::Snapshot(piece.to_owned()));
        rest = after;
    }
    lines
}
