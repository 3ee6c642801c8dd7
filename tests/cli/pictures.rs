//! Golden pictures. After a change to the art, `BLESS=1 cargo test --test cli pictures` renews them.

use std::path::Path;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{RgbImage, imageops};

use crate::sandbox::{GLASS, Sandbox};

const IN_PLAY: &str = "press game-a\nwait 1010\npress left\nhold a\nwait 4";
/// Processors round the last bit of a gradient differently.
const TOLERANCE: u8 = 3;

fn screenshot(flags: &str, script: &str) -> RgbImage {
    Sandbox::new().screenshot(&format!("green-house {flags}"), script)
}

pub fn differing(one: &RgbImage, other: &RgbImage) -> usize {
    assert_eq!(one.dimensions(), other.dimensions());
    let differ =
        |(one, other): &(&image::Rgb<u8>, &image::Rgb<u8>)| (0..3).any(|at| one[at].abs_diff(other[at]) > TOLERANCE);
    one.pixels().zip(other.pixels()).filter(differ).count()
}

#[track_caller]
fn assert_golden(name: &str, flags: &str, script: &str) {
    assert_same_as_golden(name, &screenshot(&format!("--size 410x550 {flags}"), script));
}

#[track_caller]
fn assert_same_as_golden(name: &str, picture: &RgbImage) {
    let golden = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/golden/{name}.png"));
    if std::env::var_os("BLESS").is_some() {
        let file = std::fs::File::create(&golden).unwrap();
        picture
            .write_with_encoder(PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::Adaptive))
            .unwrap();
    }
    assert_eq!(differing(picture, &image::open(golden).unwrap().into_rgb8()), 0, "pixels differ from {name}.png");
}

#[test]
fn power_on() {
    assert_golden("power-on", "", "");
}

#[test]
fn in_play() {
    assert_golden("in-play", "", IN_PLAY);
}

#[test]
fn night_ferry_in_the_fog() {
    assert_same_as_golden(
        "night-ferry",
        &Sandbox::new().screenshot("night-ferry --size 590x360", "press game-b\nwait 700\npress right\nwait 9"),
    );
}

#[test]
fn stamps_digits_cells_and_text_on_the_large_bezel() {
    assert_same_as_golden("sampler", &Sandbox::with_sampler().screenshot("sampler --size 683x384", ""));
}

#[test]
fn paused_with_every_effect_off() {
    let flags = "--console --no-backdrop --no-ghost --no-shadow --no-fade";
    assert_golden("paused-and-plain", flags, &format!("{IN_PLAY}\nrelease a\nhold menu\nwait 1"));
}

#[test]
fn each_effect_can_be_turned_off_alone() {
    let all_on = screenshot("--size 410x550", IN_PLAY);
    for effect in ["backdrop", "ghost", "shadow", "fade"] {
        assert!(differing(&all_on, &screenshot(&format!("--size 410x550 --no-{effect}"), IN_PLAY)) > 100, "{effect}");
    }
}

#[test]
fn every_button_sinks_in_its_own_way() {
    let sandbox = Sandbox::with_lamp("");
    let buttons = ["up", "down", "left", "right", "a", "game-a", "game-b", "time", "alarm", "reset", "menu"];
    let script =
        buttons.map(|button| format!("hold {button}\nwait 1\nscreenshot {button}.png\nrelease {button}\n")).concat();
    sandbox.glasshouse("run lamp", format!("screenshot none.png\n{script}")).succeeded();
    let open = |name: &&str| image::open(sandbox.path(&format!("{name}.png"))).unwrap().into_rgb8();
    let pictures: Vec<RgbImage> = buttons.iter().chain(&["none"]).map(open).collect();
    for (index, picture) in pictures.iter().enumerate() {
        assert!(pictures[..index].iter().all(|other| differing(picture, other) > 100), "button {index}");
    }
}

#[test]
fn in_a_wide_or_tall_picture_the_handheld_keeps_its_shape() {
    let snug = screenshot("--size 410x550", "");
    for (size, left, top) in [("1010x550", 300, 0), ("410x950", 0, 200)] {
        let roomy = screenshot(&format!("--size {size}"), "");
        let middle = imageops::crop_imm(&roomy, left, top, 410, 550).to_image();
        assert!(differing(&middle, &snug) < 410 * 550 / 200, "{size}");
        assert_eq!(roomy[(0, 0)], snug[(0, 0)]);
    }
}

