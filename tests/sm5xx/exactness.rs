//! Registers, RAM and lit segments equal MAME's at every frame.

use std::path::{Path, PathBuf};

use glasshouse::{Cartridge, Input, Machine, Seat, Setup};
use serde_json::{Value, json};

use crate::programs::{Dice, program};
use crate::sets::{self, handheld, items, name_of, segment_names, text};
use crate::{mame, switch_on};

/// One for each chip and each way of driving the R pins, and two seeds for each.
const KEPT: [(&str, [u64; 2]); 8] = [
    ("gnw_ball", [0, 7]),
    ("nupogodi", [4, 2]),
    ("gnw_ghouse", [0, 5]),
    ("tgaunt", [4, 3]),
    ("gnw_smb", [0, 5]),
    ("tsonic", [4, 2]),
    ("gnw_zelda", [0, 1]),
    ("nsmb3", [2, 1]),
];
/// Past the first second, when the divider comes round.
const KEPT_FRAMES: usize = 66;

/// A made-up program in a known handheld, and what is pressed.
struct Case {
    set: &'static str,
    seed: u64,
    frames: usize,
    /// The frame that each follows, the button, and whether it goes down.
    changes: Vec<(usize, &'static Value, bool)>,
    work: tempfile::TempDir,
}

impl Case {
    fn new(set: &'static str, seed: u64, frames: usize) -> Self {
        let (mut dice, work, mut held, mut changes) =
            (Dice::new(!seed), tempfile::tempdir().unwrap(), Vec::new(), Vec::new());
        let files = sets::files(set, &program(text(&handheld(set)["chip"]), seed), &dice.bytes(256));
        sets::write_a_folder(&work.path().join("roms").join(set), &files);
        // Only programs that are spoilt, and so may be stuck, are reset.
        let buttons =
            Vec::from_iter(items(&handheld(set)["buttons"]).iter().filter(|it| seed % 2 == 1 || it["pin"] != "ACL"));
        for frame in 2..frames {
            match dice.below(8) {
                0 | 1 if held.len() == 3 || !held.is_empty() && dice.below(2) == 0 => {
                    changes.push((frame, held.remove(0), false))
                }
                0 | 1 => {
                    let button = Some(buttons[dice.below(buttons.len())]).filter(|it| !held.contains(it));
                    held.extend(button);
                    changes.extend(button.map(|button| (frame, button, true)));
                }
                _ => {}
            }
        }
        Self { set, seed, frames, changes, work }
    }

    fn segments(&self) -> Vec<String> {
        segment_names(text(&handheld(self.set)["chip"]))
    }

    fn in_glasshouse(&self) -> Vec<String> {
        let cartridge = Cartridge::open(self.work.path().join("roms").join(self.set)).unwrap();
        let (mut machine, mut input) = (Machine::power_on(&cartridge, &Setup::default()).unwrap(), Input::default());
        let frame = |frame: usize| {
            machine.tick(&input).unwrap();
            for &(_, button, is_down) in self.changes.iter().filter(|change| change.0 == frame) {
                let seat = Seat::try_from(button["player"].as_u64().unwrap_or(1) as u8).unwrap();
                input.set_button(seat, machine.button(&name_of(button)).unwrap(), is_down);
            }
            let mut state = machine.state().unwrap();
            state.retain(|key, _| key != "over" && key != "playing");
            state.insert("lit".to_owned(), json!(Vec::from_iter(machine.lit())));
            self.line(&state.into())
        };
        (1..=self.frames).map(frame).collect()
    }

    fn in_mame(&self) -> Vec<String> {
        // Where MAME joins two buttons to one contact, it passes them on a frame late.
        let change = |&(frame, button, is_down): &(usize, &'static Value, bool)| {
            (frame - usize::from(text(&button["mame"]).starts_with("FAKE")), text(&button["mame"]), is_down)
        };
        let changes = Vec::from_iter(self.changes.iter().map(change));
        mame::trace(self.work.path(), self.set, self.frames, &changes, &self.segments())
            .iter()
            .map(|it| self.line(it))
            .collect()
    }

    /// The lit segments are four to a hexadecimal digit.
    fn line(&self, state: &Value) -> String {
        let digit = |four: &[String]| {
            four.iter().fold(0, |bits, name| bits * 2 + u8::from(items(&state["lit"]).contains(&json!(name))))
        };
        let lit: String = self.segments().chunks(4).map(|four| format!("{:x}", digit(four))).collect();
        let mut registers = Vec::from_iter(state.as_object().unwrap().iter().filter(|(key, _)| *key != "lit"));
        registers.sort_by_key(|(key, _)| *key);
        registers
            .iter()
            .map(|(key, value)| format!("{key}={value} ").replace('"', ""))
            .chain([format!("lit={lit}")])
            .collect()
    }

