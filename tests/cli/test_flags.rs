//! `check` and `run` treat a test and its `# run:` flags alike.

use crate::sandbox::{MANIFEST, Sandbox};

fn verdicts(test: &str) -> [i32; 2] {
    let sandbox = Sandbox::with_lamp(
        r#"fn start() { this.roll = roll(1000) } fn report() { #{ roll: this.roll, name: option("name") } }"#,
    );
    sandbox.write("lamp/cartridge.toml", format!("{MANIFEST}options.name = {{ default = 'x', any = true }}"));
    sandbox.glasshouse("run lamp --set name=saved", "save it.json").succeeded();
    sandbox.write("lamp/tests/old.json", std::fs::read(sandbox.path("it.json")).unwrap());
    sandbox.write("lamp/tests/a.play", test);
    ["check lamp", "run lamp --script lamp/tests/a.play"].map(|command| sandbox.glasshouse(command, "").status)
}

#[test]
fn both_pass_or_both_fail() {
    for (test, status) in [
        ("# run: --set name=McCoy\nexpect name \"McCoy\"", 0),
        ("# A note: first.\n#RUN:  --SET 'name=two words' --size 80x80\n# run: --no-fade\nexpect name two words", 0),
        ("press menu\nexpect menu.title Paused\n# run: --console", 0),
        ("load old.json\nexpect name saved", 0),
        ("# run: --set name=other\nexpect name x", 1),
        ("# run: --set nom=x\nexpect name x", 1),
        ("# run: --wav it.wav\nexpect name x", 1),
    ] {
        assert_eq!(verdicts(test), [status; 2], "{test}");
    }
}

#[test]
fn the_command_line_wins_and_a_pipe_gives_its_flags_first() {
    let look = |flags: &str, script: &str| Sandbox::new().glasshouse(&format!("run evolution {flags}"), script).looks();
    assert_eq!(look("", "# run: --seed 3\nlook"), look("--seed 3", "# run: --seed 4\nlook"));
    assert_ne!(look("", "# run: --seed 3\nlook"), look("", "look"));
    Sandbox::new().green_house("wait 1\n# run: --seed 3").refused(&[":2:", "before the first command"]);
}
