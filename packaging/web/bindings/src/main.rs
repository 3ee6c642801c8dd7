//! Writes the JavaScript that calls the compiled console, and packs the console for a page.
//! usage: glasshouse-web-bindings MODULE.wasm FOLDER    with GLASSHOUSE_WEB_NAMES set, a profiler can name functions

#![allow(clippy::disallowed_methods, reason = "those rules are for the library")]

use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::PathBuf;

use lzma_rust2::{LzmaOptions, LzmaWriter};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [module, folder] = &Vec::from_iter(std::env::args_os().skip(1).map(PathBuf::from))[..] else {
        return Err("usage: glasshouse-web-bindings MODULE.wasm FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    // A worker that is started from a page on the disk cannot import modules.
    bindgen.input_path(module).out_name("bindings").no_modules(true)?.typescript(true);
    let keeps_names = std::env::var_os("GLASSHOUSE_WEB_NAMES").is_some();
    bindgen.remove_name_section(!keeps_names).remove_producers_section(true).generate(folder)?;

    // The bindings look for the module beside their own script, which throws in a frame that has no address.
    let script = fs::read_to_string(folder.join("bindings.js"))?;
    let script = script.replace("document.currentScript !== null", "false");
    // Every page carries them, and `bindings.d.ts` has their comments.
    let lines = script.lines().map(str::trim).filter(|line| !line.starts_with("/**") && !line.starts_with('*'));
    fs::write(folder.join("bindings.js"), Vec::from_iter(lines).join("\n"))?;

    let plain = fs::read(folder.join("bindings_bg.wasm"))?;
    // WebAssembly is not aligned, and each byte says much about the next.
    let options = LzmaOptions { dict_size: 1 << 24, lc: 4, pb: 0, nice_len: 273, ..LzmaOptions::with_preset(9) };
    let mut packed = LzmaWriter::new_use_header(Vec::new(), &options, Some(plain.len() as u64))?;
    packed.write_all(&plain)?;
    fs::write(folder.join("console.bin"), packed.finish()?)?;
    Ok(["bindings_bg.wasm", "bindings_bg.wasm.d.ts"].iter().try_for_each(|name| fs::remove_file(folder.join(name)))?)
}
