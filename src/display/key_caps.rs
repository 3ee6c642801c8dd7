//! The letters on the caps of the card of keys, which follow the player's keyboard and pad.

use resvg::tiny_skia::Transform;

use super::geometry::Frame;
use super::raster::Sprite;
use crate::cartridge::{Shape, lettering};

const PREFIX: &str = "key-cap.";
/// The height of a capital with its stroke, on a heading's page that is 200 tall.
const CAPITALS: f32 = 120.0;
/// A cap has room for a word a little wider than the one it was drawn for, and for any one letter.
const SPARE_WIDTH: f32 = 1.15;
const WIDEST_LETTER: f32 = 1.3;

/// The lettering in a piece of the card that stands for a key or a button, by the settings' name for that.
pub(super) fn in_piece(piece: &Shape) -> Vec<(String, Shape)> {
    let caps = piece.find_all(|id| id.starts_with(PREFIX));
    caps.into_iter().map(|(id, shape)| (id[PREFIX.len()..].to_owned(), shape)).collect()
}

/// `name` in the place, size and colour of a cap's own lettering.
pub(super) fn relettered(cap: &Shape, name: &str, frame: Frame) -> Option<Sprite> {
    let (place, word) = (cap.bounds(frame.view(cap.page()))?, lettering(name)?);
    let (page, down) = (word.page(), place.height() / CAPITALS);
    let across = down.min((place.width() * SPARE_WIDTH).max(place.height() * WIDEST_LETTER) / page.width());
    let view = Transform::from_translate(-page.width() / 2.0, -page.height() / 2.0)
        .post_scale(across, down)
        .post_translate(place.left() + place.width() / 2.0, place.top() + place.height() / 2.0);
    let letters = Sprite::within(&word, view, frame.clip)?;
    let paint = Sprite { area: letters.area, pixels: vec![cap.colour()?.opaque(); letters.pixels.len()] };
    Some(paint.cut_to(&letters))
}
