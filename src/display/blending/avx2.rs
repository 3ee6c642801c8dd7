//! The same sums in 16-bit lanes, which the compiler does not find by itself. It is about twice as fast.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::Rows;

const RUN: usize = 8;

#[target_feature(enable = "avx2")]
pub(super) fn blend<T: Copy + Default + PartialEq>(
    pixels: &mut [u32],
    layer: &[T],
    rows: Rows,
    tone: impl Fn(T) -> (u32, u8),
) {
    for (to, from) in rows {
        let (under, above) = (&mut pixels[to], &layer[from]);
        for (under, above) in under.as_chunks_mut().0.iter_mut().zip(above.as_chunks().0) {
            blend_run(under, above, RUN, &tone);
        }
        match (under.last_chunk_mut(), above.last_chunk()) {
            (Some(under), Some(last)) => blend_run(under, last, above.len() % RUN, &tone),
            _ => super::blend_row(under, above, &tone),
        }
    }
}

/// Only the last `count` pixels change, so a row's final run may overlap the one before it.
#[target_feature(enable = "avx2")]
#[inline]
fn blend_run<T: Copy + Default + PartialEq>(
    under: &mut [u32; RUN],
    above: &[T; RUN],
    count: usize,
    tone: &impl Fn(T) -> (u32, u8),
) {
    if count == 0 || *above == [T::default(); RUN] {
        return;
    }
    let (mut colours, mut levels) = ([0_u32; RUN], [0_u8; RUN]);
    for at in 0..RUN {
        (colours[at], levels[at]) = tone(above[at]);
    }
    let counted = i64::from_le_bytes(levels) & -1 << (8 * (RUN - count));
    let above = scale(cast(colours), _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(counted)));
    let clearness = _mm256_sub_epi32(_mm256_set1_epi32(255), _mm256_srli_epi32(above, 24));
    *under = cast(_mm256_add_epi32(above, scale(cast(*under), clearness)));
}

#[target_feature(enable = "avx2")]
#[inline]
fn scale(pixels: __m256i, by: __m256i) -> __m256i {
    let by = _mm256_or_si256(by, _mm256_slli_epi32(by, 16));
    let scaled = |channels: __m256i| {
        let product = _mm256_add_epi16(_mm256_mullo_epi16(channels, by), _mm256_set1_epi16(128));
        _mm256_mulhi_epu16(product, _mm256_set1_epi16(257))
    };
    let (low, high) = (_mm256_and_si256(pixels, _mm256_set1_epi16(255)), _mm256_srli_epi16(pixels, 8));
    _mm256_or_si256(scaled(low), _mm256_slli_epi16(scaled(high), 8))
}
