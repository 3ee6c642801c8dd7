//! The bitmaps in a drawing: embedded ones, and links to the cartridge's own files.

use std::collections::HashMap;
use std::sync::Arc;

use data_url::DataUrl;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::metadata::Orientation;
use image::{ImageEncoder, ImageFormat};
use resvg::usvg::roxmltree::{Document, Node, NodeId};
use resvg::usvg::{self, ImageHrefResolver, ImageKind, Tree};

use super::{SvgFile, href};
use crate::cartridge::bitmap::{self, Header, Refusal};
use crate::cartridge::{Reader, beside};
use crate::diagnostics::Fault;

/// What a byte of a data URL counts as, in bytes of path. Its pixels are counted when drawn.
const EMBEDDED_BYTE: f64 = 0.125;

/// Each bitmap is read once, and usvg asks for it by its number.
#[derive(Default)]
pub(super) struct Images {
    /// Each with the length of its file.
    bitmaps: Vec<(ImageKind, usize)>,
    numbers: HashMap<NodeId, usize>,
}

impl Images {
    pub(super) fn gather(svg: &SvgFile, document: &Document<'_>, reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let (mut images, mut known) = (Self::default(), HashMap::new());
        for node in document.descendants().filter(|node| node.has_tag_name("image") || node.has_tag_name("feImage")) {
            let link = href(node).unwrap_or_default();
            if link.starts_with('#') && node.has_tag_name("feImage") {
                continue;
            }
            if !known.contains_key(link) {
                let bitmap = match fetch(svg, node, link, reader)?.and_then(|bytes| open(svg, node, bytes, reader)) {
                    Ok(bitmap) => Some(bitmap),
                    Err(Refusal::TooLarge(cause)) => return Err(svg.fault(node, cause)),
                    Err(Refusal::Unreadable(cause)) => {
                        reader.findings.warn(|| svg.fault(node, format!("this image is not drawn: {cause}")));
                        None
                    }
                };
                known.insert(link, bitmap.is_some().then_some(images.bitmaps.len()));
                images.bitmaps.extend(bitmap);
            }
            images.numbers.extend(known[link].map(|number| (node.id(), number)));
        }
        Ok(images)
    }

    /// What an element of the file links to in the plain text.
    pub(super) fn link(&self, node: Node<'_, '_>) -> Option<String> {
        self.numbers.get(&node.id()).map(usize::to_string)
    }

    /// The length of the file that an element of the plain text links to.
    pub(super) fn bytes_at(&self, node: Node<'_, '_>) -> usize {
        href(node).and_then(|link| self.get(link)).map_or(0, |&(_, bytes)| bytes)
    }

    fn get(&self, link: &str) -> Option<&(ImageKind, usize)> {
        self.bitmaps.get(link.parse::<usize>().ok()?)
    }

    /// usvg's own resolver would read any file on the player's disk.
    pub(super) fn resolver(&self) -> ImageHrefResolver<'_> {
        only(|link| self.get(link).map(|(kind, _)| kind.clone()))
    }
}

fn only<'a>(find: impl Fn(&str) -> Option<ImageKind> + Send + Sync + 'a) -> ImageHrefResolver<'a> {
    ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(move |link, _, _| find(link)),
    }
}

fn fetch(
    svg: &SvgFile,
    node: Node<'_, '_>,
    link: &str,
    reader: &mut Reader<'_>,
) -> Result<Result<Vec<u8>, Refusal>, Fault> {
    if let Ok(data) = DataUrl::process(link) {
        reader.allowed.svg_bytes.spend(EMBEDDED_BYTE * link.len() as f64).map_err(|cause| svg.fault(node, cause))?;
        let decoded = data.decode_to_vec().map(|(bytes, _)| bytes);
        return Ok(decoded.map_err(|_| Refusal::Unreadable("its data is damaged".to_owned())));
    }
    let name = beside(&svg.name, &unescape(link));
    if !reader.source.has(&name) {
        // Finding a name to suggest is slow.
        let cause = reader.findings.has_room_for_warnings().then(|| reader.source.require(&name).err());
        return Ok(Err(Refusal::Unreadable(cause.flatten().unwrap_or_default())));
    }
    let bytes = reader.source.read(&name)?.into_owned();
    reader.allowed.linked_bytes.spend(bytes.len() as f64).map_err(|cause| svg.fault(node, cause))?;
    Ok(Ok(bytes))
}

