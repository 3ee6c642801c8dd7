//! The LCD at one size: printed backdrop, ghosts, shadows and ink, in that order.

use super::geometry::{Frame, Rect};
use super::raster::{Canvas, Mask, Sprite};
use super::{Effects, Fade, shadow};
use crate::cartridge::Art;
use crate::machine::Names;

const INK: u32 = 0xFF17_1C1A;
const BLACK: u32 = 0xFF00_0000;
const BACKDROP_PERCENT: u16 = 90;
const GHOST_PERCENT: u16 = 5;
const SHADOW_PERCENT: u16 = 20;
const INK_PERCENT: u16 = 95;

struct Segment {
    index: usize,
    ink: Mask,
    shadow: Option<Mask>,
    /// How dark it is in the picture now.
    level: u8,
}

pub(super) struct GlassLayer {
    segments: Vec<Segment>,
    fading: bool,
}

impl GlassLayer {
    /// Paints what never changes onto `base`, and keeps a mask of each segment.
    pub(super) fn new(art: &Art, names: &Names, shell: Frame, effects: Effects, base: &mut Canvas<'_>) -> Self {
        let layout = &art.bezel.layout;
        let mut segments = Vec::new();
        for glass in &art.glasses {
            let Some(screen) = shell.part(layout.size, layout.screens[glass.screen].area) else { continue };
            if effects.backdrop
                && let Some(backdrop) = Sprite::of(&glass.backdrop, screen)
            {
                backdrop.paint_faintly(base, percent(u8::MAX, BACKDROP_PERCENT));
            }
            for (name, shape) in &glass.segments {
                let (Ok(index), Some(sprite)) = (names.index_of(name), Sprite::of(shape, screen)) else { continue };
                let ink = sprite.into_mask();
                if effects.ghost {
                    ink.paint(base, INK, percent(u8::MAX, GHOST_PERCENT));
                }
                let shadow = effects.shadow.then(|| shadow::cast(&ink, screen)).flatten();
                segments.push(Segment { index, ink, shadow, level: 0 });
            }
        }
        Self { segments, fading: effects.fade }
    }

    pub(super) fn update(&mut self, fade: &Fade, damage: &mut Vec<Rect>) {
        for segment in &mut self.segments {
            let level = fade.level(segment.index, self.fading);
            if level != segment.level {
                segment.level = level;
                damage.push(segment.shadow.iter().fold(segment.ink.area, |area, shadow| area.union(shadow.area)));
            }
        }
    }

    pub(super) fn paint(&self, canvas: &mut Canvas<'_>) {
        let showing = self.segments.iter().filter(|segment| segment.level > 0);
        for segment in showing.clone() {
            if let Some(shadow) = &segment.shadow {
                shadow.paint(canvas, BLACK, percent(segment.level, SHADOW_PERCENT));
            }
        }
        for segment in showing {
            segment.ink.paint(canvas, INK, percent(segment.level, INK_PERCENT));
        }
    }

    /// Goes by boxes, so that a thin or hollow figure is easy to point at; the smallest wins.
    pub(super) fn segment_at(&self, x: i32, y: i32) -> Option<usize> {
        let under = self.segments.iter().filter(|segment| segment.ink.area.contains(x, y));
        under.min_by_key(|segment| segment.ink.area.area()).map(|segment| segment.index)
    }
}

fn percent(level: u8, percent: u16) -> u8 {
    ((u16::from(level) * percent + 50) / 100) as u8
}
