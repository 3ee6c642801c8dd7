use crate::hostile::zip;
use crate::sandbox::{GLASS, MANIFEST, Sandbox};

const LIGHT_ONE: &str = r#"fn start() { show("one") }"#;

#[test]
fn a_cartridge_loads_from_its_folder_its_manifest_or_a_zip() {
    let sandbox = Sandbox::with_lamp(LIGHT_ONE);
    let files = [
        ("Lamp/Cartridge.toml", MANIFEST.as_bytes()),
        ("Lamp/GLASS.SVG", GLASS.as_bytes()),
        ("Lamp/Main.rhai", LIGHT_ONE.as_bytes()),
        ("Lamp/.DS_Store", b"\0\0\0\x01Bud1"),
        ("__MACOSX/Lamp/._Main.rhai", b"\0\x05\x16\x07"),
    ];
    sandbox.write("lamp.zip", zip(&files));
    sandbox.write("unzipped/README.txt", "");
    for (name, contents) in files {
        sandbox.write(&format!("unzipped/{name}"), contents);
    }
    for name in ["lamp", "./lamp/", "lamp/cartridge.toml", "lamp.zip", "unzipped"] {
        sandbox.glasshouse(&format!("run {name}"), "expect lit one\nexpect dark two").succeeded();
    }
}

#[test]
fn files_with_a_byte_order_mark_and_other_line_endings_load_like_clean_ones() {
    let (glass, script) = (format!("<?xml version='1.0'?>\n{GLASS}"), format!("// A lamp.\n{LIGHT_ONE}"));
    for ending in ["\r\n", "\r"] {
        let sandbox = Sandbox::new();
        for (name, text) in [("cartridge.toml", MANIFEST), ("glass.svg", &glass), ("main.rhai", &script)] {
            sandbox.write(&format!("lamp/{name}"), format!("\u{feff}\n{text}").replace('\n', ending));
        }
        sandbox.glasshouse("run lamp", "expect lit one").succeeded();
    }
}

#[test]
fn the_bundled_game_is_an_ordinary_cartridge() {
    let script = "press game-a\nwait 1000\nlook";
    let sandbox = Sandbox::new();
    sandbox.glasshouse("new copy --from green-house", "").succeeded();
    assert_eq!(sandbox.glasshouse("run copy", script).looks(), sandbox.green_house(script).looks());
}

#[test]
fn a_fault_in_the_manifest_is_refused_with_its_line() {
    let cases = [
        ("format = 1", "format = 2\nnovelty = 1", "cartridge.toml:1: this is format 2, which needs a newer"),
        ("'lamp'", "'../lamp'", "cartridge.toml:2: an id is"),
        ("title", "titel", "cartridge.toml:3: there is no key `titel`; did you mean `title`?"),
        ("'script'", "'scrpt'", "cartridge.toml:4: there is no core `scrpt`"),
        ("'dual'", "'triple'", "cartridge.toml:5: there is no bezel `triple`"),
        ("screens.top", "screens.side", "cartridge.toml:6: there is no screen `side`; choose from top, bottom"),
        ("glass.svg", "glas.svg", "cartridge.toml:6: there is no file in the cartridge called `glas.svg`"),
        ("glass.svg", "../outside.svg", "cartridge.toml:6: `../outside.svg` leads outside the cartridge"),
        ("core = ", "core =\u{a0}", "cartridge.toml:4: this line has a no-break"),
        ("A6 100", "A6", "cartridge.toml:7: `A6` is not a tone"),
    ];
    for (good, bad, message) in cases {
        let sandbox = Sandbox::with_lamp(LIGHT_ONE);
        sandbox.write("outside.svg", GLASS).write("lamp/cartridge.toml", MANIFEST.replace(good, bad));
        sandbox.glasshouse("run lamp", "").refused(&[message]);
    }
}

#[test]
fn a_fault_in_the_glass_is_refused() {
    let cases = [
        (GLASS.replace("</g>", "</h>"), "glass.svg:2: "),
        (GLASS.replace("r='9'", "r='1e12'"), "glass.svg:2: a shape reaches more than 1,000 times"),
        ("<html/>".to_owned(), "glass.svg:1: this is not an SVG drawing"),
    ];
    for (glass, message) in cases {
        Sandbox::with_lamp(LIGHT_ONE).write("lamp/glass.svg", glass).glasshouse("run lamp", "").refused(&[message]);
    }
}

#[test]
fn what_is_not_a_cartridge_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("notes.txt", "hello").write("empty/readme", "").write("other.zip", zip(&[("readme", b"")]));
    for name in ["notes.txt", "empty", "other.zip"] {
        sandbox.glasshouse(&format!("run {name}"), "").refused(&[name, "not a cartridge"]);
    }
    sandbox
        .write("cut.zip", &zip(&[("cartridge.toml", b"")])[..50])
        .glasshouse("run cut.zip", "")
        .refused(&["damaged or cut short"]);
    sandbox.write("two.zip", zip(&[("a/cartridge.toml", b""), ("b/cartridge.toml", b"")]));
    sandbox.glasshouse("run two.zip", "").refused(&["two.zip: it holds two cartridges"]);
}

#[cfg(unix)]
#[test]
fn a_link_that_leads_out_of_the_cartridge_is_not_followed() {
    let sandbox = Sandbox::with_lamp(LIGHT_ONE);
    std::fs::rename(sandbox.path("lamp/glass.svg"), sandbox.path("outside.svg")).unwrap();
    std::os::unix::fs::symlink(sandbox.path("outside.svg"), sandbox.path("lamp/glass.svg")).unwrap();
    sandbox.glasshouse("run lamp", "").refused(&["`glass.svg` leads outside the cartridge"]);
}

#[test]
fn keys_in_another_letter_case_and_accents_as_macos_stores_them_load_like_clean_ones() {
    let sandbox = Sandbox::with_lamp(LIGHT_ONE);
    let manifest = MANIFEST
        .replace("format", "Format")
        .replace("title", "TITLE")
        .replace("glass = 'glass.svg'", r"Glass = 'Art\Café.svg'");
    sandbox.write("lamp/cartridge.toml", manifest).write("lamp/art/cafe\u{301}.SVG", GLASS);
    sandbox.glasshouse("run lamp", "expect lit one").succeeded();
}

#[test]
fn a_cartridge_in_the_players_folder_plays_by_its_id_unless_that_is_also_a_folder_here() {
    let sandbox = Sandbox::with_lamp(r#"fn start() { show("two") }"#);
    sandbox.glasshouse("pack lamp -o packed.zip", "").succeeded();
    sandbox.write("home/cartridges/Gift.ZIP", std::fs::read(sandbox.path("packed.zip")).unwrap());
    sandbox.write("lamp/main.rhai", LIGHT_ONE).glasshouse("run lamp", "expect lit one").succeeded();
    std::fs::remove_dir_all(sandbox.path("lamp")).unwrap();
    sandbox.glasshouse("run lamp", "expect lit two").succeeded();
}
