//! The `adventure` core of 0.1.0.

mod buzios;
mod cursor;
mod layout;
mod saved;
mod state;
mod walking;

use std::mem;

use serde_json::{Map, Value};

use self::state::{Focus, Hero, Menu, Panel, State};
use super::wrap;
use crate::cartridge::{Cartridge, LANGUAGE, MENUS};
use crate::cores::adventure::act::Act;
use crate::cores::adventure::decision::Decision;
use crate::cores::adventure::floor::Point;
use crate::cores::adventure::name::plain;
use crate::cores::adventure::progress::{Effect, Progress, Run};
use crate::cores::adventure::reading;
use crate::cores::adventure::story::{Action, Story};
use crate::cores::cell::Cell;
use crate::cores::script::Minigame;
use crate::diagnostics::{Fault, Findings, spelling};
use crate::machine::{
    Awaited, BadMove, BotSearch, Button, Core, Delay, Event, Input, ObjectId, OptionValue, Options, Status,
    TICKS_PER_SECOND, Turns, World, button_marks,
};

const PAGE_COLUMNS: usize = 54;
const PAGE_ROWS: usize = 3;
/// How long a minigame's alarm is put off by, while a menu is open.
const POSTPONEMENT: Delay = Delay::Ticks(30);

struct Play {
    story: Story,
    minigames: Vec<Minigame>,
    state: State,
    noted_input: Option<Input>,
}

enum Move {
    Decide(Decision),
    Walk(Point),
    Next,
    Skip,
    Hint,
}

pub(super) fn load(cartridge: &Cartridge, _: &Options) -> Result<Box<dyn Core>, Fault> {
    let (mut story, minigames) = Findings::first_fault(|findings| reading::read(cartridge, findings))?;
    buzios::put_back(&cartridge.catalogue.id, &mut story)?;
    Ok(Box::new(Play { story, minigames, state: State::default(), noted_input: None }))
}

impl Play {
    fn open_the_story(&mut self, world: &mut World, language: usize) -> Result<(), Fault> {
        self.clear_the_world(world);
        self.state = State { progress: Progress::opening(&self.story), language, ..State::default() };
        self.follow(world, Effect::Entered(0));
        if world.options.get(MENUS) == Some(&OptionValue::Switch(true)) {
            (self.state.menu, self.state.panel.row) = (Some(Menu::Title), language);
            return Ok(());
        }
        self.proceed(world, false)
    }

    fn clear_the_world(&mut self, world: &mut World) {
        Vec::from_iter(world.objects().keys().copied()).into_iter().for_each(|object| world.remove(object));
        world.alarms.freeze(0);
        world.alarms.set_beat(TICKS_PER_SECOND);
        self.minigames.iter().for_each(Minigame::forget);
        self.noted_input = None;
    }

    fn speak(&mut self, world: &mut World, language: usize) {
        Act::Language(self.story.languages[language].clone()).note(world);
        self.state.language = language;
    }

    fn leave_the_title(&mut self, world: &mut World, language: usize) -> Result<(), Fault> {
        self.speak(world, language);
        Act::Start.note(world);
        self.proceed(world, false)
    }

    fn decide(&mut self, world: &mut World, decision: Decision) -> Result<(), Fault> {
        self.begin(world, decision);
        self.proceed(world, false)
    }

    fn begin(&mut self, world: &mut World, decision: Decision) {
        Act::Move(self.state.progress.name_of(&self.story, decision)).note(world);
        if self.state.minigame(&self.story).is_some() {
            self.clear_the_world(world);
        }
        self.state.progress.begin(&self.story, decision);
    }

    /// Runs the story's actions until they need the player.
    fn proceed(&mut self, world: &mut World, skips_lines: bool) -> Result<(), Fault> {
        let goal = self.state.goal(&self.story);
        let focus = if let Focus::Pointer(_) = self.state.focus { Focus::Pointer(None) } else { Focus::Hero };
        (self.state.focus, self.state.menu, self.state.walk) = (focus, None, None);
        self.state.panel = Panel { page: 0, row: 0, verb: None, ..self.state.panel };
        let mut run = Run { skips_lines, ..Run::default() };
        loop {
            self.state.progress.run(&self.story, &mut run)?;
            mem::take(&mut run.effects).into_iter().for_each(|effect| self.follow(world, effect));
            let Some(game) = self.state.minigame(&self.story) else { break };
            self.clear_the_world(world);
            let Some(result) = self.send(world, game, Event::PowerOn)? else { break };
            self.begin(world, result);
        }
        if self.state.goal(&self.story) != goal {
            self.state.panel.hints_given = 0;
        }
        Ok(())
    }

    fn follow(&mut self, world: &mut World, effect: Effect) {
        let items = self.state.progress.bag.len();
        match effect {
            Effect::Entered(entrance) if let Some(entrance) = self.state.scene(&self.story).entrances.get(entrance) => {
                self.state.hero = Hero { cell: entrance.cell, stepped: 0 };
                walking::step_in(world, None);
            }
            Effect::Got => self.state.panel.bag_page = items.saturating_sub(1) / layout::slots_a_page(items),
            _ => {}
        }
    }

    /// Gives the minigame's result, if that event ended it.
    fn send(&mut self, world: &mut World, game: usize, event: Event<'_>) -> Result<Option<Decision>, Fault> {
        Act::note_input(world, &mut self.noted_input, event);
        self.minigames[game].core_mut().handle(world, event)?;
        Ok(self.minigames[game].take_line_and_result().1.map(Decision::Pick))
    }

