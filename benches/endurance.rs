//! Long games and large ones: `cargo bench --bench endurance [CART]`. It exits with 1 if a target is missed.

mod figures;
mod window;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, ExitCode, Stdio};
use std::time::Instant;

use rand_core::RngCore;
use rand_pcg::Pcg32;
use serde_json::Value;

use self::figures::{Target, report};
use self::window::desktop::GLASSHOUSE;
use self::window::megabytes;

const TICKS: u64 = 10_000_000;
const PLAY: [&str; 8] = ["up", "down", "left", "right", "a", "a", "a", "b"];
const RARE: [&str; 12] =
    ["menu", "menu", "menu", "menu", "game-a", "game-b", "time", "alarm", "reset", "rewind", "slow-motion", "mute"];

/// `glasshouse run`, through a pipe.
struct Run {
    child: Child,
    looks: BufReader<ChildStdout>,
}

impl Run {
    fn new(arguments: &[&str], home: &Path) -> Self {
        let mut command = Command::new(GLASSHOUSE);
        command.arg("run").args(arguments).current_dir(home).env("GLASSHOUSE_HOME", home);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { looks: BufReader::new(child.stdout.take().unwrap()), child }
    }

    fn look_after(&mut self, script: &str) -> Value {
        writeln!(self.child.stdin.as_mut().unwrap(), "{script}\nlook").unwrap();
        let mut line = String::new();
        self.looks.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap_or_else(|_| panic!("it ended, after:\n{script}"))
    }

    fn megabytes(&self, line: &str) -> f64 {
        megabytes(&fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap(), line)
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.child.wait().unwrap();
    }
}

/// Plays ten million ticks of the game, and more in the menus.
/// Gives the megabytes that it grew by after the first million.
fn random_buttons(id: &str, home: &Path) -> f64 {
    let (mut run, mut dice) = (
        Run::new(&[id, "--console", "--set", "menus=on"][..if has_menus(id) { 4 } else { 2 }], home),
        Pcg32::new(1982, 1),
    );
    let mut roll = |sides: usize| dice.next_u32() as usize % sides;
    let (mut look, mut ticks, mut early, mut rounds) = (run.look_after(""), 0, None, 0_u32);
    while ticks < TICKS {
        let is_in_a_menu = look["menu"]["title"] != "";
        let script = match look["menu"]["chosen"].as_str() {
            // It would leave for another cartridge.
            Some("Shelf") => "press down".to_owned(),
            _ if is_in_a_menu => format!("press {}", PLAY[roll(PLAY.len())]),
            _ if roll(8) == 0 => format!("press {}", RARE[roll(RARE.len())]),
            _ => String::from_iter((0..20).map(|_| {
                let (button, held, rest) = (PLAY[roll(PLAY.len())], 1 + roll(4).pow(3), roll(60));
                format!("hold {button}\nwait {held}\nrelease {button}\nwait {rest}\n")
            })),
        };
        let before = std::mem::replace(&mut look, run.look_after(&script))["tick"].as_u64().unwrap();
        ticks += if is_in_a_menu { 0 } else { look["tick"].as_u64().unwrap().saturating_sub(before) };
        rounds += 1;
        if rounds.is_multiple_of(50) {
            // From any screen, B leads back to the game, and the menu opens from there.
            let way_out = format!("wait 400\n{}press menu\nexpect menu.rows.0 Resume\npress b", "press b\n".repeat(8));
            look = run.look_after(&way_out);
        }
        early = early.or_else(|| (ticks >= TICKS / 10).then(|| run.megabytes("RssAnon:")));
    }
    println!("{id}: {:.1} MB after a million ticks, {:.1} MB after ten", early.unwrap(), run.megabytes("RssAnon:"));
    run.megabytes("RssAnon:") - early.unwrap()
}

fn has_menus(id: &str) -> bool {
    let mut command = Command::new(GLASSHOUSE);
    command.args(["run", id, "--set", "menus=on"]).stdin(Stdio::null()).output().unwrap().status.success()
}

/// Seconds and peak megabytes, from the launch.
fn cost(cartridge: &str, script: &str, home: &Path) -> [f64; 2] {
    let (start, mut run) = (Instant::now(), Run::new(&[cartridge], home));
    run.look_after(script);
    [start.elapsed().as_secs_f64(), run.megabytes("VmHWM:")]
}

/// Loads so many segments, lights a tenth of them in turn for a minute, and takes ten pictures.
fn segments(count: u32, home: &Path) -> [f64; 2] {
    let dots =
        (0..count).map(|at| format!("<circle id='s{at}' cx='{}' cy='{}' r='4'/>", 5 + at % 96 * 10, 5 + at / 96 * 10));
    let glass = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 960 600'><g id='segments'>{}</g></svg>",
        String::from_iter(dots)
    );
    let script = format!(
        "fn start() {{ this.at = 0; this.on_step() }}
         fn on_step() {{ this.at = (this.at + 1) % 10; show(all_segments().extract(this.at * {0}, {0})); \
         after(ticks(6), \"step\") }}",
        count / 10
    );
    let manifest = "format = 1\nid = 'dots'\ntitle = 'Dots'\ncore = 'script'\nscreens.main.glass = 'glass.svg'";
    fs::create_dir_all(home.join("dots")).unwrap();
    for (name, text) in [("glass.svg", &*glass), ("main.rhai", &script), ("cartridge.toml", manifest)] {
        fs::write(home.join("dots").join(name), text).unwrap();
    }
    cost("./dots", &"wait 360\nscreenshot dots.png\n".repeat(10), home)
}

fn tenfold(what: &str, measure: impl Fn(u32) -> [f64; 2]) -> bool {
    let rounds = [(); 3].map(|()| [1, 10].map(&measure));
    let [[_, small], [_, large]] = rounds[0];
    println!("{what}: {small:.1} MB, then {large:.1} MB");
    report("  times the time", rounds.iter().map(|[small, large]| large[0] / small[0]).collect(), Target::Under(10.0))
}

fn main() -> ExitCode {
    let (home, only) = (tempfile::tempdir().unwrap(), std::env::args().skip(1).find(|word| !word.starts_with('-')));
    let (home, mut met) = (home.path(), true);
    if only.is_none() {
        met &= tenfold("400 and 4,000 segments", |times| segments(400 * times, home));
        met &= tenfold("an hour and ten of Green House", |times| {
            cost("green-house", &format!("wait {}", 216_000 * times), home)
        });
    }
    let listed =
        String::from_utf8(Command::new(GLASSHOUSE).arg("list").env("GLASSHOUSE_HOME", home).output().unwrap().stdout)
            .unwrap();
    for id in listed
        .lines()
        .filter_map(|line| line.split_whitespace().next())
        .filter(|id| only.as_ref().is_none_or(|only| only == id))
    {
        met &= report("  growth (MB)", vec![random_buttons(id, home)], Target::Under(2.0));
    }
    ExitCode::from(u8::from(!met))
}
