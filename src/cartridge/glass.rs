//! The glass of one screen: an SVG whose `segments` group holds the segments, and whose rest is
//! the printed backdrop.

use super::drawing::{SHOW_EVERYTHING, Shape, SvgFile};
use crate::Fault;

pub(crate) struct Glass {
    /// Which of the bezel's screens it is in.
    pub(crate) screen: usize,
    pub(crate) backdrop: Shape,
    pub(crate) segments: Vec<(String, Shape)>,
}

impl Glass {
    pub(super) fn read(screen: usize, svg: &SvgFile) -> Result<Self, Fault> {
        let refuse = |cause: &str| Fault::in_file(&svg.label, cause);
        let group = svg.whole(SHOW_EVERYTHING)?.find("segments");
        let shapes = group.ok_or_else(|| refuse("there is no group with the id `segments`"))?.children();
        if let Some(place) = shapes.iter().position(|shape| shape.id().is_empty()) {
            return Err(refuse(&format!("shape {} in the group `segments` has no id to name it", place + 1)));
        }
        if let Some(shape) = shapes.iter().find(|shape| !shape.has_area()) {
            return Err(refuse(&format!("the segment `{}` has no area; a level line needs a group", shape.id())));
        }
        Ok(Self {
            screen,
            backdrop: svg.whole("#segments { display: none !important }")?,
            segments: shapes.into_iter().map(|shape| (shape.id().to_owned(), shape)).collect(),
        })
    }
}
