//! The CSS properties that bear on a drawing, and their values as usvg needs them normalised.

use std::borrow::Cow;

use svgtypes::{FilterValueListParser, FuncIRI, Length, LengthListParser, Transform, TransformOrigin};

use crate::diagnostics::case;
use crate::formats::colour;

const FONT_SIZES: [&str; 9] =
    ["xx-small", "x-small", "small", "medium", "large", "x-large", "xx-large", "smaller", "larger"];

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Colour,
    Paint,
    Length,
    FontSize,
    Dashes,
    Link,
    Filter,
    Origin,
    Keyword(&'static [&'static str]),
    /// A keyword, of which usvg knows best which there are.
    AnyKeyword,
    Other,
    Transform,
    /// A place or size, which is usually an attribute.
    Geometry,
    /// Browsers have it and usvg does not, so only these values, which do nothing, are understood.
    Lacking(&'static [&'static str]),
}

/// `None` for one that changes nothing in a browser's picture of the element `tag`.
pub(super) fn kind(name: &str, tag: &str) -> Option<Kind> {
    let is_text = matches!(tag, "text" | "tspan" | "textPath");
    Some(match name {
        // Here it says what is shown when the animation ends.
        "fill" if tag.starts_with("animate") || tag == "set" => return None,
        "fill" | "stroke" => Kind::Paint,
        "color" | "stop-color" | "flood-color" | "lighting-color" | "background-color" => Kind::Colour,
        "opacity" | "fill-opacity" | "stroke-opacity" | "stop-opacity" | "flood-opacity" => Kind::Length,
        "stroke-width" | "stroke-dashoffset" | "stroke-miterlimit" => Kind::Length,
        "stroke-dasharray" => Kind::Dashes,
        "stroke-linecap" => Kind::Keyword(&["butt", "round", "square"]),
        "stroke-linejoin" => Kind::Keyword(&["miter", "miter-clip", "round", "bevel"]),
        "vector-effect" => Kind::Keyword(&["none", "non-scaling-stroke"]),
        "fill-rule" | "clip-rule" => Kind::Keyword(&["nonzero", "evenodd"]),
        "visibility" => Kind::Keyword(&["visible", "hidden", "collapse"]),
        "clip-path" | "mask" | "marker-start" | "marker-mid" | "marker-end" => Kind::Link,
        "filter" => Kind::Filter,
        "transform" => Kind::Transform,
        "transform-origin" => Kind::Origin,
        "display" | "overflow" | "mask-type" | "mix-blend-mode" | "isolation" | "font-kerning" => Kind::AnyKeyword,
        "color-interpolation" | "color-interpolation-filters" | "paint-order" => Kind::Other,
        "image-rendering" | "shape-rendering" | "text-rendering" => Kind::Other,
        "font-size" => Kind::FontSize,
        "font-family" | "font-stretch" | "font-style" | "font-variant" | "font-weight" => Kind::Other,
        "font-optical-sizing" | "font-variation-settings" | "letter-spacing" | "word-spacing" => Kind::Other,
        "alignment-baseline" | "baseline-shift" | "dominant-baseline" => Kind::Other,
        "text-anchor" | "text-decoration" | "writing-mode" => Kind::Other,
        "x" | "y" | "width" | "height" if matches!(tag, "rect" | "image") => Kind::Geometry,
        "cx" | "cy" | "r" | "rx" | "ry" if matches!(tag, "rect" | "circle" | "ellipse") => Kind::Geometry,
        "transform-box" => Kind::Lacking(&["view-box"]),
        "direction" if is_text => Kind::Lacking(&["ltr"]),
        "mask-mode" => Kind::Lacking(&["match-source"]),
        "font-variant-caps" if is_text => Kind::Lacking(&["normal"]),
        "text-decoration-line" if is_text => Kind::Lacking(&["none"]),
        "text-transform" | "text-shadow" => Kind::Lacking(&["none"]),
        "d" | "rotate" | "scale" | "translate" | "offset-path" | "mask-image" | "font" => Kind::Lacking(&["none"]),
        "animation" | "animation-name" | "backdrop-filter" => Kind::Lacking(&["none"]),
        "background" | "background-image" if tag == "svg" => Kind::Lacking(&["none"]),
        _ => return None,
    })
}

