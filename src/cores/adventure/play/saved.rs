//! The state by its names: for saves, which must outlast a story's edits where they can, and for `state`.

use std::collections::BTreeMap;
use std::convert::Infallible;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::Play;
use super::timers::Timer;
use crate::button_marks::plain;
use crate::cores::adventure::floor::Cell;
use crate::cores::adventure::progress::{DEEPEST, Progress};
use crate::cores::adventure::state::{Doing, Errand, Focus, Menu, Panel, Spot, State, Walker};
use crate::cores::adventure::story::{self, MOST_IN_A_VARIABLE};
use crate::cores::script::Minigame;
use crate::machine::World;
use crate::spelling;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved {
    language: String,
    scene: String,
    /// Those that are not 0.
    variables: BTreeMap<String, Value>,
    inventory: Vec<String>,
    /// Each with its next action.
    scripts: Vec<(String, usize)>,
    over: bool,
    hero: Walker,
    /// Where to, and the move to make there.
    errand: Option<(Cell, Option<String>)>,
    entered: u64,
    /// By thing: a name, and the tick that it began at, which gives its frame.
    animations: BTreeMap<String, (String, u64)>,
    phrase: usize,
    focus: Focus<String>,
    menu: Option<Menu>,
    panel: Panel,
    remark: Option<String>,
    /// As the script core saves it.
    minigame: Value,
}

impl Play {
    pub(super) fn what_the_player_knows(&self) -> Map<String, Value> {
        let (story, state) = (&*self.story, &self.state);
        let (scene, [x, y], doing) = (state.scene(story), state.foot(story), state.doing(story));
        let is_at_the_title = state.menu == Some(Menu::Title);
        let marked = state.marked(story).map(|spot| match spot {
            Spot::Thing(thing) => story.things[thing].name_in_moves(),
            Spot::Tool(tool) => tool.name().to_owned(),
        });
        let activity = match doing {
            _ if is_at_the_title => "title",
            Doing::Exploring => "exploring",
            Doing::Reading(..) => "reading",
            Doing::Choosing => "choosing",
            Doing::Minigame(_) => "minigame",
            Doing::Over => "over",
        };
        let mut report = vec![
            ("doing", json!(activity)),
            ("goal", json!(state.goal(story).map(|goal| plain(story.goals[goal].text.of(state.language))))),
            ("hero", json!({ "x": x, "y": y, "scale": scene.scale_at(y) / 10 })),
            ("inventory", json!(self.inventory())),
            ("language", json!(story.languages[state.language])),
            ("marked", json!(marked)),
            ("over", json!(state.progress.is_over)),
            ("playing", json!(!is_at_the_title)),
            ("scene", json!(scene.id)),
            ("variables", json!(self.variables())),
        ];
        if let Doing::Reading(speaker, text) = doing {
            report.extend([
                ("speaker", json!(state.name_of(story, speaker))),
                ("line", json!(plain(text.of(state.language)))),
            ]);
        }
        report.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
    }

    fn inventory(&self) -> Vec<String> {
        self.state.progress.bag.iter().map(|&item| self.story.things[item].id.clone()).collect()
    }

    fn variables(&self) -> BTreeMap<String, Value> {
        let set = self.story.variables.iter().zip(&self.state.progress.variables).filter(|&(_, &value)| value != 0);
        let written =
            |value: story::Value| if value < 0 { json!(self.story.values[!value as usize]) } else { json!(value) };
        set.map(|(name, &value)| (name.clone(), written(value))).collect()
    }

    pub(super) fn saved(&self) -> Value {
        let (story, state) = (&*self.story, &self.state);
        let game = if let Doing::Minigame(game) = state.doing(story) { Some(game) } else { None };
        let Ok(focus) = state.focus.try_map(|thing| Ok::<_, Infallible>(story.things[thing].name_in_moves()));
        let animations = state.looks.iter().map(|(&thing, &(look, since))| {
            (story.things[thing].id.clone(), (story.things[thing].animations[look].name.clone(), since))
        });
        json!(Saved {
            language: story.languages[state.language].clone(),
            scene: state.scene(story).id.clone(),
            variables: self.variables(),
            inventory: self.inventory(),
            scripts: state
                .progress
                .stack
                .iter()
                .map(|&(script, step)| (story.scripts[script].name.clone(), step))
                .collect(),
            over: state.progress.is_over,
            hero: state.hero,
            errand: state.errand.map(|Errand { to, deed }| (to, deed.map(|deed| state.progress.name_of(story, deed)))),
            entered: state.entered,
            animations: animations.collect(),
            phrase: state.phrase,
            focus,
            menu: state.menu,
            panel: state.panel,
            remark: game.zip(state.remark).map(|(game, line)| story.minigames[game].lines[line].0.clone()),
            minigame: game.map_or(Value::Null, |game| self.minigames[game].core().save()),
        })
    }

