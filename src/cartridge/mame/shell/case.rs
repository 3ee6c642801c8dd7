//! Draws the moulded case, its metal plate and the empty glass. All is lit from the upper left.

use super::colours::Colours;
use super::drawing::{Drawing, Rect, part, path};
use super::plan::{HINGE, Plan};
use crate::formats::colour::Colour;

const RADIUS: f32 = 34.0;
const RIM: f32 = 13.0;
const WALL: f32 = 10.0;
const FRAME: f32 = 11.0;
const PLASTIC: &str = "class='plastic'";
/// How far across the plate the light is, and how much: white above 0, and black below.
const SHEEN: [(f32, f32); 10] = [
    (0.0, 0.0),
    (0.12, 0.3),
    (0.18, 0.36),
    (0.25, 0.26),
    (0.39, 0.0),
    (0.52, -0.12),
    (0.64, 0.0),
    (0.72, 0.17),
    (0.8, 0.0),
    (1.0, -0.18),
];

pub(super) fn draw(plan: &Plan, colours: &Colours, drawing: &mut Drawing) {
    drawing.body.extend(plan.cases.iter().map(|&case| shadow(case)));
    for (index, &case) in plan.cases.iter().enumerate() {
        let glasses = plan.screens.iter().map(|&(_, glass)| glass);
        let holes = glasses.filter(|glass| (case.y..case.bottom()).contains(&glass.y));
        drawing.body += &plate(case, &String::from_iter(holes.map(Rect::square)), colours.plate, index);
        drawing.body += &moulding(case);
    }
    if let [lid, _] = plan.cases[..] {
        drawing.body += &hinge(lid);
    }
    for &(_, glass) in &plan.screens {
        drawing.body += &screen(glass, colours.glass);
        drawing.cover += &cover(glass);
    }
}

fn black(opacity: f32) -> String {
    format!("fill-opacity='{opacity}'")
}

/// Gradients stand in for a blur, which is too slow at this size.
fn shadow(case: Rect) -> String {
    let inner = Rect::new([case.x + 40.0, case.y + 47.0], [case.width - 76.0, case.height - 72.0]);
    let (Rect { x, y, width, height }, right, bottom) = (inner, inner.right(), inner.bottom());
    let corners = [(-48, -52, x, y), (48, -52, right, y), (-48, 52, x, bottom), (48, 52, right, bottom)];
    let corners = corners.map(|(across, down, x, y)| {
        format!("<path fill='url(#penumbra)' transform='matrix({across} 0 0 {down} {x} {y})' d='M.5 0H1v1H0V.5z'/>")
    });
    let sides = [
        format!("{width} 0 0 -52 {x} {y}"),
        format!("{width} 0 0 52 {x} {bottom}"),
        format!("0 {height} -48 0 {x} {y}"),
        format!("0 {height} 48 0 {right} {y}"),
    ];
    let sides =
        sides.map(|side| format!("<path fill='url(#penumbra-side)' transform='matrix({side})' d='M0 .5h1V1H0z'/>"));
    let foot = Rect { height: case.height + WALL, ..case }.rounded(RADIUS);
    let contact = [(2.0, 0.26), (5.0, 0.1)].map(|(width, opacity)| {
        path(&format!("fill='none' stroke='#140C04' stroke-width='{width}' stroke-opacity='{opacity}'"), &foot)
    });
    format!("<g shape-rendering='crispEdges'>{}{}</g>{}", corners.concat(), sides.concat(), contact.concat())
}

