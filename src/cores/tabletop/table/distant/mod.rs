//! The core of a seat at a distant table: one view, fed with news of a match that a server holds.
//! It asks for what it wants by a [`Wish`], which stands until the news answers it.

mod flow;
mod input;
mod situation;
mod turns;

use std::collections::VecDeque;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::content::Content;
use super::flow::SECONDS_TO_HURRY;
use super::{CURSOR, NEXT_POSE, TABLE, TIMER, alarms};
use crate::cartridge::Cartridge;
use crate::cores::tabletop::matches::Update;
use crate::cores::tabletop::news::{Arrival, Seating, Step};
use crate::cores::tabletop::settings::Settings;
use crate::cores::tabletop::view::screen::Screen;
use crate::cores::tabletop::view::{Mode, SeatView, ViewState};
use crate::cores::tabletop::{Presentation, Rules};
use crate::diagnostics::{Fault, Findings};
use crate::formats::json::object;
use crate::machine::{Button, Core, Event, ObjectId, Options, Status, Transcript, Turns, Wish, World};

pub(super) struct DistantTable<G: Presentation> {
    content: Rc<Content<G>>,
    /// Only those that say how it is shown matter.
    options: Options,
    settings: Settings,
    known: Known,
    pub(super) view: SeatView<G>,
}

/// All that it has been told, and what it has asked for.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Known {
    table: u64,
    seat: Option<usize>,
    /// Its clock is counted down here.
    seating: Seating,
    /// The one that is on the glass.
    step: Step,
    coming: VecDeque<Step>,
    wish: Option<Wish>,
    is_connected: bool,
}

pub(crate) fn join<G: Presentation>(
    cartridge: &Cartridge,
    options: &Options,
    arrival: &Arrival,
) -> Result<Box<dyn Core>, Fault> {
    let content = Rc::new(Findings::first_fault(|findings| Content::<G>::read(cartridge, findings))?);
    let Arrival { table, seat, seating, step, coming } = arrival.clone();
    let known = Known { table, seat, seating, step, coming: coming.into(), wish: None, is_connected: true };
    Ok(Box::new(DistantTable::new(content, options.clone(), known)?))
}

impl<G: Presentation> DistantTable<G> {
    /// It is about to show the first event of its step.
    fn new(content: Rc<Content<G>>, options: Options, known: Known) -> Result<Self, Fault> {
        let settings = Settings::read(&options, &*content.game)?;
        let (update, situation) = (known.update(&*content.game)?, known.situation(&settings));
        let view = SeatView::new(&content.game, &content.catalogue, update, situation);
        Ok(Self { content, options, settings, known, view })
    }

    /// Call after anything has changed.
    fn update_the_view(&mut self) {
        self.view.situation = self.known.situation(&self.settings);
        self.view.follow_a_resignation();
        self.view.music = self.content.music_switch(&self.options);
    }

    fn count_a_second(&mut self) {
        let Some(left) = &mut self.known.seating.seconds_left else { return };
        *left = left.saturating_sub(1);
        if (1..=SECONDS_TO_HURRY).contains(left) && self.view.mode() == Mode::Deciding {
            self.view.cue("hurry");
        }
    }

    fn state(&self) -> Map<String, Value> {
        let mut state = Screen::of(&self.view).report();
        let own =
            [("playing", json!(true)), ("secrets", json!(true)), ("seat", json!(self.known.seat.map(|it| it + 1)))];
        state.extend(object(own));
        state
    }
}

impl Known {
    fn update<G: Presentation>(&self, game: &G) -> Result<Update<G::Position>, Fault> {
        Update::unpack(&self.step.view, game, self.seat, &self.seating.names()).map_err(garbled)
    }

    fn latest(&self) -> &Step {
        self.coming.back().unwrap_or(&self.step)
    }
}

fn garbled(cause: impl std::fmt::Display) -> Fault {
    Fault::new(format!("the server sent a table that cannot be shown: {:.200}", cause.to_string()))
}

