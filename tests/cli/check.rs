use crate::sandbox::{GLASS, MANIFEST, Outcome, Sandbox};

#[track_caller]
fn assert_faults(outcome: &Outcome, faults: &[&str]) {
    let is_quoted = |line: &str| line.trim_start_matches(|letter| " 0123456789".contains(letter)).starts_with('|');
    let lines: Vec<&str> = outcome.errors.lines().filter(|line| !is_quoted(line)).collect();
    for fault in faults {
        assert!(lines.iter().any(|line| line.starts_with(fault)), "`{fault}` is not in:\n{}", outcome.errors);
    }
    assert_eq!((outcome.status, lines.len()), (1, faults.len() + 1), "{}", outcome.errors);
}

#[test]
fn every_bundled_cartridge_passes_with_no_warning() {
    let sandbox = Sandbox::new();
    let listing = sandbox.glasshouse("list", "").succeeded().output;
    let reports: String = listing
        .lines()
        .map(|line| sandbox.glasshouse(&format!("check {}", line.split(' ').next().unwrap()), "").succeeded().output)
        .collect();
    assert!(reports.lines().filter(|line| line.starts_with("ok ")).count() >= 20, "{reports}");
}

#[test]
fn faults_in_every_kind_of_file_are_reported_at_once_with_their_lines() {
    let script = r#"const FAVOURITE = "onee";
fn start() {}
fn never_called() {
    show(["one",
        "tow", FAVOURITE]);
    if true { sound("bep") } else { become("strat") }
    create("mth"); tell("moth", "anything"); after(ticks(1), "tick");
    shwo("one"); this.never_caled();
    show(`thw${1}`); show("o" + "ne"); option("speed"); held("lfet");
}"#;
    let sandbox = Sandbox::with_lamp(script);
    let manifest = MANIFEST.replace("title", "titel")
        + "rules = 'two'\nsounds.hum = { file = 'hum.ogg', volme = 5 }\nsounds.buzz.tones = 'H9 1'";
    sandbox.write("lamp/cartridge.toml", manifest).write("lamp/moth.rhai", "fn start() {\n let = 1 }");
    sandbox.write("lamp/tests/a.play", "press a\nexpect lit on\nwiat 5");
    assert_faults(
        &sandbox.glasshouse("check lamp", ""),
        &[
            "lamp/cartridge.toml:3: there is no key `titel`; did you mean `title`?",
            "lamp/cartridge.toml:8: invalid type: string \"two\", expected a whole number",
            "lamp/cartridge.toml:9: there is no key `volme`; did you mean `volume`?",
            "lamp/cartridge.toml:9: there is no file in the cartridge called `hum.ogg`",
            "lamp/cartridge.toml:10: `H9 1` is not a tone",
            "lamp/moth.rhai:2: ",
            "lamp/main.rhai:5: there is no segment `tow`; did you mean `two`?",
            "lamp/main.rhai:5: there is no segment `onee`; did you mean `one`?",
            "lamp/main.rhai:6: there is no sound `bep`; did you mean `beep`?",
            "lamp/main.rhai:6: there is no state `strat`; did you mean `start`?",
            "lamp/main.rhai:7: there is no kind of object `mth`; did you mean `moth`?",
            "lamp/main.rhai:7: there is no function in lamp/main.rhai for the event `tick`",
            "lamp/main.rhai:8: there is no function `shwo`; did you mean `show`?",
            "lamp/main.rhai:8: there is no function `never_caled`; did you mean `never_called`?",
            "lamp/main.rhai:9: there is no segment that starts with `thw`",
            "lamp/main.rhai:9: there is no option `speed`",
            "lamp/main.rhai:9: there is no button `lfet`; did you mean `left`?",
            "lamp/tests/a.play:2: there is no segment `on`; did you mean `one`?",
            "lamp/tests/a.play:3: there is no command `wiat`; did you mean `wait`?",
        ],
    );
}

