//! Runs the window so that the game is stored, once, however the program comes to end.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;
use std::{mem, process, thread};

use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::WindowId;

use super::app::App;
use super::system;
use super::wakeup::Wakeup;
use crate::diagnostics::Fault;
#[cfg(target_os = "linux")]
use crate::diagnostics::terminal;

/// A program that has been told to end must not stay for ever, even if it is stuck.
const TIME_TO_END: Duration = Duration::from_secs(20);

thread_local! {
    /// Not on the stack, since Xlib tells of a lost display by calling a function with no way back to it.
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
}

pub(super) fn run(app: App, event_loop: EventLoop<Wakeup>) -> Result<(), Fault> {
    system::on_termination(|| {
        Wakeup::Terminated.send();
        thread::sleep(TIME_TO_END);
        process::exit(1)
    })?;
    #[cfg(target_os = "linux")]
    system::on_losing_the_display(&event_loop, || {
        if let Err(fault) = finish_without_the_display() {
            terminal::tell(&fault);
        }
        terminal::tell("the display was lost");
    });
    APP.set(Some(app));
    let mut handler = Handler { outcome: Ok(()) };
    // winit panics at some requests to a display that has gone.
    let ran = panic::catch_unwind(AssertUnwindSafe(|| event_loop.run_app(&mut handler)));
    let outcome = handler.outcome.and(finish_without_the_display());
    let ran = ran.unwrap_or_else(|panic| panic::resume_unwind(panic));
    outcome.and(ran.map_err(|error| Fault::new(format!("the display was lost: {error}"))))
}

fn finish_without_the_display() -> Result<(), Fault> {
    let Some(app) = APP.with(|app| app.try_borrow_mut().ok()?.take()) else { return Ok(()) };
    let (outcome, window) = app.finish();
    mem::forget(window);
    outcome
}

struct Handler {
    outcome: Result<(), Fault>,
}

fn with_the_app(answer: impl FnOnce(&mut App)) {
    APP.with_borrow_mut(|app| app.as_mut().map(answer));
}

impl ApplicationHandler<Wakeup> for Handler {
    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        with_the_app(|app| app.new_events(event_loop, cause));
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        with_the_app(|app| app.resumed(event_loop));
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        with_the_app(|app| app.window_event(event_loop, id, event));
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, wakeup: Wakeup) {
        with_the_app(|app| app.user_event(event_loop, wakeup));
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        with_the_app(|app| app.about_to_wait(event_loop));
    }

    /// After Cmd+Q or a logout on macOS, the process ends as soon as this returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The window goes here too, since a surface must not outlive the connection to the display.
        if let Some((outcome, _window)) = APP.take().map(App::finish) {
            self.outcome = outcome;
        }
    }
}
