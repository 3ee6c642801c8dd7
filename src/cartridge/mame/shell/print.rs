//! What is printed on the plate: the title, the maker and the year, stripes, our mark, and the speaker's holes.

use super::colours::{Colours, print_on};
use super::drawing::{Drawing, Point, Rect, part, path};
use super::lettering::Text;
use super::plan::Plan;
use crate::cartridge::Handheld;
use crate::formats::colour::Colour;

const TITLE_HEIGHT: f32 = 32.0;
/// From the case's edge to where print may begin.
const MARGIN: f32 = 34.0;
const ROUNDEL: f32 = 56.0;

pub(super) fn decorate(handheld: &Handheld, plan: &Plan, colours: &Colours, drawing: &mut Drawing) {
    drawing.body += &header(handheld, plan.cases[0], colours);
    for (panel, emblem) in plan.panels.into_iter().zip([mark, speaker]) {
        if panel.width.min(panel.height) >= 2.0 * ROUNDEL {
            let at = [panel.middle()[0], panel.y + ROUNDEL];
            drawing.body += &ribbon(panel, colours);
            drawing.body += &emblem(at, colours);
        }
    }
}

fn header(handheld: &Handheld, case: Rect, colours: &Colours) -> String {
    let (title, aside) = handheld.printed_title();
    let aside = aside.trim_end_matches(')').split(", ");
    let aside = aside.filter(|&words| words != "handheld" && !handheld.brand().contains(words));
    let facts = Vec::from_iter([handheld.brand(), handheld.year].into_iter().chain(aside)).join("  /  ");
    let ([middle, _], room) = (case.middle(), case.width - 2.0 * MARGIN);
    let (title, y) = (Text::line(title, TITLE_HEIGHT, room - 150.0), case.y + 46.0);
    let length = (room - title.width()) / 2.0 - 22.0;
    let stripes = [case.x + MARGIN, case.right() - MARGIN - length].map(|x| {
        let inks = [(colours.plastic, -11.0), (colours.stripe, 0.0), (colours.action, 11.0)];
        let stripe = |down: f32| Rect::new([x, y + down - 3.5], [length, 7.0]).rounded(3.5);
        inks.map(|(ink, down)| path(&format!("fill='{ink}'"), &stripe(down))).concat()
    });
    [
        stripes.concat(),
        title.draw([middle + 1.6, y + 2.0], if colours.plate.is_dark() { Colour(0) } else { colours.action }, 25.0),
        title.draw([middle, y], colours.plastic, 25.0),
        Text::line(&facts, 10.0, room).draw([middle, case.y + 81.0], colours.print(), 18.0),
    ]
    .concat()
}

/// It hangs from the roundel, down to the buttons.
fn ribbon(panel: Rect, colours: &Colours) -> String {
    let ([middle, _], length) = (panel.middle(), panel.height - ROUNDEL);
    if length < ROUNDEL + 30.0 {
        return String::new();
    }
    let inks = [(colours.plastic, -13.0), (colours.stripe, 0.0), (colours.action, 13.0)];
    let stripe = |across: f32| Rect::new([middle + across - 4.5, panel.y + ROUNDEL], [9.0, length]).rounded(4.5);
    inks.map(|(ink, across)| path(&format!("fill='{ink}'"), &stripe(across))).concat()
}

fn roundel([x, y]: Point, colours: &Colours) -> String {
    let rings = [(ROUNDEL, colours.plastic), (ROUNDEL - 4.0, colours.plate), (ROUNDEL - 6.5, colours.plastic)];
    rings.map(|(radius, ink)| format!("<circle cx='{x}' cy='{y}' r='{radius}' fill='{ink}'/>")).concat()
}

fn mark([x, y]: Point, colours: &Colours) -> String {
    let ink = print_on(colours.plastic);
    format!(
        "{}<g stroke='{ink}'>{}</g>{}",
        roundel([x, y], colours),
        part("mark", [x, y - 11.0], 1.3),
        Text::line("Glasshouse", 8.0, 76.0).draw([x, y + 23.0], ink, 20.0)
    )
}

fn speaker([x, y]: Point, colours: &Colours) -> String {
    // Holes would not show in a dark plate.
    let ground = if colours.plate.is_dark() { colours.plastic } else { colours.plate };
    let face = format!("<circle cx='{x}' cy='{y}' r='{}' fill='{ground}'/>", ROUNDEL - 4.0);
    [roundel([x, y], colours), face, part("round-grille", [x, y], 0.96)].concat()
}
