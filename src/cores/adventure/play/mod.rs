//! A story in play, which is carried from one decision to the next. Each step that it takes is noted in the journal.

mod cursor;
mod events;
pub(super) mod guide;
pub(super) mod inspection;
mod loading;
mod moves;
mod notebook;
mod quiz;
mod report;
mod saved;
mod sound;
mod timer;
mod walking;

use std::rc::Rc;

use serde_json::{Map, Value};

use self::moves::Move;
use self::timer::Timer;
use super::act::Act;
use super::decision::Decision;
use super::focus::Focus;
use super::progress::{Effect, Progress, Run};
use super::quiz::{Quiz, Stage};
use super::screen::Screen;
use super::state::{Activity, Menu, Panel, State, Walker};
use super::story::Story;
use super::trail::Trail;
use super::transcript::Transcriber;
use crate::cartridge::{Cartridge, LANGUAGE, MENUS};
use crate::cores::script::Minigame;
use crate::diagnostics::Fault;
use crate::language::Language;
use crate::machine::{
    Awaited, BadMove, BotSearch, Button, Catalogue, Core, Event, Input, ObjectId, OptionValue, Status, Topic,
    Transcript, Turns, World,
};

pub(super) struct Play {
    story: Rc<Story>,
    minigames: Vec<Minigame>,
    catalogue: Rc<Catalogue>,
    screen: Screen,
    state: State,
    /// The last that was noted in the journal for the running minigame.
    noted_input: Option<Input>,
    /// The story's language that is the player's, if the player has one and the story has it too.
    players_language: Option<usize>,
}

impl Play {
    pub(super) fn new(story: Story, minigames: Vec<Minigame>, cartridge: &Cartridge) -> Self {
        let (catalogue, screen) = (Rc::clone(&cartridge.catalogue), Screen::new(cartridge));
        let is_the_players = |tag: &String| Language::of_tag(tag) == Some(catalogue.language);
        let players_language = story.languages.iter().position(is_the_players).filter(|_| cartridge.has_a_reader);
        let (story, state) = (Rc::new(story), State::default());
        Self { story, minigames, catalogue, screen, state, noted_input: None, players_language }
    }

    fn power_on(&mut self, world: &mut World) -> Result<(), Fault> {
        let wanted = world.options.get(LANGUAGE).and_then(|code| self.story.language_called(&code.to_string()).ok());
        self.state.language = wanted.or(self.players_language).unwrap_or_default();
        self.open_the_story(world)
    }

    fn restart(&mut self, world: &mut World) -> Result<(), Fault> {
        Act::Restart.note(world);
        self.open_the_story(world)
    }

    fn open_the_story(&mut self, world: &mut World) -> Result<(), Fault> {
        self.clear_the_world(world);
        let (progress, language) = (Progress::opening(&self.story), self.state.language);
        self.state =
            State { trail: Some(Trail::starting_at(progress.clone())), progress, language, ..State::default() };
        self.show(world, Effect::Entered(0));
        self.start_the_music(world);
        if world.options.get(MENUS) == Some(&OptionValue::Switch(true)) {
            (self.state.menu, self.state.panel.row) = (Some(Menu::Title), language);
            return Ok(());
        }
        self.proceed(world, false)
    }

    fn leave_the_title(&mut self, world: &mut World) -> Result<(), Fault> {
        Act::Start.note(world);
        self.proceed(world, false)
    }

    fn decide(&mut self, world: &mut World, decision: Decision) -> Result<(), Fault> {
        self.begin(world, decision);
        self.proceed(world, false)
    }

    fn begin(&mut self, world: &mut World, decision: Decision) {
        Act::Move(self.state.progress.name_of(&self.story, decision)).note(world);
        if let Activity::Minigame(_) = self.state.activity(&self.story) {
            self.clear_the_world(world);
            self.start_the_music(world);
        }
        self.state.write_down_a_choice(&self.story, decision);
        self.state.start_the_trail();
        self.state.trail = self.state.trail.take().and_then(|trail| trail.and(decision));
        self.state.progress.begin(&self.story, decision);
    }

    /// Runs the story's actions until they need the player.
    fn proceed(&mut self, world: &mut World, skips_lines: bool) -> Result<(), Fault> {
        let story = Rc::clone(&self.story);
        let (goal, music) = (self.state.goal(&story), &self.state.scene(&story).music);
        let focus = if let Focus::Pointer(_) = self.state.focus { Focus::Pointer(None) } else { Focus::Hero };
        (self.state.focus, self.state.menu, self.state.walk) = (focus, None, None);
        self.state.panel = Panel { page: 0, row: 0, verb: None, ..self.state.panel };
        self.state.notebook = None;
        let mut run = Run::default();
        loop {
            self.state.progress.run(&story, &mut run)?;
            let effects = std::mem::take(&mut run.effects);
            effects.into_iter().for_each(|effect| self.show(world, effect));
            self.state.take_notes(&story);
            let game = match self.state.activity(&story) {
                Activity::Minigame(game) => game,
                Activity::Reading(..) if skips_lines => {
                    self.state.progress.pass();
                    continue;
                }
                _ => break,
            };
            self.clear_the_world(world);
            self.cue(world, "silence");
            let Some(result) = self.send(world, game, Event::PowerOn)? else { break };
            self.begin(world, result);
        }
        if self.state.scene(&story).music != *music && self.state.minigame(&story).is_none() {
            self.start_the_music(world);
        }
        if self.state.goal(&story) != goal {
            (self.state.panel.hints_given, self.state.panel.goal_is_new) = (0, goal.is_some());
        }
        if self.state.is_exploring(&story) && std::mem::take(&mut self.state.panel.goal_is_new) {
            self.cue(world, "goal");
        }
        Ok(())
    }

