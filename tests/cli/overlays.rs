use image::{ColorType, DynamicImage, RgbImage, Rgba, RgbaImage};
use serde_json::json;

use crate::sandbox::{BARE, PLAIN, SHOW_ALL, Sandbox};

/// Left, top, right and bottom.
type Patch = [u32; 4];

const PATCH: Patch = [10, 20, 40, 50];
const INK: Rgba<u8> = Rgba([0, 0, 0, 255]);
const CLEAR: Rgba<u8> = Rgba([0, 0, 0, 0]);

fn overlay(
    (width, height): (u32, u32),
    [left, top, right, bottom]: Patch,
    ink: Rgba<u8>,
    paper: Rgba<u8>,
) -> DynamicImage {
    RgbaImage::from_fn(width, height, |x, y| {
        if (left..right).contains(&x) && (top..bottom).contains(&y) { ink } else { paper }
    })
    .into()
}

fn with_overlays(manifest: &str, overlays: &[(&str, DynamicImage)]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("game/cartridge.toml", manifest).write("game/main.rhai", SHOW_ALL).write("game/Art/notes.txt", "");
    for (name, image) in overlays {
        image.save_with_format(sandbox.path(&format!("game/Art/{name}")), image::ImageFormat::Png).unwrap();
    }
    sandbox
}

fn bare(more: &str) -> String {
    format!("{BARE}[[overlays]]\nfolder = 'art'\n{more}")
}

/// The box around the ink inside a region.
fn inked(picture: &RgbImage, [left, top, right, bottom]: Patch) -> Patch {
    let dark = (top..bottom).flat_map(|y| (left..right).map(move |x| (x, y))).filter(|&at| picture[at][1] < 90);
    dark.fold([u32::MAX, u32::MAX, 0, 0], |[left, top, right, bottom], (x, y)| {
        [left.min(x), top.min(y), right.max(x + 1), bottom.max(y + 1)]
    })
}

#[test]
fn an_overlay_of_any_colour_type_lights_the_same_pixels() {
    let [white, red] = [Rgba([255; 4]), Rgba([255, 0, 0, 255])];
    let with_alpha = [ColorType::La8, ColorType::La16, ColorType::Rgba8, ColorType::Rgba16];
    let without = [ColorType::L8, ColorType::L16, ColorType::Rgb8, ColorType::Rgb16, ColorType::Rgba8];
    let transparent = [(INK, CLEAR), (white, CLEAR), (red, Rgba([255, 255, 255, 0])), (INK, Rgba([0, 0, 0, 3]))]
        .map(|colours| (colours, &with_alpha[..]));
    for ((ink, paper), types) in
        transparent.into_iter().chain([(INK, white), (white, INK), (red, white)].map(|colours| (colours, &without[..])))
    {
        let image = overlay((120, 80), PATCH, ink, paper);
        for colour in types {
            let converted: DynamicImage = match colour {
                ColorType::L8 => image.to_luma8().into(),
                ColorType::L16 => image.to_luma16().into(),
                ColorType::La8 => image.to_luma_alpha8().into(),
                ColorType::La16 => image.to_luma_alpha16().into(),
                ColorType::Rgb8 => image.to_rgb8().into(),
                ColorType::Rgb16 => image.to_rgb16().into(),
                ColorType::Rgba16 => image.to_rgba16().into(),
                _ => image.clone(),
            };
            let picture = with_overlays(&bare(""), &[("a.png", converted)])
                .screenshot(&format!("game --size 120x80 {PLAIN}"), "");
            let darkness = picture.pixels().filter(|pixel| pixel[1] < 90).count();
            assert_eq!((inked(&picture, [0, 0, 120, 80]), darkness), (PATCH, 900), "{colour:?}, {ink:?} on {paper:?}");
        }
    }
}

#[test]
fn an_overlay_with_a_palette_and_one_bit_a_pixel_loads() {
    let sandbox = with_overlays(&bare(""), &[]);
    sandbox.write("game/Art/a.png", include_bytes!("../fixtures/one-bit-palette.png"));
    assert_eq!(inked(&sandbox.screenshot(&format!("game --size 120x80 {PLAIN}"), ""), [0, 0, 120, 80]), PATCH);
}

