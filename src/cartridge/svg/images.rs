//! The bitmaps in a drawing: embedded ones, and links to the cartridge's own files.

use std::collections::HashMap;
use std::sync::Arc;

use data_url::DataUrl;
use image::ImageFormat;
use resvg::usvg::roxmltree::Document;
use resvg::usvg::{ImageHrefResolver, ImageKind};

use super::{SvgFile, href};
use crate::Fault;
use crate::cartridge::bitmap::{self, Refusal};
use crate::cartridge::{Reader, beside};

/// The linked files, by the link as it is written.
pub(super) struct Images(HashMap<String, Arc<Vec<u8>>>);

impl Images {
    pub(super) fn gather(svg: &SvgFile, document: &Document<'_>, reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let mut linked = HashMap::new();
        for node in document.descendants().filter(|node| node.has_tag_name("image") || node.has_tag_name("feImage")) {
            let link = href(node).unwrap_or_default();
            if linked.contains_key(link) || link.starts_with('#') && node.has_tag_name("feImage") {
                continue;
            }
            let bytes = match DataUrl::process(link) {
                Ok(data) => {
                    data.decode_to_vec().map(|(bytes, _)| Arc::new(bytes)).map_err(|_| "its data is damaged".to_owned())
                }
                Err(_) => {
                    let name = beside(&svg.name, &unescape(link));
                    match reader.source.require(&name) {
                        Ok(()) => {
                            let bytes = Arc::new(reader.source.read(&name)?.into_owned());
                            reader
                                .allowed
                                .linked_bytes
                                .spend(bytes.len() as f64)
                                .map_err(|cause| svg.fault(node, cause))?;
                            linked.insert(link.to_owned(), Arc::clone(&bytes));
                            Ok(bytes)
                        }
                        Err(cause) => Err(cause),
                    }
                }
            };
            let test = |bytes: Arc<Vec<u8>>| match bitmap::measure(&bytes)? {
                (width, height)
                    if reader.findings.thorough
                        && reader.allowed.overlay_pixels.spend(f64::from(width * height)).is_ok() =>
                {
                    bitmap::decode(&bytes).map(drop)
                }
                _ => Ok(()),
            };
            match bytes.map_err(Refusal::Unreadable).and_then(test) {
                Ok(()) => {}
                Err(Refusal::Giant(cause)) => return Err(svg.fault(node, cause)),
                Err(Refusal::Unreadable(cause)) => {
                    reader.findings.warn(|| svg.fault(node, format!("this image is not drawn: {cause}")))
                }
            }
        }
        Ok(Self(linked))
    }

    /// usvg's own resolver would read any file on the player's disk.
    pub(super) fn resolver(&self) -> ImageHrefResolver<'_> {
        ImageHrefResolver {
            resolve_data: Box::new(|_, bytes, _, _| kind(bytes)),
            resolve_string: Box::new(|link, _, _| kind(Arc::clone(self.0.get(link.trim())?))),
        }
    }
}

fn kind(bytes: Arc<Vec<u8>>) -> Option<ImageKind> {
    bitmap::measure(&bytes).ok()?;
    Some(match bitmap::format(&bytes)? {
        ImageFormat::Png => ImageKind::PNG(bytes),
        ImageFormat::Jpeg => ImageKind::JPEG(bytes),
        ImageFormat::Gif => ImageKind::GIF(bytes),
        ImageFormat::WebP => ImageKind::WEBP(bytes),
        _ => return None,
    })
}

/// A link writes a space as `%20`. The body of a data URL is escaped the same way.
fn unescape(link: &str) -> String {
    let decoded = DataUrl::process(&format!("data:,{link}"))
        .ok()
        .and_then(|data| data.decode_to_vec().ok().map(|(bytes, _)| bytes));
    decoded.and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or_else(|| link.to_owned())
}
