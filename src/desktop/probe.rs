//! Tries a dropped cartridge in a process of its own. Whatever it does there, the game goes on.

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::Fault;

pub(super) fn try_out(cartridge: &Path) -> Result<(), Fault> {
    let trial = env::current_exe().and_then(|program| {
        Command::new(program).arg("run").arg(std::path::absolute(cartridge)?).stdin(Stdio::null()).output()
    });
    match trial {
        Ok(trial) if !trial.status.success() => {
            let errors = String::from_utf8_lossy(&trial.stderr);
            let message = errors.rsplit_once("glasshouse: ").filter(|_| trial.status.code() == Some(1));
            Err(message.map_or_else(
                || Fault::in_file(cartridge.display(), "it is damaged, and cannot be read"),
                |(_, message)| Fault::parse(message),
            ))
        }
        // The program may have been moved since it started. The usual limits still hold.
        _ => Ok(()),
    }
}
