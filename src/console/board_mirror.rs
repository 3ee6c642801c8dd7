//! Keeping a light-up board in step with the game.

use super::game::Game;
use crate::cores;
use crate::diagnostics::Fault;
use crate::language::Message;
use crate::light_board::Link;

/// It does nothing until a board is connected.
#[derive(Default)]
pub(crate) struct BoardMirror(Option<Link>);

impl BoardMirror {
    /// `wake` is called when the board has news.
    pub(crate) fn connect(&mut self, port: &str, game: &Game, wake: fn()) -> Result<(), Fault> {
        let Some(mirror) = cores::mirror(game.machine()) else {
            let title = game.cartridge.manifest.title.get_ref();
            return Err(Fault::new(format!(
                "{title} has nothing to show on a board; `--board` is for games like Cat Arena"
            )));
        };
        self.0.insert(Link::open(port, wake)).show(Some(mirror));
        Ok(())
    }

    /// Gives the board's news, if it has any. It never waits.
    pub(crate) fn show(&mut self, game: &Game) -> Option<Message> {
        let link = self.0.as_mut()?;
        link.show(cores::mirror(game.machine()));
        link.take_news()
    }

    /// Waits until the board shows the game as it ended.
    pub(crate) fn finish(&mut self, game: &Game) {
        self.show(game);
        self.0.take().into_iter().for_each(Link::finish);
    }
}
