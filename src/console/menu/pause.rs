//! The pause menu, its extras and the best games.

use super::row::{Content, Context, Row};
use super::settings::speed;
use super::{distant, online, options, phones};
use crate::console::captions::{self, minutes_and_seconds, starred};
use crate::console::capture::Capture;
use crate::console::command::{Command, Exit, Page, Purpose};
use crate::console::input::Control;
use crate::cores;
use crate::language::{Message, message};
use crate::machine::{Button, TICKS_PER_SECOND};

const SECONDS_BACK: u64 = 3;
/// With their icons.
const SMALL_BUTTONS: [(&str, Button); 5] = [
    ("play", Button::GameA),
    ("play", Button::GameB),
    ("clock", Button::Time),
    ("alarm", Button::Alarm),
    ("reset", Button::Reset),
];

pub(super) fn pause(context: Context<'_>) -> Content {
    let (running, game) = (context.running, &context.running.game);
    let is_kept = running.has_been_played() && context.saves.can_resume(running) && game.is_worth_keeping();
    let kept = |otherwise: Message| match is_kept {
        _ if context.online.seat().is_some_and(|seat| seat.number().is_some()) => message!("online-seat-is-kept"),
        true => message!("console-game-is-kept"),
        false => otherwise,
    };
    let first = [
        Row::new("play", message!("console-resume"), message!("console-resume-note")).does(Command::PlayOn),
        Row::new("help", message!("console-help"), message!("console-help-note")).opens(Page::Help(0)),
    ];
    let is_a_chip = game.cartridge.manifest.is_a_chip();
    let extras = match is_a_chip {
        true => message!("handheld-extras-note"),
        false if running.is_distant() => message!("online-extras-note"),
        false if cores::is_a_board_game(&game.cartridge) => message!("wins-extras-note"),
        false => message!("console-extras-note"),
    };
    let shelf = if running.is_distant() { message!("online-leave") } else { message!("console-shelf") };
    let last = [
        Row::new("extras", message!("console-extras"), extras).opens(Page::Extras),
        Row::new("settings", message!("console-settings"), message!("console-settings-note")).opens(Page::Settings),
        Row::new("shelf", shelf, kept(message!("console-shelf-note"))).does(Command::Leave(Exit::Shelf)),
    ];
    let quit = Row::new("quit", message!("console-quit"), kept(message!("console-quit-note")));
    let last = last.into_iter().chain(context.saves.store.host.can_quit.then(|| quit.does(Command::Leave(Exit::Quit))));
    let (title, middle) = match running.is_a_replay() {
        true => (message!("console-replay"), of_a_replay()),
        false if let Some(visit) = &context.online.visit => (message!("online-menu"), distant::rows(context, visit)),
        false => (message!("console-paused"), of_a_game(context)),
    };
    let score = game.status.score.filter(|_| game.status.is_under_way());
    let turn = context.online.seat().filter(|_| !running.is_a_replay()).map(distant::caption);
    let caption = turn.unwrap_or_else(|| captions::score(score, game.machine().world().is_helped));
    Content::new("pause", title, first.into_iter().chain(middle).chain(last)).beside_the_game(context, caption)
}

fn of_a_game(context: Context<'_>) -> Vec<Row> {
    let (is_halted, cartridge) = (context.running.is_halted(), &context.running.game.cartridge);
    let save = Row::new("save", message!("console-save"), message!("console-save-note"));
    let mut rows = vec![
        save.does(Command::ChooseSlot(Purpose::Save)).unless(is_halted.then(|| message!("console-has-stopped"))),
        Row::new("load", message!("console-load"), message!("console-load-note"))
            .does(Command::ChooseSlot(Purpose::Load)),
    ];
    // Restarting a chip loses its best scores, so there it is among the extras.
    rows.extend((!cartridge.manifest.is_a_chip()).then(|| restart(message!("console-restart-note"))));
    rows.extend(options::row(cartridge).into_iter().chain(online::row(context)));
    rows.splice(..0, phones::row(context));
    rows
}

fn restart(note: Message) -> Row {
    Row::new("restart", message!("console-restart"), note).does(Command::Restart)
}

