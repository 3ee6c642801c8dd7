//! What `play` and `run` do with a seat's link.

use crate::console::Console;
use crate::diagnostics::Fault;
use crate::protocol::Link;

/// Refuses the first of some flags that has been given.
pub(super) fn refuse_any(flags: &[(&str, bool)]) -> Result<(), Fault> {
    flags.iter().find(|(_, is_given)| *is_given).map_or(Ok(()), |(flag, _)| {
        Err(Fault::new(format!("{flag} cannot go with a link, since the server alone holds the game")))
    })
}

/// Waits until the console is at that table. `switches` are its live options.
pub(super) fn take_the_seat(console: &mut Console, link: Link, switches: Vec<(String, String)>) -> Result<(), Fault> {
    console.online.switches = switches;
    console.online.join(link, None);
    while !console.running.is_distant() {
        console.online.wait();
        console.update();
        if let Some(why) = console.online.take_the_failure() {
            return Err(Fault::new(console.running.language().text(&why)));
        }
    }
    Ok(())
}
