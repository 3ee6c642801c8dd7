//! Brings a bitmap from its own colour profile to sRGB, as a browser does. Phones take photos in wider ones.
//!
//! Only moxcms's reader is used, since its converters would make a page much larger.

use image::DynamicImage;
use moxcms::{ColorProfile, DataColorSpace};

/// Of light, between black and white. They are enough to tell the darkest shades apart.
const LEVELS: usize = 8192;
/// Of 255. The many profiles that are called sRGB differ by this much.
const UNNOTICED: u8 = 2;

pub(super) struct Conversion {
    /// For each channel, the light of each of its values.
    curves: [Box<[f32; 256]>; 3],
    matrix: [[f32; 3]; 3],
    /// The value in sRGB of each level of light.
    encoded: Vec<u8>,
}

impl Conversion {
    /// `None` if none is needed. A browser passes over a damaged profile too.
    pub(super) fn from_profile(icc: &[u8]) -> Result<Option<Self>, &'static str> {
        let Ok(profile) = ColorProfile::new_from_slice(icc) else { return Ok(None) };
        let (curves, matrix) = match profile.color_space {
            DataColorSpace::Gray => ([&profile.gray_trc; 3], moxcms::Matrix3d::IDENTITY),
            _ => (
                [&profile.red_trc, &profile.green_trc, &profile.blue_trc],
                profile.transform_matrix(&ColorProfile::new_srgb()),
            ),
        };
        let [Ok(red), Ok(green), Ok(blue)] = curves.map(|curve| profile.build_8bit_lin_table(curve)) else {
            return Err("its colour profile is for print, or is of a rare kind");
        };
        let encoded = (0..LEVELS).map(|level| encode(level as f32 / (LEVELS - 1) as f32)).collect();
        let conversion = Self { curves: [red, green, blue], matrix: matrix.to_f32().v, encoded };
        let probes = [[32; 3], [128; 3], [200, 70, 70], [70, 200, 70], [70, 70, 200]];
        let is_changed = |probe: [u8; 3]| {
            conversion.of_a_pixel(probe).into_iter().zip(probe).any(|(new, old)| new.abs_diff(old) > UNNOTICED)
        };
        Ok(probes.into_iter().any(is_changed).then_some(conversion))
    }

    pub(super) fn apply(&self, image: DynamicImage) -> DynamicImage {
        let convert = |samples: &mut [u8], channels: usize| {
            for colour in samples.chunks_exact_mut(channels).filter_map(<[u8]>::first_chunk_mut) {
                *colour = self.of_a_pixel(*colour);
            }
        };
        if image.has_alpha() {
            let mut pixels = image.into_rgba8();
            convert(&mut pixels, 4);
            pixels.into()
        } else {
            let mut pixels = image.into_rgb8();
            convert(&mut pixels, 3);
            pixels.into()
        }
    }

    fn of_a_pixel(&self, pixel: [u8; 3]) -> [u8; 3] {
        let [red, green, blue] = [0, 1, 2].map(|channel| self.curves[channel][usize::from(pixel[channel])]);
        self.matrix.map(|row| {
            let light = row[0] * red + row[1] * green + row[2] * blue;
            self.encoded[((light * (LEVELS - 1) as f32 + 0.5) as usize).min(LEVELS - 1)]
        })
    }
}

fn encode(light: f32) -> u8 {
    color::AlphaColor::<color::LinearSrgb>::new([light, light, light, 1.0]).convert::<color::Srgb>().to_rgba8().r
}
