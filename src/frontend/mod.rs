//! What a window and a page have in common: real time, input from keys, mice, pads and fingers, the picture at a
//! size, and sounds that wait for a device. It touches no device itself.

mod controls;
mod cues;
mod holds;
mod keys;
mod mouse;
mod pacer;
mod pads;
mod screen;
mod session;
mod stick;
mod touch;

pub(crate) use self::controls::Controls;
pub(crate) use self::cues::SharedCues;
pub(crate) use self::keys::key_name;
pub(crate) use self::mouse::MouseButton;
pub(crate) use self::pads::PadControl;
pub(crate) use self::screen::{Screen, Subject, Viewport};
pub(crate) use self::session::Session;
pub(crate) use self::stick::Stick;
pub(crate) use self::touch::{Phase, Touch};
