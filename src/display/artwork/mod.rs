//! A set's artwork at one size. Its pictures become part of the base, and only what can change is kept apart.

mod compose;
mod element;
mod scaling;
mod stack;

use resvg::tiny_skia::Transform;

pub(super) use self::compose::Composer;
use super::geometry::{Rect, Size};
use super::raster::{Canvas, Sprite};
use super::tracing::TracingLayer;
use super::{Fade, Shell};
use crate::cartridge::artwork::{Key, View, on_the_page, stretching};
use crate::cartridge::{Artwork, enclosing};
use crate::diagnostics::Fault;
use crate::machine::Thing;

/// A view is scaled to fit this when nothing says otherwise.
const ROOM: [f32; 2] = [1280.0, 1100.0];

/// Which view of a set's artwork is shown, if it has any.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum ArtworkChoice {
    #[default]
    Usual,
    /// The console's own shell.
    None,
    /// With a bit for each of its collections that is hidden.
    View { number: usize, hidden: u32 },
}

/// A view, as far as it is shown.
#[derive(Clone, Copy)]
pub(super) struct Shown<'a> {
    artwork: &'a Artwork,
    number: usize,
    hidden: u32,
    /// From the view's page to the part of it that is shown, each being 1 by 1.
    crop: Transform,
}

pub(super) struct ArtworkLayer {
    /// The box around the screens.
    glass: Rect,
    screens: Vec<TracingLayer>,
    patches: Vec<Patch>,
    buttons: Vec<(Key, Rect)>,
    is_fading: bool,
}

/// The pixels that are otherwise while a button is down or a segment is lit.
struct Patch {
    trigger: Trigger,
    sprite: Sprite,
    level: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Trigger {
    Button(Key),
    Segment(usize),
}

impl<'a> Shown<'a> {
    pub(super) fn new(artwork: &'a Artwork, choice: ArtworkChoice, is_only_the_glass: bool) -> Option<Self> {
        let (number, hidden) = match choice {
            ArtworkChoice::Usual => (artwork.usual, artwork.views.get(artwork.usual)?.hidden_at_first()),
            ArtworkChoice::None => return None,
            ArtworkChoice::View { number, hidden } => (number, hidden),
        };
        let view = artwork.views.get(number).filter(|_| !artwork.has_failed(number))?;
        let screens = view.items_but(hidden).filter(|item| is_only_the_glass && item.is_a_screen());
        let glass = enclosing(screens.filter_map(|item| on_the_page(item.place)));
        // No sliver is enlarged to fill the picture.
        let glass = glass.filter(|glass| glass.width().min(glass.height()) > 0.02);
        Some(Self { artwork, number, hidden, crop: glass.map(stretching).unwrap_or_default() })
    }

    fn view(self) -> &'a View {
        &self.artwork.views[self.number]
    }

    pub(super) fn size(self) -> Size {
        let aspect = self.view().aspect * self.crop.sy / self.crop.sx;
        let height = ROOM[1].min(ROOM[0] / aspect);
        Size::clamped((height * aspect).round() as u32, height.round() as u32)
    }

    /// The pixels of the whole picture with nothing lit or pressed, and the rest. The view is in the middle of `room`.
    /// `None` if an image turns out to be damaged.
    pub(super) fn draw(self, composer: &Composer<'_>, all: Size, room: Size) -> Option<(Vec<u32>, ArtworkLayer)> {
        self.try_to_draw(composer, all, room).map_err(|fault| self.artwork.give_up_on(self.number, &fault)).ok()
    }

    fn try_to_draw(self, composer: &Composer<'_>, all: Size, room: Size) -> Result<(Vec<u32>, ArtworkLayer), Fault> {
        let Size { width, height } = room.shaped_like(self.size());
        let [left, top] = [room.width - width, room.height - height].map(|spare| spare as i32 / 2);
        let page = Transform::from_row(width as f32, 0.0, 0.0, height as f32, left as f32, top as f32);
        let (images, mut pixels) = (self.artwork.images(self.number)?, vec![0xFF00_0000; all.rect().area()]);
        let clip = Rect::sized(left, top, width as i32, height as i32);
        let base = Canvas { pixels: &mut pixels, bounds: all.rect(), clip };
        let layer = composer.compose(self.view().items_but(self.hidden), page.pre_concat(self.crop), &images, base)?;
        Ok((pixels, layer))
    }
}

impl ArtworkLayer {
    pub(super) fn update(&mut self, fade: &Fade, shell: &Shell, damage: &mut Vec<Rect>) {
        self.screens.iter_mut().for_each(|screen| screen.update(fade, damage));
        for patch in &mut self.patches {
            let level = match patch.trigger {
                Trigger::Button((seat, button)) => u8::MAX * u8::from(shell.sunk.is_down(seat, button)),
                Trigger::Segment(segment) => fade.level(segment, self.is_fading),
            };
            if std::mem::replace(&mut patch.level, level) != level {
                damage.push(patch.sprite.area);
            }
        }
    }

    pub(super) fn paint(&self, canvas: &mut Canvas<'_>) {
        let patches = self.patches.iter().filter(|patch| patch.level > 0);
        patches.for_each(|patch| patch.sprite.paint_faintly(canvas, patch.level));
        self.screens.iter().for_each(|screen| screen.paint(canvas));
    }

    /// The screens with other segments lit, as large as fits `room`. It is cut from the picture, to decode nothing again.
    pub(super) fn miniature(&self, base: &Canvas<'_>, fade: &Fade, room: Size) -> Sprite {
        let mut glass = base.copy_of(self.glass).unwrap_or_else(|| Sprite::blank(self.glass));
        for Patch { trigger, sprite, .. } in &self.patches {
            if matches!(*trigger, Trigger::Segment(segment) if fade.level(segment, false) > 0) {
                sprite.paint(&mut glass.canvas());
            }
        }
        self.screens.iter().for_each(|screen| screen.paint_with(&mut glass.canvas(), fade));
        let shape = Size::clamped(glass.area.width() as u32, glass.area.height() as u32);
        let size = room.shaped_like(shape);
        let bytes: &[u8] = bytemuck::cast_slice(&glass.pixels);
        let large = image::ImageBuffer::<image::Rgba<u8>, _>::from_raw(shape.width, shape.height, bytes);
        let small = large.map(|large| image::imageops::thumbnail(&large, size.width, size.height));
        let pixels = small.iter().flat_map(|small| small.pixels()).map(|pixel| u32::from_ne_bytes(pixel.0));
        Sprite { area: size.rect(), pixels: pixels.collect() }
    }

    /// A pressed look is often a clear picture of the whole case, so the button that changes that very pixel wins
    /// among those of one size. Otherwise the smallest does, and then the one in front.
    pub(super) fn button_at(&self, x: i32, y: i32) -> Option<Key> {
        let looks = |button: Key| self.patches.iter().filter(move |patch| patch.trigger == Trigger::Button(button));
        let under = self.buttons.iter().rev().filter(|(_, area)| area.contains(x, y));
        let rank = |&&(button, area): &&(Key, Rect)| {
            (area.area(), !looks(button).any(|patch| patch.sprite.area.contains(x, y)))
        };
        under.min_by_key(rank).map(|&(button, _)| button)
    }

    pub(super) fn things(&self) -> impl Iterator<Item = (Thing, Rect)> {
        self.screens.iter().flat_map(TracingLayer::things)
    }
}
