//! Passes on what the gamepads do, and shakes them.

use std::collections::BTreeMap;

use super::gamepad::{PadAction, PadEvent, PadInfo};
use super::rumble::Rumbler;
use crate::frontend::{Controls, Session};

#[derive(Default)]
pub(super) struct Pads {
    plugged: BTreeMap<usize, PadInfo>,
    rumbler: Option<Rumbler>,
}

impl Pads {
    pub(super) fn answer(
        &mut self,
        PadEvent { pad, action }: PadEvent,
        controls: &mut Controls,
        session: &mut Session,
    ) {
        let is_news = matches!(action, PadAction::Plug(_));
        match action {
            PadAction::Hold(control, name) => return controls.work_a_pad(pad, control, Some(name), session),
            PadAction::Release(control) => return controls.work_a_pad(pad, control, None, session),
            PadAction::Found(info) | PadAction::Plug(info) => {
                controls.pads.plug(pad, (&info.model, info.style), is_news, &mut session.console);
                self.plugged.insert(pad, info);
            }
            PadAction::Unplug => {
                controls.unplug(pad, session);
                self.plugged.remove(&pad);
            }
        }
        self.rumbler = None;
    }

    /// Shakes those that are being played with.
    pub(super) fn rumble(&mut self, controls: &Controls) {
        let shaken = self.plugged.iter().filter(|&(&pad, info)| info.can_rumble && controls.is_seated(pad));
        let pads = Vec::from_iter(shaken.map(|(_, info)| info.clone()));
        if !pads.is_empty() {
            self.rumbler.get_or_insert_with(Rumbler::new).shake(pads);
        }
    }
}
