//! Finds a forgotten `hide`. Bots and distant players are given all of a view, so whatever chance has put there must
//! be on the table too. It is found by trying other luck, and seeing what changes in the view but not on the glass.

use std::iter;

use serde_json::Value;

use super::interpreter::{OPEN, effort};
use super::moves::Legal;
use super::position::{Position, Record};
use crate::cores::tabletop::Dice;
use crate::diagnostics::Fault;

const TRIALS: u64 = 12;
/// It gives up after so many of the script's steps.
const STEPS: u64 = 500_000;

/// What an onlooker is given after one throw of the dice.
struct Trial {
    record: Record,
    state: Value,
    log: String,
}

struct Comparison<'a> {
    /// The first trial's view.
    table: Position,
    function: &'a str,
    first: &'a Trial,
    others: &'a [Trial],
    /// The [`effort`] at which it gives up.
    until: u64,
}

/// In `set_up`, or else in that move. The verdict does not depend on the position's own dice.
pub(super) fn forbid(position: &Position, chosen: Option<&Legal>) -> Result<(), Fault> {
    let (until, mut trials) = (effort() + STEPS, Vec::new());
    for seed in (0..TRIALS).take_while(|_| effort() < until) {
        let mut trial = position.clone();
        trial.record.dice = Some(Dice::new(seed, 0).entropy());
        // Any other fault is told when a game meets it.
        let Ok(made) = (if chosen.is_some() { trial.make("apply", chosen, false) } else { trial.set_up(false) }) else {
            continue;
        };
        // A die that is rolled during play is seldom a secret, and is often only logged.
        let may_hold_a_secret = if chosen.is_some() { made.has_shuffled } else { made.has_rolled };
        if !may_hold_a_secret {
            return Ok(());
        }
        let (view, lines) = (trial.covered_for(None), made.beats.into_iter().filter_map(|beat| beat.line));
        let (state, log) = (view.record.state.clone().into(), Vec::from_iter(lines).join(" "));
        trials.extend(view.fault.is_none().then_some(Trial { record: view.record, state, log }));
    }
    let Some((first, others)) = trials.split_first() else { return Ok(()) };
    let function = if chosen.is_some() { "apply" } else { "set_up" };
    let Ok(table) = Position::restored(&position.script, first.record.clone()) else { return Ok(()) };
    let comparison = Comparison { table, function, first, others, until: until + STEPS };
    let mut fields = first.record.state.keys().filter(|field| !position.script.open_fields.contains(field));
    fields.try_for_each(|field| comparison.look_into(&format!("/{}", escaped(field)), field))
}

impl Comparison<'_> {
    /// `pointer` leads to a part of that field.
    fn look_into(&self, pointer: &str, field: &str) -> Result<(), Fault> {
        let Some(part) = self.first.state.pointer(pointer).filter(|_| effort() < self.until) else { return Ok(()) };
        let others = self.others.iter().filter_map(|other| Some((other, other.state.pointer(pointer)?)));
        let changed = Vec::from_iter(others.filter(|(_, other)| *other != part));
        if changed.is_empty() || !is_a_container(part) && self.is_told(part, &changed) {
            return Ok(());
        }
        if changed.iter().all(|(_, other)| self.looks_the_same_with(pointer, other)) {
            return Err(self.fault(field));
        }
        // Some of it is shown, as the top of a deck may be. A map with no array in it is one card, whatever it holds.
        let inside = match part {
            Value::Array(items) => Vec::from_iter((0..items.len()).map(|index| index.to_string())),
            Value::Object(map) => map.iter().filter(|(_, it)| it.is_array()).map(|(key, _)| escaped(key)).collect(),
            _ => Vec::new(),
        };
        inside.iter().try_for_each(|step| self.look_into(&format!("{pointer}/{step}"), field))
    }

    /// Whether a number or a word is in the log, or only follows from whose turn it is.
    fn is_told(&self, part: &Value, changed: &[(&Trial, &Value)]) -> bool {
        let is_logged = |(trial, value): (&Trial, &Value)| {
            trial.log.contains(&value.as_str().map_or_else(|| value.to_string(), str::to_owned))
        };
        changed.iter().all(|(other, _)| other.record.to_move != self.first.record.to_move)
            || changed.iter().copied().chain(iter::once((self.first, part))).all(is_logged)
    }

    fn looks_the_same_with(&self, pointer: &str, part: &Value) -> bool {
        let other = (effort() < self.until).then(|| self.table_with(pointer, part)).flatten();
        other.is_some_and(|other| self.table.scene().is_ok_and(|first| other.scene().is_ok_and(|other| first == other)))
    }

    /// The first view, with that part in place of its own.
    fn table_with(&self, pointer: &str, part: &Value) -> Option<Position> {
        let mut state = self.first.state.clone();
        state.pointer_mut(pointer)?.clone_from(part);
        let Value::Object(state) = state else { return None };
        Position::restored(&self.table.script, Record { state, ..self.first.record.clone() }).ok()
    }

    fn fault(&self, field: &str) -> Fault {
        let cause = format!(
            "`this.{field:.40}` has something from chance that is not shown, yet bots and distant players could read \
             it; `hide` it in `fn view(seat)`, even if `seat` is `()`, or if it is no secret, write \
             `const {OPEN} = [\"{field:.40}\"];`"
        );
        let script = &self.table.script;
        script.file.fault_in(if script.has("view") { "view" } else { self.function }, &cause)
    }
}

fn is_a_container(value: &Value) -> bool {
    value.is_array() || value.is_object()
}

/// As a step of a JSON pointer.
fn escaped(key: &str) -> String {
    key.replace('~', "~0").replace('/', "~1")
}
