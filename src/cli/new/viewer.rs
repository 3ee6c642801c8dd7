//! The cartridge that `new --art` makes around a drawing.

use std::fs::File;
use std::path::Path;

use regex_lite::Regex;

use super::{Files, write};
use crate::cartridge::{Cartridge, Figure, MANIFEST, segments_pattern};
use crate::diagnostics::Fault;
use crate::display;
use crate::formats::colour::Colour;
use crate::formats::text;
use crate::machine::dot_matrix;

const GLASS: &str = "glass.svg";
const TEST: &str = "tests/the-arrows-step-through-the-segments.play";
/// Room for a count like `128/291` before the name.
const COUNT_COLUMNS: usize = 12;
const LINES_TO_THE_PAGE: f32 = 24.0;

/// Adds the drawing to the template's `files`, and what depends on it to their manifest.
pub(super) fn around(art: &Path, wanted: Option<&Regex>, mut files: Files) -> Result<Files, Fault> {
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
