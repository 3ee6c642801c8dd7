//! Drawings as editors make them. The judge of where a segment belongs is resvg's own picture of
//! the whole file.

use image::RgbImage;
use resvg::{tiny_skia, usvg};

use crate::sandbox::{BARE, PLAIN, SHOW_ALL, Sandbox};

pub const PAGE: &str = "viewBox='0 0 200 100'";
pub const BOX: &str = "x='20' y='20' width='60' height='50'";
/// A PNG of one black pixel.
const DOT: &str = "data:image/png;base64,\
    iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==";

pub fn svg(page: &str, body: &str) -> String {
    let spaces =
        "xmlns:inkscape='http://www.inkscape.org/namespaces/inkscape' xmlns:xlink='http://www.w3.org/1999/xlink'";
    format!("<svg xmlns='http://www.w3.org/2000/svg' {spaces} {page}>\n{body}</svg>")
}

pub fn with_glass(glass: &str, pattern: &str) -> Sandbox {
    let pattern = if pattern.is_empty() { String::new() } else { format!("segments = '{pattern}'") };
    let sandbox = Sandbox::new();
    sandbox.write("bare/cartridge.toml", format!("{BARE}[screens.main]\nglass = 'glass.svg'\n{pattern}"));
    sandbox.write("bare/main.rhai", SHOW_ALL).write("bare/glass.svg", glass);
    sandbox
}

fn as_an_editor_shows(glass: &str) -> Vec<u8> {
    let fonts = usvg::FontdbResolver::new(|| {
        let mut fonts = usvg::fontdb::Database::new();
        fonts.load_font_data(dejavu::sans::regular().to_vec());
        fonts
    });
    let tree =
        usvg::Tree::from_str(glass, &usvg::Options::default(), &usvg::Resolvers { font: &fonts, ..Default::default() })
            .unwrap();
    let mut pixmap = tiny_skia::Pixmap::new(400, 200).unwrap();
    pixmap.fill(tiny_skia::Color::WHITE);
    resvg::render(
        &tree,
        tiny_skia::Transform::from_scale(400.0 / tree.size().width(), 200.0 / tree.size().height()),
        &mut pixmap.as_mut(),
    );
    pixmap.pixels().iter().map(|pixel| pixel.green()).collect()
}

/// Ink is not quite black, and edges are shaded a little differently.
fn misplaced(picture: &RgbImage, expected: &[u8]) -> usize {
    picture.pixels().zip(expected).filter(|&(pixel, &expected)| pixel[1].abs_diff(expected) > 90).count()
}

