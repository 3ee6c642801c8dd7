//! The pages of players: who is playing, whom to rename, remove or bring back, and who has won.

use super::row::{Content, Context, Row};
use crate::console::command::{Command, Page, PlayerAction, PlayerChange, Subject, Typing};
use crate::console::players::{Player, Players};
use crate::console::store::wins::Tally;
use crate::language::{Message, message};

/// That of the one who is playing, under the row that adds another.
pub(crate) fn row_of_the_player(players: &Players) -> usize {
    1 + players.listed().position(|player| player.id == players.current().id).unwrap_or(0)
}

pub(super) fn players(context: Context<'_>) -> Content {
    let players = context.players;
    let add = Row::new("add", message!("players-add"), message!("players-add-note")).opens(Page::Typing(Typing::new(
        Subject::NewPlayer,
        "",
        context.labels.language,
    )));
    let people = players.listed().map(|player| {
        let row = match player.id == players.current().id {
            true => Row::new("yes", player.label(), message!("players-is-playing")),
            false => Row::new("person", player.label(), message!("players-choose-note")),
        };
        row.does(Command::Confirm(Box::new(Command::PlayAs(player.id))))
    });
    let is_alone = players.listed().count() == 1;
    let rename = Row::new("pencil", message!("players-rename"), message!("players-rename-note")).opens(if is_alone {
        renaming(context, players.current())
    } else {
        Page::Whom(PlayerAction::Rename)
    });
    let remove = Row::new("no", message!("players-remove"), message!("players-remove-note"));
    let remove = (!is_alone).then(|| remove.opens(Page::Whom(PlayerAction::Remove)));
    let bring_back = Row::new("restart", message!("players-bring-back"), message!("players-bring-back-note"));
    let bring_back = players.removed().next().map(|_| bring_back.opens(Page::Whom(PlayerAction::BringBack)));
    let rows = [add].into_iter().chain(people).chain([rename]).chain(remove).chain(bring_back);
    Content { turns_pages: true, ..Content::new("person", message!("players-title"), rows) }
}

fn renaming(context: Context<'_>, player: &Player) -> Page {
    Page::Typing(Typing::new(Subject::Player(player.id), player.name(), context.labels.language))
}

pub(super) fn whom(context: Context<'_>, action: PlayerAction) -> Content {
    let row = |player: &Player, command: Command| {
        Row::new("person", player.label(), message!("players-number", number = player.id.0)).does(command)
    };
    let (listed, removed) = (context.players.listed(), context.players.removed());
    let content = match action {
        PlayerAction::Rename => {
            let rows = listed.map(|it| row(it, Command::TurnTo(renaming(context, it))));
            Content::new("pencil", message!("players-rename-whom"), rows)
        }
        PlayerAction::Remove => {
            let rows = listed.map(|it| row(it, Command::ChangePlayers(PlayerChange::Remove(it.id))));
            Content::new("no", message!("players-remove-whom"), rows)
        }
        PlayerAction::BringBack => {
            let rows = removed.map(|it| row(it, Command::ChangePlayers(PlayerChange::BringBack(it.id))));
            Content::new("restart", message!("players-bring-back-whom"), rows)
        }
    };
    Content { turns_pages: true, ..content }
}

pub(super) fn wins(context: Context<'_>, tallies: &[(Message, Tally)]) -> Content {
    let most = tallies.first().map_or(0, |(_, tally)| tally.won);
    let rows = tallies.iter().map(|&(ref name, Tally { won, drawn, played })| {
        let note = message!("wins-note", won, drawn, lost = played - won - drawn);
        Row::new(if won == most && won > 0 { "trophy" } else { "person" }, name.clone(), note)
            .value(context.labels.language.text(&message!("wins-count", won, played)))
    });
    let content = Content { turns_pages: true, ..Content::new("trophy", message!("wins-title"), rows) };
    if tallies.is_empty() { content.saying(message!("wins-none")) } else { content }
}
