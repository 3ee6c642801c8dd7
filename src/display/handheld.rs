//! The handheld itself at one size: its glasses and its shell, or a set's artwork.

use std::rc::Rc;

use super::arrangement::Arrangement;
use super::artwork::{ArtworkLayer, Composer};
use super::bezel::{BezelLayer, empty_handheld};
use super::geometry::{Frame, Rect, Size};
use super::glass::{self, GlassLayer, RasterisedGlass};
use super::overlay::{self, OverlayLayer};
use super::raster::{Canvas, Sprite};
use super::repainting::{in_bands, merge};
use super::{ButtonNames, Fade, Look, Shell};
use crate::cartridge::{Art, in_parallel};
use crate::machine::{Button, Catalogue, Lcd, Overrides, Seat};

pub(super) struct HandheldLayer {
    art: Rc<Art>,
    catalogue: Rc<Catalogue>,
    pub(super) size: Size,
    look: Look,
    /// All that never changes: table, shell, backdrops and ghosts.
    pub(super) base: Vec<u32>,
    /// The empty glass under each page, kept only if a game can refit it.
    bare: Vec<Sprite>,
    overrides: Overrides,
    arrangement: Arrangement,
    frame: Frame,
    /// The row under all that is played with.
    foot: i32,
    pub(super) glasses: Vec<GlassLayer>,
    /// A set's artwork takes the place of the glasses and the bezel.
    pub(super) artwork: Option<ArtworkLayer>,
    /// `None` in a view of the screens alone.
    bezel: Option<BezelLayer>,
}

/// What a new picture will show first, as far as that is known, so that it can be drawn along with the rest.
#[derive(Default)]
pub(crate) struct FirstFrame {
    pub(crate) overrides: Overrides,
    pub(crate) shell: Shell,
}

impl HandheldLayer {
    /// In a room at the top left of a picture of that size.
    pub(super) fn new(
        art: &Rc<Art>,
        catalogue: &Rc<Catalogue>,
        [size, handheld]: [Size; 2],
        look: Look,
        first: &FirstFrame,
    ) -> Self {
        let arrangement = look.arrangement(art, handheld);
        let foot = match look.artwork_of(art) {
            Some(shown) => (handheld.height + handheld.shaped_like(shown.size()).height).div_ceil(2) as i32,
            None => arrangement.foot_in(art, handheld),
        };
        // Where the keys do not fit under the handheld, it gives them room.
        let last_foot = (handheld.height as i32 - overlay::height_of_the_keys(handheld.rect())).max(1);
        let (room, foot) = match look.has_room_for_keys && foot > last_foot {
            true => (Size::clamped(handheld.width, last_foot as u32), last_foot),
            false => (handheld, foot),
        };
        let frame = Frame::centred(room, arrangement.size);
        let shell = &art.bezel;
        let composer = Composer { art, names: &catalogue.segments, effects: look.effects };
        let (composed, artwork) = look.artwork_of(art).and_then(|it| composer.draw(it, size, room)).unzip();
        let (mut base, (rasterised, bezel)) = match composed {
            Some(base) => (base, (Vec::new(), None)),
            // The shell takes as long to draw as all that lies on it.
            None => in_parallel(
                || empty_handheld(shell, &arrangement, frame, size.rect()),
                || {
                    let bezel = || BezelLayer::new(&art.bezel, frame, !look.high_contrast, &first.shell);
                    let bezel = arrangement.has_shell.then(bezel);
                    (rasterise_the_glasses(art, catalogue, &arrangement, frame, &first.overrides, look), bezel)
                },
            ),
        };
        let mut canvas = Canvas { pixels: &mut base, bounds: size.rect(), clip: size.rect() };
        let refitted = glass::pages(art, &arrangement, frame).filter(|_| art.can_be_refitted());
        let bare = refitted.filter_map(|(_, page)| canvas.copy_of(page.clip)).collect();
        let glasses = rasterised.into_iter().map(|glass| glass.lay_on(&mut canvas)).collect();
        let (art, catalogue, overrides) = (Rc::clone(art), Rc::clone(catalogue), first.overrides.clone());
        Self { art, catalogue, size, look, base, bare, overrides, arrangement, frame, foot, glasses, artwork, bezel }
    }

