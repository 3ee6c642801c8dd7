//! Non-scaling strokes, which usvg lacks. Each gets the width that a browser gives it when the
//! drawing is shown at its own size.

use resvg::tiny_skia::Transform;
use resvg::usvg::roxmltree::Node;
use svgtypes::{Length, LengthListParser, LengthUnit, ViewBox};

use super::style::Style;
use super::{Warnings, attribute};

const STROKED: [&str; 8] = ["path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text"];
const LENGTHS: [(&str, &str); 3] = [("stroke-width", "1"), ("stroke-dasharray", "none"), ("stroke-dashoffset", "0")];

/// The most that `undo_scaling` will parse.
pub(super) fn bytes_to_read(node: Node<'_, '_>, style: &Style<'_>, around: &[Style<'_>]) -> usize {
    let properties = around.iter().chain([style]).flat_map(Style::iter).map(|(_, value)| 1 + value.len());
    let attributes = node.ancestors().flat_map(|node| node.attributes()).map(|found| 1 + found.value().len());
    properties.chain(attributes).sum()
}

pub(super) fn undo_scaling(
    node: Node<'_, '_>,
    is_copied: bool,
    style: &mut Style<'_>,
    around: &[Style<'_>],
    warnings: &mut Warnings,
) {
    let styles = || [&*style].into_iter().chain(around.iter().rev());
    let inherited = |name: &str| styles().filter_map(|style| style.get(name)).find(|&value| value != "inherit");
    let has_no_stroke = !is_copied && inherited("stroke").is_none_or(|paint| paint == "none");
    if has_no_stroke || !STROKED.contains(&node.tag_name().name()) {
        return;
    }
    let scale = if is_copied { None } else { even_scale(node.ancestors().zip(styles())) };
    let unscaled = LENGTHS.map(|(name, usual)| Some((name, divided(inherited(name).unwrap_or(usual), scale?)?)));
    let difference = match unscaled.into_iter().collect::<Option<Vec<_>>>() {
        Some(lengths) => {
            lengths.into_iter().for_each(|(name, value)| style.set(name, value));
            "grows with the window, like the rest of the drawing"
        }
        None => "is drawn as an ordinary one in a copy or a stretched shape",
    };
    warnings.add(node, || {
        format!("a non-scaling stroke {difference}; remove its `vector-effect`, or convert it to a path")
    });
}

/// How much the elements around a shape enlarge it, if that is the same in every direction.
fn even_scale<'a, 't: 'a, 's: 'a>(outwards: impl Iterator<Item = (Node<'a, 't>, &'a Style<'s>)>) -> Option<f64> {
    let mut whole = Transform::identity();
    for (node, style) in outwards {
        whole = whole.post_concat(match node.tag_name().name() {
            "svg" => viewport(node)?,
            "defs" | "symbol" | "marker" | "pattern" | "mask" | "clipPath" => return None,
            _ => {
                let written =
                    if style.sets("transform") { style.get("transform") } else { attribute(node, "transform") };
                let own: svgtypes::Transform = written.and_then(|text| text.parse().ok()).unwrap_or_default();
                Transform::from_row(own.a as f32, own.b as f32, own.c as f32, own.d as f32, 0.0, 0.0)
            }
        });
    }
    let Transform { sx, kx, ky, sy, .. } = whole;
    // These two are equal only if a circle stays a circle.
    let (area, mean_square) = ((sx * sy - kx * ky).abs(), (sx * sx + kx * kx + ky * ky + sy * sy) / 2.0);
    (area > 0.999 * mean_square).then(|| area.sqrt().into())
}

fn viewport(svg: Node<'_, '_>) -> Option<Transform> {
    let Some(view) = attribute(svg, "viewBox").and_then(|text| text.parse::<ViewBox>().ok()) else {
        return Some(Transform::identity());
    };
    let side = |name: &str, in_view: f64| Some((pixels(attribute(svg, name)?.parse().ok()?)? / in_view) as f32);
    let (across, down) = match (side("width", view.w), side("height", view.h)) {
        (Some(across), Some(down)) => (across, down),
        _ if svg.parent_element().is_some() => return None,
        (across, down) => across.or(down).map_or((1.0, 1.0), |scale| (scale, scale)),
    };
    Some(match attribute(svg, "preserveAspectRatio").unwrap_or_default() {
        "none" => Transform::from_scale(across, down),
        fit if fit.ends_with("slice") => Transform::from_scale(across.max(down), across.max(down)),
        _ => Transform::from_scale(across.min(down), across.min(down)),
    })
}

fn divided(lengths: &str, scale: f64) -> Option<String> {
    if lengths == "none" {
        return Some(lengths.to_owned());
    }
    let each = LengthListParser::from(lengths).map(|length| Some(((pixels(length.ok()?)? / scale) as f32).to_string()));
    Some(each.collect::<Option<Vec<_>>>()?.join(" "))
}

fn pixels(length: Length) -> Option<f64> {
    let to_the_inch = match length.unit {
        LengthUnit::None | LengthUnit::Px => 96.0,
        LengthUnit::In => 1.0,
        LengthUnit::Cm => 2.54,
        LengthUnit::Mm => 25.4,
        LengthUnit::Pt => 72.0,
        LengthUnit::Pc => 6.0,
        _ => return None,
    };
    Some(length.number * 96.0 / to_the_inch)
}
