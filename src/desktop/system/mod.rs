//! What winit does not ask of each system: the keyboard's layout, the screen saver, being hidden,
//! and the end of a login.
//!
//! Each has a `System` with the same methods. A layout gives the letter that a key types, by winit's scancode for it.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(unix)]
mod signals;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(windows)]
mod windows;
#[cfg(windows)]
mod windows_console;
#[cfg(target_os = "linux")]
mod x11;
#[cfg(target_os = "linux")]
mod xkb;

#[cfg(target_os = "linux")]
pub(super) use self::linux::{System, adapt, choose_a_server, has_an_odd_depth};
#[cfg(target_os = "macos")]
pub(super) use self::macos::System;
#[cfg(unix)]
pub(super) use self::signals::on_termination;
#[cfg(windows)]
pub(super) use self::windows::{System, on_termination, with_the_icon};
#[cfg(windows)]
pub(crate) use self::windows_console::join_the_console;
#[cfg(target_os = "linux")]
pub(super) use self::x11::{on_being_hidden, on_losing_the_display};

/// Only Wayland has anything to undo later.
#[cfg(not(target_os = "linux"))]
impl System {
    pub(super) fn wakes_at(&self) -> Option<std::time::Instant> {
        None
    }

    pub(super) fn do_what_is_due(&mut self) {}
}

/// Making a picture needs far more memory than showing it, and the GNU allocator would keep what was freed.
pub(super) fn give_memory_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it only releases pages that hold no allocation.
    unsafe {
        libc::malloc_trim(0);
    }
}
