//! The same programs here and in MAME, in one sitting: `cargo bench --bench chips`.
//! It exits with 1 if a target is missed.

mod figures;
#[path = "../tests/sm5xx/made_up_artwork.rs"]
mod made_up_artwork;
#[path = "../tests/sm5xx/programs.rs"]
mod programs;
#[path = "../tests/sm5xx/sets.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod sets;
mod window;

use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Instant;

use self::figures::{Target, median, report};
use self::window::desktop::{Desktop, GLASSHOUSE, rig};
use self::window::{first_picture, megabytes, percent_of_a_core};

const ROUNDS: usize = 5;
const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const MONITOR: &str = "820x1100";
const MAME: &str = "env SDL_AUDIODRIVER=dummy HOME=. /usr/games/mame -rompath roms -artpath artwork -skip_gameinfo";
const IN_A_WINDOW: &str = "gnw_ghouse -window -nomaximize -resolution 820x1100 -video soft -str 12";
const AT_ITS_BEST: &str = "-video none -sound none -nothrottle -frameskip 10 -str";
const PLAY: [&str; 5] = [GLASSHOUSE, "play", "roms/gnw_ghouse", "--size", MONITOR];
/// One for each chip.
const SETS: [&str; 4] = ["gnw_ball", "gnw_ghouse", "gnw_smb", "nsmb3"];

/// Seconds of the game for each that passes. The launch is left out, by taking a short run from a long one.
fn times_real_time(seconds: u32, run: impl Fn(u32)) -> f64 {
    let [short, long] = [2, 2 + seconds].map(|seconds| {
        let start = Instant::now();
        run(seconds);
        start.elapsed().as_secs_f64()
    });
    f64::from(seconds) / (long - short)
}

/// MAME's and ours. The program runs every instruction at random, never halts,
/// and changes the glass and the sound all the time.
fn with_no_window(set: &str) -> [f64; 2] {
    let (work, chip) = (tempfile::tempdir().unwrap(), sets::text(&sets::handheld(set)["chip"]));
    let files = sets::files(set, &programs::program(chip, 0), &programs::Dice::new(0).bytes(256));
    let folder = sets::write_a_folder(&work.path().join("roms").join(set), &files);
    let mame = |seconds: u32| {
        let line = format!("SDL_VIDEODRIVER=dummy {MAME} {set} {AT_ITS_BEST} {seconds}");
        assert!(Command::new("env").args(line.split(' ')).current_dir(&work).output().unwrap().status.success());
    };
    let ours = |seconds: u32| {
        assert_cmd::Command::new(GLASSHOUSE)
            .arg("run")
            .arg(&folder)
            .write_stdin(format!("wait {}", seconds * 60))
            .assert()
            .success();
    };
    [times_real_time(200, mame), times_real_time(5000, ours)]
}

fn with_the_stand_in() -> Desktop {
    let desktop = Desktop::new(MONITOR);
    assert!(
        Command::new(Path::new(ROOT).join("benches/mame-standin"))
            .arg(desktop.path("roms"))
            .status()
            .unwrap()
            .success()
    );
    desktop
}

/// Percent of one core, and private megabytes.
fn in_a_window(command: &[&str], window: &str) -> [f64; 2] {
    let mut desktop = with_the_stand_in();
    first_picture(&mut desktop, command, window);
    desktop.xdotool("sleep 2");
    [percent_of_a_core(&desktop, "sleep 6"), megabytes(&desktop.process_file("status"), "RssAnon:")]
}

/// A drawing of 1.2 MB, and artwork that is 4,000 pixels wide.
fn heavy_zips() -> [(&'static str, Vec<u8>); 2] {
    let mut files = sets::files("gnw_smb", &programs::program("sm511", 2), &[]);
    files[2].1 = made_up_artwork::heavy_drawing(&sets::segment_names("sm511")[..128], [1920, 1185]);
    [("roms", sets::zip(&files)), ("artwork", sets::zip(&made_up_artwork::heavy_artwork(4000)))]
}

/// Seconds to the first picture, and private megabytes after it.
fn with_artwork(zips: &[(&str, Vec<u8>)], command: &str, window: &str) -> [f64; 2] {
    let mut desktop = Desktop::new("1280x900");
    for (folder, zip) in zips {
        sets::write_a_folder(&desktop.path(folder), &vec![("gnw_smb.zip".to_owned(), zip.clone())]);
    }
    let launch = first_picture(&mut desktop, &Vec::from_iter(command.split(' ')), window);
    desktop.xdotool("sleep 3");
    [launch, megabytes(&desktop.process_file("status"), "RssAnon:")]
}

/// Each pair is MAME's figure and ours.
fn compare(what: &str, pairs: &[[f64; 2]], ratio: fn([f64; 2]) -> f64, target: f64) -> bool {
    let [theirs, ours] = [0, 1].map(|side| median(pairs.iter().map(|pair| pair[side]).collect()));
    println!("{what}: MAME {theirs:.3}, Glasshouse {ours:.3}");
    report("  times better", pairs.iter().copied().map(ratio).collect(), Target::AtLeast(target))
}

fn main() -> ExitCode {
    assert!(Command::new(format!("{ROOT}/scripts/install-packages")).arg("bench").status().unwrap().success());
    let (mut met, less): (bool, fn([f64; 2]) -> f64) = (true, |[theirs, ours]| theirs / ours);
    for set in SETS {
        let pairs = Vec::from_iter((0..ROUNDS).map(|_| with_no_window(set)));
        met &= compare(&format!("{set} with no window, times real time"), &pairs, |[theirs, ours]| ours / theirs, 30.0);
    }
    let (mame, sound) = (format!("{MAME} {IN_A_WINDOW}"), rig("with-audio-capture"));
    let (mame, ours) = (Vec::from_iter(mame.split(' ')), [&[&sound, "heard.wav"], &PLAY[..]].concat());
    let rounds = Vec::from_iter((0..ROUNDS).map(|_| [in_a_window(&mame, "MAME"), in_a_window(&ours, "Glasshouse")]));
    for (at, (what, target)) in [("percent of one core", 30.0), ("private MB", 10.0)].into_iter().enumerate() {
        met &= compare(what, &Vec::from_iter(rounds.iter().map(|round| round.map(|side| side[at]))), less, target);
    }
    let mame = format!("{MAME} gnw_smb -window -nomaximize -resolution 1280x900 -video soft -str 12");
    let (ours, zips) = (format!("{GLASSHOUSE} play roms/gnw_smb.zip --size 1280x900"), heavy_zips());
    let rounds = Vec::from_iter(
        (0..ROUNDS).map(|_| [with_artwork(&zips, &mame, "MAME"), with_artwork(&zips, &ours, "Glasshouse")]),
    );
    for (at, (what, target)) in
        [("with artwork, seconds to a picture", 1.0), ("with artwork, private MB", 10.0)].into_iter().enumerate()
    {
        met &= compare(what, &Vec::from_iter(rounds.iter().map(|round| round.map(|side| side[at]))), less, target);
    }
    ExitCode::from(u8::from(!met))
}
