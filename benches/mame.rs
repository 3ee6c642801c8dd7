//! Green House beside MAME, in one sitting: `cargo bench --bench mame`. It exits with 1 if a target is missed.
//! MAME emulates a chip and we run a script, so this compares only what it costs to have such a game on screen.

mod figures;
mod window;

use std::fs::OpenOptions;
use std::io::Write;
use std::process::{Command, ExitCode, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use self::figures::{Target, median, report};
use self::window::desktop::{Desktop, GLASSHOUSE, rig};
use self::window::{Monitor, first_picture, megabytes, percent_of_a_core, processor_time};

const ROUNDS: usize = 5;
const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const MONITOR: &str = "820x1100";
const MAME: &str = "env SDL_AUDIODRIVER=dummy HOME=. /usr/games/mame gnw_ghouse -rompath . -window -nomaximize \
    -resolution 820x1100 -video soft -skip_gameinfo -str 10";
const PLAY: [&str; 7] = [GLASSHOUSE, "play", "green-house", "--size", "820x1100", "--seed", "1"];
const TICKS: u32 = 1_000_000;
/// A round of the garden, spraying at all six places.
const ROUND_OF_KEYS: &str =
    "left a left a right right right a right a left left down down down left a right right a left up up up";

/// Percent of one core, private megabytes and seconds to the first picture.
type Cost = [f64; 3];

fn mame() -> Cost {
    let mut desktop = Desktop::new(MONITOR);
    assert!(Command::new(format!("{ROOT}/benches/mame-standin")).arg(desktop.path("")).status().unwrap().success());
    let launch = first_picture(&mut desktop, &Vec::from_iter(MAME.split_whitespace()), "MAME");
    desktop.xdotool("sleep 2");
    [percent_of_a_core(&desktop, "sleep 6"), megabytes(&desktop.process_file("status"), "RssAnon:"), launch]
}

/// A first launch, with the strip of keys, every effect and a sound card; then five presses a second on a gamepad.
fn glasshouse() -> Cost {
    // The fake devices take their own time to start, so the launch is timed without them.
    let launch = first_picture(&mut Desktop::new(MONITOR), &PLAY, "Glasshouse");
    let mut desktop = Desktop::new(MONITOR);
    let rigs = [&rig("with-audio-capture"), "heard.wav", &rig("with-gamepads"), ".", "plug 1"];
    desktop.launch(&[&rigs[..], &PLAY].concat());
    let mut orders = OpenOptions::new().append(true).create(true).open(desktop.path("orders")).unwrap();
    let mut press = |button: &str, milliseconds: u64| {
        writeln!(orders, "press 1 {button}").unwrap();
        sleep(Duration::from_millis(milliseconds));
    };
    desktop.xdotool("sleep 1");
    press("start", 1000);
    let [used, passed] =
        processor_time(&desktop, || ROUND_OF_KEYS.split(' ').cycle().take(100).for_each(|button| press(button, 180)));
    // The game was really played.
    desktop.wait_for("home/saves/green-house/resume.json", "gardener");
    [100.0 * used / passed, megabytes(&desktop.process_file("status"), "RssAnon:"), launch]
}

/// Milliseconds from each of 40 presses until the gardener darkens at his new place.
fn delays() -> Vec<f64> {
    let mut desktop = Desktop::new(MONITOR);
    desktop.write("home/settings.toml", "format = 1\nshow-keys = false");
    desktop.launch(&PLAY);
    desktop.xdotool("sleep 1 key 1 sleep 0.5");
    let pictures = ["Left", "Right"].map(|key| {
        desktop.xdotool(&format!("key {key} sleep 0.3"));
        desktop.capture((820, 500))
    });
    // The gardener's boots are below all the pests.
    let [left, right] = [[0, 1], [1, 0]].map(|[lit, dark]| {
        let is_his = |&(x, y, pixel): &(u32, u32, &image::Rgb<u8>)| pixel[1] < 50 && pictures[dark][(x, y)][1] > 150;
        pictures[lit].enumerate_pixels().filter(is_his).last().map(|(x, y, _)| [x, y]).unwrap()
    });
    let (monitor, mut keyboard) = (Monitor::of(&desktop), Command::new("xdotool"));
    let mut keyboard = keyboard.arg("-").env("DISPLAY", &desktop.display).stdin(Stdio::piped()).spawn().unwrap();
    let presses = [("Left", left), ("Right", right)].into_iter().cycle().zip(0..40).map(|((key, place), number)| {
        sleep(Duration::from_millis(150 + number));
        let (before, start) = (monitor.brightness(place), Instant::now());
        writeln!(keyboard.stdin.as_mut().unwrap(), "key --delay 0 {key}").unwrap();
        1000.0 * monitor.wait_until(start, |monitor| monitor.brightness(place) < before - 40)
    });
    let delays = presses.collect();
    keyboard.wait().unwrap();
    delays
}

/// The launch and the reading of the script are counted too.
fn times_real_time(script: &str) -> f64 {
    let start = Instant::now();
    assert_cmd::Command::new(GLASSHOUSE).args(["run", "green-house"]).write_stdin(script).assert().success();
    f64::from(TICKS) / 60.0 / start.elapsed().as_secs_f64()
}

fn main() -> ExitCode {
    assert!(Command::new(format!("{ROOT}/scripts/install-packages")).arg("bench").status().unwrap().success());
    let rounds = Vec::from_iter((0..ROUNDS).map(|_| [mame(), glasshouse()]));
    let mut met = true;
    for (at, (what, times)) in
        [("percent of one core", 80.0), ("private MB", 12.0), ("seconds to a picture", 3.0)].into_iter().enumerate()
    {
        let [theirs, ours] = [0, 1].map(|side| median(rounds.iter().map(|round| round[side][at]).collect()));
        println!("{what}: MAME {theirs:.3}, Glasshouse {ours:.3}");
        met &= report(
            "  times less",
            rounds.iter().map(|[theirs, ours]| theirs[at] / ours[at]).collect(),
            Target::AtLeast(times),
        );
    }
    met &= report("a key to a changed picture (ms)", delays(), Target::Under(1000.0 / 60.0));
    let presses = ROUND_OF_KEYS.split(' ').cycle().take(TICKS as usize / 12);
    let busy = String::from_iter(presses.map(|button| format!("press {button}\nwait 10\n")));
    for (name, script) in [
        ("the clock's self-play", format!("wait {TICKS}")),
        ("Game A, five presses a second", format!("press game-a\n{busy}")),
    ] {
        met &= report(
            &format!("run, {name} (x)"),
            (0..ROUNDS).map(|_| times_real_time(&script)).collect(),
            Target::AtLeast(5000.0),
        );
    }
    ExitCode::from(u8::from(!met))
}
