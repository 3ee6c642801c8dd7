//! Shapes that are grown from a figure's mask: its shadow, and the paper under it.

use super::geometry::Rect;
use super::raster::Mask;

// Of the shadow, as fractions of the screen's width.
const RIGHT: f32 = 3.0 / 960.0;
const DOWN: f32 = 4.0 / 960.0;
const BLUR: f32 = 2.0 / 960.0;

// Of the paper, in the figure's own units. It grows to close the cuts, then shrinks to leave a thin rim.
const GROWTH: f32 = 7.0;
const RIM: f32 = 1.6;
/// Distances are in fifths of a pixel, of which a diagonal is about seven.
const STRAIGHT: u16 = 5;
const DIAGONAL: u16 = 7;

/// The soft shadow that a lit segment casts on the reflector behind it.
pub(super) fn shadow_of(mask: &Mask, screen_width: f32) -> Option<Mask> {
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
fn reframe(coverage: &[u8], from: Rect, to: Rect) -> Option<Vec<u8>> {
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

/// The paper under a figure on the stage, which keeps the print from showing through its cuts.
/// `scale` is pixels to a unit.
pub(super) fn paper_under(mask: &Mask, scale: f32) -> Option<Mask> {
    let (growth, rim) = ((GROWTH * scale).clamp(2.0, 64.0), (RIM * scale).clamp(1.0, 16.0));
    let area = mask.area.grown(growth as i32 + 3);
    let to_ink = reframe(&mask.coverage, mask.area, area)?.into_iter().map(|level| start(level > 64, !level));
    let reach = (growth * f32::from(STRAIGHT)) as u16;
    let to_outside = spread(to_ink.collect(), area.width()).into_iter().map(|far| match far.checked_sub(reach) {
        Some(beyond) => STRAIGHT.saturating_sub(beyond),
        None => u16::MAX,
    });
    let edge = ((growth - rim + 0.5) * f32::from(STRAIGHT)) as u16;
    let depths = spread(to_outside.collect(), area.width()).into_iter();
    let coverage = depths.map(|depth| (depth.saturating_sub(edge).min(STRAIGHT) * (255 / STRAIGHT)) as u8);
    Some(Mask { area, coverage: coverage.collect() })
}

/// A pixel that is partly inked is that much further from the ink, which keeps the rim smooth.
fn start(is_inked: bool, clearness: u8) -> u16 {
    if is_inked { u16::from(clearness) * STRAIGHT / 255 } else { u16::MAX }
}

/// Lowers each distance to what its neighbours allow, in one sweep down and one back up.
fn spread(mut distances: Vec<u16>, width: usize) -> Vec<u16> {
    for _ in 0..2 {
        for at in width + 1..distances.len() {
            let straight = distances[at - 1].min(distances[at - width]).saturating_add(STRAIGHT);
            let diagonal = distances[at - width - 1].min(distances[at - width + 1]).saturating_add(DIAGONAL);
            distances[at] = distances[at].min(straight).min(diagonal);
        }
        distances.reverse();
    }
    distances
}
