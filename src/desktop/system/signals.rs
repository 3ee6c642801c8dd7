//! Ctrl+C, a closed terminal and the end of a login, on Unix.

use crate::diagnostics::Fault;

/// `end` is called on a thread of its own.
pub(crate) fn on_termination(end: fn()) -> Result<(), Fault> {
    // SAFETY: ignoring a signal runs no code.
    let ignore_hangups = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    let is_under_nohup = ignore_hangups() == libc::SIG_IGN;
    ctrlc::set_handler(end).map_err(|error| Fault::new(format!("cannot listen for signals: {error}")))?;
    if is_under_nohup {
        ignore_hangups();
    }
    Ok(())
}
