//! What each target of `fuzz/` does with its bytes. Each says whether they were accepted, and panics at a bug.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::PathBuf;
use std::rc::Rc;

use tempfile::TempDir;

use crate::cartridge::{Cartridge, Handheld, MANIFEST};
use crate::console::play_script::{self, Files, Runner};
use crate::console::store::{Settings, Store};
use crate::console::{Console, Mode};
use crate::cores::{self, Setup};
use crate::diagnostics::{Fault, Findings, case};
use crate::display::Picture;
use crate::formats::versioned;
use crate::host::{Disk, Host};
use crate::limits::watchdog;
use crate::machine::{Button, Input, Machine, SAVE_FORMAT, Seat, Snapshot};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
const BARE: &str =
    "format = 1\nid = 'a'\ntitle = 'A'\ncore = 'script'\nbezel.name = 'none'\nscreens.main.glass = 'glass.svg'\n";
const GAMES: [&str; 5] = ["green-house", "buzios", "cat-arena", "evolution", "robot-killer-arena"];

thread_local! {
    static SCRATCH: TempDir = {
        // Other crates' panics are contained, here as in the program.
        watchdog::arm();
        watchdog::disarm();
        tempfile::tempdir().expect("a scratch folder is needed")
    };
    static LOADED: RefCell<BTreeMap<String, Rc<Cartridge>>> = RefCell::default();
    static MACHINES: RefCell<BTreeMap<&'static str, Machine>> = RefCell::default();
}

pub fn manifest(bytes: &[u8]) -> bool {
    copy_once("cartridge-1");
    put(&format!("cartridge-1/{MANIFEST}"), bytes);
    examine(scratch("cartridge-1"))
}

