//! A stranger's text reaches the terminal with no control or direction characters.

use crate::sandbox::{MANIFEST, Outcome, Sandbox};

const UNSAFE: &str = "\u{1B}\u{7F}\u{85}\u{9B}\u{61C}\u{200F}\u{2028}\u{202E}\u{2066}";

#[track_caller]
fn assert_harmless(outcome: &Outcome) {
    let said = format!("{}{}", outcome.output, outcome.errors);
    assert!(said.contains("marker") && !said.contains(|letter| UNSAFE.contains(letter)), "{said:?}");
}

/// As both TOML and Rhai write it.
fn escaped() -> String {
    String::from_iter(UNSAFE.chars().map(|letter| format!("\\u{:04X}", u32::from(letter)))) + "marker"
}

#[test]
fn json_escapes_them_and_still_means_the_same() {
    let sandbox = Sandbox::with_lamp(&format!(
        r#"fn start() {{ this.it = "{}" }} fn report() {{ #{{ it: this.it }} }}"#,
        escaped()
    ));
    let outcome = sandbox.glasshouse("run lamp", "look\nsave it.json");
    assert_harmless(&outcome);
    assert_eq!(outcome.looks()[0]["state"]["it"], format!("{UNSAFE}marker"));
    assert!(std::fs::read_to_string(sandbox.path("it.json")).unwrap().contains(r"\u202e"));
}

#[test]
fn titles_prints_faults_and_the_names_of_files_lose_them() {
    let (sandbox, text) = (Sandbox::with_lamp(""), escaped());
    sandbox.write("lamp/cartridge.toml", MANIFEST.replace("'Lamp'", &format!("\"{text}\"\nabout = \"{text}\"")));
    sandbox.write("home/cartridges/.keep", "").glasshouse("pack lamp -o home/cartridges/it.zip", "").succeeded();
    assert_harmless(&sandbox.glasshouse("list", ""));
    assert_harmless(&sandbox.glasshouse("match lamp --seats easy,easy", ""));
    assert_harmless(
        &sandbox.glasshouse("run lamp", format!("press marker{UNSAFE}").replace(['\u{85}', '\u{2028}'], "")),
    );
    for call in ["print", "debug", "throw", "sound"] {
        sandbox.write("lamp/main.rhai", format!(r#"fn start() {{ {call}("{text}") }}"#));
        assert_harmless(&sandbox.glasshouse("run lamp", ""));
    }
    sandbox.write("lamp/main.rhai", "").write("lamp/tests/\u{9B}\u{202E}marker.play", "expect lit one");
    assert_harmless(&sandbox.glasshouse("check lamp", ""));
}
