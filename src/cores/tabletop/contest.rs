//! Whole games between bots, with no machine and no glass.

use super::{Game, Level, Rules};
use crate::findings::Findings;
use crate::machine::Options;
use crate::{Cartridge, Fault};

/// Plays one game, given its seats and seed. Any number of threads can call it.
pub(crate) type Contest = Box<dyn Fn(&[Level], u64) -> Result<Played, Fault> + Sync>;

pub(crate) struct Played {
    /// `None` for a draw.
    pub(crate) winner: Option<usize>,
    pub(crate) turns: u32,
    pub(crate) moves: u32,
}

pub(crate) fn contest<G: Game>(cartridge: &Cartridge, options: Options) -> Result<Contest, Fault> {
    let game = Findings::first_fault(|findings| G::read(cartridge, findings))?;
    Ok(Box::new(move |seats, seed| {
        let (mut position, mut moves) = (game.deal(&options, seats.len(), seed)?, 0);
        position.begin(&mut |_, _| {});
        loop {
            if let Some(outcome) = position.outcome() {
                return Ok(Played { winner: outcome.sole_winner(), turns: position.turns(), moves });
            }
            position.play(seats[position.to_move()].choose(&position, seed, moves)).map_err(Fault::new)?;
            moves += 1;
        }
    }))
}
