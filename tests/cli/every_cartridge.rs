//! The laws of the console, held against whatever `glasshouse list` shows as bundled.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::{Value, json};

use crate::replays_of_moves::game_in;
use crate::sandbox::Sandbox;

const SEEDS: [u8; 2] = [1, 2];
const QUICK_BOT: &str = "--set seats=human,easy";
const PLAY: [&str; 6] = ["up", "down", "left", "right", "a", "b"];
const MODES: [&str; 5] = ["game-a", "game-b", "time", "alarm", "reset"];

struct Monkey(TestRng);

impl Monkey {
    fn new(seed: u8) -> Self {
        Self(TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]))
    }

    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    fn one_of<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.below(choices.len())]
    }

    /// A line of a play script, and the ticks that it takes.
    fn line(&mut self) -> (String, usize) {
        match self.below(100) {
            0..35 => (format!("press {}", self.one_of(&PLAY)), 2),
            35..55 => {
                (format!("{} {} {}", self.one_of(&["hold", "release"]), self.one_of(&PLAY), 1 + self.below(2)), 0)
            }
            55..57 => (format!("press {}", self.one_of(&MODES)), 2),
            57..60 => ("press game-a".to_owned(), 2),
            60..62 => (format!("clock {}:{:02}", self.below(24), self.below(60)), 0),
            62..65 => (format!("pointer {}", self.one_of(&["down", "up"])), 0),
            _ => {
                let ticks = 1 + self.below(70);
                (format!("wait {ticks}"), ticks)
            }
        }
    }

    /// It ends once every button's change has been seen by a tick.
    fn stretch(&mut self, lines: usize) -> (String, usize) {
        let lines = (0..lines).map(|_| self.line()).chain([("wait 20".to_owned(), 20)]);
        lines.fold((String::new(), 0), |(script, ticks), line| (format!("{script}{}\n", line.0), ticks + line.1))
    }
}

fn for_every_cartridge_and_seed(law: impl Fn(&Sandbox, &str, &mut Monkey)) {
    let sandbox = Sandbox::new();
    let listed = sandbox.glasshouse("list", "").succeeded().output;
    assert!(listed.lines().count() >= 2);
    for id in listed.lines().filter_map(|line| line.split_whitespace().next()) {
        // These laws hold whatever a bot plays, so the quickest that searches will do.
        let has_bots = sandbox.glasshouse(&format!("run {id} {QUICK_BOT}"), "").status == 0;
        let bot = if has_bots { QUICK_BOT } else { "" };
        for seed in SEEDS {
            println!("{id}, seed {seed}");
            law(&sandbox, &format!("run {id} --seed {seed} {bot}"), &mut Monkey::new(seed));
        }
    }
}

fn without_sounds(mut look: Value) -> Value {
    look["sounds"].take();
    look
}

#[test]
fn saving_and_loading_at_any_tick_changes_nothing_that_follows() {
    for_every_cartridge_and_seed(|sandbox, run, monkey| {
        let lines: Vec<String> = (0..300).map(|_| monkey.line().0).collect();
        let script = |lines: &[String], between: &str| {
            String::from_iter(lines.iter().map(|it| format!("{it}\n{between}look\n")))
        };
        let plain = sandbox.glasshouse(run, script(&lines, "")).looks();
        assert!(plain.iter().any(|look| look["state"]["playing"] != false), "no game was begun");
        assert_eq!(sandbox.glasshouse(run, script(&lines, "save it.json\nload it.json\n")).looks(), plain);

        let at = monkey.below(lines.len());
        sandbox.glasshouse(run, script(&lines[..at], "") + "save it.json").succeeded();
        let later = sandbox.glasshouse(run, format!("load it.json\n{}", script(&lines[at..], ""))).looks();
        // What shows a best score may differ, since that is in no save.
        let story = |looks: &[Value]| {
            Vec::from_iter(looks.iter().map(|it| [&it["tick"], &it["state"], &it["sounds"]].map(Value::clone)))
        };
        assert_eq!(story(&later), story(&plain[at..]));
    });
}

