//! For the fuzzer: all that a server does with what is in a request, but with no socket, database or clock.

use std::sync::Arc;

use super::opening;
use crate::cartridge::Cartridge;
use crate::cores;
use crate::cores::tabletop::Entropy;
use crate::cores::tabletop::hosted::{Entry, HostedGame, Referee};
use crate::cores::tabletop::news::{Cause, Choice, Seating, Step};
use crate::diagnostics::Fault;
use crate::protocol::Request;

const LUCK: Entropy = Entropy([7; 16]);

struct Table {
    game: Arc<dyn HostedGame>,
    referee: Box<dyn Referee>,
    seating: Seating,
}

/// Each line is a request, from whichever seat is to move. Says whether a move was made.
pub(crate) fn hear(text: &str, cartridge: &Cartridge, on_a_refusal: fn(&Fault)) -> bool {
    let Ok(game) = cores::host(cartridge) else { return false };
    let (mut table, mut has_moved) = (None::<Table>, false);
    for request in text.lines().filter_map(|line| serde_json::from_str(line).ok()) {
        let outcome = match (request, &mut table) {
            (Request::Form { options, language, .. }, _) => {
                opening::resolve(cartridge, options).and_then(|options| game.form(&options, language)).map(drop)
            }
            (Request::Open { options, .. }, table) => {
                Table::open(&game, cartridge, options).map(|opened| *table = Some(opened))
            }
            (Request::Sit { name, .. }, Some(table)) => {
                table.seating.seats.iter_mut().for_each(|sitter| sitter.name.clone_from(&name));
                table.show_on_a_phone(Choice::default())
            }
            (Request::Move { text, .. }, Some(table)) => table.play(&text).map(|()| has_moved = true),
            (Request::Choose(wanted), Some(table)) => table.show_on_a_phone(wanted),
            (Request::Resign, Some(Table { referee, .. })) => {
                referee.to_move().map_or(Ok(()), |seat| referee.enter(&Entry::Resignation { seat }))
            }
            _ => Ok(()),
        };
        outcome.err().iter().for_each(on_a_refusal);
    }
    has_moved
}

impl Table {
    fn open(game: &Arc<dyn HostedGame>, cartridge: &Cartridge, written: Vec<(String, String)>) -> Result<Self, Fault> {
        let options = opening::resolve(cartridge, written)?;
        let seating = Seating { seats: game.seats(&options)?, seconds_left: None };
        let referee = Arc::clone(game).referee(&options, &game.deal(&options, 0, LUCK)?)?;
        Ok(Self { game: Arc::clone(game), referee, seating })
    }

    fn play(&mut self, text: &str) -> Result<(), Fault> {
        let seat = self.referee.to_move().ok_or_else(|| Fault::new("the game is over"))?;
        let text = self.referee.read_move(text).map_err(Fault::new)?;
        self.referee.enter(&Entry::Move { seat, text, stir: LUCK, is_late: false }).expect("a legal move can be made");
        self.show_on_a_phone(Choice::default())
    }

    fn show_on_a_phone(&self, wanted: Choice) -> Result<(), Fault> {
        let (to_move, winners) = (self.referee.to_move(), self.referee.winners());
        let (mut handset, view) = (Arc::clone(&self.game).handset(to_move), self.referee.view(to_move));
        let (cause, seconds_left) = (Cause::Deal, None);
        handset.hear_of_the_seating(self.seating.clone())?;
        let step = Step { number: 1, dealt_at: 1, cause, to_move, winners, seconds_left, is_old: false, view };
        handset.hear_of_a_step(step).expect("a server's own step can be read");
        handset.choose(wanted);
        handset.sheet().expect("it has had a step");
        Ok(())
    }
}
