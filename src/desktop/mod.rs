//! The window, speaker, keyboard and gamepads: the only code that touches devices.

mod app;
mod display_server;
mod gamepad;
mod hands;
mod keeper;
mod keyboard;
mod pacer;
mod presenter;
mod session;
mod speaker;
mod window;

use winit::event_loop::DeviceEvents;

use self::app::App;
use self::session::Session;
use crate::display::{Effects, Renderer, Size};
use crate::{Cartridge, Fault, Setup};

pub(crate) struct Launch<'a> {
    pub(crate) setup: Setup,
    pub(crate) size: Option<Size>,
    pub(crate) renderer: Renderer,
    /// Effects that are off here stay off at the start, whatever the settings say.
    pub(crate) effects: Effects,
    /// What to tell a person who has no display.
    pub(crate) without_a_display: &'a str,
}

/// Plays a cartridge in a window until that is closed.
pub(crate) fn play(cartridge: &Cartridge, launch: Launch<'_>) -> Result<(), Fault> {
    let session = Session::new(cartridge, launch.setup, launch.effects)?;
    let event_loop =
        display_server::connect().map_err(|cause| Fault::new(format!("{cause}. {}", launch.without_a_display)))?;
    // Otherwise every movement of the mouse, anywhere, would wake the program.
    event_loop.listen_device_events(DeviceEvents::Never);
    let proxy = event_loop.create_proxy();
    gamepad::listen(move |event| proxy.send_event(event).is_ok());
    let mut app = App::new(cartridge, session, launch.size, launch.renderer);
    event_loop.run_app(&mut app).map_err(|error| Fault::new(format!("the display was lost: {error}")))?;
    app.outcome
}
