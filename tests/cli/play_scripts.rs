use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

#[test]
fn look_gives_the_tick_the_glass_the_sounds_since_the_last_look_and_the_state() {
    let looks = Sandbox::new().green_house("press game-a\nlook\nlook").looks();
    let flowers = ["bottom.left", "bottom.right", "top.left", "top.right"].map(|at| format!("flower.{at}.alive"));
    let zero = ["a", "b", "c", "d", "e", "f"].map(|bar| format!("score.3.{bar}"));
    let lit = [&["cat.asleep".to_owned()][..], &flowers, &["game.a".into(), "gardener.2".into()], &zero].concat();
    let state = json!({"mode": "a", "score": 0, "misses": 0, "over": false, "won": false, "playing": true});
    let expected =
        json!({"tick": 2, "lit": lit, "cells": {}, "text": [], "sounds": ["start"], "state": state, "moves": []});
    assert_eq!(looks[0], expected);
    assert_eq!(looks[1]["sounds"], json!([]));
}

#[test]
fn a_program_can_play_through_a_pipe() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_glasshouse"))
        .args(["run", "green-house"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for tick in [5, 10] {
        writeln!(input, "wait 5\nlook").unwrap();
        assert_eq!(serde_json::from_str::<Value>(&answers.next().unwrap().unwrap()).unwrap()["tick"], tick);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_script_as_people_type_and_save_it_plays_like_a_clean_one() {
    let clean = "press game-a\npress left 1\nwait 200\nexpect lit gardener.1\nexpect mode a\nexpect over false\nlook\n";
    let utf16 = [0xFEFF].into_iter().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let variants: [Vec<u8>; 7] = [
        format!("\u{feff}{clean}").into(),
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        clean.to_uppercase().into(),
        clean.replace(' ', " \t\u{a0}").replace('\n', "  # why\n\n ").into(),
        format!("# café\n{}", clean.trim_end()).into(),
        utf16,
    ];
    let sandbox = Sandbox::new();
    let expected = sandbox.green_house(clean).looks();
    for variant in variants {
        assert_eq!(sandbox.green_house(variant).looks(), expected);
    }
}

#[test]
fn a_hash_inside_a_files_name_is_part_of_the_name() {
    let sandbox = Sandbox::new();
    sandbox.green_house("wait 1#tick\nsave a#1.json # first\nsave \"a #2.json\"").succeeded();
    assert!(sandbox.path("a#1.json").exists() && sandbox.path("a #2.json").exists());
}

#[test]
fn a_bad_line_is_refused_with_its_file_line_and_cause() {
    let long = "x".repeat(5000);
    let cases = [
        ("pres a", "did you mean `press`"),
        ("press", "write `press BUTTON [SEAT]`"),
        ("press gamea", "did you mean `game-a`"),
        ("hold a 7", "seats are numbered from 1 to 6"),
        ("wait -1", "not a whole number of ticks"),
        ("wait 99999999999999999999", "from 0 to 100000000"),
        ("clock 24:00", "from 00:00 to 23:59"),
        ("pointer left", "pointer down|up"),
        ("point gardner.1", "did you mean `gardener.1`"),
        ("move e4", "has none"),
        ("expect dark gardener.2", "expected gardener.2 to be dark, but it is lit"),
        ("expect lit gardener.1", "expected gardener.1 to be lit, but it is dark"),
        ("expect dark gardner.1", "there is no segment"),
        ("expect score 5", "expected score to be 5, but it is 0"),
        ("expect mode b", "but it is \"a\""),
        ("expect scor 0", "did you mean `score`"),
        ("expect score.0 0", "has no part"),
        ("rewind 3", "the record goes back 2"),
        ("load absent.json", "absent.json"),
        ("save absent/game.json", "cannot be written"),
        ("screenshot picture.gif", "FILE.png"),
        (&long, "at most 4096 bytes"),
    ];
    let sandbox = Sandbox::new();
    for (line, cause) in cases {
        sandbox.write("bad.play", format!("press game-a\n\n{line}\n"));
        sandbox.glasshouse("run green-house --script bad.play", "").refused(&["bad.play:3: ", cause]);
    }
}

#[test]
fn seats_and_the_pointer_reach_a_script_however_short_the_press() {
    let sandbox = Sandbox::with_lamp(
        r#"fn start() { this.log = [] }
        fn on_press(button) { this.log.push(`${button} ${seat()}`) }
        fn on_pointer_down(name) { this.log.push(`down ${name}`) }
        fn on_pointer_up(name) { this.log.push(`up ${name}`) }
        fn report() { #{ log: this.log } }"#,
    );
    let script =
        "press a 3\npress menu\npoint one\npointer down\npoint two\npointer up\nwait 2\nexpect log.0 a 3\nlook";
    let looks = sandbox.glasshouse("run lamp", script).looks();
    assert_eq!(looks[0]["state"], json!({"log": ["a 3", "down one", "up two"], "over": false}));
}

#[test]
fn a_pasted_line_or_a_time_in_another_style_is_refused_with_its_cause() {
    for (line, cause) in [("```play", "backticks"), ("\u{1B}[32mlook", "colour codes"), ("clock 8:30 pm", "HH:MM")] {
        Sandbox::with_lamp("").glasshouse("run lamp", line).refused(&[cause]);
    }
}
