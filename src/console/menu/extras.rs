//! What has a key of its own, for a player with only a mouse or a pad; and the best games.

use super::row::{Row, Sheet};
use super::starred;
use crate::console::pace::{NO_GOING_BACK, NO_LOOKING_BACK, minutes_and_seconds};
use crate::console::{Console, Control};
use crate::cores::Setup;
use crate::machine::{Battery, Button, TICKS_PER_SECOND};

const SPEEDS: [u32; 5] = [50, 75, 100, 150, 200];
const SECONDS_BACK: u64 = 3;

pub(super) fn extras(console: &Console, _: usize) -> Sheet {
    let is_not_played = match console.viewing {
        Some(_) => Some("Not in a replay."),
        None => console.slot.is_halted().then_some("The game has stopped."),
    };
    let has_secrets = console.game.report().has_secrets.then_some(NO_LOOKING_BACK);
    let reach = console.game.reach();
    let rewind = Row::new("rewind", &format!("Back {SECONDS_BACK} seconds"))
        .note(&format!("Or hold {} in the game.", console.key_for(Control::Rewind)))
        .does(|console| {
            if let Err(fault) = console.go_back(SECONDS_BACK * u64::from(TICKS_PER_SECOND)) {
                console.tell("Not rewound", fault.briefly());
            }
        })
        .unless((reach == 0).then_some("It goes no further back."));
    let button = |icon: &'static str, button: Button| {
        let does = console.cartridge().manifest.controls.get(&button);
        let row = Row::new(icon, &format!("Press {}", Control::Button(button).label()));
        let press = move |console: &mut Console| match console.would_end_the_game(button) {
            true => console.ask_to_end_the_game(button),
            false => console.press_for_the_player(button),
        };
        row.note(does.map_or("As on the handheld.", String::as_str)).does(press).unless(is_not_played)
    };
    let rows = [
        rewind.unless(console.game.is_shared().then_some(NO_GOING_BACK)).unless(has_secrets).unless(is_not_played),
        speed(console),
        Row::new("camera", "Screenshot").note("A picture of this moment.").does(Console::take_a_screenshot),
        Row::new("film", "GIF").note("The last ten seconds, moving.").does(Console::make_a_gif).unless(has_secrets),
        Row::new("trophy", "Best games")
            .note("Your best scores and their replays.")
            .opens(best_games)
            .unless(is_not_played),
        button("play", Button::GameA),
        button("play", Button::GameB),
        button("clock", Button::Time),
        button("alarm", Button::Alarm),
        button("reset", Button::Reset),
    ];
    Sheet::new("extras", "Extras", rows).beside_the_game(console, format!("{} to rewind", minutes_and_seconds(reach)))
}

pub(super) fn speed(console: &Console) -> Row {
    let percent = console.settings.speed.0;
    let at = SPEEDS.iter().position(|&speed| speed >= percent).unwrap_or(SPEEDS.len() - 1);
    let set = |console: &mut Console, at: usize| console.change_settings(move |it| it.speed.0 = SPEEDS[at]);
    let row = Row::new("slow", "Speed").note("Scores at other speeds are marked *.");
    row.stepper(format!("{percent}%"), (at, SPEEDS.len()), set)
}

/// A game's best score, with a star if it had help.
pub(in crate::console) fn marked_score(battery: &Battery, game: &str) -> String {
    starred(battery.best.get(game).copied().unwrap_or(0), battery.is_helped(game))
}

fn best_games(console: &Console, _: usize) -> Sheet {
    let battery = console.game.battery();
    let helped =
        battery.best.iter().filter(|(game, _)| battery.is_helped(game)).map(|(game, score)| (game, score, true));
    let mut scores = Vec::from_iter(helped.chain(battery.unaided.iter().map(|(game, score)| (game, score, false))));
    scores.sort_by_key(|&(game, ..)| game);
    let rows = scores.into_iter().map(|(game, score, is_helped)| {
        let (icon, note) = match is_helped {
            true => ("helped", "* with help. Choose it to watch."),
            false => ("trophy", "Choose it to watch the replay."),
        };
        let name = if game.chars().count() == 1 { format!("Game {}", game.to_uppercase()) } else { game.clone() };
        let replay = console.keeping.scores.as_ref().map(|scores| scores.replay(game, is_helped));
        let row = Row::new(icon, &name).value(starred(*score, is_helped)).note(note);
        let Some(replay) = replay else { return row.unless(Some("No replays are kept here.")) };
        row.does(move |console| {
            console.store.catch_up();
            if let Err(fault) = console.view(&replay, Setup::default()) {
                console.tell("No replay", fault.briefly());
            }
        })
    });
    let sheet = Sheet::new("trophy", "Best games", rows);
    if sheet.rows.is_empty() { sheet.saying("No score has been set yet.") } else { sheet }
}
