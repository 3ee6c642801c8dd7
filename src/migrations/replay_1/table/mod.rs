//! The core that 0.1.0's board games ran on.

mod buttons;
mod cursor;
mod flow;
mod lesson;
mod pointer;
mod set_up;
mod sitting;
pub(super) mod spot;
mod state;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use self::lesson::Lesson;
use self::sitting::{SavedSitting, Sitting};
use self::spot::{Layout, Move};
use self::state::{Mode, State, TABLE, TIMER};
use crate::cartridge::Cartridge;
use crate::cores::tabletop::settings::{PlayerKind, Settings, as_declared};
use crate::cores::tabletop::{Level, Rules};
use crate::diagnostics::{Fault, Findings};
use crate::machine::{Awaited, BadMove, BotSearch, Core, Event, ObjectId, Options, Status, Turns, World};

struct Table<G: Layout> {
    game: G,
    lesson: Option<Lesson>,
    settings: Settings,
    state: State,
    /// In the set-up menu, the game that would begin.
    sitting: Sitting<G::Position>,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    table: State,
    game: SavedSitting,
}

pub(super) fn load<G: Layout>(cartridge: &Cartridge, options: &Options) -> Result<Box<dyn Core>, Fault> {
    let (game, lesson) = Findings::first_fault(|findings| {
        let game = G::read(cartridge, findings)?;
        let lesson = Lesson::read(cartridge, &game, findings);
        Some((game, lesson))
    })?;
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
                chosen if self.mode() == Mode::Hinting => {
                    self.state.take_a_hint(cursor::way_to::<G>(&self.view(), &chosen, &[]))
                }
                chosen => drop(self.play(world, &chosen)),
            },
            Event::Alarm(TABLE, _) => self.show_the_next_event(world),
            Event::Alarm(TIMER, _) => self.count_a_second(world),
            Event::Alarm(_, held) => self.repeat(world, held),
            Event::Release(..) => buttons::stop_repeating(world),
            Event::Minute | Event::Switch(_) | Event::Action(_) => {}
        }
        if G::FILLS_THE_GLASS && !self.state.setting_up && before != Some(attention(self)) {
            self.state.window.home = self.state.holder.or(self.settings.people().next()).unwrap_or(0) as u8;
            G::follow(&self.view(), self.sitting.event(), self.spot().map(|spot| spot.cell), &mut self.state.window);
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
        state.options = as_declared(&state.options, &world.options);
        state.limit();
        let settings =
            Settings::read(&lesson::options(self.lesson.as_ref(), state.lesson.is_some(), &state.options), &self.game);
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
    fn bot_search(&self) -> Option<BotSearch> {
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
