//! Notices when an X11 window is minimised or put on another desktop, which winit does not tell.

use winit::window::Window;

#[cfg(target_os = "linux")]
pub(super) fn watch(window: &Window, on_change: impl Fn(bool) + Send + 'static) {
    use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
    use x11rb::connection::Connection;
    use x11rb::protocol::Event;
    use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt, EventMask};

    let Ok(RawWindowHandle::Xlib(handle)) = window.window_handle().map(|handle| handle.as_raw()) else { return };
    let id = handle.window as u32;
    // If any of this fails, a hidden window merely goes on being drawn.
    std::thread::spawn(move || -> Option<()> {
        let (connection, _) = x11rb::connect(None).ok()?;
        let wanted = ChangeWindowAttributesAux::new().event_mask(EventMask::STRUCTURE_NOTIFY);
        connection.change_window_attributes(id, &wanted).ok()?.check().ok()?;
        loop {
            match connection.wait_for_event().ok()? {
                Event::UnmapNotify(_) => on_change(true),
                Event::MapNotify(_) => on_change(false),
                _ => {}
            }
        }
    });
}

#[cfg(not(target_os = "linux"))]
pub(super) fn watch(_: &Window, _: impl Fn(bool) + Send + 'static) {}
