//! Zips whose names are in the code page of the machine that made them.

use crate::hostile::zip;
use crate::sandbox::{GLASS, MANIFEST, Sandbox};

/// The manifest asks for the glass as `name`, which the zip spells as `bytes`.
fn with_glass_called(name: &str, bytes: &[u8]) -> Sandbox {
    let (manifest, stand_in) = (MANIFEST.replace("glass.svg", name), "Q".repeat(bytes.len()));
    let mut zip = zip(&[("cartridge.toml", manifest.as_bytes()), ("main.rhai", b""), (&stand_in, GLASS.as_bytes())]);
    while let Some(at) = zip.windows(bytes.len()).position(|window| window == stand_in.as_bytes()) {
        zip[at..at + bytes.len()].copy_from_slice(bytes);
    }
    let sandbox = Sandbox::new();
    sandbox.write("lamp.zip", zip);
    sandbox
}

#[test]
fn names_in_utf8_or_in_the_formats_own_code_page_are_found() {
    for (name, bytes) in [("фон.svg", "фон.svg".as_bytes()), ("café.svg", b"caf\x82.svg")] {
        with_glass_called(name, bytes).glasshouse("run lamp.zip", "").succeeded();
    }
}

#[test]
fn a_name_in_another_code_page_is_refused_with_that_cause() {
    let names: [(&str, &[u8]); 3] =
        [("balcão.svg", b"balc\xC6o.svg"), ("фон.svg", b"\xE4\xAE\xAD.svg"), ("画面.svg", b"\x89\xE6\x96\xCA.svg")];
    for (name, bytes) in names {
        let sandbox = with_glass_called(name, bytes);
        sandbox.glasshouse("run lamp.zip", "").refused(&[
            "cartridge.toml:6: ",
            name,
            "not in UTF-8",
            "glasshouse pack",
        ]);
        let warns = sandbox.glasshouse("check lamp.zip", "").errors.contains("lamp.zip: warning: the zip's names");
        assert_eq!(warns, str::from_utf8(bytes).is_err());
    }
}
