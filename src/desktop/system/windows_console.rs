//! The packaged program for Windows opens no console. It borrows that of the prompt that started it, if one did, and
//! otherwise has only a message box to tell of a fault in.

use std::ptr;

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetConsoleMode, GetStdHandle, STD_ERROR_HANDLE, STD_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW};
use windows_sys::w;

use crate::diagnostics::terminal;
use crate::language::message;

/// Call before anything is printed. It does nothing in a program that has a console of its own.
pub(crate) fn join_the_console() {
    let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|stream| (stream, handle_of(stream)));
    // SAFETY: these take any handle, and the mode is written to a live number.
    unsafe {
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Attaching may replace a stream that the prompt has sent to a file or a pipe.
        for (stream, handle) in streams {
            if let Some(redirected) = handle.filter(|&handle| GetConsoleMode(handle, &mut 0) == 0) {
                SetStdHandle(stream, redirected);
            }
        }
    }
    if handle_of(STD_ERROR_HANDLE).is_none() {
        terminal::replace_with(show_a_message_box);
    }
}

/// `None` if the stream leads nowhere.
fn handle_of(stream: STD_HANDLE) -> Option<HANDLE> {
    // SAFETY: a handle that is not valid has no known type.
    unsafe { Some(GetStdHandle(stream)).filter(|&handle| GetFileType(handle) != FILE_TYPE_UNKNOWN) }
}

fn show_a_message_box(fault: &str) {
    let heading = crate::desktop::language().text(&message!("windows-cannot-go-on"));
    let text = Vec::from_iter(format!("{heading}\n\n{fault}").encode_utf16().chain([0]));
    // SAFETY: both texts end in a zero.
    unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), w!("Glasshouse"), MB_ICONERROR | MB_SETFOREGROUND) };
}
