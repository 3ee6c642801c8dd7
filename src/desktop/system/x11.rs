//! X11, over a connection of our own.

use std::ffi::c_int;
use std::sync::OnceLock;
use std::{process, thread};

use winit::event_loop::EventLoop;
use winit::platform::x11::EventLoopExtX11;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;
use x11_dl::xlib::{Display, Xlib};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xkb::{self, ConnectionExt as _};
use x11rb::protocol::xproto::{
    ChangeWindowAttributesAux, ConnectionExt as _, EventMask, ScreenSaver, VisualClass, Visualid, Visualtype,
};
use x11rb::rust_connection::RustConnection;

use super::xkb::Layout;

pub(super) struct X11 {
    connection: RustConnection,
    screen: usize,
}

impl X11 {
    pub(super) fn connect() -> Option<Self> {
        x11rb::connect(None).ok().map(|(connection, screen)| Self { connection, screen })
    }

    /// The picture has eight bits to a colour. `None` if the screen's own visual has that, or none has.
    pub(super) fn eight_bit_visual(&self) -> Option<Visualid> {
        let screen = self.connection.setup().roots.get(self.screen).filter(|screen| screen.root_depth != 24)?;
        let fits = |visual: &&Visualtype| visual.class == VisualClass::TRUE_COLOR && visual.red_mask == 0xFF_0000;
        screen.allowed_depths.iter().flat_map(|depth| &depth.visuals).find(fits).map(|visual| visual.visual_id)
    }

    pub(super) fn keyboard_layout(&self) -> Option<Layout> {
        let (x11, keyboard) = (&self.connection, xkb::ID::USE_CORE_KBD.into());
        x11.xkb_use_extension(1, 0).ok()?.reply().ok()?;
        let group = usize::from(u8::from(x11.xkb_get_state(keyboard).ok()?.reply().ok()?.group));
        let (all, none, no_modifiers) = (xkb::MapPart::KEY_SYMS, xkb::MapPart::default(), xkb::VMod::default());
        let map = x11.xkb_get_map(keyboard, all, none, 0, 0, 0, 0, 0, 0, 0, 0, no_modifiers, 0, 0, 0, 0, 0, 0);
        let map = map.ok()?.reply().ok()?;
        let keys = (u32::from(map.first_key_sym)..).zip(map.map.syms_rtrn?);
        let keysyms = keys.filter_map(|(keycode, key)| {
            let group = group.checked_rem(usize::from(key.group_info & 0x0F))?;
            Some((keycode, *key.syms.get(group * usize::from(key.width))?))
        });
        Some(Layout(keysyms.collect()))
    }

    /// This also starts the idle time afresh, which desktops' own screen savers go by.
    pub(super) fn keep_the_screen_on(&self) {
        let _ = self.connection.force_screen_saver(ScreenSaver::RESET).map(|request| request.ignore_error());
        let _ = self.connection.flush();
    }
}

/// Xlib ends the process when its server goes, with no word to winit. `last` is called first, on that thread.
pub(crate) fn on_losing_the_display<T>(event_loop: &EventLoop<T>, last: fn()) {
    static LAST: OnceLock<fn()> = OnceLock::new();
    extern "C" fn end(_: *mut Display) -> c_int {
        LAST.get().into_iter().for_each(|last| last());
        process::exit(1)
    }
    if let Some(Ok(xlib)) = event_loop.is_x11().then(Xlib::open) {
        LAST.get_or_init(|| last);
        // SAFETY: such a handler must not return, and this does not.
        unsafe { (xlib.XSetIOErrorHandler)(Some(end)) };
    }
}

/// winit does not tell when a window is minimised or put on another desktop. `on_change` is called on another thread.
pub(crate) fn on_being_hidden(window: &Window, on_change: fn(bool)) {
    let Ok(RawWindowHandle::Xlib(handle)) = window.window_handle().map(|handle| handle.as_raw()) else { return };
    let id = handle.window as u32;
    // If any of this fails, a hidden window merely goes on being drawn.
    thread::spawn(move || -> Option<()> {
        let connection = X11::connect()?.connection;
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
