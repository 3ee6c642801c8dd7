//! `glasshouse editor-files`: the manifest's JSON Schema and Rhai's definitions, which `new` writes too.

#[cfg(test)]
mod schema_tests;

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;

use super::printing::say;
use crate::cartridge::{FileSystem, MANIFEST, Source};
use crate::diagnostics::{Fault, case};
use crate::host::{Disk, Storage};

/// Hidden, so that it is no part of the cartridge. Rhai's language server looks in hidden folders too.
const FOLDER: &str = ".glasshouse";
const SCHEMA_FILE: &str = "cartridge.schema.json";
const SCHEMA: &str = include_str!("../../../editors/cartridge.schema.json");
/// How a TOML file names its schema.
const DIRECTIVE: &str = "#:schema";

/// Each file of definitions, with the cores whose scripts can call its functions.
const DEFINITIONS: [(&str, &str, &[&str]); 4] = [
    ("rhai.d.rhai", include_str!("../../../editors/rhai.d.rhai"), &["script", "adventure", "board"]),
    ("script.d.rhai", include_str!("../../../editors/script.d.rhai"), &["script", "adventure"]),
    ("board.d.rhai", include_str!("../../../editors/board.d.rhai"), &["board"]),
    ("minigame.d.rhai", include_str!("../../../editors/minigame.d.rhai"), &["adventure"]),
];

#[derive(Args)]
#[command(after_help = "They go in the hidden folder .glasshouse, which is never packed, \
    and cartridge.toml gets a line that names its schema.\n\
    `new` does this too. Do it again after updating Glasshouse.")]
pub(super) struct EditorFiles {
    /// The cartridge's folder
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
}

impl EditorFiles {
    pub(super) fn execute(self) -> Result<(), Fault> {
        let folder = Source::folder_of(&Disk, &self.folder).unwrap_or(&self.folder);
        write(folder)?.into_iter().for_each(say);
        Ok(())
    }
}

/// Gives a line about each thing that it has done.
/// The manifest may have faults, since that is when an editor helps most.
pub(super) fn write(cartridge: &Path) -> Result<Vec<String>, Fault> {
    let mut entries = fs::read_dir(cartridge).into_iter().flatten().flatten();
    let manifest = entries.find(|entry| case::same(&entry.file_name().to_string_lossy(), MANIFEST));
    let lacking = || Fault::in_file(cartridge.display(), format!("not a cartridge's folder: it has no {MANIFEST}"));
    let manifest = manifest.ok_or_else(lacking)?.path();
    let (text, folder) = (Disk.read_text(&manifest)?, cartridge.join(FOLDER));
    let core = core_in(&text).unwrap_or("script".to_owned());
    // A stranger's folder must not be able to send these files somewhere else.
    if folder.is_symlink() {
        return Err(Fault::in_file(folder.display(), "this is a link; delete it, and a folder is made in its place"));
    }
    fs::create_dir_all(&folder)
        .map_err(|error| Fault::in_file(folder.display(), format!("cannot be made: {error}")))?;
    let definitions = DEFINITIONS.map(|(name, text, cores)| (name, cores.contains(&&*core).then_some(text)));
    let mut done = Vec::new();
    for (name, contents) in [(SCHEMA_FILE, Some(SCHEMA))].into_iter().chain(definitions) {
        let path = folder.join(name);
        // Another core's file would offer functions that this one lacks.
        if contents.is_none() || path.is_symlink() {
            let _ = fs::remove_file(&path);
        }
        if let Some(contents) = contents {
            Disk.write(&path, contents.as_bytes())?;
            done.push(format!("Wrote {}", path.display()));
        }
    }
    if !text.lines().any(|line| line.trim_start().starts_with(DIRECTIVE)) {
        done.push(name_the_schema(&manifest, &text)?);
    }
    Ok(done)
}

/// Read line by line, so that a fault elsewhere does not hide it.
fn core_in(manifest: &str) -> Option<String> {
    let core = |line: &str| Some(case::fold(line.parse::<toml::Table>().ok()?.get("core")?.as_str()?.trim()));
    manifest.lines().find_map(core)
}

fn name_the_schema(manifest: &Path, text: &str) -> Result<String, Fault> {
    let line = format!("{DIRECTIVE} ./{FOLDER}/{SCHEMA_FILE}");
    if !manifest.symlink_metadata().is_ok_and(|it| it.is_file() && !it.permissions().readonly()) {
        return Ok(format!("{} is read-only or a link; make this its first line: {line}", manifest.display()));
    }
    Disk.write(manifest, format!("{line}\n\n{text}").as_bytes())?;
    Ok(format!("Named the schema on the first line of {}", manifest.display()))
}
