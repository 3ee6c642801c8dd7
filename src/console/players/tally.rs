//! Counting who has won a board game.

use std::cmp::Reverse;

use super::{Player, Players};
use crate::console::notices::Notice;
use crate::console::running::RunningGame;
use crate::console::store::wins::Tally;
use crate::language::{Joint, Message, message};
use crate::machine::GameResult;

#[derive(Default)]
pub(crate) struct Scorekeeper {
    /// The id of the last game that it was told of, since a result stays on the glass for many ticks.
    last: String,
}

impl Scorekeeper {
    /// Call after each tick that is played. It counts a board game that has ended, unless its author is watching it.
    pub(crate) fn follow(&mut self, running: &RunningGame, players: &Players, name: &str) -> Option<Notice> {
        let turns = running.game.machine().turns().filter(|_| running.game.status.is_over && running.watched.is_none());
        let mut result = turns?.result()?;
        // A distant seat is this player's, whatever the server calls it.
        for (seated, _) in result.people.iter_mut().filter(|_| running.is_distant()) {
            *seated = players.current().short_name().map(str::to_owned);
        }
        self.count(result, players, name).map(|wins| Notice::Toast("trophy", wins))
    }

    /// Stores a result, and gives the wins of those who played; `None` if it has been counted before.
    /// `name` is that of the cartridge's files.
    pub(crate) fn count(&mut self, result: GameResult, players: &Players, name: &str) -> Option<Message> {
        if std::mem::replace(&mut self.last, result.id.clone()) == result.id {
            return None;
        }
        let mut unnamed = Some(players.current()).filter(|player| player.short_name().is_none());
        let (mut wins, is_alone) = (Vec::new(), result.people.len() == 1);
        for (short, standing) in result.people {
            let Some(player) = short.map_or_else(|| unnamed.take(), |short| players.seated_as(&short)) else {
                continue;
            };
            if wins.iter().any(|&(counted, _): &(&Player, _)| counted.id == player.id) {
                continue;
            }
            let mut results = players.store.read_results(player.id, name);
            if results.add(&result.id, standing) {
                players.store.queue_result(player.id, name, result.id.clone(), standing);
                wins.push((player, results.tally()));
            }
        }
        // The table calls a lone person with no name "you".
        if let [(player, Tally { won, played, .. })] = wins[..]
            && is_alone
            && player.short_name().is_none()
        {
            return Some(message!("wins-of-yours", won, played));
        }
        wins.sort_by_key(|(_, tally)| Reverse(tally.won));
        let each = |&(player, Tally { won, played, .. }): &(&Player, Tally)| {
            message!("wins-of-one", name = player.short_name().map_or(player.label(), Message::verbatim), won, played)
        };
        (!wins.is_empty()).then(|| message!("wins-so-far", wins = Message::list(Joint::Comma, wins.iter().map(each))))
    }
}

impl Players {
    /// Those who have finished a game of that cartridge, with the most wins first.
    pub(crate) fn tallies(&self, name: &str) -> Vec<(Message, Tally)> {
        let tallies = self.listed().map(|player| (player.label(), self.store.read_results(player.id, name).tally()));
        let mut tallies = Vec::from_iter(tallies.filter(|(_, tally)| tally.played > 0));
        tallies.sort_by_key(|(_, tally)| (Reverse(tally.won), tally.played));
        tallies
    }
}
