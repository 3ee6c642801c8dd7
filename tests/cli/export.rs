//! What `export` writes and refuses, with a stand-in for the web runtime. `tests/web` plays real pages.

use std::fs;
use std::io::{Cursor, Read};

use serde_json::Value;
use zip::ZipArchive;

use crate::sandbox::{Outcome, SHOW_ALL, Sandbox, files_in};

const SITE: [&str; 8] = [
    "app.webmanifest",
    "cartridges.bin",
    "console.bin",
    "icon-192.png",
    "icon-512.png",
    "index.html",
    "service-worker.js",
    "unpacker.bin",
];

fn with_a_runtime() -> Sandbox {
    let sandbox = Sandbox::with_lamp(SHOW_ALL);
    sandbox.add_a_web_runtime();
    sandbox
}

fn export(sandbox: &Sandbox, arguments: &str) -> Outcome {
    sandbox.glasshouse_with(("GLASSHOUSE_WEB_RUNTIME", "runtime"), &format!("export {arguments}"))
}

fn names_in(zip: Vec<u8>) -> Vec<String> {
    let zip = ZipArchive::new(Cursor::new(zip)).unwrap();
    let mut names = Vec::from_iter(zip.file_names().map(|name| name.unwrap().into_owned()));
    names.sort();
    names
}

#[test]
fn a_zip_is_the_site_with_its_page_at_the_top_and_the_same_cartridge_gives_the_same_bytes() {
    let sandbox = with_a_runtime();
    for arguments in ["lamp -o deep/site", "lamp -o site.ZIP"] {
        export(&sandbox, arguments).succeeded();
    }
    assert_eq!(files_in(&sandbox.path("deep/site")), SITE);
    let mut zip = ZipArchive::new(fs::File::open(sandbox.path("site.ZIP")).unwrap()).unwrap();
    assert_eq!(zip.len(), SITE.len());
    for name in SITE {
        let mut packed = Vec::new();
        zip.by_name(name).unwrap().read_to_end(&mut packed).unwrap();
        assert!(packed == fs::read(sandbox.path("deep/site").join(name)).unwrap(), "{name}");
    }
    let manifest: Value =
        serde_json::from_slice(&fs::read(sandbox.path("deep/site/app.webmanifest")).unwrap()).unwrap();
    assert_eq!(manifest["name"], "Lamp");
}

#[test]
fn a_page_and_a_site_carry_the_licences_as_text() {
    let sandbox = with_a_runtime();
    for (output, page) in [("game.html", "game.html"), ("site", "site/index.html")] {
        export(&sandbox, &format!("lamp -o {output}")).succeeded();
        assert!(fs::read_to_string(sandbox.path(page)).unwrap().contains("Copyright &lt;someone&gt;"), "{page}");
    }
}

#[test]
fn an_earlier_export_is_replaced_and_nothing_else_is() {
    let sandbox = with_a_runtime();
    sandbox.write("mine.html", "<p>mine").write("blog/index.html", "<p>mine").write("site/notes.txt", "mine");
    export(&sandbox, "lamp -o mine.html").refused(&["mine.html", "not an earlier export", "--force"]);
    export(&sandbox, "lamp -o blog").refused(&["index.html", "not an earlier export"]);
    export(&sandbox, "lamp -o site/notes.txt").refused(&["notes.txt", "this is a file"]);
    assert_eq!(files_in(&sandbox.path("blog")), ["index.html"]);
    for output in ["site", "game.html", "game.zip"].repeat(2) {
        export(&sandbox, &format!("lamp -o {output}")).succeeded();
    }
    assert_eq!(fs::read_to_string(sandbox.path("site/notes.txt")).unwrap(), "mine");
    sandbox.glasshouse("pack lamp -o lamp.zip", "").succeeded();
    export(&sandbox, "lamp.zip -o lamp.zip --force").refused(&["lamp.zip", "this command reads it"]);
}

#[test]
fn an_export_that_lies_in_the_cartridge_is_no_part_of_the_next() {
    let sandbox = with_a_runtime();
    for output in ["lamp/game.html", "lamp/site", "site"] {
        export(&sandbox, &format!("lamp -o {output}")).succeeded();
    }
    let mut names = names_in(fs::read(sandbox.path("site/cartridges.bin")).unwrap());
    names.retain(|name| !name.starts_with("fonts/"));
    assert_eq!(names, ["cartridge.toml", "glass.svg", "main.rhai"].map(|name| format!("roms/lamp/{name}")));
}

#[test]
fn a_faulty_cartridge_or_a_doubled_one_is_refused_and_nothing_is_written() {
    let sandbox = with_a_runtime();
    export(&sandbox, "lamp ./lamp -o site").refused(&["two of these cartridges have the id `lamp`"]);
    export(&sandbox, "green-hose -o site").refused(&["green-house"]);
    sandbox.write("lamp/main.rhai", "fn start( {");
    let Outcome { status, errors, .. } = export(&sandbox, "lamp -o site");
    assert!(status == 1 && errors.contains("main.rhai:1"), "{errors}");
    assert!(!sandbox.path("site").exists());
}

#[test]
fn with_no_runtime_or_another_release_s_it_says_how_to_get_one() {
    let sandbox = with_a_runtime();
    sandbox.write("runtime/version", "0.0.1\n");
    export(&sandbox, "lamp -o game.html").refused(&["Glasshouse 0.0.1", "scripts/build-web"]);
    fs::remove_file(sandbox.path("runtime/version")).unwrap();
    export(&sandbox, "lamp -o game.html").refused(&["no web runtime", "scripts/play export"]);
}
