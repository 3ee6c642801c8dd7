//! The pages of a distant table.

use super::options;
use super::row::{Code, Content, Context, Row};
use crate::console::command::Command;
use crate::console::online::{DistantSeat, OnlineCommand, OnlinePage, Visit};
use crate::cores::tabletop::MOST_SEATS;
use crate::language::{Message, message};
use crate::protocol::{Link, Request};

/// Those of the pause menu, in place of saving and loading.
pub(super) fn rows(context: Context<'_>, visit: &Visit) -> Vec<Row> {
    let page = |icon, label, note, page: OnlinePage| Row::new(icon, label, note).opens(page.into());
    let note = match visit.seat.number().and(visit.seat.to_move()) {
        Some(_) => message!("online-this-table-note"),
        None if visit.seat.number().is_none() => message!("online-this-table-note-watching"),
        None => message!("online-this-table-note-over"),
    };
    let invite = page("code", message!("online-invite"), message!("online-invite-note"), OnlinePage::Invite);
    let rows = [
        Some(page("person", message!("online-who"), message!("online-who-note"), OnlinePage::WhoIsHere)),
        (!visit.invitations().is_empty()).then_some(invite),
        Some(page("online", message!("online-this-table"), note, OnlinePage::ThisTable)),
        options::row(&context.running.game.cartridge).map(|row| row.noting(message!("online-options-note"))),
    ];
    rows.into_iter().flatten().collect()
}

/// For under the picture of the game, which stands still while the game does not.
pub(super) fn caption(seat: &DistantSeat) -> Message {
    match seat.to_move() {
        None => message!("online-state-over"),
        _ if seat.must_act() => message!("online-your-turn"),
        _ => message!("online-goes-on"),
    }
}

/// In its two largest units.
pub(super) fn span(seconds: u32) -> Message {
    let [days, hours, minutes, seconds] = [seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60];
    let [in_days, in_hours, in_minutes, in_seconds] = [
        message!("online-days", count = days),
        message!("online-hours", count = hours),
        message!("online-minutes", count = minutes),
        message!("online-seconds", count = seconds),
    ];
    Message::sentences(match (days, hours, minutes) {
        (1.., ..) => [Some(in_days), (hours > 0).then_some(in_hours)],
        (_, 1.., _) => [Some(in_hours), (minutes > 0).then_some(in_minutes)],
        (.., 1..) => [Some(in_minutes), (seconds > 0).then_some(in_seconds)],
        _ => [Some(in_seconds), None],
    })
}

/// As the glass has them, where a seat with no name goes by its colour or its hero.
fn names(context: Context<'_>) -> [String; MOST_SEATS] {
    let players = context.running.game.machine().state().ok().and_then(|mut state| state.remove("players"));
    std::array::from_fn(|seat| players.as_ref().and_then(|it| it[seat]["name"].as_str()).unwrap_or_default().to_owned())
}

pub(super) fn who_is_here(context: Context<'_>, seat: &DistantSeat) -> Content {
    let names = names(context);
    let rows = seat.sitters().iter().zip(&names).enumerate().map(|(number, (sitter, name))| {
        let icon = match sitter.played_by() {
            _ if seat.to_move() == Some(number) => "play",
            Some(_) => "bot",
            None => "person",
        };
        let state = match (sitter.bot, sitter.caption(seat.number() == Some(number))) {
            _ if sitter.wants_a_rematch => message!("online-wants-a-rematch"),
            (Some(level), _) => message!("set-up-player", kind = level.name()),
            (_, caption) => caption.unwrap_or_default(),
        };
        let note = match seat.seconds_left() {
            _ if seat.to_move().is_none() => message!("server-game-over"),
            Some(seconds) => message!("online-time-left", time = span(seconds)),
            None => message!("online-no-clock"),
        };
        Row::new(icon, Message::verbatim(name), note).worded(state)
    });
    Content::new("person", message!("online-who"), rows)
}

