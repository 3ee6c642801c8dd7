//! Seats, key repeat, and buttons that do not end a game.

use crate::sandbox::{MANIFEST, Sandbox};

const COUNTER: &str = "fn start() { this.presses = [] }
    fn on_press(button) { this.presses.push(`${button}${seat()}${if is_repeat() { \"+\" } else { \"\" }}`) }
    fn report() { #{ presses: this.presses, count: this.presses.len() } }";

fn counter_with(keys: &str) -> Sandbox {
    let sandbox = Sandbox::with_lamp(COUNTER);
    sandbox.write("lamp/cartridge.toml", format!("{MANIFEST}{keys}"));
    sandbox
}

#[test]
fn held_tells_the_seats_apart() {
    let sandbox = Sandbox::with_lamp(r#"fn report() { #{ held: [held("a"), held("a", 1), held("a", 2)] } }"#);
    sandbox.glasshouse("run lamp", "hold a 2\nwait 1\nexpect held [true,false,true]").succeeded();
    let sandbox = Sandbox::with_lamp(r#"fn start() { held("a", 0) }"#);
    sandbox.glasshouse("run lamp", "").refused(&["main.rhai:1:", "seats are numbered from 1 to 6"]);
}

#[test]
fn only_the_listed_buttons_repeat_each_on_its_own_count_until_released() {
    let sandbox = counter_with("repeat = { buttons = ['left', 'horn'], after = 10, every = 4 }\n[buttons.horn]");
    let script = r#"hold left
        hold a
        wait 2
        hold horn 2
        wait 8
        expect count 3
        wait 5
        expect presses ["left1","a1","horn2","left1+","horn2+","left1+"]
        release left
        release horn 2
        wait 100
        expect count 6"#;
    sandbox.glasshouse("run lamp", script).succeeded();
    counter_with("").glasshouse("run lamp", "hold left\nwait 100\nexpect count 1").succeeded();
}

#[test]
fn a_repeat_keeps_its_count_through_a_save_and_a_rewind() {
    let sandbox = counter_with("repeat.buttons = ['horn']\n[buttons.horn]");
    let on = "wait 7\nexpect count 1\nwait 1\nexpect count 2\nwait 6\nexpect count 3";
    let script = format!("hold horn\nwait 13\nsave it.json\n{on}\nrewind 14\n{on}\nload it.json\n{on}");
    sandbox.glasshouse("run lamp", script).succeeded();
}

#[test]
fn a_repeat_that_cannot_work_is_refused_with_its_line() {
    for (keys, cause) in [
        ("repeat = { buttons = ['lefft'] }", "did you mean `left`?"),
        ("repeat = { buttons = ['menu'] }", "there is no button to repeat `menu`"),
        ("repeat = { buttons = ['a'], every = 0 }", "0"),
        ("safe-buttons = ['tiem']", "did you mean `time`?"),
    ] {
        counter_with(keys).glasshouse("run lamp", "").refused(&["cartridge.toml:8:", cause]);
    }
}

#[test]
fn a_safe_button_goes_to_the_game_with_no_question() {
    let script = "press a\npress time\nexpect count 2\npress game-b\nexpect count 2\nexpect menu.title End this game?";
    counter_with("safe-buttons = ['time']").glasshouse("run lamp --console", script).succeeded();
}
