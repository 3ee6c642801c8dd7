//! An adventure's sets and figures, and the console's panel around them.

use std::path::Path;
use std::sync::Arc;

use include_dir::{Dir, include_dir};
use resvg::tiny_skia::Transform;
use toml::Spanned;

use super::{Builder, Sheet};
use crate::cartridge::allowance::Allowances;
use crate::cartridge::art::figure::silhouette_warning;
use crate::cartridge::geometry::{fit, size};
use crate::cartridge::manifest::entries::StageEntry;
use crate::cartridge::svg::{Naming, SvgFile, is_made_up};
use crate::cartridge::{Figure, Manifest, ROOM, Reader, Segment, SetArt, Source, Stage, source};
use crate::diagnostics::{Fault, Findings, Location, case};

static PANEL: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/sprites/stage");
const PRINTS: &str = "data";
const GLASSES: &str = "minigames";
const DRAWINGS: [&str; 6] = [".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp"];

impl StageEntry {
    pub(super) fn add(entry: &Spanned<Self>, builder: &mut Builder, reader: &mut Reader<'_>) -> Result<(), Fault> {
        let (manifest, source) = (reader.manifest, reader.source);
        if builder.art.glasses.len() != 1 || !manifest.screens.is_empty() {
            return Err(manifest.fault(entry, "a stage needs a bezel with one screen, and no `screens` entry"));
        }
        let mut stage = add_the_panel(builder)?;
        let mut sheets = Vec::new();
        for written in &entry.get_ref().figures {
            let before = sheets.len();
            sheets.extend(drawings_in(source, written.get_ref()));
            if sheets.len() == before {
                sheets.push(reader.file(written)?);
            }
        }
        let mut is_whole = true;
        for name in &sheets {
            is_whole &= reader.attempt(|reader| stage.add_figures(name, entry.get_ref().colour, reader)).is_some();
        }
        for (folder, naming) in [(PRINTS, Naming::Nothing), (GLASSES, Naming::Glass)] {
            for name in drawings_in(source, folder).filter(|name| !sheets.contains(name)) {
                is_whole &= reader.attempt(|reader| stage.add_a_set(name, naming, reader)).is_some();
            }
        }
        (builder.art.stage, builder.art.is_whole) = (Some(stage), is_whole);
        Ok(())
    }
}

impl Stage {
    fn add_figures(&mut self, file: &str, in_colour: bool, reader: &mut Reader<'_>) -> Result<(), Fault> {
        let svg = SvgFile::read(reader.source, file)?;
        let Sheet { mut figures, mut locations, .. } = Sheet::read(&svg, reader)?;
        let stem = case::fold(&Path::new(file).file_stem().unwrap_or_default().to_string_lossy());
        // Inkscape names its first layer in the artist's language.
        let is_one_layer = figures.len() == 1;
        let is_the_editors = |name: &str| is_made_up(name) || (is_one_layer && name.ends_with(" 1"));
        // A bitmap, or a drawing in which the artist has named nothing, is named after its file.
        let is_one_figure = match figures.keys().find(|name| !is_the_editors(name)) {
            Some(name) => {
                self.sheets.insert(stem.clone(), (file.to_owned(), name.clone()));
                false
            }
            None => true,
        };
        if is_one_figure && !figures.keys().any(|name| case::same(name, &stem)) {
            figures.insert(stem.clone(), Arc::new(Figure::Drawn(vec![svg.whole("", reader)?])));
        }
        for (name, figure) in figures {
            // A story may use a name that an editor made up, but it is no fault if many files have the same.
            let is_spare = is_the_editors(&name) && !case::same(&name, &stem);
            let bounds = figure.bounds(Transform::identity());
            if is_spare && (bounds.is_none() || self.figures.contains_key(&name)) {
                continue;
            }
            let refuse = |cause: &str| Fault::in_file(&svg.label, format!("the figure `{name}` {cause}"));
            let bounds = bounds.ok_or_else(|| refuse("draws nothing"))?;
            let (page, in_sight) = (room_size(), Transform::from_translate(-bounds.left(), -bounds.top()));
            let charged = figure.charge(in_sight, page, &mut reader.allowed);
            charged.and(reader.allowed.segments.spend(1.0)).map_err(|cause| Fault::in_file(&svg.label, cause))?;
            let location = locations.remove(&name).unwrap_or_else(|| Location::file(&svg.label));
            if in_colour {
                self.coloured.insert(name.clone());
            } else if !(is_spare && is_one_figure)
                && reader.findings.has_room_for_warnings()
                && figure.loses_colours(in_sight, page) == Some(true)
            {
                let advice = "to keep its colours, put `colour = true` under `[stage]`";
                reader.findings.warn(|| silhouette_warning(location, &name).and(advice));
            }
            if self.figures.insert(name.clone(), (figure, bounds)).is_some() {
                return Err(refuse("is in another sheet too"));
            }
        }
        Ok(())
    }

    fn add_a_set(&mut self, file: &str, naming: Naming<'_>, reader: &mut Reader<'_>) -> Result<(), Fault> {
        // Only one is ever drawn at a time.
        reader.allowed.effort = Allowances::default().effort;
        let svg = SvgFile::read(reader.source, file)?;
        let (print, named) = match naming {
            Naming::Nothing => (svg.whole("", reader)?, Vec::new()),
            _ => svg.take_apart(naming, reader).map(|parts| (parts.rest, parts.named))?,
        };
        svg.charge(&print, reader)?;
        let placing = fit(print.page(), room_size()).post_translate(ROOM[0].into(), ROOM[1].into());
        let mut segments = Vec::new();
        for part in named {
            let segment = Segment::new(part.name, part.location, Arc::new(Figure::Drawn(vec![part.shape])), placing);
            segment.charge(room_size(), reader)?;
            segments.push(segment);
        }
        self.sets.insert(source::key(file), SetArt { print, placing, segments });
        Ok(())
    }
}

/// The panel is described as a cartridge's own glass would be.
fn add_the_panel(builder: &mut Builder) -> Result<Stage, Fault> {
    let source = Source::embedded(&PANEL)?;
    let manifest = Findings::first_fault(|findings| Manifest::read(&source, findings))?;
    let mut stage = Stage::default();
    Findings::first_fault(|findings| {
        let reader = &mut Reader::new(&source, &manifest, findings);
        builder.add_a_built_in_glass(reader);
        for (name, entry) in &manifest.sounds {
            stage.sounds.push((name.get_ref().clone(), reader.attempt(|reader| reader.sound(name, entry))?));
        }
        reader.attempt(|reader| stage.add_figures("markers.svg", false, reader))
    })?;
    builder.sheets.clear();
    Ok(stage)
}

fn drawings_in<'a>(source: &'a Source, folder: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    source.names_in(folder, "").filter(|name| DRAWINGS.iter().any(|ending| case::fold(name).ends_with(ending)))
}

fn room_size() -> resvg::tiny_skia::Size {
    size(ROOM[2].into(), ROOM[3].into())
}
