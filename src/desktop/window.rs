//! The window, and the picture that fills it.

use std::sync::Arc;

use winit::dpi::PhysicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorIcon, Window, WindowId};

use super::presenter::Presenter;
use crate::console::Console;
use crate::display::{Effects, Picture, Renderer, Size};
use crate::{Cartridge, Fault};

/// The rest of the monitor is left for the title bar and the desktop's panels.
const SHARE_OF_MONITOR: f64 = 0.88;

pub(super) struct HandheldWindow {
    /// Away only while it presents, and after it has failed.
    presenter: Option<Presenter>,
    window: Arc<Window>,
    size: PhysicalSize<u32>,
    picture: Option<(Picture, Effects)>,
    needs_everything: bool,
}

impl HandheldWindow {
    pub(super) fn open(
        event_loop: &ActiveEventLoop,
        cartridge: &Cartridge,
        size: Option<Size>,
        renderer: Renderer,
    ) -> Result<Self, Fault> {
        let attributes = Window::default_attributes().with_title(format!("{} - Glasshouse", cartridge.manifest.title));
        let attributes = match size {
            Some(size) => attributes.with_inner_size(PhysicalSize::new(size.width, size.height)),
            None => {
                let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
                let room = monitor.map(|monitor| monitor.size().to_logical(monitor.scale_factor()));
                attributes.with_inner_size(opening_size(cartridge.art.bezel.layout.size, room))
            }
        };
        let window = event_loop
            .create_window(attributes)
            .map_err(|error| Fault::new(format!("cannot open a window: {error}")))?;
        let window = Arc::new(window);
        let presenter = Some(Presenter::new(event_loop, &window, renderer)?);
        Ok(Self { presenter, size: window.inner_size(), window, picture: None, needs_everything: true })
    }

    pub(super) fn id(&self) -> WindowId {
        self.window.id()
    }

    pub(super) fn picture(&self) -> Option<&Picture> {
        self.picture.as_ref().map(|(picture, _)| picture)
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
    pub(super) fn draw(&mut self, cartridge: &Cartridge, console: &Console, effects: Effects) -> Result<(), Fault> {
        // Minimised windows have no size on some systems.
        if self.size.width == 0 || self.size.height == 0 {
            return Ok(());
        }
        let size = Size::clamped(self.size.width, self.size.height);
        // The old picture goes before the new one is made, so two are never in memory.
        self.picture.take_if(|(picture, made_with)| picture.size() != size || *made_with != effects);
        let (picture, _) = self.picture.get_or_insert_with(|| {
            self.needs_everything = true;
            (Picture::with_effects(cartridge, size, effects), effects)
        });
        let mut damage = console.show_on(picture);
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
}

type LogicalSize = winit::dpi::LogicalSize<f64>;

/// The bezel's own size, or as much of it as the monitor has room for.
fn opening_size(bezel: [u16; 2], monitor: Option<LogicalSize>) -> LogicalSize {
    let [width, height] = bezel.map(f64::from);
    let room = monitor.filter(|monitor| monitor.width > 1.0 && monitor.height > 1.0);
    let scale = room.map_or(1.0, |room| (SHARE_OF_MONITOR * (room.width / width).min(room.height / height)).min(1.0));
    LogicalSize::new(width * scale, height * scale)
}
