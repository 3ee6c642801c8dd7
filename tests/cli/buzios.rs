//! Búzios from its title to its end, by a player who has only buttons and wins both minigames.

use std::collections::BTreeSet;

use glasshouse::{Button, Cartridge, Input, Machine, Seat, Setup};
use serde_json::Value;

use crate::sandbox::Sandbox;

struct Player(Machine);

impl Player {
    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.0.tick(&Input::default()).unwrap());
    }

    fn press(&mut self, button: Button) {
        let mut input = Input::default();
        input.set_button(Seat::FIRST, button, true);
        self.0.tick(&input).unwrap();
        self.wait(1);
    }

    fn sees(&self, key: &str) -> Value {
        self.0.state().unwrap()[key].clone()
    }

    #[track_caller]
    fn press_until(&mut self, button: Button, is_there: impl Fn(&Self) -> bool) {
        let found = (0..200).any(|_| is_there(self) || (self.press(button), false).1);
        assert!(found, "{button} leads nowhere from {:?}", self.0.state());
    }

    /// With everything shown.
    fn choose(&mut self, name: &str) {
        let is_in_the_bag = |player: &Self| player.sees("marked").as_str().unwrap().starts_with("my ");
        if !name.starts_with("my ") {
            (0..3).for_each(|_| self.press(Button::Up));
        } else if !is_in_the_bag(self) {
            self.press(Button::Down);
        }
        self.press_until(Button::Right, |player| player.sees("marked") == name);
        self.press(Button::A);
    }

    fn use_on(&mut self, verb: &str, name: &str) {
        self.press(Button::B);
        self.choose(name);
        let rim =
            format!("verb-rim.{}.0", ["take", "look", "talk", "combine"].iter().position(|&it| it == verb).unwrap());
        self.press_until(Button::Right, |player| player.0.cells().any(|(cell, _)| cell == rim));
        self.press(Button::A);
    }

    fn play_the_minigame(&mut self) {
        for _ in 0..20_000 {
            if self.sees("doing") != "minigame" {
                return;
            }
            let place = |start: &str, end: &str| {
                self.0.lit().find_map(|name| name.strip_prefix(start)?.strip_suffix(end)?.chars().next())
            };
            let (needle, mark) = (place("stitch.needle.", ""), place("stitch.mark.", ""));
            let is_the_hand = |name: &&str| name.split('.').count() == 4 && name.ends_with(".0");
            let sheet = self.0.lit().find(is_the_hand).and_then(|name| name.chars().nth("hand.".len()));
            match (sheet, place("hand.", ".lens")) {
                (Some(sheet), Some(lens)) if sheet != lens => {
                    self.press(if sheet < lens { Button::Left } else { Button::Right })
                }
                _ if needle == mark => self.press(Button::A),
                _ => self.wait(2),
            }
        }
        panic!("the minigame does not end");
    }

    fn play(&mut self, chosen: &str) {
        match chosen.split_once(' ') {
            None => self.press_until(Button::A, |player| player.sees("doing") != "reading"),
            Some(("result", _)) => self.play_the_minigame(),
            Some(("say", _)) => {
                let row = self.0.moves().iter().position(|offered| offered == chosen).unwrap();
                (0..row).for_each(|_| self.press(Button::Down));
                self.press(Button::A);
            }
            Some(("go", exit)) => {
                self.press(Button::B);
                self.choose(exit);
            }
            Some(("combine", both)) => {
                let (item, with) = both.split_once(" with ").unwrap();
                self.use_on("combine", &format!("my {item}"));
                self.choose(with);
            }
            Some((verb, thing)) => self.use_on(verb, thing),
        }
        if self.sees("doing") == "exploring" {
            self.wait(360);
        }
    }
}

#[test]
fn the_whole_story_is_played_with_buttons_alone() {
    let solution = Sandbox::new().glasshouse("solve buzios", "").output;
    let setup = Setup::default().seed(5).option("menus", "on");
    let mut player = Player(Machine::power_on(&Cartridge::bundled("buzios").unwrap(), &setup).unwrap());
    player.press(Button::Down);
    player.press(Button::A);
    let mut scenes = BTreeSet::new();
    for line in solution.lines() {
        player.play(line.strip_prefix("move ").unwrap());
        scenes.insert(player.sees("scene").to_string());
    }
    assert_eq!([player.sees("over"), player.sees("language")], [Value::from(true), Value::from("pt")]);
    assert_eq!(scenes.len(), 8);
}

