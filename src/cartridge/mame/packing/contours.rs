//! Finds the outlines of ink in a picture by marching squares, and thins them by Douglas and Peucker's method.

use std::collections::BTreeMap;

use resvg::tiny_skia::Point;

/// An outline runs where ink covers half of a pixel.
const HALF: u8 = 128;

type Pixel = (i32, i32);

/// Closed, and to be filled by the even-odd rule. `coverage` is in rows of `width`.
pub(super) fn outlines(coverage: &[u8], width: usize) -> Vec<Vec<Point>> {
    let (columns, rows) = (width as i32, (coverage.len() / width.max(1)) as i32);
    let ink = |(x, y): Pixel| {
        if x < 0 || y < 0 || x >= columns || y >= rows { 0 } else { coverage[(y * columns + x) as usize] }
    };
    // An outline crosses between a pixel that is inked and one beside it that is not.
    // This leads from each crossing to the next.
    let mut links: BTreeMap<[Pixel; 2], [Pixel; 2]> = BTreeMap::new();
    for y in -1..rows {
        for x in -1..columns {
            let corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)];
            let inked =
                [ink(corners[0]) >= HALF, ink(corners[1]) >= HALF, ink(corners[2]) >= HALF, ink(corners[3]) >= HALF];
            if inked[0] == inked[1] && inked[1] == inked[2] && inked[2] == inked[3] {
                continue;
            }
            // Going round the square, each run of inked corners is cut off.
            for first in (0..4).filter(|&corner| inked[corner] && !inked[(corner + 3) % 4]) {
                let last = (first..first + 3).find(|corner| !inked[(corner + 1) % 4]).unwrap_or(first);
                links.insert([corners[first], corners[(first + 3) % 4]], [corners[last % 4], corners[(last + 1) % 4]]);
            }
        }
    }
    let place = |[inside, outside]: [Pixel; 2]| {
        let share = (f32::from(ink(inside)) - f32::from(HALF) + 0.5) / f32::from(ink(inside) - ink(outside));
        let between = |from: i32, to: i32| from as f32 + 0.5 + (to - from) as f32 * share;
        Point::from_xy(between(inside.0, outside.0), between(inside.1, outside.1))
    };
    let mut outlines = Vec::new();
    while let Some((start, mut crossing)) = links.pop_first() {
        let mut outline = vec![place(start)];
        while let Some(next) = links.remove(&crossing) {
            outline.push(place(crossing));
            crossing = next;
        }
        outlines.push(outline);
    }
    outlines
}

/// Without the points that are within `tolerance` of a line between those that are kept.
pub(super) fn simplified(outline: &[Point], tolerance: f32) -> Vec<Point> {
    let (count, mut is_kept) = (outline.len(), vec![false; outline.len()]);
    let mut stretches = vec![(0, count / 2), (count / 2, count)];
    while let Some((first, last)) = stretches.pop() {
        let (from, along) = (outline[first], outline[last % count] - outline[first]);
        let distance = |index: usize| (outline[index] - from).cross(along).abs() / along.length().max(f32::EPSILON);
        is_kept[first] = true;
        let furthest = (first + 1..last).map(|index| (distance(index), index)).max_by(|a, b| a.0.total_cmp(&b.0));
        if let Some((_, index)) = furthest.filter(|&(distance, _)| distance > tolerance) {
            stretches.extend([(first, index), (index, last)]);
        }
    }
    outline.iter().zip(is_kept).filter_map(|(&point, is_kept)| is_kept.then_some(point)).collect()
}
