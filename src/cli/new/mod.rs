//! `glasshouse new`

mod viewer;

use std::fs::{self, DirEntry};
use std::io;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use regex_lite::Regex;
use toml::Spanned;
use unicode_normalization::UnicodeNormalization;

use super::flags::{Force, installed};
use super::outputs::Outputs;
use super::printing::{count, say, shell_word};
use crate::cartridge::{Cartridge, LONGEST_ID, MANIFEST, Manifest, Origin, Source, is_id_letter};
use crate::diagnostics::{Fault, Findings, case};
use crate::host::Disk;

/// Each file's path in the cartridge, and its contents.
type Files = Vec<(String, Vec<u8>)>;

#[derive(Args)]
pub(super) struct New {
    /// The folder to make; its name becomes the cartridge's id
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The kind of game [default: script]
    #[arg(long, value_enum, ignore_case = true, conflicts_with_all = ["from", "art"])]
    core: Option<Core>,
    /// Copy this cartridge: an id, a folder or a zip
    #[arg(long, value_name = "CART", conflicts_with = "art")]
    from: Option<PathBuf>,
    /// Wrap this drawing: all its segments are lit, and the arrows step through them
    #[arg(long, value_name = "FILE.svg")]
    art: Option<PathBuf>,
    /// The ids, labels or titles that are segments [default: the `segments` layer, else all that
    /// has a title, else all that has a name]
    #[arg(long, value_name = "REGEX", requires = "art", value_parser = Regex::new)]
    segments: Option<Regex>,
    #[command(flatten)]
    force: Force,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Core {
    /// State machines in Rhai
    Script,
    /// A point-and-click story in XML
    Adventure,
}

impl New {
    pub(super) fn execute(self) -> Result<(), Fault> {
        let mut outputs = self.force.outputs();
        self.make_room(&outputs)?;
        let name = std::path::absolute(&self.folder)
            .ok()
            .and_then(|path| Some(path.file_name()?.to_string_lossy().into_owned()));
        let name = name.unwrap_or_default();
        let (id, title) = (id_from(&name), title_from(&name));
        let template = |name: &str| renamed(&Origin::template(name).source()?, &id, Some(&title));
        let files = match (&self.from, &self.art) {
            (Some(original), _) => {
                let source = installed().locate(original)?.source()?;
                renamed(&source, &id, None).inspect(|_| outputs.protect(source.inputs()))?
            }
            (_, Some(art)) => viewer::around(art, self.segments.as_ref(), template("viewer")?)?,
            _ if self.core == Some(Core::Adventure) => template("story")?,
            _ => template("starter")?,
        };
        outputs.protect(self.art.clone());
        files.iter().try_for_each(|(name, _)| outputs.spare_the_inputs(&self.folder.join(name)))?;
        write(&self.folder, &files)?;

        // A bare name that is also a bundled cartridge's id would mean that one.
        let is_shadowed = matches!(installed().locate(&self.folder), Ok(Origin::Bundled(_)));
        let folder =
            shell_word(if is_shadowed { Path::new(".").join(&self.folder) } else { self.folder.clone() }.as_os_str());
        // Whatever the drawing has lost on its way in is told at once.
        let mut findings = Findings::thorough();
        let made = Cartridge::examine(Disk::origin(self.folder.clone()), &mut findings);
        findings.warnings.iter().for_each(|warning| eprintln!("{}", warning.as_a_warning()));
        let segments = made.map(|made| format!(", with {}", count(made.catalogue.segments.iter().len(), "segment")));
        say(format_args!("Made {folder}{}. Next:", segments.unwrap_or_default()));
        say(format_args!("  glasshouse play {folder} --watch"));
        say(format_args!("  glasshouse check {folder}"));
        Ok(())
    }

    fn make_room(&self, outputs: &Outputs) -> Result<(), Fault> {
        let refuse = |cause: &str| Err(Fault::in_file(self.folder.display(), cause));
        // Making the missing folder would turn the name into that of another, which was not looked at.
        if self.folder.ancestors().any(|folder| folder.ends_with("..") && !folder.exists()) {
            return refuse("it goes back out of a folder that does not exist; write it without the `..`");
        }
        let is_hidden =
            |entry: io::Result<DirEntry>| entry.is_ok_and(|it| it.file_name().to_string_lossy().starts_with('.'));
        match fs::read_dir(&self.folder).map(|mut entries| entries.all(is_hidden)) {
            Ok(false) => outputs.confirm(&self.folder, "it already exists, and is not empty", "write into it"),
            Err(_) if self.folder.exists() => refuse("it already exists, and is not a folder that can be used"),
            _ => Ok(()),
        }
    }
}

/// A cartridge's files, with a new id in the manifest and all else as it was written.
fn renamed(source: &Source, id: &str, title: Option<&str>) -> Result<Files, Fault> {
    let manifest = Findings::first_fault(|findings| Manifest::read(source, findings))?;
    let mut changes: Vec<(&Spanned<String>, &str)> =
        [(&manifest.id, id)].into_iter().chain(title.map(|title| (&manifest.title, title))).collect();
    changes.sort_by_key(|(old, _)| std::cmp::Reverse(old.span().start));
    let mut text = manifest.file.text.clone();
    for (old, new) in changes {
        text.replace_range(old.span(), &toml::Value::from(new).to_string());
    }
    let mut files = source.copy()?;
    files.retain(|(name, _)| !case::same(name, MANIFEST));
    files.push((MANIFEST.to_owned(), text.into_bytes()));
    Ok(files)
}

fn write(folder: &Path, files: &Files) -> Result<(), Fault> {
    files.iter().try_for_each(|(name, contents)| {
        let path = folder.join(name);
        let written: io::Result<()> =
            fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| fs::write(&path, contents));
        written.map_err(|error| Fault::in_file(path.display(), format!("cannot be written: {error}")))
    })
}

fn id_from(name: &str) -> String {
    let plain: String =
        case::fold(name).nfkd().filter(|&letter| !unicode_normalization::char::is_combining_mark(letter)).collect();
    let words: Vec<&str> = plain.split(|letter| !is_id_letter(letter)).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "game".to_owned() } else { format!("{:.LONGEST_ID$}", words.join("-")) }
}

fn title_from(name: &str) -> String {
    let capitalised =
        |word: &str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect::<String>();
    Vec::from_iter(name.split(['-', '_', ' ']).filter(|word| !word.is_empty()).map(capitalised)).join(" ")
}
