//! Cartridges, templates and the console's art are embedded, so a new file there needs a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=roms");
    println!("cargo::rerun-if-changed=sprites");
    println!("cargo::rerun-if-changed=templates");
}
