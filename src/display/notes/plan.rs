//! The inspector's marks over a story's scene: the walking mask, each thing's box, and the place under the mouse.

use super::{CASE, INK, Item, NotesLayer, PAPER, YELLOW, text_box};
use crate::cores::adventure::ScenePlan;
use crate::display::geometry::Rect;

const FLOOR: u32 = 0x5800_4420;
const FLOOR_EDGE: u32 = 0xFF00_6A32;
const BLUE: u32 = 0xFF1D_3F8F;

impl NotesLayer {
    /// `scene` is its box in the picture, and `mouse` a pixel of the picture.
    pub(super) fn lay_out_plan(&mut self, plan: &ScenePlan, scene: Rect, mouse: Option<(i32, i32)>, dot: i32) {
        self.lay_out_mask(&plan.free, scene, dot);
        for (id, area) in &plan.things {
            let Some(area) = part_of(scene, plan.size, *area).intersect(scene) else { continue };
            self.items.extend(edges(area, dot).map(|edge| Item::Box(edge, BLUE)));
            self.label(id.clone(), (area.left, area.top), dot, scene, [BLUE, PAPER]);
        }
        if let Some((x, y)) = mouse.filter(|&(x, y)| scene.contains(x, y)) {
            let along = |pixel: i32, pixels: usize, units: i32| (2 * pixel + 1) * units / (2 * pixels as i32);
            let across = along(x - scene.left, scene.width(), plan.size[0]);
            let down = along(y - scene.top, scene.height(), plan.size[1]);
            let lines = [Rect { left: x, right: x + 1, ..scene }, Rect { top: y, bottom: y + 1, ..scene }];
            self.items.extend(lines.map(|line| Item::Box(line, CASE)));
            self.label(format!("{across},{down}"), (x + 4 * dot, y - 4 * dot), dot + 1, scene, [YELLOW, INK]);
        }
        self.areas.push(scene);
    }

    fn lay_out_mask(&mut self, free: &[Vec<bool>], scene: Rect, dot: i32) {
        let counts = [free.first().map_or(0, Vec::len) as i32, free.len() as i32];
        let is_free =
            |column: i32, row: i32| free.get(row as usize).and_then(|it| it.get(column as usize)) == Some(&true);
        let cells = (0..counts[1]).flat_map(|row| (0..counts[0]).map(move |column| (column, row)));
        for (column, row) in cells.filter(|&(column, row)| is_free(column, row)) {
            let cell = part_of(scene, counts, [column, row, 1, 1]);
            self.items.push(Item::Veil(cell, FLOOR));
            let sides = edges(cell, dot).into_iter().zip([(-1, 0), (0, -1), (1, 0), (0, 1)]);
            let outer = sides.filter(|&(_, (across, down))| !is_free(column + across, row + down));
            self.items.extend(outer.filter_map(|(edge, _)| Some(Item::Box(edge.intersect(cell)?, FLOOR_EDGE))));
        }
    }

    /// With its bottom left corner at a pixel, unless that would put it outside the scene.
    fn label(&mut self, text: String, (x, y): (i32, i32), dot: i32, scene: Rect, [paper, colour]: [u32; 2]) {
        let size = text_box(0, 0, dot, &text);
        let left = (x + dot).min(scene.right - size.right - dot).max(scene.left + dot);
        let top = (y - size.bottom - dot).max(scene.top + dot);
        let label = text_box(left, top, dot, &text).grown(dot);
        self.items.extend([Item::Box(label, paper), Item::Text { left, top, dot, text, colour }]);
        self.areas.push(label);
    }
}

/// The pixels of an area of the scene, which is `size` of the area's units.
fn part_of(scene: Rect, size: [i32; 2], [left, top, width, height]: [i32; 4]) -> Rect {
    let scaled = |at: i32, pixels: usize, units: i32| (i64::from(at) * pixels as i64 / i64::from(units)) as i32;
    let across = |x: i32| scene.left + scaled(x, scene.width(), size[0]);
    let down = |y: i32| scene.top + scaled(y, scene.height(), size[1]);
    Rect { left: across(left), top: down(top), right: across(left + width), bottom: down(top + height) }
}

/// Left, top, right and bottom.
fn edges(area: Rect, thickness: i32) -> [Rect; 4] {
    [
        Rect { right: area.left + thickness, ..area },
        Rect { bottom: area.top + thickness, ..area },
        Rect { left: area.right - thickness, ..area },
        Rect { top: area.bottom - thickness, ..area },
    ]
}
