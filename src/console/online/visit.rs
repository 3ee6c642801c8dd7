//! The time that the console spends at one table: news goes into the machine, and its wishes go out.

use std::mem;
use std::time::Duration;

use super::connection::Stopwatch;
use super::seat::DistantSeat;
use crate::console::game::{Change, Game};
use crate::console::store::KeptSeat;
use crate::cores::tabletop::news::News;
use crate::machine::{Turns, Wish};
use crate::protocol::{Link, Request, Secret};

/// A game that runs is seen at least once a second, so after this its clock is behind.
const TIME_TO_FALL_BEHIND: Duration = Duration::from_secs(3);

pub(crate) struct Visit {
    pub(crate) seat: DistantSeat,
    /// `None` for a watcher.
    kept: Option<KeptSeat>,
    /// The machine's, when it was last passed on.
    wish: Option<Wish>,
    /// Since the game was last seen running; `None` while it is known to stand still.
    ran: Option<Stopwatch>,
    /// Whether the player has yet to be told that it is their turn.
    owes_a_call: bool,
}

impl Visit {
    pub(super) fn new(seat: DistantSeat, kept: Option<KeptSeat>, now: Stopwatch) -> Self {
        Self { seat, kept, wish: None, ran: Some(now), owes_a_call: false }
    }

    /// For one who opened the table: the links of the seats that nobody has taken, and then the watchers'.
    pub(crate) fn invitations(&self) -> Vec<(Option<usize>, Link)> {
        let Some(KeptSeat { server, invitations, watch, .. }) = &self.kept else { return Vec::new() };
        let seats = invitations.iter().zip(self.seat.sitters()).enumerate();
        let open = seats.filter_map(|(seat, (link, sitter))| link.filter(|_| !sitter.is_taken).zip(Some(Some(seat))));
        let link = |(secret, seat): (Secret, _)| (seat, Link { server: server.clone(), secret });
        open.chain(watch.zip(Some(None))).map(link).collect()
    }

    /// Call after each tick. It passes on what the machine asks of the server, and says whether it asks to leave.
    pub(super) fn take_the_wish(&mut self, game: &Game) -> bool {
        let wish = game.machine().turns().and_then(Turns::wish);
        // What it has yet to hear may be the refusal of this very wish.
        if wish == self.wish.as_ref() || game.has_actions_waiting() || !self.seat.news.is_empty() {
            return false;
        }
        self.wish = wish.cloned();
        match wish.cloned() {
            Some(Wish::Move { after, text }) => self.seat.ask(Request::Move { after, text }),
            Some(Wish::Rematch) => self.seat.ask(Request::Rematch),
            Some(Wish::Leave) => return true,
            None => {}
        }
        false
    }

    pub(super) fn refuse_the_wish(&mut self, why: String) {
        self.wish = None;
        self.seat.news.push(News::Refusal(why));
    }

    pub(super) fn has_an_unsent_move(&self) -> bool {
        self.seat.requests().any(|request| matches!(request, Request::Move { .. }))
    }

    pub(super) fn pass_on_the_news(&mut self, game: &mut Game) {
        for news in self.seat.news.drain(..) {
            game.push(Change::Action(serde_json::to_string(&news).unwrap_or_default()));
        }
    }

    /// The machine counts the time in its own ticks, so the server is asked for it after any pause.
    pub(super) fn keep_time(&mut self, is_running: bool, now: Stopwatch) {
        let ran = mem::replace(&mut self.ran, is_running.then_some(now));
        let is_behind = is_running && ran.is_none_or(|ran| ran.elapsed() > TIME_TO_FALL_BEHIND);
        if is_behind && self.seat.seconds_left().is_some() && !self.seat.is_busy() {
            self.seat.ask(Request::Sync);
        }
    }

    /// Says whether the seat's turn has just begun on the server.
    pub(super) fn notice_a_new_turn(&mut self) -> bool {
        let is_new = mem::take(&mut self.seat.has_a_new_turn) && self.seat.must_act();
        self.owes_a_call = is_new || self.owes_a_call && self.seat.must_act();
        is_new
    }

    /// Says whether to tell the player of their turn now. It `is_in_sight` once the moves before it have been shown.
    pub(super) fn take_the_call(&mut self, is_in_sight: impl FnOnce() -> bool) -> bool {
        self.owes_a_call && is_in_sight() && mem::take(&mut self.owes_a_call)
    }
}
