//! What matters here of the `core` of a story's snapshot.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Play;
use super::state::{Focus, Hero, Menu, Panel, State};
use crate::cores::adventure::floor::Tile;
use crate::cores::adventure::saved_progress::{SavedProgress, find};
use crate::machine::World;

#[derive(Serialize, Deserialize)]
struct Saved {
    language: String,
    scene: String,
    variables: BTreeMap<String, Value>,
    inventory: Vec<String>,
    scripts: Vec<(String, usize)>,
    over: bool,
    hero: Hero,
    errand: Option<(Tile, Option<String>)>,
    focus: Focus<String>,
    menu: Option<Menu>,
    panel: Panel,
    minigame: Value,
}

impl Play {
    pub(super) fn saved(&self) -> Value {
        let (story, state, progress) = (&self.story, &self.state, &self.state.progress);
        let SavedProgress { scene, variables, inventory } = SavedProgress::of(story, progress);
        json!(Saved {
            language: story.languages[state.language].clone(),
            scene,
            variables,
            inventory,
            scripts: progress.stack.iter().map(|&(script, step)| (story.scripts[script].name.clone(), step)).collect(),
            over: progress.is_over,
            hero: state.hero,
            errand: state.walk.map(|(to, decision)| (to, decision.map(|it| progress.name_of(story, it)))),
            focus: state.focus.map(|thing| Some(story.things[thing].name_in_moves())).unwrap_or_default(),
            menu: state.menu,
            panel: state.panel,
            minigame: state.minigame(story).map_or(Value::Null, |game| self.minigames[game].core().save()),
        })
    }

    pub(super) fn restore(&mut self, world: &mut World, saved: &Value) -> Result<(), String> {
        let (story, saved) = (&self.story, Saved::deserialize(saved).map_err(|error| format!("in `core`: {error}"))?);
        let Saved { scene, variables, inventory, menu, panel, .. } = saved;
        let mut progress = SavedProgress { scene, variables, inventory }.progress(story)?;
        progress.is_over = saved.over;
        for (name, step) in &saved.scripts {
            let script = find("script", name, story.scripts.iter().map(|script| &script.name))?;
            progress.stack.push((script, story.scripts[script].actions.len().min(*step)));
        }
        let floor = &story.scenes[progress.scene].floor;
        let on_the_floor =
            |cell: Tile| floor.nearest(floor.middle(cell.map(|at| at.clamp(0, 1000))), None).unwrap_or_default();
        let usable = Vec::from_iter(progress.present(story).chain(progress.bag.iter().copied()));
        let focus = saved.focus.map(|name| usable.iter().copied().find(|&it| story.things[it].name_in_moves() == name));
        let decision = |name: String| progress.decision_called(story, &name).ok();
        let state = State {
            language: story.language_called(&saved.language)?,
            hero: Hero { cell: on_the_floor(saved.hero.cell), ..saved.hero },
            walk: saved.errand.map(|(to, name)| (on_the_floor(to), name.and_then(decision))),
            focus: focus.unwrap_or_default(),
            menu,
            panel,
            progress,
        };
        if let Some(game) = state.minigame(story) {
            self.minigames[game].core_mut().load(world, &saved.minigame)?;
        }
        (self.state, self.noted_input) = (state, None);
        Ok(())
    }
}
