use crate::sandbox::Sandbox;

#[test]
fn a_mistake_in_a_script_is_refused_with_its_file_line_and_cause() {
    let cases = [
        ("let x = ;", "main.rhai:3: "),
        (r#"show("tow");"#, "main.rhai:3: there is no segment `tow`; did you mean `two`?"),
        (r#"sound("bep");"#, "main.rhai:3: there is no sound `bep`; did you mean `beep`?"),
        (r#"become("strat");"#, "main.rhai:3: there is no state `strat`"),
        (r#"after(ticks(1), "pres");"#, "did you mean `press`?"),
        (r#"create("ghost");"#, "main.rhai:3: there is no kind of object `ghost`"),
        (r#"after(beats(1) / 0, "press");"#, "main.rhai:3: a delay's divisor"),
        (r#"after(ticks(-1), "press");"#, "cannot be negative"),
        (r#"after(30, "press");"#, "main.rhai:3: say what `after` should count: `ticks(30)`"),
        ("roll(0);", "main.rhai:3: a die's number of sides"),
        ("this.cuont += 1;", "main.rhai:3: "),
        (r#"digits("score", 1);"#, "main.rhai:3: there is no row of digits `score`"),
        ("this.state = 1;", "`this.state` is kept by the machine"),
        ("this.letter = 'x';", "`letter` holds a char, which cannot be saved"),
        ("this = 1;", "`this` must stay a map"),
        ("sleep(1);", "main.rhai:3: scripts cannot sleep"),
        (r#"eval("1");"#, "main.rhai:3: "),
    ];
    for (line, message) in cases {
        let sandbox = Sandbox::with_lamp(&format!("fn start() {{}}\nfn on_press() {{\n{line}\n}}"));
        sandbox.glasshouse("run lamp", "press a").refused(&[message]);
    }
}

#[test]
fn a_script_that_would_never_end_is_stopped() {
    let cases = [
        ("fn start() { loop {} }", "in `start`: more than 500000 steps in one tick"),
        (r#"fn start() { become("start") }"#, "steps in one tick"),
        (r#"fn start() { tell("main", "echo") } fn on_echo() { tell("main", "echo") }"#, "steps in one tick"),
        ("fn start() { start() }", "calls are more than 32 deep"),
        (r#"fn start() { create("main") }"#, "already 1024 objects"),
        (r#"fn start() { loop { after(ticks(9), "x") } } fn on_x() {}"#, "already 4096 alarms"),
        (r#"fn start() { this.text = "x"; loop { this.text += this.text } }"#, "over the limit"),
        ("loop {}", "steps in one tick"),
    ];
    for (script, message) in cases {
        Sandbox::with_lamp(script).glasshouse("run lamp", "").refused(&["main.rhai", message]);
    }
}

#[test]
fn state_outside_this_is_refused() {
    Sandbox::with_lamp("let lives = 3;").glasshouse("run lamp", "").refused(&["`let lives`", "would not be saved"]);
}

#[test]
fn a_constant_cannot_be_used_to_keep_state() {
    let script = "const LIST = [1]; fn on_press() { LIST.push(2) } fn report() { #{ list: LIST } }";
    Sandbox::with_lamp(script).glasshouse("run lamp", "press a\nexpect list [1]").succeeded();
}

#[test]
fn looking_changes_nothing_whatever_the_report_does() {
    let script = r#"fn start() { this.count = 0 }
        fn report() { this.count += 1; show("one"); #{ count: this.count, die: roll(1000000) } }"#;
    let looks = Sandbox::with_lamp(script).glasshouse("run lamp", "look\nlook\nwait 1\nexpect dark one").looks();
    assert_eq!(looks[0], looks[1]);
}

#[test]
fn print_goes_to_standard_error() {
    let outcome = Sandbox::with_lamp(r#"fn start() { print("hello") }"#).glasshouse("run lamp", "");
    assert_eq!((outcome.output.as_str(), outcome.errors.as_str()), ("", "hello\n"));
}

#[test]
fn the_example_in_the_docs_works() {
    let page = include_str!("../../docs/cartridges.md");
    let block = |language: &str| page.split(&format!("```{language}\n")).nth(1).unwrap().split("```").next().unwrap();
    let sandbox = Sandbox::new();
    sandbox.write("blink/cartridge.toml", block("toml")).write("blink/glass.svg", block("svg"));
    let script =
        "expect lit lamp\nwait 30\nexpect dark lamp\npress a\nexpect catches 0\nwait 28\npress a\nexpect catches 1";
    sandbox.write("blink/main.rhai", block("rhai")).glasshouse("run blink", script).succeeded();
}
