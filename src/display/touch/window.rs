//! The glass as it is seen through the case's window. It is a picture of its own, whose pixels are kept, so that
//! panning only copies them and pinching only stretches them.

use std::mem;
use std::rc::Rc;

use resvg::tiny_skia::Transform;

use super::camera::{Camera, Share};
use crate::cartridge::{Art, Cartridge, Glyphs, Grid, Layout};
use crate::cores::Attention;
use crate::cores::cell::Cell;
use crate::display::geometry::{Frame, Rect};
use crate::display::handheld::HandheldLayer;
use crate::display::raster::{Canvas, Sprite};
use crate::display::{ButtonNames, Fade, FirstFrame, Look, Shell, glass};
use crate::machine::{Catalogue, Overrides, dot_matrix};

/// A closer view than this many pixels give is stretched.
const MOST_PIXELS: f32 = 6e6;
const MOST_STALE_BOXES: usize = 48;
/// Of the glass's height: the plate that is around a text's cells.
const AROUND_A_TEXT: f32 = 0.014;
const SMALLEST_PREVIEW: f32 = 0.2;

pub(super) struct Window {
    art: Rc<Art>,
    catalogue: Rc<Catalogue>,
    look: Look,
    pub(super) camera: Camera,
    /// The player's, while the window is only a form's preview.
    usual_camera: Option<Camera>,
    /// While a finger is on it, it is neither drawn afresh nor moved for the game.
    pub(super) is_held: bool,
    attention: Attention,
    overrides: Option<Overrides>,
    /// `None` until the first update, which tells how large it must be.
    pub(super) picture: Option<HandheldLayer>,
    pub(super) projection: Projection,
    /// What has changed in the picture, and has not yet been in sight.
    stale: Vec<Rect>,
}

/// The picture's pixels, and where they are shown.
pub(super) struct Projection {
    kept: Sprite,
    window: Rect,
    pub(super) glass: Rect,
}

/// Each grid of cells, with what maps its page to shares of the picture's width and height.
fn grids(art: &Art, look: Look) -> impl Iterator<Item = (&Grid, Transform)> {
    let arrangement = look.arrangement(art, look.size(art));
    let [width, height] = arrangement.size.map(f32::from);
    glass::pages(art, &arrangement, Frame::centred(arrangement.size.into(), arrangement.size)).flat_map(
        move |(glass, page)| {
            let view = page.view(glass.page).post_scale(1.0 / width, 1.0 / height);
            glass.grids.iter().map(move |grid| (grid, view))
        },
    )
}

/// The height of a dot of the smallest text, as a share of the picture's.
pub(super) fn smallest_dot(art: &Art, look: Look) -> Option<f32> {
    let texts = grids(art, look).filter(|(grid, _)| matches!(grid.glyphs, Glyphs::Letters));
    texts
        .map(|(grid, view)| grid.placing(None).first_cell.height() * view.sy / dot_matrix::HEIGHT as f32)
        .reduce(f32::min)
}

impl Window {
    pub(super) fn new(cartridge: &Cartridge, look: Look, camera: Camera) -> Self {
        let nothing = Rect::sized(0, 0, 0, 0);
        Self {
            art: Rc::clone(&cartridge.art),
            catalogue: Rc::clone(&cartridge.catalogue),
            look,
            projection: Projection { kept: Sprite::blank(nothing), window: camera.window, glass: nothing },
            camera,
            usual_camera: None,
            is_held: false,
            attention: Attention::default(),
            overrides: None,
            picture: None,
            stale: Vec::new(),
        }
    }

    /// Where one of the cartridge's cells is.
    fn share_of(&self, cell: &Cell, overrides: &Overrides) -> Option<Share> {
        self.share_at(self.catalogue.cells.place(&cell.to_string()).ok()?, overrides)
    }

    fn share_at(&self, place: usize, overrides: &Overrides) -> Option<Share> {
        let (grid, view) = grids(&self.art, self.look).find(|(grid, _)| grid.block.places().contains(&place))?;
        let (placing, at) = (grid.placing(overrides.sizes.get(&grid.block.first).copied()), place - grid.block.first);
        let [across, down] = placing.offset(at % grid.block.columns, at / grid.block.columns);
        let cell = placing.first_cell.transform(view.pre_translate(across, down))?;
        Some([cell.left(), cell.top(), cell.right(), cell.bottom()])
    }

    /// The shares of the glass's width and height that are left of a cell and above a text; all, if that is a sliver.
    pub(super) fn share_before(&self, (cell, text): &(Cell, &str), overrides: &Overrides) -> [f32; 2] {
        let text = self.catalogue.cells.text(text).ok().and_then(|text| self.share_at(text.first, overrides));
        let ends = [self.share_of(cell, overrides).map(|it| it[0]), text.map(|it| it[1] - AROUND_A_TEXT)];
        ends.map(|end| end.filter(|end| (SMALLEST_PREVIEW..1.0).contains(end)).unwrap_or(1.0))
    }

    /// Shrinks to `window`, with that share of the glass's width across it.
    pub(super) fn preview_in(&mut self, window: Rect, share: f32) {
        let fixed = self.camera.on_the_corner(window, window.width() as f32 / share);
        self.usual_camera.get_or_insert(mem::replace(&mut self.camera, fixed));
        self.projection.window = window;
    }

    pub(super) fn end_the_preview(&mut self) {
        if let Some(camera) = self.usual_camera.take() {
            (self.projection.window, self.camera, self.overrides) = (camera.window, camera, None);
        }
    }

