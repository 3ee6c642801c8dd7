//! Rows of text that are drawn with the player's own keys in them. A row that no longer fits is set in narrower
//! letters.

use std::collections::BTreeMap;

use resvg::tiny_skia;

use super::{Cell, Font, GridLayer, Hint, ICONS, Role};
use crate::display::button_names::{self, ButtonNames};
use crate::display::fade::{CellLook, Fade};
use crate::display::geometry::Rect;
use crate::machine::button_marks::{Mark, Named};
use crate::machine::{Button, Face};

/// By row.
type Hints = BTreeMap<usize, Hint>;

/// Takes up a new state in every grid of a glass, and gives the boxes around what changed.
pub(in crate::display) fn update(
    grids: &mut [GridLayer],
    fade: &Fade,
    fading: bool,
    names: &dyn ButtonNames,
    mut damaged: impl FnMut(Rect),
) {
    let mut hints = Vec::from_iter(grids.iter().map(|grid| grid.marked_rows(fade, names)));
    let icons = grids.iter().position(|grid| matches!(grid.role, Role::LegendIcons(..)));
    let text = grids.iter().position(|grid| matches!(grid.role, Role::Text { is_a_legend: true, .. }));
    if let Some((icons, text)) = icons.zip(text) {
        for (row, icon, line) in legend(&grids[icons], &grids[text], fade, names) {
            hints[icons].insert(row, icon);
            hints[text].insert(row, line);
        }
    }
    for (grid, hints) in grids.iter_mut().zip(hints) {
        grid.show_hints(hints, &mut damaged);
        grid.update(fade, fading).into_iter().for_each(&mut damaged);
    }
}

/// An icon stays if the player's button has its letter. Otherwise the line takes its room, and starts with the name.
fn legend(icons: &GridLayer, text: &GridLayer, fade: &Fade, names: &dyn ButtonNames) -> Vec<(usize, Hint, Hint)> {
    let Role::LegendIcons(glyphs, d_pad) = icons.role else { return Vec::new() };
    let hints = icons.cells.iter().zip(text.rows()).enumerate().filter_map(|(row, (icon, cells))| {
        let glyph = fade.face(icon.place)?.glyph as usize;
        if Some(glyph) == d_pad && !names.has_directions() {
            return Some((row, Hint::hiding(icon.area), Hint::hiding(area_of(cells)?)));
        }
        let (_, button, letter) = ICONS[glyphs.iter().position(|&known| known == Some(glyph))?];
        let name = names.in_a_text(Named::Button(button)).filter(|name| name != letter)?;
        let words = area_of(cells)?;
        let area = Rect { left: icon.area.left.min(words.left), ..words };
        let columns = (area.width() as f32 / text.font.cell.width()).round() as usize;
        let letters = button_names::after_a_name(&name, &faces(cells, fade), columns.min(2 * cells.len()))?;
        Some((row, Hint::hiding(icon.area), Hint { letters, area }))
    });
    hints.collect()
}

fn faces(cells: &[Cell], fade: &Fade) -> Vec<Face> {
    cells.iter().filter_map(|cell| fade.face(cell.place)).collect()
}

fn area_of(cells: &[Cell]) -> Option<Rect> {
    Some(cells.first()?.area.union(cells.last()?.area))
}

impl Hint {
    fn hiding(area: Rect) -> Self {
        Self { letters: Vec::new(), area }
    }
}

impl GridLayer {
    fn marked_rows(&self, fade: &Fade, names: &dyn ButtonNames) -> Hints {
        let Role::Text { align, lists_keys, .. } = self.role else { return Hints::new() };
        let is_marked = |cell: &Cell| fade.face(cell.place).is_some_and(|face| face.mark.is_some());
        let is_a_direction =
            |face: &Face| matches!(face.mark.map(Mark::named), Some(Named::Button(it)) if it < Button::A);
        let hint = |cells| {
            if lists_keys && !names.has_directions() && faces(cells, fade).iter().any(is_a_direction) {
                return area_of(cells).map(Hint::hiding);
            }
            Some(Hint { letters: button_names::renamed(&faces(cells, fade), align, names)?, area: area_of(cells)? })
        };
        let marked = self.rows().enumerate().filter(|(_, cells)| cells.iter().any(is_marked));
        marked.filter_map(|(row, cells)| Some((row, hint(cells)?))).collect()
    }

    fn show_hints(&mut self, wanted: Hints, damaged: &mut impl FnMut(Rect)) {
        for (row, (_, line)) in self.hints.extract_if(.., |row, (shown, _)| wanted.get(row) != Some(shown)) {
            self.uncovered.push(row);
            damaged(line.reach);
        }
        for (row, hint) in wanted {
            if !self.hints.contains_key(&row) {
                let line = self.line_of(&hint);
                damaged(line.reach);
                self.hints.insert(row, (hint, line));
            }
        }
    }

    fn line_of(&self, Hint { letters, area }: &Hint) -> Self {
        let (usual, pitch) = (self.font.cell, area.width() as f32 / letters.len().max(1) as f32);
        let cell = tiny_skia::Rect::from_xywh(0.0, 0.0, pitch.min(usual.width()), usual.height()).unwrap_or(usual);
        let mut font = Font { figures: None, cell, inks: BTreeMap::new(), ..self.font };
        let edge = |column: usize| area.left + (column as f32 * pitch).round() as i32;
        let cells = Vec::from_iter(letters.iter().enumerate().map(|(column, &face)| Cell {
            place: column,
            area: Rect { left: edge(column), right: edge(column + 1), ..*area },
            look: CellLook::settled_on(Some(face)),
        }));
        let inked = cells.iter().zip(letters).map(|(cell, face)| font.reach(cell.area, [*face].into_iter()));
        let reach = inked.fold(*area, Rect::union).grown(super::OUTLINE);
        Self { columns: letters.len(), cells, reach, font, hints: BTreeMap::new(), uncovered: Vec::new(), ..*self }
    }
}
