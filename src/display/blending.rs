//! The arithmetic of laying pixels over others, in loops that the compiler can vectorise.

use std::ops::Range;

const RUN: usize = 16;

/// `rows` pairs each stretch of `pixels` with the stretch of `layer` that lies on it.
pub(super) fn blend<T: Copy + PartialEq>(
    pixels: &mut [u32],
    layer: &[T],
    rows: impl Iterator<Item = (Range<usize>, Range<usize>)>,
    colour: impl Fn(T) -> u32,
) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2.
        return unsafe { blend_with_avx2(pixels, layer, rows, colour) };
    }
    blend_rows(pixels, layer, rows, colour);
}

/// The same code, which is over twice as fast when it may use these instructions.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn blend_with_avx2<T: Copy + PartialEq>(
    pixels: &mut [u32],
    layer: &[T],
    rows: impl Iterator<Item = (Range<usize>, Range<usize>)>,
    colour: impl Fn(T) -> u32,
) {
    blend_rows(pixels, layer, rows, colour);
}

#[inline(always)]
fn blend_rows<T: Copy + PartialEq>(
    pixels: &mut [u32],
    layer: &[T],
    rows: impl Iterator<Item = (Range<usize>, Range<usize>)>,
    colour: impl Fn(T) -> u32,
) {
    for (to, from) in rows {
        let ((under, last_under), (above, last_above)) = (pixels[to].as_chunks_mut(), layer[from].as_chunks::<RUN>());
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
}

#[inline(always)]
fn blend_evenly(under: &mut [u32; RUN], above: u32) {
    if above != 0 {
        for pixel in under {
            *pixel = over(above, *pixel);
        }
    }
}

#[inline(always)]
fn over(above: u32, under: u32) -> u32 {
    above.wrapping_add(scale(under, !above >> 24))
}

/// Multiplies each channel by `by / 255`, rounded, two channels at a time.
#[inline(always)]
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
}
