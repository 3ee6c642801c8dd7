//! Draws each button: its well and label on the body, and a look for when it is raised and when it is sunk.

use toml::Spanned;

use super::colours::{Colours, print_on};
use super::controls::{CROSS_SCALE, DOME, Key, Part, WAYS};
use super::drawing::{Drawing, Point, Rect, part, path};
use super::lettering::Text;
use crate::cartridge::ButtonPlace;
use crate::formats::colour::Colour;
use crate::machine::Button;

const WEIGHT: f32 = 19.0;
const SMALL_SCALE: f32 = 1.08;
const DIGIT_KEY: Colour = Colour(0xEC_E7D8);
const OTHER_KEY: Colour = Colour(0x4A_4E50);

pub(super) fn draw(what: &Part, at: Point, colours: &Colours, drawing: &mut Drawing) {
    let [x, y] = at;
    match what {
        Part::Cross(keys) => {
            drawing.body += &part("cross-well", at, CROSS_SCALE);
            let raised = drawing.look(&part("cross-raised", at, CROSS_SCALE));
            let arms = [
                Rect::new([x - 40.0, y - 76.0], [80.0, 50.0]),
                Rect::new([x + 18.0, y - 26.0], [58.0, 52.0]),
                Rect::new([x - 40.0, y + 26.0], [80.0, 50.0]),
                Rect::new([x - 76.0, y - 26.0], [58.0, 52.0]),
            ];
            for ((key, way), arm) in keys.iter().zip(WAYS).zip(arms) {
                let sunk = drawing.look(&part(&format!("cross-{way}"), at, CROSS_SCALE));
                drawing.place(key, arm, [raised.clone(), sunk]);
            }
        }
        &Part::Dome(ref key, scale, degrees) => {
            drawing.body += &part("dome-well", at, scale);
            let looks = [("dome-raised", -3.4), ("dome-pressed", 1.4)].map(|(dome, down)| {
                let arrow = degrees.map(|degrees| arrow([x, y + down * scale], degrees, scale, Colour(0), 0.42));
                drawing.look(&[part(dome, at, scale), arrow.unwrap_or_default()].concat())
            });
            // Three small ones lie corner to corner, and their boxes must not overlap.
            drawing.place(key, Rect::around(at, [DOME * scale * if scale < 0.8 { 0.78 } else { 1.0 }; 2]), looks);
        }
        Part::Small(key, width) => {
            // What would spoil a game is sunk in the case, as if for the tip of a pen.
            let kind = if matches!(key.button, Button::Reset | Button::Alarm) { "pin" } else { "pill" };
            drawing.body += &part(&format!("{kind}-well"), at, SMALL_SCALE);
            drawing.body += &Text::line(key.label, 10.5, width - 10.0).draw([x, y + 30.0], colours.print(), WEIGHT);
            let looks = [kind, &format!("{kind}-sunk")].map(|id| drawing.look(&part(id, at, SMALL_SCALE)));
            drawing.place(key, Rect::around([x, y + 9.0], [width.min(84.0), 60.0]), looks);
        }
        Part::Tray(size) => {
            let tray = Rect::around(at, *size);
            drawing.body += &path("fill='none' stroke='url(#cut-edge)' stroke-width='3'", &tray.rounded(16.0));
            drawing.body += &path("class='plastic' stroke='#000' stroke-opacity='.6'", &tray.rounded(16.0));
            drawing.body += &path("fill='url(#dish)' fill-opacity='.6'", &tray.rounded(16.0));
        }
        Part::Cap(key, size) => cap(key, Rect::around(at, *size), colours, drawing),
        Part::Label(text, None) => drawing.body += &text.draw(at, colours.print(), WEIGHT),
        Part::Label(text, Some(degrees)) => {
            drawing.body += &arrow([x - text.width() / 2.0 - 3.0, y], *degrees, 0.42, colours.print(), 1.0);
            drawing.body += &text.draw([x + 8.0, y], colours.print(), WEIGHT);
        }
    }
}

fn arrow([x, y]: Point, degrees: f32, scale: f32, colour: Colour, opacity: f32) -> String {
    format!(
        "<use href='#arrow' fill='{colour}' stroke='{colour}' opacity='{opacity}' \
         transform='translate({x} {y}) rotate({degrees}) scale({scale})'/>"
    )
}

fn cap(key: &Key, room: Rect, colours: &Colours, drawing: &mut Drawing) {
    let hole = room.grown(-4.0);
    let colour = match key.label.chars().next() {
        Some('0'..='9' | '.') => DIGIT_KEY,
        Some('+' | '-' | '×' | '÷' | '=') => colours.action,
        _ => OTHER_KEY,
    };
    let (words, sign) = match key.label.rsplit_once(' ').unwrap_or(("", key.label)) {
        (words, last) if last.chars().count() == 1 => (words, last),
        _ => (key.label, ""),
    };
    // A key such as `Choose +` has both, one above the other.
    let apart = if words.is_empty() || sign.is_empty() { 0.0 } else { 10.0 };
    let lines = [(words, 9.5, -apart), (sign, 20.0, apart)].into_iter().filter(|(text, ..)| !text.is_empty());
    let lines =
        Vec::from_iter(lines.map(|(text, height, down)| (Text::wrapped(text, height, hole.width - 12.0), down)));
    drawing.body += &path("fill='#0A0908'", &hole.rounded(10.0));
    let (foot, fill) = (hole.grown(-1.5), format!("fill='{colour}'"));
    let looks = [(-3.5, 0.0), (0.5, 0.25)].map(|(down, shade)| {
        let top = foot.moved([0.0, down]);
        let layers = [
            path(&fill, &foot.rounded(9.0)),
            path("fill-opacity='.5'", &foot.rounded(9.0)),
            path(&fill, &top.rounded(9.0)),
            path("fill='url(#key-face)'", &top.rounded(9.0)),
            path(
                "fill='none' stroke='url(#lit-edge)' stroke-opacity='.6' stroke-width='1.2'",
                &top.grown(-0.6).rounded(8.4),
            ),
            lines
                .iter()
                .map(|(text, down)| text.draw(top.moved([0.0, *down]).middle(), print_on(colour), WEIGHT))
                .collect(),
            path(&format!("fill-opacity='{shade}'"), &top.rounded(9.0)),
        ];
        drawing.look(&layers.concat())
    });
    drawing.place(key, room, looks);
}

impl Drawing {
    /// Gives its id.
    fn look(&mut self, svg: &str) -> String {
        let id = format!("look-{}", self.looks.len());
        self.looks += &format!("<g id='{id}'>{svg}</g>");
        id
    }

    fn place(&mut self, key: &Key, area: Rect, looks: [String; 2]) {
        let [raised, sunk] = looks.map(|id| Some(Spanned::new(0..0, id)));
        self.places.push(ButtonPlace { button: key.button, seat: key.seat, area: area.area(), raised, sunk });
    }
}
