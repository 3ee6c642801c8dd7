//! `expect` with comparisons, and on cells, text and sounds.

use serde_json::json;

use crate::sandbox::{MANIFEST, Sandbox};

/// A plays `beep`, and any other button `boop`.
fn reporting(state: &str) -> Sandbox {
    let sounds = r#"fn on_press(button) { sound(if button == "a" { "beep" } else { "boop" }) }"#;
    let sandbox = Sandbox::with_lamp(&format!("{sounds} fn report() {{ #{{ {state} }} }}"));
    sandbox.write("lamp/cartridge.toml", format!("{MANIFEST}sounds.boop.tones = 'A5 100'"));
    sandbox
}

/// The script `holds` passes, and each of `fails` is refused with those words.
#[track_caller]
fn judge(sandbox: &Sandbox, arguments: &str, holds: &str, fails: &[(&str, &str)]) {
    let run = |script: &str| sandbox.glasshouse(&format!("run {arguments}"), script);
    run(holds).succeeded();
    fails.iter().for_each(|(script, cause)| run(script).refused(&[cause]));
}

#[test]
fn numbers_are_compared_exactly() {
    let holds = "expect n < 6\nexpect n <= 5\nexpect n > -5\nexpect n >= 5\nexpect n != 4\nexpect n < 10
        expect n > 4.5\nexpect big > 9007199254740992\nexpect name != Bob\nexpect over != true";
    let fails = [
        ("expect n < 5", "expected n to be less than 5, but it is 5"),
        ("expect n <= 4", "expected n to be at most 4, but it is 5"),
        ("expect n > 5", "expected n to be more than 5, but it is 5"),
        ("expect n >= 6", "expected n to be at least 6, but it is 5"),
        ("expect n != 5", "expected n not to be 5, but it is 5"),
        ("expect name != ANN", "but it is \"Ann\""),
        ("expect n < many", "`many` is not a number"),
        ("expect name > 1", "only numbers can be compared, but name is \"Ann\""),
        ("expect nmae != Bob", "did you mean `name`?"),
        ("expect n >4", "with a space on each side"),
        ("expect n == 5", "for equals write no sign"),
    ];
    judge(&reporting(r#"n: 5, big: 9007199254740993, name: "Ann""#), "lamp", holds, &fails);
}

#[test]
fn text_contains_words_a_list_items_and_a_map_keys() {
    let holds = r#"expect line CONTAINS big  Dog
        expect line contains "\u00231"
        expect hand contains 10
        expect hand contains ace
        expect bag contains key"#;
    let fails = [
        ("expect line contains cat", "expected line to contain cat, but it is \"A big dog, #1\""),
        ("expect hand contains 1", "but it is [10,\"ace\"]"),
        ("expect bag contains 2", "but it is {\"key\":2}"),
        ("expect bag.key contains 2", "only text, a list or a map"),
    ];
    judge(&reporting(r#"line: "A big dog, #1", hand: [10, "ace"], bag: #{ key: 2 }"#), "lamp", holds, &fails);
}

#[test]
fn a_value_that_looks_like_a_comparison_is_still_a_value() {
    let state = r#"sign: "<", heart: "< 3", word: "contains", label: "It contains nuts", odd: "!= ""#;
    let holds = "expect sign <\nexpect heart < 3\nexpect word contains\nexpect sign != >\nexpect odd contains !=";
    let fails = [("expect sign >", "but it is \"<\""), ("expect label \"contains nuts\"", "but it is \"It contains")];
    judge(&reporting(state), "lamp", holds, &fails);
}

#[test]
fn keys_called_cell_text_and_sound_are_still_keys() {
    let holds = "expect cell [1, 2]\nexpect cell contains 2\nexpect text contains nuts\nexpect text != x
        expect sound on\npress a\nexpect sound beep";
    let fails = [
        ("expect cell [1, 3]", "expected cell to be [1, 3], but it is [1,2]"),
        ("expect text nuts", "expected text to be nuts"),
        ("expect sound off", "expected sound to be off, but it is \"on\""),
    ];
    judge(&reporting(r#"cell: [1, 2], text: "contains nuts", sound: "on""#), "lamp", holds, &fails);
    let fails = [("press a\nexpect sound beep", "expected sound to be beep, but it is \"boop\"")];
    judge(&reporting(r#"sound: "boop""#), "lamp", "expect sound boop", &fails);
}

#[test]
fn a_cell_shows_a_glyph_or_nothing() {
    let holds = "expect cell board.0.0 heart\nEXPECT CELL BADGE FLAG\nexpect cell board.1.0 \"\"";
    let fails = [
        ("expect cell board.0.0 pawn", "expected the cell board.0.0 to show pawn, but it shows heart"),
        ("expect cell board.1.0 pawn", "but it shows nothing"),
        ("expect cell badge \"\"", "to show nothing, but it shows flag"),
        ("expect cell board.9.0 pawn", "they go from `board.0.0` to `board.5.2`"),
        ("expect cell badge flga", "did you mean `flag`?"),
        ("expect cell badge", "write `expect cell NAME GLYPH`"),
    ];
    judge(&Sandbox::with_sampler(), "sampler", holds, &fails);
}

#[test]
fn words_are_found_across_lines_and_in_a_menu() {
    let holds = "expect text contains МЯГКИХ французских\nexpect text contains еще\u{308}
        press menu\nexpect text contains paused";
    let fails = [
        ("expect text contains coffee", "выпей чаю. Click a cell\""),
        ("expect text coffee", "write `expect text contains WORDS`"),
    ];
    judge(&Sandbox::with_sampler(), "sampler --set language=ru --console", holds, &fails);
    reporting("").glasshouse("run lamp", "expect text contains a").refused(&["no text is shown"]);
}

#[test]
fn a_sound_counts_until_the_next_look_or_expect_sound() {
    let fails = [
        ("press b\nexpect sound beep", "expected the sound beep, but heard only boop since the last `look`"),
        ("press a\nlook\nexpect sound beep", "heard nothing"),
        ("press a\npress b\nexpect sound beep\nexpect sound boop", "heard nothing"),
        ("expect sound bepe", "did you mean `beep`?"),
    ];
    let (sandbox, holds) =
        (reporting(""), "press a\npress b\nwait 9\nexpect sound beep\npress a\nexpect sound BEEP\nlook");
    judge(&sandbox, "lamp", holds, &fails);
    assert_eq!(sandbox.glasshouse("run lamp", holds).looks()[0]["sounds"], json!(["beep", "boop", "beep"]));
}
