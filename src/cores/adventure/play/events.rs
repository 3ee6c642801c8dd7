//! Sends each of the machine's events to the cursor, the minigame or a timer, and carries out a replay's actions.

use super::Play;
use super::cursor::{Cursor, Request};
use super::moves::Move;
use super::timer::Timer;
use crate::cores::adventure::act::Act;
use crate::cores::adventure::decision::Decision;
use crate::cores::adventure::focus::{Focus, Spot};
use crate::cores::adventure::screen::{Layout, Part, bag_page_of};
use crate::cores::adventure::state::{Activity, Menu, Row};
use crate::cores::script::Minigame;
use crate::diagnostics::{Fault, spelling};
use crate::machine::{Button, Delay, Event, Input, TICKS_PER_SECOND, World};

/// How long a minigame's alarm is put off by, while a menu is open.
const POSTPONEMENT: Delay = Delay::Ticks(30);

impl Play {
    pub(super) fn dispatch(&mut self, world: &mut World, event: Event<'_>) -> Result<(), Fault> {
        let is_on_the_panel = Layout::is_on_the_panel(world.input.pointer_on.as_deref());
        match (event, self.state.menu, self.state.minigame(&self.story)) {
            (Event::PowerOn, ..) => self.power_on(world)?,
            (Event::Switch(_), ..) => self.start_the_music(world),
            (Event::Action(text), ..) => self.act(world, text)?,
            (Event::Move(text), ..) => {
                let chosen = Move::read(&self.story, &self.state, text).map_err(Fault::new)?;
                self.make(world, chosen)?;
            }
            (Event::Press(_, Button::GameA | Button::Reset), menu, _) if menu != Some(Menu::Title) => {
                self.restart(world)?;
            }
            (Event::Press(_, Button::B), None, Some(_)) => self.pause(world, true),
            (Event::PointerDown, None, Some(_)) if is_on_the_panel => self.pause(world, true),
            (Event::Release(_, Button::B), ..) => {}
            (_, None, Some(game)) => self.run_the_minigame(world, game, event)?,
            (Event::Alarm(owner, event), _, Some(_)) => {
                world.alarms.set(owner, event.into(), POSTPONEMENT);
            }
            (Event::Alarm(_, timer), ..) => match timer.parse() {
                Ok(Timer::Step) => self.walk_on(world)?,
                Ok(Timer::Phrase) => self.play_a_phrase(world),
                // A frame of an animation needs only the drawing that follows every event.
                _ => {}
            },
            (Event::Press(..) | Event::Point | Event::PointerDown, ..) if self.use_the_notebook(world, event) => {}
            _ if self.state.quiz.is_some() => self.use_the_quiz(world, event),
            (Event::Press(_, button), ..) => {
                let request = self.cursor().press(button);
                self.grant(world, request)?;
            }
            (Event::Point, ..) => self.follow_the_pointer(world),
            (Event::PointerDown, ..) if let Some(part) = self.under_the_pointer(world) => {
                let request = self.cursor().click(part);
                self.grant(world, request)?;
                self.follow_the_pointer(world);
            }
            (Event::PointerUp, ..) if let Some(part) = self.under_the_pointer(world) => {
                let request = self.cursor().let_go(part);
                self.grant(world, request)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn cursor(&mut self) -> Cursor<'_> {
        Cursor { story: &self.story, state: &mut self.state }
    }

    pub(super) fn under_the_pointer(&self, world: &World) -> Option<Part> {
        self.screen.layout.part_called(world.input.pointer_on.as_deref()?, &self.story, &self.state)
    }

    fn follow_the_pointer(&mut self, world: &World) {
        let part = self.under_the_pointer(world);
        self.cursor().point(part);
    }

    fn grant(&mut self, world: &mut World, request: Request) -> Result<(), Fault> {
        match request {
            Request::Nothing => {}
            Request::Beep => self.cue(world, "cursor"),
            Request::Focus(focus) => self.focus_on(world, focus),
            Request::Steer => self.steer(world)?,
            Request::ChooseTheRow => self.choose_the_row(world)?,
            Request::CloseTheMenu => self.pause(world, false),
            Request::NextLanguage => {
                self.state.speak(world, &self.story, (self.state.language + 1) % self.story.languages.len())
            }
            Request::Move(chosen) => self.make(world, chosen)?,
        }
        Ok(())
    }

    fn make(&mut self, world: &mut World, chosen: Move) -> Result<(), Fault> {
        match chosen {
            Move::Decide(decision) => self.walk_and_decide(world, decision),
            Move::Walk(point) => self.walk_to(world, point, None),
            Move::Next if self.state.quiz.is_none() => self.turn_the_page(world),
            Move::Next | Move::Quiz | Move::Answer(_) => {
                self.move_in_the_quiz(world, chosen);
                Ok(())
            }
            Move::Skip => self.skip_the_lines(world),
            Move::Hint => self.give_a_hint(world),
        }
    }

    fn focus_on(&mut self, world: &mut World, focus: Focus) {
        self.stop_walking(world);
        self.state.focus = focus;
        let bag = &self.state.progress.bag;
        if let Some(slot) = bag.iter().position(|&item| self.state.marked(&self.story) == Some(Spot::Thing(item))) {
            self.state.panel.bag_page = bag_page_of(slot, bag.len());
        }
        self.cue(world, "cursor");
    }

    fn choose_the_row(&mut self, world: &mut World) -> Result<(), Fault> {
        self.cue(world, "page");
        match self.state.rows(&self.story).get(self.state.panel.row).map(|&(row, _)| row) {
            Some(Row::Language(language)) => {
                self.state.speak(world, &self.story, language);
                self.leave_the_title(world)?;
            }
            Some(Row::Pick(option)) => self.decide(world, Decision::Pick(option))?,
            Some(Row::KeepPlaying) | None => self.pause(world, false),
        }
        Ok(())
    }

    /// One that would change the story must fit it. One that is only for show is passed over if it does not.
    fn act(&mut self, world: &mut World, text: &str) -> Result<(), Fault> {
        let act: Act = text.parse().map_err(Fault::new)?;
        let activity = Some(self.state.activity(&self.story)).filter(|_| self.state.menu != Some(Menu::Title));
        match (act, activity) {
            (Act::Restart, _) => self.restart(world)?,
            (Act::Language(code), _) => {
                self.state.speak(world, &self.story, self.story.language_called(&code).map_err(Fault::new)?)
            }
            (Act::Start, None) => self.leave_the_title(world)?,
            (Act::Move(name), Some(activity)) => {
                let decision = self.state.progress.decision_called(&self.story, &name).map_err(Fault::new)?;
                if let Activity::Minigame(_) = activity {
                    // Its buttons would stay down for the rest of the replay.
                    world.input = Input::at(world.input.local_time());
                }
                self.decide_at_once(world, decision)?;
            }
            (Act::Next, Some(Activity::Reading(..))) => self.pass_the_line(world)?,
            (Act::Skip, Some(Activity::Reading(..))) => self.skip_the_lines(world)?,
            (Act::Hint, Some(Activity::Exploring)) => self.give_a_hint(world)?,
            (Act::Quiz | Act::Answer(_) | Act::Next, Some(Activity::Over)) => {
                let chosen = Move::read(&self.story, &self.state, text).map_err(Fault::new)?;
                self.make(world, chosen)?;
            }
            (Act::Start | Act::Move(_) | Act::Next | Act::Skip | Act::Hint | Act::Quiz | Act::Answer(_), _) => {
                return Err(Fault::new(format!("the story is not waiting for `{}`", spelling::quotable(text))));
            }
            (Act::Page, _) if self.state.has_another_page(&self.story) => self.turn_the_page(world)?,
            (Act::Notebook(page), _) => self.turn_to(world, page),
            (Act::Walk(point), Some(Activity::Exploring)) => {
                self.walk_to(world, point.map(|place| place.clamp(i16::MIN.into(), i16::MAX.into())), None)?;
            }
            (Act::Pause(is_paused), Some(Activity::Minigame(_))) => self.pause(world, is_paused),
            (Act::Input(input), Some(Activity::Minigame(_))) => world.input = *input,
            (Act::Send(signal), Some(Activity::Minigame(game))) => self.run_the_minigame(world, game, signal.into())?,
            _ => {}
        }
        Ok(())
    }

    /// A minigame must find nothing in the world, and leaves nothing in it.
    pub(super) fn clear_the_world(&mut self, world: &mut World) {
        Vec::from_iter(world.objects().keys().copied()).into_iter().for_each(|object| world.remove(object));
        world.music = None;
        world.alarms.freeze(0);
        world.alarms.set_beat(TICKS_PER_SECOND);
        self.minigames.iter().for_each(Minigame::forget);
        (self.state.remark, self.noted_input) = (None, None);
    }

    pub(super) fn run_the_minigame(&mut self, world: &mut World, game: usize, event: Event<'_>) -> Result<(), Fault> {
        self.send(world, game, event)?.map_or(Ok(()), |result| self.decide(world, result))
    }

    /// Gives its result, if that event ended it. A replay has the result among its actions, unless it came at power-on.
    pub(super) fn send(&mut self, world: &mut World, game: usize, event: Event<'_>) -> Result<Option<Decision>, Fault> {
        Act::note_input(world, &mut self.noted_input, event);
        self.minigames[game].core_mut().handle(world, event)?;
        let (remark, result) = self.minigames[game].take_line_and_result();
        self.state.remark = remark.or(self.state.remark);
        Ok(result.filter(|_| !world.is_replayed || world.tick == 0).map(Decision::Pick))
    }

    /// Opens or closes the menu that skips it.
    pub(super) fn pause(&mut self, world: &mut World, is_paused: bool) {
        Act::Pause(is_paused).note(world);
        (self.state.menu, self.state.panel.row) = (is_paused.then_some(Menu::SkipTheMinigame), 0);
    }
}
