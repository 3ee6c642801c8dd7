//! The soft shadow that a lit segment casts on the reflector behind it.

use super::geometry::Rect;
use super::raster::Mask;

// As fractions of the screen's width.
const RIGHT: f32 = 3.0 / 960.0;
const DOWN: f32 = 4.0 / 960.0;
const BLUR: f32 = 2.0 / 960.0;

pub(super) fn cast(mask: &Mask, screen_width: f32) -> Option<Mask> {
    let pixels = |fraction: f32| (fraction * screen_width).round().max(1.0) as i32;
    let radius = pixels(BLUR);
    // Two box blurs each way are close enough to a Gaussian.
    let padded = mask.area.grown(2 * radius);
    let mut coverage = reframe(&mask.coverage, mask.area, padded)?;
    for (width, height) in [(padded.width(), padded.height()), (padded.height(), padded.width())] {
        coverage = transpose(&blur_down(&blur_down(&coverage, width, radius), width, radius), width, height);
    }
    Some(Mask { area: padded.moved((pixels(RIGHT), pixels(DOWN))), coverage })
}

/// Pads a buffer from one box to another.
pub(super) fn reframe(coverage: &[u8], from: Rect, to: Rect) -> Option<Vec<u8>> {
    let shared = from.intersect(to)?;
    let mut reframed = vec![0; to.area()];
    for (to_row, from_row) in to.rows_of(shared).zip(from.rows_of(shared)) {
        reframed[to_row].copy_from_slice(&coverage[from_row]);
    }
    Some(reframed)
}

/// Averages each pixel with the `radius` above and below it, a whole row at a time.
fn blur_down(coverage: &[u8], width: usize, radius: i32) -> Vec<u8> {
    let rows: Vec<&[u8]> = coverage.chunks_exact(width).collect();
    let row = |y: i32| usize::try_from(y).ok().and_then(|y| rows.get(y).copied()).unwrap_or_default();
    let reciprocal = (1 << 16) / (2 * radius as u32 + 1);
    let mut sums = vec![0_u32; width];
    let mut blurred = Vec::with_capacity(coverage.len());
    for y in -radius..rows.len() as i32 {
        sums.iter_mut().zip(row(y + radius)).for_each(|(sum, &entering)| *sum += u32::from(entering));
        sums.iter_mut().zip(row(y - radius - 1)).for_each(|(sum, &leaving)| *sum -= u32::from(leaving));
        if y >= 0 {
            blurred.extend(sums.iter().map(|sum| ((sum * reciprocal + (1 << 15)) >> 16) as u8));
        }
    }
    blurred
}

fn transpose(coverage: &[u8], width: usize, height: usize) -> Vec<u8> {
    (0..width).flat_map(|x| (0..height).map(move |y| coverage[y * width + x])).collect()
}