    fn show(&mut self, world: &mut World, effect: Effect) {
        match effect {
            Effect::Entered(entrance) => {
                // If several scenes were passed through, this may be an entrance of an earlier one.
                let Some(entrance) = self.state.scene(&self.story).entrances.get(entrance) else { return };
                self.state.hero = Walker { cell: entrance.cell, faces_left: entrance.faces_left, ..Walker::default() };
                self.state.entered = world.tick;
                self.state.animations.clear();
                Timer::Step.stop(world);
            }
            Effect::Animated { thing, animation } if self.state.scene(&self.story).things.contains(&thing) => {
                self.state.animations.insert(thing, (animation, world.tick));
            }
            Effect::Animated { .. } => {}
            Effect::Sounded(sound) => sound::cue(world, sound),
            Effect::Got => {
                self.state.panel.bag_page = super::screen::bag_page_of(usize::MAX, self.state.progress.bag.len());
                self.cue(world, "item");
            }
        }
    }

    fn turn_the_page(&mut self, world: &mut World) -> Result<(), Fault> {
        if !self.state.has_another_page(&self.story) {
            return self.pass_the_line(world);
        }
        Act::Page.note(world);
        self.cue(world, "page");
        self.state.panel.page += 1;
        Ok(())
    }

    fn pass_the_line(&mut self, world: &mut World) -> Result<(), Fault> {
        Act::Next.note(world);
        self.cue(world, "page");
        self.state.progress.pass();
        self.proceed(world, false)
    }

    fn skip_the_lines(&mut self, world: &mut World) -> Result<(), Fault> {
        Act::Skip.note(world);
        self.proceed(world, true)
    }

    /// The last hint is given again as often as it is asked for.
    fn give_a_hint(&mut self, world: &mut World) -> Result<(), Fault> {
        Act::Hint.note(world);
        let hints = self.state.goal(&self.story).map_or(&[][..], |goal| &self.story.goals[goal].hints);
        let hint = hints.get(self.state.panel.hints_given).or(hints.last()).copied();
        self.state.panel.hints_given = self.state.panel.hints_given.saturating_add(1).min(hints.len());
        let script = hint.or_else(|| self.story.words.get("no-hint").map(|&(_, script)| script));
        self.state.start_the_trail();
        self.state.progress.stack.extend(script.map(|script| (script, 0)));
        self.proceed(world, false)
    }

    fn draw(&mut self, world: &mut World) -> Result<(), Fault> {
        match self.screen.draw(world, &self.story, &self.state).map_err(Fault::new)? {
            Some(ticks) => Timer::Frame.start(world, ticks),
            None => Timer::Frame.stop(world),
        }
        Ok(())
    }
}

impl Core for Play {
    fn handle(&mut self, world: &mut World, event: Event<'_>) -> Result<(), Fault> {
        self.dispatch(world, event).and_then(|()| self.draw(world))
    }

    fn report(&self, _: &World) -> Result<Map<String, Value>, Fault> {
        Ok(report::of(&self.story, &self.state))
    }

    fn status(&self, _: &World) -> Result<Status, Fault> {
        let is_playing = self.state.menu != Some(Menu::Title);
        // A story is worth keeping until its questions have been answered.
        let is_done = |quiz: &Quiz| matches!(quiz.stage(&self.story), Stage::Result);
        let is_asking = !self.story.quiz.is_empty() && !self.state.quiz.as_ref().is_some_and(is_done);
        Ok(Status { is_playing, is_over: self.state.progress.is_over && !is_asking, ..Status::default() })
    }

    fn plays_on_after(&self, button: Button) -> bool {
        button == Button::GameB
    }

    fn replay_format(&self) -> u32 {
        2
    }

    fn language(&self) -> Option<&str> {
        self.story.languages.get(self.state.language).map(String::as_str)
    }

    fn transcript(&self) -> Option<Transcript> {
        Some(Transcriber { story: &self.story, state: &self.state }.transcript())
    }

    fn fields(&self, object: ObjectId) -> Map<String, Value> {
        self.minigames.iter().flat_map(|minigame| minigame.core().fields(object)).collect()
    }

    fn topics(&self) -> Vec<Topic> {
        inspection::topics(&self.story, &self.state)
    }

    fn save(&self) -> Value {
        self.saved()
    }

    fn load(&mut self, world: &mut World, saved: &Value) -> Result<(), String> {
        self.noted_input = None;
        self.restore(world, saved)
    }

    fn turns(&self) -> Option<&dyn Turns> {
        Some(self)
    }
}

impl Turns for Play {
    fn awaited(&self) -> Awaited {
        if self.state.walk.is_some() { Awaited::Alarm } else { Awaited::Person }
    }

    fn moves(&self) -> Vec<String> {
        Move::legal(&self.story, &self.state).into_iter().map(|(name, _)| name).collect()
    }

    fn check(&self, text: &str) -> Result<(), BadMove> {
        Move::read(&self.story, &self.state, text).map(drop).map_err(BadMove::Unplayable)
    }

    fn bot_search(&self) -> Option<BotSearch> {
        None
    }
}
