//! Loading a save, in the story that it was made in or in a later edition.

use std::mem;

use serde::Deserialize;
use serde_json::Value;

use super::Play;
use super::saved::Saved;
use super::timer::Timer;
use crate::cores::adventure::floor::Tile;
use crate::cores::adventure::focus::Focus;
use crate::cores::adventure::notebook::{Notes, Page};
use crate::cores::adventure::progress::{DEEPEST, Progress};
use crate::cores::adventure::saved_progress::{SavedProgress, find};
use crate::cores::adventure::state::{Activity, Menu, Panel, State, Walk, Walker};
use crate::cores::adventure::story::{Action, Scene, Story};
use crate::cores::adventure::trail::Trail;
use crate::cores::script::Minigame;
use crate::machine::{Catalogue, World, button_marks};

/// In percent. A line with a word or two corrected is still the same line.
const LEAST_LIKENESS: usize = 60;
const NO_SUCH_PLACE: &str = "the story does not stop at the place that it names";

impl Play {
    pub(super) fn restore(&mut self, world: &mut World, saved: &Value) -> Result<(), String> {
        let saved = Saved::deserialize(saved).map_err(|error| format!("in `core`: {error}"))?;
        let is_edited = saved.edition.is_some_and(|edition| !self.story.is_the_edition(edition));
        let mut state =
            Loading { story: &self.story, catalogue: &self.catalogue, world, saved: &saved, is_edited }.state()?;
        let game = state.minigame(&self.story);
        let goes_on =
            game.filter(|&game| !is_edited || saved.minigame_set.as_ref() == Some(&self.story.minigames[game].set));
        let mut others = Vec::from_iter(self.minigames.iter_mut());
        if let Some(game) = goes_on {
            let mut lines = self.story.minigames[game].lines.iter();
            state.remark = lines.position(|(id, _)| Some(id) == saved.remark.as_ref());
            others.remove(game).core_mut().load(world, &saved.minigame)?;
        } else if state.walk.is_some() && !Timer::Step.is_running(world) {
            return Err("the hero is on an errand, but no alarm will take the next step".to_owned());
        }
        others.into_iter().for_each(|minigame| Minigame::forget(minigame));
        let is_another_language = |code: &String| code != self.catalogue.language.code();
        let followed =
            self.players_language.filter(|_| saved.console_language.as_ref().is_some_and(is_another_language));
        if let Some(language) = followed {
            let row = if state.menu == Some(Menu::Title) { language } else { state.panel.row };
            (state.language, state.panel) = (language, Panel { page: 0, row, ..state.panel });
        }
        let before = mem::replace(&mut self.state, state);
        if !is_edited && followed.is_none() && saved.notes.is_some() {
            return Ok(());
        }
        if self.state.menu != Some(Menu::Title) {
            self.state.take_notes(&self.story);
        }
        // The world still has the old edition's words on the glass, and perhaps a minigame that is gone.
        let mut outcome = Ok(());
        if is_edited && goes_on.is_none() && (game.is_some() || saved.minigame_set.is_some()) {
            self.clear_the_world(world);
            self.start_the_music(world);
            outcome = self.proceed(world, false);
        }
        outcome.and_then(|()| self.draw(world)).inspect_err(|_| self.state = before).map_err(|fault| fault.to_string())
    }
}

/// A save that is being matched to the story.
struct Loading<'a> {
    story: &'a Story,
    catalogue: &'a Catalogue,
    world: &'a World,
    saved: &'a Saved,
    /// Whether the story is another edition than the save's.
    is_edited: bool,
}

