//! What a layout comes to once its groups, repeats and params are expanded: flat lists of pictures.

use std::sync::Arc;

use resvg::tiny_skia::{Rect, Transform};

use crate::diagnostics::Location;
use crate::machine::{Button, Seat};

/// Red, green, blue and alpha, from 0 to 1.
pub(crate) type Tint = [f32; 4];

/// A button, and whose it is on a handheld for two.
pub(crate) type Key = (Option<Seat>, Button);

/// One arrangement of the screens and the pictures around them, on a page that is 1 by 1.
pub(crate) struct View {
    pub(crate) name: String,
    pub(super) location: Location,
    /// Its width over its height.
    pub(crate) aspect: f32,
    /// Back to front.
    pub(crate) items: Vec<Item>,
    /// The groups of items that the player may hide, each with whether it shows at first.
    pub(crate) collections: Vec<(String, bool)>,
}

#[derive(Clone)]
pub(crate) struct Item {
    pub(crate) content: Content,
    /// From a unit square to the page. It turns only by quarters.
    pub(crate) place: Transform,
    pub(crate) tint: Tint,
    pub(crate) blend: Blend,
    /// What a click on it presses.
    pub(crate) button: Option<Key>,
    pub(crate) state: State,
    /// A bit for each of the view's collections that it is in.
    pub(crate) collections: u32,
}

#[derive(Clone)]
pub(crate) enum Content {
    Screen(usize),
    Element(Arc<Element>),
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum State {
    Fixed(i64),
    /// 1 while it is down, and otherwise 0.
    Button(Key),
    /// 1 while it is lit, and otherwise 0.
    Segment(String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Blend {
    Alpha,
    Multiply,
    Add,
    None,
}

pub(crate) struct Element {
    /// Back to front.
    pub(crate) parts: Vec<Part>,
    pub(super) usual_state: i64,
}

pub(crate) struct Part {
    pub(crate) drawing: Drawing,
    /// From a unit square to the element's.
    pub(crate) place: Transform,
    pub(crate) tint: Tint,
    /// The state in which it shows, and the bits of it that count.
    pub(super) condition: (i64, i64),
    pub(super) location: Location,
}

pub(crate) enum Drawing {
    /// The second file's brightness is the first's opacity.
    Image(String, Option<String>),
    Rect,
    Disk,
    /// With the share of the spare room that is on its left.
    Text(String, f32),
}

impl View {
    /// The collections that are hidden unless the player says otherwise.
    pub(crate) fn hidden_at_first(&self) -> u32 {
        self.collections.iter().rev().fold(0, |bits, (_, is_shown)| bits << 1 | u32::from(!is_shown))
    }

    pub(crate) fn items_but(&self, hidden: u32) -> impl Iterator<Item = &Item> + Clone {
        self.items.iter().filter(move |item| item.collections & hidden == 0)
    }

    /// The share of the page that each screen has, at its largest.
    pub(super) fn shares_of_screens(&self, count: usize) -> Vec<f32> {
        let mut shares = vec![0.0_f32; count];
        for item in self.items_but(self.hidden_at_first()) {
            if let Content::Screen(screen) = item.content {
                shares[screen] = shares[screen].max(share(item.place));
            }
        }
        shares
    }
}

impl Item {
    /// Those that show in any state that it can be in.
    pub(crate) fn parts(&self) -> impl Iterator<Item = &Part> {
        let states = if let State::Fixed(state) = self.state { [state; 2] } else { [0, 1] };
        let parts = if let Content::Element(element) = &self.content { &element.parts[..] } else { &[] };
        parts.iter().filter(move |part| states.iter().any(|&state| part.shows_in(state)))
    }

    pub(crate) fn is_a_screen(&self) -> bool {
        matches!(self.content, Content::Screen(_))
    }
}

impl Part {
    pub(crate) fn shows_in(&self, state: i64) -> bool {
        let (wanted, mask) = self.condition;
        (state ^ wanted) & mask == 0
    }

    pub(super) fn files(&self) -> impl Iterator<Item = &str> {
        let Drawing::Image(file, alpha) = &self.drawing else { return None.into_iter().chain(None) };
        Some(file.as_str()).into_iter().chain(alpha.as_deref())
    }
}

/// Where a unit square goes.
pub(crate) fn bounds_of(place: Transform) -> Option<Rect> {
    Rect::from_xywh(0.0, 0.0, 1.0, 1.0)?.transform(place)
}

/// The part of that which is on the page.
pub(crate) fn on_the_page(place: Transform) -> Option<Rect> {
    bounds_of(place)?.intersect(&bounds_of(Transform::identity())?)
}

/// How much of the page it covers.
pub(super) fn share(place: Transform) -> f32 {
    on_the_page(place).map_or(0.0, |bounds| bounds.width() * bounds.height())
}

/// From a unit square to the bounds.
pub(crate) fn filling(bounds: Rect) -> Transform {
    Transform::from_row(bounds.width(), 0.0, 0.0, bounds.height(), bounds.left(), bounds.top())
}

/// From the bounds to a unit square. What has no size is stretched to nothing.
pub(crate) fn stretching(bounds: Rect) -> Transform {
    let [across, down] = [bounds.width(), bounds.height()].map(|side| if side > 0.0 { 1.0 / side } else { 0.0 });
    Transform::from_scale(across, down).pre_translate(-bounds.left(), -bounds.top())
}