pub(super) fn this_table(seat: &DistantSeat) -> Content {
    let ask = |icon, label, note, request| Row::new(icon, label, note).does(OnlineCommand::Ask(request).into());
    let (is_over, own, mut rows) = (seat.to_move().is_none(), seat.own_sitter(), Vec::new());
    let has_resigned = own.is_some_and(|own| own.has_resigned).then(|| message!("online-has-resigned"));
    match own {
        None => {}
        Some(own) if is_over => rows.push(
            ask("restart", message!("online-rematch"), message!("online-rematch-note"), Request::Rematch)
                .unless(own.wants_a_rematch.then(|| message!("online-rematch-asked"))),
        ),
        Some(own) if own.has_a_stand_in => rows.push(
            ask("person", message!("online-take-back"), message!("online-take-back-note"), Request::StandIn(false))
                .unless(has_resigned.clone()),
        ),
        Some(_) => rows.push(
            ask("bot", message!("online-stand-in"), message!("online-stand-in-note"), Request::StandIn(true))
                .unless(has_resigned.clone()),
        ),
    }
    let device = ask("phone", message!("online-device"), message!("online-device-note"), Request::AddDevice);
    rows.extend(own.map(|_| device));
    let watch = Row::new("film", message!("online-watch"), message!("online-replay-note"));
    let save = ask("save", message!("online-save"), message!("online-save-note"), Request::Replay);
    let replays = [watch.does(OnlineCommand::WatchTheReplay.into()), save];
    rows.extend(replays.map(|row| row.unless((!is_over).then(|| message!("online-not-over")))));
    let resign = ask("flag", message!("online-resign"), message!("online-resign-note"), Request::Resign);
    rows.extend(own.filter(|_| !is_over).map(|_| resign.unless(has_resigned)));
    Content::new("online", message!("online-this-table"), rows)
}

pub(super) fn invite(context: Context<'_>, visit: &Visit, chosen: usize) -> Content {
    let (names, invitations) = (names(context), visit.invitations());
    let label = |seat: Option<usize>| match seat.and_then(|seat| names.get(seat)) {
        Some(name) => Message::verbatim(name),
        None => message!("online-watchers"),
    };
    let lines =
        invitations.iter().map(|(seat, link)| format!("{}: {link}\n", context.labels.language.text(&label(*seat))));
    let save = Command::from(OnlineCommand::SaveToAFile(String::from_iter(lines).into()));
    let rows = invitations.iter().map(|(seat, link)| {
        let is_local = link.server.is_this_computer();
        let note = if is_local { message!("online-only-here-note") } else { message!("online-links-note") };
        Row::new(if seat.is_some() { "person" } else { "view" }, label(*seat), note).does(save.clone())
    });
    let play =
        Row::new("play", message!("online-to-the-game"), message!("online-to-the-game-note")).does(Command::PlayOn);
    let code = match invitations.get(chosen) {
        Some((Some(_), link)) => code_of(link, message!("online-for-one")),
        Some((None, link)) => code_of(link, message!("online-for-anyone")),
        None => Code { link: None, icon: "online", caption: message!("online-invite-later") },
    };
    Content { code: Some(code), ..Content::new("code", message!("online-invite"), rows.chain([play])) }
}

pub(super) fn device(link: &Link) -> Content {
    let done = Row::new("yes", message!("console-ok"), message!("online-device-about")).does(Command::GoBack);
    let save = Row::new("save", message!("online-to-a-file"), message!("online-device-about"));
    let rows = [done, save.does(OnlineCommand::SaveToAFile(format!("{link}\n").into()).into())];
    let code = Some(code_of(link, message!("online-only-for-you")));
    Content { code, ..Content::new("phone", message!("online-device"), rows) }
}

fn code_of(link: &Link, caption: Message) -> Code {
    let caption = if link.server.is_this_computer() { message!("online-only-here") } else { caption };
    Code { link: Some(link.to_string()), icon: "code", caption }
}
