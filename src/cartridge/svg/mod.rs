//! SVG files, taken apart into shapes that can each be drawn alone at any size.

mod convert;
mod copy_cost;
mod draw_cost;
mod elements;
mod faults;
mod file;
mod flatten;
mod images;
mod labels;
mod marking;
mod naming;
mod omissions;
mod plain;
mod shape;
mod strokes;
mod style;
mod titles;

pub(super) use self::convert::SHOW_EVERYTHING;
use self::elements::{Ids, attribute, href, own_attributes, property, urls};
use self::faults::{DEEPEST_NESTING, Stop, Warnings};
pub(super) use self::file::{SvgFile, weigh_xml};
pub(super) use self::flatten::Flattened;
pub(super) use self::labels::is_made_up;

pub(super) use self::naming::Naming;
pub(crate) use self::naming::segments_pattern;
pub(crate) use self::shape::Shape;
