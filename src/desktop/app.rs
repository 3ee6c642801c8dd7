//! Answers the window system's events.

use std::path::PathBuf;
use std::{mem, thread};

use winit::application::ApplicationHandler;
use winit::event::{MouseButton, MouseScrollDelta, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::window::WindowId;

use super::controls::Controls;
use super::gamepad::PadEvent;
use super::probe;
use super::session::Session;
use super::watcher::Watcher;
use super::window::HandheldWindow;
use crate::Fault;
use crate::cartridge::Origin;
use crate::display::{Renderer, Size};

/// What other threads wake the window with.
pub(super) enum News {
    Pad(PadEvent),
    FilesChanged,
    /// How a dropped cartridge fared in its trial.
    Tried(PathBuf, Result<(), Fault>),
}

pub(super) struct App {
    session: Session,
    size: Option<Size>,
    renderer: Renderer,
    window: Option<HandheldWindow>,
    controls: Controls,
    proxy: EventLoopProxy<News>,
    watcher: Option<Watcher>,
    is_trying_one: bool,
    pub(super) outcome: Result<(), Fault>,
}

impl App {
    pub(super) fn new(
        session: Session,
        size: Option<Size>,
        renderer: Renderer,
        proxy: EventLoopProxy<News>,
    ) -> Result<Self, Fault> {
        let mut app = Self {
            session,
            size,
            renderer,
            window: None,
            controls: Controls::default(),
            proxy,
            watcher: None,
            is_trying_one: false,
            outcome: Ok(()),
        };
        app.watch().map(|()| app)
    }

    fn watch(&mut self) -> Result<(), Fault> {
        if let Some(Origin::Path(path)) = self.session.slot.watched() {
            let proxy = self.proxy.clone();
            self.watcher = Some(Watcher::start(path, move || drop(proxy.send_event(News::FilesChanged)))?);
        }
        Ok(())
    }

    fn insert(&mut self, path: PathBuf) {
        if self.session.insert(Origin::Path(path))
            && let Err(fault) = self.watch()
        {
            self.session.refuse(fault);
        }
    }

    fn stop_on_fault(&mut self, event_loop: &ActiveEventLoop, outcome: Result<(), Fault>) {
        if outcome.is_err() && self.outcome.is_ok() {
            self.outcome = outcome;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<News> for App {
    /// Ticks that were slept through must run before new input, or it would land in the past.
    fn new_events(&mut self, _: &ActiveEventLoop, _: StartCause) {
        if self.window.is_some() {
            self.session.do_what_is_due();
        }
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_none() {
            let opened = HandheldWindow::open(event_loop, &self.session, self.size, self.renderer).map(|window| {
                self.window = Some(window);
                self.session.begin();
            });
            self.stop_on_fault(event_loop, opened);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        let (Some(window), controls, session) = (&mut self.window, &mut self.controls, &mut self.session) else {
            return;
        };
        match event {
            WindowEvent::Resized(_) | WindowEvent::RedrawRequested => window.invalidate(),
            // Of several files that are dropped together, the first is meant.
            WindowEvent::DroppedFile(path) if !mem::replace(&mut self.is_trying_one, true) => {
                let proxy = self.proxy.clone();
                thread::spawn(move || drop(proxy.send_event(News::Tried(path.clone(), probe::try_out(&path)))));
            }
            // The GPU may have a window of its own inside ours, which needs nothing but redrawing.
            _ if window.id() != id => {}
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                controls.key(&event, is_synthetic, session, event_loop)
            }
            WindowEvent::ModifiersChanged(modifiers) => controls.modifiers = modifiers.state(),
            WindowEvent::CursorMoved { position, .. } => {
                controls.move_cursor(Some((position.x as i32, position.y as i32)), session, window)
            }
            WindowEvent::CursorLeft { .. } => controls.move_cursor(None, session, window),
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => controls.click(state, session, window),
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, lines), .. } if lines != 0.0 => {
                session.scroll(lines < 0.0)
            }
            WindowEvent::Focused(is_focused) => controls.focus(is_focused, session),
            _ => {}
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, news: News) {
        match news {
            News::Pad(event) => self.controls.pad(event, &mut self.session),
            News::Tried(path, outcome) => {
                self.is_trying_one = false;
                match outcome {
                    Ok(()) => self.insert(path),
                    Err(fault) => self.session.refuse(fault),
                }
            }
            News::FilesChanged => self.session.notice_a_change(),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(window) = self.window.as_mut().filter(|_| !event_loop.exiting()) {
            self.session.do_what_is_due();
            let outcome = window.draw(&self.session);
            self.stop_on_fault(event_loop, outcome);
            event_loop.set_control_flow(self.session.plan_waking().map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // A surface must not outlive the connection to the display.
        self.window = None;
    }
}
