//! macOS.

use std::ffi::{c_char, c_ulong, c_void};
use std::ptr::{self, NonNull};
use std::sync::Arc;

use winit::window::Window;

type Object = *const c_void;

const UTF_8: u32 = 0x0800_0100;
const ACTION_DISPLAY: u16 = 3;
const NO_DEAD_KEYS: u32 = 1;
const USER_IS_LOCAL: u32 = 0;

#[link(name = "CoreFoundation", kind = "framework")]
unsafe extern "C" {
    fn CFStringCreateWithCString(allocator: Object, text: *const c_char, encoding: u32) -> Object;
    fn CFDataGetBytePtr(data: Object) -> *const u8;
    fn CFRelease(object: Object);
}

#[link(name = "IOKit", kind = "framework")]
unsafe extern "C" {
    fn IOPMAssertionDeclareUserActivity(name: Object, user: u32, assertion: *mut u32) -> i32;
}

#[link(name = "Carbon", kind = "framework")]
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: Object;
    fn TISCopyCurrentKeyboardLayoutInputSource() -> *mut c_void;
    fn TISGetInputSourceProperty(source: Object, key: Object) -> *mut c_void;
    fn LMGetKbdType() -> u8;
    fn UCKeyTranslate(
        layout: *const u8,
        key: u16,
        action: u16,
        modifiers: u32,
        keyboard: u32,
        options: u32,
        dead_keys: *mut u32,
        room: c_ulong,
        length: *mut c_ulong,
        typed: *mut u16,
    ) -> i32;
}

pub(crate) struct System {
    /// Each report of activity renews the last.
    assertion: u32,
}

/// An input source, which it owns.
pub(crate) struct Layout(NonNull<c_void>);

impl System {
    pub(crate) fn of(_: &Arc<Window>) -> Self {
        Self { assertion: 0 }
    }

    pub(crate) fn keyboard_layout(&self) -> Option<Layout> {
        // SAFETY: this is the main thread, where the window's events are answered.
        NonNull::new(unsafe { TISCopyCurrentKeyboardLayoutInputSource() }).map(Layout)
    }

    pub(crate) fn keep_the_screen_on(&mut self) {
        // SAFETY: the name is made from valid text, and is let go once.
        unsafe {
            let name = CFStringCreateWithCString(ptr::null(), c"Playing with a gamepad".as_ptr(), UTF_8);
            IOPMAssertionDeclareUserActivity(name, USER_IS_LOCAL, &raw mut self.assertion);
            CFRelease(name);
        }
    }
}

impl Layout {
    pub(crate) fn letter(&self, scancode: u32) -> Option<char> {
        let (key, mut dead_keys, mut length, mut typed) = (scancode.try_into().ok()?, 0, 0, [0; 4]);
        // SAFETY: the table lives as long as its source, and `typed` has the room that is stated.
        let status = unsafe {
            let table = NonNull::new(TISGetInputSourceProperty(self.0.as_ptr(), kTISPropertyUnicodeKeyLayoutData))?;
            let (table, keyboard) = (CFDataGetBytePtr(table.as_ptr()), LMGetKbdType().into());
            let (dead_keys, length, typed) = (&raw mut dead_keys, &raw mut length, typed.as_mut_ptr());
            UCKeyTranslate(table, key, ACTION_DISPLAY, 0, keyboard, NO_DEAD_KEYS, dead_keys, 4, length, typed)
        };
        char::from_u32(typed[0].into()).filter(|_| status == 0 && length == 1)
    }
}

impl Drop for Layout {
    fn drop(&mut self) {
        // SAFETY: it was copied for this alone.
        unsafe { CFRelease(self.0.as_ptr()) }
    }
}
