//! Rebuilds when a file is added to a folder that the program embeds, which the compiler cannot notice.

fn main() {
    for folder in ["messages", "roms", "sprites", "templates"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
