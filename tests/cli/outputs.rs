//! No command replaces a file that it was not clearly asked to replace.

use std::fs;

use crate::sandbox::Sandbox;

/// Arguments and a play script, with the file that they write.
const WRITERS: [(&str, &str, &str); 6] = [
    ("run lamp --wav it.wav", "wait 5", "it.wav"),
    ("run lamp --record it.play", "wait 5", "it.play"),
    ("run lamp", "save it.json", "it.json"),
    ("run lamp --size 40x40", "screenshot it.png", "it.png"),
    ("run lamp --size 40x40", "wait 5\ngif it.gif", "it.gif"),
    ("pack lamp -o it.zip", "", "it.zip"),
];

fn read(sandbox: &Sandbox, name: &str) -> Vec<u8> {
    fs::read(sandbox.path(name)).unwrap()
}

#[test]
fn another_kind_of_file_is_replaced_only_by_force_and_the_same_kind_in_silence() {
    for (arguments, script, file) in WRITERS {
        let sandbox = Sandbox::with_lamp("");
        sandbox.write(file, "my thesis").glasshouse(arguments, script).refused(&[file, "already exists", "--force"]);
        assert_eq!(read(&sandbox, file), b"my thesis");
        sandbox.glasshouse(&format!("{arguments} --force"), script).succeeded();
        assert_ne!(read(&sandbox, file), b"my thesis");
        sandbox.glasshouse(arguments, script).succeeded();
    }
}

#[test]
fn a_replay_that_someone_has_made_a_test_of_is_not_recorded_over() {
    let sandbox = Sandbox::with_lamp("");
    sandbox.glasshouse("run lamp --record it.play", "wait 5").succeeded();
    sandbox.edit("it.play", "wait 5", "wait 5\nexpect dark one");
    for command in ["run", "play"] {
        sandbox.glasshouse(&format!("{command} lamp --record it.play"), "").refused(&["it.play", "--force"]);
    }
}

#[test]
fn not_even_force_replaces_what_the_command_reads() {
    let sandbox = Sandbox::with_lamp("// mine");
    sandbox.write("it.play", "wait 5").glasshouse("pack lamp -o lamp.zip", "").succeeded();
    fs::hard_link(sandbox.path("it.play"), sandbox.path("link.wav")).unwrap();
    let contents = || Vec::from_iter(sandbox.files().iter().map(|file| read(&sandbox, file)));
    let before = contents();
    for (arguments, script) in [
        ("run lamp --script it.play --wav it.play", ""),
        ("run lamp --script it.play --wav link.wav", ""),
        ("run lamp --replay it.play --record ./it.play", ""),
        ("play lamp --replay it.play --record lamp/main.rhai", ""),
        ("run lamp --record lamp/main.rhai", ""),
        ("run lamp.zip --wav lamp.zip", ""),
        ("run lamp", "save lamp/cartridge.toml"),
        ("pack lamp.zip -o lamp.zip", ""),
        ("new lamp --from lamp", ""),
    ] {
        let outcome = sandbox.glasshouse(&format!("{arguments} --force"), script);
        assert!(outcome.status == 2 || outcome.errors.contains("this command reads it"), "{}", outcome.errors);
        assert!(outcome.status != 0 && contents() == before, "{arguments}");
    }
}

#[test]
fn two_outputs_cannot_share_a_name() {
    let sandbox = Sandbox::with_lamp("");
    sandbox.glasshouse("run lamp --wav it --record ./it", "").refused(&["writes it twice"]);
    sandbox.glasshouse("run lamp --wav it", "save it").refused(&["writes it twice"]);
}

#[test]
fn a_run_that_fails_leaves_the_earlier_sound_and_replay() {
    let (sandbox, run) = (Sandbox::with_lamp(""), "run lamp --wav it.wav --record it.play");
    sandbox.glasshouse(run, "wait 60").succeeded();
    let before = ["it.wav", "it.play"].map(|file| read(&sandbox, file));
    sandbox.glasshouse(run, "wait 5\nbogus").refused(&["bogus"]);
    assert!(["it.wav", "it.play"].map(|file| read(&sandbox, file)) == before);
}

#[test]
fn new_does_not_reach_a_folder_by_way_of_one_that_is_missing() {
    let sandbox = Sandbox::with_lamp("// mine");
    sandbox.glasshouse("new nowhere/../lamp", "").refused(&["does not exist"]);
    sandbox.glasshouse("new lamp", "").refused(&["is not empty", "--force"]);
    assert_eq!(read(&sandbox, "lamp/main.rhai"), b"// mine");
}

#[test]
fn backups_are_neither_packed_nor_copied() {
    let sandbox = Sandbox::with_lamp("");
    for backup in ["main.rhai.bak", "main.rhai~", "glass.svg.ORIG", "notes.old", "#main.rhai#", ".main.rhai.swp"] {
        sandbox.write(&format!("lamp/{backup}"), "a password");
    }
    assert!(sandbox.glasshouse("pack lamp -o it.zip", "").succeeded().output.contains("3 files"));
    sandbox.glasshouse("new copy --from lamp", "").succeeded();
    let names = fs::read_dir(sandbox.path("copy")).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(names.filter(|name| name != ".glasshouse").count(), 3);
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_mode_and_a_read_only_one_needs_force() {
    use std::os::unix::fs::PermissionsExt;
    for (arguments, script, file) in WRITERS {
        let sandbox = Sandbox::with_lamp("");
        sandbox.glasshouse(arguments, script).succeeded();
        for (mode, force) in [(0o600, ""), (0o400, "--force")] {
            fs::set_permissions(sandbox.path(file), fs::Permissions::from_mode(mode)).unwrap();
            assert_eq!(sandbox.glasshouse(arguments, script).errors.contains("read-only"), mode == 0o400);
            sandbox.glasshouse(&format!("{arguments} {force}"), script).succeeded();
            assert_eq!(fs::metadata(sandbox.path(file)).unwrap().permissions().mode() & 0o777, mode, "{file}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_terminal_it_asks() {
    const IN_A_TERMINAL: &str = "import pty, sys; pty.spawn(sys.argv[1:])";
    for (answer, is_kept) in [("\n", true), ("no\n", true), ("Y\n", false)] {
        let (sandbox, mut python) = (Sandbox::with_lamp(""), assert_cmd::Command::new("python3"));
        sandbox.write("it.zip", "my thesis");
        python.args(["-c", IN_A_TERMINAL, env!("CARGO_BIN_EXE_glasshouse"), "pack", "lamp", "-o", "it.zip"]);
        let said = python.current_dir(sandbox.path("")).write_stdin(answer).output().unwrap().stdout;
        assert!(String::from_utf8_lossy(&said).contains("replace it? [y/N]"));
        assert_eq!(read(&sandbox, "it.zip") == b"my thesis", is_kept);
    }
}