    fn pause(&mut self, world: &mut World, is_paused: bool) {
        Act::Pause(is_paused).note(world);
        (self.state.menu, self.state.panel.row) = (is_paused.then_some(Menu::SkipTheMinigame), 0);
    }

    fn turn_the_page(&mut self, world: &mut World) -> Result<(), Fault> {
        let Some(Action::Say(_, text)) = self.state.progress.waiting(&self.story) else { return Ok(()) };
        let rows = wrap::rows(&button_marks::plain(text.of(self.state.language)), PAGE_COLUMNS);
        self.state.panel.page = self.state.panel.page.saturating_add(1);
        if self.state.panel.page < rows.div_ceil(PAGE_ROWS) {
            Act::Page.note(world);
            return Ok(());
        }
        Act::Next.note(world);
        self.state.progress.pass();
        self.proceed(world, false)
    }

    fn give_a_hint(&mut self, world: &mut World) -> Result<(), Fault> {
        Act::Hint.note(world);
        let hints = self.state.goal(&self.story).map_or(&[][..], |goal| &self.story.goals[goal].hints);
        let hint = hints.get(self.state.panel.hints_given).or(hints.last()).copied();
        self.state.panel.hints_given = self.state.panel.hints_given.saturating_add(1).min(hints.len());
        let script = hint.or_else(|| self.story.words.get("no-hint").map(|&(_, script)| script));
        self.state.progress.stack.extend(script.map(|script| (script, 0)));
        self.proceed(world, false)
    }

    /// One of a script.
    fn read_move(&self, text: &str) -> Result<Move, String> {
        let (story, state, wanted) = (&self.story, &self.state, plain(text));
        let decisions = if state.menu == Some(Menu::Title) { Vec::new() } else { state.progress.decisions(story) };
        let named = Vec::from_iter(decisions.into_iter().map(|it| (state.progress.name_of(story, it), it)));
        let found =
            named.iter().find(|(name, _)| name == text).or(named.iter().find(|(name, _)| plain(name) == wanted));
        let place = || {
            let (x, y) = text.trim().split_once(char::is_whitespace)?.1.split_once(',')?;
            Some([x.trim().parse::<i16>().ok()?.into(), y.trim().parse::<i16>().ok()?.into()])
        };
        let chosen = match wanted.as_str() {
            "next" if state.is_reading(story) => Some(Move::Next),
            "skip" if state.is_reading(story) => Some(Move::Skip),
            "hint" if state.is_exploring() => Some(Move::Hint),
            _ if wanted.starts_with("walk") && state.is_exploring() => place().map(Move::Walk),
            _ => found.map(|&(_, decision)| Move::Decide(decision)),
        };
        chosen
            .ok_or_else(|| spelling::unknown("move, here and now,", text, named.iter().map(|(name, _)| name.as_str())))
    }
}

impl Core for Play {
    fn handle(&mut self, world: &mut World, event: Event<'_>) -> Result<(), Fault> {
        let is_on_the_panel = |name: &String| Cell::from(name.clone()).grid == "panel";
        match (event, self.state.menu, self.state.minigame(&self.story)) {
            (Event::PowerOn, ..) => {
                let code = world.options.get(LANGUAGE).map(ToString::to_string).unwrap_or_default();
                self.open_the_story(world, self.story.language_called(&code).unwrap_or_default())?;
            }
            (Event::Move(text), ..) => match self.read_move(text).map_err(Fault::new)? {
                Move::Decide(decision) => self.walk_and_decide(world, decision)?,
                Move::Walk(point) => self.start_walking(world, point, None)?,
                Move::Next => self.turn_the_page(world)?,
                Move::Hint => self.give_a_hint(world)?,
                Move::Skip => {
                    Act::Skip.note(world);
                    self.proceed(world, true)?;
                }
            },
            (Event::Press(_, Button::GameA | Button::Reset), menu, _) if menu != Some(Menu::Title) => {
                Act::Restart.note(world);
                self.open_the_story(world, self.state.language)?;
            }
            (Event::Press(_, Button::B), None, Some(_)) => self.pause(world, true),
            (Event::PointerDown, None, Some(_)) if world.input.pointer_on.as_ref().is_some_and(is_on_the_panel) => {
                self.pause(world, true);
            }
            (Event::Release(_, Button::B), ..) => {}
            (_, None, Some(game)) => {
                if let Some(result) = self.send(world, game, event)? {
                    self.decide(world, result)?;
                }
            }
            (Event::Alarm(owner, event), _, Some(_)) => world.alarms.set(owner, event.into(), POSTPONEMENT),
            (Event::Alarm(_, walking::STEP), ..) => self.walk_on(world)?,
            (Event::Press(_, button), ..) => self.press(world, button)?,
            (Event::Point, ..) => self.point(world),
            (Event::PointerDown, ..) => self.click(world)?,
            _ => {}
        }
        Ok(())
    }

    fn report(&self, _: &World) -> Result<Map<String, Value>, Fault> {
        Ok(Map::new())
    }

    fn status(&self, _: &World) -> Result<Status, Fault> {
        Ok(Status::default())
    }

    fn fields(&self, _: ObjectId) -> Map<String, Value> {
        Map::new()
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

impl Turns for Play {
    fn awaited(&self) -> Awaited {
        if self.state.walk.is_some() { Awaited::Alarm } else { Awaited::Person }
    }

    fn moves(&self) -> Vec<String> {
        Vec::new()
    }

    fn check(&self, text: &str) -> Result<(), BadMove> {
        self.read_move(text).map(drop).map_err(BadMove::Unplayable)
    }

    fn bot_search(&self) -> Option<BotSearch> {
        None
    }
}
