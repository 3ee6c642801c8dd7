//! The window, speaker, keyboard and gamepads: the only code that touches devices.

mod app;
mod gamepad;
mod hands;
mod keeper;
mod keyboard;
mod pacer;
mod presenter;
mod session;
mod speaker;
mod window;

use winit::event_loop::{DeviceEvents, EventLoop};

use self::app::App;
use self::gamepad::PadEvent;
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
    let event_loop = connect().map_err(|cause| Fault::new(format!("{cause}. {}", launch.without_a_display)))?;
    // Otherwise every movement of the mouse, anywhere, would wake the program.
    event_loop.listen_device_events(DeviceEvents::Never);
    let proxy = event_loop.create_proxy();
    gamepad::listen(move |event| proxy.send_event(event).is_ok());
    let mut app = App::new(cartridge, session, launch.size, launch.renderer);
    event_loop.run_app(&mut app).map_err(|error| Fault::new(format!("the display was lost: {error}")))?;
    app.outcome
}

fn connect() -> Result<EventLoop<PadEvent>, String> {
    #[cfg(target_os = "linux")]
    check_linux_display()?;
    EventLoop::with_user_event().build().map_err(|error| {
        // winit starts its message with a place in its own source.
        let message = error.to_string();
        let cause = message.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
        format!("there is no display to open a window on ({})", cause.map_or(message.as_str(), |(_, cause)| cause))
    })
}

#[cfg(target_os = "linux")]
fn check_linux_display() -> Result<(), &'static str> {
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    if !wayland && !is_set("DISPLAY") {
        return Err("there is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set");
    }
    // winit would panic without these.
    if xkbcommon_dl::xkbcommon_option().is_none() || !wayland && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
        return Err("a window needs libxkbcommon-x11; on Debian and Ubuntu, install libxkbcommon-x11-0");
    }
    Ok(())
}
