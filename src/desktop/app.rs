//! Answers the window system's events.

use std::mem;
use std::path::PathBuf;

use winit::application::ApplicationHandler;
use winit::event::{Ime, MouseScrollDelta, StartCause, TouchPhase, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::{UserAttentionType, WindowId};

use super::gamepad::PadAction;
use super::keyboard::{self, Keyboard};
use super::pads::Pads;
use super::speaker::Speaker;
use super::wakeup::Wakeup;
use super::watcher::Watcher;
use super::window::HandheldWindow;
use crate::cartridge::Origin;
use crate::console::{Console, Keystroke};
use crate::diagnostics::Fault;
use crate::display::{Renderer, Size};
use crate::frontend::{Controls, MouseButton, Phase, Session, Touch};
use crate::host::Disk;

const PIXELS_TO_A_LINE: f32 = 40.0;

pub(super) struct App {
    session: Session,
    size: Option<Size>,
    renderer: Renderer,
    window: Option<HandheldWindow>,
    controls: Controls,
    keyboard: Keyboard,
    pads: Pads,
    speaker: Speaker,
    watcher: Option<(PathBuf, Watcher)>,
    /// The running game's, when the watcher was last brought up to date.
    generation: Option<u32>,
    outcome: Result<(), Fault>,
}

impl App {
    pub(super) fn new(session: Session, size: Option<Size>, renderer: Renderer) -> Result<Self, Fault> {
        let mut app = Self {
            speaker: Speaker::new(session.cues.clone()),
            session,
            size,
            renderer,
            window: None,
            controls: Controls::default(),
            keyboard: Keyboard::default(),
            pads: Pads::default(),
            watcher: None,
            generation: None,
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
            self.pads.rumble(&self.controls);
        }
        if mem::take(&mut self.session.console.online.wants_attention) {
            let unwatched = self.window.iter().map(HandheldWindow::handle).filter(|window| !window.has_focus());
            unwatched.for_each(|window| window.request_user_attention(Some(UserAttentionType::Informational)));
        }
        self.speaker.want(self.session.wants_a_speaker);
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
                self.keyboard.answer((&event, is_synthetic), controls, session, &window.system)
            }
            WindowEvent::Ime(Ime::Preedit(text, _)) => session.console.strike(Keystroke::Composing(text)),
            WindowEvent::Ime(Ime::Commit(text)) => session.console.strike(Keystroke::Text(text)),
            WindowEvent::ModifiersChanged(modifiers) => self.keyboard.modifiers = modifiers.state(),
            // X11 moves the mouse with the first finger, which would point at all that a drag passes over.
            WindowEvent::CursorMoved { .. } if controls.is_touched() => {}
            WindowEvent::CursorMoved { position, .. } => {
                window.notice_the_mouse(true);
                controls.mouse.move_to(Some((position.x as i32, position.y as i32)), session, &window.screen)
            }
            WindowEvent::CursorLeft { .. } => controls.mouse.move_to(None, session, &window.screen),
            WindowEvent::MouseInput { button, state, .. } if let Some(button) = known_button(button) => {
                controls.click(button, state.is_pressed(), session, &window.screen)
            }
            WindowEvent::MouseWheel { delta, .. } => {
                let lines_up = match delta {
                    MouseScrollDelta::LineDelta(_, lines) => lines.clamp(-1.0, 1.0),
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_TO_A_LINE,
                };
                controls.mouse.turn_the_wheel(-lines_up, session);
            }
            WindowEvent::Touch(touch) => controls.touch(finger(touch), session, &mut window.screen),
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
                self.pads.answer(event, &mut self.controls, &mut self.session);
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
        self.controls.do_what_is_due(&mut self.session, &mut window.screen);
        if std::mem::take(&mut self.session.console.phones.was_used) {
            window.system.keep_the_screen_on();
        }
        window.show_hand(self.controls.mouse.is_on_a_button());
        window.take_text(self.session.console.menus.is_typing());
        let outcome = window.draw(&mut self.session);
        let waking =
            self.session.plan_waking().into_iter().chain(window.wakes_at()).chain(self.controls.wakes_at()).min();
        event_loop.set_control_flow(waking.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        self.stop_on_fault(event_loop, outcome);
    }
}

fn known_button(button: winit::event::MouseButton) -> Option<MouseButton> {
    use winit::event::MouseButton::{Back, Forward, Left, Middle, Other, Right};
    match button {
        Left => Some(MouseButton::Left),
        Middle => Some(MouseButton::Middle),
        Right => Some(MouseButton::Right),
        Back => Some(MouseButton::Back),
        Forward => Some(MouseButton::Forward),
        Other(_) => None,
    }
}

fn finger(winit::event::Touch { id, phase, location, .. }: winit::event::Touch) -> Touch {
    let phase = match phase {
        TouchPhase::Started => Phase::Down,
        TouchPhase::Moved => Phase::Moved,
        TouchPhase::Ended => Phase::Up,
        TouchPhase::Cancelled => Phase::Cancelled,
    };
    Touch { finger: id, phase, at: (location.x as i32, location.y as i32) }
}
