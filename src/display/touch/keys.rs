//! Which buttons a cartridge needs on a touch screen, and how they are grouped under the thumbs. Lengths are in points.

use crate::cartridge::Cartridge;
use crate::diagnostics::terminal;
use crate::display::FINGERTIP;
use crate::machine::{Button, Seat};

pub(super) const PILL: [f32; 2] = [58.0, 48.0];
/// Clockwise from the top.
const WAYS: [&str; 4] = ["up", "right", "down", "left"];
/// From left to right.
const SMALL: [&str; 10] = ["menu", "alarm", "off", "sound", "pause", "select", "start", "game-a", "game-b", "time"];
const DIGITS: [&str; 16] = ["7", "8", "9", "÷", "4", "5", "6", "×", "1", "2", "3", "-", "0", ".", "=", "+"];
const DOME: [f32; 2] = [60.0, 78.0];
/// Any more are the keys of a keypad.
const MOST_DOMES: usize = 8;

/// Left, top, width and height.
pub(super) type Place = [f32; 4];

#[derive(Clone)]
pub(super) struct Key {
    /// Only where two players have one each.
    pub(super) seat: Option<Seat>,
    pub(super) button: Button,
    /// What it does, if the cartridge says.
    pub(super) does: String,
}

#[derive(Clone)]
pub(super) enum Part {
    Cross(Vec<Key>),
    /// With the degrees that its arrow is turned by, if it has one.
    Dome(Key, Option<f32>),
    Pill(Key),
    Cap(Key),
}

#[derive(Clone, Default)]
pub(super) struct Group {
    pub(super) size: [f32; 2],
    pub(super) parts: Vec<(Place, Part)>,
}

/// Those of one cartridge.
pub(super) struct Keys(Vec<Key>);

impl Key {
    /// In quarter turns from the top.
    pub(super) fn way(&self) -> Option<usize> {
        let name = self.button.name();
        let way = name.strip_prefix("left-hand-").or(name.strip_prefix("right-hand-")).unwrap_or(name);
        WAYS.iter().position(|&known| known == way)
    }

    fn is_small(&self) -> bool {
        SMALL.contains(&self.button.name())
    }

    fn with_an_arrow(self, degrees: f32) -> Group {
        Group::of(Part::Dome(self, Some(degrees)), [DOME[0]; 2])
    }
}

impl Group {
    pub(super) fn of(part: Part, size: [f32; 2]) -> Self {
        Self { size, parts: vec![([0.0, 0.0, size[0], size[1]], part)] }
    }

    pub(super) fn add(&mut self, other: Self, [across, down]: [f32; 2]) {
        let moved =
            |([left, top, width, height], part): (Place, Part)| ([left + across, top + down, width, height], part);
        self.parts.extend(other.parts.into_iter().map(moved));
    }

    pub(super) fn scaled(mut self, by: f32) -> Self {
        self.parts.iter_mut().for_each(|(place, _)| *place = place.map(|length| length * by));
        Self { size: self.size.map(|length| length * by), ..self }
    }

    /// One after another along an axis, each in the middle of the other axis.
    fn line(groups: impl IntoIterator<Item = Self>, axis: usize) -> Self {
        let (groups, mut whole) = (Vec::from_iter(groups), Self::default());
        whole.size[1 - axis] = groups.iter().map(|group| group.size[1 - axis]).fold(0.0, f32::max);
        for group in groups {
            let mut at = whole.size;
            at[1 - axis] = (whole.size[1 - axis] - group.size[1 - axis]) / 2.0;
            whole.size[axis] += group.size[axis];
            whole.add(group, at);
        }
        whole
    }

    pub(super) fn grid(groups: impl IntoIterator<Item = Self>, columns: usize) -> Self {
        let groups = Vec::from_iter(groups);
        Self::line(groups.chunks(columns.max(1)).map(|row| Self::line(row.to_vec(), 0)), 1)
    }
}

impl Keys {
    /// Reset is left to the menu, where a thumb cannot stray onto it.
    pub(super) fn of(cartridge: &Cartridge, is_wanted: impl Fn(Button) -> bool) -> Self {
        let (manifest, shell) = (&cartridge.manifest, &cartridge.art.bezel.layout.buttons);
        let mut buttons = Vec::from_iter(manifest.controls.keys().copied());
        if manifest.is_a_chip() {
            buttons.extend(Button::ALL);
        } else if buttons.iter().all(|button| matches!(button, Button::Own(_))) {
            // It does not say which it uses, so it has those of its shell.
            let usual = Button::ALL.into_iter().filter(|&button| shell.is_empty() && button <= Button::GameA);
            buttons.extend(usual.chain(shell.iter().map(|place| place.button)).filter(|&it| it != Button::Alarm));
        }
        buttons.retain(|&button| button != Button::Reset && !manifest.lacks(button) && is_wanted(button));
        buttons.push(Button::Menu);
        buttons.sort();
        buttons.dedup();
        let doubled = Vec::from_iter(manifest.second_players_buttons());
        let keys = buttons.into_iter().flat_map(|button| {
            let seats =
                if doubled.contains(&button) { vec![Some(Seat::FIRST), Some(Seat::SECOND)] } else { vec![None] };
            let does = manifest.controls.get(&button).map(|does| terminal::one_line(does)).unwrap_or_default();
            seats.into_iter().map(move |seat| Key { seat, button, does: format!("{does:.40}") })
        });
        Self(keys.collect())
    }