/// A cartridge's Fluent file, whose message `title` is then formatted.
pub fn messages(bytes: &[u8]) -> bool {
    put("worded/messages/en.ftl", bytes);
    put(&format!("worded/{MANIFEST}"), BARE.replace("'A'", "'{ title }'").as_bytes());
    is_accepted(Disk::origin(scratch("worded")).manifest())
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

/// A set's layout or, if it has an `<svg`, its drawing.
pub fn artwork(bytes: &[u8]) -> bool {
    let (drawing, layout) = match bytes.windows(4).any(|tag| tag == b"<svg") {
        true => (bytes, &b"<mamelayout><view name='a'><screen index='0'/></view></mamelayout>"[..]),
        false => (&b"<svg width='9' height='9'><circle r='4'><title>0.0.0</title></circle></svg>"[..], bytes),
    };
    for file in Handheld::called("gnw_ball").iter().flat_map(|handheld| &handheld.files) {
        put(&format!("roms/gnw_ball/{}", file.name), if file.role == "program" { &[0; 1856] } else { drawing });
    }
    let mut image = io::Cursor::new(Vec::new());
    image::RgbaImage::from_pixel(5, 3, [200; 4].into())
        .write_to(&mut image, image::ImageFormat::Png)
        .expect("it encodes");
    put("artwork/gnw_ball/print.png", image.get_ref());
    put("artwork/gnw_ball/default.lay", layout);
    examine(scratch("roms/gnw_ball"))
        && Cartridge::open(scratch("roms/gnw_ball")).is_ok_and(|it| it.art.artwork.is_some())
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

/// It is for the first game that it names.
pub fn play_script(bytes: &[u8]) -> bool {
    let text = case::fold(&String::from_utf8_lossy(bytes));
    let is_slow =
        |line: &str| line.contains("wait") && line.matches(|letter: char| letter.is_ascii_digit()).count() > 3;
    if text.lines().any(is_slow) || text.contains("hard") || text.contains("master") {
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
    copy_once("story-1");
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

pub fn board_packets(bytes: &[u8]) -> bool {
    let start = || Machine::power_on(&bundled("cat-arena"), &Setup::default().option("menus", "off"));
    let wanted = MACHINES.with_borrow_mut(|machines| {
        cores::mirror(machines.entry("board").or_insert_with(|| start().expect("it starts")))
    });
    crate::light_board::fuzzing::hear(bytes, &wanted.expect("it has a mirror"))
}

fn examine(folder: PathBuf) -> bool {
    let mut findings = Findings::thorough();
    let Some(cartridge) = Cartridge::examine(Disk::origin(folder), Default::default(), &mut findings) else {
        return false;
    };
    cores::check(&cartridge, &mut findings);
    let Some(Ok(machine)) =
        findings.faults.is_empty().then(|| Machine::power_on(&cartridge, &Setup::default()).inspect_err(assert_no_bug))
    else {
        return false;
    };
    Picture::new(&cartridge, 64, 48).map(|mut picture| picture.render(&machine)).is_ok()
}

fn play_with(game: &'static str, option: &str, bytes: &[u8]) -> bool {
    let path = put("choice.txt", bytes);
    let setup = Setup::default().option("menus", "off").option("seats", "human,human");
    let machine = Machine::power_on(&bundled(game), &setup.option(option, &path.to_string_lossy()));
    machine.inspect_err(assert_no_bug).is_ok_and(|mut machine| play(&mut machine, bytes.len()))
}

/// A few moves and presses, after which its own save must load.
fn play(machine: &mut Machine, mut luck: usize) -> bool {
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
    machine.restore(&machine.snapshot()).expect("a game's own save loads");
    true
}

fn is_accepted<T>(outcome: Result<T, Fault>) -> bool {
    outcome.inspect_err(assert_no_bug).is_ok()
}

fn assert_no_bug(fault: &Fault) {
    assert!(!fault.cause().starts_with(crate::diagnostics::BUG), "{fault}");
}

fn game_in(text: &str) -> &'static str {
    GAMES.into_iter().find(|game| text.contains(game)).unwrap_or(GAMES[0])
}

fn bundled(id: &str) -> Rc<Cartridge> {
    loaded(id, || Cartridge::bundled(id))
}

fn loaded(name: &str, load: impl FnOnce() -> Result<Cartridge, Fault>) -> Rc<Cartridge> {
    LOADED.with_borrow_mut(|loaded| {
        Rc::clone(loaded.entry(name.to_owned()).or_insert_with(|| Rc::new(load().expect("it loads"))))
    })
}

fn scratch(name: &str) -> PathBuf {
    SCRATCH.with(|folder| folder.path().join(name))
}

fn put(name: &str, bytes: &[u8]) -> PathBuf {
    let path = scratch(name);
    path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, bytes)).expect("it can be written");
    path
}

fn copy_once(fixture: &str) {
    if !scratch(fixture).exists() {
        let files = Disk::origin(PathBuf::from(FIXTURES).join(fixture)).source().and_then(|source| source.copy());
        files
            .expect("it is a cartridge")
            .iter()
            .for_each(|(name, bytes)| drop(put(&format!("{fixture}/{name}"), bytes)));
    }
}

#[test]
fn each_target_accepts_a_real_file_and_refuses_rubbish() {
    let read = |path: &str| fs::read(format!("{FIXTURES}/{path}")).unwrap();
    let mut zip = zip::ZipWriter::new(io::Cursor::new(Vec::new()));
    zip.start_file(MANIFEST, zip::write::SimpleFileOptions::default()).unwrap();
    io::Write::write_all(&mut zip, BARE.as_bytes()).unwrap();
    let drawing = br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
        <g id="segments"><circle id="s1" r="4"/></g></svg>"#;
    type Target = fn(&[u8]) -> bool;
    let targets: [(Target, Vec<u8>); 15] = [
        (manifest, read("cartridge-1/cartridge.toml")),
        (messages, read("../../roms/buzios/messages/en.ftl")),
        (cartridge_zip, zip.finish().unwrap().into_inner()),
        (segment_naming, drawing.into()),
        (assembly, read("../../templates/assembly/main.asm")),
        (play_script, b"press game-a\nexpect lit gardener.2".into()),
        (save, read("save-1-robots.json")),
        (settings, read("settings-1.toml")),
        (settings, read("scores-1.json")),
        (arena, read("../../roms/robot-killer-arena/arenas/sandpit.txt")),
        (arena, read("../../roms/cat-arena/maps/cellar.toml")),
        (position, read("position-1.toml")),
        (story, read("story-1/data/deck/cena.xml")),
        (artwork, read("../sm5xx/artwork.lay")),
        (board_packets, vec![4, 1, 0, 0, 7]),
    ];
    for (number, (target, sample)) in targets.into_iter().enumerate() {
        assert_eq!([target(&sample), target(b"rubbish"), target(&sample)], [true, false, true], "target {number}");
    }
}