#[test]
fn a_segment_lands_exactly_where_the_editor_shows_it_and_leaves_nothing_behind() {
    let round = "<clipPath id='c'><circle cx='30' cy='30' r='35'/></clipPath>";
    let cases = [
        (
            PAGE,
            format!(
                "<g transform='translate(90 -9) rotate(20)'><g transform='skewX(9)'>\
            <g id='seg' transform='scale(.9)'><rect {BOX}/></g></g></g>"
            ),
        ),
        (
            PAGE,
            format!(
                "<defs><rect id='r' {BOX}/></defs><use id='seg1' xlink:href='#r'/>\
            <use id='seg2' href='#r' transform='matrix(-1 0 0 1 200 9)'/>"
            ),
        ),
        (
            PAGE,
            "<symbol id='s' viewBox='0 0 2 2'><circle cx='1' cy='1' r='1.2'/></symbol>\
            <use id='seg' href='#s' x='60' y='9' width='70' height='70'/>"
                .to_owned(),
        ),
        (PAGE, format!("{round}<rect id='seg' {BOX} clip-path='url(#c)' transform='translate(50 9)'/>")),
        (
            PAGE,
            format!(
                "{round}<g clip-path='url(#c)' transform='translate(50 9)'>\
            <g transform='scale(1.1)'><rect id='seg' {BOX}/></g></g>"
            ),
        ),
        (
            PAGE,
            format!(
                "<clipPath id='c' clipPathUnits='objectBoundingBox'>\
            <rect width='.6' height='.5'/></clipPath><g clip-path='url(#c)'><rect id='seg1' {BOX}/>\
            <circle id='seg2' cx='120' cy='50' r='30'/></g>"
            ),
        ),
        (
            PAGE,
            format!(
                "<mask id='m'><rect width='200' height='100' fill='#fff'/>\
            <circle cx='50' cy='50' r='15'/></mask><g mask='url(#m)'><rect id='seg' {BOX}/></g>"
            ),
        ),
        (PAGE, "<line id='seg' x1='10' y1='50' x2='190' y2='50' stroke='#000' stroke-width='9'/>".to_owned()),
        (PAGE, format!("<svg x='90' width='60' height='60' viewBox='0 0 70 70'><rect id='seg' {BOX}/></svg>")),
        (
            PAGE,
            format!(
                "<style>.ink {{ fill: none; stroke: #000; stroke-width: 8 }}</style>\
            <rect id='seg' class='ink' {BOX}/>"
            ),
        ),
        (
            PAGE,
            format!(
                "<g id='seg'><rect {BOX}/><circle cx='50' cy='45' r='12' fill='#fff'/>\
            <circle cx='150' cy='45' r='30' display='none'/></g>"
            ),
        ),
        (PAGE, "<text id='seg' x='10' y='70' font-family='DejaVu Sans' font-size='50'>Éй 42</text>".to_owned()),
        (PAGE, format!("<image id='seg' {BOX} preserveAspectRatio='none' href='{DOT}'/>")),
        ("width='80mm' height='40mm' viewBox='-30 15 200 100'", format!("<rect id='seg' {BOX}/>")),
        ("width='150pt' height='75pt'", "<rect id='seg' x='10mm' y='12pt' width='1in' height='50%'/>".to_owned()),
    ];
    for (page, body) in cases {
        let glass = svg(page, &body);
        let (sandbox, expected) = (with_glass(&glass, "^seg"), as_an_editor_shows(&glass));
        let run = format!("bare --size 400x200 {PLAIN}");
        assert!(expected.iter().filter(|&&level| level < 50).count() > 1000, "{body}");
        assert_eq!(misplaced(&sandbox.screenshot(&run, ""), &expected), 0, "{body}");
        assert!(sandbox.screenshot(&run, "press a").iter().all(|&level| level == 255), "{body}");
    }
}

#[test]
fn a_segment_that_is_hidden_in_the_editor_lights_but_a_hidden_sketch_is_not_printed() {
    let expected = as_an_editor_shows(&svg(PAGE, &format!("<rect {BOX}/>")));
    let sketch = "<circle cx='150' cy='50' r='30'/>";
    for hiding in ["style='display:none'", "display='none'", "visibility='hidden'", "style='opacity:0'", "class='off'"]
    {
        let bodies = [
            format!("<rect id='seg' {BOX} {hiding}/>"),
            format!("<g {hiding}>{sketch}<g><rect id='seg' {BOX}/></g></g>"),
        ];
        for body in bodies {
            let sandbox = with_glass(&svg(PAGE, &format!("<style>.off {{ display: none }}</style>{body}")), "^seg");
            assert_eq!(
                misplaced(&sandbox.screenshot(&format!("bare --size 400x200 {PLAIN}"), ""), &expected),
                0,
                "{body}"
            );
        }
    }
}

#[test]
fn bitmaps_and_text_are_printed_on_the_backdrop() {
    let glass = svg(
        PAGE,
        &format!("<image {BOX} href='{DOT}'/><text x='90' y='70' font-family='DejaVu Sans' font-size='50'>Olá</text>"),
    );
    assert_eq!(
        misplaced(&with_glass(&glass, "").screenshot("bare --size 400x200", "press a"), &as_an_editor_shows(&glass)),
        0
    );
}

#[test]
fn a_drawing_in_the_latin_1_that_it_declares_loads() {
    let glass = format!(
        "<?xml version='1.0' encoding='ISO-8859-1'?>{}",
        svg(PAGE, &format!("<rect {BOX}><title>café</title></rect>"))
    );
    let latin: Vec<u8> = glass.chars().map(|letter| letter as u8).collect();
    with_glass("", "").write("bare/glass.svg", latin).glasshouse("run bare", "expect lit café").succeeded();
}

