//! Notices new embedded files, and has the linker keep the hot code together.

use std::path::Path;
use std::{env, fs, io};

const HOT_CODE: &str = "packaging/hot-code.txt";

fn main() -> io::Result<()> {
    for path in ["roms", "sprites", "templates", HOT_CODE] {
        println!("cargo::rerun-if-changed={path}");
    }
    let variable = |name: &str| env::var(name).unwrap_or_default();
    // Not every linker reads such scripts.
    let has_the_usual_linker =
        variable("RUSTC_LINKER").is_empty() && !variable("CARGO_ENCODED_RUSTFLAGS").contains("link");
    if variable("PROFILE") == "release" && variable("TARGET") == "x86_64-unknown-linux-gnu" && has_the_usual_linker {
        gather_the_hot_code(&Path::new(&variable("OUT_DIR")).join("hot-code.ld"))?;
    }
    Ok(())
}

/// Linux maps code 64 KiB at a time, so a game's functions hold a third of the memory when they lie side by side.
/// A name that no longer exists is ignored.
fn gather_the_hot_code(script: &Path) -> io::Result<()> {
    let list = fs::read_to_string(HOT_CODE)?;
    let sections = String::from_iter(list.lines().map(|name| format!(".text.{name}* .text.unlikely.{name}*\n")));
    fs::write(
        script,
        format!(
            "SECTIONS {{ .text.hot : {{ *(.text .text.main .text.startup*\n{sections}) }} }} INSERT BEFORE .text;\n"
        ),
    )?;
    println!("cargo::rustc-link-arg-bins=-T{}", script.display());
    Ok(())
}
