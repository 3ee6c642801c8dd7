//! The window, speaker, keyboard and gamepads: the only code that touches devices.

mod app;
mod controls;
mod display_server;
mod gamepad;
mod hands;
mod keeper;
mod keyboard;
mod pacer;
mod presenter;
mod probe;
mod session;
mod speaker;
mod watcher;
mod window;

use winit::event_loop::DeviceEvents;

use self::app::{App, News};
use self::session::Session;
use crate::cartridge::Origin;
use crate::display::{Effects, Renderer, Size};
use crate::{Fault, Setup};

pub(crate) struct Launch<'a> {
    pub(crate) setup: Setup,
    pub(crate) size: Option<Size>,
    pub(crate) renderer: Renderer,
    /// Effects that are off here stay off at the start, whatever the settings say.
    pub(crate) effects: Effects,
    /// Whether to load the cartridge again whenever its files change.
    pub(crate) is_watching: bool,
    /// Why some other cartridge does not load, to be shown at the start.
    pub(crate) notice: Option<Fault>,
    /// What to tell a person who has no display.
    pub(crate) without_a_display: &'a str,
}

/// Plays a cartridge in a window until that is closed.
pub(crate) fn play(origin: Origin, launch: Launch<'_>) -> Result<(), Fault> {
    let mut session = Session::new(origin, launch.setup, launch.effects, launch.is_watching)?;
    crate::watchdog::disarm();
    launch.notice.into_iter().for_each(|fault| session.refuse(fault));
    let event_loop =
        display_server::connect().map_err(|cause| Fault::new(format!("{cause}. {}", launch.without_a_display)))?;
    // Otherwise every movement of the mouse, anywhere, would wake the program.
    event_loop.listen_device_events(DeviceEvents::Never);
    let proxy = event_loop.create_proxy();
    gamepad::listen(move |event| proxy.send_event(News::Pad(event)).is_ok());
    let mut app = App::new(session, launch.size, launch.renderer, event_loop.create_proxy())?;
    event_loop.run_app(&mut app).map_err(|error| Fault::new(format!("the display was lost: {error}")))?;
    app.outcome
}
