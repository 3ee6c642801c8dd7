//! The core that 0.1.0's board games ran on.

mod buttons;
mod cursor;
mod flow;
mod pointer;
mod set_up;
mod sitting;
pub(super) mod spot;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use self::sitting::{SavedSitting, Sitting};
use self::spot::{Layout, Move, Window};
use crate::cartridge::Cartridge;
use crate::cores::cell::Cell;
use crate::cores::tabletop::lesson::Lesson;
use crate::cores::tabletop::settings::{PlayerKind, Settings};
use crate::cores::tabletop::{Level, Rules};
use crate::diagnostics::{Fault, Findings};
use crate::machine::{Awaited, BadMove, Core, Event, ObjectId, Options, Seat, Status, Thought, Turns, World};

/// Its alarm shows the next event.
const TABLE: ObjectId = ObjectId(1);
const TIMER: ObjectId = ObjectId(2);
/// Its alarm repeats a held button.
const CURSOR: ObjectId = ObjectId(3);
const MOST_PICKS: usize = 6;
const MOST_LOG_ENTRIES: usize = 200;
/// In bytes. No entry of 0.1.0's came near it.
const LONGEST_LOG_ENTRY: usize = 1000;

struct Table<G: Layout> {
    game: G,
    /// Its options, and each step's move. With none, the coach waits for a press.
    lesson: Option<(Options, Vec<Option<String>>)>,
    settings: Settings,
    state: State,
    /// In the set-up menu, the game that would begin.
    sitting: Sitting<G::Position>,
}

