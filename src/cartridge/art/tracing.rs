//! The drawing of a real handheld's screen. It is not print: its colours say how much light each part lets through.

use resvg::tiny_skia::{Rect, Size, Transform};

use super::figure::share_of_page;
use crate::cartridge::svg::SvgFile;
use crate::cartridge::{Handheld, Reader, Shape};
use crate::diagnostics::Fault;

/// Shapes of one segment share a box if it is at most this much larger than theirs, plus a speck of the page.
const WASTE: f32 = 2.0;
const SPECK: f32 = 0.002;
/// How many of the latest pieces a shape may join.
const LOOK_BACK: usize = 256;

pub(crate) struct Tracing {
    pub(crate) page: Size,
    /// Back to front.
    pub(crate) pieces: Vec<Piece>,
}

/// Shapes that lie close together, and show together.
pub(crate) struct Piece {
    /// `None` for those that always show, such as the white page.
    pub(crate) segment: Option<String>,
    pub(crate) shapes: Vec<Shape>,
    pub(crate) bounds: Rect,
    /// The shares of the page in its shapes' own boxes, added up.
    filled: f32,
}

impl Tracing {
    pub(super) fn read(svg: &SvgFile, handheld: &Handheld, reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let (page, parts) = svg.take_apart_by_titles(&|title| handheld.has_the_segment(title), reader)?;
        let mut tracing = Self { page, pieces: Vec::new() };
        for part in parts {
            let (refuse, allowed) = (|cause| Fault::at(part.location.clone(), cause), &mut reader.allowed);
            let charged = part.shape.charge(Transform::identity(), page, &mut allowed.effort);
            charged.map_err(|excess| refuse(excess.cause))?;
            let Some(bounds) = part.shape.bounds(Transform::identity()) else { continue };
            let (count, growth) = (tracing.pieces.len(), tracing.add(&part.name, part.shape.clone(), bounds));
            allowed.segments.spend((tracing.pieces.len() - count) as f64).map_err(refuse)?;
            allowed.mask_area.spend(growth.into()).map_err(refuse)?;
        }
        Ok(tracing)
    }

    /// Gives the share of the page by which the pieces' boxes grow.
    fn add(&mut self, title: &str, shape: Shape, bounds: Rect) -> f32 {
        let (segment, page) = (Some(title).filter(|title| !title.is_empty()), self.page);
        let share = |bounds: Rect| share_of_page(Some(bounds), page);
        // What always shows hides the segments before it, and not those after it.
        let latest = self.pieces.iter_mut().rev().take(LOOK_BACK);
        for piece in latest.take_while(|piece| piece.segment.is_some() == segment.is_some()) {
            let (before, joined) = (share(piece.bounds), piece.bounds.join(&bounds).unwrap_or(bounds));
            let is_near = segment.is_none() || share(joined) <= WASTE * (piece.filled + share(bounds)) + SPECK;
            if piece.segment.as_deref() == segment && is_near {
                (piece.bounds, piece.filled) = (joined, piece.filled + share(bounds));
                piece.shapes.push(shape);
                return share(joined) - before;
            }
        }
        self.pieces.push(Piece {
            segment: segment.map(str::to_owned),
            shapes: vec![shape],
            bounds,
            filled: share(bounds),
        });
        share(bounds)
    }

    pub(crate) fn segment_names(&self) -> impl Iterator<Item = &String> {
        self.pieces.iter().flat_map(|piece| &piece.segment)
    }
}