/// Its square corners are hidden under the rim.
fn plate(case: Rect, holes: &str, colour: Colour, number: usize) -> String {
    let plate = case.grown(1.0 - RIM);
    let (outline, length) = (plate.square() + holes, plate.width + 0.24 * plate.height);
    // The light is mixed into the plate's colour, since one opaque gradient is quicker than two layers.
    let stops = SHEEN.map(|(offset, light)| {
        let light = if colour.is_dark() && light > 0.0 { light / 3.0 } else { light };
        let lit = colour.0.to_be_bytes().map(|level| {
            f32::from(level) + light * if light > 0.0 { 255.0 - f32::from(level) } else { f32::from(level) }
        });
        let [_, red, green, blue] = lit.map(|level| level as u8);
        format!("<stop offset='{offset}' stop-color='rgb({red},{green},{blue})'/>")
    });
    let grain = if colour.is_dark() { 0.3 } else { 0.8 };
    format!(
        "<linearGradient id='sheen-{number}' gradientUnits='userSpaceOnUse' x1='{}' y1='{}' x2='{}' y2='{}'>{}\
         </linearGradient><g shape-rendering='crispEdges'>{}{}</g>",
        plate.x,
        plate.y,
        plate.x + 0.946 * length,
        plate.y + 0.227 * length,
        stops.concat(),
        path(&format!("fill='url(#sheen-{number})'"), &outline),
        path(&format!("fill='url(#brushing)' fill-opacity='{grain}'"), &outline)
    )
}

fn moulding(case: Rect) -> String {
    let (opening, inner_radius) = (case.grown(-RIM), RADIUS - RIM + 1.0);
    let ring = [case.rounded(RADIUS), opening.rounded(inner_radius)].concat();
    // The band of the front wall between two depths.
    let wall = |from: f32, to: f32| {
        let (left, right, y) = (case.x, case.right(), case.bottom() - RADIUS);
        let (across, arc) = (case.width - 2.0 * RADIUS, format!("a{RADIUS} {RADIUS} 0 0"));
        format!(
            "M{left} {}{arc} 0 {RADIUS} {RADIUS}h{across}{arc} 0 {RADIUS} -{RADIUS}L{right} {}\
             {arc} 1 -{RADIUS} {RADIUS}h-{across}{arc} 1 -{RADIUS} -{RADIUS}z",
            y + to,
            y + from
        )
    };
    let beside = |by: f32| opening.grown(-by).rounded(inner_radius - by);
    let cast =
        |depth: f32| [beside(0.0), opening.grown(-depth / 2.0).moved([depth / 2.0; 2]).rounded(inner_radius)].concat();
    [
        path(PLASTIC, &wall(-2.0, WALL)),
        path("fill='url(#wall)'", &wall(-2.0, WALL)),
        path(&black(0.7), &wall(4.4, 5.4)),
        path("fill='#fff' fill-opacity='.17'", &wall(5.4, 6.1)),
        path(&black(0.32), &wall(8.3, WALL)),
        path(PLASTIC, &ring),
        path("fill='url(#satin)'", &ring),
        bevel("rim", case, RIM, RADIUS + 1.0),
        path("fill='url(#falloff)'", &ring),
        path("fill='none' stroke='#fff' stroke-opacity='.4'", &beside(1.8)),
        path(&black(0.14), &cast(3.0)),
        path(&black(0.08), &cast(5.5)),
        path("fill='none' stroke='#000' stroke-opacity='.88' stroke-width='1.1'", &beside(0.35)),
        format!(
            "<ellipse rx='10' ry='2' fill='url(#glint)' fill-opacity='.75' transform='translate({} {}) rotate(-45)'/>",
            case.x + 12.8,
            case.y + 12.6
        ),
    ]
    .concat()
}

/// The light on a moulded edge: four corners, and straight sides between them. It lies inside `around`, or outside
/// if `width` is negative.
fn bevel(name: &str, around: Rect, width: f32, corner: f32) -> String {
    let outer = around.grown(-width.min(0.0));
    let (across, down, width) = (around.width - 2.0 * corner, around.height - 2.0 * corner, width.abs());
    let sides = [
        ("top", Rect::new([around.x + corner, outer.y], [across, width])),
        ("bottom", Rect::new([around.x + corner, outer.bottom() - width], [across, width])),
        ("left", Rect::new([outer.x, around.y + corner], [width, down])),
        ("right", Rect::new([outer.right() - width, around.y + corner], [width, down])),
    ];
    let corners = [
        ("top-left", [around.x, around.y]),
        ("top-right", [around.right(), around.y]),
        ("bottom-left", [around.x, around.bottom()]),
        ("bottom-right", [around.right(), around.bottom()]),
    ];
    sides.map(|(side, strip)| path(&format!("fill='url(#{name}-{side})'"), &strip.square())).concat()
        + corners.map(|(corner, at)| part(&format!("{name}-{corner}"), at, 1.0)).concat().as_str()
}

