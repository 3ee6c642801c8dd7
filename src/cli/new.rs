//! `glasshouse new`

use std::fs::{self, DirEntry, File};
use std::io;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use regex_lite::Regex;
use toml::Spanned;
use unicode_normalization::UnicodeNormalization;

use super::editor_files;
use super::flags::installed;
use super::outputs::{Force, Outputs};
use super::printing::{say, shell_word};
use crate::cartridge::{
    Cartridge, Figure, LONGEST_ID, MANIFEST, Manifest, Origin, Source, is_id_letter, segments_pattern,
};
use crate::diagnostics::spelling::count;
use crate::diagnostics::{Fault, Findings, case};
use crate::display;
use crate::formats::colour::Colour;
use crate::formats::text;
use crate::host::Disk;
use crate::language::Language;
use crate::machine::dot_matrix;

const GLASS: &str = "glass.svg";
const TEST: &str = "tests/the-arrows-step-through-the-segments.play";
/// Room for a count like `128/291` before the name.
const COUNT_COLUMNS: usize = 12;
const LINES_TO_THE_PAGE: f32 = 24.0;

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
    /// The language of an adventure's words and of its XML's names [default: en]
    #[arg(long, value_enum, ignore_case = true, requires = "core")]
    language: Option<StoryLanguage>,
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
    /// A board or card game, with its rules in Rhai
    Board,
    /// A point-and-click story in XML
    Adventure,
    /// Assembly for the SM510, the chip of the real handhelds
    Sm5xx,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum StoryLanguage {
    En,
    Pt,
}

impl New {
    pub(super) fn execute(self) -> Result<(), Fault> {
        let mut outputs = Outputs::new(&self.force);
        if self.language.is_some() && self.core != Some(Core::Adventure) {
            return Err(Fault::new("--language goes only with --core adventure"));
        }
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
            (_, Some(art)) => viewer_of(art, self.segments.as_ref(), template("viewer")?)?,
            _ if self.language == Some(StoryLanguage::Pt) => {
                let drawings = template("story")?.into_iter().filter(|(name, _)| case::has_extension(name, "svg"));
                drawings.chain(template("story-pt")?).collect()
            }
            _ if self.core == Some(Core::Adventure) => template("story")?,
            _ if self.core == Some(Core::Board) => template("board")?,
            _ if self.core == Some(Core::Sm5xx) => template("assembly")?,
            _ => template("starter")?,
        };
        outputs.protect(self.art.clone());
        files.iter().try_for_each(|(name, _)| outputs.spare_the_inputs(&self.folder.join(name)))?;
        write(&self.folder, &files)?;
        editor_files::write(&self.folder)?;

        // A bare name that is also a bundled cartridge's id would mean that one.
        let is_shadowed = matches!(installed().locate(&self.folder), Ok(Origin::Bundled(_)));
        let folder =
            shell_word(if is_shadowed { Path::new(".").join(&self.folder) } else { self.folder.clone() }.as_os_str());
        // Whatever the drawing has lost on its way in is told at once.
        let mut findings = Findings::thorough();
        let made = Cartridge::examine(Disk::origin(self.folder.clone()), Language::English, &mut findings);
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
    Vec::from_iter(name.split(['-', '_', ' ']).filter(|word| !word.is_empty()).map(case::capitalised)).join(" ")
}

/// For `--art`: adds the drawing to the template's `files`, and what depends on it to their manifest.
fn viewer_of(art: &Path, wanted: Option<&Regex>, mut files: Files) -> Result<Files, Fault> {
    let bytes = File::open(art).and_then(text::read_limited).map_err(|error| Fault::in_file(art.display(), error))?;
    let pattern = segments_pattern(&art.display().to_string(), &bytes, wanted)?;
    files.push((GLASS.to_owned(), bytes));
    if let Some(pattern) = pattern {
        append(&mut files, &format!("segments = {}\n", toml::Value::from(pattern)));
    }

    // Loading it finds any fault before the author's folder is touched.
    let scratch =
        tempfile::tempdir().map_err(|error| Fault::new(format!("there is no room for a scratch folder: {error}")))?;
    write(scratch.path(), &files)?;
    let trial = Cartridge::open(scratch.path())
        .map_err(|fault| fault.renamed(&format!("{}/{GLASS}", scratch.path().display()), art.display()))?;
    if let Some(glass) = trial.art.glasses.first().filter(|glass| display::is_ink_on_dark(glass)) {
        let own_colour = glass.segments.iter().find_map(|segment| match &*segment.figure {
            Figure::Drawn(shapes) => shapes.first()?.colour(),
            Figure::Stencil(_) => None,
        });
        append(&mut files, &format!("tint = \"{}\"\n", own_colour.unwrap_or(Colour(0xFF_FFFF))));
    }
    let names: Vec<&str> = trial.catalogue.segments.iter().collect();
    let columns = names.iter().map(|name| name.chars().count()).max().unwrap_or(0) + COUNT_COLUMNS;
    if let Some([left, top, width, height]) = trial.art.glasses.first().map(|glass| glass.page_in_units()) {
        let dots = [columns as f32 * dot_matrix::WIDTH as f32, dot_matrix::HEIGHT as f32];
        let dot = (width / dots[0]).min(height / LINES_TO_THE_PAGE / dots[1]);
        let (x, y) = (left + (width - dot * dots[0]) / 2.0, top + height - 1.2 * dot * dots[1]);
        let comment = "# The line that names the lit segment.";
        let line = format!(
            "at = [{x:.3}, {y:.3}]\ndot = {dot:.4}\ncolumns = {columns}\nalign = \"centre\"\nplate = \"#F3EFE2\""
        );
        append(&mut files, &format!("\n{comment}\n[text.name]\n{line}\n"));
    }

    // A play script cannot spell a name that has the mark of a comment or a quotation in it.
    let expect = |state: &str, name: Option<&&str>| {
        name.filter(|name| !name.contains(['#', '"', '\'']))
            .map(|name| format!("expect {state} {name}\n"))
            .unwrap_or_default()
    };
    let (count, first, second) = (names.len(), expect("lit", names.first()), expect("dark", names.get(1)));
    files.push((
        TEST.to_owned(),
        format!("expect showing {count}\npress right\nexpect showing 1\n{first}{second}").into_bytes(),
    ));
    Ok(files)
}

fn append(files: &mut Files, lines: &str) {
    files.iter_mut().filter(|(name, _)| name == MANIFEST).for_each(|(_, manifest)| manifest.extend(lines.bytes()));
}
