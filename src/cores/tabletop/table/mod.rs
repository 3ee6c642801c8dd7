//! The core that every board game runs on: a match, and one view of it that everyone at the handheld shares.

mod alarms;
pub(super) mod check;
mod content;
pub(super) mod distant;
mod flow;
pub(super) mod guide;
#[cfg(all(test, feature = "net"))]
mod handset_law;
mod hot_seat;
mod input;
#[cfg(test)]
pub(crate) mod laws;
#[cfg(test)]
mod lesson_law;
mod music;
pub(super) mod phones;
mod replay;
mod saved;
mod seating;
mod set_up;
mod turns;
#[cfg(test)]
mod wire_laws;

use std::any::Any;
use std::rc::Rc;

use serde_json::{Map, Value, json};

use self::content::Content;
use self::distant::DistantTable;
pub(super) use self::flow::new_seed;
use self::hot_seat::HotSeat;
use self::phones::Outbox;
use self::set_up::{Menu, SetUp};
use super::matches::Match;
use super::settings::Settings;
use super::view::screen::Screen;
use super::view::{Mode, SeatView};
use super::{Presentation, Rules};
use crate::cartridge::Cartridge;
use crate::cores::Mirror;
use crate::diagnostics::{Fault, Findings};
use crate::machine::{Core, Event, Machine, ObjectId, Options, Status, Transcript, Turns, World, button_marks};

/// Its state is the view's mode, and its alarm shows the next event.
const TABLE: ObjectId = ObjectId(1);
const TIMER: ObjectId = ObjectId(2);
/// Its alarm repeats a held button.
const CURSOR: ObjectId = ObjectId(3);
/// An alarm of the table's that shows the next drawing of the same event.
const NEXT_POSE: &str = "pose";

pub(super) struct Table<G: Presentation> {
    content: Rc<Content<G>>,
    /// As the set-up menu has changed them.
    options: Options,
    /// The position that was last arranged by hand and begun, which the next game starts from.
    arranged: Option<Value>,
    /// While it is open, the match is the one that would begin.
    menu: Option<Menu>,
    game: Match<G::Position>,
    hot_seat: HotSeat,
    view: SeatView<G>,
    outbox: Outbox,
}

pub(crate) fn load<G: Presentation>(cartridge: &Cartridge, options: &Options) -> Result<Box<dyn Core>, Fault> {
    Ok(Box::new(Findings::first_fault(|findings| Table::<G>::read(cartridge, options, findings))?))
}

pub(crate) fn mirror<G: Presentation>(machine: &Machine) -> Option<Mirror> {
    Screen::of(view_of::<G>(machine)?).mirror()
}

fn view_of<G: Presentation>(machine: &Machine) -> Option<&SeatView<G>> {
    let core = machine.core() as &dyn Any;
    core.downcast_ref::<Table<G>>().map(|it| &it.view).or(core.downcast_ref::<DistantTable<G>>().map(|it| &it.view))
}

impl<G: Presentation> Table<G> {
    fn read(cartridge: &Cartridge, options: &Options, findings: &mut Findings) -> Option<Self> {
        let content = Rc::new(Content::<G>::read(cartridge, findings)?);
        let settings = findings.keep(Settings::read(options, &*content.game))?;
        let position = findings.keep(content.game.deal(options, settings.seats.len(), 0))?;
        Some(Self::new(Match::new(position, settings, 0, None), content, options.clone()))
    }

    /// With a new view, which is an onlooker's until it is updated.
    fn new(game: Match<G::Position>, content: Rc<Content<G>>, options: Options) -> Self {
        let view = SeatView::new(&content.game, &content.catalogue, game.update_for(None), game.situation_for(None));
        let (hot_seat, outbox) = (HotSeat::new(&game.settings), Outbox::default());
        Self { content, options, arranged: None, menu: None, hot_seat, game, view, outbox }
    }

    /// `None` in the set-up menu.
    fn mode(&self) -> Option<Mode> {
        self.menu.is_none().then(|| self.view.mode())
    }

    /// Whose secrets may be on the glass while it shows that event of the last move.
    fn viewer_at(&self, event: Option<usize>) -> Option<usize> {
        // In the menu, seats can still be given to other people.
        self.hot_seat.viewer(&self.game, event).filter(|_| self.menu.is_none())
    }

    /// Tells the view how things stand. Call after anything has changed.
    fn update_the_view(&mut self) {
        let viewer = self.viewer_at(self.view.state.showing);
        if viewer != self.view.update.viewer {
            self.view.update = self.game.update_for(viewer);
        }
        let position = self.game.position();
        let actor =
            viewer.or((hot_seat::covers_hands(&self.game) && !position.needs_the_hand()).then(|| position.to_move()));
        (self.view.situation, self.view.sharing) = (self.game.situation_for(actor), self.hot_seat.sharing(&self.game));
        self.view.follow_a_resignation();
        self.view.state.scroll.is_coached = self.view.situation.coach_says.is_some();
        self.view.offers_the_seat = self.hot_seat.borrower.is_some();
        self.view.music = self.content.music_switch(&self.options);
        let is_deciding = matches!(self.mode(), Some(Mode::Deciding | Mode::Hinting));
        self.view.situation.undoable = self.hot_seat.undoable(&self.game, is_deciding);
    }