#[test]
fn an_overlay_keeps_its_place_when_enlarged_or_reduced() {
    let sandbox = with_overlays(&bare(""), &[("a.png", overlay((120, 80), PATCH, INK, CLEAR))]);
    for (width, height, expected) in [(360, 240, [30, 60, 120, 150]), (24, 16, [2, 4, 8, 10])] {
        let picture = sandbox.screenshot(&format!("game --size {width}x{height} {PLAIN}"), "");
        let found = inked(&picture, [0, 0, width, height]);
        assert!(
            found.iter().zip(expected).all(|(found, expected)| found.abs_diff(expected) <= width / 360),
            "{found:?}"
        );
    }
}

#[test]
fn a_mirrored_overlay_is_named_for_the_other_side_unless_that_has_a_file() {
    let image = |patch| overlay((120, 80), patch, INK, CLEAR);
    let files = [
        ("Oar.Left.1.PNG", image(PATCH)),
        ("cleft.png", image([0, 0, 4, 4])),
        ("left-eye.png", image([0, 70, 4, 74])),
        ("right-eye.png", image([50, 70, 54, 74])),
    ];
    let sandbox = with_overlays(&bare("mirror = { left = 'right' }"), &files);
    assert_eq!(
        sandbox.glasshouse("run game", "look").looks()[0]["lit"],
        json!(["cleft", "left-eye", "oar.left.1", "oar.right.1", "right-eye"])
    );
    assert_eq!(
        inked(&sandbox.screenshot(&format!("game --size 120x80 {PLAIN}"), ""), [60, 0, 120, 80]),
        [80, 20, 110, 50]
    );
}

#[test]
fn one_overlay_spans_both_screens_with_an_offset_for_each() {
    let manifest = bare("offsets = { top = [0, 0], bottom = [0, 400] }").replace("'none'", "'dual'");
    let sandbox = with_overlays(&manifest, &[("ladder.png", overlay((540, 760), [100, 300, 140, 450], INK, CLEAR))]);
    let picture = sandbox.screenshot(&format!("game {PLAIN}"), "expect lit ladder");
    // The screens are at 138, 119 and 138, 599. Their edges are in shadow.
    assert_eq!(inked(&picture, [150, 130, 670, 470]), [238, 419, 278, 470]);
    assert_eq!(inked(&picture, [150, 610, 670, 950]), [238, 610, 278, 649]);
    sandbox.glasshouse("check game", "").succeeded();
}

#[test]
fn of_overlays_that_span_two_screens_only_one_that_is_on_neither_is_warned_of() {
    let manifest = bare("offsets = { top = [0, 0], bottom = [0, 400] }").replace("'none'", "'dual'");
    let at = |top| overlay((540, 760), [100, top, 140, top + 20], INK, CLEAR);
    let sandbox = with_overlays(&manifest, &[("above.png", at(50)), ("between.png", at(370)), ("below.png", at(500))]);
    let errors = sandbox.glasshouse("check game", "").errors;
    assert!(errors.lines().count() == 1 && errors.contains("the segment `between` cannot be seen"), "{errors}");
}

#[test]
fn check_names_each_overlay_that_is_damaged_or_of_another_size_and_warns_of_an_empty_one() {
    let image = |size| overlay(size, PATCH, INK, CLEAR);
    let sandbox = with_overlays(
        &bare(""),
        &[("a.png", image((121, 80))), ("b.png", image((120, 80))), ("c.png", image((120, 80)))],
    );
    let errors = sandbox.write("game/Art/d.png", "not a picture").glasshouse("check game", "").errors;
    assert!(
        errors.contains("game/Art/a.png: it is 121x80, but the other overlays are 120x80")
            && errors.contains("game/Art/d.png: it is not a PNG"),
        "{errors}"
    );

    let errors = with_overlays(&bare(""), &[("a.png", overlay((120, 80), PATCH, CLEAR, CLEAR))])
        .glasshouse("check game", "")
        .errors;
    assert!(errors.contains("game/Art/a.png: warning: the segment `a` cannot be seen"), "{errors}");
}
