//! For `check`: shows a stretch of a game with each choice of the set-up menu, to find what the glass lacks.

use super::{Stage, Table};
use crate::cores::tabletop::{Game, Level};
use crate::diagnostics::Fault;
use crate::machine::World;

const MOVES_TO_REHEARSE: u32 = 12;

impl<G: Game> Table<G> {
    pub(super) fn rehearse(&mut self) -> Result<(), Fault> {
        let (world, defaults) = (&mut World::default(), self.state.options.clone());
        for choice in self.game.choices() {
            for value in choice.values {
                self.state.options = defaults.clone();
                self.set_option(choice.option, &value);
                self.open_the_set_up(world).and_then(|()| self.redraw(world)).and_then(|()| self.begin(world, None))?;
                while self.sitting.moves_made() < MOVES_TO_REHEARSE && self.stage() != Stage::Over {
                    let (position, number) = (self.sitting.position(), self.sitting.moves_made());
                    match self.sitting.event() {
                        Some(_) => self.show_the_next_event(world),
                        None => self.play(world, Level::Easy.choose(position, 0, number)),
                    }
                    self.redraw(world)?;
                }
            }
        }
        Ok(())
    }
}
