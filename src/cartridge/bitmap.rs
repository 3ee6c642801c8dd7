//! Bitmap files, measured before they are decoded.

use std::io::Cursor;

use image::{DynamicImage, GrayImage, ImageFormat, ImageReader, Limits, Luma};

const LONGEST_SIDE: u32 = 8192;
const MOST_PIXELS: u64 = 4096 * 4096;

pub(super) enum Refusal {
    Unreadable(String),
    Giant(String),
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (Self::Unreadable(cause) | Self::Giant(cause)) = self;
        formatter.write_str(cause)
    }
}

/// Width and height, read from the header alone.
pub(super) fn measure(bytes: &[u8]) -> Result<(u32, u32), Refusal> {
    // The PNG decoder gives up on the most absurd sizes without saying what they are.
    let (width, height) = match bytes.as_chunks::<4>().0 {
        [[0x89, b'P', b'N', b'G'], _, _, [b'I', b'H', b'D', b'R'], width, height, ..] => {
            (u32::from_be_bytes(*width), u32::from_be_bytes(*height))
        }
        _ => reader(bytes)?.into_dimensions().map_err(unreadable)?,
    };
    if width.max(height) > LONGEST_SIDE || u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(Refusal::Giant(format!(
            "the image is {width}x{height}; the limit is {LONGEST_SIDE} pixels a side, and as many as 4096x4096 in all"
        )));
    }
    Ok((width, height))
}

pub(super) fn decode(bytes: &[u8]) -> Result<DynamicImage, Refusal> {
    measure(bytes)?;
    reader(bytes)?.decode().map_err(unreadable)
}

/// What is transparent counts as black.
pub(crate) fn decode_in_grey(bytes: &[u8]) -> Result<GrayImage, String> {
    let image = decode(bytes).map_err(|refusal| refusal.to_string())?.into_luma_alpha8();
    Ok(GrayImage::from_fn(image.width(), image.height(), |x, y| Luma([image[(x, y)][0].min(image[(x, y)][1])])))
}

/// Goes by the contents, since files are often misnamed.
pub(super) fn format(bytes: &[u8]) -> Option<ImageFormat> {
    image::guess_format(bytes).ok().filter(ImageFormat::reading_enabled)
}

fn reader(bytes: &[u8]) -> Result<ImageReader<Cursor<&[u8]>>, Refusal> {
    let format =
        format(bytes).ok_or_else(|| Refusal::Unreadable("it is not a PNG, JPEG, GIF or WebP image".to_owned()))?;
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(MOST_PIXELS * 9);
    reader.limits(limits);
    Ok(reader)
}

fn unreadable(error: image::ImageError) -> Refusal {
    Refusal::Unreadable(format!("the image is damaged ({error})"))
}
