//! An image of any colour type, reduced to how much of each pixel is ink.

use image::DynamicImage;
use resvg::tiny_skia::Pixmap;

/// Lighter than this is paper, not ink.
const WHITE: u32 = 240;
/// Brushes and erasers leave haze that nobody sees, and that would defeat the cropping.
const FAINTEST: u8 = 8;

/// An overlay, cropped to what it covers.
#[derive(Default)]
pub(crate) struct Stencil {
    pub(crate) left: u32,
    pub(crate) top: u32,
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) coverage: Vec<u8>,
}

impl Stencil {
    pub(super) fn of(image: &DynamicImage) -> Self {
        let (bytes, width) = (image.as_bytes(), image.width() as usize);
        let channels = usize::from(image.color().channel_count());
        let depth = usize::from(image.color().bytes_per_pixel()) / channels;
        let high_byte = if cfg!(target_endian = "little") { depth - 1 } else { 0 };
        let layout = PixelLayout { depth, high_byte, colours: if channels < 3 { 1 } else { 3 }, channels };
        let rows: Vec<&[u8]> = bytes.chunks_exact((width * channels * depth).max(1)).collect();
        let pixel = |x: usize, y: usize| &rows[y][x * channels * depth..][..channels * depth];
        if rows.is_empty() {
            return Self::default();
        }
        // Most rows are bare, and comparing whole rows finds the rest quickly.
        let corners = [pixel(0, 0), pixel(width - 1, 0), pixel(0, rows.len() - 1), pixel(width - 1, rows.len() - 1)];
        let is_opaque = !image.color().has_alpha()
            || corners.iter().all(|corner| layout.alpha(corner) == u8::MAX)
                && bytes.chunks_exact(channels * depth).all(|pixel| layout.alpha(pixel) == u8::MAX);
        let paper = corners
            .into_iter()
            .max_by_key(|corner| (corners.iter().filter(|other| *other == corner).count(), layout.light(corner)))
            .unwrap_or_default();
        let bare_row = paper.repeat(width);
        let is_bare = |row: &[u8]| (is_opaque || layout.alpha(paper) == 0) && *row == bare_row;
        let top = rows.iter().take_while(|row| is_bare(row)).count();
        let bottom = rows.len() - rows[top..].iter().rev().take_while(|row| is_bare(row)).count();
        let pixels = rows[top..bottom].iter().flat_map(|row| row.chunks_exact(channels * depth));
        let coverage = if is_opaque {
            // With nothing transparent, the segment is whatever differs from the corners.
            let differences: Vec<u8> = pixels.map(|pixel| layout.difference(pixel, paper)).collect();
            let strongest = u32::from(differences.iter().copied().max().unwrap_or(0).max(4 * FAINTEST));
            differences.into_iter().map(|difference| (u32::from(difference) * 255 / strongest) as u8).collect()
        } else {
            coverage_of(pixels.map(|pixel| (layout.alpha(pixel), layout.light(pixel))))
        };
        let cropped = crop(&coverage, width);
        Self { top: cropped.top + top as u32, ..cropped }
    }
}

/// Reads a pixel of any colour type in place, since converting a whole image is slow.
struct PixelLayout {
    depth: usize,
    high_byte: usize,
    colours: usize,
    channels: usize,
}

impl PixelLayout {
    fn channel(&self, pixel: &[u8], channel: usize) -> u8 {
        pixel[channel * self.depth + self.high_byte]
    }

    fn alpha(&self, pixel: &[u8]) -> u8 {
        if self.channels > self.colours { self.channel(pixel, self.colours) } else { u8::MAX }
    }

    fn light(&self, pixel: &[u8]) -> u8 {
        (0..self.colours).map(|channel| self.channel(pixel, channel)).min().unwrap_or(0)
    }

    fn difference(&self, pixel: &[u8], other: &[u8]) -> u8 {
        (0..self.colours)
            .map(|channel| self.channel(pixel, channel).abs_diff(self.channel(other, channel)))
            .max()
            .unwrap_or(0)
    }
}

fn crop(coverage: &[u8], width: usize) -> Stencil {
    let is_ink = |level: &u8| *level >= FAINTEST;
    let spans = coverage
        .chunks_exact(width)
        .enumerate()
        .filter_map(|(y, row)| Some((row.iter().position(is_ink)?, y, row.iter().rposition(is_ink)? + 1, y + 1)));
    let (left, top, right, bottom) =
        spans.reduce(|one, other| (one.0.min(other.0), one.1, one.2.max(other.2), other.3)).unwrap_or_default();
    let coverage = (top..bottom).flat_map(|y| &coverage[y * width..][left..right]).copied().collect();
    Stencil {
        left: left as u32,
        top: top as u32,
        width: (right - left) as u32,
        height: (bottom - top) as u32,
        coverage,
    }
}

/// How much ink each pixel stands for, given its opacity and its weakest colour channel, not
/// premultiplied. A figure is ink in any colour, but white on a darker figure is a hole in it.
pub(crate) fn coverage_of(pixels: impl Iterator<Item = (u8, u8)> + Clone) -> Vec<u8> {
    let solid = pixels.clone().filter(|&(alpha, _)| alpha > 128).map(|(_, light)| u32::from(light));
    let (darkest, lightest) =
        solid.fold((255, 0), |(darkest, lightest), light| (light.min(darkest), light.max(lightest)));
    if lightest < WHITE || darkest + 40 > lightest {
        return pixels.map(|(alpha, _)| alpha).collect();
    }
    let ink = |light: u8| lightest.saturating_sub(light.into()).min(lightest - darkest);
    pixels.map(|(alpha, light)| (u32::from(alpha) * ink(light) / (lightest - darkest)) as u8).collect()
}

pub(crate) fn coverage_of_a_picture(picture: &Pixmap) -> Vec<u8> {
    let pixels = Vec::from_iter(picture.pixels().iter().map(|pixel| pixel.demultiply()));
    coverage_of(pixels.iter().map(|it| (it.alpha(), it.red().min(it.green()).min(it.blue()))))
}
