//! A cartridge's picture for the shelf, which is read without loading the rest.

use image::RgbImage;
use image::imageops::FilterType;

use super::{Manifest, Source, bitmap};
use crate::diagnostics::Fault;
use crate::limits::watchdog;

/// Sharp on the shelf of a 1080p monitor, and small enough to keep a few dozen.
pub(crate) const THUMBNAIL_SIZE: (u32, u32) = (416, 260);

impl Manifest {
    /// `None` if it names no picture.
    pub(crate) fn read_picture(&self, source: &Source) -> Result<Option<RgbImage>, Fault> {
        let Some(name) = &self.picture else { return Ok(None) };
        source.require(name.get_ref()).map_err(|cause| self.fault(name, cause))?;
        decode_thumbnail(&source.label(name.get_ref()), &source.read(name.get_ref())?).map(Some)
    }
}

pub(crate) fn decode_thumbnail(file: &str, bytes: &[u8]) -> Result<RgbImage, Fault> {
    let picture = watchdog::confine(file, || bitmap::decode(bytes))?
        .map_err(|refusal| Fault::in_file(file, refusal))?
        .into_rgb8();
    let (width, height) = picture.dimensions();
    // The largest middle part that has a thumbnail's shape.
    let cropped_width = width.min(height * THUMBNAIL_SIZE.0 / THUMBNAIL_SIZE.1).max(1);
    let cropped_height = height.min(width * THUMBNAIL_SIZE.1 / THUMBNAIL_SIZE.0).max(1);
    let (left, top) = ((width - cropped_width) / 2, (height - cropped_height) / 2);
    let middle = image::imageops::crop_imm(&picture, left, top, cropped_width, cropped_height).to_image();
    Ok(image::imageops::resize(&middle, THUMBNAIL_SIZE.0, THUMBNAIL_SIZE.1, FilterType::Triangle))
}
