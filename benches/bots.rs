//! The board games' speed, their bots' strength and their arenas' fairness: `cargo bench --bench bots`.
//! It takes about ten minutes on two cores, and exits with 1 if a target is missed.

mod figures;

use std::process::ExitCode;
use std::time::Instant;

use assert_cmd::Command;
use glasshouse::{Cartridge, Input, Machine, Setup};
use serde_json::Value;

use self::figures::{Target, report};

const GAME: &str = "robot-killer-arena";
const ARENAS: [&str; 6] = ["sandpit", "power-station", "assembly-line", "crossfire", "scrapheap", "random"];
/// What people might take over three actions. It is a guess, and was not measured.
const MINUTES_A_TURN: f64 = 0.5;

fn play_a_match(arguments: &str) -> Value {
    let mut command = Command::new(env!("CARGO_BIN_EXE_glasshouse"));
    let output = command.args(["match", GAME]).args(arguments.split(' ')).assert().success();
    serde_json::from_slice(&output.get_output().stdout).unwrap()
}

fn number(report: &Value, path: &str) -> f64 {
    report.pointer(path).and_then(Value::as_f64).unwrap()
}

fn random_moves_a_second() -> f64 {
    let played = play_a_match("--seats random,random --games 2000 --jobs 1");
    number(&played, "/moves/total") / number(&played, "/seconds")
}

/// Of each move in a game of four on the largest arena.
fn seconds_to_think(seed: u64) -> Vec<f64> {
    let setup = Setup::default().seed(seed).option("menus", "off").option("seats", "hard,hard,hard,hard");
    let mut machine =
        Machine::power_on(&Cartridge::bundled(GAME).unwrap(), &setup.option("arena", "scrapheap")).unwrap();
    let (mut input, mut times) = (Input::default(), Vec::new());
    for tick in 0.. {
        if tick % 600 == 0 && machine.state().unwrap()["over"] == true {
            break;
        }
        let (start, chosen) = (Instant::now(), machine.bot_move());
        times.extend(chosen.iter().map(|_| start.elapsed().as_secs_f64()));
        input.set_move(chosen.as_deref());
        machine.tick(&input).unwrap();
    }
    times
}

fn main() -> ExitCode {
    let speeds = (0..3).map(|_| random_moves_a_second()).collect();
    let mut met = report("random moves a second, on one core", speeds, Target::AtLeast(1e6));
    let times = Vec::from_iter((0..2).flat_map(seconds_to_think));
    let longest = times.iter().copied().fold(0.0, f64::max);
    met &= report("a move of `hard` (s)", times, Target::Under(0.2));
    met &= report("its longest move (s)", vec![longest], Target::Under(0.2));
    for (seats, least) in [("easy,random", 60.0), ("normal,easy", 60.0), ("hard,normal", 60.0), ("hard,random", 95.0)] {
        let played = play_a_match(&format!("--seats {seats} --games 200"));
        let name = format!("{seats} {}, percent", played["intervals_95"][0]);
        met &= report(&name, vec![100.0 * number(&played, "/win_rates/0")], Target::AtLeast(least));
    }
    for arena in ARENAS {
        let played = play_a_match(&format!("--seats normal,normal --games 400 --set arena={arena}"));
        let [first, second] = [0, 1].map(|order| number(&played, &format!("/wins_by_order/{order}")) / 4.0);
        let minutes = number(&played, "/turns/mean") * MINUTES_A_TURN;
        met &= report(&format!("{arena}: better seat (first {first}%)"), vec![first.max(second)], Target::Under(60.0));
        met &= report(&format!("{arena}: minutes"), vec![minutes], Target::Within(15.0, 30.0));
    }
    if met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
