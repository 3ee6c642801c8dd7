//! CSS in a drawing. Each expected colour is the one that Chromium shows.

use crate::svg::{svg, with_glass};

const RED: [u8; 3] = [255, 0, 0];
const WHITE: [u8; 3] = [255; 3];
/// Stands for a rectangle's size in the cases below.
const SIZE: &str = "width='10' height='10'";

/// Each case is drawn in a square of its own, side by side, and judged by its middle.
fn assert_colours(sheet: &str, cases: &[(&str, [u8; 3])]) {
    let squares = cases
        .iter()
        .enumerate()
        .map(|(at, (body, _))| format!("<g transform='translate({})'>{}</g>", 10 * at, body.replace("SIZE", SIZE)));
    let width = 10 * cases.len();
    let glass =
        svg(&format!("viewBox='0 0 {width} 10'"), &format!("<style>{sheet}</style>{}", String::from_iter(squares)));
    let picture = with_glass(&glass, "").screenshot(&format!("bare --size {}x100", 10 * width), "");
    for ((body, expected), at) in cases.iter().zip(0..) {
        let seen = picture[(100 * at + 50, 50)].0;
        assert!(seen.iter().zip(expected).all(|(seen, expected)| seen.abs_diff(*expected) <= 1), "{body}: {seen:?}");
    }
}

#[test]
fn a_value_that_is_not_understood_gives_way_to_the_one_before_it() {
    assert_colours(
        ".a { fill: red; fill: sparkle(1) } .b { fill: red } rect.b { fill: sparkle } .c { oops; x: (; }) ; \
        fill: red }",
        &[
            ("<rect SIZE style='fill:red;fill:sparkle(1)'/>", RED),
            ("<rect SIZE fill='red' style='fill:sparkle(a(b), c)'/>", RED),
            ("<g fill='red'><rect SIZE fill='sparkle'/></g>", RED),
            ("<rect SIZE class='a'/>", RED),
            ("<rect SIZE class='b' style='fill:sparkle !important'/>", RED),
            ("<rect SIZE class='c'/>", RED),
            ("<rect SIZE style='aspect-ratio:1/1;--a:;fill:red'/>", RED),
            ("<path d='M0 5h10' style='stroke:red;stroke:sparkle;stroke-width:9;stroke-width:wide'/>", RED),
            ("<rect SIZE fill='currentColor' style='color:red;color:sparkle'/>", RED),
            (
                "<linearGradient id='g'><stop style='stop-color:red;stop-color:sparkle'/></linearGradient>\
                 <rect SIZE fill='url(#g)'/>",
                RED,
            ),
            (
                "<filter id='f' x='0' width='1'><feFlood flood-color='red' style='flood-color:sparkle'/></filter>\
                 <rect SIZE filter='url(#f)'/>",
                RED,
            ),
        ],
    );
}

#[test]
fn modern_colours_are_shown() {
    assert_colours(
        "",
        &[
            ("<rect SIZE fill='color(display-p3 0.8 0.4 0.2)'/>", [219, 94, 31]),
            ("<rect SIZE fill='oklch(60% 0.1 200)'/>", [13, 146, 152]),
            ("<rect SIZE fill='lab(50 40 30)'/>", [187, 88, 70]),
            ("<rect SIZE fill='hwb(120 20% 20%)'/>", [51, 204, 51]),
            ("<rect SIZE style='FILL: rgb(255 0 0 / 50%)'/>", [255, 127, 127]),
            ("<rect SIZE style='fill:light-dark(rgb(255, 0, 0), rgb(0, 0, 0))'/>", RED),
            ("<rect SIZE style='fill:color-mix(in srgb, red 25%, blue)'/>", [64, 0, 191]),
            ("<rect SIZE color='red' fill='currentcolor'/>", RED),
            ("<rect SIZE fill='url(#lost) hwb(0 0% 0%)'/>", RED),
            ("<rect SIZE fill='transparent'/>", WHITE),
        ],
    );
}

