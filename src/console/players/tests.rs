//! Players, their options and their wins, through a console on a host in memory.

use std::path::Path;
use std::rc::Rc;

use super::Players;
use crate::cartridge::{Cartridge, Origin};
use crate::console::play_script::{Files, Runner, lines};
use crate::console::store::Store;
use crate::console::tests::wait;
use crate::console::{Change, Console, Mode};
use crate::cores::Setup;
use crate::diagnostics::Fault;
use crate::host::Host;
use crate::language::Language::English;
use crate::machine::{Battery, Button, Seat};

const FAST: [(&str, &str); 3] = [("menus", "off"), ("pace", "fast"), ("lives", "1")];

fn store_of(host: &Host, name: &str) -> Result<Store, Fault> {
    Players::impose(Store::open(host.clone()), name, English)
}

fn open(host: &Host, name: &str, id: &str, options: &[(&str, &str)]) -> Console {
    let setup = options.iter().fold(Setup::default(), |setup, (key, value)| setup.option(key, value));
    Console::new(Rc::new(Cartridge::bundled(id).unwrap()), setup, Mode::Full, store_of(host, name).unwrap()).unwrap()
}

fn shelf(host: &Host) -> Console {
    Console::on_the_shelf(Setup::default(), Store::open(host.clone()), English).unwrap()
}

/// `click ROW` stands for pointing at it and pressing.
fn play(console: Console, script: &str) -> Console {
    let click = |line: &str| line.trim().strip_prefix("click ").map(|row| format!("point {row}\npointer down"));
    let script = Vec::from_iter(script.lines().map(|line| click(line).unwrap_or(line.to_owned()))).join("\n");
    let mut runner = Runner::new(console, Files::None);
    runner.play("", lines("", script.as_bytes()), &mut std::io::sink()).unwrap();
    wait(&mut runner.console, 1);
    runner.console.store.flush();
    runner.console
}

fn listed(host: &Host) -> Vec<String> {
    let players = Players::open(Rc::new(Store::open(host.clone())), None);
    players.listed().map(|player| English.text(&player.label())).collect()
}

fn battery_of(host: &Host, name: &str) -> Battery {
    open(host, name, "green-house", &[]).running.game.battery().clone()
}

fn wins(host: &Host, id: &str) -> Vec<(String, [usize; 2])> {
    let players = Players::open(Rc::new(Store::open(host.clone())), None);
    players.tallies(id).iter().map(|(name, tally)| (English.text(name), [tally.won, tally.played])).collect()
}

/// The people end each turn at once, if they may.
fn finish(mut console: Console) -> Console {
    while !console.running.game.status.is_over {
        let (moves, stage) = (console.machine().moves(), console.machine().state().unwrap()["stage"].clone());
        match moves.iter().find(|it| it.starts_with("end")).or(moves.first()) {
            Some(chosen) => console.push(Change::Move(chosen.clone())),
            None if stage != "thinking" => {
                [true, false].into_iter().for_each(|held| console.use_control(Seat::FIRST, Button::A.into(), held))
            }
            None => {}
        }
        wait(&mut console, 2);
    }
    console.store.flush();
    console
}

