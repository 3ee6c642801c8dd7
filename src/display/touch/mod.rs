//! The handheld as a touch screen shows it: a case with large buttons, and a window on the glass.

mod camera;
mod case;
mod form;
mod keys;
mod layout;
mod panels;
mod shapes;
mod signs;
mod window;

use self::camera::Camera;
use self::case::Case;
pub(crate) use self::case::{SeatedButton, legend};
use self::form::FormLayer;
use self::keys::Keys;
use self::layout::{Layout, Subject};
use self::panels::{Panel, Typesetter};
use self::shapes::pixels;
use self::signs::Signs;
use self::window::Window;
use super::geometry::{Rect, Size};
use super::handheld::HandheldLayer;
use super::raster::{Canvas, Sprite};
use super::{ButtonNames, Density, Effects, Fade, Look, Shell, View};
use crate::cartridge::Cartridge;
use crate::cores::cell::Cell;
use crate::cores::{self, Attention, Form, Prompt};
use crate::machine::{Button, button_marks};

/// A table is first shown so that the capitals of its smallest text, which are seven dots tall, have this many points.
const READABLE_CAPITAL: f32 = 8.0;
/// In points, for a table whose text is so small that it is not meant to be read.
const WIDEST_TABLE: f32 = 1200.0;

pub(crate) struct CaseLayer {
    room: Rect,
    /// The case as it is at rest, in a picture that may be wider than its room.
    pub(super) base: Vec<u32>,
    case: Case,
    window: Window,
    /// Whether the glass is a table, which can be moved about and has a prompt.
    is_a_table: bool,
    /// Whether the window has the handheld's own shell in it, which is shown whole unless the player zooms.
    has_a_shell: bool,
    /// Whether time passes. In a screenshot it does not, and the view is at once where it is going.
    is_animated: bool,
    signs: Signs,
    typesetter: Typesetter,
    /// With no height, where only choices are shown, over the foot of the glass.
    prompt_slot: Rect,
    prompt: Option<(Prompt, Option<Panel>)>,
    /// All that the window and the prompt have between them, which a form takes.
    form_slot: Rect,
    form: Option<FormLayer>,
    card: Option<Sprite>,
    damage: Vec<Rect>,
}

/// Whether the glass is touched in place of the D-pad.
pub(crate) fn goes_without_a_cross(is_played_by_pointing: bool, view: View) -> bool {
    is_played_by_pointing && view != View::Handheld
}

impl CaseLayer {
    /// In a room at the top left of a picture of that size.
    pub(crate) fn new(cartridge: &Cartridge, [size, room]: [Size; 2], look: Look, density: Density) -> Self {
        let (art, is_a_table) = (&cartridge.art, cores::is_played_by_pointing(&cartridge.manifest));
        // A table has millions of pixels and changes all over at once, so it cannot afford shadows, or a fade's frames.
        let effects = look.effects.and(Effects { shadow: !is_a_table, fade: !is_a_table, ..Effects::default() });
        let inner = Look { view: look.view.for_fingers(art), effects, ..look.for_a_capture() };
        let has_a_shell = inner.view == View::Handheld;
        let on_the_shell = art.bezel.layout.buttons.iter().filter(|_| has_a_shell && inner.artwork_of(art).is_none());
        let keys = Keys::of(cartridge, |button| {
            let is_replaced = button < Button::A && goes_without_a_cross(is_a_table, look.view);
            !is_replaced && on_the_shell.clone().all(|place| place.button != button)
        });
        let shape = inner.size(art).height as f32 / inner.size(art).width as f32;
        let readable =
            window::smallest_dot(art, inner).filter(|_| !has_a_shell).map(|dot| READABLE_CAPITAL / 7.0 / dot / shape);
        let subject = Subject { shape, readable_width: is_a_table.then(|| readable.unwrap_or(0.0).min(WIDEST_TABLE)) };
        // In a window that is too small for fingers, everything is smaller.
        let mut point = density.pixels(1.0);
        let layout = loop {
            match Layout::best(&keys, subject, [room.width, room.height].map(|side| side as f32 / point)) {
                Some(layout) => break layout.scaled(point),
                None => point *= 0.9,
            }
        };
        let (window, mut base) = (pixels(layout.window), vec![0; size.rect().area()]);
        let canvas = &mut Canvas { pixels: &mut base, bounds: size.rect(), clip: size.rect() };
        let title = cartridge.source.handheld.map_or(&**cartridge.manifest.title.get_ref(), |it| it.printed_title().0);
        let case = Case::new(&cartridge.manifest, title, &layout, point, &mut canvas.within(room.rect()));
        Self {
            room: room.rect(),
            base,
            case,
            window: Window::new(cartridge, inner, Camera::new(window, shape, layout.glass_width)),
            is_a_table,
            has_a_shell,
            is_animated: false,
            signs: Signs::new(window, point),
            typesetter: Typesetter::new(point),
            prompt_slot: layout.prompt.map_or(Rect { top: window.bottom, ..window }, pixels),
            prompt: None,
            form_slot: layout.prompt.map(pixels).map_or(window, |prompt| prompt.union(window)),
            form: None,
            card: None,
            damage: Vec::new(),
        }
    }

