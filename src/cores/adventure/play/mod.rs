//! A story in play: it takes the machine's events, and carries the story from one decision to the next.

mod buttons;
mod loading;
mod moves;
mod pointer;
mod report;
mod saved;
mod timers;
mod walking;

use std::rc::Rc;

use serde_json::{Map, Value};

use self::timers::Timer;
use super::deed::Deed;
use super::progress::{Effect, Progress, Run};
use super::screen::Screen;
use super::state::{Doing, Focus, Menu, Panel, Row, State, Walker};
use super::story::{LANGUAGE, Story};
use super::trail::Trail;
use crate::cartridge::{Cartridge, MENUS};
use crate::cores::script::Minigame;
use crate::diagnostics::{Fault, spelling};
use crate::machine::{
    Button, Catalogue, Core, Delay, Event, ObjectId, OptionValue, Status, TICKS_PER_SECOND, Turns, World,
};

/// How long a minigame's alarm is put off by, while a menu is open.
const POSTPONEMENT: Delay = Delay::Ticks(30);

pub(super) struct Play {
    story: Rc<Story>,
    minigames: Vec<Minigame>,
    catalogue: Rc<Catalogue>,
    screen: Screen,
    state: State,
}

impl Play {
    pub(super) fn new(story: Story, minigames: Vec<Minigame>, cartridge: &Cartridge) -> Self {
        let (catalogue, screen) = (Rc::clone(&cartridge.catalogue), Screen::new(cartridge));
        Self { story: Rc::new(story), minigames, catalogue, screen, state: State::default() }
    }

    fn power_on(&mut self, world: &mut World) -> Result<(), Fault> {
        let wanted = world.options.get(LANGUAGE).and_then(|wanted| self.language_called(&wanted.to_string()).ok());
        self.state.language = wanted.unwrap_or_default();
        self.start_again(world)
    }

    fn language_called(&self, name: &str) -> Result<usize, String> {
        let known = || self.story.languages.iter().map(String::as_str);
        let found = known().position(|language| language == super::reading::plain(name));
        found.ok_or_else(|| spelling::unknown("language of the story called", name, known()))
    }

    fn start_again(&mut self, world: &mut World) -> Result<(), Fault> {
        self.clear_the_stage(world);
        let (progress, language) = (Progress::opening(&self.story), self.state.language);
        self.state =
            State { trail: Some(Trail::starting_at(progress.clone())), progress, language, ..State::default() };
        self.show(world, Effect::Entered(0));
        self.strike_up(world);
        if world.options.get(MENUS) == Some(&OptionValue::Switch(true)) {
            (self.state.menu, self.state.panel.row) = (Some(Menu::Title), language);
            return Ok(());
        }
        self.proceed(world, false)
    }

    /// A minigame must have the world to itself, and leaves nothing in it.
    fn clear_the_stage(&mut self, world: &mut World) {
        Vec::from_iter(world.objects().keys().copied()).into_iter().for_each(|object| world.remove(object));
        world.alarms.freeze(0);
        world.alarms.set_beat(TICKS_PER_SECOND);
        self.minigames.iter().for_each(Minigame::forget);
        self.state.remark = None;
    }

    fn decide(&mut self, world: &mut World, deed: Deed) -> Result<(), Fault> {
        self.begin(world, deed);
        self.proceed(world, false)
    }

    fn begin(&mut self, world: &mut World, deed: Deed) {
        if let Doing::Minigame(_) = self.state.doing(&self.story) {
            self.clear_the_stage(world);
            self.strike_up(world);
        }
        self.mark_the_trail();
        self.state.trail = self.state.trail.take().and_then(|trail| trail.and(deed));
        self.state.progress.begin(&self.story, deed);
    }

    /// Call before any actions are started.
    fn mark_the_trail(&mut self) {
        if self.state.progress.stack.is_empty() {
            self.state.trail = Some(Trail::starting_at(self.state.progress.clone()));
        }
    }

