//! The parts of a set's artwork that change: its screens, and the items that follow a button or a segment.

use crate::cartridge::artwork::Key;
use crate::display::geometry::{Rect, Size};
use crate::display::raster::{Canvas, Sprite};
use crate::display::tracing::TracingLayer;
use crate::display::{Fade, Shell};
use crate::machine::Thing;

pub(in crate::display) struct ArtworkLayer {
    /// The box around the screens.
    pub(super) glass: Rect,
    pub(super) screens: Vec<TracingLayer>,
    pub(super) patches: Vec<Patch>,
    pub(super) buttons: Vec<(Key, Rect)>,
    pub(super) is_fading: bool,
}

/// The pixels that are otherwise while a button is down or a segment is lit.
pub(super) struct Patch {
    pub(super) trigger: Trigger,
    pub(super) sprite: Sprite,
    pub(super) level: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trigger {
    Button(Key),
    Segment(usize),
}

impl ArtworkLayer {
    pub(in crate::display) fn update(&mut self, fade: &Fade, shell: &Shell, damage: &mut Vec<Rect>) {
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

    pub(in crate::display) fn paint(&self, canvas: &mut Canvas<'_>) {
        let patches = self.patches.iter().filter(|patch| patch.level > 0);
        patches.for_each(|patch| patch.sprite.paint_faintly(canvas, patch.level));
        self.screens.iter().for_each(|screen| screen.paint(canvas));
    }

    /// The screens with other segments lit, as large as fits `room`. It is cut from the picture, to decode nothing
    /// again.
    pub(in crate::display) fn miniature(&self, base: &Canvas<'_>, fade: &Fade, room: Size) -> Sprite {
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
    pub(in crate::display) fn button_at(&self, x: i32, y: i32) -> Option<Key> {
        let looks = |button: Key| self.patches.iter().filter(move |patch| patch.trigger == Trigger::Button(button));
        let under = self.buttons.iter().rev().filter(|(_, area)| area.contains(x, y));
        let rank = |&&(button, area): &&(Key, Rect)| {
            (area.area(), !looks(button).any(|patch| patch.sprite.area.contains(x, y)))
        };
        under.min_by_key(rank).map(|&(button, _)| button)
    }

    pub(in crate::display) fn things(&self) -> impl Iterator<Item = (Thing, Rect)> {
        self.screens.iter().flat_map(TracingLayer::things)
    }
}
