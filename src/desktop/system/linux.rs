//! Linux, with either of its window systems.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use winit::event_loop::{ActiveEventLoop, EventLoopBuilder};
use winit::platform::x11::{ActiveEventLoopExtX11, EventLoopBuilderExtX11, WindowAttributesExtX11};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{Window, WindowAttributes};

use super::wayland::Wayland;
use super::x11::X11;
use super::xkb::Layout;

/// With neither, keys have their US names and the screen saver is left to itself.
pub(crate) struct System {
    x11: Option<X11>,
    wayland: Option<Wayland>,
}

pub(crate) fn adapt(attributes: WindowAttributes, event_loop: &ActiveEventLoop) -> WindowAttributes {
    // Wayland and X11 both go by this name to find the desktop entry and its icon.
    let attributes = attributes.with_name("glasshouse", "glasshouse");
    match borrowed_visual(event_loop) {
        Some(visual) => attributes.with_x11_visual(visual),
        None => attributes,
    }
}

/// There Vulkan takes frames and shows none, or has no format that pixels can use.
pub(crate) fn has_an_odd_depth(event_loop: &ActiveEventLoop) -> bool {
    borrowed_visual(event_loop).is_some()
}

fn borrowed_visual(event_loop: &ActiveEventLoop) -> Option<u32> {
    event_loop.is_x11().then(X11::connect).flatten()?.eight_bit_visual()
}

impl System {
    pub(crate) fn of(window: &Arc<Window>) -> Self {
        let is_x11 = window.window_handle().is_ok_and(|handle| matches!(handle.as_raw(), RawWindowHandle::Xlib(_)));
        Self { x11: is_x11.then(X11::connect).flatten(), wayland: Wayland::of(window) }
    }

    pub(crate) fn keyboard_layout(&self) -> Option<Layout> {
        self.x11.as_ref().and_then(X11::keyboard_layout).or_else(|| self.wayland.as_ref()?.keyboard_layout())
    }

    pub(crate) fn keep_the_screen_on(&mut self) {
        self.x11.iter().for_each(X11::keep_the_screen_on);
        self.wayland.iter_mut().for_each(Wayland::keep_the_screen_on);
    }

    pub(crate) fn wakes_at(&self) -> Option<Instant> {
        self.wayland.as_ref()?.wakes_at()
    }

    pub(crate) fn do_what_is_due(&mut self) {
        self.wayland.iter_mut().for_each(Wayland::do_what_is_due);
    }
}

/// Chooses Wayland or X11, or says why neither can be used. `no_display` begins the message for when there is none.
pub(crate) fn choose_a_server<T>(builder: &mut EventLoopBuilder<T>, no_display: &str) -> Result<(), String> {
    let variable = |name: &str| std::env::var_os(name).filter(|value| !value.is_empty());
    // The variable can outlive its compositor, as in an old terminal multiplexer.
    let runtime = PathBuf::from(variable("XDG_RUNTIME_DIR").unwrap_or_default());
    let wayland = variable("WAYLAND_SOCKET").is_some()
        || variable("WAYLAND_DISPLAY").is_some_and(|socket| runtime.join(socket).exists());
    if !wayland {
        variable("DISPLAY").ok_or_else(|| format!("{no_display}: neither DISPLAY nor WAYLAND_DISPLAY names one"))?;
        builder.with_x11();
    }
    // winit would panic without these.
    if xkbcommon_dl::xkbcommon_option().is_none() || !wayland && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
        return Err("a window needs libxkbcommon-x11; on Debian and Ubuntu, install libxkbcommon-x11-0".to_owned());
    }
    Ok(())
}
