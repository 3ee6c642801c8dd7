//! What each target of `fuzz/` does with its bytes. Each says whether they were accepted, and panics at a bug.

mod cartridges;
mod mame;
mod network;
mod rig;
mod stored;

pub use self::cartridges::*;
pub use self::mame::*;
pub use self::network::*;
pub use self::stored::*;

#[test]
fn each_target_accepts_a_real_file_and_refuses_rubbish() {
    use std::{fs, io};

    let read = |path: &str| fs::read(format!("{}/{path}", rig::FIXTURES)).unwrap();
    let seed = |name: &str| read(&format!("../../fuzz/seeds/{name}"));
    let mut zip = zip::ZipWriter::new(io::Cursor::new(Vec::new()));
    zip.start_file(crate::cartridge::MANIFEST, zip::write::SimpleFileOptions::default()).unwrap();
    io::Write::write_all(&mut zip, cartridges::BARE.as_bytes()).unwrap();
    let drawing = br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
        <g id="segments"><circle id="s1" r="4"/></g></svg>"#;
    type Target = fn(&[u8]) -> bool;
    let targets: [(Target, Vec<u8>); 22] = [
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
        (mame_set, seed("set-sm510.txt")),
        (mame_set, seed("set-split.txt")),
        (mame_set, seed("set-sm5a.7z")),
        (board_script, read("../../templates/board/rules.rhai")),
        (old_save, read("save-1-cat-arena.json")),
        (old_replay, read("replay-1-story-buttons.play")),
        (replies, seed("replies-kite-hill.txt")),
        (board_packets, vec![4, 1, 0, 0, 7]),
    ];
    for (number, (target, sample)) in targets.into_iter().enumerate() {
        assert_eq!([target(&sample), target(b"rubbish"), target(&sample)], [true, false, true], "target {number}");
    }
    #[cfg(feature = "net")]
    assert_eq!([&seed("requests-evolution.txt")[..], b"rubbish"].map(requests), [true, false]);
}
