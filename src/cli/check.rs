//! `glasshouse check`

use std::io::{self, Write};
use std::path::PathBuf;
use std::rc::Rc;

use clap::Args;

use super::flags::installed;
use super::printing::say;
use crate::cartridge::{Cartridge, MANIFEST, Messages, Origin};
use crate::console::play_script::{self, Files, Runner, TestFlags};
use crate::console::{Change, Game};
use crate::cores::{self, Setup};
use crate::diagnostics::spelling::count;
use crate::diagnostics::{Fault, Findings, terminal};
use crate::display;
use crate::host::Host;
use crate::language::Language;
use crate::limits::meter;
use crate::machine::{Button, Seat};

const TESTS: &str = "tests";
const TICKS_AFTER_EACH_BUTTON: u32 = 300;
const WORK_AFTER_EACH_BUTTON: u64 = meter::SECOND;

#[derive(Args)]
#[command(after_help = "Faults and warnings go to standard error, and the tests' results to standard output.\n\
    The tests are the play scripts in the cartridge's `tests` folder. They write no files.")]
pub(super) struct Check {
    /// A cartridge's id, its folder, its cartridge.toml or a zip
    #[arg(value_name = "CART")]
    cartridge: PathBuf,
}

impl Check {
    pub(super) fn execute(self) -> Result<(), Fault> {
        let label = self.cartridge.display().to_string();
        let (cartridge, warnings) = examine(installed().locate(&self.cartridge)?, &label)?;
        let passed = run_the_tests(&cartridge, &label, |name, has_passed| {
            say(format_args!("{} {}", if has_passed { "ok    " } else { "FAILED" }, terminal::one_line(name)));
        })?;
        let (catalogue, warnings, passed) = (&cartridge.catalogue, count(warnings, "warning"), count(passed, "test"));
        let segments = count(catalogue.segments.iter().len(), "segment");
        let sounds = count(catalogue.sounds.iter().len(), "sound");
        say(format_args!("{}: {segments}, {sounds}, {warnings}, {passed} passed", catalogue.id));
        Ok(())
    }
}

/// Prints why any fails. If none does, gives how many there are.
pub(super) fn run_the_tests(
    cartridge: &Rc<Cartridge>,
    label: &str,
    report: impl Fn(&str, bool),
) -> Result<usize, Fault> {
    let (mut passed, mut failed) = (0, 0);
    for name in cartridge.source.names_in(TESTS, ".play") {
        let outcome = run_test(cartridge, name);
        report(name, outcome.is_ok());
        match outcome {
            Ok(()) => passed += 1,
            Err(fault) => {
                failed += 1;
                let _ = writeln!(io::stderr(), "{}", fault.with_its_line());
            }
        }
    }
    if failed > 0 {
        return Err(Fault::in_file(label, format!("{failed} of {} failed", count(passed + failed, "test"))));
    }
    Ok(passed)
}

/// Prints every fault and warning. If there is no fault, gives the cartridge and how many warnings.
pub(super) fn examine(origin: Origin, label: &str) -> Result<(Rc<Cartridge>, usize), Fault> {
    let mut findings = Findings::thorough();
    let cartridge = Cartridge::examine(origin.clone(), Language::English, &mut findings).map(Rc::new);
    if let Some(cartridge) = &cartridge {
        cores::check(cartridge, &mut findings);
        findings.keep(cartridge.manifest.read_picture(&cartridge.source));
        for name in cartridge.source.names_in(TESTS, ".play") {
            if let Some(script) = findings.keep(cartridge.source.read(name)) {
                let label = cartridge.source.label(name);
                let has_menus =
                    TestFlags::read(&label, play_script::lines(&label, &script[..])).is_ok_and(|it| it.console);
                play_script::proofread(&label, &script, cartridge, has_menus, &mut findings);
            }
        }
        if cartridge.art.is_whole {
            display::proofread(&cartridge.art, &mut findings);
        }
        if findings.faults.is_empty() {
            let outcome = try_every_button(cartridge, &mut findings);
            findings.keep(outcome);
        }
        for language in Messages::translations_in(&cartridge.source, &mut findings) {
            let translated =
                findings.faults.is_empty().then(|| Cartridge::examine(origin.clone(), language, &mut findings));
            translated.flatten().iter().for_each(|translated| cores::check(translated, &mut findings));
        }
    }
    for found in [&mut findings.faults, &mut findings.warnings] {
        found.sort_by(|one, other| one.file_and_line().cmp(&other.file_and_line()));
    }
    for found in findings.warnings.iter().map(Fault::as_a_warning).chain(findings.faults.iter().cloned()) {
        let _ = writeln!(io::stderr(), "{}", found.with_its_line());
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
fn try_every_button(cartridge: &Rc<Cartridge>, findings: &mut Findings) -> Result<(), Fault> {
    let mut game = Game::new(Rc::clone(cartridge), &Setup::default())?;
    let (for_play, others): (Vec<Button>, Vec<Button>) =
        cartridge.catalogue.buttons.iter().partition(|button| button.is_for_play());
    for &button in for_play.iter().chain(&[Button::GameA]).chain(&for_play).chain(&others) {
        game.machine().state()?;
        [true, false].into_iter().for_each(|held| game.push(Change::Button { seat: Seat::FIRST, button, held }));
        let work_at_first = meter::work();
        for _ in 0..TICKS_AFTER_EACH_BUTTON {
            if meter::work() - work_at_first > WORK_AFTER_EACH_BUTTON && game.waiting() == 0 {
                let cause = "its ticks do so much work that each button was tried for less than five seconds of play";
                findings.warn(|| Fault::in_file(cartridge.source.label(MANIFEST), cause));
                break;
            }
            game.tick()?;
        }
    }
    Ok(())
}

fn run_test(cartridge: &Rc<Cartridge>, name: &str) -> Result<(), Fault> {
    let (label, script) = (cartridge.source.label(name), cartridge.source.read(name)?);
    let lines = || play_script::lines(&label, &script[..]);
    let flags = TestFlags::read(&label, lines())?;
    let cartridge = &match flags.language {
        Some(language) => Rc::new(Cartridge::load_in(language, cartridge.origin.clone())?),
        None => Rc::clone(cartridge),
    };
    let setup = flags.setup(&label, cartridge, true)?;
    let console = flags.console(Rc::clone(cartridge), setup, flags.sealed_mode(), Host::in_memory());
    let console = console.map_err(|fault| Fault::in_file(&label, fault))?;
    let mut runner = Runner::new(console, Files::sealed(&cartridge.source, name));
    runner.play(&label, lines(), &mut io::sink())
}
