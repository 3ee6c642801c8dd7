//! The schema and the definitions that an author's editor reads.

use std::fs;

use crate::sandbox::{MANIFEST, Sandbox, files_in};

const LINE: &str = "#:schema ./.glasshouse/cartridge.schema.json";

#[test]
fn new_writes_them_for_its_core_and_a_copy_names_its_schema_once() {
    let sandbox = Sandbox::new();
    for (folder, how, files) in [
        ("game", "", "cartridge.schema.json rhai.d.rhai script.d.rhai"),
        ("copy", "--from game", "cartridge.schema.json rhai.d.rhai script.d.rhai"),
        ("cards", "--core board", "board.d.rhai cartridge.schema.json rhai.d.rhai"),
        ("chip", "--core sm5xx", "cartridge.schema.json"),
    ] {
        sandbox.glasshouse(&format!("new {folder} {how}"), "").succeeded();
        assert_eq!(files_in(&sandbox.path(folder).join(".glasshouse")).join(" "), files);
        let manifest = fs::read_to_string(sandbox.path(folder).join("cartridge.toml")).unwrap();
        assert!(manifest.starts_with(LINE) && manifest.matches("#:schema").count() == 1, "{manifest}");
    }
}

#[test]
fn they_are_refreshed_even_for_a_broken_manifest_which_only_gains_a_line() {
    let (sandbox, broken) = (Sandbox::with_lamp(""), format!("{MANIFEST}about = [").replace('\n', "\r\n"));
    sandbox.write("lamp/cartridge.toml", format!("\u{feff}{broken}"));
    sandbox.write("lamp/.glasshouse/script.d.rhai", "old").write("lamp/.glasshouse/minigame.d.rhai", "old");
    for name in ["lamp", "lamp/cartridge.toml"] {
        sandbox.glasshouse(&format!("editor-files {name}"), "").succeeded();
    }
    let read = |name: &str| fs::read_to_string(sandbox.path(name)).unwrap();
    assert_eq!(read("lamp/cartridge.toml"), format!("{LINE}\n\n{MANIFEST}about = ["));
    assert!(read("lamp/.glasshouse/script.d.rhai").contains("fn become(state: String)"));
    assert!(!sandbox.path("lamp/.glasshouse/minigame.d.rhai").exists());
    sandbox.glasshouse("editor-files", "").refused(&["it has no cartridge.toml"]);
}

#[test]
fn definitions_are_never_scripts_and_are_never_packed_wherever_they_are() {
    let sandbox = Sandbox::with_lamp("");
    sandbox.glasshouse("editor-files lamp", "").succeeded();
    fs::copy(sandbox.path("lamp/.glasshouse/script.d.rhai"), sandbox.path("lamp/API.D.rhai")).unwrap();
    assert!(sandbox.glasshouse("pack lamp -o lamp.zip", "").succeeded().output.contains("3 files"));
}
