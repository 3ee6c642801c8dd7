//! `glasshouse board`

use std::path::PathBuf;

use clap::Args;

use crate::diagnostics::Fault;

const EXAMPLE: &str = "\
The first line that it prints is its port. In another terminal:
  glasshouse play cat-arena --board PORT

Ctrl+C unplugs it.";

#[derive(Args)]
#[command(after_help = EXAMPLE)]
#[cfg_attr(not(unix), allow(dead_code))]
pub(super) struct Board {
    /// Also give the port this name, which stays the same from one run to the next
    #[arg(long, value_name = "PATH")]
    link: Option<PathBuf>,
    /// Drop, double or corrupt so many packets in a hundred, each way
    #[arg(long, value_name = "PERCENT", default_value_t = 0, value_parser = clap::value_parser!(u8).range(0..=100))]
    faults: u8,
    /// Which packets those are
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How long the motors take over one cell, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 40)]
    pace: u16,
    /// Print a line of JSON at each change, in place of the picture; the default unless the output is a terminal
    #[arg(long)]
    json: bool,
}

impl Board {
    #[cfg(unix)]
    pub(super) fn execute(self) -> Result<(), Fault> {
        use std::io::{self, ErrorKind, IsTerminal, Write};

        use crate::light_board::emulator::Emulator;

        let emulator = Emulator::new(self.faults, self.seed, std::time::Duration::from_millis(self.pace.into()));
        let emulator = emulator.map_err(|error| Fault::new(format!("cannot make a pseudo-terminal: {error}")))?;
        if let Some(link) = &self.link {
            // Only a link to a terminal, as an earlier run leaves, is replaced.
            let is_ours =
                link.read_link().is_ok_and(|old| old.parent() == std::path::Path::new(&emulator.port()).parent());
            let cleared = if is_ours { std::fs::remove_file(link) } else { Ok(()) };
            let linked = cleared.and_then(|()| std::os::unix::fs::symlink(emulator.port(), link));
            linked.map_err(|error| match error.kind() {
                ErrorKind::AlreadyExists => Fault::in_file(link.display(), "this name is taken; choose another"),
                _ => Fault::in_file(link.display(), error),
            })?;
        }
        let port = self.link.map_or(emulator.port(), |link| link.display().to_string());
        let (mut output, draws) = (io::stdout(), !self.json && io::stdout().is_terminal());
        super::printing::say(&port);
        let outcome = emulator.run(|board| match draws {
            true => write!(output, "\x1B[H\x1B[J{port}\n\n{}", board.picture()),
            false => writeln!(output, "{}", board.json()),
        });
        outcome.or_else(
            |error| if error.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(Fault::in_file(port, error)) },
        )
    }

    #[cfg(not(unix))]
    pub(super) fn execute(self) -> Result<(), Fault> {
        Err(Fault::new("the emulated board needs a pseudo-terminal, which this system lacks"))
    }
}
