//! `export --program` writes a copy of the program with one game in it.

use std::fs;

use crate::sandbox::{MANIFEST, Outcome, Sandbox};

const LIGHT_ONE: &str = r#"fn start() { show(["one"]) }"#;

fn with_a_program() -> Sandbox {
    let sandbox = Sandbox::with_lamp(LIGHT_ONE);
    sandbox.glasshouse("export lamp --program -o game.exe", "").exported();
    sandbox
}

impl Outcome {
    /// A name that ends in .exe runs on any system, though elsewhere than Windows it gets a note.
    #[track_caller]
    fn exported(self) {
        assert_eq!(self.status, 0, "{}", self.errors);
        assert_eq!(self.errors.contains("not on Windows"), !cfg!(windows), "{}", self.errors);
    }
}

fn listed(sandbox: &Sandbox, program: &str, id: &str) -> usize {
    sandbox.program(program, "list", "").succeeded().output.lines().filter(|line| line.starts_with(id)).count()
}

#[test]
fn its_commands_work_as_usual_and_know_the_game_wherever_it_is_moved() {
    let sandbox = with_a_program();
    let expected = sandbox.glasshouse("run lamp", "wait 5\nlook").looks();
    fs::remove_dir_all(sandbox.path("lamp")).unwrap();
    fs::rename(sandbox.path("game.exe"), sandbox.path("moved.exe")).unwrap();
    assert_eq!([listed(&sandbox, "moved.exe", "lamp"), listed(&sandbox, "moved.exe", "green-house")], [1, 1]);
    assert_eq!(sandbox.program("moved.exe", "run lamp", "wait 5\nlook").looks(), expected);
    sandbox.program("moved.exe", "check lamp", "").succeeded();
    sandbox.program("moved.exe", "play lamp --watch", "").refused(&["built in", "--from lamp"]);
    assert_eq!(sandbox.files(), ["moved.exe"]);
    sandbox.program("moved.exe", "new again --from lamp", "").succeeded();
    assert_eq!(fs::read_to_string(sandbox.path("again/main.rhai")).unwrap(), LIGHT_ONE);
}

#[test]
fn exporting_from_such_a_program_replaces_its_game() {
    let sandbox = with_a_program();
    sandbox.program("game.exe", "export night-ferry --program -o ferry.exe", "").exported();
    assert_eq!([listed(&sandbox, "ferry.exe", "lamp"), listed(&sandbox, "ferry.exe", "night-ferry")], [0, 1]);
    sandbox.program("ferry.exe", "export lamp --program -o again.exe", "").exported();
    assert!(fs::read(sandbox.path("again.exe")).unwrap() == fs::read(sandbox.path("game.exe")).unwrap());
}

#[test]
fn an_earlier_export_in_the_cartridges_folder_is_no_part_of_the_game() {
    let sandbox = Sandbox::with_lamp("");
    let size = || {
        sandbox.glasshouse("export lamp --program -o lamp/game.exe", "").exported();
        fs::metadata(sandbox.path("lamp/game.exe")).unwrap().len()
    };
    assert_eq!(size(), size());
}

#[test]
fn its_own_game_comes_before_a_bundled_one_with_the_same_id() {
    let sandbox = Sandbox::with_lamp(LIGHT_ONE);
    sandbox.write("lamp/cartridge.toml", MANIFEST.replace("'lamp'", "'green-house'"));
    sandbox.glasshouse("export lamp --program -o game.exe", "").exported();
    sandbox.program("game.exe", "run green-house", "expect lit one").succeeded();
}

#[test]
fn it_replaces_another_file_only_by_force_and_never_itself_or_the_cartridge() {
    let sandbox = with_a_program();
    sandbox.write("other.exe", "my thesis");
    sandbox.glasshouse("export lamp --program -o other.exe", "").refused(&["other.exe", "already exists", "--force"]);
    assert_eq!(fs::read(sandbox.path("other.exe")).unwrap(), b"my thesis");
    sandbox.glasshouse("export lamp --program -o other.exe --force", "").exported();
    assert_eq!(listed(&sandbox, "other.exe", "lamp"), 1);
    sandbox.program("game.exe", "export lamp --program -o game.exe --force", "").refused(&["game.exe", "reads it"]);
    sandbox.glasshouse("export lamp --program -o lamp", "").refused(&["lamp", "a folder"]);
    #[cfg(unix)]
    sandbox.glasshouse("export lamp --program -o lamp/main.rhai --force", "").refused(&["main.rhai", "reads it"]);
}

#[test]
fn a_cartridge_that_fails_its_check_is_refused_and_so_are_two() {
    let sandbox = Sandbox::with_lamp("fn start( {");
    let refusal = || {
        let outcome = sandbox.glasshouse("export lamp --program -o game.exe", "");
        assert_eq!((outcome.status, sandbox.path("game.exe").exists()), (1, false));
        outcome.errors
    };
    assert!(refusal().contains("main.rhai:1"));
    sandbox.write("lamp/main.rhai", LIGHT_ONE).write("lamp/tests/it.play", "expect lit two");
    assert!(refusal().contains("1 of 1 test failed"));
    sandbox.glasshouse("export lamp green-house --program -o game.exe", "").refused(&["one game"]);
}

#[test]
#[cfg(unix)]
fn a_damaged_game_is_told_of() {
    let sandbox = with_a_program();
    let mut bytes = fs::read(sandbox.path("game.exe")).unwrap();
    let in_the_game = bytes.len() - 300;
    bytes[in_the_game] ^= 1;
    // Another process writes it. A program cannot be run while any child of this one still has it open for writing.
    assert!(
        std::process::Command::new("cp")
            .arg(sandbox.write("bytes", bytes).path("bytes"))
            .arg(sandbox.path("game.exe"))
            .status()
            .unwrap()
            .success()
    );
    sandbox.program("game.exe", "list", "").refused(&["game.exe", "damaged"]);
}