fn open(
    svg: &SvgFile,
    node: Node<'_, '_>,
    bytes: Vec<u8>,
    reader: &mut Reader<'_>,
) -> Result<(ImageKind, usize), Refusal> {
    let header = bitmap::measure(&bytes)?;
    let mut allow = || reader.allowed.converted_pixels.spend(f64::from(header.width * header.height));
    match bitmap::conversion(&bytes).and_then(|needed| needed.map(|it| allow().map(|()| it)).transpose()) {
        // resvg knows no profiles, so it is given a copy.
        Ok(Some(conversion)) => {
            let (image, mut png) = (conversion.apply(bitmap::decode(&bytes)?), Vec::new());
            let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::Sub);
            let written = encoder.write_image(image.as_bytes(), image.width(), image.height(), image.color().into());
            return written.map(|()| (ImageKind::PNG(Arc::new(png)), bytes.len())).map_err(bitmap::unreadable);
        }
        Ok(None) => {}
        Err(cause) => {
            reader
                .findings
                .warn(|| svg.fault(node, format!("this image's colours may be off: {cause}; save it in sRGB")));
        }
    }
    if reader.findings.thorough && reader.allowed.overlay_pixels.spend(f64::from(header.width * header.height)).is_ok()
    {
        bitmap::decode(&bytes)?;
    }
    let (length, bytes) = (bytes.len(), Arc::new(bytes));
    let stored = match header.format {
        ImageFormat::Jpeg => ImageKind::JPEG(bytes),
        ImageFormat::Gif => ImageKind::GIF(bytes),
        ImageFormat::WebP => ImageKind::WEBP(bytes),
        _ => ImageKind::PNG(bytes),
    };
    Ok((upright(&stored, &header).unwrap_or(stored), length))
}

/// resvg draws a photo as it is stored, so one that is stored turned goes in a drawing that turns it back.
fn upright(stored: &ImageKind, &Header { width, height, orientation, .. }: &Header) -> Option<ImageKind> {
    let [a, b, c, d] = match orientation {
        Orientation::NoTransforms => return None,
        Orientation::FlipHorizontal => [-1, 0, 0, 1],
        Orientation::Rotate180 => [-1, 0, 0, -1],
        Orientation::FlipVertical => [1, 0, 0, -1],
        Orientation::Rotate90FlipH => [0, 1, 1, 0],
        Orientation::Rotate90 => [0, 1, -1, 0],
        Orientation::Rotate270FlipH => [0, -1, -1, 0],
        Orientation::Rotate270 => [0, -1, 1, 0],
    };
    let (x, y) = (if a + c < 0 { width } else { 0 }, if b + d < 0 { height } else { 0 });
    let image = format!("<image href='stored' transform='matrix({a} {b} {c} {d} {x} {y})'/>");
    let drawing = format!("<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}'>{image}</svg>");
    let resolvers = usvg::Resolvers { image_href: only(|_| Some(stored.clone())), ..Default::default() };
    Tree::from_str(&drawing, &usvg::Options::default(), &resolvers).ok().map(ImageKind::SVG)
}

/// A link writes a space as `%20`. The body of a data URL is escaped the same way.
fn unescape(link: &str) -> String {
    let decoded = || String::from_utf8(DataUrl::process(&format!("data:,{link}")).ok()?.decode_to_vec().ok()?.0).ok();
    decoded().unwrap_or_else(|| link.to_owned())
}
