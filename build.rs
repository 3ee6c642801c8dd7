//! Tells the compiler what it cannot notice by itself.

use std::env;

fn main() {
    // A file that is added to an embedded folder must cause a rebuild.
    for folder in ["messages", "roms", "sprites", "templates"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    // `cfg(browser)` marks what only the web runtime has.
    println!("cargo::rustc-check-cfg=cfg(browser)");
    let is_for_wasm = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family.contains("wasm"));
    if is_for_wasm && env::var_os("CARGO_FEATURE_WEB").is_some() {
        println!("cargo::rustc-cfg=browser");
    }
}