    /// The rows of the set-up menu, and the onlooker's view that they describe.
    fn set_up(&self) -> SetUp<'_, G> {
        let (game, settings, has_a_lesson) = (&*self.content.game, &self.game.settings, self.content.lesson.is_some());
        let music = self.content.music.is_on(&self.options);
        let cells_for_online = self.menu.iter().any(|menu| menu.offers_online).then_some(&self.content.catalogue.cells);
        let seen = &self.view.update.position;
        SetUp { game, options: &self.options, settings, seen, has_a_lesson, music, cells_for_online }
    }

    fn redraw(&self, world: &mut World) -> Result<(), Fault> {
        self.game.position().check_for_a_fault()?;
        self.view.shown().check_for_a_fault()?;
        self.content.draw(world, |pen| match &self.menu {
            Some(menu) => self.set_up().draw(menu, pen),
            None => Screen::of(&self.view).draw(pen),
        })
    }

    fn state(&self) -> Map<String, Value> {
        let mut state = Screen::of(&self.view).report();
        let mut set = |key: &str, value: Value| state.insert(key.to_owned(), value);
        set("playing", json!(self.menu.is_none()));
        set("secrets", json!(hot_seat::has_secrets(&self.game)));
        if let Some(menu) = &self.menu {
            set("stage", json!(Mode::stage(self.mode())));
            set("cursor", json!(menu.cursor));
            set("help", json!(button_marks::plain(&self.view.language.text(&self.set_up().help_line(menu).text))));
        }
        state
    }
}

impl<G: Presentation> Core for Table<G> {
    fn handle(&mut self, world: &mut World, event: Event<'_>) -> Result<(), Fault> {
        let attention = |table: &Self| (table.game.moves_made(), table.view.attention());
        let before = (!matches!(event, Event::PowerOn | Event::Press(..))).then(|| attention(self));
        match event {
            Event::PowerOn => self.power_on(world)?,
            Event::Press(pad, button) => self.press(world, pad, button)?,
            Event::Point | Event::PointerDown | Event::PointerUp => self.point(world, event)?,
            Event::Move(text) => match (self.read_move(text).map_err(Fault::new)?, self.view.mode()) {
                (advised, Mode::Hinting) => self.view.show_a_hint(&advised),
                (chosen, _) => self.play(world, &chosen),
            },
            Event::Action(text) => self.replay(world, text)?,
            Event::Alarm(TABLE, NEXT_POSE) => self.view.state.pose = self.view.state.pose.saturating_add(1),
            Event::Alarm(TABLE, _) => self.show_the_next_event(world),
            Event::Alarm(TIMER, _) => self.count_a_second(world),
            Event::Alarm(CURSOR, held) => self.repeat(world, held)?,
            Event::Alarm(player, phrase) => {
                self.content.music.play_a_phrase(world, player, phrase);
                return Ok(());
            }
            Event::Release(..) => {
                alarms::stop_repeating(world);
                return Ok(());
            }
            Event::Switch(name) => {
                let lessons = self.game.coach.as_mut().map(|coach| &mut coach.options);
                for options in lessons.into_iter().chain([&mut self.options]) {
                    options.extend(world.options.get(name).map(|value| (name.to_owned(), value.clone())));
                }
                self.game.settings.beat = Settings::read(&self.options, &*self.content.game)?.beat;
            }
            Event::Minute => return Ok(()),
        }
        self.update_the_view();
        self.menu.iter_mut().for_each(|menu| menu.offers_online = world.offers_online);
        if self.menu.is_none() && before != Some(attention(self)) {
            self.view.follow(self.game.settings.people().next().unwrap_or(0));
        }
        self.content.sound(&mut self.view, world);
        self.set_the_alarms(world);
        self.redraw(world)
    }

    fn report(&self, _: &World) -> Result<Map<String, Value>, Fault> {
        Ok(self.state())
    }

    fn status(&self, _: &World) -> Result<Status, Fault> {
        let (mode, has_secrets) = (self.mode(), Some(hot_seat::has_secrets(&self.game)));
        Ok(Status { is_playing: mode.is_some(), is_over: mode == Some(Mode::Over), score: None, has_secrets })
    }

    fn fields(&self, object: ObjectId) -> Map<String, Value> {
        if object == TABLE { self.state() } else { Map::new() }
    }

    fn save(&self) -> Value {
        json!(self.saved())
    }

    fn save_covered(&self, world: &World) -> Result<Option<(World, Value)>, Fault> {
        self.covered(world)
    }

    fn load(&mut self, world: &mut World, saved: &Value) -> Result<(), String> {
        let mut table = self.restored(world, saved)?;
        table.menu.iter_mut().for_each(|menu| menu.offers_online = world.offers_online);
        // It may have been saved in another language, or with other art.
        table.redraw(world).map_err(|fault| fault.to_string())?;
        *self = table;
        Ok(())
    }

    fn replay_format(&self) -> u32 {
        2
    }

    fn transcript(&self) -> Option<Transcript> {
        Some(match &self.menu {
            Some(menu) => self.set_up().transcript(menu, self.view.language),
            None => Screen::of(&self.view).transcript(),
        })
    }

    fn turns(&self) -> Option<&dyn Turns> {
        Some(self)
    }
}