    /// The console's own display, fitted to it.
    pub(super) fn overlay_in(&self, room: Rect) -> OverlayLayer {
        let Self { art, arrangement, frame, .. } = self;
        let first_screen = arrangement.screens.first().and_then(|&area| frame.part(arrangement.size, area));
        let mut overlay = OverlayLayer::new(room, first_screen, self.foot, self.look.high_contrast);
        if self.bezel.is_some() {
            overlay.tagged = arrangement.action_buttons(art, *frame);
        }
        overlay
    }

    /// Draws the glasses again, with another backdrop, set or size of grid.
    fn refit(&mut self, overrides: &Overrides) {
        let bounds = self.size.rect();
        let mut canvas = Canvas { pixels: &mut self.base, bounds, clip: bounds };
        self.bare.iter().for_each(|bare| bare.paint(&mut canvas));
        self.glasses.clear();
        let rasterised =
            rasterise_the_glasses(&self.art, &self.catalogue, &self.arrangement, self.frame, overrides, self.look);
        self.glasses.extend(rasterised.into_iter().map(|glass| glass.lay_on(&mut canvas)));
        self.overrides = overrides.clone();
    }

    /// Takes up a new state, and gives the boxes that must be painted again.
    pub(super) fn update(&mut self, names: &dyn ButtonNames, fade: &Fade, shell: Shell) -> Vec<Rect> {
        let mut damage = Vec::new();
        if self.overrides != *fade.overrides() {
            self.refit(fade.overrides());
            damage.extend(self.bare.iter().map(|bare| bare.area));
        }
        self.glasses.iter_mut().for_each(|glass| glass.update(fade, names, &mut damage));
        self.artwork.iter_mut().for_each(|artwork| artwork.update(fade, &shell, &mut damage));
        self.bezel.iter_mut().for_each(|bezel| bezel.update(&self.art.bezel, &shell, &mut damage));
        merge(damage)
    }

    /// `None` unless it is a set's artwork.
    pub(super) fn miniature_of_the_artwork(&mut self, lcd: &Lcd, room: Size) -> Option<Sprite> {
        let base = Canvas { pixels: &mut self.base, bounds: self.size.rect(), clip: self.size.rect() };
        Some(self.artwork.as_ref()?.miniature(&base, &Fade::settled_on(lcd), room))
    }

    /// Without the surround, which on a pale page would be a black line between the screens and at an edge.
    pub(super) fn glass_alone(&self) -> Sprite {
        let (Arrangement { size, screens, .. }, all) = (&self.arrangement, self.size.rect());
        let (mut whole, mut alone) = (Sprite::blank(all), Sprite::blank(all));
        self.paint_alone(all, &mut whole.pixels);
        for screen in screens.iter().filter_map(|&area| self.frame.part(*size, area)) {
            whole.paint(&mut alone.canvas().within(screen.clip));
        }
        alone
    }

    pub(super) fn button_at(&self, x: i32, y: i32) -> Option<(Option<Seat>, Button)> {
        match &self.artwork {
            Some(artwork) => artwork.button_at(x, y),
            None => self.bezel.as_ref()?.button_at(&self.art.bezel, x, y),
        }
    }

    /// It holds only what two threads can share. The overlay's part on the glass goes under the bezel.
    pub(super) fn painter(&self, overlay: Option<&OverlayLayer>) -> impl Fn(&mut Canvas<'_>, &[u32]) + Sync {
        let Self { glasses, artwork, bezel, .. } = self;
        move |canvas, base| {
            canvas.copy_from(base);
            glasses.iter().for_each(|glass| glass.paint(canvas));
            artwork.iter().for_each(|artwork| artwork.paint(canvas));
            overlay.iter().for_each(|overlay| overlay.paint_on_the_glass(canvas));
            bezel.iter().for_each(|bezel| bezel.paint(canvas));
        }
    }

    pub(super) fn paint_alone(&self, area: Rect, pixels: &mut [u32]) {
        in_bands(self.size, area, &mut pixels[self.size.rect().whole_rows_of(area)], &self.base, self.painter(None));
    }
}

fn rasterise_the_glasses<'a>(
    art: &'a Art,
    catalogue: &'a Catalogue,
    arrangement: &Arrangement,
    frame: Frame,
    overrides: &'a Overrides,
    look: Look,
) -> Vec<RasterisedGlass<'a>> {
    let rasterised = |(glass, page)| RasterisedGlass::new(art, glass, page, &catalogue.segments, overrides, look);
    glass::pages(art, arrangement, frame).map(rasterised).collect()
}
