//! The pages that lead to a distant table: opening one, and the player's list of them.

use super::distant;
use super::row::{Content, Context, Row};
use crate::console::command::{Command, Page, Subject, Typing};
use crate::console::online::draft::{TURN_LIMITS, people_and_bots};
use crate::console::online::tables::{Listed, State};
use crate::console::online::{OnlineCommand, OnlinePage};
use crate::cores;
use crate::language::{Joint, Message, message};
use crate::protocol::Summary;

const LONGEST_HOST: usize = 22;

pub(super) fn page(context: Context<'_>, page: &OnlinePage, chosen: usize) -> Content {
    match (page, &context.online.visit) {
        (OnlinePage::Draft, _) => draft(context),
        (OnlinePage::Connecting(host), _) => {
            let cancel = Row::new("no", message!("online-cancel"), Message::default()).does(Command::GoBack);
            Content::new("online", message!("online-title"), [cancel]).saying(message!("online-connecting", host))
        }
        (OnlinePage::Tables, _) => tables(context),
        (OnlinePage::Forget, _) => {
            let row = |it| table(it, message!("online-forget-this")).does(OnlineCommand::Forget(it.link()).into());
            let rows = context.online.tables.listed.iter().map(row);
            Content { has_details: true, ..Content::new("erase", message!("online-forget-which"), rows) }
        }
        (OnlinePage::Device(link), _) => distant::device(link),
        (OnlinePage::WhoIsHere, Some(visit)) => distant::who_is_here(context, &visit.seat),
        (OnlinePage::ThisTable, Some(visit)) => distant::this_table(&visit.seat),
        (OnlinePage::Invite, Some(visit)) => distant::invite(context, visit, chosen),
        (_, None) => Content::default(),
    }
}

/// The pause menu's way to a new table, for a set-up menu that has no room for one.
pub(super) fn row(context: Context<'_>) -> Option<Row> {
    let (game, row) =
        (&context.running.game, Row::new("online", message!("online-play"), message!("online-play-note")));
    let is_offered = game.setup.offers_online && cores::is_a_board_game(&game.cartridge) && !game.status.is_playing;
    is_offered.then(|| row.does(OnlineCommand::Draft.into()))
}

fn typing(context: Context<'_>, subject: Subject) -> Page {
    Page::Typing(Typing::new(subject, "", context.labels.language))
}

fn draft(context: Context<'_>) -> Content {
    let (draft, [people, bots]) = (&context.online.draft, people_and_bots(&context.running.game));
    let about = match people {
        0 => message!("online-no-person"),
        1 => message!("online-open-alone"),
        _ => message!("online-open-about", others = people - 1),
    };
    let server = draft.servers.get(draft.server).map(|address| {
        let note = if address.key.is_some() { message!("online-has-a-key") } else { message!("online-has-no-key") };
        let host = address.server.host();
        let host = Message::verbatim(&host[host.len().saturating_sub(LONGEST_HOST)..]);
        let choose = |server| OnlineCommand::ChooseAServer(server).into();
        let row = Row::new("online", message!("online-server"), note).detail(message!("online-server-about"));
        row.stepper(host, (draft.server, draft.servers.len()), choose)
    });
    let open = server.is_some().then(|| {
        let row = Row::new("play", message!("online-open"), message!("online-open-note", people, bots));
        row.detail(about).does(OnlineCommand::OpenATable.into())
    });
    let seconds = TURN_LIMITS[draft.limit];
    let (shown, about) = match seconds {
        0 => (message!("online-no-limit"), message!("online-no-limit-about")),
        _ => (distant::span(seconds), message!("online-limit-about")),
    };
    let limit = Row::new("clock", message!("online-limit"), Message::default()).detail(about);
    let limit = limit.stepper(shown, (draft.limit, TURN_LIMITS.len()), |it| OnlineCommand::ChooseALimit(it).into());
    let add = Row::new("add", message!("online-add-a-server"), message!("online-add-a-server-note"));
    let add = add.detail(message!("online-add-a-server-about")).types(typing(context, Subject::Server));
    let rows: Vec<Row> = match open.zip(server) {
        Some((open, server)) => vec![open, limit, server, add],
        None => vec![add, limit],
    };
    Content { has_details: true, ..Content::new("online", message!("online-play"), rows) }
}

fn tables(context: Context<'_>) -> Content {
    let listed = &context.online.tables.listed;
    let rows =
        listed.iter().map(|it| table(it, message!("online-go-to-it")).does(OnlineCommand::Join(it.link()).into()));
    let join = Row::new("pencil", message!("online-join"), message!("online-join-note"));
    let join = join.detail(message!("online-join-about")).types(typing(context, Subject::Link));
    let forget = Row::new("erase", message!("online-forget"), message!("online-forget-note"));
    let forget = forget.detail(message!("online-forget-about")).opens(OnlinePage::Forget.into());
    let rows = rows.chain([join]).chain((!listed.is_empty()).then_some(forget));
    let content = Content::new("online", message!("online-tables"), rows);
    match listed.is_empty() {
        true => content.saying(message!("online-no-tables")),
        false => Content { has_details: true, ..content },
    }
}

fn table(table: &Listed, note: Message) -> Row {
    let (icon, state) = match table.state {
        State::Unknown => ("clock", message!("online-state-unknown")),
        State::Unreachable => ("warning", message!("online-state-unreachable")),
        _ if table.is_your_turn() => ("alarm", message!("online-your-turn")),
        _ if table.is_over() => ("trophy", message!("online-state-over")),
        _ => ("clock", message!("online-state-waiting")),
    };
    let mut about = Vec::new();
    if let State::Known(Summary { seat, seating, .. }) = &table.state {
        let others = seating.seats.iter().zip(seating.names()).enumerate().filter(|(number, _)| Some(*number) != *seat);
        let (people, bots): (Vec<_>, Vec<_>) = others.map(|(_, it)| it).partition(|(sitter, _)| sitter.bot.is_none());
        let mut others = Vec::from_iter(people.iter().filter_map(|(_, name)| name.as_ref().map(Message::verbatim)));
        let guests = people.len() - others.len();
        others.extend((guests > 0).then(|| message!("online-guests", count = guests)));
        others.extend((!bots.is_empty()).then(|| message!("online-bots", count = bots.len())));
        let time = seating.seconds_left.map(|seconds| message!("online-time-left", time = distant::span(seconds)));
        about.extend([Some(message!("online-with", others = Message::list(Joint::Comma, others))), time]);
    }
    about.push(Some(Message::verbatim(format!("{:.38}", table.link().server.host()))));
    Row::new(icon, Message::verbatim(&table.title), note).worded(state).detail(Message::sentences(about))
}
