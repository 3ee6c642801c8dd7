//! What the inspector tells an author of the machine.

use crate::display::{INSPECTOR_COLUMNS, Inspection, Line};
use crate::machine::{Machine, Thing, dot_matrix};

const MOST_LABELS: usize = 200;
const MOST_LINES_OF_A_LIST: usize = 6;
const LINES_PER_SCROLL: usize = 8;

pub(crate) struct Inspector {
    /// Whether time stands still, but for single steps.
    pub(crate) is_holding: bool,
    pub(crate) pointed_at: Option<Thing>,
    scroll: usize,
}

impl Inspector {
    pub(crate) fn holding() -> Self {
        Self { is_holding: true, pointed_at: None, scroll: 0 }
    }

    pub(crate) fn scroll(&mut self, machine: &Machine, is_down: bool) {
        let moved = if is_down { self.scroll + LINES_PER_SCROLL } else { self.scroll.saturating_sub(LINES_PER_SCROLL) };
        self.scroll = moved.min(body(machine).len().saturating_sub(LINES_PER_SCROLL));
    }

    pub(crate) fn inspect(&self, machine: &Machine) -> Inspection {
        let (world, catalogue) = (machine.world(), machine.catalogue());
        let frozen =
            Some(world.alarms.frozen_for()).filter(|&ticks| ticks > 0).map(|ticks| format!(", frozen for {ticks}"));
        let head = vec![
            Line::Heading(format!("Tick {}, {}", world.tick, if self.is_holding { "held" } else { "running" })),
            Line::Faint(format!("F3 step   F4 {}   F2 close", if self.is_holding { "run " } else { "hold" })),
            Line::Plain(format!("A beat is {} ticks{}", world.alarms.beat(), frozen.unwrap_or_default())),
        ];
        let lit = machine.lcd().lit.iter().enumerate();
        let lit = lit.filter(|&(index, &is_lit)| is_lit && !is_a_bar(catalogue.segments.name(index)));
        let lit = lit.map(|(index, _)| Thing::Segment(index)).filter(|&thing| Some(thing) != self.pointed_at);
        let labels =
            self.pointed_at.into_iter().chain(lit).take(MOST_LABELS).map(|thing| (thing, catalogue.name_of(thing)));
        Inspection {
            head,
            body: body(machine),
            scroll: self.scroll,
            labels: labels.collect(),
            is_pointing: self.pointed_at.is_some(),
        }
    }
}

fn body(machine: &Machine) -> Vec<Line> {
    let world = machine.world();
    let mut lines = vec![Line::Heading("Alarms".to_owned())];
    for (alarm, ticks_left) in world.alarms.pending() {
        let owner = world.objects().get(&alarm.owner).map_or("", |owner| &owner.kind);
        let line = format!("in {ticks_left:<4} {owner} {}: {}", alarm.owner.0, alarm.event);
        lines.extend(wrapped(&line, "").map(Line::Plain));
    }
    if lines.len() == 1 {
        lines.push(Line::Faint("none".to_owned()));
    }
    lines.push(Line::Heading("Objects".to_owned()));
    for (&id, object) in world.objects() {
        lines.extend(wrapped(&format!("{} {}: {}", object.kind, id.0, object.state), "").map(Line::Plain));
        let fields: Vec<String> =
            machine.core().fields(id).iter().map(|(name, value)| format!("{name}={:.80}", value.to_string())).collect();
        let names = object.shows.iter().map(|&segment| machine.catalogue().segments.name(segment));
        let shows: Vec<&str> = names.filter(|name| !is_a_bar(name)).take(MOST_LABELS).collect();
        let shows = if shows.is_empty() { String::new() } else { format!("shows {}", shows.join(" ")) };
        lines.extend(wrapped(&fields.join(" "), " ").chain(wrapped(&shows, " ")).map(Line::Faint));
    }
    lines
}

fn wrapped(text: &str, indent: &'static str) -> impl Iterator<Item = String> + use<> {
    let mut lines = dot_matrix::wrap(text, INSPECTOR_COLUMNS - indent.len());
    if lines.len() > MOST_LINES_OF_A_LIST {
        lines.truncate(MOST_LINES_OF_A_LIST - 1);
        lines.push("...".to_owned());
    }
    lines.into_iter().map(move |line| format!("{indent}{line}"))
}

/// The names of a digit's bars would bury all the rest.
fn is_a_bar(name: &str) -> bool {
    matches!(name.as_bytes(), [.., b'0'..=b'9', b'.', b'a'..=b'g'])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cartridge::{Cartridge, Origin};
    use crate::cores::Setup;
    use crate::machine::Input;

    #[test]
    fn it_lists_alarms_objects_and_states_and_names_the_lit_segments() {
        let cartridge = Cartridge::load(Origin::template("starter")).unwrap();
        let mut machine = Machine::power_on(&cartridge, &Setup::default()).unwrap();
        machine.tick(&Input::default()).unwrap();
        let inspection = Inspector::holding().inspect(&machine);
        let lines = inspection.body.iter().map(|(Line::Heading(text) | Line::Plain(text) | Line::Faint(text))| text);
        let expected = [
            "Alarms",
            "in 39   apple 2: step",
            "in 119  main 1: drop",
            "Objects",
            "main 1: playing",
            " misses=0 place=1 score=0",
            " shows hedgehog.1",
            "apple 2: falling",
            " column=2 row=0",
            " shows apple.2.0",
        ];
        assert_eq!(Vec::from_iter(lines), expected);
        assert_eq!(Vec::from_iter(inspection.labels.iter().map(|(_, name)| name)), ["apple.2.0", "hedgehog.1"]);
    }
}
