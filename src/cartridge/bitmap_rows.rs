//! A bitmap that is decoded a row at a time, so that a large one is never whole in memory.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat};

use super::bitmap::{Refusal, decode, measure, unreadable};

pub(crate) struct Rows<'a> {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// Bytes to a pixel: grey, grey and alpha, RGB, or RGBA.
    pub(crate) channels: usize,
    decoder: Decoder<'a>,
}

enum Decoder<'a> {
    Png(Box<png::Reader<Cursor<&'a [u8]>>>),
    /// The other formats, and an interlaced PNG, can only be decoded whole. With it is how many bytes have been given.
    Whole(DynamicImage, usize),
}

impl<'a> Rows<'a> {
    pub(crate) fn of(bytes: &'a [u8]) -> Result<Self, String> {
        Self::open(bytes).map_err(|refusal| refusal.to_string())
    }

    fn open(bytes: &'a [u8]) -> Result<Self, Refusal> {
        if measure(bytes)?.format == ImageFormat::Png {
            let mut decoder = png::Decoder::new(Cursor::new(bytes));
            decoder.set_transformations(png::Transformations::normalize_to_color8());
            decoder.set_ignore_text_chunk(true);
            decoder.set_ignore_iccp_chunk(true);
            let reader = decoder.read_info().map_err(unreadable)?;
            let (width, height) = (reader.info().width as usize, reader.info().height as usize);
            if !reader.info().interlaced {
                let channels = reader.output_color_type().0.samples();
                return Ok(Self { width, height, channels, decoder: Decoder::Png(Box::new(reader)) });
            }
        }
        let image = match decode(bytes)? {
            image if image.color().bytes_per_pixel() == image.color().channel_count() => image,
            deep => deep.into_rgba8().into(),
        };
        let (width, height, channels) = (image.width(), image.height(), image.color().channel_count().into());
        Ok(Self { width: width as usize, height: height as usize, channels, decoder: Decoder::Whole(image, 0) })
    }

    /// From the top down.
    pub(crate) fn next_row(&mut self) -> Result<&[u8], String> {
        let length = self.width * self.channels;
        let row = match &mut self.decoder {
            Decoder::Png(reader) => {
                reader.next_row().map_err(|error| unreadable(error).to_string())?.map(|row| row.data())
            }
            Decoder::Whole(image, given) => {
                *given += length;
                image.as_bytes().get(*given - length..*given)
            }
        };
        row.filter(|row| row.len() == length).ok_or_else(|| unreadable("it is cut short").to_string())
    }
}
