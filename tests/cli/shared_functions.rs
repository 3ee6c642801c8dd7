//! Functions that files share, and whose function wins when two have one name.

use crate::sandbox::Sandbox;

fn with_shared(shared: &str, main: &str) -> Sandbox {
    let sandbox = Sandbox::with_lamp(main);
    sandbox.write("lamp/shared.rhai", shared);
    sandbox
}

#[test]
fn a_shared_function_serves_as_a_helper_a_method_a_comparer_and_in_a_constant() {
    let sandbox = with_shared(
        r#"fn falling(a, b) { b - a } fn count() { this.count += twice(TWO) }
        fn wait_for(event) { after(ticks(1), "ring") }
        fn rest() { become("resting") } fn on_press() { this.count = 100 }"#,
        r#"const TWO = twice(1);
        fn start() { this.count = 0; this.count(); this.list = [1, 3, 2]; this.list.sort(falling); wait_for("ring") }
        fn on_ring() { rest() } fn resting() {} fn report() { this + #{ now_in: state() } }"#,
    );
    sandbox.write("lamp/lib/maths.shared.rhai", "fn twice(number) { number * 2 }");
    let script = "expect now_in start\npress a\nexpect count 4\nexpect list [3,2,1]\nexpect now_in resting";
    sandbox.glasshouse("run lamp", script).succeeded();
    sandbox.glasshouse("check lamp", "").succeeded();
}

#[test]
fn a_files_own_function_comes_before_a_shared_one_and_both_before_the_consoles() {
    let names = ["now", "date", "state", "is_repeat", "stop_music"];
    let own = String::from_iter(names.map(|name| format!("fn {name}() {{ 1 }}\n")));
    let main = own
        + r#"fn held(a, b) { 1 } fn music(name) { 1 } fn on_press() { shuffle([]);
        } fn report() { #{ sum: now() + date() + state() + is_repeat() + stop_music() + held("x", 9) + music("x"),
        shuffled: shuffle([]) } }"#;
    let sandbox = with_shared("fn now() { 100 } fn shuffle(items) { 7 }", &main);
    sandbox.glasshouse("run lamp", "expect sum 7\nexpect shuffled 7").succeeded();
    sandbox.glasshouse("check lamp", "").succeeded();
}

#[test]
fn an_error_is_placed_in_the_file_that_has_the_mistake() {
    let shared =
        "fn fine() {}\n\n\n\nfn broken() { roll(0) }\nfn uses_this() { this.n = 1 }\nfn calls_back() { own() }";
    for (call, place) in [
        ("broken()", "shared.rhai:5: a die's"),
        ("fine(); roll(0)", "main.rhai:2: a die's"),
        ("uses_this()", "main.rhai:2: `uses_this` uses `this`"),
        ("calls_back()", "main.rhai:3: a die's"),
    ] {
        let sandbox = with_shared(shared, &format!("fn on_press() {{\n{call} }}\nfn own() {{ roll(0) }}"));
        sandbox.glasshouse("run lamp", "press a").refused(&[place]);
    }
}

#[test]
fn check_knows_the_shared_functions_and_the_new_ones() {
    for (line, finding) in [
        ("twise(1)", "main.rhai:2: there is no function `twise`; did you mean `twice`?"),
        ("twice()", "main.rhai:2: `twice` takes 1 value, not 0"),
        (r#"music("bep")"#, "main.rhai:2: there is no sound `bep`"),
        (r#"held("lefft", 2)"#, "did you mean `left`?"),
        ("let deck = [1]; deck.shuffle();", "keep it, as in `deck = shuffle(deck)`"),
        ("this.hands[0].shuffle(); // Mix it.", "keep it, as in `deck = shuffle(deck)`"),
        ("shuffle([1]);", "keep it, as in `deck = shuffle(deck)`"),
        ("} fn on_tick() {", "nothing sends the event `tick`"),
        (r#"} fn on_press() { if this.state == "x" {}"#, "ask for it with `state()`"),
    ] {
        let sandbox = with_shared("fn twice(n) { n * 2 }", &format!("fn never_called() {{\n{line}\n}}"));
        let errors = sandbox.glasshouse("check lamp", "").errors;
        assert!(errors.contains(finding), "{line}: {errors}");
    }
    let kept = "fn is_asleep() { this.state == 1 } fn mixed(a) {
        let b = if a == [] { a } else { shuffle(a) };
        b = b.shuffle();
        shuffle(b)
    }";
    with_shared(kept, "").glasshouse("check lamp", "").succeeded();
    let sandbox = with_shared("fn twice(n) { n * 2 }", "");
    sandbox.write("lamp/z.shared.rhai", "\nfn twice(n) { n + n }");
    sandbox.glasshouse("run lamp", "").refused(&["z.shared.rhai:2:", "shared.rhai already shares a function `twice`"]);
}

#[test]
fn a_shuffle_is_a_copy_that_follows_the_seed_and_favours_no_order() {
    let sandbox = Sandbox::with_lamp(
        "fn start() { this.counts = #{}; this.deck = [1, 2, 3]; this.empty = shuffle([]);
            for n in 0..1200 {
                let order = `${shuffle(this.deck)}`;
                this.counts[order] = (if order in this.counts { this.counts[order] } else { 0 }) + 1
            }
        }
        fn report() { this }",
    );
    let [one, again, other] =
        [1, 1, 2].map(|seed| sandbox.glasshouse(&format!("run lamp --seed {seed}"), "look").looks());
    assert!(one == again && one != other);
    assert_eq!(one[0]["state"]["deck"].to_string(), "[1,2,3]");
    let counts = one[0]["state"]["counts"].as_object().unwrap();
    assert!(counts.len() == 6 && counts.values().all(|count| count.as_u64().unwrap().abs_diff(200) < 50), "{counts:?}");
}

#[test]
fn a_kind_of_object_that_is_called_shared_keeps_its_functions_to_itself() {
    let sandbox = Sandbox::with_lamp("fn start() { this.rolled = roll(1) } fn report() { this }");
    for name in ["shared", "more.shared"] {
        sandbox.write(&format!("lamp/{name}.rhai"), "fn start() {} fn roll(n) { 7 }");
    }
    sandbox.glasshouse("run lamp", "expect rolled 1").succeeded();
}
