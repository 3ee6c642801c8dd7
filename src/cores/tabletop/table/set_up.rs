//! The set-up menu: a row for each seat and each option, beside the game that they would deal.

use super::flow::{HAS_PLAYED, Move, new_seed};
use super::{State, Table};
use crate::cores::tabletop::settings::{FEWEST_SEATS, Holder, PACE, PADS, SEATS, Settings, TIMER};
use crate::cores::tabletop::sitting::Sitting;
use crate::cores::tabletop::spot::Service;
use crate::cores::tabletop::{Cell, Choice, Deed, Game, Level, Pen, Rules, Scene, Spot, palette};
use crate::diagnostics::{Fault, case};
use crate::language::phrase::sentence;
use crate::machine::{OptionValue, World};

const START: Cell = Cell::new("begin", 0, 0);
const LESSON: Cell = Cell::new("begin", 1, 0);

struct Row {
    label: String,
    value: String,
    about: String,
}

impl<G: Game> Table<G> {
    pub(super) fn open_the_set_up(&mut self, world: &World) -> Result<(), Fault> {
        let is_new = self.lesson.is_some() && !world.battery.memory.contains_key(HAS_PLAYED);
        self.state = State { setting_up: true, cursor: if is_new { LESSON } else { START }, ..self.state.afresh() };
        self.follow_the_options()
    }

    /// With more seats than this set-up has room for, it shows as many as fit, and will refuse to start.
    fn follow_the_options(&mut self) -> Result<(), Fault> {
        let settings = Settings::read(&self.state.options, &*self.game)?;
        let deal = |seats: usize| self.game.deal(&self.state.options, seats, self.state.seed);
        let fewer = || (FEWEST_SEATS..settings.seats.len()).rev().find_map(|seats| deal(seats).ok());
        self.sitting = Sitting::at(deal(settings.seats.len()).or_else(|fault| fewer().ok_or(fault))?, 0);
        self.settings = settings;
        Ok(())
    }

    fn choices(&self) -> Vec<Choice> {
        let own = [
            Choice::new(TIMER, "Timer", ["0", "15", "30", "60", "120"]),
            Choice::new(PACE, "Pace", ["slow", "normal", "fast"]),
            Choice::new(PADS, "Pads", ["shared", "each"]),
        ];
        self.game
            .choices()
            .into_iter()
            .chain(own)
            .filter(|choice| self.state.options.contains_key(choice.option))
            .collect()
    }

    pub(super) fn set_option(&mut self, name: &str, text: &str) {
        match self.state.options.get_mut(name) {
            Some(OptionValue::Number(number)) => *number = text.parse().unwrap_or_default(),
            Some(OptionValue::Switch(on)) => *on = text == "on",
            Some(OptionValue::Choice(choice)) => text.clone_into(choice),
            None => {}
        }
    }

    pub(super) fn turn_a_row(&mut self, world: &mut World, row: usize, is_back: bool) -> Result<(), Fault> {
        let (most_seats, mut seats) = (self.game.badges().len(), self.settings.seats.clone());
        let before = self.state.options.clone();
        self.state.note = None;
        if let Some(Choice { option, mut values, .. }) =
            row.checked_sub(most_seats).and_then(|index| self.choices().into_iter().nth(index))
        {
            // What was set from the command line, such as a file, stays among the choices.
            let (given, now) =
                (world.options.get(option).map(ToString::to_string), self.state.options[option].to_string());
            values.extend(given.filter(|given| case::find(given, &values).is_none()));
            let at = values.iter().position(|value| case::same(value, &now));
            self.set_option(option, &values[turned(at.unwrap_or(0), values.len(), is_back)]);
            if self.game.choices().iter().any(|choice| choice.option == option) {
                (self.state.seed, self.state.arranged) = (new_seed(world), None);
            }
        } else if let Some(before) = self.game.badges().get(seats.len()).filter(|_| row > seats.len()) {
            let reason = format!("Give {} a player first.", before.name);
            self.refuse(world, reason);
            return Ok(());
        } else {
            let may_be_empty = row >= self.game.fixed_seats(&before).unwrap_or(FEWEST_SEATS) && row + 1 >= seats.len();
            let mut holders = Vec::from_iter(Level::of::<G::Position>().map(Holder::Bot));
            holders.sort_by_key(|holder| matches!(holder, Holder::Bot(Level::Random | Level::Baseline)));
            holders.insert(0, Holder::Person);
            let at = holders.iter().position(|holder| Some(holder) == seats.get(row)).unwrap_or(holders.len());
            let next = holders.get(turned(at, holders.len() + usize::from(may_be_empty), is_back));
            seats.splice(row..seats.len().min(row + 1), next.copied());
            self.deal_anew_for(&seats);
            self.set_option(SEATS, &Vec::from_iter(seats.iter().map(|holder| holder.name())).join(","));
        }
        match self.follow_the_options() {
            Ok(()) => self.cue(world, "pick"),
            Err(fault) => {
                self.state.options = before;
                self.refuse(world, sentence(fault.cause()));
            }
        }
        Ok(())
    }

