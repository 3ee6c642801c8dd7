//! `glasshouse pack`

use std::io::{Cursor, Write};
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use super::check;
use super::export::without_exports;
use super::outputs::{Force, Outputs};
use super::printing::say;
use crate::cartridge::{Cartridge, PackedSet};
use crate::console::play_script::Output;
use crate::cores::Firmware;
use crate::diagnostics::spelling::count;
use crate::diagnostics::{Fault, Findings, case, terminal};
use crate::host::{Disk, Storage};

#[derive(Args)]
#[command(after_help = "The same folder always gives the same bytes. \
    Hidden files, backups, exports and other zips are left out.")]
pub(super) struct Pack {
    /// The cartridge's folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The zip to write
    #[arg(short, long, value_name = "FILE.zip", value_parser = zip_name)]
    output: PathBuf,
    /// Write a set for an emulator. FILE is then the name of the set that it stands in for, such as gnw_dkjr
    #[arg(long = "for", value_enum, ignore_case = true, value_name = "EMULATOR")]
    emulator: Option<Emulator>,
    #[command(flatten)]
    force: Force,
}

#[derive(Clone, Copy, ValueEnum)]
enum Emulator {
    /// For a game whose core is sm5xx
    Mame,
}

impl Pack {
    pub(super) fn execute(self) -> Result<(), Fault> {
        let (cartridge, _) = check::examine(Disk::origin(self.folder.clone()), &self.folder.display().to_string())?;
        let PackedSet { files, notes } = match self.emulator {
            Some(Emulator::Mame) => self.for_mame(&cartridge)?,
            None => PackedSet { files: without_exports(cartridge.source.copy()?), notes: Vec::new() },
        };
        let number = count(files.len(), "file");
        let bytes = zip(files).map_err(|error| Fault::in_file(self.output.display(), error))?;
        let mut outputs = Outputs::new(&self.force);
        outputs.protect(cartridge.source.inputs());
        outputs.allow(&self.output, Output::Zip)?;
        Disk.write(&self.output, &bytes)?;
        for note in notes {
            terminal::tell(format_args!("note: {}", Fault::in_file(self.output.display(), note)));
        }
        say(format_args!("{}: {number}, {} kB", self.output.display(), bytes.len().div_ceil(1000)));
        Ok(())
    }

    fn for_mame(&self, cartridge: &Cartridge) -> Result<PackedSet, Fault> {
        let (manifest, set) = (&cartridge.manifest, self.output.file_stem().unwrap_or_default().to_string_lossy());
        let Some(circuit) = manifest.chip.as_ref().filter(|_| case::same(manifest.core.get_ref().trim(), "sm5xx"))
        else {
            return Err(manifest.fault(&manifest.core, "MAME can run only a game whose core is `sm5xx`"));
        };
        if cartridge.source.handheld.is_some() {
            return Err(Fault::in_file(self.folder.display(), "this is a MAME set already"));
        }
        let firmware = Findings::first_fault(|findings| Firmware::read(cartridge, circuit, findings))?;
        let packed = PackedSet::new(&cartridge.art.glasses, circuit, &set, [&firmware.program, &firmware.melody]);
        packed.map_err(|cause| Fault::in_file(self.output.display(), cause))
    }
}

/// Nothing of the machine goes in: no dates, owners or permissions.
pub(super) fn zip(files: Vec<(String, Vec<u8>)>) -> ZipResult<Vec<u8>> {
    zip_with_a_comment(files, "")
}

pub(super) fn zip_with_a_comment(files: Vec<(String, Vec<u8>)>, comment: &str) -> ZipResult<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::default())
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name, options)?;
        zip.write_all(&contents)?;
    }
    zip.set_comment(comment)?;
    Ok(zip.finish()?.into_inner())
}

/// Any other name could be one of the cartridge's own files.
fn zip_name(text: &str) -> Result<PathBuf, &'static str> {
    case::has_extension(text, "zip").then(|| text.into()).ok_or("the name must end in .zip")
}
