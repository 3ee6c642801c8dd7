//! The console's own display: the shelf, the pages of its menus, badges and the strip of keys.

mod code;
mod keyboard;
mod keys;
mod model;
mod page;
mod painter;
mod shelf;
mod touch;

pub(super) use self::keys::height_of_the_keys;
pub(crate) use self::model::*;
use self::page::Miniature;
use self::painter::{Masks, Panel};
use self::shelf::ShelfArt;
use self::touch::TouchLayer;
pub(super) use self::touch::dot_in;
use super::Density;
use super::geometry::{Frame, Rect, Size};
use super::raster::{Canvas, Sprite};
use crate::machine::Button;

/// How much of the handheld's light a page takes away.
const DIMMING: u32 = 0x7004_0C0A;

pub(super) struct OverlayLayer {
    /// The part of the picture that the handheld has, and its first screen.
    room: Rect,
    screen: Option<Frame>,
    /// What is left under its screens and buttons.
    foot: Rect,
    /// The shell's buttons that are tagged with their keys.
    pub(super) tagged: Vec<(Button, Rect)>,
    is_high_contrast: bool,
    shown: Overlay,
    shelf: Option<Panel>,
    page: Option<Panel>,
    badge: Option<Panel>,
    keys: Option<Panel>,
    tags: Vec<Panel>,
    shelf_art: Option<ShelfArt>,
    /// In place of the shelf and the page.
    touch: TouchLayer,
    masks: Masks,
}

impl Overlay {
    /// The texts that are too long for their place, whole. It is laid out at the smallest size that has whole dots,
    /// or for fingers on a small upright phone.
    pub(crate) fn cut_texts(self) -> Vec<String> {
        if self.touch.is_some() {
            return Self { touch: Some(Density::new(3.0)), ..self }.measure(Rect::sized(0, 0, 1080, 1920)).1;
        }
        let size = Size { width: 292, height: 192 };
        let mut layer = OverlayLayer::new(size.rect(), Some(Frame::centred(size, [292, 192])), 0, false);
        layer.update(self, &mut |_, size| Sprite::blank(size.rect()), &mut Vec::new());
        [layer.shelf, layer.page, layer.badge, layer.keys].into_iter().flatten().flat_map(|panel| panel.cut).collect()
    }
}

impl OverlayLayer {
    pub(super) fn new(room: Rect, screen: Option<Frame>, foot: i32, is_high_contrast: bool) -> Self {
        let (shown, masks) = (Overlay::default(), Masks::default());
        let foot = Rect { top: foot.min(room.bottom), ..room };
        Self {
            room,
            screen,
            foot,
            is_high_contrast,
            shown,
            shelf: None,
            page: None,
            badge: None,
            keys: None,
            tagged: Vec::new(),
            tags: Vec::new(),
            shelf_art: None,
            touch: TouchLayer::default(),
            masks,
        }
    }

    pub(super) fn update(&mut self, overlay: Overlay, miniature: Miniature<'_>, damage: &mut Vec<Rect>) {
        let (room, masks) = (self.room, &mut self.masks);
        let menus = |it: &'_ Overlay| it.touch.map(|density| (density, it.pressed));
        let is_the_same = overlay.shelf == self.shown.shelf && overlay.page == self.shown.page;
        if !is_the_same || menus(&overlay) != menus(&self.shown) {
            self.touch.update(&overlay, (room, self.is_high_contrast), masks, miniature, damage);
        }
        let is_rearranged = overlay.touch != self.shown.touch;
        let (shelf, page) = if overlay.touch.is_some() { (&None, &None) } else { (&overlay.shelf, &overlay.page) };
        if page.is_some() != self.page.is_some() {
            damage.push(room);
        }
        let mut replace = |panel: &mut Option<Panel>, new: Option<Panel>| {
            damage.extend(panel.iter().chain(&new).filter_map(|panel| panel.sprite.area.intersect(room)));
            *panel = new;
        };
        if overlay.shelf != self.shown.shelf || is_rearranged {
            if shelf.is_some() && self.shelf_art.is_none() {
                self.shelf_art = self.screen.and_then(|screen| ShelfArt::new(screen, self.is_high_contrast));
            }
            replace(
                &mut self.shelf,
                shelf.as_ref().zip(self.shelf_art.as_ref()).map(|(view, art)| art.draw(view, masks)),
            );
        }
        if overlay.page != self.shown.page || is_rearranged {
            let page = page.as_ref().map(|view| page::page(view, room, self.is_high_contrast, masks, miniature));
            replace(&mut self.page, page);
        }
        if overlay.badge != self.shown.badge || is_rearranged || overlay.page.is_some() != self.shown.page.is_some() {
            let dot = overlay.touch.map(|density| dot_in(room, density));
            // A page for fingers has its title and its way back at the very top.
            let down = if dot.is_some() && overlay.page.is_some() { 0.99 } else { 0.01 };
            replace(&mut self.badge, overlay.badge.as_ref().map(|badge| page::badge(badge, room, down, dot, masks)));
        }
        if overlay.keys != self.shown.keys {
            let least_width = self.screen.map_or(0.0, Frame::width);
            let strip = overlay.keys.as_ref().and_then(|view| keys::strip(view, room, self.foot, least_width, masks));
            replace(&mut self.keys, strip);
            let tag = |&(button, place): &(Button, Rect)| keys::tag(overlay.keys.as_ref()?, button, place, room, masks);
            let old = std::mem::replace(&mut self.tags, self.tagged.iter().filter_map(tag).collect());
            damage.extend(old.iter().chain(&self.tags).filter_map(|panel| panel.sprite.area.intersect(room)));
        }
        self.shown = overlay;
    }

    pub(super) fn paint_on_the_glass(&self, canvas: &mut Canvas<'_>) {
        self.shelf.iter().for_each(|panel| panel.sprite.paint(canvas));
    }

    pub(super) fn paint_in_front(&self, canvas: &mut Canvas<'_>) {
        let canvas = &mut canvas.within(self.room);
        if self.page.is_some() {
            canvas.veil(DIMMING);
        }
        self.keys.iter().chain(&self.tags).chain(&self.page).for_each(|panel| panel.sprite.paint(canvas));
        self.touch.paint(canvas);
        self.badge.iter().for_each(|panel| panel.sprite.paint(canvas));
    }

    pub(super) fn has_a_page(&self) -> bool {
        self.page.is_some() || self.touch.is_shown()
    }

    /// Whether nothing that lies under it there need be painted.
    pub(super) fn hides(&self, area: Rect) -> bool {
        self.touch.is_shown() && self.room.intersect(area) == Some(area)
    }

    pub(super) fn scrolling(&self) -> Option<Scrolling> {
        self.touch.scrolling()
    }

    pub(super) fn target_at(&self, x: i32, y: i32) -> Option<Target> {
        let targets = self.touch.targets().or_else(|| Some(&self.page.as_ref().or(self.shelf.as_ref())?.targets))?;
        targets.iter().rev().find(|(area, _)| area.contains(x, y)).map(|&(_, target)| target)
    }
}
