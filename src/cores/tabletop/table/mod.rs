//! The core that every board game runs on.

#[cfg(test)]
pub(super) mod conformance;
mod cursor;
mod flow;
mod hands;
mod pointer;
mod reading;
mod rehearsal;
mod saved;
mod screen;
mod secrets;
mod set_up;
mod spots;
mod timer;
mod turns;
mod undo;

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use self::reading::Reading;
use super::lesson::Lesson;
use super::log::Log;
use super::settings::Settings;
use super::sitting::Sitting;
use super::{Badge, Cell, Focus, Game, Pen, Rules, Scene, Spot, Window};
use crate::cartridge::Cartridge;
use crate::cores::Mirror;
use crate::diagnostics::{Fault, Findings};
use crate::machine::{Catalogue, Core, Event, ObjectId, Options, Seat, Turns, World};

/// Its state is the stage, and its alarm shows the next event.
const TABLE: ObjectId = ObjectId(1);
const TIMER: ObjectId = ObjectId(2);
/// Its alarm repeats a held direction.
const CURSOR: ObjectId = ObjectId(3);
const REPLAY_FORMAT: u32 = 2;

pub(super) struct Table<G: Game> {
    game: Rc<G>,
    lesson: Option<Rc<Lesson>>,
    catalogue: Rc<Catalogue>,
    /// What messages call the manifest.
    manifest: String,
    settings: Settings,
    state: State,
    /// In the set-up menu, the game that would begin.
    sitting: Sitting<G::Position>,
}

/// All but the game itself, as a save has it.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct State {
    /// As the set-up menu has changed them.
    options: Options,
    seed: u64,
    setting_up: bool,
    /// The lesson's next step, if this game is the lesson.
    lesson: Option<usize>,
    /// What that game was dealt with, since the lesson may be rewritten before it is over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lesson_options: Option<Options>,
    cursor: Cell,
    picked: Vec<Cell>,
    /// In place of the help line, until the cursor moves.
    note: Option<Note>,
    dragging: bool,
    wants_hint: bool,
    seconds_left: u32,
    /// The pad that plays each seat.
    pads: Vec<Seat>,
    /// One that has been told how to take over the seat on turn.
    borrower: Option<Seat>,
    log: Log,
    /// In rows, from the log's end.
    scrolled: usize,
    hides_result: bool,
    #[serde(default)]
    window: Window,
    /// The person who has the handheld, where several share it.
    #[serde(default)]
    holder: Option<usize>,
    #[serde(default)]
    reading: Option<Reading>,
    /// The spot that `b` went back from, which is enlarged if `b` stays held.
    #[serde(default)]
    left_behind: Option<Cell>,
    /// The cell of the glass where the pointer's press picked something up.
    #[serde(default)]
    grabbed: Option<Cell>,
    /// The table that was last arranged and begun, which the next game starts from.
    #[serde(default)]
    arranged: Option<Value>,
    /// The cells that the D-pad has left since the last pick, with no loops.
    #[serde(default)]
    trail: Vec<Cell>,
    /// That a decision out of turn has taken.
    #[serde(default)]
    seconds_aside: u32,
    /// A replay of format 1 holds input for a table that guarded less: see `secrets`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_an_old_replay: bool,
}

