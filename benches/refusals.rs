//! How long each hostile cartridge takes to be refused, and in how much memory:
//! `cargo bench --bench refusals`. It exits with 1 if a target is missed. Linux only.

#[allow(dead_code)]
#[path = "../tests/cli/hostile.rs"]
mod hostile;

use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

const MOST_SECONDS: f64 = 2.0;
const MOST_MEGABYTES: f64 = 256.0;

/// Seconds and peak resident megabytes.
fn measure(folder: &Path, arguments: &str) -> (f64, f64) {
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
            assert_eq!(status.code(), Some(1), "`{arguments}` did not refuse it");
            return (start.elapsed().as_secs_f64(), peak_kib * 1024.0 / 1e6);
        }
        thread::sleep(Duration::from_micros(500));
    }
}

fn main() -> ExitCode {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("wait.play"), "wait 600").unwrap();
    let (mut count, mut slowest, mut largest) = (0, 0.0_f64, 0.0_f64);
    for trap in [hostile::scripts, hostile::drawings, hostile::files].into_iter().flat_map(|traps| traps()) {
        fs::write(folder.path().join("trap.zip"), &trap.zip).unwrap();
        let [run, check] =
            ["run trap.zip --script wait.play", "check trap.zip"].map(|arguments| measure(folder.path(), arguments));
        let (seconds, megabytes) = (run.0.max(check.0), run.1.max(check.1));
        println!("{:<40}{seconds:>6.2} s{megabytes:>6.0} MB", trap.name);
        (count, slowest, largest) = (count + 1, slowest.max(seconds), largest.max(megabytes));
    }
    let met = slowest < MOST_SECONDS && largest < MOST_MEGABYTES;
    let verdict = if met { "met" } else { "MISSED" };
    println!(
        "the worst of {count}: {slowest:.2} s and {largest:.0} MB; target under {MOST_SECONDS} s and {MOST_MEGABYTES} MB: {verdict}"
    );
    if met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
