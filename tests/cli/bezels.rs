use image::Rgb;

use crate::pictures::differing;
use crate::sandbox::{GLASS, Sandbox};

const HEAD: &str = "format = 1\nid = 'lamp'\ntitle = 'Lamp'\ncore = 'script'\n";
const LAYOUT: &str = "format = 1
size = [200, 100]
art = 'case.svg'
screens = [{ name = 'window', area = [0, 0, 96, 64] }]
buttons = [{ button = 'a', area = [150, 40, 20, 20], sunk = 'pressed' }]";
const CASE: &str =
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 200 100'><rect class='plastic' width='200' height='100'/>
<rect id='pressed' x='150' y='40' width='20' height='20' fill='lime' display='none'/></svg>";

fn with_bezel(keys: &str) -> Sandbox {
    let sandbox = Sandbox::with_lamp(r#"fn start() { show(all_segments()) }"#);
    sandbox.write("lamp/cartridge.toml", format!("{HEAD}[bezel]\n{keys}"));
    sandbox
}

#[test]
fn each_bezel_takes_the_cartridges_colours_and_title() {
    for (name, size) in [("dual", (820, 1100)), ("wide", (1180, 720)), ("large", (1366, 768)), ("upright", (680, 1100))]
    {
        assert_eq!(with_bezel(&format!("name = '{name}'")).screenshot("lamp", "").dimensions(), size);
        let picture = |key: &str| with_bezel(&format!("name = '{name}'\n{key}")).screenshot("lamp --size 400x400", "");
        let plain = picture("");
        for key in [
            "plastic = 'pink'",
            "plate = '#123'",
            "action = 'blue'",
            "print = 'red'",
            "title = 'Ночь'",
            "title = '<&ξ>'",
        ] {
            assert!(differing(&plain, &picture(key)) > 15, "{name}: {key}");
        }
    }
}

#[test]
fn the_large_bezel_has_a_and_b() {
    let sandbox = with_bezel("name = 'large'");
    let pictures =
        ["", "hold a\nwait 1", "hold b\nwait 1"].map(|script| sandbox.screenshot("lamp --size 683x384", script));
    assert!([(0, 1), (0, 2), (1, 2)].iter().all(|&(one, other)| differing(&pictures[one], &pictures[other]) > 100));
}

#[test]
fn a_cartridge_can_bring_its_own_bezel() {
    let sandbox = with_bezel("layout = 'case/bezel.toml'\nplastic = 'white'\n[screens.window]\nglass = 'glass.svg'");
    sandbox.write("lamp/case/bezel.toml", LAYOUT).write("lamp/case/case.svg", CASE).write("lamp/glass.svg", GLASS);
    let (idle, pressed) = (sandbox.screenshot("lamp", ""), sandbox.screenshot("lamp", "hold a\nwait 1"));
    assert_eq!((idle.dimensions(), idle[(160, 50)], pressed[(160, 50)]), ((200, 100), Rgb([255; 3]), Rgb([0, 255, 0])));
    assert!(idle[(20, 32)][1] < 60, "the segment is not lit");
    assert!(differing(&idle, &sandbox.screenshot("lamp --console", "press menu")) > 100, "no notice of the pause");

    let faults = [
        ("[0, 0, 96, 64]", "[150, 0, 96, 64]", "bezel.toml: the area of `window`"),
        ("[200, 100]", "[0, 100]", "bezel.toml: each side of `size`"),
        ("'pressed'", "'pushed'", "bezel.toml:5: nothing in the bezel's art has the id `pushed`"),
        ("'case.svg'", "'../../case.svg'", "bezel.toml:3: `case/../../case.svg` leads outside"),
        ("format = 1", "format = 2", "bezel.toml:1: this is format 2"),
    ];
    for (good, bad, message) in faults {
        sandbox.write("lamp/case/bezel.toml", LAYOUT.replace(good, bad)).glasshouse("run lamp", "").refused(&[message]);
    }
}

#[test]
fn a_copy_of_one_of_the_consoles_bezels_works_as_a_cartridges_own() {
    for name in ["dual", "wide", "large", "upright"] {
        let sandbox = with_bezel("layout = 'bezel.toml'");
        for file in
            std::fs::read_dir(format!("{}/sprites/bezels/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap().flatten()
        {
            sandbox.write(&format!("lamp/{}", file.file_name().display()), std::fs::read(file.path()).unwrap());
        }
        let pictures = [sandbox, with_bezel(&format!("name = '{name}'"))]
            .map(|sandbox| sandbox.screenshot("lamp --size 400x400", ""));
        assert_eq!(differing(&pictures[0], &pictures[1]), 0, "{name}");
    }
}
