//! Sorts a handheld's buttons into those under each thumb, a keypad and a row of small ones, and arranges each group.

use super::drawing::Point;
use super::lettering::Text;
use crate::cartridge::Handheld;
use crate::diagnostics::case;
use crate::machine::{Button, Seat};

/// Clockwise from the top.
pub(super) const WAYS: [&str; 4] = ["up", "right", "down", "left"];
/// From left to right. A calculator's key is among them if there are too few for a keypad.
const SMALL: [&str; 12] =
    ["menu", "reset", "alarm", "key", "off", "sound", "pause", "select", "start", "game-a", "game-b", "time"];
const KEYPAD: [[&str; 4]; 4] = [["7", "8", "9", "÷"], ["4", "5", "6", "×"], ["1", "2", "3", "-"], ["0", ".", "=", "+"]];
const FEWEST_IN_A_KEYPAD: usize = 10;
const KEYPAD_WIDTH: f32 = 288.0;
const KEY_HEIGHT: f32 = 58.0;
/// Of the wells, at a scale of 1.
pub(super) const DOME: f32 = 84.0;
const CROSS: f32 = 98.0;
pub(super) const CROSS_SCALE: f32 = 1.36;
const LABEL_HEIGHT: f32 = 11.5;
/// Of a line under a cross, which says what one arm does.
const LEGEND_HEIGHT: f32 = 9.5;

#[derive(Clone)]
pub(super) struct Key {
    pub(super) button: Button,
    /// Only where two play.
    pub(super) seat: Option<Seat>,
    pub(super) role: &'static str,
    pub(super) label: &'static str,
}

pub(super) enum Part {
    /// In the order of [`WAYS`].
    Cross(Vec<Key>),
    /// With its scale, and the degrees that its arrow is turned by.
    Dome(Key, f32, Option<f32>),
    /// With the width that there is for its label.
    Small(Key, f32),
    /// The tray that a calculator's keys are in, and one of those. Each has its size.
    Tray([f32; 2]),
    Cap(Key, [f32; 2]),
    /// With the degrees of an arrow before it.
    Label(Text, Option<f32>),
}

/// Each part is placed by its middle, from the group's.
#[derive(Default)]
pub(super) struct Group {
    pub(super) size: [f32; 2],
    pub(super) parts: Vec<(Point, Part)>,
}

impl Group {
    fn of(part: Part, size: [f32; 2]) -> Self {
        Self { size, parts: vec![([0.0; 2], part)] }
    }

    pub(super) fn add(&mut self, other: Self, [across, down]: Point) {
        self.parts.extend(other.parts.into_iter().map(|([x, y], part)| ([x + across, y + down], part)));
    }

    fn column(groups: impl IntoIterator<Item = Self>, gap: f32) -> Self {
        let groups = Vec::from_iter(groups.into_iter().filter(|group| !group.parts.is_empty()));
        let height = (groups.iter().map(|group| group.size[1] + gap).sum::<f32>() - gap).max(0.0);
        let width = groups.iter().map(|group| group.size[0]).fold(0.0, f32::max);
        let (mut whole, mut top) = (Self { size: [width, height], parts: Vec::new() }, -height / 2.0);
        for group in groups {
            let middle = top + group.size[1] / 2.0;
            top += group.size[1] + gap;
            whole.add(group, [0.0, middle]);
        }
        whole
    }

    /// Their tops are level.
    fn row(groups: impl IntoIterator<Item = Self>, pitch: f32) -> Self {
        let groups = Vec::from_iter(groups);
        let (width, height) = (pitch * groups.len() as f32, groups.iter().map(|it| it.size[1]).fold(0.0, f32::max));
        let mut whole = Self { size: [width, height], parts: Vec::new() };
        for (index, group) in groups.into_iter().enumerate() {
            let down = (group.size[1] - height) / 2.0;
            whole.add(group, [(index as f32 + 0.5) * pitch - width / 2.0, down]);
        }
        whole
    }
}

impl Key {
    fn way(&self) -> Option<usize> {
        WAYS.iter().position(|&way| self.role.rsplit('-').next() == Some(way))
    }

    fn degrees(&self) -> Option<f32> {
        self.way().map(|way| 90.0 * way as f32)
    }

    /// Whether its label says no more than its arrow does.
    fn is_plain(&self) -> bool {
        case::same(self.label, &self.role.replace("-hand-", " "))
    }
}

