//! Answers the window system's events.

use std::mem;
use std::path::PathBuf;

use winit::application::ApplicationHandler;
use winit::event::{Ime, MouseScrollDelta, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use super::controls::Controls;
use super::gamepad::PadAction;
use super::keyboard;
use super::session::Session;
use super::wakeup::Wakeup;
use super::watcher::Watcher;
use super::window::HandheldWindow;
use crate::cartridge::Origin;
use crate::console::{Console, Keystroke};
use crate::diagnostics::Fault;
use crate::display::{Renderer, Size};
use crate::host::Disk;

const PIXELS_TO_A_LINE: f32 = 40.0;

pub(super) struct App {
    session: Session,
    size: Option<Size>,
    renderer: Renderer,
    window: Option<HandheldWindow>,
    controls: Controls,
    watcher: Option<(PathBuf, Watcher)>,
    /// The running game's, when the watcher was last brought up to date.
    generation: Option<u32>,
    /// Lines of the wheel that do not yet make a whole one.
    wheel: f32,
    outcome: Result<(), Fault>,
}

impl App {
    pub(super) fn new(session: Session, size: Option<Size>, renderer: Renderer) -> Result<Self, Fault> {
        let mut app = Self {
            session,
            size,
            renderer,
            window: None,
            controls: Controls::default(),
            watcher: None,
            generation: None,
            wheel: 0.0,
            outcome: Ok(()),
        };
        app.watch().map(|()| app)
    }

    /// Stores all that is not yet stored, waits until it is written, and says how it all went.
    /// The window is given back, since closing it needs a display that may have gone.
    pub(super) fn finish(mut self) -> (Result<(), Fault>, Option<HandheldWindow>) {
        self.window.iter_mut().for_each(|window| window.remember_size(&mut self.session.console));
        let Console { saves, running, .. } = &mut self.session.console;
        saves.save_everything(running);
        (self.outcome.and(saves.finish(&running.game)), self.window)
    }

    /// Follows the cartridge that the console watches, whenever it has loaded another.
    fn watch(&mut self) -> Result<(), Fault> {
        let running = &self.session.console.running;
        let path = running.watched.as_ref().and_then(Origin::path);
        if self.generation.replace(running.generation) != Some(running.generation)
            && path != self.watcher.as_ref().map(|(watched, _)| watched.as_path())
        {
            self.watcher = path.map(|path| Ok((path.to_owned(), Watcher::start(path)?))).transpose()?;
        }
        Ok(())
    }

    fn follow_the_console(&mut self, event_loop: &ActiveEventLoop) {
        if self.session.console.wants_to_quit {
            event_loop.exit();
        }
        self.watch().unwrap_or_else(|fault| self.session.console.refuse_a_cartridge(fault));
        if mem::take(&mut self.session.wants_a_rumble) {
            self.controls.rumble();
        }
    }

    fn hide(&mut self, is_hidden: bool) {
        self.session.is_hidden = is_hidden;
        match &mut self.window {
            _ if is_hidden => self.controls.release_everything(&mut self.session),
            Some(window) => window.invalidate(),
            None => {}
        }
    }

    fn stop_on_fault(&mut self, event_loop: &ActiveEventLoop, outcome: Result<(), Fault>) {
        if outcome.is_err() && self.outcome.is_ok() {
            self.outcome = outcome;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Wakeup> for App {
    /// Ticks that were slept through must run before new input, or it would land in the past.
    fn new_events(&mut self, _: &ActiveEventLoop, _: StartCause) {
        if self.window.is_some() {
            self.session.do_what_is_due();
        }
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_none() {
            let opened = HandheldWindow::open(event_loop, &self.session, self.size, self.renderer).map(|window| {
                #[cfg(target_os = "linux")]
                super::system::on_being_hidden(window.handle(), |is_hidden| _ = Wakeup::Hidden(is_hidden).send());
                self.session.console.devices.set_keyboard(keyboard::letters(&window.system));
                self.window = Some(window);
            });
            self.stop_on_fault(event_loop, opened);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        let (Some(window), controls, session) = (&mut self.window, &mut self.controls, &mut self.session) else {
            return;
        };
        match event {
            WindowEvent::Resized(_) => window.notice_a_new_size(),
            WindowEvent::RedrawRequested => window.invalidate(),
            // Of several files that are dropped together, the first is meant.
            WindowEvent::DroppedFile(path) => session.console.start(Disk::origin(path)),
            // The GPU may have a window of its own inside ours, which needs nothing but redrawing.
            _ if window.handle().id() != id => {}
            WindowEvent::CloseRequested => session.console.quit_at_once(),
            WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                window.notice_the_mouse(false);
                controls.key(&event, is_synthetic, session, &window.system)
            }
            WindowEvent::Ime(Ime::Preedit(text, _)) => session.console.strike(Keystroke::Composing(text)),
            WindowEvent::Ime(Ime::Commit(text)) => session.console.strike(Keystroke::Text(text)),
            WindowEvent::ModifiersChanged(modifiers) => controls.modifiers = modifiers.state(),
            WindowEvent::CursorMoved { position, .. } => {
                window.notice_the_mouse(true);
                controls.move_cursor(Some((position.x as i32, position.y as i32)), session, window)
            }
            WindowEvent::CursorLeft { .. } => controls.move_cursor(None, session, window),
            WindowEvent::MouseInput { button, state, .. } => {
                controls.click(button, state.is_pressed(), session, window)
            }
            WindowEvent::MouseWheel { delta, .. } => {
                self.wheel += match delta {
                    MouseScrollDelta::LineDelta(_, lines) => lines.clamp(-1.0, 1.0),
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_TO_A_LINE,
                };
                if self.wheel.abs() >= 1.0 {
                    session.scroll(mem::take(&mut self.wheel) < 0.0);
                }
            }
            WindowEvent::Occluded(is_hidden) => self.hide(is_hidden),
            WindowEvent::Focused(is_focused) => {
                if is_focused {
                    session.console.devices.set_keyboard(keyboard::letters(&window.system));
                }
                controls.focus(is_focused, session)
            }
            _ => {}
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, wakeup: Wakeup) {
        match wakeup {
            Wakeup::Pad(event) => {
                if let Some(window) = &mut self.window {
                    window.notice_the_mouse(false);
                    // Screen savers watch only the keyboard and the mouse.
                    if matches!(event.action, PadAction::Hold(..)) && self.controls.listens_to_the_pads() {
                        window.system.keep_the_screen_on();
                    }
                }
                self.controls.pad(event, &mut self.session);
            }
            Wakeup::Hidden(is_hidden) => self.hide(is_hidden),
            Wakeup::Terminated => event_loop.exit(),
            // Waking was all that it needed.
            Wakeup::Poll => {}
            Wakeup::FilesChanged => self.session.notice_a_change(),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_none() || event_loop.exiting() {
            return;
        }
        self.session.do_what_is_due();
        self.follow_the_console(event_loop);
        let Some(window) = &mut self.window else { return };
        window.take_text(self.session.console.menus.is_typing());
        let outcome = window.draw(&mut self.session);
        let waking = self.session.plan_waking().into_iter().chain(window.wakes_at()).min();
        event_loop.set_control_flow(waking.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        self.stop_on_fault(event_loop, outcome);
    }
}