    pub(super) fn restore(&mut self, world: &World, saved: &Value) -> Result<(), String> {
        let saved = Saved::deserialize(saved).map_err(|error| format!("in `core`: {error}"))?;
        let mut state = self.state_of(&saved)?;
        let mut others = Vec::from_iter(self.minigames.iter_mut());
        match state.doing(&self.story) {
            Doing::Minigame(game) => {
                let lines = self.story.minigames[game].lines.iter().map(|(id, _)| id);
                state.remark = saved.remark.map(|line| find("text", &line, lines)).transpose()?;
                others.remove(game).core_mut().load(world, &saved.minigame)?;
            }
            _ if state.errand.is_some() && !Timer::Step.is_running(world) => {
                return Err("the hero is on an errand, but no alarm will take the next step".to_owned());
            }
            _ => {}
        }
        others.into_iter().for_each(|minigame| Minigame::forget(minigame));
        self.state = state;
        Ok(())
    }

    fn state_of(&self, saved: &Saved) -> Result<State, String> {
        let (story, progress) = (&*self.story, self.progress_of(saved)?);
        let scene = &story.scenes[progress.scene];
        let usable = Vec::from_iter(progress.present(story).chain(progress.bag.iter().copied()));
        let names = Vec::from_iter(usable.iter().map(|&thing| story.things[thing].name_in_moves()));
        let focus =
            saved.focus.clone().try_map(|name| find("thing in sight called", &name, &names).map(|at| usable[at]))?;
        let looks = saved.animations.iter().map(|(thing, (look, since))| {
            let thing = scene.things.start
                + find("thing", thing, story.things[scene.things.clone()].iter().map(|one| &one.id))?;
            Ok((thing, (find("animation", look, story.things[thing].animations.iter().map(|one| &one.name))?, *since)))
        });
        // A mask may have been redrawn since.
        let on_the_floor = |cell: Cell| {
            let point = || scene.floor.middle(cell.map(|place| place.clamp(0, 1000)));
            Some(cell)
                .filter(|&cell| scene.floor.is_free(cell))
                .or_else(|| scene.floor.nearest(point(), None))
                .unwrap_or_default()
        };
        let errand = saved.errand.as_ref().map(|(to, name)| {
            let deeds = progress.deeds(story);
            let names = Vec::from_iter(deeds.iter().map(|&deed| progress.name_of(story, deed)));
            let deed = name.as_ref().map(|name| find("move", name, &names).map(|at| deeds[at])).transpose()?;
            Ok::<_, String>(Errand { to: on_the_floor(*to), deed })
        });
        let state = State {
            language: self.language_called(&saved.language)?,
            hero: Walker { cell: on_the_floor(saved.hero.cell), ..saved.hero },
            errand: errand.transpose()?,
            entered: saved.entered,
            looks: looks.collect::<Result<_, String>>()?,
            phrase: saved.phrase,
            focus,
            menu: saved.menu,
            remark: None,
            panel: saved.panel,
            progress,
        };
        let is_waiting = match state.doing(story) {
            Doing::Exploring => state.progress.stack.is_empty() || state.menu == Some(Menu::Title),
            Doing::Choosing => !state.progress.deeds(story).is_empty(),
            _ => state.menu != Some(Menu::Title) || state.progress == Progress::opening(story),
        };
        let is_in_range = state.panel.row < state.rows(story).len().max(1) && state.panel.page < 1 << 24;
        let can_walk = state.errand.is_none() || state.is_exploring(story);
        (is_waiting && is_in_range && can_walk)
            .then_some(state)
            .ok_or_else(|| "the story does not stop at the place that it names".to_owned())
    }

    fn progress_of(&self, saved: &Saved) -> Result<Progress, String> {
        let story = &*self.story;
        let mut progress = Progress { is_over: saved.over, ..Progress::opening(story) };
        progress.scene = find("scene", &saved.scene, story.scenes.iter().map(|scene| &scene.id))?;
        for (name, value) in &saved.variables {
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
        for id in &saved.inventory {
            let item = items[find("item", id, items.iter().map(|&item| &story.things[item].id))?];
            if progress.bag.contains(&item) {
                return Err(format!("`{id}` is in the inventory twice"));
            }
            progress.bag.push(item);
        }
        let script = |(name, step): &(String, usize)| {
            let script = find("script", name, story.scripts.iter().map(|script| &script.name))?;
            let fits = *step <= story.scripts[script].actions.len() && saved.scripts.len() <= DEEPEST;
            fits.then_some((script, *step)).ok_or_else(|| format!("`{name}` has no action {step}"))
        };
        progress.stack = saved.scripts.iter().map(script).collect::<Result<_, _>>()?;
        Ok(progress)
    }
}

fn find<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a String> + Clone) -> Result<usize, String> {
    let found = known.clone().into_iter().position(|known| known == name);
    found.ok_or_else(|| spelling::unknown(what, name, known.into_iter().map(String::as_str)))
}
