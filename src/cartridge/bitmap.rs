//! Bitmap files, measured before they are decoded, and turned as their camera says.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageDecoder, ImageFormat, ImageReader, Limits, Luma};

use super::colour_profile::Conversion;

const LONGEST_SIDE: u32 = 8192;
const MOST_PIXELS: u64 = 4096 * 4096;

#[derive(Debug, thiserror::Error)]
pub(super) enum Refusal {
    #[error("{0}")]
    Unreadable(String),
    #[error("{0}")]
    TooLarge(String),
}

pub(super) struct Header {
    pub(super) format: ImageFormat,
    /// Once it is upright.
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) orientation: Orientation,
}

pub(super) fn measure(bytes: &[u8]) -> Result<Header, Refusal> {
    open(bytes).map(|(header, _)| header)
}

pub(super) fn decode(bytes: &[u8]) -> Result<DynamicImage, Refusal> {
    let (header, decoder) = open(bytes)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
    image.apply_orientation(header.orientation);
    Ok(image)
}

/// What would bring it to sRGB, if it is not in that.
pub(super) fn conversion(bytes: &[u8]) -> Result<Option<Conversion>, &'static str> {
    let profile = open(bytes).ok().and_then(|(_, mut decoder)| decoder.icc_profile().ok()?);
    profile.map_or(Ok(None), |profile| Conversion::from_profile(&profile))
}

/// Finds most damage without decoding: a PNG's wrong checksum, or a file that is cut short.
pub(super) fn vet(bytes: &[u8]) -> Result<Header, Refusal> {
    let header = measure(bytes)?;
    let mut rest = bytes.get(8..).filter(|_| header.format == ImageFormat::Png);
    while let Some(chunks) = rest {
        let split = chunks.split_first_chunk().and_then(|(&length, after)| {
            let (chunk, after) = after.split_at_checked((u32::from_be_bytes(length) as usize).checked_add(4)?)?;
            Some((chunk, after.split_first_chunk()?))
        });
        let (chunk, (&checksum, after)) = split.ok_or_else(|| unreadable("it is cut short"))?;
        if chunk.starts_with(b"IDAT") && crc32fast::hash(chunk) != u32::from_be_bytes(checksum) {
            return Err(unreadable("a checksum is wrong"));
        }
        rest = Some(after).filter(|after| !after.is_empty() && chunk != b"IEND");
    }
    Ok(header)
}

/// What is transparent counts as black.
pub(crate) fn decode_in_grey(bytes: &[u8]) -> Result<GrayImage, String> {
    let image = decode(bytes).map_err(|refusal| refusal.to_string())?.into_luma_alpha8();
    Ok(GrayImage::from_fn(image.width(), image.height(), |x, y| Luma([image[(x, y)][0].min(image[(x, y)][1])])))
}

/// Whether it is of any kind of bitmap, even one that cannot be read.
pub(super) fn is_one(bytes: &[u8]) -> bool {
    image::guess_format(bytes).is_ok() || bytes.get(4..8) == Some(b"ftyp")
}

pub(super) fn png_pixels(bytes: &[u8]) -> Option<f64> {
    png_size(bytes).map(|(width, height)| f64::from(width) * f64::from(height))
}

/// Reads no more than the header.
fn open(bytes: &[u8]) -> Result<(Header, impl ImageDecoder), Refusal> {
    // It goes by the contents, since files are often misnamed.
    let format = image::guess_format(bytes).ok().filter(ImageFormat::reading_enabled);
    let format = format.ok_or_else(|| Refusal::Unreadable("it is not a PNG, JPEG, GIF or WebP image".to_owned()))?;
    // The PNG decoder gives up on the most absurd sizes without saying what they are.
    png_size(bytes).map_or(Ok(()), limit_size)?;
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(MOST_PIXELS * 9);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(unreadable)?;
    // A browser passes over faulty EXIF, and that of a WebP.
    let orientation = decoder.orientation().ok().filter(|_| format != ImageFormat::WebP);
    let orientation = orientation.unwrap_or(Orientation::NoTransforms);
    let (width, height) = match (decoder.dimensions(), orientation.to_exif()) {
        ((across, down), 5..) => (down, across),
        (size, _) => size,
    };
    limit_size((width, height))?;
    if format == ImageFormat::Gif {
        check_first_frame(bytes).map_err(unreadable)?;
    }
    Ok((Header { format, width, height, orientation }, decoder))
}

fn png_size(bytes: &[u8]) -> Option<(u32, u32)> {
    let [[0x89, b'P', b'N', b'G'], _, _, [b'I', b'H', b'D', b'R'], width, height, ..] = bytes.as_chunks().0 else {
        return None;
    };
    Some((u32::from_be_bytes(*width), u32::from_be_bytes(*height)))
}

/// A frame has a size of its own, which must not be more than was measured.
fn check_first_frame(bytes: &[u8]) -> Result<(), gif::DecodingError> {
    let mut options = gif::DecodeOptions::new();
    options.check_frame_consistency(true);
    options.read_info(bytes)?.next_frame_info().map(drop)
}

fn limit_size((width, height): (u32, u32)) -> Result<(), Refusal> {
    let pixels = u64::from(width) * u64::from(height);
    let excess = if width.max(height) > LONGEST_SIDE {
        format!("over the limit of {LONGEST_SIDE} pixels a side")
    } else if pixels > MOST_PIXELS {
        format!("which is {:.1} million pixels, over the limit of 16.7 million (4096x4096)", pixels as f64 / 1e6)
    } else {
        return Ok(());
    };
    Err(Refusal::TooLarge(format!("the image is {width}x{height}, {excess}; scale it down")))
}

pub(super) fn unreadable(error: impl std::fmt::Display) -> Refusal {
    Refusal::Unreadable(format!("the image is damaged ({error})"))
}
