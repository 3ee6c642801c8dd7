//! The window, speaker, keyboard and gamepads: the only code that touches devices.

mod app;
pub(crate) mod gamepad;
mod keyboard;
mod pads;
mod presenter;
mod quitting;
mod rumble;
mod sandbox;
mod speaker;
mod system;
mod wakeup;
mod watcher;
mod window;

use winit::event_loop::{DeviceEvents, EventLoop};

use self::app::App;
#[cfg(windows)]
pub(crate) use self::system::join_the_console;
use self::wakeup::{EVENT_LOOP, Wakeup};
use crate::console::{Bots, Console};
use crate::diagnostics::{Fault, terminal};
use crate::display::{Renderer, Size};
use crate::frontend::Session;
use crate::host::Host;
use crate::language::Language;

const NO_DISPLAY: &str = "there is no display to open a window on";

/// A connection to the window system.
pub(crate) struct Desktop(EventLoop<Wakeup>);

impl Desktop {
    /// Says plainly why not, if that cannot be done.
    pub(crate) fn connect() -> Result<Self, String> {
        let mut builder = EventLoop::with_user_event();
        #[cfg(target_os = "linux")]
        system::choose_a_server(&mut builder, NO_DISPLAY)?;
        builder.build().map(Self).map_err(|error| {
            // winit starts its message with a place in its own source.
            let message = error.to_string();
            let cause = message.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
            format!("{NO_DISPLAY} ({})", cause.map_or(message.as_str(), |(_, cause)| cause))
        })
    }

    /// Plays in a window until that is closed. The console must have been made with [`host`].
    pub(crate) fn play(self, mut console: Console, size: Option<Size>, renderer: Renderer) -> Result<(), Fault> {
        console.running.bots = Bots::ThinkInJobs(console.store.host.jobs.clone());
        // Otherwise every movement of the mouse, anywhere, would wake the program.
        self.0.listen_device_events(DeviceEvents::Never);
        EVENT_LOOP.get_or_init(|| self.0.create_proxy());
        std::thread::spawn(|| gamepad::listen(|event| Wakeup::Pad(event).send(), || ()).map_err(terminal::tell));
        quitting::run(App::new(Session::new(console), size, renderer)?, self.0)
    }
}

/// One that speaks the system's language, whose jobs wake the window,
/// and which tries a stranger's cartridge in another process.
pub(crate) fn host() -> Host {
    let host = Host { language: language(), sandbox: Some(sandbox::SANDBOX), ..Host::desktop(wake) };
    #[cfg(feature = "net")]
    let host = Host { network: Some(std::rc::Rc::new(crate::net::Internet(wake))), ..host };
    host
}

fn language() -> Language {
    sys_locale::get_locales().find_map(|tag| Language::of_tag(&tag)).unwrap_or_default()
}

pub(crate) fn wake() {
    Wakeup::Poll.send();
}
