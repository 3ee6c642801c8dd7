//! The story as a game of moves, for play scripts.

use super::Play;
use crate::cores::adventure::deed::Deed;
use crate::cores::adventure::floor::Point;
use crate::cores::adventure::reading::plain;
use crate::cores::adventure::state::{Doing, Menu};
use crate::diagnostics::{Fault, spelling};
use crate::machine::{Awaited, BadMove, Thought, Turns, World};

#[derive(Clone, Copy)]
enum Move {
    Deed(Deed),
    Walk(Point),
    Next,
    Skip,
    Hint,
}

impl Play {
    pub(super) fn take_a_move(&mut self, world: &mut World, text: &str) -> Result<(), Fault> {
        let chosen = self.read_move(text).map_err(Fault::new)?;
        self.state.menu = None;
        match chosen {
            Move::Deed(deed) => self.undertake(world, deed),
            Move::Walk(point) => self.set_out(world, point, None),
            Move::Next => self.turn_the_page(world),
            Move::Skip => self.proceed(world, true),
            Move::Hint => self.give_a_hint(world),
        }
    }

    fn legal_moves(&self) -> Vec<(String, Move)> {
        let (story, progress) = (&*self.story, &self.state.progress);
        let mut moves = match self.state.doing(story) {
            _ if self.state.menu == Some(Menu::Title) => return Vec::new(),
            Doing::Reading(..) => vec![("next".to_owned(), Move::Next), ("skip".to_owned(), Move::Skip)],
            _ => Vec::from_iter(
                progress.deeds(story).into_iter().map(|deed| (progress.name_of(story, deed), Move::Deed(deed))),
            ),
        };
        moves.extend(matches!(self.state.doing(story), Doing::Exploring).then(|| ("hint".to_owned(), Move::Hint)));
        moves
    }

    fn read_move(&self, text: &str) -> Result<Move, String> {
        let (moves, wanted) = (self.legal_moves(), plain(text));
        let exact = moves.iter().find(|(name, _)| name == text);
        if let Some(&(_, found)) = exact.or_else(|| moves.iter().find(|(name, _)| plain(name) == wanted)) {
            return Ok(found);
        }
        let cause = match self.state.doing(&self.story) {
            _ if self.state.menu == Some(Menu::Title) => "the title screen is waiting for `press a`",
            Doing::Over => "the story is over",
            Doing::Reading(..) => "a line is being read; play `next` or `skip` first",
            Doing::Exploring if wanted.starts_with("walk") => match place_in(text) {
                Some(point) => return Ok(Move::Walk(point)),
                None => "write a place as in `walk 600,450`",
            },
            _ => {
                return Err(spelling::unknown(
                    "move, here and now,",
                    text,
                    moves.iter().map(|(name, _)| name.as_str()),
                ));
            }
        };
        Err(format!("cannot play `{}`: {cause}", spelling::quotable(text)))
    }
}

fn place_in(text: &str) -> Option<Point> {
    let (x, y) = text.trim().split_once(char::is_whitespace)?.1.split_once(',')?;
    Some([x.trim().parse::<i16>().ok()?.into(), y.trim().parse::<i16>().ok()?.into()])
}

impl Turns for Play {
    fn awaited(&self) -> Awaited {
        if self.state.errand.is_some() { Awaited::Alarm } else { Awaited::Person }
    }

    fn moves(&self) -> Vec<String> {
        self.legal_moves().into_iter().map(|(name, _)| name).collect()
    }

    fn check(&self, text: &str) -> Result<(), BadMove> {
        self.read_move(text).map(drop).map_err(BadMove::Unplayable)
    }

    fn thought(&self) -> Option<Thought> {
        None
    }
}
