//! Encoding a GIF, frame by frame.

use color_quant::NeuQuant;

use crate::display::{Paint, Picture, Rect, Size};

/// Twenty frames a second, which a GIF's hundredths can count exactly.
pub(super) const TICKS_TO_A_FRAME: u64 = 3;
const HUNDREDTHS_TO_A_FRAME: u16 = 5;
/// The last of the 256 colours stands for a pixel that has not changed.
const UNCHANGED: u8 = 255;

/// Frames that each hold only what changed, in the colours of the first.
pub(super) struct Gif {
    size: Size,
    palette: NeuQuant,
    pixels: Vec<u32>,
    frames: Vec<gif::Frame<'static>>,
}

impl Gif {
    pub(super) fn starting_with(picture: &Picture) -> Self {
        // The first frame may have nothing lit, and ink must not come out brown.
        let greys = (0..picture.size().rect().area() / 8).flat_map(|at| {
            let level = 23 + (at % 3 / 2 * (at % 160)) as u8;
            [level, level + 5, level, u8::MAX]
        });
        let palette = NeuQuant::new(4, UNCHANGED.into(), &Vec::from_iter(picture.rgba().into_iter().chain(greys)));
        let size = picture.size();
        let mut gif = Self { size, palette, pixels: vec![0; size.rect().area()], frames: Vec::new() };
        gif.add_frame(picture, Some(size.rect()));
        gif
    }

    pub(super) fn add_frame(&mut self, picture: &Picture, damage: Option<Rect>) {
        let Some(area) = damage else {
            return self.frames.last_mut().into_iter().for_each(|frame| frame.delay += HUNDREDTHS_TO_A_FRAME);
        };
        let rows = || self.size.rect().rows_of(area);
        let before: Vec<u32> = rows().flat_map(|row| &self.pixels[row]).copied().collect();
        picture.paint(area, &mut self.pixels);
        let colours =
            rows().flat_map(|row| &self.pixels[row]).zip(before).map(|(&pixel, before)| match pixel == before {
                true => UNCHANGED,
                false => self.palette.index_of(&pixel.rotate_left(8).to_be_bytes()) as u8,
            });
        let (width, height) = (area.width() as u16, area.height() as u16);
        let mut frame = gif::Frame::from_indexed_pixels(width, height, Vec::from_iter(colours), Some(UNCHANGED));
        (frame.left, frame.top, frame.delay) = (area.left as u16, area.top as u16, HUNDREDTHS_TO_A_FRAME);
        frame.dispose = gif::DisposalMethod::Keep;
        frame.make_lzw_pre_encoded();
        self.frames.push(frame);
    }

    pub(super) fn encode(self) -> Result<Vec<u8>, gif::EncodingError> {
        let (width, height) = (self.size.width as u16, self.size.height as u16);
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &self.palette.color_map_rgb())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        self.frames.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))?;
        encoder.into_inner()
    }
}
