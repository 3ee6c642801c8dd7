//! The glass of a core that brings its own, so that every cartridge of that core gains when it is redrawn.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use include_dir::{Dir, include_dir};
use resvg::tiny_skia::Transform;

use super::{Builder, Sheet};
use crate::cartridge::manifest::board;
use crate::cartridge::svg::SvgFile;
use crate::cartridge::{Manifest, Reader, Source, Stage, source};
use crate::diagnostics::{Fault, Findings, case};

static EVOLUTION: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/sprites/evolution");
static GLASSES: [(&str, &Dir<'_>); 2] = [("evolution", &EVOLUTION), (board::CORE, &board::GLASS)];
/// A cartridge's sheet in this folder adds to the glass's sheet of the same name.
const GLYPHS: &str = "glyphs";

impl Manifest {
    /// Each is described as a cartridge's own glass would be.
    pub(in crate::cartridge) fn glass_of_the_core(&self) -> Option<&'static Dir<'static>> {
        GLASSES.iter().find(|(core, _)| case::same(core, self.core.get_ref().trim())).map(|&(_, folder)| folder)
    }
}

impl Builder {
    pub(super) fn add_the_cores_glass(
        &mut self,
        folder: &'static Dir<'static>,
        reader: &mut Reader<'_>,
    ) -> Result<(), Fault> {
        let own = reader.manifest;
        if self.art.glasses.len() != 1 {
            return Err(own.fault(&own.core, "this core needs a bezel with one screen"));
        }
        if let Some(entry) = own.screens.keys().chain(own.cells.keys()).chain(own.text.keys()).next() {
            let cause =
                "this core brings its own glass, so `screens`, `cells` and `text` are unused, and can be deleted";
            reader.findings.warn(|| own.fault(entry, cause));
        }
        let source = Source::embedded(folder)?;
        let mut additions = Vec::new();
        for name in source.names_in(GLYPHS, ".svg").filter(|name| reader.source.has(name)) {
            additions.push((name, Sheet::read(&SvgFile::read(reader.source, name)?, reader)?));
        }
        let manifest = Findings::first_fault(|findings| Manifest::read(&source, findings))?;
        let stage = Findings::first_fault(|findings| {
            let reader = &mut Reader::new(&source, &manifest, findings);
            for (name, added) in additions {
                let mut sheet = reader.attempt(|reader| Sheet::read(&SvgFile::read(&source, name)?, reader))?;
                sheet.figures.extend(added.figures);
                sheet.locations.extend(added.locations);
                self.sheets.insert(source::key(name), Rc::new(sheet));
            }
            self.add_a_built_in_glass(reader);
            reader.attempt(|reader| self.figures_to_stamp(reader))
        })?;
        self.art.stage = Some(stage);
        Ok(())
    }

    /// Its entries call the screen `main`, whatever the bezel does.
    pub(super) fn add_a_built_in_glass(&mut self, reader: &mut Reader<'_>) {
        let screen = std::mem::replace(&mut self.art.bezel.layout.screens[0].name, "main".to_owned());
        self.art.glasses[0].screen = "main".to_owned();
        self.add_the_entries(reader);
        self.art.bezel.layout.screens[0].name = screen;
    }

    /// Each is named `SHEET.DRAWING`.
    fn figures_to_stamp(&mut self, reader: &mut Reader<'_>) -> Result<Stage, Fault> {
        let (mut stage, manifest) = (Stage::default(), reader.manifest);
        for file in manifest.stage.iter().flat_map(|entry| &entry.get_ref().figures) {
            let stem = Path::new(file.get_ref()).file_stem().unwrap_or_default().to_string_lossy();
            for (name, figure) in &self.sheet(file, reader)?.figures {
                let bounds = figure.bounds(Transform::identity());
                stage.figures.extend(bounds.map(|bounds| (format!("{stem}.{name}"), (Arc::clone(figure), bounds))));
            }
        }
        Ok(stage)
    }
}
