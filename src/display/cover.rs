//! What lies over the lit screens. It is as large as they are, and nearly all of it is clear or a white glare, so it is
//! kept in pieces that take a fraction of the memory.

use super::geometry::Rect;
use super::raster::{Canvas, Mask, Sprite};

/// In pixels.
const TILE: [usize; 2] = [8, 32];
const WHITE: u32 = u32::MAX;

pub(super) enum Piece {
    Glare(Mask),
    Coloured(Sprite),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Nothing,
    White,
    Colours,
}

impl Piece {
    /// Together they paint just what the sprite does.
    pub(super) fn all_of(mut sprite: Sprite) -> Vec<Self> {
        let (canvas, mut pieces) = (sprite.canvas(), Vec::new());
        for band in canvas.bounds.bands(TILE[1]) {
            let tile = |left: i32| Rect { left, right: band.right.min(left + TILE[0] as i32), ..band };
            let tiles = (band.left..band.right).step_by(TILE[0]).map(tile).map(|it| (content_of(it, &canvas), it));
            for run in Vec::from_iter(tiles).chunk_by(|one, next| one.0 == next.0) {
                let (content, area) = (run[0].0, run[0].1.union(run[run.len() - 1].1));
                pieces.extend(canvas.copy_of(area).and_then(|part| match content {
                    Content::Nothing => None,
                    Content::White => {
                        Some(Self::Glare(Mask { area, coverage: part.pixels.iter().map(|&it| it as u8).collect() }))
                    }
                    Content::Colours => Some(Self::Coloured(part)),
                }));
            }
        }
        pieces
    }

    pub(super) fn paint(&self, canvas: &mut Canvas<'_>) {
        match self {
            Self::Glare(mask) => mask.paint(canvas, (0, 0), WHITE, u8::MAX),
            Self::Coloured(sprite) => sprite.paint(canvas),
        }
    }
}

fn content_of(tile: Rect, canvas: &Canvas<'_>) -> Content {
    // Premultiplied white has four equal bytes.
    let (mut any, mut uneven) = (0, 0);
    for row in canvas.bounds.rows_of(tile) {
        for &pixel in &canvas.pixels[row] {
            (any, uneven) = (any | pixel, uneven | pixel ^ pixel.rotate_left(8));
        }
    }
    match (any, uneven) {
        (0, _) => Content::Nothing,
        (_, 0) => Content::White,
        _ => Content::Colours,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pieces_paint_what_the_whole_does_in_less_memory() {
        let area = Rect::sized(3, 5, 100, 70);
        let pixel = |at: u32| [0x4010_2030, 0, 0, 0x0101_0101 * (at % 255), 0x0101_0101 * 9][(at % 100 / 20) as usize];
        let whole = Sprite { area, pixels: (0..7000).map(pixel).collect() };
        let ground =
            Sprite { area, pixels: (0..7000_u32).map(|at| at.wrapping_mul(0x0107_3B95) | 0xFF00_0000).collect() };
        let (pieces, [mut wanted, mut painted]) = (Piece::all_of(whole.clone()), [ground.clone(), ground]);
        whole.paint(&mut wanted.canvas());
        pieces.iter().for_each(|piece| piece.paint(&mut painted.canvas()));
        assert_eq!(painted.pixels, wanted.pixels);
        let bytes = pieces.iter().map(|piece| match piece {
            Piece::Glare(mask) => mask.coverage.len(),
            Piece::Coloured(sprite) => 4 * sprite.pixels.len(),
        });
        assert_eq!(bytes.sum::<usize>(), 70 * (4 * 24 + 44));
    }
}
