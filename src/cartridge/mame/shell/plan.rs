//! Where everything goes. The glass is given its room first, and the case is built around that and the buttons.

use super::controls::{Controls, Group};
use super::drawing::{Point, Rect};
use crate::cartridge::Handheld;

/// The case's corner on the page, and the room that its front wall and shadow need.
const CORNER: Point = [10.0, 9.0];
const SHADOW: [f32; 2] = [12.0, 27.0];
// From the edge of the case to the glass.
const HEADER: f32 = 108.0;
const FOOTER: f32 = 104.0;
const BARE_EDGE: f32 = 44.0;
pub(super) const HINGE: f32 = 44.0;
const BETWEEN_SCREENS: f32 = 40.0;
/// What a group of buttons needs beside it: the case's rim, the glass's frame, and some air.
const BESIDE_BUTTONS: f32 = 52.0;
const EMBLEM: f32 = 124.0;

pub(super) struct Plan {
    pub(super) size: [f32; 2],
    /// One, or a lid and a base.
    pub(super) cases: Vec<Rect>,
    pub(super) screens: Vec<(&'static str, Rect)>,
    /// Placed on the page.
    pub(super) controls: Group,
    /// What the buttons leave free, left and right of the first screen.
    pub(super) panels: [Rect; 2],
}

impl Plan {
    pub(super) fn of(handheld: &Handheld) -> Self {
        let (controls, shapes) = (Controls::of(handheld), handheld.screen_shapes());
        let (sides, is_stacked) = (controls.sides(), shapes[0].0 == "top");
        let [left, right] = match sides.each_ref().map(|side| side.size[0].max(EMBLEM)) {
            [_, right] if sides[0].parts.is_empty() => [BARE_EDGE, right + BESIDE_BUTTONS],
            widths if controls.has_a_keypad() => widths.map(|width| width + BESIDE_BUTTONS),
            [left, right] => [left.max(right) + BESIDE_BUTTONS; 2],
        }
        .map(f32::round);
        let tallest = sides[0].size[1].max(sides[1].size[1]).round();
        let start = [CORNER[0] + left, CORNER[1] + HEADER];
        let (screens, top, foot) = if is_stacked { stacked(&shapes, start) } else { in_a_row(&shapes, start, tallest) };
        let (first, last) = (screens[0].1, screens[screens.len() - 1].1);
        let whole = Rect::new(CORNER, [last.right() + right - CORNER[0], foot + FOOTER - CORNER[1]]);
        let lid = Rect { height: first.bottom() + BARE_EDGE - whole.y, ..whole };
        let base = Rect { y: lid.bottom() + HINGE, height: whole.height - lid.height - HINGE, ..whole };

        let mut placed = Group::default();
        placed.add(controls.small_row(whole.width - 2.0 * BARE_EDGE), [whole.middle()[0], foot + 40.0]);
        // The rim is wider than the frame.
        let middles = [whole.x + left / 2.0 + 2.0, whole.right() - right / 2.0 - 2.0];
        let spare = (foot - top - tallest).max(0.0);
        let level = foot - tallest / 2.0 - ((spare - EMBLEM - 50.0) / 2.0).clamp(0.0, 70.0).min(spare / 2.0);
        let level = if spare < EMBLEM + 30.0 && !controls.has_a_keypad() { (top + foot) / 2.0 } else { level };
        // Two groups that differ only by a line or two of labels have their buttons level.
        let levels = sides.each_ref().map(|side| match tallest - side.size[1] {
            shortfall @ ..50.0 => level - shortfall / 2.0,
            _ => level,
        });
        let panels = [0, 1].map(|side| {
            let is_free = is_stacked || sides[side].parts.is_empty();
            let end = if is_free { first.bottom() } else { levels[side] - sides[side].size[1] / 2.0 - 20.0 };
            let width = [left, right][side] - BESIDE_BUTTONS;
            Rect::new([middles[side] - width / 2.0, start[1]], [width, end - start[1]])
        });
        sides.into_iter().enumerate().for_each(|(side, group)| placed.add(group, [middles[side], levels[side]]));
        Self {
            size: [whole.right() + SHADOW[0], whole.bottom() + SHADOW[1]],
            cases: if is_stacked { vec![lid, base] } else { vec![whole] },
            screens,
            controls: placed,
            panels,
        }
    }
}

/// The screens, and the top and foot of the band that the buttons are in.
type Glasses = (Vec<(&'static str, Rect)>, f32, f32);

/// `shapes` are widths over heights.
fn stacked(shapes: &[(&'static str, f32)], [x, mut y]: Point) -> Glasses {
    const WIDTH: f32 = 690.0;
    let screens = Vec::from_iter(shapes.iter().map(|&(name, shape)| {
        let glass = Rect::new([x, y], [WIDTH, (WIDTH / shape).round()]);
        y = glass.bottom() + 2.0 * BARE_EDGE + HINGE;
        (name, glass)
    }));
    let last = screens[screens.len() - 1].1;
    (screens, last.y, last.bottom())
}

fn in_a_row(shapes: &[(&'static str, f32)], [mut x, top]: Point, tallest_group: f32) -> Glasses {
    let shape: f32 = shapes.iter().map(|&(_, shape)| shape).sum();
    let [widest, tallest] = match shape {
        ..1.0 => [f32::MAX, 660.0],
        ..2.5 => [900.0, 570.0],
        _ => [1200.0, 420.0],
    };
    let height = f32::min(tallest, widest / shape).round();
    let band = height.max(tallest_group);
    let screens = shapes.iter().map(|&(name, shape)| {
        let glass = Rect::new([x, top + ((band - height) / 2.0).round()], [(height * shape).round(), height]);
        x = glass.right() + BETWEEN_SCREENS;
        (name, glass)
    });
    (screens.collect(), top, top + band)
}
