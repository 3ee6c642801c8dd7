//! The pause menu.

use super::extras::extras;
use super::help::help;
use super::row::{Row, Sheet};
use super::settings::settings;
use super::starred;
use crate::console::Console;

pub(in crate::console) fn pause(console: &Console, _: usize) -> Sheet {
    let is_kept = console.has_been_played() && console.can_be_resumed() && console.game.is_worth_keeping();
    let kept = |otherwise: &'static str| if is_kept { "The game is kept for next time." } else { otherwise };
    let first = [
        Row::new("play", "Resume").note("Play on.").does(Console::play_on),
        Row::new("help", "How to play").note("The rules and the controls.").does(|it| it.open(|it, _| help(it, 0))),
    ];
    let last = [
        Row::new("extras", "Extras").note("Rewind, speed, pictures, best games.").opens(extras),
        Row::new("settings", "Settings").note("Sound, view, keys and gamepads.").opens(settings),
        Row::new("shelf", "Shelf").note(kept("Choose another cartridge.")).does(Console::leave_for_the_shelf),
        Row::new("quit", "Quit").note(kept("Close Glasshouse.")).does(Console::quit),
    ];
    let (title, middle) =
        if console.viewing.is_some() { ("Replay", of_a_replay()) } else { ("Paused", of_a_game(console)) };
    let score = console.game.report().score.filter(|_| console.game.report().is_playing());
    let is_helped = console.machine().world().is_helped;
    let caption = score.map(|score| format!("Score {}", starred(score, is_helped))).unwrap_or_default();
    Sheet::new("pause", title, first.into_iter().chain(middle).chain(last)).beside_the_game(console, caption)
}

fn of_a_game(console: &Console) -> Vec<Row> {
    let is_halted = console.slot.is_halted().then_some("The game has stopped.");
    vec![
        Row::new("save", "Save")
            .note("Keep this moment in a slot.")
            .does(Console::choose_a_slot_to_save)
            .unless(is_halted),
        Row::new("load", "Load").note("Go back to a moment that you saved.").does(Console::choose_a_slot_to_load),
        Row::new("restart", "Restart").note("Switch it off and on again.").does(|console| {
            console.ask_before_losing("Restart?", "This game will be lost.", "Restart", |console| {
                console.restart();
                console.tell_how_to_start();
            });
        }),
    ]
}

fn of_a_replay() -> Vec<Row> {
    vec![
        Row::new("restart", "Watch again").note("From the start.").does(Console::view_again),
        Row::new("no", "Stop watching").note("Back to your own game.").does(|console| {
            console.stop_viewing();
            console.play_on();
            if console.has_been_played() { console.pause() } else { console.welcome() }
        }),
    ]
}
