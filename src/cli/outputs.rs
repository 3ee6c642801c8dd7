//! Which files a command may replace: an earlier output of the same kind, or one that its user agrees to lose.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use image::ImageFormat;
use same_file::Handle;

use crate::audio::WavRecorder;
use crate::cartridge::{FileSystem, is_a_dump};
use crate::console::play_script::{self, Output};
use crate::diagnostics::{Fault, case};
use crate::formats::versioned;
use crate::host::{Disk, Payload};
use crate::machine::{SAVE_FORMAT, Snapshot};

impl Output {
    fn description(self) -> &'static str {
        match self {
            Self::Zip => "a packed cartridge",
            Self::Wav => "a WAV file as `--wav` writes it",
            Self::Replay => "a replay as `--record` writes it",
            Self::Save => "a save",
            Self::Png => "a PNG picture",
            Self::Gif => "a GIF",
            Self::Program => "a program as `export --program` writes it",
            Self::Page => "an earlier export",
            Self::Map => "a map as `solve --map` draws it",
        }
    }

    fn is_at(self, path: &Path) -> bool {
        let picture = || {
            let mut head = [0; 16];
            File::open(path).and_then(|mut file| file.read_exact(&mut head)).ok()?;
            image::guess_format(&head).ok()
        };
        let is_a_save = |json: String| versioned::from_json::<Snapshot>("", &json, SAVE_FORMAT).is_ok();
        match self {
            Self::Zip => Disk::origin(path.to_owned()).source().is_ok_and(|source| !is_a_dump(&source)),
            Self::Wav => File::open(path).is_ok_and(WavRecorder::has_written),
            Self::Replay => File::open(path).is_ok_and(play_script::is_a_recording),
            Self::Save => Disk.read_text(path).is_ok_and(is_a_save),
            Self::Png => picture() == Some(ImageFormat::Png),
            Self::Gif => picture() == Some(ImageFormat::Gif),
            Self::Program => Payload::is_in(path),
            Self::Page => super::export::is_an_export(path),
            Self::Map => File::open(path).is_ok_and(super::solve::is_a_map),
        }
    }
}

#[derive(Args, Default)]
pub(super) struct Force {
    /// Replace other files without asking, though never one that the command reads
    #[arg(long)]
    force: bool,
}

pub(super) struct Outputs {
    is_forced: bool,
    inputs: Vec<PathBuf>,
    /// Files that will be written when the command ends.
    reserved: Vec<PathBuf>,
}

impl Outputs {
    pub(super) fn new(force: &Force) -> Self {
        Self { is_forced: force.force, inputs: Vec::new(), reserved: Vec::new() }
    }

    pub(super) fn protect(&mut self, inputs: impl IntoIterator<Item = PathBuf>) {
        self.inputs.extend(inputs.into_iter().filter(|input| input.is_file()));
    }

    /// For a file that is written all through the command.
    pub(super) fn reserve(&mut self, path: &Path, output: Output) -> Result<(), Fault> {
        self.allow(path, output).map(|()| self.reserved.extend(place_of(path)))
    }

    pub(super) fn allow(&self, path: &Path, output: Output) -> Result<(), Fault> {
        if place_of(path).is_some_and(|place| self.reserved.contains(&place)) {
            return Err(Fault::in_file(path.display(), "this command writes it twice; choose another name"));
        }
        let Some(old) = fs::metadata(path).ok().filter(fs::Metadata::is_file) else { return Ok(()) };
        self.spare_the_inputs(path)?;
        if old.permissions().readonly() {
            self.confirm(path, "it is read-only", "replace it")
        } else if old.len() > 0 && !output.is_at(path) {
            self.confirm(path, &format!("it already exists, and is not {}", output.description()), "replace it")
        } else {
            Ok(())
        }
    }

    /// Nobody's word lets a command replace what it reads, by any name or link.
    pub(super) fn spare_the_inputs(&self, path: &Path) -> Result<(), Fault> {
        let Some(target) = path.is_file().then(|| Handle::from_path(path).ok()).flatten() else { return Ok(()) };
        let mut inputs = self.inputs.iter().map(Handle::from_path).chain([Handle::stdin()]).flatten();
        if inputs.any(|input| input == target) {
            let cause = "this command reads it, so cannot write it; choose another name";
            return Err(Fault::in_file(path.display(), cause));
        }
        Ok(())
    }

    pub(super) fn confirm(&self, path: &Path, trouble: &str, deed: &str) -> Result<(), Fault> {
        let trouble = Fault::in_file(path.display(), trouble);
        match self.is_forced || is_agreed(&trouble, deed) {
            true => Ok(()),
            false => Err(trouble.and(format_args!("choose another name, or add --force to {deed}"))),
        }
    }
}

/// Asks on the terminal. With none, the answer is no.
pub(super) fn is_agreed(trouble: &Fault, deed: &str) -> bool {
    let mut answer = String::new();
    if io::stdin().is_terminal() && io::stderr().is_terminal() {
        eprint!("glasshouse: {} [y/N] ", trouble.and(format_args!("{deed}?")));
        let _ = io::stdin().read_line(&mut answer);
    }
    case::find(answer.trim(), ["y", "yes"]).is_some()
}

/// One name for a file, which need not exist yet. `None` for a device, which any number of outputs can share.
fn place_of(path: &Path) -> Option<PathBuf> {
    match path.canonicalize() {
        Ok(real) => real.is_file().then_some(real),
        Err(_) => Some(std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?.join(path.file_name()?)),
    }
}
