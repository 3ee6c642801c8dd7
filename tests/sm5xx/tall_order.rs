//! A bot plays Tall Order. Its single rules are tested by the cartridge's own play scripts.

use glasshouse::{Button, Cartridge, Input, Machine, Seat, Setup};
use serde_json::Value;

use crate::sandbox::Sandbox;

pub struct Bot {
    pub machine: Machine,
    /// What it held in each tick so far.
    pub presses: Vec<Option<Button>>,
}

impl Bot {
    pub fn new(game: Button) -> Self {
        let machine = Machine::power_on(&Cartridge::bundled("tall-order").unwrap(), &Setup::default()).unwrap();
        let mut bot = Self { machine, presses: Vec::new() };
        bot.wait(70);
        bot.press(Some(game), 6);
        bot
    }

    pub fn wait(&mut self, ticks: usize) {
        self.press(None, ticks);
    }

    /// It is down for only the first of the ticks.
    fn press(&mut self, button: Option<Button>, ticks: usize) {
        for button in [button].into_iter().chain(vec![None; ticks - 1]) {
            self.machine.tick(&holding(button)).unwrap();
            self.presses.push(button);
        }
    }

    fn variables(&self) -> Value {
        self.machine.state().unwrap()["variables"].take()
    }

    pub fn score(&self) -> usize {
        self.variables()["score"].as_str().unwrap().parse().unwrap()
    }

    /// Goes for the ripest mango that is under every bird that is near. Each press must be felt.
    pub fn act(&mut self) {
        let seen = self.variables();
        let cell = |name: &str, at: usize| usize::from_str_radix(&seen[name].as_str().unwrap()[at..=at], 16).unwrap();
        let (height, wait) = (seen["height"].as_u64().unwrap() as usize, seen["beat_wait"].as_u64().unwrap() as usize);
        let is_near = |lane: usize| {
            let birds = cell(["low_lane", "middle_lane", "high_lane"][lane], 0);
            birds & 1 != 0 || birds & 2 != 0 && wait + lane < 4
        };
        let ceiling = (0..3).find(|&lane| is_near(lane)).unwrap_or(3);
        let branches = (0..8).filter(|&at| (1..=ceiling).contains(&(at % 4)) && cell("branches", at) != 0);
        let (button, expected) = match branches.max_by_key(|&at| cell("branches", at)) {
            _ if height > ceiling => (Some(Button::Down), height - 1),
            Some(at) if at % 4 < height => (Some(Button::Down), height - 1),
            Some(at) if at % 4 > height => (Some(Button::Up), height + 1),
            Some(at) => (Some(if at < 4 { Button::Left } else { Button::Right }), height),
            None => (None, height),
        };
        self.press(button, 5);
        let now = self.variables();
        assert!(now["height"] == expected || now["misses"] != 0, "a press was lost in tick {}", self.presses.len());
    }
}

pub fn holding(button: Option<Button>) -> Input {
    let mut input = Input::default();
    button.into_iter().for_each(|button| input.set_button(Seat::FIRST, button, true));
    input
}

#[test]
fn it_passes_its_own_tests() {
    assert!(Sandbox::new().glasshouse("check tall-order", "").succeeded().output.contains("0 warnings, 9 tests"));
}

#[test]
fn a_quick_player_reaches_the_top_speed_and_each_hundred_forgives_a_miss() {
    let mut bot = Bot::new(Button::GameB);
    while bot.variables()["misses"] == 0 {
        bot.wait(10);
    }
    bot.wait(130);
    while bot.score() < 260 {
        let (score, seen) = (bot.score(), bot.variables());
        // A point is counted over a tick or two.
        if score % 20 > 0 {
            assert_eq!([&seen["misses"], &seen["level"]], [usize::from(score < 100), 2 + score / 20], "at {score}");
        }
        bot.act();
    }
}