impl Loading<'_> {
    fn state(&self) -> Result<State, String> {
        let Self { story, saved, is_edited, .. } = *self;
        let language = story.language_called(&saved.language)?;
        let (trail, progress) = self.place(language)?;
        let scene = &story.scenes[progress.scene];
        let usable = Vec::from_iter(progress.present(story).chain(progress.bag.iter().copied()));
        let names = Vec::from_iter(usable.iter().map(|&thing| story.things[thing].name_in_moves()));
        let focus =
            saved.focus.clone().try_map(|name| find("thing in sight called", &name, &names).map(|at| usable[at]));
        let looks = saved.animations.iter().map(|(thing, (look, since))| {
            let thing = scene.things.start
                + find("thing", thing, story.things[scene.things.clone()].iter().map(|one| &one.id))?;
            Ok((thing, (find("animation", look, story.things[thing].animations.iter().map(|one| &one.name))?, *since)))
        });
        let errand = saved.errand.as_ref().map(|(to, name)| {
            let decisions = progress.decisions(story);
            let names = Vec::from_iter(decisions.iter().map(|&decision| progress.name_of(story, decision)));
            let decision = name.as_ref().map(|name| find("move", name, &names).map(|at| decisions[at])).transpose()?;
            Ok::<_, String>(Walk { to: on_the_floor(scene, *to), decision })
        });
        let entrance = scene.entrances.first().filter(|_| scene.id != saved.scene);
        let cell = entrance.map_or_else(|| on_the_floor(scene, saved.hero.cell), |way| way.cell);
        // What an edit has taken away from under the cursor, or out of a walk, is no reason to lose the game.
        let mut state = State {
            language,
            hero: Walker { cell, ..saved.hero },
            walk: errand.filter(|errand| errand.is_ok() || !is_edited).transpose()?,
            entered: saved.entered,
            animations: looks.filter(|look| look.is_ok() || !is_edited).collect::<Result<_, String>>()?,
            phrase: saved.phrase,
            focus: if is_edited { focus.unwrap_or(Focus::Hero) } else { focus? },
            menu: saved.menu,
            remark: None,
            panel: saved.panel,
            notes: saved.notes.as_ref().map(|notes| Notes::restored(story, notes)).unwrap_or_default(),
            notebook: saved.notebook,
            quiz: saved.quiz.clone(),
            progress,
            trail,
        };
        let can_be_open = |page: &Page| state.can_open_the_notebook(story) && state.notes.has(story, *page);
        state.notebook = state.notebook.filter(can_be_open);
        if state.quiz.take_if(|quiz| !state.progress.is_over || !quiz.fits(story)).is_some() && !is_edited {
            return Err("the answers in `quiz` do not fit the story's questions".to_owned());
        }
        if is_edited {
            let is_in_a_minigame = state.minigame(story).is_some();
            state.menu.take_if(|menu| *menu == Menu::SkipTheMinigame && !is_in_a_minigame);
            state.panel =
                Panel { page: 0, row: if saved.menu == Some(Menu::Title) { language } else { 0 }, ..state.panel };
        }
        let is_waiting = match state.activity(story) {
            Activity::Exploring => state.progress.stack.is_empty() || state.menu == Some(Menu::Title),
            Activity::Choosing => !state.progress.decisions(story).is_empty(),
            _ => state.menu != Some(Menu::Title) || state.progress == Progress::opening(story),
        };
        let rows = state.quiz.as_ref().map_or_else(|| state.rows(story).len(), |quiz| quiz.rows(story));
        let is_in_range = state.panel.row < rows.max(1) && state.panel.page < 1 << 24;
        let can_walk = state.walk.is_none() || state.is_exploring(story);
        (is_waiting && is_in_range && can_walk).then_some(state).ok_or_else(|| NO_SUCH_PLACE.to_owned())
    }

    fn place(&self, language: usize) -> Result<(Option<Trail>, Progress), String> {
        let Self { story, saved, is_edited, .. } = *self;
        let opening = Progress::opening(story);
        if saved.menu == Some(Menu::Title) {
            return Ok((Some(Trail::starting_at(opening.clone())), opening));
        }
        let followed = saved.trail.as_ref().map(|(from, route)| {
            let from = from.as_ref().map_or(Ok(opening), |from| from.progress(story))?;
            Ok::<_, String>(Trail::follow(story, from, route))
        });
        let trail = match followed.transpose()? {
            Some((trail, progress)) if is_edited => return Ok((Some(trail), progress)),
            followed => followed.map(|(trail, _)| trail),
        };
        let (scene, variables, inventory) = (saved.scene.clone(), saved.variables.clone(), saved.inventory.clone());
        let by_name = SavedProgress { scene, variables, inventory };
        let mut progress = Progress { is_over: saved.over, ..by_name.progress(story)? };
        if saved.scripts.len() > DEEPEST {
            return Err(NO_SUCH_PLACE.to_owned());
        }
        for (name, step) in &saved.scripts {
            progress.stack.push((find("script", name, story.scripts.iter().map(|script| &script.name))?, *step));
        }
        if !saved.edition.is_some_and(|edition| story.is_the_edition(edition)) && saved.minigame.is_null() {
            self.find_what_the_glass_shows(&mut progress, language)?;
        }
        let is_inside = |&(script, step): &(usize, usize)| step <= story.scripts[script].actions.len();
        progress.stack.iter().all(is_inside).then_some((trail, progress)).ok_or_else(|| NO_SUCH_PLACE.to_owned())
    }

    /// With no trail, only the words on the saved glass can tell whether a place's number still holds.
    fn find_what_the_glass_shows(&self, progress: &mut Progress, language: usize) -> Result<(), String> {
        let Some(&(script, step)) = progress.stack.last() else { return Ok(()) };
        let on_the_glass = |block: &str| self.catalogue.cells.text(block).map_or("", |block| self.world.written(block));
        let (line, option) = (on_the_glass("line"), on_the_glass("options").lines().next().unwrap_or_default());
        let actions = &self.story.scripts[script].actions;
        let likeness = Vec::from_iter(actions.iter().map(|action| match action {
            Action::Say(_, text) => percent_of_words(line, text.of(language)),
            Action::Choose(choices) => {
                choices.iter().map(|choice| percent_of_words(option, choice.text.of(language))).max().unwrap_or(0)
            }
            _ => 0,
        }));
        let best = likeness.iter().copied().max().filter(|&best| best >= LEAST_LIKENESS);
        let fitting = Vec::from_iter((0..actions.len()).filter(|&at| Some(likeness[at]) == best));
        match fitting[..] {
            _ if fitting.contains(&step) => {}
            [only] => progress.jump(only),
            _ => return Err(NO_SUCH_PLACE.to_owned()),
        }
        Ok(())
    }
}

/// How many in a hundred of the words on the glass are in `text`.
fn percent_of_words(on_the_glass: &str, text: &str) -> usize {
    let (words, text) = (Vec::from_iter(on_the_glass.split_whitespace()), button_marks::plain(text));
    100 * words.iter().filter(|word| text.contains(&button_marks::plain(word))).count() / words.len().max(1)
}

/// A mask may have been redrawn since.
fn on_the_floor(scene: &Scene, cell: Tile) -> Tile {
    let point = scene.floor.middle(cell.map(|place| place.clamp(0, 1000)));
    if scene.floor.is_free(cell) { cell } else { scene.floor.nearest(point, None).unwrap_or_default() }
}
