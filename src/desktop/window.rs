//! The window, and the picture that fills it.

use std::sync::Arc;

use winit::dpi::PhysicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{CursorIcon, Window, WindowId};

use super::presenter::Presenter;
use super::session::Session;
use crate::display::{Effects, Picture, Renderer, Size, inspector_width};
use crate::{Fault, text};

/// The rest of the monitor is left for the title bar and the desktop's panels.
const SHARE_OF_MONITOR: f64 = 0.88;

pub(super) struct HandheldWindow {
    /// Away only while it presents, and after it has failed.
    presenter: Option<Presenter>,
    window: Arc<Window>,
    size: PhysicalSize<u32>,
    /// A size that the person asked for is kept for every cartridge.
    has_a_chosen_size: bool,
    subject: Subject,
    /// What was added to the width for the inspector.
    widened_by: u32,
    picture: Option<Picture>,
    needs_everything: bool,
}

/// What a picture is of, apart from its size.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Subject {
    edition: u32,
    bezel: [u16; 2],
    effects: Effects,
    has_inspector: bool,
}

impl Subject {
    fn of(session: &Session) -> Self {
        let bezel = session.slot.cartridge.art.bezel.layout.size;
        Self { edition: session.edition, bezel, effects: session.effects, has_inspector: session.inspector.is_some() }
    }
}

impl HandheldWindow {
    pub(super) fn open(
        event_loop: &ActiveEventLoop,
        session: &Session,
        size: Option<Size>,
        renderer: Renderer,
    ) -> Result<Self, Fault> {
        let (attributes, subject) = (Window::default_attributes().with_title(title(session)), Subject::of(session));
        let attributes = match size {
            Some(size) => attributes.with_inner_size(PhysicalSize::new(size.width, size.height)),
            None => {
                let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
                attributes.with_inner_size(opening_size(subject.bezel, monitor))
            }
        };
        let window = event_loop
            .create_window(attributes)
            .map_err(|error| Fault::new(format!("cannot open a window: {error}")))?;
        let window = Arc::new(window);
        Ok(Self {
            presenter: Some(Presenter::new(event_loop, &window, renderer)?),
            size: window.inner_size(),
            window,
            has_a_chosen_size: size.is_some(),
            subject,
            widened_by: 0,
            picture: None,
            needs_everything: true,
        })
    }

    pub(super) fn id(&self) -> WindowId {
        self.window.id()
    }

    /// `None` until the session's present cartridge has been drawn.
    pub(super) fn picture_of(&self, session: &Session) -> Option<&Picture> {
        self.picture.as_ref().filter(|_| self.subject.edition == session.edition)
    }

    /// The system has resized or uncovered the window.
    pub(super) fn invalidate(&mut self) {
        self.size = self.window.inner_size();
        self.needs_everything = true;
    }

    pub(super) fn show_hand(&self, hand: bool) {
        self.window.set_cursor(if hand { CursorIcon::Pointer } else { CursorIcon::Default });
    }

    /// Presents what has changed, if anything has.
    pub(super) fn draw(&mut self, session: &Session) -> Result<(), Fault> {
        if Subject::of(session) != self.subject {
            self.follow(session);
        }
        // Minimised windows have no size on some systems.
        if self.size.width == 0 || self.size.height == 0 {
            return Ok(());
        }
        let size = Size::clamped(self.size.width, self.size.height);
        // The old picture goes before the new one is made, so two are never in memory.
        self.picture.take_if(|picture| picture.size() != size);
        let picture = self.picture.get_or_insert_with(|| {
            self.needs_everything = true;
            let make = if self.subject.has_inspector { Picture::beside_the_inspector } else { Picture::with_effects };
            make(&session.slot.cartridge, size, session.effects)
        });
        let mut damage = session.slot.console.show_on(picture);
        damage.extend(picture.annotate(&session.notes()));
        if std::mem::take(&mut self.needs_everything) {
            damage = vec![size.rect()];
        }
        if !damage.is_empty()
            && let Some(presenter) = self.presenter.take()
        {
            self.presenter = Some(presenter.present(&self.window, picture, &damage)?);
        }
        Ok(())
    }

    /// Takes the shape of another bezel, and makes room for the inspector. The system may say no.
    fn follow(&mut self, session: &Session) {
        let before = std::mem::replace(&mut self.subject, Subject::of(session));
        self.picture = None;
        self.window.set_title(&title(session));
        let is_reshaped = before.bezel != self.subject.bezel && !self.has_a_chosen_size;
        if !is_reshaped && before.has_inspector == self.subject.has_inspector || self.window.is_maximized() {
            return;
        }
        let monitor = self.window.current_monitor();
        let room = monitor.as_ref().map(|monitor| monitor.size().width).filter(|&width| width > 1).unwrap_or(u32::MAX);
        let mut size = PhysicalSize::new(self.size.width.saturating_sub(self.widened_by).max(1), self.size.height);
        if is_reshaped {
            size = opening_size(self.subject.bezel, monitor).to_physical(self.window.scale_factor());
        }
        let panel =
            if self.subject.has_inspector { inspector_width(Size::clamped(2 * size.width, size.height)) } else { 0 };
        self.widened_by = panel.min(room.saturating_sub(size.width));
        let _ = self.window.request_inner_size(PhysicalSize::new(size.width + self.widened_by, size.height));
        self.invalidate();
    }
}

fn title(session: &Session) -> String {
    format!("{:.80} - Glasshouse", text::one_line(session.slot.cartridge.manifest.title.get_ref()))
}

type LogicalSize = winit::dpi::LogicalSize<f64>;

/// The bezel's own size, or as much of it as the monitor has room for.
fn opening_size(bezel: [u16; 2], monitor: Option<MonitorHandle>) -> LogicalSize {
    let monitor: Option<LogicalSize> = monitor.map(|monitor| monitor.size().to_logical(monitor.scale_factor()));
    let [width, height] = bezel.map(f64::from);
    let room = monitor.filter(|monitor| monitor.width > 1.0 && monitor.height > 1.0);
    let scale = room.map_or(1.0, |room| (SHARE_OF_MONITOR * (room.width / width).min(room.height / height)).min(1.0));
    LogicalSize::new(width * scale, height * scale)
}