impl<G: Presentation> Core for DistantTable<G> {
    fn handle(&mut self, world: &mut World, event: Event<'_>) -> Result<(), Fault> {
        let attention = |table: &Self| (table.known.step.number, table.view.attention());
        let before = (!matches!(event, Event::PowerOn | Event::Press(..))).then(|| attention(self));
        match event {
            Event::PowerOn => {
                alarms::create_the_objects(world);
                self.go_on(world)?;
            }
            Event::Press(_, button) => self.press(world, button)?,
            Event::Point | Event::PointerDown | Event::PointerUp => self.point(world, event)?,
            Event::Move(text) => match (self.read_move(text).map_err(Fault::new)?, self.view.mode()) {
                (advised, Mode::Hinting) => self.view.show_a_hint(&advised),
                (chosen, _) => self.wish_to_play(&chosen),
            },
            Event::Action(news) => self.hear(world, serde_json::from_str(news).map_err(garbled)?)?,
            Event::Alarm(TABLE, NEXT_POSE) => self.view.state.pose = self.view.state.pose.saturating_add(1),
            Event::Alarm(TABLE, _) => {
                self.view.go_to_the_next_event();
                self.go_on(world)?;
            }
            Event::Alarm(TIMER, _) => self.count_a_second(),
            Event::Alarm(CURSOR, held) => self.repeat(world, held)?,
            Event::Alarm(player, phrase) => self.content.music.play_a_phrase(world, player, phrase),
            Event::Release(..) => alarms::stop_repeating(world),
            Event::Switch(name) => {
                self.options.extend(world.options.get(name).map(|value| (name.to_owned(), value.clone())));
                self.settings = Settings::read(&self.options, &*self.content.game)?;
            }
            Event::Minute => return Ok(()),
        }
        self.update_the_view();
        if before != Some(attention(self)) {
            self.view.follow(self.known.seat.unwrap_or(0));
        }
        self.content.sound(&mut self.view, world);
        let (music, is_timed) = ((&self.content.music, &self.options), self.known.seating.seconds_left > Some(0));
        alarms::set(world, Some(&self.view), self.settings.beat, music, is_timed);
        self.view.shown().check_for_a_fault()?;
        self.content.draw(world, |pen| Screen::of(&self.view).draw(pen))
    }

    fn report(&self, _: &World) -> Result<Map<String, Value>, Fault> {
        Ok(self.state())
    }

    /// Its past is the server's, so it has secrets in every game.
    fn status(&self, _: &World) -> Result<Status, Fault> {
        Ok(Status { is_playing: true, is_over: self.view.mode() == Mode::Over, score: None, has_secrets: Some(true) })
    }

    /// Only the server can end the game.
    fn plays_on_after(&self, _: Button) -> bool {
        true
    }

    fn fields(&self, object: ObjectId) -> Map<String, Value> {
        if object == TABLE { self.state() } else { Map::new() }
    }

    /// It is never stored, but carries the game over to another language.
    fn save(&self) -> Value {
        json!((&self.known, &self.view.state, &self.options))
    }

    fn load(&mut self, world: &mut World, saved: &Value) -> Result<(), String> {
        let (known, state, options): (Known, ViewState, Options) =
            Deserialize::deserialize(saved).map_err(|_| "no save can be loaded at a distant table")?;
        let mut table = Self::new(Rc::clone(&self.content), options, known).map_err(|fault| fault.to_string())?;
        table.view.state = state;
        table.update_the_view();
        table.content.draw(world, |pen| Screen::of(&table.view).draw(pen)).map_err(|fault| fault.to_string())?;
        *self = table;
        Ok(())
    }

    fn replay_format(&self) -> u32 {
        2
    }

    fn transcript(&self) -> Option<Transcript> {
        Some(Screen::of(&self.view).transcript())
    }

    fn turns(&self) -> Option<&dyn Turns> {
        Some(self)
    }
}
