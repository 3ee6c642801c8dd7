//! The files that an author writes.

use std::collections::BTreeSet;
use std::fs;

use super::rig::{
    FIXTURES, LOADED, assert_no_bug, bundled, copy_once, examine, is_accepted, loaded, play, put, scratch,
};
use crate::cartridge::{Cartridge, MANIFEST};
use crate::cores::{self, Setup};
use crate::diagnostics::Findings;
use crate::host::Disk;
use crate::language::{Argument, Message};
use crate::machine::{Input, Machine};

pub(super) const BARE: &str =
    "format = 1\nid = 'a'\ntitle = 'A'\ncore = 'script'\nbezel.name = 'none'\nscreens.main.glass = 'glass.svg'\n";

pub fn manifest(bytes: &[u8]) -> bool {
    copy_once("cartridge-1", "cartridge-1");
    put(&format!("cartridge-1/{MANIFEST}"), bytes);
    examine(scratch("cartridge-1"))
}

/// A cartridge's Fluent file. Each of its messages is then formatted, with numbers and with words.
pub fn messages(bytes: &[u8]) -> bool {
    put("worded/messages/en.ftl", bytes);
    put("worded/glass.svg", b"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'/>");
    put(&format!("worded/{MANIFEST}"), BARE.as_bytes());
    let (mut findings, text) = (Findings::thorough(), String::from_utf8_lossy(bytes));
    let cartridge = Cartridge::examine(Disk::origin(scratch("worded")), Default::default(), &mut findings);
    findings.faults.iter().for_each(assert_no_bug);
    let Some(cartridge) = cartridge.filter(|_| findings.faults.is_empty()) else { return false };
    let name_in = |text: &str| text.split([' ', '=', '}', ')', ',', '\n']).next().unwrap_or_default().to_owned();
    let variables = BTreeSet::from_iter(text.split('$').skip(1).map(name_in));
    let values = [Argument::Number(1), Argument::Number(i64::MIN), Argument::Text("ßé".to_owned())];
    let mut formatted = 0;
    for value in values {
        let with = Vec::from_iter(variables.iter().map(|name| (name.clone().into(), value.clone())));
        let messages = text.lines().map(|line| Message { id: name_in(line).into(), with: with.clone() });
        formatted += messages.filter(|message| cartridge.messages.text(message).is_ok()).count();
    }
    formatted > 0
}

pub fn cartridge_zip(bytes: &[u8]) -> bool {
    let origin = Disk::origin(put("cartridge.zip", bytes));
    origin.source().and_then(|source| source.copy()).is_ok() && origin.manifest().is_ok()
}

/// A drawing. Its length says whether the segments go by a pattern.
pub fn segment_naming(bytes: &[u8]) -> bool {
    let pattern = if bytes.len().is_multiple_of(3) { r"screens.main.segments = '\d|^s'" } else { "" };
    put("drawing/glass.svg", bytes);
    put("drawing/main.rhai", b"fn start() { show(all_segments()) }");
    put(&format!("drawing/{MANIFEST}"), format!("{BARE}{pattern}").as_bytes());
    examine(scratch("drawing"))
}

/// A program for the SM510, which is then run.
pub fn assembly(bytes: &[u8]) -> bool {
    let manifest = BARE.replace("'script'", "'sm5xx'") + "chip = { model = 'sm510', program = 'main.asm' }";
    put("assembly/main.asm", bytes);
    put("assembly/glass.svg", b"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'/>");
    put(&format!("assembly/{MANIFEST}"), manifest.as_bytes());
    let start = || Machine::power_on(&Cartridge::open(scratch("assembly"))?, &Setup::default());
    examine(scratch("assembly")) && start().is_ok_and(|mut machine| play(&mut machine, bytes.len()))
}

/// It takes the place of Kite Hill's rules, and is played by a person and a bot.
pub fn board_script(bytes: &[u8]) -> bool {
    if copy_once("../../roms/kite-hill", "board") {
        let path = format!("board/{MANIFEST}");
        let manifest = fs::read_to_string(scratch(&path)).expect("it has been copied");
        put(&path, manifest.replace("[options]", "[options]\ncolumns.default = 7").as_bytes());
    }
    // The art is loaded once, and the script each time that the game is.
    let cartridge = loaded("board", || Cartridge::open(scratch("board")));
    put("board/rules.rhai", bytes);
    let setup = Setup::default().option("menus", "off").option("pace", "fast");
    let start = |seats| Machine::power_on(&cartridge, &setup.clone().option("seats", seats)).inspect_err(assert_no_bug);
    let is_played = start("human,human").is_ok_and(|mut machine| play(&mut machine, bytes.len()));
    // A bot guesses at what is hidden. It is slow, so it has a turn only now and then.
    if is_played
        && bytes.len().is_multiple_of(8)
        && let Ok(mut machine) = start("easy,easy")
    {
        let _ = (0..300).any(|_| !is_accepted(machine.tick(&Input::default())) || machine.bot_move().is_some());
    }
    // A cartridge may be read only so much.
    if bytes.len().is_multiple_of(101) {
        LOADED.take();
    }
    is_played
}

/// Robot Killer Arena's or, if it has quotes enough for TOML, a map of Cat Arena.
pub fn arena(bytes: &[u8]) -> bool {
    let is_a_map = bytes.iter().filter(|byte| b"\"\'".contains(byte)).count() >= 6;
    if is_a_map { play_with("cat-arena", "map", bytes) } else { play_with("robot-killer-arena", "arena", bytes) }
}

pub fn position(bytes: &[u8]) -> bool {
    play_with("evolution", "position", bytes)
}

/// It takes the place of the file of a story that has the same root.
pub fn story(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let files = [
        ("<historia", "data/historia.xml"),
        ("<story", "data/historia.xml"),
        ("<cena", "data/deck/cena.xml"),
        ("<scene", "data/deck/cena.xml"),
        ("<character", "data/cabin/personagens/cook.xml"),
        ("<object", "data/deck/objetos/barrel.xml"),
        ("<personagem", "data/cabin/personagens/cook.xml"),
        ("<objeto", "data/deck/objetos/barrel.xml"),
        ("<item", "data/itens/rope.xml"),
        ("", "minigames/fishing/minigame.xml"),
    ];
    let file = files.into_iter().find_map(|(root, file)| text.contains(root).then_some(file)).unwrap_or_default();
    copy_once("story-1", "story-1");
    // The art is loaded once, and the XML each time that the story is.
    let cartridge = loaded("story-1", || Cartridge::open(scratch("story-1")));
    put(&format!("story-1/{file}"), bytes);
    cores::check(&cartridge, &mut Findings::thorough());
    let machine = Machine::power_on(&cartridge, &Setup::default().option("menus", "off"));
    let is_played = machine.inspect_err(assert_no_bug).is_ok_and(|mut machine| play(&mut machine, bytes.len()));
    put(&format!("story-1/{file}"), &fs::read(format!("{FIXTURES}/story-1/{file}")).expect("it is in the fixture"));
    // A cartridge may be read only so much.
    if bytes.len().is_multiple_of(101) {
        LOADED.take();
    }
    is_played
}

fn play_with(game: &'static str, option: &str, bytes: &[u8]) -> bool {
    let path = put("choice.txt", bytes);
    let setup = Setup::default().option("menus", "off").option("seats", "human,human");
    let machine = Machine::power_on(&bundled(game), &setup.option(option, &path.to_string_lossy()));
    machine.inspect_err(assert_no_bug).is_ok_and(|mut machine| play(&mut machine, bytes.len()))
}
