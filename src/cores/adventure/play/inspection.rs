//! What the inspector shows of a story: where it has got to, and a plan of the scene.

use std::any::Any;

use super::Play;
use crate::cores::adventure::saved_progress::SavedProgress;
use crate::cores::adventure::state::{Menu, State};
use crate::cores::adventure::story::{Area, Story};
use crate::machine::{Machine, Topic};

/// What the XML says of the scene on the glass, in the scene's own units.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct ScenePlan {
    /// Its top left and bottom right corners, on the glass.
    pub(crate) corners: [[i16; 2]; 2],
    pub(crate) size: [i32; 2],
    /// The mask, row by row: whether the hero can walk in each cell.
    pub(crate) free: Vec<Vec<bool>>,
    /// What can be used now, by id.
    pub(crate) things: Vec<(String, Area)>,
}

/// `None` unless a story's scene is in sight.
pub(crate) fn scene_plan(machine: &Machine) -> Option<ScenePlan> {
    let Play { story, state, .. } = (machine.core() as &dyn Any).downcast_ref()?;
    let has_a_cover = state.menu == Some(Menu::Title) && story.cover.is_some();
    let is_hidden = has_a_cover || state.notebook.is_some() || state.quiz.is_some() || state.minigame(story).is_some();
    let (scene, things) = (state.scene(story), state.progress.present(story).map(|thing| &story.things[thing]));
    (!is_hidden).then(|| ScenePlan {
        corners: [[0, 0], scene.size].map(|corner| scene.on_the_glass(corner)),
        size: scene.size,
        free: scene.floor.matrix(),
        things: things.map(|thing| (thing.id.clone(), thing.area)).collect(),
    })
}

/// There are none in a minigame, whose objects and alarms are shown as any script's are.
pub(super) fn topics(story: &Story, state: &State) -> Vec<Topic> {
    if state.minigame(story).is_some() {
        return Vec::new();
    }
    let SavedProgress { scene, variables, inventory } = SavedProgress::of(story, &state.progress);
    let ([width, height], [x, y]) = (state.scene(story).size, state.foot(story));
    let place = vec![
        format!("{width} wide, {height} high"),
        format!("The hero is at {x},{y}, size {}%", state.scene(story).scale_at(y) / 10),
        "The hero can walk on the green.".to_owned(),
        "Point at the scene to read x,y.".to_owned(),
    ];
    let variables = variables.iter().map(|(name, value)| format!("{name} = {value}")).collect();
    let topic = |heading: String, lines: Vec<String>| {
        let words = if lines.is_empty() { "none" } else { "" }.to_owned();
        Topic { heading, lines, words }
    };
    vec![
        topic(format!("Scene {scene}"), place),
        topic("Items in the bag".to_owned(), inventory),
        topic("Variables that are not 0".to_owned(), variables),
    ]
}
