//! The whole handheld at one size, repainted only where it changes.

mod pointing;

use std::mem;
use std::rc::Rc;
use std::sync::Mutex;

use super::arrangement::Arrangement;
use super::artwork::{ArtworkLayer, Composer};
use super::bezel::{BezelLayer, empty_handheld};
use super::geometry::{Frame, Rect, Size};
use super::glass::{self, GlassLayer, RasterisedGlass};
use super::notes::{self, NotesLayer};
use super::overlay::{self, Overlay, OverlayLayer, Target};
use super::raster::{Canvas, Sprite};
use super::touch::CaseLayer;
use super::{AsWritten, ButtonNames, Fade, Look, Notes, Paint, Shell, View};
use crate::cartridge::{Art, Cartridge, in_parallel};
use crate::diagnostics::Fault;
use crate::machine::{Catalogue, Lcd, Machine, Overrides};

/// This many pixels stay in the processor's cache while all the layers are laid on them.
const PIXELS_IN_A_BAND: usize = 1 << 17;
/// One thread paints this many pixels in under half a frame, so a second is not worth starting.
const PIXELS_FOR_ONE_THREAD: usize = 1920 * 1080;

/// A cartridge's handheld, drawn sharp at one size. Making one is slow; rendering it is quick.
pub struct Picture {
    art: Rc<Art>,
    catalogue: Rc<Catalogue>,
    size: Size,
    look: Look,
    /// All that never changes: table, shell, backdrops and ghosts.
    base: Vec<u32>,
    /// The empty glass under each page, kept only if a game can refit it.
    bare: Vec<Sprite>,
    overrides: Overrides,
    arrangement: Arrangement,
    frame: Frame,
    /// All of it, unless the inspector is beside the handheld.
    handheld: Rect,
    glasses: Vec<GlassLayer>,
    /// A set's artwork takes the place of the glasses and the bezel.
    artwork: Option<ArtworkLayer>,
    /// `None` in a view of the screens alone.
    bezel: Option<BezelLayer>,
    /// On a touch screen it takes the place of all those, and has a picture of the glass within it.
    pub(crate) touch: Option<Box<CaseLayer>>,
    overlay: OverlayLayer,
    /// The screens again, for the pictures in menus.
    miniature: Option<Box<Self>>,
    notes: NotesLayer,
}

/// What a new picture will show first, as far as that is known, so that it can be drawn along with the rest.
#[derive(Default)]
pub(crate) struct FirstFrame {
    pub(crate) overrides: Overrides,
    pub(crate) shell: Shell,
}

impl Picture {
    /// The handheld keeps its shape, in the middle of a picture of up to 8192 pixels a side.
    pub fn new(cartridge: &Cartridge, width: u32, height: u32) -> Result<Self, Fault> {
        Ok(Self::with_look(cartridge, Size::new(width, height)?, Look::default(), &FirstFrame::default()))
    }

    /// The machine's lit segments and held buttons, as rows of RGBA bytes.
    pub fn render(&mut self, machine: &Machine) -> Vec<u8> {
        let shell = Shell { sunk: machine.world().input.held.clone(), ..Shell::default() };
        self.update(&Fade::settled_on(machine.lcd()), shell);
        self.rgba()
    }

    pub(crate) fn with_look(cartridge: &Cartridge, size: Size, look: Look, first: &FirstFrame) -> Self {
        Self::of(cartridge, [size; 2], look, first)
    }

    pub(crate) fn beside_the_inspector(cartridge: &Cartridge, size: Size, look: Look, first: &FirstFrame) -> Self {
        let handheld = Size::clamped(size.width - notes::inspector_width(size), size.height);
        Self::of(cartridge, [size, handheld], look, first)
    }

