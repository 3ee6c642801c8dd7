//! The tables at which the player has a seat, and how they stand. Only their own servers are asked.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::connection::{Call, Dialler, Stopwatch};
use crate::console::store::{Installed, KeptSeat, PlayerId, Store};
use crate::diagnostics::terminal::one_line;
use crate::protocol::{Holder, Link, Reply, Request, Server, Summary, Ticket};

/// As many as one request may ask about. Older ones still open by their links.
const MOST_LISTED: usize = 64;
const TIME_BETWEEN_LOOKS: Duration = Duration::from_secs(30);

#[derive(Default)]
pub(crate) struct Tables {
    /// The newest first.
    pub(crate) listed: Vec<Listed>,
    /// Whose they are, and since when.
    read: Option<(PlayerId, Stopwatch)>,
    calls: Vec<(Server, Call)>,
}

pub(crate) struct Listed {
    kept: KeptSeat,
    pub(crate) title: String,
    pub(crate) state: State,
}

#[derive(Clone)]
pub(crate) enum State {
    Unknown,
    Unreachable,
    Known(Summary),
}

impl Listed {
    pub(crate) fn link(&self) -> Link {
        Link { server: self.kept.server.clone(), secret: self.kept.link }
    }

    pub(crate) fn is_your_turn(&self) -> bool {
        let State::Known(Summary { seat: Some(seat), to_move, seating, .. }) = &self.state else { return false };
        *to_move == Some(*seat) && seating.seats.get(*seat).is_some_and(|own| own.played_by().is_none())
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.state, State::Known(Summary { to_move: None, .. }))
    }
}

impl Tables {
    /// The id of the cartridge of each table that waits for the player.
    pub(super) fn waiting(&self) -> Vec<String> {
        self.listed.iter().filter(|it| it.is_your_turn()).filter_map(|it| it.kept.cartridge.clone()).collect()
    }

    pub(super) fn is_busy(&self) -> bool {
        !self.calls.is_empty()
    }

    pub(super) fn wait(&mut self, patience: Duration) {
        self.calls.first_mut().into_iter().for_each(|(_, call)| call.connection.wait(patience));
    }

    pub(super) fn look_again(&mut self) {
        self.read = None;
    }

    /// Call while the shelf is showing.
    pub(super) fn follow(&mut self, store: &Store, dialler: &Dialler) {
        if self.read.is_none_or(|(player, since)| player != store.player.get() || since.elapsed() > TIME_BETWEEN_LOOKS)
        {
            self.read(store, dialler);
        }
        let mut answers = Vec::new();
        self.calls.retain_mut(|(server, call)| call.poll().map(|it| answers.push((server.clone(), it))).is_none());
        answers.into_iter().for_each(|(server, answer)| self.take_up(&server, answer.ok(), store));
    }

    fn read(&mut self, store: &Store, dialler: &Dialler) {
        let seats = store.keyring().and_then(|keyring| keyring.seats()).unwrap_or_default();
        let (installed, mut titles) = (Installed::find(Arc::clone(&store.host.storage)), BTreeMap::new());
        let read_the_title = |id: &String| {
            let manifest = installed.by_id(id).and_then(|origin| origin.manifest_in(dialler.language).ok());
            format!("{:.80}", one_line(manifest.as_ref().map_or(id, |manifest| manifest.title.get_ref())))
        };
        let listed = seats.into_iter().filter(|kept| kept.player == store.player.get()).filter_map(|kept| {
            let title = titles.entry(kept.cartridge.clone()?).or_insert_with_key(read_the_title).clone();
            let before = self.listed.iter().find(|it| it.kept == kept);
            Some(Listed { state: before.map_or(State::Unknown, |it| it.state.clone()), kept, title })
        });
        self.listed = listed.take(MOST_LISTED).collect();
        (self.read, self.calls) = (Some((store.player.get(), dialler.stopwatch())), Vec::new());
        for server in self.listed.iter().map(|it| &it.kept.server) {
            if self.calls.iter().all(|(called, _)| called != server) {
                let there = self.listed.iter().filter(|it| it.kept.server == *server);
                let tickets = there.map(|it| Ticket { link: it.kept.link, device: it.kept.device }).collect();
                self.calls.push((server.clone(), dialler.call(server, Request::Peek(tickets), 0)));
            }
        }
    }

    fn take_up(&mut self, server: &Server, answer: Option<Reply>, store: &Store) {
        let mut summaries =
            if let Some(Reply::Tables(summaries)) = answer { summaries } else { Vec::new() }.into_iter();
        self.listed.retain_mut(|table| {
            match (table.kept.server == *server).then(|| summaries.next()) {
                None => {}
                Some(None) => table.state = State::Unreachable,
                Some(Some(Some(summary))) if summary.holder != Holder::Another => table.state = State::Known(summary),
                Some(Some(_)) => {
                    // The key stays, in case the server was only started on the wrong folder.
                    let unlisted = KeptSeat { cartridge: None, ..table.kept.clone() };
                    store.or_report(store.keyring().and_then(|it| it.keep(&unlisted)), "a table stays on the shelf");
                    return false;
                }
            }
            true
        });
    }
}