#[test]
fn rewinding_and_playing_again_gives_the_same_game() {
    for_every_cartridge_and_seed(|sandbox, run, monkey| {
        let lengths = [1, 10, 100, 400, 3, 60];
        let script = lengths.map(|lines| monkey.stretch(lines)).map(|(stretch, ticks)| {
            // Scores outlast a rewind, so they are put out of reach, where they show the same both times.
            format!("best a 9999\nbest b 9999\nlook\n{stretch}look\nrewind {ticks}\nlook\n{stretch}look\n")
        });
        for looks in sandbox.glasshouse(run, script.concat()).looks().chunks(4) {
            assert_eq!(without_sounds(looks[2].clone()), without_sounds(looks[0].clone()));
            assert_eq!(looks[3], looks[1]);
        }
    });
}

/// What a save has of a story's progress, or of the deal and the number of moves that settle all that is hidden.
fn saved_game(save: &str) -> Value {
    let core = &serde_json::from_str::<Value>(save).unwrap()["core"];
    let history = &core["match"]["history"];
    match history["moves"].as_array().zip(history["moves_before"].as_u64()) {
        Some((moves, before)) => json!([core["options"], core["match"]["seed"], before + moves.len() as u64]),
        None => json!(["language", "scene", "variables", "inventory", "scripts", "over"].map(|key| &core[key])),
    }
}

#[test]
fn a_replay_matches_even_through_rewinds_loads_and_menus() {
    for_every_cartridge_and_seed(|sandbox, run, monkey| {
        let [first, (second, ticks), third, fourth] = [(); 4].map(|()| monkey.stretch(150));
        let jumps =
            format!("{}save it.json\n{second}rewind {}\n{}load it.json\n{}", first.0, ticks / 2, third.0, fourth.0);
        let menus = format!(
            "{}press menu\nwait 50\npress menu\n{second}hold rewind\nwait 30\nrelease rewind\n{}",
            first.0, third.0
        );
        for (flags, script) in [("", jumps), ("--console", menus)] {
            let ending = "look\nsave end.json";
            let end = || std::fs::read_to_string(sandbox.path("end.json")).unwrap();
            let played = sandbox.glasshouse(&format!("{run} {flags} --record it.play"), script + ending).looks();
            let played_to = end();
            // The replay brings its own seed.
            let unseeded = run.split(" --seed").next().unwrap();
            let replay = std::fs::read_to_string(sandbox.path("it.play")).unwrap();
            let is_of_moves = replay.contains("\nreplay 2 ");
            let replayed = sandbox.glasshouse(unseeded, replay + ending).looks();
            if is_of_moves {
                let game = |look: &Value, save: &str| (look["tick"].clone(), game_in(&look["state"]), saved_game(save));
                assert_eq!(game(&replayed[0], &end()), game(&played[0], &played_to));
                continue;
            }
            for key in ["tick", "lit", "cells", "state"] {
                assert_eq!(replayed[0][key], played[0][key]);
            }
            let machine = |json: String| {
                let mut save: Value = serde_json::from_str(&json).unwrap();
                save.as_object_mut().unwrap().remove("saved");
                save
            };
            assert_eq!(machine(end()), machine(played_to));
        }
    });
}

#[test]
fn random_buttons_in_the_menus_break_nothing_and_leave_a_way_out() {
    for_every_cartridge_and_seed(|sandbox, run, monkey| {
        let buttons = ["down", "down", "down", "up", "left", "right", "a", "a", "b", "menu", "game-a", "rewind"];
        // These are a cartridge's own tests, or the Open page would wander through the machine's folders.
        let cartridge = run.split_whitespace().nth(1).unwrap();
        sandbox.glasshouse(&format!("new copy --from {cartridge}"), "").succeeded();
        std::fs::remove_dir_all(sandbox.path("copy/tests")).ok();
        let way_out = format!("wait 400\n{}", "press b\n".repeat(8));
        // In parts, each far inside the time that a cartridge's test may take.
        for part in 0..3 {
            let presses = String::from_iter((0..500).map(|_| format!("press {}\n", monkey.one_of(&buttons))));
            let script = format!("# run: --console\n{presses}{way_out}expect menu.rows.0 x");
            sandbox.write(&format!("copy/tests/monkey-{part}.play"), script);
        }
        // With every page closed there are either no rows, or the shelf's.
        let errors = sandbox.glasshouse("check copy", "").errors;
        let is_out = |line: &&str| line.contains("in a list of 0") || line.contains("but it is \"Green House\"");
        assert_eq!(errors.lines().filter(is_out).count(), 3, "{errors}");
        std::fs::remove_dir_all(sandbox.path("copy")).unwrap();
    });
}
