//! Connects to the window system, or says plainly why that cannot be done.

use winit::event_loop::{EventLoop, EventLoopBuilder};

const NO_DISPLAY: &str = "there is no display to open a window on";

pub(super) fn connect<T>() -> Result<EventLoop<T>, String> {
    let mut builder = EventLoop::with_user_event();
    choose_server(&mut builder)?;
    builder.build().map_err(|error| {
        // winit starts its message with a place in its own source.
        let message = error.to_string();
        let cause = message.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
        format!("{NO_DISPLAY} ({})", cause.map_or(message.as_str(), |(_, cause)| cause))
    })
}

#[cfg(target_os = "linux")]
fn choose_server<T>(builder: &mut EventLoopBuilder<T>) -> Result<(), String> {
    use std::path::PathBuf;

    use winit::platform::x11::EventLoopBuilderExtX11;

    let variable = |name: &str| std::env::var_os(name).filter(|value| !value.is_empty());
    // The variable can outlive its compositor, as in an old terminal multiplexer.
    let runtime = PathBuf::from(variable("XDG_RUNTIME_DIR").unwrap_or_default());
    let wayland = variable("WAYLAND_SOCKET").is_some()
        || variable("WAYLAND_DISPLAY").is_some_and(|socket| runtime.join(socket).exists());
    if !wayland {
        variable("DISPLAY").ok_or_else(|| format!("{NO_DISPLAY}: neither DISPLAY nor WAYLAND_DISPLAY names one"))?;
        builder.with_x11();
    }
    // winit would panic without these.
    if xkbcommon_dl::xkbcommon_option().is_none() || !wayland && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
        return Err("a window needs libxkbcommon-x11; on Debian and Ubuntu, install libxkbcommon-x11-0".to_owned());
    }
    Ok(())
}

#[cfg(not(target_os = "linux"))]
fn choose_server<T>(_: &mut EventLoopBuilder<T>) -> Result<(), String> {
    Ok(())
}