    fn of(cartridge: &Cartridge, [size, handheld]: [Size; 2], look: Look, first: &FirstFrame) -> Self {
        let Cartridge { art, catalogue, .. } = cartridge;
        let Some(density) = look.touch else { return Self::laid_out(art, catalogue, [size, handheld], look, first) };
        let (mut base, all, page) =
            (vec![0; size.rect().area()], size.rect(), [handheld.width, handheld.height].map(|it| it as u16));
        let canvas = &mut Canvas { pixels: &mut base, bounds: all, clip: all };
        let (touch, frame) =
            (CaseLayer::new(cartridge, handheld, look, density, canvas), Frame::centred(handheld, page));
        let window = touch.window();
        let window = [window.left as u16, window.top as u16, window.width() as u16, window.height() as u16];
        Self {
            art: Rc::clone(art),
            catalogue: Rc::clone(catalogue),
            size,
            look,
            base,
            bare: Vec::new(),
            overrides: Overrides::default(),
            arrangement: Arrangement { size: page, screens: vec![window], has_shell: false },
            frame,
            handheld: handheld.rect(),
            glasses: Vec::new(),
            artwork: None,
            bezel: None,
            touch: Some(Box::new(touch)),
            overlay: OverlayLayer::new(
                handheld.rect(),
                frame.part(page, window),
                handheld.height as i32,
                look.high_contrast,
            ),
            miniature: None,
            notes: NotesLayer::default(),
        }
    }

