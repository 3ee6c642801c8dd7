//! What a game's keys do, as the strip of keys lists it.

use super::bindings::{Control, Device, DeviceKind};
use super::labels::Labels;
use crate::diagnostics::{case, terminal};
use crate::display::overlay::{ActionView, KeysView};
use crate::language::message;
use crate::machine::{Button, Seat};

const ARROWS: [Button; 4] = [Button::Left, Button::Up, Button::Down, Button::Right];
/// A real handheld's own small buttons.
const SMALL: [&str; 5] = ["start", "select", "pause", "sound", "off"];

/// In the order of the strip.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Start,
    Play,
    /// Such as the clock's button, which would end a game.
    Aside,
    Menu,
}

/// One thing that a player can do, and every button that does it.
pub(super) struct Action {
    pub(super) role: Role,
    pub(super) buttons: Vec<Button>,
    keys: Vec<String>,
    does: String,
}

pub(super) fn role_of(button: Button) -> Role {
    match button {
        Button::GameA | Button::GameB => Role::Start,
        Button::Menu => Role::Menu,
        _ if button.name() == SMALL[0] => Role::Start,
        _ if button.is_for_play() && !SMALL.contains(&button.name()) => Role::Play,
        _ => Role::Aside,
    }
}

/// Those that `device` has a key for.
pub(super) fn actions(labels: Labels<'_>, device: &Device) -> Vec<Action> {
    let usual = |button: Button| (button, labels.language.text(&Control::from(button).label()));
    let listed =
        labels.manifest.controls.iter().filter(|&(&button, _)| !matches!(button, Button::Reset | Button::Menu));
    let mut listed = Vec::from_iter(listed.map(|(&button, does)| (button, terminal::one_line(does))));
    // A cartridge may list none of its buttons, or only those that are its own.
    if !labels.manifest.is_a_chip() && listed.iter().all(|(button, _)| matches!(button, Button::Own(_))) {
        listed.extend(ARROWS.map(|arrow| (arrow, labels.language.text(&message!("keys-move")))));
        listed.extend([Button::A, Button::GameA].map(usual));
    }
    listed.push(usual(Button::Menu));
    let place = |button: Button| ARROWS.iter().position(|&arrow| arrow == button).unwrap_or(ARROWS.len());
    let role_of = |button: Button| if labels.manifest.is_safe(button) { Role::Play } else { role_of(button) };
    listed.sort_by_key(|&(button, _)| (role_of(button), place(button), button));

    let (bindings, mut actions) = (labels.settings.bindings_in(labels.manifest, device), Vec::new());
    for (button, does) in listed {
        let Some(key) = bindings.keys(device, button.into()).first().map(|key| labels.cap(device, key)) else {
            continue;
        };
        let role = role_of(button);
        match actions.iter_mut().find(|known: &&mut Action| known.role == role && known.does == does) {
            Some(known) => {
                known.buttons.push(button);
                known.keys.push(key);
            }
            // A calculator's 7 is on the key that says so.
            None if case::same(&key, &does) && matches!(button, Button::Own(_)) && role == Role::Play => {}
            None => actions.push(Action { role, buttons: vec![button], keys: vec![key], does }),
        }
    }
    actions
}

/// The second player's keys for the same buttons as the `first` has. A real handheld's are only in its help.
fn second_player(labels: Labels<'_>, device: &Device, first: &[Action]) -> Option<Action> {
    let bindings = labels.settings.bindings_in(labels.manifest, device);
    let key_for =
        |button| Some(labels.cap(device, bindings.keys(device, Control::Seated(Seat::SECOND, button)).first()?));
    let buttons = first.iter().flat_map(|action| &action.buttons).filter(|_| !labels.manifest.is_a_chip());
    let (buttons, keys): (Vec<_>, Vec<_>) = buttons.filter_map(|&button| Some((button, key_for(button)?))).unzip();
    let does = labels.language.text(&message!("handheld-second-player"));
    (!keys.is_empty()).then_some(Action { role: Role::Play, buttons, keys, does })
}

/// During a game it leaves out what would end it.
pub(super) fn view(labels: Labels<'_>, device: &Device, is_in_a_game: bool) -> KeysView {
    let is_shown = |action: &Action| !is_in_a_game || matches!(action.role, Role::Play | Role::Menu);
    let mut shown = actions(labels, device);
    if let Some(second) = second_player(labels, device, &shown) {
        shown.insert(shown.partition_point(|action| action.role <= Role::Play), second);
    }
    let shown = shown.into_iter().filter(is_shown);
    let actions = shown.map(|Action { role, buttons, keys, does }| ActionView {
        buttons,
        keys,
        does,
        starts: role == Role::Start,
        is_aside: role == Role::Aside,
    });
    KeysView { is_a_pad: device.kind() == DeviceKind::Pad, actions: actions.collect() }
}
