//! Gamepads through gilrs, which honours `SDL_GAMECONTROLLERCONFIG`.

mod events;
mod reading;
mod sdl;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use gilrs::{Event, EventType, GamepadId, Gilrs, GilrsBuilder};

use self::events::node;
pub(crate) use self::events::{PadAction, PadEvent, PadInfo};
use self::reading::Pad;
use crate::diagnostics::Fault;

/// On Linux gilrs tells of only the first of several pads that come or go together, and keeps the rest until the next
/// change. So this long after each change, the pads are counted afresh.
const TIME_TO_RECOUNT: Duration = Duration::from_millis(200);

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
        let timeout = recount_at.map(|at| at.saturating_duration_since(Instant::now()));
        let (events, has_changed) = match gilrs.next_event_blocking(timeout) {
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
