//! Draws one of a layout's elements, in one state, where an item puts it.

use resvg::tiny_skia::{self, FillRule, PathBuilder, Transform};

use super::scaling::{self, Side};
use crate::cartridge::Shape;
use crate::cartridge::artwork::{Drawing, Element, Images, Part, Tint, bounds_of};
use crate::diagnostics::Fault;
use crate::display::blending::scale;
use crate::display::geometry::Rect;
use crate::display::raster::{self, Sprite};
use crate::display::tracing::brightness;

/// The whole pixels nearest to where a unit square goes.
pub(super) fn snapped(place: Transform) -> Option<Rect> {
    let bounds = bounds_of(place)?;
    let [left, top, right, bottom] =
        [bounds.left(), bounds.top(), bounds.right(), bounds.bottom()].map(|edge| edge.round() as i32);
    Some(Rect { left, top, right, bottom })
}

/// The same turn and flip, onto those whole pixels.
pub(super) fn snap(place: Transform) -> Option<(Transform, Rect)> {
    let area = snapped(place)?;
    let axis = |along: f32, aslant: f32, from: i32, to: i32| {
        let (start, length) = if along + aslant < 0.0 { (to, from - to) } else { (from, to - from) };
        let [along, aslant] = if place.has_skew() { [0.0, length as f32] } else { [length as f32, 0.0] };
        (along, aslant, start as f32)
    };
    let (sx, kx, tx) = axis(place.sx, place.kx, area.left, area.right);
    let (sy, ky, ty) = axis(place.sy, place.ky, area.top, area.bottom);
    Some((Transform { sx, kx, ky, sy, tx, ty }, area))
}

/// It is cropped to what it covers, and is `None` if that is nothing.
pub(super) fn draw(
    (element, state, place): (&Element, i64, Transform),
    clip: Rect,
    images: &Images,
) -> Result<Option<Sprite>, Fault> {
    let mut sprites = Vec::new();
    for part in element.parts.iter().filter(|part| part.shows_in(state)) {
        let Some((place, whole)) = snap(place.pre_concat(part.place)) else { continue };
        let Some(area) = whole.intersect(clip) else { continue };
        let mut sprite = Sprite { area, pixels: pixels_of(part, place, [whole, area], images)? };
        tint(&mut sprite.pixels, part.tint);
        sprites.extend(cropped(sprite));
    }
    let Some(area) = sprites.iter().map(|sprite| sprite.area).reduce(Rect::union).filter(|_| sprites.len() > 1) else {
        return Ok(sprites.pop());
    };
    let mut all = Sprite::blank(area);
    sprites.iter().for_each(|sprite| sprite.paint(&mut all.canvas()));
    Ok(Some(all))
}

/// Those in `area`, of a part that fills `whole`.
fn pixels_of(part: &Part, place: Transform, [whole, area]: [Rect; 2], images: &Images) -> Result<Vec<u32>, Fault> {
    let image = |name: &str| image((name, part), place, [whole, area], images);
    Ok(match &part.drawing {
        Drawing::Rect => vec![u32::MAX; area.area()],
        Drawing::Disk => disk(place, area).unwrap_or_else(|| vec![0; area.area()]),
        Drawing::Text(text, lead) => line(text, *lead, place, area).unwrap_or_else(|| vec![0; area.area()]),
        Drawing::Image(file, None) => image(file)?,
        Drawing::Image(file, Some(alpha)) => {
            let pairs = image(file)?.into_iter().zip(image(alpha)?);
            pairs.map(|(pixel, alpha)| scale(pixel, brightness(alpha) / 3)).collect()
        }
    })
}

fn image(file: (&str, &Part), place: Transform, [whole, area]: [Rect; 2], images: &Images) -> Result<Vec<u32>, Fault> {
    let (flips_x, flips_y) = (place.sx + place.kx < 0.0, place.sy + place.ky < 0.0);
    let side = |length: usize, before: i32, after: i32, is_flipped: bool| {
        let [before, after] = if is_flipped { [after, before] } else { [before, after] };
        Side { length, wanted: before as usize..length - after as usize }
    };
    let across = side(whole.width(), area.left - whole.left, whole.right - area.right, flips_x);
    let down = side(whole.height(), area.top - whole.top, whole.bottom - area.bottom, flips_y);
    let (width, height) = (area.width(), area.height());
    let mut pixels = if place.has_skew() {
        let upright = images.decode(file, |rows| scaling::scaled(rows, &down, &across))?;
        (0..width * height).map(|at| upright[at % width * height + at / width]).collect()
    } else {
        images.decode(file, |rows| scaling::scaled(rows, &across, &down))?
    };
    if flips_y {
        pixels.reverse();
    }
    if flips_x != flips_y {
        pixels.chunks_exact_mut(width).for_each(<[u32]>::reverse);
    }
    Ok(pixels)
}

fn disk(place: Transform, area: Rect) -> Option<Vec<u32>> {
    let mut mask = tiny_skia::Mask::new(area.width() as u32, area.height() as u32)?;
    let view = Transform::from_translate(-area.left as f32, -area.top as f32);
    mask.fill_path(&PathBuilder::from_oval(bounds_of(place)?)?, FillRule::Winding, true, view);
    Some(mask.data().iter().map(|&level| u32::from_ne_bytes([level; 4])).collect())
}

/// It is as tall as its bounds, and is squeezed if it is too long for them.
fn line(text: &str, lead: f32, place: Transform, area: Rect) -> Option<Vec<u32>> {
    let shape = Shape::line_of_text(text)?;
    let (length, height) = (shape.bounds(Transform::identity())?.right(), shape.page().height());
    let room = height * (place.sx + place.ky).abs() / (place.sy + place.kx).abs();
    let view =
        place.pre_scale(1.0 / room.max(length), 1.0 / height).pre_translate(lead * (room - length).max(0.0), 0.0);
    Some(raster::rasterise([&shape], |_| view, area, 0))
}

/// Multiplies premultiplied pixels by a colour.
pub(super) fn tint(pixels: &mut [u32], tint @ [red, green, blue, alpha]: Tint) {
    if tint != [1.0; 4] {
        let by = u32::from_be_bytes([1.0, red, green, blue].map(|level| (level * alpha * 255.0).round() as u8));
        pixels.iter_mut().for_each(|pixel| *pixel = multiply(*pixel, by));
    }
}

/// Channel by channel.
pub(super) fn multiply(one: u32, other: u32) -> u32 {
    let channel = |shift: u32| {
        let product = (one >> shift & 0xFF) * (other >> shift & 0xFF) + 128;
        (product + (product >> 8)) >> 8 << shift
    };
    channel(24) | channel(16) | channel(8) | channel(0)
}

pub(super) fn cropped(mut sprite: Sprite) -> Option<Sprite> {
    let (origin, is_covered) = ((sprite.area.left, sprite.area.top), |pixel: &u32| *pixel != 0);
    let spans = sprite.pixels.chunks_exact(sprite.area.width()).zip(0..).filter_map(|(row, top)| {
        let (left, last) = (row.iter().position(is_covered)?, row.iter().rposition(is_covered)?);
        Some(Rect { left: left as i32, top, right: last as i32 + 1, bottom: top + 1 })
    });
    let covered = spans.reduce(Rect::union)?.moved(origin);
    if covered == sprite.area { Some(sprite) } else { sprite.canvas().copy_of(covered) }
}