#[test]
fn names_are_checked_in_branches_arrays_and_constants_and_so_are_calls() {
    let script = r#"const LIST = ["one", ["twoo"]];
fn never_called(flag) {
    sound(if flag { "beep" } else { switch flag { 1 => "bep", _ => "beep" } });
    let lit = ["on"]; lit.push("tw"); show(lit);
    show(LIST); print(LSIT);
    show("one", "two"); this.never_called(); after(30, "x");
}
fn on_x() {}"#;
    let faults = [
        "lamp/main.rhai:3: there is no sound `bep`",
        "lamp/main.rhai:4: there is no segment `on`",
        "lamp/main.rhai:4: there is no segment `tw`",
        "lamp/main.rhai:5: there is no segment `twoo`",
        "lamp/main.rhai:5: there is no variable or constant `LSIT`; did you mean `LIST`?",
        "lamp/main.rhai:6: `show` takes 1 value, not 2",
        "lamp/main.rhai:6: `never_called` takes 1 value, not 0",
        "lamp/main.rhai:6: say what `after` should count",
    ];
    assert_faults(&Sandbox::with_lamp(script).glasshouse("check lamp", ""), &faults);
}

#[test]
fn a_sound_script_raises_no_false_alarm() {
    let script = r#"const SIDES = ["ne", "wo"];
fn is_on_board(x, y) { x in 0..8 && y !in [9] }
fn is_on_fire(x) { x > 1 }
fn other() { let lit = ["not a segment"]; lit.len() }
fn start() {
    let name = "o"; name += SIDES[0];
    let lit = [name]; lit.push("t" + SIDES[1]);
    for (side, index) in SIDES { print_nothing(side.len + index) }
    try { throw 1 } catch (error) { this.error = error }
    let letters = SIDES.map(to_upper); letters.clear(); SIDES.filter(has_n).len();
    if is_on_board(1, 2) && 3.is_odd() && !is_on_fire(0) && type_of(lit) == "array" { show(lit); show(name) }
}
fn has_n(text) { text.contains("n") }
fn to_upper(text) { text }
fn print_nothing(value) { switch value { 1 if value > 0 => value, _ => () } }
fn on_press(button) { if button in ["a", "b"] || button == "game-a" { this.last = button } }"#;
    Sandbox::with_lamp(script).glasshouse("check lamp", "").succeeded();
}

