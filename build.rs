//! Tells the compiler and the linker what they cannot notice by themselves.

#[path = "src/limits/stack.rs"]
mod stack;

use std::env;

use self::stack::STACK;

fn main() {
    // A file that is added to an embedded folder must cause a rebuild.
    for folder in ["messages", "roms", "sprites", "src/net/pages/files", "templates"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    // `cfg(browser)` marks what only the web runtime has.
    println!("cargo::rustc-check-cfg=cfg(browser)");
    let is_for_wasm = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family.contains("wasm"));
    if is_for_wasm && env::var_os("CARGO_FEATURE_WEB").is_some() {
        println!("cargo::rustc-cfg=browser");
        println!("cargo::rustc-link-arg=-zstack-size={STACK}");
    }
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|linker| linker == "msvc");
        println!("cargo::rustc-link-arg={}{STACK}", if is_msvc { "/STACK:" } else { "-Wl,--stack," });
    }
}