/// Whether an attribute of this name is a weak form of the property, and means the same.
pub(super) fn is_an_attribute(name: &str, tag: &str) -> bool {
    match kind(name, tag) {
        None | Some(Kind::Transform | Kind::Geometry) => false,
        Some(Kind::Lacking(_)) => name == "direction",
        _ => !matches!(name, "mix-blend-mode" | "isolation" | "font-kerning"),
    }
}

/// `None` if it is not understood. It is empty if the element is to be as if it had no such property.
pub(super) fn normalise<'a>(name: &str, kind: Kind, value: &'a str) -> Option<Cow<'a, str>> {
    let keyword = |known: &[&'static str]| case::find(value, known).copied();
    let checked = |is_sound: bool| is_sound.then_some(Cow::Borrowed(value));
    match (keyword(&["inherit", "initial", "unset", "revert"]), kind) {
        (Some("inherit"), Kind::Transform | Kind::Geometry | Kind::Lacking(_)) => None,
        (Some("inherit"), _) => Some("inherit".into()),
        (Some("initial"), _) => Some(initial(name).into()),
        (Some(_), _) => Some("".into()),
        (_, Kind::Colour) => plain_colour(value),
        (_, Kind::Paint) => paint(value),
        (_, Kind::Dashes | Kind::Link | Kind::Filter) if keyword(&["none"]).is_some() => Some("none".into()),
        (_, Kind::Transform) if keyword(&["none"]).is_some() => Some("".into()),
        (_, Kind::Geometry) if keyword(&["auto"]).is_some() => Some("".into()),
        (_, Kind::FontSize) if keyword(&FONT_SIZES).is_some() => keyword(&FONT_SIZES).map(Cow::Borrowed),
        (_, Kind::Length | Kind::FontSize | Kind::Geometry) => checked(value.parse::<Length>().is_ok()),
        (_, Kind::Dashes) => checked(LengthListParser::from(value).all(|length| length.is_ok())),
        (_, Kind::Link) => checked(FuncIRI::from_str(value).is_ok()),
        (_, Kind::Filter) => checked(FilterValueListParser::from(value).all(|filter| filter.is_ok())),
        (_, Kind::Origin) => checked(value.parse::<TransformOrigin>().is_ok()),
        (_, Kind::Keyword(known)) => keyword(known).map(Cow::Borrowed),
        (_, Kind::AnyKeyword) => Some(case::fold(value).into()),
        (_, Kind::Other) => checked(!value.contains("calc(")),
        (_, Kind::Transform) => {
            let bare = value.replace("px", "").replace("deg", "");
            bare.parse::<Transform>().is_ok().then_some(bare.into())
        }
        (_, Kind::Lacking(harmless)) => keyword(harmless).map(|_| "".into()),
    }
}

/// Only a property that is inherited needs its first value written out.
fn initial(name: &str) -> &'static str {
    match name {
        "fill" | "color" => "black",
        "stroke" | "stroke-dasharray" | "marker-start" | "marker-mid" | "marker-end" => "none",
        "stroke-width" | "fill-opacity" | "stroke-opacity" => "1",
        "stroke-linecap" => "butt",
        "stroke-linejoin" => "miter",
        "fill-rule" | "clip-rule" => "nonzero",
        "visibility" => "visible",
        _ => "",
    }
}

fn paint(value: &str) -> Option<Cow<'_, str>> {
    let plain = |value: &str| {
        let keyword = case::find(value, ["none", "context-fill", "context-stroke"]);
        keyword.map(Cow::Borrowed).or_else(|| plain_colour(value))
    };
    if !value.starts_with("url(") {
        return plain(value);
    }
    // A quoted link may have brackets of its own.
    let mut splits = value.match_indices(')').take(8).map(|(end, _)| value.split_at(end + 1));
    let (link, fallback) = splits.find(|(link, _)| FuncIRI::from_str(link).is_ok())?;
    Some(if fallback.is_empty() { link.into() } else { format!("{link} {}", plain(fallback.trim())?).into() })
}

fn plain_colour(value: &str) -> Option<Cow<'static, str>> {
    if case::same(value, "currentColor") {
        return Some("currentColor".into());
    }
    // Editors that keep a colour for print put the one for screens before it.
    let for_screens = value.split_once(" icc-color(").map_or(value, |(for_screens, _)| for_screens);
    Some(format!("#{:08X}", u32::from_be_bytes(colour::parse_css(for_screens)?)).into())
}