#[test]
fn the_files_of_before_are_the_first_player_s_and_each_other_has_their_own() {
    let host = Host::in_memory();
    host.storage.write(Path::new("/scores/green-house.json"), br#"{"format": 1, "best": {"a": 42}}"#).unwrap();
    let script = "expect menu.note Best: A 42\npress game-b\nclick Change a name\ntype Ana
        click Add\ntype Bia\npress b\nexpect menu.note No best score yet
        press a\npress game-a\nbest a 7\nwait 200\npress menu\nclick Shelf
        press game-b\nexpect menu.note Best: A 42";
    play(shelf(&host), script);
    assert_eq!(["ana", "BIA"].map(|name| battery_of(&host, name).best["a"]), [42, 7]);
    let is_there = |path: &str| host.storage.exists(Path::new(path));
    assert!(is_there("/players/2/saves/green-house/resume.json") && !is_there("/saves/green-house/resume.json"));
    assert_eq!(shelf(&host).overlay().shelf.unwrap().player.line(), "Playing: Ana");
}

#[test]
fn any_name_is_stored_whole_outside_every_path_and_is_told_apart() {
    let host = Host::in_memory();
    let long = "Maria Aparecida dos Santos Oliveira";
    let names =
        ["CON", "../x", "{A}", "(A)", "李明", "黎明", "محمد", "🐱", "Ana", "\u{410}na", long, &format!("{long} Jr")];
    for (number, name) in (2..).zip(names) {
        store_of(&host, name).unwrap();
        let file = host.storage.read_text(Path::new(&format!("/players/{number}/player.json"))).unwrap();
        assert_eq!(serde_json::from_str::<serde_json::Value>(&file).unwrap()["name"], name);
    }
    let shown = [
        "(A)",
        "(A) (5)",
        "../x",
        "Ana",
        "cat",
        "CON",
        "Li Ming",
        "Li Ming (7)",
        "Maria Aparecida d (13)",
        "Maria Aparecida dos Sa",
        "mHmd",
        "Player 1",
        "\u{410}na (11)",
    ];
    assert_eq!(listed(&host), shown);
    for (name, cause) in [("\u{200B} ", "at least one letter"), (&"x".repeat(65), "64 letters at most")] {
        assert!(store_of(&host, name).err().unwrap().to_string().contains(cause));
    }
    assert_eq!(store_of(&host, "\u{202E}con\u{7}").unwrap().imposed_player.unwrap().0, 2);
}

#[test]
fn a_name_is_picked_with_a_pad_and_one_that_is_taken_is_refused() {
    let host = Host::in_memory();
    let script = "press up\npress a\nclick Add\nclick J\nclick o\nclick ã\nclick x\npress b\nclick o\nclick Space
        click АБВ\nclick Я\nexpect menu.text [\"João Я\"]\npress game-a
        click Add\ntype JOA\u{303}O я\nexpect menu.title That did not work";
    play(shelf(&host), script);
    assert_eq!(listed(&host), ["João Я", "Player 1"]);
}

#[test]
fn one_who_is_removed_after_a_question_comes_back_with_their_scores() {
    let host = Host::in_memory();
    play(open(&host, "Bia", "green-house", &[]), "best a 7");
    let remove = "press up\npress a\nclick Remove\nclick Bia\nexpect menu.title Remove this player?";
    play(shelf(&host), &format!("{remove}\npress a"));
    assert_eq!(listed(&host), ["Bia", "Player 1"]);
    let console = play(shelf(&host), &format!("{remove}\npress down\npress a"));
    assert_eq!(listed(&host), ["Player 1"]);
    assert!(battery_of(&host, "Caio").best.is_empty());
    play(console, "click Bring\nclick Bia\npress b\nexpect menu.note Best: A 7");
}

#[test]
fn two_running_copies_add_players_and_lose_none() {
    let host = Host::in_memory();
    let [one, other] = [shelf(&host), shelf(&host)].map(|console| play(console, "press game-b\nclick Add"));
    play(one, "type Ana");
    play(other, "type ana\nexpect menu.title That did not work\npress a\ntype bel");
    assert_eq!(listed(&host), ["Ana", "anabel", "Player 1"]);
}

#[test]
fn a_damaged_file_costs_only_a_name() {
    let host = Host::in_memory();
    play(open(&host, "Bia", "green-house", &[]), "best a 7");
    host.storage.write(Path::new("/players/2/player.json"), b"{").unwrap();
    assert_eq!(battery_of(&host, "Player 2").best["a"], 7);
    assert!(host.storage.exists(Path::new("/players/2/player.json.damaged-1")));
}

#[test]
fn seats_take_names_and_the_set_up_is_remembered_unless_the_command_line_gave_it() {
    let (host, game) = (Host::in_memory(), "robot-killer-arena");
    store_of(&host, "Bia").unwrap();
    let second_seat = "point less.0.1\npointer down\nwait 1\npointer up\nwait 1\n";
    let script = format!("expect players.0.name Ana\n{}expect players.1.name Bia", second_seat.repeat(4));
    play(open(&host, "Ana", game, &[("timer", "15")]), &script);
    let stored = Store::open(host.clone());
    stored.player.set(store_of(&host, "Ana").unwrap().imposed_player.unwrap());
    assert_eq!(Vec::from_iter(stored.read_options(game).into_values()), ["Ana,Bia", "human,human"]);

    play(shelf(&host), "press up\npress a\nclick Change\nclick Bia\ntype triz");
    play(open(&host, "Ana", game, &[]), "expect players.1.name Biatriz");
    play(open(&host, "Ana", game, &[("seats", "human,easy")]), "expect players.1.held_by easy");
    play(open(&host, "Biatriz", game, &[]), "expect players.0.name Biatriz\nexpect players.1.held_by normal");
}

#[test]
fn a_remembered_option_that_the_cartridge_no_longer_takes_is_dropped_alone() {
    let host = Host::in_memory();
    let options =
        br#"{"format": 1, "options": {"gone": "on", "kit": "lost", "pace": "slow", "seats": "human,easy,easy"}}"#;
    host.storage.write(Path::new("/options/robot-killer-arena.json"), options).unwrap();
    let console = open(&host, "Player 1", "robot-killer-arena", &[]);
    let values = ["kit", "pace", "seats"].map(|name| console.running.game.option(name).unwrap().to_string());
    assert_eq!((values, console.store.take_fault()), (["beginner", "slow", "human,easy,easy"].map(String::from), None));
}

#[test]
fn a_game_counts_once_for_each_person_however_often_it_ends_and_a_lesson_never() {
    let host = Host::in_memory();
    store_of(&host, "Bia").unwrap();
    let options = [&FAST[..], &[("seats", "human,human,easy"), ("names", "Ana,Bia")]].concat();
    let console = finish(open(&host, "Ana", "cat-arena", &options));
    assert_eq!(console.overlay().badge.unwrap().text, "Wins so far: Ana (0 of 1), Bia (0 of 1)");
    let end = console.machine().snapshot();

    let mut again = finish(open(&host, "Bia", "cat-arena", &options));
    again.running.game.restore(&end).unwrap();
    finish(play(play(again, "wait 5"), "press game-b"));
    assert_eq!(wins(&host, "cat-arena"), [("Ana".to_owned(), [0, 1]), ("Bia".to_owned(), [0, 1])]);

    let console = finish(play(console, "press game-a"));
    play(console, "press menu\nclick Extras\nclick Wins\nexpect menu.rows [\"Ana: 0 of 2\",\"Bia: 0 of 2\"]");
}

#[test]
fn the_winner_has_the_win_and_a_sandbox_does_not_count() {
    let host = Host::in_memory();
    let options = [("menus", "off"), ("deck", "half"), ("seats", "human,human"), ("names", "Ana,Bia")];
    store_of(&host, "Bia").unwrap();
    let position = Cartridge::bundled("evolution").unwrap().listed_values("position").pop().unwrap();
    finish(open(&host, "Ana", "evolution", &[&options[..], &[("position", &*position)]].concat()));
    assert_eq!(wins(&host, "evolution"), []);
    let state = finish(open(&host, "Ana", "evolution", &options)).machine().state().unwrap();
    let winner = &state["players"][state["winner"].as_u64().unwrap() as usize - 1]["name"];
    let counted = wins(&host, "evolution");
    assert_eq!((&*counted[0].0, counted[0].1, counted[1].1), (winner.as_str().unwrap(), [1, 1], [0, 1]));
}

#[test]
fn an_option_asks_before_it_ends_a_game_is_remembered_and_marks_the_scores() {
    let host = Host::in_memory();
    let script = "press game-a\nwait 100\npress menu\nclick Options\nclick Double\nexpect menu.title Start a new game?
        press a\nexpect playing true\nclick Double\nclick New game\nexpect playing false\nexpect menu.title Options";
    play(open(&host, "Ana", "green-house", &[]), script);
    let is_helped = |name: &str, options: &[(&str, &str)]| {
        play(open(&host, name, "green-house", options), "press game-a\nwait 40").machine().world().is_helped
    };
    assert_eq!(
        [is_helped("Ana", &[]), is_helped("Ana", &[("bonus", "off")]), is_helped("Bia", &[])],
        [true, false, false]
    );
}

#[test]
fn every_type_of_option_is_set_from_the_menu_and_a_live_one_keeps_the_game() {
    let host = Host::in_memory();
    let manifest = "format = 1\nid = 'it'\ntitle = 'It'\ncore = 'script'\nscreens.main.glass = 'it.svg'\n[options]
        tune = { default = true, live = true, fair = true }\nhead-start = { default = 0, min = 0, max = 15, step = 10 }
        mood = { default = 'very-calm', choices = ['very-calm', 'wild'] }\nmotto = { default = '', any = true }
        map = { default = 'one', files = 'maps' }";
    let rules = r#"fn report() { #{ playing: true,
        all: `${option("tune")} ${option("head-start")} ${option("mood")} ${option("motto")}` } }"#;
    let glass = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle id='dot' r='5'/></svg>";
    let words = "label-mood = Weather\nlabel-mood-wild = Stormy";
    let files = [("cartridge.toml", manifest), ("main.rhai", rules), ("it.svg", glass), ("messages/en.ftl", words)];
    for (name, text) in files.into_iter().chain([("maps/one.txt", "1"), ("maps/two.txt", "2"), ("../mine.txt", "3")]) {
        let path = name.strip_prefix("..").map_or(format!("/it/{name}"), str::to_owned);
        host.storage.write(Path::new(&path), text.as_bytes()).unwrap();
    }
    let open = || {
        let cartridge = Cartridge::load(Origin::Stored(host.storage.clone(), "/it".into())).unwrap();
        Console::new(cartridge.into(), Setup::default(), Mode::Full, Store::open(host.clone())).unwrap()
    };
    let console = play(open(), "wait 50\npress menu\nclick Options\nclick Tune\nexpect menu.note It works at once.");
    assert_eq!(console.machine().world().tick, 50);
    let script = "point Head start\npress right\nclick New game\npress right\nexpect menu.chosen Head start: 15
        press a\ntype 16\nexpect menu.title The option is not changed\npress a\npress menu
        click Weather\nexpect menu.chosen Weather: Stormy\nclick Motto\ntype Hi there
        point Map\npress right\nexpect menu.chosen Map: Two\npress a\ntype /mine.txt\nexpect menu.chosen Map: mine.txt";
    play(console, script);
    let console = play(open(), "expect all false 15 wild Hi there");
    assert_eq!(console.running.game.option("map").unwrap().to_string(), "/mine.txt\n3");
}
