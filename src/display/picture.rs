//! The whole handheld at one size, repainted only where it changes.

use std::iter;
use std::rc::Rc;

use super::bezel::BezelLayer;
use super::geometry::{Frame, Rect, Size};
use super::glass::GlassLayer;
use super::raster::{self, Canvas};
use super::{Effects, Fade, Shell};
use crate::cartridge::Art;
use crate::machine::Button;
use crate::{Cartridge, Fault, Machine};

const OPAQUE: u32 = 0xFF00_0000;

/// A cartridge's handheld, drawn sharp at one size. Making one is slow; rendering it is quick.
pub struct Picture {
    art: Rc<Art>,
    size: Size,
    /// All that never changes: table, shell, backdrops and ghosts.
    base: Vec<u32>,
    glass: GlassLayer,
    bezel: BezelLayer,
}

impl Picture {
    /// The handheld keeps its shape, in the middle of a picture of up to 8192 pixels a side.
    pub fn new(cartridge: &Cartridge, width: u32, height: u32) -> Result<Self, Fault> {
        Ok(Self::with_effects(cartridge, Size::new(width, height)?, Effects::default()))
    }

    /// The machine's lit segments and held buttons, as rows of RGBA bytes.
    pub fn render(&mut self, machine: &Machine) -> Vec<u8> {
        let shell = Shell { sunk: machine.world().input.held.by_anyone(), ..Shell::default() };
        self.update(&Fade::settled_on(machine.lit_by_index()), shell);
        self.rgba()
    }

    pub(crate) fn with_effects(cartridge: &Cartridge, size: Size, effects: Effects) -> Self {
        let art = Rc::clone(&cartridge.art);
        let frame = Frame::centred(size, art.bezel.layout.size);
        let shell = iter::once(&art.bezel.body).chain(&art.faceplate);
        let mut base = raster::rasterise(shell, frame, size.rect(), OPAQUE | art.bezel.layout.table.0);
        let mut canvas = Canvas { pixels: &mut base, bounds: size.rect(), clip: size.rect() };
        let glass = GlassLayer::new(&art, &cartridge.catalogue.segments, frame, effects, &mut canvas);
        let bezel = BezelLayer::new(&art.bezel, frame);
        Self { art, size, base, glass, bezel }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// Takes up a new state, and gives the boxes that must be painted again.
    pub(crate) fn update(&mut self, fade: &Fade, shell: Shell) -> Vec<Rect> {
        let mut damage = Vec::new();
        self.glass.update(fade, &mut damage);
        self.bezel.update(&self.art.bezel, shell, &mut damage);
        merge(damage)
    }

    /// Paints one box of `pixels`, which hold the whole picture as `0xFFRRGGBB`.
    pub(crate) fn paint(&self, area: Rect, pixels: &mut [u32]) {
        let bounds = self.size.rect();
        let mut canvas = Canvas { pixels, bounds, clip: area };
        canvas.copy_from(&self.base);
        self.glass.paint(&mut canvas);
        self.bezel.paint(&mut canvas);
    }

    pub(crate) fn rgba(&self) -> Vec<u8> {
        let mut pixels = vec![0; self.base.len()];
        self.paint(self.size.rect(), &mut pixels);
        pixels.into_iter().flat_map(|pixel| pixel.rotate_left(8).to_be_bytes()).collect()
    }

    pub(crate) fn button_at(&self, x: i32, y: i32) -> Option<Button> {
        self.bezel.button_at(&self.art.bezel, x, y)
    }

    pub(crate) fn segment_at(&self, x: i32, y: i32) -> Option<usize> {
        self.glass.segment_at(x, y)
    }
}

/// Joins boxes wherever painting one is no more work than painting two.
fn merge(boxes: Vec<Rect>) -> Vec<Rect> {
    let mut merged: Vec<Rect> = Vec::new();
    for next in boxes {
        match merged.iter_mut().find(|kept| kept.union(next).area() <= kept.area() + next.area()) {
            Some(kept) => *kept = kept.union(next),
            None => merged.push(next),
        }
    }
    merged
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::display::Notice;

    fn effects() -> impl Strategy<Value = Effects> {
        any::<[bool; 4]>().prop_map(|[backdrop, ghost, shadow, fade]| Effects { backdrop, ghost, shadow, fade })
    }

    fn shell() -> impl Strategy<Value = Shell> {
        let sunk = prop::sample::subsequence(Button::ALL.to_vec(), 0..3);
        let notice = prop::sample::select(vec![None, None, Some(Notice::Paused), Some(Notice::Confirm)]);
        (sunk, any::<bool>(), notice).prop_map(|(sunk, keys_card, notice)| Shell {
            sunk: sunk.into(),
            keys_card,
            notice,
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 24,
            rng_seed: RngSeed::Fixed(1982),
            failure_persistence: None,
            max_shrink_iters: 40,
            ..ProptestConfig::default()
        })]

        #[test]
        fn repainting_what_changed_equals_repainting_everything(
            (width, height) in prop_oneof![1 => (1..12u32, 1..12u32), 4 => (100..700u32, 100..700u32)],
            effects in effects(),
            ticks in prop::collection::vec((prop::collection::vec(any::<prop::sample::Index>(), 0..8), shell()), 1..30),
        ) {
            let cartridge = Cartridge::bundled("green-house").unwrap();
            let size = Size::new(width, height).unwrap();
            let mut lit = vec![false; cartridge.catalogue.segments.iter().len()];
            let mut fade = Fade::settled_on(&lit);
            let mut picture = Picture::with_effects(&cartridge, size, effects);
            let mut patched = vec![0; size.rect().area()];
            let mut whole = patched.clone();
            picture.update(&fade, Shell::default());
            picture.paint(size.rect(), &mut patched);
            for (flips, shell) in &ticks {
                for flip in flips {
                    *flip.get_mut(&mut lit) ^= true;
                }
                fade.tick(&lit);
                for area in picture.update(&fade, *shell) {
                    picture.paint(area, &mut patched);
                }
                picture.paint(size.rect(), &mut whole);
                prop_assert!(patched == whole);
            }
            let mut fresh = Picture::with_effects(&cartridge, size, effects);
            fresh.update(&fade, ticks.last().unwrap().1);
            fresh.paint(size.rect(), &mut whole);
            prop_assert!(patched == whole, "the picture depends on what came before");
        }
    }

    #[test]
    fn a_tick_repaints_nothing_but_the_segment_that_changed() {
        let cartridge = Cartridge::bundled("green-house").unwrap();
        let mut lit = vec![false; cartridge.catalogue.segments.iter().len()];
        let mut picture = Picture::new(&cartridge, 820, 1100).unwrap();
        picture.update(&Fade::settled_on(&lit), Shell::default());
        assert_eq!(picture.update(&Fade::settled_on(&lit), Shell::default()), []);

        let worm = cartridge.catalogue.segments.index_of("worm.left.2").unwrap();
        lit[worm] = true;
        let [area] = picture.update(&Fade::settled_on(&lit), Shell::default())[..] else { panic!("not one box") };
        assert!(area.area() < 70 * 70, "{area:?}");
        assert_eq!(picture.segment_at((area.left + area.right) / 2, (area.top + area.bottom) / 2), Some(worm));
    }
}
