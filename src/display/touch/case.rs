//! The case for fingers, in the cartridge's colours, and its buttons.

use super::keys::{Key, PILL, Part, Place};
use super::layout::Layout;
use super::shapes::{CREAM, Lettering, Sheet, pixels, plate, print_on};
use crate::cartridge::{self, Manifest};
use crate::diagnostics::{case, terminal};
use crate::display::FINGERTIP;
use crate::display::geometry::Rect;
use crate::display::ink::INK;
use crate::display::raster::{Canvas, Sprite};
use crate::formats::colour::Colour;
use crate::machine::{Button, HeldButtons, Seat};

const BLACK: Colour = Colour(0);
const WHITE: Colour = Colour(0xFF_FFFF);

/// A button, with its seat if two players have one each.
pub(crate) type SeatedButton = (Option<Seat>, Button);

pub(super) struct Case {
    sheet: Sheet,
    action: Colour,
    targets: Vec<Target>,
}

struct Target {
    button: SeatedButton,
    area: Rect,
    look: Look,
    is_sunk: bool,
    /// Drawn when it is first pressed.
    sunk: Option<Sprite>,
}

struct Look {
    /// Its id in the sheet.
    part: &'static str,
    middle: [f32; 2],
    /// Pixels to a point.
    scale: f32,
    /// The degrees of its arrow.
    arrow: Option<f32>,
    legend: String,
}

/// What a button has on it, and so what hints call it. `does` is the cartridge's word for it.
pub(crate) fn legend(button: Button, does: &str) -> String {
    match button {
        Button::Own(_) if !does.is_empty() => does.to_uppercase(),
        _ => button.name().replace('-', " ").to_uppercase(),
    }
}

impl Case {
    /// Paints all that never changes. The layout is in pixels, of which `point` make a point.
    pub(super) fn new(manifest: &Manifest, title: &str, layout: &Layout, point: f32, base: &mut Canvas<'_>) -> Self {
        let [plastic, metal, action] = manifest.colours();
        let (sheet, line) = (Sheet::new(plastic, action), point.round().max(1.0) as i32);
        base.fill(base.bounds, plastic.opaque());
        for area in layout.plates.iter().copied().map(pixels) {
            plate(base, area.grown(line), 15.0 * point, plastic.halfway_to(BLACK).halfway_to(BLACK));
            plate(base, area, 14.0 * point, metal.halfway_to(WHITE));
            plate(base, Rect { left: area.left + line, top: area.top + line, ..area }, 14.0 * point, metal);
        }
        for area in [layout.window].into_iter().chain(layout.prompt).map(pixels) {
            plate(
                base,
                area.grown(2 * line).moved((0, line)),
                5.0 * point,
                plastic.halfway_to(plastic.halfway_to(WHITE)),
            );
            plate(base, area.grown(2 * line), 4.0 * point, cartridge::Layout::SURROUND);
        }
        if let Some(place @ [.., width, tall]) = layout.title {
            let (text, height) = (&terminal::one_line(title), (0.36 * tall).min(20.0 * point));
            Lettering {
                text: &format!("{text:.60}"),
                middle: middle_of(place),
                height,
                widest: 0.9 * width,
                colour: print_on(plastic),
            }
            .paint(base);
        }
        layout
            .speaker
            .and_then(|place| sheet.part("speaker", middle_of(place), point, 0.0))
            .iter()
            .for_each(|it| it.paint(base));
        let mut case = Self { sheet, action, targets: Vec::new() };
        layout.parts.iter().for_each(|(place, part)| case.add(*place, part, print_on(metal), base));
        case
    }

    fn add(&mut self, place @ [left, top, width, height]: Place, part: &Part, print: Colour, base: &mut Canvas<'_>) {
        let (middle, mut caption) = (middle_of(place), None);
        let (key, part, scale, middle, arrow) = match part {
            Part::Cross(keys) => return self.add_a_cross(place, keys, base),
            Part::Dome(key, arrow) => {
                caption = arrow.is_none().then_some((top + height - width / 7.0, 7.0));
                (key, "dome", width / 60.0, [middle[0], top + width / 2.0], *arrow)
            }
            Part::Pill(key) => {
                caption =
                    Some((top + 0.8 * height, 6.4)).filter(|_| !case::same(&key.does, &legend(key.button, &key.does)));
                (key, "pill", height / PILL[1], [middle[0], top + 0.33 * height], None)
            }
            Part::Cap(key) => (key, "cap", width / FINGERTIP, middle, None),
        };
        let has_a_legend = part != "dome" || matches!(key.button, Button::A | Button::B);
        let legend = if has_a_legend { legend(key.button, &key.does) } else { String::new() };
        let look = Look { part, middle, scale, arrow, legend };
        self.paint_a_look(&look, false, base);
        if let Some((down, tall)) = caption.filter(|_| !key.does.is_empty()) {
            let (middle, widest) = ([left + width / 2.0, down], width - 6.0 * scale);
            Lettering { text: &key.does, middle, height: tall * scale, widest, colour: print }.paint(base);
        }
        self.targets.push(Target::new(key, place, look));
    }

