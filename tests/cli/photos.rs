//! Photographs: which way up they are, their colours, and those that are too large.

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ExtendedColorType, ImageEncoder, Rgb, RgbImage};

use crate::sandbox::{BARE, PLAIN, SHOW_ALL, Sandbox};
use crate::svg::svg;

/// White, with a black patch that is off every axis.
fn photo() -> DynamicImage {
    let is_black = |x, y| (8..24).contains(&x) && (8..40).contains(&y);
    RgbImage::from_fn(64, 96, |x, y| Rgb([if is_black(x, y) { 0 } else { 255 }; 3])).into()
}

/// `name` says whether it is a JPEG or a PNG.
fn file(name: &str, image: &DynamicImage, orientation: u8) -> Vec<u8> {
    fn encode(mut encoder: impl ImageEncoder, image: &DynamicImage, exif: Vec<u8>) {
        encoder.set_exif_metadata(exif).unwrap();
        encoder.write_image(image.as_bytes(), image.width(), image.height(), ExtendedColorType::Rgb8).unwrap();
    }
    let exif = [&b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"[..], &[orientation], &[0; 6]].concat();
    let mut bytes = Vec::new();
    if name.ends_with(".jpg") {
        encode(JpegEncoder::new_with_quality(&mut bytes, 100), image, exif);
    } else {
        encode(PngEncoder::new(&mut bytes), image, exif);
    }
    bytes
}

/// A photo that says how it is turned must look like one that was turned beforehand.
fn assert_upright(manifest: &str, name: &str, orientation: u8, add_files: impl Fn(&Sandbox, &[u8])) {
    let mut upright = photo();
    upright.apply_orientation(Orientation::from_exif(orientation).unwrap());
    let [tagged, turned, untouched] =
        [(&photo(), orientation), (&upright, 1), (&photo(), 1)].map(|(image, orientation)| {
            let (sandbox, bytes) = (Sandbox::new(), file(name, image, orientation));
            sandbox
                .write("bare/cartridge.toml", manifest)
                .write("bare/main.rhai", SHOW_ALL)
                .write(&format!("bare/{name}"), &bytes);
            add_files(&sandbox, &bytes);
            sandbox.screenshot(&format!("bare --size 240x160 {PLAIN}"), "")
        });
    let differences =
        |other: &RgbImage| turned.iter().zip(other.iter()).filter(|(one, other)| one.abs_diff(**other) > 90).count();
    assert!(
        differences(&tagged) == 0 && differences(&untouched) > 100,
        "{manifest}: {name} in orientation {orientation}"
    );
}

#[test]
fn a_photo_is_upright_however_the_camera_was_held() {
    for orientation in 2..=8 {
        assert_upright(&format!("{BARE}screens.main.glass = 'a.jpg'"), "a.jpg", orientation, |_, _| {});
    }
}

#[test]
fn a_photo_is_upright_wherever_it_is_used() {
    let nothing = |_: &Sandbox, _: &[u8]| {};
    assert_upright(&format!("{BARE}[[overlays]]\nfolder = 'art'"), "art/a.png", 6, nothing);
    let stamp = "stamps.a = { art = 'a.jpg', places = [{ at = [400, 300], scale = 4 }] }";
    assert_upright(&format!("{BARE}{stamp}"), "a.jpg", 6, nothing);
    assert_upright(&format!("{}bezel.faceplate = 'a.png'", BARE.replace("'none'", "'wide'")), "a.png", 3, nothing);
    for is_embedded in [false, true] {
        assert_upright(&format!("{BARE}screens.main.glass = 'glass.svg'"), "a.jpg", 8, |sandbox, bytes| {
            let data: String = bytes.iter().map(|byte| format!("%{byte:02X}")).collect();
            let link = if is_embedded { format!("data:image/jpeg,{data}") } else { "a.jpg".to_owned() };
            sandbox.write("bare/glass.svg", svg("viewBox='0 0 120 80'", &format!("<image width='96' href='{link}'/>")));
        });
    }
}

#[test]
fn a_photo_has_the_colours_that_its_profile_gives_it() {
    let middle = |colour: [u8; 3], profile: Option<moxcms::ColorProfile>| {
        let (sandbox, mut bytes) = (Sandbox::new(), Vec::new());
        let mut encoder = PngEncoder::new(&mut bytes);
        profile.into_iter().for_each(|profile| encoder.set_icc_profile(profile.encode().unwrap()).unwrap());
        encoder.write_image(&colour.repeat(6), 3, 2, ExtendedColorType::Rgb8).unwrap();
        sandbox.write("bare/cartridge.toml", format!("{BARE}screens.main.glass = 'a.png'"));
        sandbox.write("bare/main.rhai", "").write("bare/a.png", bytes);
        sandbox.screenshot("bare --size 60x40", "")[(30, 20)].0
    };
    // This is `color(display-p3 0.784 0.392 0.196)` in CSS.
    let (wide, usual) = ([200, 100, 50], [215, 93, 31]);
    let (converted, expected) = (middle(wide, Some(moxcms::ColorProfile::new_display_p3())), middle(usual, None));
    assert!(converted.iter().zip(expected).all(|(one, other)| one.abs_diff(other) <= 1), "{converted:?} {expected:?}");
    assert_ne!(middle(wide, None), expected);
    assert_eq!(middle(wide, Some(moxcms::ColorProfile::new_srgb())), middle(wide, None));
}

#[test]
fn a_photo_that_is_too_large_is_the_only_fault() {
    let mut giant = file("a.jpg", &photo(), 1);
    let size = giant.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap() + 5;
    giant[size..size + 4].copy_from_slice(&[4000_u16.to_be_bytes(), 6000_u16.to_be_bytes()].concat());
    let cause = "photo.jpg: the image is 6000x4000, which is 24.0 million pixels, over the limit of 16.7 million";
    let text = "text.a = { at = [0, 0], dot = 90, columns = 9, screen = 'top', on = ['night'] }";
    let screen = "screens.top = { glass = 'photo.jpg', backdrops.night = 'photo.jpg' }";
    let layout =
        "format = 1\nsize = [8000, 8000]\nart = 'photo.jpg'\nscreens = [{ name = 'top', area = [0, 0, 8000, 8000] }]";
    for entries in [format!("bezel.name = 'dual'\n{screen}"), "bezel.layout = 'case.toml'".to_owned()] {
        let sandbox = Sandbox::new();
        sandbox.write("bare/cartridge.toml", BARE.replace("bezel.name = 'none'", &entries) + text);
        sandbox.write("bare/main.rhai", "").write("bare/case.toml", layout).write("bare/photo.jpg", &giant);
        sandbox.glasshouse("run bare", "").refused(&[cause]);
        sandbox.glasshouse("new other --art bare/photo.jpg", "").refused(&[cause]);
        let errors = sandbox.glasshouse("check bare", "").errors;
        assert!(errors.starts_with(&format!("bare/{cause}")) && errors.ends_with(": 1 fault\n"), "{errors}");
    }
}
