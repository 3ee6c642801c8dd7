//! The same sums in WebAssembly's lanes. The web runtime is compiled to be small, and then no loop is vectorised.

use std::arch::wasm32::*;

use bytemuck::cast;

use super::{Rows, over, scale};

const RUN: usize = 4;

pub(in crate::display) fn lay_ink(pixels: &mut [u32], coverage: &[u8], rows: Rows, ink: u32) {
    for (to, from) in rows {
        lay_a_row_of_ink(&mut pixels[to], &coverage[from], ink);
    }
}

// A browser takes up the faster code that it has compiled meanwhile only when a function is called anew.
#[inline(never)]
fn lay_a_row_of_ink(pixels: &mut [u32], coverage: &[u8], ink: u32) {
    let ((under, last_under), (levels, last_levels)) = (pixels.as_chunks_mut::<RUN>(), coverage.as_chunks::<RUN>());
    let (inks, mut at) = (u32x4_splat(ink), 0);
    while at < under.len() && at < levels.len() {
        match u32::from_le_bytes(levels[at]) {
            0 => {}
            u32::MAX => lay_four(&mut under[at], inks),
            four => {
                let levels = u32x4_extend_low_u16x8(u16x8_extend_low_u8x16(u32x4_splat(four)));
                lay_four(&mut under[at], scale_four(inks, levels));
            }
        }
        at += 1;
    }
    for (pixel, &level) in last_under.iter_mut().zip(last_levels) {
        if level > 0 {
            *pixel = over(scale(ink, level.into()), *pixel);
        }
    }
}

pub(in crate::display) fn lay_pixels(pixels: &mut [u32], layer: &[u32], rows: Rows, opacity: u8) {
    for (to, from) in rows {
        lay_a_row_of_pixels(&mut pixels[to], &layer[from], opacity);
    }
}

#[inline(never)]
fn lay_a_row_of_pixels(pixels: &mut [u32], layer: &[u32], opacity: u8) {
    let ((under, last_under), (above, last_above)) = (pixels.as_chunks_mut::<RUN>(), layer.as_chunks::<RUN>());
    let (solid, levels, mut at) = (u32x4_splat(0xFF00_0000), u32x4_splat(opacity.into()), 0);
    while at < under.len() && at < above.len() {
        let four: v128 = cast(above[at]);
        if opacity == u8::MAX && u32x4_all_true(u32x4_ge(four, solid)) {
            under[at] = above[at];
        } else if v128_any_true(four) {
            lay_four(&mut under[at], scale_four(four, levels));
        }
        at += 1;
    }
    for (pixel, &above) in last_under.iter_mut().zip(last_above) {
        *pixel = over(scale(above, opacity.into()), *pixel);
    }
}

#[inline(always)]
fn lay_four(under: &mut [u32; RUN], above: v128) {
    *under = cast(u32x4_add(above, scale_four(cast(*under), u32x4_shr(v128_not(above), 24))));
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
