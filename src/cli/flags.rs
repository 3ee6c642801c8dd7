//! The arguments that several commands share.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::outputs::Outputs;
use crate::cartridge::Origin;
use crate::console::store::{Installed, Settings};
use crate::cores::Setup;
use crate::diagnostics::{Fault, case};
use crate::display::{Effects, View};
use crate::host::Disk;

#[derive(Args, Default)]
pub(super) struct Game {
    /// A cartridge's id (see `glasshouse list`), its folder, its cartridge.toml or a zip
    #[arg(value_name = "CART")]
    pub(super) cartridge: PathBuf,
    #[command(flatten)]
    pub(super) choices: Choices,
}

#[derive(Args, Default)]
pub(super) struct Choices {
    /// The same seed and inputs give the same game [default: a new one in `play`, otherwise 0]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// Set an option that the cartridge declares, such as bonus=on; may be repeated
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = key_and_value)]
    options: Vec<(String, String)>,
}

impl Game {
    pub(super) fn locate(&self) -> Result<Origin, Fault> {
        installed().locate(&self.cartridge)
    }
}

pub(super) fn installed() -> Installed {
    Installed::find(Arc::new(Disk))
}

impl Choices {
    pub(super) fn setup(&self, default_seed: u64) -> Setup {
        self.applied_to(Setup::default().seed(default_seed))
    }

    /// These win over what it has already.
    pub(super) fn applied_to(&self, setup: Setup) -> Setup {
        let seeded = Setup { seed: self.seed.unwrap_or(setup.seed), ..setup };
        self.options.iter().fold(seeded, |setup, (key, value)| setup.option(key, value))
    }

    pub(super) fn for_a_script(&self) -> Setup {
        let mut setup = self.setup(0);
        setup.choices.skips_menus = true;
        setup
    }
}

#[derive(Args, Default)]
pub(super) struct Force {
    /// Replace other files without asking, though never one that the command reads
    #[arg(long)]
    force: bool,
}

impl Force {
    pub(super) fn outputs(&self) -> Outputs {
        Outputs::new(if self.force { |_| true } else { ask_on_the_terminal })
    }
}

/// With no terminal, the answer is no.
fn ask_on_the_terminal(question: &str) -> bool {
    let mut answer = String::new();
    if io::stdin().is_terminal() && io::stderr().is_terminal() {
        eprint!("glasshouse: {question} [y/N] ");
        let _ = io::stdin().read_line(&mut answer);
    }
    case::find(answer.trim(), ["y", "yes"]).is_some()
}

fn key_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write KEY=VALUE, like bonus=on")?;
    Ok((key.to_owned(), value.to_owned()))
}

#[derive(Args, Default)]
#[command(next_help_heading = "Picture")]
pub(super) struct Look {
    /// Leave out the printed colour backdrop
    #[arg(long)]
    no_backdrop: bool,
    /// Leave out the faint ghost of unlit segments
    #[arg(long)]
    no_ghost: bool,
    /// Leave out the shadow of lit segments
    #[arg(long)]
    no_shadow: bool,
    /// Switch segments at once, with no liquid-crystal fade
    #[arg(long)]
    no_fade: bool,
    /// With the shell or without
    #[arg(long, value_enum, ignore_case = true)]
    view: Option<View>,
    /// Black on white, with only a trace of the backdrop
    #[arg(long)]
    high_contrast: bool,
}

impl Look {
    /// For this launch only; the file of settings stays as it is.
    pub(super) fn impose_on(&self, settings: &mut Settings) {
        let allowed = Effects {
            backdrop: !self.no_backdrop,
            ghost: !self.no_ghost,
            shadow: !self.no_shadow,
            fade: !self.no_fade,
        };
        settings.effects = settings.effects.and(allowed);
        settings.view = self.view.unwrap_or(settings.view);
        settings.high_contrast |= self.high_contrast;
    }
}
