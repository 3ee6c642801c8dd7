//! A story's progress by its names, which outlast edits where numbers would not.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::progress::Progress;
use super::story::{self, MOST_IN_A_VARIABLE, Story};
use crate::diagnostics::spelling;

/// All that lasts of a story while no actions are under way.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedProgress {
    pub(crate) scene: String,
    /// Those that are not 0.
    pub(crate) variables: BTreeMap<String, Value>,
    pub(crate) inventory: Vec<String>,
}

impl SavedProgress {
    pub(crate) fn of(story: &Story, progress: &Progress) -> Self {
        let set = story.variables.iter().zip(&progress.variables).filter(|&(_, &value)| value != 0);
        let written = |value: story::Value| if value < 0 { json!(story.values[!value as usize]) } else { json!(value) };
        Self {
            scene: story.scenes[progress.scene].id.clone(),
            variables: set.map(|(name, &value)| (name.clone(), written(value))).collect(),
            inventory: progress.bag.iter().map(|&item| story.things[item].id.clone()).collect(),
        }
    }

    pub(crate) fn progress(&self, story: &Story) -> Result<Progress, String> {
        let mut progress = Progress { stack: Vec::new(), ..Progress::opening(story) };
        progress.scene = find("scene", &self.scene, story.scenes.iter().map(|scene| &scene.id))?;
        for (name, value) in &self.variables {
            let number = value.as_i64().filter(|number| (0..=MOST_IN_A_VARIABLE.into()).contains(number));
            progress.variables[find("variable", name, &story.variables)?] = match (number, value.as_str()) {
                (Some(number), _) => number as story::Value,
                (_, Some(word)) => !(find("value", word, &story.values)? as story::Value),
                _ => {
                    return Err(format!("the variable `{name}` must be a word or a number up to {MOST_IN_A_VARIABLE}"));
                }
            };
        }
        let items = Vec::from_iter(story.items());
        for id in &self.inventory {
            let item = items[find("item", id, items.iter().map(|&item| &story.things[item].id))?];
            if progress.bag.contains(&item) {
                return Err(format!("`{id}` is in the inventory twice"));
            }
            progress.bag.push(item);
        }
        Ok(progress)
    }
}

pub(crate) fn find<'a>(
    what: &str,
    name: &str,
    known: impl IntoIterator<Item = &'a String> + Clone,
) -> Result<usize, String> {
    let found = known.clone().into_iter().position(|known| known == name);
    found.ok_or_else(|| spelling::unknown(what, name, known.into_iter().map(String::as_str)))
}
