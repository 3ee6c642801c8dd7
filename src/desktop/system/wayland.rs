//! Wayland, over winit's connection, since only the client with the focus is told which layout is in use.

use std::cell::RefCell;
use std::ffi::CStr;
use std::fs::File;
use std::os::unix::fs::FileExt;
use std::ptr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use wayland_client::backend::{Backend, ObjectId};
use wayland_client::globals::{GlobalList, GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_keyboard::{self, WlKeyboard};
use wayland_client::protocol::wl_registry::WlRegistry;
use wayland_client::protocol::wl_seat::{self, WlSeat};
use wayland_client::protocol::wl_surface::WlSurface;
use wayland_client::{Connection, Dispatch, EventQueue, Proxy, QueueHandle, WEnum, delegate_noop};
use wayland_protocols::wp::idle_inhibit::zv1::client::zwp_idle_inhibit_manager_v1::ZwpIdleInhibitManagerV1;
use wayland_protocols::wp::idle_inhibit::zv1::client::zwp_idle_inhibitor_v1::ZwpIdleInhibitorV1;
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use winit::window::Window;
use xkbcommon_dl::{xkb_context_flags, xkb_keymap_compile_flags, xkb_keymap_format};

use super::xkb::{FIRST_KEYCODE, Layout};

/// Wayland has no way to report a press, only to hold the screen saver off. It is held for this long after the last.
const TIME_TO_STAY_ON: Duration = Duration::from_secs(60);
const LARGEST_KEYMAP: u32 = 4 << 20;

pub(super) struct Wayland {
    inhibitor: Option<(ZwpIdleInhibitorV1, Instant)>,
    /// Not every compositor has one.
    inhibit_manager: Option<ZwpIdleInhibitManagerV1>,
    surface: WlSurface,
    globals: GlobalList,
    queue: RefCell<EventQueue<Keyboard>>,
    /// It keeps the display and the surface alive, so it is dropped last.
    _window: Arc<Window>,
}

/// What the compositor has said of its keyboard.
#[derive(Default)]
struct Keyboard {
    has_a_keyboard: bool,
    keymap: Vec<u8>,
    group: u32,
}

impl Wayland {
    pub(super) fn of(window: &Arc<Window>) -> Option<Self> {
        let handles = (window.display_handle().ok()?.as_raw(), window.window_handle().ok()?.as_raw());
        let (RawDisplayHandle::Wayland(display), RawWindowHandle::Wayland(surface)) = handles else { return None };
        // SAFETY: both live for as long as the window, which is kept.
        let (backend, surface) = unsafe {
            let surface = ObjectId::from_ptr(WlSurface::interface(), surface.surface.as_ptr().cast()).ok()?;
            (Backend::from_foreign_display(display.display.as_ptr().cast()), surface)
        };
        let connection = Connection::from_backend(backend);
        let (globals, queue) = registry_queue_init(&connection).ok()?;
        Some(Self {
            inhibitor: None,
            inhibit_manager: globals.bind(&queue.handle(), 1..=1, ()).ok(),
            surface: WlSurface::from_id(&connection, surface).ok()?,
            globals,
            queue: queue.into(),
            _window: Arc::clone(window),
        })
    }

    /// A new keyboard is told the keymap, and the group too if the window has the focus.
    pub(super) fn keyboard_layout(&self) -> Option<Layout> {
        let (mut queue, mut state) = (self.queue.borrow_mut(), Keyboard::default());
        let seat: WlSeat = self.globals.bind(&queue.handle(), 5..=5, ()).ok()?;
        queue.roundtrip(&mut state).ok()?;
        if state.has_a_keyboard {
            let keyboard = seat.get_keyboard(&queue.handle(), ());
            queue.roundtrip(&mut state).ok()?;
            keyboard.release();
        }
        seat.release();
        compile(CStr::from_bytes_until_nul(&state.keymap).ok()?, state.group)
    }

    pub(super) fn keep_the_screen_on(&mut self) {
        let (manager, queue) = (self.inhibit_manager.as_ref(), self.queue.get_mut().handle());
        let held = self.inhibitor.take().map(|(inhibitor, _)| inhibitor);
        let inhibitor = held.or_else(|| Some(manager?.create_inhibitor(&self.surface, &queue, ())));
        self.inhibitor = inhibitor.map(|inhibitor| (inhibitor, Instant::now() + TIME_TO_STAY_ON));
    }

    pub(super) fn wakes_at(&self) -> Option<Instant> {
        self.inhibitor.as_ref().map(|&(_, until)| until)
    }

    pub(super) fn do_what_is_due(&mut self) {
        if let Some((inhibitor, _)) = self.inhibitor.take_if(|(_, until)| *until <= Instant::now()) {
            inhibitor.destroy();
        }
    }
}

fn compile(keymap: &CStr, group: u32) -> Option<Layout> {
    let xkb = xkbcommon_dl::xkbcommon_option()?;
    // SAFETY: no pointer is used unless it has been checked, or after it has been let go.
    unsafe {
        let context = ptr::NonNull::new((xkb.xkb_context_new)(xkb_context_flags::XKB_CONTEXT_NO_FLAGS))?.as_ptr();
        let (format, flags) =
            (xkb_keymap_format::XKB_KEYMAP_FORMAT_TEXT_V1, xkb_keymap_compile_flags::XKB_KEYMAP_COMPILE_NO_FLAGS);
        let keymap = (xkb.xkb_keymap_new_from_string)(context, keymap.as_ptr(), format, flags);
        (xkb.xkb_context_unref)(context);
        let keymap = ptr::NonNull::new(keymap)?.as_ptr();
        let keysyms = (FIRST_KEYCODE..=u8::MAX.into()).filter_map(|keycode| {
            let mut keysyms = ptr::null();
            let count = (xkb.xkb_keymap_key_get_syms_by_level)(keymap, keycode, group, 0, &raw mut keysyms);
            (count > 0).then(|| (keycode, *keysyms))
        });
        let layout = Layout(keysyms.collect());
        (xkb.xkb_keymap_unref)(keymap);
        Some(layout)
    }
}

impl Dispatch<WlSeat, ()> for Keyboard {
    fn event(state: &mut Self, _: &WlSeat, event: wl_seat::Event, _: &(), _: &Connection, _: &QueueHandle<Self>) {
        if let wl_seat::Event::Capabilities { capabilities: WEnum::Value(has) } = event {
            state.has_a_keyboard = has.contains(wl_seat::Capability::Keyboard);
        }
    }
}

impl Dispatch<WlKeyboard, ()> for Keyboard {
    fn event(
        state: &mut Self,
        _: &WlKeyboard,
        event: wl_keyboard::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        match event {
            wl_keyboard::Event::Keymap { fd, size: size @ ..=LARGEST_KEYMAP, .. } => {
                let mut keymap = vec![0; size as usize];
                // Other clients may share the file, and so its position.
                if File::from(fd).read_exact_at(&mut keymap, 0).is_ok() {
                    keymap.push(0);
                    state.keymap = keymap;
                }
            }
            wl_keyboard::Event::Modifiers { group, .. } => state.group = group,
            _ => {}
        }
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for Keyboard {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: <WlRegistry as Proxy>::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

delegate_noop!(Keyboard: ZwpIdleInhibitManagerV1);
delegate_noop!(Keyboard: ZwpIdleInhibitorV1);