    fn add_a_cross(&mut self, place @ [left, top, width, _]: Place, keys: &[Key], base: &mut Canvas<'_>) {
        let (middle, side) = (middle_of(place), width / 3.0);
        self.sheet.part("cross", middle, side / FINGERTIP, 0.0).iter().for_each(|it| it.paint(base));
        for (key, way) in keys.iter().filter_map(|key| Some((key, key.way()?))) {
            let [column, row] = [[1.0, 0.0], [2.0, 1.0], [1.0, 2.0], [0.0, 1.0]][way];
            let arrow = Some(90.0 * way as f32);
            let look = Look { part: "arm", middle, scale: side / FINGERTIP, arrow, legend: String::new() };
            self.paint_a_look(&look, false, base);
            self.targets.push(Target::new(key, [left + column * side, top + row * side, side, side], look));
        }
    }

    fn paint_a_look(&self, look: &Look, is_sunk: bool, canvas: &mut Canvas<'_>) {
        let (&Look { part, middle: [x, y], scale, arrow, .. }, suffix) = (look, if is_sunk { ".sunk" } else { "" });
        let (turn, arrow) = if part == "arm" { (arrow.unwrap_or(0.0), None) } else { (0.0, arrow) };
        let middle = [x, y + scale * if is_sunk { 1.0 } else { -1.3 }];
        let arrow = arrow.and_then(|degrees| self.sheet.part("arrow", middle, scale, degrees));
        self.sheet
            .part(&format!("{part}{suffix}"), [x, y], scale, turn)
            .iter()
            .chain(&arrow)
            .for_each(|it| it.paint(canvas));
        let (height, widest, colour) = match part {
            "dome" => (17.0, 40.0, print_on(self.action)),
            "cap" if look.legend.chars().count() <= 2 => (15.0, 34.0, INK),
            "cap" => (7.0, 36.0, INK),
            _ => (7.0, 44.0, CREAM),
        };
        let (height, widest) = (height * scale, widest * scale);
        // A button must have something on it, though its word is too long.
        let mut texts = [look.legend.clone(), format!("{:.6}", look.legend)].into_iter().filter(|it| !it.is_empty());
        texts.find_map(|text| Lettering { text: &text, middle, height, widest, colour }.paint(canvas));
    }

    pub(super) fn update(&mut self, held: &HeldButtons, damage: &mut Vec<Rect>) {
        for at in 0..self.targets.len() {
            let Target { button: (seat, button), area, ref look, is_sunk, ref sunk } = self.targets[at];
            if held.is_down(seat, button) != is_sunk {
                let drawn = sunk.is_none().then(|| {
                    let mut sprite = Sprite::blank(area.grown((10.0 * look.scale) as i32));
                    self.paint_a_look(look, true, &mut sprite.canvas());
                    sprite
                });
                let target = &mut self.targets[at];
                (target.is_sunk, target.sunk) = (!is_sunk, drawn.or(target.sunk.take()));
                damage.extend(target.sunk.iter().map(|sprite| sprite.area));
            }
        }
    }

    pub(super) fn paint(&self, canvas: &mut Canvas<'_>) {
        self.targets.iter().filter(|it| it.is_sunk).flat_map(|it| &it.sunk).for_each(|sprite| sprite.paint(canvas));
    }

    pub(super) fn targets(&self) -> impl Iterator<Item = (SeatedButton, Rect)> {
        self.targets.iter().map(|target| (target.button, target.area))
    }
}

impl Target {
    fn new(key: &Key, place: Place, look: Look) -> Self {
        // Rounding must not leave it under a fingertip.
        let [left, top, width, height] = place;
        let area = Rect::sized(
            left.round() as i32,
            top.round() as i32,
            (width - 0.01).ceil() as i32,
            (height - 0.01).ceil() as i32,
        );
        Self { button: (key.seat, key.button), area, look, is_sunk: false, sunk: None }
    }
}

fn middle_of([left, top, width, height]: Place) -> [f32; 2] {
    [left + width / 2.0, top + height / 2.0]
}
