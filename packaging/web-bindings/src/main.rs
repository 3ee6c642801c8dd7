//! Writes the JavaScript that calls the compiled console, and packs the console for a page.
//! usage: glasshouse-web-bindings MODULE.wasm FOLDER

use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::PathBuf;

use flate2::Compression;
use flate2::write::GzEncoder;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [module, folder] = &Vec::from_iter(std::env::args_os().skip(1).map(PathBuf::from))[..] else {
        return Err("usage: glasshouse-web-bindings MODULE.wasm FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    // A worker that is started from a page on the disk cannot import modules.
    bindgen.input_path(module).out_name("bindings").no_modules(true)?.typescript(true);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?;

    let (plain, mut packed) = (folder.join("bindings_bg.wasm"), GzEncoder::new(Vec::new(), Compression::best()));
    packed.write_all(&fs::read(&plain)?)?;
    fs::write(folder.join("console.bin"), packed.finish()?)?;
    fs::remove_file(folder.join("bindings_bg.wasm.d.ts"))?;
    Ok(fs::remove_file(plain)?)
}
