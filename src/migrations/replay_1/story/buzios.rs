//! Búzios as 0.1.0 had it, in two languages and with its people elsewhere. A press or a click depends on both.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::cores::adventure::floor::{Point, Tile};
use crate::cores::adventure::story::{Area, Story};
use crate::diagnostics::Fault;

const LANGUAGES: usize = 2;

#[derive(Deserialize)]
struct Placings {
    entrances: BTreeMap<String, Tile>,
    /// Each one's area, and where the hero stood to use it.
    things: BTreeMap<String, (Area, Point)>,
}

/// Any other story is left as it is, and so is a copy of that release's own files.
pub(super) fn put_back(cartridge: &str, story: &mut Story) -> Result<(), Fault> {
    if cartridge != "buzios" || story.languages.len() <= LANGUAGES {
        return Ok(());
    }
    story.languages.truncate(LANGUAGES);
    let scenes: BTreeMap<String, Placings> = serde_json::from_str(include_str!("buzios.json")).map_err(Fault::new)?;
    for scene in &mut story.scenes {
        let Some(old) = scenes.get(&scene.id) else { continue };
        for entrance in &mut scene.entrances {
            let cell = old.entrances.get(&entrance.id).copied().filter(|&cell| scene.floor.is_free(cell));
            entrance.cell = cell.unwrap_or(entrance.cell);
        }
        for thing in &mut story.things[scene.things.clone()] {
            (thing.area, thing.stand) = old.things.get(&thing.id).copied().unwrap_or((thing.area, thing.stand));
        }
    }
    Ok(())
}
