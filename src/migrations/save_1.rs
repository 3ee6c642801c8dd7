//! Saves of format 1. Only a board game's `core` differs: one `table` held the match, the seats and the view.

use serde_json::{Map, Value, json};

use crate::diagnostics::Fault;
use crate::language::Message;
use crate::machine::{Machine, Snapshot};

/// In the log, in place of a seat.
const EVERYONE: u64 = 7;

impl Machine {
    /// Goes back to a snapshot, of this release or an earlier one. One that does not fit is refused, and the game stays
    /// as it was.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<(), Fault> {
        match (snapshot.format, &snapshot.core["table"], &snapshot.core["game"]) {
            (1, Value::Object(table), Value::Object(game)) => self.load(snapshot, &board_game(table, game)),
            _ => self.load(snapshot, &snapshot.core),
        }
    }
}

/// It checks nothing: loading does.
fn board_game(table: &Map<String, Value>, game: &Map<String, Value>) -> Value {
    let mut history = pick(game, &["position", "moves_before", "moves", "final"]);
    history.get_mut("position").into_iter().for_each(gather_the_herd);
    let mut timer = Map::from_iter([("seconds_aside".to_owned(), json!(0))]);
    timer.extend(pick(table, &["seconds_left", "seconds_aside"]));
    let mut played = pick(table, &["seed"]);
    played.extend([("history".to_owned(), history.into()), ("timer".to_owned(), timer.into())]);
    played.extend(pick(table, &["lesson"]).into_iter().map(|(key, step)| (key, json!({ "step": step }))));

    let mut cursor = pick(table, &["cursor=on", "picked", "trail", "left_behind", "dragging=is_dragging", "grabbed"]);
    let mut view =
        pick(table, &["note", "wants_hint", "reading", "log", "scrolled=log_scroll", "window=scroll", "hides_result"]);
    view.extend(pick(game, &["showing"]));
    view.get_mut("note").and_then(Value::as_object_mut).into_iter().flat_map(Map::values_mut).for_each(quote);
    for entry in view.get_mut("log").and_then(Value::as_array_mut).into_iter().flatten() {
        if let Some([seat, text]) = entry.as_array_mut().map(Vec::as_mut_slice) {
            quote(text);
            *seat = json!(Some(&*seat).filter(|seat| **seat != EVERYONE));
        }
    }

    let mut core = pick(table, &["options", "arranged"]);
    core.get_mut("arranged").into_iter().for_each(gather_the_herd);
    if table.get("setting_up") == Some(&Value::Bool(true)) {
        let mut menu = pick(table, &["cursor", "dragging=is_pressed"]);
        menu.extend(view.remove_entry("note"));
        core.insert("menu".to_owned(), menu.into());
        cursor.clear();
        // The robots' menu showed an arena's full target, however many played, and that is the game that it starts.
        let options = core.get_mut("options").and_then(Value::as_object_mut);
        if let Some(options) = options.filter(|options| options.contains_key("arena")) {
            options.insert("target".to_owned(), json!("full"));
        }
    }
    view.insert("cursor".to_owned(), cursor.into());
    let parts = [("match", played), ("hot_seat", pick(table, &["holder", "pads", "borrower"])), ("view", view)];
    core.extend(parts.map(|(key, part)| (key.to_owned(), part.into())));
    core.into()
}

/// The values that are there, and not null. `OLD=NEW` gives one a new key.
fn pick(from: &Map<String, Value>, keys: &[&str]) -> Map<String, Value> {
    let renamed = keys.iter().map(|key| key.split_once('=').unwrap_or((key, key)));
    renamed.filter_map(|(old, new)| Some((new.to_owned(), from.get(old).filter(|it| !it.is_null())?.clone()))).collect()
}

/// Which event a sentence told of is not known, so it stays in English.
fn quote(sentence: &mut Value) {
    if let Some(text) = sentence.as_str() {
        *sentence = json!(Message::verbatim(text));
    }
}

/// Evolution's position had its `animals` and `links` loose.
pub(super) fn gather_the_herd(position: &mut Value) {
    if let Some(position) = position.as_object_mut().filter(|position| position.contains_key("animals")) {
        let herd = Map::from_iter(["animals", "links"].into_iter().filter_map(|key| position.remove_entry(key)));
        position.insert("herd".to_owned(), herd.into());
    }
}
