//! The board games' speed, their bots' strength and their arenas' fairness: `cargo bench --bench bots [GAME]`.
//! Each game takes about a quarter of an hour on two cores. It exits with 1 if a target is missed.

mod figures;

use std::process::ExitCode;
use std::time::Instant;

use assert_cmd::Command;
use glasshouse::{Cartridge, Input, Machine, Setup};
use serde_json::Value;

use self::figures::{Target, report};

const ROBOTS: &str = "robot-killer-arena";
const CATS: &str = "cat-arena";
const HEROES: [&str; 5] = ["archer", "friar", "mage", "pirate", "rogue"];
const MAPS: [&str; 4] = ["cellar", "lily-pond", "rooftops", "rose-garden"];
const EVOLUTION: &str = "evolution";
const KITES: &str = "kite-hill";
const ARENAS: [&str; 6] = ["sandpit", "power-station", "assembly-line", "crossfire", "scrapheap", "random"];
const LEVELS: [&str; 4] = ["random", "easy", "normal", "hard"];
const KITS: [&str; 4] = ["beginner", "gunner", "acrobat", "random"];
/// Robot Killer Arena's. The other games have no limit, and are held to this one.
const LAST_ROUND: f64 = 200.0;
/// What people might take over three actions. It is a guess, and was not measured.
const MINUTES_A_TURN: f64 = 0.5;

fn play_a_match(game: &str, arguments: &str) -> Value {
    let mut command = Command::new(env!("CARGO_BIN_EXE_glasshouse"));
    let output = command.args(["match", game]).args(arguments.split(' ')).assert().success();
    serde_json::from_slice(&output.get_output().stdout).unwrap()
}

fn number(report: &Value, path: &str) -> f64 {
    report.pointer(path).and_then(Value::as_f64).unwrap()
}

/// Three runs of two-player games on one core. `count` is the path of what is counted.
fn random_play_a_second(game: &str, games: u32, count: &str) -> Vec<f64> {
    let runs = (0..3).map(|_| play_a_match(game, &format!("--seats random,random --games {games} --jobs 1")));
    runs.map(|played| number(&played, count) / number(&played, "/seconds")).collect()
}

