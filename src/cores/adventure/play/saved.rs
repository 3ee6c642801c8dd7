//! The state by its names, so that a save outlasts the story's edits.

use std::collections::BTreeMap;
use std::convert::Infallible;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Play;
use crate::cores::adventure::floor::Tile;
use crate::cores::adventure::focus::Focus;
use crate::cores::adventure::notebook::{Page, SavedNotes};
use crate::cores::adventure::quiz::Quiz;
use crate::cores::adventure::saved_progress::SavedProgress;
use crate::cores::adventure::state::{Menu, Panel, Walker};
use crate::cores::adventure::trail::Route;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Saved {
    /// A checksum of the story's XML.
    pub(super) edition: Option<u32>,
    pub(super) language: String,
    pub(super) scene: String,
    pub(super) variables: BTreeMap<String, Value>,
    pub(super) inventory: Vec<String>,
    /// The scripts under way, each with its next action, by a number that holds only in this edition.
    pub(super) scripts: Vec<(String, usize)>,
    /// How those came to be under way, and from what; from the story's start if that is `None`.
    pub(super) trail: Option<(Option<SavedProgress>, Route)>,
    pub(super) over: bool,
    pub(super) hero: Walker,
    /// Where to, and the move to make there.
    pub(super) errand: Option<(Tile, Option<String>)>,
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
    /// The console's. If that is another at loading, the story follows it.
    pub(super) console_language: Option<String>,
    pub(super) notes: Option<SavedNotes>,
    pub(super) notebook: Option<Page>,
    pub(super) quiz: Option<Quiz>,
}

impl Play {
    pub(super) fn saved(&self) -> Value {
        let (story, state, progress) = (&*self.story, &self.state, &self.state.progress);
        let game = state.minigame(story);
        let Ok(focus) = state.focus.try_map(|thing| Ok::<_, Infallible>(story.things[thing].name_in_moves()));
        let animations = state.animations.iter().map(|(&thing, &(look, since))| {
            (story.things[thing].id.clone(), (story.things[thing].animations[look].name.clone(), since))
        });
        let trail = state.trail.as_ref().filter(|_| !progress.stack.is_empty()).and_then(|trail| {
            let from = trail.from.stack.is_empty().then(|| SavedProgress::of(story, &trail.from));
            Some((from, trail.route(story, progress)?))
        });
        let SavedProgress { scene, variables, inventory } = SavedProgress::of(story, progress);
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
            errand: state.walk.map(|walk| (walk.to, walk.decision.map(|it| progress.name_of(story, it)))),
            entered: state.entered,
            animations: animations.collect(),
            phrase: state.phrase,
            focus,
            menu: state.menu,
            panel: state.panel,
            remark: game.zip(state.remark).map(|(game, line)| story.minigames[game].lines[line].0.clone()),
            minigame: game.map_or(Value::Null, |game| self.minigames[game].core().save()),
            minigame_set: game.map(|game| story.minigames[game].set.clone()),
            console_language: Some(self.catalogue.language.code().to_owned()),
            notes: Some(state.notes.saved(story)),
            notebook: state.notebook,
            quiz: state.quiz.clone(),
        })
    }
}
