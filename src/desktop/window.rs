//! The window, and the picture that fills it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{CursorIcon, Fullscreen, Window};

use super::presenter::Presenter;
use super::session::Session;
use super::system::System;
use crate::console::Console;
use crate::console::store::Setting;
use crate::diagnostics::{Fault, terminal};
use crate::display::{Look, Paint, Picture, Renderer, Size, Stretch, inspector_width};
use crate::language::message;

/// The rest of the monitor is left for the title bar and the desktop's panels.
const SHARE_OF_MONITOR: f64 = 0.88;
/// A size is remembered once the edge has been still for this long.
const TIME_TO_SETTLE: Duration = Duration::from_millis(500);
/// Drawing afresh takes several frames, so the old picture is stretched until the edge has been still for this long.
const TIME_TO_SHARPEN: Duration = Duration::from_millis(120);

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
    sharpens_at: Option<Instant>,
    subject: Subject,
    /// What was added to the width for the inspector.
    widened_by: u32,
    picture: Option<Picture>,
    stretch: Option<Stretch>,
    needs_everything: bool,
    shows_the_pointer: bool,
    takes_text: bool,
}

/// What a picture is of, apart from its size.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Subject {
    generation: u32,
    shape: Size,
    look: Look,
    has_inspector: bool,
    is_full_screen: bool,
}

impl Subject {
    fn of(Session { console, inspector, .. }: &Session) -> Self {
        Self {
            generation: console.running.generation,
            shape: console.natural_size(),
            look: console.look(),
            has_inspector: inspector.is_some(),
            is_full_screen: console.settings.full_screen,
        }
    }

    fn fullscreen(self) -> Option<Fullscreen> {
        self.is_full_screen.then_some(Fullscreen::Borderless(None))
    }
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
        let attributes = Window::default_attributes().with_title(title(&session.console)).with_inner_size(inner_size);
        #[cfg(target_os = "linux")]
        let attributes = super::system::adapt(attributes, event_loop);
        let window = event_loop
            .create_window(attributes.with_fullscreen(subject.fullscreen()))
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
            sharpens_at: None,
            subject,
            widened_by: 0,
            picture: None,
            stretch: None,
            needs_everything: true,
            shows_the_pointer: true,
            takes_text: false,
        })
    }

    pub(super) fn handle(&self) -> &Window {
        &self.window
    }

    /// `None` until the session's present cartridge has been drawn.
    pub(super) fn picture_of(&self, session: &Session) -> Option<&Picture> {
        self.picture.as_ref().filter(|_| self.subject.generation == session.console.running.generation)
    }

    /// The system has uncovered the window.
    pub(super) fn invalidate(&mut self) {
        self.size = self.window.inner_size();
        self.needs_everything = true;
    }

    pub(super) fn notice_a_new_size(&mut self) {
        self.invalidate();
        self.settles_at = Some(Instant::now() + TIME_TO_SETTLE);
        self.sharpens_at = Some(Instant::now() + TIME_TO_SHARPEN);
    }

    pub(super) fn wakes_at(&self) -> Option<Instant> {
        let retry = self.presenter.as_ref().and_then(Presenter::retries_at);
        [self.sharpens_at, self.settles_at, retry, self.system.wakes_at()].into_iter().flatten().min()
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

    pub(super) fn show_hand(&self, hand: bool) {
        self.window.set_cursor(if hand { CursorIcon::Pointer } else { CursorIcon::Default });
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
        self.sharpens_at.take_if(|at| *at <= Instant::now());
        self.system.do_what_is_due();
        self.needs_everything |= self.presenter.as_mut().is_some_and(Presenter::take_a_due_retry);
        if session.is_hidden || self.is_minimised() {
            return Ok(());
        }
        let size = Size::clamped(self.size.width, self.size.height);
        session.console.picture_size = Some(size.shaped_like(self.subject.shape));
        // The old picture goes before the new one is made, so two are never in memory.
        self.picture.take_if(|picture| picture.size() != size && self.sharpens_at.is_none());
        let is_stretched = self.picture.as_ref().is_some_and(|picture| picture.size() != size);
        self.needs_everything |= self.stretch.take_if(|_| !is_stretched).is_some();
        let picture = self.picture.get_or_insert_with(|| {
            self.needs_everything = true;
            let make = if self.subject.has_inspector { Picture::beside_the_inspector } else { Picture::with_look };
            let picture = make(session.console.cartridge(), size, self.subject.look, &session.console.first_frame());
            super::system::give_memory_back();
            picture
        });
        let mut damage = session.console.show_on(picture);
        damage.extend(picture.annotate(&session.notes()));
        let needs_everything = std::mem::take(&mut self.needs_everything);
        if damage.is_empty() && !needs_everything {
            return Ok(());
        }
        let mut shown: &dyn Paint = picture;
        if is_stretched {
            let stretch = self.stretch.get_or_insert_with(|| Stretch::of(picture));
            stretch.follow(picture, &damage, self.subject.shape, size);
            shown = stretch;
        }
        if needs_everything || is_stretched {
            damage = vec![size.rect()];
        }
        if let Some(presenter) = self.presenter.take() {
            self.presenter = Some(presenter.present(&self.window, shown, &damage)?);
        }
        Ok(())
    }

    /// Takes the shape of another bezel or view, and makes room for the inspector. The system may say no.
    fn follow(&mut self, session: &Session) {
        let (before, now) = (self.subject, Subject::of(session));
        self.subject = now;
        self.picture = None;
        self.window.set_title(&title(&session.console));
        if before.is_full_screen != now.is_full_screen {
            self.window.set_fullscreen(now.fullscreen());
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

fn title(console: &Console) -> String {
    match terminal::one_line(console.cartridge().manifest.title.get_ref()) {
        title if title == "Glasshouse" => title,
        title => console.running.language().text(&message!("console-window-title", title = format!("{title:.80}"))),
    }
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