fn hinge(lid: Rect) -> String {
    const KNUCKLE: f32 = 130.0;
    let bar = Rect::new([lid.x + 50.0, lid.bottom() + 4.0], [lid.width - 100.0, HINGE + 2.0]);
    let barrels = [
        Rect { width: KNUCKLE, ..bar },
        Rect { x: bar.x + KNUCKLE + 1.6, width: bar.width - 2.0 * KNUCKLE - 3.2, ..bar },
        Rect { x: bar.right() - KNUCKLE, width: KNUCKLE, ..bar },
    ];
    let barrels = barrels.map(|barrel| barrel.rounded(5.0)).concat();
    let pin = Rect::around(bar.middle(), [bar.width + 8.0, 20.0]).rounded(3.0);
    [
        path("fill='#B4B6B2'", &pin),
        path("fill='url(#barrel)'", &pin),
        path(&black(0.25), &bar.moved([1.5, 3.0]).rounded(7.0)),
        path("fill='#0A0A08'", &bar.grown(-2.0).square()),
        path(PLASTIC, &barrels),
        path("fill='url(#barrel)'", &barrels),
        path("fill='url(#satin)'", &barrels),
    ]
    .concat()
}

fn screen(glass: Rect, tint: Colour) -> String {
    const BANDS: u32 = 12;
    let (frame, hole) = (glass.grown(FRAME), glass.square());
    let cast =
        [1.0, 2.0, 3.2].map(|by| path(&black(0.12), &(frame.moved([0.7 * by, by]).rounded(12.0) + hole.as_str())));
    // The glass spans only twelve levels, and flat bands fill faster than a gradient.
    let bands = (0..BANDS).map(|band| {
        let [top, foot] = [band, band + 1].map(|edge| glass.y + (glass.height * edge as f32 / BANDS as f32).round());
        let strip = Rect { y: top, height: (foot + 2.0).min(glass.bottom()) - top, ..glass };
        path(&format!("fill='{}'", Colour(tint.0 + band * 0x01_0101)), &strip.square())
    });
    let ring = frame.rounded(12.0) + hole.as_str();
    [
        cast.concat(),
        path(PLASTIC, &ring),
        path(&black(0.42), &ring),
        bevel("frame", glass, -FRAME, 4.0),
        path("fill='none' stroke='#050807' stroke-width='1.6'", &glass.grown(0.4).rounded(1.0)),
        format!("<g shape-rendering='crispEdges'>{}</g>", String::from_iter(bands)),
    ]
    .concat()
}

/// In pieces, so that the clear parts of the glass cost no memory.
fn cover(glass: Rect) -> String {
    let Rect { x, y, width, height } = glass;
    let (across, down) = (width / 720.0, height / 450.0);
    [
        format!(
            "<g><g transform='matrix({across} 0 0 {down} {x} {y})'>\
             <path fill='url(#glare)' d='M274 0h230l-338 450H0V365.3z'/>\
             <path fill='#fff' fill-opacity='.03' d='M504 0h10l-338 450h-10z'/></g></g>"
        ),
        path("fill='url(#shade-top)'", &Rect { height: 13.0, ..glass }.square()),
        path("fill='url(#shade-left)'", &Rect { width: 10.0, ..glass }.square()),
        path(&black(0.12), &Rect { x: glass.right() - 2.0, width: 2.0, ..glass }.square()),
        path(&black(0.12), &Rect { y: glass.bottom() - 2.0, height: 2.0, ..glass }.square()),
    ]
    .concat()
}
