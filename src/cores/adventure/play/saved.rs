//! The state by its names, so that a save outlasts the story's edits.

use std::collections::BTreeMap;
use std::convert::Infallible;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Play;
use crate::cores::adventure::floor::Cell;
use crate::cores::adventure::progress::Progress;
use crate::cores::adventure::state::{Doing, Errand, Focus, Menu, Panel, Walker};
use crate::cores::adventure::story::{self, MOST_IN_A_VARIABLE, Story};
use crate::cores::adventure::trail::Route;
use crate::diagnostics::spelling;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Saved {
    /// A checksum of the story's XML.
    pub(super) edition: Option<u32>,
    pub(super) language: String,
    pub(super) scene: String,
    variables: BTreeMap<String, Value>,
    inventory: Vec<String>,
    /// Each with its next action, by a number that holds only in this edition.
    pub(super) scripts: Vec<(String, usize)>,
    /// How those came to be under way, and from what; from the story's start if that is `None`.
    pub(super) trail: Option<(Option<Belongings>, Route)>,
    pub(super) over: bool,
    pub(super) hero: Walker,
    /// Where to, and the move to make there.
    pub(super) errand: Option<(Cell, Option<String>)>,
    pub(super) entered: u64,
    /// By thing: a name, and the tick that it began at, which gives its frame.
    pub(super) animations: BTreeMap<String, (String, u64)>,
    pub(super) phrase: usize,
    pub(super) focus: Focus<String>,
    pub(super) menu: Option<Menu>,
    pub(super) panel: Panel,
    pub(super) remark: Option<String>,
    /// As the script core saves it.
    pub(super) minigame: Value,
    pub(super) minigame_set: Option<String>,
}

/// All that lasts of a story while no actions are under way.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Belongings {
    scene: String,
    /// Those that are not 0.
    pub(super) variables: BTreeMap<String, Value>,
    pub(super) inventory: Vec<String>,
}

impl Saved {
    pub(super) fn belongings(&self) -> Belongings {
        Belongings { scene: self.scene.clone(), variables: self.variables.clone(), inventory: self.inventory.clone() }
    }
}

impl Belongings {
    pub(super) fn of(story: &Story, progress: &Progress) -> Self {
        let set = story.variables.iter().zip(&progress.variables).filter(|&(_, &value)| value != 0);
        let written = |value: story::Value| if value < 0 { json!(story.values[!value as usize]) } else { json!(value) };
        Self {
            scene: story.scenes[progress.scene].id.clone(),
            variables: set.map(|(name, &value)| (name.clone(), written(value))).collect(),
            inventory: progress.bag.iter().map(|&item| story.things[item].id.clone()).collect(),
        }
    }

    pub(super) fn progress(&self, story: &Story) -> Result<Progress, String> {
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

impl Play {
    pub(super) fn saved(&self) -> Value {
        let (story, state, progress) = (&*self.story, &self.state, &self.state.progress);
        let game = if let Doing::Minigame(game) = state.doing(story) { Some(game) } else { None };
        let Ok(focus) = state.focus.try_map(|thing| Ok::<_, Infallible>(story.things[thing].name_in_moves()));
        let animations = state.looks.iter().map(|(&thing, &(look, since))| {
            (story.things[thing].id.clone(), (story.things[thing].animations[look].name.clone(), since))
        });
        let trail = state.trail.as_ref().filter(|_| !progress.stack.is_empty()).and_then(|trail| {
            let from = trail.from.stack.is_empty().then(|| Belongings::of(story, &trail.from));
            Some((from, trail.route(story, progress)?))
        });
        let Belongings { scene, variables, inventory } = Belongings::of(story, progress);
        json!(Saved {
            edition: Some(story.edition),
            language: story.languages[state.language].clone(),
            scene,
            variables,
            inventory,
            scripts: progress.stack.iter().map(|&(script, step)| (story.scripts[script].name.clone(), step)).collect(),
            trail,
            over: progress.is_over,
            hero: state.hero,
            errand: state.errand.map(|Errand { to, deed }| (to, deed.map(|deed| progress.name_of(story, deed)))),
            entered: state.entered,
            animations: animations.collect(),
            phrase: state.phrase,
            focus,
            menu: state.menu,
            panel: state.panel,
            remark: game.zip(state.remark).map(|(game, line)| story.minigames[game].lines[line].0.clone()),
            minigame: game.map_or(Value::Null, |game| self.minigames[game].core().save()),
            minigame_set: game.map(|game| story.minigames[game].set.clone()),
        })
    }
}

pub(super) fn find<'a>(
    what: &str,
    name: &str,
    known: impl IntoIterator<Item = &'a String> + Clone,
) -> Result<usize, String> {
    let found = known.clone().into_iter().position(|known| known == name);
    found.ok_or_else(|| spelling::unknown(what, name, known.into_iter().map(String::as_str)))
}