    pub(super) fn laid_out(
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
        let (body, layout) = (&art.bezel.body, &art.bezel.layout);
        let composer = Composer { art, names: &catalogue.segments, effects: look.effects };
        let (composed, artwork) = look.artwork_of(art).and_then(|it| composer.draw(it, size, room)).unzip();
        let (mut base, (rasterised, bezel)) = match composed {
            Some(base) => (base, (Vec::new(), None)),
            // The shell takes as long to draw as all that lies on it.
            None => in_parallel(
                || empty_handheld(body, layout, &arrangement, frame, size.rect()),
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
        let first_screen = arrangement.screens.first().and_then(|&area| frame.part(arrangement.size, area));
        let mut overlay = OverlayLayer::new(handheld.rect(), first_screen, foot, look.high_contrast);
        if bezel.is_some() {
            overlay.tagged = arrangement.action_buttons(art, frame);
        }
        Self {
            art: Rc::clone(art),
            catalogue: Rc::clone(catalogue),
            size,
            look,
            base,
            bare,
            overrides: first.overrides.clone(),
            arrangement,
            frame,
            handheld: handheld.rect(),
            glasses,
            artwork,
            bezel,
            touch: None,
            overlay,
            miniature: None,
            notes: NotesLayer::default(),
        }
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

    pub(crate) fn look(&self) -> Look {
        self.look
    }

    /// Takes up a new state, and gives the boxes that must be painted again.
    pub(crate) fn update(&mut self, fade: &Fade, shell: Shell) -> Vec<Rect> {
        self.update_for(&AsWritten, fade, shell)
    }

    /// The same, with the player's own keys in hints.
    pub(crate) fn update_for(&mut self, names: &dyn ButtonNames, fade: &Fade, shell: Shell) -> Vec<Rect> {
        if let Some(touch) = &mut self.touch {
            return merge(touch.update(names, fade, shell));
        }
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

    /// The same, for the console's own display.
    pub(crate) fn overlay(&mut self, overlay: Overlay) -> Vec<Rect> {
        let mut miniature = |lcd: &Lcd, room: Size| {
            let (artwork, pixels, bounds) = match self.touch.as_mut().and_then(|touch| touch.inner_mut()) {
                Some(inner) => (&inner.artwork, &mut inner.base, inner.size.rect()),
                None => (&self.artwork, &mut self.base, self.size.rect()),
            };
            if let Some(artwork) = artwork {
                let base = Canvas { pixels, bounds, clip: bounds };
                return artwork.miniature(&base, &Fade::settled_on(lcd), room);
            }
            let look = Look { view: View::Screens, ..self.look.for_a_capture() };
            let size = room.shaped_like(look.view.size(&self.art));
            let first = FirstFrame { overrides: lcd.overrides.clone(), shell: Shell::default() };
            let make = || Box::new(Self::laid_out(&self.art, &self.catalogue, [size; 2], look, &first));
            let small = self.miniature.get_or_insert_with(make);
            small.update(&Fade::settled_on(lcd), Shell::default());
            small.glass_alone()
        };
        let mut damage = Vec::new();
        self.overlay.update(overlay, &mut miniature, &mut damage);
        merge(damage)
    }

    /// Without the surround, which on a pale page would be a black line between the screens and at an edge.
    fn glass_alone(&self) -> Sprite {
        let (Arrangement { size, screens, .. }, all) = (&self.arrangement, self.size.rect());
        let (whole, mut alone) = (Sprite { area: all, pixels: self.pixels() }, Sprite::blank(all));
        for screen in screens.iter().filter_map(|&area| self.frame.part(*size, area)) {
            whole.paint(&mut alone.canvas().within(screen.clip));
        }
        alone
    }

    /// The same, for what the console writes over and beside the handheld.
    pub(crate) fn annotate(&mut self, notes: &Notes) -> Vec<Rect> {
        let mut damage = Vec::new();
        let mut layer = mem::take(&mut self.notes);
        layer.update(notes, self.size, self.handheld, |thing| self.boxes_of(thing), &mut damage);
        self.notes = layer;
        merge(damage)
    }

    pub(crate) fn pixels(&self) -> Vec<u32> {
        let mut pixels = vec![0; self.base.len()];
        self.paint(self.size.rect(), &mut pixels);
        pixels
    }

    pub(crate) fn rgba(&self) -> Vec<u8> {
        self.pixels().into_iter().flat_map(|pixel| pixel.rotate_left(8).to_be_bytes()).collect()
    }

    pub(crate) fn target_at(&self, x: i32, y: i32) -> Option<Target> {
        self.overlay.target_at(x, y)
    }

    pub(crate) fn scrolling(&self) -> Option<overlay::Scrolling> {
        self.overlay.scrolling()
    }

    pub(crate) fn is_alert_at(&self, x: i32, y: i32) -> bool {
        self.notes.is_alert_at(x, y)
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

impl Paint for Picture {
    fn size(&self) -> Size {
        self.size
    }

    /// Lays the layers on the base, a band of rows at a time.
    fn paint(&self, area: Rect, pixels: &mut [u32]) {
        let (whole, rows) = (self.size.rect(), (PIXELS_IN_A_BAND / area.width().max(1)).max(1));
        let (touched, band) =
            (area.top as usize * whole.width()..area.bottom as usize * whole.width(), rows * whole.width());
        let bands = pixels[touched.clone()].chunks_mut(band).zip(self.base[touched].chunks(band));
        let waiting = Mutex::new(bands.zip((area.top..area.bottom).step_by(rows)));
        let next = || waiting.lock().ok()?.next();
        let Self { glasses, artwork, overlay, bezel, notes, .. } = self;
        let touch = self.touch.as_ref().map(|touch| touch.painter());
        let is_all_glass = self.touch.as_ref().is_some_and(|touch| touch.window().intersect(area) == Some(area));
        let paint_bands = || {
            while let Some(((pixels, base), top)) = next() {
                let bottom = area.bottom.min(top + rows as i32);
                let mut canvas =
                    Canvas { pixels, bounds: Rect { top, bottom, ..whole }, clip: Rect { top, bottom, ..area } };
                if !overlay.hides(area) {
                    if !is_all_glass {
                        canvas.copy_from(base);
                    }
                    glasses.iter().for_each(|glass| glass.paint(&mut canvas));
                    artwork.iter().for_each(|artwork| artwork.paint(&mut canvas));
                    touch.iter().for_each(|paint| paint(&mut canvas));
                    overlay.paint_on_the_glass(&mut canvas);
                    bezel.iter().for_each(|bezel| bezel.paint(&mut canvas));
                }
                overlay.paint_in_front(&mut canvas);
                notes.paint(&mut canvas);
            }
        };
        if area.area() > PIXELS_FOR_ONE_THREAD {
            in_parallel(paint_bands, paint_bands);
        } else {
            paint_bands();
        }
    }
}

#[cfg(test)]
mod tests;