/// What matters here of a snapshot's `table`.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct State {
    /// As the set-up menu has changed them.
    options: Options,
    seed: u64,
    setting_up: bool,
    /// The lesson's next step, if this game is the lesson.
    lesson: Option<usize>,
    cursor: Cell,
    picked: Vec<Cell>,
    dragging: bool,
    wants_hint: bool,
    seconds_left: u32,
    seconds_aside: u32,
    /// The pad that plays each seat.
    pads: Vec<Seat>,
    /// One that has been told how to take over the seat on turn.
    borrower: Option<Seat>,
    /// Oldest first. The number was a seat.
    log: Vec<(usize, String)>,
    hides_result: bool,
    window: Window,
    /// The person who has the handheld, where hands are secret.
    holder: Option<usize>,
    reading: Option<Reading>,
    /// The spot that `b` went back from, which is enlarged if `b` stays held.
    left_behind: Option<Cell>,
    /// The cell of the glass where the pointer's press picked something up.
    grabbed: Option<Cell>,
    /// The table that was last arranged and begun, which the next game starts from.
    arranged: Option<Value>,
    /// The cells that the D-pad has left since the last pick, with no loops.
    trail: Vec<Cell>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Reading {
    is_the_log: bool,
    page: usize,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    table: State,
    game: SavedSitting,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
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

pub(super) fn load<G: Layout>(cartridge: &Cartridge, options: &Options) -> Result<Box<dyn Core>, Fault> {
    let (game, lesson) = Findings::first_fault(|findings| {
        let game = G::read(cartridge, findings)?;
        let lesson = Lesson::read(cartridge, &game, findings);
        Some((game, lesson))
    })?;
    let lesson = lesson.map(|lesson| (lesson.options.clone(), steps::<G>(&lesson, &cartridge.catalogue.id)));
    let settings = Settings::read(options, &game)?;
    let sitting = Sitting::at(game.deal(options, settings.seats.len(), 0)?, 0);
    Ok(Box::new(Table {
        game,
        lesson,
        settings,
        state: State { options: options.clone(), ..State::default() },
        sitting,
    }))
}

/// A bundled lesson stops for presses where it did in 0.1.0, however its words have been divided since.
fn steps<G: Layout>(lesson: &Lesson, id: &str) -> Vec<Option<String>> {
    let mut steps = Vec::from_iter(lesson.steps.iter().map(|step| step.wanted().map(str::to_owned)));
    let (bundled, stops) = G::LESSON;
    if id == bundled && stops.last() == Some(&steps.iter().flatten().count()) {
        steps.retain(Option::is_some);
        stops.iter().rev().for_each(|&moves| steps.insert(moves, None));
    }
    steps
}

impl<G: Layout> Table<G> {
    fn mode(&self) -> Mode {
        let (position, is_several) = (&self.sitting.now, self.settings.people().count() > 1);
        let is_held = self.state.holder == Some(position.to_move()) || position.is_being_arranged();
        let is_a_persons_turn = || self.settings.is_a_person(self.sitting.shown().to_move());
        match self.sitting.event() {
            _ if self.state.setting_up => Mode::SetUp,
            Some(_) if is_several && is_a_persons_turn() && self.shows_the_turn_screen() => Mode::Announcing,
            Some(_) => Mode::Showing,
            None if position.outcome().is_some() => Mode::Over,
            None if self.lesson_step() == Some(&None) => Mode::Listening,
            None if !self.is_a_person(position.to_move()) => Mode::Thinking,
            None if self.has_secrets() && self.settings.has_menus && !is_held => Mode::Announcing,
            None if self.state.wants_hint => Mode::Hinting,
            None => Mode::Deciding,
        }
    }

    fn is_a_person(&self, seat: usize) -> bool {
        self.settings.is_a_person(seat) || self.sitting.now.is_being_arranged()
    }

    fn has_secrets(&self) -> bool {
        self.sitting.now.has_secret_hands() && self.settings.people().count() > 1
    }

    /// What the person who must act, or the only person, may see.
    fn view(&self) -> G::Position {
        let (shown, mut people) = (self.sitting.shown(), self.settings.people());
        let acting = matches!(self.mode(), Mode::Deciding | Mode::Hinting).then(|| shown.to_move());
        shown.seen_by(acting.or(people.next().filter(|_| people.next().is_none())))
    }

    /// Scrolls a large table to the cursor, or to what is happening.
    fn follow(&mut self) {
        let home = self.state.holder.or(self.settings.people().next()).unwrap_or(0);
        let mut window = Window { home: home as u8, ..self.state.window };
        G::follow(&self.view(), self.sitting.event(), self.spot().map(|spot| spot.cell), &mut window);
        self.state.window = window;
    }

    fn read_move(&self, text: &str) -> Result<Move<G>, BadMove> {
        let position = &self.sitting.now;
        let cause = match (self.mode(), self.taught_move()) {
            (Mode::SetUp, _) => "the set-up menu is open".to_owned(),
            (Mode::Showing, _) => "the last move is still being shown".to_owned(),
            (Mode::Announcing | Mode::Listening, _) => "the game is waiting for `press a`".to_owned(),
            (Mode::Over, _) => "the game is over".to_owned(),
            (_, Some(taught)) if position.read_move(text)? != taught => {
                format!("the lesson asks for `{}`", position.name_of(&taught))
            }
            _ => return position.read_move(text),
        };
        Err(BadMove::Unplayable(format!("cannot play `{text}`: {cause}")))
    }
}

impl<G: Layout> Core for Table<G> {
    fn handle(&mut self, world: &mut World, event: Event<'_>) -> Result<(), Fault> {
        let attention = |Self { sitting, state, .. }: &Self| {
            (sitting.moves_made(), sitting.event().map(|_| sitting.showing), state.cursor.clone(), state.picked.len())
        };
        let before = (!matches!(event, Event::PowerOn | Event::Press(..))).then(|| attention(self));
        match event {
            Event::PowerOn => {
                ["table", "timer", "cursor"].into_iter().for_each(|kind| _ = world.create(kind, "idle"));
                self.new_game(world)?;
            }
            Event::Press(pad, button) => self.press(world, pad, button)?,
            Event::Point => self.hover(world),
            Event::PointerDown => self.pointer_down(world),
            Event::PointerUp => self.pointer_up(world)?,
            Event::Move(text) => match self.read_move(text).map_err(Fault::new)? {
                chosen if self.mode() == Mode::Hinting => self.show_a_hint(&chosen),
                chosen => drop(self.play(world, &chosen)),
            },
            Event::Alarm(TABLE, _) => self.show_the_next_event(world),
            Event::Alarm(TIMER, _) => self.count_a_second(world),
            Event::Alarm(_, held) => self.repeat(world, held),
            Event::Release(..) => buttons::stop_repeating(world),
            Event::Minute | Event::Action(_) => {}
        }
        if G::FILLS_THE_GLASS && !self.state.setting_up && before != Some(attention(self)) {
            self.follow();
        }
        self.set_the_alarms(world);
        Ok(())
    }

    fn report(&self, _: &World) -> Result<Map<String, Value>, Fault> {
        Ok(Map::new())
    }

    fn status(&self, _: &World) -> Result<Status, Fault> {
        Ok(Status { has_secrets: Some(self.has_secrets()), ..Status::default() })
    }

    fn fields(&self, _: ObjectId) -> Map<String, Value> {
        Map::new()
    }

    fn save(&self) -> Value {
        json!(Saved { table: self.state.clone(), game: self.sitting.save() })
    }

    fn load(&mut self, world: &mut World, saved: &Value) -> Result<(), String> {
        let Saved { table: mut state, game } =
            Saved::deserialize(saved).map_err(|error| format!("in `core`, {error}"))?;
        state.options = crate::cores::tabletop::settings::as_declared(&state.options, &world.options);
        state.picked.truncate(MOST_PICKS);
        state.trail.truncate(cursor::LONGEST_TRAIL);
        state.log.truncate(MOST_LOG_ENTRIES);
        state.log.retain(|(_, line)| line.len() <= LONGEST_LOG_ENTRY);
        let settings = Settings::read(&self.options_of(&state.options, state.lesson.is_some()), &self.game);
        let (settings, sitting) = (settings.map_err(|fault| fault.to_string())?, Sitting::restore(&self.game, &game)?);
        (self.settings, self.state, self.sitting) = (settings, state, sitting);
        Ok(())
    }

    fn turns(&self) -> Option<&dyn Turns> {
        Some(self)
    }
}

impl<G: Layout> Turns for Table<G> {
    fn awaited(&self) -> Awaited {
        match self.mode() {
            Mode::Showing => Awaited::Alarm,
            Mode::Thinking | Mode::Hinting => Awaited::Bot,
            _ => Awaited::Person,
        }
    }

    fn moves(&self) -> Vec<String> {
        Vec::new()
    }

    fn check(&self, text: &str) -> Result<(), BadMove> {
        self.read_move(text).map(drop)
    }

    /// Only a script's `move` asks for one, between two ticks.
    fn thought(&self) -> Option<Thought> {
        let (position, taught) = (self.sitting.now.clone(), self.taught_move());
        let level = match (self.awaited(), self.settings.seats.get(position.to_move())?) {
            (Awaited::Bot, &PlayerKind::Bot(level)) => level,
            (Awaited::Bot, PlayerKind::Person) => Level::Hard,
            _ => return None,
        };
        let (seed, number) = (self.state.seed, self.sitting.moves_made());
        let choose =
            move || Some(position.name_of(&taught.clone().unwrap_or_else(|| level.choose(&position, seed, number))));
        Some(Box::new(choose))
    }
}
