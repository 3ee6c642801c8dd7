//! Gamepads through gilrs, which honours `SDL_GAMECONTROLLERCONFIG`.

mod reading;
mod sdl;
mod style;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

#[cfg(target_os = "linux")]
use gilrs::LinuxGamepadExt;
use gilrs::{Axis, Event, EventType, GamepadId, Gilrs, GilrsBuilder, MappingSource};

use self::reading::Pad;
use crate::console::PadStyle;
use crate::diagnostics::Fault;
use crate::diagnostics::terminal::one_line;
use crate::formats::keys::KeyName;

/// On Linux gilrs tells of only the first of several pads that come or go together, and keeps the rest until the next
/// change. So this long after each change, the pads are counted afresh.
const TIME_TO_RECOUNT: Duration = Duration::from_millis(200);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PadControl {
    Button(gilrs::Button),
    /// One that the pad's mapping does not name, by the system's number for it.
    Unmapped(u32),
    Stick,
    /// One axis of a D-pad that reports as two.
    Hat(Axis),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum PadAction {
    /// It was there at the start.
    Found(PadInfo),
    Plug(PadInfo),
    Hold(PadControl, KeyName),
    Release(PadControl),
    Unplug,
}

#[derive(Debug)]
pub(crate) struct PadEvent {
    pub(crate) pad: usize,
    pub(crate) action: PadAction,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct PadInfo {
    pub(crate) model: String,
    pub(crate) style: PadStyle,
    pub(crate) guid: [u8; 16],
    pub(crate) has_an_sdl_mapping: bool,
    pub(crate) can_rumble: bool,
    /// Tells two of one model apart, where the system has such a thing.
    node: Option<PathBuf>,
}

impl PadInfo {
    fn of(pad: &gilrs::Gamepad<'_>) -> Self {
        Self {
            model: one_line(pad.name()),
            style: style::of(pad.vendor_id(), pad.name()),
            guid: pad.uuid(),
            has_an_sdl_mapping: pad.mapping_source() == MappingSource::SdlMappings,
            can_rumble: pad.is_ff_supported(),
            node: node(pad),
        }
    }

    pub(super) fn is(&self, pad: &gilrs_core::Gamepad) -> bool {
        pad.uuid() == self.guid && node(pad) == self.node
    }
}

#[cfg(target_os = "linux")]
fn node(pad: &impl LinuxGamepadExt) -> Option<PathBuf> {
    Some(pad.devpath().to_owned())
}

#[cfg(not(target_os = "linux"))]
fn node<T>(_: &T) -> Option<PathBuf> {
    None
}

/// Reports the pads that are there, calls `ready`, then sleeps between events until `send` says
/// that nobody listens.
pub(crate) fn listen(mut send: impl FnMut(PadEvent) -> bool, ready: impl FnOnce()) -> Result<(), Fault> {
    let (mut gilrs, mut pads) = (open()?, Pads::default());
    for event in pads.follow(&gilrs, PadAction::Found) {
        send(event);
    }
    ready();
    let mut recount_at: Option<Instant> = None;
    loop {
        let patience = recount_at.map(|at| at.saturating_duration_since(Instant::now()));
        let (events, has_changed) = match gilrs.next_event_blocking(patience) {
            Some(Event { event: EventType::Connected | EventType::Disconnected, .. }) => {
                (pads.follow(&gilrs, PadAction::Plug), true)
            }
            Some(event) => (Vec::from_iter(pads.translate(&gilrs, event)), false),
            None if recount_at.take_if(|at| *at <= Instant::now()).is_none() => continue,
            None => {
                let Some(fresh) = open().ok().filter(|fresh| nodes(fresh) != nodes(&gilrs)) else { continue };
                gilrs = fresh;
                (pads.follow(&gilrs, PadAction::Plug), true)
            }
        };
        if has_changed && cfg!(target_os = "linux") {
            recount_at = Some(Instant::now() + TIME_TO_RECOUNT);
        }
        if !events.into_iter().all(&mut send) {
            return Ok(());
        }
    }
}

fn open() -> Result<Gilrs, Fault> {
    // Its dead zone would take one end of a half axis for no press at all.
    let built = GilrsBuilder::new().with_force_feedback(false).with_default_filters(false).build();
    built.map_err(|error| Fault::new(format!("gamepads are not available ({error})")))
}

fn nodes(gilrs: &Gilrs) -> BTreeMap<Option<PathBuf>, [u8; 16]> {
    gilrs.gamepads().map(|(_, pad)| (node(&pad), pad.uuid())).collect()
}

/// By a number that a pad keeps for as long as it is plugged in, though gilrs's for it may change.
#[derive(Default)]
struct Pads(BTreeMap<usize, (GamepadId, PadInfo, Pad)>);

impl Pads {
    /// Tells of those that have gone, and of those that have come.
    fn follow(&mut self, gilrs: &Gilrs, arrival: fn(PadInfo) -> PadAction) -> Vec<PadEvent> {
        let there = gilrs.gamepads().filter(|(_, pad)| !sdl::is_ignored(pad));
        let mut new = Vec::from_iter(there.map(|(id, pad)| (id, PadInfo::of(&pad))));
        let gone = self.0.extract_if(.., |_, (id, info, _)| {
            let same = new.iter().position(|(now, found)| found == info && (info.node.is_some() || now == id));
            same.map(|same| *id = new.remove(same).0).is_none()
        });
        let mut events = Vec::from_iter(gone.map(|(pad, _)| PadEvent { pad, action: PadAction::Unplug }));
        for (id, info) in new {
            let pad = (0..).take_while(|number| self.0.contains_key(number)).count();
            self.0.insert(pad, (id, info.clone(), Pad::new(&gilrs.gamepad(id))));
            events.push(PadEvent { pad, action: arrival(info) });
        }
        events
    }

    fn translate(&mut self, gilrs: &Gilrs, event: Event) -> Option<PadEvent> {
        let (&pad, (.., state)) = self.0.iter_mut().find(|(_, (id, ..))| *id == event.id)?;
        Some(PadEvent { pad, action: state.translate(&gilrs.gamepad(event.id), event.event)? })
    }
}