    /// It moves only when what needs attention changes, so the player's own panning stands until then.
    pub(super) fn attend_to(&mut self, attention: Attention, overrides: &Overrides) {
        let is_another_scene = self.overrides.as_ref() != Some(overrides);
        if self.is_held || attention == self.attention && !is_another_scene {
            return;
        }
        let boxes = Vec::from_iter(attention.cells.iter().filter_map(|cell| self.share_of(cell, overrides)));
        self.camera.attend_to(&boxes, attention.needs_all);
        if is_another_scene {
            self.camera.arrive();
        }
        (self.attention, self.overrides) = (attention, Some(overrides.clone()));
    }

    pub(super) fn update(&mut self, names: &dyn ButtonNames, fade: &Fade, shell: Shell, damage: &mut Vec<Rect>) {
        let (size, glass, window) = (self.camera.size_within(MOST_PIXELS), self.camera.glass(), self.camera.window);
        self.picture.take_if(|picture| picture.size != size && !self.is_held);
        let is_new = self.picture.is_none();
        let picture = self.picture.get_or_insert_with(|| {
            (self.projection.kept, self.stale) = (Sprite::blank(size.rect()), vec![size.rect()]);
            let first = FirstFrame { overrides: fade.overrides().clone(), shell: shell.clone() };
            HandheldLayer::new(&self.art, &self.catalogue, [size; 2], self.look, &first)
        });
        let changed = picture.update(names, fade, shell);
        self.stale.extend(changed.into_iter().filter(|_| !is_new));
        if mem::replace(&mut self.projection.glass, glass) != glass || is_new {
            damage.push(window);
        }
        let Some(in_sight) = self.projection.source_of(window) else { return };
        let mut due = Vec::new();
        for area in mem::take(&mut self.stale) {
            let Some(seen) = area.intersect(in_sight) else {
                self.stale.push(area);
                continue;
            };
            due.push(seen);
            let (above, below) = (Rect { bottom: seen.top, ..area }, Rect { top: seen.bottom, ..area });
            let (before, after) = (
                Rect { left: area.left, right: seen.left, ..seen },
                Rect { left: seen.right, right: area.right, ..seen },
            );
            self.stale.extend([above, below, before, after].into_iter().filter(|rest| rest.area() > 0));
        }
        let all = due.iter().copied().reduce(Rect::union);
        // Boxes that overlap may cost more than the one around them.
        for area in all.filter(|all| all.area() < due.iter().map(|it| it.area()).sum()).map_or(due, |all| vec![all]) {
            picture.paint_alone(area, &mut self.projection.kept.pixels);
            damage.extend(self.projection.shown(area).intersect(window));
        }
        if self.stale.len() > MOST_STALE_BOXES {
            self.stale = around(in_sight, &self.stale);
        }
    }
}

/// Boxes that are out of sight, joined into one for each side.
fn around(in_sight: Rect, boxes: &[Rect]) -> Vec<Rect> {
    let side = |it: &Rect| {
        [it.right <= in_sight.left, it.left >= in_sight.right, it.bottom <= in_sight.top].iter().position(|&is| is)
    };
    let joined = |wanted| boxes.iter().filter(|it| side(it) == wanted).copied().reduce(Rect::union);
    [Some(0), Some(1), Some(2), None].into_iter().filter_map(joined).collect()
}

/// The box that is to `to` as `area` is to `from`, rounded outwards.
fn mapped(area: Rect, from: Rect, to: Rect) -> Rect {
    let along = |at: i32, start: i32, old: usize, new: usize| f64::from(at - start) * new as f64 / old.max(1) as f64;
    let across = |x: i32| along(x, from.left, from.width(), to.width());
    let down = |y: i32| along(y, from.top, from.height(), to.height());
    let (left, top) = (across(area.left).floor() as i32, down(area.top).floor() as i32);
    Rect { left, top, right: across(area.right).ceil() as i32, bottom: down(area.bottom).ceil() as i32 }
        .moved((to.left, to.top))
}

impl Projection {
    /// The part of the glass's own picture that is shown in a box.
    pub(super) fn source_of(&self, area: Rect) -> Option<Rect> {
        mapped(area.intersect(self.window)?, self.glass, self.kept.area).intersect(self.kept.area)
    }

    /// The reverse.
    pub(super) fn shown(&self, source: Rect) -> Rect {
        mapped(source, self.kept.area, self.glass)
    }

    pub(super) fn paint(&self, canvas: &mut Canvas<'_>) {
        let Some(area) = canvas.clip.intersect(self.window) else { return };
        let (glass, kept) = (self.glass, self.kept.area);
        if area.intersect(glass) != Some(area) {
            canvas.fill(area, Layout::SURROUND.opaque());
        }
        let Some(area) = area.intersect(glass) else { return };
        let source = |at: i32, shown: usize, kept: usize| (at as u64 * kept as u64 / shown as u64) as usize;
        let stretched = (area.left..area.right).filter(|_| glass.width() != kept.width());
        let columns = Vec::from_iter(stretched.map(|x| source(x - glass.left, glass.width(), kept.width())));
        for (to, y) in canvas.bounds.rows_of(area).zip(area.top..) {
            let row = &self.kept.pixels[source(y - glass.top, glass.height(), kept.height()) * kept.width()..];
            match columns.is_empty() {
                true => canvas.pixels[to].copy_from_slice(&row[(area.left - glass.left) as usize..][..area.width()]),
                false => canvas.pixels[to].iter_mut().zip(&columns).for_each(|(pixel, &column)| *pixel = row[column]),
            }
        }
    }
}