/// Of each move in a game of bots.
fn seconds_to_think(cartridge: &Cartridge, setup: Setup) -> Vec<f64> {
    let mut machine = Machine::power_on(cartridge, &setup.option("menus", "off")).unwrap();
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

fn thinks_quickly(game: &str, (option, value): (&str, &str)) -> bool {
    let cartridge = Cartridge::bundled(game).unwrap();
    [("hard", 0.2), ("master", 1.0)].into_iter().fold(true, |met, (level, most)| {
        let setup = Setup::default().option("seats", &[level; 4].join(",")).option(option, value);
        let times = Vec::from_iter((0..2).flat_map(|seed| seconds_to_think(&cartridge, setup.clone().seed(seed))));
        let longest = times.iter().copied().fold(0.0, f64::max);
        met & report(&format!("a move of `{level}` (s)"), times, Target::Under(most))
            & report("its longest move (s)", vec![longest], Target::Under(most))
    })
}

fn master_beats_hard(game: &str) -> bool {
    let played = play_a_match(game, "--games 400 --seats master,hard");
    let name = format!("master,hard {}, percent", played["intervals_95"][0]);
    report(&name, vec![100.0 * number(&played, "/win_rates/0")], Target::AtLeast(65.0))
}

/// Each match has its seats, and the percentage that the first must win.
fn wins_enough(game: &str, flags: &str, matches: &[(&str, f64)]) -> bool {
    matches.iter().fold(true, |met, &(seats, least)| {
        let played = play_a_match(game, &format!("--games 200 --seats {seats}{flags}"));
        let name = format!("{seats}{flags} {}, percent", played["intervals_95"][0]);
        met & report(&name, vec![100.0 * number(&played, "/win_rates/0")], Target::AtLeast(least))
    })
}

/// Each level against itself and each other, with every count of seats. The two take alternate seats.
fn tables(levels: &[&str], most_seats: usize) -> Vec<String> {
    let pairs = (0..levels.len()).flat_map(|one| (one..levels.len()).map(move |other| [levels[one], levels[other]]));
    let seats = |pair: [&str; 2], count: usize| Vec::from_iter(pair.into_iter().cycle().take(count)).join(",");
    pairs.flat_map(|pair| (2..=most_seats).map(move |count| seats(pair, count))).collect()
}

/// `hard` takes far longer over a game than the rest.
fn games_for(seats: &str) -> u32 {
    if seats.contains("hard") { 8 } else { 100 }
}

/// A figure for each arena, over all the kits. It is the worst that must meet the target.
fn robots_never_stall() -> bool {
    tables(&LEVELS, 4).into_iter().fold(true, |met, seats| {
        let games = games_for(&seats) / KITS.len() as u32;
        let percent = |arena: &str| {
            let flags = |kit: &str| format!("--seats {seats} --games {games} --set arena={arena} --set kit={kit}");
            let stalled = KITS.map(|kit| number(&play_a_match(ROBOTS, &flags(kit)), "/out_of_rounds"));
            100.0 * stalled.iter().sum::<f64>() / f64::from(games * KITS.len() as u32)
        };
        let worst = ARENAS.map(percent).into_iter().fold(0.0, f64::max);
        met & report(&format!("{seats}: percent at the limit"), vec![worst], Target::Under(5.0))
    })
}

/// For a game that only its own rules end. Turns for each seat are its rounds, or in Evolution many more.
fn always_ends(game: &str, tables: &[String], set_ups: &[String]) -> bool {
    tables.iter().fold(true, |met, seats| {
        let play =
            |flags: &String| play_a_match(game, &format!("--seats {seats} --games {} {flags}", games_for(seats)));
        let longest = set_ups.iter().map(|flags| number(&play(flags), "/turns/most")).fold(0.0, f64::max);
        let each = longest / seats.split(',').count() as f64;
        met & report(&format!("{seats}: most turns a seat"), vec![each], Target::Under(LAST_ROUND))
    })
}

fn robots() -> bool {
    let speeds = random_play_a_second(ROBOTS, 2000, "/moves/total");
    let mut met = report("random moves a second, on one core", speeds, Target::AtLeast(1e6));
    met &= thinks_quickly(ROBOTS, ("arena", "scrapheap")) & master_beats_hard(ROBOTS);
    met &= wins_enough(
        ROBOTS,
        "",
        &[("easy,random", 60.0), ("normal,easy", 60.0), ("hard,normal", 60.0), ("hard,random", 95.0)],
    );
    for arena in ARENAS {
        let played = play_a_match(ROBOTS, &format!("--seats normal,normal --games 400 --set arena={arena}"));
        let [first, second] = [0, 1].map(|order| number(&played, &format!("/wins_by_order/{order}")) / 4.0);
        let minutes = number(&played, "/turns/mean") * MINUTES_A_TURN;
        met &= report(&format!("{arena}: better seat (first {first}%)"), vec![first.max(second)], Target::Under(60.0));
        met &= report(&format!("{arena}: minutes"), vec![minutes], Target::Within(15.0, 30.0));
        let four =
            play_a_match(ROBOTS, &format!("--seats normal,normal,normal,normal --games 200 --set arena={arena}"));
        met &= report(
            &format!("{arena}: turns with four"),
            vec![number(&four, "/turns/mean")],
            Target::Within(45.0, 55.0),
        );
    }
    met & robots_never_stall()
}

fn evolution() -> bool {
    let speeds = random_play_a_second(EVOLUTION, 10_000, "/games");
    let mut met = report("random games a second, on one core", speeds, Target::AtLeast(6000.0));
    met &= thinks_quickly(EVOLUTION, ("expansion", "time-to-fly")) & master_beats_hard(EVOLUTION);
    let ladder = [("easy,random", 60.0), ("normal,easy", 60.0), ("hard,normal", 60.0)];
    met &= wins_enough(EVOLUTION, "", &ladder);
    met &= wins_enough(EVOLUTION, "", &[("hard,baseline", 90.0), ("hard,baseline,baseline,baseline", 65.0)]);
    met &= wins_enough(EVOLUTION, " --set expansion=time-to-fly", &ladder);
    let levels = [&LEVELS[..], &["baseline"]].concat();
    for (expansion, most_seats) in [("none", 4), ("time-to-fly", 6)] {
        println!("expansion={expansion}");
        met &= always_ends(EVOLUTION, &tables(&levels, most_seats), &[format!("--set expansion={expansion}")]);
    }
    met
}

fn cat_arena() -> bool {
    let mut met = thinks_quickly(CATS, ("map", "rose-garden")) & master_beats_hard(CATS);
    met &= wins_enough(
        CATS,
        "",
        &[("easy,random", 60.0), ("normal,easy", 60.0), ("hard,normal", 60.0), ("hard,random", 95.0)],
    );
    let (mut wins, mut firsts, mut turns, mut longest) = ([0.0; HEROES.len()], 0.0, Vec::new(), 0.0);
    let pairings = (0..HEROES.len()).flat_map(|one| (0..HEROES.len()).map(move |other| [one, other]));
    for (pair, map) in pairings.filter(|[one, other]| one != other).flat_map(|pair| MAPS.map(|map| (pair, map))) {
        let [first, second] = pair.map(|hero| HEROES[hero]);
        let played = play_a_match(
            CATS,
            &format!("--seats normal,normal --games 25 --set heroes={first},{second} --set map={map}"),
        );
        (0..2).for_each(|order| wins[pair[order]] += number(&played, &format!("/wins_by_order/{order}")));
        firsts += number(&played, "/wins_by_order/0");
        turns.push(number(&played, "/turns/mean"));
        longest = number(&played, "/turns/most").max(longest);
    }
    let games: f64 = wins.iter().sum();
    for (hero, wins) in HEROES.iter().zip(wins) {
        met &= report(
            &format!("{hero} wins, percent"),
            vec![50.0 * wins * HEROES.len() as f64 / games],
            Target::Within(40.0, 60.0),
        );
    }
    met &= report("the first seat wins, percent", vec![100.0 * firsts / games], Target::Within(40.0, 60.0));
    met &= report("turns, by pairing and map", turns, Target::Under(40.0));
    met &= report("the longest game, in turns", vec![longest], Target::Under(100.0));
    let set_ups = MAPS.map(|map| ["lives", "defeats"].map(|win| format!("--set map={map} --set win={win}")));
    met & always_ends(CATS, &tables(&LEVELS, 4), set_ups.as_flattened())
}

/// The game that `new --core board` makes, and the bundled one.
fn by_script() -> bool {
    let folder = tempfile::tempdir().unwrap();
    let made = folder.path().join("four").display().to_string();
    Command::new(env!("CARGO_BIN_EXE_glasshouse")).args(["new", &made, "--core", "board"]).assert().success();
    [(Cartridge::open(&made), &*made), (Cartridge::bundled(KITES), KITES)].into_iter().fold(
        true,
        |met, (cartridge, name)| {
            let cartridge = cartridge.unwrap();
            let is_quick = |level: &str| {
                let setup = Setup::default().option("seats", &[level; 2].join(","));
                let times = (0..3).flat_map(|seed| seconds_to_think(&cartridge, setup.clone().seed(seed)));
                report(
                    &format!("the longest move of `{level}` (s)"),
                    vec![times.fold(0.0, f64::max)],
                    Target::Under(1.0),
                )
            };
            println!("{name}");
            met & is_quick("hard")
                & is_quick("master")
                & wins_enough(name, "", &[("easy,random", 60.0), ("normal,random", 90.0), ("normal,easy", 60.0)])
        },
    )
}

fn main() -> ExitCode {
    let only = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let games = [(CATS, cat_arena as fn() -> bool), (EVOLUTION, evolution), (ROBOTS, robots), ("scripts", by_script)];
    let mut met = true;
    for (game, measure) in games.into_iter().filter(|(game, _)| only.as_ref().is_none_or(|only| only == game)) {
        println!("{game}");
        met &= measure();
    }
    if met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
