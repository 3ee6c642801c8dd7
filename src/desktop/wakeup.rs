//! How other threads wake the window. A process can have only one event loop, so there is one way to it.

use std::sync::OnceLock;

use winit::event_loop::EventLoopProxy;

use super::gamepad::PadEvent;

pub(super) static EVENT_LOOP: OnceLock<EventLoopProxy<Wakeup>> = OnceLock::new();

pub(crate) enum Wakeup {
    Pad(PadEvent),
    FilesChanged,
    /// A job has ended, or the board has something to tell.
    Poll,
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    Hidden(bool),
    /// The system is ending the program, and nobody can be asked anything.
    Terminated,
}

impl Wakeup {
    /// Says whether there is a window to wake.
    pub(super) fn send(self) -> bool {
        EVENT_LOOP.get().is_some_and(|proxy| proxy.send_event(self).is_ok())
    }
}
