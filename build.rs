//! Rebuilds when a file is added to a folder that the program embeds, which the compiler cannot notice.
//! On Windows it also gives the program as much stack as it has elsewhere.

use std::env;

/// The limits on how deep a script or a drawing may nest count on it. Windows gives 1 or 2 MiB.
const STACK: usize = 8 << 20;

fn main() {
    for folder in ["messages", "roms", "sprites", "templates"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|linker| linker == "msvc");
        println!("cargo::rustc-link-arg={}{STACK}", if is_msvc { "/STACK:" } else { "-Wl,--stack," });
    }
}