fn of_a_replay() -> Vec<Row> {
    let again = Row::new("restart", message!("console-watch-again"), message!("console-watch-again-note"));
    let stop = Row::new("no", message!("console-stop-watching"), message!("console-stop-watching-note"));
    vec![again.does(Command::RestartReplay), stop.does(Command::StopReplay)]
}

/// What has a key of its own, for a player with only a mouse or a pad.
pub(super) fn extras(context: Context<'_>) -> Content {
    let (running, game) = (context.running, &context.running.game);
    let is_not_played = || match running.is_a_replay() {
        true => Some(message!("console-not-in-a-replay")),
        false => running.is_halted().then(|| message!("console-has-stopped")),
    };
    let has_secrets = || game.status.is_secret().then(|| message!("console-off-while-secret"));
    let note = match context.is_for_fingers() {
        true => message!("tap-rewind-note"),
        false => message!("console-rewind-note", key = context.labels.key_for(Control::Rewind)),
    };
    let rewind = Row::new("rewind", message!("console-rewind", seconds = SECONDS_BACK), note)
        .does(Command::Rewind(SECONDS_BACK * u64::from(TICKS_PER_SECOND)))
        .unless((game.reach() == 0).then(|| message!("console-rewind-no-further")))
        .unless(game.is_shared().then(|| message!("console-off-while-shared")));
    let manifest = &game.cartridge.manifest;
    let button = |icon: &'static str, button: Button| {
        let (name, note) = match manifest.controls.get(&button).map(Message::verbatim) {
            Some(label) if manifest.is_a_chip() || matches!(button, Button::Own(_)) => (label.clone(), label),
            does => (Control::Button(button).label(), does.unwrap_or(message!("console-press-note"))),
        };
        Row::new(icon, message!("console-press", button = name), note)
            .does(Command::Press(button))
            .unless(is_not_played())
    };
    let capture =
        |icon, control: Control, note, capture| Row::new(icon, control.label(), note).does(Command::Capture(capture));
    let rows = [
        rewind.unless(has_secrets()).unless(is_not_played()),
        speed(context.settings),
        capture("camera", Control::Screenshot, message!("console-screenshot-note"), Capture::Screenshot),
        capture("film", Control::Gif, message!("console-gif-note"), Capture::Gif).unless(has_secrets()),
    ];
    let best_games = Row::new("trophy", message!("console-best-games"), message!("console-best-games-note"));
    let best_games = match cores::is_a_board_game(&game.cartridge) {
        true => Some(Row::new("trophy", message!("wins-title"), message!("wins-page-note")).does(Command::ShowWins)),
        false => (!manifest.is_a_chip()).then(|| best_games.opens(Page::BestGames).unless(is_not_played())),
    };
    if running.is_live_online() {
        let [_, _, screenshot, _] = rows;
        let rows = [screenshot].into_iter().chain(best_games);
        return Content::new("extras", message!("console-extras"), rows).beside_the_game(context, Message::default());
    }
    let small = SMALL_BUTTONS.into_iter().filter(|&(_, small)| !manifest.lacks(small));
    let own = manifest.buttons.keys().map(|&own| ("play", Button::Own(own)));
    let presses = small.chain(own).map(|(icon, pressed)| button(icon, pressed));
    let caption = message!("console-rewind-reach", time = minutes_and_seconds(game.reach()));
    let restart = (manifest.is_a_chip() && !running.is_a_replay()).then(|| restart(message!("handheld-restart-note")));
    let rows = rows.into_iter().chain(best_games).chain(presses).chain(restart);
    Content::new("extras", message!("console-extras"), rows).beside_the_game(context, caption)
}

pub(super) fn best_games(context: Context<'_>) -> Content {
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
            Some(scores) => row.does(Command::OpenReplay(scores.replay(game, is_helped))),
            None => row.unless(Some(message!("console-no-replays-are-kept"))),
        }
        .value(starred(*score, is_helped))
    });
    let content = Content::new("trophy", message!("console-best-games"), rows);
    if content.rows.is_empty() { content.saying(message!("console-no-score-yet")) } else { content }
}
