//! What a player stores or is sent: saves, replays, scores and settings, of this release and earlier ones.

use std::io;

use super::rig::{MACHINES, assert_no_bug, bundled, game_in, is_accepted, play, press_and_move};
use crate::console::play_script::{self, Files, Playback, Runner};
use crate::console::store::{Settings, Store};
use crate::console::{Console, Game, Mode};
use crate::cores::Setup;
use crate::diagnostics::{Findings, case};
use crate::formats::versioned;
use crate::host::Host;
use crate::machine::{Machine, SAVE_FORMAT, Snapshot};
use crate::migrations::replay_1;

const MOST_TICKS: usize = 4000;

/// It is for the first game that it names.
pub fn play_script(bytes: &[u8]) -> bool {
    let text = case::fold(&String::from_utf8_lossy(bytes));
    let is_slow =
        |line: &str| line.contains("wait") && line.matches(|letter: char| letter.is_ascii_digit()).count() > 3;
    if text.lines().any(is_slow) || text.contains("hard") {
        return false;
    }
    let cartridge = bundled(game_in(&text));
    play_script::proofread("script", bytes, &cartridge, false, &mut Findings::thorough());
    let mut setup = Setup::default();
    setup.choices.skips_menus = true;
    let mode = if text.contains("--console") { Mode::Sealed } else { Mode::NoMenus };
    let console = Console::new(cartridge, setup, mode, Store::with_folders(Host::in_memory(), None))
        .expect("a bundled cartridge starts");
    is_accepted(Runner::new(console, Files::None).play("script", play_script::lines("script", bytes), &mut io::sink()))
}

/// A save that is accepted must be fit to play on from, and to save again.
pub fn save(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let Ok(snapshot) = versioned::from_json::<Snapshot>("save", &text, SAVE_FORMAT) else { return false };
    let game = game_in(&text);
    MACHINES.with_borrow_mut(|machines| {
        let start = || Machine::power_on(&bundled(game), &Setup::default()).expect("a bundled cartridge starts");
        let machine = machines.entry(game).or_insert_with(start);
        is_accepted(machine.restore(&snapshot)) && play(machine, bytes.len())
    })
}

/// A save of format 1. It is brought up to today's format, and is also given to the copy of 0.1.0 that old replays use.
pub fn old_save(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let Ok(snapshot) = versioned::from_json::<Snapshot>("save", &text, 1) else { return false };
    let former = replay_1::restore(&bundled(game_in(&text)), &Setup::default(), &snapshot).inspect_err(assert_no_bug);
    let is_played = former.is_ok_and(|machine| machine.is_none_or(|mut it| press_and_move(&mut it, bytes.len())));
    save(bytes) && is_played
}

/// A replay of format 1, of the first game that it names. It is accepted if its presses were turned into moves.
pub fn old_replay(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let mut game = Game::new(bundled(game_in(&text)), &Setup::default()).expect("a bundled cartridge starts");
    let Ok(mut playback) = Playback::of_a_file("replay", &text, &game) else { return false };
    let end = (0..MOST_TICKS).map(|_| playback.tick(&mut game)).find(|goes_on| *goes_on != Ok(true));
    end.is_none_or(is_accepted) && game.is_converting()
}

/// Scores too, which are JSON.
pub fn settings(bytes: &[u8]) -> bool {
    let host = Host::in_memory();
    let put = |path: &str| host.storage.write(path.as_ref(), bytes).expect("it can be written");
    if bytes.starts_with(b"{") {
        put("scores/green-house.json");
        let store = Store::open(host);
        let name = store.name_of("green-house", &bundled("green-house").origin, None);
        return !store.peek_at_scores(&name).best.is_empty();
    }
    put("settings.toml");
    let Ok(settings) = Settings::peek(&*host.storage) else { return false };
    toml::to_string(&settings).expect("it can be written");
    settings != Settings::default()
}
