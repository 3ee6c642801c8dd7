//! The phones of a board game: who is connected, their codes, and who else may take a seat.

use super::row::{Code, Content, Context, Row};
use crate::console::command::{Command, Page};
use crate::console::phones::{Order, PhoneSeat};
use crate::cores::Level;
use crate::cores::tabletop::settings::PlayerKind;
use crate::host::Guest;
use crate::language::{Message, message};

/// For the pause menu, if the game has phones or has had any.
pub(super) fn row(context: Context<'_>) -> Option<Row> {
    let row = Row::new("phone", message!("phones-title"), message!("phones-row-note"));
    (!context.phones.seats(context.running).is_empty()).then(|| row.does(Command::Phones(Order::Show)))
}

/// A seat's code shows only until it is taken, so that the next phone does not scan it.
pub(super) fn phones(context: Context<'_>, chosen: usize) -> Content {
    let seats = context.phones.seats(context.running);
    let rows = seats.iter().map(|seat| {
        let (icon, _, note) = standing(seat, context);
        Row::new(icon, Message::verbatim(&seat.name), note).opens(Page::Phone(seat.number))
    });
    let play_on = Row::new("play", message!("console-resume"), message!("phones-play-on-note")).does(Command::PlayOn);
    let is_free = |seat: &&PhoneSeat| seat.guest.as_ref().is_some_and(|guest| !guest.is_taken);
    let code = match seats.get(chosen).or_else(|| seats.iter().find(is_free)).or(seats.first()) {
        Some(seat) => code(seat, context, is_free(&seat)),
        None => Code { link: None, icon: "phone", caption: Message::default() },
    };
    Content { code: Some(code), ..Content::new("phone", message!("phones-title"), rows.chain([play_on])) }
}

pub(super) fn phone(context: Context<'_>, number: usize) -> Content {
    let seats = context.phones.seats(context.running);
    let Some(seat) = seats.iter().find(|seat| seat.number == number) else { return phones(context, 0) };
    let give_to = |player: PlayerKind| Command::Phones(Order::Give(number, player));
    let first = match (seat.player, &seat.guest) {
        (PlayerKind::Phone, Some(_)) => Row::new("code", message!("phones-new-code"), message!("phones-new-code-note"))
            .does(Command::Phones(Order::NewCode(number))),
        (PlayerKind::Phone, None) => {
            Row::new("restart", message!("phones-try-again"), message!("phones-try-again-note"))
                .does(Command::Phones(Order::TryAgain))
        }
        _ => Row::new("phone", message!("phones-to-a-phone"), message!("phones-to-a-phone-note"))
            .does(give_to(PlayerKind::Phone)),
    };
    let first = first.unless(context.saves.store.host.lobby.is_none().then(|| message!("phones-not-here")));
    let pad = Row::new("pad", message!("phones-to-a-pad"), message!("phones-to-a-pad-note"));
    let bots = [Level::Easy, Level::Normal, Level::Hard, Level::Master].map(|level| {
        Row::new("bot", message!("set-up-player", kind = level.name()), message!("phones-to-a-bot-note"))
            .does(give_to(PlayerKind::Bot(level)))
    });
    let rows = [first, pad.does(give_to(PlayerKind::Person))].into_iter().chain(bots);
    Content { code: Some(code(seat, context, true)), ..Content::new("phone", Message::verbatim(&seat.name), rows) }
}

fn code(seat: &PhoneSeat, context: Context<'_>, shows_the_link: bool) -> Code {
    let (icon, caption, _) = standing(seat, context);
    Code { link: seat.guest.as_ref().filter(|_| shows_the_link).map(|guest| guest.link.clone()), icon, caption }
}

/// An icon, a caption and a note.
fn standing(seat: &PhoneSeat, context: Context<'_>) -> (&'static str, Message, Message) {
    let more = message!("phones-seat-note");
    match (seat.player, &seat.guest) {
        (PlayerKind::Person, _) => ("pad", message!("phones-has-a-pad"), more),
        (PlayerKind::Bot(level), _) => ("bot", message!("set-up-player", kind = level.name()), more),
        (_, None) => match context.phones.trouble() {
            Some(trouble) => ("warning", trouble, message!("phones-trouble-note")),
            None => ("warning", message!("phones-not-here"), more),
        },
        (_, Some(Guest { is_taken: false, .. })) => {
            ("code", message!("phones-scan", name = &seat.name), message!("phones-scan-note"))
        }
        (_, Some(Guest { is_here: true, .. })) => ("yes", message!("phones-connected"), more),
        _ => ("warning", message!("phones-away"), more),
    }
}