    pub(crate) fn is_a_table(&self) -> bool {
        self.is_a_table
    }

    /// Takes up what a table's guide says. Call before updating the picture.
    pub(crate) fn follow(&mut self, attention: Attention, mut prompt: Prompt, names: &dyn ButtonNames, fade: &Fade) {
        // A shell has its cross, and is shown whole.
        prompt.form.take_if(|_| self.has_a_shell);
        if prompt.form.is_none() && !self.has_a_shell {
            self.damage.extend(self.form.take().map(|form| form.area));
            self.window.end_the_preview();
            self.window.attend_to(attention, fade.overrides());
        }
        let texts =
            [&mut prompt.heading, &mut prompt.text].into_iter().chain(prompt.choices.iter_mut().map(|it| &mut it.0));
        texts.for_each(|text| *text = button_marks::fill(text, |named| names.in_a_text(named)));
        if self.prompt.as_ref().is_none_or(|(shown, _)| *shown != prompt) {
            prompt.form.iter().for_each(|form| self.show_a_form(form, &prompt, fade));
            let is_shown = prompt.form.is_none() && (self.prompt_slot.height() > 0 || !prompt.choices.is_empty());
            let old = self.prompt.take().and_then(|(_, panel)| panel);
            let (panel, damage) = if is_shown {
                let (panel, damage) = self.typesetter.prompt(&prompt, self.prompt_slot, self.window().top, old);
                (Some(panel), damage)
            } else {
                (None, Vec::from_iter(old.map(|panel| panel.sprite.area)))
            };
            self.damage.extend(damage);
            self.prompt = Some((prompt, panel));
        }
    }

    fn show_a_form(&mut self, form: &Form, prompt: &Prompt, fade: &Fade) {
        let [across, down] = self.window.share_before(&form.preview_ends_at, fade.overrides());
        let (shape, scrolled) =
            (self.window.camera.shape * down / across, self.form.take().map_or(0.0, |it| it.scrolled));
        let layer = FormLayer::new(form.clone(), prompt, self.form_slot, shape, scrolled, &mut self.typesetter);
        self.window.preview_in(layer.preview, across);
        self.damage.push(layer.area);
        self.form = Some(layer);
    }

    /// Where a form's rows and buttons are. While there is one, the glass is only to be looked at.
    pub(crate) fn form_area(&self) -> Option<Rect> {
        self.form.as_ref().map(|form| form.list.sprite.area)
    }

    fn panel(&self) -> Option<&Panel> {
        self.form.as_ref().map(|form| &form.list).or_else(|| self.prompt.as_ref()?.1.as_ref())
    }

    pub(super) fn update(&mut self, names: &dyn ButtonNames, fade: &Fade, shell: Shell) -> Vec<Rect> {
        if !self.is_animated {
            self.window.camera.arrive();
        }
        self.case.update(&shell.sunk, &mut self.damage);
        self.window.update(names, fade, shell, &mut self.damage);
        self.signs.update(self.window.projection.glass);
        self.damage.drain(..).filter_map(|area| area.intersect(self.room)).collect()
    }

