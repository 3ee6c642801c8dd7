//! When the strip of keys shows: with each cartridge and kind of device, until its keys have been used.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::bindings::DeviceKind;
use super::devices::Devices;
use super::labels::Labels;
use super::legend::{self, Role};
use crate::display::overlay::KeysView;
use crate::language::Language;
use crate::machine::{Button, Status};

/// One who plays with the mouse, or never needs some button, must be rid of the strip too.
const PRESSES_TO_LEARN: u32 = 60;

/// All that the strip is made from, but for the cartridge: the devices' revision, the language,
/// and whether a game is on.
type Source = (u32, Language, bool);

#[derive(Default)]
pub(crate) struct KeyHints {
    learning: BTreeMap<DeviceKind, Progress>,
    /// By F1, until it is pressed again.
    is_pinned: bool,
    /// It outlasts the strip, so that the glass does not change size in the middle of a game.
    keeps_its_room: bool,
    made: RefCell<Option<(Source, Arc<KeysView>)>>,
}

#[derive(Default)]
struct Progress {
    used: BTreeSet<Button>,
    presses: u32,
}

impl KeyHints {
    pub(crate) fn for_one_who_knows(known: &BTreeSet<DeviceKind>) -> Self {
        let unknown = [DeviceKind::Keyboard, DeviceKind::Pad].into_iter().filter(|kind| !known.contains(kind));
        Self { learning: unknown.map(|kind| (kind, Progress::default())).collect(), ..Self::default() }
    }

    pub(crate) fn are_shown(&self, devices: &Devices) -> bool {
        self.is_pinned || !self.learning.is_empty() && self.learning.contains_key(&devices.in_use().kind())
    }

    pub(crate) fn is_pinned(&self) -> bool {
        self.is_pinned
    }

    pub(crate) fn need_room(&self, devices: &Devices) -> bool {
        self.keeps_its_room || self.are_shown(devices)
    }

    /// Call after every tick.
    pub(crate) fn hold_the_room(&mut self, devices: &Devices, is_in_a_game: bool) {
        self.keeps_its_room = is_in_a_game && self.need_room(devices);
    }

    pub(crate) fn show_until_used(&mut self, devices: &Devices) {
        self.learning.insert(devices.in_use().kind(), Progress::default());
    }

    /// Gives the kind of device if that was being learned, since one who puts the keys away knows them.
    pub(crate) fn toggle(&mut self, devices: &Devices) -> Option<DeviceKind> {
        (self.is_pinned, self.keeps_its_room) = (!self.are_shown(devices), false);
        self.learning.remove_entry(&devices.in_use().kind()).map(|(kind, _)| kind)
    }

    /// Counts a press in the game, or with `None` a click. Gives the kind of device once that has been learned.
    pub(crate) fn count(&mut self, button: Option<Button>, labels: Labels<'_>, status: Status) -> Option<DeviceKind> {
        let device = labels.devices.in_use();
        let progress = self.learning.get_mut(&device.kind())?;
        progress.presses += 1;
        // What is pressed on a clock or a title teaches nothing.
        progress.used.extend(button.filter(|_| status.is_under_way()));
        let actions = legend::actions(labels, device);
        let is_used = |action: &legend::Action| action.buttons.iter().any(|button| progress.used.contains(button));
        let of = |role: Role| actions.iter().filter(move |action| action.role == role);
        // A chip never says whether a game is on, so there one must have been started.
        let has_begun = !labels.manifest.is_a_chip() || of(Role::Start).count() == 0 || of(Role::Start).any(is_used);
        let is_learned = has_begun && status.is_under_way() && of(Role::Play).all(is_used);
        (is_learned || progress.presses >= PRESSES_TO_LEARN).then(|| {
            self.learning.remove(&device.kind());
            device.kind()
        })
    }

    /// It is made again only when it would differ.
    pub(crate) fn view(&self, labels: Labels<'_>, status: Status) -> Option<Arc<KeysView>> {
        if !self.are_shown(labels.devices) {
            return None;
        }
        let device = labels.devices.in_use();
        let used = self.learning.get(&device.kind()).into_iter().flat_map(|progress| &progress.used);
        let has_begun = !labels.manifest.is_a_chip() || used.into_iter().any(|&it| legend::role_of(it) == Role::Start);
        let source = (labels.devices.revision(), labels.language, status.is_under_way() && has_begun);
        let mut made = self.made.borrow_mut();
        made.take_if(|(old, _)| *old != source);
        Some(Arc::clone(&made.get_or_insert_with(|| (source, legend::view(labels, device, source.2).into())).1))
    }
}
