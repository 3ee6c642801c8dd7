//! The paper under a figure on the stage, which keeps the print from showing through its cuts.

use super::raster::Mask;
use super::shadow::reframe;

// In the figure's own units. It grows to close the cuts, then shrinks to leave a thin rim.
const GROWTH: f32 = 7.0;
const RIM: f32 = 1.6;
/// Distances are in fifths of a pixel, of which a diagonal is about seven.
const STRAIGHT: u16 = 5;
const DIAGONAL: u16 = 7;

/// `scale` is pixels to a unit.
pub(super) fn under(mask: &Mask, scale: f32) -> Option<Mask> {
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
