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
    let [right, down, radius] = in_pixels(screen_width);
    // Two box blurs each way are close enough to a Gaussian.
    let padded = mask.area.grown(2 * radius);
    let (coverage, width) = (reframe(&mask.coverage, mask.area, padded)?, padded.width());
    let mut coverage = blur_down(&blur_down(&coverage, width, radius as usize), width, radius as usize);
    let mut once = vec![0; width];
    for row in coverage.chunks_exact_mut(width) {
        blur_across(row, radius as usize, &mut once);
        blur_across(&once, radius as usize, row);
    }
    Some(Mask { area: padded.moved((right, down)), coverage })
}

/// How far a shadow can reach beyond its shape.
pub(super) fn reach_of_a_shadow(screen_width: f32) -> i32 {
    let [right, down, radius] = in_pixels(screen_width);
    right.max(down) + 2 * radius
}

fn in_pixels(screen_width: f32) -> [i32; 3] {
    [RIGHT, DOWN, BLUR].map(|fraction| (fraction * screen_width).round().max(1.0) as i32)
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
fn blur_down(coverage: &[u8], width: usize, radius: usize) -> Vec<u8> {
    let (height, clear) = (coverage.len() / width, vec![0; width]);
    let row = |y: usize| if y < height { &coverage[y * width..][..width] } else { &clear[..] };
    let (mut sums, mut blurred) = (vec![0_u32; width], vec![0; coverage.len()]);
    for y in 0..height + radius {
        let (entering, leaving) = (row(y), row(y.wrapping_sub(2 * radius + 1)));
        slide_down(&mut sums, [entering, leaving], radius, &mut blurred[y.saturating_sub(radius) * width..]);
    }
    blurred
}

// The web runtime is compiled to be small, which makes loops over iterators several times slower than these.
fn slide_down(sums: &mut [u32], [entering, leaving]: [&[u8]; 2], radius: usize, blurred: &mut [u8]) {
    let (width, share, mut x) = (sums.len(), share_of_each(radius), 0);
    let (entering, leaving, blurred) = (&entering[..width], &leaving[..width], &mut blurred[..width]);
    while x < width {
        sums[x] = sums[x] + u32::from(entering[x]) - u32::from(leaving[x]);
        blurred[x] = mean(sums[x], share);
        x += 1;
    }
}

/// Averages each pixel of a row with the `radius` on either side of it.
fn blur_across(row: &[u8], radius: usize, blurred: &mut [u8]) {
    let (share, mut x) = (share_of_each(radius), 0);
    let mut sum: u32 = row.iter().take(radius).map(|&level| u32::from(level)).sum();
    while x < blurred.len() {
        if let Some(&entering) = row.get(x + radius) {
            sum += u32::from(entering);
        }
        blurred[x] = mean(sum, share);
        if let Some(&leaving) = row.get(x.wrapping_sub(radius)) {
            sum -= u32::from(leaving);
        }
        x += 1;
    }
}

/// In 65,536ths.
fn share_of_each(radius: usize) -> u32 {
    (1 << 16) / (2 * radius as u32 + 1)
}

#[inline(always)]
fn mean(sum: u32, share: u32) -> u8 {
    ((sum * share + (1 << 15)) >> 16) as u8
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
