//! The phones at a table: their input, and what is ready to be sent to them.

#[cfg(test)]
pub(crate) mod laws;
pub(in crate::cores::tabletop) mod outlet;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::mem;

use super::{Table, seating};
use crate::cores::tabletop::action::{Action, Sitting};
use crate::cores::tabletop::matches::{Match, Update};
use crate::cores::tabletop::names::seat_name;
use crate::cores::tabletop::news::Cause;
use crate::cores::tabletop::phones::{Shown, Signal};
use crate::cores::tabletop::settings::{PlayerKind, Settings};
use crate::cores::tabletop::view::Mode;
use crate::cores::tabletop::{Outcome, Presentation, Rules, Strategy};
use crate::diagnostics::Fault;
use crate::machine::World;

/// The console takes them after every few ticks. A script never does.
const MOST_WAITING: usize = 32;

/// Output, as cues are: nothing in the game depends on it, and no save has it.
#[derive(Default)]
pub(super) struct Outbox {
    waiting: RefCell<VecDeque<Shown>>,
    /// False after a load or an undo, until the position has been given out.
    is_up_to_date: Cell<bool>,
    /// Whether the move on the glass was made for someone whose time had run out.
    pub(super) is_late: bool,
    pub(super) wants_a_shuffle: bool,
}

impl Outbox {
    pub(super) fn note_what_was_shown<G: Presentation>(&mut self, game: &Match<G::Position>) {
        let cause = match (game.last_mover(), mem::take(&mut self.is_late)) {
            _ if !game.settings.has_phones() || game.position().is_being_arranged() => return,
            (Some(seat), true) => Cause::TimeOut { seat },
            (Some(seat), false) => Cause::Move { seat },
            (None, _) => Cause::Deal,
        };
        let waiting = self.waiting.get_mut();
        waiting.push_back(shown::<G>(game, cause, |seat| game.update_for(Some(seat))));
        waiting.drain(..waiting.len().saturating_sub(MOST_WAITING));
        self.is_up_to_date.set(true);
    }

    pub(super) fn note_a_jump(&self) {
        self.is_up_to_date.set(false);
    }
}

fn shown<G: Presentation>(
    game: &Match<G::Position>,
    cause: Cause,
    update_for: impl Fn(usize) -> Update<G::Position>,
) -> Shown {
    // A build with no listener is smaller without the code that writes views.
    let phones = game.settings.humans().filter(|&seat| game.settings.is_a_phone(seat));
    let views =
        if cfg!(feature = "net") { phones.map(|it| (it, update_for(it).pack::<G>())).collect() } else { Vec::new() };
    Shown {
        game: game.seed,
        cause,
        to_move: game.outcome().is_none().then(|| game.position().to_move()),
        winners: game.outcome().into_iter().flat_map(Outcome::winners).collect(),
        seconds_left: seconds_left(game),
        views,
    }
}

fn seconds_left(game: &Match<impl Strategy>) -> Option<u32> {
    let is_timed = game.outcome().is_none() && game.settings.humans().any(|seat| seat == game.position().to_move());
    game.timer.seconds_left(game.position().clock()).filter(|_| is_timed)
}

/// Gives a table what comes from its room.
pub(super) struct Inlet<'a, G: Presentation> {
    pub(super) table: &'a mut Table<G>,
    pub(super) world: &'a mut World,
}

impl<G: Presentation> Inlet<'_, G> {
    pub(super) fn receive(self, signal: Signal) -> Result<(), Fault> {
        let Self { table, world } = self;
        let awaited = (table.menu.is_none() && table.view.waits_for_a_phone()).then(|| table.view.shown().to_move());
        match signal {
            Signal::Move { seat, text } if awaited == Some(seat) => {
                table.read_move(&text).into_iter().for_each(|chosen| table.play(world, &chosen));
            }
            Signal::Choice { seat, choice } if awaited == Some(seat) => table.view.show_a_preview(choice),
            Signal::Shuffle(entropy) if table.menu.is_none() && table.game.coach.is_none() => {
                table.begin(world, table.game.seed, Some(entropy), None)?;
            }
            Signal::Again if table.mode() == Some(Mode::Over) => table.start(world, false),
            _ => {}
        }
        Ok(())
    }

    /// The options follow, so that a save and the next game have the same players.
    pub(super) fn seat(self, sitting: Sitting) -> Result<(), String> {
        let Self { table, world } = self;
        let (seat, player) = (sitting.seat.wrapping_sub(1), PlayerKind::read(&sitting.player, &*table.content.game)?);
        let mut sitters = seating::sitters(&table.game.settings);
        // The table may have become another while this waited for its tick.
        let Some(sitter) = sitters.get_mut(seat).filter(|_| table.game.coach.is_none()) else { return Ok(()) };
        let name = sitting.name.as_deref().and_then(seat_name).filter(|_| player.is_human());
        let (before, _) = mem::replace(sitter, (player, name));
        seating::write(&sitters, &world.roster, &mut table.options);
        if let Some(menu) = table.menu.clone() {
            return table.preview(world, table.game.seed, menu).map_err(|fault| fault.to_string());
        }
        table.game.settings = Settings::read(&table.options, &*table.content.game).map_err(|it| it.to_string())?;
        world.journal.push(Action::Seat(sitting).to_string());
        if before != player {
            table.hot_seat.seat_anew(&table.game.settings, seat);
            table.outbox.note_a_jump();
            (table.view.preview, table.view.state.wants_hint, table.view.state.reading) = (None, false, None);
            if table.game.position().to_move() == seat {
                (table.view.state.cursor, table.view.state.note) = Default::default();
            }
        }
        table.view.update = table.game.update_for(table.viewer_at(table.view.state.showing));
        table.update_the_view();
        table.view.settle_the_cursor();
        Ok(())
    }
}
