//! What is around the chip: its piezo, its switches and its clock.

use serde_json::Value;

use crate::sandbox::Sandbox;
use crate::sets::{self, Files, as_known_dumps, text};

/// The first steps of a page, in the order that they run.
const STEPS: [usize; 10] = [0x00, 0x20, 0x30, 0x38, 0x3C, 0x3E, 0x1F, 0x2F, 0x37, 0x3B];

/// It is put where an SM510 or SM511 starts, and then stands still.
pub fn program(code: &[u8]) -> Vec<u8> {
    let (mut program, stand_still) = (vec![0; 4096], 0x80 | STEPS[code.len()] as u8);
    code.iter().chain([&stand_still]).zip(STEPS).for_each(|(&byte, step)| program[0xDC0 + step] = byte);
    program
}

fn with_a_set(files: &Files) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("set.zip", sets::zip(files));
    sandbox
}

fn looks(sandbox: &Sandbox, flags: &str, script: &str) -> Vec<Value> {
    let outcome = sandbox.glasshouse(&format!("run set.zip {flags}"), script);
    let looks =
        Vec::from_iter(outcome.output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["state"].take()));
    assert_eq!(looks.len(), script.matches("look").count(), "{}", outcome.errors);
    looks
}

/// When each cycle of the wave begins, in seconds.
fn rising_edges(files: &Files) -> Vec<f64> {
    let sandbox = with_a_set(files);
    looks(&sandbox, "--wav it.wav", "wait 60\nlook");
    let heard: Vec<i16> =
        hound::WavReader::open(sandbox.path("it.wav")).unwrap().samples().map(Result::unwrap).collect();
    let is_an_edge = |&at: &usize| heard[at] >= 1000 && heard[at - 1] < 1000;
    (1..heard.len()).filter(is_an_edge).map(|at| at as f64 / 48_000.0).collect()
}

#[test]
fn the_sm510s_tone_is_4096_hz_and_a_pin_that_stays_high_is_silent() {
    let raise_r1 = program(&[0x21, 0x61]);
    assert!((4090..=4096).contains(&rising_edges(&sets::files("gnw_ghouse", &raise_r1, &[])).len()));
    assert_eq!(rising_edges(&sets::files("tgaunt", &raise_r1, &[])).len(), 1);
}

#[test]
fn a_melody_has_its_pitches_and_its_timing() {
    // A long rest, a long A6, a short rest and a short A5.
    let edges = rising_edges(&sets::files("gnw_smb", &program(&[0x60, 0x31]), &[0x20, 0x35, 0x00, 0x05]));
    let notes = Vec::from_iter(edges.chunk_by(|one, next| next - one < 0.01));
    assert_eq!(notes.len(), 2);
    for (note, (start, end, hertz)) in
        notes.into_iter().zip([(0.125, 0.25, 65_536.0 / 37.0), (0.3125, 0.375, 32_768.0 / 37.0)])
    {
        let (first, last) = (note[0], note[note.len() - 1]);
        let heard = (note.len() - 2) as f64 / (last - note[1]);
        assert!(
            (first - start).abs() < 0.002 && (last - end).abs() < 0.002 && (heard / hertz - 1.0).abs() < 0.005,
            "{first} {last} {heard}"
        );
    }
}

#[test]
fn a_switch_is_an_option() {
    // Only if pin B is low does the SC run.
    let sandbox = with_a_set(&sets::files("gnw_ghouse", &program(&[0x51, 0x67]), &[]));
    let carry = |flags: &str| looks(&sandbox, flags, "wait 1\nlook")[0]["c"].clone();
    assert_eq!(["", "--set invincibility=on", "--set increase-score=on"].map(carry), [0, 1, 0]);
}

#[test]
fn the_time_is_written_only_into_a_known_program() {
    let script = "wait 40\nlook\nclock 22:47\nwait 1\nlook\nclock 00:05\nwait 1\nlook";
    let times = |files: &Files| {
        Vec::from_iter(looks(&with_a_set(files), "", script).iter().map(|state| text(&state["ram"])[20..26].to_owned()))
    };
    let files = sets::files("gnw_ghouse", &program(&[]), &[]);
    assert_eq!(times(&files), ["000000"; 3]);
    assert_eq!(times(&as_known_dumps("gnw_ghouse", files)), ["920000", "904700", "120500"]);
}
