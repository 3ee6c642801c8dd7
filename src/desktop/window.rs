//! The window, and the picture that fills it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{CursorIcon, Fullscreen, Window};

use super::presenter::Presenter;
use super::system::System;
use crate::console::Console;
use crate::console::store::Setting;
use crate::diagnostics::Fault;
use crate::display::{Density, Renderer, Size, inspector_width};
use crate::frontend::{Screen, Session, Subject, Viewport};

/// The rest of the monitor is left for the title bar and the desktop's panels.
const SHARE_OF_MONITOR: f64 = 0.88;
/// A size is remembered once the edge has been still for this long.
const TIME_TO_SETTLE: Duration = Duration::from_millis(500);
/// Buttons and menus are drawn when they are first seen, which leaves freed memory behind too.
const TIME_BETWEEN_TRIMS: Duration = Duration::from_secs(5);

pub(super) struct HandheldWindow {
    /// Away only while it presents, and after it has failed.
    presenter: Option<Presenter>,
    /// It may use the window's connection, so it is dropped first.
    pub(super) system: System,
    window: Arc<Window>,
    size: PhysicalSize<u32>,
    /// A size from the command line is kept for every cartridge, and is not remembered.
    has_a_chosen_size: bool,
    /// What the program last asked for; any other size is the person's.
    asked_for: PhysicalSize<u32>,
    settles_at: Option<Instant>,
    /// When freed memory was last given back.
    trimmed_at: Instant,
    subject: Subject,
    /// What was added to the width for the inspector.
    widened_by: u32,
    pub(super) screen: Screen,
    shows_a_hand: bool,
    shows_the_pointer: bool,
    takes_text: bool,
}

impl HandheldWindow {
    pub(super) fn open(
        event_loop: &ActiveEventLoop,
        session: &Session,
        size: Option<Size>,
        renderer: Renderer,
    ) -> Result<Self, Fault> {
        let subject = Subject::of(session);
        let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let inner_size = size.map_or_else(|| opening_size(&session.console, monitor), physical);
        let attributes = Window::default_attributes().with_title(session.title()).with_inner_size(inner_size);
        #[cfg(target_os = "linux")]
        let attributes = super::system::adapt(attributes, event_loop);
        #[cfg(windows)]
        let attributes = super::system::with_the_icon(attributes);
        let window = event_loop
            .create_window(attributes.with_fullscreen(fullscreen(subject)))
            .map_err(|error| Fault::new(format!("cannot open a window: {error}")))?;
        let window = Arc::new(window);
        Ok(Self {
            presenter: Some(Presenter::new(event_loop, &window, renderer)?),
            system: System::of(&window),
            size: window.inner_size(),
            asked_for: window.inner_size(),
            window,
            has_a_chosen_size: size.is_some(),
            settles_at: None,
            trimmed_at: Instant::now(),
            subject,
            widened_by: 0,
            screen: Screen::default(),
            shows_a_hand: false,
            shows_the_pointer: true,
            takes_text: false,
        })
    }

    pub(super) fn handle(&self) -> &Window {
        &self.window
    }

    /// The system has uncovered the window.
    pub(super) fn invalidate(&mut self) {
        self.size = self.window.inner_size();
        self.screen.invalidate();
    }

    pub(super) fn notice_a_new_size(&mut self) {
        self.invalidate();
        self.settles_at = Some(Instant::now() + TIME_TO_SETTLE);
        self.screen.notice_a_new_size();
    }

    pub(super) fn wakes_at(&self) -> Option<Instant> {
        let retry = self.presenter.as_ref().and_then(Presenter::retries_at);
        [self.screen.wakes_at(), self.settles_at, retry, self.system.wakes_at()].into_iter().flatten().min()
    }

    pub(super) fn remember_size(&mut self, console: &mut Console) {
        let is_borrowed = || self.subject.is_full_screen || self.subject.has_inspector || self.window.is_maximized();
        let is_the_persons = self.size != self.asked_for && !self.has_a_chosen_size && !self.is_minimised();
        if self.settles_at.take().is_some() && is_the_persons && !is_borrowed() && !console.running.is_a_replay() {
            let (shape, size) = (self.subject.shape, Size::clamped(self.size.width, self.size.height));
            self.asked_for = self.size;
            console.set(Setting::WindowSize { shape, size });
        }
    }

    /// Such windows have no size on some systems.
    fn is_minimised(&self) -> bool {
        self.size.width == 0 || self.size.height == 0
    }

    pub(super) fn show_hand(&mut self, hand: bool) {
        if std::mem::replace(&mut self.shows_a_hand, hand) != hand {
            self.window.set_cursor(if hand { CursorIcon::Pointer } else { CursorIcon::Default });
        }
    }

    /// A pointer that is not in use is in the way on a full screen.
    pub(super) fn notice_the_mouse(&mut self, is_in_use: bool) {
        let is_shown = is_in_use || !self.subject.is_full_screen;
        if std::mem::replace(&mut self.shows_the_pointer, is_shown) != is_shown {
            self.window.set_cursor_visible(is_shown);
        }
    }