#[test]
fn a_segment_lands_where_its_groups_put_it_and_its_edge_is_sharp_at_125_percent() {
    let sandbox = Sandbox::with_lamp(r#"fn start() { show("box") }"#);
    let moved = "<g transform='translate(24 16)'>
        <g id='segments' transform='scale(2)'><rect id='box' width='24' height='16'/></g></g>";
    sandbox.write("lamp/glass.svg", format!("{}{moved}</svg>", GLASS.lines().next().unwrap()));
    sandbox.glasshouse("run lamp --size 1025x1375 --no-shadow", "screenshot out.png").succeeded();
    let picture = image::open(sandbox.path("out.png")).unwrap().into_rgb8();
    // The top screen is at 138, 119 and 540x360, so the box runs from 341.25 to 678.75 on row 370.
    let brightness = |x| picture[(x, 370)][1];
    assert!(brightness(340) > 170 && brightness(342) < 60, "left edge");
    assert!(brightness(677) < 60 && brightness(679) > 170, "right edge");
}

#[test]
fn the_shelf_and_the_settings_for_fingers() {
    let shown = |size: &str, row: &str| {
        screenshot(&format!("--console --touch=2 --size {size}"), &format!("press menu\npoint {row}\npointer down"))
    };
    assert_same_as_golden("shelf-for-fingers", &shown("720x1280", "Shelf"));
    assert_same_as_golden("settings-for-fingers", &shown("1280x720", "Settings"));
}

#[test]
fn the_shelf() {
    let script = "press menu\npoint Shelf\npointer down\npress right";
    assert_same_as_golden("shelf", &screenshot("--console --size 683x384", script));
}

#[test]
fn side_by_side_in_high_contrast() {
    assert_same_as_golden("side-by-side", &screenshot("--view side-by-side --high-contrast --size 600x220", IN_PLAY));
}

#[test]
fn robot_killer_arena_with_the_preview_of_a_fall() {
    let flags = "robot-killer-arena --size 683x384 --set seats=human,human,easy --set deck=rotate,forward-2";
    let picture = Sandbox::new().screenshot(flags, "move play rotate left\npoint hand.1.0\nwait 9");
    assert_same_as_golden("robot-killer-arena", &picture);
}

#[test]
fn cat_arena_with_a_route_laid_out() {
    let flags = "cat-arena --size 683x384 --set heroes=mage,pirate";
    assert_same_as_golden("cat-arena", &Sandbox::new().screenshot(flags, "press a\npress right\npress down\nwait 9"));
}

#[test]
fn buzios_with_everything_shown() {
    let script = "move skip\nmove take needle\nmove skip\npress b\npress up\nwait 9";
    assert_same_as_golden("buzios", &Sandbox::new().screenshot("buzios --size 683x384", script));
}

#[test]
fn evolution_with_a_crowded_table() {
    let script = "press a\npress right\npress a\nwait 9";
    assert_same_as_golden(
        "evolution",
        &Sandbox::new().screenshot("evolution --size 683x384 --set position=crowded-table", script),
    );
}

fn percent_that_is(picture: &RgbImage, test: impl Fn([u8; 3]) -> bool) -> usize {
    100 * picture.pixels().filter(|pixel| test(pixel.0)).count() / picture.pixels().len()
}

#[test]
fn whatever_is_around_the_glass_on_a_television_is_dark() {
    let is_dark = |pixel: [u8; 3]| pixel.iter().all(|&level| level < 32);
    assert_eq!(percent_that_is(&screenshot("--size 1088x612 --no-shadow", "hold game-a\nwait 9"), is_dark), 58);
    let chosen = screenshot("--size 544x306 --view handheld", "");
    assert!(percent_that_is(&chosen, is_dark) >= 58);
}

#[test]
fn the_picture_of_a_slot_has_no_black_line_between_its_screens_or_at_an_edge() {
    let script = "press game-a\npress menu\npoint Save\npointer down\npointer up\npress a\npoint Load\npointer down";
    for size in ["410x550", "683x384"] {
        let picture = screenshot(&format!("--console --size {size}"), script);
        let is_the_surround = |pixel: &&image::Rgb<u8>| pixel.0 == [0x10, 0x16, 0x14];
        assert!(picture.pixels().filter(is_the_surround).count() < 20, "{size}");
    }
}

#[test]
fn green_house_for_fingers_on_an_upright_phone() {
    assert_same_as_golden("touch-upright", &screenshot("--console --touch --size 390x844", IN_PLAY));
}

#[test]
fn a_table_that_does_not_fit_a_phone_with_its_prompt() {
    let picture = Sandbox::new().screenshot("evolution --console --touch --size 390x844", "wait 60");
    assert_same_as_golden("touch-table", &picture);
}