    fn assert_equal_to(&self, expected: &[String]) {
        assert_eq!(expected.len(), self.frames);
        for (frame, (ours, theirs)) in (1..).zip(self.in_glasshouse().iter().zip(expected)) {
            assert_eq!(ours, theirs, "{} with seed {}, at frame {frame}", self.set, self.seed);
        }
    }

    fn kept_trace(&self) -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/sm5xx/traces/{}-{}.txt", self.set, self.seed))
    }
}

fn kept_cases() -> impl Iterator<Item = Case> {
    KEPT.into_iter().flat_map(|(set, seeds)| seeds.map(|seed| Case::new(set, seed, KEPT_FRAMES)))
}

#[test]
fn every_chip_follows_the_traces_that_mame_gave() {
    for case in kept_cases() {
        case.assert_equal_to(&Vec::from_iter(
            std::fs::read_to_string(case.kept_trace()).unwrap().lines().map(str::to_owned),
        ));
    }
}

#[test]
#[ignore = "needs MAME; run it after changing how programs are made up"]
fn record_the_kept_traces() {
    kept_cases().for_each(|case| std::fs::write(case.kept_trace(), case.in_mame().join("\n") + "\n").unwrap());
    every_chip_follows_the_traces_that_mame_gave();
}

#[test]
#[ignore = "needs MAME; `scripts/compare-with-mame` runs it"]
fn fresh_programs_run_as_in_mame() {
    let number = |name: &str| std::env::var(name).ok().and_then(|it| it.parse::<u64>().ok());
    let (first, count, known) = (number("SEED").unwrap_or(0), number("PROGRAMS").unwrap_or(1000), mame::known_sets());
    let sets = sets::handhelds().iter().filter(|it| !items(&it["screens"]).is_empty()).map(|it| text(&it["set"]));
    let sets = Vec::from_iter(sets.filter(|set| known.iter().any(|it| it == set)));
    for seed in first..first + count {
        // Every tenth is for the SM530, which few handhelds have, and lasts until its slowest flag is raised.
        let case = match seed % 20 {
            6 | 13 => Case::new("nsmb3", seed, 630),
            _ => Case::new(sets[(seed * 31) as usize % sets.len()], seed, 150),
        };
        case.assert_equal_to(&case.in_mame());
        println!("{} with seed {seed} is the same", case.set);
    }
}

#[test]
fn no_bytes_can_stop_a_chip_and_any_state_is_saved_whole() {
    for (seed, set) in
        (0..).zip(["gnw_ball", "gnw_ghouse", "tsonic", "gnw_zelda", "nsmb3"].into_iter().cycle().take(40))
    {
        let mut dice = Dice::new(seed);
        // Without most of the short jumps, noise gets further.
        let noise = Vec::from_iter(
            dice.bytes(4096).into_iter().map(|byte| if dice.below(9) == 0 { byte } else { byte & 0x7F }),
        );
        let (mut machine, mut input) = (switch_on(set, &noise, &dice.bytes(256)), Input::default());
        for round in 0..10 {
            input.set_button(Seat::FIRST, glasshouse::Button::Reset, round == 5);
            let saved = serde_json::to_string(&machine.snapshot()).unwrap();
            let [once, again] = [(); 2].map(|()| {
                machine.restore(&serde_json::from_str(&saved).unwrap()).unwrap();
                (0..13).for_each(|_| machine.tick(&input).unwrap());
                machine.snapshot()
            });
            assert_eq!(once, again, "{set} with seed {seed}");
        }
    }
}

#[test]
fn a_save_that_no_chip_could_have_made_is_refused() {
    let mut machine = switch_on("gnw_smb", &[], &[]);
    let good = json!(machine.snapshot());
    for (path, value) in [
        ("/cpu/a", json!(16)),
        ("/cpu/b", json!(255)),
        ("/cpu/cycle", json!(0)),
        ("/cpu/time", json!(i32::MIN)),
        ("/cpu/stack/1", json!(4096)),
        ("/ram", json!("ff".repeat(128))),
        ("/ram", json!("00")),
        ("/peripherals/divider/count", json!(65_535)),
        ("/peripherals/melody/phase_ticks", json!(255)),
    ] {
        let mut save = good.clone();
        *save["core"].pointer_mut(path).unwrap() = value;
        assert!(
            machine.restore(&serde_json::from_value(save).unwrap()).unwrap_err().to_string().contains("`core`"),
            "{path}"
        );
    }
}

#[test]
fn a_save_of_format_2_opens_whole() {
    let save = std::fs::read_to_string(crate::sandbox::fixture("save-2-chip.json")).unwrap();
    let mut machine = switch_on("gnw_smb", &program("sm511", 0), &[]);
    machine.restore(&serde_json::from_str(&save).unwrap()).unwrap();
    assert_eq!(json!(machine.snapshot()), serde_json::from_str::<Value>(&save).unwrap());
}
