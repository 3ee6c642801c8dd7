//! What is told of the pads.

use std::path::PathBuf;

use gilrs::MappingSource;

use crate::console::PadStyle;
use crate::diagnostics::terminal::one_line;
use crate::formats::keys::KeyName;
use crate::frontend::PadControl;

#[cfg(target_os = "linux")]
use gilrs::LinuxGamepadExt;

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
    pub(super) node: Option<PathBuf>,
}

impl PadInfo {
    pub(super) fn of(pad: &gilrs::Gamepad<'_>) -> Self {
        Self {
            model: one_line(pad.name()),
            style: PadStyle::of(pad.vendor_id(), pad.name()),
            guid: pad.uuid(),
            has_an_sdl_mapping: pad.mapping_source() == MappingSource::SdlMappings,
            can_rumble: pad.is_ff_supported(),
            node: node(pad),
        }
    }

    pub(crate) fn is(&self, pad: &gilrs_core::Gamepad) -> bool {
        pad.uuid() == self.guid && node(pad) == self.node
    }
}

#[cfg(target_os = "linux")]
pub(super) fn node(pad: &impl LinuxGamepadExt) -> Option<PathBuf> {
    Some(pad.devpath().to_owned())
}

#[cfg(not(target_os = "linux"))]
pub(super) fn node<T>(_: &T) -> Option<PathBuf> {
    None
}