    /// An input method is let in only while there is something to type, since it would swallow a game's keys.
    pub(super) fn take_text(&mut self, is_wanted: bool) {
        if std::mem::replace(&mut self.takes_text, is_wanted) != is_wanted {
            self.window.set_ime_allowed(is_wanted);
            let PhysicalSize { width, height } = self.size;
            self.window
                .set_ime_cursor_area(PhysicalPosition::new(width / 4, height / 5), PhysicalSize::new(1, height / 10));
        }
    }

    /// Presents what has changed, if anything has.
    pub(super) fn draw(&mut self, session: &mut Session) -> Result<(), Fault> {
        let has_changed = Subject::of(session) != self.subject;
        if has_changed || self.settles_at.is_some_and(|at| at <= Instant::now()) {
            self.remember_size(&mut session.console);
        }
        if has_changed {
            self.follow(session);
        }
        self.system.do_what_is_due();
        if self.presenter.as_mut().is_some_and(Presenter::take_a_due_retry) {
            self.screen.invalidate();
        }
        let (size, density) =
            (Size::clamped(self.size.width, self.size.height), Density::new(self.window.scale_factor()));
        let viewport = (!self.is_minimised()).then_some(Viewport { size, density });
        let Some(frame) = self.screen.update(session, viewport) else { return Ok(()) };
        if frame.is_new || self.trimmed_at.elapsed() > TIME_BETWEEN_TRIMS {
            self.trimmed_at = Instant::now();
            super::system::give_memory_back();
        }
        if let Some(presenter) = self.presenter.take() {
            self.presenter = Some(presenter.present(&self.window, frame.picture, &frame.damage)?);
        }
        Ok(())
    }

    /// Takes the shape of another bezel or view, and makes room for the inspector. The system may say no.
    fn follow(&mut self, session: &Session) {
        let (before, now) = (self.subject, Subject::of(session));
        self.subject = now;
        self.window.set_title(&session.title());
        if before.is_full_screen != now.is_full_screen {
            self.window.set_fullscreen(fullscreen(now));
        }
        let is_reshaped = (before.shape != now.shape || before.is_full_screen) && !self.has_a_chosen_size;
        if !is_reshaped && before.has_inspector == now.has_inspector || now.is_full_screen || self.window.is_maximized()
        {
            return;
        }
        let monitor = self.window.current_monitor();
        let room = monitor.as_ref().map(|monitor| monitor.size().width).filter(|&width| width > 1).unwrap_or(u32::MAX);
        let mut size = PhysicalSize::new(self.size.width.saturating_sub(self.widened_by).max(1), self.size.height);
        if is_reshaped {
            size = opening_size(&session.console, monitor).to_physical(self.window.scale_factor());
        }
        let panel = if now.has_inspector { inspector_width(Size::clamped(2 * size.width, size.height)) } else { 0 };
        self.widened_by = panel.min(room.saturating_sub(size.width));
        self.asked_for = PhysicalSize::new(size.width + self.widened_by, size.height);
        self.stay_on_the_monitor();
        let _ = self.window.request_inner_size(self.asked_for);
        self.invalidate();
    }

    /// A window grows from its top left corner. Where that would take it over an edge, it is centred.
    fn stay_on_the_monitor(&self) {
        let (Ok(at), Some(monitor)) = (self.window.outer_position(), self.window.current_monitor()) else { return };
        let (outer, corner, room) = (self.window.outer_size(), monitor.position(), monitor.size());
        let placed = |at: i32, length: u32, start: i32, room: u32| {
            let spare = room.saturating_sub(length) as i32;
            if at - start > spare { start + spare / 2 } else { at }
        };
        let width = self.asked_for.width + outer.width.saturating_sub(self.size.width);
        let height = self.asked_for.height + outer.height.saturating_sub(self.size.height);
        let to = PhysicalPosition::new(
            placed(at.x, width, corner.x, room.width),
            placed(at.y, height, corner.y, room.height),
        );
        if to != at {
            self.window.set_outer_position(to);
        }
    }
}

fn fullscreen(subject: Subject) -> Option<Fullscreen> {
    subject.is_full_screen.then_some(Fullscreen::Borderless(None))
}

fn physical(size: Size) -> winit::dpi::Size {
    PhysicalSize::new(size.width, size.height).into()
}

type LogicalSize = winit::dpi::LogicalSize<f64>;

/// The size that the person last gave this shape; or else its own, or as much as the monitor has room for.
fn opening_size(console: &Console, monitor: Option<MonitorHandle>) -> winit::dpi::Size {
    let (shape, monitor) = (console.natural_size(), monitor.filter(|it| it.size().width > 1 && it.size().height > 1));
    let fits = |size: &&Size| {
        monitor.as_ref().is_none_or(|it| size.width <= it.size().width && size.height <= it.size().height)
    };
    if let Some(&remembered) = console.settings.windows.get(&shape).filter(fits) {
        return physical(remembered);
    }
    let room: Option<LogicalSize> = monitor.map(|monitor| monitor.size().to_logical(monitor.scale_factor()));
    let [width, height] = [shape.width, shape.height].map(f64::from);
    let scale = room.map_or(1.0, |room| (SHARE_OF_MONITOR * (room.width / width).min(room.height / height)).min(1.0));
    LogicalSize::new(width * scale, height * scale).into()
}
