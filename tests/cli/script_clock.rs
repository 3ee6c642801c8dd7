//! The date and the time as a script sees them, and what it remembers.

use std::fs;

use serde_json::json;

use crate::sandbox::{MANIFEST, Sandbox, fixture};

const CALENDAR: &str = "fn start() { this.born = now(); this.minutes = 0 } fn on_minute() { this.minutes += 1 }
    fn report() { let report = date(); report.now = now(); report + this }";

#[test]
fn now_counts_minutes_from_2000_through_leap_days_and_either_way() {
    let sandbox = Sandbox::with_lamp(CALENDAR);
    let cases = [
        ("", 720_i64, [2000, 1, 1, 6]),
        ("clock 2000-03-01 00:01", 60 * 1440 + 1, [2000, 3, 1, 3]),
        ("clock 2100-03-01 00:00", 36_584 * 1440, [2100, 3, 1, 1]),
        ("clock 1999-12-31 23:59", -1, [1999, 12, 31, 5]),
        ("clock 9999-12-31 23:59", 2_921_940 * 1440 - 1, [9999, 12, 31, 5]),
        ("clock +12:00\nclock +48:30", 3 * 1440 + 30, [2000, 1, 4, 2]),
        ("clock 2000-01-02 23:59\nwait 1\nclock 00:00", 1440, [2000, 1, 2, 7]),
    ];
    for (script, now, date) in cases {
        let state = &sandbox.glasshouse("run lamp", format!("{script}\nwait 4000\nlook")).looks()[0]["state"];
        assert_eq!(state["now"], now, "{script}");
        assert_eq!(["year", "month", "day", "weekday"].map(|key| state[key].as_i64().unwrap()), date, "{script}");
    }
}

#[test]
fn another_day_is_one_minute_event_even_at_the_same_time() {
    let script = "clock 2040-05-06 12:00\nwait 5\nexpect minutes 1\nclock 12:00\nwait 5\nexpect minutes 1";
    Sandbox::with_lamp(CALENDAR).glasshouse("run lamp", script).succeeded();
}

#[test]
fn a_day_that_the_calendar_lacks_is_refused() {
    let sandbox = Sandbox::with_lamp(CALENDAR);
    for date in ["2023-02-29", "2024-13-01", "24-01-01", "0000-01-01", "01/02/2024", "2024-01-01-01"] {
        sandbox.glasshouse("run lamp", format!("clock {date} 12:00")).refused(&[":1:", date, "write YYYY-MM-DD"]);
    }
    sandbox.glasshouse("run lamp", "clock 2024-01-01").refused(&["write `clock [YYYY-MM-DD] HH:MM`"]);
    for (span, cause) in [("+3", "+HOURS:MM"), ("+1:60", "+HOURS:MM"), ("+71000000:00", "9999")] {
        sandbox.glasshouse("run lamp", format!("clock {span}")).refused(&[cause]);
    }
}

#[test]
fn saves_rewind_and_replays_bring_the_date_back() {
    let sandbox = Sandbox::with_lamp(CALENDAR);
    let script = "power-on 0 2030-12-31 23:59\nwait 10\nclock 2031-01-01 00:00\nwait 10\nsave it.json
        clock 2035-01-01 00:00\nwait 10\nrewind 25\nexpect year 2030\nload it.json\nexpect year 2031
        clock 2033-07-04 08:00\nwait 1\nlook";
    let played = sandbox.glasshouse("run lamp --record it.play", script).looks();
    assert_eq!((&played[0]["state"]["born"], &played[0]["state"]["month"]), (&json!(11_323 * 1440 - 1), &json!(7)));
    let replay = fs::read_to_string(sandbox.path("it.play")).unwrap();
    assert_eq!(sandbox.glasshouse("run lamp", replay + "look").looks(), played);
}

#[test]
fn a_save_with_a_date_music_and_a_repeating_button_opens_whole() {
    let sandbox = Sandbox::with_lamp(
        r#"fn start() { this.presses = 0 } fn on_press() { this.presses += 1; music("beep") }
        fn report() { this + date() }"#,
    );
    sandbox.write("lamp/cartridge.toml", format!("{MANIFEST}repeat.buttons = ['left']"));
    sandbox.write("old.json", fs::read(fixture("save-2-script.json")).unwrap());
    let script =
        "load old.json\nexpect year 2031\nexpect music beep\nwait 10\nexpect presses 1\nwait 1\nexpect presses 2";
    sandbox.glasshouse("run lamp", script).succeeded();
}

#[test]
fn any_small_value_is_remembered_and_goes_into_a_replay() {
    let sandbox = Sandbox::with_lamp(
        r##"fn on_press() { remember("it", #{ name: "Ана  #1\n", list: [1, true, ()] }) }
        fn report() { #{ it: recall("it", ["nothing"]) } }"##,
    );
    let looks = sandbox.glasshouse("run lamp --record it.play", "look\npress a\nrewind 2\nwait 1\nlook").looks();
    assert_eq!(looks[0]["state"]["it"], json!(["nothing"]));
    assert_eq!(looks[1]["state"]["it"], json!({ "name": "Ана  #1\n", "list": [1, true, null] }));
    let replay = fs::read_to_string(sandbox.path("it.play")).unwrap();
    assert_eq!(sandbox.glasshouse("run lamp", replay + "look").looks()[0], looks[1]);
}

#[test]
fn what_cannot_be_remembered_is_refused_with_the_reason() {
    for (line, cause) in [
        (r#"remember("it", 'x')"#, "cannot remember `it`: it holds a char, which cannot be saved"),
        (r#"let s = ""; s.pad(3000, "x"); remember("it", s)"#, "at most 2048 bytes as JSON, and this is 3002"),
        (r#"let s = ""; s.pad(2000, "x"); for n in 0..40 { remember(`${n}`, s) }"#, "over the limit of 64 KiB"),
        ("for n in 0..300 { remember(`${n}`, n) }", "cannot remember `256`: there is room for 256 names"),
    ] {
        let sandbox = Sandbox::with_lamp(&format!("fn on_press() {{\n{line} }}"));
        sandbox.glasshouse("run lamp", "press a").refused(&["main.rhai:2:", cause]);
    }
    Sandbox::with_lamp("").glasshouse("run lamp", "remember it [1.5]").refused(&["must be a whole one"]);
    Sandbox::with_lamp("").glasshouse("run lamp", "remember it Ana").refused(&["`Ana` is not JSON"]);
}