    fn those(&self, is_wanted: impl Fn(&Key) -> bool) -> Vec<Key> {
        self.0.iter().filter(|key| is_wanted(key)).cloned().collect()
    }

    pub(super) fn small(&self) -> Vec<Key> {
        SMALL.into_iter().flat_map(|name| self.those(|key| key.button.name() == name)).collect()
    }

    /// What is under the left thumb, and what is under the right. `is_tall` is for a place beside the glass.
    pub(super) fn thumbs(&self, is_tall: bool) -> [Group; 2] {
        let is_an_action = |key: &Key| key.way().is_none() && !key.is_small();
        let hand = |name: &'static str| self.those(|key| key.way().is_some() && key.button.name().starts_with(name));
        let (hands, actions) = ([hand("left-hand"), hand("right-hand")], self.those(is_an_action));
        let ways = self.those(|key| key.button < Button::A);
        if self.0.iter().any(|key| key.seat.is_some()) {
            return [Seat::FIRST, Seat::SECOND].map(|seat| {
                let own = self.those(|key| key.seat.unwrap_or(Seat::FIRST) == seat && !key.is_small());
                let (actions, ways) = own.into_iter().partition(is_an_action);
                Group::line([acting(actions, false), steering(ways, 0.0)], 1)
            });
        }
        let (mut typed, mut actions): (Vec<Key>, Vec<Key>) =
            actions.into_iter().partition(|key| key.button.name().starts_with("key-"));
        if typed.len() + actions.len() <= MOST_DOMES {
            actions.append(&mut typed);
        } else if actions.len() > MOST_DOMES {
            typed.append(&mut actions);
        }
        let [left, right] = hands;
        match &ways[..] {
            _ if !typed.is_empty() => {
                let left = [steering(left, 0.0), steering(right, 0.0), steering(ways, 0.0), acting(actions, true)];
                [Group::line(left, 1), keypad(typed)]
            }
            [one, other] if actions.is_empty() && one.button == Button::Left && left.len() + right.len() == 0 => {
                [one, other].map(|key| steering(vec![key.clone()], 0.0).scaled(1.25))
            }
            _ => {
                let slant = if left.len() == 2 && right.len() == 2 { 45.0 } else { 0.0 };
                let right = Group::line([acting(actions, is_tall), steering(right, slant)], 1);
                [Group::line([steering(left, -slant), steering(ways, 0.0)], 1), right]
            }
        }
    }
}

/// Up and down lean by `slant` degrees, on a handheld whose four buttons point to its corners.
fn steering(mut keys: Vec<Key>, slant: f32) -> Group {
    keys.sort_by_key(|key| key.way().map(|way| (way + 1) % 4));
    let is_level = keys.iter().all(|key| key.way().is_some_and(|way| way % 2 == 1));
    let is_upright = keys.iter().all(|key| key.way().is_some_and(|way| way % 2 == 0));
    if !is_level && !is_upright {
        return Group::of(Part::Cross(keys), [3.0 * FINGERTIP; 2]);
    }
    let domes = keys.into_iter().map(|key| {
        let degrees = [slant, 90.0, 180.0 - slant, 270.0][key.way().unwrap_or(0)];
        key.with_an_arrow(degrees)
    });
    Group::line(domes, usize::from(is_upright))
}

/// The first is nearest the thumb.
fn acting(keys: Vec<Key>, is_tall: bool) -> Group {
    let columns = match keys.len() {
        ..=2 if is_tall => 1,
        5.. if !is_tall => 3,
        _ => 2,
    };
    let scale = if keys.len() == 1 { 1.15 } else { 1.0 };
    Group::grid(keys.into_iter().rev().map(|key| Group::of(Part::Dome(key, None), DOME)), columns).scaled(scale)
}

/// The digits and signs are where a calculator has them, under all the other keys.
fn keypad(mut keys: Vec<Key>) -> Group {
    keys.sort_by_key(|key| (!key.does.starts_with("Choose"), !matches!(&*key.does, "Left" | "Right")));
    let cap = |key: Option<&Key>| match key {
        Some(key) => Group::of(Part::Cap(key.clone()), [FINGERTIP; 2]),
        None => Group { size: [FINGERTIP; 2], parts: Vec::new() },
    };
    let digits = DIGITS.map(|digit| keys.iter().position(|key| key.does == digit));
    let others = (0..keys.len()).filter(|&at| !digits.contains(&Some(at))).map(|at| cap(keys.get(at)));
    let rows = digits.chunks(4).filter(|row| row.iter().any(Option::is_some));
    let digits = rows.flatten().map(|at| cap(at.map(|at| &keys[at])));
    Group::line([Group::grid(others, (keys.len() / 7).max(4)), Group::grid(digits, 4)], 1)
}
