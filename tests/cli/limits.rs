//! Limits count work, never the clock, and come before the memory is taken.

use crate::sandbox::Sandbox;

#[test]
fn a_replay_past_a_limit_is_refused_before_it_is_played() {
    let crowded = format!("snapshot {}\n", r#"{"a":0},"#.repeat(400)).repeat(200);
    for (replay, cause) in [
        ("look\nwait 60000000\nwait 60000000".to_owned(), "it.play:3: the replay is over the limit of 100000000 ticks"),
        ("power-on 0 12:00\n".repeat(10_001), "limit of 10000 restarts"),
        (format!("# {}\n", "x".repeat(4000)).repeat(4200), "limit of 16 MiB"),
        (format!("snapshot {{\"format\":1,\"core\":[\n{crowded}snapshot 0]}}\nrestore"), "65536 objects"),
    ] {
        let sandbox = Sandbox::with_lamp("");
        let outcome = sandbox.write("it.play", replay).glasshouse("run lamp --replay it.play", "");
        if cause.contains("ticks") {
            sandbox.glasshouse("play lamp --replay it.play", "").refused(&[cause]);
        }
        assert_eq!(outcome.output, "");
        outcome.refused(&[cause]);
    }
}

#[test]
fn a_save_with_too_many_values_is_refused() {
    let sandbox = Sandbox::with_lamp("");
    sandbox.write("it.json", format!(r#"{{"format":1,"core":[{}0]}}"#, "0,".repeat(500_000)));
    sandbox.glasshouse("run lamp", "load it.json").refused(&["it.json", "limit of 500000 values"]);
}

#[test]
fn input_cannot_pile_up_without_a_tick() {
    Sandbox::with_lamp("").glasshouse("run lamp", "hold a\nrelease a\n".repeat(40_000)).refused(&["add a `wait`"]);
}

#[test]
fn check_presses_every_button_of_a_slow_game() {
    let sandbox = Sandbox::with_lamp(
        r#"fn start() { this.on_tick() }
        fn on_tick() { let text = ""; text.pad(200000, 'x'); for n in 0..20 { text.contains('y') }
            after(ticks(1), "tick") }
        fn on_press(button) { if button == "reset" { throw "the last button" } }"#,
    );
    let outcome = sandbox.glasshouse("check lamp", "");
    assert!(outcome.status == 1 && outcome.errors.contains("the last button"), "{}", outcome.errors);
    assert!(outcome.errors.contains("less than five seconds"), "{}", outcome.errors);
}

#[test]
fn a_test_that_does_too_much_stops_at_the_same_tick_every_time() {
    let sandbox = Sandbox::with_lamp(
        r#"fn on_press() { let text = ""; text.pad(200000, 'x'); for n in 0..2000 { text.contains('y') } }"#,
    );
    sandbox.write("lamp/tests/a.play", "press a\n".repeat(100) + "expect dark one");
    let errors = sandbox.glasshouse("check lamp", "").errors;
    assert!(errors.contains("a.play:25: this test is over the limit on work"), "{errors}");
}

#[test]
fn a_loop_over_any_slow_function_of_a_text_is_stopped_by_its_work() {
    for call in ["make_lower()", "to_upper()", "replace(\"ab\", \"c\")", "remove('y')", "sub_string(99999, 1)", "len()"]
    {
        let script = format!(r#"fn start() {{ let text = ""; text.pad(100000, 'x'); loop {{ text.{call}; }} }}"#);
        Sandbox::with_lamp(&script).glasshouse("run lamp", "").refused(&["too much copying, sorting or searching"]);
    }
}

/// Clippy sees to it elsewhere, but its rule is off wherever files and clocks are allowed.
#[test]
fn the_folders_that_touch_the_world_fold_letter_case_by_the_one_rule_too() {
    let sources = crate::sandbox::files_in(concat!(env!("CARGO_MANIFEST_DIR"), "/src").as_ref());
    let is_exempt =
        |file: &&String| ["cli/", "desktop/", "host/", "light_board/"].iter().any(|it| file.starts_with(it));
    for file in sources.iter().filter(is_exempt) {
        let source = std::fs::read_to_string(format!("{}/src/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let folds = [".to_lowercase(", ".to_ascii_lowercase(", ".eq_ignore_ascii_case("];
        assert!(!folds.iter().any(|call| source.contains(call)), "{file}");
    }
}
