//! Text is UTF-8, UTF-16 by its mark, or what an XML file declares, with any line ending.

use std::fs;

use crate::sandbox::{GLASS, MANIFEST, Sandbox};

const GULL: &[u8] = b"\xD7\xE0\xE9\xEA\xE0";

#[test]
fn a_fault_has_its_true_line_with_any_line_ending() {
    for ending in ["\n", "\r\n", "\r"] {
        for (file, text, arguments, line) in [
            ("lamp/cartridge.toml", format!("{MANIFEST}players = ["), "", 8),
            ("lamp/glass.svg", GLASS.replace("</svg>", "</g>"), "", 3),
            ("lamp/main.rhai", "// one\n\nfn start() { 1 + }".to_owned(), "", 3),
            ("it.play", "# one\n\nwait 1\nbogus".to_owned(), "--script it.play", 4),
        ] {
            let sandbox = Sandbox::with_lamp("");
            sandbox.write(file, text.replace('\n', ending));
            sandbox.glasshouse(&format!("run lamp {arguments}"), "").refused(&[&format!("{file}:{line}:")]);
        }
    }
}

#[test]
fn text_in_another_encoding_is_refused_with_its_line() {
    for (file, start, arguments) in [
        ("lamp/cartridge.toml", "\n# ", ""),
        ("lamp/glass.svg", "<svg>\n<!-- ", ""),
        ("lamp/main.rhai", "\n// ", ""),
        ("it.play", "\n# ", "--script it.play"),
    ] {
        for rest in [GULL, b"n\0o\0 \0m\0a\0r\0k\0"] {
            let sandbox = Sandbox::with_lamp("");
            sandbox.write(file, [start.as_bytes(), rest].concat());
            sandbox.glasshouse(&format!("run lamp {arguments}"), "").refused(&[&format!("{file}:2:"), "not UTF-8"]);
        }
    }
}

#[test]
fn a_story_is_read_in_the_encoding_that_it_declares_and_no_other_is_guessed() {
    let (ship, file) = (Sandbox::with_ship(), "ship/data/deck/objetos/barrel.xml");
    let text = fs::read_to_string(ship.path(file)).unwrap();
    let ascii =
        String::from_iter(text.split_once("?>").map_or(&*text, |(_, rest)| rest).chars().filter(char::is_ascii));
    let (before, after) = ascii.split_once("Something moves in it.").unwrap();
    let play = |head: &str| {
        ship.write(file, [head.as_bytes(), before.as_bytes(), GULL, after.as_bytes()].concat());
        ship.glasshouse("run ship", "move skip\nmove look barrel\nexpect line Чайка")
    };
    play("<?xml version='1.0' encoding='Windows-1251'?>").succeeded();
    for head in ["", "<?xml version='1.0' encoding='UTF-8'?>"] {
        play(head).refused(&["barrel.xml:", "not UTF-8", "encoding=\"ISO-8859-1\""]);
    }
}
