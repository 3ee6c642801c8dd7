//! The stage of an adventure: the console's panel, and the cartridge's sets and figures.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use include_dir::{Dir, include_dir};
use resvg::tiny_skia::{Rect, Transform};
use serde::Deserialize;
use toml::Spanned;

use super::{Figure, Segment, Sheet, Workbench, fit, size};
use crate::cartridge::allowance::Allowances;
use crate::cartridge::svg::{Naming, SvgFile};
use crate::cartridge::{Manifest, Reader, Shape, Sound, Source, source};
use crate::diagnostics::{Fault, Findings, case};

static PANEL: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/sprites/stage");
/// Where a set lies on the panel's page: left, top, width and height.
pub(crate) const ROOM: [u16; 4] = [0, 40, 1168, 506];
const PRINTS: &str = "data";
const GLASSES: &str = "minigames";
const DRAWINGS: [&str; 6] = [".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::cartridge) struct StageEntry {
    figures: Vec<Spanned<String>>,
}

#[derive(Default)]
pub(crate) struct Stage {
    /// By path, in lower case.
    pub(crate) sets: BTreeMap<String, SetArt>,
    /// Each with its box.
    pub(crate) figures: BTreeMap<String, (Arc<Figure>, Rect)>,
    /// For a cartridge that has none of these names.
    pub(in crate::cartridge) sounds: Vec<(String, Sound)>,
}

pub(crate) struct SetArt {
    pub(crate) print: Shape,
    /// From the print to the page.
    pub(crate) placing: Transform,
    /// Only a minigame's has any.
    pub(crate) segments: Vec<Segment>,
}

impl StageEntry {
    pub(super) fn add(entry: &Spanned<Self>, bench: &mut Workbench, reader: &mut Reader<'_>) -> Result<(), Fault> {
        let (manifest, source) = (reader.manifest, reader.source);
        if bench.art.glasses.len() != 1 || !manifest.screens.is_empty() {
            return Err(manifest.fault(entry, "a stage needs a bezel with one screen, and no `screens` entry"));
        }
        let mut stage = add_the_panel(bench)?;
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
            is_whole &= reader.attempt(|reader| stage.add_figures(name, reader)).is_some();
        }
        for (folder, naming) in [(PRINTS, Naming::Nothing), (GLASSES, Naming::Glass)] {
            for name in drawings_in(source, folder).filter(|name| !sheets.contains(name)) {
                is_whole &= reader.attempt(|reader| stage.add_a_set(name, naming, reader)).is_some();
            }
        }
        (bench.art.stage, bench.art.is_whole) = (Some(stage), is_whole);
        Ok(())
    }
}

impl Stage {
    pub(crate) fn set(&self, path: &str) -> Option<(&str, &SetArt)> {
        self.sets.get_key_value(&source::key(&source::tidy(path)?)).map(|(key, set)| (key.as_str(), set))
    }

    pub(in crate::cartridge) fn segment_names(&self) -> impl Iterator<Item = &String> {
        self.figures.keys().chain(self.sets.values().flat_map(|set| &set.segments).map(|segment| &segment.name))
    }

    fn add_figures(&mut self, file: &str, reader: &mut Reader<'_>) -> Result<(), Fault> {
        let svg = SvgFile::read(reader.source, file)?;
        let Sheet { mut figures, places, .. } = Sheet::read(&svg, reader)?;
        // A bitmap, or a drawing of one thing, is named after its file.
        if figures.is_empty() {
            let name = case::fold(&Path::new(file).file_stem().unwrap_or_default().to_string_lossy());
            figures.insert(name, Arc::new(Figure::Drawn(vec![svg.whole("", reader)?])));
        }
        for (name, figure) in figures {
            let refuse = |cause: &str| Fault::in_file(&svg.label, format!("the figure `{name}` {cause}"));
            let bounds = figure.bounds(Transform::identity()).ok_or_else(|| refuse("draws nothing"))?;
            let (page, in_sight) = (room_size(), Transform::from_translate(-bounds.left(), -bounds.top()));
            let charged = figure.charge(in_sight, page, &mut reader.allowed);
            charged.and(reader.allowed.segments.spend(1.0)).map_err(|cause| Fault::in_file(&svg.label, cause))?;
            figure.warn_if_a_silhouette(
                in_sight,
                page,
                [places.get(&name).unwrap_or(&svg.label), &name],
                reader.findings,
            );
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
            let segment = Segment::new(part.name, part.place, Arc::new(Figure::Drawn(vec![part.shape])), placing);
            segment.charge(room_size(), reader)?;
            segments.push(segment);
        }
        self.sets.insert(source::key(file), SetArt { print, placing, segments });
        Ok(())
    }
}

/// The panel is described as a cartridge's own glass would be.
fn add_the_panel(bench: &mut Workbench) -> Result<Stage, Fault> {
    let source = Source::embedded(&PANEL)?;
    let manifest = Findings::first_fault(|findings| Manifest::read(&source, findings))?;
    let mut stage = Stage::default();
    let screen = std::mem::replace(&mut bench.art.bezel.layout.screens[0].name, "main".to_owned());
    bench.art.glasses[0].screen = "main".to_owned();
    Findings::first_fault(|findings| {
        let reader = &mut Reader::new(&source, &manifest, findings);
        bench.add_the_entries(reader);
        for (name, entry) in &manifest.sounds {
            stage.sounds.push((name.get_ref().clone(), reader.attempt(|reader| entry.load(name, reader))?));
        }
        reader.attempt(|reader| stage.add_figures("markers.svg", reader))
    })?;
    bench.art.bezel.layout.screens[0].name = screen;
    bench.sheets.clear();
    Ok(stage)
}

fn drawings_in<'a>(source: &'a Source, folder: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    source.names_in(folder, "").filter(|name| DRAWINGS.iter().any(|ending| case::fold(name).ends_with(ending)))
}

fn room_size() -> resvg::tiny_skia::Size {
    size(ROOM[2].into(), ROOM[3].into())
}
