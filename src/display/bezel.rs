//! The bezel: the empty handheld, and the glare, buttons and card of keys that lie on it.

use std::collections::BTreeMap;

use super::arrangement::Arrangement;
use super::cover;
use super::geometry::{Frame, Rect};
use super::raster::{self, Canvas, Sprite};
use crate::cartridge::{Bezel, Layout, Shape};
use crate::machine::{Button, HeldButtons, Seat};

/// What is drawn for one button, the whole D-pad or the card of keys.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Piece {
    ButtonLook(String),
    KeysCard,
}

pub(super) struct BezelLayer {
    frame: Frame,
    cover: Vec<cover::Piece>,
    shell: Option<Shell>,
    visible: Vec<Piece>,
    /// Filled as pieces are first needed, which keeps them out of the launch.
    sprites: BTreeMap<Piece, Vec<Sprite>>,
}

impl BezelLayer {
    pub(super) fn new(bezel: &Bezel, frame: Frame, has_glare: bool, shell: &Shell) -> Self {
        let cover = bezel.cover.iter().filter(|_| has_glare).filter_map(|shape| Sprite::of(shape, frame));
        let cover = cover.flat_map(cover::Piece::all_of).collect();
        let mut layer = Self { frame, cover, shell: None, visible: Vec::new(), sprites: BTreeMap::new() };
        layer.update(bezel, shell, &mut Vec::new());
        layer
    }

    pub(super) fn update(&mut self, bezel: &Bezel, shell: &Shell, damage: &mut Vec<Rect>) {
        if self.shell.as_ref() == Some(shell) {
            return;
        }
        self.shell = Some(shell.clone());
        let wanted = pieces(bezel, shell);
        let gone = self.visible.iter().filter(|piece| !wanted.contains(piece));
        for piece in gone.chain(wanted.iter().filter(|piece| !self.visible.contains(piece))) {
            let drawn = self.sprites.entry(piece.clone()).or_insert_with(|| match piece {
                Piece::ButtonLook(id) => sprites(bezel.button_looks.get(id), self.frame),
                Piece::KeysCard => sprites(&bezel.keys_card, self.frame),
            });
            damage.extend(drawn.iter().map(|sprite| sprite.area));
        }
        self.visible = wanted;
    }

    pub(super) fn paint(&self, canvas: &mut Canvas<'_>) {
        let pieces = self.visible.iter().filter_map(|piece| self.sprites.get(piece)).flatten();
        self.cover.iter().for_each(|piece| piece.paint(canvas));
        pieces.for_each(|sprite| sprite.paint(canvas));
    }

    pub(super) fn button_at(&self, bezel: &Bezel, x: i32, y: i32) -> Option<(Option<Seat>, Button)> {
        let layout = &bezel.layout;
        let hit = |area| self.frame.part(layout.size, area).is_some_and(|part| part.clip.contains(x, y));
        layout.buttons.iter().find(|place| hit(place.area)).map(|place| (place.seat, place.button))
    }
}

/// What the shell shows, back to front.
fn pieces(bezel: &Bezel, shell: &Shell) -> Vec<Piece> {
    let mut mouldings: BTreeMap<Option<&str>, Option<&str>> = BTreeMap::new();
    let mut lone = Vec::new();
    for place in &bezel.layout.buttons {
        let [raised, sunk] = [&place.raised, &place.sunk].map(|id| id.as_ref().map(|id| id.get_ref().as_str()));
        let look = mouldings.entry(raised).or_insert(raised);
        match sunk.filter(|_| shell.sunk.is_down(place.seat, place.button)) {
            Some(sunk) if raised.is_some() => *look = Some(sunk),
            sunk => lone.extend(sunk),
        }
    }
    let buttons = mouldings.into_values().flatten().chain(lone).map(|id| Piece::ButtonLook(id.to_owned()));
    buttons.chain(shell.keys_card.then_some(Piece::KeysCard)).collect()
}

fn sprites<'a>(shapes: impl IntoIterator<Item = &'a Shape>, frame: Frame) -> Vec<Sprite> {
    shapes.into_iter().filter_map(|shape| Sprite::of(shape, frame)).collect()
}

/// The state of the shell: its buttons, and the card that lies on it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Shell {
    pub(crate) sunk: HeldButtons,
    pub(crate) keys_card: bool,
}

/// The pixels of the handheld with nothing in its glass.
pub(super) fn empty_handheld(bezel: &Bezel, arrangement: &Arrangement, frame: Frame, all: Rect) -> Vec<u32> {
    let Bezel { layout, body, glass, .. } = bezel;
    let glass = glass.as_ref().filter(|_| !arrangement.has_shell);
    let draw = |frame: Frame, area: Rect| {
        let shapes = glass.into_iter().chain(body.iter().skip(glass.iter().len()));
        raster::rasterise(shapes, |shape| frame.view(shape.page()), area, layout.table.opaque())
    };
    let mut pixels =
        if arrangement.has_shell { draw(frame, all) } else { raster::filled(all, Layout::SURROUND.opaque()) };
    let mut canvas = Canvas { pixels: &mut pixels, bounds: all, clip: all };
    if arrangement.has_shell {
        layout.glass.into_iter().for_each(|glass| canvas.fill(frame.around(), glass.opaque()));
        return pixels;
    }
    // The empty glass is part of the shell's drawing.
    for (&area, place) in arrangement.screens.iter().zip(&layout.screens) {
        if let Some(screen) = frame.part(arrangement.size, area) {
            Sprite { area: screen.clip, pixels: draw(screen.whole(layout.size, place.area), screen.clip) }
                .paint(&mut canvas);
        }
    }
    pixels
}
