//! Writes the JavaScript that calls the compiled console, and packs the console for a page.
//! usage: glasshouse-web-bindings MODULE.wasm FOLDER    with GLASSHOUSE_WEB_NAMES set, a profiler can name functions

#![allow(clippy::disallowed_methods, reason = "those rules are for the library")]

mod order;

use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::PathBuf;

use glasshouse_web_streams::{join, split};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use wasm_bindgen_cli_support::Bindgen;
use wasmparser::{Parser, Payload};

fn main() -> Result<(), Box<dyn Error>> {
    let [module, folder] = &Vec::from_iter(std::env::args_os().skip(1).map(PathBuf::from))[..] else {
        return Err("usage: glasshouse-web-bindings MODULE.wasm FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    // A worker that is started from a page on the disk cannot import modules.
    bindgen.input_path(module).out_name("bindings").no_modules(true)?.typescript(true);
    bindgen.remove_producers_section(true).generate(folder)?;

    // The bindings look for the module beside their own script, which throws in a frame that has no address.
    let script = fs::read_to_string(folder.join("bindings.js"))?;
    let script = script.replace("document.currentScript !== null", "false");
    // Every page carries them, and `bindings.d.ts` has their comments.
    let lines = script.lines().map(str::trim).filter(|line| !line.starts_with("/**") && !line.starts_with('*'));
    fs::write(folder.join("bindings.js"), Vec::from_iter(lines).join("\n"))?;

    let named = fs::read(folder.join("bindings_bg.wasm"))?;
    let keeps_names = std::env::var_os("GLASSHOUSE_WEB_NAMES").is_some();
    fs::write(folder.join("console.bin"), packed(&if keeps_names { named } else { order::sorted_by_name(&named)? })?)?;
    Ok(["bindings_bg.wasm", "bindings_bg.wasm.d.ts"].iter().try_for_each(|name| fs::remove_file(folder.join(name)))?)
}

fn packed(module: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    let code = Parser::new(0).parse_all(module).find_map(|payload| match payload {
        Ok(Payload::CodeSectionStart { range, .. }) => Some(range),
        _ => None,
    });
    let streams = split(module, code.ok_or("the module has no code")?);
    if join(&streams).as_deref() != Some(module) {
        return Err("the module does not come back from its streams".into());
    }
    // WebAssembly is not aligned, and each byte says much about the next.
    let options = LzmaOptions { dict_size: 1 << 23, lc: 4, pb: 0, nice_len: 273, ..LzmaOptions::with_preset(9) };
    let mut packed = LzmaWriter::new_use_header(Vec::new(), &options, Some(streams.len() as u64))?;
    packed.write_all(&streams)?;
    Ok(packed.finish()?)
}
