//! Keeping a light-up board in step with the game.

use super::game::Game;
use crate::cores;
use crate::diagnostics::Fault;
use crate::language::Message;
use crate::light_board::Link;

/// The board that is plugged in, if one is.
#[derive(Default)]
pub(crate) struct Board(Option<Link>);

impl Board {
    /// `wake` is called when the board has news.
    pub(crate) fn open(port: &str, game: &Game, wake: impl Fn() + Send + 'static) -> Result<Self, Fault> {
        let Some(mirror) = cores::mirror(game.machine()) else {
            let title = game.cartridge.manifest.title.get_ref();
            return Err(Fault::new(format!(
                "{title} has nothing to show on a board; `--board` is for games like Cat Arena"
            )));
        };
        let mut link = Link::open(port, wake);
        link.show(Some(mirror));
        Ok(Self(Some(link)))
    }

    /// Gives the board's news, if it has any. It never waits.
    pub(super) fn show(&mut self, game: &Game) -> Option<Message> {
        let link = self.0.as_mut()?;
        link.show(cores::mirror(game.machine()));
        link.take_news()
    }

    /// Waits until the board has caught up with the game.
    pub(crate) fn finish(&mut self, game: &Game) {
        self.show(game);
        self.0.take().into_iter().for_each(Link::finish);
    }
}