    fn rows(&self) -> Vec<Row> {
        let seats = self.game.badges().iter().enumerate().map(|(seat, badge)| {
            let holder = self.settings.seats.get(seat);
            let about = match holder {
                None => "sits this game out. Change this to add a player.",
                _ if seat >= self.sitting.position().seats() => G::NO_ROOM,
                Some(Holder::Person) => "is played by a person.",
                Some(Holder::Bot(Level::Random)) => "is a bot that does anything at all. It is for a laugh.",
                Some(Holder::Bot(Level::Baseline)) => "is the simple bot that the others are measured against.",
                Some(Holder::Bot(Level::Easy)) => "is a bot that hardly looks ahead. Good for a first game.",
                Some(Holder::Bot(Level::Normal)) => "is a bot that sees most of its chances.",
                Some(Holder::Bot(Level::Hard)) => "is a bot that plans its whole turn, and guesses at yours.",
            };
            let value = holder.map_or("Nobody", |holder| holder.label()).to_owned();
            Row { label: badge.name.clone(), value, about: format!("{} {about}", badge.name) }
        });
        let options = self.choices().into_iter().map(|Choice { option, label, .. }| {
            let (value, about) = self.describe(option);
            Row { label: label.to_owned(), value, about }
        });
        seats.chain(options).collect()
    }

    fn describe(&self, option: &str) -> (String, String) {
        let value = self.state.options.get(option).map(ToString::to_string).unwrap_or_default();
        let (value, about) = match (option, value.as_str()) {
            (TIMER, "0") => ("Off", "People may take as long as they like."),
            (TIMER, _) => {
                return (format!("{value} seconds"), "A person's turn ends when the time runs out.".to_owned());
            }
            (PACE, "slow") => ("Slow", "Moves are shown slowly, so that each step is easy to follow."),
            (PACE, "fast") => ("Fast", "Moves are shown quickly, for those who know the game."),
            (PACE, _) => ("Normal", "How quickly moves are shown. {A} skips to the end of one."),
            (PADS, "each") => {
                ("One each", "Each person has a pad, which works only on their turn. The keyboard counts as one.")
            }
            (PADS, _) => ("Pass it round", "Any pad, the keyboard or the mouse plays for whoever is on turn."),
            _ => return self.sitting.position().describe(option),
        };
        (value.to_owned(), about.to_owned())
    }

    pub(super) fn spots_of_the_set_up(&self) -> Vec<Spot<Move<G>>> {
        let mut spots = vec![
            Spot::new(START, "Begins a game with these players and this set-up.")
                .does("Start", Deed::Service(Service::Start)),
        ];
        if self.lesson.is_some() {
            let about = "New here? A coach takes you through a short first game. It takes about five minutes.";
            spots.push(Spot::new(LESSON, about).does("Learn", Deed::Service(Service::Lesson)));
        }
        for (row, Row { about, .. }) in self.rows().into_iter().enumerate() {
            let spot = |grid: &'static str, is_back: bool| {
                Spot::new(Cell::new(grid, 0, row), &about).does("Change", Deed::Service(Service::Turn { row, is_back }))
            };
            spots.extend([
                spot("row", false),
                spot("less", true).for_the_pointer(),
                spot("more", false).for_the_pointer(),
            ]);
        }
        spots
    }

    pub(super) fn locate_in_the_set_up(&self, cell: &Cell) -> [i32; 2] {
        if cell.grid == START.grid { [cell.column as i32, 1000] } else { [0, 10 * cell.row as i32] }
    }

    pub(super) fn draw_the_set_up(&self, pen: &mut Pen<'_>) {
        pen.swap_backdrop("set-up");
        let heading = self.sitting.position().draw_preview(pen);
        pen.line("heading", 0, &heading, palette::INK);
        let (badges, choices, cursor) = (self.game.badges(), self.choices(), &self.state.cursor);
        for (index, row) in self.rows().into_iter().enumerate() {
            let cell = |grid: &'static str| Cell::new(grid, 0, index);
            let (plate, ink) = match badges.get(index) {
                Some(_) if index >= self.settings.seats.len() => (palette::DULL_PLATE, palette::FAINT),
                Some(badge) => (badge.pale, badge.ink),
                None => (palette::PLATE, palette::INK),
            };
            pen.put(&cell("row-plate"), "plate", plate);
            match badges.get(index) {
                Some(badge) => pen.put(&cell("row-face"), &badge.symbol, ink),
                None => pen.put(&cell("row-icon"), choices[index - badges.len()].option, ink),
            }
            let is_chosen = cursor.grid != START.grid && cursor.row == index;
            if is_chosen {
                pen.put(&cell("row"), "cursor", palette::CURSOR);
            }
            let arrows = if is_chosen { palette::CURSOR } else { palette::FAINT };
            pen.put(&cell("less"), "left", arrows);
            pen.put(&cell("more"), "right", arrows);
            pen.line("row-name", index, &row.label, ink);
            let is_out = (self.sitting.position().seats()..self.settings.seats.len()).contains(&index);
            let tint = if is_out {
                palette::WARNING
            } else if plate == palette::DULL_PLATE {
                ink
            } else {
                palette::INK
            };
            pen.line("row-value", index, if is_out { "No room here" } else { &row.value }, tint);
        }
        let buttons = [(START, "start", "Start"), (LESSON, "lesson", "Learn to play")];
        for (cell, icon, name) in buttons.into_iter().take(1 + usize::from(self.lesson.is_some())) {
            let plate = if cell == *cursor { palette::LIT_PLATE } else { palette::PLATE };
            pen.put(&Cell::new("begin-plate", cell.column, 0), "plate", plate);
            pen.put(&Cell::new("begin-icon", cell.column, 0), icon, palette::INK);
            pen.line("begin-name", cell.column, name, palette::INK);
            if cell == *cursor {
                pen.put(&cell, "cursor", palette::CURSOR);
            }
        }
    }
}

fn turned(at: usize, count: usize, is_back: bool) -> usize {
    (at + if is_back { count - 1 } else { 1 }) % count
}