#[test]
fn a_panel_with_several_shadows_is_no_excess_but_one_that_is_has_its_line() {
    let shadow =
        "<feColorMatrix/><feOffset dy='1'/><feGaussianBlur stdDeviation='2'/><feComposite/><feColorMatrix/><feBlend/>";
    let panel = |count| {
        svg(
            PAGE,
            &format!(
                "<filter id='f'>{}</filter>\n<rect id='panel' width='200' height='100' filter='url(#f)'/>",
                shadow.repeat(count)
            ),
        )
    };
    with_glass(&panel(4), "").glasshouse("run bare", "").succeeded();
    with_glass(&panel(400), "")
        .glasshouse("run bare", "")
        .refused(&["bare/glass.svg:3: this would take too long to draw"]);
}

#[test]
fn shapes_that_share_a_name_light_together() {
    let glass = svg(
        PAGE,
        &format!("<rect {BOX}><title>pair</title></rect><circle cx='150' cy='50' r='30'><title>pair</title></circle>"),
    );
    let sandbox = with_glass(&glass, "");
    sandbox.write("bare/main.rhai", r#"fn start() { show("pair") }"#);
    assert_eq!(
        misplaced(&sandbox.screenshot(&format!("bare --size 400x200 {PLAIN}"), ""), &as_an_editor_shows(&glass)),
        0
    );
}

#[test]
fn illustrators_entities_and_a_prefixed_namespace_load() {
    let glass = "<!DOCTYPE svg [<!ENTITY ns 'http://www.w3.org/2000/svg'><!ENTITY st0 'fill:#000'>]>
        <s:svg xmlns:s='&ns;' viewBox='0 0 200 100'><s:g id='segments'>\
            <s:rect id='a' style='&st0;' width='90' height='90'/></s:g></s:svg>";
    assert_eq!(
        misplaced(
            &with_glass(glass, "").screenshot(&format!("bare --size 400x200 {PLAIN}"), ""),
            &as_an_editor_shows(&svg(PAGE, "<rect width='90' height='90'/>"))
        ),
        0
    );
}

#[test]
fn nothing_vanishes_without_a_word_from_check() {
    let among_segments = |shape: &str| format!("<g id='segments'>{shape}</g>");
    let cases = [
        (among_segments("<g id='a'/>"), "the segment `a` cannot be seen"),
        (among_segments(&format!("<rect id='a' {BOX} fill='none'/>")), "the segment `a` cannot be seen"),
        (among_segments(&format!("<rect id='a' {BOX} transform='translate(900)'/>")), "the segment `a` cannot be seen"),
        (among_segments(&format!("<rect {BOX}/>")), "has no name"),
        (
            among_segments(&format!("<rect id='a' {BOX}/><circle id='b' cx='80' cy='50' r='9'/>")),
            "the segment `b` overlaps `a`",
        ),
        (
            format!("{}<use href='#segments' x='90'/>", among_segments(&format!("<rect id='a' {BOX}/>"))),
            "a copy of a group with segments",
        ),
        ("<use href='other.svg#tree'/>".to_owned(), "`other.svg#tree` is not in this file"),
        (format!("<rect {BOX} fill='url(#lost)'/>"), "`#lost` is not in this file"),
        (format!("<image {BOX} href='photo.jpg'/>"), "this image is not drawn"),
        (format!("<image {BOX} href='{}'/>", &DOT[..86]), "this image is not drawn"),
        ("<style>.a { font-family: Rare-Bold }</style><text class='a'>Hi</text>".to_owned(), "the font `Rare-Bold`"),
        ("<text style='inline-size:20'>Some long words</text>".to_owned(), "drawn on one line"),
        (format!("<rect {BOX} style='fill:var(--ink)'/>"), "is not understood"),
        (format!("<g id='segments' filter='blur(2)'><rect id='a' {BOX}/></g>"), "filter is not applied"),
        (
            format!("<rect {BOX}/>{}", among_segments("<circle id='a' cx='50' cy='50' r='9' fill='cyan'/>")),
            "dark on a dark backdrop",
        ),
        ("<flowRoot><flowPara>Hello</flowPara></flowRoot>".to_owned(), "flowed text"),
        (format!("<foreignObject {BOX}/>"), "foreignObject"),
        (format!("<meshgradient id='m'/><rect {BOX} style='fill:url(#m)'/>"), "meshgradient"),
        (format!("<style>rect {{ fill: url(#lost) }}</style><rect {BOX}/>"), "`#lost` is not in this file"),
        (format!("<rect {BOX} stroke='red' vector-effect='non-scaling-stroke'/>"), "grows with the window"),
        (
            format!(
                "<style>rect {{ vector-effect: non-scaling-stroke }}</style>\
                <rect {BOX} stroke='red' transform='scale(2 1)'/>"
            ),
            "a non-scaling stroke is drawn as an ordinary one",
        ),
        (format!("<rect {BOX} style='stroke-width:calc(1px + 2px)'/>"), "`stroke-width: calc(1px + 2px)` is not"),
        (format!("<rect {BOX} style='stop-color:rgb(from red r g b)'/>"), "`stop-color: rgb(from red r g b)` is not"),
        (format!("<rect {BOX} style='clip-path:circle(40%)'/>"), "`clip-path: circle(40%)` is not"),
        (format!("<rect {BOX} style='transform-box:fill-box'/>"), "`transform-box: fill-box` is not"),
        (format!("<style>rect:not(.a) {{ fill: red }}</style><rect {BOX}/>"), "the selector `rect:not(.a)`"),
        (format!("<style>@import 'more.css';</style><rect {BOX}/>"), "`@import 'more.css'` is not applied"),
        (format!("<rect {BOX}><set attributeName='x' to='9' fill='freeze'/></rect>"), "an animation is not played"),
        ("<path d='M0 0L9 9L9 nan'/>".to_owned(), "is faulty"),
        ("<text style=\"font-family:'Rare Script'\">Hello</text>".to_owned(), "the font `Rare Script`"),
    ];
    for (body, warning) in cases {
        let outcome = with_glass(&svg(PAGE, &body), "").glasshouse("check bare", "");
        let is_told = outcome
            .errors
            .lines()
            .any(|line| line.starts_with("bare/glass.svg:2: warning: ") && line.contains(warning));
        assert!(outcome.status == 0 && is_told, "{body}: {}", outcome.errors);
    }
    let touching = among_segments(&format!("<rect id='a' {BOX}/><rect id='b' {BOX} transform='translate(60)'/>"));
    with_glass(&svg(PAGE, &touching), "").glasshouse("check bare", "").succeeded();
}

#[test]
fn check_tells_of_a_colour_figure_that_becomes_a_silhouette_wherever_it_is_used() {
    let face = |eyes: &str| {
        let body = format!("<g id='face'><rect {BOX} fill='#E33'/><circle cx='50' cy='40' r='9' fill='{eyes}'/></g>");
        svg(PAGE, &format!("<g id='segments'>{body}</g>"))
    };
    let uses = [
        "screens.main.glass = 'face.svg'",
        "stamps.face = { art = 'face.svg', places = [{ at = [99, 99] }] }",
        "cells.a = { glyphs = 'face.svg', at = [0, 0], size = [90, 90] }",
        "stage.figures = ['face.svg']",
    ];
    for (entry, (eyes, is_lost)) in
        uses.into_iter().flat_map(|entry| [(entry, ("blue", true)), (entry, ("white", false))])
    {
        let sandbox = with_glass("", "");
        sandbox.write("bare/cartridge.toml", format!("{BARE}{entry}")).write("bare/face.svg", face(eyes));
        let errors = sandbox.glasshouse("check bare", "").errors;
        let is_told = errors.lines().any(|line| line.contains("warning: `face") && line.contains("a silhouette"));
        assert_eq!(is_told, is_lost, "{entry}: {errors}");
    }
    let flag = image::RgbaImage::from_fn(40, 40, |x, y| {
        image::Rgba([200, if x < 20 { 0 } else { 200 }, 0, if y < 5 { 0 } else { 255 }])
    });
    for entry in ["[[overlays]]\nfolder = 'art'", "stage.figures = ['art']"] {
        let sandbox = with_glass("", "");
        sandbox.write("bare/cartridge.toml", format!("{BARE}{entry}")).write("bare/art/flag.png", "");
        flag.save(sandbox.path("bare/art/flag.png")).unwrap();
        let errors = sandbox.glasshouse("check bare", "").errors;
        assert!(errors.contains("bare/art/flag.png: warning: `flag` has several colours"), "{entry}: {errors}");
    }
}
