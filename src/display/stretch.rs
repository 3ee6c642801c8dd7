//! A picture scaled roughly to another size, which is quick enough to follow a window's edge.

use super::geometry::{Rect, Size};
use super::{Paint, Picture};

pub(crate) struct Stretch {
    pixels: Vec<u32>,
    from: Size,
    to: Size,
    /// For each new column and row, the old one that it shows.
    columns: Vec<usize>,
    rows: Vec<usize>,
}

impl Stretch {
    pub(crate) fn of(picture: &Picture) -> Self {
        let from = picture.size();
        Self { pixels: picture.pixels(), from, to: from, columns: Vec::new(), rows: Vec::new() }
    }

    /// Takes up what has changed in the picture. The handheld's `shape` is kept, in the middle of `to`.
    pub(crate) fn follow(&mut self, picture: &Picture, damage: &[Rect], shape: Size, to: Size) {
        damage.iter().for_each(|&area| picture.paint(area, &mut self.pixels));
        let fit = |size: Size| (size.width as f32 / shape.width as f32).min(size.height as f32 / shape.height as f32);
        let step = fit(self.from) / fit(to);
        let sources = |old: u32, new: u32| -> Vec<usize> {
            let source = |at: u32| (at as f32 + 0.5 - new as f32 / 2.0) * step + old as f32 / 2.0;
            (0..new).map(|at| (source(at) as usize).min(old as usize - 1)).collect()
        };
        (self.columns, self.rows) = (sources(self.from.width, to.width), sources(self.from.height, to.height));
        self.to = to;
    }
}

impl Paint for Stretch {
    fn size(&self) -> Size {
        self.to
    }

    fn paint_rows(&self, area: Rect, rows: &mut [u32]) {
        let (width, columns) = (self.from.width as usize, &self.columns[area.left as usize..]);
        for (to, &row) in rows.chunks_mut(self.to.width as usize).zip(&self.rows[area.top as usize..]) {
            let from = &self.pixels[row * width..][..width];
            to[area.left as usize..area.right as usize]
                .iter_mut()
                .zip(columns)
                .for_each(|(pixel, &column)| *pixel = from[column]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cartridge::Cartridge;

    #[test]
    fn the_handheld_keeps_its_shape_and_stays_in_the_middle() {
        let picture = Picture::new(&Cartridge::bundled("green-house").unwrap(), 82, 110).unwrap();
        let (old, to) = (picture.pixels(), Size::new(364, 220).unwrap());
        let (mut stretch, mut new) = (Stretch::of(&picture), vec![0; to.rect().area()]);
        stretch.follow(&picture, &[], picture.size(), to);
        stretch.paint(to.rect(), &mut new);
        for (at, &pixel) in new.iter().enumerate() {
            assert_eq!(pixel, old[at / 364 / 2 * 82 + ((at % 364).saturating_sub(100) / 2).min(81)]);
        }
    }
}
