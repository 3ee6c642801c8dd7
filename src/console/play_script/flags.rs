//! The flags that a command takes, and that a play script can ask for too.

use std::rc::Rc;

use clap::{Args, Parser};

use super::lines::{Line, run_flags};
use crate::cartridge::{Cartridge, artwork};
use crate::console::store::{Settings, Store};
use crate::console::{Console, Mode};
use crate::cores::Setup;
use crate::cores::tabletop::settings::{MUSIC, PACE};
use crate::diagnostics::{Fault, case};
use crate::display::{Density, Effects, Size, View};
use crate::host::{Disk, Host};
use crate::language::Language;

#[derive(Args, Default)]
pub(crate) struct Choices {
    /// The same seed and inputs give the same game [default: a new one in `play`, otherwise 0]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Set an option that the cartridge declares, such as bonus=on; may be repeated
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = key_and_value)]
    options: Vec<(String, String)>,
}

impl Choices {
    pub(crate) fn setup(&self, default_seed: u64) -> Setup {
        self.applied_to(Setup::default().seed(default_seed))
    }

    /// At a distant table only what changes the showing can be chosen, which this gives.
    pub(crate) fn for_a_link(&self) -> Result<Vec<(String, String)>, Fault> {
        if self.seed.is_some() {
            return Err(Fault::new("--seed cannot go with a link, since the server deals the game"));
        }
        let live = self.options.iter().map(|(key, value)| match case::find(key.trim(), [PACE, MUSIC]) {
            Some(name) => Ok((name.to_owned(), value.clone())),
            None => Err(Fault::new(format!(
                "cannot set {key} with a link: a table's options are chosen when it is opened; \
                only {PACE} and {MUSIC} can be set here"
            ))),
        });
        live.collect()
    }

    /// These win over what it has already.
    pub(crate) fn applied_to(&self, setup: Setup) -> Setup {
        let seeded = Setup { seed: self.seed.unwrap_or(setup.seed), ..setup };
        self.options.iter().fold(seeded, |setup, (key, value)| setup.option(key, value))
    }
}

pub(crate) fn key_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write KEY=VALUE, like bonus=on")?;
    Ok((key.to_owned(), value.to_owned()))
}

#[derive(Args, Default)]
#[command(next_help_heading = "Picture")]
pub(crate) struct PictureFlags {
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
    /// For a MAME set, a view of its artwork by name, or `none` for our own shell
    #[arg(long, value_name = "VIEW")]
    artwork: Option<String>,
    /// Black on white, with only a trace of the backdrop
    #[arg(long)]
    high_contrast: bool,
    /// Lay it out for fingers from the start, on a screen with this many pixels to a point
    #[arg(long, value_name = "PIXELS", num_args = 0..=1, require_equals = true, default_missing_value = "1")]
    touch: Option<f64>,
}

impl PictureFlags {
    /// For this launch only; the file of settings stays as it is.
    pub(crate) fn impose_on(&self, settings: &mut Settings) {
        let allowed = Effects {
            backdrop: !self.no_backdrop,
            ghost: !self.no_ghost,
            shadow: !self.no_shadow,
            fade: !self.no_fade,
        };
        settings.effects = settings.effects.and(allowed);
        settings.view = self.view.unwrap_or(settings.view);
        settings.touch = self.touch.map(Density::new).or(settings.touch);
        settings.high_contrast |= self.high_contrast;
        settings.imposed_artwork = self.artwork.clone().or(settings.imposed_artwork.take());
    }

    /// Refuses a view that the cartridge's artwork does not have.
    pub(crate) fn check_against(&self, cartridge: &Cartridge) -> Result<(), Fault> {
        let Some(name) = self.artwork.as_ref().filter(|name| !case::same(name.trim(), artwork::NONE)) else {
            return Ok(());
        };
        match &cartridge.art.artwork {
            Some(artwork) => artwork.view_called(name).map(drop).map_err(Fault::new),
            None => Err(Fault::new(format!("there is no view `{name}`, since this game has no artwork"))),
        }
    }
}

/// The flags that a play script asks for on lines that start `# run:`.
#[derive(Parser, Default)]
#[command(no_binary_name = true, disable_help_flag = true, args_override_self = true)]
pub(crate) struct TestFlags {
    #[command(flatten)]
    pub(crate) choices: Choices,
    #[arg(long)]
    pub(crate) console: bool,
    #[arg(long)]
    pub(crate) language: Option<Language>,
    #[arg(long)]
    size: Option<Size>,
    #[command(flatten)]
    look: PictureFlags,
    /// Of the last of them.
    #[arg(skip)]
    line: usize,
}

impl TestFlags {
    /// A line that cannot be read is left for the run to tell of.
    pub(crate) fn read(name: &str, lines: impl Iterator<Item = Result<Line, Fault>>) -> Result<Self, Fault> {
        let (mut flags, mut words) = (Self::default(), Vec::new());
        for (line, text) in lines.map_while(Result::ok) {
            let Some(written) = run_flags(&text) else { continue };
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

    pub(crate) fn are_none(&self) -> bool {
        self.line == 0
    }

    /// A file that an option names is the cartridge's own if there is one. `is_sealed` allows no other.
    pub(crate) fn setup(&self, name: &str, cartridge: &Cartridge, is_sealed: bool) -> Result<Setup, Fault> {
        let mut setup = self.choices.setup(0);
        setup.choices.skips_menus = true;
        for (key, value) in &mut setup.choices.written {
            let read = cartridge.read_option(key, value, None).or_else(|fault| match is_sealed {
                true => Err(fault),
                false => cartridge.read_option(key, value, Some(&Disk)),
            });
            *value = read.map_err(|fault| Fault::at_line(name, self.line, fault))?.1.to_string();
        }
        Ok(setup)
    }

    /// For a stranger's script, which cannot ask to see the player's folders.
    pub(crate) fn sealed_mode(&self) -> Mode {
        if self.console { Mode::Sealed } else { Mode::NoMenus }
    }

    /// One that stores nothing, and has the picture that they ask for.
    pub(crate) fn console(
        &self,
        cartridge: Rc<Cartridge>,
        setup: Setup,
        mode: Mode,
        host: Host,
    ) -> Result<Console, Fault> {
        self.look.check_against(&cartridge)?;
        let mut console = Console::new(cartridge, setup, mode, Store::with_folders(host, None))?;
        self.look.impose_on(&mut console.settings);
        console.picture_size = self.size;
        Ok(console)
    }
}

const MOST_WORDS: usize = 256;
const ONLY_THESE: &str =
    "a test can ask only for `--seed N`, `--set KEY=VALUE`, `--language`, `--console` and the picture's flags";

/// Letter case makes no difference to a flag, but it may to its value.
fn with_a_small_flag(word: String) -> String {
    let (flag, value) = word.split_at(if word.starts_with("--") { word.find('=').unwrap_or(word.len()) } else { 0 });
    case::fold(flag) + value
}
