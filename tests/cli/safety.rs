use image::{Rgb, RgbImage};

use crate::hostile::{self, Trap, zip};
use crate::sandbox::{BARE, GLASS, MANIFEST, Sandbox};

fn assert_refused(traps: Vec<Trap>) {
    for trap in traps {
        println!("{}", trap.name);
        Sandbox::new().write("trap.zip", &trap.zip).glasshouse("run trap.zip", "wait 600").refused(&trap.refusal);
    }
}

#[test]
fn a_script_that_would_never_end_or_would_fill_the_memory_is_stopped() {
    assert_refused(hostile::scripts());
}

#[test]
fn a_drawing_that_would_never_end_or_would_fill_the_memory_is_refused() {
    assert_refused(hostile::drawings());
}

#[test]
fn huge_zips_images_and_sounds_are_refused() {
    assert_refused(hostile::files());
}

#[test]
fn a_drawing_shows_a_bitmap_of_the_cartridge_and_no_other() {
    let sandbox = Sandbox::new();
    sandbox
        .write("bare/cartridge.toml", format!("{BARE}screens.main.glass = 'art/glass.svg'"))
        .write("bare/main.rhai", "");
    for name in ["secret.png", "bare/my own.png"] {
        RgbImage::from_pixel(4, 4, Rgb([255, 0, 0])).save(sandbox.path(name)).unwrap();
    }
    let secret = sandbox.path("secret.png").display().to_string();
    for link in ["../my%20own.png", "../../secret.png", "..%2F..%2Fsecret.png", &secret, &format!("file://{secret}")] {
        sandbox.write(
            "bare/art/glass.svg",
            format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 4'>\n<image href='{link}'/></svg>"),
        );
        let is_own = link.contains("own.png");
        assert_eq!(sandbox.screenshot("bare --size 8x8", "")[(4, 4)] == Rgb([255, 0, 0]), is_own, "{link}");
        assert_eq!(
            sandbox.glasshouse("check bare", "").errors.contains("glass.svg:2: warning: this image is not drawn"),
            !is_own,
            "{link}"
        );
    }
}

#[test]
fn a_cartridges_own_tests_write_nothing_and_read_only_the_cartridge() {
    let sandbox =
        Sandbox::with_lamp("fn start() { this.n = 0 } fn on_press() { this.n += 1 } fn report() { #{ n: this.n } }");
    sandbox.glasshouse("run lamp", "press a\npress a\nsave lamp/two.json\nsave outside.json").succeeded();
    let outside = sandbox.path("outside.json").display().to_string();
    let writes = format!(
        "screenshot a.png\nscreenshot ../../b.png\nsave {outside}\nsave ../x.json\npress a\n\
            load ../x.json\nexpect n 0\nload ../two.json\nexpect n 2"
    );
    sandbox.write("lamp/tests/a.play", writes);
    let before = (sandbox.files(), std::fs::read(&outside).unwrap());
    sandbox.glasshouse("check lamp", "").succeeded();
    assert_eq!((sandbox.files(), std::fs::read(&outside).unwrap()), before);

    for path in ["../../outside.json", &outside, "outside.json"] {
        let outcome =
            sandbox.write("lamp/tests/a.play", format!("load {path}\nexpect n 2")).glasshouse("check lamp", "");
        assert!(outcome.status == 1 && outcome.errors.starts_with("lamp/tests/a.play:1: "), "{}", outcome.errors);
    }
}

#[test]
fn copying_a_zip_writes_only_inside_the_new_folder() {
    let sandbox = Sandbox::new();
    let absolute = sandbox.path("absolute.txt").display().to_string();
    let files = [
        ("cartridge.toml", MANIFEST),
        ("glass.svg", GLASS),
        ("main.rhai", ""),
        ("../up.txt", ""),
        ("a/../../up.txt", ""),
        (r"..\up.txt", ""),
        (&absolute, ""),
    ];
    sandbox.write("gift.zip", zip(&files.map(|(name, text)| (name, text.as_bytes()))));
    sandbox.glasshouse("new copy --from gift.zip", "").succeeded();
    let files = Vec::from_iter(sandbox.files().into_iter().filter(|file| !file.starts_with("copy/.glasshouse/")));
    assert_eq!(files, ["copy/cartridge.toml", "copy/glass.svg", "copy/main.rhai", "gift.zip"]);
}

#[test]
fn a_cartridge_can_neither_flood_nor_command_the_terminal() {
    let outcome =
        Sandbox::with_lamp(r#"fn start() { print("\x1b[2J"); throw "\x1b]0;owned\x07" }"#).glasshouse("run lamp", "");
    assert!(outcome.errors.contains("owned") && !outcome.errors.contains(['\x1b', '\x07']), "{:?}", outcome.errors);
    let outcome = Sandbox::with_lamp(r#"fn start() { loop { print("again") } }"#).glasshouse("run lamp", "");
    assert!(outcome.status == 1 && outcome.errors.lines().count() < 3000);
}
