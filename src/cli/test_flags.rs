//! The flags that a play script asks for on lines that start `# run:`. `check` and `run` both read them here.

use clap::Parser;

use super::flags::{Choices, Look};
use crate::cartridge::Cartridge;
use crate::console::play_script::{self, Line};
use crate::cores::Setup;
use crate::diagnostics::{Fault, case};
use crate::display::Size;
use crate::host::Disk;

#[derive(Parser, Default)]
#[command(no_binary_name = true, disable_help_flag = true, args_override_self = true)]
pub(super) struct TestFlags {
    #[command(flatten)]
    choices: Choices,
    #[arg(long)]
    pub(super) console: bool,
    #[arg(long)]
    pub(super) size: Option<Size>,
    #[command(flatten)]
    pub(super) look: Look,
    /// Of the last of them.
    #[arg(skip)]
    line: usize,
}

impl TestFlags {
    /// A line that cannot be read is left for the run to tell of.
    pub(super) fn read(name: &str, lines: impl Iterator<Item = Result<Line, Fault>>) -> Result<Self, Fault> {
        let (mut flags, mut words) = (Self::default(), Vec::new());
        for (line, text) in lines.map_while(Result::ok) {
            let Some(written) = play_script::run_flags(&text) else { continue };
            let refuse = |cause: &str| Fault::new(cause).on_line(name, line, &text);
            // A backslash parts folders here, as on Windows.
            let more = shlex::split(&written.replace('\\', r"\\")).ok_or_else(|| refuse("a quote is not closed"))?;
            words.extend(more.into_iter().map(with_a_small_flag));
            if words.len() > MOST_WORDS {
                return Err(refuse(&format!("the `# run:` lines are over the limit of {MOST_WORDS} words")));
            }
            let parsed = Self::try_parse_from(&words).map_err(|_| refuse(ONLY_THESE))?;
            flags = Self { line, ..parsed };
        }
        Ok(flags)
    }

    /// A file that an option names is the cartridge's own if there is one. `is_sealed` allows no other.
    pub(super) fn setup(&self, name: &str, cartridge: &Cartridge, is_sealed: bool) -> Result<Setup, Fault> {
        let mut setup = self.choices.for_a_script();
        for (key, value) in &mut setup.choices.written {
            let read = cartridge.read_option(key, value, None).or_else(|fault| match is_sealed {
                true => Err(fault),
                false => cartridge.read_option(key, value, Some(&Disk)),
            });
            *value = read.map_err(|fault| Fault::at_line(name, self.line, fault))?.1.to_string();
        }
        Ok(setup)
    }
}

const MOST_WORDS: usize = 256;
const ONLY_THESE: &str = "a test can ask only for `--seed N`, `--set KEY=VALUE`, `--console` and the picture's flags";

/// Letter case makes no difference to a flag, but it may to its value.
fn with_a_small_flag(word: String) -> String {
    let (flag, value) = word.split_at(if word.starts_with("--") { word.find('=').unwrap_or(word.len()) } else { 0 });
    case::fold(flag) + value
}