/// All of a handheld's buttons, and the console's own for the menu.
pub(super) struct Controls(Vec<Key>);

impl Controls {
    pub(super) fn of(handheld: &Handheld) -> Self {
        let is_shared = |role| handheld.buttons.iter().any(|other| other.role == role && other.player.is_some());
        let keys = handheld.buttons.iter().filter_map(|button| {
            let seat = Seat::try_from(button.player.unwrap_or(1)).ok().filter(|_| is_shared(button.role));
            let (role, label) = (button.role, button.caption());
            Some(Key { button: Button::fixed_or_own(&button.name()).ok()?, seat, role, label })
        });
        let mut keys = Vec::from_iter(keys);
        keys.push(Key { button: Button::Menu, seat: None, role: "menu", label: "Menu" });
        keys.sort_by_key(|key| (key.way(), key.role));
        Self(keys)
    }

    fn those(&self, is_wanted: impl Fn(&Key) -> bool) -> Vec<Key> {
        self.0.iter().filter(|key| is_wanted(key)).cloned().collect()
    }

    pub(super) fn has_a_keypad(&self) -> bool {
        self.those(|key| key.role == "key").len() >= FEWEST_IN_A_KEYPAD
    }

    pub(super) fn small_row(&self, room: f32) -> Group {
        let roles = SMALL.into_iter().filter(|&role| role != "key" || !self.has_a_keypad());
        let keys = Vec::from_iter(roles.flat_map(|role| self.those(|key| key.role == role)));
        let widest = if keys.iter().any(|key| key.label.len() > 10) { 144.0 } else { 112.0 };
        let pitch = (room / keys.len() as f32).min(widest);
        Group::row(keys.into_iter().map(|key| Group::of(Part::Small(key, pitch), [pitch, 0.0])), pitch)
    }

    /// What is left of the glass, and what is right of it.
    pub(super) fn sides(&self) -> [Group; 2] {
        let hands = ["left-hand", "right-hand"].map(|hand| self.those(|key| key.role.starts_with(hand)));
        let (ways, acts) = (self.those(|key| key.way().is_some()), self.those(|key| key.role.starts_with("action")));
        if self.0.iter().any(|key| key.seat.is_some()) {
            [1, 2].map(|number| {
                let own = |keys: &[Key]| {
                    Vec::from_iter(keys.iter().filter(|key| key.seat.map(Seat::number) == Some(number)).cloned())
                };
                let act = own(&acts).into_iter().map(|key| dome(key, 1.0, None, 120.0));
                let heading = label(&format!("Player {number}"), None, 140.0);
                Group::column([heading, directions(own(&ways))].into_iter().chain(act), 18.0)
            })
        } else if hands.iter().all(|hand| Vec::from_iter(hand.iter().map(Key::way)) == [Some(0), Some(2)]) {
            let [left, right] = hands;
            [(left, [-45.0, -135.0]), (right, [45.0, 135.0])].map(|(hand, corners)| {
                Group::column(hand.into_iter().zip(corners).map(|(key, to)| dome(key, 1.15, Some(to), 124.0)), 26.0)
            })
        } else if hands.iter().all(|hand| !hand.is_empty()) {
            hands.map(directions)
        } else if self.has_a_keypad() {
            [Group::column([directions(ways), actions(acts)], 26.0), keypad(self.those(|key| key.role == "key"))]
        } else if ways.is_empty() {
            let (left, right) = acts.split_at(acts.len() / 2);
            [left, right].map(|keys| Group::column(keys.iter().map(|key| dome(key.clone(), 0.7, None, 124.0)), 12.0))
        } else if let ([right, left], []) = (&ways[..], &acts[..]) {
            [left, right].map(|key| dome(key.clone(), 1.36, key.degrees(), 124.0))
        } else {
            [directions(ways), actions(acts)]
        }
    }
}

fn label(words: &str, arrow: Option<f32>, width: f32) -> Group {
    let text = Text::wrapped(words, if arrow.is_some() { LEGEND_HEIGHT } else { LABEL_HEIGHT }, width);
    let size = [width, text.height()];
    Group::of(Part::Label(text, arrow), size)
}

