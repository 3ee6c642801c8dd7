//! What loading costs: how long each hostile cartridge takes to be refused and in how much memory,
//! and the same for 200 overlays. `cargo bench --bench loading` exits with 1 if a target is missed. Linux only.

#[allow(dead_code)]
#[path = "../tests/cli/hostile.rs"]
mod hostile;

use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use image::{Rgba, RgbaImage};

const MOST_SECONDS: f64 = 2.0;
const MOST_MEGABYTES: f64 = 256.0;

/// Seconds and peak resident megabytes.
fn measure(folder: &Path, arguments: &str, expected_status: i32) -> (f64, f64) {
    let start = Instant::now();
    let mut command = Command::new(env!("CARGO_BIN_EXE_glasshouse"));
    let mut child = command.args(arguments.split(' ')).current_dir(folder).stderr(Stdio::null()).spawn().unwrap();
    let mut peak_kib: f64 = 0.0;
    loop {
        // The kernel keeps the high-water mark, so only the last half millisecond can be missed.
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let mark = status.split_once("VmHWM:").and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok());
        peak_kib = peak_kib.max(mark.unwrap_or(0.0));
        if let Some(status) = child.try_wait().unwrap() {
            assert_eq!(status.code(), Some(expected_status), "{arguments}");
            return (start.elapsed().as_secs_f64(), peak_kib * 1024.0 / 1e6);
        }
        thread::sleep(Duration::from_micros(500));
    }
}

/// Loads them and takes a screenshot. Uncropped, their masks alone would take 415 MB.
fn many_overlays(folder: &Path) -> (f64, f64) {
    fs::create_dir_all(folder.join("many/art")).unwrap();
    let manifest = "format = 1\nid = 'many'\ntitle = 'Many'\ncore = 'script'\n[[overlays]]\nfolder = 'art'";
    for (name, text) in [("many/cartridge.toml", manifest), ("many/main.rhai", ""), ("shot.play", "screenshot a.png")] {
        fs::write(folder.join(name), text).unwrap();
    }
    for number in 0..200 {
        let is_ink = |x: u32, y: u32| (x / 96, y / 108) == (number % 20, number / 20);
        let overlay = RgbaImage::from_fn(1920, 1080, |x, y| Rgba([0, 0, 0, if is_ink(x, y) { 255 } else { 0 }]));
        overlay.save(folder.join(format!("many/art/{number}.png"))).unwrap();
    }
    measure(folder, "run many --script shot.play", 0)
}

fn main() -> ExitCode {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("wait.play"), "wait 600").unwrap();
    let (seconds, megabytes) = many_overlays(folder.path());
    println!("200 overlays of 1920x1080 are drawn in {seconds:.2} s and {megabytes:.0} MB");
    let (mut count, mut slowest, mut largest) = (0, 0.0_f64, 0.0_f64);
    for trap in [hostile::scripts, hostile::drawings, hostile::files].into_iter().flat_map(|traps| traps()) {
        fs::write(folder.path().join("trap.zip"), &trap.zip).unwrap();
        let [run, check] =
            ["run trap.zip --script wait.play", "check trap.zip"].map(|arguments| measure(folder.path(), arguments, 1));
        let (seconds, megabytes) = (run.0.max(check.0), run.1.max(check.1));
        println!("{:<40}{seconds:>6.2} s{megabytes:>6.0} MB", trap.name);
        (count, slowest, largest) = (count + 1, slowest.max(seconds), largest.max(megabytes));
    }
    let met = slowest < MOST_SECONDS && largest < MOST_MEGABYTES;
    let verdict = if met { "met" } else { "MISSED" };
    println!(
        "the worst of {count}: {slowest:.2} s and {largest:.0} MB; \
         target under {MOST_SECONDS} s and {MOST_MEGABYTES} MB: {verdict}"
    );
    if met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