impl State {
    /// With only what lasts from one game to the next.
    fn afresh(&mut self) -> Self {
        let (options, arranged) = (self.options.clone(), self.arranged.take());
        Self { options, arranged, seed: self.seed, is_an_old_replay: self.is_an_old_replay, ..Self::default() }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Note {
    Advice(String),
    Refusal(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Stage {
    SetUp,
    Showing,
    /// The turn screen, waiting for the next person to take the pad.
    Announcing,
    /// The coach is waiting for a press.
    Listening,
    Deciding,
    Hinting,
    Thinking,
    Over,
}

pub(crate) fn load<G: Game>(cartridge: &Cartridge, options: &Options) -> Result<Box<dyn Core>, Fault> {
    Ok(Box::new(Findings::first_fault(|findings| Table::<G>::new(cartridge, options, findings))?))
}

pub(crate) fn check<G: Game>(cartridge: &Cartridge, findings: &mut Findings) {
    let options = findings.keep(cartridge.resolve_options(&Default::default()));
    let table = options.and_then(|options| Table::<G>::new(cartridge, &options, findings));
    if let Some(mut table) = table.filter(|_| cartridge.art.is_whole && findings.faults.is_empty()) {
        findings.keep(table.rehearse());
    }
}

pub(crate) fn mirror<G: Game>(machine: &crate::machine::Machine) -> Option<Mirror> {
    let table: &Table<G> = machine.core()?;
    table.mirror_with(table.spot().as_ref())
}

impl<G: Game> Table<G> {
    pub(super) fn new(cartridge: &Cartridge, options: &Options, findings: &mut Findings) -> Option<Self> {
        let game = G::read(cartridge, findings)?;
        let lesson = Lesson::read(cartridge, &game, findings).map(Rc::new);
        let settings = findings.keep(Settings::read(options, &game))?;
        let position = findings.keep(game.deal(options, settings.seats.len(), 0))?;
        Some(Self {
            game: Rc::new(game),
            lesson,
            catalogue: Rc::clone(&cartridge.catalogue),
            manifest: cartridge.manifest.file.label.clone(),
            settings,
            state: State { options: options.clone(), ..State::default() },
            sitting: Sitting::at(position, 0),
        })
    }

    /// It follows from the rest, so no save can contradict it.
    fn stage(&self) -> Stage {
        let position = self.sitting.position();
        match self.sitting.event() {
            _ if self.state.setting_up => Stage::SetUp,
            Some(_) if self.waits_on_the_turn_screen() => Stage::Announcing,
            Some(_) => Stage::Showing,
            None if position.outcome().is_some() => Stage::Over,
            None if self.lesson_step().is_some_and(|step| step.wanted().is_none()) => Stage::Listening,
            None if !self.is_a_person(position.to_move()) => Stage::Thinking,
            None if self.must_be_passed_on() => Stage::Announcing,
            None if self.state.wants_hint => Stage::Hinting,
            None => Stage::Deciding,
        }
    }

    fn badge(&self, seat: usize) -> Option<&Badge> {
        self.sitting.shown().badge(seat).or(self.game.badges().get(seat))
    }

    fn name(&self, seat: usize) -> &str {
        self.badge(seat).map_or("", |badge| &badge.name)
    }

    fn is_a_person(&self, seat: usize) -> bool {
        self.settings.is_a_person(seat) || self.sitting.position().is_being_arranged()
    }

    /// A cartridge may leave out any sound.
    fn cue(&self, world: &mut World, sound: &str) {
        if self.catalogue.sounds.contains(sound) {
            world.cues.extend(self.catalogue.sounds.index_of(sound));
        }
    }

    fn refuse(&mut self, world: &mut World, reason: impl Into<String>) {
        self.state.note = Some(Note::Refusal(reason.into()));
        self.cue(world, "refused");
    }

    /// Scrolls a large table to the cursor, or to what is happening.
    fn follow(&mut self) {
        let home = self.state.holder.or(self.settings.people().next()).unwrap_or(0);
        let mut window = Window { home: home as u8, ..self.state.window };
        self.view().follow(&self.focus(self.spot().as_ref()), &mut window);
        self.state.window = window;
    }

    /// `spot` is the one under the cursor, which is dear to find.
    fn mirror_with(&self, spot: Option<&Spot<flow::Move<G>>>) -> Option<Mirror> {
        self.sitting.shown().mirror(&if self.state.setting_up { Focus::Nothing } else { self.focus(spot) })
    }

    fn redraw(&self, world: &mut World) -> Result<(), Fault> {
        Pen::draw(world, &self.catalogue, |pen| self.draw(pen)).map_err(|cause| Fault::in_file(&self.manifest, cause))
    }
}

impl<G: Game> Core for Table<G> {
    fn handle(&mut self, world: &mut World, event: Event<'_>) -> Result<(), Fault> {
        let attention = |table: &Self| (table.sitting.progress(), table.state.cursor.clone(), table.state.picked.len());
        let before = (!matches!(event, Event::PowerOn | Event::Press(..))).then(|| attention(self));
        match event {
            Event::PowerOn => {
                for kind in ["table", "timer", "cursor"] {
                    world.create(kind, "idle");
                }
                self.new_game(world)?;
            }
            Event::Press(pad, button) => self.press(world, pad, button)?,
            Event::Point => self.hover(world),
            Event::PointerDown => self.pointer_down(world),
            Event::PointerUp => self.pointer_up(world)?,
            Event::Move(text) => self.take_a_move(world, text)?,
            Event::Alarm(TABLE, _) => self.show_the_next_event(world),
            Event::Alarm(TIMER, _) => self.count_a_second(world),
            Event::Alarm(_, held) => self.repeat(world, held)?,
            Event::Release(..) => {
                self.stop_repeating(world);
                return Ok(());
            }
            Event::Minute | Event::Action(_) => return Ok(()),
        }
        if G::Position::FILLS_THE_GLASS && !self.state.setting_up && before != Some(attention(self)) {
            self.follow();
        }
        self.set_the_alarms(world);
        self.redraw(world)
    }

    fn report(&self, _: &World) -> Result<Map<String, Value>, Fault> {
        Ok(self.tell_the_state())
    }

    fn status(&self, _: &World) -> Result<crate::machine::Status, Fault> {
        let (is_playing, is_over) = (self.stage() != Stage::SetUp, self.stage() == Stage::Over);
        Ok(crate::machine::Status { is_playing, is_over, score: None, has_secrets: Some(self.has_secrets()) })
    }

    fn fields(&self, object: ObjectId) -> Map<String, Value> {
        if object == TABLE { self.tell_the_state() } else { Map::new() }
    }

    fn save(&self) -> Value {
        self.saved()
    }

    fn save_covered(&self, world: &World) -> Result<Option<(World, Value)>, Fault> {
        self.put_down(world)
    }

    fn load(&mut self, world: &mut World, saved: &Value) -> Result<(), String> {
        self.restored(world, saved).map(|table| *self = table)
    }

    fn replay_format(&self) -> u32 {
        REPLAY_FORMAT
    }

    fn follow_an_old_replay(&mut self) {
        self.state.is_an_old_replay = true;
    }

    fn turns(&self) -> Option<&dyn Turns> {
        Some(self)
    }
}

impl Stage {
    fn name(self) -> &'static str {
        match self {
            Self::SetUp => "set-up",
            Self::Showing => "showing",
            Self::Announcing => "announcing",
            Self::Listening => "listening",
            Self::Deciding => "deciding",
            Self::Hinting => "hinting",
            Self::Thinking => "thinking",
            Self::Over => "over",
        }
    }

    fn has_a_cursor(self) -> bool {
        matches!(self, Self::SetUp | Self::Deciding | Self::Over)
    }
}
