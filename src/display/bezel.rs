//! The bezel: the empty handheld, and the glare, buttons and card of keys that lie on it.

use std::collections::BTreeMap;

use resvg::tiny_skia::Transform;

use super::geometry::{Frame, Rect};
use super::look::Arrangement;
use super::raster::{self, Canvas, Sprite};
use super::{AsWritten, ButtonNames};
use crate::cartridge::{Bezel, Layout, Shape, lettering};
use crate::machine::{Button, HeldButtons, Seat};

/// Of the ids of the lettering on the card of keys, which follows the player's keyboard and pad.
const CAP_PREFIX: &str = "key-cap.";
/// The height of a capital with its stroke, on a heading's page that is 200 tall.
const CAPITALS: f32 = 120.0;
/// A cap has room for a word a little wider than the one it was drawn for, and for any one letter.
const SPARE_WIDTH: f32 = 1.15;
const WIDEST_LETTER: f32 = 1.3;

/// Around screens that have no shell.
const SURROUND: u32 = 0xFF10_1614;

/// What is drawn for one button, the whole D-pad or the card of keys.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Piece {
    ButtonLook(String),
    KeysCard,
    /// The lettering of one of the card's caps, and the name that takes its place.
    KeyCap(usize, Option<String>),
}

pub(super) struct BezelLayer {
    frame: Frame,
    cover: Vec<Sprite>,
    /// The card of keys without the lettering of its caps, and that lettering.
    card: Vec<Shape>,
    caps: Vec<(String, Shape)>,
    /// Those caps as they are now lettered, and the `ButtonNames::revision` that they were lettered at.
    lettered: (Option<u32>, Vec<Piece>),
    shell: Option<Shell>,
    visible: Vec<Piece>,
    /// Filled as pieces are first needed, which keeps them out of the launch.
    sprites: BTreeMap<Piece, Vec<Sprite>>,
}

impl BezelLayer {
    pub(super) fn new(bezel: &Bezel, frame: Frame, has_glare: bool, shell: &Shell) -> Self {
        let cover = if has_glare { sprites(&bezel.cover, frame) } else { Vec::new() };
        let card = bezel.keys_card.iter().filter(|piece| caps_in(piece).is_empty()).cloned().collect();
        let caps = bezel.keys_card.iter().flat_map(caps_in).collect();
        let mut layer = Self {
            frame,
            cover,
            card,
            caps,
            lettered: (None, Vec::new()),
            shell: None,
            visible: Vec::new(),
            sprites: BTreeMap::new(),
        };
        layer.update(bezel, shell, &AsWritten, &mut Vec::new());
        layer
    }

    pub(super) fn update(&mut self, bezel: &Bezel, shell: &Shell, names: &dyn ButtonNames, damage: &mut Vec<Rect>) {
        let is_relettered = shell.keys_card && self.lettered.0 != Some(names.revision());
        if self.shell.as_ref() == Some(shell) && !is_relettered {
            return;
        }
        self.shell = Some(shell.clone());
        if is_relettered {
            let caps =
                self.caps.iter().enumerate().map(|(cap, (source, _))| Piece::KeyCap(cap, names.on_a_cap(source)));
            self.lettered = (Some(names.revision()), caps.collect());
        }
        let mut wanted = pieces(bezel, shell);
        wanted.extend(self.lettered.1.iter().filter(|_| shell.keys_card).cloned());
        let gone = self.visible.iter().filter(|piece| !wanted.contains(piece));
        for piece in gone.chain(wanted.iter().filter(|piece| !self.visible.contains(piece))) {
            let drawn = self.sprites.entry(piece.clone()).or_insert_with(|| match piece {
                Piece::ButtonLook(id) => sprites(bezel.button_looks.get(id), self.frame),
                Piece::KeysCard => sprites(&self.card, self.frame),
                Piece::KeyCap(cap, None) => sprites([&self.caps[*cap].1], self.frame),
                Piece::KeyCap(cap, Some(name)) => Vec::from_iter(relettered(&self.caps[*cap].1, name, self.frame)),
            });
            damage.extend(drawn.iter().map(|sprite| sprite.area));
        }
        self.visible = wanted;
    }

    pub(super) fn paint(&self, canvas: &mut Canvas<'_>) {
        let pieces = self.visible.iter().filter_map(|piece| self.sprites.get(piece)).flatten();
        self.cover.iter().chain(pieces).for_each(|sprite| sprite.paint(canvas));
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

/// The lettering in a piece of the card that stands for a key or a button, by the settings' name for that.
fn caps_in(piece: &Shape) -> Vec<(String, Shape)> {
    let caps = piece.find_all(|id| id.starts_with(CAP_PREFIX));
    caps.into_iter().map(|(id, shape)| (id[CAP_PREFIX.len()..].to_owned(), shape)).collect()
}

/// `name` in the place, size and colour of a cap's own lettering.
fn relettered(cap: &Shape, name: &str, frame: Frame) -> Option<Sprite> {
    let (place, word) = (cap.bounds(frame.view(cap.page()))?, lettering(name)?);
    let (page, down) = (word.page(), place.height() / CAPITALS);
    let across = down.min((place.width() * SPARE_WIDTH).max(place.height() * WIDEST_LETTER) / page.width());
    let view = Transform::from_translate(-page.width() / 2.0, -page.height() / 2.0)
        .post_scale(across, down)
        .post_translate(place.left() + place.width() / 2.0, place.top() + place.height() / 2.0);
    let letters = Sprite::within(&word, view, frame.clip)?;
    let paint = Sprite { area: letters.area, pixels: vec![cap.colour()?.opaque(); letters.pixels.len()] };
    Some(paint.cut_to(&letters))
}

/// The pixels of the handheld with nothing in its glass.
pub(super) fn empty_handheld(
    body: &[Shape],
    layout: &Layout,
    arrangement: &Arrangement,
    frame: Frame,
    all: Rect,
) -> Vec<u32> {
    let draw = |frame: Frame, area: Rect| {
        raster::rasterise(body, |shape| frame.view(shape.page()), area, layout.table.opaque())
    };
    if arrangement.has_shell {
        return draw(frame, all);
    }
    let mut pixels = vec![SURROUND; all.area()];
    let mut canvas = Canvas { pixels: &mut pixels, bounds: all, clip: all };
    // The empty glass is part of the shell's drawing.
    for (&area, place) in arrangement.screens.iter().zip(&layout.screens) {
        if let Some(screen) = frame.part(arrangement.size, area) {
            Sprite { area: screen.clip, pixels: draw(screen.whole(layout.size, place.area), screen.clip) }
                .paint(&mut canvas);
        }
    }
    pixels
}