    /// Runs the story's actions until they need the player.
    fn proceed(&mut self, world: &mut World, skips_lines: bool) -> Result<(), Fault> {
        let story = Rc::clone(&self.story);
        let (goal, music) = (self.state.goal(&story), &self.state.scene(&story).music);
        let focus = if let Focus::Pointer(_) = self.state.focus { Focus::Pointer(None) } else { Focus::Hero };
        (self.state.focus, self.state.menu, self.state.errand) = (focus, None, None);
        self.state.panel = Panel { page: 0, row: 0, verb: None, ..self.state.panel };
        let mut run = Run { skips_lines, ..Run::default() };
        loop {
            self.state.progress.run(&story, &mut run)?;
            let effects = std::mem::take(&mut run.effects);
            effects.into_iter().for_each(|effect| self.show(world, effect));
            let Doing::Minigame(game) = self.state.doing(&story) else { break };
            self.clear_the_stage(world);
            self.cue(world, "silence");
            let Some(result) = self.tell(world, game, Event::PowerOn)? else { break };
            self.begin(world, Deed::Pick(result));
        }
        if self.state.scene(&story).music != *music && !matches!(self.state.doing(&story), Doing::Minigame(_)) {
            self.strike_up(world);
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
                // Of several scenes that were passed through, the last has the last word.
                let Some(entrance) = self.state.scene(&self.story).entrances.get(entrance) else { return };
                self.state.hero = Walker { cell: entrance.cell, faces_left: entrance.faces_left, ..Walker::default() };
                self.state.entered = world.tick;
                self.state.looks.clear();
                Timer::Step.stop(world);
            }
            Effect::Animated { thing, animation } if self.state.scene(&self.story).things.contains(&thing) => {
                self.state.looks.insert(thing, (animation, world.tick));
            }
            Effect::Animated { .. } => {}
            Effect::Sounded(sound) => cue(world, sound),
            Effect::Got => {
                self.state.panel.bag_page = super::screen::bag_page_of(usize::MAX, self.state.progress.bag.len());
                self.cue(world, "item");
            }
        }
    }

    /// Gives its result, if that ended it.
    fn tell(&mut self, world: &mut World, game: usize, event: Event<'_>) -> Result<Option<usize>, Fault> {
        self.minigames[game].core_mut().handle(world, event)?;
        let (remark, result) = self.minigames[game].take_line_and_result();
        self.state.remark = remark.or(self.state.remark);
        Ok(result)
    }

    fn turn_the_page(&mut self, world: &mut World) -> Result<(), Fault> {
        let Doing::Reading(_, text) = self.state.doing(&self.story) else { return Ok(()) };
        self.cue(world, "page");
        self.state.panel.page += 1;
        if self.state.panel.page < text.pages(self.state.language).len() {
            return Ok(());
        }
        self.state.progress.pass();
        self.proceed(world, false)
    }

    fn choose_the_row(&mut self, world: &mut World) -> Result<(), Fault> {
        self.cue(world, "page");
        match self.state.rows(&self.story).get(self.state.panel.row).map(|&(row, _)| row) {
            Some(Row::Language(language)) => {
                self.state.language = language;
                self.proceed(world, false)
            }
            Some(Row::Pick(option)) => self.decide(world, Deed::Pick(option)),
            Some(Row::KeepPlaying) | None => {
                self.open(None);
                Ok(())
            }
        }
    }

    fn open(&mut self, menu: Option<Menu>) {
        (self.state.menu, self.state.errand, self.state.panel.row) = (menu, None, 0);
    }

    /// The last is given again as often as it is asked for.
    fn give_a_hint(&mut self, world: &mut World) -> Result<(), Fault> {
        let hints = self.state.goal(&self.story).map_or(&[][..], |goal| &self.story.goals[goal].hints);
        let hint = hints.get(self.state.panel.hints_given).or(hints.last()).copied();
        self.state.panel.hints_given = self.state.panel.hints_given.saturating_add(1).min(hints.len());
        let script = hint.or_else(|| self.story.words.get("no-hint").map(|&(_, script)| script));
        self.mark_the_trail();
        self.state.progress.stack.extend(script.map(|script| (script, 0)));
        self.proceed(world, false)
    }

    fn cue(&self, world: &mut World, sound: &str) {
        self.catalogue.sounds.index_of(sound).into_iter().for_each(|sound| cue(world, sound));
    }

    fn draw(&mut self, world: &mut World) -> Result<(), Fault> {
        match self.screen.draw(world, &self.story, &self.state).map_err(Fault::new)? {
            Some(ticks) => Timer::Frame.start(world, ticks),
            None => Timer::Frame.stop(world),
        }
        Ok(())
    }

    fn take(&mut self, world: &mut World, event: Event<'_>) -> Result<(), Fault> {
        let is_on_the_panel = self.screen.is_on_the_panel(world.input.pointer_on.as_deref());
        match (event, self.state.menu, self.state.doing(&self.story)) {
            (Event::PowerOn, ..) => self.power_on(world)?,
            (Event::Move(text), ..) => self.take_a_move(world, text)?,
            (Event::Press(_, Button::GameA | Button::Reset), menu, _) if menu != Some(Menu::Title) => {
                self.start_again(world)?;
            }
            (Event::Press(_, Button::B), None, Doing::Minigame(_)) => self.open(Some(Menu::SkipTheMinigame)),
            (Event::PointerDown, None, Doing::Minigame(_)) if is_on_the_panel => self.open(Some(Menu::SkipTheMinigame)),
            (Event::Release(_, Button::B), ..) => {}
            (_, None, Doing::Minigame(game)) => {
                if let Some(result) = self.tell(world, game, event)? {
                    self.decide(world, Deed::Pick(result))?;
                }
            }
            (Event::Alarm(owner, event), _, Doing::Minigame(_)) => world.alarms.set(owner, event.into(), POSTPONEMENT),
            (Event::Alarm(_, timer), ..) => self.ring(world, timer)?,
            (Event::Press(_, button), ..) => self.press(world, button)?,
            (Event::Point, ..) => self.point(world),
            (Event::PointerDown, ..) => self.click(world)?,
            (Event::Release(..) | Event::PointerUp | Event::Minute | Event::Action(_), ..) => {}
        }
        Ok(())
    }
}

fn cue(world: &mut World, sound: usize) {
    world.cues.retain(|&cued| cued != sound);
    world.cues.push(sound);
}

impl Core for Play {
    fn handle(&mut self, world: &mut World, event: Event<'_>) -> Result<(), Fault> {
        self.take(world, event).and_then(|()| self.draw(world))
    }

    fn report(&self, _: &World) -> Result<Map<String, Value>, Fault> {
        Ok(self.what_the_player_knows())
    }

    fn status(&self, _: &World) -> Result<Status, Fault> {
        let is_playing = self.state.menu != Some(Menu::Title);
        Ok(Status { is_playing, is_over: self.state.progress.is_over, ..Status::default() })
    }

    fn language(&self) -> Option<&str> {
        self.story.languages.get(self.state.language).map(String::as_str)
    }

    fn fields(&self, object: ObjectId) -> Map<String, Value> {
        self.minigames.iter().flat_map(|minigame| minigame.core().fields(object)).collect()
    }

    fn save(&self) -> Value {
        self.saved()
    }

    fn load(&mut self, world: &mut World, saved: &Value) -> Result<(), String> {
        self.restore(world, saved)
    }

    fn turns(&self) -> Option<&dyn Turns> {
        Some(self)
    }
}
