//! What Green House and the shelf cost: `cargo bench --bench cost`. It exits with 1 if a target is missed.

mod figures;
#[cfg(target_os = "linux")]
mod window;

use std::process::ExitCode;
use std::time::Instant;

use assert_cmd::Command;

use self::figures::{Target, report};
#[cfg(target_os = "linux")]
use self::window::{megabytes, percent_of_a_core, stage};

const ROUNDS: usize = 3;
const TICKS: u32 = 1_000_000;

/// Launch and reading the script are counted too.
fn ticks_a_second(script: &str) -> f64 {
    let start = Instant::now();
    Command::new(env!("CARGO_BIN_EXE_glasshouse")).args(["run", "green-house"]).write_stdin(script).assert().success();
    f64::from(TICKS) / start.elapsed().as_secs_f64()
}

/// A round of the garden, spraying at all six places.
const ROUND_OF_KEYS: &str =
    "left a left a right right right a right a left left down down down left a right right a left up up up";

fn run_without_a_window() -> bool {
    let presses = ROUND_OF_KEYS.split(' ').cycle().take(TICKS as usize / 12);
    let busy: String = presses.map(|button| format!("press {button}\nwait 10\n")).collect();
    let scripts = [
        ("run, the clock with self-play (ticks/s)", format!("wait {TICKS}")),
        ("run, Game A, five presses a second", format!("press game-a\n{busy}")),
    ];
    let met = scripts.map(|(name, script)| {
        report(name, (0..ROUNDS).map(|_| ticks_a_second(&script)).collect(), Target::AtLeast(200_000.0))
    });
    met == [true; 2]
}

/// Percent of one core over ten seconds, from two seconds after `steps`, with a sound card and a pad.
#[cfg(target_os = "linux")]
fn rest_in_a_window(steps: &str) -> f64 {
    let mut stage = stage::Stage::new("1280x1200");
    let rigs = [&stage::rig("with-audio-capture"), "heard.wav", &stage::rig("with-gamepads"), ".", "plug 1"];
    stage.launch(&[&rigs[..], &[stage::GLASSHOUSE, "play", "green-house"]].concat());
    stage.xdotool(&format!("sleep 2 {steps} sleep 2"));
    percent_of_a_core(&stage, "sleep 10")
}

/// Seconds from the launch to the first picture of a shelf that has `count` more cartridges.
#[cfg(target_os = "linux")]
fn open_the_shelf(count: usize) -> f64 {
    let mut stage = stage::Stage::new("1600x1000");
    for number in 0..count {
        assert!(stage.glasshouse(&format!("new home/cartridges/game-{number}")).1);
    }
    let start = Instant::now();
    stage.launch(&[stage::GLASSHOUSE]);
    stage::eventually("the shelf shows", || (stage.capture((300, 300))[(280, 280)].0 != [0; 3]).then_some(()));
    start.elapsed().as_secs_f64()
}

/// Percent of one core, and peak resident megabytes, with sound playing and every effect on.
#[cfg(target_os = "linux")]
fn play_in_a_window() -> (f64, f64) {
    let mut stage = stage::Stage::new("1280x1200");
    let play = ["play", "green-house", "--size", "820x1100", "--renderer", "software", "--seed", "1"];
    stage.launch(&[&[&stage::rig("with-audio-capture"), "heard.wav", stage::GLASSHOUSE], &play[..]].concat());
    stage.xdotool("sleep 1 key 1 sleep 1");
    let key = |button: &str| if button == "a" { "space".to_owned() } else { button[..1].to_uppercase() + &button[1..] };
    let presses = ROUND_OF_KEYS.split(' ').cycle().take(100);
    let presses: String =
        presses.map(|button| format!("keydown {0} sleep 0.06 keyup {0} sleep 0.12 ", key(button))).collect();

    let percent = percent_of_a_core(&stage, &presses);
    let peak = megabytes(&stage.process_file("status"), "VmHWM:");
    stage.quit();
    (percent, peak)
}

fn main() -> ExitCode {
    #[allow(unused_mut)]
    let mut met = run_without_a_window();
    #[cfg(target_os = "linux")]
    {
        let (percent, megabytes) = (0..ROUNDS).map(|_| play_in_a_window()).unzip();
        met &= report("window in play, percent of one core", percent, Target::Under(3.0));
        met &= report("window in play, peak memory (MB)", megabytes, Target::Under(40.0));
        for (name, steps) in [
            ("paused, percent of one core", "key 1 sleep 1 key Escape"),
            ("hidden in a game, percent of one core", "key 1 sleep 1 windowunmap WINDOW"),
            ("hidden on the clock, percent of one core", "windowunmap WINDOW"),
        ] {
            met &= report(name, (0..ROUNDS).map(|_| rest_in_a_window(steps)).collect(), Target::Under(0.2));
        }
        for count in [0, 500] {
            let name = format!("shelf with {count} more, to its picture (s)");
            met &= report(&name, (0..ROUNDS).map(|_| open_the_shelf(count)).collect(), Target::Under(0.5));
        }
    }
    if met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
