//! `glasshouse write-manuals`: the man pages and shell completions, for packagers.

use std::path::PathBuf;
use std::{fs, io};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::diagnostics::Fault;

#[derive(clap::Args)]
pub(super) struct Manuals {
    /// Where to write them
    folder: PathBuf,
}

impl Manuals {
    pub(super) fn execute(self, program: &Command) -> Result<(), Fault> {
        self.write(program)
            .map_err(|error| Fault::new(format!("{}: cannot be written: {error}", self.folder.display())))
    }

    fn write(&self, program: &Command) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
            clap_complete::generate_to(shell, &mut program.clone(), program.get_name(), &self.folder)?;
        }
        let mut program = program.clone().disable_help_subcommand(true);
        program.build();
        for command in program.get_subcommands().filter(|command| !command.is_hide_set()).chain([&program]) {
            // Section 6 is games.
            Man::new(command.clone()).section("6").source("Glasshouse").generate_to(&self.folder)?;
        }
        Ok(())
    }
}
