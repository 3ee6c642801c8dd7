//! Windows.

use std::sync::{Arc, OnceLock};
use std::{io, mem, ptr, thread};

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::Win32::System::Power::{ES_DISPLAY_REQUIRED, ES_SYSTEM_REQUIRED, SetThreadExecutionState};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{MAPVK_VSC_TO_VK, MapVirtualKeyW, ToUnicode};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CreateWindowExW, DefWindowProcW, DispatchMessageW, GetMessageW, GetSystemMetrics, RegisterClassW, SM_CXSMICON,
    WM_ENDSESSION, WNDCLASSW,
};
use windows_sys::core::BOOL;
use windows_sys::w;
use winit::dpi::PhysicalSize;
use winit::platform::windows::{IconExtWindows, WindowAttributesExtWindows};
use winit::window::{Icon, Window, WindowAttributes};

use crate::diagnostics::Fault;

/// So that asking about a dead key does not press it.
const KEEP_THE_KEYBOARDS_STATE: u32 = 1 << 2;
/// Its number in `packaging/windows/resources.rc`. A program that Cargo alone has built has none.
const ICON: u16 = 1;

static END: OnceLock<fn()> = OnceLock::new();

pub(crate) struct System;

/// Whichever this thread has.
pub(crate) struct Layout;

pub(crate) fn with_the_icon(attributes: WindowAttributes) -> WindowAttributes {
    // SAFETY: it takes only a number.
    let small = unsafe { GetSystemMetrics(SM_CXSMICON) }.unsigned_abs();
    let icon = |side: u32| Icon::from_resource(ICON, Some(PhysicalSize::new(side, side))).ok();
    attributes.with_window_icon(icon(small)).with_taskbar_icon(icon(3 * small))
}

impl System {
    pub(crate) fn of(_: &Arc<Window>) -> Self {
        Self
    }

    pub(crate) fn keyboard_layout(&self) -> Option<Layout> {
        Some(Layout)
    }

    pub(crate) fn keep_the_screen_on(&mut self) {
        // SAFETY: it takes only flags. Without `ES_CONTINUOUS` it starts the idle timers afresh.
        unsafe { SetThreadExecutionState(ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED) };
    }
}

impl Layout {
    pub(crate) fn letter(&self, scancode: u32) -> Option<char> {
        let (nothing_held, mut typed) = ([0; 256], [0; 4]);
        // SAFETY: both arrays are as long as it expects.
        let count = unsafe {
            let key = MapVirtualKeyW(scancode, MAPVK_VSC_TO_VK);
            ToUnicode(key, scancode, nothing_held.as_ptr(), typed.as_mut_ptr(), 4, KEEP_THE_KEYBOARDS_STATE)
        };
        // A dead key gives -1, and its accent.
        char::from_u32(typed[0].into()).filter(|_| count.abs() == 1)
    }
}

/// `end` is called on another thread at Ctrl+C, when the console is closed, and when the session ends. Windows ends the
/// process as soon as it returns, so it must wait. ctrlc's own handler does not.
pub(crate) fn on_termination(end: fn()) -> Result<(), Fault> {
    END.get_or_init(|| end);
    thread::spawn(wait_for_the_session_to_end);
    // SAFETY: the handler is a plain function.
    match unsafe { SetConsoleCtrlHandler(Some(answer_the_console), 1) } {
        0 => Err(Fault::new(format!("cannot listen to the console: {}", io::Error::last_os_error()))),
        _ => Ok(()),
    }
}

extern "system" fn answer_the_console(_: u32) -> BOOL {
    END.get().into_iter().for_each(|end| end());
    1
}

/// A program with windows hears of a logout only through them, and winit passes that message over.
/// So this has one of its own, which is never shown.
fn wait_for_the_session_to_end() {
    let name = w!("GlasshouseSession");
    // SAFETY: zeros are valid in both structures, and the name is static.
    unsafe {
        RegisterClassW(&WNDCLASSW { lpfnWndProc: Some(answer_the_session), lpszClassName: name, ..mem::zeroed() });
        let none = ptr::null_mut();
        CreateWindowExW(0, name, name, 0, 0, 0, 0, 0, none, none, none, ptr::null());
        let mut message = mem::zeroed();
        while GetMessageW(&raw mut message, none, 0, 0) > 0 {
            DispatchMessageW(&raw const message);
        }
    }
}

unsafe extern "system" fn answer_the_session(window: HWND, message: u32, is_ending: WPARAM, why: LPARAM) -> LRESULT {
    if message == WM_ENDSESSION && is_ending != 0 {
        END.get().into_iter().for_each(|end| end());
    }
    // SAFETY: these are what Windows gave.
    unsafe { DefWindowProcW(window, message, is_ending, why) }
}
