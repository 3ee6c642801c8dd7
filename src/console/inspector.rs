//! What the inspector tells an author of the machine.

use crate::cores::adventure::scene_plan;
use crate::display::{INSPECTOR_COLUMNS, Inspection, Line};
use crate::machine::{Machine, Thing, Topic, dot_matrix};

const MOST_LABELS: usize = 200;
const MOST_LINES_OF_A_LIST: usize = 6;
const LINES_PER_SCROLL: usize = 8;

pub(crate) struct Inspector {
    /// Whether time stands still, but for single steps.
    pub(crate) is_holding: bool,
    pub(crate) pointed_at: Option<Thing>,
    /// In the picture's pixels.
    pub(crate) mouse: Option<(i32, i32)>,
    scroll: usize,
}

impl Inspector {
    pub(crate) fn holding() -> Self {
        Self { is_holding: true, pointed_at: None, mouse: None, scroll: 0 }
    }

    pub(crate) fn scroll(&mut self, machine: &Machine, is_down: bool) {
        let moved = if is_down { self.scroll + LINES_PER_SCROLL } else { self.scroll.saturating_sub(LINES_PER_SCROLL) };
        self.scroll = moved.min(body(machine).len().saturating_sub(LINES_PER_SCROLL));
    }

    pub(crate) fn inspect(&self, machine: &Machine) -> Inspection {
        let (world, catalogue) = (machine.world(), machine.catalogue());
        let frozen =
            Some(world.alarms.frozen_for()).filter(|&ticks| ticks > 0).map(|ticks| format!(", frozen for {ticks}"));
        let mut head = vec![
            Line::Heading(format!("Tick {}, {}", world.tick, if self.is_holding { "held" } else { "running" })),
            Line::Faint(format!("F3 step   F4 {}   F2 close", if self.is_holding { "run " } else { "hold" })),
        ];
        if machine.core().topics().is_empty() {
            head.push(Line::Plain(format!("A beat is {} ticks{}", world.alarms.beat(), frozen.unwrap_or_default())));
        }
        let lit = machine.lcd().lit.iter().enumerate();
        let lit = lit.filter(|&(index, &is_lit)| is_lit && !is_a_bar(catalogue.segments.name(index)));
        let lit = lit.map(|(index, _)| Thing::Segment(index)).filter(|&thing| Some(thing) != self.pointed_at);
        // In a story the pointer is on a cell of the panel's, whose name is of no use to an author.
        let plan = scene_plan(machine);
        let pointed_at = self.pointed_at.filter(|_| plan.is_none());
        let labels = pointed_at.into_iter().chain(lit).take(MOST_LABELS).map(|thing| (thing, catalogue.name_of(thing)));
        Inspection {
            head,
            body: body(machine),
            scroll: self.scroll,
            labels: labels.collect(),
            is_pointing: pointed_at.is_some(),
            mouse: self.mouse.filter(|_| plan.is_some()),
            plan,
        }
    }
}

fn body(machine: &Machine) -> Vec<Line> {
    let topics = machine.core().topics();
    if !topics.is_empty() {
        return topics.iter().flat_map(lines_of).collect();
    }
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

fn lines_of(topic: &Topic) -> Vec<Line> {
    let cut = |line: &String| format!("{line:.INSPECTOR_COLUMNS$}");
    let words = dot_matrix::wrap(&topic.words, INSPECTOR_COLUMNS).into_iter().filter(|line| !line.is_empty());
    let lines = topic.lines.iter().map(cut).chain(words).map(Line::Plain);
    [Line::Heading(cut(&topic.heading))].into_iter().chain(lines).collect()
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
    use crate::host::Host;
    use crate::machine::Input;

    fn lines_after_a_tick(origin: Origin) -> Vec<String> {
        let mut machine = Machine::power_on(&Cartridge::load(origin).unwrap(), &Setup::default()).unwrap();
        machine.tick(&Input::default()).unwrap();
        body(&machine).into_iter().map(|(Line::Heading(text) | Line::Plain(text) | Line::Faint(text))| text).collect()
    }

    #[test]
    fn of_a_chip_it_shows_the_line_or_the_instruction_and_the_registers_and_ram() {
        let storage = Host::in_memory().storage;
        let write = |name: &str, bytes: &[u8]| storage.write(format!("/a/{name}").as_ref(), bytes).unwrap();
        let lines_of = |program: &str, bytes: &[u8]| {
            let head = "format = 1\nid = 'a'\ntitle = 'A'\ncore = 'sm5xx'\nchip.model = 'sm510'";
            write("cartridge.toml", format!("{head}\nchip.program = '{program}'").as_bytes());
            write(program, bytes);
            lines_after_a_tick(Origin::Stored(storage.clone(), "/a".into()))
        };
        let lines = lines_of("a.asm", b".ram count at $12\nstart: lbl count\n  lax 11\n  exc\nend:   jump end ; here");
        assert_eq!(lines[..4], ["a.asm:5", "    lax 11", "    exc", "> end: jump end ; here"]);
        assert!(lines[5].contains(" a=0 c=0 bm=1 bl=2"), "{lines:?}");
        assert!(lines.contains(&format!("10: . .[B]{}", ". ".repeat(13))), "{lines:?}");
        assert_eq!(lines[lines.len() - 2..], ["Named cells", "count=B"]);

        let mut bytes = [0; 4096];
        (bytes[0xDC0], bytes[0xDE0]) = (0x80, 0x27);
        assert_eq!(lines_of("a.bin", &bytes)[..3], ["Next instructions", "> DC0  t $DC0", "  DE0  lax 7"]);
    }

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