fn dome(key: Key, scale: f32, arrow: Option<f32>, width: f32) -> Group {
    // `Left Left` is the left hand's left, which its place shows.
    let is_doubled = key.is_plain() && key.degrees() == arrow;
    let words = label(key.way().filter(|_| is_doubled).map_or(key.label, |way| WAYS[way]), None, width);
    Group::column([Group::of(Part::Dome(key, scale, arrow), [DOME * scale; 2]), words], 12.0)
}

/// `keys` are in the order of [`WAYS`]. Only four make a cross, which would otherwise have a dead arm.
fn directions(keys: Vec<Key>) -> Group {
    let with_an_arrow = |key: &Key, scale, width| dome(key.clone(), scale, key.degrees(), width);
    let named = keys.iter().filter(|key| !key.is_plain());
    let legend = Group::column(named.map(|key| label(key.label, key.degrees(), 114.0)), 13.0);
    let pad = match &keys[..] {
        [_, _, _, _] => Group::of(Part::Cross(keys), [CROSS * CROSS_SCALE; 2]),
        [right, left] if right.way() == Some(1) => {
            return Group::row([left, right].map(|key| with_an_arrow(key, 0.92, 82.0)), 88.0);
        }
        [_, _, _] => {
            let places: [Point; 4] = [[0.0, -1.0], [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0]];
            let places = Vec::from_iter(keys.iter().map(|key| places[key.way().unwrap_or(0)].map(|side| side * 50.0)));
            let ends =
                [0, 1].map(|axis| [f32::min, f32::max].map(|end| places.iter().map(|at| at[axis]).fold(0.0, end)));
            let parts = keys.into_iter().zip(places).map(|(key, place)| {
                let (at, arrow) =
                    ([0, 1].map(|axis| place[axis] - (ends[axis][0] + ends[axis][1]) / 2.0), key.degrees());
                (at, Part::Dome(key, 0.76, arrow))
            });
            Group { parts: parts.collect(), size: ends.map(|[first, last]| last - first + DOME * 0.76) }
        }
        _ => return Group::column(keys.iter().map(|key| with_an_arrow(key, 1.05, 124.0)), 22.0),
    };
    Group::column([pad, legend], 14.0)
}

/// The first two are nearest the thumb, unless that would part a left and a right.
fn actions(keys: Vec<Key>) -> Group {
    if let [only] = &keys[..] {
        return dome(only.clone(), 1.3, None, 124.0);
    }
    let row = |keys: &[Key]| Group::row(keys.iter().map(|key| dome(key.clone(), 0.92, None, 77.0)), 88.0);
    match &keys[..] {
        [_, left, right] if left.label.contains("Left") && right.label.contains("Right") => {
            Group::column([&keys[..1], &keys[1..]].map(row), 22.0)
        }
        _ => Group::column(keys.chunks(2).rev().map(row), 22.0),
    }
}

/// The digits and signs are where a calculator has them, under all the other keys.
fn keypad(keys: Vec<Key>) -> Group {
    let cap = |key: Option<&Key>, width: f32| match key {
        Some(key) => Group::of(Part::Cap(key.clone(), [width, KEY_HEIGHT]), [width, KEY_HEIGHT]),
        None => Group::default(),
    };
    let mut others = Vec::from_iter(keys.iter().filter(|key| !KEYPAD.as_flattened().contains(&key.label)));
    others.sort_by_key(|key| (!key.label.starts_with("Choose"), !matches!(key.label, "Left" | "Right"), key.label));
    let columns = if others.len() > 4 { 3 } else { 4 };
    let (wide, narrow) = (KEYPAD_WIDTH / columns as f32, KEYPAD_WIDTH / 4.0);
    let (choices, others) = others.split_at(others.partition_point(|key| key.label.starts_with("Choose")));
    let above = others.chunks(columns).map(|row| (row, wide)).chain([(choices, narrow)]);
    let above = above.map(|(row, width)| Group::row(row.iter().map(|key| cap(Some(key), width)), width));
    let find = |label| keys.iter().find(|key| key.label == label);
    let below = KEYPAD.map(|row| Group::row(row.map(|label| cap(find(label), narrow)), narrow));
    let caps = Group::column(above.chain(below), 0.0);
    let size = caps.size.map(|side| side + 14.0);
    let mut tray = Group::of(Part::Tray(size), size);
    tray.add(caps, [0.0; 2]);
    tray
}
