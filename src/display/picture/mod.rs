//! The whole handheld at one size, repainted only where it changes.

mod pointing;

use std::mem;
use std::rc::Rc;

use super::geometry::{Frame, Rect, Size};
use super::handheld::{FirstFrame, HandheldLayer};
use super::notes::{self, NotesLayer};
use super::overlay::{self, Overlay, OverlayLayer, Target};
use super::raster::Canvas;
use super::repainting::{in_bands, merge};
use super::touch::CaseLayer;
use super::{AsWritten, ButtonNames, Fade, Look, Notes, Paint, Shell, View};
use crate::cartridge::{Art, Cartridge};
use crate::diagnostics::Fault;
use crate::machine::{Catalogue, Lcd, Machine};

/// A cartridge's handheld, drawn sharp at one size. Making one is slow; rendering it is quick.
pub struct Picture {
    art: Rc<Art>,
    catalogue: Rc<Catalogue>,
    size: Size,
    look: Look,
    /// All of it, unless the inspector is beside the handheld.
    room: Rect,
    body: Body,
    overlay: OverlayLayer,
    /// The screens again, for the pictures in menus.
    miniature: Option<Box<HandheldLayer>>,
    notes: NotesLayer,
}

enum Body {
    Handheld(Box<HandheldLayer>),
    /// For a touch screen. It has the handheld in its window.
    Case(Box<CaseLayer>),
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

    fn of(cartridge: &Cartridge, sizes @ [size, room]: [Size; 2], look: Look, first: &FirstFrame) -> Self {
        let (art, catalogue) = (Rc::clone(&cartridge.art), Rc::clone(&cartridge.catalogue));
        let (overlay, body) = match look.touch {
            Some(density) => {
                let (case, page) =
                    (CaseLayer::new(cartridge, sizes, look, density), [room.width as u16, room.height as u16]);
                let window = case.window();
                let window = [window.left as u16, window.top as u16, window.width() as u16, window.height() as u16];
                let screen = Frame::centred(room, page).part(page, window);
                (
                    OverlayLayer::new(room.rect(), screen, room.height as i32, look.high_contrast),
                    Body::Case(case.into()),
                )
            }
            None => {
                let handheld = HandheldLayer::new(&art, &catalogue, sizes, look, first);
                (handheld.overlay_in(room.rect()), Body::Handheld(handheld.into()))
            }
        };
        Self {
            art,
            catalogue,
            size,
            look,
            room: room.rect(),
            body,
            overlay,
            miniature: None,
            notes: NotesLayer::default(),
        }
    }

    /// `None` unless it is laid out for fingers.
    pub(crate) fn case(&self) -> Option<&CaseLayer> {
        if let Body::Case(case) = &self.body { Some(case) } else { None }
    }

    pub(crate) fn case_mut(&mut self) -> Option<&mut CaseLayer> {
        if let Body::Case(case) = &mut self.body { Some(case) } else { None }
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
        match &mut self.body {
            Body::Handheld(handheld) => handheld.update(names, fade, shell),
            Body::Case(case) => merge(case.update(names, fade, shell)),
        }
    }

    /// The same, for the console's own display.
    pub(crate) fn overlay(&mut self, overlay: Overlay) -> Vec<Rect> {
        let mut miniature = |lcd: &Lcd, room: Size| {
            let handheld = match &mut self.body {
                Body::Handheld(handheld) => Some(&mut **handheld),
                Body::Case(case) => case.inner_mut(),
            };
            if let Some(artwork) = handheld.and_then(|it| it.miniature_of_the_artwork(lcd, room)) {
                return artwork;
            }
            let look = Look { view: View::Screens, ..self.look.for_a_capture() };
            let size = room.shaped_like(look.view.size(&self.art));
            let first = FirstFrame { overrides: lcd.overrides.clone(), shell: Shell::default() };
            let make = || Box::new(HandheldLayer::new(&self.art, &self.catalogue, [size; 2], look, &first));
            let small = self.miniature.get_or_insert_with(make);
            small.update(&AsWritten, &Fade::settled_on(lcd), Shell::default());
            small.glass_alone()
        };
        let mut damage = Vec::new();
        self.overlay.update(overlay, &mut miniature, &mut damage);
        merge(damage)
    }

    /// The same, for what the console writes over and beside the handheld.
    pub(crate) fn annotate(&mut self, notes: &Notes) -> Vec<Rect> {
        let mut damage = Vec::new();
        let mut layer = mem::take(&mut self.notes);
        let scene = notes.inspection.as_ref().and_then(|it| self.box_on_the_stage(it.plan.as_ref()?.corners));
        layer.update(notes, self.size, self.room, scene, |thing| self.boxes_of(thing), &mut damage);
        self.notes = layer;
        merge(damage)
    }

    pub(crate) fn pixels(&self) -> Vec<u32> {
        let mut pixels = vec![0; self.size.rect().area()];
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

impl Paint for Picture {
    fn size(&self) -> Size {
        self.size
    }

    fn paint_rows(&self, area: Rect, rows: &mut [u32]) {
        let Self { overlay, notes, .. } = self;
        let mut paint_over = |base: &[u32], body: &(dyn Fn(&mut Canvas<'_>, &[u32]) + Sync)| {
            in_bands(self.size, area, rows, base, |canvas, base| {
                if !overlay.hides(area) {
                    body(canvas, base);
                }
                overlay.paint_in_front(canvas);
                notes.paint(canvas);
            });
        };
        match &self.body {
            Body::Handheld(handheld) => paint_over(&handheld.base, &handheld.painter(Some(overlay))),
            Body::Case(case) => {
                let (paint, is_all_glass) = (case.painter(), case.window().intersect(area) == Some(area));
                paint_over(&case.base, &|canvas, base| {
                    if !is_all_glass {
                        canvas.copy_from(base);
                    }
                    paint(canvas);
                    overlay.paint_on_the_glass(canvas);
                });
            }
        }
    }
}

#[cfg(test)]
mod tests;
