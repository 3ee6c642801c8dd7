//! Whole games between bots, with no machine and no glass.

use super::{Game, Level, Rules};
use crate::cartridge::Cartridge;
use crate::diagnostics::{Fault, Findings};
use crate::language::Language;
use crate::machine::Options;

/// Plays one game, given its seats and seed. Any number of threads can call it.
pub(crate) type Contest = Box<dyn Fn(&[Level], u64) -> Result<Played, Fault> + Sync>;

pub(crate) struct Played {
    /// `None` for a draw.
    pub(crate) winner: Option<usize>,
    /// The seat that had the first turn.
    pub(crate) first: usize,
    pub(crate) ran_out_of_rounds: bool,
    pub(crate) turns: u32,
    pub(crate) moves: u32,
}

pub(crate) fn contest<G: Game>(cartridge: &Cartridge, options: Options) -> Result<Contest, Fault> {
    let game = Findings::first_fault(|findings| G::read(cartridge, findings))?;
    Ok(Box::new(move |seats, seed| {
        if let Some(level) = seats.iter().find(|level| !game.levels().contains(level)) {
            return Err(Fault::new(format!("this game has no `{level}` bot")));
        }
        let (mut position, mut moves) = (game.deal(&options, seats.len(), seed)?, 0);
        let first = position.to_move();
        position.begin(&mut |_, _| {});
        loop {
            position.check_for_a_fault()?;
            if let Some(outcome) = position.outcome() {
                let (winner, ran_out_of_rounds) = (outcome.sole_winner(), position.has_run_out_of_rounds());
                return Ok(Played { winner, first, ran_out_of_rounds, turns: position.turns(), moves });
            }
            let chosen = seats[position.to_move()].choose(&position, seed, moves);
            position.play(&chosen).map_err(|reason| Fault::new(Language::English.text(&reason)))?;
            moves += 1;
        }
    }))
}
