//! What has a key of its own, for a player with only a mouse or a pad; and the best games.

use super::row::{Context, Row, Sheet};
use super::settings::speed;
use crate::console::capture::Capture;
use crate::console::command::{Command, Page};
use crate::console::input::Control;
use crate::console::running::minutes_and_seconds;
use crate::console::scores::starred;
use crate::language::{Message, message};
use crate::machine::{Button, TICKS_PER_SECOND};

const SECONDS_BACK: u64 = 3;

pub(super) fn extras(context: Context<'_>) -> Sheet {
    let (running, game) = (context.running, &context.running.game);
    let is_not_played = || match running.is_a_replay() {
        true => Some(message!("console-not-in-a-replay")),
        false => running.is_halted().then(|| message!("console-has-stopped")),
    };
    let has_secrets = || game.report().has_secrets.then(|| message!("console-off-while-secret"));
    let note = message!("console-rewind-note", key = context.labels.key_for(Control::Rewind));
    let rewind = Row::new("rewind", message!("console-rewind", seconds = SECONDS_BACK), note)
        .does(Command::Rewind(SECONDS_BACK * u64::from(TICKS_PER_SECOND)))
        .unless((game.reach() == 0).then(|| message!("console-rewind-no-further")))
        .unless(game.is_shared().then(|| message!("console-off-while-shared")));
    let button = |icon: &'static str, button: Button| {
        let label = message!("console-press", button = Control::Button(button).label());
        let note =
            game.cartridge.manifest.controls.get(&button).map_or(message!("console-press-note"), Message::verbatim);
        Row::new(icon, label, note).does(Command::Press(button)).unless(is_not_played())
    };
    let capture =
        |icon, control: Control, note, capture| Row::new(icon, control.label(), note).does(Command::Capture(capture));
    let rows = [
        rewind.unless(has_secrets()).unless(is_not_played()),
        speed(context.settings),
        capture("camera", Control::Screenshot, message!("console-screenshot-note"), Capture::Screenshot),
        capture("film", Control::Gif, message!("console-gif-note"), Capture::Gif).unless(has_secrets()),
        Row::new("trophy", message!("console-best-games"), message!("console-best-games-note"))
            .opens(Page::BestGames)
            .unless(is_not_played()),
        button("play", Button::GameA),
        button("play", Button::GameB),
        button("clock", Button::Time),
        button("alarm", Button::Alarm),
        button("reset", Button::Reset),
    ];
    let caption = message!("console-rewind-reach", time = minutes_and_seconds(game.reach()));
    Sheet::new("extras", message!("console-extras"), rows).beside_the_game(context, caption)
}

pub(super) fn best_games(context: Context<'_>) -> Sheet {
    let battery = context.running.game.battery();
    let helped =
        battery.best.iter().filter(|(game, _)| battery.is_helped(game)).map(|(game, score)| (game, score, true));
    let mut scores = Vec::from_iter(helped.chain(battery.unaided.iter().map(|(game, score)| (game, score, false))));
    scores.sort_by_key(|&(game, ..)| game);
    let rows = scores.into_iter().map(|(game, score, is_helped)| {
        let name =
            if game.chars().count() == 1 { message!("console-best-game", game) } else { Message::verbatim(game) };
        let row =
            Row::new(if is_helped { "helped" } else { "trophy" }, name, message!("console-best-game-note", is_helped));
        match &context.saves.scores {
            Some(scores) => row.does(Command::Watch(scores.replay(game, is_helped))),
            None => row.unless(Some(message!("console-no-replays-are-kept"))),
        }
        .value(starred(*score, is_helped))
    });
    let sheet = Sheet::new("trophy", message!("console-best-games"), rows);
    if sheet.rows.is_empty() { sheet.saying(message!("console-no-score-yet")) } else { sheet }
}
