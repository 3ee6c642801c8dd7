//! The same sums in WebAssembly's lanes. The web runtime is compiled to be small, and then no loop is vectorised.

use std::arch::wasm32::*;

use bytemuck::cast;

use super::{over, scale};

const RUN: usize = 4;

pub(super) fn blend_row<T: Copy + Default + PartialEq>(pixels: &mut [u32], layer: &[T], tone: impl Fn(T) -> (u32, u8)) {
    let ((under, last_under), (above, last_above)) = (pixels.as_chunks_mut::<RUN>(), layer.as_chunks::<RUN>());
    for (under, &[first, second, third, fourth]) in under.iter_mut().zip(above) {
        let clear = T::default();
        if first == clear && second == clear && third == clear && fourth == clear {
            continue;
        }
        let tones = (tone(first), tone(second), tone(third), tone(fourth));
        let levels = u32x4(tones.0.1.into(), tones.1.1.into(), tones.2.1.into(), tones.3.1.into());
        let above = scale_four(u32x4(tones.0.0, tones.1.0, tones.2.0, tones.3.0), levels);
        let clearness = u32x4_shr(v128_not(above), 24);
        *under = cast(u32x4_add(above, scale_four(cast(*under), clearness)));
    }
    for (pixel, &value) in last_under.iter_mut().zip(last_above) {
        let (colour, level) = tone(value);
        *pixel = over(scale(colour, level.into()), *pixel);
    }
}

/// Gives the pixels that are left over.
pub(super) fn swap_red_and_blue_by_fours(pixels: &mut [u32]) -> &mut [u32] {
    let (fours, rest) = pixels.as_chunks_mut::<RUN>();
    for four in fours {
        let lanes = cast(*four);
        *four = cast(u8x16_shuffle::<2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15>(lanes, lanes));
    }
    rest
}

#[inline(always)]
fn scale_four(pixels: v128, by: v128) -> v128 {
    let by = v128_or(by, u32x4_shl(by, 16));
    let (low, high) = (v128_and(pixels, u16x8_splat(255)), u16x8_shr(pixels, 8));
    v128_or(scale_channels(low, by), u16x8_shl(scale_channels(high, by), 8))
}

#[inline(always)]
fn scale_channels(channels: v128, by: v128) -> v128 {
    let product = u16x8_add(u16x8_mul(channels, by), u16x8_splat(128));
    u16x8_shr(u16x8_add(product, u16x8_shr(product, 8)), 8)
}
