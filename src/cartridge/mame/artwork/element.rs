//! A layout's elements, and the bounds, colours and orientations that its parts and items share.

use resvg::tiny_skia::{Rect, Transform};
use resvg::usvg::roxmltree::Node;

use super::scope::Scope;
use super::view::{Drawing, Element, Part, Tint, filling, stretching};
use crate::cartridge::{beside, enclosing};
use crate::diagnostics::{Fault, terminal};

const FURTHEST: f64 = 1e6;
const LONGEST_TEXT: usize = 128;
const MOST_PARTS: usize = 256;

/// Images are named from the folder of `layout`.
pub(super) fn read(scope: &mut Scope<'_>, node: Node<'_, '_>, layout: &str) -> Result<Element, Fault> {
    let mut parts = Vec::new();
    scope.walk(node, &mut |scope, node| {
        if parts.len() == MOST_PARTS {
            return Err(scope.fault(node, format!("an element has at most {MOST_PARTS} parts")));
        }
        parts.push((part(scope, node, layout)?, bounds(scope, node)?.or(Rect::from_xywh(0.0, 0.0, 1.0, 1.0))));
        Ok(())
    })?;
    let whole = enclosing(parts.iter().filter_map(|(_, bounds)| *bounds)).map(stretching).unwrap_or_default();
    let placed = |(part, bounds): (Option<Part>, Option<Rect>)| {
        Some(Part { place: whole.pre_concat(filling(bounds?)), ..part? })
    };
    let usual_state = scope.integer(node, "defstate")?.unwrap_or(0);
    Ok(Element { parts: parts.into_iter().filter_map(placed).collect(), usual_state })
}

/// `None` for the kinds that only other machines use, such as a fruit machine's reel.
fn part(scope: &Scope<'_>, node: Node<'_, '_>, layout: &str) -> Result<Option<Part>, Fault> {
    let drawing = match node.tag_name().name() {
        "image" => {
            let alpha = scope.text(node, "alphafile")?.filter(|name| !name.is_empty());
            Drawing::Image(beside(layout, &scope.required(node, "file")?), alpha.map(|name| beside(layout, &name)))
        }
        "rect" => Drawing::Rect,
        "disk" => Drawing::Disk,
        "text" => {
            let text =
                terminal::one_line(&format!("{:.LONGEST_TEXT$}", scope.text(node, "string")?.unwrap_or_default()));
            let lead = match scope.integer(node, "align")? {
                Some(1) => 0.0,
                Some(2) => 1.0,
                _ => 0.5,
            };
            Drawing::Text(text, lead)
        }
        _ => return Ok(None),
    };
    let condition = match (scope.integer(node, "state")?.filter(|&state| state >= 0), scope.integer(node, "statemask")?)
    {
        (Some(state), mask) => (state, mask.unwrap_or(-1)),
        (None, mask) => (-1, mask.unwrap_or(0)),
    };
    let (place, location) = (Transform::identity(), scope.locate(node));
    Ok(Some(Part { drawing, place, tint: tint(scope, node)?, condition, location }))
}

fn child<'d, 't>(node: Node<'d, 't>, tag: &str) -> Option<Node<'d, 't>> {
    node.children().find(|child| child.has_tag_name(tag))
}

/// Those of `owner`, if it has any.
pub(super) fn bounds(scope: &Scope<'_>, owner: Node<'_, '_>) -> Result<Option<Rect>, Fault> {
    let Some(node) = child(owner, "bounds") else { return Ok(None) };
    let axis = |names: [&str; 5]| {
        let [near, far, start, middle, size] = names.map(|name| scope.number(node, name));
        let size = size?.unwrap_or(1.0);
        let (from, to) = match (near?, start?, middle?) {
            (Some(near), ..) => (near, far?.unwrap_or(1.0)),
            (_, None, Some(middle)) => (middle - size / 2.0, middle + size / 2.0),
            (_, start, _) => (start.unwrap_or(0.0), start.unwrap_or(0.0) + size),
        };
        if from.abs().max(to.abs()) > FURTHEST {
            return Err(scope.fault(node, "bounds are from -1,000,000 to 1,000,000"));
        }
        Ok((from as f32, to as f32))
    };
    let (left, right) = axis(["left", "right", "x", "xc", "width"])?;
    let (top, bottom) = axis(["top", "bottom", "y", "yc", "height"])?;
    let bounds = Rect::from_ltrb(left, top, right, bottom);
    bounds.map(Some).ok_or_else(|| scope.fault(node, "these bounds have a negative width or height"))
}

pub(super) fn tint(scope: &Scope<'_>, owner: Node<'_, '_>) -> Result<Tint, Fault> {
    let Some(node) = child(owner, "color") else { return Ok([1.0; 4]) };
    let level = |name| scope.number(node, name).map(|level| level.unwrap_or(1.0).clamp(0.0, 1.0) as f32);
    Ok([level("red")?, level("green")?, level("blue")?, level("alpha")?])
}

/// How `owner` is turned and flipped within a unit square.
pub(super) fn orientation(scope: &Scope<'_>, owner: Node<'_, '_>) -> Result<Transform, Fault> {
    let Some(node) = child(owner, "orientation") else { return Ok(Transform::identity()) };
    let (swaps, flips_x, flips_y) = match scope.integer(node, "rotate")?.unwrap_or(0).rem_euclid(360) {
        0 => (false, false, false),
        90 => (true, true, false),
        180 => (false, true, true),
        270 => (true, false, true),
        _ => return Err(scope.fault(node, "`rotate` is 0, 90, 180 or 270")),
    };
    let with = |name, turned: bool| scope.flag(node, name).map(|flag| turned != flag.unwrap_or(false));
    let flip = |is_flipped: bool| if is_flipped { (-1.0, 1.0) } else { (1.0, 0.0) };
    let ((across, left), (down, top)) = (flip(with("flipx", flips_x)?), flip(with("flipy", flips_y)?));
    Ok(match with("swapxy", swaps)? {
        true => Transform::from_row(0.0, down, across, 0.0, left, top),
        false => Transform::from_row(across, 0.0, 0.0, down, left, top),
    })
}
