//! Draws every segment once, to tell an author of those that collide or cannot be seen.

use std::collections::BTreeMap;

use resvg::tiny_skia::{self, Transform};

use super::arrangement::Arrangement;
use super::geometry::{Frame, Rect, Size};
use super::{View, glass, ink, raster};
use crate::cartridge::{Art, Glass, Grid, Segment};
use crate::diagnostics::{Fault, Findings};

const LONGER_SIDE: u32 = 1600;
const SKETCH_SIDE: u32 = 256;
/// Shapes that only touch share a pixel or two.
const LEAST_OVERLAP: u32 = 6;

pub(crate) fn proofread(art: &Art, findings: &mut Findings) {
    let frame = Frame::centred(Size::clamped(LONGER_SIDE, LONGER_SIDE), art.bezel.layout.size);
    for (glass, page) in glass::pages(art, &Arrangement::of(art, View::Handheld), frame) {
        let view = page.view(glass.page);
        if let Some(segment) = glass.segments.first().filter(|_| is_ink_on_dark(glass)) {
            let warning = "the segments are dark on a dark backdrop; give the screen a light `tint`";
            findings.warn(|| Fault::at(segment.location.clone(), warning));
        }
        let mut owners: Vec<Option<u16>> = vec![None; page.clip.area()];
        let mut overlaps: BTreeMap<(u16, u16), u32> = BTreeMap::new();
        for (number, segment) in (0..).zip(&glass.segments) {
            let Some(mask) = ink::figure_mask(&segment.figure, view.pre_concat(segment.transform), page.clip) else {
                let Segment { name, location, .. } = segment;
                let why = "it is empty, has no paint, or is off the screen";
                findings.warn(|| Fault::at(location.clone(), format!("the segment `{name}` cannot be seen: {why}")));
                continue;
            };
            for (row, own_row) in page.clip.rows_of(mask.area).zip(mask.area.rows_of(mask.area)) {
                for (owner, _) in owners[row].iter_mut().zip(&mask.coverage[own_row]).filter(|&(_, &level)| level > 160)
                {
                    if let Some(earlier) = owner.replace(number) {
                        *overlaps.entry((number, earlier)).or_default() += 1;
                    }
                }
            }
        }
        for ((later, earlier), _) in overlaps.into_iter().filter(|&(_, pixels)| pixels >= LEAST_OVERLAP) {
            let [later, earlier] = [later, earlier].map(|number| &glass.segments[usize::from(number)]);
            if later.name != earlier.name {
                let warning =
                    || format!("the segment `{}` overlaps `{}` ({})", later.name, earlier.name, earlier.location);
                findings.warn(|| Fault::at(later.location.clone(), warning()));
            }
        }
        for grid in glass.grids.iter().filter(|grid| {
            extent(grid, page, glass.page).is_none_or(|all| all.intersect(page.clip.grown(2)) != Some(all))
        }) {
            findings.warn(|| Fault::at(grid.location.clone(), format!("`{}` runs off the screen", grid.block.name)));
        }
    }
}

/// Whether most untinted segments lie on a backdrop as dark as ink, as on a glowing display.
pub(crate) fn is_ink_on_dark(glass: &Glass) -> bool {
    let frame = Frame::centred(Size::clamped(SKETCH_SIDE, SKETCH_SIDE), [1, 1]);
    let view = frame.view(glass.page);
    let pixels = raster::rasterise(&glass.backdrop, |_| view, frame.clip, u32::MAX);
    let inked = glass.segments.iter().filter(|segment| segment.tint.is_none());
    let middles = inked.filter_map(|segment| {
        Rect::around(segment.figure.bounds(view.pre_concat(segment.transform))?).intersect(frame.clip)
    });
    let behind = middles.map(|area| {
        pixels[((area.top + area.bottom) / 2 * SKETCH_SIDE as i32 + (area.left + area.right) / 2) as usize]
    });
    let (dark, light): (Vec<u32>, Vec<u32>) =
        behind.partition(|pixel| pixel.to_be_bytes()[1..].iter().all(|&level| level < 70));
    dark.len() > light.len()
}

fn extent(grid: &Grid, frame: Frame, page: tiny_skia::Size) -> Option<Rect> {
    let placing = grid.placing(None);
    let [across, down] = placing.offset(placing.columns - 1, placing.rows - 1);
    let last = placing.first_cell.transform(Transform::from_translate(across, down))?;
    Some(Rect::around(placing.first_cell.join(&last)?.transform(frame.view(page))?))
}
