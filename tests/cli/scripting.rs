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
        ("this.cuont += 1;", "is a field misspelt, or not yet set?"),
        ("let half = 1.5;", "main.rhai:3: scripts have whole numbers only"),
        ("show(“one”);", "main.rhai:3: this line has curly quotes"),
        ("count(); }\nfn count() { this.n = 1", "main.rhai:3: `count` uses `this`, so call it as `this.count(...)`"),
        ("[#{}, #{}].sort(by_size); }\nfn by_size(a, b) { a.size - b.size", "main.rhai:4: "),
        (r#"digits("score", 1);"#, "main.rhai:3: there is no row of digits `score`"),
        ("this.state = 1;", "`this.state` is kept by the machine"),
        ("this.letter = 'x';", "`letter` holds a char, which cannot be saved"),
        ("let x = 1; x.tag = 5; this.x = x;", "`x` holds a value with a `tag`"),
        ("this.span = [1..3];", "`span` holds a"),
        ("this.function = start;", "main.rhai:"),
        (r#"import "../other" as other;"#, "main.rhai:3: "),
        (r#"write("status", 1);"#, "main.rhai:3: there is no text `status`"),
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
fn state_outside_this_is_refused() {
    Sandbox::with_lamp("let lives = 3;").glasshouse("run lamp", "").refused(&["`let lives`", "would not be saved"]);
}

#[test]
fn a_constant_cannot_be_used_to_keep_state() {
    let script = "const LIST = [1]; fn on_press() { LIST.push(2) } fn report() { #{ list: LIST } }";
    Sandbox::with_lamp(script).glasshouse("run lamp", "press a\nexpect list [1]").succeeded();
}

#[test]
fn a_constant_can_use_those_of_any_other_file() {
    let sandbox = Sandbox::with_lamp("const M = Z + 1; fn report() { #{ a: A } }");
    sandbox.write("lamp/a.rhai", "const A = M * 2;").write("lamp/z.rhai", "const Z = 20;");
    sandbox.glasshouse("run lamp", "expect a 42").succeeded();
}

#[test]
fn the_functions_that_replace_rhais_own_do_the_same_work() {
    let script = r#"fn by_tens(a, b) { a / 10 - b / 10 } fn falling(a, b) { a >= b } fn at_random(a, b) { roll(3) - 2 }
        fn report() {
            let a = [31, 12, 35, 11, 20]; a.sort(by_tens);
            let b = [1, 3, 2]; b.sort("falling"); b.pad(4, 0);
            let c = []; for n in 0..200 { c.push(n) } c.sort(at_random);
            let s = "a-é-"; s.replace("-", "++"); s.replace('é', "e"); s.pad(9, "xy");
            #{ a: a, b: b, c: c.len(), s: s }
        }"#;
    Sandbox::with_lamp(script)
        .glasshouse("run lamp", "expect a [12,11,20,31,35]\nexpect b [3,2,1,0]\nexpect c 200\nexpect s a++e++xyx")
        .succeeded();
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
fn the_docs_describe_every_function_of_the_api() {
    let (api, page) = (include_str!("../../src/cores/script/api.rs"), include_str!("../../docs/authors/script-api.md"));
    let starts = ["define!(engine, context, \"", "register_fn(\""];
    let names: Vec<&str> =
        starts.iter().flat_map(|start| api.split(start).skip(1)).map(|rest| rest.split('"').next().unwrap()).collect();
    assert!(names.len() > 25);
    for name in names.into_iter().filter(|name| *name != "/") {
        assert!(page.contains(&format!("`{name}(")), "`{name}` is not in the docs");
    }
}