    /// It holds only what two threads can share.
    pub(super) fn painter(&self) -> impl Fn(&mut Canvas<'_>) + Sync {
        let (room, case, projection, signs) = (self.room, &self.case, &self.window.projection, &self.signs);
        let (form, panel) = (self.form.as_ref(), self.panel().filter(|_| self.form.is_none()));
        let sprites = [panel.map(|panel| &panel.sprite), self.card.as_ref()];
        move |canvas| {
            let canvas = &mut canvas.within(room);
            form.iter().for_each(|form| form.paint(canvas));
            projection.paint(canvas);
            if form.is_none() {
                signs.paint(canvas);
            }
            case.paint(canvas);
            sprites.iter().flatten().for_each(|sprite| sprite.paint(canvas));
        }
    }

    /// Where the glass is seen.
    pub(crate) fn window(&self) -> Rect {
        self.window.camera.window
    }

    /// All of the glass, of which some may be outside the window.
    pub(crate) fn glass(&self) -> Rect {
        self.window.camera.glass()
    }

    /// The case's buttons.
    pub(crate) fn targets(&self) -> impl Iterator<Item = (SeatedButton, Rect)> {
        self.case.targets()
    }

    /// The prompt's choices, and last the prompt itself if a tap on it goes on.
    pub(crate) fn choices(&self) -> &[(Rect, Cell)] {
        self.panel().map_or(&[], |panel| &panel.targets)
    }

    pub(crate) fn prompt_area(&self) -> Option<Rect> {
        self.panel().map(|panel| panel.sprite.area)
    }

    pub(super) fn inner(&self) -> Option<&HandheldLayer> {
        self.window.picture.as_ref()
    }

    pub(super) fn inner_mut(&mut self) -> Option<&mut HandheldLayer> {
        self.window.picture.as_mut()
    }

    /// The pixel of the inner picture that is seen at one of this.
    pub(super) fn inner_pixel(&self, x: i32, y: i32) -> Option<(i32, i32)> {
        let is_seen = self.window().contains(x, y) && !self.prompt_area().is_some_and(|area| area.contains(x, y));
        let source = is_seen.then(|| self.window.projection.source_of(Rect::sized(x, y, 1, 1)))??;
        Some((source.left, source.top))
    }

    /// Where a box of the inner picture is shown, which may be outside the window.
    pub(super) fn shown(&self, inner: Rect) -> Rect {
        self.window.projection.shown(inner)
    }

    /// Call when the first finger lands on the glass, and when the last one lifts.
    pub(crate) fn hold(&mut self, is_held: bool) {
        self.window.is_held = is_held;
        if is_held {
            self.pan([0.0; 2]);
        }
    }

    pub(crate) fn pan(&mut self, by: [f32; 2]) {
        match &mut self.form {
            Some(form) => self.damage.extend(form.scroll(-by[1], &mut self.typesetter)),
            None => self.window.camera.pan(by),
        }
    }

    /// If the tab at an edge is within `reach`, sets off that way and says so.
    pub(crate) fn leaf_at(&mut self, (x, y): (i32, i32), reach: f32) -> bool {
        if let Some(form) = &self.form {
            return form.leaf_at(x, y).map(|by| self.pan([0.0, -by])).is_some();
        }
        let is_covered = self.prompt_area().is_some_and(|area| area.contains(x, y));
        let tab = self.signs.tabs().find(|(_, tab)| tab.area.distance_to(x, y) <= reach && !is_covered);
        tab.map(|(way, _)| self.window.camera.leaf(way)).is_some()
    }

    pub(crate) fn zoom(&mut self, factor: f32, about: [f32; 2]) {
        if self.form.is_none() {
            self.window.camera.zoom(factor, about);
        }
    }

    /// Lets time pass for a view that is on its way somewhere.
    pub(crate) fn glide(&mut self, seconds: f32) {
        self.is_animated = true;
        self.window.camera.glide(seconds);
    }

    pub(crate) fn is_gliding(&self) -> bool {
        self.window.camera.is_gliding()
    }

    pub(crate) fn show_a_card(&mut self, text: &str, finger: (i32, i32)) {
        self.put_the_card_away();
        self.card = Some(self.typesetter.card(text, finger, self.room));
        self.damage.extend(self.card_area());
    }

    pub(crate) fn card_area(&self) -> Option<Rect> {
        self.card.as_ref().map(|card| card.area)
    }

    pub(crate) fn put_the_card_away(&mut self) {
        self.damage.extend(self.card.take().map(|card| card.area));
    }
}
