//! Made-up artwork and drawings for sets. None holds anything of a real game.

use std::fmt::Write;
use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};

use super::sets::Files;

pub fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub fn png(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    encoded(RgbaImage::from_fn(width, height, |x, y| Rgba(pixel(x, y))), ImageFormat::Png)
}

fn noise(x: u32, y: u32) -> u32 {
    (x.wrapping_mul(0x9E37_79B1) ^ y.wrapping_mul(0x85EB_CA77)).wrapping_mul(0xC2B2_AE3D) >> 24
}

/// As Inkscape saves a tracing: about 1.2 MB, in 2,400 paths. The page should have the shape of the set's screen.
pub fn heavy_drawing(segments: &[String], [across, down]: [u16; 2]) -> Vec<u8> {
    let style = "fill-opacity:1;fill-rule:nonzero;stroke:none;stroke-width:0.26458332";
    let mut svg = format!(
        "<?xml version='1.0' encoding='UTF-8'?>\n<svg xmlns='http://www.w3.org/2000/svg' \
         xmlns:inkscape='http://www.inkscape.org/namespaces/inkscape' width='{across}' height='{down}'>\n\
         <g inkscape:groupmode='layer'><rect width='{across}' height='{down}' style='fill:#ffffff;{style}'/></g>\n"
    );
    let (columns, strokes) = (segments.len().isqrt() as u32 + 1, 2400 / segments.len() as u32);
    let (width, height) = (f32::from(across) / columns as f32, f32::from(down) / columns as f32);
    for (number, name) in (0..).zip(segments) {
        let (left, top) = ((number % columns) as f32 * width, (number / columns) as f32 * height);
        let _ = writeln!(svg, "<g id='g{number}'><title>{name}</title>");
        for stroke in 0..strokes {
            let share = |salt: u32| 0.15 + 0.7 * noise(number + 1, stroke * 2 + salt) as f32 / 255.0;
            let point = |step: u32| {
                let (angle, radius) = (step as f32 * 0.299, 9.0 + noise(stroke + 1, step % 21) as f32 / 50.0);
                let (x, y) = (left + width * share(1), top + height * share(2));
                format!("{:.3},{:.3}", x + radius * angle.cos(), y + radius * angle.sin())
            };
            let curves = Vec::from_iter((1..=21).map(point)).join(" ");
            let _ = writeln!(
                svg,
                "<path id='path{number}-{stroke}' style='fill:#000000;{style}' d='M {} C {curves} Z'/>",
                point(0)
            );
        }
        svg += "</g>\n";
    }
    (svg + "</svg>\n").into_bytes()
}

/// For a set with one screen. As in real artwork, the scans are grainy, and each pressed button is a clear picture of
/// the whole case. With a `width` of 4000 it is as large as any.
pub fn heavy_artwork(width: u32) -> Files {
    let height = width * 3 / 5;
    let grainy =
        |[red, green, blue]: [u32; 3], x, y| [red, green, blue, 255].map(|it| (it + noise(x, y) % 4).min(255) as u8);
    let is_within = |[left, top, right, bottom]: [u32; 4], x: u32, y: u32| {
        (left..right).contains(&(x * 100 / width)) && (top..bottom).contains(&(y * 100 / height))
    };
    let key = |number: u32| [4 + number % 2 * 82, 50 + number / 2 * 20, 14 + number % 2 * 82, 64 + number / 2 * 20];
    let case = png(width, height, |x, y| match (0..4).any(|number| is_within(key(number), x, y)) {
        true => grainy([200, 70, 50], x, y),
        false if is_within([20, 16, 80, 84], x, y) => [0; 4],
        false => grainy([60, 90 + y * 40 / height, 130], x, y),
    });
    let print = png(width, height, |x, y| grainy([200, 205 - y * 40 / height, 150 + x * 60 / width], x, y));
    let glare = png(width, height, |x, y| [255, 255, 255, ((x + y) * 40 / (width + height)) as u8]);
    let mut files =
        vec![("Case.png".to_owned(), case), ("Print.png".to_owned(), print), ("Glare.png".to_owned(), glare)];
    let (mut elements, mut keys) = (String::new(), String::new());
    for number in 0..4 {
        let pressed = png(width, height, |x, y| if is_within(key(number), x, y) { [110, 30, 20, 255] } else { [0; 4] });
        files.push((format!("Key{number}.png"), pressed));
        let _ = write!(elements, "<element name='key{number}'><image file='Key{number}.png' state='1'/></element>");
        let input = format!("inputtag='IN.1' inputmask='{}'", 1 << number);
        let _ = write!(keys, "<element ref='key{number}' {input}><bounds width='100' height='60'/></element>");
    }
    let layout = format!(
        "<mamelayout version='2'>{elements}
        <element name='case'><image file='Case.png'/></element>
        <element name='print'><image file='Print.png'/></element>
        <element name='glare'><image file='Glare.png'/></element>
        <group name='glass'>
          <element ref='print'><bounds x='20' y='9' width='60' height='42'/></element>
          <screen index='0' blend='multiply'><bounds x='20' y='10' width='60' height='40'/></screen>
          <collection name='Glare'><element ref='glare'>\
          <bounds x='20' y='9' width='60' height='42'/></element></collection>
        </group>
        <view name='Unit Only'><group ref='glass'/><element ref='case'>\
        <bounds width='100' height='60'/></element>{keys}</view>
        <view name='Background Only'><group ref='glass'/></view>
        </mamelayout>"
    );
    files.push(("default.lay".to_owned(), layout.into_bytes()));
    files
}