#[test]
fn a_glass_that_does_not_load_is_one_fault_and_not_one_for_each_segment() {
    let sandbox = Sandbox::with_lamp(r#"fn start() { show("one"); sound("bep") }"#);
    sandbox.write("lamp/glass.svg", GLASS.replace("</g>", ""));
    assert_faults(
        &sandbox.glasshouse("check lamp", ""),
        &["lamp/glass.svg:3: this is not well-formed", "lamp/main.rhai:1: there is no sound `bep`"],
    );
}

#[test]
fn a_key_with_a_faulty_value_is_not_also_called_missing() {
    let sandbox = Sandbox::with_lamp("");
    let digits =
        "[digits.a]\nscreen = 'top'\nat = [1, 'x']\nheight = 9\nplaces = 1\n[digits.b]\nat = [1, 1]\nplaces = 1";
    sandbox.write("lamp/cartridge.toml", format!("{MANIFEST}{digits}").replace("'Lamp'", "7"));
    let faults = [
        "lamp/cartridge.toml:3: invalid type",
        "lamp/cartridge.toml:10: invalid type",
        "lamp/cartridge.toml:13: the key `height` is missing",
    ];
    assert_faults(&sandbox.glasshouse("check lamp", ""), &faults);
}

#[test]
fn a_fault_that_shows_only_in_play_is_found_without_a_test() {
    let sandbox = Sandbox::with_lamp("fn on_press(button) {\n if button == \"game-b\" { this.lives -= 1 } }");
    assert_faults(&sandbox.glasshouse("check lamp", ""), &["lamp/main.rhai:2: "]);
}

#[test]
fn a_slip_that_would_never_fail_in_play_is_warned_of() {
    let cases = [
        ("fn on_pres() {}", "nothing sends the event `pres`; did you mean `press`?"),
        ("fn playing() {} fn plaing_on_press() {}", "nothing enters the state `plaing`; did you mean `playing`?"),
        ("fn strat() {}", "did you mean `start`?"),
        (r#"fn on_press(key) { if key == "lefft" {} }"#, "there is no button `lefft`; did you mean `left`?"),
        (r#"fn on_release(key) { if key in ["a", "game_a"] {} }"#, "did you mean `game-a`?"),
    ];
    for (script, warning) in cases {
        let errors = Sandbox::with_lamp(&format!("\n{script}")).glasshouse("check lamp", "").errors;
        assert!(errors.starts_with("lamp/main.rhai:2: warning: ") && errors.contains(warning), "{script}: {errors}");
    }
}

#[test]
fn every_test_is_run_with_its_own_flags_and_each_failure_is_told() {
    let sandbox = Sandbox::with_lamp(r#"fn report() { #{ speed: option("speed") } }"#);
    sandbox.write("lamp/cartridge.toml", format!("{MANIFEST}options.speed.default = 1"));
    sandbox
        .write("lamp/tests/a.play", "look\nexpect speed 2")
        .write("lamp/Tests/B.PLAY", "\u{feff}# run: --set speed=2\r\nexpect speed 2\r\n");
    sandbox
        .write("lamp/tests/c.play", "# run: --wav out.wav\nexpect speed 1")
        .write("lamp/tests/d.play", "wait 99999999\nexpect speed 1");
    let outcome = sandbox.glasshouse("check lamp", "");
    assert_eq!(
        outcome.output.to_lowercase(),
        "failed tests/a.play\nok     tests/b.play\nfailed tests/c.play\nfailed tests/d.play\n"
    );
    assert_faults(
        &outcome,
        &[
            "lamp/tests/a.play:2: expected speed to be 2",
            "lamp/tests/c.play:1: a test can ask only",
            "lamp/tests/d.play:1: a test runs for at most",
        ],
    );
}

#[test]
fn each_fault_is_followed_by_its_line_with_the_faulty_part_underlined() {
    let sandbox = Sandbox::with_lamp("fn start() {\n\tlet n = 1; sound(\"bep\");\n}");
    sandbox.write("lamp/cartridge.toml", format!("{MANIFEST}about = 'Чайка' \nrules = 'two' # or so\ntitel = 1"));
    sandbox.write("lamp/tests/a.play", "press a\n  press lfet 2\nexpect lit one");
    let errors = sandbox.glasshouse("check lamp", "").errors;
    for quoted in [
        "expected a whole number\n  |\n9 | rules = 'two' # or so\n  |         ^^^^^\n",
        "did you mean `title`?\n   |\n10 | titel = 1\n   | ^^^^^\n",
        "did you mean `beep`?\n  |\n2 | let n = 1; sound(\"bep\");\n  |                  ^^^^^\n",
        "did you mean `left`?\n  |\n2 | press lfet 2\n  |       ^^^^\n",
    ] {
        assert!(errors.contains(quoted), "{quoted}\nis not in:\n{errors}");
    }
    let ship = Sandbox::with_ship();
    let story = ship.files().into_iter().find(|file| file.ends_with(".xml")).unwrap();
    let errors =
        ship.write(&story, "\n\n<a>\n  <b nome='Чайка'>café & tea</b>\n</a>").glasshouse("check ship", "").errors;
    assert!(errors.contains("4 | <b nome='Чайка'>café & tea</b>\n  |                      ^\n"), "{errors}");
}

#[test]
fn a_quoted_line_is_cut_short_and_is_safe_for_a_terminal() {
    let (sandbox, padding) = (Sandbox::with_lamp(""), ["<g/>".repeat(10_000), " ".repeat(1 << 20)].concat());
    let line = format!("{padding}<g id='\u{202E}\u{9B}31m'>&</g>{padding}</svg>");
    let errors = sandbox.write("lamp/glass.svg", GLASS.replace("</svg>", &line)).glasshouse("check lamp", "").errors;
    assert!(errors.starts_with("lamp/glass.svg:3: ") && errors.len() < 600, "{errors:.2000}");
    assert!(errors.contains("3 | ... ") && errors.contains("<g id='  31m'>&</g><g/>") && errors.contains("...\n"));
}
