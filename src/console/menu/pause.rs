//! The pause menu.

use super::row::{Context, Row, Sheet};
use crate::console::command::{Command, Exit, Page, Purpose};
use crate::console::scores;
use crate::language::{Message, message};

pub(super) fn pause(context: Context<'_>) -> Sheet {
    let (running, game) = (context.running, &context.running.game);
    let is_kept = running.has_been_played() && context.saves.can_resume(running) && game.is_worth_keeping();
    let kept = |otherwise: Message| if is_kept { message!("console-game-is-kept") } else { otherwise };
    let first = [
        Row::new("play", message!("console-resume"), message!("console-resume-note")).does(Command::PlayOn),
        Row::new("help", message!("console-help"), message!("console-help-note")).opens(Page::Help(0)),
    ];
    let last = [
        Row::new("extras", message!("console-extras"), message!("console-extras-note")).opens(Page::Extras),
        Row::new("settings", message!("console-settings"), message!("console-settings-note")).opens(Page::Settings),
        Row::new("shelf", message!("console-shelf"), kept(message!("console-shelf-note")))
            .does(Command::Leave(Exit::Shelf)),
        Row::new("quit", message!("console-quit"), kept(message!("console-quit-note")))
            .does(Command::Leave(Exit::Quit)),
    ];
    let (title, middle) = match running.is_a_replay() {
        true => (message!("console-replay"), of_a_replay()),
        false => (message!("console-paused"), of_a_game(running.is_halted())),
    };
    let score = game.report().score.filter(|_| game.report().is_playing());
    let caption = scores::caption(score, game.machine().world().is_helped);
    Sheet::new("pause", title, first.into_iter().chain(middle).chain(last)).beside_the_game(context, caption)
}

fn of_a_game(is_halted: bool) -> Vec<Row> {
    let save = Row::new("save", message!("console-save"), message!("console-save-note"));
    vec![
        save.does(Command::ChooseSlot(Purpose::Save)).unless(is_halted.then(|| message!("console-has-stopped"))),
        Row::new("load", message!("console-load"), message!("console-load-note"))
            .does(Command::ChooseSlot(Purpose::Load)),
        Row::new("restart", message!("console-restart"), message!("console-restart-note")).does(Command::Restart),
    ]
}

fn of_a_replay() -> Vec<Row> {
    let again = Row::new("restart", message!("console-watch-again"), message!("console-watch-again-note"));
    let stop = Row::new("no", message!("console-stop-watching"), message!("console-stop-watching-note"));
    vec![again.does(Command::WatchAgain), stop.does(Command::StopWatching)]
}
