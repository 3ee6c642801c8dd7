//! Plays the actions of a replay. Each first cuts short whatever is being shown, so no timing can spoil it.

use super::Table;
use super::phones::Inlet;
use crate::cores::tabletop::action::{Action, Deal};
use crate::cores::tabletop::matches::Coach;
use crate::cores::tabletop::settings::as_declared;
use crate::cores::tabletop::view::Mode;
use crate::cores::tabletop::{Presentation, Rules};
use crate::diagnostics::{Fault, spelling};
use crate::machine::{Options, World};

const TOO_FEW_MOVES: &str = "there are not so many moves to take back";

impl<G: Presentation> Table<G> {
    pub(super) fn replay(&mut self, world: &mut World, text: &str) -> Result<(), Fault> {
        let cannot = |cause: &str| Fault::new(format!("cannot play `{}`: {cause}", spelling::quotable(text)));
        let action: Action = text.parse().map_err(|cause: String| cannot(&cause))?;
        if let Action::SetUp(deal) | Action::Deal(deal) = &action {
            self.options = as_declared(&deal.options, &world.options);
            self.arranged.take_if(|_| !deal.keeps_arrangement);
        }
        match action {
            Action::SetUp(Deal { seed, .. }) => match self.menu.clone() {
                Some(menu) => self.preview(world, seed, menu)?,
                None => self.open_the_menu(world, seed)?,
            },
            Action::Deal(Deal { seed, shuffle, lesson, .. }) => {
                let mut coach = lesson.as_ref().map(|_| Coach::new(self.content.lesson.as_ref(), &self.options));
                if let (Some(coach), Some(options)) = (&mut coach, lesson) {
                    coach.options = as_declared(&options, &world.options);
                }
                self.begin(world, seed, shuffle, coach)?;
            }
            Action::Seat(sitting) => Inlet { table: self, world }.seat(sitting).map_err(|cause| cannot(&cause))?,
            Action::Phone(signal) => Inlet { table: self, world }.receive(signal)?,
            _ if self.menu.is_some() => return Err(cannot("the set-up menu is open")),
            Action::Skip => go_on_if(self, world, Mode::Showing),
            Action::Ready => {
                self.hurry(world);
                go_on_if(self, world, if self.view.mode() == Mode::Covered { Mode::Covered } else { Mode::Announcing });
            }
            Action::NextStep => {
                while self.view.state.showing.is_some() {
                    self.go_on(world);
                }
                go_on_if(self, world, Mode::Listening);
            }
            Action::Undo(count) => self.undo(world, count).ok_or_else(|| cannot(TOO_FEW_MOVES))?,
            Action::Watch(seats) => {
                reach_the_decision(self, world);
                self.watch(world, &Vec::from_iter(seats.iter().map(|seat| seat.wrapping_sub(1))));
            }
            Action::Stir(entropy) => {
                reach_the_decision(self, world);
                self.game.change_what_is_hidden(|position| G::stir(position, &mut entropy.into()));
                world.journal.push(action.to_string());
            }
            Action::Resign(number) => {
                reach_the_decision(self, world);
                let seat = number.wrapping_sub(1);
                if self.game.outcome().is_some()
                    || !self.game.settings.is_a_person(seat)
                    || self.game.resigned.contains(&seat)
                {
                    return Err(cannot("no person is playing that seat"));
                }
                self.game.resigned.push(seat);
                world.journal.push(action.to_string());
                self.view.announce_a_resignation(seat);
                self.finish_a_move(world);
            }
            Action::TimeOut => {
                reach_the_decision(self, world);
                self.run_out_of_time(world);
            }
            Action::Move(text) => {
                reach_the_decision(self, world);
                let chosen = self.game.position().read_move(&text).map_err(Fault::new)?;
                // The lesson has been rewritten since.
                if self.game.taught_move().is_some_and(|taught| taught != chosen) {
                    self.game.coach.iter_mut().for_each(Coach::leave);
                }
                self.play(world, &chosen);
            }
        }
        Ok(())
    }
}

/// How the match was dealt.
pub(super) fn deal<G: Presentation>(table: &Table<G>, world: &World) -> Deal {
    let differences = |options: &Options| {
        let mut others = options.clone();
        others.retain(|name, value| world.options.get(name) != Some(value));
        others
    };
    let (options, keeps_arrangement) = (differences(&table.options), table.arranged.is_some());
    let lesson = table.game.coach.as_ref().map(|coach| differences(&coach.options));
    Deal { seed: table.game.seed, shuffle: None, options, lesson, keeps_arrangement }
}

fn go_on_if<G: Presentation>(table: &mut Table<G>, world: &mut World, mode: Mode) {
    if table.view.mode() == mode {
        table.go_on(world);
    }
}

fn reach_the_decision<G: Presentation>(table: &mut Table<G>, world: &mut World) {
    while matches!(table.view.mode(), Mode::Showing | Mode::Announcing | Mode::Covered | Mode::Listening) {
        table.go_on(world);
    }
    table.view.cues.clear();
}
