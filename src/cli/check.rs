//! `glasshouse check`

use std::io::{self, Write};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

use clap::{Args, Parser};

use super::flags::Choices;
use super::say;
use crate::cartridge::Origin;
use crate::console::play_script::{self, Files, Player};
use crate::console::store::Installed;
use crate::console::{Change, Console, Game, Reach};
use crate::findings::Findings;
use crate::phrase::count;
use crate::{Button, Cartridge, Fault, Seat, Setup, cores, display};

const TESTS: &str = "tests";
const TICKS_AFTER_EACH_BUTTON: u32 = 300;
/// A slow game is not tried for longer than this.
const LONGEST_TRIAL: Duration = Duration::from_secs(1);

#[derive(Args)]
#[command(after_help = "Faults and warnings go to standard error, and the tests' results to standard output.\n\
    The tests are the play scripts in the cartridge's `tests` folder. They write no files.")]
pub(super) struct Check {
    /// A cartridge's id, its folder, its cartridge.toml or a zip
    #[arg(value_name = "CART")]
    cartridge: PathBuf,
}

/// What a test can ask for on a line that starts `# run:`.
#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct TestFlags {
    #[command(flatten)]
    choices: Choices,
    #[arg(long)]
    console: bool,
}

impl Check {
    pub(super) fn execute(self) -> Result<(), Fault> {
        let (cartridge, warnings) =
            examine(Installed::find().locate(&self.cartridge)?, &self.cartridge.display().to_string())?;
        let (mut passed, mut failed) = (0, 0);
        for name in cartridge.source.names_in(TESTS, ".play") {
            let outcome = run_test(&cartridge, name);
            say(format_args!("{} {name}", if outcome.is_ok() { "ok    " } else { "FAILED" }));
            match outcome {
                Ok(()) => passed += 1,
                Err(fault) => {
                    failed += 1;
                    let _ = writeln!(io::stderr(), "{fault}");
                }
            }
        }
        if failed > 0 {
            return Err(Fault::in_file(
                self.cartridge.display(),
                format!("{failed} of {} failed", count(passed + failed, "test")),
            ));
        }
        let catalogue = &cartridge.catalogue;
        let (segments, sounds) =
            (count(catalogue.segments.iter().len(), "segment"), count(catalogue.sounds.iter().len(), "sound"));
        say(format_args!(
            "{}: {segments}, {sounds}, {}, {} passed",
            catalogue.id,
            count(warnings, "warning"),
            count(passed, "test")
        ));
        Ok(())
    }
}

/// Prints every fault and warning. If there is no fault, gives the cartridge and how many warnings.
pub(super) fn examine(origin: Origin, label: &str) -> Result<(Rc<Cartridge>, usize), Fault> {
    let mut findings = Findings::thorough();
    let cartridge = Cartridge::examine(origin, &mut findings).map(Rc::new);
    if let Some(cartridge) = &cartridge {
        cores::check(cartridge, &mut findings);
        findings.keep(cartridge.manifest.read_picture(&cartridge.source));
        for name in cartridge.source.names_in(TESTS, ".play") {
            if let Some(script) = findings.keep(cartridge.source.read(name)) {
                play_script::proofread(&cartridge.source.label(name), &script, cartridge, &mut findings);
            }
        }
        if cartridge.art.is_whole {
            display::proofread(&cartridge.art, &mut findings);
        }
        if findings.faults.is_empty() {
            findings.keep(try_every_button(cartridge));
        }
    }
    findings.faults.sort_by_cached_key(Fault::file_and_line);
    findings.warnings.sort_by_cached_key(Fault::file_and_line);
    let mut errors = io::stderr().lock();
    for line in findings.warnings.iter().map(Fault::as_a_warning).chain(findings.faults.iter().map(Fault::to_string)) {
        let _ = writeln!(errors, "{line}");
    }
    match cartridge {
        Some(cartridge) if findings.faults.is_empty() => Ok((cartridge, findings.warnings.len())),
        _ if findings.has_enough() => {
            Err(Fault::in_file(label, format!("stopped after {}", count(findings.faults.len(), "fault"))))
        }
        _ => Err(Fault::in_file(label, count(findings.faults.len(), "fault"))),
    }
}

/// Some faults show only in play, and a cartridge may have no tests.
fn try_every_button(cartridge: &Rc<Cartridge>) -> Result<(), Fault> {
    let mut game = Game::new(Rc::clone(cartridge), &Setup::default())?;
    let start = Instant::now();
    let (for_play, others): (Vec<Button>, Vec<Button>) =
        Button::ALL.into_iter().partition(|button| button.is_for_play());
    for &button in for_play.iter().chain(&[Button::GameA]).chain(&for_play).chain(&others) {
        game.machine().state()?;
        [true, false].into_iter().for_each(|held| game.push(Change::Button { seat: Seat::FIRST, button, held }));
        for _ in (0..TICKS_AFTER_EACH_BUTTON).take_while(|_| start.elapsed() < LONGEST_TRIAL) {
            game.tick()?;
        }
    }
    Ok(())
}

fn run_test(cartridge: &Rc<Cartridge>, name: &str) -> Result<(), Fault> {
    let (label, script) = (cartridge.source.label(name), cartridge.source.read(name)?);
    let (line, words) = play_script::run_flags(&script);
    let flags = TestFlags::try_parse_from(words).map_err(|_| {
        Fault::at_line(&label, line, "a test can ask only for `--seed N`, `--set KEY=VALUE` and `--console`")
    })?;
    let reach = if flags.console { Reach::Sealed } else { Reach::NoMenus };
    let mut setup = flags.choices.for_a_script();
    setup.choices.is_sealed = true;
    let console = Console::new(Rc::clone(cartridge), setup, reach);
    let console = console.map_err(|fault| Fault::at_line(&label, line, fault))?;
    let mut player = Player::new(console, Files::sealed(&cartridge.source, name));
    play_script::obey(&label, &script[..], &mut player, &mut io::sink())
}
