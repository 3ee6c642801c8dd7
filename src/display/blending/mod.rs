//! The arithmetic of laying pixels over others, in loops that the compiler can vectorise.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_feature = "simd128")]
mod simd128;

use std::ops::Range;

#[cfg(target_feature = "simd128")]
pub(super) use self::simd128::{lay_ink, lay_pixels};

#[cfg(not(target_feature = "simd128"))]
const RUN: usize = 16;

/// Pairs each stretch of a picture with the stretch of a layer that lies on it.
pub(super) struct Rows {
    /// Where the first starts in the picture and in the layer.
    pub(super) starts: [usize; 2],
    /// How much further on each next one does.
    pub(super) strides: [usize; 2],
    pub(super) width: usize,
    pub(super) count: usize,
}

impl Iterator for Rows {
    type Item = (Range<usize>, Range<usize>);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let [to, from] = self.starts;
        (self.count, self.starts) = (self.count.checked_sub(1)?, [to + self.strides[0], from + self.strides[1]]);
        Some((to..to + self.width, from..from + self.width))
    }
}

/// Lays one premultiplied colour, as strongly as each pixel is covered.
#[cfg(not(target_feature = "simd128"))]
pub(super) fn lay_ink(pixels: &mut [u32], coverage: &[u8], rows: Rows, ink: u32) {
    blend(pixels, coverage, rows, |level| (ink, level));
}

/// Lays premultiplied pixels.
#[cfg(not(target_feature = "simd128"))]
pub(super) fn lay_pixels(pixels: &mut [u32], layer: &[u32], rows: Rows, opacity: u8) {
    blend(pixels, layer, rows, |pixel| (pixel, opacity));
}

/// `tone` gives each of the layer's values as a premultiplied pixel and the level to lay it at; the default value must
/// be clear.
#[cfg(not(target_feature = "simd128"))]
fn blend<T: Copy + Default + PartialEq>(pixels: &mut [u32], layer: &[T], rows: Rows, tone: impl Fn(T) -> (u32, u8)) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2.
        return unsafe { avx2::blend(pixels, layer, rows, tone) };
    }
    rows.for_each(|(to, from)| blend_row(&mut pixels[to], &layer[from], &tone));
}

#[cfg(not(target_feature = "simd128"))]
fn blend_row<T: Copy + PartialEq>(pixels: &mut [u32], layer: &[T], tone: impl Fn(T) -> (u32, u8)) {
    let colour = |value: T| {
        let (pixel, level) = tone(value);
        scale(pixel, level.into())
    };
    let ((under, last_under), (above, last_above)) = (pixels.as_chunks_mut(), layer.as_chunks::<RUN>());
    for (under, above) in under.iter_mut().zip(above) {
        // Most of a shape is all clear or all covered.
        if *above == [above[0]; RUN] {
            blend_evenly(under, colour(above[0]));
        } else {
            for at in 0..RUN {
                under[at] = over(colour(above[at]), under[at]);
            }
        }
    }
    for (pixel, &value) in last_under.iter_mut().zip(last_above) {
        *pixel = over(colour(value), *pixel);
    }
}

#[cfg(not(target_feature = "simd128"))]
fn blend_evenly(under: &mut [u32; RUN], above: u32) {
    if above != 0 {
        for pixel in under {
            *pixel = over(above, *pixel);
        }
    }
}

/// From `0xAARRGGBB` to bytes in the order RGBA, or back.
pub(crate) fn swap_red_and_blue(pixels: &mut [u32]) {
    #[cfg(target_feature = "simd128")]
    let pixels = simd128::swap_red_and_blue_by_fours(pixels);
    for pixel in pixels {
        let [first, green, third, alpha] = pixel.to_le_bytes();
        *pixel = u32::from_le_bytes([third, green, first, alpha]);
    }
}

fn over(above: u32, under: u32) -> u32 {
    above.wrapping_add(scale(under, !above >> 24))
}

/// Multiplies each channel by `by / 255`, rounded, two channels at a time.
#[inline]
pub(super) fn scale(pixel: u32, by: u32) -> u32 {
    const PAIR: u32 = 0x00FF_00FF;
    let scaled = |channels: u32| {
        let product = channels.wrapping_mul(by).wrapping_add(0x0080_0080);
        product.wrapping_add(product >> 8 & PAIR) >> 8 & PAIR
    };
    scaled(pixel & PAIR) | scaled(pixel >> 8 & PAIR) << 8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_channel_is_scaled_to_the_nearest_level() {
        for (level, by) in (0..=255_u8).flat_map(|level| (0..=255).map(move |by| (level, by))) {
            let channels = [level, !level, level / 2, 255];
            let nearest = channels.map(|channel| (f64::from(channel) * f64::from(by) / 255.0).round() as u8);
            assert_eq!(scale(u32::from_be_bytes(channels), by).to_be_bytes(), nearest);
        }
    }

    #[test]
    fn rows_of_any_length_blend_as_single_pixels_do_on_any_processor() {
        let coverage = Vec::from_iter((0..90_u8).map(|at| [at.wrapping_mul(37), 0, 255][usize::from(at / 30)]));
        let sprite = Vec::from_iter(coverage.iter().map(|&level| scale(0xFF20_80F0, level.into())));
        let under = Vec::from_iter((0..100_u32).map(|at| at.wrapping_mul(0x0107_3B95) | 0xFF00_0000));
        for length in 0..=90 {
            let mut wanted = under.clone();
            for at in 0..length {
                wanted[at + 3] = over(sprite[at], under[at + 3]);
            }
            let [mut masked, mut laid, mut portable] = [under.clone(), under.clone(), under.clone()];
            let row = || Rows { starts: [3, 0], strides: [0; 2], width: length, count: 1 };
            lay_ink(&mut masked, &coverage, row(), 0xFF20_80F0);
            lay_pixels(&mut laid, &sprite, row(), 255);
            blend_row(&mut portable[3..length + 3], &sprite[..length], |pixel| (pixel, 255));
            assert_eq!([&masked, &laid, &portable], [&wanted; 3], "{length} pixels");
        }
    }
}