#[test]
fn variables_are_inherited_even_by_a_copy() {
    assert_colours(
        ":root { --ink: red; --same: var(--ink); --loop: var(--loop) } .blue { --ink: blue }",
        &[
            ("<rect SIZE style='fill:var(--ink)'/>", RED),
            ("<rect SIZE fill='var(--lost, var(--ink, blue))'/>", RED),
            ("<g class='blue'><rect id='r' SIZE style='fill:var(--ink)'/></g>", [0, 0, 255]),
            ("<g class='blue'><rect SIZE style='fill:var(--same)'/></g>", RED),
            ("<use href='#r' style='--ink:lime'/>", [0, 255, 0]),
            ("<use href='#r'/>", RED),
            ("<rect SIZE style='--g:128;fill:rgb(0 var(--g) 0)'/>", [0, 128, 0]),
            ("<g fill='red'><rect SIZE style='fill:blue;fill:var(--loop)'/></g>", RED),
        ],
    );
}

#[test]
fn rules_outrank_one_another_as_in_css() {
    assert_colours(
        "<![CDATA[ #a { fill: red } .a { fill: blue } /* } */ .b { fill: blue !important } .b { fill: red !important }
         @media print { .c { fill: blue } } @media screen { .c { fill: red } } g > .d, .e + rect { fill: red } ]]>",
        &[
            ("<rect SIZE id='a' class='a' fill='blue'/>", RED),
            ("<rect SIZE class='a' style='fill:red'/>", RED),
            ("<rect SIZE class='b' style='fill:blue'/>", RED),
            ("<rect SIZE class='c'/>", RED),
            ("<rect SIZE class='x d'/>", RED),
            ("<g class='e'/><rect SIZE/>", RED),
            ("<rect SIZE fill='red' x='-99' style='transform:translate(99px, 0) rotate(0deg)'/>", RED),
            ("<circle fill='red' style='cx:5px;cy:5px;r:4px'/>", RED),
        ],
    );
}

#[test]
fn a_non_scaling_stroke_is_as_wide_as_it_says_when_the_drawing_has_its_own_size() {
    let line = "<path d='M0 5h20' stroke-width='6' vector-effect='non-scaling-stroke'/>";
    let glass = svg(
        "width='200' height='100' viewBox='0 0 40 20'",
        &format!("<g stroke='red' transform='scale(2)'>{line}</g>"),
    );
    let picture = with_glass(&glass, "").screenshot("bare --size 200x100", "");
    assert_eq!(Vec::from_iter((0..100).filter(|&y| picture[(100, y)].0 != WHITE)), Vec::from_iter(47..53));
}

#[test]
fn the_manifest_takes_the_same_colours() {
    let sandbox = with_glass(&svg("viewBox='0 0 9 9'", ""), "");
    sandbox.edit("bare/cartridge.toml", "'white'", "'hwb(120 20% 20%)'");
    assert_eq!(sandbox.screenshot("bare --size 90x90", "")[(45, 45)].0, [51, 204, 51]);
}

#[test]
fn a_quoted_link_may_have_brackets_and_a_symbol_gets_its_variables_from_its_copy() {
    let body = "<linearGradient id='a(1)'><stop stop-color='red'/></linearGradient>\
        <rect width='9' height='9' fill=\"url('#a(1)') blue\"/>\
        <symbol id='s'><rect x='9' width='9' height='9' fill='var(--c)'/></symbol><use href='#s' style='--c:red'/>";
    let sandbox = with_glass(&svg("viewBox='0 0 18 9'", body), "");
    let picture = sandbox.screenshot("bare --size 180x90", "");
    assert_eq!([45, 135].map(|x| picture[(x, 45)].0), [RED; 2]);
    assert!(!sandbox.glasshouse("check bare", "").errors.contains("not understood"));
}

#[test]
fn a_size_or_a_property_that_is_not_drawn_is_told_of() {
    for (body, told) in [
        ("<text y='5' font-size='2rem'>A</text>", "font-size: 2rem"),
        ("<rect width='calc(100% - 1px)' height='5'/>", "width: calc("),
        ("<circle r='5vw'/>", "r: 5vw"),
        ("<rect width='5' height='5' style='mask-mode:alpha'/>", "mask-mode: alpha"),
    ] {
        let errors = with_glass(&svg("viewBox='0 0 9 9'", body), "").glasshouse("check bare", "").errors;
        assert!(errors.contains(told), "{body}: {errors}");
    }
}
