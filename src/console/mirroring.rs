//! Keeping a light-up board in step with the game.

use super::Console;
use crate::cores;
use crate::diagnostics::Fault;
use crate::light_board::Link;

impl Console {
    /// `wake` is called when the board has news.
    pub(crate) fn mirror_to(&mut self, port: &str, wake: impl Fn() + Send + 'static) -> Result<(), Fault> {
        if cores::mirror(self.machine()).is_none() {
            let title = self.cartridge().manifest.title.get_ref();
            return Err(Fault::new(format!(
                "{title} has nothing to show on a board; `--board` is for games like Cat Arena"
            )));
        }
        self.board = Some(Link::open(port, wake));
        self.tend_the_board();
        Ok(())
    }

    /// It never waits.
    pub(crate) fn tend_the_board(&mut self) {
        let Some(board) = &mut self.board else { return };
        board.show(cores::mirror(self.game.machine()));
        if let Some(news) = board.take_news().filter(|_| self.has_menus()) {
            self.toast("warning", news);
        }
    }

    pub(crate) fn let_the_board_catch_up(&mut self) {
        self.tend_the_board();
        self.board.take().into_iter().for_each(Link::finish);
    }
}
