//! The window, speaker, keyboard and gamepads: the only code that touches devices.

mod app;
mod controls;
mod display_server;
pub(crate) mod gamepad;
mod holds;
mod keyboard;
mod pacer;
mod presenter;
mod probe;
mod quitting;
mod rumble;
mod seats;
mod session;
mod speaker;
mod system;
mod visibility;
mod watcher;
mod window;

use std::sync::{Arc, OnceLock};

use winit::event_loop::{DeviceEvents, EventLoopProxy};

use self::app::{App, News};
use self::session::Session;
pub(crate) use self::session::time_of_day;
use crate::console::store::Store;
use crate::console::{Board, Bots, Console};
use crate::diagnostics::{Fault, terminal};
use crate::display::{Renderer, Size};
use crate::host::Host;

pub(crate) struct Launch<'a> {
    pub(crate) size: Option<Size>,
    pub(crate) renderer: Renderer,
    /// The serial port of a light-up board.
    pub(crate) board: Option<&'a str>,
    /// What to tell a person who has no display.
    pub(crate) without_a_display: &'a str,
}

/// Plays in a window until that is closed. `begin` is called once there is a display to play on.
pub(crate) fn play(
    launch: &Launch<'_>,
    switch_on: impl FnOnce(Store) -> Result<Console, Fault>,
    begin: impl FnOnce(&mut Console) -> Result<(), Fault>,
) -> Result<(), Fault> {
    // A cartridge's fault matters more than a missing display, so the store comes before the window.
    let waker = Arc::new(OnceLock::<EventLoopProxy<News>>::new());
    let wake = {
        let waker = Arc::clone(&waker);
        move || waker.get().into_iter().for_each(|proxy| drop(proxy.send_event(News::Wake)))
    };
    let host = Host { sandbox: Some(probe::SANDBOX), ..Host::desktop(wake.clone()) };
    let mut console = switch_on(Store::open(host.clone()))?;
    console.running.bots = Bots::ThinkInJobs(host.jobs);
    console.board = launch.board.map_or(Ok(Board::default()), |port| Board::open(port, &console.running.game, wake))?;
    crate::limits::watchdog::disarm();
    let event_loop =
        display_server::connect().map_err(|cause| Fault::new(format!("{cause}. {}", launch.without_a_display)))?;
    begin(&mut console)?;
    // Otherwise every movement of the mouse, anywhere, would wake the program.
    event_loop.listen_device_events(DeviceEvents::Never);
    let proxy = waker.get_or_init(|| event_loop.create_proxy()).clone();
    std::thread::spawn(move || {
        if let Err(fault) = gamepad::listen(|event| proxy.send_event(News::Pad(event)).is_ok(), || ()) {
            terminal::tell(&fault);
        }
    });
    let app = App::new(Session::new(console), launch.size, launch.renderer, event_loop.create_proxy())?;
    quitting::run(app, event_loop)
}
