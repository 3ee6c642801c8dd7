//! Runs each `tests/games/CARTRIDGE/*.play` through the binary, from that folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use libtest_mimic::{Arguments, Failed, Trial};

fn main() {
    let scripts = entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/games"))
        .flat_map(|folder| entries(&folder))
        .filter(|path| path.extension().is_some_and(|ending| ending == "play"));
    let trials: Vec<Trial> = scripts
        .map(|script| {
            let name = format!("{}::{}", cartridge(&script), script.file_stem().unwrap().display());
            Trial::test(name, move || play(&script))
        })
        .collect();
    assert!(!trials.is_empty(), "no play scripts were found");
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.into_iter()
}

fn cartridge(script: &Path) -> &str {
    script.parent().unwrap().file_name().unwrap().to_str().unwrap()
}

fn play(script: &Path) -> Result<(), Failed> {
    let text = fs::read_to_string(script)?;
    if !text.lines().any(|line| line.starts_with("expect ") || line.starts_with("refuse ")) {
        return Err("the script expects nothing".into());
    }
    let output = Command::new(env!("CARGO_BIN_EXE_glasshouse"))
        .args(["run", cartridge(script), "--script"])
        .arg(script)
        .current_dir(script.parent().unwrap())
        .output()?;
    if output.status.success() { Ok(()) } else { Err(String::from_utf8_lossy(&output.stderr).into()) }
}