/// A figure goes pale when another overlaps it.
#[test]
fn no_figure_overlaps_another_wherever_the_hero_comes_in_or_stops_to_use_a_thing() {
    let solution = Sandbox::new().glasshouse("solve buzios", "").output;
    let setup = Setup::default().option("menus", "off");
    let mut player = Player(Machine::power_on(&Cartridge::bundled("buzios").unwrap(), &setup).unwrap());
    let (mut tried, mut overlaps) = (BTreeSet::new(), BTreeSet::new());
    let mut make = |player: &mut Player, chosen: &str| {
        let (mut input, before) = (Input::default(), player.0.state().unwrap());
        input.set_move(Some(chosen));
        player.0.tick(&input).unwrap();
        player.wait(if before["doing"] == "exploring" { 300 } else { 1 });
        let save = serde_json::to_value(player.0.snapshot()).unwrap();
        let is_pale = |stamp: &&Value| {
            let name = stamp["segment"].as_str().unwrap();
            stamp["tint"].is_string() && !name.starts_with("marker") && !name.starts_with("firefly")
        };
        let pale = save["stamps"].as_array().unwrap().iter().filter(is_pale);
        overlaps.extend(pale.map(|stamp| format!("{}, `{chosen}`: {}", before["scene"], stamp["segment"])));
    };
    for line in solution.lines() {
        let (start, moves) = (player.0.snapshot(), player.0.moves());
        let uses = Vec::from_iter(
            moves.iter().filter(|it| it.starts_with("go ") || it.starts_with("look ") && !it.contains(" my ")),
        );
        if tried.insert(format!("{uses:?}")) {
            for chosen in uses {
                make(&mut player, chosen);
                player.0.restore(&start).unwrap();
            }
        }
        make(&mut player, line.strip_prefix("move ").unwrap());
    }
    assert_eq!((player.sees("over"), overlaps), (Value::from(true), BTreeSet::new()));
}

#[test]
fn nothing_is_cut_on_the_way_to_the_end_or_in_the_notebook_or_the_quiz_in_any_language() {
    let sandbox = Sandbox::new();
    let story = sandbox.glasshouse("solve buzios", "").output.replace('\n', "\nlook\n");
    let leaf = |way: &str, count: usize| format!("press {way}\nlook\n").repeat(count);
    let notebook =
        ["press game-b\n".to_owned(), leaf("up", 90), [leaf("right", 1), leaf("down", 12)].concat().repeat(3)].concat();
    let script = format!("{story}{notebook}press b\n{}", leaf("a", 15));
    for (language, result) in [("en", "Right answers"), ("pt", "Respostas certas"), ("ru", "Верных ответов")]
    {
        let looks = sandbox.glasshouse(&format!("run buzios --language {language}"), &*script).looks();
        assert_eq!(looks.iter().find_map(|look| look.get("cut")), None);
        assert!(looks.last().unwrap()["text"].as_array().unwrap().contains(&result.into()));
    }
}

#[test]
fn a_replay_of_the_first_release_knows_two_languages_and_finds_people_where_they_stood() {
    let head = "replay 1 buzios 1\npower-on 0 12:00 language=en menus=on music=on\n";
    let to_the_soldier = "move skip\npoint floor.37.18\npointer down\nwait 1\npointer up\nwait 200\n";
    let script = format!("{head}press up\npress a\nexpect language pt\n{to_the_soldier}expect doing choosing");
    Sandbox::new().glasshouse("run buzios", script).succeeded();
}

/// `check` measures every text of the story, in each of its languages.
#[test]
fn it_has_no_fault_and_no_text_that_is_cut_short() {
    assert!(Sandbox::new().glasshouse("check buzios", "").succeeded().output.contains(" 0 warnings"));
}
