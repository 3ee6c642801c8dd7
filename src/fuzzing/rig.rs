//! What the targets share: files to read, cartridges that are loaded once, and a little play.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::rc::Rc;

use tempfile::TempDir;

use crate::cartridge::{Cartridge, Origin};
use crate::cores::{self, Setup};
use crate::diagnostics::{Fault, Findings};
use crate::display::Picture;
use crate::host::Disk;
use crate::limits::watchdog;
use crate::machine::{Button, Input, Machine, Seat};

pub(super) const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
const GAMES: [&str; 7] =
    ["green-house", "buzios", "cat-arena", "evolution", "robot-killer-arena", "kite-hill", "night-ferry"];

thread_local! {
    static SCRATCH: TempDir = {
        // Other crates' panics are contained, here as in the program.
        watchdog::arm();
        watchdog::disarm();
        tempfile::tempdir().expect("a scratch folder is needed")
    };
    pub(super) static LOADED: RefCell<BTreeMap<String, Rc<Cartridge>>> = RefCell::default();
    pub(super) static MACHINES: RefCell<BTreeMap<&'static str, Machine>> = RefCell::default();
}

pub(super) fn examine(folder: PathBuf) -> bool {
    examine_and_draw(Disk::origin(folder)).is_some()
}

/// Gives it switched on, if it has no fault.
pub(super) fn examine_and_draw(origin: Origin) -> Option<Machine> {
    let mut findings = Findings::thorough();
    let cartridge = Cartridge::examine(origin, Default::default(), &mut findings)?;
    cores::check(&cartridge, &mut findings);
    findings.faults.is_empty().then_some(())?;
    let machine = Machine::power_on(&cartridge, &Setup::default()).inspect_err(assert_no_bug).ok()?;
    Picture::new(&cartridge, 64, 48).ok()?.render(&machine);
    Some(machine)
}

/// A few moves and presses, after which its own save must load.
pub(super) fn play(machine: &mut Machine, luck: usize) -> bool {
    let is_played = press_and_move(machine, luck);
    if is_played {
        machine.restore(&machine.snapshot()).expect("a game's own save loads");
    }
    is_played
}

pub(super) fn press_and_move(machine: &mut Machine, mut luck: usize) -> bool {
    for _ in 0..16 {
        luck = luck.wrapping_mul(1_103_515_245).wrapping_add(12_345);
        let (mut input, moves, roll) = (Input::default(), machine.moves(), luck >> 8);
        match moves.get(roll % (moves.len() + moves.len() / 3 + 1)) {
            Some(chosen) => input.set_move(Some(chosen)),
            None => input.set_button(Seat::FIRST, Button::ALL[roll % 6], true),
        }
        let mut outcome = machine.tick(&input);
        for _ in 0..60 {
            outcome = outcome.and_then(|()| machine.tick(&Input::default()));
        }
        if !is_accepted(outcome.and_then(|()| machine.state())) {
            return false;
        }
    }
    true
}

pub(super) fn is_accepted<T>(outcome: Result<T, Fault>) -> bool {
    outcome.inspect_err(assert_no_bug).is_ok()
}

pub(super) fn assert_no_bug(fault: &Fault) {
    assert!(!fault.cause().starts_with(crate::diagnostics::BUG), "{fault}");
}

pub(super) fn game_in(text: &str) -> &'static str {
    GAMES.into_iter().find(|game| text.contains(game)).unwrap_or(GAMES[0])
}

pub(super) fn bundled(id: &str) -> Rc<Cartridge> {
    loaded(id, || Cartridge::bundled(id))
}

pub(super) fn loaded(name: &str, load: impl FnOnce() -> Result<Cartridge, Fault>) -> Rc<Cartridge> {
    LOADED.with_borrow_mut(|loaded| {
        Rc::clone(loaded.entry(name.to_owned()).or_insert_with(|| Rc::new(load().expect("it loads"))))
    })
}

pub(super) fn scratch(name: &str) -> PathBuf {
    SCRATCH.with(|folder| folder.path().join(name))
}

pub(super) fn put(name: &str, bytes: &[u8]) -> PathBuf {
    let path = scratch(name);
    path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, bytes)).expect("it can be written");
    path
}

/// `original` starts from the folder of fixtures. Says whether this was the first time.
pub(super) fn copy_once(original: &str, copy: &str) -> bool {
    let is_new = !scratch(copy).exists();
    if is_new {
        let files = Disk::origin(PathBuf::from(FIXTURES).join(original)).source().and_then(|source| source.copy());
        files.expect("it is a cartridge").iter().for_each(|(name, bytes)| drop(put(&format!("{copy}/{name}"), bytes)));
    }
    is_new
}
