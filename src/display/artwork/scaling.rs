//! Scales an image while it is being decoded, so that only two of its rows are ever held.

use std::ops::Range;

use crate::cartridge::Rows;
use crate::display::blending;

/// The weights of the image's pixels in one of the picture's add up to this.
const WHOLE: f64 = 256.0;

/// One side of the scaled image: its length, and the part of that which is wanted.
pub(super) struct Side {
    pub(super) length: usize,
    pub(super) wanted: Range<usize>,
}

/// The image's pixels that one of the picture's is made from.
struct Footprint {
    first: usize,
    weights: Vec<u16>,
}

impl Side {
    /// A footprint is never less than one of the image's pixels, so that it is smooth both reduced and enlarged.
    fn footprints(&self, pixels: usize) -> Vec<Footprint> {
        let step = pixels as f64 / self.length as f64;
        let footprint = |at: usize| {
            let (middle, half) = ((at as f64 + 0.5) * step, step.max(1.0) / 2.0);
            let (from, to) = ((middle - half).max(0.0), (middle + half).min(pixels as f64));
            let so_far = |edge: usize| (((edge as f64 - from) / (to - from)).clamp(0.0, 1.0) * WHOLE).round() as u16;
            let touched = from as usize..to.ceil() as usize;
            Footprint { first: touched.start, weights: touched.map(|at| so_far(at + 1) - so_far(at)).collect() }
        };
        self.wanted.clone().map(footprint).collect()
    }
}

/// A row of the image, premultiplied.
#[derive(Default)]
struct Row {
    bytes: Vec<u8>,
    /// The bytes that are not clear. Most of a pressed button's image is.
    span: Range<usize>,
}

/// The wanted pixels, row by row, as premultiplied `0xAARRGGBB`.
pub(super) fn scaled(rows: Rows<'_>, across: &Side, down: &Side) -> Result<Vec<u32>, String> {
    match rows.channels {
        1 => scale(rows, across, down, |[grey]| [255, grey, grey, grey]),
        2 => scale(rows, across, down, |[grey, alpha]| [alpha, grey, grey, grey]),
        3 => scale(rows, across, down, |[red, green, blue]| [255, red, green, blue]),
        _ => scale(rows, across, down, |[red, green, blue, alpha]| [alpha, red, green, blue]),
    }
}

fn scale<const N: usize>(
    mut rows: Rows<'_>,
    across: &Side,
    down: &Side,
    as_argb: impl Fn([u8; N]) -> [u8; 4],
) -> Result<Vec<u32>, String> {
    let (columns, lines) = (across.footprints(rows.width), down.footprints(rows.height));
    let mut pixels = vec![0; columns.len() * lines.len()];
    // A footprint starts no earlier than the last but one row of the one before it.
    let (mut latest, mut decoded) = ([Row::default(), Row::default()], 0);
    let mut sums = vec![0_u16; rows.width * N];
    for (line, pixels) in lines.iter().zip(pixels.chunks_exact_mut(columns.len().max(1))) {
        let (mut start, mut end) = (usize::MAX, 0);
        for (y, &weight) in (line.first..).zip(&line.weights) {
            while decoded <= y {
                let bytes = rows.next_row()?;
                if decoded >= line.first {
                    latest[decoded % 2].take::<N>(bytes);
                }
                decoded += 1;
            }
            let Row { bytes, span } = &latest[y % 2];
            if !span.is_empty() {
                (start, end) = (start.min(span.start), end.max(span.end));
                for (sum, &level) in sums[span.clone()].iter_mut().zip(bytes) {
                    *sum = sum.wrapping_add(u16::from(level).wrapping_mul(weight));
                }
            }
        }
        if start < end {
            let first = columns.partition_point(|column| (column.first + column.weights.len()) * N <= start);
            let touched = columns.iter().zip(pixels).skip(first).take_while(|(column, _)| column.first * N < end);
            for (column, pixel) in touched {
                let mut totals = [1_u32 << 15; N];
                for (sums, &weight) in sums.as_chunks::<N>().0[column.first..].iter().zip(&column.weights) {
                    (0..N).for_each(|channel| totals[channel] += u32::from(sums[channel]) * u32::from(weight));
                }
                *pixel = u32::from_be_bytes(as_argb(totals.map(|total| (total >> 16) as u8)));
            }
            sums[start..end].fill(0);
        }
    }
    Ok(pixels)
}

impl Row {
    fn take<const N: usize>(&mut self, row: &[u8]) {
        /// Pixels are looked at this many at a time, which the compiler can vectorise.
        const RUN: usize = 64;
        let has_alpha = N.is_multiple_of(2);
        let alphas = |run: &[u8]| {
            let pixels =
                run.as_chunks::<N>().0.iter().map(|pixel| pixel.iter().rfold(0, |bits, &it| bits << 8 | u32::from(it)));
            let (any, all) = pixels.fold((0, u32::MAX), |(any, all), pixel| (any | pixel, all & pixel));
            [any, all].map(|bits| (bits >> (8 * (N - 1))) as u8)
        };
        let is_clear = |run: &&[u8]| has_alpha && alphas(run)[0] == 0;
        let start = row.chunks(RUN * N).take_while(is_clear).map(<[u8]>::len).sum();
        let end = row.len() - row[start..].rchunks(RUN * N).take_while(is_clear).map(<[u8]>::len).sum::<usize>();
        self.span = start..end;
        self.bytes.clear();
        self.bytes.extend_from_slice(&row[start..end]);
        for run in self.bytes.chunks_mut(RUN * N).filter(|_| has_alpha) {
            match alphas(run) {
                [0, _] => run.fill(0),
                [_, u8::MAX] => {}
                _ => run.as_chunks_mut::<N>().0.iter_mut().for_each(premultiply),
            }
        }
    }
}

fn premultiply<const N: usize>(pixel: &mut [u8; N]) {
    // As one number with its alpha on top, so that many pixels are done at once.
    let mut bytes = [0; 4];
    bytes[4 - N..].copy_from_slice(pixel);
    let whole = u32::from_le_bytes(bytes);
    pixel.copy_from_slice(&blending::scale(whole | 0xFF00_0000, whole >> 24).to_le_bytes()[4 - N..]);
}
