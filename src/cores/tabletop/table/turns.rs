//! Moves that come as input, from bots and scripts.

use super::flow::Move;
use super::{Note, Stage, Table};
use crate::cores::tabletop::settings::Holder;
use crate::cores::tabletop::{Game, Level, Rules, spot};
use crate::diagnostics::Fault;
use crate::machine::{Awaited, BadMove, Thought, Turns, World};

impl<G: Game> Table<G> {
    /// One that comes as input: a bot's, a script's, or the answer to a wish for a hint.
    pub(super) fn take_a_move(&mut self, world: &mut World, text: &str) -> Result<(), Fault> {
        let chosen = self.read_move(text).map_err(Fault::new)?;
        if self.stage() != Stage::Hinting {
            self.play(world, chosen);
        } else if let Some(mut way) = spot::way_to(&self.view(), chosen, &[]) {
            (self.state.cursor, self.state.picked) = (way.pop().unwrap_or_default(), way);
            self.state.wants_hint = false;
            self.state.note = self.spot().map(|spot| Note::Advice(format!("Hint: {}", spot.about)));
            self.cue(world, "hint");
        }
        self.state.wants_hint = false;
        Ok(())
    }

    fn read_move(&self, text: &str) -> Result<Move<G>, BadMove> {
        let position = self.sitting.position();
        let cause = match (self.stage(), self.taught_move()) {
            (Stage::SetUp, _) => "the set-up menu is open".to_owned(),
            (Stage::Showing, _) => "the last move is still being shown".to_owned(),
            (Stage::Announcing | Stage::Listening, _) => "the game is waiting for `press a`".to_owned(),
            (Stage::Over, _) => "the game is over".to_owned(),
            (_, Some(taught)) if position.read_move(text)? != taught => {
                format!("the lesson asks for `{}`", position.name_of(taught))
            }
            _ => return position.read_move(text),
        };
        Err(BadMove::Unplayable(format!("cannot play `{text}`: {cause}")))
    }
}

impl<G: Game> Turns for Table<G> {
    fn awaited(&self) -> Awaited {
        match self.stage() {
            Stage::Showing => Awaited::Alarm,
            Stage::Thinking | Stage::Hinting => Awaited::Bot,
            _ => Awaited::Person,
        }
    }

    fn moves(&self) -> Vec<String> {
        let position = self.sitting.position();
        let legal = self.taught_move().map_or_else(|| position.moves(), |taught| vec![taught]);
        legal.into_iter().filter(|_| self.stage() == Stage::Deciding).map(|legal| position.name_of(legal)).collect()
    }

    fn check(&self, text: &str) -> Result<(), BadMove> {
        self.read_move(text).map(drop)
    }

    fn thought(&self) -> Option<Thought> {
        let (position, taught) = (self.sitting.position(), self.taught_move());
        let level = match (self.awaited(), self.settings.seats.get(position.to_move())?) {
            (Awaited::Bot, &Holder::Bot(level)) => level,
            (Awaited::Bot, Holder::Person) => Level::Hard,
            _ => return None,
        };
        let (view, seed, number) =
            (position.seen_by(Some(position.to_move())), self.state.seed, self.sitting.moves_made());
        Some(Box::new(move || Some(view.name_of(taught.unwrap_or_else(|| level.choose(&view, seed, number))))))
    }

    fn is_shared(&self) -> bool {
        self.tells_people_apart() && !self.state.setting_up
    }
}
