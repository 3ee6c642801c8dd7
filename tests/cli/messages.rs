//! The Fluent files that a cartridge brings.

use crate::sandbox::{MANIFEST, Sandbox};

const WORDS: &str = "title = Lamp of { -owner }
-owner = Aladdin
wishes = { $left ->
    [one] One wish
   *[other] { $left } wishes
}, { $name }. Press { KEY(\"A\") }
";

fn lamp(script: &str, words: &str) -> Sandbox {
    let sandbox = Sandbox::with_lamp(script);
    sandbox.write("lamp/messages/en.ftl", words);
    sandbox
}

#[test]
fn a_script_formats_a_message_with_its_arguments() {
    let script = r#"fn wishes(left) { message("wishes", #{ left: left, name: "Ali" }) }
        fn report() { #{ said: [wishes(1), wishes(3), message("more")] } }"#;
    let sandbox = lamp(script, WORDS);
    sandbox.write("lamp/Messages/EN/more.ftl", "more = In { title }");
    let said = ["One wish, Ali. Press {A}", "3 wishes, Ali. Press {A}", "In Lamp of Aladdin"];
    assert_eq!(sandbox.glasshouse("run lamp", "look").looks()[0]["state"]["said"], serde_json::json!(said));
}

#[test]
fn a_cartridges_own_function_called_message_wins() {
    let script = r#"fn message(id) { `own ${id}` } fn report() { #{ said: message("titel") } }"#;
    let sandbox = lamp(script, WORDS);
    sandbox.glasshouse("check lamp", "").succeeded();
    assert_eq!(sandbox.glasshouse("run lamp", "look").looks()[0]["state"]["said"], "own titel");
}

#[test]
fn a_text_of_the_manifest_names_a_message_only_if_the_cartridge_has_messages() {
    let sandbox = Sandbox::new();
    let manifest = MANIFEST.replace("'Lamp'", "'{ title }'\nabout = '{title}'");
    sandbox.write("home/cartridges/lamp/cartridge.toml", manifest);
    let listed = || sandbox.glasshouse("list", "").succeeded().output.lines().last().unwrap().to_owned();
    assert!(listed().contains("{ title }"), "{}", listed());
    sandbox.write("home/cartridges/lamp/messages/en.ftl", WORDS);
    assert!(listed().contains("Lamp of Aladdin") && listed().contains("{title}"), "{}", listed());
}

#[test]
fn check_finds_an_id_that_has_no_message() {
    let sandbox = lamp("fn never_called() {\n message(\"wishs\") }", WORDS);
    sandbox.write("lamp/cartridge.toml", format!("{MANIFEST}controls.a = '{{ titel }}'"));
    let errors = sandbox.glasshouse("check lamp", "").errors;
    assert!(
        errors.starts_with("lamp/cartridge.toml:8: there is no message `titel`; did you mean `title`?"),
        "{errors}"
    );
    assert!(errors.contains("lamp/main.rhai:2: there is no message `wishs`; did you mean `wishes`?"), "{errors}");
}

#[test]
fn a_file_that_is_faulty_or_would_cost_too_much_is_refused_with_its_line() {
    let doubling = String::from_iter((0..40).map(|n| format!("m{n} = {{ m{0} }}{{ m{0} }}\n", n + 1))) + "m40 = ha";
    let cases = [
        ("a = 1\nb = { $c\n".to_owned(), ":3: this is not Fluent"),
        ("a = 1\n// b".to_owned(), ":2: this is not Fluent: start each line with an id"),
        ("a = 1\nb: 2".to_owned(), ":2: this is not Fluent: write `id = words`"),
        ("a = { KEY(“A”) }".to_owned(), ":1: this is not Fluent: this line has curly quotes"),
        ("a = { $b ->\n [one] 1\n}".to_owned(), ":3: this is not Fluent: put a `*` before one"),
        ("b = Press {A}".to_owned(), ":1: there is no message `A`; to name that button, write `{ KEY(\"A\") }`"),
        ("a = 1\n\na = 2".to_owned(), ":3: `a` is written twice"),
        ("above = 1\nb = { abvoe }".to_owned(), ":2: there is no message `abvoe`; did you mean `above`?"),
        ("a = { UPER($b) }".to_owned(), ":1: there is no function `UPER`; did you mean `UPPER`?"),
        ("a = { b }\nb = { KEY(a) }".to_owned(), ":1: this is over the limit of 100 parts"),
        (doubling, ":1: this is over the limit of 100 parts"),
        (format!("a = {}", "{".repeat(100_000)), ":1: this is over the limit of 100 parts"),
        (format!("a = {{{}", "KEY(\")\",\n".repeat(20_000)), ":100: this is over the limit of 100 parts"),
        (format!("a = {}\nb = {{ KEY(a, a) }}", "x".repeat(9000)), ":2: this is over the limit of 16 KiB"),
        (format!("a = {{ {} ->\n [one] 1\n *[other] 2\n}}", "9".repeat(30)), ":1: a number here has at most"),
        ("a = é\nb = { \"\\ué\" }".to_owned(), ":2: this is not Fluent"),
        ("a = 1\n .b = { \"\\U0001F😀\" }".to_owned(), ":2: this is not Fluent"),
        (format!("# {}", "x".repeat(300_000)), ": the messages are over the limit of 256 KiB"),
    ];
    for (words, fault) in cases {
        lamp("", &words).glasshouse("run lamp", "").refused(&[&format!("lamp/messages/en.ftl{fault}")]);
    }
}

#[test]
fn a_script_cannot_fill_the_memory_through_a_message() {
    let script = r#"fn start() { let text = "ab"; loop { text = message("twice", #{ text: text }) } }"#;
    let outcome = lamp(script, "twice = { $text }{ $text }").glasshouse("run lamp", "");
    outcome.refused(&["lamp/main.rhai:1: `text` is over the limit of 4096 bytes"]);
}
